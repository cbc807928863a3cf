//! The daily deal: one game of each kind for each date, the same on every machine. A date's deal and the
//! way that it is scored never change.

use jiff::{Zoned, civil::Date};
use unicode_normalization::UnicodeNormalization;

use super::{Kind, Record, Results, Savable};

const YEARS: std::ops::RangeInclusive<i16> = 2000..=9999;

/// A game that has a deal for each day.
pub trait DealtDaily: Savable {
    fn deal(daily: Daily) -> Self::Setup;

    /// Its seed, and the setup less whatever does not change the deal: names, and who plays a seat.
    fn bare(setup: &Self::Setup) -> Option<(u64, Self::Setup)>;

    /// What a finished game scores.
    fn score(end: &Self::View) -> u16;
}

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

    /// The day whose deal `setup` is, whoever plays its seats.
    pub fn of<G: DealtDaily>(setup: &G::Setup) -> Option<Self> {
        let (seed, bare) = G::bare(setup)?;
        let date = Date::strptime("%Y%m%d", seed.to_string()).ok()?;
        let daily = Some(Self(date)).filter(|_| YEARS.contains(&date.year()))?;
        (bare == daily.record::<G>().setup).then_some(daily)
    }

    pub fn record<G: DealtDaily>(self) -> Record<G> {
        Record::new(G::deal(self)).expect("a dealt game is sound")
    }

    /// What a line for a friend puts before the date. It is the same in every language.
    pub fn tag(kind: Kind) -> &'static str {
        match kind {
            Kind::Classic => "Cordon",
            Kind::Express => "Cordon Express",
            Kind::Rapid => "Cordon Rapid",
        }
    }

    /// The game whose tag is in a line from a friend.
    pub fn game_named_in(line: &str) -> Option<Kind> {
        let letters = |text: &str| {
            let letters = text.nfkc().take(Self::LONGEST_LINE);
            String::from_iter(letters.filter(|letter| !letter.is_whitespace())).to_lowercase()
        };
        let line = letters(line);
        Kind::ALL
            .into_iter()
            .rfind(|&kind| line.contains(&letters(Self::tag(kind))))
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
    /// `None` unless the finished game is a day's deal.
    pub(super) fn of<G: DealtDaily>(record: &Record<G>) -> Option<Self> {
        Some(Self {
            date: Daily::of::<G>(&record.setup)?.0,
            score: G::score(&record.history.view()),
            played: Daily::today().0,
        })
    }

    /// A game that runs past midnight still counts.
    fn was_on_time(self) -> bool {
        (self.played - self.date).get_days().abs() <= 1
    }
}

impl Results {
    /// Every finished try at a day's deal.
    pub fn tries(&self, kind: Kind, daily: Daily) -> impl Iterator<Item = &super::GameResult> {
        self.finishes.iter().filter(move |finish| {
            finish.game == kind.name() && finish.daily.is_some_and(|result| result.date == daily.0)
        })
    }

    /// The one that was not practice.
    pub fn of_the_day(&self, kind: Kind, daily: Daily) -> Option<&super::GameResult> {
        self.tries(kind, daily).find(|finish| !finish.practice)
    }

    /// The days in a row whose deal was finished on time, won or lost. Today's can still be.
    pub fn streak(&self, kind: Kind, today: Daily) -> usize {
        let results = self
            .finishes
            .iter()
            .filter(|finish| !finish.practice && finish.game == kind.name());
        let on_time = results.filter_map(|finish| finish.daily.filter(|daily| daily.was_on_time()));
        let days: std::collections::HashSet<_> = on_time.map(|daily| daily.date).collect();
        let earlier = std::iter::successors(today.0.yesterday().ok(), |day| day.yesterday().ok());
        usize::from(days.contains(&today.0)) + earlier.take_while(|day| days.contains(day)).count()
    }
}
