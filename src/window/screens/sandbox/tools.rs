//! The panel under the sandbox's map: the tools, their options, and what to do with the position.

use std::mem::discriminant;

use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::{Edit, Pen, Sandbox, Tool, drawing};
use crate::{
    classic::{Card, Role, Ruleset},
    i18n::{Words, say},
    outbreak::Colour,
    teach::{FieldPiece, Pile},
    window::{
        shell::UiContext,
        theme,
        ui::{
            Outbox,
            widgets::{
                Button, event_icon, icon, panel, row, take_left, take_right, take_top, text,
            },
        },
    },
};

pub const HEIGHT: f32 = 164.0;

pub fn show(
    ui: &mut Ui,
    dock: Rect,
    sandbox: &Sandbox,
    shell: &UiContext,
    edits: &Outbox<Edit>,
    typing: &mut drawing::Typing,
) {
    let words = shell.words.on(sandbox.view.map());
    panel(ui, dock, "tools");
    let mut rest = dock.shrink(12.0);
    show_actions(
        ui,
        take_right(&mut rest, 366.0, 24.0),
        sandbox,
        shell,
        edits,
    );
    let mut tabs = take_top(&mut rest, 46.0, 10.0);
    let map_hint = match sandbox.tool {
        Tool::Map(Pen::Links) => say!(words, "tool-links-hint"),
        _ => say!(words, "tool-map-hint"),
    };
    let field_hint = match sandbox.tool {
        Tool::Field(FieldPiece::Bridge) => say!(words, "tool-bridge-hint"),
        Tool::Field(piece) if piece.is_on_a_link() => say!(words, "tool-field-link-hint"),
        _ => say!(words, "tool-field-hint"),
    };
    for (tool, label, hint, icon) in [
        (
            Tool::Map(Pen::Cities),
            say!(words, "tool-map"),
            map_hint,
            icon::GRAPH,
        ),
        (
            Tool::Cube(None),
            say!(words, "tool-cube"),
            say!(words, "tool-cube-hint"),
            icon::CUBE,
        ),
        (
            Tool::Pawn(Role::QuarantineSpecialist),
            say!(words, "tool-pawn"),
            say!(words, "tool-pawn-hint"),
            icon::MAP_PIN,
        ),
        (
            Tool::Station,
            say!(words, "tool-station"),
            say!(words, "tool-station-hint"),
            icon::HOUSE,
        ),
        (
            Tool::Cards(Some(Pile::Top)),
            say!(words, "tool-cards"),
            say!(words, "tool-cards-hint"),
            icon::CARDS,
        ),
        (
            Tool::Field(FieldPiece::Vaccine),
            say!(words, "tool-field"),
            field_hint,
            icon::BACKPACK,
        ),
        (
            Tool::Infect,
            say!(words, "tool-infect"),
            say!(words, "tool-infect-hint"),
            icon::VIRUS,
        ),
    ] {
        let chosen = discriminant(&tool) == discriminant(&sandbox.tool);
        let accent = if tool == Tool::Infect {
            theme::danger()
        } else {
            theme::go()
        };
        edits.send_if(
            Button::new(label)
                .icon_above(icon)
                .accent(accent)
                .selected(chosen)
                .at(ui, take_left(&mut tabs, 74.0, 6.0))
                && !chosen,
            Edit::Take(tool),
        );
        if chosen {
            let (line, colour) = sandbox
                .notice
                .clone()
                .map_or((hint, theme::text()), |notice| (notice, theme::danger()));
            let at = rest.left_top() + vec2(570.0, -33.0);
            text(line)
                .size(15.0)
                .colour(colour)
                .wrap(rest.right() - at.x, 3)
                .at(ui.painter(), at, Align2::LEFT_CENTER);
        }
    }
    if let Tool::Map(pen) = sandbox.tool {
        return drawing::show_options(ui, rest, (sandbox, pen), words, edits, typing);
    }
    let mut options = row(ui, "options", take_top(&mut rest, 32.0, 8.0));
    options.spacing_mut().item_spacing.x = 6.0;
    show_options(&mut options, sandbox, words, edits);
    if matches!(sandbox.tool, Tool::Pawn(_)) {
        let mut more = row(
            ui,
            "more roles",
            take_top(&mut rest, 32.0, 0.0).translate(vec2(0.0, -4.0)),
        );
        more.spacing_mut().item_spacing.x = 6.0;
        return show_roles(
            &mut more,
            &Role::ALL[Role::IN_BASE_GAME..],
            sandbox,
            words,
            edits,
        );
    }
    let stacked = |pile| {
        let cards = cards_in(sandbox, pile, words);
        (!cards.is_empty()).then(|| {
            say!(
                words,
                "sandbox-pile",
                pile = pile_name(pile, words),
                cards = cards
            )
        })
    };
    let piles: Vec<_> = PILES.into_iter().filter_map(stacked).collect();
    text(piles.join("  ·  ")).quiet().wrap(rest.width(), 2).at(
        ui.painter(),
        rest.left_center(),
        Align2::LEFT_CENTER,
    );
}

