//! The vertices' names, numbered in the order of their first mention.
//!
//! Reading a large graph is mostly looking names up, and that mostly waiting for memory. So a number
//! indexes an array, and a short name is compared within the hash table.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::MAX_GRAPH_SIZE;

/// Set in the tag of a name that is too long to be its own tag.
const LONG: u64 = 1 << 63;

#[derive(Debug, Default)]
pub(crate) struct Names {
    text: String,
    /// Where each name ends in `text`.
    ends: Vec<u32>,
    /// One more than the vertex of each name that is a small [number].
    numbered: Vec<u32>,
    /// Each other name's [tag] and vertex.
    tagged: HashTable<(u64, u32)>,
}

impl Names {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, vertex: usize) -> &str {
        let start = vertex.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[vertex] as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|vertex| self.get(vertex))
    }

    #[inline]
    pub fn find(&self, name: &str) -> Option<u32> {
        if let Some(number) = number(name) {
            return self.numbered.get(number)?.checked_sub(1);
        }
        let tag = tag(name);
        let same = |&(other, vertex): &(u64, u32)| {
            other == tag && (tag & LONG == 0 || self.get(vertex as usize) == name)
        };
        self.tagged.find(FxBuildHasher.hash_one(tag), same).map(|&(_, vertex)| vertex)
    }

    /// The vertex with this name, which is the next free one if the name is new.
    #[inline]
    pub fn intern(&mut self, name: &str) -> u32 {
        self.find(name).unwrap_or_else(|| self.insert(name))
    }

    fn insert(&mut self, name: &str) -> u32 {
        let vertex = self.len() as u32;
        self.text.push_str(name);
        self.ends.push(self.text.len() as u32);
        if let Some(number) = number(name) {
            self.numbered.resize(self.numbered.len().max(number + 1), 0);
            self.numbered[number] = vertex + 1;
        } else {
            let (entry, hash) = ((tag(name), vertex), |&(tag, _): &_| FxBuildHasher.hash_one(tag));
            self.tagged.insert_unique(hash(&entry), entry, hash);
        }
        vertex
    }
}

/// The number that a name spells in the one usual way: `01` and `+1` are other names.
#[inline]
fn number(name: &str) -> Option<usize> {
    if !matches!(name.as_bytes(), [b'0'] | [b'1'..=b'9', ..]) || name.len() > 7 {
        return None;
    }
    let digit = |byte: u8| byte.is_ascii_digit().then(|| usize::from(byte - b'0'));
    let number = name.bytes().try_fold(0, |number, byte| Some(10 * number + digit(byte)?))?;
    (number <= MAX_GRAPH_SIZE[0]).then_some(number)
}

/// The name itself, after a one bit, if that fits in a word. Otherwise a hash of it.
#[inline]
fn tag(name: &str) -> u64 {
    match name.len() {
        ..8 => name.bytes().fold(1, |tag, byte| tag << 8 | u64::from(byte)),
        _ => FxBuildHasher.hash_one(name) | LONG,
    }
}
