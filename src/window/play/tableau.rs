//! The big moments, each a picture with a caption over the map, and the banner for lesser ones.

use bevy_egui::egui::{
    Align2, Color32, Context, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, epaint::RectShape,
    pos2, vec2,
};

use crate::{
    engine::Outcome,
    i18n::{Words, say},
    outbreak::{Colour, Disease},
    window::{
        theme,
        ui::{
            Character, Illustration,
            widgets::{
                drop_shadow, floating_plate, pieces, take_bottom, take_left, take_right, text,
            },
        },
    },
};

/// Every scene is drawn at this size, wherever it is shown.
const SCENE: Vec2 = vec2(768.0, 320.0);
const CAPTION: f32 = 80.0;
const MOUNT: f32 = 10.0;

pub type Diseases = [(Colour, Disease); 4];

/// The picture of how a game ended. `scarce` is the colour whose cubes were last wanted.
pub fn ending(outcome: Outcome, scarce: Option<Colour>) -> Illustration {
    let scene = Illustration::named(match outcome {
        Outcome::Won => "scenes/won",
        Outcome::Outbreaks => "scenes/lost-outbreaks",
        Outcome::Cubes => "scenes/lost-cubes",
        Outcome::Cards => "scenes/lost-cards",
        Outcome::Infection => "scenes/epidemic",
        Outcome::Time => "scenes/lost-time",
        Outcome::Waste => "scenes/lost-waste",
    });
    scarce.map_or(scene, |colour| scene.tinted(theme::disease(colour)))
}

/// Paints `scene` as large as `room` allows, at its left. Returns where it went.
pub fn paint_scene(painter: &Painter, scene: Illustration, room: Rect) -> Rect {
    let size = SCENE * (room.size() / SCENE).min_elem();
    let rect = Align2::LEFT_CENTER.align_size_within_rect(size, room);
    scene.paint_large(painter, rect, SCENE, Color32::WHITE);
    rect
}

/// Starts drawing the epidemic, while its card is still turning.
pub fn prepare_the_epidemic(ctx: &Context) {
    prepare(ctx, Illustration::named("scenes/epidemic"));
}

pub fn prepare(ctx: &Context, scene: Illustration) {
    scene.prepare_large(ctx, SCENE);
}

pub enum Tableau {
    Epidemic,
    /// With who found it.
    Cure(Colour, Diseases, Character),
    Eradication(Colour, Diseases),
    Win(Diseases),
    /// The end of a game that has no diseases.
    Ending(Outcome, Illustration),
}

