//! A game at the board: whose turn it is, the opponent, undo, hints and the review.

use mexlab::scene::Point;
use mexlab::{Match, Outcome, Play, Spot, SpotId, Text, Touched};

use super::{Exercise, State, Trouble, View};
use crate::texts;

/// Who plays the other side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// Wins as fast as it can, and loses as slowly.
    Perfect,
    /// Moves at random half the time.
    Fallible,
    /// A second person at the same screen.
    Human,
}

/// Something done at the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Turn {
    /// The pointer or the keyboard's cursor is on this spot.
    Aim(Option<SpotId>),
    /// An arrow key, or else Enter, was pressed on a board with these spots. Keys can come faster than
    /// the page is drawn, so only the state knows which spot they start from.
    Key(Option<Point>, Vec<Spot>),
    /// This spot was picked.
    Touch(SpotId),
    /// The move to this setup was chosen.
    Move(String),
    /// The computer moves, with this random number to go by.
    Reply(u32),
    /// Go back to where this many moves had been made.
    Rewind(usize),
    /// Go back to the player's last turn.
    Undo,
    /// Go on to the player's next.
    Redo,
    /// Start again, with the other side moving first.
    SwapSides,
    /// Show a winning move.
    Hint,
}

/// The game on the table, and what is being said about it.
pub struct Table {
    /// The moves so far.
    pub game: Match,
    /// The spot being pointed at.
    pub aim: Option<SpotId>,
    /// Why the last touch was refused.
    pub refusal: Option<String>,
    /// Whether a hint is on show.
    pub hinting: bool,
    /// How many steps of a sum's argument are on show, after the first.
    pub revealed: usize,
    /// The moves that were taken back, the next to redo last.
    pub undone: Vec<String>,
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

impl State {
    /// The game on the table, if it can be played.
    pub fn game(&self) -> Option<&Match> {
        self.table.as_ref()?.as_ref().ok().map(|table| &table.game)
    }

    /// Whether a board is on show.
    pub fn at_the_board(&self) -> bool {
        self.settings.lesson.is_none()
            && self.settings.exercise.map_or(self.settings.view == View::Play, Exercise::has_board)
    }

    fn opponent(&self) -> Opponent {
        if self.settings.exercise.is_some() { Opponent::Perfect } else { self.settings.opponent }
    }

    fn is_computers(&self, turn: usize) -> bool {
        // To be beaten from a lost start, the computer must make the first move.
        let lost = self.shown.as_ref().is_some_and(|shown| shown.solution.outcome == Outcome::P);
        let first = self
            .settings
            .exercise
            .map_or(self.settings.computer_first, |exercise| exercise == Exercise::Beat && lost);
        self.opponent() != Opponent::Human && turn.is_multiple_of(2) == first
    }

    /// Who makes the move after `turn` moves.
    pub fn player(&self, turn: usize) -> Text {
        match self.opponent() {
            Opponent::Human => [texts::PLAYER_ONE, texts::PLAYER_TWO][turn % 2],
            _ if self.is_computers(turn) => texts::COMPUTER,
            _ => texts::YOU,
        }
    }

    /// Who has won, once there are no moves.
    pub fn winner(&self) -> Option<Text> {
        let game = self.game().filter(|game| game.move_count() == Ok(0))?;
        let last_mover_wins = self.frame()?.diagram().graph().play() == Play::Normal;
        Some(self.player(game.turn() + usize::from(last_mover_wins)))
    }

    /// Whether the computer should move now.
    pub fn awaits_computer(&self) -> bool {
        let due = |game: &Match| {
            self.is_computers(game.turn()) && game.move_count().is_ok_and(|count| count > 0)
        };
        self.at_the_board()
            && self.pending.is_none()
            && !self.attempt.finished
            && self.game().is_some_and(due)
    }

    /// The wins that people threw away, in order.
    pub fn blunders(&self) -> Vec<Blunder> {
        let Some(game) = self.game() else { return Vec::new() };
        let open =
            |turn: usize| game.verdict_at(turn).is_ok_and(|verdict| verdict.outcome != Outcome::P);
        let blunder = |turn: usize| {
            let better = game.winning_move_at(turn)?;
            Some(Blunder { turn, from: game.setup_at(turn), to: game.setup_at(turn + 1), better })
        };
        (0..game.turn())
            .filter(|&turn| !self.is_computers(turn) && open(turn + 1))
            .filter_map(blunder)
            .collect()
    }

