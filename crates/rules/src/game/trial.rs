//! What a function gives, found by calling it on positions that are made up. Its errors there count
//! for nothing.

use std::collections::BTreeSet;

use super::script::Script;
use super::signature::{GameKind, Signature};
use crate::limits::MAX_STEPS;
use crate::runtime::{Kind, Machine, Value};

/// The steps that one call may take.
const CALL_STEPS: u64 = 200_000;
/// The steps after which a function's integers are judged by those seen so far.
const SURVEY_STEPS: u64 = 1_000_000;
const LONGEST_STRING: u64 = 16;

pub(super) struct Trials<'a> {
    script: &'a Script,
    steps: u64,
}

impl<'a> Trials<'a> {
    pub fn new(script: &'a Script) -> Self {
        Self { script, steps: 0 }
    }

    /// `None` if the function is no game. The signature has the best guess from its text.
    pub fn kind(&mut self, guess: &Signature) -> Option<GameKind> {
        match self.kind_by_type(guess)? {
            GameKind::Value if !guess.takes_mex => self.kind_of_integers(guess),
            kind => Some(kind),
        }
    }

    fn call(&mut self, signature: &Signature, arguments: &[Value]) -> Option<Value> {
        if self.steps >= MAX_STEPS {
            return None;
        }
        let mut machine = Machine::new(&self.script.program, &self.script.top, CALL_STEPS);
        let function = self.script.function(signature, &mut machine);
        let result = function.and_then(|function| machine.call(&function, arguments, &[]));
        self.steps += machine.steps();
        result.ok()
    }

    fn kind_by_type(&mut self, guess: &Signature) -> Option<GameKind> {
        let samples = [
            Value::Int(2),
            Value::Int(1),
            Value::naturals(Kind::Tuple, &[1, 2]),
            Value::string("aa"),
        ];
        for sample in samples {
            match self.call(guess, &vec![sample; guess.required]) {
                None | Some(Value::None) => {}
                Some(Value::Bool(_)) => return Some(GameKind::Winner),
                Some(Value::Int(_)) if guess.kind == GameKind::Winner => return Some(guess.kind),
                Some(Value::Int(_)) => return Some(GameKind::Value),
                Some(result) if result.kind().is_some_and(Kind::holds_moves) => {
                    return Some(GameKind::Moves);
                }
                Some(_) => return None,
            }
        }
        Some(guess.kind)
    }

    /// A 1 may only say that the mover wins, and adding such 1s gives wrong answers. So integers are
    /// Grundy values only once a larger one has been seen.
    fn kind_of_integers(&mut self, signature: &Signature) -> Option<GameKind> {
        let last_step = self.steps + SURVEY_STEPS;
        let mut seen = BTreeSet::new();
        let sizes = (0..=32).chain([47, 100, 255, 1000, 65_537, 999_999_999]);
        for arguments in sizes.flat_map(|size| positions(size, signature)) {
            if let Some(Value::Int(result)) = self.call(signature, &arguments) {
                seen.insert(result);
            }
            let is_unlike_winner = seen.iter().any(|result| !(0..=2).contains(result));
            if is_unlike_winner || seen.contains(&0) && seen.contains(&2) {
                return Some(GameKind::Value);
            }
            if self.steps > last_step {
                break;
            }
        }
        // With a 2 and never a 0, it names the player who wins.
        if seen.contains(&2) { None } else { Some(GameKind::Winner) }
    }
}

/// Unequal numbers up to `size`, and the same with a tuple or a string in the first or last place.
fn positions(size: u64, signature: &Signature) -> Vec<Vec<Value>> {
    let count = if signature.starred { 3 } else { signature.required.max(1) };
    let numbers: Vec<Value> =
        (1..=count as u64).map(|place| Value::Int((size / place) as i64)).collect();
    let tuple = Value::naturals(Kind::Tuple, &[size / 3, size / 2, size]);
    let string = Value::string(&"a".repeat(size.min(LONGEST_STRING) as usize));
    let mut positions = vec![numbers.clone()];
    for place in BTreeSet::from([0, count - 1]) {
        for other in [&tuple, &string] {
            let mut arguments = numbers.clone();
            arguments[place] = other.clone();
            positions.push(arguments);
        }
    }
    positions
}
