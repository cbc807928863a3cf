//! What a teammate makes of a request, and how requests are kept.

use super::*;
use crate::support::table::TestGame;

const DANGER: &str =
    r#"cubes: [("Miami", "yellow", 3), ("Bogotá", "yellow", 3), ("Delhi", "black", 1)]"#;

fn asked(fields: &str, request: &str) -> TestGame {
    table(&format!(
        r#"{fields}, requests: [(role: "Medic", {request})]"#
    ))
}

fn medic(hand: &str) -> String {
    format!(
        r#"{DANGER}, players: [(role: "Medic", hand: [{hand}]), (role: "Scientist", city: "Paris", hand: ["Paris"])]"#
    )
}

/// The Medic follows the requests, and the other player does nothing.
fn play_turns(game: &mut TestGame, turns: u8) {
    let last = game.view().turn.number + turns;
    while game.view().turn.number < last {
        let view = game.view();
        let moves = match view.phase {
            Some(Phase::Actions) if view.active().role != Role::Medic => vec![Move::End],
            _ => Advisor {
                requests: game.0.requests(),
                ..Advisor::quick()
            }
            .advise(&view),
        };
        game.0.history.play_all(&moves).unwrap();
    }
}

#[test]
fn a_journey_takes_as_many_turns_as_it_needs_and_then_is_over() {
    let mut game = asked(&medic(""), r#"wish: "go", target: "Karachi""#);
    play_turns(&mut game, 2);
    assert_eq!(game.0.requests().len(), 1);
    play_turns(&mut game, 1);
    assert_eq!((game.city_of(0), game.0.requests().len()), ("Karachi", 0));

    let mut game = asked(&medic(""), r#"wish: "treat", target: "Delhi""#);
    play_turns(&mut game, 5);
    assert_eq!(
        (
            game.view().cubes[Colour::Black][city("Delhi")],
            game.0.requests().len()
        ),
        (0, 0)
    );
}

#[test]
fn a_teammate_waits_at_a_meeting_until_the_other_comes() {
    let mut game = asked(
        &medic(""),
        r#"wish: "meet", target: "London", with: "Scientist""#,
    );
    play_turns(&mut game, 3);
    assert_eq!((game.city_of(0), game.0.requests().len()), ("London", 1));
    assert!(game.play("drive London").0.requests().is_empty());
    game.0.history.undo();
    assert_eq!(game.0.requests().len(), 1);
}

#[test]
fn a_card_or_an_event_is_kept_that_would_have_been_spent() {
    let far = r#"outbreaks: 6, cubes: [("Delhi", "black", 3), ("Karachi", "black", 3)], infection_deck: ["Delhi", "Karachi"], infection_piles: [2]"#;
    for name in ["Delhi", "Airlift"] {
        let fields =
            format!(r#"{far}, players: [(role: "Medic", hand: ["{name}"]), (role: "Scientist")]"#);
        assert!(advice(Advisor::quick(), &fields).contains(name));
        let game = asked(
            &fields.replace("outbreaks: 6", "outbreaks: 1"),
            &format!(r#"wish: "keep", target: "{name}""#),
        );
        let advisor = Advisor {
            requests: game.0.requests(),
            ..Advisor::quick()
        };
        let end = Model::of(&game.view()).after(&advisor.advise(&game.view()));
        assert!(end.table().holds(Seat::default(), card(name)), "{name}");
    }
}

#[test]
fn a_collector_fetches_a_card_of_its_colour() {
    let fields = medic(r#""Essen""#).replace(
        r#"(role: "Medic","#,
        r#"(role: "Medic", city: "Washington","#,
    );
    assert!(!advice(Advisor::quick(), &fields).contains("take"));
    let mut game = asked(&fields, r#"wish: "collect", target: "blue""#);
    play_turns(&mut game, 1);
    assert!(game.hand(0).contains(&"Paris") && game.hand(0).contains(&"Essen"));
}

#[test]
fn a_dear_request_draws_an_objection_until_it_is_insisted_on_and_a_cheap_one_none() {
    let counsel = |game: &TestGame| {
        Advisor {
            requests: game.0.requests(),
            ..Advisor::quick()
        }
        .counsel(&game.view())
    };
    let fields = format!(
        r#"{}, cured: ["red", "black"], outbreaks: 4, infection_deck: ["Miami", "Bogotá"], infection_piles: [2]"#,
        medic("")
    );
    let mut game = asked(&fields, r#"wish: "go", target: "Essen""#);
    let Objection { request, chances } = counsel(&game).objection.unwrap();
    assert!(request.wish == Wish::Go(city("Essen")) && chances[0] > chances[1] + 0.05);
    game.0.insist(request);
    let insisted = counsel(&game);
    assert!(insisted.objection.is_none() && insisted.moves.contains(&parse("drive Essen")));
    assert_eq!(
        Reason::of(&game.view(), &insisted.moves, 0, &game.0.requests()),
        Reason::Asked {
            wish: request.wish,
            arrives: true
        }
    );
    assert_eq!(
        counsel(&asked(&fields, r#"wish: "treat", target: "Miami""#)).objection,
        None
    );
}

#[test]
fn no_request_stands_in_the_way_of_a_win() {
    let game = table(&format!(
        r#"{ONE_CARD_SHORT}, requests: [(role: "Scientist", wish: "keep", target: "Essen", insisted: true)]"#
    ));
    let moves = Advisor {
        requests: game.0.requests(),
        ..Advisor::quick()
    }
    .advise(&game.view());
    assert!(Model::of(&game.view()).after(&moves).board.is_won());
}

#[test]
fn requests_are_saved_as_the_second_version_and_a_new_journey_replaces_the_old() {
    let mut game = table(&format!("version: 1, {}", medic(r#""Essen""#)));
    assert!(game.0.to_save().starts_with("(\n    version: 1"));
    let wishes = [
        Wish::Go(city("Lima")),
        Wish::Keep(card("Essen")),
        Wish::Collect(Colour::Red),
        Wish::Treat(city("Miami")),
    ];
    game.play("drive Chicago");
    wishes
        .into_iter()
        .for_each(|wish| assert!(game.0.ask(Seat::default(), wish)));
    let save = game.0.to_save();
    let opened = read(&save).unwrap();
    assert!(save.starts_with("(\n    version: 2") && !opened.notes.history_lost);
    assert!(
        opened
            .requests()
            .iter()
            .map(|request| request.wish)
            .eq(wishes.into_iter().skip(1))
    );
    assert!(opened.again().requests().is_empty());
}

#[test]
fn a_request_that_cannot_be_is_refused_with_the_reason() {
    let many = [r#"(role: "Scientist", wish: "go", target: "Lima")"#; MAX_REQUESTS + 1].join(",");
    for (requests, problem) in [
        (
            r#"(role: "Medic", wish: "go", target: "Lima")"#,
            "No player has the role Medic",
        ),
        (
            r#"(role: "Scientist", wish: "treet", target: "Lima")"#,
            r#"Did you mean "treat""#,
        ),
        (
            r#"(role: "Scientist", wish: "collect", target: "Lima")"#,
            "is not a colour",
        ),
        (
            r#"(role: "Scientist", wish: "meet", target: "Lima")"#,
            "needs `with`",
        ),
        (&many, "16"),
    ] {
        let error = read(&format!("(requests: [{requests}])")).err().unwrap();
        let told = Words::ENGLISH.file_error(&error);
        assert!(told.contains(problem) && told.contains("line 1"), "{told}");
    }
}

#[test]
fn a_teammate_names_the_cure_that_it_is_nearest_to_and_where_a_card_could_pass() {
    let view = table(r#"players: [(role: "Medic", hand: ["Washington", "Tokyo"]), (role: "Scientist", hand: ["Essen", "Milan", "Paris"])]"#).view();
    let (giver, washington) = (Seat::default(), city("Washington"));
    let meeting = Some(Meeting {
        giver,
        card: washington,
        city: washington,
    });
    assert_eq!(
        intentions(&view, &[]),
        [Intention {
            seat: giver.next(2),
            colour: Colour::Blue,
            held: 3,
            needed: 4,
            meeting
        }]
    );
}
