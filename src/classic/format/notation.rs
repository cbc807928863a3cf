//! Moves as text: `drive Paris`, `cure blue with Essen, London, Milan, Paris`.

use std::sync::LazyLock;

use crate::{
    classic::{
        CityList, MAX_LISTED_CARDS, Move, Play, Role, Ruleset, Source, Transport, Trip,
        ability::{Ask, Kind, Pick},
        names::Names,
    },
    engine::{BadMove, Lexicon, Noun, Phrase},
    outbreak::{City, Map},
};

/// A move's first word.
#[derive(Clone, Copy)]
enum Verb {
    Travel(Transport),
    Action(Source),
    /// With how to read what follows.
    Other(fn(&mut Phrase, &Names) -> Result<Move, BadMove>),
}

/// The roles' own ways to travel that are written with `dispatch`, or those that are not.
fn role_transports(dispatched: bool) -> impl Iterator<Item = Transport> {
    let own = Role::ALL
        .into_iter()
        .map(|role| Transport::Role(role, None));
    own.filter(move |by| by.of_role().is_some() && by.is_always_dispatched() == dispatched)
}

static VERBS: LazyLock<Lexicon<Verb>> = LazyLock::new(|| {
    let transports = Transport::COMMON.into_iter().chain(role_transports(false));
    let actions = [
        ("dispatch", Verb::Other(dispatch)),
        ("build", Verb::Other(build)),
        (
            "treat",
            Verb::Other(|phrase, names| Ok(Move::Treat(phrase.name(&names.colours, &[])?))),
        ),
        ("cure", Verb::Other(cure)),
        ("give", Verb::Other(give)),
        ("take", Verb::Other(take)),
    ];
    let own_actions = Source::all().filter(|source| source.event().is_none());
    let others = [
        (
            "discard",
            Verb::Other(|phrase, names| Ok(Move::Discard(phrase.name(&names.cards, &[])?))),
        ),
        (
            "play",
            Verb::Other(|phrase, names| {
                picks(Source::Event(phrase.word(&names.events)?), phrase, names)
            }),
        ),
        (
            "order",
            Verb::Other(|phrase, names| Ok(Move::Order(cities(phrase, names)?))),
        ),
        ("end", Verb::Other(|_, _| Ok(Move::End))),
        ("continue", Verb::Other(|_, _| Ok(Move::Continue))),
    ];
    let verbs = transports
        .map(|by| (by.verb(), Verb::Travel(by)))
        .chain(actions)
        .chain(own_actions.map(|source| (source.name(), Verb::Action(source))))
        .chain(others);
    Lexicon::new(Noun::Move, verbs)
});

impl Move {
    pub fn read(typed: &str, ruleset: &Ruleset) -> Result<Self, BadMove> {
        let mut phrase = Phrase::new(typed);
        let chosen = match phrase.word(&VERBS)? {
            Verb::Travel(by) => trip(None, by, &mut phrase, &ruleset.names),
            Verb::Action(source) => picks(source, &mut phrase, &ruleset.names),
            Verb::Other(read) => read(&mut phrase, &ruleset.names),
        }?;
        phrase.finish().map(|()| chosen)
    }

    /// The standard spelling.
    pub fn written(self, map: &Map) -> String {
        let list = |cities: CityList| {
            cities
                .iter()
                .map(|&city| map.name(city))
                .collect::<Vec<_>>()
                .join(", ")
        };
        match self {
            Self::Travel(Trip { dispatched, by, to }) => {
                let sent =
                    dispatched.map_or(String::new(), |role| format!("dispatch {} ", role.name()));
                let paid = match by {
                    Transport::Role(_, Some(card)) => format!(" with {}", map.name(card)),
                    _ => String::new(),
                };
                format!("{sent}{} {}{paid}", by.verb(), map.name(to))
            }
            Self::Build { from: None } => "build".into(),
            Self::Build { from: Some(from) } => format!("build from {}", map.name(from)),
            Self::Treat(colour) => format!("treat {}", colour.name()),
            Self::Cure { colour, cards } => format!("cure {} with {}", colour.name(), list(cards)),
            Self::Give { card, to } => format!("give {} to {}", card.name(map), to.name()),
            Self::Take { card, from } => format!("take {} from {}", card.name(map), from.name()),
            Self::Discard(card) => format!("discard {}", card.name(map)),
            Self::Play(play) => written_play(play, map),
            Self::Order(cards) => format!("order {}", list(cards)),
            Self::End => "end".into(),
            Self::Continue => "continue".into(),
        }
    }
}

fn city(phrase: &mut Phrase, names: &Names) -> Result<City, BadMove> {
    phrase.name(&names.cities, &[])
}

