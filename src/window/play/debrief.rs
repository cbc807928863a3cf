//! The chart on the end screen: cubes and outbreaks over the turns, with epidemics and cures.

use bevy_egui::egui::{Align2, Painter, Pos2, Stroke, Ui, pos2, vec2};

use crate::{
    i18n::say,
    teach::Debrief,
    window::{
        shell::{Command, Playlist, UiContext},
        theme,
        ui::{
            art,
            widgets::{Button, Plot, glyph, icon, plate, take_left, take_top, text},
        },
    },
};

/// The sign of one of the turns that the coach doubts.
pub fn coach_mark(painter: &Painter, centre: Pos2, number: u8) {
    painter.circle_filled(centre, 9.0, theme::event());
    text(number.to_string())
        .bold()
        .size(12.5)
        .colour(theme::ink())
        .at(painter, centre, Align2::CENTER_CENTER);
}

/// The `doubted` turns are marked with their place in that list.
pub fn show(ui: &mut Ui, shell: &UiContext, debrief: Debrief, doubted: &[u16]) {
    let words = **shell.words;
    let Debrief {
        diseases,
        limits: (most_cubes, last_outbreak),
        turns,
        first_turn,
        longest_chain,
    } = debrief;
    let (_, mut strip) = ui.allocate_space(vec2(ui.available_width(), 40.0));
    for (colour, disease) in diseases {
        let tile = take_left(&mut strip, 184.0, 8.0);
        let (status, ink) = super::gauges::status(disease, words);
        plate(
            ui.painter(),
            tile,
            theme::inset(),
            if ink == theme::go() {
                ink
            } else {
                theme::edge()
            },
        );
        ui.painter().add(art::cube(
            colour,
            tile.left_center() + vec2(23.0, 0.0),
            22.0,
        ));
        text(status).bold().colour(ink).fit(130.0).at(
            ui.painter(),
            tile.left_center() + vec2(43.0, 0.0),
            Align2::LEFT_CENTER,
        );
    }
    let (_, mut rest) = ui.allocate_space(vec2(ui.available_width(), 254.0));
    let painter = ui.painter();
    let first = f32::from(first_turn);
    let numbered = || {
        turns
            .iter()
            .zip(0_u16..)
            .map(|(turn, number)| (first + f32::from(number), turn))
    };
    let across = first..=first + (turns.len() - 1).max(1) as f32;
    let cubes = Plot::new(
        painter,
        take_top(&mut rest, 150.0, 8.0),
        say!(words, "debrief-cubes"),
        across.clone(),
        (most_cubes, usize::from(most_cubes / 3)),
    );
    let outbreaks = Plot::new(
        painter,
        take_top(&mut rest, 78.0, 0.0),
        say!(words, "debrief-outbreaks"),
        across,
        (last_outbreak, usize::from(last_outbreak / 2)),
    );
    text(say!(words, "debrief-legend")).size(12.0).quiet().at(
        painter,
        pos2(cubes.area.right(), cubes.area.top() - 26.0),
        Align2::RIGHT_TOP,
    );
    for (number, turn) in numbered() {
        let mut mark = pos2(cubes.point(number, 0.0).x, cubes.area.top() + 2.0);
        if turn.epidemics > 0 || !turn.cures.is_empty() {
            painter.vline(
                mark.x,
                cubes.area.y_range(),
                Stroke::new(1.0, theme::link()),
            );
        }
        for cure in
            std::iter::repeat_n(None, turn.epidemics.into()).chain(turn.cures.iter().map(Some))
        {
            painter.circle_filled(mark, 10.0, theme::panel());
            let (icon, colour) = cure.map_or((icon::BIOHAZARD, theme::danger()), |&colour| {
                (icon::FLASK, theme::disease_light(colour))
            });
            glyph(icon)
                .size(17.0)
                .colour(colour)
                .at(painter, mark, Align2::CENTER_CENTER);
            mark.y += 19.0;
        }
    }
    for (colour, _) in diseases {
        let points = || numbered().map(|(number, turn)| (number, f32::from(turn.cubes[colour])));
        let ink = theme::disease_light(colour);
        cubes.line(points(), ink);
        painter.extend(points().map(|(x, y)| art::symbol(colour, cubes.point(x, y), 4.2, ink)));
    }
    outbreaks.line(
        numbered().map(|(number, turn)| (number, turn.outbreaks.into())),
        theme::danger(),
    );
    numbered()
        .step_by(turns.len().div_ceil(14))
        .for_each(|(number, _)| outbreaks.tick(number, number.to_string()));
    for (&turn, number) in doubted.iter().zip(1..) {
        let x = cubes.point(turn.into(), 0.0).x;
        painter.vline(x, cubes.area.y_range(), Stroke::new(1.5, theme::event()));
        coach_mark(painter, pos2(x, cubes.area.bottom() + 3.0), number);
    }
    ui.horizontal(|ui| match longest_chain {
        None => drop(text(say!(words, "debrief-no-chain")).size(15.0).show(ui)),
        Some((turn, story)) => {
            let outbreaks = say!(words, "outbreak-count", count = story.outbreaks());
            let about = say!(
                words,
                "debrief-chain",
                outbreaks = outbreaks,
                turn = turn,
                city = words.on(story.setting.map).city(story.city())
            );
            let watch = Button::new(say!(words, "debrief-watch"))
                .icon(icon::PLAY)
                .accent(theme::danger())
                .show(ui);
            shell
                .commands
                .send_if(watch, Command::Watch(Playlist::of(story)));
            text(about).size(15.0).show(ui);
        }
    });
}
