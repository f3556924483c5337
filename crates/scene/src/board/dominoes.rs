//! One way in which dominoes can have covered a grid's squares.

use super::data::{Board, Piece, SquareGrid};

/// On a larger grid the squares are too small for it to show.
const MOST_SQUARES: usize = 64;

impl Board {
    /// The same, with the squares that have been covered since `start` paired as dominoes.
    pub fn with_dominoes(mut self, start: &Self) -> Self {
        if let (Self::Grid(grid), Self::Grid(start)) = (&mut self, start)
            && grid.squares.len() <= MOST_SQUARES
            && grid.squares.len() == start.squares.len()
        {
            let is_new =
                |(now, old): (&Option<Piece>, _)| *now == Some(Piece::Covered) && now != old;
            let loose: Vec<bool> = grid.squares.iter().zip(&start.squares).map(is_new).collect();
            if loose.contains(&true) {
                grid.dominoes = matching(grid, &loose);
            }
        }
        self
    }
}

/// A largest set of pairs of `loose` neighbours, by augmenting paths from the dark squares.
fn matching(grid: &SquareGrid, loose: &[bool]) -> Vec<[u32; 2]> {
    let columns = grid.columns.max(1) as usize;
    let mut partners = vec![None; loose.len()];
    for square in
        (0..loose.len()).filter(|&at| loose[at] && (at / columns + at % columns).is_multiple_of(2))
    {
        augment(square, columns, &mut loose.to_vec(), &mut partners);
    }
    let pair = |(light, dark): (u32, &Option<usize>)| dark.map(|dark| [dark as u32, light]);
    (0..).zip(&partners).filter_map(pair).collect()
}

/// Finds `dark` a partner among the `untried` squares. It recurses once for each at most.
fn augment(
    dark: usize,
    columns: usize,
    untried: &mut [bool],
    partners: &mut [Option<usize>],
) -> bool {
    let right = if dark % columns + 1 < columns { Some(dark + 1) } else { None };
    let left = if dark.is_multiple_of(columns) { None } else { Some(dark - 1) };
    for light in
        [right, left, Some(dark + columns), dark.checked_sub(columns)].into_iter().flatten()
    {
        if untried.get_mut(light).is_some_and(std::mem::take)
            && partners[light].is_none_or(|other| augment(other, columns, untried, partners))
        {
            partners[light] = Some(dark);
            return true;
        }
    }
    false
}
