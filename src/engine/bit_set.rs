//! Sets of small things, in one word.

use std::{
    fmt,
    marker::PhantomData,
    ops::{BitAnd, BitOr, Sub},
};

/// A thing of which there are few enough to number them all within a [`BitSet`].
pub trait Indexed: Copy {
    /// Less than [`SET_CAPACITY`].
    fn index(self) -> usize;
    fn from_index(index: usize) -> Self;
}

pub const SET_CAPACITY: usize = u64::BITS as usize;

/// A set that is visited in the order of its members' indices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BitSet<T>(u64, PhantomData<T>);

impl<T> BitSet<T> {
    pub const EMPTY: Self = Self::from_bits(0);

    const fn from_bits(bits: u64) -> Self {
        Self(bits, PhantomData)
    }

    /// The things whose index is less than `count`.
    pub const fn below(count: usize) -> Self {
        Self::from_bits(((1_u128 << count) - 1) as u64)
    }
}

impl<T: Indexed> BitSet<T> {
    #[inline]
    pub fn of(member: T) -> Self {
        Self::from_bits(1 << member.index())
    }

    #[inline]
    pub fn contains(self, member: T) -> bool {
        self.0 >> member.index() & 1 == 1
    }

    #[inline]
    pub fn with(self, member: T) -> Self {
        self | Self::of(member)
    }

    #[inline]
    pub fn without(self, member: T) -> Self {
        self - Self::of(member)
    }

    #[inline]
    pub fn insert(&mut self, member: T) {
        *self = self.with(member);
    }

    #[inline]
    pub fn remove(&mut self, member: T) {
        *self = self.without(member);
    }

    /// One bit for each member, by its index.
    #[inline]
    pub fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn first(self) -> Option<T> {
        self.iter().next()
    }

    #[inline]
    pub fn iter(self) -> Members<T> {
        Members(self)
    }

    /// The same with its length known, so that a `Vec` can take them all with one check for room.
    #[inline(always)]
    pub fn counted(self) -> impl ExactSizeIterator<Item = T> {
        let mut bits = self.0;
        (0..self.len()).map(move |_| {
            let index = bits.trailing_zeros() as usize;
            bits &= bits.wrapping_sub(1);
            T::from_index(index)
        })
    }

    /// The members that are also `allowed`. If that leaves none, `why` says what is wrong with
    /// the first.
    ///
    /// A rule that is written as a chain of these both lists and checks: given every candidate it
    /// returns the legal ones, and given one it returns the reason to refuse it.
    #[inline]
    pub fn only<R>(self, allowed: Self, why: impl FnOnce(T) -> R) -> Result<Self, R> {
        match self.first() {
            Some(first) if (self & allowed).is_empty() => Err(why(first)),
            _ => Ok(self & allowed),
        }
    }

    /// As [`only`](Self::only), for the members that are not `barred`.
    #[inline]
    pub fn except<R>(self, barred: Self, why: impl FnOnce(T) -> R) -> Result<Self, R> {
        self.only(self - barred, why)
    }
}

#[derive(Clone)]
pub struct Members<T>(BitSet<T>);

impl<T: Indexed> Iterator for Members<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        let bits = &mut self.0.0;
        let first = (*bits != 0).then(|| T::from_index(bits.trailing_zeros() as usize))?;
        *bits &= *bits - 1;
        Some(first)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<T> {
        for _ in 0..skipped {
            self.0.0 &= self.0.0.wrapping_sub(1);
        }
        self.next()
    }
}

impl<T: Indexed> IntoIterator for BitSet<T> {
    type Item = T;
    type IntoIter = Members<T>;

    #[inline]
    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

impl<T: Indexed> FromIterator<T> for BitSet<T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, Self::with)
    }
}

impl<T> Default for BitSet<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T: Indexed + fmt::Debug> fmt::Debug for BitSet<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<T> BitOr for BitSet<T> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_bits(self.0 | other.0)
    }
}

impl<T> BitAnd for BitSet<T> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_bits(self.0 & other.0)
    }
}

impl<T> Sub for BitSet<T> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_bits(self.0 & !other.0)
    }
}
