//! Gives each distinct position a dense number.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use unsigned_varint::{decode, encode};

use crate::{Error, Game, Limit};

/// The average that a position may take, so that long ones cannot exhaust memory.
const BYTES_PER_POSITION: u64 = 72;
const LEAST_BYTES: u64 = 1 << 24;

/// Positions, packed as variable-length integers.
pub(crate) struct Positions {
    bytes: Vec<u8>,
    /// Position `i` is `bytes[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<u32>,
    numbers: HashTable<u32>,
    byte_limit: u64,
}

impl Positions {
    /// An empty set, with room for `expected` positions of a usual length.
    pub fn new(expected: u64) -> Self {
        let byte_limit =
            expected.saturating_mul(BYTES_PER_POSITION).clamp(LEAST_BYTES, u32::MAX.into());
        Self { bytes: Vec::new(), bounds: vec![0], numbers: HashTable::new(), byte_limit }
    }

    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    #[inline]
    pub fn find(&self, key: &Key) -> Option<u32> {
        let same = |&number: &u32| packed(&self.bytes, &self.bounds, number) == key.bytes;
        self.numbers.find(hash(&key.bytes), same).copied()
    }

    /// The position's number, which is the next free one if it is new.
    #[inline]
    pub fn intern(&mut self, key: &Key) -> Result<u32, Error> {
        self.find(key).map_or_else(|| self.insert(key), Ok)
    }

    fn insert(&mut self, key: &Key) -> Result<u32, Error> {
        Limit::Memory.check((self.bytes.len() + key.bytes.len()) as u64, self.byte_limit)?;
        let number = self.len() as u32;
        self.bytes.extend_from_slice(&key.bytes);
        self.bounds.push(self.bytes.len() as u32);
        let rehash = |&other: &u32| hash(packed(&self.bytes, &self.bounds, other));
        self.numbers.insert_unique(hash(&key.bytes), number, rehash);
        Ok(number)
    }

    pub fn get(&self, number: u32) -> Vec<u64> {
        let mut rest = packed(&self.bytes, &self.bounds, number);
        std::iter::from_fn(|| read_varint(&mut rest)).collect()
    }

    /// The error for a cycle through these positions.
    pub fn cycle(&self, game: &dyn Game, numbers: &[u32]) -> Error {
        Error::Cycle(numbers.iter().map(|&n| game.coordinates(&self.get(n)).join(",")).collect())
    }
}

/// Scratch space in which a position is made ready for look-up.
#[derive(Default)]
pub(crate) struct Key {
    words: Vec<u64>,
    bytes: Vec<u8>,
}

impl Key {
    /// Loads `position`, in its canonical form if `symmetry` is given.
    #[inline]
    pub fn load(&mut self, position: &[u64], symmetry: Option<&dyn Game>) -> &Self {
        self.words.clear();
        self.words.extend_from_slice(position);
        if let Some(game) = symmetry {
            game.canonical(&mut self.words);
        }
        self.bytes.clear();
        for &word in &self.words {
            write_varint(&mut self.bytes, word);
        }
        self
    }
}

#[inline]
pub(crate) fn write_varint(bytes: &mut Vec<u8>, number: u64) {
    for &byte in encode::u64(number, &mut encode::u64_buffer()) {
        bytes.push(byte);
    }
}

#[inline]
pub(crate) fn read_varint(bytes: &mut &[u8]) -> Option<u64> {
    let (number, rest) = decode::u64(bytes).ok()?;
    *bytes = rest;
    Some(number)
}

#[inline]
fn packed<'a>(bytes: &'a [u8], bounds: &[u32], number: u32) -> &'a [u8] {
    &bytes[bounds[number as usize] as usize..bounds[number as usize + 1] as usize]
}

#[inline]
fn hash(bytes: &[u8]) -> u64 {
    FxBuildHasher.hash_one(bytes)
}
