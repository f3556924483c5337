//! The stack of a search, in which a position stands at most once.
//!
//! A plain stack would hold a position once for each move to it, so its size would follow the moves
//! searched. Here a position that is wanted again moves up instead.

/// A ring of links. Slot 0 is the head; position `i` has slot `i + 1`.
pub(crate) struct Agenda {
    links: Vec<Link>,
}

#[derive(Clone, Copy)]
struct Link {
    before: u32,
    after: u32,
}

impl Agenda {
    pub fn new() -> Self {
        Self { links: vec![Link { before: 0, after: 0 }] }
    }

    /// The positions, the next to work on first.
    pub fn iter(&self) -> impl Iterator<Item = u32> {
        let after = |slot: u32| self.links[slot as usize].after.checked_sub(1);
        std::iter::successors(after(0), move |&position| after(position + 1))
    }

    /// Puts `position` right after `anchor`, or first, taking it from where it stood.
    pub fn place(&mut self, position: u32, anchor: Option<u32>) {
        if anchor == Some(position) {
            return;
        }
        let slot = position + 1;
        for alone in self.links.len() as u32..=slot {
            self.links.push(Link { before: alone, after: alone });
        }
        self.remove(position);
        let before = anchor.map_or(0, |anchor| anchor + 1);
        let after = self.links[before as usize].after;
        self.links[slot as usize] = Link { before, after };
        self.links[before as usize].after = slot;
        self.links[after as usize].before = slot;
    }

    pub fn remove(&mut self, position: u32) {
        let slot = position + 1;
        let Link { before, after } = self.links[slot as usize];
        self.links[before as usize].after = after;
        self.links[after as usize].before = before;
        self.links[slot as usize] = Link { before: slot, after: slot };
    }
}
