//! The daily deal: one classic game for each date, the same on every machine. A date's deal and the
//! way that it is scored never change.

use jiff::{Zoned, civil::Date};
use unicode_normalization::UnicodeNormalization;

use super::Results;
use crate::{
    classic::{Outcome, Role, Ruleset, Scenario, View, WrittenPlayer, deal_roles},
    outbreak::Colour,
};

const PLAYERS: usize = 3;
const EPIDEMICS: u8 = 5;
const YEARS: std::ops::RangeInclusive<i16> = 2000..=9999;

const FOR_A_CURE: u16 = 100;
/// A win also scores for each outbreak and each draw that it had to spare.
const FOR_A_WIN: u16 = 300;
const FOR_ONE_TO_SPARE: u16 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Daily(pub Date);

impl Daily {
    /// The most characters that are searched for a date.
    pub const LONGEST_LINE: usize = 400;

    /// By the machine's own clock and time zone.
    pub fn today() -> Self {
        Self(Zoned::now().date())
    }

    /// The first date in a line from a friend, written as 2027-01-31.
    pub fn named_in(line: &str) -> Option<Self> {
        let letters: Vec<_> = line.nfkc().take(Self::LONGEST_LINE).collect();
        let date = |letters: &[char]| {
            // Messengers and word processors put dashes of their own.
            let plain = |&letter: &char| match letter {
                '\u{2010}'..='\u{2015}' | '\u{2212}' | 'ー' | '/' => '-',
                letter => letter,
            };
            String::from_iter(letters.iter().map(plain))
                .parse::<Date>()
                .ok()
        };
        let mut dates = letters.windows("2027-01-31".len()).filter_map(date);
        dates.find(|date| YEARS.contains(&date.year())).map(Self)
    }

    /// The date's digits: 20270131.
    pub fn seed(self) -> u64 {
        let Self(date) = self;
        date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
    }

    pub fn roles(self) -> Vec<Role> {
        deal_roles(Ruleset::base(), self.seed(), &[None; PLAYERS])
    }

    pub fn scenario(self) -> Scenario {
        let players = self
            .roles()
            .into_iter()
            .map(|role| WrittenPlayer::new(role, None));
        Scenario::dealt(self.seed(), EPIDEMICS, players.collect())
    }

    /// The day whose deal `setup` is, whoever plays its seats.
    pub fn of(setup: &Scenario) -> Option<Self> {
        let date = Date::strptime("%Y%m%d", setup.seed?.to_string()).ok()?;
        let daily = Some(Self(date)).filter(|_| YEARS.contains(&date.year()))?;
        let bare = |player: &WrittenPlayer| WrittenPlayer {
            name: None,
            computer: None,
            ..player.clone()
        };
        let deal = Scenario {
            players: Some(setup.players.as_ref()?.iter().map(bare).collect()),
            version: None,
            requests: None,
            private_hands: None,
            ..setup.clone()
        };
        (deal == daily.scenario()).then_some(daily)
    }

    /// What a finished game scores.
    pub fn score(end: &View) -> u16 {
        let cures = Colour::CLASSIC
            .into_iter()
            .filter(|&colour| end.cured[colour]);
        let score = FOR_A_CURE * cures.count() as u16;
        if end.turn.outcome() != Some(Outcome::Won) {
            return score;
        }
        let outbreaks = end.ruleset.last_outbreak - 1 - end.outbreaks;
        score + FOR_A_WIN + FOR_ONE_TO_SPARE * (u16::from(outbreaks) + end.draws_left() as u16)
    }

    /// A friend's day may have begun before this one has ended, so tomorrow's is not.
    pub fn is_early(self) -> bool {
        self.days_before(1) > Some(Self::today())
    }

    pub fn days_before(self, days: usize) -> Option<Self> {
        let earlier = (0..days).try_fold(self.0, |date, _| date.yesterday().ok());
        earlier.map(Self)
    }
}

/// What the record keeps of a daily deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyResult {
    pub date: Date,
    pub score: u16,
    /// The day on which it was finished.
    pub played: Date,
}

impl DailyResult {
    /// A game that runs past midnight still counts.
    fn was_on_time(self) -> bool {
        (self.played - self.date).get_days().abs() <= 1
    }
}

impl Results {
    /// The try at a day's deal that was not practice.
    pub fn of_the_day(&self, daily: Daily) -> Option<&super::GameResult> {
        self.finishes.iter().find(|finish| {
            !finish.practice && finish.daily.is_some_and(|result| result.date == daily.0)
        })
    }

    /// The days in a row whose deal was finished on time, won or lost. Today's can still be.
    pub fn streak(&self, today: Daily) -> usize {
        let results = self.finishes.iter().filter(|finish| !finish.practice);
        let on_time = results.filter_map(|finish| finish.daily.filter(|daily| daily.was_on_time()));
        let days: std::collections::HashSet<_> = on_time.map(|daily| daily.date).collect();
        let earlier = std::iter::successors(today.0.yesterday().ok(), |day| day.yesterday().ok());
        usize::from(days.contains(&today.0)) + earlier.take_while(|day| days.contains(day)).count()
    }
}
