//! What the page asks, what it is told, and the loop between them: the same in a worker or out.

use std::collections::VecDeque;
use std::task::Poll;

use mexlab::{DrawOptions, ExportOptions, Format, Job, Limits, Progress, SolveOptions, Source};
use serde::{Deserialize, Serialize};

/// Moves between two looks at the clock.
const SLICE: u64 = 4000;

/// A file that lists every move must still fit in a page's memory.
const MOST_LISTED_MOVES: u64 = 1_000_000;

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
}

impl Question {
    fn start(self) -> Job<Vec<u8>> {
        let mut limits = Limits::default();
        match self {
            Self::Explore(source, options) => mexlab::explore(source, options, limits).map(pack),
            Self::Solve(source, options) => mexlab::solve(source, options, limits).map(pack),
            Self::Judge(problem, input, own) => {
                mexlab::JUDGES[problem].review(input, own, limits).map(pack)
            }
            Self::Export(source, options) => {
                if options.format != Format::Svg {
                    limits.drawn_moves = MOST_LISTED_MOVES;
                }
                mexlab::export(source, options, limits).map(pack)
            }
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
    /// Its [packed](pack) answer.
    Answer(u32, #[serde(with = "serde_bytes")] Vec<u8>),
}

/// Gives each open question a slice in turn, so that a long one holds up no other.
#[derive(Default)]
pub struct Runner {
    jobs: VecDeque<(u32, Job<Vec<u8>>)>,
}

impl Runner {
    /// Starts or drops a job.
    pub fn receive(&mut self, request: Request) {
        match request {
            Request::Cancel(id) => self.jobs.retain(|job| job.0 != id),
            Request::Ask(id, question) => self.jobs.push_front((id, question.start())),
        }
    }

    /// Whether there is nothing to do.
    pub fn is_idle(&self) -> bool {
        self.jobs.is_empty()
    }

    /// Works until a job ends or `time_is_up`.
    pub fn run(&mut self, mut time_is_up: impl FnMut() -> bool) -> Vec<Reply> {
        while let Some((id, mut job)) = self.jobs.pop_front() {
            if let Poll::Ready(answer) = job.step(SLICE) {
                return vec![Reply::Answer(id, answer)];
            }
            self.jobs.push_back((id, job));
            if time_is_up() {
                break;
            }
        }
        self.jobs.iter().map(|(id, job)| Reply::Progress(*id, job.progress())).collect()
    }
}

/// Messages cross to the worker as bytes: for a large graph that is far faster than as objects.
pub fn pack(answer: impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(&answer).unwrap_or_default()
}
