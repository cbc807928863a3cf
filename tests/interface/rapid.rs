//! Rapid Response by pointer. A frame of the test window is 50 ms.

use std::time::Duration;

use bevy::{
    time::TimeUpdateStrategy,
    window::{WindowFocused, WindowOccluded},
};
use cordon::testing::{
    bots::rapid::quick::gesture,
    rapid::{Gesture, Handful, Move, Phase, Rapid, Room, View},
};

use super::*;
use crate::support::{dice::crew, window::instant_home};

/// With the timer started.
pub fn window(fields: &str) -> Window {
    let mut window = Window::opening(instant_home(), &crew(fields).0.to_save());
    window.click("Start*").frames(10);
    window
}

pub fn record(window: &Window) -> &Record<Rapid> {
    rapid_record(&window.app).unwrap()
}

pub fn view(window: &Window) -> View {
    record(window).history.view()
}

/// Without the clock's readings.
pub fn made(window: &Window) -> String {
    record(window)
        .written(
            record(window)
                .history
                .moves()
                .filter(|made| !matches!(made, Move::Clock(1..))),
        )
        .join("; ")
}

/// In frames as long as a slow machine's.
pub fn wait(window: &mut Window, seconds: f32) -> &mut Window {
    let frames = seconds.ceil();
    let frame = Duration::from_secs_f32(seconds / frames);
    window
        .app
        .insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    window.frames(frames as usize - 1);
    one_frame_of(window, seconds / frames)
}

fn one_frame_of(window: &mut Window, seconds: f32) -> &mut Window {
    window
        .app
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f32(
            seconds,
        )));
    window
        .frames(1)
        .app
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            50,
        )));
    window.frames(1)
}

#[test]
fn a_whole_game_is_won_with_one_click_for_each_of_the_players_gestures() {
    let mut window = Window::menu();
    window
        .click("Rapid Response > Technician for player 1 > Analyst for player 2 > 240 s")
        .type_into("Seed", "1")
        .click("Start the game > Start the timer");
    let room = |room: Room| Words::ENGLISH.room(room);
    while view(&window).outcome().is_none() {
        let now = view(&window);
        let before = record(&window).history.moves().len();
        let click = match gesture(&now) {
            _ if window.shows("Time is up") => "Go now".into(),
            _ if now.face_up.is_empty() && now.phase() == Some(Phase::Actions) => {
                "Run the timer out now".into()
            }
            Gesture::Make(Move::Roll) => "Roll".into(),
            Gesture::Make(_) => "End turn".into(),
            Gesture::RerollFor(of) => format!("Reroll for {}", room(of)),
            Gesture::Walk(to) => room(to),
            Gesture::Fill(of, spaces) => format!(
                "Group {} of {}",
                now.kit
                    .group_ends(of)
                    .position(|end| end >= spaces)
                    .unwrap()
                    + 1,
                room(of)
            ),
            Gesture::Fly(city) => now.kit.name(city).into(),
            Gesture::Activate(of) => format!("Activate {}", room(of)),
        };
        // A room is clicked on its name, clear of its groups and buttons.
        let rect = window.widget(&click).rect;
        wait(&mut window, if click == "Go now" { 1.0 } else { 0.5 }).click_at(
            Vec2::new(rect.center().x, rect.min.y + 14.0),
            MouseButton::Left,
        );
        let fresh: Vec<_> = record(&window)
            .history
            .moves()
            .skip(before)
            .filter(|made| !matches!(made, Move::Clock(1..)))
            .collect();
        let timed = click == "Go now" || fresh.contains(&Move::Clock(0));
        assert!(
            timed || Ok(&fresh) == now.plan(gesture(&now), Handful::default()).as_ref(),
            "{click} made {fresh:?}"
        );
    }
    window.settle().expect("You win!").expect("Supplied 5 of 5");
}

#[test]
fn the_timer_follows_the_real_clock_at_any_frame_rate_and_a_save_keeps_it() {
    let mut window = window("");
    wait(&mut window, 47.0).expect("13");
    let mut window = window.restart();
    window
        .click("Continue")
        .expect("1:13")
        .expect("The clock is stopped")
        .frames(100)
        .click("Start the timer")
        .expect("13");
}

#[test]
fn pausing_or_leaving_the_window_stops_the_clock_and_hides_the_board() {
    let leave = |window: &mut Window| {
        _ = window.app.world_mut().write_message(WindowFocused {
            window: bevy::prelude::Entity::PLACEHOLDER,
            focused: false,
        })
    };
    let cover = |window: &mut Window| {
        _ = window.app.world_mut().write_message(WindowOccluded {
            window: bevy::prelude::Entity::PLACEHOLDER,
            occluded: true,
        })
    };
    let suspend = |window: &mut Window| _ = one_frame_of(window, 300.0);
    for stop in [
        |window: &mut Window| _ = window.click("Menu"),
        leave,
        cover,
        suspend,
    ] {
        let mut window = window("");
        stop(&mut window);
        assert!(window.settle().find("Paris").is_none() && !window.shows("Cargo bay"));
        one_frame_of(&mut window, 500.0)
            .click("Back to the game")
            .expect("Cargo bay");
        assert_eq!(made(&window), "roll");
    }
}

