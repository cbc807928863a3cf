use cordon::testing::engine::Chance;

use super::*;
use crate::support::players::random_deal;

fn dealt(seed: u64, epidemics: u8, roles: &[Role]) -> TestGame {
    let players = roles
        .iter()
        .map(|&role| WrittenPlayer::new(role, None))
        .collect();
    TestGame(Record::<Classic>::new(Scenario::dealt(seed, epidemics, players)).unwrap())
}

#[test]
fn the_map_has_48_cities_in_four_colours_and_93_links() {
    let map = world();
    assert_eq!(
        Colour::CLASSIC.map(|colour| map.cities_of(colour).len()),
        [12; 4]
    );
    let ends = || {
        map.cities()
            .iter()
            .flat_map(|a| map.neighbours(a).iter().map(move |b| (a, b)))
    };
    assert_eq!(ends().count(), 2 * 93);
    assert!(ends().all(|(a, b)| a != b && map.neighbours(b).contains(a)));
    let wrapping: Vec<_> = ends()
        .filter(|&(a, b)| a < b && map.wraps(a, b))
        .map(|(a, b)| [map.name(a), map.name(b)])
        .collect();
    assert_eq!(
        wrapping,
        [
            ["Los Angeles", "Sydney"],
            ["Manila", "San Francisco"],
            ["San Francisco", "Tokyo"]
        ]
    );
}

#[test]
fn pawns_and_one_station_start_in_atlanta() {
    let game = dealt(1, 4, &Role::ALL[..4]);
    assert_eq!([0, 1, 2, 3].map(|seat| game.city_of(seat)), ["Atlanta"; 4]);
    assert_eq!(
        (game.stations(), game.actions(), game.phase()),
        (vec!["Atlanta"], 4, Phase::Actions)
    );
}

#[test]
fn nine_infection_cards_place_three_two_and_one_cubes() {
    for seed in 0..30 {
        let view = random_deal(seed).history.view();
        let cubes: Vec<_> = view
            .infection_discard
            .iter()
            .map(|&city| view.cubes[world().colour(city)][city])
            .collect();
        assert_eq!(cubes, [3, 3, 3, 2, 2, 2, 1, 1, 1]);
        assert_eq!(
            Colour::CLASSIC
                .map(|colour| view.supply(colour))
                .iter()
                .sum::<u8>(),
            96 - 18
        );
    }
}

#[test]
fn hands_have_four_three_or_two_cards() {
    for (players, cards) in [(2, 4), (3, 3), (4, 2)] {
        let view = dealt(7, 6, &Role::ALL[..players]).view();
        assert!(view.players.iter().all(|player| player.hand.len() == cards));
        assert_eq!(view.player_deck_size(), 53 - players * cards + 6);
    }
}

#[test]
fn each_pile_hides_one_epidemic_and_the_smaller_piles_are_at_the_bottom() {
    let expected: [(usize, u8, &[usize]); 4] = [
        (2, 4, &[13, 12, 12, 12]),
        (3, 5, &[10, 10, 10, 10, 9]),
        (4, 6, &[9, 9, 9, 8, 8, 8]),
        (3, 4, &[12; 4]),
    ];
    for (players, epidemics, sizes) in expected {
        let mut places = std::collections::BTreeSet::new();
        for seed in 0..120 {
            let mut deck = dealt(seed, epidemics, &Role::ALL[..players])
                .position()
                .player_deck();
            places.insert(
                deck.iter()
                    .position(|&card| card == Card::Epidemic)
                    .unwrap(),
            );
            for &size in sizes {
                assert_eq!(
                    deck.drain(..size)
                        .filter(|&card| card == Card::Epidemic)
                        .count(),
                    1
                );
            }
            assert!(deck.is_empty());
        }
        assert_eq!(
            places.len(),
            sizes[0],
            "an epidemic can be anywhere in its pile"
        );
    }
}

#[test]
fn the_largest_city_starts_and_ties_go_to_the_earlier_seat() {
    let mut ties = 0;
    let mut without_a_city = 0;
    for seed in 0..1500 {
        let view = dealt(seed, 4, &Role::ALL[..4]).view();
        let largest = |player: &Player| {
            player
                .hand
                .cities()
                .iter()
                .map(|city| world().facts(city).population)
                .max()
        };
        let populations: Vec<_> = view.players.iter().map(largest).collect();
        let most = populations.iter().max().unwrap();
        assert_eq!(
            Some(view.turn.active.index()),
            populations.iter().position(|population| population == most)
        );
        ties += usize::from(
            populations
                .iter()
                .filter(|population| *population == most)
                .count()
                > 1,
        );
        without_a_city += usize::from(populations.contains(&None));
    }
    assert!(
        ties > 0 && without_a_city > 0,
        "the sample has {ties} ties and {without_a_city} hands of events"
    );
}

#[test]
fn roles_are_dealt_around_those_chosen() {
    let mut seen = std::collections::BTreeSet::new();
    for seed in 0..60 {
        let roles = deal_roles(
            Ruleset::base(),
            seed,
            &[None, Some(Role::Medic), None, None],
        );
        assert_eq!(roles[1], Role::Medic);
        assert_eq!(
            roles
                .iter()
                .collect::<std::collections::BTreeSet<_>>()
                .len(),
            4
        );
        seen.insert(roles[0]);
    }
    assert_eq!(seen.len(), 6);
}

/// These pin a promise: a seed's deal never changes.
#[test]
fn known_seeds_give_known_shuffles() {
    let mut numbers = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    Chance::new(2013).shuffle(&mut numbers);
    assert_eq!(numbers, [4, 5, 7, 3, 9, 6, 2, 8, 1, 0]);
    assert_eq!(
        deal_roles(Ruleset::base(), 2013, &[None; 3]),
        [
            Role::Dispatcher,
            Role::QuarantineSpecialist,
            Role::OperationsExpert
        ]
    );

    let mut game = dealt(2013, 5, &[Role::Medic, Role::Dispatcher, Role::Researcher]);
    let first = [
        "Kinshasa",
        "Montréal",
        "Essen",
        "Chicago",
        "Lima",
        "Delhi",
        "Paris",
        "Atlanta",
        "Santiago",
    ];
    assert_eq!(game.infection_discard(), first);
    assert_eq!(game.hand(0), ["Washington", "Khartoum", "Los Angeles"]);
    let deck = game.position().player_deck();
    assert_eq!(
        (0..deck.len())
            .filter(|&place| deck[place] == Card::Epidemic)
            .collect::<Vec<_>>(),
        [3, 18, 23, 31, 46]
    );

    let mut written = TestGame(read("(seed: 7)").unwrap());
    assert_eq!(
        written.infection_deck()[..3],
        ["Washington", "Moscow", "Jakarta"]
    );
    assert_eq!(
        written.position().player_deck()[..3]
            .iter()
            .map(|card| card.name(world()))
            .collect::<Vec<_>>(),
        ["Johannesburg", "Milan", "Baghdad"]
    );
}
