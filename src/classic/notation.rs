//! Moves as text: `drive Paris`, `cure blue with Essen, London, Milan, Paris`.

use std::{fmt, str::FromStr, sync::LazyLock};

use super::{
    CARDS, CITIES, COLOURS, CityList, Event, FORECAST_CARDS, Move, Play, ROLES, Transport, Trip,
    names::EVENTS, world,
};
use crate::{
    engine::{BadMove, Lexicon, Noun, Phrase},
    outbreak::City,
};

type ReadRest = fn(&mut Phrase) -> Result<Move, BadMove>;

/// Each move's first word, and how to read what follows it.
static VERBS: LazyLock<Lexicon<ReadRest>> = LazyLock::new(|| {
    let verbs: [(&str, ReadRest); 17] = [
        ("drive", |p| own_trip(p, Transport::Drive)),
        ("direct", |p| own_trip(p, Transport::Direct)),
        ("charter", |p| own_trip(p, Transport::Charter)),
        ("shuttle", |p| own_trip(p, Transport::Shuttle)),
        ("redeploy", redeploy),
        ("dispatch", dispatch),
        ("build", |p| {
            Ok(Move::Build {
                from: moved_station(p)?,
            })
        }),
        ("treat", |p| Ok(Move::Treat(p.name(&COLOURS, &[])?))),
        ("cure", |p| {
            Ok(Move::Cure {
                colour: p.name_before(&COLOURS, "with")?,
                cards: cities(p)?,
            })
        }),
        ("give", |p| {
            Ok(Move::Give {
                card: p.name_before(&CARDS, "to")?,
                to: p.name(&ROLES, &[])?,
            })
        }),
        ("take", |p| {
            Ok(Move::Take {
                card: p.name_before(&CARDS, "from")?,
                from: p.name(&ROLES, &[])?,
            })
        }),
        ("store", |p| Ok(Move::Store(p.name(&EVENTS, &[])?))),
        ("discard", |p| Ok(Move::Discard(p.name(&CARDS, &[])?))),
        ("play", play),
        ("order", |p| Ok(Move::Order(cities(p)?))),
        ("end", |_| Ok(Move::End)),
        ("continue", |_| Ok(Move::Continue)),
    ];
    Lexicon::new(Noun::Move, verbs)
});

const DISPATCHED: [Transport; 5] = [
    Transport::Drive,
    Transport::Direct,
    Transport::Charter,
    Transport::Shuttle,
    Transport::Join,
];

static TRANSPORTS: LazyLock<Lexicon<Transport>> =
    LazyLock::new(|| Lexicon::new(Noun::Move, DISPATCHED.map(|by| (verb(by), by))));

fn verb(by: Transport) -> &'static str {
    match by {
        Transport::Drive => "drive",
        Transport::Direct => "direct",
        Transport::Charter => "charter",
        Transport::Shuttle => "shuttle",
        Transport::Join => "join",
        Transport::Redeploy(_) => "redeploy",
    }
}

impl FromStr for Move {
    type Err = BadMove;

    fn from_str(typed: &str) -> Result<Self, BadMove> {
        let mut phrase = Phrase::new(typed);
        let chosen = phrase.word(&VERBS)?(&mut phrase)?;
        phrase.finish().map(|()| chosen)
    }
}

fn city(phrase: &mut Phrase) -> Result<City, BadMove> {
    phrase.name(&CITIES, &[])
}

fn cities(phrase: &mut Phrase) -> Result<CityList, BadMove> {
    Ok(phrase.names(&CITIES, FORECAST_CARDS)?.into_iter().collect())
}

fn moved_station(phrase: &mut Phrase) -> Result<Option<City>, BadMove> {
    phrase.accept("from").then(|| city(phrase)).transpose()
}

fn own_trip(phrase: &mut Phrase, by: Transport) -> Result<Move, BadMove> {
    Ok(Move::Travel(Trip {
        dispatched: None,
        by,
        to: city(phrase)?,
    }))
}

fn redeploy(phrase: &mut Phrase) -> Result<Move, BadMove> {
    let to = phrase.name_before(&CITIES, "with")?;
    Ok(Move::Travel(Trip {
        dispatched: None,
        by: Transport::Redeploy(city(phrase)?),
        to,
    }))
}

fn dispatch(phrase: &mut Phrase) -> Result<Move, BadMove> {
    let dispatched = Some(phrase.name(&ROLES, &DISPATCHED.map(verb))?);
    Ok(Move::Travel(Trip {
        dispatched,
        by: phrase.word(&TRANSPORTS)?,
        to: city(phrase)?,
    }))
}

fn play(phrase: &mut Phrase) -> Result<Move, BadMove> {
    Ok(Move::Play(match phrase.word(&EVENTS)? {
        Event::Airlift => Play::Airlift {
            pawn: phrase.name_before(&ROLES, "to")?,
            to: city(phrase)?,
        },
        Event::Forecast => Play::Forecast,
        Event::GovernmentGrant => Play::GovernmentGrant {
            city: phrase.name(&CITIES, &["from"])?,
            from: moved_station(phrase)?,
        },
        Event::OneQuietNight => Play::OneQuietNight,
        Event::ResilientPopulation => Play::ResilientPopulation(city(phrase)?),
    }))
}

/// The standard spelling.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = |city| world().name(city);
        let list = |cities: CityList| cities.into_iter().map(name).collect::<Vec<_>>().join(", ");
        let moved = |from: Option<City>| {
            from.map(|city| format!(" from {}", name(city)))
                .unwrap_or_default()
        };
        match *self {
            Self::Travel(Trip { dispatched, by, to }) => {
                if let Some(role) = dispatched {
                    write!(f, "dispatch {} ", role.name())?;
                }
                write!(f, "{} {}", verb(by), name(to))?;
                match by {
                    Transport::Redeploy(card) => write!(f, " with {}", name(card)),
                    _ => Ok(()),
                }
            }
            Self::Build { from } => write!(f, "build{}", moved(from)),
            Self::Treat(colour) => write!(f, "treat {}", colour.name()),
            Self::Cure { colour, cards } => {
                write!(f, "cure {} with {}", colour.name(), list(cards))
            }
            Self::Give { card, to } => write!(f, "give {} to {}", card.name(), to.name()),
            Self::Take { card, from } => write!(f, "take {} from {}", card.name(), from.name()),
            Self::Store(event) => write!(f, "store {}", event.name()),
            Self::Discard(card) => write!(f, "discard {}", card.name()),
            Self::Play(play) => {
                write!(f, "play {}", play.event().name())?;
                match play {
                    Play::Airlift { pawn, to } => write!(f, " {} to {}", pawn.name(), name(to)),
                    Play::GovernmentGrant { city, from } => {
                        write!(f, " {}{}", name(city), moved(from))
                    }
                    Play::ResilientPopulation(city) => write!(f, " {}", name(city)),
                    Play::Forecast | Play::OneQuietNight => Ok(()),
                }
            }
            Self::Order(cards) => write!(f, "order {}", list(cards)),
            Self::End => f.write_str("end"),
            Self::Continue => f.write_str("continue"),
        }
    }
}
