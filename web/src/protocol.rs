//! What the page asks, what it is told, and the loop between them: the same in a worker or out.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Poll;

use mexlab::request::{
    Argue, CheckAnswers, CheckFormula, CountSums, DrawBoard, DrawCases, Explore, Export,
    FindAtlasEntry, FindGenus, FindPeriod, FindPeriods, FindQuotient, GenerateInput, Illustrate,
    JudgeInput, Replay, Request, Solve, SolveGraph, Tabulate, TabulateGenus, TraceQuotient,
    Transcribe, ValueOptions, WriteGuess, WriteTable,
};
use mexlab::{Cell, Format, Job, Limits, Progress, Session};
use mexlab_course::{
    Explain, MarkFormula, PickGame, PickSeed, Pose, Proofread, Refute, WriteSheet,
};
use serde::{Deserialize, Serialize};

/// Moves between two looks at the clock.
const SLICE: u64 = 4000;
/// A file that lists every move must still fit in a page's memory.
const MOST_LISTED_MOVES: u64 = 1_000_000;
/// The most cells in one message, which the page can take in without dropping a frame.
const MOST_CELLS: usize = 1 << 16;
/// The same for the bytes of a reply.
const PART: usize = 1 << 19;

macro_rules! requests {
    ($($name:ident),*) => {
        /// Any request that the page makes.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        pub enum AnyRequest {
            $(#[doc = concat!("A [`", stringify!($name), "`].")] $name($name)),*
        }

        $(impl From<$name> for AnyRequest {
            fn from(request: $name) -> Self {
                Self::$name(request)
            }
        })*

        impl AnyRequest {
            fn start(self, session: &Session, limits: Limits) -> Job<Vec<u8>> {
                match self {
                    $(Self::$name(request) => request.start(session, limits).map(pack)),*
                }
            }
        }
    };
}

requests!(
    Argue,
    CheckAnswers,
    CheckFormula,
    CountSums,
    DrawBoard,
    DrawCases,
    Explain,
    Explore,
    Export,
    FindGenus,
    FindPeriod,
    FindPeriods,
    FindQuotient,
    GenerateInput,
    Illustrate,
    JudgeInput,
    MarkFormula,
    PickGame,
    PickSeed,
    FindAtlasEntry,
    Pose,
    Proofread,
    Refute,
    Replay,
    Solve,
    SolveGraph,
    Tabulate,
    TabulateGenus,
    TraceQuotient,
    Transcribe,
    ValueOptions,
    WriteGuess,
    WriteSheet,
    WriteTable
);

/// A message from the page, about the request with this number.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "a message is never stored")]
pub enum ToWorker {
    /// Start on it.
    Ask(u32, AnyRequest),
    /// Drop it.
    Cancel(u32),
}

/// A message to the page, about the request with this number.
#[derive(Debug, Serialize, Deserialize)]
pub enum FromWorker {
    /// It is under way.
    Progress(u32, Progress),
    /// The next cells of its table, and the index of the first.
    Cells(u32, usize, Vec<Cell>),
    /// The next bytes of a long reply, and how long that is in all.
    Part(u32, usize, #[serde(with = "serde_bytes")] Vec<u8>),
    /// Its [packed](pack) reply, or the last part of that.
    Reply(u32, #[serde(with = "serde_bytes")] Vec<u8>),
    /// The worker panicked with this message, perhaps in the middle of a request, and is lost.
    Panic(Option<u32>, String),
}

/// What becomes of a request.
#[derive(Clone, Debug)]
pub enum News {
    /// It is under way.
    Progress(Progress),
    /// These cells of its table, from this index on, have been made.
    Cells(usize, Rc<[Cell]>),
    /// Its [packed](pack) reply.
    Reply(Rc<Vec<u8>>),
    /// It panicked with this message.
    Panic(String),
    /// The worker died with no word, which is how it runs out of memory.
    Lost,
}

struct Running {
    id: u32,
    job: Job<Vec<u8>>,
    /// The cells made since the page last heard.
    outbox: Rc<RefCell<Vec<Cell>>>,
    cells_sent: usize,
}

impl Running {
    fn new_cells(&mut self) -> Option<FromWorker> {
        let cells = self.outbox.take();
        if cells.is_empty() {
            return None;
        }
        let first = self.cells_sent;
        self.cells_sent += cells.len();
        Some(FromWorker::Cells(self.id, first, cells))
    }

    fn finish(mut self, reply: &[u8]) -> Vec<FromWorker> {
        let (early, last) = reply.split_at(reply.len() - reply.len() % PART);
        let mut messages = Vec::from_iter(self.new_cells());
        for part in early.chunks(PART) {
            messages.push(FromWorker::Part(self.id, reply.len(), part.into()));
        }
        messages.push(FromWorker::Reply(self.id, last.into()));
        messages
    }
}

thread_local! {
    static AT_WORK_ON: std::cell::Cell<Option<u32>> = const { std::cell::Cell::new(None) };
}

/// Gives each open request a slice in turn, so that a long one holds up no other.
#[derive(Default)]
pub struct Runner {
    session: Session,
    jobs: VecDeque<Running>,
}

impl Runner {
    /// The request that this thread is in the middle of, for a panic hook to blame.
    pub fn at_work_on() -> Option<u32> {
        AT_WORK_ON.get()
    }

    /// Starts or drops a job.
    pub fn receive(&mut self, message: ToWorker) {
        match message {
            ToWorker::Cancel(id) => self.jobs.retain(|running| running.id != id),
            ToWorker::Ask(id, request) => self.start(id, request),
        }
    }

    fn start(&mut self, id: u32, request: AnyRequest) {
        let mut limits = Limits::default();
        if matches!(&request, AnyRequest::Export(export) if export.options.format != Format::Svg) {
            limits.drawn_moves = MOST_LISTED_MOVES;
        }
        let outbox: Rc<RefCell<Vec<Cell>>> = Rc::default();
        let job = match request {
            AnyRequest::Tabulate(table) => {
                let outbox = outbox.clone();
                let receive = move |cells: &[Cell]| outbox.borrow_mut().extend_from_slice(cells);
                table.stream(&self.session, limits, receive).map(pack)
            }
            other => other.start(&self.session, limits),
        };
        self.jobs.push_front(Running { id, job, outbox, cells_sent: 0 });
    }

    /// Whether there is nothing to do.
    pub fn is_idle(&self) -> bool {
        self.jobs.is_empty()
    }

    /// Works until a job ends or `time_is_up`.
    pub fn run(&mut self, mut time_is_up: impl FnMut() -> bool) -> Vec<FromWorker> {
        while let Some(mut running) = self.jobs.pop_front() {
            AT_WORK_ON.set(Some(running.id));
            let poll = running.job.step(SLICE);
            AT_WORK_ON.set(None);
            if let Poll::Ready(reply) = poll {
                return running.finish(&reply);
            }
            let is_full = running.outbox.borrow().len() >= MOST_CELLS;
            self.jobs.push_back(running);
            if is_full || time_is_up() {
                break;
            }
        }
        let mut messages = Vec::new();
        for running in &mut self.jobs {
            messages.extend(running.new_cells());
            messages.push(FromWorker::Progress(running.id, running.job.progress()));
        }
        messages
    }
}

/// Messages cross to the worker as bytes: for a large graph that is far faster than as objects.
pub fn pack(value: impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(&value).expect("every message has a postcard form")
}
