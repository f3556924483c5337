//! Grundy values, outcomes and step-by-step traces for impartial games.
//!
//! A game lists a position's options; everything else is derived.
//!
//! ```
//! use std::rc::Rc;
//! use mexlab_solver::{Game, Job, Limits, Listing, Nimber, Play, Sink, Solver, Strategy, Sum};
//!
//! /// Take a square number of stones.
//! struct TakeSquare;
//!
//! impl Game for TakeSquare {
//!     fn options(&self, position: &[u64], sink: &mut Sink) -> Listing {
//!         let heap = position[0];
//!         (1..=heap.isqrt()).try_for_each(|root| sink.option(&[heap - root * root]))
//!     }
//! }
//!
//! let sum = Rc::new(Sum::new(vec![Rc::new(TakeSquare)]));
//! let start = sum.position([(0, &[29][..])]);
//! let job = Job::new(Limits::default(), async move |meter| {
//!     Solver::new(sum, Play::Normal, Strategy::Auto).evaluate(&start, meter).await
//! });
//! assert_eq!(job.finish().unwrap().verdict.value, Some(Nimber(5)));
//! ```

#[doc(hidden)]
pub mod bulk;
mod game;
mod graph;
mod heap;
mod heap_game;
mod job;
mod keys;
mod limits;
mod listing;
mod loopy;
mod marks;
mod method;
pub mod misere;
mod moves;
mod nim_product;
mod nimber;
mod period;
mod positions;
mod reach;
mod retrograde;
mod saltus;
mod search;
mod sequence;
mod sink;
mod smith;
mod solver;
mod spelling;
mod sum;
mod trace;
mod winning;
mod word_map;

pub use game::{Effort, Game, Shape};
pub use graph::StateGraph;
pub use heap::HeapRule;
pub use job::{Job, Meter, Phase, Progress, Task};
pub use limits::{Limit, Limits, MAX_NUMBER, SolverError};
pub use method::{Coverage, Method, MethodName};
pub use moves::Node;
pub use nimber::{Nimber, Outcome, Play, Verdict, mex};
pub use period::{ArithmeticPeriod, Period};
pub use saltus::AllBut;
pub use sink::{Listing, Sink, Stop};
pub use solver::{Evaluation, Solver, Strategy};
#[doc(hidden)]
pub use spelling::{half_width, nearest, shortened};
pub use sum::Sum;
pub use trace::{Event, Labelling, Order, StepKind, Trace};
pub use winning::WinningMoves;
