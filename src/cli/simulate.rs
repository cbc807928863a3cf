//! `cordon simulate GAME`: many games by a computer player, and how they ended.

use std::{num::NonZeroUsize, path::PathBuf, time::Instant};

use clap::{ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;

use super::{Failure, bad_usage, named, print};
use crate::{
    bots::{self, Bot, Tally, simulate},
    classic::{Challenge, Fieldwork, PUBLISHED_PLAYERS, Role, Ruleset},
    engine::Outcome,
    express,
    i18n::{Words, say},
    rapid,
    storage::{Record, Savable, write_whole},
};

const WORDS: Words = Words::ENGLISH;

#[derive(clap::Subcommand)]
pub enum Arguments {
    /// The classic game
    Classic {
        /// [default: 4, or as many as --roles names]
        #[arg(long, value_parser = value_parser!(u8).range(2..=5))]
        players: Option<u8>,
        #[arg(long, default_value_t = 4, value_parser = value_parser!(u8).range(4..=7))]
        epidemics: u8,
        /// The first seats' roles, such as "Medic,Scientist". The rest are dealt
        #[arg(long, value_delimiter = ',', value_parser = |typed: &str| named(&Ruleset::base().names.roles, typed))]
        roles: Vec<Role>,
        /// Leave the event cards out
        #[arg(long)]
        no_events: bool,
        /// Deal Fieldwork's roles, events or both with the base game's
        #[arg(long, value_delimiter = ',', value_name = "PARTS", ignore_case = true)]
        fieldwork: Vec<Part>,
        /// "Air Bridges", "Silent Spread" or "Seasons". It may be repeated
        #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = |typed: &str| named(Challenge::names(), typed))]
        challenge: Vec<Challenge>,
        #[command(flatten)]
        run: Run,
    },
    /// Infection Express
    Express {
        /// introductory or standard
        #[arg(long, default_value = "introductory", value_parser = |typed: &str| named(express::Level::names(), typed))]
        level: express::Level,
        #[command(flatten)]
        run: Run,
    },
    /// Rapid Response
    Rapid {
        /// easy, normal, veteran or heroic
        #[arg(long, default_value = "easy", value_parser = |typed: &str| named(rapid::Level::names(), typed))]
        level: rapid::Level,
        #[arg(long, default_value_t = 3, value_parser = value_parser!(u8).range(2..=4))]
        players: u8,
        /// Play with the crisis cards
        #[arg(long)]
        crises: bool,
        /// The seconds that each click is charged
        #[arg(long, default_value = "3.5", value_name = "SECONDS", value_parser = tenths)]
        pace: u16,
        #[command(flatten)]
        run: Run,
    },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Part {
    Roles,
    Events,
}

#[derive(clap::Args)]
pub struct Run {
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// The first game's seed. Each game has the next
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// [default: random and then quick, or quick with --json or --save]
    #[arg(long)]
    bot: Option<Bot>,
    /// [default: one for each core]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// Write each game to this folder as a save
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn tenths(typed: &str) -> Result<u16, String> {
    let seconds = typed
        .parse::<f32>()
        .ok()
        .filter(|seconds| (0.1..=60.0).contains(seconds));
    seconds
        .map(|seconds| (seconds * 10.0).round() as u16)
        .ok_or_else(|| say!(WORDS, "simulate-bad-pace"))
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    match arguments {
        Arguments::Classic {
            players,
            epidemics,
            roles,
            no_events,
            fieldwork,
            challenge,
            run,
        } => {
            let seats = &Ruleset::base().players;
            let players = players.map_or(
                if roles.len() < *seats.start() {
                    PUBLISHED_PLAYERS
                } else {
                    roles.len()
                },
                usize::from,
            );
            if roles.len() > players.min(*seats.end())
                || (1..roles.len()).any(|seat| roles[..seat].contains(&roles[seat]))
            {
                bad_usage(&say!(WORDS, "simulate-bad-roles"));
            }
            let conditions = bots::classic::Conditions {
                roles: (0..players).map(|seat| roles.get(seat).copied()).collect(),
                epidemics: *epidemics,
                events: !no_events,
                fieldwork: Fieldwork {
                    roles: fieldwork.contains(&Part::Roles),
                    events: fieldwork.contains(&Part::Events),
                    challenges: challenge.iter().copied().collect(),
                    ..Fieldwork::default()
                },
            };
            run.all(
                &[Outcome::Outbreaks, Outcome::Cubes, Outcome::Cards],
                |seed, bot| bots::classic::play(seed, &conditions, bot),
            )
        }
        Arguments::Express { level, run } => run.all(
            &[Outcome::Outbreaks, Outcome::Cubes, Outcome::Infection],
            |seed, bot| recorded(bots::express::play(seed, *level, bot)),
        ),
        Arguments::Rapid {
            level,
            players,
            crises,
            pace,
            run,
        } => run.all(&[Outcome::Time, Outcome::Waste], |seed, bot| {
            recorded(bots::rapid::play(
                seed,
                bots::rapid::Conditions {
                    level: *level,
                    players: (*players).into(),
                    crises: *crises,
                    click: *pace,
                },
                bot,
            ))
        }),
    }
}

/// A dice game has its record already.
fn recorded<G: Savable>(
    (record, tally): (Record<G>, Tally),
) -> (impl FnOnce() -> Record<G>, Tally) {
    (move || record, tally)
}

impl Run {
    fn all<G: Savable, R: FnOnce() -> Record<G>>(
        &self,
        losses: &[Outcome],
        play: impl Fn(u64, Bot) -> (R, Tally) + Sync,
    ) -> Result<(), Failure> {
        let only = self
            .bot
            .or((self.json || self.save.is_some()).then_some(Bot::Quick));
        let threads = self
            .threads
            .or(std::thread::available_parallelism().ok())
            .map_or(1, NonZeroUsize::get)
            .min(256);
        let threads = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let threads = threads.map_err(|error| Failure(error.to_string()))?;
        for bot in only.map_or(vec![Bot::Random, Bot::Quick], |only| vec![only]) {
            let progress = self.progress_bar();
            let game = |number: u64| {
                let seed = self.seed.wrapping_add(number);
                let (record, tally) = play(seed, bot);
                progress.inc(1);
                let Some(folder) = &self.save else {
                    return Ok(tally);
                };
                let written = write_whole(
                    &folder.join(format!("{}-{seed}.ron", G::KIND.name())),
                    record().to_save(),
                );
                written
                    .map(|()| tally)
                    .map_err(|error| Failure::of_writing(folder, &error))
            };
            let start = Instant::now();
            let mut tally = simulate(self.games, &threads, game)?;
            progress.finish_and_clear();
            losses
                .iter()
                .for_each(|loss| _ = tally.lost.entry(loss.name()).or_default());
            print(&self.report(bot, &tally, start.elapsed().as_secs_f64()))?;
        }
        Ok(())
    }

    /// It is drawn only on a terminal.
    fn progress_bar(&self) -> ProgressBar {
        let template = say!(
            WORDS,
            "simulate-progress",
            bar = "{bar:30}",
            done = "{pos}",
            games = "{len}"
        );
        let style = ProgressStyle::with_template(&template).expect("the template is sound");
        ProgressBar::new(self.games)
            .with_style(style.progress_chars("#-"))
            .with_finish(ProgressFinish::AndClear)
    }

    fn report(
        &self,
        bot: Bot,
        Tally {
            games,
            won,
            lost,
            decisions,
            clicks,
        }: &Tally,
        seconds: f64,
    ) -> String {
        if self.json {
            let mut figures = json!({"games": games, "won": won, "lost": lost, "decisions": decisions, "seconds": seconds});
            if !clicks.is_empty() {
                figures["turns_by_clicks"] = json!(clicks);
            }
            return figures.to_string();
        }
        let name = bot
            .to_possible_value()
            .map(|value| value.get_name().to_owned())
            .unwrap_or_default();
        let lost = WORDS.list(lost.iter().map(|(loss, games)| format!("{loss} {games}")));
        let share = share(*won, *games);
        let result = say!(
            WORDS,
            "simulate-result",
            bot = name,
            won = *won,
            games = *games,
            share = share,
            lost = lost,
            decisions = *decisions,
            seconds = format!("{seconds:.1}")
        );
        let turns_within =
            |most: u32| clicks.range(..=most).map(|(_, turns)| turns).sum::<u64>() as f64;
        let turns = turns_within(u32::MAX);
        let Some(&median) = clicks
            .keys()
            .find(|&&count| bot != Bot::Random && turns_within(count) * 2.0 >= turns)
        else {
            return result;
        };
        let mean = clicks
            .iter()
            .map(|(&count, &turns)| f64::from(count) * turns as f64)
            .sum::<f64>()
            / turns;
        format!(
            "{result}\n{}",
            say!(
                WORDS,
                "simulate-clicks",
                median = median,
                mean = format!("{mean:.1}"),
                share = WORDS.percent(turns_within(6) / turns)
            )
        )
    }
}

/// A share of the games, with its 95% Wilson interval.
fn share(won: u64, games: u64) -> String {
    let share = won as f64 / games as f64;
    let games = games as f64;
    let z = 1.96_f64;
    let middle = share + z * z / (2.0 * games);
    let spread = z * (share * (1.0 - share) / games + z * z / (4.0 * games * games)).sqrt();
    let [low, high] = [middle - spread, middle + spread]
        .map(|bound| format!("{:.1}", 100.0 * bound.max(0.0) / (1.0 + z * z / games)));
    say!(
        WORDS,
        "simulate-share",
        share = format!("{:.1}", 100.0 * share),
        low = low,
        high = high
    )
}
