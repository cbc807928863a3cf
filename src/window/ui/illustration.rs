//! The SVG files of `assets/art`, which `docs/look.md` lists, and pieces of the maps' land, and
//! turning either into pixels.

use bevy_egui::egui::{Color32, ColorImage, Rect};
use include_dir::{Dir, include_dir};
use resvg::{tiny_skia, usvg};

use crate::{
    classic::{self, Event},
    express,
    outbreak::Land,
    rapid,
    window::theme,
};

pub static ART: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/art");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Illustration {
    subject: Subject,
    /// What a file's `currentColor` stands for, or the colour of land.
    tint: Color32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    File(&'static std::path::Path),
    Land {
        land: Land,
        /// Left, top, width and height, in board units.
        part: [i32; 4],
        sea: Color32,
    },
}

impl Illustration {
    /// `path` has no extension, and may be spelt as a role or an event is.
    pub fn find(path: &str) -> Option<Self> {
        let file = ART.get_file(path.to_lowercase().replace(' ', "-") + ".svg")?;
        Some(Self {
            subject: Subject::File(file.path()),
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

    /// A `part` of a board, with no cities on it.
    pub fn of_land(land: Land, part: Rect, sea: Color32, tint: Color32) -> Self {
        let part = [part.left(), part.top(), part.width(), part.height()].map(|n| n.round() as i32);
        let subject = Subject::Land { land, part, sea };
        Self { subject, tint }
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }

    /// Fills `size` from the middle, cropping what does not fit. `None` if the file is not sound SVG.
    pub fn draw(self, [width, height]: [u32; 2]) -> Option<ColorImage> {
        let mut pixels = tiny_skia::Pixmap::new(width, height)?;
        let wanted = (width as f32, height as f32);
        let filling = |own: (f32, f32)| {
            let scale = (wanted.0 / own.0).max(wanted.1 / own.1);
            tiny_skia::Transform::from_scale(scale, scale).post_translate(
                (wanted.0 - own.0 * scale) / 2.0,
                (wanted.1 - own.1 * scale) / 2.0,
            )
        };
        match self.subject {
            Subject::File(file) => {
                let options = usvg::Options {
                    style_sheet: Some(format!("svg {{ color: {} }}", &self.tint.to_hex()[..7])),
                    ..Default::default()
                };
                let svg = ART.get_file(file)?.contents();
                let tree = usvg::Tree::from_data(svg, &options, &Default::default()).ok()?;
                let placing = filling((tree.size().width(), tree.size().height()));
                resvg::render(&tree, placing, &mut pixels.as_mut());
            }
            Subject::Land { land, part, sea } => {
                let [left, top, width, height] = part.map(|n| n as f32);
                let placing = filling((width, height)).pre_translate(-left, -top);
                draw_land(&mut pixels, land, placing, sea, self.tint);
            }
        }
        let size = [width as usize, height as usize];
        Some(ColorImage::from_rgba_premultiplied(size, pixels.data()))
    }
}

fn draw_land(
    pixels: &mut tiny_skia::Pixmap,
    land: Land,
    placing: tiny_skia::Transform,
    sea: Color32,
    tint: Color32,
) {
    let opaque =
        |colour: Color32| tiny_skia::Color::from_rgba8(colour.r(), colour.g(), colour.b(), 255);
    pixels.fill(opaque(sea));
    let mut outline = tiny_skia::PathBuilder::new();
    for ring in land.polygons().iter().flatten() {
        outline.move_to(ring[0].0, ring[0].1);
        ring.iter().for_each(|&(x, y)| outline.line_to(x, y));
        outline.close();
    }
    let Some(outline) = outline.finish() else {
        return;
    };
    for (colour, drop) in [(theme::mix(sea, theme::SHADOW, 0.45), 4.0), (tint, 0.0)] {
        let mut paint = tiny_skia::Paint::default();
        paint.set_color(opaque(colour));
        let placing = placing.pre_translate(drop * 0.7, drop);
        pixels.fill_path(
            &outline,
            &paint,
            tiny_skia::FillRule::EvenOdd,
            placing,
            None,
        );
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
