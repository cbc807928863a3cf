//! What each click in the sandbox does to its position, with undo.

use bevy::prelude::Resource;

use crate::{
    classic::{
        Card, Classic, Fault, Flaw, ForcedCard, Player, Role, Ruleset, Scenario, View,
        WrittenPlayer,
    },
    engine::fresh_seed,
    i18n::{Words, say},
    outbreak::{City, Colour, FULL, Shape},
    storage::to_text,
    teach::{FieldPiece, Pile, Redraw, SandboxPosition},
    window::shell::{Command, Export, Playlist},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    /// `None` is each city's own colour.
    Cube(Option<Colour>),
    Station,
    Pawn(Role),
    /// `None` is the player deck.
    Cards(Option<Pile>),
    Infect,
    Map(Pen),
    Field(FieldPiece),
}

/// What a click does while the map is being drawn.
#[derive(Clone, Copy, PartialEq)]
pub enum Pen {
    /// Adds one in the open, and selects one that is there.
    Cities,
    /// Links a city to the selected one, or cuts that link.
    Links,
}

/// A ready network, as the list of maps has it.
#[derive(Clone, Copy, PartialEq)]
pub struct MapChoice {
    pub shape: Shape,
    pub size: usize,
    pub seed: u64,
}

#[derive(Clone)]
pub enum Edit {
    Take(Tool),
    Click(City),
    RightClick(City),
    Cure(Colour),
    Season(Option<Colour>),
    Outbreaks(u8),
    Epidemics(u8),
    Stack(Card),
    Unstack(Option<Pile>),
    Epidemic,
    Clear,
    Undo,
    Redo,
    Play,
    Save,
    Redraw(Redraw),
    /// Opens the list of maps, changes it, or closes it.
    Choose(Option<MapChoice>),
    /// Starts afresh on a ready network, or on the world.
    NewMap(Option<MapChoice>),
    /// A whole game on this map.
    Deal,
    WriteLesson,
    Bench,
    /// What the selected city's name box now says.
    Type(String),
}

impl Edit {
    /// The same, once its cities have changed places in the alphabet.
    fn renumbered(self, now: impl Fn(City) -> City) -> Self {
        match self {
            Self::Click(city) => Self::Click(now(city)),
            Self::RightClick(city) => Self::RightClick(now(city)),
            Self::Redraw(Redraw::Add(spot, near)) => Self::Redraw(Redraw::Add(spot, near.map(now))),
            Self::Redraw(Redraw::Move(city, spot)) => Self::Redraw(Redraw::Move(now(city), spot)),
            Self::Redraw(Redraw::Recolour(city, colour)) => {
                Self::Redraw(Redraw::Recolour(now(city), colour))
            }
            Self::Redraw(Redraw::Delete(city)) => Self::Redraw(Redraw::Delete(now(city))),
            other => other,
        }
    }
}

#[derive(Resource)]
pub struct Sandbox {
    pub(super) position: SandboxPosition,
    /// The position as the rules load it.
    pub(super) view: View,
    pub(super) tool: Tool,
    pub(super) past: Vec<SandboxPosition>,
    pub(super) undone: Vec<SandboxPosition>,
    /// Why the last click did nothing.
    pub(super) notice: Option<String>,
    /// While the map is being drawn, or the first end of a piece that goes on a link.
    pub(super) selected: Option<City>,
    /// A new name for it, which takes effect with the next edit.
    typed: Option<String>,
    pub(super) choosing: Option<MapChoice>,
}

impl Default for Sandbox {
    fn default() -> Self {
        let position = SandboxPosition::empty(Ruleset::base(), fresh_seed());
        let view = position.view().expect("an empty board is sound");
        Self {
            position,
            view,
            tool: Tool::Cube(None),
            past: Vec::new(),
            undone: Vec::new(),
            notice: None,
            selected: None,
            typed: None,
            choosing: None,
        }
    }
}

impl Sandbox {
    /// Moves on to `position`, unless the rules find it impossible.
    pub fn replace(&mut self, mut position: SandboxPosition, words: Words) {
        match position.view() {
            Err(fault) => self.refuse(&fault, words),
            Ok(view) => {
                // The Medic clears cured cubes as the position loads.
                position.cubes = view.cubes;
                if position != self.position {
                    self.past
                        .push(std::mem::replace(&mut self.position, position));
                    self.undone.clear();
                }
                self.selected.take_if(|_| view.map() != self.view.map());
                self.typed = None;
                (self.view, self.notice, self.choosing) = (view, None, None);
            }
        }
    }

