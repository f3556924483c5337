//! A hash table in which a look-up costs one cache miss, and several can be under way at once.

/// A map from non-zero words to half-words, by linear probing.
pub(crate) struct WordMap {
    /// A key's two halves, then its value. The length is a power of two.
    slots: Vec<[u32; 3]>,
    len: usize,
}

impl Default for WordMap {
    fn default() -> Self {
        Self { slots: vec![[0; 3]; 4], len: 0 }
    }
}

#[inline(always)]
fn key_of([low, high, _]: [u32; 3]) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

impl WordMap {
    /// The top bits of the hash, so that growing the table writes it in order.
    #[inline(always)]
    fn home(&self, key: u64) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mixed = key.wrapping_mul(ODD);
        ((mixed ^ mixed >> 32).wrapping_mul(ODD) >> (64 - self.slots.len().trailing_zeros()))
            as usize
    }

    /// The slot that holds `key`, or else the empty one where it belongs.
    #[inline(always)]
    fn slot(&self, key: u64) -> usize {
        let mut index = self.home(key);
        while ![key, 0].contains(&key_of(self.slots[index])) {
            index = (index + 1) & (self.slots.len() - 1);
        }
        index
    }

    /// Starts to fetch the place of `key` into the cache.
    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        std::hint::black_box(self.slots[self.home(key)][0]);
    }

    /// The value of `key`.
    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<u32> {
        let slot = self.slots[self.slot(key)];
        (key_of(slot) != 0).then_some(slot[2])
    }

    /// Sets the value of `key`, and tells whether the key is new.
    pub fn insert(&mut self, key: u64, value: u32) -> bool {
        if self.len >= self.slots.len() / 2 {
            let doubled = vec![[0; 3]; 2 * self.slots.len()];
            for slot in std::mem::replace(&mut self.slots, doubled) {
                if key_of(slot) != 0 {
                    let index = self.slot(key_of(slot));
                    self.slots[index] = slot;
                }
            }
        }
        let index = self.slot(key);
        let is_new = key_of(self.slots[index]) == 0;
        self.slots[index] = [key as u32, (key >> 32) as u32, value];
        self.len += usize::from(is_new);
        is_new
    }
}
