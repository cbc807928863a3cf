//! Computer seats, the hint and the coach.

use cordon::testing::bots::classic::{Advisor, played_turns};

use super::*;

const ONE_CURE_LEFT: &str = r#"cured: ["yellow", "black", "red"]"#;
const THREE_BLUE: &str = r#"hand: ["Essen", "London", "Milan"]"#;
const FULL: &str = r#"cubes: [("Miami", "yellow", 3), ("Bogotá", "yellow", 3)]"#;

#[test]
fn a_seat_given_to_the_computer_at_the_start_is_played_and_stays_its_own_after_a_restart() {
    let mut window = Window::menu();
    window
        .click("New game > Computer plays Player 1 > Medic for player 1 > Scientist for player 2")
        .type_into("Seed", "5")
        .click("Start the game");
    for _ in 0..2 {
        while window.settle().find("No").is_some() {
            window.click("No");
        }
        assert_eq!(window.view().active().role, Role::Scientist);
        window.click("End turn > End the turn");
    }
    assert!(window.settle().moves().contains("drive"));
    let mut window = window.restart();
    assert!(
        window
            .click("Continue")
            .record()
            .setup
            .is_computer(Seat::default())
    );
}

#[test]
fn the_computer_says_why_takes_its_time_and_can_be_stopped_and_relieved() {
    let mut window = Window::animated(&mut game("Medic", "computer: true", "", FULL));
    window
        .until("chance of a chain of 2")
        .expect("Treat yellow")
        .made("")
        .refuses("End turn", "computer is playing");
    assert!((0..200).any(|_| !window.frames(1).moves().is_empty()));
    window
        .frames(3)
        .click("Chicago")
        .expect("The computer is playing")
        .click("Stop")
        .settle()
        .made("drive Miami")
        .click("Undo")
        .settle()
        .made("");
    window
        .click("Computer, go on")
        .until("Treat yellow")
        .click("Computer plays Player 1")
        .settle()
        .click("Chicago")
        .made("drive Chicago");
}

#[test]
fn the_computer_asks_before_it_takes_a_card_and_accepts_a_no() {
    let start = || {
        playing(
            "Scientist",
            &format!("computer: true, {THREE_BLUE}"),
            r#"hand: ["Paris"]"#,
            ONE_CURE_LEFT,
        )
    };
    let mut window = start();
    window
        .settle()
        .expect("Player 1 asks Player 2: may I take your Paris card?")
        .made("")
        .click("Yes")
        .settle()
        .expect("You win!");
    let mut window = start();
    window
        .settle()
        .click("No")
        .settle()
        .expect("Player 2's turn");
    assert!(!window.moves().contains("take") && window.view().players[1].hand.len() == 1);
}

#[test]
fn the_computer_asks_before_it_moves_a_persons_pawn() {
    let mut window = Window::of(&mut table(&format!(
        r#"{FULL}, cured: ["yellow"], players: [(role: "Dispatcher", city: "Moscow", computer: true), (role: "Medic")]"#
    )));
    window
        .settle()
        .expect("move your pawn to")
        .made("")
        .click("No")
        .settle();
    assert_eq!(
        (
            window.view().turn.number,
            world().name(window.view().players[1].city)
        ),
        (2, "Atlanta")
    );
}

#[test]
fn between_cards_the_computer_plays_its_own_event_but_never_a_persons() {
    let fields = r#"outbreaks: 7, cubes: [("Lima", "yellow", 3)], infection_discard: ["Lima"], player_deck: ["Epidemic", "Essen"], infection_bottom: ["Milan"]"#;
    let night = r#"hand: ["One Quiet Night"]"#;
    playing("Medic", "", &format!("computer: true, {night}"), fields)
        .click("End turn > End the turn")
        .settle()
        .expect("Outbreaks 7 of 8");
    playing("Medic", night, "computer: true", fields)
        .click("End turn > End the turn")
        .settle()
        .made("end")
        .click("Continue")
        .settle()
        .expect("The game is lost");
}

#[test]
fn a_person_discards_for_themselves_and_the_computer_for_itself() {
    let mut window = playing(
        "Medic",
        r#"hand: ["Atlanta"]"#,
        &format!(
            "computer: true, hand: [{}]",
            SEVEN_CARDS.replace("Atlanta", "Tokyo")
        ),
        "",
    );
    window
        .click("Share > Give to Player 2 > Pass the card")
        .settle()
        .expect("3 actions left");
    assert!(
        window
            .moves()
            .starts_with("give Atlanta to Researcher; discard")
    );
    window.click("Undo > Undo").settle().made("");
}

#[test]
fn a_hint_is_taken_a_step_at_a_time_or_whole_and_leaves_the_end_of_the_turn() {
    let mut window = playing("Medic", "", "", FULL);
    window
        .click("Hint")
        .expect("chance of a chain of 2")
        .expect("Drive to Miami")
        .click("Next step")
        .made("drive Miami")
        .click("Take it all");
    assert!(
        window.view().turn.number == 1
            && window.view().cubes[Colour::Yellow].values().sum::<u8>() == 0
    );
    window
        .click("End the turn")
        .settle()
        .expect("Player 2's turn");
}

#[test]
fn frames_go_on_while_it_thinks_and_escape_cancels() {
    let mut window = Window::of(&mut TestGame(crate::support::players::random_deal(2)));
    window.patient = false;
    window.click("Hint").keys("Esc");
    assert!(!is_thinking(&window.app) && window.find("Next step").is_none());
    window.click("Miami").made("drive Miami");
}

