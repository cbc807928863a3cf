//! A position being painted in the sandbox. It is checked, and played, as a scenario.

mod field;

pub use field::FieldPiece;

use super::Story;
use crate::{
    classic::{
        CARDS_PER_DRAW, Card, CardSet, Classic, DeckPile, Fault, Field, ForcedCard, Happening,
        Player, Ruleset, Scenario, Table, View, WrittenField, WrittenFieldwork, WrittenPlayer,
    },
    engine::{
        Game,
        reading::{list, listed},
    },
    outbreak::{City, CitySet, Colour, LinkChanges, PerCity, PerColour},
    storage::version_for,
};

/// The places in which an infection card can be put.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Top,
    Bottom,
    Discard,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SandboxPosition {
    pub ruleset: &'static Ruleset,
    pub seed: u64,
    /// The first is on turn.
    pub players: Vec<Player>,
    pub actions_left: u8,
    pub cubes: PerColour<PerCity<u8>>,
    pub stations: CitySet,
    pub links: LinkChanges,
    pub field: Field,
    /// What each of the field's silent cards is.
    silent: Vec<City>,
    pub cured: PerColour<bool>,
    pub outbreaks: u8,
    pub epidemics: u8,
    pub epidemics_resolved: u8,
    /// Stacked, top first.
    pub player_top: Vec<Card>,
    player_discard: Vec<Card>,
    player_removed: CardSet,
    /// As the table knew them, top first. They are written for as long as the deck fits them.
    player_piles: Vec<DeckPile>,
    /// By [`Pile`], each in the order in which its cards are turned or were discarded.
    infection: [Vec<City>; 3],
    infection_removed: CitySet,
    /// Likewise, of the stacked infection cards.
    infection_piles: Vec<CitySet>,
}

impl SandboxPosition {
    /// An empty board.
    pub fn empty(ruleset: &'static Ruleset, seed: u64) -> Self {
        let position = Scenario::default()
            .position_in(ruleset)
            .expect("the default scenario is sound");
        Self::of(&Classic::start(&position).view(), seed)
    }

    /// A scenario's start, with the cards that it stacks.
    pub fn of_scenario(scenario: &Scenario, start: &View) -> Self {
        let mut position = Self::of(start, scenario.seed.unwrap_or(0));
        let names = &start.ruleset.names;
        for (pile, written) in [
            (Pile::Top, &scenario.infection_deck),
            (Pile::Bottom, &scenario.infection_bottom),
        ] {
            position.infection[pile as usize] = list(written)
                .iter()
                .flat_map(|city| names.cities.find(city))
                .collect();
        }
        position.player_top = list(&scenario.player_deck)
            .iter()
            .flat_map(|card| names.cards.find(card))
            .collect();
        position
    }

    /// The pieces and stacked cards, on another map. Other cards go back into their decks.
    pub(super) fn moved_to(
        &self,
        ruleset: &'static Ruleset,
        same: impl Fn(City) -> Option<City>,
    ) -> Self {
        let mut moved = Self {
            actions_left: self.actions_left,
            stations: self.stations.iter().filter_map(&same).collect(),
            cured: self.cured,
            outbreaks: self.outbreaks,
            epidemics: self.epidemics,
            epidemics_resolved: self.epidemics_resolved,
            infection: (self.infection.each_ref())
                .map(|pile| pile.iter().copied().filter_map(&same).collect()),
            ..Self::empty(ruleset, self.seed)
        };
        let card = |&card: &Card| {
            card.city()
                .map_or(Some(card), |city| same(city).map(Card::City))
        };
        moved.player_top = self.player_top.iter().filter_map(card).collect();
        let player = |player: &Player| Player {
            role: player.role,
            city: same(player.city).unwrap_or(ruleset.home),
            ..Player::default()
        };
        moved.players = self.players.iter().map(player).collect();
        for (old, new) in self
            .ruleset
            .map
            .cities()
            .iter()
            .filter_map(|city| Some((city, same(city)?)))
        {
            Colour::CLASSIC
                .into_iter()
                .for_each(|colour| moved.cubes[colour][new] = self.cubes[colour][old]);
        }
        moved.take_field_from(self, same);
        moved
    }

