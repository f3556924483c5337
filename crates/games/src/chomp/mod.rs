//! Chomp: eat a square, and all below it and to its right. The top left one is poisoned.
//!
//! A position is R rows of C squares, then the length of each shorter row. Every full bar but 1 × 1
//! is N by strategy stealing (Gale, 1974). No formula for the values is known, so they come from a
//! table.

mod bar;
mod board;
mod table;
mod why;

use std::rc::Rc;

use mexlab_scene::board::Board;
use mexlab_solver::{
    Coverage, Effort, Game, Limit, Listing, Meter, Method, MethodName, Nimber, Play, Shape, Sink,
    Stop, Task,
};

use self::bar::{bitten, rows_of};
use self::table::{BarValues, bars_within};
use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, BLANK, Definition};
use crate::form::Form;
use crate::objection::Objection;
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::text::Text;

const LONGEST_SIDE: u64 = 1000;

const ABOUT: About<&str> = About {
    title: Text { en: "Chomp", zh: "Chomp 巧克力游戏" },
    rule: Text {
        en: "Eat a square with all below it and to its right, but never the poisoned one.",
        zh: "吃掉一格及其右下方的所有格子，但不能吃有毒的那格。",
    },
    theorem: Text {
        en: "Every full bar but 1 × 1 is N: a winning reply to eating the last square could have \
             been played first. No formula for the winning move is known.",
        zh: "除 1 × 1 外，完整的巧克力都是必胜态：若吃掉最后一格后对手有必胜的应法，先手一开始就可以那样走。必胜走法没有已知的公式。",
    },
    examples: &["chomp(2, 3)", "chomp(2, 4)", "chomp(3, 3)", "chomp(1, 4, 2, 2)"],
    other_names: &["Chomp游戏", "Chomp博弈", "巧克力游戏", "巧克力博弈"],
    ..BLANK
};

pub fn definition() -> Definition {
    let form = Form::varying(2);
    let mut definition = Definition::new("chomp", ABOUT, form, |_| Ok(Rc::new(Chomp)));
    definition.table.spans = [5; 5];
    definition.guided(&board::ChocolateGuide)
}

struct Chomp;

impl Ruleset for Chomp {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(Self)
    }

    fn admit(&self, bar: &mut Vec<u64>) -> Result<(), Objection> {
        if let Some(index) = bar[..2].iter().position(|&side| side > LONGEST_SIDE) {
            return Err(Objection::new(
                index,
                both!(
                    "A bar's side may have at most 1000 squares.",
                    "巧克力的每条边最多 1000 格。"
                ),
                both!("Try a smaller bar.", "请换一块小一些的。"),
            ));
        }
        for index in 2..bar.len() {
            let longest = if index == 2 { bar[1].saturating_sub(1) } else { bar[index - 1] };
            if bar[0] == 0 || !(1..=longest).contains(&bar[index]) {
                return Err(Objection::new(
                    index,
                    both!(
                        "A further row must be shorter than the full rows, no longer than the one above it, and not empty.",
                        "后面的每一行都必须比完整的行短、不比上一行长，而且不能为空。",
                    ),
                    both!(
                        "chomp(2, 4, 3, 1) is two rows of 4, a row of 3 and a row of 1.",
                        "chomp(2, 4, 3, 1) 表示两行各 4 格，再加一行 3 格、一行 1 格。",
                    ),
                ));
            }
        }
        Ok(())
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        board::chocolate(&history.numbers(), &history.start())
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        board::moves(transition)
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, valuer: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(why::argue(inquiry, valuer))
    }
}

impl Game for Chomp {
    fn options(&self, bar: &[u64], sink: &mut Sink) -> Listing {
        let rows = rows_of(bar);
        for (row, &length) in rows.iter().enumerate() {
            for column in u64::from(row == 0)..length {
                sink.option(&bitten(&rows, row, column))?;
            }
        }
        Ok(())
    }

    fn theorem(&self, play: Play) -> Option<Box<dyn Method>> {
        if play == Play::Normal { Some(Box::new(Tables(Vec::new()))) } else { None }
    }

    fn least_effort(&self, bar: &[u64]) -> Effort {
        // The bars within a rectangle fill half of it on average.
        let mut effort = Effort::default();
        for (rows, length) in (1..).zip(rows_of(bar)) {
            let positions = bars_within(rows, length) - 1;
            let moves = positions.saturating_mul((rows * length / 2).saturating_sub(1));
            effort.positions = effort.positions.max(positions);
            effort.moves = effort.moves.max(moves);
        }
        effort
    }

    fn shape(&self) -> Option<Shape> {
        Some(Shape::Layers)
    }
}

/// The tables filled so far, none within another.
struct Tables(Vec<BarValues>);

/// The rows of a bar, or its columns if they are fewer.
fn lying(bar: &[u64]) -> Vec<u64> {
    let rows = rows_of(bar);
    if rows.len() as u64 <= bar[1] {
        return rows;
    }
    (0..bar[1]).map(|column| rows.partition_point(|&length| length > column) as u64).collect()
}

impl Method for Tables {
    fn name(&self) -> MethodName {
        MethodName::Table
    }

    fn prepare<'a>(&'a mut self, bar: &'a [u64], meter: &'a Meter) -> Task<'a, ()> {
        Box::pin(async move {
            if self.value(bar).is_some() {
                return Ok(());
            }
            let lengths = lying(bar);
            let rows = lengths.len();
            let columns = lengths[0] as usize;
            let outside = |table: &BarValues| table.rows > rows || table.columns > columns;
            let kept = self.0.iter().filter(|table| outside(table)).map(BarValues::len).sum();
            let bars = bars_within(rows as u64, columns as u64).saturating_add(kept);
            Limit::Positions.check(bars, meter.limits().positions.min(1 << 28))?;
            let table = BarValues::new(rows, columns, meter).await;
            self.0.retain(outside);
            self.0.push(table);
            Ok(())
        })
    }

    fn value(&self, bar: &[u64]) -> Option<Nimber> {
        match &lying(bar)[..] {
            [] => Some(Nimber::ZERO),
            lengths => self.0.iter().find_map(|table| table.value(lengths)),
        }
    }

    fn moves_to(&self, bar: &[u64], target: Nimber, sink: &mut Sink) -> Result<Coverage, Stop> {
        let mut filter = |parts: &[&[u64]]| {
            if self.value(parts[0]) == Some(target) { sink.split(parts) } else { Ok(()) }
        };
        Chomp.options(bar, &mut Sink::new(&mut filter))?;
        Ok(Coverage::All)
    }
}
