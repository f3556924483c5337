//! A match: whose turn it is, the opponent, undo, hints and the review.

use std::rc::Rc;

use mexlab::request::{Argue, Replay};
use mexlab::scene::Point;
use mexlab::scene::board::Spot;
use mexlab::{Hand, Outcome, Standing, Text, Touch};

use super::alert::Alert;
use super::query::Query;
use super::settings::{Opponent, Player};
use crate::texts;

/// Something done at the board.
#[derive(Clone, Debug, PartialEq)]
pub enum PlayAction {
    /// The pointer or the keyboard's cursor is on this part's spot.
    Aim(Option<(usize, Spot)>),
    /// An arrow key was pressed on this part's board, whose spots lie at these points. Keys can come
    /// faster than the page is drawn, so only the model knows which spot they start from.
    Steer(usize, Point, Rc<[(Spot, Point)]>),
    /// The spot aimed at was picked.
    TouchAim,
    /// This part's spot was picked.
    Touch(usize, Spot),
    /// The move to this setup was chosen.
    Move(String),
    /// Put back what has been picked up.
    Release,
    /// Go back to where this many moves had been made.
    Rewind(usize),
    /// Go back to the player's last turn.
    Undo,
    /// Go on to the player's next.
    Redo,
    /// Show a winning move.
    Hint,
}

/// Who is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides {
    /// Who plays against the reader.
    pub opponent: Opponent,
    /// Who starts, if that is the computer.
    pub first: Player,
}

/// A move that turned a won position into a lost or drawn one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blunder {
    /// How many moves had been made before it.
    pub turn: usize,
    /// The position that it was made in.
    pub from: String,
    /// Where it went.
    pub to: String,
    /// Where a move that kept the win would have gone.
    pub better: String,
}

impl Sides {
    /// Who makes the move after `turn` moves.
    pub fn player(self, turn: usize) -> Player {
        let order = match (self.opponent, self.first) {
            (Opponent::Human, _) => [Player::First, Player::Second],
            (_, Player::Computer) => [Player::Computer, Player::You],
            _ => [Player::You, Player::Computer],
        };
        order[turn % 2]
    }

    /// Who has won, once there are no moves.
    pub fn winner(self, standing: &Standing) -> Option<Player> {
        if !standing.moves.is_empty() {
            return None;
        }
        let turn = standing.path.len() - 1;
        Some(self.player(if standing.misere { turn } else { turn + 1 }))
    }

    /// Whether the computer has a move to make.
    pub fn awaits_computer(self, standing: &Standing) -> bool {
        self.player(standing.path.len() - 1) == Player::Computer && !standing.moves.is_empty()
    }

    /// The last of the first `turns` at which a person was to move.
    pub fn undo_target(self, turns: usize) -> Option<usize> {
        (0..turns).rev().find(|&turn| self.player(turn) != Player::Computer)
    }

    /// The wins that people threw away, in order.
    pub fn blunders(self, standing: &Standing) -> Vec<Blunder> {
        let mut blunders = Vec::new();
        for (turn, [from, to]) in standing.path.array_windows().enumerate() {
            if self.player(turn) != Player::Computer
                && to.verdict.outcome != Outcome::P
                && let Some(better) = from.winning_move.clone()
            {
                blunders.push(Blunder {
                    turn,
                    from: from.setup.clone(),
                    to: to.setup.clone(),
                    better,
                });
            }
        }
        blunders
    }
}

/// The game on the table, and what is being said about it. Its moves are in the bookmark.
#[derive(Default)]
pub struct MatchState {
    /// The position reached, and its moves.
    pub replay: Query<Replay>,
    /// Why it is won or lost.
    pub argue: Query<Argue>,
    /// The spot being pointed at.
    pub aim: Option<(usize, Spot)>,
    /// A move that is half made.
    pub hand: Hand,
    /// Why the last touch was refused.
    pub refusal: Option<Text<String>>,
    /// Whether a hint is on show.
    pub is_hinting: bool,
    /// The moves that were taken back, the next to redo last.
    undone: Vec<String>,
    /// Touches and moves that came before the position that they are for.
    early: Vec<PlayAction>,
    /// Whether the last move is a script's, and has yet to be found legal.
    is_proposed: bool,
}

impl MatchState {
    /// The match in the game on show, which may lag a move behind.
    pub fn standing(&self) -> Option<&Rc<Standing>> {
        let last = self.replay.last()?;
        let is_same_game = self.replay.wanted()?.source == last.request.source;
        is_same_game.then_some(&last.reply)
    }

    /// Whether a move can be made again.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Forgets all that was said and done in another game.
    pub(super) fn clear(&mut self) {
        self.tidy();
        self.undone.clear();
        self.early.clear();
        self.aim = None;
    }

