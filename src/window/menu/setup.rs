//! The setup screen: players, roles, difficulty, hands and seed.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, Align2, CursorIcon, Key, Sense, Ui, vec2},
};
use unicode_normalization::UnicodeNormalization;

use super::backdrop;
use crate::{
    classic::{Role, Scenario, Seat, WrittenPlayer, deal_roles},
    table::fresh_seed,
    window::{
        Command, Draw, Language, Outbox, Screen,
        map::{Lens, Steer},
        theme,
        widgets::{
            Button, canvas, choice, column, glyph, hotspot, icon, pawn, plate, take_bottom, take_left,
            take_right, take_top, text, text_box,
        },
    },
    words::{Words, say},
};

const LONGEST_NAME: usize = 20;
const OPTIONS_WIDTH: f32 = 340.0;

/// What has been chosen so far. It is kept from one game to the next, but for the seed.
#[derive(Resource)]
pub struct Form {
    players: usize,
    names: [String; 4],
    /// `None` is dealt at random.
    roles: [Option<Role>; 4],
    epidemics: u8,
    private_hands: bool,
    seed: String,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            players: 2,
            names: default(),
            roles: default(),
            epidemics: 4,
            private_hands: false,
            seed: fresh_seed().to_string(),
        }
    }
}

impl Form {
    pub fn quick_start(&self) -> Scenario {
        self.deal(fresh_seed())
    }

    /// Spaces, digit grouping and full-width digits are forgiven.
    fn seed(&self) -> Option<u64> {
        self.seed
            .nfkc()
            .filter(|typed| !typed.is_whitespace() && !matches!(typed, ',' | '_'))
            .collect::<String>()
            .parse()
            .ok()
    }

    fn deal(&self, seed: u64) -> Scenario {
        let name = |typed: &String| Some(typed.trim().to_owned()).filter(|name| !name.is_empty());
        let roles = deal_roles(seed, &self.roles[..self.players]);
        let players =
            roles.into_iter().zip(&self.names).map(|(role, typed)| WrittenPlayer::new(role, name(typed)));
        Scenario {
            private_hands: self.private_hands.then_some(true),
            ..Scenario::dealt(seed, self.epidemics, players.collect())
        }
    }