impl Tableau {
    /// It comes and goes as `progress` runs from 0 to 1.
    pub fn show(self, painter: &Painter, frame: Rect, progress: f32, detail: String, words: Words) {
        let of = |scene, colour| Illustration::named(scene).tinted(theme::disease(colour));
        let (scene, title) = match self {
            Self::Epidemic => (
                Illustration::named("scenes/epidemic"),
                say!(words, "spot-epidemic"),
            ),
            Self::Cure(colour, ..) => (
                of("scenes/cure", colour),
                say!(words, "banner-cured", disease = words.disease(colour)),
            ),
            Self::Eradication(colour, _) => (
                of("scenes/eradicated", colour),
                say!(words, "banner-eradicated", disease = words.disease(colour)),
            ),
            Self::Win(_) => (ending(Outcome::Won, None), say!(words, "end-won")),
            Self::Ending(outcome, scene) => (scene, super::ending::title(outcome, words)),
        };
        let (painter, presence) = fading(painter, progress);
        if matches!(self, Self::Win(_) | Self::Ending(Outcome::Won, _)) {
            throw_confetti(&painter, frame, progress);
        }
        let border = vec2(2.0 * MOUNT, MOUNT + CAPTION);
        let room = frame.size() - border - Vec2::splat(20.0);
        let size = SCENE * (room / SCENE).min_elem().min(1.0) + border;
        let jolt = match self {
            Self::Epidemic => {
                (progress * 90.0).sin() * 7.0 * (1.0 - theme::phase(progress, 0.0..0.3))
            }
            _ => 0.0,
        };
        let centre = frame.center() + vec2(jolt, 24.0 * (1.0 - theme::motion(presence)));
        let mount = Rect::from_center_size(centre, size);
        let mut rest = mount.shrink(MOUNT).with_max_y(mount.bottom());
        let caption = take_bottom(&mut rest, CAPTION, 0.0);
        drop_shadow(&painter, mount, 6.0);
        let alarming = match self {
            Self::Ending(outcome, _) => outcome != Outcome::Won,
            _ => matches!(self, Self::Epidemic),
        };
        let paper = if alarming {
            theme::hex(0x9c0f1c)
        } else {
            theme::paper()
        };
        // The picture covers the middle, and a software adapter would paint that twice.
        painter.rect_stroke(
            mount,
            6.0,
            Stroke::new(MOUNT + 1.0, paper),
            StrokeKind::Inside,
        );
        painter.rect_filled(
            caption.expand2(vec2(1.0, 0.0)).translate(vec2(0.0, -1.0)),
            0.0,
            paper,
        );
        let picture = paint_scene(&painter, scene, rest);
        theme::in_theme(!alarming, || {
            let room = self.paint_tokens(&painter, picture, caption, progress, words);
            let at = room.left_center() + vec2(6.0, 0.0);
            let width = room.width() - 12.0;
            let title = text(title).bold().size(30.0).fit(width);
            title.at(&painter, at - vec2(0.0, 13.0), Align2::LEFT_CENTER);
            let detail = text(detail).size(16.0).fit(width);
            detail.at(&painter, at + vec2(0.0, 17.0), Align2::LEFT_CENTER);
        });
    }

    /// The vials and the stamp. Returns what is left of the caption.
    fn paint_tokens(
        &self,
        painter: &Painter,
        picture: Rect,
        mut caption: Rect,
        progress: f32,
        words: Words,
    ) -> Rect {
        let (stamped, diseases) = match *self {
            Self::Epidemic | Self::Ending(..) => return caption,
            Self::Cure(colour, all, _) | Self::Eradication(colour, all) => (Some(colour), all),
            Self::Win(all) => (None, all),
        };
        if let Self::Cure(.., finder) = *self {
            pieces::portrait(
                painter,
                finder,
                take_left(&mut caption, 60.0, 4.0).shrink2(vec2(0.0, 10.0)),
            );
        }
        for vial in diseases.into_iter().rev() {
            pieces::vial(
                painter,
                vial,
                take_right(&mut caption, 38.0, 2.0).center(),
                56.0,
            );
        }
        let stamped = diseases
            .into_iter()
            .find(|&(colour, _)| Some(colour) == stamped);
        if let Some((colour, disease)) = stamped.filter(|_| progress > 0.2) {
            let size = (picture.height() * 0.42).round();
            let centre = picture.right_top() + vec2(-size * 0.6, size * 0.6);
            let swollen = 1.0 + 0.9 * (1.0 - theme::phase(progress, 0.2..0.28));
            let ink = theme::disease_light(colour);
            painter.circle_filled(centre, size * swollen / 2.0, theme::paper());
            let ring = Rect::from_center_size(centre, Vec2::splat(size * swollen));
            Illustration::named("table/stamp").tinted(ink).paint_shape(
                painter,
                RectShape::filled(ring, 0.0, Color32::WHITE),
                Vec2::splat(size),
            );
            pieces::vial(
                painter,
                (colour, disease),
                centre - vec2(0.0, size * 0.13),
                (size * 0.36).round(),
            );
            text(super::gauges::status(disease, words).0)
                .bold()
                .size(size * 0.15)
                .colour(ink)
                .fit(size * 0.62)
                .at(
                    painter,
                    centre + vec2(0.0, size * 0.17),
                    Align2::CENTER_CENTER,
                );
        }
        caption
    }
}

