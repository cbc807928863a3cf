//! Fieldwork's pieces by name. A scenario has these fields at its top, and a snapshot as `field`.

use std::ops::RangeInclusive;

use tinyvec::{Array, ArrayVec};

use super::{Scenario, reader::CardTally};
use crate::{
    classic::{
        Challenge, Cordon, Fault, Field, Flaw, HeldCube, MAX_CORDONS, MAX_HELD, MAX_SILENT_CARDS,
        MAX_TRAVELLERS, Position, Ruleset, Season, SilentCard,
    },
    engine::{
        BitSet, Path,
        reading::{count, ensure, items, length, list, listed, name, number, optional_fields},
    },
    outbreak::{City, CitySet, Colour, Link, LinkChanges, MAX_LINK_CHANGES, Map},
};

/// The longest wait that a file may give.
const MOST_TURNS: u8 = 9;

pub type WrittenLink = (String, String);

optional_fields! { WrittenHeld { colour: String; from: String; to: String; [turns]: i64, } }
optional_fields! { WrittenCordon { city: String; [turns]: i64, } }
optional_fields! { WrittenSeason { colour: String; [turns]: i64, [mild]: bool, } }
optional_fields! { WrittenSilent { card: String; [turns]: i64, [cubes]: i64, [tested]: bool, [among]: Vec<String>, } }

/// Declares the fields, and copies them to and from a scenario.
macro_rules! written_field {
    ($($name:ident: $kind:ty,)*) => {
        optional_fields! {
            /// Unchecked. `docs/fieldwork.md` defines the fields.
            WrittenField { $([$name]: $kind,)* }
        }

        impl Scenario {
            pub(super) fn field(&self) -> WrittenField {
                WrittenField { $($name: self.$name.clone(),)* }
            }

            pub fn with_field(self, field: WrittenField) -> Self {
                Self { $($name: field.$name,)* ..self }
            }
        }

        impl WrittenField {
            /// The first that is given.
            pub(super) fn any(&self) -> Option<&'static str> {
                None $(.or(self.$name.as_ref().map(|_| stringify!($name))))*
            }
        }
    };
}

written_field! {
    bridges: Vec<WrittenLink>,
    checkpoints: Vec<WrittenLink>,
    held: Vec<WrittenHeld>,
    vaccines: Vec<String>,
    volunteers: Vec<String>,
    traced: Vec<String>,
    cordons: Vec<WrittenCordon>,
    season: WrittenSeason,
    silent: Vec<WrittenSilent>,
    silent_draw_in: i64,
    forewarned: i64,
    open_data: bool,
}

fn some<T>(items: impl IntoIterator<Item = T>) -> Option<Vec<T>> {
    Some(Vec::from_iter(items)).filter(|items| !items.is_empty())
}

impl WrittenField {
    /// `silent` says what each of the field's silent cards is.
    pub fn of(
        ruleset: &'static Ruleset,
        links: &LinkChanges,
        field: &Field,
        silent: &[City],
    ) -> Self {
        let map = ruleset.map;
        let city = |city| map.name(city);
        let link = |link: &Link| link.ends().map(|end| city(end).to_owned()).into();
        let bridges = links.pairs().iter().map(link);
        Self {
            // Left out, the challenge's bridges would be drawn afresh.
            bridges: some(bridges).or(ruleset.has(Challenge::AirBridges).then(Vec::new)),
            checkpoints: some(field.checkpoints.iter().map(link)),
            held: some(field.held.iter().map(|cube| WrittenHeld {
                colour: cube.colour.name().into(),
                from: city(cube.from).into(),
                to: city(cube.to).into(),
                turns: Some(cube.turns.into()),
            })),
            vaccines: listed(field.vaccines, city),
            volunteers: listed(field.volunteers, city),
            traced: listed(field.traced, city),
            cordons: some(field.cordons.iter().map(|cordon| WrittenCordon {
                city: city(cordon.city).into(),
                turns: Some(cordon.turns.into()),
            })),
            season: field.season.map(|season| WrittenSeason {
                colour: season.colour.name().into(),
                turns: Some(season.turns.into()),
                mild: season.is_mild.then_some(true),
            }),
            silent: some(
                field
                    .silent
                    .iter()
                    .zip(silent)
                    .map(|(waiting, &card)| WrittenSilent {
                        card: city(card).into(),
                        turns: Some(waiting.turns.into()),
                        cubes: Some(waiting.cubes.into()),
                        tested: waiting.is_tested.then_some(true),
                        among: None,
                    }),
            ),
            silent_draw_in: ruleset
                .has(Challenge::SilentSpread)
                .then_some(field.silent_draw_in.into()),
            forewarned: (field.forewarned > 0).then_some(field.forewarned.into()),
            open_data: None,
        }
    }