const PILES: [Option<Pile>; 4] = [
    Some(Pile::Top),
    Some(Pile::Bottom),
    Some(Pile::Discard),
    None,
];

fn pile_name(pile: Option<Pile>, words: Words) -> String {
    match pile {
        Some(Pile::Top) => say!(words, "pile-top"),
        Some(Pile::Bottom) => say!(words, "pile-bottom"),
        Some(Pile::Discard) => say!(words, "pile-discard"),
        None => say!(words, "pile-players"),
    }
}

fn cards_in(sandbox: &Sandbox, pile: Option<Pile>, words: Words) -> String {
    match pile {
        Some(pile) => words.cities(sandbox.position.pile(pile).iter().copied()),
        None => words.list(
            sandbox
                .position
                .player_top
                .iter()
                .map(|&card| words.card(card)),
        ),
    }
}

fn show_options(ui: &mut Ui, sandbox: &Sandbox, words: Words, edits: &Outbox<Edit>) {
    let mut option = |button: Button, tool| {
        edits.send_if(
            button.selected(tool == sandbox.tool).show(ui),
            Edit::Take(tool),
        )
    };
    match sandbox.tool {
        Tool::Cube(_) => {
            option(
                Button::new(say!(words, "tool-own-colour")),
                Tool::Cube(None),
            );
            for colour in Colour::CLASSIC {
                option(
                    Button::new(words.disease(colour))
                        .icon(icon::CUBE)
                        .accent(theme::disease_light(colour)),
                    Tool::Cube(Some(colour)),
                );
            }
        }
        Tool::Pawn(_) => show_roles(ui, Ruleset::base().roles, sandbox, words, edits),
        Tool::Field(_) => {
            for piece in FieldPiece::ALL {
                let (id, sign) = match piece {
                    FieldPiece::Vaccine => ("piece-vaccine", icon::SYRINGE),
                    FieldPiece::Checkpoint => ("piece-checkpoint-tool", icon::BARRICADE),
                    FieldPiece::Bridge => ("piece-bridge", icon::AIRPLANE_TILT),
                    FieldPiece::Cordon => ("piece-cordon", icon::PROHIBIT),
                    FieldPiece::Volunteer => ("piece-volunteer", icon::HAND_HEART),
                };
                option(Button::new(say!(words, id)).icon(sign), Tool::Field(piece));
            }
            ui.add_space(12.0);
            show_season(ui, sandbox, words, edits);
        }
        Tool::Cards(pile) => {
            PILES.into_iter().for_each(|pile| {
                option(
                    Button::new(pile_name(pile, words)).accent(theme::event()),
                    Tool::Cards(pile),
                )
            });
            ui.add_space(12.0);
            let empty = cards_in(sandbox, pile, words)
                .is_empty()
                .then(|| say!(words, "sandbox-shuffled"));
            edits.send_if(
                Button::new(say!(words, "sandbox-unstack"))
                    .blocked(empty)
                    .show(ui),
                Edit::Unstack(pile),
            );
            for card in [Card::Epidemic]
                .into_iter()
                .chain(sandbox.view.ruleset.events.iter().map(Card::Event))
                .filter(|_| pile.is_none())
            {
                let mark = card.event().map_or(icon::BELL_RINGING, event_icon);
                edits.send_if(
                    Button::new(say!(words, "sandbox-stack", card = words.card(card)))
                        .icon_only(mark)
                        .show(ui),
                    Edit::Stack(card),
                );
            }
        }
        Tool::Station | Tool::Infect | Tool::Map(_) => {}
    }
}

