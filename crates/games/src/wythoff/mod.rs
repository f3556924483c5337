//! Wythoff's game: take from one heap, or equally from both.
//!
//! The P positions are (⌊kφ⌋, ⌊kφ⌋ + k) and their mirror images (Wythoff, 1907). The other values
//! have no known closed form, so they come from a table where one fits.

mod board;
mod corner;
mod golden;
mod why;

use std::rc::Rc;

use mexlab_scene::board::Board;
use mexlab_solver::{
    Coverage, Effort, Game, Listing, Meter, Method, Nimber, Play, Sink, Stop, Task,
};

use self::corner::{Corner, MOST_ROWS};
use self::golden::{lower, partner};
use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, BLANK, Definition};
use crate::form::{Count, Form};
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::text::Text;

const ABOUT: About<&str> = About {
    title: Text { en: "Wythoff's game", zh: "威佐夫博弈" },
    rule: Text {
        en: "Move the queen left, down or diagonally: take from one heap, or equally from both.",
        zh: "皇后向左、向下或斜着走：即从一堆取，或从两堆取同样多。",
    },
    theorem: Text {
        en: "With k = |a − b| and φ the golden ratio, a position is P just when min(a, b) = ⌊kφ⌋: \
             (0, 0), (1, 2), (3, 5), (4, 7), …",
        zh: "记 k = |a − b|，φ 为黄金比 (1 + √5) / 2。当且仅当 min(a, b) = ⌊kφ⌋ 时是必败态：(0, 0)、(1, 2)、(3, 5)、(4, 7)、…",
    },
    examples: &["wythoff(5, 9)", "wythoff(3, 5)", "wythoff(12, 20)"],
    other_names: &[
        "wythoff game",
        "wythoff nim",
        "威佐夫",
        "威佐夫博奕",
        "威佐夫游戏",
        "威佐夫Nim",
        "Wythoff博弈",
        "Wythoff游戏",
    ],
    ..BLANK
};

pub fn definition() -> Definition {
    let form = Form::whole(Count::exactly(2));
    Definition::new("wythoff", ABOUT, form, |_| Ok(Rc::new(Wythoff))).guided(&board::QueenGuide)
}

/// A cell of the table is far cheaper than a position of a search, whose limit it shares.
const CELLS_PER_POSITION: u64 = 4;

struct Wythoff;

impl Ruleset for Wythoff {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(Self)
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        board::draw(history)
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        board::moves(transition)
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, _: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(async move { why::argue(inquiry) })
    }
}

impl Game for Wythoff {
    fn options(&self, heaps: &[u64], sink: &mut Sink) -> Listing {
        let a = heaps[0];
        let b = heaps[1];
        (0..a).try_for_each(|rest| sink.option(&[rest, b]))?;
        (0..b).try_for_each(|rest| sink.option(&[a, rest]))?;
        (1..=a.min(b)).rev().try_for_each(|take| sink.option(&[a - take, b - take]))
    }

    fn theorem(&self, play: Play) -> Option<Box<dyn Method>> {
        if play == Play::Normal { Some(Box::new(GoldenPairs::default())) } else { None }
    }

    fn least_effort(&self, heaps: &[u64]) -> Effort {
        let positions = (heaps[0] + 1).saturating_mul(heaps[1] + 1);
        Effort { positions, moves: positions.saturating_mul(heaps[0] + heaps[1]) / 2 }
    }
}

/// The theorem, and the values of a corner of the board.
#[derive(Default)]
struct GoldenPairs {
    corner: Corner,
    /// The rows and columns that questions have needed. The corner may have more.
    needed: [u64; 2],
}

impl GoldenPairs {
    fn look_up(&self, heaps: &[u64]) -> Option<Nimber> {
        self.corner.value(heaps[0], heaps[1])
    }
}

impl Method for GoldenPairs {
    fn prepare<'a>(&'a mut self, heaps: &'a [u64], meter: &'a Meter) -> Task<'a, ()> {
        Box::pin(async move {
            let rows = self.needed[0].max(heaps[0].min(heaps[1]) + 1);
            let columns = self.needed[1].max(heaps[0].max(heaps[1]) + 1);
            let most = meter.limits().positions.saturating_mul(CELLS_PER_POSITION).min(1 << 30);
            if rows > MOST_ROWS || rows.saturating_mul(columns) > most {
                return Ok(());
            }
            self.needed = [rows, columns];
            if self.look_up(heaps).is_none() {
                // A side that is outgrown doubles, or a table would rebuild the corner for each line.
                let grown = |had: u64, needed: u64, room: u64| {
                    (if had < needed { 2 * had } else { had }).min(room).max(needed)
                };
                let rows =
                    grown(self.corner.rows, rows, MOST_ROWS.min(most / columns).min(most.isqrt()));
                let columns = grown(self.corner.columns, columns, most / rows).max(rows);
                self.corner = Corner::new(rows as usize, columns as usize, meter).await;
            }
            Ok(())
        })
    }

    fn ready_values(&self, heaps: &[u64], count: u64, values: &mut Vec<Nimber>) {
        values.extend((heaps[1]..heaps[1] + count).map_while(|b| self.corner.value(heaps[0], b)));
    }

    fn value(&self, heaps: &[u64]) -> Option<Nimber> {
        let golden = || lower(heaps[0].abs_diff(heaps[1])) == heaps[0].min(heaps[1]).into();
        self.look_up(heaps).or_else(|| golden().then_some(Nimber::ZERO))
    }

    fn moves_to(&self, heaps: &[u64], target: Nimber, sink: &mut Sink) -> Result<Coverage, Stop> {
        let a = heaps[0];
        let b = heaps[1];
        if target == Nimber::ZERO {
            if partner(b) < a.into() {
                sink.option(&[partner(b) as u64, b])?;
            }
            if partner(a) < b.into() {
                sink.option(&[a, partner(a) as u64])?;
            }
            if let Some(take @ 1..) = u128::from(a.min(b)).checked_sub(lower(a.abs_diff(b))) {
                sink.option(&[a - take as u64, b - take as u64])?;
            }
        } else if self.look_up(heaps).is_some() {
            let mut filter = |parts: &[&[u64]]| {
                if self.look_up(parts[0]) == Some(target) { sink.split(parts) } else { Ok(()) }
            };
            Wythoff.options(heaps, &mut Sink::new(&mut filter))?;
        } else {
            return Ok(Coverage::Some);
        }
        Ok(Coverage::All)
    }
}