    fn refuse(&mut self, fault: &Fault, words: Words) {
        self.notice = Some(words.flaw(&fault.flaw));
    }

    pub fn ruleset(&self) -> &'static Ruleset {
        self.position.ruleset
    }

    pub(super) fn apply(&mut self, edit: Edit, words: Words) -> Option<Command> {
        let settles_the_name = !matches!(
            edit,
            Edit::Type(_) | Edit::Undo | Edit::Redo | Edit::Redraw(Redraw::Rename(..))
        );
        let Some((name, city)) = self
            .typed
            .take()
            .zip(self.selected)
            .filter(|_| settles_the_name)
        else {
            return self.carry_out(edit, words);
        };
        let before = self.view.map();
        self.carry_out(Edit::Redraw(Redraw::Rename(city, name)), words);
        let (after, renamed) = (
            self.view.map(),
            self.selected.filter(|_| self.notice.is_none())?,
        );
        self.carry_out(
            edit.renumbered(|city| after.find(before.name(city)).unwrap_or(renamed)),
            words,
        )
    }

    fn carry_out(&mut self, edit: Edit, words: Words) -> Option<Command> {
        let mut next = self.position.clone();
        self.notice = None;
        let words = words.on(next.ruleset.map);
        match (edit, self.tool) {
            (Edit::Take(tool), _) => (self.tool, self.selected) = (tool, None),
            (Edit::Click(city), Tool::Map(pen)) => match self.selected.take() {
                Some(selected) if selected == city && pen == Pen::Links => {}
                Some(selected) if pen == Pen::Links => {
                    return self.redraw(&Redraw::Link(selected, city), words);
                }
                _ => self.selected = Some(city),
            },
            (Edit::RightClick(city), Tool::Map(Pen::Cities)) => {
                return self.redraw(&Redraw::Delete(city), words);
            }
            (Edit::Click(city), Tool::Field(piece)) if piece.is_on_a_link() => {
                match self.selected.take() {
                    Some(first) if first != city => next.toggle_piece(piece, [first, city]),
                    Some(_) => {}
                    None => self.selected = Some(city),
                }
            }
            (Edit::Click(city), Tool::Field(piece)) => next.toggle_piece(piece, [city; 2]),
            (Edit::Season(colour), _) => next.set_season(colour),
            (Edit::Redraw(change), _) => return self.redraw(&change, words),
            (Edit::Type(name), _) => {
                self.typed = Some(name).filter(|name| {
                    self.selected
                        .is_some_and(|city| name.trim() != words.city(city))
                });
                return None;
            }
            (Edit::Bench, _) => return Some(Command::Bench(next.ruleset)),
            (Edit::Choose(choice), _) => {
                self.choosing = choice;
                return None;
            }
            (Edit::NewMap(choice), _) => {
                let drawn = choice.map(|MapChoice { shape, size, seed }| {
                    Ruleset::of_map(&shape.draw(size, seed))
                });
                next =
                    SandboxPosition::empty(drawn.unwrap_or(Ok(Ruleset::base())).ok()?, next.seed);
            }
            (Edit::Deal, _) => {
                let players = next
                    .players
                    .iter()
                    .map(|player| WrittenPlayer::new(player.role, None));
                return Some(Command::deal::<Classic>(Scenario {
                    map: next.ruleset.written_map(),
                    ..Scenario::dealt(fresh_seed(), next.epidemics, players.collect())
                }));
            }
            (Edit::WriteLesson, _) => {
                let scenario = next
                    .for_a_lesson()
                    .inspect_err(|fault| self.refuse(fault, words));
                return scenario
                    .ok()
                    .map(|scenario| Command::WriteLesson(scenario.into()));
            }
            (Edit::Click(city), Tool::Infect) => {
                return self.force(ForcedCard::Infection(city), words);
            }
            (Edit::Epidemic, _) => return self.force(ForcedCard::Epidemic, words),
            (Edit::Click(city), Tool::Cube(colour)) => {
                let cubes = &mut next.cubes[colour.unwrap_or(next.ruleset.map.colour(city))][city];
                *cubes = (*cubes + 1) % (FULL + 1);
            }
            (Edit::RightClick(city), Tool::Cube(colour)) => {
                let mut colours = [colour.unwrap_or(next.ruleset.map.colour(city))]
                    .into_iter()
                    .chain(Colour::CLASSIC);
                colours
                    .find(|&colour| next.cubes[colour][city] > 0)
                    .into_iter()
                    .for_each(|colour| next.cubes[colour][city] -= 1);
            }
            (Edit::Click(city), Tool::Station) if !next.stations.contains(city) => {
                next.stations.insert(city)
            }
            (Edit::Click(city) | Edit::RightClick(city), Tool::Station) => {
                next.stations = next.stations.without(city)
            }
            (Edit::Click(city), Tool::Pawn(role)) => {
                match next.players.iter().position(|player| player.role == role) {
                    Some(seat) if next.players[seat].city == city => {
                        next.players.remove(seat);
                    }
                    Some(seat) => next.players[seat].city = city,
                    None => next.players.push(Player {
                        role,
                        city,
                        ..Player::default()
                    }),
                }
            }
            (Edit::RightClick(city), Tool::Pawn(_)) => {
                next.players
                    .iter()
                    .rposition(|player| player.city == city)
                    .map(|seat| next.players.remove(seat));
            }
            (Edit::Click(city), Tool::Cards(Some(pile))) => next.toggle_card(city, pile),
            (Edit::Click(city), Tool::Cards(None)) => next.toggle_player_card(Card::City(city)),
            (Edit::RightClick(_), _) => {}
            (Edit::Stack(card), _) => next.toggle_player_card(card),
            (Edit::Unstack(None), _) => next.player_top.clear(),
            (Edit::Unstack(Some(pile)), _) => self
                .position
                .pile(pile)
                .iter()
                .for_each(|&city| next.toggle_card(city, pile)),
            (Edit::Cure(colour), _) => next.cured[colour] ^= true,
            (Edit::Outbreaks(count), _) => next.outbreaks = count,
            (Edit::Epidemics(count), _) => {
                next.epidemics_resolved = count;
                next.epidemics = next.epidemics.max(count);
            }
            (Edit::Clear, _) => {
                let plain = Ruleset::for_map(next.ruleset.map, Some(next.ruleset.home));
                next = SandboxPosition::empty(plain, next.seed);
            }
            (edit @ (Edit::Undo | Edit::Redo), _) => {
                self.step(matches!(edit, Edit::Redo));
                return None;
            }
            (Edit::Play, _) => {
                return Some(Command::deal::<Classic>(next.scenario()));
            }
            (Edit::Save, _) => {
                return Some(Command::Export(Export::Scenario {
                    name: "sandbox",
                    text: to_text(&next.scenario()),
                }));
            }
        }
        if !next.ruleset.players.contains(&next.players.len()) {
            self.notice = Some(say!(words, "sandbox-pawns"));
        } else if Colour::CLASSIC.iter().all(|&colour| next.cured[colour]) && next != self.position
        {
            self.notice = Some(say!(words, "sandbox-won"));
        } else {
            self.replace(next, words);
        }
        None
    }

    fn redraw(&mut self, change: &Redraw, words: Words) -> Option<Command> {
        match self.position.redrawn(change) {
            Ok((position, changed)) => {
                self.replace(position, words);
                self.selected = changed.filter(|_| self.notice.is_none());
            }
            Err(Fault {
                flaw: Flaw::Length { least, most, .. },
                ..
            }) => self.notice = Some(say!(words, "sandbox-cities", least = least, most = most)),
            Err(fault) => self.refuse(&fault, words),
        }
        None
    }

    fn step(&mut self, forward: bool) {
        self.selected = None;
        let (from, to) = if forward {
            (&mut self.undone, &mut self.past)
        } else {
            (&mut self.past, &mut self.undone)
        };
        to.extend(
            from.pop()
                .map(|position| std::mem::replace(&mut self.position, position)),
        );
        self.view = self.position.view().unwrap_or(self.view);
    }

    fn force(&mut self, forced: ForcedCard, words: Words) -> Option<Command> {
        let mut next = self.position.clone();
        let story = next
            .force(forced)
            .inspect_err(|fault| self.refuse(fault, words))
            .ok()??;
        self.replace(next, words);
        self.notice = story
            .chain
            .collapse
            .map(|_| say!(words, "sandbox-lost"))
            .or(Some(story.caption(words, 0)).filter(|_| story.outbreaks() == 0));
        (story.outbreaks() > 0).then(|| Command::Watch(Playlist::of(story)))
    }
}