    /// With a lesson's cards on top: no epidemic by chance, and unless an infection card is stacked,
    /// the one that does most harm.
    pub fn for_a_lesson(&self) -> Result<Scenario, Fault> {
        let (mut position, view) = (self.clone(), self.view()?);
        let cities = self.ruleset.map.cities();
        if position.pile(Pile::Top).is_empty() {
            let harm = |&city: &City| Story::of_one_cube(&view, city, None).outbreaks();
            cities
                .iter()
                .max_by_key(harm)
                .into_iter()
                .for_each(|city| position.toggle_card(city, Pile::Top));
        }
        // The turn's other infection cards are those that do least.
        let stacked = |position: &Self| {
            position
                .infection
                .iter()
                .flatten()
                .copied()
                .collect::<CitySet>()
        };
        let mut calm: Vec<_> = (view.infection_deck() - stacked(&position))
            .iter()
            .collect();
        calm.sort_by_key(|&city| {
            let near = view.links(city).with(city).iter();
            let colour = self.ruleset.map.colour(city);
            (
                self.cubes[colour][city],
                near.map(|near| self.cubes[colour][near]).sum::<u8>(),
            )
        });
        let rate = usize::from(self.ruleset.infection_rate(self.epidemics_resolved));
        let lacking = rate.saturating_sub(position.pile(Pile::Top).len());
        calm.into_iter()
            .take(lacking)
            .for_each(|city| position.toggle_card(city, Pile::Top));
        let spare = view
            .player_deck
            .sorted(view.map())
            .filter(|card| card.city().is_some() && !self.player_top.contains(card));
        position
            .player_top
            .extend(spare.take(CARDS_PER_DRAW.saturating_sub(self.player_top.len())));
        Ok(position.scenario())
    }

    /// What the table knows at some moment. The layers that it knows to be on top of the
    /// infection deck stay there; no hidden order is carried over.
    pub fn of(view: &View, seed: u64) -> Self {
        let mut players = view.players.to_vec();
        players.rotate_left(view.turn.active.index());
        let held = players.iter().flat_map(|player| {
            player
                .hand
                .sorted(view.map())
                .chain(player.stored.map(Card::Event))
        });
        let mut chance = crate::engine::Chance::before_the_game(seed);
        let mut shuffled = |layer: CitySet| {
            let mut cards: Vec<_> = layer.iter().collect();
            chance.shuffle(&mut cards);
            cards
        };
        let mut face_down = Vec::new();
        for &suspects in &view.suspects.0 {
            face_down.push(shuffled(suspects - face_down.iter().copied().collect())[0]);
        }
        let (field, removed) = (view.field, view.infection_removed());
        let view = &view.supposing(&face_down);
        let bottom = view.seen_at_the_bottom();
        let layers = view
            .infection_deck_layers()
            .into_iter()
            .skip(bottom.len() + 1);
        let infection_piles: Vec<_> = layers.filter(|layer| !layer.is_empty()).rev().collect();
        let top = infection_piles
            .iter()
            .copied()
            .flat_map(&mut shuffled)
            .collect();
        Self {
            ruleset: view.ruleset,
            seed,
            actions_left: view.turn.actions_left,
            cubes: view.cubes,
            stations: view.stations,
            links: view.links,
            field,
            silent: view
                .field
                .silent
                .iter()
                .filter_map(|card| card.city)
                .collect(),
            cured: view.cured,
            outbreaks: view.outbreaks.min(view.ruleset.last_outbreak - 1),
            epidemics: view.epidemics,
            epidemics_resolved: view.epidemics_resolved,
            player_top: Vec::new(),
            player_piles: view.player_piles.iter().rev().copied().collect(),
            infection_piles,
            player_removed: view.ruleset.cards()
                - view.player_deck
                - held.chain(view.player_discard).collect(),
            player_discard: view.player_discard.to_vec(),
            infection: [top, bottom, view.infection_discard.to_vec()],
            infection_removed: removed,
            players,
        }
    }