    /// With all that the table knows of the face-down cards.
    pub(super) fn of_position(position: &Position) -> Self {
        let Position {
            ruleset,
            links,
            field,
            ..
        } = position;
        let mut written = Self::of(ruleset, links, field, &position.silent_cards());
        let face_down = written
            .silent
            .iter_mut()
            .flatten()
            .filter(|card| card.tested.is_none());
        for (card, &suspects) in face_down.zip(&position.suspects.0) {
            card.among = listed(suspects, |city| ruleset.map.name(city));
        }
        Self {
            open_data: position.turn.shares_along_links.then_some(true),
            ..written
        }
    }

    /// Those that its pieces cannot do without.
    pub(super) fn challenges(&self) -> BitSet<Challenge> {
        let silent = self.silent.is_some() || self.silent_draw_in.is_some();
        let needs = [
            (self.season.is_some(), Challenge::Seasons),
            (silent, Challenge::SilentSpread),
        ];
        needs
            .into_iter()
            .filter_map(|(named, challenge)| named.then_some(challenge))
            .collect()
    }

    /// Takes the silent cards out of those that are left for the deck.
    pub(super) fn claim_cards(&self, tally: &mut CardTally) -> Result<Vec<City>, Fault> {
        let cards: Vec<_> = list(&self.silent)
            .iter()
            .map(|silent| silent.card.clone())
            .collect();
        tally.infection_cards(&cards, &Path::of("silent"))
    }

    /// Adds the pieces to a `position` that has everything else. `silent` is the cards claimed.
    pub(super) fn place(&self, position: &mut Position, silent: &[City]) -> Result<(), Fault> {
        let Some(fieldwork) = position.ruleset.fieldwork else {
            return self.any().map_or(Ok(()), |field| {
                Err(Flaw::OnlyWith("fieldwork").at(&Path::of(field)))
            });
        };
        ensure(
            (self.challenges() - fieldwork.challenges).is_empty(),
            Flaw::OnlyWith("challenges"),
            &Path::default(),
        )?;
        let ruleset = position.ruleset;
        (position.links, position.field) = fieldwork.set_up(ruleset.map, position.seed());
        if let Some(bridges) = &self.bridges {
            position.links = read_bridges(ruleset, bridges)?;
        }
        position.turn.shares_along_links = self.open_data == Some(true);
        self.place_checkpoints(position)?;
        self.place_markers(position)?;
        self.place_silent_cards(position, silent)
    }

    fn place_checkpoints(&self, position: &mut Position) -> Result<(), Fault> {
        let Position {
            ruleset,
            links,
            field,
            cubes,
            ..
        } = position;
        let (map, supply) = (ruleset.map, ruleset.numbers().checkpoints);
        let named = |link: &Link| link.ends().map(|end| map.name(end)).join(", ");
        field.checkpoints = distinct(
            &self.checkpoints,
            "checkpoints",
            supply.into(),
            named,
            |written, at| {
                let link = read_link(ruleset, written, at)?;
                let [one, other] = link.ends();
                let flaw = Flaw::NotLinked(map.name(one), map.name(other));
                ensure(links.neighbours(map, one).contains(other), flaw, at).map(|()| link)
            },
        )?;
        let read = |written: &WrittenHeld, at: &Path| {
            let cube = HeldCube {
                colour: name(&ruleset.names.colours, &written.colour, &at.field("colour"))?,
                from: name(&ruleset.names.cities, &written.from, &at.field("from"))?,
                to: name(&ruleset.names.cities, &written.to, &at.field("to"))?,
                turns: turns(written.turns, 0, 0..=MOST_TURNS, at)?,
            };
            let flaw = Flaw::NoCheckpoint(map.name(cube.from), map.name(cube.to));
            let can_wait =
                field.checkpoints.contains(&cube.link()) || links.pairs().contains(&cube.link());
            ensure(can_wait, flaw, at).map(|()| cube)
        };
        field.held = distinct(
            &self.held,
            "held",
            MAX_HELD,
            |cube: &HeldCube| named(&cube.link()),
            read,
        )?;
        let flaw = Flaw::TooMany {
            thing: "bridges",
            most: MAX_TRAVELLERS,
        };
        ensure(
            field.travellers().count() <= MAX_TRAVELLERS,
            flaw,
            &Path::of("held"),
        )?;
        Colour::CLASSIC.into_iter().try_for_each(|colour| {
            let (in_cities, most) = (cubes[colour].values().sum::<u8>(), ruleset.cubes_per_colour);
            let flaw = Flaw::TooManyCubes {
                colour: colour.name(),
                most,
            };
            ensure(
                in_cities + field.held_of(colour) <= most,
                flaw,
                &Path::of("held"),
            )
        })
    }

