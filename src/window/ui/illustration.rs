//! The SVG files of `assets/art`, which `docs/look.md` lists, and turning one into pixels.

use bevy_egui::egui::{Color32, ColorImage};
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

use crate::{
    classic::{self, Event},
    express, rapid,
    window::theme,
};

pub static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Illustration {
    file: &'static std::path::Path,
    /// What the file's `currentColor` stands for.
    tint: Color32,
}

impl Illustration {
    /// `path` has no extension, and may be spelt as a role or an event is.
    pub fn find(path: &str) -> Option<Self> {
        let file = ART.get_file(path.to_lowercase().replace(' ', "-") + ".svg")?;
        Some(Self {
            file: file.path(),
            tint: theme::PIECE_WHITE,
        })
    }

    /// One that the program cannot do without. A test sees that each is there.
    pub fn named(path: &'static str) -> Self {
        Self::find(path).expect("the illustration is in assets/art")
    }

    /// `None` for an event that nobody has drawn yet.
    pub fn of_event(event: Event) -> Option<Self> {
        Self::find(&format!("events/{}", event.name()))
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    /// Fills `size` from the middle, cropping what does not fit. `None` if the file is not sound SVG.
    pub fn draw(self, [width, height]: [u32; 2]) -> Option<ColorImage> {
        let options = usvg::Options {
            style_sheet: Some(format!("svg {{ color: {} }}", &self.tint.to_hex()[..7])),
            ..Default::default()
        };
        let tree = usvg::Tree::from_data(
            ART.get_file(self.file)?.contents(),
            &options,
            &Default::default(),
        )
        .ok()?;
        let (own, wanted) = (tree.size(), (width as f32, height as f32));
        let scale = (wanted.0 / own.width()).max(wanted.1 / own.height());
        let placing = tiny_skia::Transform::from_scale(scale, scale).post_translate(
            (wanted.0 - own.width() * scale) / 2.0,
            (wanted.1 - own.height() * scale) / 2.0,
        );
        let mut pixels = tiny_skia::Pixmap::new(width, height)?;
        resvg::render(&tree, placing, &mut pixels.as_mut());
        let size = [width as usize, height as usize];
        Some(ColorImage::from_rgba_premultiplied(size, pixels.data()))
    }
}

/// How a role looks. One that nobody has drawn yet is a plain field worker in its own colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Character {
    pub portrait: Illustration,
    pub pawn: Illustration,
}

impl Character {
    fn new(name: &str, colour: impl FnOnce() -> Color32) -> Self {
        // Pieces keep their colour in both themes.
        let tint = theme::in_theme(false, colour);
        let drawn = |folder: &str, plain| {
            let own = Illustration::find(&format!("{folder}/{name}"));
            own.unwrap_or_else(|| Illustration::named(plain))
                .tinted(tint)
        };
        Self {
            portrait: drawn("portraits", "portraits/plain"),
            pawn: drawn("pawns", "pawns/plain"),
        }
    }

    pub fn classic(role: classic::Role) -> Self {
        Self::new(role.name(), || theme::role(role))
    }

    pub fn express(role: Option<express::Role>) -> Self {
        Self::new(role.map_or("plain", express::Role::name), || {
            theme::express_role(role)
        })
    }

    pub fn crew(role: rapid::Role) -> Self {
        Self::new(&format!("crew {}", role.name()), || theme::rapid_role(role))
    }
}
