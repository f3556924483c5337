//! All that can happen to the state.

use std::rc::Rc;

use mexlab::{Claim, Error, Exploration, Node, Progress, Source};

use super::{Edit, Exercise, Guess, Judged, Settings, Studied, Trouble, Turn, View};
use crate::share::Offer;

/// A way of moving through the steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// To this step, or the nearest that there is.
    To(u32),
    /// One step back.
    Back,
    /// One step on.
    Next,
    /// Back to where the previous position was settled.
    PreviousPosition,
    /// On to where the next position is settled.
    NextPosition,
}

/// What lies over the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    /// The gallery of games.
    Gallery,
    /// Links, embeds and exports, open at this one.
    Share(Offer),
    /// A judge's input and output.
    Judge,
}

/// Something that the user or the engine did.
#[derive(Clone, Debug)]
pub enum Action {
    /// A link was opened; it may have been readable only in part.
    Load(Box<Settings>, Option<Trouble>),
    /// One key was changed.
    Set(&'static str, String),
    /// The setup box was edited.
    Type(String),
    /// The edge list was edited.
    TypeGraph(String),
    /// The rules were edited.
    TypeRules(String),
    /// The formula was edited.
    TypeFormula(String),
    /// Edit these rules, starting from this setup if it is of one of their games.
    OpenRules(String, String),
    /// Show this setup's solved graph, with its start looked into.
    Inspect(String),
    /// Check this formula.
    Check(Claim, String),
    /// Something happened in the table view.
    Study(Studied),
    /// Typing paused: show the drafts if they happen to be sound.
    Preview,
    /// Show the drafts, or say what is wrong with them.
    Submit,
    /// Show this setup, as if it had been typed.
    Choose(String),
    /// The same, on the sample graph.
    ChooseExample(&'static str),
    /// Stop playing, and move.
    Go(Motion),
    /// Start or stop playing.
    Play(bool),
    /// A step's time is up.
    Tick,
    /// The pointer or the keyboard's cursor is on this node.
    Point(Option<Node>),
    /// Look into this node.
    Select(Option<Node>),
    /// Open or close a dialog.
    Open(Option<Dialog>),
    /// The engine is still at work.
    Progress(Progress),
    /// The engine has answered; `None` if it died.
    Answer(Option<Result<Rc<Exploration>, Error>>),
    /// Give up waiting for it.
    Cancel,
    /// The file that the share dialog shows has been written.
    Exported(Result<Rc<str>, Trouble>),
    /// Hide the projector's picture, or bring it back.
    Blank,
    /// Something was done at the board.
    Turn(Turn),
    /// An exercise's question was answered.
    Guess(Guess),
    /// Start this exercise with this seed, on a game of the seed's choosing.
    Practise(Exercise, u32),
    /// Try the same exercise from its start.
    Retry,
    /// Show one more step of a sum's argument.
    Reveal,
    /// Something was done in the graph editor.
    Edit(Edit),
    /// A file with this text was opened as the graph.
    OpenGraph(String),
    /// Read the graph in the form of this name.
    ReadAs(String),
    /// Something happened in the judge dialog.
    Judge(Judged),
    /// Show one of a judge's cases in this view.
    OpenCase(Source, View),
    /// Close the alert.
    Dismiss,
}
