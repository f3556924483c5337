//! The table view's state: a table as it arrives, and what has been asked about it.

use std::cell::RefCell;
use std::rc::Rc;

use mexlab::{
    Cell, Check, Claim, Counts, Error, Grid, Look, Notation, Options, Outcome, Patterns, Position,
    Region, Source, Table,
};

use super::{Settings, State, Trouble, View};
use crate::protocol::Question;

/// The most cells that are written out as numbers.
pub const MOST_WRITTEN: u64 = 2500;
/// The most P positions that are remembered, to be listed and to stand out in a picture.
pub const MOST_LOSING: usize = 20_000;

/// A way of showing a table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Show {
    /// As numbers if they are few, else as a picture.
    #[default]
    Auto,
    /// As numbers.
    Numbers,
    /// As a scatter plot or a heat map.
    Picture,
    /// As a list of its P positions.
    Losing,
}

impl Show {
    /// Each under its name.
    pub const NAMES: &[(&str, Self)] = &[
        ("auto", Self::Auto),
        ("numbers", Self::Numbers),
        ("picture", Self::Picture),
        ("losing", Self::Losing),
    ];
}

/// The keys of the table view. What is `None` is chosen to suit the game.
#[derive(Clone, Debug, PartialEq)]
pub struct StudySettings {
    /// The least coordinate.
    pub from: u64,
    /// The greatest.
    pub to: Option<u64>,
    /// How many heaps, for a game on a list of them.
    pub length: Option<u64>,
    /// How many values of a sequence stand in a row.
    pub width: Option<u64>,
    /// How the table is shown.
    pub show: Show,
    /// Whether P positions are listed in binary.
    pub binary: bool,
    /// What the formula gives.
    pub claim: Claim,
    /// The formula to check; empty if there is none.
    pub formula: String,
    /// How many positions make the sums that are counted.
    pub heaps: Option<u64>,
    /// The modulus of that count.
    pub modulus: Option<u64>,
}

impl Default for StudySettings {
    fn default() -> Self {
        let (from, to, length, width, show, binary, formula, heaps, modulus) = Default::default();
        Self { from, to, length, width, show, binary, claim: Claim::Value, formula, heaps, modulus }
    }
}

impl StudySettings {
    /// The length, as a region has it.
    pub fn length(&self) -> Option<usize> {
        self.length.map(|length| length.min(1000) as usize)
    }
}

/// A table, with what its pictures need to know without reading it all.
pub struct Sheet {
    /// The cells so far.
    pub table: Table,
    /// The greatest value.
    pub max: u64,
    /// The first P positions' cells.
    pub losing: Vec<u32>,
    /// How many P positions there are.
    pub losing_count: u64,
    /// Whether any position is a draw.
    pub has_draws: bool,
}

/// An answer, once it has come.
pub type Reply<T> = Option<Result<Rc<T>, Trouble>>;

/// News of the table view's questions, or something done there.
#[derive(Clone, Debug)]
pub enum Studied {
    /// More cells have been made.
    Cells(Rc<Vec<Cell>>),
    /// The engine is still at work on the table.
    Slow,
    /// The table is whole, or has been refused.
    Patterns(Result<Rc<Patterns>, Trouble>),
    /// The picked cell's options are known.
    Options(Result<Rc<Options>, Trouble>),
    /// The formula has been checked.
    Check(Result<Rc<Check>, Trouble>),
    /// The sums have been counted.
    Counts(Result<Rc<Counts>, Trouble>),
    /// This cell was picked.
    Pick(Option<u64>),
    /// Stop making the table, or start it again.
    Stop(bool),
}

