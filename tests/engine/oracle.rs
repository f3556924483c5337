//! The games once more, straight from their rules and sharing no code with the engine.

use std::collections::{BTreeSet, HashMap};

/// A game's name, its parameters and its numbers.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Table(pub &'static str, pub Vec<u64>, pub Vec<u64>);

impl Table {
    fn moves(&self) -> Vec<Vec<u64>> {
        let Table(name, parameters, numbers) = self;
        let with = |changes: &[(usize, u64)]| {
            let mut next = numbers.clone();
            changes.iter().for_each(|&(index, to)| next[index] = to);
            next
        };
        let mut moves = Vec::new();
        for (i, &n) in numbers.iter().enumerate() {
            for take in 0..=n {
                let rest = n - take;
                let splits = (1..rest).map(|a| [with(&[(i, a)]), vec![rest - a]].concat());
                let allowed = match *name {
                    "grundy" if take == 0 => {
                        moves.extend(splits.filter(|next| 2 * next[i] != n));
                        false
                    }
                    "octal" => {
                        let digit = parameters.get(take as usize).copied().unwrap_or(0);
                        moves.extend(splits.filter(|_| digit & 4 != 0));
                        digit & if rest == 0 { 1 } else { 2 } != 0
                    }
                    _ if take == 0 => false,
                    "nim" => true,
                    "bash" => take <= parameters[0],
                    "subtraction" => parameters.contains(&take),
                    "euclid" => numbers[1 - i] > 0 && take % numbers[1 - i] == 0,
                    "silver_dollar" => rest >= 1 && !numbers.iter().any(|c| (rest..n).contains(c)),
                    "wythoff" => {
                        moves.extend(
                            numbers[1 - i]
                                .checked_sub(take)
                                .map(|o| with(&[(i, rest), (1 - i, o)])),
                        );
                        true
                    }
                    "staircase" => {
                        moves.extend(
                            (i > 0).then(|| with(&[(i, rest), (i - 1, numbers[i - 1] + take)])),
                        );
                        i == 0
                    }
                    "team_nim" => {
                        let next_seat = (numbers[1] + 1) % parameters.len() as u64;
                        moves.extend(
                            (i == 0 && take <= parameters[numbers[1] as usize])
                                .then(|| vec![rest, next_seat]),
                        );
                        false
                    }
                    "sharing_nim" => {
                        let mut deals = vec![with(&[(i, rest)])];
                        for other in
                            (0..numbers.len()).filter(|&other| other != i && numbers[other] > 0)
                        {
                            let give = |deal: Vec<u64>| {
                                (0..=deal[i]).map(move |gift| {
                                    let mut next = deal.clone();
                                    (next[i], next[other]) = (next[i] - gift, next[other] + gift);
                                    next
                                })
                            };
                            deals = deals.into_iter().flat_map(give).collect();
                        }
                        moves.extend(deals);
                        false
                    }
                    _ => false,
                };
                moves.extend(allowed.then(|| with(&[(i, rest)])));
            }
        }
        moves
    }

    /// The same for symmetric twins.
    pub fn normal(mut self) -> Self {
        if !["wythoff", "euclid", "staircase", "team_nim"].contains(&self.0) {
            self.2.retain(|&n| n > 0);
            self.2.sort();
        }
        self
    }

    fn text(&self) -> String {
        let Table(name, parameters, numbers) = self;
        let parameters = match (*name, &parameters[..]) {
            (_, []) => String::new(),
            ("octal", [first, rest @ ..]) => {
                format!("[{first}.{}]", rest.iter().map(u64::to_string).collect::<String>())
            }
            _ => format!("{parameters:?}"),
        };
        format!(
            "{name}{parameters}({})",
            numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
        )
    }
}

pub fn text(sum: &[Table], misere: bool) -> String {
    let terms: Vec<String> = sum.iter().map(Table::text).collect();
    format!("{}{}", if misere { "misere " } else { "" }, terms.join(" + "))
}

/// Reads a setup that the engine printed, whose games are those of `like`.
pub fn read(setup: &str, like: &[Table]) -> Vec<Table> {
    let term = |(text, like): (&str, &Table)| {
        let inside = text.split(['(', ')']).nth(1).unwrap();
        let mut numbers: Vec<u64> = inside.split(", ").map(|n| n.parse().unwrap()).collect();
        numbers.extend((like.0 == "team_nim" && numbers.len() == 1).then_some(0));
        Table(like.0, like.1.clone(), numbers).normal()
    };
    setup.split(" + ").zip(like).map(term).collect()
}

/// Searches whole sums, so it does not even assume that values add by XOR.
pub struct Oracle {
    misere: bool,
    memo: HashMap<Vec<Table>, u64>,
}

impl Oracle {
    pub fn new(misere: bool) -> Self {
        Self { misere, memo: HashMap::new() }
    }

    fn options(sum: &[Table]) -> BTreeSet<Vec<Table>> {
        let after = |index: usize, numbers| {
            let mut next = sum.to_vec();
            next[index].2 = numbers;
            next.into_iter().map(Table::normal).collect()
        };
        (0..sum.len()).flat_map(|i| sum[i].moves().into_iter().map(move |n| after(i, n))).collect()
    }

    /// 0 just on P positions; the Grundy value under normal play.
    pub fn value(&mut self, sum: &[Table]) -> u64 {
        if let Some(&value) = self.memo.get(sum) {
            return value;
        }
        let values: Vec<u64> = Self::options(sum).iter().map(|next| self.value(next)).collect();
        let value = if values.is_empty() {
            self.misere.into()
        } else {
            (0..).find(|v| !values.contains(v)).unwrap()
        };
        self.memo.insert(sum.to_vec(), value);
        value
    }

    pub fn winning_moves(&mut self, sum: &[Table]) -> BTreeSet<Vec<Table>> {
        Self::options(sum).into_iter().filter(|next| self.value(next) == 0).collect()
    }
}
