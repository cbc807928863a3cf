//! How long the history takes to reach a moment of a long game.

use std::time::{Duration, Instant};

use bevy::math::Vec2;

use crate::support::{
    players::{mixed, play_out, random_deal},
    table::TestGame,
    window::Window,
};

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub fn measure() {
    let finished = |seed| {
        let mut record = random_deal(seed);
        play_out(&mut record.history, mixed(seed, 200));
        record
    };
    let mut game = TestGame(
        (0..300)
            .map(finished)
            .max_by_key(|record| record.history.journal().len())
            .unwrap(),
    );
    let moves = game.0.history.moves().len();
    let turns = game.view().turn.number;
    println!(
        "a game of {turns} turns, {moves} moves and {} journal entries",
        game.0.history.journal().len()
    );

    let mut window = Window::of(&mut game);
    let track = window.click("Replay the game").widget("Timeline").rect;
    window.move_to(track.center()).press();
    // From the pointer's movement to the frame that shows the moment, without the GPU's part.
    let seek = |step: usize| {
        timed(|| {
            _ = window
                .move_to(Vec2::new(
                    track.min.x + track.width() * (step * 37 % 100) as f32 / 99.0,
                    track.center().y,
                ))
                .frames(1)
        })
    };
    println!(
        "slowest of 200 seeks: {:.1?}",
        (0..200).map(seek).max().unwrap()
    );
    println!(
        "slowest branch: {:.1?}",
        (0..=moves)
            .map(|moves| timed(|| drop(game.0.branch(moves))))
            .max()
            .unwrap()
    );
    println!(
        "slowest of 200 saves to text: {:.1?}",
        (0..200)
            .map(|_| timed(|| drop(game.0.to_save())))
            .max()
            .unwrap()
    );
}
