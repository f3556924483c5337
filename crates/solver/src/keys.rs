//! Names each position of a search by one word.
//!
//! A key's low six bits are its kind, and the next 56 its payload. A short position is its own
//! payload, so that it takes no other memory; a long one is numbered.

use crate::positions::Positions;
use crate::{Error, Limit};

/// A position's name. It is never 0, and its top two bits are free.
pub(crate) type Key = u64;

const KIND_BITS: u32 = 6;
const PAYLOAD_BITS: usize = 56;
/// The kinds whose payloads are small enough to index an array. Kinds 1 to 3 hold that many numbers
/// in `DENSE_BITS`. Each later kind holds `kind - DENSE_KINDS` numbers in the whole payload.
pub(crate) const DENSE_KINDS: usize = 4;
const DENSE_BITS: usize = 24;
/// The kind whose payload is one more than the position's number.
const LONG: usize = 0;

/// The bits that each number has in a key of each kind.
const WIDTHS: [u8; 1 << KIND_BITS] = {
    let (mut widths, mut length) = ([0; _], 1);
    while length <= PAYLOAD_BITS {
        if length < DENSE_KINDS {
            widths[length] = (DENSE_BITS / length) as u8;
        }
        widths[DENSE_KINDS + length] = (PAYLOAD_BITS / length) as u8;
        length += 1;
    }
    widths
};

/// A key's kind and payload.
#[inline]
pub(crate) fn parts_of(key: Key) -> (usize, u64) {
    (key as usize % (1 << KIND_BITS), key >> KIND_BITS)
}

#[inline]
fn pack(position: &[u64], kind: usize) -> Option<Key> {
    let width = *WIDTHS.get(kind)?;
    let (payload, bits) = (position.iter())
        .fold((0, 0), |(payload, bits), &number| (payload << width | number, bits | number));
    (width > 0 && bits >> width == 0).then_some(payload << KIND_BITS | kind as u64)
}

#[inline]
fn short_key(position: &[u64]) -> Option<Key> {
    let dense = match *position {
        [a] => pack(&[a], 1),
        [a, b] => pack(&[a, b], 2),
        [a, b, c] => pack(&[a, b, c], 3),
        _ => None,
    };
    dense.or_else(|| pack(position, DENSE_KINDS + position.len()))
}

fn long_key(number: u32) -> Key {
    (u64::from(number) + 1) << KIND_BITS | LONG as u64
}

/// Turns positions into keys and back.
pub(crate) struct Keys {
    long: Positions,
    most: u64,
}

impl Keys {
    /// For a search of at most this many positions.
    pub fn new(most: u64) -> Self {
        Self { long: Positions::new(most), most }
    }

    #[inline]
    pub fn of(&mut self, position: &[u64]) -> Result<Key, Box<Error>> {
        short_key(position).map_or_else(|| self.number(position), Ok)
    }

    #[inline(never)]
    fn number(&mut self, position: &[u64]) -> Result<Key, Box<Error>> {
        let number = self.long.intern(position)?;
        Limit::Positions.check(u64::from(number) + 1, self.most)?;
        Ok(long_key(number))
    }

    /// The key of a position, unless it is long and has not been met.
    pub fn find(&self, position: &[u64]) -> Option<Key> {
        short_key(position).or_else(|| self.long.find(position).map(long_key))
    }

    /// Writes the position of `key` over `position`.
    pub fn read(&self, key: Key, position: &mut Vec<u64>) {
        position.clear();
        let (kind, payload) = parts_of(key);
        if kind == LONG {
            return position.extend(self.long.words(payload as u32 - 1));
        }
        let length = if kind < DENSE_KINDS { kind } else { kind - DENSE_KINDS };
        let width = usize::from(WIDTHS[kind]);
        position.extend((0..length).rev().map(|i| payload >> (i * width) & ((1 << width) - 1)));
    }
}
