//! The commands that work on a table of a game.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Subcommand};
use mexlab::request::{CheckAnswers, CheckFormula, CountSums, Tabulate, WriteGuess, WriteTable};
use mexlab::{
    Cell, Claim, CodeLanguage, Counts, Lang, Patterns, Region, Sought, Source, TableFormat,
    TablePlan, read_number, say,
};

use crate::choice::one_of;
use crate::engine::{Engine, write_json};
use crate::failure::Failure;
use crate::input;
use crate::positions::PositionFlags;

/// How many of a row's values are printed.
const ROW_VALUES: usize = 24;

#[derive(Subcommand)]
pub enum TableCommand {
    /// Print a game's values over a range
    #[command(after_help = "Example:\n  mexlab table nim --length 2 --to 7 --format csv")]
    Table {
        #[command(flatten)]
        range: GameRange,
        /// The form of the table
        #[arg(long, default_value = "text", ignore_case = true, value_parser = one_of(TableFormat::NAMES))]
        format: TableFormat,
    },
    /// Look for formulas for a game's values and losing positions
    #[command(after_help = "Example:\n  mexlab guess wythoff --to 60")]
    Guess {
        #[command(flatten)]
        range: GameRange,
        /// Print the formulas as the functions sg and losing
        #[arg(long, ignore_case = true, conflicts_with = "json", value_parser = one_of(CodeLanguage::NAMES))]
        format: Option<CodeLanguage>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Check a formula or a program's output, and give its smallest counterexample
    #[command(after_help = "Example:\n  mexlab check nim --length 3 --value \"xor(h)\" --to 15")]
    Check {
        #[command(flatten)]
        range: GameRange,
        /// A Python expression for the value, in n, in a and b, in h, or in a rule's arguments
        #[arg(
            long,
            value_name = "EXPR",
            allow_hyphen_values = true,
            required_unless_present_any = ["losing", "answers"],
            conflicts_with_all = ["losing", "answers"]
        )]
        value: Option<String>,
        /// One that is true just on the P positions
        #[arg(long, value_name = "EXPR", allow_hyphen_values = true)]
        losing: Option<String>,
        /// A value, or P or N, for each position in the order of table --format csv; - is standard input
        #[arg(long, value_name = "FILE", conflicts_with = "losing")]
        answers: Option<PathBuf>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Count the losing and winning sums of K positions
    #[command(
        after_help = "Example:\n  mexlab count kayles --from 1 --to 1000 --heaps 10^18 --mod 10^9+7"
    )]
    Count {
        #[command(flatten)]
        range: GameRange,
        /// How many positions make a sum
        #[arg(long, value_name = "K", value_parser = read_number)]
        heaps: u64,
        /// Count modulo this
        #[arg(long = "mod", value_name = "M", value_parser = read_number)]
        modulus: Option<u64>,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub struct GameRange {
    /// A setup without its position, such as wythoff or "subtraction[2, 5]"
    #[arg(value_name = "GAME", required = true)]
    pub game: Vec<String>,
    #[command(flatten)]
    positions: PositionFlags,
    /// How many heaps, for a game on a list of them
    #[arg(long, value_name = "L")]
    length: Option<usize>,
}

impl GameRange {
    fn asked(&self, engine: &Engine) -> Result<(Source, Region), Failure> {
        let source = self.positions.select(&engine.source)?;
        let asked = TablePlan::asked(&source, self.positions.from, self.positions.to, self.length);
        asked.map_err(|error| Failure::refused(&source, error))
    }
}

impl TableCommand {
    fn range(&self) -> &GameRange {
        match self {
            Self::Table { range, .. }
            | Self::Guess { range, .. }
            | Self::Check { range, .. }
            | Self::Count { range, .. } => range,
        }
    }

    /// The words of the game.
    pub fn words(&self) -> &[String] {
        &self.range().game
    }

    pub fn run(&self, engine: &Engine, out: &mut dyn Write) -> Result<ExitCode, Failure> {
        let lang = engine.lang;
        let (source, region) = self.range().asked(engine)?;
        match self {
            Self::Table { format, .. } => {
                write!(out, "{}", engine.ask(WriteTable { source, region, format: *format })?)?;
            }
            Self::Guess { format: Some(language), .. } => {
                write!(out, "{}", engine.ask(WriteGuess { source, region, language: *language })?)?;
            }
            Self::Guess { json: true, .. } => {
                writeln!(
                    out,
                    "{}",
                    engine.ask(Tabulate { source, region, sought: Sought::Formulas })?.to_json()
                )?;
            }
            Self::Guess { .. } => {
                let from = source.selection.ranges.first().map_or(region.from, |range| range.from);
                patterns(
                    out,
                    &engine.ask(Tabulate { source, region, sought: Sought::Formulas })?,
                    from,
                    lang,
                )?;
            }
            Self::Check { value, losing, answers, json, .. } => {
                let check = if let Some(path) = answers {
                    engine.ask(CheckAnswers { source, region, answers: input::read_text(path)? })?
                } else {
                    let claim = if value.is_some() { Claim::Value } else { Claim::Losing };
                    let formula = value.as_deref().or(losing.as_deref()).unwrap_or_default();
                    let request = CheckFormula { source, region, claim, formula: formula.into() };
                    engine.ask(request).map_err(|failure| failure.with_formula(formula))?
                };
                match (json, answers) {
                    (true, _) => write_json(out, &check)?,
                    (_, Some(_)) => writeln!(out, "{}", mexlab::describe_answers(&check, lang))?,
                    (_, None) => writeln!(out, "{}", mexlab::describe_check(&check, lang))?,
                }
                return Ok(ExitCode::from(u8::from(!check.holds)));
            }
            Self::Count { heaps, modulus, json, .. } => {
                let counts =
                    engine.ask(CountSums { source, region, heaps: *heaps, modulus: *modulus })?;
                let text = if *json { counts.to_json() } else { counts_in_words(&counts, lang) };
                writeln!(out, "{text}")?;
            }
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn counts_in_words(Counts { losing, winning, .. }: &Counts, lang: Lang) -> String {
    say!(lang, "losing: {losing}\nwinning: {winning}", "必败：{losing}\n必胜：{winning}")
}

fn patterns(out: &mut dyn Write, found: &Patterns, from: u64, lang: Lang) -> io::Result<()> {
    for guess in &found.guesses {
        let heading = mexlab::describe_guess(guess, from, lang);
        writeln!(out, "{heading}{}{}", lang.pick(": ", "："), guess.formula)?;
    }
    if found.guesses.is_empty() {
        let nothing =
            lang.pick("No short formula fits this table.", "没有找到符合这张表的简短公式。");
        writeln!(out, "{nothing}")?;
    }
    let face = |cell: &Cell| cell.verdict().map_or(".".into(), |verdict| verdict.face(true));
    let label_width = found.rows.iter().map(|row| row.label.len()).max().unwrap_or(0);
    let shown = found.rows.iter().flat_map(|row| row.cells.iter().take(ROW_VALUES));
    let width = shown.map(|cell| face(cell).len()).max().unwrap_or(0);
    for row in &found.rows {
        let cells = row.cells.iter().take(ROW_VALUES);
        let values: String = cells.map(|cell| format!(" {:>width$}", face(cell))).collect();
        writeln!(
            out,
            "{:label_width$} |{values} | {}",
            row.label,
            mexlab::describe_row(row, lang)
        )?;
    }
    let notes = [
        mexlab::describe_row_periods(found, lang),
        mexlab::describe_test(found, lang),
        mexlab::describe_lengths(found, lang),
    ];
    notes.iter().flatten().try_for_each(|note| writeln!(out, "{note}"))
}