/// The table view.
#[derive(Default)]
pub struct Study {
    /// The table, unless the setup has none.
    pub sheet: Option<Rc<RefCell<Sheet>>>,
    /// Why it has none.
    pub refusal: Option<Error>,
    /// Whether it has taken long enough for its progress to be shown.
    pub slow: bool,
    /// Whether the user stopped it.
    pub stopped: bool,
    /// The cell picked.
    pub picked: Option<u64>,
    /// Its period and formulas.
    pub patterns: Reply<Patterns>,
    /// The picked cell's options.
    pub options: Reply<Options>,
    /// How the formula fared.
    pub check: Reply<Check>,
    /// The numbers of sums.
    pub counts: Reply<Counts>,
    /// The questions that those four answer.
    asked: [Option<Question>; 4],
    typed: bool,
    /// Whether the user picked that cell. Otherwise it follows the setup.
    pub(super) chosen: bool,
}

impl Study {
    /// Which of its four questions the engine has still to answer.
    pub fn open_questions(&self) -> [Option<&Question>; 4] {
        let open = [
            self.patterns.is_none(),
            self.options.is_none(),
            self.check.is_none(),
            self.counts.is_none(),
        ];
        [0, 1, 2, 3].map(|index| {
            self.asked[index].as_ref().filter(|_| open[index] && (!self.stopped || index == 1))
        })
    }

    /// The setup of a cell.
    pub fn setup(&self, index: u64) -> Option<String> {
        let Table { game, grid, .. } = &self.sheet.as_ref()?.borrow().table;
        Some(grid.setup(game, self.typed, &grid.position(index)))
    }

    pub(super) fn apply(&mut self, news: Studied) {
        match news {
            Studied::Cells(cells) => {
                self.sheet.iter().for_each(|sheet| sheet.borrow_mut().extend(&cells))
            }
            Studied::Slow => self.slow = true,
            Studied::Patterns(patterns) => (self.patterns, self.slow) = (Some(patterns), false),
            Studied::Options(options) => self.options = Some(options),
            Studied::Check(check) => self.check = Some(check),
            Studied::Counts(counts) => self.counts = Some(counts),
            Studied::Pick(cell) => (self.picked, self.chosen) = (cell, cell.is_some()),
            Studied::Stop(true) => (self.stopped, self.slow) = (true, false),
            Studied::Stop(false) => *self = Self::default(),
        }
    }
}

impl Sheet {
    fn extend(&mut self, cells: &[Cell]) {
        for (index, cell) in (self.table.cells.len() as u32..).zip(cells) {
            self.max = self.max.max(cell.value().unwrap_or(0));
            self.has_draws |= cell.outcome() == Some(Outcome::D);
            if cell.outcome() == Some(Outcome::P) {
                self.losing_count += 1;
                self.losing.extend((self.losing.len() < MOST_LOSING).then_some(index));
            }
        }
        // Room for all at once, since moving a large table would drop frames.
        self.table.cells.reserve_exact(self.table.grid.size() as usize - self.table.cells.len());
        self.table.cells.extend_from_slice(cells);
    }
}

/// Whether a range that suits one setup's table suits the other's. One for a heap would be vast for two.
pub(super) fn have_like_tables(a: &Settings, b: &Settings) -> bool {
    let form = |settings: &Settings| {
        let term = settings.notation(&settings.game)?.terms.into_iter().next()?;
        Some(match (term.typed, term.entry.position) {
            (Some(typed), _) => (typed.required, term.position.first()?.starts_with('[')),
            (_, Position::Numbers(count)) => (count.least, false),
            _ => (1, false),
        })
    };
    form(a).zip(form(b)).is_none_or(|(a, b)| a == b)
}

