//! No win is missed, and no certain loss chosen.

use super::*;

/// By trying every legal move, until there are too few actions for the cures and the cards that
/// they lack. `None` if there is too much to try.
fn can_win(view: &View) -> Option<bool> {
    let (mut won, mut tried) = (false, 0);
    let is_complete = Model::of(view).every_turn(|model, _| {
        let table = model.table();
        let hand = table.hand(table.turn().active);
        let uncured = Colour::CLASSIC
            .into_iter()
            .filter(|&colour| !table.is_cured(colour));
        let actions = |colour| {
            1 + table
                .cure_cost()
                .saturating_sub(hand.of_colour(view.map(), colour).len())
        };
        (won, tried) = (model.board.is_won(), tried + 1);
        match uncured.map(actions).sum::<usize>() {
            _ if won || tried > 400_000 => Next::Stop,
            needed if needed > table.turn().actions_left.into() => Next::Back,
            _ => Next::GoOn,
        }
    });
    (won || is_complete).then_some(won)
}

/// Close to the last cure or two, with the cards spread among the hands.
fn made_up(seed: u64) -> Position {
    let (mut chance, ruleset) = (Chance::new(seed), Ruleset::base());
    let roles = deal_roles(ruleset, seed, &vec![None; 2 + chance.below(3)]);
    let mut colours = Colour::CLASSIC;
    chance.shuffle(&mut colours);
    let (uncured, cured) = colours.split_at(if chance.below(8) == 0 { 2 } else { 1 });
    let mut cities: Vec<_> = ruleset.map.cities().iter().collect();
    chance.shuffle(&mut cities);
    let mut hands = vec![Vec::new(); roles.len()];
    for &colour in uncured {
        let cards = cities
            .iter()
            .filter(|&&city| ruleset.map.colour(city) == colour);
        let own = ruleset.cure_cost(roles[0]) - [0, 0, 1, 1, 1, 2][chance.below(6)];
        for (place, &card) in cards.take(own + 2).enumerate() {
            hands[if place < own {
                0
            } else {
                1 + chance.below(roles.len() - 1)
            }]
            .push(Card::City(card));
        }
    }
    let spare = cities
        .iter()
        .filter(|&&city| cured.contains(&ruleset.map.colour(city)));
    let spare: Vec<_> = spare
        .take(chance.below(7))
        .copied()
        .map(Card::City)
        .collect();
    let mut discards = Vec::new();
    spare
        .into_iter()
        .for_each(|card| hands[chance.below(2)].push(card));
    for event in ruleset.events.iter().map(Card::Event) {
        match chance.below(8) {
            0 | 1 => hands[chance.below(roles.len())].push(event),
            2 => discards.push(event),
            _ => {}
        }
    }
    let held: Vec<_> = hands
        .iter()
        .flatten()
        .filter_map(|card| card.city())
        .collect();
    let names = |cards: &[Card]| {
        Some(
            cards
                .iter()
                .map(|card| card.name(ruleset.map).into())
                .collect(),
        )
    };
    let mut player = |(role, hand): (Role, &Vec<Card>)| {
        let places = if chance.below(2) == 0 { &held } else { &cities };
        WrittenPlayer {
            city: Some(ruleset.map.name(places[chance.below(places.len())]).into()),
            hand: names(hand),
            ..WrittenPlayer::new(role, None)
        }
    };
    let players = roles.into_iter().zip(&hands).map(&mut player).collect();
    let stations = cities.iter().rev().take([1, 1, 2, 3, 6][chance.below(5)]);
    let scenario = Scenario {
        players: Some(players),
        stations: names(&stations.copied().map(Card::City).collect::<Vec<_>>()),
        cured: Some(cured.iter().map(|colour| colour.name().into()).collect()),
        player_discard: names(&discards),
        actions_left: Some([2, 3, 4, 4][chance.below(4)]),
        player_deck_size: Some([0, 1, 6][chance.below(3)]),
        ..Scenario::default()
    };
    scenario.position().unwrap()
}