    /// The board just before a story's card, with that card on top of the deck.
    pub fn before(story: &Story, seed: u64) -> Self {
        let setting = &story.setting;
        let mut position = Self::empty(
            Ruleset::for_map(setting.map, setting.stations.first()),
            seed,
        );
        position.cubes = setting.cubes;
        position.stations = setting.stations;
        position.cured[story.colour] = setting.disease != crate::classic::Disease::Active;
        position.outbreaks = setting
            .outbreaks_left
            .map_or(0, |left| setting.last_outbreak - left.max(1));
        if !setting.pawns.is_empty() {
            position.players = setting
                .pawns
                .iter()
                .map(|&(role, city)| Player {
                    role,
                    city,
                    ..Player::default()
                })
                .collect();
        }
        position.take_field_of(setting);
        if let Some(cubes) = story.gathered {
            position.add_silent_card(story.city(), cubes);
        } else if story.held.is_none() {
            position.toggle_card(
                story.city(),
                if story.epidemic {
                    Pile::Bottom
                } else {
                    Pile::Top
                },
            );
        }
        position
    }

    /// Shuffles every hand back into the deck, where hands are not to be seen.
    pub fn without_hands(mut self) -> Self {
        self.players
            .iter_mut()
            .for_each(|player| player.hand = CardSet::default());
        self
    }

    /// Takes player cards out of the game, from wherever they are.
    pub fn take_out(&mut self, cards: CardSet) {
        for card in cards.sorted(self.ruleset.map) {
            self.toggle_player_card(card);
        }
        self.player_top.retain(|&card| !cards.contains(card));
        self.player_removed = self.player_removed | cards;
    }

    /// Stacks the next draw and the infection cards after it, as piles that the players know of.
    pub fn foretell(&mut self, drawn: Vec<Card>, turned: &[City]) {
        self.player_top = drawn;
        self.player_piles.clear();
        self.infection[Pile::Top as usize] = turned.to_vec();
        self.infection_piles = turned.iter().copied().map(CitySet::of).collect();
        let deck = self.view().map_or(0, |view| view.player_deck_size()) as u8;
        let cards = self.player_top.len() as u8;
        let epidemics = self.epidemics - self.epidemics_resolved;
        self.player_piles = vec![
            DeckPile {
                cards,
                epidemics: 0,
            },
            DeckPile {
                cards: deck.saturating_sub(cards),
                epidemics,
            },
        ];
    }

    pub fn pile(&self, pile: Pile) -> &[City] {
        &self.infection[pile as usize]
    }

    /// Moves an infection card to the end of `pile`, or back among the shuffled ones if it is there.
    pub fn toggle_card(&mut self, city: City, pile: Pile) {
        let there = self.pile(pile).contains(&city);
        self.pick_up(city);
        self.infection[pile as usize].extend((!there).then_some(city));
    }

    /// Takes an infection card from wherever it is.
    fn pick_up(&mut self, city: City) {
        self.infection
            .iter_mut()
            .for_each(|cards| cards.retain(|&card| card != city));
        self.infection_removed.remove(city);
        self.field.traced.retain(|&card| card != city);
        if let Some(index) = self.silent.iter().position(|&card| card == city) {
            self.silent.remove(index);
            self.field.silent.remove(index);
        }
    }

    /// Stacks a player card under those already stacked, from wherever it is, or takes it back if it is one of them.
    pub fn toggle_player_card(&mut self, card: Card) {
        if card != Card::Epidemic {
            if self.player_top.contains(&card) {
                return self.player_top.retain(|&stacked| stacked != card);
            }
            self.player_discard.retain(|&discarded| discarded != card);
            self.player_removed = self.player_removed - CardSet::of(card);
            for player in &mut self.players {
                player.hand = player.hand - CardSet::of(card);
                player.stored.take_if(|event| Card::Event(*event) == card);
            }
        }
        self.player_top.push(card);
    }

    pub fn scenario(&self) -> Scenario {
        let plain = self.without_piles();
        let piled = Scenario {
            player_piles: Some(self.player_piles.iter().map(|&pile| pile.into()).collect()),
            ..plain.clone()
        };
        let deck_size = |scenario: &Scenario| {
            let position = scenario.position_in(self.ruleset);
            position.ok().map(|position| position.player_deck().len())
        };
        let fits = self.player_piles.len() > 1
            && deck_size(&plain).is_some_and(|size| Some(size) == deck_size(&piled));
        let mut scenario = if fits { piled } else { plain };
        scenario.infection_piles =
            Some(self.intact_infection_piles()).filter(|sizes| !sizes.is_empty());
        scenario.embed_numbers();
        scenario.version = Some(version_for(&scenario));
        scenario
    }