    fn place_markers(&self, position: &mut Position) -> Result<(), Fault> {
        let Position {
            ruleset,
            field,
            players,
            infection_discard,
            ..
        } = position;
        let (numbers, round) = (ruleset.numbers(), players.len() as u8);
        let named = |city: &City| ruleset.map.name(*city).to_owned();
        let city = |typed: &String, at: &Path| name(&ruleset.names.cities, typed, at);
        field.vaccines = distinct(
            &self.vaccines,
            "vaccines",
            numbers.vaccines.into(),
            named,
            city,
        )?;
        field.volunteers = distinct(
            &self.volunteers,
            "volunteers",
            numbers.volunteers.into(),
            named,
            city,
        )?;
        field.traced = distinct(
            &self.traced,
            "traced",
            numbers.traced.into(),
            named,
            |typed, at| {
                let card = city(typed, at)?;
                let flaw = Flaw::NotDiscarded(ruleset.map.name(card));
                ensure(infection_discard.contains(&card), flaw, at).map(|()| card)
            },
        )?;
        let of_cordon = |cordon: &Cordon| named(&cordon.city);
        field.cordons = distinct(
            &self.cordons,
            "cordons",
            MAX_CORDONS,
            of_cordon,
            |written, at| {
                Ok(Cordon {
                    city: city(&written.city, &at.field("city"))?,
                    turns: turns(written.turns, round, 1..=MOST_TURNS, at)?,
                })
            },
        )?;
        field.forewarned = count(self.forewarned, 0, numbers.survey, "forewarned")?;
        if let Some(written) = &self.season {
            let at = Path::of("season");
            let is_mild = written.mild == Some(true);
            let length = if is_mild {
                numbers.mild_turns.max(1)
            } else {
                numbers.season_turns
            };
            field.season = Some(Season {
                is_mild,
                colour: name(&ruleset.names.colours, &written.colour, &at.field("colour"))?,
                turns: turns(written.turns, length, 1..=MOST_TURNS, &at)?,
            });
        }
        Ok(())
    }

    fn place_silent_cards(&self, position: &mut Position, cards: &[City]) -> Result<(), Fault> {
        let (ruleset, at) = (position.ruleset, Path::of("silent"));
        let map = ruleset.map;
        if let Some(found) = self.silent_draw_in {
            let (least, most) = (-i64::from(MOST_TURNS), MOST_TURNS.into());
            let flaw = Flaw::OutOfRange { found, least, most };
            ensure(
                (least..=most).contains(&found),
                flaw,
                &Path::of("silent_draw_in"),
            )?;
            position.field.silent_draw_in = found as i8;
        }
        length(cards, 0..=MAX_SILENT_CARDS, &at)?;
        let mut read = Vec::new();
        for ((written, at), &card) in items(list(&self.silent), &at).zip(cards) {
            let is_tested = written.tested == Some(true);
            let waiting = SilentCard {
                colour: map.colour(card),
                city: is_tested.then_some(card),
                is_tested,
                cubes: number(
                    written.cubes.unwrap_or(1),
                    1..=ruleset.numbers().silent_cubes,
                    &at.field("cubes"),
                )?,
                turns: turns(written.turns, 0, 0..=ruleset.numbers().silent_turns, &at)?,
            };
            let among = written.among.as_ref().map(|cities| {
                items(cities, &at.field("among"))
                    .map(|(city, at)| name(&ruleset.names.cities, city, &at))
                    .collect()
            });
            read.push((waiting, card, among.transpose()?, at));
        }
        read.sort_by_key(|(waiting, ..)| waiting.turns);
        position.field.silent = read.iter().map(|(waiting, ..)| *waiting).collect();
        read.retain(|(waiting, ..)| waiting.city.is_none());
        position.face_down = read.iter().map(|&(_, card, ..)| card).collect();

        // Unless the file says otherwise, a card came from the layer that is now on top.
        let unplaced = read
            .iter()
            .filter(|(_, _, among, _)| among.is_none())
            .map(|&(_, card, ..)| card);
        let usual: CitySet = unplaced
            .chain(position.infection_deck.iter().take(1).flatten().copied())
            .collect();
        for (waiting, _, among, _) in &read {
            position
                .suspects
                .0
                .push(among.unwrap_or(usual & map.cities_of(waiting.colour)));
        }
        read.iter().enumerate().try_for_each(|(index, (.., at))| {
            ensure(
                is_suspicion_sound(position, map, index),
                Flaw::Impossible,
                &at.field("among"),
            )
        })
    }
}

