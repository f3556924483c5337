//! Boards that look like their games.
//!
//! A board draws one term's numbers and turns touches into a proposed position. Whether that is
//! legal is for the game's own list of options to say; the board only supplies the explanation.

mod bars;
pub(crate) mod chocolate;
pub(crate) mod dominoes;
mod pins;
mod queen;
pub(crate) mod stairs;
pub(crate) mod stones;
pub(crate) mod strip;
mod tokens;

use mexlab_games::Look;
use mexlab_scene::{Rect, Sketch};
pub(crate) use tokens::TokenMap;

use crate::{Lang, Match};

/// Which term's board a spot is on, and two numbers that only that board interprets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpotId(usize, [u64; 2]);

/// A place that can be touched.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    /// Which one it is.
    pub id: SpotId,
    /// Where it is.
    pub area: Rect,
    /// What a screen reader calls it.
    pub name: String,
}

/// The board of one game of a sum.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    /// The picture.
    pub sketch: Sketch,
    /// The places that can be touched.
    pub spots: Vec<Spot>,
    /// What to touch next.
    pub help: &'static str,
}

/// What came of a touch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Touched {
    /// It was part of a move, and more is to come.
    Held,
    /// It asks for the legal move to this setup.
    Move(String),
    /// It is against the rules, for this reason.
    Refused(String),
}

/// What a move is shown before it is made.
#[derive(Clone, Copy, Debug)]
pub enum Preview<'a> {
    /// The one that touching this spot would make.
    Spot(SpotId),
    /// The one to this setup.
    Move(&'a str),
}

pub(crate) struct Held {
    term: usize,
    hand: Vec<u64>,
}

/// One term, as its board sees it.
#[derive(Clone)]
pub(crate) struct Table<'a> {
    pub game: &'a Match,
    pub term: usize,
    pub parameters: Vec<u64>,
    pub start: Vec<u64>,
    /// Before the last move.
    pub before: Vec<u64>,
    pub now: Vec<u64>,
    /// After the move being previewed; else the same as `now`.
    pub after: Vec<u64>,
    /// What the touches so far have picked up.
    pub hand: &'a [u64],
    pub lang: Lang,
}

pub(crate) enum Touch {
    Hold(Vec<u64>),
    /// The term's new numbers, and what to say if they are not legal.
    Propose(Vec<u64>, String),
    Refuse(&'static str),
}

impl Table<'_> {
    /// The numbers with one changed.
    fn with(&self, index: usize, number: u64) -> Vec<u64> {
        let mut numbers = self.now.clone();
        numbers[index] = number;
        numbers
    }

    /// The term's numbers after each legal move in it.
    fn options(&self) -> Vec<Vec<u64>> {
        let all = self.game.options().unwrap_or_default().iter();
        all.map(|option| self.game.setup.numbers(option, self.term))
            .filter(|numbers| *numbers != self.now)
            .collect()
    }

    fn spot(&self, board: &mut Board, id: [u64; 2], area: Rect, name: String) {
        board.sketch.reserve(area);
        board.spots.push(Spot { id: SpotId(self.term, id), area, name });
    }
}

/// How a board is drawn, which fails if the position is too large for it, and how it is touched.
type Kind = (fn(&Table) -> Option<Board>, fn(&Table, [u64; 2]) -> Touch);

fn kind(look: Look) -> Option<Kind> {
    Some(match look {
        Look::Plain => return None,
        Look::Nim | Look::Bash | Look::Subtraction => (stones::draw, stones::touch),
        Look::Team => (stones::draw_team, stones::touch_team),
        Look::Sharing => (stones::draw_sharing, stones::touch_sharing),
        Look::Wythoff => (queen::draw, queen::touch),
        Look::Staircase => (stairs::draw, stairs::touch),
        Look::SilverDollar => (strip::draw, strip::touch),
        Look::Euclid => (bars::draw, bars::touch),
        Look::Graph => (tokens::draw, tokens::touch),
        Look::Pins => (pins::draw, pins::touch),
        Look::Cram => (dominoes::draw, dominoes::touch),
        Look::Chomp => (chocolate::draw, chocolate::touch),
    })
}

impl Match {
    /// A board for each game of the sum. `None` if one has none, or is too large for it.
    #[doc(hidden)]
    pub fn boards(&self, preview: Option<Preview>, lang: Lang) -> Option<Vec<Board>> {
        let previewed = preview.and_then(|preview| match preview {
            Preview::Move(setup) => self
                .options()
                .ok()?
                .iter()
                .find(|option| self.setup.write(option) == setup)
                .cloned(),
            Preview::Spot(spot) => match self.feel(spot, lang)? {
                Touch::Propose(numbers, _) => {
                    Some(self.setup.with_numbers(self.now(), spot.0, &numbers))
                        .filter(|p| self.allows(p))
                }
                _ => None,
            },
        });
        let board = |term: usize| {
            let mut table = self.table(term, lang);
            previewed.iter().for_each(|position| table.after = self.setup.numbers(position, term));
            kind(self.setup.notation.terms[term].entry.look)?.0(&table)
        };
        (0..self.setup.notation.terms.len()).map(board).collect()
    }

    /// Touches a spot. A move is only proposed; [`play`](Self::play) makes it.
    #[doc(hidden)]
    pub fn touch(&mut self, spot: SpotId, lang: Lang) -> Touched {
        let touch = self.feel(spot, lang);
        match touch {
            None => Touched::Held,
            Some(Touch::Refuse(reason)) => Touched::Refused(reason.into()),
            Some(Touch::Hold(hand)) => {
                self.held = Some(Held { term: spot.0, hand });
                Touched::Held
            }
            Some(Touch::Propose(numbers, reason)) => {
                self.held = None;
                let position = self.setup.with_numbers(self.now(), spot.0, &numbers);
                if self.allows(&position) {
                    Touched::Move(self.setup.write(&position))
                } else {
                    Touched::Refused(reason)
                }
            }
        }
    }

    /// What a touch would do. A spot left over from an earlier position does nothing.
    fn feel(&self, spot: SpotId, lang: Lang) -> Option<Touch> {
        let (draw, touch) = kind(self.setup.notation.terms.get(spot.0)?.entry.look)?;
        let table = self.table(spot.0, lang);
        draw(&table)?.spots.iter().any(|known| known.id == spot).then(|| touch(&table, spot.1))
    }

    pub(crate) fn table(&self, term: usize, lang: Lang) -> Table<'_> {
        let numbers = |turn: usize| self.setup.numbers(&self.path[turn], term);
        let words = &self.setup.notation.terms[term].parameters;
        Table {
            game: self,
            term,
            parameters: words.iter().filter_map(|word| word.parse().ok()).collect(),
            start: numbers(0),
            before: numbers(self.turn().saturating_sub(1)),
            now: numbers(self.turn()),
            after: numbers(self.turn()),
            hand: self
                .held
                .as_ref()
                .filter(|held| held.term == term)
                .map_or(&[], |held| &held.hand),
            lang,
        }
    }
}

/// `0..count` with each number's coordinate beside it.
pub(crate) fn counted(count: u64) -> impl Iterator<Item = (u64, f32)> {
    (0..count).map(|index| (index, index as f32))
}
