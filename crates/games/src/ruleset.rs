//! A game with its parameters: its positions, its moves, its board and its argument.

use std::rc::Rc;

use mexlab_scene::board::{Board, Spot};
use mexlab_solver::Game;

use crate::argument::{Inquiry, Pending, Proof, Valuer};
use crate::form::Form;
use crate::number::numbers;
use crate::objection::{Cause, Objection};
use crate::text::Text;

/// One term's position: one or more positions of its game, played as a sum.
pub type Parts = Vec<Vec<u64>>;

/// What a [`Definition`](crate::Definition) makes of its parameters. Only [`game`](Self::game) is
/// required: without the rest, it is played from a list, and search is its proof.
pub trait Ruleset {
    /// Its moves and its theorem.
    fn game(&self) -> Rc<dyn Game>;

    /// Its parameters, in their normal spelling.
    fn parameters(&self) -> Vec<String> {
        Vec::new()
    }

    /// Checks a position's numbers, and puts them in their normal form.
    fn admit(&self, _numbers: &mut Vec<u64>) -> Result<(), Objection> {
        Ok(())
    }

    /// Reads the words in the round brackets.
    fn read(&self, form: &Form, words: &[String]) -> Result<Parts, Objection> {
        form.position.check(words.len()).map_err(Cause::Position)?;
        let mut numbers = numbers(words)?;
        self.admit(&mut numbers)?;
        Ok(form.layout.parts(&numbers).map(<[u64]>::to_vec).collect())
    }

    /// Given each part's coordinates, the words of each term that it takes to write them.
    fn write(&self, parts: Vec<Vec<String>>) -> Vec<Vec<String>> {
        vec![parts.concat()]
    }

    /// Puts the position of a table's cell in `numbers`, which is empty. False if there is none.
    fn locate(&self, cell: &Site, numbers: &mut Vec<u64>) -> Result<bool, Objection> {
        numbers.extend_from_slice(cell.coordinates);
        Ok(cell.form.position.allows(numbers.len()) && self.admit(numbers).is_ok())
    }

    /// The present position, in the frame of the start. `None` if it cannot be drawn.
    fn board(&self, _history: TermHistory) -> Option<Board> {
        None
    }

    /// How the board differs from what was asked for.
    fn board_note(&self, _history: TermHistory) -> Option<Text<String>> {
        None
    }

    /// The position before the last move, in the same frame.
    fn board_before(&self, history: TermHistory) -> Option<Board> {
        let (now, earlier) = history.earlier.split_last()?;
        self.board(TermHistory { earlier, now })
    }

    /// Each way of making an option on the board. Without any, the move is named by where it leads.
    fn moves(&self, _transition: Transition) -> Vec<NamedMove> {
        Vec::new()
    }

    /// Why a position that has moves is won or lost. `None` leaves it to the search.
    fn argue<'a>(&'a self, _inquiry: Inquiry<'a>, _: &'a mut dyn Valuer) -> Pending<'a, Proof> {
        Box::pin(async { None })
    }
}

/// A cell of a table.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    /// The game's form.
    pub form: &'a Form,
    /// The cell's coordinates.
    pub coordinates: &'a [u64],
    /// Whether they are one list.
    pub listed: bool,
    /// A position that has the table's further arguments; empty if there are none.
    pub model: &'a [u64],
}

/// One term's positions in a game being played.
#[derive(Clone, Copy)]
pub struct TermHistory<'a> {
    /// Those that came before, the start first.
    pub earlier: &'a [Parts],
    /// The present one.
    pub now: &'a Parts,
}

impl TermHistory<'_> {
    /// The start's numbers.
    pub fn start(&self) -> Vec<u64> {
        self.earlier.first().unwrap_or(self.now).concat()
    }

    /// The present numbers.
    pub fn numbers(&self) -> Vec<u64> {
        self.now.concat()
    }
}

/// An option of one part of a term.
#[derive(Clone, Copy)]
pub struct Transition<'a> {
    /// The term's positions up to the move.
    pub history: TermHistory<'a>,
    /// The part that is moved in.
    pub index: usize,
    /// What the move leaves of it.
    pub leaves: &'a Parts,
}

impl<'a> Transition<'a> {
    /// The part before the move.
    pub fn old(&self) -> &'a [u64] {
        &self.history.now[self.index]
    }

    /// The part after a move that does not split it.
    pub fn next(&self) -> &'a [u64] {
        &self.leaves[0]
    }

    /// Which of the part's numbers the move makes smaller.
    pub(crate) fn lowered(&self) -> usize {
        let mut pairs = self.old().iter().zip(self.next());
        pairs.position(|(old, next)| next < old).expect("the move lowers a number")
    }

    /// The one way of making this move.
    pub fn named(&self, name: Text<String>, gestures: Vec<Vec<Spot>>) -> Vec<NamedMove> {
        vec![NamedMove { name: Some(name), gestures, leaves: self.leaves.clone(), after: None }]
    }
}

/// A move as a player makes it.
pub struct NamedMove {
    /// As in "take 2 from the third heap". Without one, it is named by where it leads.
    pub name: Option<Text<String>>,
    /// Each sequence of touches that makes it.
    pub gestures: Vec<Vec<Spot>>,
    /// What it leaves of its part: the option, or a twin of it.
    pub leaves: Parts,
    /// Its preview, where that is not the board of the position that it leads to.
    pub after: Option<Board>,
}
