//! Numbers as heaps. A move is touched at the lowest piece that it takes from each.

use std::cmp::Reverse;

use mexlab_games::{NamedMove, Text, heap_name, piles, taking};
use mexlab_scene::board::{Board, Piece, Setting, Spot};

use super::datum::{Datum, heaps};
use super::shift::{HeapMovement, Shift, Style, series};

/// Among more heaps than this, none is followed to a new place.
const MOST_FOLLOWED: usize = 16;

pub struct Piles {
    piece: Piece,
    setting: Setting,
    start: Vec<u64>,
}

impl Piles {
    pub fn new(piece: Piece, setting: Setting, start: &[Datum]) -> Option<Self> {
        Some(Self { piece, setting, start: heaps(start)? })
    }

    /// The name of a move that keeps each heap in its place, if it is a simple one.
    fn simple_name(
        &self,
        old: &[u64],
        next: &[u64],
        heap_movement: HeapMovement,
    ) -> Option<Text<String>> {
        let lowered: Vec<usize> = (0..old.len()).filter(|&at| next[at] < old[at]).collect();
        let raised: Vec<usize> = (0..old.len()).filter(|&at| next[at] > old[at]).collect();
        let first = *lowered.first()?;
        let take = old[first] - next[first];
        let from = heap_name(first, old.len());
        let is_stairs = self.setting == Setting::Stairs;
        let stair = first + 1;
        match (&lowered[..], &raised[..]) {
            (&[_], &[to]) if next[to] - old[to] == take => {
                let to = heap_name(to, old.len());
                let [from_en, from_zh, to_en, to_zh] = [from.en, from.zh, to.en, to.zh];
                Some(if is_stairs && raised[0] + 1 == first {
                    both!("move {take} down from stair {stair}", "从第 {stair} 级往下移 {take} 枚")
                } else {
                    both!(
                        "move {take} from {from_en} to {to_en}",
                        "从{from_zh}移 {take} 颗到{to_zh}"
                    )
                })
            }
            ([_], []) if is_stairs => {
                Some(both!("take {take} from stair {stair}", "从第 {stair} 级取走 {take} 枚"))
            }
            _ if heap_movement == HeapMovement::Deals || !is_even_take(old, next) => None,
            ([_], _) => Some(taking(take, first, old.len())),
            _ if lowered.len() == old.len() => {
                Some(both!("take {take} from each heap", "从每堆各取走 {take} 颗"))
            }
            _ => {
                let Text { en, zh } = series(lowered.iter().map(|at| at + 1));
                Some(both!("take {take} each from heaps {en}", "从第 {zh} 堆各取走 {take} 颗"))
            }
        }
    }
}

impl Style for Piles {
    fn board(&self, parts: &[Datum]) -> Option<Board> {
        let counts = heaps(parts)?;
        let rooms = if self.start.len() == counts.len() { &self.start } else { &counts };
        Some(piles(self.piece, &counts, rooms, self.setting.clone()))
    }