    /// The last turn before this one at which a person was to move.
    pub fn undo_target(&self) -> Option<usize> {
        (0..self.settings.moves.len()).rev().find(|&turn| !self.is_computers(turn))
    }

    /// Makes the table agree with the settings, whose moves are the record.
    pub(super) fn lay_table(&mut self) {
        if self.shown.is_none()
            || self.table.is_none() && !self.at_the_board() && self.settings.view != View::Why
        {
            return;
        }
        let new = |game| Table {
            game,
            aim: None,
            refusal: None,
            hinting: false,
            revealed: 0,
            undone: Vec::new(),
        };
        let Ok(table) =
            self.table.get_or_insert_with(|| Match::new(&self.settings.source()).map(new))
        else {
            return;
        };
        let moves = &mut self.settings.moves;
        let shared = (0..table.game.turn().min(moves.len()))
            .take_while(|&i| table.game.setup_at(i + 1) == moves[i])
            .count();
        if shared == moves.len() && shared == table.game.turn() {
            return;
        }
        table.game.rewind(shared);
        (table.refusal, table.hinting, table.revealed) = (None, false, 0);
        for setup in moves.split_off(shared) {
            if !table.game.play(&setup) {
                let allowed = (0..4)
                    .map_while(|index| table.game.option(index))
                    .chain(["…".into()])
                    .collect::<Vec<_>>()
                    .join("; ");
                self.trouble = Some(Trouble::Value {
                    key: "moves",
                    value: setup.chars().take(60).collect(),
                    allowed,
                });
                break;
            }
            moves.push(table.game.setup_at(table.game.turn()));
        }
    }

    pub(super) fn take_turn(&mut self, turn: Turn) {
        let (lang, target, due, fallible) = (
            self.lang(),
            self.undo_target(),
            self.awaits_computer(),
            self.opponent() == Opponent::Fallible,
        );
        let (closed, redone) = (
            due || self.attempt.finished,
            if self.is_computers(self.settings.moves.len() + 1) { 2 } else { 1 },
        );
        let (Some(Ok(table)), moves) = (&mut self.table, &mut self.settings.moves) else { return };
        let chosen = match turn {
            Turn::Key(direction, spots) => {
                let aimed = spots.iter().find(|spot| Some(spot.id) == table.aim);
                return self.take_turn(match (aimed, direction) {
                    (None, _) => Turn::Aim(spots.first().map(|spot| spot.id)),
                    (Some(spot), None) => Turn::Touch(spot.id),
                    (Some(from), Some(direction)) => {
                        let cost =
                            |spot: &Spot| from.area.centre().detour(spot.area.centre(), direction);
                        let ahead = spots.iter().filter_map(|spot| Some((cost(spot)?, spot)));
                        Turn::Aim(Some(
                            ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(from, |best| best.1).id,
                        ))
                    }
                });
            }
            Turn::SwapSides => {
                self.settings.computer_first ^= true;
                table.undone.clear();
                return moves.clear();
            }
            Turn::Aim(spot) => return table.aim = spot,
            Turn::Hint => return (table.hinting, table.refusal) = (true, None),
            Turn::Undo => {
                return target
                    .into_iter()
                    .for_each(|turn| table.undone.extend(moves.drain(turn..).rev()));
            }
            Turn::Rewind(turn) => {
                return table.undone.extend(moves.drain(turn.min(moves.len())..).rev());
            }
            Turn::Redo => {
                return moves.extend(std::iter::from_fn(|| table.undone.pop()).take(redone));
            }
            Turn::Reply(_) if !due => return,
            Turn::Reply(luck) if fallible && luck.is_multiple_of(2) => {
                table.game.option(luck as usize / 2 % table.game.move_count().unwrap_or(1))
            }
            Turn::Reply(_) => table.game.best_move().ok().flatten(),
            Turn::Touch(_) | Turn::Move(_) if closed => return,
            Turn::Move(setup) => Some(setup),
            Turn::Touch(spot) => match table.game.touch(spot, lang) {
                Touched::Held => return table.refusal = None,
                Touched::Refused(reason) => return table.refusal = Some(reason),
                Touched::Move(setup) => Some(setup),
            },
        };
        if !chosen.is_some_and(|setup| table.game.play(&setup)) {
            return table.refusal = Some(texts::ILLEGAL_MOVE.get(lang).into());
        }
        moves.push(table.game.setup_at(table.game.turn()));
        (table.refusal, table.hinting, table.revealed, table.undone) = Default::default();
        self.mark_play();
    }
}