    /// The sizes of those that are still on top, whole.
    fn intact_infection_piles(&self) -> Vec<i64> {
        let mut top = self.pile(Pile::Top).iter().copied();
        self.infection_piles
            .iter()
            .take_while(|&&pile| top.by_ref().take(pile.len()).collect::<CitySet>() == pile)
            .map(|pile| pile.len() as i64)
            .collect()
    }

    fn without_piles(&self) -> Scenario {
        let map = self.ruleset.map;
        let city = |city| map.name(city);
        let card = |card: Card| card.name(map);
        let player = |player: &Player| WrittenPlayer {
            city: Some(city(player.city).into()),
            hand: listed(player.hand.sorted(map), card),
            stored: player.stored.map(|event| event.name().into()),
            ..WrittenPlayer::new(player.role, None)
        };
        Scenario {
            map: self.ruleset.written_map(),
            fieldwork: WrittenFieldwork::of(self.ruleset),
            seed: Some(self.seed),
            epidemics: Some(self.epidemics.into()),
            players: Some(self.players.iter().map(player).collect()),
            actions_left: Some(self.actions_left.into()),
            cubes: Some(crate::outbreak::written_cubes(map, &self.cubes)),
            stations: Some(listed(self.stations, city).unwrap_or_default()),
            cured: listed(
                Colour::CLASSIC
                    .into_iter()
                    .filter(|&colour| self.cured[colour]),
                Colour::name,
            ),
            outbreaks: Some(self.outbreaks.into()),
            epidemics_resolved: Some(self.epidemics_resolved.into()),
            player_deck: listed(self.player_top.iter().copied(), card),
            player_discard: listed(self.player_discard.iter().copied(), card),
            player_removed: listed(self.player_removed.sorted(map), card),
            infection_deck: listed(self.pile(Pile::Top).iter().copied(), city),
            infection_bottom: listed(self.pile(Pile::Bottom).iter().copied(), city),
            infection_discard: listed(self.pile(Pile::Discard).iter().copied(), city),
            infection_removed: listed(self.infection_removed, city),
            ..Scenario::default().with_field(WrittenField::of(
                self.ruleset,
                &self.links,
                &self.field,
                &self.silent,
            ))
        }
    }

    /// The position as the rules load it, or what is impossible about it.
    pub fn view(&self) -> Result<View, Fault> {
        Ok(Classic::start(&self.scenario().position_in(self.ruleset)?).view())
    }

    /// Turns a card by the real rules, and keeps the result unless it loses the game.
    pub fn force(&mut self, forced: ForcedCard) -> Result<Option<Story>, Fault> {
        let mut after = self.clone();
        match forced {
            ForcedCard::Infection(city) => {
                after.pick_up(city);
                after.infection[Pile::Top as usize].insert(0, city);
            }
            ForcedCard::Epidemic if after.player_top.first() == Some(&Card::Epidemic) => {}
            ForcedCard::Epidemic => after.player_top.insert(0, Card::Epidemic),
        }
        let mut game = Classic::start(&after.scenario().position_in(self.ruleset)?);
        game.force(forced);
        let journal = game.take_journal();
        let view = game.view();
        let deck = game.position().infection_deck();
        if view.turn.outcome().is_none() {
            let returned = journal.iter().find_map(|entry| {
                if let Happening::Intensified { cards } = entry.what {
                    Some(cards)
                } else {
                    None
                }
            });
            let returned = &deck[..returned.unwrap_or(0)];
            after.infection.iter_mut().for_each(|cards| {
                cards.retain(|card| deck.contains(card) && !returned.contains(card))
            });
            after.infection[Pile::Top as usize].splice(..0, returned.iter().copied());
            after.infection[Pile::Discard as usize] = view.infection_discard.to_vec();
            after
                .player_top
                .drain(..usize::from(forced == ForcedCard::Epidemic));
            *self = Self {
                cubes: view.cubes,
                links: view.links,
                field: view.field,
                outbreaks: view.outbreaks,
                epidemics_resolved: view.epidemics_resolved,
                ..after
            };
        }
        Ok(Story::latest(&journal))
    }
}
