//! Some of the dice that the player on turn can use. Those with one face are alike.

use super::Face;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handful {
    own: [u8; Face::ALL.len()],
    /// The die that the Director left in HQ.
    pub hq: bool,
}

impl Handful {
    pub const HQ: Self = Self {
        own: [0; Face::ALL.len()],
        hq: true,
    };

    pub fn of(face: Face) -> Self {
        [face].into_iter().collect()
    }

    pub fn len(self) -> u8 {
        self.own.iter().sum::<u8>() + u8::from(self.hq)
    }

    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Of the player's own dice.
    pub fn count(self, face: Face) -> u8 {
        self.own[face as usize]
    }

    /// The faces of the player's own dice, in order.
    pub fn own(self) -> impl Iterator<Item = Face> + Clone {
        Face::ALL
            .into_iter()
            .flat_map(move |face| std::iter::repeat_n(face, self.count(face).into()))
    }

    /// Each die as a handful of its own.
    pub fn dice(self) -> impl Iterator<Item = Self> + Clone {
        self.own().map(Self::of).chain(self.hq.then_some(Self::HQ))
    }

    pub fn with(self, other: Self) -> Self {
        Self {
            own: Face::ALL.map(|face| self.count(face) + other.count(face)),
            hq: self.hq || other.hq,
        }
    }

    pub fn without(self, other: Self) -> Self {
        Self {
            own: Face::ALL.map(|face| self.count(face).saturating_sub(other.count(face))),
            hq: self.hq && !other.hq,
        }
    }

    pub fn contains(self, other: Self) -> bool {
        other.without(self).is_empty()
    }
}

impl FromIterator<Face> for Handful {
    fn from_iter<I: IntoIterator<Item = Face>>(faces: I) -> Self {
        let mut handful = Self::default();
        faces
            .into_iter()
            .for_each(|face| handful.own[face as usize] += 1);
        handful
    }
}

impl std::iter::Sum for Handful {
    fn sum<I: Iterator<Item = Self>>(handfuls: I) -> Self {
        handfuls.fold(Self::default(), Self::with)
    }
}