fn show_roles(ui: &mut Ui, roles: &[Role], sandbox: &Sandbox, words: Words, edits: &Outbox<Edit>) {
    for &role in roles {
        let button = Button::new(words.role(role))
            .icon(icon::MAP_PIN)
            .accent(theme::role(role))
            .hint(words.ability(role))
            .height(29.0);
        edits.send_if(
            button.selected(sandbox.tool == Tool::Pawn(role)).show(ui),
            Edit::Take(Tool::Pawn(role)),
        );
    }
}

/// Each click moves on to the next colour, and after the last to none.
fn show_season(ui: &mut Ui, sandbox: &Sandbox, words: Words, edits: &Outbox<Edit>) {
    let now = sandbox
        .view
        .field
        .season
        .and_then(|season| season.current());
    let next = Colour::CLASSIC
        .into_iter()
        .find(|&colour| Some(colour) > now);
    let label = match now {
        Some(colour) => say!(words, "sandbox-season", colour = words.colour(colour)),
        None => say!(words, "sandbox-no-season"),
    };
    let button = Button::new(label)
        .icon(icon::SUN_HORIZON)
        .hint(say!(words, "sandbox-season-hint"));
    edits.send_if(button.selected(now.is_some()).show(ui), Edit::Season(next));
}

fn show_actions(
    ui: &Ui,
    mut rest: Rect,
    sandbox: &Sandbox,
    shell: &UiContext,
    edits: &Outbox<Edit>,
) {
    let words = **shell.words;
    let mut first = take_top(&mut rest, 42.0, 6.0);
    let epidemic = Button::new(say!(words, "sandbox-epidemic"))
        .icon(icon::BELL_RINGING)
        .accent(theme::danger());
    edits.send_if(
        epidemic.at(ui, take_left(&mut first, 190.0, 6.0)),
        Edit::Epidemic,
    );
    let bench = Button::new(say!(words, "bench"))
        .icon(icon::CHART_LINE_UP)
        .hint(say!(words, "bench-hint"));
    edits.send_if(bench.at(ui, first), Edit::Bench);
    let mut second = take_top(&mut rest, 42.0, 6.0);
    let save = Button::new(say!(words, "sandbox-save")).icon(icon::FLOPPY_DISK);
    edits.send_if(save.at(ui, take_left(&mut second, 190.0, 6.0)), Edit::Save);
    let lesson = Button::new(say!(words, "keep-lesson"))
        .icon(icon::GRADUATION_CAP)
        .hint(say!(words, "keep-lesson-hint"));
    edits.send_if(lesson.at(ui, second), Edit::WriteLesson);
    let lacking = sandbox
        .view
        .ruleset
        .check_for_a_whole_game()
        .err()
        .map(|flaw| words.flaw(&flaw));
    let play = Button::new(say!(words, "sandbox-play"))
        .icon(icon::PLAY)
        // Enter is for a city's name while the map is being drawn.
        .primary(!matches!(sandbox.tool, Tool::Map(_)))
        .blocked(lacking);
    edits.send_if(play.at(ui, rest), Edit::Play);
}