#[test]
fn with_private_hands_a_hint_shows_only_under_peek_and_knows_no_other_hand() {
    let film = |mine: &str, theirs: &str| {
        let mut window = playing(
            "Scientist",
            &format!("hand: [{mine}]"),
            &format!("hand: [{theirs}]"),
            &format!("private_hands: true, {ONE_CURE_LEFT}"),
        );
        let hidden = window.click("Hint").expect("Show them to see it").painted();
        let texts = window.click("Peek for Player 1").frames(3).painted().texts;
        (hidden, texts)
    };
    let winning = r#""Essen", "London", "Milan", "Madrid""#;
    let three = r#""Essen", "London", "Milan", "Tokyo""#;
    assert!(film(winning, r#""Lima""#).1.contains(&"Cure blue".into()));
    assert_eq!(film(winning, r#""Lima""#).0, film(three, r#""Paris""#).0);
    assert_eq!(film(three, r#""Lima""#).1, film(three, r#""Paris""#).1);
}

#[test]
fn the_debrief_marks_three_turns_and_each_opens_a_branch_with_a_hint() {
    let mut record = crate::support::players::random_deal(4);
    crate::support::players::play_out(&mut record.history, crate::support::players::mixed(4, 3));
    let mut window = Window::of(&mut TestGame(record));
    let turns: Vec<_> = window
        .widgets()
        .into_iter()
        .filter(|widget| widget.name.starts_with("Turn "))
        .collect();
    assert_eq!(turns.len(), 3);
    window.click(&turns[1].name).frames(3).widget("Next step");
    assert!(
        turns[1]
            .name
            .starts_with(&format!("Turn {},", window.view().turn.number))
    );
    assert!(window.record().notes.practice && window.view().turn.actions_left == 4);
    window.click("Back to the finished game").settle();
    assert!(window.view().turn.outcome().is_some() && !window.record().notes.practice);
    window.click(&turns[2].name).frames(3).widget("Next step");
    assert!(
        turns[2]
            .name
            .starts_with(&format!("Turn {},", window.view().turn.number))
    );
}

/// Player 1 passes turn 2, and then the computer plays both seats to the end.
fn handed_over() -> Window {
    let mut window = Window::menu();
    window
        .click("New game > Heroic > Medic for player 1 > Scientist for player 2 > Computer plays Player 2")
        .type_into("Seed", "5")
        .click("Start the game");
    assert_eq!(window.settle().view().active().role, Role::Medic);
    window.click("End turn > End the turn");
    while window.settle().find("No").is_some() {
        window.click("No");
    }
    window.click("Computer plays Player 1");
    while window.settle().view().turn.outcome().is_none() {}
    window
}

#[test]
fn the_coach_and_the_record_go_by_who_played_each_turn_and_not_by_who_holds_the_seat() {
    let mut window = handed_over().restart();
    window.click("Saved games > Open game 1").settle();
    let doubted = |window: &mut Window| -> Vec<_> {
        window
            .widgets()
            .into_iter()
            .map(|widget| widget.name)
            .filter(|name| name.starts_with("Turn "))
            .collect()
    };
    assert_eq!(doubted(&mut window), ["Turn 2, Player 1"]);
    window
        .click("See the board > Computer plays Player 1 > Computer plays Player 2 > Result")
        .settle();
    assert_eq!(doubted(&mut window), ["Turn 2, Player 1"]);
    assert!(
        window
            .view()
            .seats()
            .all(|seat| !window.record().people_played(seat))
    );
}

#[test]
fn a_seat_that_was_handed_over_comes_back_when_play_starts_over() {
    for way in ["Turn 2, Player 1", "Same deal again", "New deal"] {
        let mut window = handed_over();
        let seats = window.click(way).frames(3).view().seats();
        let computers: Vec<_> = seats
            .map(|seat| window.record().setup.is_computer(seat))
            .collect();
        assert_eq!(computers, [false, true], "{way}");
    }
}

#[test]
fn the_hint_at_a_doubted_turn_is_the_plan_that_the_coach_scored() {
    let mut record = crate::support::players::random_deal(4);
    crate::support::players::play_out(&mut record.history, crate::support::players::mixed(4, 3));
    let critiques = Advisor::strong().critiques(&played_turns(&record.history));
    assert!(!critiques.is_empty());
    let mut window = Window::of(&mut TestGame(record));
    for doubt in critiques {
        let turn = doubt.turn.start.turn;
        window
            .click(&format!(
                "Turn {}, Player {}",
                turn.number,
                turn.active.index() + 1
            ))
            .frames(3);
        let made: Vec<_> = window
            .click("Take it all")
            .record()
            .history
            .moves()
            .skip(doubt.turn.after_moves)
            .collect();
        assert!(
            !made.is_empty() && doubt.instead.starts_with(&made),
            "{made:?}"
        );
        window.click("Back to the finished game").settle();
    }
}

#[test]
fn with_private_hands_the_computer_names_the_card_that_it_wants_only_under_its_owners_peek() {
    let mut window = playing(
        "Scientist",
        &format!("computer: true, {THREE_BLUE}"),
        r#"hand: ["Paris"]"#,
        &format!("private_hands: true, {ONE_CURE_LEFT}"),
    );
    assert!(
        !window
            .settle()
            .expect("take one of your cards")
            .shows("Paris")
    );
    window
        .click("Peek for Player 2")
        .frames(3)
        .expect("take your Paris card");
}

#[test]
fn a_hint_a_teammate_and_the_coach_each_have_a_thread_however_few_the_cores() {
    Window::menu();
    assert!(bevy::tasks::AsyncComputeTaskPool::get().thread_num() >= 3);
}

#[test]
fn a_teammates_turn_is_summed_up_while_its_cards_are_drawn() {
    Window::animated(&mut game(
        "Medic",
        r#"computer: true, name: "Ana""#,
        "",
        FULL,
    ))
    .until("Ana's turn: removed 6 cubes from Miami and Bogotá, ended in Bogotá.");
}