    /// A role that another seat has is swapped with it.
    fn choose_role(&mut self, seat: Seat, role: Option<Role>) {
        let given_up = self.roles[seat.index()];
        self.roles
            .iter_mut()
            .filter(|held| role.is_some() && **held == role)
            .for_each(|held| *held = given_up);
        self.roles[seat.index()] = role;
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Form>().add_systems(
        EguiPrimaryContextPass,
        draw.in_set(Draw::Screen).run_if(resource_equals(Screen::Setup)),
    );
}

fn draw(
    mut contexts: EguiContexts,
    mut form: ResMut<Form>,
    words: Res<Language>,
    lens: Res<Lens>,
    steering: Res<Outbox<Steer>>,
    commands: Res<Outbox<Command>>,
) -> Result {
    let (ctx, words) = (contexts.ctx_mut()?, **words);
    let escape = !ctx.egui_wants_keyboard_input() && ctx.input(|input| input.key_pressed(Key::Escape));
    let mut ui = canvas(ctx, "setup");
    let mut rest = backdrop::show_panel(&ui, &lens, &steering, vec2(1130.0, 680.0));
    text(say!(words, "menu-new")).bold().size(28.0).at(
        ui.painter(),
        take_top(&mut rest, 36.0, 14.0).left_center(),
        Align2::LEFT_CENTER,
    );
    let mut foot = take_bottom(&mut rest, 44.0, 12.0);
    let options = take_right(&mut rest, OPTIONS_WIDTH, 32.0);
    show_options(&mut column(&mut ui, "options", options), &mut form, words);
    for seat in Seat::all(form.players) {
        show_seat(&mut ui, take_top(&mut rest, 120.0, 10.0), &mut form, seat, words);
    }
    let back =
        Button::new(say!(words, "back")).icon(icon::CARET_LEFT).at(&ui, take_left(&mut foot, 140.0, 0.0));
    commands.send_if(back || escape, Command::Show(Screen::Menu));
    let start = Button::new(say!(words, "setup-start")).icon(icon::PLAY).primary(true);
    let start = start.blocked(form.seed().is_none().then(|| say!(words, "setup-bad-seed")));
    if let (true, Some(seed)) = (start.at(&ui, take_right(&mut foot, OPTIONS_WIDTH, 0.0)), form.seed()) {
        commands.send(Command::Deal(Box::new(form.deal(seed))));
        form.seed = fresh_seed().to_string();
    }
    Ok(())
}

fn show_options(ui: &mut Ui, form: &mut Form, words: Words) {
    let heading = |ui: &mut Ui, title: String| drop(text(title).bold().size(15.0).show(ui));
    let note = |ui: &mut Ui, note: String, colour| {
        let (_, rect) = ui.allocate_space(vec2(OPTIONS_WIDTH, 48.0));
        text(note).colour(colour).wrap(OPTIONS_WIDTH, 3).at(ui.painter(), rect.left_top(), Align2::LEFT_TOP);
    };
    heading(ui, say!(words, "setup-players"));
    choice(
        ui,
        OPTIONS_WIDTH,
        &mut form.players,
        [2, 3, 4].map(|count| (count, say!(words, "setup-count", count = count))),
    );
    note(ui, say!(words, "setup-players-note"), theme::QUIET);
    heading(ui, say!(words, "setup-difficulty"));
    let levels = [
        (4, say!(words, "level-introductory")),
        (5, say!(words, "level-standard")),
        (6, say!(words, "level-heroic")),
    ];
    choice(ui, OPTIONS_WIDTH, &mut form.epidemics, levels);
    note(ui, say!(words, "setup-difficulty-note", epidemics = form.epidemics), theme::QUIET);
    heading(ui, say!(words, "setup-hands"));
    choice(
        ui,
        OPTIONS_WIDTH,
        &mut form.private_hands,
        [(false, say!(words, "hands-open")), (true, say!(words, "hands-private"))],
    );
    note(
        ui,
        if form.private_hands { say!(words, "hands-private-note") } else { say!(words, "hands-open-note") },
        theme::QUIET,
    );
    heading(ui, say!(words, "setup-seed"));
    ui.horizontal(|ui| {
        text_box(ui, &say!(words, "setup-seed"), &mut form.seed, "", OPTIONS_WIDTH - 42.0, 26);
        if Button::new(say!(words, "setup-new-seed")).icon_only(icon::SHUFFLE).height(34.0).show(ui) {
            form.seed = fresh_seed().to_string();
        }
    });
    match form.seed() {
        Some(_) => note(ui, say!(words, "setup-seed-note"), theme::QUIET),
        None => note(ui, say!(words, "setup-bad-seed"), theme::DANGER),
    }
}

fn show_seat(ui: &mut Ui, card: egui::Rect, form: &mut Form, seat: Seat, words: Words) {
    let chosen = form.roles[seat.index()];
    plate(ui.painter(), card, theme::INSET, chosen.map_or(theme::EDGE, theme::role));
    let mut rest = card.shrink(14.0);
    let mut top = take_top(&mut rest, 44.0, 8.0);
    let (label, name) =
        (say!(words, "setup-name", number = seat.index() + 1), take_left(&mut top, 230.0, 16.0));
    text_box(
        &mut column(ui, &label, name.shrink2(vec2(0.0, 5.0))),
        &label,
        &mut form.names[seat.index()],
        &words.seat(seat),
        230.0,
        LONGEST_NAME,
    );
    let mut described = chosen;
    for role in [None].into_iter().chain(Role::ALL.map(Some)) {
        let rect = take_left(&mut top, 48.0, 6.0);
        let title = role.map_or_else(|| say!(words, "setup-dealt"), |role| words.role(role));
        let name = say!(words, "setup-role-for", role = title, number = seat.index() + 1);
        let response = hotspot(ui, rect, &name, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
        let (fill, edge) = match response.hovered() {
            _ if role == chosen => (theme::mix(theme::PANEL, theme::GO, 0.25), theme::GO),
            true => (theme::RAISED, theme::TEXT),
            false => (theme::RAISED, theme::EDGE),
        };
        plate(ui.painter(), rect, fill, edge);
        match role {
            Some(role) => pawn(ui.painter(), words, role, rect.center(), 31.0),
            None => {
                glyph(icon::SHUFFLE).size(22.0).at(ui.painter(), rect.center(), Align2::CENTER_CENTER);
            }
        }
        described = if response.hovered() { role } else { described };
        if response.clicked() {
            form.choose_role(seat, role);
        }
    }
    let (title, ability, colour) = match described {
        Some(role) => (words.role(role), words.ability(role), theme::role(role)),
        None => (say!(words, "setup-dealt"), say!(words, "setup-dealt-note"), theme::TEXT),
    };
    text(title).bold().size(15.0).colour(colour).at(ui.painter(), rest.left_top(), Align2::LEFT_TOP);
    text(ability).size(13.5).quiet().fit(rest.width()).at(
        ui.painter(),
        rest.left_bottom(),
        Align2::LEFT_BOTTOM,
    );
}
