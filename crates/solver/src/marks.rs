//! What a search knows of each position: in arrays where keys lie close, else in a hash table.

use crate::WordMap;
use crate::keys::{DENSE_KINDS, Key, parts_of};

/// Never opened.
pub(crate) const UNSEEN: u32 = u32::MAX;
/// Opened by a run that failed.
pub(crate) const ABANDONED: u32 = u32::MAX - 1;
/// Opened, and waiting for its options. Every smaller mark is a value.
pub(crate) const WAITING: u32 = u32::MAX - 2;

const PAGE: usize = 256;
/// Pages may take this many cells for each position, and `SPARE_CELLS` more.
const CELLS_PER_POSITION: usize = 16;
const SPARE_CELLS: usize = 1 << 18;
/// In place of a page that nothing has been written to.
const BLANK: u32 = u32::MAX;
/// In place of a page whose marks are in the hash table.
const HASHED: u32 = u32::MAX - 1;

#[derive(Default)]
pub(crate) struct Marks {
    /// For each dense kind of key, and each `PAGE` payloads, the number of their page in `cells`.
    pages: [Vec<u32>; DENSE_KINDS],
    cells: Vec<u32>,
    hashed: WordMap,
    len: usize,
}

impl Marks {
    #[inline]
    pub fn prefetch(&self, key: Key) {
        if parts_of(key).0 >= DENSE_KINDS {
            self.hashed.prefetch(key);
        }
    }

    #[inline]
    pub fn get(&self, key: Key) -> u32 {
        let (kind, payload) = parts_of(key);
        let page = |pages: &Vec<u32>| pages.get(payload as usize / PAGE).copied().unwrap_or(BLANK);
        match self.pages.get(kind).map_or(HASHED, page) {
            BLANK => UNSEEN,
            HASHED => self.hashed.get(key).unwrap_or(UNSEEN),
            page => self.cells[page as usize * PAGE + payload as usize % PAGE],
        }
    }

    /// Marks a position, and tells whether it was unseen.
    pub fn set(&mut self, key: Key, mark: u32) -> bool {
        let (kind, payload) = parts_of(key);
        let is_new = match self.page_to_write(kind, payload as usize / PAGE) {
            HASHED => self.hashed.insert(key, mark),
            page => {
                let cell = &mut self.cells[page as usize * PAGE + payload as usize % PAGE];
                std::mem::replace(cell, mark) == UNSEEN
            }
        };
        self.len += usize::from(is_new);
        is_new
    }

    fn page_to_write(&mut self, kind: usize, index: usize) -> u32 {
        let Some(pages) = self.pages.get_mut(kind) else { return HASHED };
        if index >= pages.len() {
            pages.resize(index + 1, BLANK);
        }
        if pages[index] == BLANK {
            let used = self.cells.len();
            pages[index] = HASHED;
            if used < CELLS_PER_POSITION * self.len + SPARE_CELLS {
                pages[index] = (used / PAGE) as u32;
                self.cells.resize(used + PAGE, UNSEEN);
            }
        }
        pages[index]
    }
}
