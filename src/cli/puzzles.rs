//! `cordon puzzles FOLDER`: mines puzzles from the computer's own games.

use std::path::PathBuf;

use indicatif::ProgressBar;
use rayon::prelude::*;

use super::{Failure, print};
use crate::{
    bots::classic::Mined,
    i18n::{Words, say},
    storage::{free_name, to_text, write_whole},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write them. No file that is there is replaced
    folder: PathBuf,
    /// The most to write
    #[arg(long, default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=99))]
    count: u16,
    /// The games to look through
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let folder = &arguments.folder;
    let failure = |error| Failure::of_writing(folder, &error);
    std::fs::create_dir_all(folder).map_err(failure)?;
    let bar = ProgressBar::new(arguments.games.into());
    let games = (0..arguments.games).into_par_iter().inspect(|_| bar.inc(1));
    let found = games.flat_map(|game| Mined::in_game(arguments.seed.wrapping_add(game.into())));
    let course = Mined::course(found.collect(), arguments.count.into());
    bar.finish_and_clear();
    if course.is_empty() {
        return Err(Failure(say!(Words::ENGLISH, "puzzles-none-found")));
    }
    for (mined, number) in course.iter().zip(1..) {
        let proof = &mined.proof;
        let about = say!(
            Words::ENGLISH,
            "puzzles-proof",
            solutions = proof.solutions,
            turns = proof.turns
        );
        let title = format!("{number:02} {}", mined.goal.name());
        let file = folder.join(free_name(folder, &title, "ron"));
        write_whole(&file, format!("// {about}\n{}", to_text(&mined.scenario))).map_err(failure)?;
        print(&format!("{}: {about}", file.display()))?;
    }
    Ok(())
}
