//! What the page asks, what it is told, and the loop between them: the same in a worker or out.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Poll;

use mexlab::{
    Cell, Claim, DrawOptions, ExportOptions, Format, Job, Limits, Progress, Region, SolveOptions,
    Source, TableFormat,
};
use serde::{Deserialize, Serialize};

use crate::FULL;

/// Moves between two looks at the clock.
const SLICE: u64 = 4000;

/// A file that lists every move must still fit in a page's memory.
const MOST_LISTED_MOVES: u64 = 1_000_000;

/// The most cells in one message, which the page can take in without dropping a frame.
const MOST_CELLS: usize = 1 << 16;

/// The same for the bytes of an answer.
const PART: usize = 1 << 19;

/// The cells that a job has made since the page last heard.
type Outbox = Rc<RefCell<Vec<Cell>>>;

/// A piece of work for the engine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// Answered with a `Result<Exploration, Error>`.
    Explore(Source, DrawOptions),
    /// Answered with a `Result<Solution, Error>`.
    Solve(Source, SolveOptions),
    /// Answered with a `Result<String, Error>`.
    Export(Source, ExportOptions),
    /// A judge by its index, an input, and an output to compare. Answered with a `Result<Review, Error>`.
    Judge(usize, String, String),
    /// Answered with [cells](Reply::Cells), and then a `Result<Patterns, Error>`.
    Study(Source, Region),
    /// Answered with a `Result<Options, Error>`.
    Options(Source),
    /// Answered with a `Result<String, Error>`.
    Table(Source, Region, TableFormat),
    /// From a heap, perhaps up to another. Answered with a `Result<Periodicity, Error>`.
    Period(Source, u64, Option<u64>),
    /// Answered with a `Result<Check, Error>`.
    Check(Source, Region, Claim, String),
    /// How many positions make a sum, and the modulus. Answered with a `Result<Counts, Error>`.
    Count(Source, Region, u64, Option<u64>),
}

impl Question {
    fn start(self, outbox: Outbox) -> Job<Vec<u8>> {
        let mut limits = Limits::default();
        match self {
            Self::Explore(source, options) => mexlab::explore(source, options, limits).map(pack),
            Self::Solve(source, options) => mexlab::solve(source, options, limits).map(pack),
            Self::Judge(problem, input, own) => {
                mexlab::JUDGES[problem].review(input, own, limits).map(pack)
            }
            Self::Study(source, region) if FULL => {
                mexlab::study(source, region, limits, move |cells| {
                    outbox.borrow_mut().extend_from_slice(cells)
                })
                .map(pack)
            }
            Self::Options(source) if FULL => mexlab::options(source, limits).map(pack),
            Self::Table(source, region, format) if FULL => {
                mexlab::write_table(source, region, format, limits).map(pack)
            }
            Self::Period(source, from, to) if FULL => {
                mexlab::period(source, from, to, limits).map(pack)
            }
            Self::Check(source, region, claim, formula) if FULL => {
                mexlab::check(source, region, claim, formula, limits).map(pack)
            }
            Self::Count(source, region, heaps, modulus) if FULL => {
                mexlab::count(source, region, heaps, modulus, limits).map(pack)
            }
            Self::Export(source, options) => {
                if options.format != Format::Svg {
                    limits.drawn_moves = MOST_LISTED_MOVES;
                }
                mexlab::export(source, options, limits).map(pack)
            }
            _ => Job::new(limits, async |_| Vec::new()),
        }
    }
}

/// A message from the page, about the question with this number.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Request {
    /// Start on it.
    Ask(u32, Question),
    /// Drop it.
    Cancel(u32),
}

/// A message to the page, about the question with this number.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// It is under way.
    Progress(u32, Progress),
    /// The next cells of its table.
    Cells(u32, Vec<Cell>),
    /// The next bytes of a long answer, and how long it is in all.
    Part(u32, usize, #[serde(with = "serde_bytes")] Vec<u8>),
    /// Its [packed](pack) answer, or the last part of it.
    Answer(u32, #[serde(with = "serde_bytes")] Vec<u8>),
}

/// Gives each open question a slice in turn, so that a long one holds up no other.
#[derive(Default)]
pub struct Runner {
    jobs: VecDeque<(u32, Job<Vec<u8>>, Outbox)>,
}

impl Runner {
    /// Starts or drops a job.
    pub fn receive(&mut self, request: Request) {
        match request {
            Request::Cancel(id) => self.jobs.retain(|job| job.0 != id),
            Request::Ask(id, question) => {
                let outbox = Outbox::default();
                self.jobs.push_front((id, question.start(outbox.clone()), outbox));
            }
        }
    }

    /// Whether there is nothing to do.
    pub fn is_idle(&self) -> bool {
        self.jobs.is_empty()
    }

    /// Works until a job ends or `time_is_up`.
    pub fn run(&mut self, mut time_is_up: impl FnMut() -> bool) -> Vec<Reply> {
        let news = |id: u32, outbox: &Outbox| {
            Some(outbox.take())
                .filter(|cells| !cells.is_empty())
                .map(|cells| Reply::Cells(id, cells))
        };
        while let Some((id, mut job, outbox)) = self.jobs.pop_front() {
            if let Poll::Ready(answer) = job.step(SLICE) {
                let (early, last) = answer.split_at(answer.len() - answer.len() % PART);
                let parts =
                    early.chunks(PART).map(|part| Reply::Part(id, answer.len(), part.into()));
                let last = Reply::Answer(id, last.into());
                return news(id, &outbox).into_iter().chain(parts).chain([last]).collect();
            }
            let full = outbox.borrow().len() >= MOST_CELLS;
            self.jobs.push_back((id, job, outbox));
            if full || time_is_up() {
                break;
            }
        }
        let mut replies = Vec::new();
        for (id, job, outbox) in &self.jobs {
            replies.extend(news(*id, outbox));
            replies.push(Reply::Progress(*id, job.progress()));
        }
        replies
    }
}

/// Messages cross to the worker as bytes: for a large graph that is far faster than as objects.
pub fn pack(answer: impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(&answer).unwrap_or_default()
}