#[test]
fn the_clock_waits_three_seconds_between_turns_and_a_double_click_ends_one_turn() {
    let mut window = window("");
    let end = window.widget("End turn").rect.center();
    assert_eq!(
        made(
            window
                .click_at(end, MouseButton::Left)
                .click_at(end, MouseButton::Left)
        ),
        "roll; end"
    );
    let at_the_end = view(&window).turn.time_left;
    assert_eq!(made(window.frames(46)), "roll; end");
    assert_eq!(
        (made(window.frames(10)), view(&window).turn.time_left),
        ("roll; end; roll".into(), at_the_end)
    );
    assert_eq!(
        made(window.frames(10).click_at(end, MouseButton::Left)),
        "roll; end; roll",
        "a late click on Roll"
    );
    window
        .click("Menu > Roll at once > Back to the game")
        .frames(40);
    assert_eq!(
        made(
            window
                .click_at(end, MouseButton::Left)
                .click_at(end, MouseButton::Left)
        ),
        "roll; end; roll; end; roll"
    );
}

#[test]
fn a_hover_shows_the_price_marks_override_it_and_undo_gives_no_time_back() {
    let mut window = window(r#"dice: ["water", "water", "food", "power", "plane"]"#);
    window
        .hover("Group 1 of Water")
        .expect("Walk to Water, spending food. Assign water and water.");
    assert_eq!(
        made(window.click("Die 4: power > Group 1 of Water")),
        "move water with power; assign water, water"
    );
    assert_eq!(
        made(wait(&mut window, 30.0).click("Undo > Die 3: food > Reroll the marked dice")),
        "reroll food"
    );
    assert!(view(&window).turn.time_left < 900);
    window.refuses("Undo", "never crosses a roll");
}

#[test]
fn when_time_runs_out_the_choice_is_made_with_the_clock_stopped_and_the_turn_resumes() {
    let mut window =
        window(r#"dice: ["plane"], bay: ["water", "food"], crisis_deck: ["Supply Spill"]"#);
    wait(&mut window, 130.0)
        .frames(2)
        .expect("a token is paid")
        .expect("Tokyo now needs")
        .settle();
    one_frame_of(&mut window, 500.0)
        .frames(20)
        .click("Send back a food crate (1 in the bay)")
        .expect("Play goes on in 7");
    wait(&mut window, 7.0).frames(2).click("Paris");
    assert_eq!(made(&window), "clock 0; spill food; fly Paris with plane");
    assert!(view(&window).turn.time_left > 1190);
}

#[test]
fn a_delivery_is_told_and_not_refused_while_the_pointer_lingers() {
    let mut window = window(
        r#"players: [(role: "Analyst"), (role: "Director")], dice: ["water"], assigned: [(room: "cargo bay", owner: 1)], covers: [(city: "Paris", supply: "food")], plane: "Paris", cities: ["Paris"], bay: ["food"]"#,
    );
    window
        .click("Activate Cargo bay")
        .frames(20)
        .expect("The urgent crate reaches Paris");
    assert!(!window.shows("needs its plane die"));
}

#[test]
fn the_director_the_engineer_and_a_full_bay_are_played_by_pointer() {
    let playing = |role: &str, fields: &str| {
        window(&format!(
            r#"players: [(role: "{role}", room: "food"), (role: "Analyst")], dice: ["food", "plane"], {fields}"#
        ))
    };
    assert_eq!(
        made(
            playing("Director", "")
                .refuses("Leave a die in HQ", "First click")
                .click("Die 2: plane > Leave a die in HQ")
        ),
        "leave plane"
    );
    assert_eq!(
        made(playing("Engineer", "").click("Turn a plane to water")),
        "convert water"
    );
    let full = format!(
        r#"assigned: [{}], bay: ["water", "water", "water", "water", "vaccine", "vaccine", "power", "power", "power"]"#,
        [r#"(room: "food", owner: 2)"#; 3].join(",")
    );
    let activated = |clicks: &str| made(playing("Engineer", &full).click(clicks));
    assert_eq!(
        [
            "Activate Food",
            "Crate 9: power > Activate Food",
            "Activate, taking fewer"
        ]
        .map(activated),
        [
            "activate returning water",
            "activate returning power",
            "activate"
        ]
    );
}

#[test]
fn an_untimed_game_comes_to_rest_and_the_history_of_a_timed_one_marks_it_as_practice() {
    let mut untimed = window("turns: 6");
    untimed
        .settle()
        .expect("6 turns")
        .click("End turn")
        .settle();
    assert_eq!(made(wait(&mut untimed, 60.0)), "roll; end");
    let mut window = window("");
    assert!(
        !record(window.click("History").expect("marked as practice"))
            .notes
            .practice
    );
    window
        .click("History")
        .settle()
        .click("Step back > Play from here");
    assert!(record(&window).notes.practice);
}

#[test]
fn opening_the_rules_stops_the_clock_and_they_stay_above_the_menu() {
    let mut window = window("");
    window
        .keys("F2")
        .frames(5)
        .click("Often got wrong")
        .expect("Search the rules");
    window.frames(200).keys("Esc").expect("Paused");
    assert!(
        window
            .keys("Esc")
            .painted()
            .texts
            .iter()
            .any(|text| ["00", "59", "58"].contains(&text.as_str()))
    );
}
