//! Team Nim: the seats of two alternating teams move in turn, seat i taking 1 to mᵢ stones. Who
//! takes the last stone loses. A position is (stones, seat to move).
//!
//! (n, i) is P just when n > 0 and the next seat has no P position among the mᵢ heaps below n. So a
//! row of the table depends only on how far back each seat's last P lies, and once those distances
//! repeat, the table repeats for ever.

mod why;

use std::rc::Rc;

use mexlab_scene::board::{Board, Piece, Setting};
use mexlab_solver::{
    Coverage, Effort, Game, Limit, Listing, Meter, Method, MethodName, Nimber, Period, Phase, Play,
    Sink, SolverError, Stop, Task,
};

use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::definition::{About, Built, Definition, Materials};
use crate::form::{Count, Form};
use crate::number::numbers;
use crate::objection::Objection;
use crate::ruleset::{NamedMove, Ruleset, TermHistory, Transition};
use crate::shared::heaps::{require_positive, spelt};
use crate::shared::stones::{self, AmountsGuide};
use crate::text::Text;

const ABOUT: About<&str> = About {
    title: Text { en: "Team Nim", zh: "团队取石子" },
    rule: Text {
        en: "n stones are left, and seat i takes up to its limit; the two teams sit alternately.",
        zh: "还剩 n 颗石子，轮到座位 i 取，不能超过它的上限；两队交错就座。",
    },
    theorem: Text {
        en: "Fill a table over (stones, seat). No stones is N, as the other team took the last. A \
             cell is N just when its seat can leave the next seat a P cell.",
        zh: "对（石子数，座位）打表。没有石子时是必胜态，因为最后一颗是对方取的。能给下一个座位留下必败态的格子就是必胜态。",
    },
    examples: &["team_nim[2, 3, 1, 2](9)", "team_nim[4, 4](11)", "team_nim[1, 3](8, 1)"],
    parameters_name: Text { en: "limits", zh: "上限" },
    other_names: &["团队Nim", "团体Nim"],
};

pub fn definition() -> Definition {
    let form = Form {
        parameters: Count::at_least(2),
        always_misere: true,
        ..Form::whole(Count { least: 1, most: Some(2) })
    };
    let mut definition = Definition::new("team_nim", ABOUT, form, build);
    definition.axes = ["n", "i"];
    definition.guided(&AmountsGuide)
}

fn build(materials: Materials) -> Built {
    let limits = numbers(materials.parameters)?;
    require_positive(&limits)?;
    if limits.len() % 2 == 1 {
        return Err(Objection::new(
            limits.len() - 1,
            both!("The two teams need the same number of seats.", "两队的人数必须相同。"),
            both!("Give an even number of limits.", "请给出偶数个上限。"),
        ));
    }
    Ok(Rc::new(TeamNim { limits }))
}

#[derive(Clone)]
struct TeamNim {
    limits: Vec<u64>,
}

impl TeamNim {
    /// The heaps that a move may leave, and the seat that faces them.
    fn reach(&self, position: &[u64]) -> (std::ops::Range<u64>, u64) {
        let stones = position[0];
        let seat = position[1];
        let next = (seat + 1) % self.limits.len() as u64;
        (stones.saturating_sub(self.limits[seat as usize])..stones, next)
    }
}

impl Ruleset for TeamNim {
    fn game(&self) -> Rc<dyn Game> {
        Rc::new(self.clone())
    }

    fn parameters(&self) -> Vec<String> {
        spelt(&self.limits)
    }

    fn admit(&self, position: &mut Vec<u64>) -> Result<(), Objection> {
        position.resize(2, 0);
        if position[1] >= self.limits.len() as u64 {
            return Err(Objection::new(
                1,
                both!("There is no such seat.", "没有这个座位。"),
                both!(
                    "Seats are counted from 0, one for each limit.",
                    "座位从 0 开始编号，每个上限对应一个座位。"
                ),
            ));
        }
        Ok(())
    }

    /// The first seat goes without saying.
    fn write(&self, mut parts: Vec<Vec<String>>) -> Vec<Vec<String>> {
        for words in &mut parts {
            words.pop_if(|seat| seat == "0");
        }
        parts
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        let now = history.numbers();
        let setting = Setting::Seats { limits: self.limits.clone(), mover: now[1] as usize };
        Some(stones::piles(Piece::Stone, &now[..1], &history.start(), setting))
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        let kept = transition.next()[0];
        let take = transition.old()[0] - kept;
        let seat = transition.old()[1];
        let name = both!("take {take} for seat {seat}", "座位 {seat} 取走 {take} 颗");
        transition.named(name, stones::leaving(0, kept))
    }

