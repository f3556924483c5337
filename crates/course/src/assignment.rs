//! A question as its author states it, before a seed has drawn its numbers.

use mexlab::{Error, GraphForm, Labelling, Source, both, half_width, read_number};
use serde::{Deserialize, Serialize};

use crate::seeds::ExerciseKind;
use crate::template::digest;

/// The most tries, and the most points, that a question may have.
const MOST_TRIES: u64 = 99;
const MOST_POINTS: f64 = 1000.0;
/// How far apart the seeds of a sheet's questions lie. It is a prime, so two alike differ.
const SEED_STRIDE: u32 = 7919;

/// Which variants of a question are used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Want {
    /// Those that the player to move wins.
    N,
    /// Those that the player to move loses.
    P,
    /// Each half of the time.
    Either,
}

impl Want {
    /// Each under its name.
    pub const NAMES: &[(&str, Self)] = &[("N", Self::N), ("P", Self::P), ("either", Self::Either)];
}

/// A question, as the attributes of its figure state it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Assignment {
    /// What is asked.
    pub kind: ExerciseKind,
    /// The game, whose setup may hold ranges. If that is empty, the seed picks the game too.
    pub source: Source,
    /// The question's own seed, which is then the same on every sheet.
    pub seed: Option<u32>,
    /// Which variants are used.
    pub want: Option<Want>,
    /// How many wrong answers bring the solution, unless that is left to the kind.
    pub tries: Option<u32>,
    /// What it is worth.
    pub points: f64,
    /// Whether a table or a formula gives values or outcomes.
    pub labelling: Labelling,
    /// Their least coordinate.
    pub from: u64,
    /// Their greatest.
    pub to: Option<u64>,
    /// Their number of heaps.
    pub length: Option<usize>,
    /// Whether symmetric positions share a node of a graph.
    pub merge: bool,
}

impl Assignment {
    /// A question with nothing else stated.
    pub fn new(kind: ExerciseKind) -> Self {
        Self {
            kind,
            source: Source::default(),
            seed: None,
            want: None,
            tries: None,
            points: 1.0,
            labelling: Labelling::Grundy,
            from: 0,
            to: None,
            length: None,
            merge: mexlab::DrawOptions::default().merge,
        }
    }

    /// Reads a figure's attributes. Those that say nothing of the question are passed over.
    ///
    /// ```
    /// use mexlab_course::{Assignment, Want};
    ///
    /// let task = Assignment::read([("exercise", "move"), ("game", "nim(3..9, 3..9)"), ("want", "n")])?;
    /// assert_eq!(task.want, Some(Want::N));
    /// # Ok::<(), mexlab::Error>(())
    /// ```
    pub fn read<'a>(
        attributes: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Self, Error> {
        let mut task = Self::new(ExerciseKind::Move);
        for (key, value) in attributes {
            let key = key.to_ascii_lowercase();
            task.set(&key, value).map_err(|allowed| {
                let value: String = value.chars().take(60).collect();
                not_a_value(&key, &value, &allowed)
            })?;
        }
        Ok(task)
    }