/// The table that suits the setup's first game, where the keys leave it open.
fn grid(notation: &Notation, keys: &StudySettings) -> Result<Grid, Error> {
    let term = &notation.terms[0];
    let own_length = match (&term.typed, term.entry.position, &term.position[..]) {
        (Some(_), _, [list, ..]) if list.starts_with('[') => Some(list.matches(',').count() + 1),
        (None, Position::Numbers(count), numbers)
            if count.most.is_none() && count.least == 1 && numbers.len() > 1 =>
        {
            Some(numbers.len())
        }
        _ => None,
    };
    let mut region = Region::up_to(keys.from);
    // A length that was chosen for another game is let go.
    (region.from, region.length) = (
        keys.from,
        keys.length().filter(|&length| length > 1 || own_length.is_some() && term.typed.is_some()),
    );
    let usual = || {
        let mut usual = region;
        usual.length = own_length.filter(|_| keys.length.is_none()).map(|length| length.min(4));
        usual
    };
    let mut grid = Grid::new(term, if region.length.is_some() { region } else { usual() })
        .or_else(|_| Grid::new(term, usual()))?;
    let sides =
        if matches!(term.entry.look, Look::Cram | Look::Chomp) { [5; 4] } else { [199, 24, 7, 5] };
    let misere_search = notation.is_misere()
        && term.typed.as_ref().map_or(term.entry.look == Look::Pins, |typed| typed.splits);
    let span = if misere_search {
        sides[grid.dimensions.min(4) - 1].min(24)
    } else {
        *sides.get(grid.dimensions - 1).unwrap_or(&2)
    };
    grid.region.to = keys.to.unwrap_or(keys.from.saturating_add(span));
    Grid::new(term, grid.region)
}

impl State {
    /// Brings the table view's questions into line with the settings.
    pub(super) fn survey_table(&mut self) {
        let Self { settings, study, shown: Some(shown), .. } = self else { return };
        let open = matches!(settings.view, View::Table | View::Rules)
            && settings.lesson.is_none()
            && settings.exercise.is_none();
        let Some(notation) = open.then(|| settings.notation(&shown.solution.setup)).flatten()
        else {
            // A whole table is kept for the user's return. Half of one could not be carried on.
            return if study.patterns.is_none() {
                *study = Study::default()
            };
        };
        let (keys, term) = (&settings.study, &notation.terms[0]);
        if term.typed.is_some()
            && term
                .position
                .iter()
                .any(|word| word.contains(['"', '{']) || word.matches('[').count() > 1)
        {
            return *study = Study::default();
        }
        let grid = match grid(&notation, keys) {
            Ok(grid) => grid,
            Err(error) => return *study = Study { refusal: Some(error), ..Study::default() },
        };
        let game = format!("{}{}", if notation.misere { "misere " } else { "" }, term.game());
        let source = |setup: &str| {
            let mut source: Source = settings.source();
            source.setup = setup.into();
            source
        };
        let region = grid.region;
        let table = Some(Question::Study(source(&game), region));
        if study.asked[0] != table {
            let sheet = Sheet {
                table: Table::empty(game.clone(), grid),
                max: 0,
                losing: Vec::new(),
                losing_count: 0,
                has_draws: false,
            };
            *study = Study {
                sheet: Some(Rc::new(RefCell::new(sheet))),
                typed: term.typed.is_some(),
                ..Study::default()
            };
        }
        if !study.chosen && settings.view == View::Table {
            let numbers: Option<Vec<u64>> =
                term.position.iter().map(|word| word.parse().ok()).collect();
            study.picked = numbers
                .filter(|_| notation.terms.len() == 1)
                .zip(study.sheet.as_ref())
                .and_then(|(numbers, sheet)| sheet.borrow().table.grid.index(&numbers));
        }
        let asked = [
            table,
            study
                .picked
                .and_then(|index| study.setup(index))
                .map(|setup| Question::Options(source(&setup))),
            (!keys.formula.trim().is_empty())
                .then(|| Question::Check(source(&game), region, keys.claim, keys.formula.clone())),
            keys.heaps.map(|heaps| Question::Count(source(&game), region, heaps, keys.modulus)),
        ];
        study.options.take_if(|_| asked[1] != study.asked[1]);
        study.check.take_if(|_| asked[2] != study.asked[2]);
        study.counts.take_if(|_| asked[3] != study.asked[3]);
        study.asked = asked;
    }
}
