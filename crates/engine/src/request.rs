//! Every question that the engine answers. The command line and the page ask the same ones.

pub use crate::atlas::FindAtlasEntry;
pub use crate::board::DrawBoard;
pub use crate::draw::Draw;
pub use crate::explore::Explore;
pub use crate::export::Export;
pub use crate::family::{FindMember, FindPeriods};
pub use crate::graph::{ReadGraph, SolveGraph};
pub use crate::illustrate::Illustrate;
pub use crate::judge::{GenerateInput, JudgeInput};
pub use crate::mex::ValueOptions;
pub use crate::misere::{FindGenus, FindQuotient, TabulateGenus, TraceQuotient};
pub use crate::notes::ReadNotes;
pub use crate::patterns::{
    CheckAnswers, CheckFormula, CountSums, DrawCases, FindPeriod, Tabulate, WriteGuess,
};
pub use crate::play::Replay;
pub use crate::session::Request;
pub use crate::solve::Solve;
pub use crate::sum::TraceSum;
pub use crate::table::WriteTable;
pub use crate::transcript::Transcribe;
pub use crate::why::Argue;