fn throw_confetti(painter: &Painter, frame: Rect, progress: f32) {
    if theme::appearance().still {
        return;
    }
    for scrap in 0..200_u8 {
        // Steps of an irrational size spread the scraps evenly, and always the same way.
        let [across, speed, lag] =
            [0.618_034, 0.414_214, 0.732_051].map(|step| (f32::from(scrap) * step).fract());
        let fallen = progress * (1.5 + speed) - lag * 0.9;
        let sway = (fallen * 9.0 + lag * 6.0).sin() * 14.0;
        let centre = pos2(
            frame.left() + frame.width() * across + sway,
            frame.top() + frame.height() * fallen,
        );
        let colour =
            [Colour::Blue, Colour::Yellow, Colour::Red, Colour::Green][usize::from(scrap % 4)];
        let rect = Rect::from_center_size(centre, vec2(13.0, 7.0));
        let shape = RectShape::filled(rect, 0.0, theme::disease(colour));
        painter.add(shape.with_angle(fallen * 11.0 + across * 6.0));
    }
}

/// With how much of it is there, from 0 to 1.
fn fading(painter: &Painter, progress: f32) -> (Painter, f32) {
    let mut painter = painter.clone();
    let presence = (progress.min(1.0 - progress) / 0.07).clamp(0.0, 1.0);
    painter.set_opacity(presence);
    (painter, presence)
}

/// A band across the map that fades in and out. Returns its painter and the place for a picture.
pub fn banner(
    painter: &Painter,
    frame: Rect,
    progress: f32,
    colour: Color32,
    title: String,
    detail: String,
) -> (Painter, Rect) {
    let (painter, presence) = fading(painter, progress);
    let room = (frame.width() - 190.0).min(640.0);
    let title = text(title).bold().size(32.0).fit(room);
    let detail = text(detail).size(16.0).colour(colour).wrap(room, 2);
    let [one, other] = [&title, &detail].map(|line| line.lay_out(&painter).size().x);
    let rect = Rect::from_center_size(
        frame.center() + vec2(0.0, 14.0 * (1.0 - theme::motion(presence))),
        vec2(one.max(other) + 170.0, 124.0),
    );
    floating_plate(&painter, rect, colour);
    let left = rect.left_center() + vec2(138.0, 2.0);
    title.at(&painter, left, Align2::LEFT_BOTTOM);
    detail.at(&painter, left + vec2(0.0, 2.0), Align2::LEFT_TOP);
    (
        painter,
        Rect::from_min_size(rect.min + Vec2::splat(8.0), Vec2::splat(108.0)),
    )
}

/// A line at the top of the map, beside an outbreak's marker.
pub fn headline(painter: &Painter, frame: Rect, line: String, colour: Color32) {
    let line = text(line).bold().size(20.0).colour(colour);
    let line = line.wrap(frame.width() - 300.0, 2);
    let size = line.lay_out(painter).size() + vec2(68.0, 16.0);
    let rect = Align2::LEFT_TOP.anchor_size(frame.min + Vec2::splat(10.0), size);
    floating_plate(painter, rect, colour);
    let marker: Pos2 = rect.left_center() + vec2(27.0, 0.0);
    pieces::outbreak_marker(painter, marker, 34.0, 1.0);
    line.at(painter, marker + vec2(26.0, 0.0), Align2::LEFT_CENTER);
}

/// Counts a chain as it builds. The pair is the game's outbreaks, and the one that loses it.
pub fn count_the_chain(
    painter: &Painter,
    frame: Rect,
    index: usize,
    (count, last): (u8, u8),
    words: Words,
) {
    let mut parts = vec![say!(words, "spot-outbreak", number = count, last = last)];
    parts.extend((index > 0).then(|| say!(words, "spot-chain", count = index + 1)));
    parts.extend((count + 1 == last).then(|| say!(words, "spot-brink")));
    let colour = if count + 1 >= last {
        theme::doom()
    } else {
        theme::danger()
    };
    headline(painter, frame, parts.join(" · "), colour);
}
