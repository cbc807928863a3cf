use super::*;
use crate::support::players::{mixed, random_deal};

fn ways(game: &TestGame, to: &str) -> Vec<String> {
    let routes = Routes::new(&game.view(), game.view().turn.active);
    let text = |route: &Route| {
        route
            .moves()
            .iter()
            .map(written)
            .collect::<Vec<_>>()
            .join("; ")
    };
    routes.to(city(to)).iter().map(text).collect()
}

#[test]
fn a_card_is_offered_only_where_it_saves_an_action() {
    let game = playing(
        "Medic",
        r#"hand: ["Miami", "Lima"]"#,
        r#"stations: ["Atlanta", "Cairo"]"#,
    );
    assert_eq!(ways(&game, "Miami"), ["drive Miami"]);
    assert_eq!(ways(&game, "Riyadh"), ["shuttle Cairo; drive Riyadh"]);
    assert_eq!(
        ways(&game, "Lima"),
        [
            "direct Lima",
            "drive Miami; charter Lima",
            "drive Chicago; drive Mexico City; drive Lima"
        ]
    );
    assert!(ways(&game, "Atlanta").is_empty());
}

#[test]
fn every_affordable_route_can_be_played_and_spends_only_its_fare() {
    let mut played = 0;
    for seed in 0..12 {
        let mut history = random_deal(seed).history;
        let mut choose = mixed(seed, 2);
        (0..seed * 3)
            .map_while(|_| choose(&history.view()).map(|chosen| history.play(chosen)))
            .count();
        let view = history.view();
        for pawn in view.seats().filter(|_| view.check_action().is_ok()) {
            let routes = Routes::new(&view, pawn);
            for to in world().cities() {
                for route in routes
                    .to(to)
                    .iter()
                    .filter(|route| route.actions() <= view.turn.actions_left.into())
                {
                    let mut game = <Classic as engine::Game>::start(&history.position());
                    route
                        .moves()
                        .into_iter()
                        .for_each(|step| assert!(engine::Game::play(&mut game, step).is_ok()));
                    let after = engine::Game::view(&game);
                    assert_eq!(after.player(pawn).city, to);
                    assert_eq!(
                        (view.active().hand - after.active().hand)
                            .cities()
                            .iter()
                            .next(),
                        route.fare.map(|fare| fare.1)
                    );
                    played += 1;
                }
            }
        }
    }
    assert!(played > 200, "{played}");
}
