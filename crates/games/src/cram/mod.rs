//! Cram: cover two neighbouring free squares with a domino.
//!
//! A position is the rows, the columns, then the covered squares in ascending order, numbered from 1
//! in reading order. The free squares fall into regions, whose values add by XOR.

mod area;
mod board;
mod lattice;
mod memory;
mod regions;
mod search;
mod why;

use std::rc::Rc;

use mexlab_scene::board::Board;
use mexlab_solver::{Effort, Game, Listing, Method, Play, Shape, Sink};

use self::area::{Area, covered};
use self::regions::Regions;
use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, BLANK, Definition};
use crate::form::Form;
use crate::objection::Objection;
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::text::Text;

const MOST_SQUARES: u64 = 1000;

const ABOUT: About<&str> = About {
    title: Text { en: "Cram", zh: "Cram 骨牌游戏" },
    rule: Text {
        en: "Cover two neighbouring free squares with a domino.",
        zh: "用一块骨牌盖住两个相邻的空格。",
    },
    theorem: Text {
        en: "The free squares fall into regions, and the value is the XOR of theirs. An empty board \
             with two even sides is P: answer each domino with its image under a half turn.",
        zh: "空格分成若干连通块，SG 值是各块 SG 值的异或。两边都是偶数的空棋盘是必败态：后手总在中心对称的位置应一手。",
    },
    examples: &["cram(2, 3)", "cram(1, 6)", "cram(2, 4)", "cram(2, 5, 2, 7, 8, 9)"],
    other_names: &["Cram游戏", "骨牌游戏", "多米诺骨牌游戏"],
    ..BLANK
};

pub fn definition() -> Definition {
    let form = Form::varying(2);
    let mut definition = Definition::new("cram", ABOUT, form, |_| Ok(Rc::new(Cram)));
    definition.table.spans = [5; 5];
    definition.guided(&board::DominoesGuide)
}

struct Cram;

impl Ruleset for Cram {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(Self)
    }

    fn admit(&self, position: &mut Vec<u64>) -> Result<(), Objection> {
        let rows = position[0];
        let columns = position[1];
        if rows.max(1).saturating_mul(columns.max(1)) > MOST_SQUARES {
            return Err(Objection::new(
                usize::from(columns > rows),
                both!("A board may have at most 1000 squares.", "棋盘最多只能有 1000 格。"),
                both!(
                    "Try a smaller board. One row of n squares plays as dawsons_kayles(n).",
                    "请换一个小一些的棋盘。只有一行 n 格时，它就是 dawsons_kayles(n)。",
                ),
            ));
        }
        for index in 2..position.len() {
            let square = position[index];
            if !(1..=rows * columns).contains(&square) || position[2..index].contains(&square) {
                return Err(Objection::new(
                    index,
                    both!(
                        "A covered square must be on the board, and be named once.",
                        "已盖住的格子必须在棋盘上，而且不能重复。",
                    ),
                    both!(
                        "Squares count from 1 in reading order: cram(2, 3, 1, 4) has its left column covered.",
                        "格子从 1 起逐行编号：cram(2, 3, 1, 4) 表示最左一列已被盖住。",
                    ),
                ));
            }
        }
        position[2..].sort_unstable();
        Ok(())
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        board::draw(history)
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        board::moves(transition)
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, valuer: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(why::argue(inquiry, valuer))
    }
}

impl Game for Cram {
    fn options(&self, position: &[u64], sink: &mut Sink) -> Listing {
        let dominoes = Area::new(position).dominoes();
        dominoes.into_iter().try_for_each(|domino| sink.option(&covered(position, domino)))
    }

    /// The twin whose covered squares come first.
    fn canonical(&self, position: &mut [u64]) {
        let Area { rows, columns, free } = Area::new(position);
        let mut image = Vec::with_capacity(position.len());
        for symmetry in 1..if rows == columns { 8 } else { 4 } {
            image.clear();
            for row in 0..rows {
                for column in 0..columns {
                    let y = if symmetry & 1 == 0 { row } else { rows - 1 - row };
                    let x = if symmetry & 2 == 0 { column } else { columns - 1 - column };
                    if !free[if symmetry & 4 == 0 { y * columns + x } else { x * columns + y }] {
                        image.push((row * columns + column + 1) as u64);
                    }
                }
            }
            if image[..] < position[2..] {
                position[2..].copy_from_slice(&image);
            }
        }
    }

    fn has_twins(&self, _: &[u64]) -> bool {
        true
    }

    fn theorem(&self, play: Play) -> Option<Box<dyn Method>> {
        if play == Play::Normal { Some(Box::new(Regions::new())) } else { None }
    }

    /// Counts the ways to lay dominoes along the rows alone, and along the columns alone.
    fn least_effort(&self, position: &[u64]) -> Effort {
        let Area { rows, columns, free } = Area::new(position);
        let mut most = 0;
        for [lines, length, across, along] in
            [[rows, columns, columns, 1], [columns, rows, 1, columns]]
        {
            let mut ways = 1_u64;
            for line in 0..lines {
                // The ways that leave the last square free.
                let mut open = 0;
                for index in 0..length {
                    let is_free = free[line * across + index * along];
                    let closed = if is_free { open } else { 0 };
                    open = if is_free { ways } else { 0 };
                    ways = ways.saturating_add(closed);
                }
            }
            most = most.max(ways);
        }
        Effort { positions: most / 8, moves: most / 8 }
    }

    fn shape(&self) -> Option<Shape> {
        Some(Shape::Layers)
    }
}