fn cities(phrase: &mut Phrase, names: &Names) -> Result<CityList, BadMove> {
    Ok(phrase
        .names(&names.cities, MAX_LISTED_CARDS)?
        .into_iter()
        .collect())
}

fn trip(
    dispatched: Option<Role>,
    by: Transport,
    phrase: &mut Phrase,
    names: &Names,
) -> Result<Move, BadMove> {
    let (to, by) = match by {
        Transport::Role(role, _) if by.of_role().is_some_and(|own| own.costs_a_card) => {
            let to = phrase.name_before(&names.cities, "with")?;
            (to, Transport::Role(role, Some(city(phrase, names)?)))
        }
        _ => (city(phrase, names)?, by),
    };
    Ok(Move::Travel(Trip { dispatched, by, to }))
}

fn dispatch(phrase: &mut Phrase, names: &Names) -> Result<Move, BadMove> {
    fn transports() -> impl Iterator<Item = Transport> {
        Transport::COMMON.into_iter().chain(role_transports(true))
    }
    static TRANSPORTS: LazyLock<Lexicon<Transport>> =
        LazyLock::new(|| Lexicon::new(Noun::Move, transports().map(|by| (by.verb(), by))));
    let verbs: Vec<_> = transports().map(Transport::verb).collect();
    let role = phrase.name(&names.roles, &verbs)?;
    trip(Some(role), phrase.word(&TRANSPORTS)?, phrase, names)
}

fn build(phrase: &mut Phrase, names: &Names) -> Result<Move, BadMove> {
    let from = phrase
        .accept("from")
        .then(|| city(phrase, names))
        .transpose()?;
    Ok(Move::Build { from })
}

fn cure(phrase: &mut Phrase, names: &Names) -> Result<Move, BadMove> {
    let colour = phrase.name_before(&names.colours, "with")?;
    Ok(Move::Cure {
        colour,
        cards: cities(phrase, names)?,
    })
}

fn give(phrase: &mut Phrase, names: &Names) -> Result<Move, BadMove> {
    let card = phrase.name_before(&names.cards, "to")?;
    Ok(Move::Give {
        card,
        to: phrase.name(&names.roles, &[])?,
    })
}

fn take(phrase: &mut Phrase, names: &Names) -> Result<Move, BadMove> {
    let card = phrase.name_before(&names.cards, "from")?;
    Ok(Move::Take {
        card,
        from: phrase.name(&names.roles, &[])?,
    })
}

/// Reads the answers to an ability's asks.
fn picks(source: Source, phrase: &mut Phrase, names: &Names) -> Result<Move, BadMove> {
    let asks = source.ability().asks;
    let mut play = Play::of(source);
    for (index, ask) in asks.iter().enumerate() {
        if ask.optional.is_none() {
            phrase.expect(ask.word)?;
        } else if !phrase.accept(ask.word) {
            continue;
        }
        let later = &asks[index + 1..];
        let pick = match ask.kind {
            Kind::Pawn(_) => Pick::Pawn(name_before(later, phrase, &names.roles)?),
            Kind::City(..) => Pick::City(name_before(later, phrase, &names.cities)?),
            Kind::Colour(_) => Pick::Colour(name_before(later, phrase, &names.colours)?),
            Kind::DiscardedEvent(_) => Pick::Event(name_before(later, phrase, &names.events)?),
        };
        play.picks = play.picks.with(index, Some(pick));
    }
    Ok(Move::Play(play))
}

/// Reads a name that the `later` asks may follow.
fn name_before<T: Copy>(
    later: &[Ask],
    phrase: &mut Phrase,
    names: &Lexicon<T>,
) -> Result<T, BadMove> {
    let words: Vec<_> = later.iter().map(|ask| ask.word).collect();
    if words.first() == Some(&"") {
        phrase.word(names)
    } else {
        phrase.name(names, &words)
    }
}

fn written_play(play: Play, map: &Map) -> String {
    let mut text = match play.source {
        Source::Event(event) => format!("play {}", event.name()),
        Source::Role(..) | Source::Common(_) => play.source.name().into(),
    };
    for (ask, pick) in play.answers() {
        let name = match pick {
            None => continue,
            Some(Pick::Pawn(role)) => role.name(),
            Some(Pick::City(city)) => map.name(city),
            Some(Pick::Colour(colour)) => colour.name(),
            Some(Pick::Event(event)) => event.name(),
        };
        let space = if matches!(ask.word, "" | ",") {
            ""
        } else {
            " "
        };
        text += &format!("{space}{} {name}", ask.word);
    }
    text
}
