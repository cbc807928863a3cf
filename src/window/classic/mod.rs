//! The classic game's screen.

mod board;
mod cards;

mod coach;
mod context;
mod dock;
mod draft;
mod drawer;
mod effects;
mod ending;
mod hint;
mod intent;
mod odds;
mod offers;

mod plan;
mod playback;
mod popover;
mod puzzle;
mod session;
mod sounds;
mod spotlight;
mod staging;
mod teammates;
mod top_bar;
mod ways;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiContexts, EguiPostUpdateSet, EguiPrimaryContextPass,
    egui::{self, Key, Modifiers},
};
pub use cards::event_icon;
use context::PanelContext;
use intent::Intent;
pub use session::Session;

use super::{
    Command, Draw, Frame, Language, Outbox, Screen, UiContext,
    canvas::pinned,
    game::{gauges, log, pause},
    pacing::Pace,
    sheets::OpenSheet,
    sound::Sound,
    storage::Storage,
    theatre::Playlist,
    widgets::{canvas, take_bottom, take_right, take_top},
};

use crate::i18n::say;

pub fn plugin(app: &mut App) {
    let playing = || resource_equals(Screen::Playing).and_then(resource_exists::<Session>);
    app.init_resource::<Outbox<Intent>>()
        // Straight after the panels, so that a move is on its way to the disk before the frame is drawn.
        .add_systems(
            PostUpdate,
            play.after(EguiPostUpdateSet::EndPass).run_if(playing()),
        )
        .add_systems(
            Update,
            (staging::stage_the_board, odds::update_odds)
                .in_set(Frame::Stage)
                .run_if(playing()),
        )
        .add_systems(
            EguiPrimaryContextPass,
            draw.in_set(Draw::Screen).run_if(playing()),
        );
}

fn play(
    mut session: ResMut<Session>,
    (intents, commands): (Res<Outbox<Intent>>, Res<Outbox<Command>>),
    (storage, words, sounds): (Res<Storage>, Res<Language>, Res<Outbox<Sound>>),
    sheet: Res<OpenSheet>,
    time: Res<Time>,
    mut pace: ResMut<Pace>,
    mut was_thinking: Local<bool>,
) {
    let intents = intents.take();
    let asked = !intents.is_empty();
    session.speak(**words);
    let moving = sheet.0.is_none() && session.update(intents, time.delta_secs(), &storage);
    session
        .sound()
        .into_iter()
        .for_each(|sound| sounds.send(sound));
    if let Some(story) = session.chain.take() {
        commands.send(Command::Watch(Playlist::of(story)));
    }
    if let Some(lesson) = session
        .puzzle()
        .filter(|lesson| !storage.settings.lessons_solved.contains(&lesson.title))
        && session.verdict().is_some_and(|verdict| verdict.solved)
    {
        let mut settings = storage.settings.clone();
        settings.lessons_solved.push(lesson.title.clone());
        commands.send(Command::Configure(settings));
    }
    session.keeper.save_if_changed(&storage);
    let thinking = session.is_thinking();
    if std::mem::replace(&mut *was_thinking, thinking) != thinking || asked || moving {
        pace.keep_drawing();
    }
}

/// What the panels read, and where their requests go.
#[derive(SystemParam)]
struct Surroundings<'w> {
    session: Res<'w, Session>,
    shell: UiContext<'w>,

    intents: Res<'w, Outbox<Intent>>,
}

fn draw(mut contexts: EguiContexts, around: Surroundings, mut save_name: Local<String>) -> Result {
    let ctx = contexts.ctx_mut()?;
    let cx = PanelContext::new(&around);
    let mut ui = canvas(ctx, "classic");
    let mut map = ui.max_rect();
    let top = take_top(&mut map, gauges::BAR_HEIGHT, 0.0);
    let bottom = take_bottom(&mut map, dock::HEIGHT, 0.0);
    let mut map = pinned(ctx, map);
    let side = cx
        .session
        .drawer()
        .map(|drawer| (drawer, take_right(&mut map, log::WIDTH, 0.0)));
    board::show(&mut ui, map, &cx);
    top_bar::show(&mut ui, top, &cx);
    dock::show(&mut ui, bottom, &cx);
    if let Some((drawer, rect)) = side {
        drawer::show(&mut ui, rect, &cx, drawer);
    }
    if cx.session.keeper.paused {
        let words = cx.words;
        let seed = cx.session.record().history.start().seed().to_string();
        let exits = vec![
            (say!(words, "sandbox-open"), cx.sandbox()),
            (say!(words, "menu-lessons"), Command::Show(Screen::Lessons)),
        ];
        let about = say!(
            words,
            "pause-game",
            seed = seed,
            epidemics = cx.view.epidemics
        );
        cx.ask(
            pause::show(
                ctx,
                cx.shell,
                &cx.session.keeper,
                about,
                exits,
                &mut save_name,
            ),
            Intent::Pause(false),
        );
    } else if let Some((lesson, verdict)) = cx.session.puzzle().zip(cx.session.verdict()) {
        puzzle::show_verdict(ctx, &cx, lesson, verdict);
    } else if cx.session.shows_ending() {
        ending::show(ctx, &cx);
    } else if ctx.memory(|memory| memory.top_modal_layer().is_none()) {
        read_shortcuts(ctx, &cx);
    }
    Ok(())
}

fn read_shortcuts(ctx: &egui::Context, cx: &PanelContext) {
    let shortcuts = [
        (Modifiers::NONE, Key::Escape, Intent::Escape),
        (Modifiers::NONE, Key::Space, Intent::Skip),
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Intent::Redo),
        (Modifiers::COMMAND, Key::Y, Intent::Redo),
        (Modifiers::COMMAND, Key::Z, Intent::Undo),
    ];
    for (modifiers, key, intent) in shortcuts {
        cx.ask(
            ctx.input_mut(|input| input.consume_key(modifiers, key)),
            intent,
        );
    }
}
