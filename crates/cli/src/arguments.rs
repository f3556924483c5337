//! The command line's grammar.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use mexlab::{DrawOptions, GraphForm, JUDGES, Judge, Labelling, Lang, Limits, Order, Strategy};

const EXAMPLES: &str = "\
Examples:
  mexlab solve \"nim(3, 4, 5)\"
  mexlab solve \"wythoff(10^18, 2^62)\" --json
  mexlab trace \"subtraction[1, 3, 4](6)\"
  mexlab graph \"nim(1, 2, 3)\" --format svg > nim.svg
  mexlab judge poj1067 --generate 1 | mexlab judge poj1067

Exit status: 0 done, 2 bad input, 3 a limit was reached.";

/// Solve, trace and draw impartial games.
#[derive(Parser)]
#[command(name = "mexlab", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// The graph that graph(...) plays on; - is standard input
    #[arg(long, global = true, value_name = "FILE")]
    pub graph: Option<PathBuf>,
    /// The form that the graph is written in
    #[arg(long, global = true, value_name = "FORM", default_value = "auto", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(GraphForm::NAMES.iter().map(|form| form.0)))]
    pub read: String,
    /// The language of sentences and errors
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t)]
    pub lang: Language,
    #[command(flatten)]
    pub limits: LimitFlags,
}

#[derive(Subcommand)]
pub enum Command {
    /// List the built-in games, with an example each
    Games,
    /// Give a setup's outcome, value and winning moves
    Solve {
        #[command(flatten)]
        setup: SetupWords,
        /// auto uses a theorem or table where there is one
        #[arg(long, value_enum, ignore_case = true, default_value_t)]
        method: Method,
        /// The most winning moves to list; 0 skips the search for them
        #[arg(long, value_name = "N", default_value_t = 100)]
        max_moves: usize,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Give the steps that solve a setup
    Trace {
        #[command(flatten)]
        setup: SetupWords,
        #[command(flatten)]
        steps: StepFlags,
        /// Print the steps as JSON events
        #[arg(long)]
        json: bool,
    },
    /// Draw a setup's state graph
    Graph {
        #[command(flatten)]
        setup: SetupWords,
        #[command(flatten)]
        steps: StepFlags,
        /// The step to draw: a number, or end. Without it, the solved graph with nothing lit
        #[arg(long, value_name = "N", value_parser = step)]
        step: Option<u32>,
        /// The form of the picture
        #[arg(long, value_enum, ignore_case = true, default_value_t)]
        format: Format,
    },
    /// Answer an online judge's input exactly as the judge expects, or write a random one
    Judge {
        /// The problem, such as poj1067 or cses1730
        #[arg(value_parser = judge)]
        problem: &'static Judge,
        /// The input; standard input by default
        #[arg(default_value = "-")]
        file: PathBuf,
        /// Write a random input with edge cases instead
        #[arg(long, value_name = "SEED", conflicts_with = "file")]
        generate: Option<u64>,
    },
}

#[derive(Args)]
pub struct SetupWords {
    /// What is on the table, such as "nim(3, 4, 5)" or nim 3 4 5
    #[arg(value_name = "SETUP", required = true, allow_negative_numbers = true)]
    pub words: Vec<String>,
}

#[derive(Args)]
pub struct StepFlags {
    /// The order in which positions are solved
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    order: StepOrder,
    /// What is worked out for each position
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    labels: Labels,
    /// Keep symmetric positions apart
    #[arg(long)]
    no_merge: bool,
}

impl StepFlags {
    pub fn options(&self) -> DrawOptions {
        let mut options = DrawOptions::default();
        options.merge = !self.no_merge;
        options.order = match self.order {
            StepOrder::BottomUp => Order::BottomUp,
            StepOrder::Recursive => Order::Recursive,
            StepOrder::Retrograde => Order::Retrograde,
        };
        options.labelling = match self.labels {
            Labels::Grundy => Labelling::Grundy,
            Labels::Outcome => Labelling::Outcome,
        };
        options
    }
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitFlags {
    /// The most positions to search
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().positions)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=2_000_000_000))]
    limit_positions: u64,
    /// The most moves to search
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().moves)]
    limit_moves: u64,
    /// The most values in a heap game's table
    #[arg(long, global = true, value_name = "N", default_value_t = Limits::default().sequence)]
    limit_sequence: u64,
}

impl LimitFlags {
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        limits.positions = self.limit_positions;
        limits.moves = self.limit_moves;
        limits.sequence = self.limit_sequence;
        limits
    }
}

fn judge(name: &str) -> Result<&'static Judge, String> {
    let known =
        || JUDGES.iter().flat_map(|judge| judge.names).copied().collect::<Vec<_>>().join(", ");
    Judge::named(name).ok_or_else(|| format!("the problems are {}", known()))
}

fn step(text: &str) -> Result<u32, &'static str> {
    let number = text.parse().map_err(|_| "give a step's number, or end");
    if text.eq_ignore_ascii_case("end") { Ok(u32::MAX) } else { number }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Language {
    #[default]
    En,
    Zh,
}

impl From<Language> for Lang {
    fn from(language: Language) -> Self {
        match language {
            Language::En => Self::En,
            Language::Zh => Self::Zh,
        }
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Method {
    #[default]
    Auto,
    Search,
}

impl From<Method> for Strategy {
    fn from(method: Method) -> Self {
        match method {
            Method::Auto => Self::Auto,
            Method::Search => Self::Search,
        }
    }
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum StepOrder {
    #[default]
    BottomUp,
    Recursive,
    Retrograde,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Labels {
    #[default]
    Grundy,
    Outcome,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum Format {
    #[default]
    Svg,
    Tikz,
    Dot,
    Json,
    /// An HTML page to print, with a figure for each position
    Handout,
}

impl From<Format> for mexlab::Format {
    fn from(format: Format) -> Self {
        match format {
            Format::Svg => Self::Svg,
            Format::Tikz => Self::Tikz,
            Format::Dot => Self::Dot,
            Format::Json => Self::Json,
            Format::Handout => Self::Handout,
        }
    }
}