/// Each position before an action, once a game has three cures.
fn from_a_game(seed: u64) -> Vec<Position> {
    let mut history = random_deal(seed).history;
    let (mut choose, mut positions) = (advised(Advisor::with_beam(8)), Vec::new());
    while let Some(chosen) = choose(&history.view()) {
        let view = history.view();
        if chosen.is_action()
            && Colour::CLASSIC
                .iter()
                .filter(|&&colour| view.cured[colour])
                .count()
                == 3
        {
            positions.push(history.position());
        }
        history.play(chosen).unwrap();
    }
    positions
}

fn wins(advisor: Advisor, position: &Position) -> bool {
    let mut game = Classic::unrecorded(position, None);
    for chosen in advisor.advise(&game.view()) {
        game.play(chosen).unwrap();
    }
    game.view().turn.outcome() == Some(Outcome::Won)
}

#[test]
fn both_players_win_wherever_an_exhaustive_search_can() {
    let real: Vec<_> = (0..40).flat_map(from_a_game).collect();
    for (positions, least) in [
        (real, [300, 60]),
        ((0..1500).map(made_up).collect(), [600, 400]),
    ] {
        let mut decided = [0, 0];
        for position in &positions {
            let view = Classic::unrecorded(position, None).view();
            let Some(can) = can_win(&view) else { continue };
            decided[usize::from(can)] += 1;
            let found = Model::of(&view).winning_turn(Favours::default());
            assert_eq!(
                found.is_some(),
                can,
                "{}",
                to_text(&Snapshot::from(position))
            );
            assert!(!can || wins(Advisor::quick(), position) && wins(Advisor::strong(), position));
        }
        println!("{decided:?} of {}", positions.len());
        assert!(
            decided[0] >= least[0] && decided[1] >= least[1],
            "{decided:?}"
        );
    }
}

#[test]
fn a_win_is_found_by_way_of_a_teammate_and_after_a_discard() {
    for fields in [
        r#"players: [(role: "Dispatcher", city: "Lima", hand: ["Chicago", "Essen", "London", "Madrid"]),
            (role: "Researcher", city: "Sydney", hand: ["Milan"]), (role: "Medic")], player_deck_size: 1"#,
        r#"players: [(role: "Medic", city: "Lima", hand: ["Lima", "Tokyo", "Cairo", "Chicago", "Essen", "London", "Madrid", "Milan"]),
            (role: "Researcher", city: "Sydney")], actions_left: 2"#,
    ] {
        let position = table(&format!(r#"cured: ["yellow", "black", "red"], {fields}"#)).position();
        assert!(
            wins(Advisor::quick(), &position) && wins(Advisor::strong(), &position),
            "{fields}"
        );
    }
}

#[test]
fn the_turn_before_the_last_sets_up_the_win() {
    let mut game = table(
        r#"cured: ["yellow", "black", "red"], player_deck: ["Tokyo", "Osaka"], player_deck_size: 2, cubes: [("Miami", "yellow", 3), ("Bogotá", "yellow", 3)],
        stations: ["Paris"], players: [(role: "Operations Expert", city: "Mexico City"), (role: "Scientist", city: "Santiago", hand: ["Essen", "London", "Milan", "Madrid"])]"#,
    );
    play_out(&mut game.0.history, advised(Advisor::quick()));
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn no_card_is_discarded_that_a_cure_cannot_do_without() {
    let fields = r#"player_deck: ["Tokyo", "Osaka", "Seoul", "Manila"], player_deck_size: 4, cured: ["black", "red"], actions_left: 0,
        players: [(role: "Medic", hand: ["Lima", "Miami", "Lagos", "Bogotá", "Santiago", "Khartoum", "Kinshasa", "Paris"]),
            (role: "Scientist", hand: ["Essen", "London", "Milan"])]"#;
    assert!(!advice(Advisor::quick(), fields).contains("Paris"));
}
