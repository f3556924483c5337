//! Why a position is won or lost: its game's theorem, told and drawn for the position at hand.

mod grids;
mod nim;
mod pairing;
mod rays;
mod sums;
mod tables;

use mexlab_games::{Look, Position};
use mexlab_scene::Sketch;
use mexlab_solver::{Outcome, Play, Verdict};

use crate::boards::Table;
use crate::{Lang, Match};

/// One step of an argument.
#[derive(Clone, Debug, PartialEq)]
pub struct Reason {
    /// What it says.
    pub text: String,
    /// What it shows, unless the position is too large for a picture.
    pub figure: Option<Sketch>,
}

fn shown(text: String, figure: Option<Sketch>) -> Reason {
    Reason { text, figure }
}

fn told(text: String) -> Reason {
    shown(text, None)
}

impl Match {
    /// Whether the position is a sum of several parts.
    #[doc(hidden)]
    pub fn is_sum(&self) -> bool {
        self.setup.sum.parts(self.now()).nth(1).is_some()
    }

    /// The argument for the present position, ending in who wins and how.
    #[doc(hidden)]
    pub fn why(&self, lang: Lang) -> Vec<Reason> {
        let (table, entry) = (self.table(0, lang), self.setup.notation.terms[0].entry);
        let argument = match (entry.look, self.setup.play()) {
            _ if self.options().is_ok_and(<[_]>::is_empty) => {
                let ending = crate::ending(self.setup.notation.is_misere(), lang);
                Some(vec![told(say!(
                    lang,
                    "There are no moves. {ending}",
                    "已经无路可走。{ending}"
                ))])
            }
            (_, Play::Normal) if self.is_sum() => sums::normal(self, lang),
            (_, Play::Misere) if self.is_sum() => sums::misere(self, lang),
            (Look::Nim, Play::Misere) => nim::misere(&table),
            (Look::Bash, Play::Misere) => pairing::misere_groups(&table),
            (Look::Team, _) => tables::seats(&table),
            (_, Play::Misere) if entry.position == Position::Heaps => tables::sequence(&table),
            (_, Play::Misere) | (Look::Plain | Look::Graph, _) => tables::options(&table),
            (Look::Nim, _) => nim::columns(&table),
            (Look::Staircase, _) => nim::staircase(&table),
            (Look::SilverDollar, _) => nim::silver_dollar(&table),
            (Look::Bash, _) => pairing::groups(&table),
            (Look::Sharing, _) => pairing::equal_pairs(&table),
            (Look::Wythoff, _) => rays::golden(&table),
            (Look::Euclid, _) => rays::chain(&table),
            (Look::Subtraction, _) => tables::window(&table),
            (Look::Pins, _) => tables::sequence(&table),
            (Look::Cram, _) => grids::regions(&table),
            (Look::Chomp, _) => grids::bites(&table),
        };
        let too_large = || {
            say!(
                lang,
                "This position is too large to argue here. Try smaller numbers.",
                "这个局面太大，无法在这里论证。请换用更小的数。"
            )
        };
        let Some(conclusion) = self.conclusion(lang) else { return vec![told(too_large())] };
        argument
            .or_else(|| tables::options(&table))
            .into_iter()
            .flatten()
            .chain([told(conclusion)])
            .collect()
    }

    fn conclusion(&self, lang: Lang) -> Option<String> {
        let now = self.setup_at(self.turn());
        Some(
            match (self.verdict_at(self.turn()).ok()?.outcome, self.winning_move_at(self.turn())) {
                (Outcome::N, Some(next)) => say!(
                    lang,
                    "So {now} is N: win by moving to {next}.",
                    "所以 {now} 是必胜态：走到 {next} 即可获胜。"
                ),
                (Outcome::D, _) => say!(
                    lang,
                    "So {now} is D: neither player can force a win.",
                    "所以 {now} 是和局：双方都没有必胜策略。"
                ),
                (Outcome::N, None) => say!(
                    lang,
                    "So {now} is N: the player to move wins.",
                    "所以 {now} 是必胜态：轮到谁走谁赢。"
                ),
                _ => say!(
                    lang,
                    "So {now} is P: the player to move loses.",
                    "所以 {now} 是必败态：轮到谁走谁输。"
                ),
            },
        )
    }
}

impl Table<'_> {
    /// The verdict on this game alone, at other numbers.
    pub(crate) fn verdict(&self, numbers: &[u64]) -> Option<Verdict> {
        let position = self.game.setup.sum.position([(self.term, numbers)]);
        self.game.evaluate(&position).ok().map(|evaluation| evaluation.verdict)
    }

    /// The numbers after each of the first few winning moves.
    fn winning(&self) -> Vec<Vec<u64>> {
        let moves = self.game.winning(self.game.now(), 3);
        moves.iter().map(|position| self.game.setup.numbers(position, self.term)).collect()
    }

    /// The Nim heaps that the position plays as.
    fn nim_heaps(&self) -> Option<Vec<u64>> {
        Some(
            self.game.evaluate(self.game.now()).ok()?.nim_heaps.iter().map(|heap| heap.0).collect(),
        )
    }

    /// The table with nothing picked up, previewed or lately moved.
    fn still(&self) -> Self {
        Self { start: self.now.clone(), before: self.now.clone(), hand: &[], ..self.clone() }
    }
}

/// Numbers with `between` them, cut short if there are many.
fn joined(numbers: &[u64], between: &str) -> String {
    crate::words::list(numbers.iter().map(u64::to_string), between)
}
