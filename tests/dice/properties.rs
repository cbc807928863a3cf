//! What holds over whole games of both dice games.

use cordon::testing::{
    bots::{self, Bot, rapid::Conditions},
    engine::Game,
    express::{self, Express},
    rapid::{self, Rapid},
    *,
};

fn express_games() -> impl Iterator<Item = Record<Express>> {
    (0..40).map(|seed| {
        bots::express::play(
            seed,
            express::Level::ALL[seed as usize % 2],
            if seed % 4 < 2 {
                Bot::Quick
            } else {
                Bot::Random
            },
        )
        .0
    })
}

fn rapid_games() -> impl Iterator<Item = Record<Rapid>> {
    (0..16).map(|seed| {
        let conditions = Conditions {
            level: rapid::Level::ALL[seed % 4],
            players: 2 + seed % 3,
            crises: seed % 5 > 0,
            click: 35,
        };
        bots::rapid::play(
            seed as u64,
            conditions,
            if seed < 12 { Bot::Quick } else { Bot::Random },
        )
        .0
    })
}

/// Plays a finished game again. At every move, its notation reads back, the list of legal moves
/// has it, and a game restored from the text of a snapshot goes on alike.
fn check_every_move<G: Narrate>(
    record: &Record<G>,
    listed: impl Fn(G::Move) -> bool,
    mut check: impl FnMut(&mut G),
) {
    let mut game = G::start(record.history.start());
    for (chosen, typed) in record
        .history
        .moves()
        .zip(record.written(record.history.moves()))
    {
        assert!(
            G::read_move(&typed, &game.view()) == Ok(chosen)
                && (!listed(chosen) || game.legal_moves().contains(&chosen)),
            "{typed}"
        );
        let snapshot =
            ron::from_str(&ron::to_string(&G::snapshot(&game.position())).unwrap()).unwrap();
        let mut restored = G::start(&G::restore(&snapshot, &record.setup).unwrap());
        assert!(
            restored.play(chosen).unwrap() == game.play(chosen).unwrap()
                && restored.position() == game.position(),
            "{typed}"
        );
        check(&mut game);
    }
    assert!(record.history.outcome().is_some() && game.legal_moves().is_empty());
    assert!(G::restore(&G::snapshot(&game.position()), &record.setup).unwrap() == game.position());
    for line in record
        .history
        .journal()
        .iter()
        .filter_map(|entry| G::line(Words::ENGLISH, record.history.start(), entry))
    {
        assert!(
            !line.text.starts_with(char::is_lowercase) && !line.text.contains(['{', '$', '\n']),
            "{}",
            line.text
        );
    }
}

#[test]
fn express_conserves_its_pieces_and_restores_at_every_move() {
    for record in express_games() {
        check_every_move(
            &record,
            |_| true,
            |game| {
                let view = game.view();
                assert_eq!(game.census(), [48, 3]);
                assert!(Colour::EXPRESS.iter().all(|&colour| {
                    view.cubes[colour].values().all(|&cubes| cubes <= 3)
                        && view.research[colour] <= 5
                        && view.supply(colour) <= 12
                }));
            },
        );
    }
}

#[test]
fn rapid_conserves_dice_and_crates_and_restores_at_every_move() {
    for record in rapid_games() {
        check_every_move(
            &record,
            |chosen| !matches!(chosen, rapid::Move::Clock(1..)),
            |game| {
                let view = game.view();
                assert_eq!(game.census(), [6 * view.players.len(), 20]);
                assert!(
                    view.bay.len() <= 9
                        && view.tokens + view.reserve <= 9
                        && view.seats().all(|seat| view.resting(seat) <= 6)
                );
            },
        );
    }
}

#[test]
fn the_express_players_model_of_an_action_agrees_with_the_rules() {
    for record in express_games() {
        let mut game = Express::start(record.history.start());
        for chosen in record.history.moves() {
            let before = game.view();
            game.play(chosen).unwrap();
            if before.turn.step == express::Step::Actions
                && game.view().turn.step == express::Step::Actions
                && chosen != express::Move::End
            {
                assert_eq!(bots::express::after(&before, chosen), game.view());
            }
        }
    }
}

#[test]
fn every_express_chain_has_the_story_that_the_game_played() {
    let mut outbreaks = 0;
    for record in express_games() {
        let journal = record.history.journal();
        for (index, story) in journal
            .iter()
            .enumerate()
            .filter_map(|(index, entry)| Some((index, Story::of_card(entry)?)))
        {
            assert_eq!(
                story.cubes_after(story.outbreaks()),
                journal[index + 1 + story.outbreaks()].view.cubes
            );
            outbreaks += story.outbreaks();
        }
    }
    assert!(outbreaks > 20, "{outbreaks}");
}
