//! A finished game as one picture, for a friend to try the same deal.

use std::io;

use bevy_egui::egui::{Color32, Pos2, Rect, Shape, Vec2, pos2, vec2};

use super::raster;
use crate::{
    outbreak::Land,
    teach::{Align, Figure, Picture, wrap},
    window::{
        map::miniature::Miniature,
        theme,
        ui::{
            Character, Illustration, Lettering, art,
            widgets::{take_bottom, take_left, take_top},
        },
    },
};

/// One player's part in a game.
#[derive(Clone)]
pub struct Deeds {
    pub character: Character,
    pub name: String,
    pub deeds: String,
}

pub struct Postcard {
    pub scene: Illustration,
    pub won: bool,
    pub title: String,
    pub lines: Vec<String>,
    /// The map at a few moments, each with its name.
    pub course: Vec<(String, Miniature)>,
    pub team: Vec<Deeds>,
    pub invitation: String,
}

#[derive(Default)]
struct Sheet {
    figures: Vec<Figure>,
    illustrations: Vec<(Illustration, Rect)>,
}

impl Postcard {
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let sheet = theme::in_theme(false, || self.lay_out());
        let figures = sheet.figures;
        let size = Picture::SIZE;
        raster::to_png(&Picture { size, figures }, &sheet.illustrations)
    }

    fn lay_out(&self) -> Sheet {
        let mut sheet = Sheet::default();
        let whole = Rect::from_min_size(
            Pos2::ZERO,
            vec2(Picture::SIZE.0.into(), Picture::SIZE.1.into()),
        );
        sheet.fill(whole, theme::panel());
        let mut rest = whole;
        let foot = take_bottom(&mut rest, 76.0, 0.0);
        sheet.fill(foot, theme::paper());
        let room = foot.shrink2(vec2(32.0, 20.0));
        sheet.write(&self.invitation, room, (28.0, true), theme::PIECE_INK);
        let mut rest = rest.shrink(32.0);
        let height = if self.course.is_empty() { 420.0 } else { 360.0 };
        let mut head = take_top(&mut rest, height, 24.0);
        sheet
            .illustrations
            .push((self.scene, take_left(&mut head, height * 2.4, 36.0)));
        let colour = if self.won { theme::go() } else { theme::doom() };
        head.min.y += sheet.write(
            &self.title,
            head.with_max_y(head.top() + 80.0),
            (60.0, true),
            colour,
        ) + 14.0;
        for (line, colour) in self
            .lines
            .iter()
            .zip([theme::text(), theme::spill(), theme::quiet()])
        {
            let room = head.with_max_y(head.top() + 90.0);
            head.min.y += sheet.write(line, room, (27.0, false), colour) + 14.0;
        }
        let mut team = take_bottom(
            &mut rest,
            if self.course.is_empty() { 220.0 } else { 130.0 },
            20.0,
        );
        let width = (team.width() + 20.0) / self.team.len() as f32 - 20.0;
        for player in &self.team {
            let mut tile = take_left(&mut team, width, 20.0);
            let portrait = Rect::from_min_size(tile.min, Vec2::splat(130.0));
            sheet
                .illustrations
                .push((player.character.portrait, portrait));
            tile.min.x += 144.0;
            sheet.write(
                &player.name,
                take_top(&mut tile, 34.0, 0.0),
                (25.0, true),
                theme::text(),
            );
            sheet.write(&player.deeds, tile, (19.0, false), theme::quiet());
        }
        let width = (rest.width() + 20.0) / self.course.len().max(1) as f32 - 20.0;
        for (name, board) in &self.course {
            sheet.draw_map(name, board, take_left(&mut rest, width, 20.0));
        }
        sheet
    }
}

fn rgb(colour: Color32) -> u32 {
    u32::from_be_bytes([0, colour.r(), colour.g(), colour.b()])
}

impl Sheet {
    fn fill(&mut self, rect: Rect, colour: Color32) {
        let blank = Illustration::of_land(Land::Blank, rect, colour, colour);
        self.illustrations.push((blank, rect));
    }

    fn draw_map(&mut self, name: &str, board: &Miniature, rect: Rect) {
        self.illustrations.push((board.land(rect.size()), rect));
        for dot in board.dots(rect) {
            let ink = dot.colour.map_or(theme::link(), theme::disease_light);
            let flare = || Figure::disc(dot.centre.into(), 15.0, rgb(theme::danger()));
            self.figures.extend(dot.broke_out.then(flare));
            for (radius, ink) in [(dot.radius + 1.0, theme::sea()), (dot.radius, ink)] {
                let symbol = dot
                    .colour
                    .map(|colour| art::symbol(colour, dot.centre, radius, ink));
                self.figures.push(match symbol {
                    Some(Shape::Path(path)) => {
                        Figure::polygon(path.points.into_iter().map(Into::into), rgb(ink))
                    }
                    _ => Figure::disc(dot.centre.into(), radius, rgb(ink)),
                });
            }
        }
        let corner = rect
            .with_min_y(rect.bottom() - 36.0)
            .shrink2(vec2(10.0, 0.0));
        self.write(name, corner, (21.0, true), theme::text());
    }

    /// In smaller letters, if that is the only way to fit `room`. Returns the height that it took.
    fn write(&mut self, text: &str, room: Rect, (size, bold): (f32, bool), colour: Color32) -> f32 {
        let rows = wrap(text, |row| {
            Lettering::of(row, size, bold).advance <= room.width()
        });
        let pitch = size * 1.25;
        let height = pitch * rows.len() as f32;
        if height > room.height() && size > 10.0 {
            return self.write(text, room, (size - 1.0, bold), colour);
        }
        for (text, row) in rows.into_iter().zip(0_u8..) {
            self.figures.push(Figure::Text {
                text,
                at: pos2(room.left(), room.top() + size + pitch * f32::from(row)).into(),
                size,
                colour: rgb(colour),
                bold,
                align: Align::Start,
            });
        }
        height
    }
}
