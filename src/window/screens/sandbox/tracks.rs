//! The bar above the sandbox's map: the cures, the two tracks, undo and the way out.

use bevy_egui::egui::{Rect, Ui, vec2};

use super::{Edit, Sandbox};
use crate::{
    i18n::say,
    outbreak::Colour,
    window::{
        shell::{Command, Screen, UiContext},
        ui::{
            Outbox, art,
            widgets::{Button, icon, panel, row, row_from_right, stepper, text},
        },
    },
};

pub fn show(ui: &mut Ui, bar: Rect, sandbox: &Sandbox, shell: &UiContext, edits: &Outbox<Edit>) {
    let words = **shell.words;
    let view = &sandbox.view;
    let inside = bar.shrink2(vec2(12.0, 10.0));
    panel(ui, bar, "tracks");
    let mut left = row(ui, "left", inside);
    left.spacing_mut().item_spacing.x = 5.0;
    shell.commands.send_if(
        Button::new(say!(words, "main-menu"))
            .icon(icon::CARET_LEFT)
            .show(&mut left),
        Command::Show(Screen::Menu),
    );
    left.add_space(14.0);
    for colour in Colour::CLASSIC {
        let (_, rect) = left.allocate_space(vec2(26.0, 32.0));
        left.painter()
            .add(art::cube(colour, rect.center() + vec2(2.0, 0.0), 20.0));
        let (label, _) = crate::window::play::gauges::status(view.disease(colour), words);
        let name = say!(words, "sandbox-cure", colour = words.colour(colour));
        let hint = say!(words, "sandbox-cure-hint", supply = view.supply(colour));
        edits.send_if(
            Button::new(label)
                .name(name)
                .hint(hint)
                .width(88.0)
                .selected(view.cured[colour])
                .show(&mut left),
            Edit::Cure(colour),
        );
    }
    let tracks = [
        (
            say!(words, "sandbox-outbreaks"),
            view.outbreaks,
            view.ruleset.last_outbreak - 1,
            Edit::Outbreaks as fn(u8) -> Edit,
        ),
        (
            say!(words, "sandbox-epidemics"),
            view.epidemics_resolved,
            *view.ruleset.epidemics.end(),
            Edit::Epidemics,
        ),
    ];
    for (track, value, most, edit) in tracks {
        left.add_space(16.0);
        text(&track).bold().quiet().show(&mut left);
        let names = [
            say!(words, "sandbox-less", track = &track),
            say!(words, "sandbox-more", track = &track),
        ];
        stepper(&mut left, words, names, value, most)
            .into_iter()
            .for_each(|wanted| edits.send(edit(wanted)));
    }
    let mut right = row_from_right(ui, "right", inside);
    right.spacing_mut().item_spacing.x = 5.0;
    edits.send_if(
        Button::new(say!(words, "sandbox-clear"))
            .icon(icon::ERASER)
            .show(&mut right),
        Edit::Clear,
    );
    let redo = Button::new(say!(words, "redo"))
        .icon_only(icon::ARROW_U_UP_RIGHT)
        .blocked(
            sandbox
                .undone
                .is_empty()
                .then(|| say!(words, "redo-nothing")),
        );
    edits.send_if(redo.show(&mut right), Edit::Redo);
    let undo = Button::new(say!(words, "undo"))
        .icon_only(icon::ARROW_U_UP_LEFT)
        .blocked(
            sandbox
                .past
                .is_empty()
                .then(|| say!(words, "sandbox-nothing-to-undo")),
        );
    edits.send_if(undo.show(&mut right), Edit::Undo);
}