    /// Fails with a list of what is allowed.
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "exercise" => {
                self.kind = one_of(&ExerciseKind::ALL.map(|own| (own.name(), own)), value)?
            }
            "game" => self.source.setup = value.trim().into(),
            "rules" => self.source.rules = Some(value.into()),
            "graph" => self.source.graph = Some(value.into()),
            "read" => self.source.graph_form = one_of(GraphForm::NAMES, value)?,
            "seed" => self.seed = Some(up_to(u32::MAX.into(), value)? as u32),
            "want" => self.want = Self::read_want(value)?,
            "tries" => self.tries = Self::read_tries(value)?,
            "points" => self.points = Self::read_points(value)?,
            "labels" => {
                let words = [("grundy", Labelling::Grundy), ("outcome", Labelling::Outcome)];
                self.labelling = one_of(&words, value)?;
            }
            "from" | "to" | "length" if value.trim().is_empty() => {}
            "from" => self.from = up_to(u64::MAX, value)?,
            "to" => self.to = Some(up_to(u64::MAX, value)?),
            "length" => self.length = Some(up_to(u32::MAX.into(), value)? as usize),
            "merge" => {
                let words = [("1", true), ("0", false), ("true", true), ("false", false)];
                self.merge = value.is_empty() || one_of(&words, value)?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The value of `want`, or what is allowed.
    pub fn read_want(text: &str) -> Result<Option<Want>, String> {
        if text.trim().is_empty() { Ok(None) } else { one_of(Want::NAMES, text).map(Some) }
    }

    /// The value of `tries`, or what is allowed.
    pub fn read_tries(text: &str) -> Result<Option<u32>, String> {
        match read_number(text) {
            Ok(tries @ 1..=MOST_TRIES) => Ok(Some(tries as u32)),
            _ => Err(format!("1, 2, …, {MOST_TRIES}")),
        }
    }

    /// The value of `points`, or what is allowed.
    pub fn read_points(text: &str) -> Result<f64, String> {
        let text: String = text.chars().map(half_width).collect();
        // A comma before three digits may be parting thousands.
        let has_decimal_comma = text.split_once(',').is_some_and(|(_, rest)| rest.trim().len() < 3);
        let text = if has_decimal_comma { text.replace(',', ".") } else { text };
        match text.trim().parse::<f64>() {
            Ok(points) if (0.0..=MOST_POINTS).contains(&points) => Ok(points.abs()),
            _ => Err(format!("0, 0.5, 1, 2, …, {MOST_POINTS}")),
        }
    }

    /// How many wrong answers bring the solution.
    pub fn tries(&self) -> u32 {
        self.tries.unwrap_or(self.kind.usual_tries())
    }

    /// A name for all that decides what is asked and how it is marked. Answers are stored under it, so
    /// it must never change.
    pub fn fingerprint(&self) -> String {
        let Source { setup, graph, rules, .. } = &self.source;
        let number = |number: Option<u64>| number.map(|own| own.to_string()).unwrap_or_default();
        let want = Want::NAMES.iter().find(|(_, want)| Some(*want) == self.want);
        let is_by_outcome = self.kind.is_tabular() && self.labelling == Labelling::Outcome;
        let fields = [
            self.kind.name().into(),
            setup.split_whitespace().collect(),
            graph.as_deref().unwrap_or_default().trim().replace('\r', ""),
            rules.as_deref().unwrap_or_default().trim().replace('\r', ""),
            want.map_or("", |(name, _)| name).into(),
            number(self.tries.map(u64::from)),
            u8::from(is_by_outcome).to_string(),
            self.from.to_string(),
            number(self.to),
            number(self.length.map(|length| length as u64)),
        ];
        format!("{:010x}", digest(fields.join("\0")) >> 24)
    }

    /// Its seed as the question with this index on a sheet with this seed.
    pub fn seed_in_sheet(&self, sheet_seed: u32, index: usize) -> u32 {
        self.seed.unwrap_or(sheet_seed.wrapping_add(SEED_STRIDE.wrapping_mul(index as u32)))
    }
}

/// The error for an attribute whose value is none of those allowed.
pub(crate) fn not_a_value(key: &str, value: &str, allowed: &str) -> Error {
    Error::told(
        both!("“{value}” is not a value for {key}.", "{key} 不能取“{value}”。"),
        both!("Use one of: {allowed}.", "可用的值：{allowed}。"),
    )
}

fn one_of<T: Copy>(words: &[(&str, T)], word: &str) -> Result<T, String> {
    let word = word.chars().map(half_width).collect::<String>().replace('_', "-");
    match words.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim())) {
        Some((_, value)) => Ok(*value),
        None => Err(words.iter().map(|(name, _)| *name).collect::<Vec<&str>>().join(", ")),
    }
}

fn up_to(most: u64, text: &str) -> Result<u64, String> {
    read_number(text).ok().filter(|number| *number <= most).ok_or_else(|| "0, 1, 2, …".into())
}
