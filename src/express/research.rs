//! The exact odds of the research roll.

use super::{DICE, DICE_KEPT, Face, Move, Role, Step, View, legal_moves};

const FACES: usize = Face::ALL.len();

/// What is expected of the rest of a roll. The player makes the first figure as high as it can be,
/// and the others go along with it.
pub type Expected<const N: usize> = [f64; N];

/// A research roll, worked out for every way that its dice can fall.
pub struct Research<const N: usize> {
    keepable: [bool; FACES],
    /// By the two dice kept.
    pairs: [[Expected<N>; FACES]; FACES],
    /// By the one die kept, with the others still to be rolled.
    singles: [Expected<N>; FACES],
    /// With three dice to roll, and no second chances.
    afresh: Expected<N>,
}

fn best<const N: usize>(choices: impl IntoIterator<Item = Expected<N>>) -> Option<Expected<N>> {
    choices.into_iter().max_by(|a, b| a[0].total_cmp(&b[0]))
}

/// A roll with nothing to keep is simply made again, so it is left out.
fn mean<const N: usize>(rolls: impl Iterator<Item = Option<Expected<N>>>) -> Expected<N> {
    let (mut sum, mut count) = ([0.0; N], 0.0);
    for roll in rolls.flatten() {
        sum = std::array::from_fn(|figure| sum[figure] + roll[figure]);
        count += 1.0;
    }
    sum.map(|sum| sum / count)
}

/// Every way that `DICE` can fall.
fn rolls<const DICE: usize>() -> impl Iterator<Item = [Face; DICE]> + Clone {
    let face = |roll: usize, die: usize| Face::ALL[roll / FACES.pow(die as u32) % FACES];
    (0..FACES.pow(DICE as u32)).map(move |roll| std::array::from_fn(|die| face(roll, die)))
}

/// Those of the last two dice from which the second one is chosen.
fn on_offer(keepable: [bool; FACES], dice: [Face; 2]) -> impl Iterator<Item = Face> + Clone {
    let is_forced = dice.contains(&Face::Black);
    let is_open = move |&face: &Face| keepable[face as usize] && (face == Face::Black) == is_forced;
    dice.into_iter().filter(is_open)
}

impl<const N: usize> Research<N> {
    /// `result` is what each pair of kept dice comes to.
    pub fn of(view: &View, mut result: impl FnMut([Face; DICE_KEPT]) -> Expected<N>) -> Self {
        let keepable = Face::ALL.map(|face| view.can_keep(face));
        let mut pairs = [[[0.0; N]; FACES]; FACES];
        let faces = || {
            Face::ALL
                .into_iter()
                .filter(|&face| keepable[face as usize])
        };
        for first in faces() {
            for second in faces().filter(|&second| first <= second) {
                let result = result([first, second]);
                pairs[first as usize][second as usize] = result;
                pairs[second as usize][first as usize] = result;
            }
        }
        let rolling_on = |pairs: [Expected<N>; FACES]| {
            let choice = |dice| best(on_offer(keepable, dice).map(|face| pairs[face as usize]));
            mean(rolls().map(choice))
        };
        let mut research = Self {
            keepable,
            pairs,
            singles: pairs.map(rolling_on),
            afresh: [0.0; N],
        };
        research.afresh = mean(rolls().map(|dice| research.choosing(dice, 0)));
        research
    }

    /// With nothing kept yet, and so many blacks that may be rolled again. `None` if no die can be kept.
    fn choosing(&self, dice: [Face; DICE], second_chances: usize) -> Option<Expected<N>> {
        let blacks = dice.iter().filter(|&&face| face == Face::Black).count();
        let is_legal = |faces: &[Face]| {
            faces.iter().all(|&face| self.keepable[face as usize])
                && faces.iter().filter(|&&face| face == Face::Black).count()
                    == blacks.min(DICE_KEPT)
        };
        let [a, b, c] = dice;
        let pairs = [[a, b], [a, c], [b, c]]
            .into_iter()
            .filter(|pair| is_legal(pair));
        let pairs = pairs.map(|[a, b]| self.pairs[a as usize][b as usize]);
        let singles = dice.into_iter().filter(|&face| is_legal(&[face]));
        let singles = singles.map(|face| self.singles[face as usize]);
        let reroll = (second_chances > 0).then(|| self.rerolling(dice, second_chances));
        best(singles.chain(pairs).chain(reroll))
    }

    fn rerolling(&self, mut dice: [Face; DICE], second_chances: usize) -> Expected<N> {
        let black = dice
            .iter()
            .position(|&face| face == Face::Black)
            .unwrap_or(0);
        mean(Face::ALL.into_iter().map(|face| {
            dice[black] = face;
            self.choosing(dice, second_chances - 1)
                .or(Some(self.afresh))
        }))
    }

    /// After a Keep or a Reroll that is legal in `view`.
    pub fn after(&self, view: &View, chosen: Move) -> Expected<N> {
        let Move::Keep(faces) = chosen else {
            let second_chances = view.dice.iter().filter(|die| die.second_chance).count();
            return self.rerolling(
                std::array::from_fn(|die| view.dice[die].face),
                second_chances,
            );
        };
        let mut kept = view.faces(true).chain(faces).map(|face| face as usize);
        match (kept.next().unwrap_or(0), kept.next()) {
            (first, Some(second)) => self.pairs[first][second],
            (first, None) => self.singles[first],
        }
    }

    /// Of this turn's roll if it is under way or still to come, and otherwise of the next turn's.
    pub fn expected(&self, view: &View) -> Expected<N> {
        let blacks = |dice: [Face; DICE]| dice.iter().filter(|&&face| face == Face::Black).count();
        match view.turn.step {
            Step::Research => {
                let choices = legal_moves(view)
                    .into_iter()
                    .map(|chosen| self.after(view, chosen));
                best(choices).unwrap_or(self.afresh)
            }
            Step::Actions if view.turn.role == Some(Role::Researcher) => {
                mean(rolls().map(|dice| self.choosing(dice, blacks(dice))))
            }
            _ => self.afresh,
        }
    }
}

impl View {
    /// For each face, the chance that it can be the second die, for a player who keeps one and rolls
    /// on. A black must then be. Of two other faces, the player picks one.
    pub fn odds_of_rolling_on(&self) -> [f64; FACES] {
        let keepable = Face::ALL.map(|face| self.can_keep(face));
        let offer = |dice| {
            let faces = on_offer(keepable, dice);
            let is_offered = |face| f64::from(faces.clone().any(|other| other == face));
            faces.clone().next().map(|_| Face::ALL.map(is_offered))
        };
        mean(rolls().map(offer))
    }

    /// The chances of ending the research roll with no black, one and two, for a player who keeps as
    /// few as they can after `chosen`: two dice as soon as possible, and any second chance taken.
    pub fn black_odds(&self, chosen: Option<Move>) -> [f64; 3] {
        let research = Research::of(self, |pair| {
            let blacks = pair.iter().filter(|&&face| face == Face::Black).count();
            let [none, one, two] = [0, 1, 2].map(|count| f64::from(count == blacks));
            [-(blacks as f64), none, one, two]
        });
        let [_, odds @ ..] = match chosen {
            Some(chosen) => research.after(self, chosen),
            None => research.expected(self),
        };
        odds
    }
}
