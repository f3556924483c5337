//! The positions of a table, and their order.

use std::collections::HashMap;
use std::sync::Arc;

use mexlab_rules::FrozenValue;
use serde::{Deserialize, Serialize};

use super::selection::NamedRange;

/// The positions with each coordinate in `from..=to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Region {
    /// The least coordinate.
    pub from: u64,
    /// The greatest.
    pub to: u64,
    /// For a game on a list of heaps, how many there are.
    pub length: Option<usize>,
}

impl Region {
    /// From 0 up to `to`.
    pub fn up_to(to: u64) -> Self {
        Self { from: 0, to, length: None }
    }
}

/// The values of one coordinate, with both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Axis {
    /// The least.
    pub from: u64,
    /// The greatest.
    pub to: u64,
}

impl Axis {
    /// How many there are.
    pub fn count(self) -> u64 {
        self.to - self.from + 1
    }

    /// Whether `coordinate` is one of them.
    pub fn contains(self, coordinate: u64) -> bool {
        (self.from..=self.to).contains(&coordinate)
    }
}

/// The arguments of each position that a function of the rules has listed.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct CaseList {
    pub all: Vec<Vec<FrozenValue>>,
    numbers: HashMap<Vec<FrozenValue>, u64>,
}

impl CaseList {
    pub fn new(all: Vec<Vec<FrozenValue>>) -> Self {
        let numbered = all.iter().enumerate().rev();
        let numbers = numbered.map(|(number, case)| (case.clone(), number as u64)).collect();
        Self { all, numbers }
    }
}

/// The shape of a table. Its cells come in lexicographic order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grid {
    /// The range of a coordinate that has none of its own.
    pub region: Region,
    /// How many coordinates each cell has.
    pub dimensions: usize,
    /// The names that a formula knows the arguments by. A list has one name.
    pub names: Vec<String>,
    /// The game's parameters that vary. They are the first coordinates.
    pub parameters: Vec<String>,
    /// The range of each coordinate. Listed cases are one coordinate, which counts them from 0.
    pub axes: Vec<Axis>,
    pub(crate) cases: Option<Arc<CaseList>>,
}

impl Grid {
    /// One number, from `from` to `to`.
    pub(crate) fn line(name: &str, axis: Axis) -> Self {
        Self {
            region: Region { from: axis.from, to: axis.to, length: None },
            dimensions: 1,
            names: vec![name.into()],
            parameters: Vec::new(),
            axes: vec![axis],
            cases: None,
        }
    }

    /// The same coordinates over other ranges.
    pub(crate) fn with_axes(&self, axes: Vec<Axis>) -> Self {
        let mut region = self.region;
        if let [Axis { from, to }] = axes[..] {
            region = Region { from, to, ..region };
        }
        Self { region, dimensions: axes.len(), axes, ..self.clone() }
    }

    /// The coordinate that runs along a row.
    pub fn across(&self) -> Axis {
        self.axes[self.dimensions - 1]
    }

    /// How many values the last coordinate takes.
    pub fn side(&self) -> u64 {
        self.across().count()
    }

    /// How many digits the greatest coordinate has.
    pub fn digits(&self) -> usize {
        self.axes.iter().map(|axis| axis.to.to_string().len()).max().unwrap_or(1)
    }

    /// How many cells there are, or `u64::MAX` if more.
    pub fn size(&self) -> u64 {
        self.axes.iter().fold(1, |size, axis| size.saturating_mul(axis.count()))
    }

    /// The coordinates of a cell.
    pub fn position(&self, mut index: u64) -> Vec<u64> {
        let mut position = vec![0; self.dimensions];
        for (coordinate, axis) in position.iter_mut().zip(&self.axes).rev() {
            *coordinate = axis.from + index % axis.count();
            index /= axis.count();
        }
        position
    }

    /// The cell at these coordinates.
    pub fn index(&self, position: &[u64]) -> Option<u64> {
        if position.len() != self.dimensions {
            return None;
        }
        let mut index = 0_u64;
        for (&coordinate, axis) in position.iter().zip(&self.axes) {
            if !axis.contains(coordinate) {
                return None;
            }
            index = index.checked_mul(axis.count())?.checked_add(coordinate - axis.from)?;
        }
        Some(index)
    }

    /// A name for each parameter, and for each argument or each heap of a list.
    pub fn columns(&self) -> Vec<String> {
        let arguments = match self.region.length {
            Some(length) => (0..length).map(|index| format!("{}{index}", self.names[0])).collect(),
            None => self.names.clone(),
        };
        [self.parameters.clone(), arguments].concat()
    }

    /// The range of each of those that is a number.
    pub(crate) fn named_ranges(&self) -> Vec<NamedRange> {
        let count = self.dimensions - usize::from(self.has_cases());
        let columns = self.columns().into_iter().zip(&self.axes).take(count);
        columns.map(|(name, axis)| NamedRange { name, from: axis.from, to: axis.to }).collect()
    }

    /// Whether its positions are those that a function of the rules lists.
    pub fn has_cases(&self) -> bool {
        self.cases.is_some()
    }

    /// Whether its one coordinate is a heap.
    pub fn is_sequence(&self) -> bool {
        self.dimensions == 1 && self.region.length.is_none() && !self.has_cases()
    }

    /// The names of a formula's variables.
    pub(crate) fn variables(&self) -> Vec<String> {
        [&self.parameters[..], &self.names].concat()
    }

    /// Their values at these coordinates.
    pub(crate) fn bindings(&self, position: &[u64]) -> Vec<FrozenValue> {
        let number = |&coordinate: &u64| FrozenValue::Int(coordinate as i64);
        let (member, arguments) = position.split_at(self.parameters.len());
        let mut values: Vec<FrozenValue> = member.iter().map(number).collect();
        match &self.cases {
            Some(cases) => values.extend_from_slice(&cases.all[arguments[0] as usize]),
            None if self.region.length.is_some() => {
                values.push(FrozenValue::Tuple(arguments.iter().map(number).collect()));
            }
            None => values.extend(arguments.iter().map(number)),
        }
        values
    }

    /// What stands under each of the [`columns`](Self::columns) at these coordinates.
    pub(crate) fn words(&self, position: &[u64]) -> Vec<String> {
        if self.has_cases() {
            self.bindings(position).iter().map(FrozenValue::to_string).collect()
        } else {
            position.iter().map(u64::to_string).collect()
        }
    }

    /// The cell that has these arguments, and the parameters of `position`.
    pub(crate) fn beside(&self, position: &[u64], arguments: &[FrozenValue]) -> Option<u64> {
        let own = match &self.cases {
            Some(cases) => vec![*cases.numbers.get(arguments)?],
            None => naturals(arguments)?,
        };
        self.index(&[&position[..self.parameters.len()], &own].concat())
    }
}

/// The natural numbers that some arguments are, or that their one list holds.
pub(crate) fn naturals(arguments: &[FrozenValue]) -> Option<Vec<u64>> {
    let natural = |value: &FrozenValue| match *value {
        FrozenValue::Int(number) => number.try_into().ok(),
        _ => None,
    };
    match arguments {
        [only] => only.naturals(),
        _ => arguments.iter().map(natural).collect(),
    }
}
