//! Rapid Response, line by line, and each role.

use cordon::testing::{Outcome, rapid::*};

use crate::support::dice::{Scripted, crew};

fn list(names: &str) -> String {
    format!(
        "{:?}",
        names
            .split(", ")
            .filter(|name| !name.is_empty())
            .collect::<Vec<_>>()
    )
}

/// `role` is on turn in `room` with `dice`, and the second player is the Director or the Analyst.
pub fn at(role: &str, room: &str, dice: &str, fields: &str) -> Scripted<Rapid> {
    let second = if role == "Director" {
        "Analyst"
    } else {
        "Director"
    };
    crew(&format!(
        r#"players: [(role: "{role}", room: "{room}"), (role: "{second}")], dice: {}, {fields}"#,
        list(dice)
    ))
}

/// The second player's dice in a room.
pub fn filled(room: &str, count: usize) -> String {
    format!(
        "assigned: [{}],",
        vec![format!(r#"(room: "{room}", owner: 2)"#); count].join(",")
    )
}

pub fn bay(game: &Scripted<Rapid>) -> String {
    game.view()
        .bay
        .iter()
        .map(Supply::name)
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn hand(game: &Scripted<Rapid>) -> String {
    game.view()
        .hand
        .own()
        .map(Face::name)
        .collect::<Vec<_>>()
        .join(", ")
}

const NO_WASTE: &str = r#"rolls: ["power", "power", "power", "power", "power"],"#;
pub const FOR_PARIS: &str = r#"bay: ["first aid", "water", "food", "power"],"#;

#[test]
fn the_kit_has_the_printed_numbers() {
    let kit = crew("").view().kit;
    assert_eq!(
        Room::ALL.map(|room| kit.room(room).groups.clone()),
        [
            vec![1; 5],
            vec![2, 1, 2],
            vec![1, 3, 1],
            vec![1, 2, 2],
            vec![3, 1, 1],
            vec![1; 5],
            vec![1]
        ]
    );
    assert_eq!(
        Room::ALL.map(|room| kit.room(room).rewards[3..].to_vec()),
        [
            [1, 2, 3],
            [2, 2, 3],
            [0, 2, 3],
            [1, 1, 3],
            [1, 2, 3],
            [1, 2, 4],
            [0, 0, 0]
        ]
    );
    assert_eq!(
        Room::ALL.map(|room| kit.room(room).doors.len()),
        [2, 2, 4, 3, 3, 3, 1]
    );
    assert_eq!(
        Role::ALL.map(|role| kit.start(role).name()),
        [
            "cargo bay",
            "water",
            "food",
            "power",
            "recycling",
            "vaccine",
            "first aid"
        ]
    );
    assert_eq!(
        (
            City::all().map(|city| kit.needs(city).len()).sum::<u8>(),
            kit.crises.len(),
            kit.bay,
            kit.crates
        ),
        (97, 15, 9, 4)
    );
}

#[test]
fn setup_places_the_plane_and_deals_each_level() {
    for (level, cards) in
        ["easy", "normal", "veteran", "heroic"]
            .into_iter()
            .zip([(2, 3), (2, 5), (3, 7), (4, 9)])
    {
        let mut game = crew(&format!(r#"deal: true, seed: 2013, level: "{level}""#));
        let view = game.view();
        assert_eq!(
            (
                (view.face_up.len(), view.deck),
                view.tokens,
                view.reserve,
                view.waste,
                view.turn.time_left
            ),
            (cards, 3, 6, 0, 1200)
        );
        assert!(
            !view.face_up.contains(&view.plane)
                && !game.0.history.position().decks().0.contains(&view.plane)
        );
        assert_eq!(
            view.kit.name(view.plane),
            "Atlanta",
            "a seed's deal never changes"
        );
    }
}

#[test]
fn a_turn_rolls_every_unlocked_die_and_has_two_rerolls_of_unused_ones() {
    let mut game = crew(
        r#"assigned: [(room: "food")], rolls: ["water", "water", "plane", "food", "power", "vaccine", "plane", "food"]"#,
    );
    game.refuses("end", "not been rolled")
        .play("roll")
        .refuses("roll", "middle of a turn");
    assert_eq!(hand(&game), "water, water, food, power, plane");
    game.play("move water with power")
        .refuses("reroll power", "not among")
        .play("reroll water, water; reroll food")
        .refuses("reroll plane", "No rerolls");
    assert_eq!(hand(&game), "vaccine, food, plane, plane");
    assert_eq!(
        (
            game.play("end; roll").view().turn.active.index(),
            game.view().hand.len()
        ),
        (1, 6)
    );
}

#[test]
fn any_die_passes_one_door_and_a_plane_flies_one_city_either_way_from_any_room() {
    let mut game = at(
        "Analyst",
        "first aid",
        "food, food, plane, plane, plane",
        "",
    );
    game.refuses("move food with food", "too far")
        .refuses("fly Essen with plane", "too far")
        .refuses("fly Paris with food", "plane die");
    game.play("move vaccine with food; fly Madrid with plane; fly London with plane; move power with plane");
    assert_eq!(
        (
            game.view().active().room,
            game.view().kit.name(game.view().plane),
            hand(&game)
        ),
        (Room::Power, "London", "food".into())
    );
}

#[test]
fn groups_fill_in_order_all_at_once_with_the_rooms_own_face_by_any_player() {
    let mut game = at(
        "Analyst",
        "water",
        "water, water, water, food",
        r#"rolls: ["water", "water"]"#,
    );
    game.refuses("assign water", "2 water dice at once")
        .refuses("assign water, food", "2 water")
        .refuses("assign water, water, water", "2 water");
    game.play("assign water, water")
        .refuses("activate", "not reached")
        .play("assign water; end; roll; assign water, water")
        .refuses("assign water", "is full");
    assert_eq!(
        game.view()
            .seats()
            .map(|seat| game.view().locked(seat))
            .collect::<Vec<_>>(),
        [3, 2]
    );
}

#[test]
fn activating_is_free_takes_the_best_reward_and_returns_dice_for_the_next_turn() {
    let mut game = at(
        "Analyst",
        "first aid",
        "first aid, first aid",
        &(filled("first aid", 3) + NO_WASTE),
    );
    assert_eq!(
        (
            bay(game.play("assign first aid; activate")),
            hand(&game),
            game.view().filled(Room::FirstAid)
        ),
        ("first aid, first aid".into(), "first aid".into(), 0)
    );
    assert_eq!(game.play("end; roll").view().hand.len(), 6);
}

#[test]
fn a_room_gives_only_the_crates_that_it_has() {
    assert_eq!(
        at(
            "Analyst",
            "food",
            "",
            &(filled("food", 5) + r#"bay: ["food", "food", "food"]"#)
        )
        .play("activate")
        .view()
        .bay[Supply::Food],
        4
    );
}

#[test]
fn a_full_bay_takes_fewer_or_sends_others_back() {
    let full = || {
        at(
            "Analyst",
            "food",
            "",
            &format!(
                "{} {NO_WASTE} bay: {}",
                filled("food", 5),
                list("water, water, water, water, power, power, power, food")
            ),
        )
    };
    assert_eq!(full().play("activate").view().bay[Supply::Food], 2);
    let mut game = full();
    game.refuses(
        "activate returning water, water, water",
        "only to make space",
    )
    .refuses("activate returning food", "only to make space")
    .refuses("activate returning vaccine", "only to make space");
    assert_eq!(
        bay(game.play("activate returning water, power")),
        "water, water, water, food, food, food, food, power, power"
    );
}

#[test]
fn each_circled_face_is_one_waste_and_eleven_loses() {
    let wasting = |waste: u8| {
        at(
            "Analyst",
            "power",
            "",
            &format!(
                "waste: {waste}, {} rolls: {}",
                filled("power", 5),
                list("plane, water, food, vaccine, first aid")
            ),
        )
    };
    assert_eq!(
        (
            wasting(7).play("activate").view().waste,
            wasting(7).play("activate").outcome()
        ),
        (10, None)
    );
    assert_eq!(wasting(8).play("activate").outcome(), Some(Outcome::Waste));
}

#[test]
fn recycling_takes_different_faces_and_never_goes_below_zero() {
    let recycled = |waste: u8, dice: usize| {
        let mut game = at(
            "Analyst",
            "recycling",
            "water, water, food, power, plane, vaccine",
            &format!("waste: {waste}"),
        );
        game.play("assign water")
            .refuses("assign water", "does not have yet");
        ["food", "power", "plane", "vaccine"][..dice - 1]
            .iter()
            .for_each(|face| _ = game.play(&format!("assign {face}")));
        game.play("activate").view().waste
    };
    assert_eq!(
        [
            recycled(6, 3),
            recycled(6, 4),
            recycled(6, 5),
            recycled(1, 5)
        ],
        [5, 4, 2, 0]
    );
}

#[test]
fn a_delivery_needs_a_plane_die_the_city_and_every_crate_and_earns_a_token() {
    let mut game = at("Analyst", "cargo bay", "plane, plane, food", FOR_PARIS);
    game.refuses("activate", "plane die first")
        .refuses("assign food", "1 plane")
        .play("assign plane")
        .refuses("activate", "not at a city");
    let view = game.play("fly Paris with plane; activate").view();
    assert_eq!(
        (
            view.face_up.len(),
            view.bay.len(),
            view.tokens,
            view.reserve,
            view.filled(Room::CargoBay),
            view.outcome()
        ),
        (0, 0, 4, 5, 0, None)
    );
    at(
        "Analyst",
        "cargo bay",
        "plane",
        r#"plane: "Paris", bay: ["water"]"#,
    )
    .play("assign plane")
    .refuses("activate", "lacks first aid, food and power");
}

#[test]
fn the_last_city_wins_and_an_empty_reserve_gives_no_token() {
    let mut game = at(
        "Analyst",
        "cargo bay",
        "plane",
        &format!(r#"{FOR_PARIS} plane: "Paris", city_deck: [], reserve: 0"#),
    );
    assert_eq!(
        (
            game.play("assign plane; activate").outcome(),
            game.view().tokens
        ),
        (Some(Outcome::Won), 3)
    );
}

#[test]
fn when_time_runs_out_a_token_goes_a_city_comes_and_the_same_turn_resumes() {
    let mut game = at("Analyst", "food", "food, plane", "tokens: 2");
    game.play("clock 61.5")
        .refuses("clock 62", "cannot show more");
    assert_eq!(game.reloaded().view().turn.time_left, 615);
    let view = game.play("clock 0").view();
    assert_eq!(
        (
            view.tokens,
            view.face_up.len(),
            view.deck,
            view.turn.time_left,
            view.turn.number,
            hand(&game)
        ),
        (1, 2, 1, 1200, 1, "food, plane".into())
    );
    assert_eq!(
        (
            game.play("clock 0").outcome(),
            game.play("clock 0").outcome()
        ),
        (None, Some(Outcome::Time))
    );
    assert_eq!(
        crew("city_deck: [], seconds: 180")
            .play("clock 0")
            .view()
            .turn
            .time_left,
        1800
    );
}

#[test]
fn untimed_it_runs_out_after_a_set_number_of_turns() {
    let mut game = crew("turns: 2");
    assert_eq!(
        game.refuses("clock 0.1", "untimed")
            .play("roll; end")
            .view()
            .tokens,
        3
    );
    assert_eq!(
        (
            game.play("roll; end").view().tokens,
            game.view().turn.time_left,
            game.view().phase()
        ),
        (2, 2, Some(Phase::Handover))
    );
}

#[test]
fn only_a_move_that_revealed_nothing_can_be_taken_back() {
    let can_undo = |moves: &str| {
        at("Analyst", "power", "plane, food", &filled("power", 3))
            .play(moves)
            .0
            .history
            .can_undo()
    };
    assert_eq!(
        [
            "fly Paris with plane",
            "end",
            "reroll food",
            "activate",
            "end; roll",
            "clock 0"
        ]
        .map(can_undo),
        [true, true, false, false, false, false]
    );
}

#[test]
fn the_analyst_has_four_rerolls() {
    assert_eq!(
        (
            at("Analyst", "food", "food", "").view().turn.rerolls,
            at("Analyst", "food", "", "")
                .play("end")
                .view()
                .turn
                .rerolls
        ),
        (4, 2)
    );
}

#[test]
fn the_director_leaves_one_die_that_another_may_assign_or_spend_as_it_is() {
    let left = || {
        let mut game = at("Director", "food", "plane, food", "");
        game.play("leave plane")
            .refuses("leave food", "already a die")
            .refuses("fly Paris with hq", "not among")
            .play("end; roll");
        game
    };
    assert_eq!(
        left()
            .refuses("reroll hq", "keeps its face")
            .refuses("leave food", "Only the Director")
            .play("fly Paris with hq")
            .view()
            .hq,
        None
    );
    assert_eq!(
        left().play("assign hq; end; roll").view().hand.len(),
        5,
        "it is still the Director's"
    );
    let unused = left().play("end; roll").view();
    assert_eq!((unused.hq, unused.hand.len()), (None, 6));
}

#[test]
fn the_engineer_turns_own_planes_to_any_face() {
    let mut game = at("Engineer", "food", "plane, water", r#"hq: "plane""#);
    assert_eq!(
        hand(
            game.play("convert food")
                .refuses("convert food", "not among")
        ),
        "water, food"
    );
    at("Analyst", "food", "plane", "").refuses("convert food", "Only the Engineer");
}

#[test]
fn the_flight_planner_flies_two_cities_and_the_technician_walks_two_rooms() {
    at("Flight Planner", "food", "plane, plane", "")
        .refuses("fly Moscow with plane", "too far")
        .play("fly Essen with plane; fly Paris with plane");
    at("Technician", "water", "food, food", "")
        .refuses("move recycling with food", "too far")
        .play("move power with food; move food with food");
}

#[test]
fn the_recycler_rolls_one_fewer_for_waste_and_skips_the_first_space_until_it_is_activated() {
    assert_eq!(
        at(
            "Recycler",
            "power",
            "",
            &format!("{} rolls: {}", filled("power", 3), list("food, food, food"))
        )
        .play("activate")
        .view()
        .waste,
        2
    );
    let mut game = at("Recycler", "recycling", "water, food, power", "waste: 5");
    assert_eq!(
        game.play("assign water; assign food")
            .view()
            .filled(Room::Recycling),
        3
    );
    assert_eq!(
        (
            game.play("activate").view().waste,
            game.view().filled(Room::Recycling)
        ),
        (4, 0)
    );
    assert_eq!(
        at(
            "Recycler",
            "recycling",
            "food",
            r#"assigned: [(room: "recycling", face: "water", owner: 2)]"#
        )
        .play("assign food")
        .view()
        .filled(Room::Recycling),
        2
    );
}

#[test]
fn the_supply_specialist_ignores_groups_and_others_fill_the_rest_at_once() {
    let mut game = at(
        "Supply Specialist",
        "power",
        "power",
        r#"rolls: ["power", "power", "food", "food", "food", "food"]"#,
    );
    game.play("assign power; end; roll; move vaccine with food; move power with food")
        .refuses("assign power", "2 power dice")
        .play("assign power, power");
}

#[test]
fn one_gesture_walks_with_spare_dice_and_fills_what_it_can() {
    let planned = |game: &Scripted<Rapid>, gesture, marked| {
        game.0
            .written(game.view().plan(gesture, marked).unwrap())
            .join("; ")
    };
    let game = at(
        "Analyst",
        "food",
        "water, water, water, vaccine, power, plane",
        "",
    );
    assert_eq!(
        planned(&game, Gesture::Fill(Room::Water, 5), Handful::default()),
        "move vaccine with vaccine; move water with power; assign water, water; assign water"
    );
    assert_eq!(
        planned(&game, Gesture::Walk(Room::Power), Handful::of(Face::Plane)),
        "move power with plane"
    );
    assert_eq!(
        planned(&game, Gesture::RerollFor(Room::Water), Handful::default()),
        "reroll vaccine, power"
    );
    assert_eq!(
        planned(
            &at("Engineer", "water", "water, plane", ""),
            Gesture::Fill(Room::Water, 2),
            Handful::default()
        ),
        "convert water; assign water, water"
    );
}