    fn argue<'a>(&'a self, inquiry: Inquiry<'a>, valuer: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(why::argue(inquiry, &self.limits, valuer))
    }
}

impl Game for TeamNim {
    fn options(&self, position: &[u64], sink: &mut Sink) -> Listing {
        let (mut rests, seat) = self.reach(position);
        rests.try_for_each(|rest| sink.option(&[rest, seat]))
    }

    fn theorem(&self, play: Play) -> Option<Box<dyn Method>> {
        if play == Play::Misere { Some(Box::new(SeatTable::new(self.clone()))) } else { None }
    }

    fn least_effort(&self, position: &[u64]) -> Effort {
        Effort { positions: position[0] + 1, moves: position[0] }
    }
}

struct SeatTable {
    game: TeamNim,
    /// Whether (n, seat) is P, row after row.
    lost: Vec<bool>,
    /// For each seat, for how many more rows it can reach the next seat's last P.
    cover: Vec<u64>,
    /// An earlier row and its `cover`, renewed at powers of two (Brent's cycle finding).
    landmark: (u64, Vec<u64>),
    period: Option<Period>,
}

impl SeatTable {
    fn new(game: TeamNim) -> Self {
        let seats = game.limits.len();
        let cover = vec![0; seats];
        Self { game, lost: vec![false; seats], landmark: (1, cover.clone()), cover, period: None }
    }

    fn rows(&self) -> u64 {
        (self.lost.len() / self.cover.len()) as u64
    }

    fn add_row(&mut self) {
        let start = self.lost.len();
        let seats = self.cover.len();
        self.lost.extend(self.cover.iter().map(|&cover| cover == 0));
        for (seat, cover) in self.cover.iter_mut().enumerate() {
            let renewed = self.lost[start + (seat + 1) % seats];
            *cover = if renewed { self.game.limits[seat] } else { cover.saturating_sub(1) };
        }
        let row = self.rows();
        let (earlier, cover) = &self.landmark;
        if *cover == self.cover {
            self.period = Some(Period { preperiod: *earlier, period: row - earlier });
        } else if row.is_power_of_two() {
            self.landmark = (row, self.cover.clone());
        }
    }

    fn is_lost(&self, stones: u64, seat: u64) -> bool {
        let row = self.period.map_or(stones, |period| period.reduce(stones));
        self.lost[row as usize * self.cover.len() + seat as usize]
    }
}

impl Method for SeatTable {
    fn name(&self) -> MethodName {
        if self.period.is_some() { MethodName::Period } else { MethodName::Table }
    }

    fn prepare<'a>(&'a mut self, position: &'a [u64], meter: &'a Meter) -> Task<'a, ()> {
        Box::pin(async move {
            let limit = meter.limits().sequence;
            let fits = position[0].saturating_mul(self.cover.len() as u64) <= limit;
            // Past the limit only a period can help, and the hunt for one is kept short.
            let most_cells = if fits { u64::MAX } else { limit.min(1 << 26) };
            while self.period.is_none() && self.rows() <= position[0] {
                if self.lost.len() as u64 > most_cells {
                    return Err(SolverError::Limit(Limit::Sequence, limit));
                }
                self.add_row();
                meter.report(Phase::Table, self.rows(), fits.then_some(position[0]));
                meter.spend(self.cover.len() as u64).await;
            }
            Ok(())
        })
    }

    fn value(&self, position: &[u64]) -> Option<Nimber> {
        self.is_lost(position[0], position[1]).then_some(Nimber::ZERO)
    }

    fn moves_to(&self, position: &[u64], _: Nimber, sink: &mut Sink) -> Result<Coverage, Stop> {
        let (rests, seat) = self.game.reach(position);
        let mut quiet = 0;
        for rest in rests {
            if self.is_lost(rest, seat) {
                sink.option(&[rest, seat])?;
                quiet = 0;
            }
            // The table's length covers a whole period, so a longer silence lasts for ever.
            quiet += 1;
            if quiet > self.rows() + 1 {
                break;
            }
        }
        Ok(Coverage::All)
    }
}