    /// Forgets what was said of the last position.
    fn tidy(&mut self) {
        self.hand = Hand::default();
        self.refusal = None;
        self.is_hinting = false;
        self.is_proposed = false;
    }

    pub(super) fn update(&mut self, action: PlayAction, sides: Sides, moves: &mut Vec<String>) {
        match action {
            PlayAction::Aim(aim) => self.aim = aim,
            PlayAction::Steer(part, direction, spots) => self.steer(part, direction, &spots),
            PlayAction::TouchAim => {
                if let Some((part, spot)) = self.aim {
                    self.update(PlayAction::Touch(part, spot), sides, moves);
                }
            }
            PlayAction::Touch(..) | PlayAction::Move(_) if self.replay.is_working() => {
                self.early.push(action);
            }
            PlayAction::Touch(..) | PlayAction::Move(_)
                if sides.player(moves.len()) == Player::Computer => {}
            PlayAction::Touch(part, spot) => self.touch(part, spot, moves),
            PlayAction::Move(setup) => {
                self.make_move(setup, moves);
                self.is_proposed = true;
            }
            PlayAction::Release => self.hand = Hand::default(),
            PlayAction::Rewind(turn) => self.rewind(turn, moves),
            PlayAction::Undo => {
                if let Some(turn) = sides.undo_target(moves.len()) {
                    self.rewind(turn, moves);
                }
            }
            PlayAction::Redo => {
                self.tidy();
                moves.extend(self.undone.pop());
                if sides.player(moves.len()) == Player::Computer {
                    moves.extend(self.undone.pop());
                }
            }
            PlayAction::Hint => {
                self.tidy();
                self.is_hinting = true;
            }
        }
    }

    fn steer(&mut self, part: usize, direction: Point, spots: &[(Spot, Point)]) {
        let Some((_, from)) = spots.iter().find(|(spot, _)| self.aim == Some((part, *spot))) else {
            self.aim = spots.first().map(|(spot, _)| (part, *spot));
            return;
        };
        let ahead =
            spots.iter().filter_map(|(spot, at)| Some((from.detour(*at, direction)?, spot)));
        if let Some((_, spot)) = ahead.min_by(|a, b| a.0.total_cmp(&b.0)) {
            self.aim = Some((part, *spot));
        }
    }

    fn touch(&mut self, part: usize, spot: Spot, moves: &mut Vec<String>) {
        let Some(standing) = self.replay.fresh().cloned() else { return };
        if part >= standing.parts.len() {
            return;
        }
        match standing.touch(&self.hand, part, spot) {
            Touch::Move(index) => self.make_move(standing.moves[index].to.clone(), moves),
            Touch::Refuse(reason) => self.refusal = Some(reason),
            Touch::Hold(hand) => {
                self.tidy();
                self.hand = hand;
            }
        }
    }

    fn make_move(&mut self, setup: String, moves: &mut Vec<String>) {
        self.tidy();
        self.undone.clear();
        moves.push(setup);
    }

    fn rewind(&mut self, turn: usize, moves: &mut Vec<String>) {
        self.tidy();
        self.early.clear();
        self.undone.extend(moves.drain(turn.min(moves.len())..).rev());
    }

    pub(super) fn move_for_computer(
        &mut self,
        sides: Sides,
        moves: &mut Vec<String>,
        luck: &mut fastrand::Rng,
    ) {
        let Some(standing) = self.replay.fresh().cloned() else { return };
        if !sides.awaits_computer(&standing) {
            return;
        }
        let slips = sides.opponent == Opponent::Fallible && luck.bool();
        let index = standing.best_move.filter(|_| !slips);
        let index = index.unwrap_or_else(|| luck.usize(..standing.moves.len()));
        self.make_move(standing.moves[index].to.clone(), moves);
    }

    /// Keeps of `moves` those that the replay found legal. Returns the complaint about a link's first other.
    pub(super) fn keep_legal(&mut self, moves: &mut Vec<String>) -> Option<Alert> {
        let standing = self.replay.fresh()?.clone();
        let was_proposed = std::mem::take(&mut self.is_proposed);
        let illegal = standing.illegal.as_ref()?;
        moves.truncate(standing.path.len() - 1);
        if was_proposed {
            let Text { en, zh } = texts::ILLEGAL_MOVE;
            self.refusal = Some(Text { en: en.into(), zh: zh.into() });
            return None;
        }
        let examples = standing.moves.iter().take(4).map(|legal| &*legal.to).chain(["…"]);
        Some(Alert::value("moves", illegal, examples.collect::<Vec<&str>>().join("; ")))
    }

    /// The next touch or move that was kept waiting, once its position is here.
    pub(super) fn next_early(&mut self) -> Option<PlayAction> {
        if self.replay.is_working() || self.early.is_empty() {
            return None;
        }
        Some(self.early.remove(0))
    }
}
