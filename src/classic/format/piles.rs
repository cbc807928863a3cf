//! The piles that a scenario says the two decks lie in, as the players of a real game would know.

use crate::{
    classic::{Card, DeckPile, Fault, Flaw},
    engine::{
        Chance, Path,
        reading::{ensure, items, length, number, optional_fields},
    },
    outbreak::City,
};

/// The format version that brought `player_piles` and `infection_piles`.
pub const PILES_SINCE_VERSION: u32 = 2;

optional_fields! {
    /// One of `player_piles`, unchecked.
    WrittenPile { cards: i64; [epidemics]: i64, }
}

impl From<DeckPile> for WrittenPile {
    fn from(pile: DeckPile) -> Self {
        Self {
            cards: pile.cards.into(),
            epidemics: Some(pile.epidemics.into()),
        }
    }
}

/// The player deck, top first. `stacked` lies on top, and the `spare` cards, which are shuffled,
/// fill the rest. The game has `most` epidemics.
pub fn player_piles(
    written: &[WrittenPile],
    most: u8,
    (stacked, spare): (Vec<Card>, Vec<Card>),
    chance: &mut Chance,
) -> Result<Vec<Vec<Card>>, Fault> {
    let field = Path::of("player_piles");
    length(written, 1..=most.into(), &field)?;
    let piles: Vec<_> = items(written, &field)
        .map(|(pile, at)| read_pile(pile, &at))
        .collect::<Result<_, _>>()?;
    let total = |of: fn(&DeckPile) -> u8| piles.iter().map(|pile| usize::from(of(pile))).sum();
    let (found, to_come) = (
        total(|pile| pile.epidemics),
        epidemics(&stacked) + epidemics(&spare),
    );
    ensure(
        found == to_come,
        Flaw::PileEpidemics { found, to_come },
        &field,
    )?;
    let (found, most) = (total(|pile| pile.cards), stacked.len() + spare.len());
    ensure(found <= most, Flaw::PilesTooLarge { found, most }, &field)?;
    ensure(stacked.len() <= found, Flaw::StackDoesNotFit, &field)?;

    let mut stacked = stacked.into_iter();
    let mut spare = spare.into_iter().filter(|&card| card != Card::Epidemic);
    let fill = |(pile, at): (&DeckPile, Path)| {
        let mut cards: Vec<_> = stacked.by_ref().take(pile.cards.into()).collect();
        let room = usize::from(pile.cards) - cards.len();
        let owed = usize::from(pile.epidemics)
            .checked_sub(epidemics(&cards))
            .filter(|&owed| owed <= room)
            .ok_or_else(|| Flaw::StackDoesNotFit.at(&at))?;
        let mut rest = vec![Card::Epidemic; owed];
        rest.extend(spare.by_ref().take(room - owed));
        chance.shuffle(&mut rest);
        cards.extend(rest);
        Ok(cards)
    };
    items(&piles, &field).map(fill).collect()
}

fn read_pile(written: &WrittenPile, at: &Path) -> Result<DeckPile, Fault> {
    let cards = number(written.cards, 1..=u8::MAX, &at.field("cards"))?;
    let epidemics = written.epidemics.unwrap_or(1);
    Ok(DeckPile {
        cards,
        epidemics: number(epidemics, 0..=cards, &at.field("epidemics"))?,
    })
}

fn epidemics(cards: &[Card]) -> usize {
    cards.iter().filter(|&&card| card == Card::Epidemic).count()
}

/// The infection deck, top first. The piles are cut from its first `stacked` cards.
pub fn infection_piles(
    written: &[i64],
    mut deck: Vec<City>,
    stacked: usize,
) -> Result<Vec<Vec<City>>, Fault> {
    let field = Path::of("infection_piles");
    let sizes: Vec<usize> = items(written, &field)
        .map(|(&size, at)| number(size, 1..=u8::MAX, &at).map(usize::from))
        .collect::<Result<_, _>>()?;
    let (found, most) = (sizes.iter().sum(), stacked);
    ensure(found <= most, Flaw::PilesTooLarge { found, most }, &field)?;
    let mut piles: Vec<Vec<_>> = sizes
        .into_iter()
        .map(|size| deck.drain(..size).collect())
        .collect();
    if piles.is_empty() || !deck.is_empty() {
        piles.push(deck);
    }
    Ok(piles)
}

/// Makes each of the lowest `count` cards a pile to itself, as a survey leaves them.
pub fn show_the_bottom(piles: &mut Vec<Vec<City>>, count: i64) {
    let mut shown = Vec::new();
    while (shown.len() as i64) < count
        && let Some(card) = piles.last_mut().and_then(Vec::pop)
    {
        shown.push(vec![card]);
        piles.retain(|pile| !pile.is_empty());
    }
    piles.extend(shown.into_iter().rev());
}
