//! Rapid Response in a hurry: double clicks, late clicks, the keyboard, and the end.

use super::{
    rapid::{made, record, view, wait, window},
    *,
};

const LAST_CITY: &str = r#"players: [(role: "Analyst"), (role: "Director")], plane: "Paris", city_deck: [], bay: ["first aid", "water", "food", "power"], dice: ["water"], assigned: [(room: "cargo bay", owner: 1)]"#;

fn click_often(window: &mut Window, at: Vec2, times: usize) -> &mut Window {
    (0..times).fold(window, |window, _| window.click_at(at, MouseButton::Left))
}

fn double_click<'a>(window: &'a mut Window, name: &str) -> &'a mut Window {
    let at = window.widget(name).rect.center();
    click_often(window, at, 2)
}

#[test]
fn time_is_up_tells_only_what_the_timer_did() {
    let mut window = window(r#"dice: ["water"]"#);
    window.click("Paris").expect("A flight takes a plane die");
    wait(&mut window, 121.0)
        .expect("a token is paid")
        .expect("Tokyo now needs");
    assert!(!window.shows("A flight takes"));
}

#[test]
fn a_crisis_takes_no_click_that_was_meant_for_the_board() {
    let fields = r#"plane: "Paris", dice: ["water"], crisis_deck: ["Evacuation"], time_left: 2"#;
    let mut first = window(fields);
    let at = wait(&mut first, 4.0)
        .frames(25)
        .widget("Move the plane to*")
        .rect
        .center();
    let mut window = window(fields);
    assert_eq!(made(click_often(&mut window, at, 30)), "clock 0");
    assert!(made(click_often(window.frames(12), at, 1)).starts_with("clock 0; evacuate"));
}

#[test]
fn a_double_click_acts_once() {
    let dice = r#"dice: ["first aid", "first aid", "first aid", "food"], rolls: ["food", "food", "food", "food"]"#;
    for (name, moves) in [
        ("Reroll all", "reroll first aid, first aid, first aid, food"),
        ("Reroll for First aid", "reroll food"),
        ("Group 1 of First aid", "assign first aid"),
    ] {
        assert_eq!(made(double_click(&mut window(dice), name)), moves);
    }
    let mut window = window(dice);
    assert_eq!(
        view(window.click("Reroll all").frames(8).click("Reroll all"))
            .turn
            .rerolls,
        0
    );
}

#[test]
fn a_win_has_its_moment_and_no_amount_of_clicking_starts_the_game_over() {
    let mut window = window(LAST_CITY);
    double_click(&mut window, "Activate Cargo bay")
        .expect("Crates for Paris!")
        .until("You win!");
    assert!(window.find("Same deal again").is_none());
    let again = window
        .settle()
        .expect("Where the time went")
        .widget("Same deal again")
        .rect
        .center();
    let mut window = self::window(LAST_CITY);
    click_often(window.click("Activate Cargo bay"), again, 40).expect("Where the time went");
    assert_eq!(record(&window).history.outcome(), Some(Outcome::Won));
}

#[test]
fn undo_gives_no_second_pause_between_the_same_two_turns() {
    let mut window = window("");
    window
        .click("End turn")
        .frames(35)
        .click("Undo")
        .frames(10)
        .click("End turn");
    assert_eq!(made(window.frames(20)), "roll; end; roll");
}

#[test]
fn a_waste_roll_that_could_lose_gives_its_chance_and_then_shows_its_dice() {
    let water = [r#"(room: "water", owner: 1)"#; 3].join(",");
    let mut window = window(&format!(
        r#"players: [(role: "Director"), (role: "Analyst")], waste: 10, assigned: [{water}], dice: ["food"], rolls: ["plane", "power", "power"]"#
    ));
    window
        .expect("88%")
        .hover("Die 1: food")
        .until("adds one waste");
    window
        .hover("Activate Water")
        .expect("88% chance of losing the game");
    window.click("Activate Water").frames(20).expect("Waste +1");
    assert!(!window.shows("The game is lost"));
    window.until("The game is lost");
}

#[test]
fn seven_cities_in_need_are_all_in_view_beside_a_crisis() {
    let cities = [
        "Paris", "Essen", "Cairo", "Delhi", "Seoul", "Madrid", "Atlanta",
    ];
    let mut window = window(&format!(r#"cities: {cities:?}, crisis: "Turbulence""#));
    window.resize(1280.0, 720.0).frames(3);
    let dock = window.widget("Hint").rect.min.y;
    for city in cities {
        let name = Words::ENGLISH.message("held-card", [("card", city.into())]);
        assert!(window.widget(&name).rect.max.y < dock, "{city}");
    }
}

#[test]
fn each_click_of_a_turn_is_one_key() {
    let mut window = window(
        r#"players: [(role: "Analyst", room: "water"), (role: "Director")], cities: ["Essen", "Montréal"], dice: ["water", "water", "food", "food", "plane", "plane"], rolls: ["water", "power", "power", "power", "power"]"#,
    );
    for key in ["Shift+x", "x", "a", "Shift+f", "f", "z", "z", "Space"] {
        window.keys(key).frames(8);
    }
    assert_eq!(
        made(&window),
        "reroll food, food; assign water, water; assign water; activate; fly Madrid with plane; fly Montréal with plane; move first aid with power; end"
    );
    assert!(window.clicks.len() == 1, "only Start was clicked");
}