/// Whether a game could leave the table with these suspects for the face-down card at `index`.
fn is_suspicion_sound(position: &Position, map: &Map, index: usize) -> bool {
    let (suspects, card) = (position.suspects.0[index], position.face_down[index]);
    let all = position.face_down.iter().zip(&position.suspects.0);
    let alike: CitySet = all
        .filter(|(_, other)| **other == suspects)
        .map(|(card, _)| *card)
        .collect();
    let region = map.cities_of(map.colour(card));
    let mut layers = position
        .infection_deck
        .iter()
        .map(|layer| region & layer.iter().copied().collect());
    let is_apart = |&other: &CitySet| other == suspects || (other & suspects).is_empty();
    position.suspects.0.iter().all(is_apart)
        && (alike - region).is_empty()
        && (suspects == alike || layers.any(|layer| suspects == layer | alike))
}

fn turns(
    written: Option<i64>,
    unset: u8,
    range: RangeInclusive<u8>,
    at: &Path,
) -> Result<u8, Fault> {
    number(written.unwrap_or(unset.into()), range, &at.field("turns"))
}

/// Reads a list of at `most` so many pieces, no two of them in one `place`.
fn distinct<Written, A: Array>(
    written: &Option<Vec<Written>>,
    field: &'static str,
    most: usize,
    place: impl Fn(&A::Item) -> String,
    read: impl Fn(&Written, &Path) -> Result<A::Item, Fault>,
) -> Result<ArrayVec<A>, Fault> {
    length(list(written), 0..=most, &Path::of(field))?;
    let mut pieces = ArrayVec::<A>::new();
    for (written, at) in items(list(written), &Path::of(field)) {
        let piece = read(written, &at)?;
        let is_new = pieces.iter().all(|other| place(other) != place(&piece));
        ensure(is_new, Flaw::Twice(place(&piece)), &at)?;
        pieces.push(piece);
    }
    Ok(pieces)
}

fn read_link(ruleset: &Ruleset, (one, other): &WrittenLink, at: &Path) -> Result<Link, Fault> {
    let one = name(&ruleset.names.cities, one, &at.item(0))?;
    let other = name(&ruleset.names.cities, other, &at.item(1))?;
    ensure(
        one != other,
        Flaw::LinkedToItself(ruleset.map.name(one).into()),
        at,
    )?;
    Ok(Link::between(one, other))
}

fn read_bridges(ruleset: &'static Ruleset, written: &[WrittenLink]) -> Result<LinkChanges, Fault> {
    let (map, at) = (ruleset.map, Path::of("bridges"));
    length(written, 0..=MAX_LINK_CHANGES, &at)?;
    let mut links = LinkChanges::default();
    for (written, at) in items(written, &at) {
        let [one, other] = read_link(ruleset, written, &at)?.ends();
        let flaw = Flaw::AlreadyLinked(map.name(one), map.name(other));
        ensure(!links.neighbours(map, one).contains(other), flaw, &at)?;
        links.toggle(one, other);
    }
    Ok(links)
}