    fn moves(&self, mut board: Board, shift: &Shift) -> Option<Vec<NamedMove>> {
        let all = heaps(shift.now)?;
        let first = heaps(&shift.now[..shift.index()])?.len();
        let old = shift.old().heaps()?;
        let left = heaps(shift.leaves)?;
        let heap_movement =
            if old.len() > 1 { (shift.heap_movement)() } else { HeapMovement::Takes };
        let is_split = shift.leaves.len() > 1 || left.len() > old.len();
        let readings = match is_split {
            true => vec![after_split(&old, &left)],
            false => readings(&old, &left, heap_movement),
        };
        let mut next = all.clone();
        next[first..first + old.len()].copy_from_slice(&readings[0]);
        let is_clear = readings.len() == 1 && !is_split;
        let name = self.simple_name(&all, &next, heap_movement).filter(|_| is_clear);
        let name = name.unwrap_or_else(|| by_result(&old, &left));
        let gesture = |reading: &Vec<u64>| {
            let spot = |at: usize| match u32::try_from(reading[at]) {
                Ok(kept) if reading[at] < old[at] => Spot::Piece((first + at) as u32, kept),
                _ => Spot::Heap((first + at) as u32),
            };
            let changed = (0..old.len()).filter(|&at| old[at] != reading[at]);
            let mut spots: Vec<Spot> = changed.map(spot).collect();
            if spots.is_empty() && !old.is_empty() {
                spots.push(spot(0));
            }
            // A split is told from its like by the first piece of its second heap.
            if let ([size], [kept, _, ..]) = (&old[..], &left[..])
                && let Ok(level) = u32::try_from(*kept)
                && *kept < reading[0].min(*size)
            {
                spots.push(Spot::Piece(first as u32, level));
            }
            spots
        };
        let gestures = readings.iter().map(gesture).collect();
        let Board::Heaps(piles) = &mut board else { return None };
        for (heap, count) in piles.heaps.iter_mut().zip(next) {
            heap.count = count;
        }
        Some(vec![shift.made(name, gestures, board)])
    }
}

fn total(heaps: &[u64]) -> u64 {
    heaps.iter().copied().fold(0, u64::saturating_add)
}

/// A heap that splits keeps the stones of its pieces.
fn after_split(old: &[u64], left: &[u64]) -> Vec<u64> {
    match old {
        [only] => vec![total(left).min(*only)],
        _ => old.to_vec(),
    }
}

/// Whether each heap that changes loses the same number.
fn is_even_take(old: &[u64], next: &[u64]) -> bool {
    let changed = old.iter().zip(next).filter(|(old, next)| old != next);
    let takes: Vec<Option<u64>> = changed.map(|(old, &next)| old.checked_sub(next)).collect();
    takes.iter().all(|take| take.is_some() && *take == takes[0])
}

/// What a move may have left in each heap. A rule that sorts its heaps, or drops the empty ones, is
/// taken to have had the same number from some of them, wherever that explains the result.
fn readings(old: &[u64], left: &[u64], heap_movement: HeapMovement) -> Vec<Vec<u64>> {
    let mut next = left.to_vec();
    next.resize(old.len(), 0);
    let keeps_places = left.len() == old.len() && heap_movement != HeapMovement::Sorts;
    let taken = total(old).saturating_sub(total(left));
    if keeps_places || taken == 0 || old.len() > MOST_FOLLOWED {
        return vec![next];
    }
    let shares = (1..=old.len() as u64).filter(|&count| taken.is_multiple_of(count));
    let found: Vec<_> = shares.filter_map(|count| followed(old, &next, taken / count)).collect();
    if found.is_empty() { vec![next] } else { found }
}

/// `next` in the order in which each heap is as it was, or less by `take`.
fn followed(old: &[u64], next: &[u64], take: u64) -> Option<Vec<u64>> {
    let mut unclaimed = next.to_vec();
    let mut order: Vec<usize> = (0..old.len()).collect();
    order.sort_by_key(|&at| Reverse(old[at]));
    let mut reading = old.to_vec();
    for at in order {
        let find = |size: u64| unclaimed.iter().position(|&other| other == size);
        let index = find(old[at]).or_else(|| find(old[at].checked_sub(take)?))?;
        reading[at] = unclaimed.swap_remove(index);
    }
    Some(reading)
}

fn by_result(old: &[u64], left: &[u64]) -> Text<String> {
    let Text { en, zh } = series(left);
    match (old, left) {
        (_, []) => both!("take everything", "全部取走"),
        ([size], [_, _, ..]) if total(left) == *size => {
            both!("split {size} into {en}", "把 {size} 分成 {zh}")
        }
        ([size], _) => both!("turn {size} into {en}", "把 {size} 变成 {zh}"),
        (_, [_]) => both!("leave one heap of {en}", "只留下一堆 {zh} 颗"),
        _ => both!("leave heaps of {en}", "使各堆成为 {zh}"),
    }
}
