//! One sort for all that is not a hot loop. Each further instance of the library's sort would add
//! 2 KB to the page.

use std::cmp::Ordering;

/// The numbers below `count`, in the order that `compare` puts them. Ties stay in ascending order.
#[inline(never)]
pub fn ranking(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indices
}

/// The distinct numbers among `numbers`, in ascending order.
#[inline(never)]
pub fn distinct(numbers: &mut dyn Iterator<Item = u64>) -> Vec<u64> {
    let mut numbers: Vec<u64> = numbers.collect();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}
