//! The functions and methods that every rule has, by name, and the calling of the functions.

use mexlab_solver::{Nimber, mex, nearest};

use crate::error::{Mistake, Result, RuleError};
use crate::heap::Handle;
use crate::machine::Machine;
use crate::operators::{Comparison, Operator};
use crate::value::{Kind, Value};

/// No bound on a number of arguments.
const ANY: u8 = u8::MAX;

macro_rules! builtins {
    ($($builtin:ident $name:literal $least:literal $most:expr),* $(,)?) => {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
        pub(crate) enum Builtin { $($builtin),* }

        /// Each one's name, and the fewest and most arguments that it takes, a receiver included.
        static BUILTINS: &[(Builtin, &str, u8, u8)] = &[$((Builtin::$builtin, $name, $least, $most)),*];
    };
}

builtins! {
    Range "range" 1 3, Len "len" 1 1, Min "min" 1 ANY, Max "max" 1 ANY, Abs "abs" 1 1, Sum "sum" 1 2,
    Any "any" 1 1, All "all" 1 1, Sorted "sorted" 1 1, Reversed "reversed" 1 1,
    Enumerate "enumerate" 1 2, Zip "zip" 0 ANY, Map "map" 2 ANY, Filter "filter" 2 2,
    Tuple "tuple" 0 1, List "list" 0 1, Set "set" 0 1, FrozenSet "frozenset" 0 1, Dict "dict" 0 1,
    Int "int" 0 2, Bool "bool" 0 1, Str "str" 0 1, Bin "bin" 1 1, Ord "ord" 1 1, Chr "chr" 1 1,
    Next "next" 1 2, Divmod "divmod" 2 2, Pow "pow" 2 3,
    Split "split" 0 ANY, Xor "xor" 1 1, Mex "mex" 1 1, Divisors "divisors" 1 1,
    IsPrime "is_prime" 1 1, PrimeFactors "prime_factors" 1 1, Grow "grow" 3 3,

    Gcd "gcd" 0 ANY, Lcm "lcm" 0 ANY, Isqrt "isqrt" 1 1, Comb "comb" 2 2, Product "product" 0 ANY,
    Combinations "combinations" 2 2, Multisets "combinations_with_replacement" 2 2,
    Permutations "permutations" 1 2,

    Grundy "g" 1 ANY,

    BitLength "bit_length" 1 1, BitCount "bit_count" 1 1,
    Append "append" 2 2, Extend "extend" 2 2, Insert "insert" 3 3, Pop "pop" 1 3, Remove "remove" 2 2,
    Clear "clear" 1 1, Sort "sort" 1 1, Reverse "reverse" 1 1, Copy "copy" 1 1, Index "index" 2 4,
    Count "count" 2 4, Add "add" 2 2, Discard "discard" 2 2, Update "update" 1 ANY,
    Union "union" 1 ANY, Intersection "intersection" 1 ANY, Difference "difference" 1 ANY,
    SymmetricDifference "symmetric_difference" 2 2, IsSubset "issubset" 2 2,
    IsSuperset "issuperset" 2 2, IsDisjoint "isdisjoint" 2 2, Get "get" 2 3,
    SetDefault "setdefault" 2 3, Keys "keys" 1 1, Values "values" 1 1, Items "items" 1 1,
    Find "find" 2 4, FindLast "rfind" 2 4, Join "join" 2 2, Separate "split" 1 3, Replace "replace" 3 4,
    Strip "strip" 1 2, StripLeft "lstrip" 1 2, StripRight "rstrip" 1 2, StartsWith "startswith" 2 4,
    EndsWith "endswith" 2 4, Lower "lower" 1 1, Upper "upper" 1 1, IsDigit "isdigit" 1 1,
    IsAlpha "isalpha" 1 1, ZeroFill "zfill" 2 2,
}

/// Python's own, which a rule cannot have.
const ABSENT: &str = "print input open eval exec float round isinstance type id hash iter format repr hex oct \
                      getattr globals __import__ __name__";

impl Builtin {
    fn between(first: Self, last: Self) -> impl Iterator<Item = (Self, &'static str)> {
        BUILTINS[first as usize..=last as usize].iter().map(|known| (known.0, known.1))
    }

    fn named(name: &str, first: Self, last: Self) -> Option<Self> {
        Self::between(first, last).find(|known| known.1 == name).map(|known| known.0)
    }

    pub fn functions() -> impl Iterator<Item = &'static str> {
        Self::between(Self::Range, Self::Permutations).map(|known| known.1)
    }

    pub fn function(name: &str) -> Option<Self> {
        Self::named(name, Self::Range, Self::Permutations)
    }

    /// A function of `math` or `itertools`.
    pub fn imported(name: &str) -> Option<Self> {
        Self::named(name, Self::Gcd, Self::Permutations)
    }

    pub fn method(name: &str) -> Result<Self> {
        let all = Self::between(Self::BitLength, Self::ZeroFill).map(|known| known.1);
        Self::named(name, Self::BitLength, Self::ZeroFill).ok_or_else(|| {
            Mistake::UnknownName.about(&format!(".{name}"), &format!(".{}", nearest(name, all)))
        })
    }

    pub fn unknown(name: &str, nearest: &str) -> Box<RuleError> {
        let absent = ABSENT.split(' ').any(|known| known == name);
        if absent { Mistake::Unsupported } else { Mistake::UnknownName }.about(name, nearest)
    }

    pub fn name(self) -> &'static str {
        BUILTINS[self as usize].1
    }

    /// The keywords that it takes.
    fn keywords(self) -> [&'static str; 2] {
        match self {
            Self::Min | Self::Max => ["key", "default"],
            Self::Sorted | Self::Sort => ["key", "reverse"],
            Self::Sum | Self::Enumerate => ["start", ""],
            Self::Product => ["repeat", ""],
            Self::Permutations => ["r", ""],
            Self::Int => ["base", ""],
            _ => ["", ""],
        }
    }

    /// The error for an argument of the right type that it cannot take.
    pub fn refuse(self, argument: &dyn ToString) -> Box<RuleError> {
        Mistake::Value.about(self.name(), &argument.to_string())
    }
}

/// A call's arguments, checked for their number.
pub(crate) struct Arguments<'a> {
    pub builtin: Builtin,
    pub plain: &'a [Value],
    /// In the order of [`Builtin::keywords`].
    pub named: [Option<&'a Value>; 2],
}

impl Arguments<'_> {
    pub fn int(&self, index: usize) -> Result<i64> {
        self.plain[index].int(self.builtin.name())
    }

    /// One that must be at least `least`.
    pub fn natural(&self, value: &Value, least: i64) -> Result<u64> {
        let number = value.int(self.builtin.name())?;
        if number < least { Err(self.builtin.refuse(&number)) } else { Ok(number as u64) }
    }

    pub fn text(&self, index: usize) -> Result<String> {
        self.plain[index].text(self.builtin.name())
    }

    /// The second argument, which may also be given by its keyword.
    fn second(&self) -> Option<&Value> {
        self.plain.get(1).or(self.named[0])
    }

    fn key(&self) -> Option<&Value> {
        self.named[0].filter(|key| !matches!(key, Value::None))
    }
}

impl Machine<'_> {
    pub fn builtin(
        &mut self,
        builtin: Builtin,
        arguments: &[Value],
        names: &[String],
    ) -> Result<Value> {
        let ((_, name, least, most), (plain, values)) =
            (BUILTINS[builtin as usize], arguments.split_at(arguments.len() - names.len()));
        let mut call = Arguments { builtin, plain, named: [None; 2] };
        for (keyword, value) in names.iter().zip(values) {
            let index = builtin.keywords().iter().position(|known| known == keyword);
            call.named[index.ok_or_else(|| Mistake::Arguments.about(name, ""))?] = Some(value);
        }
        if plain.len() < least.into() || most != ANY && plain.len() > most.into() {
            return Err(Mistake::Arguments.about(name, ""));
        }
        self.spend(8 + plain.len())?;
        match builtin {
            _ if builtin > Builtin::Grundy => self.method(&call),
            Builtin::Range => {
                let start = if plain.len() > 1 { call.int(0)? } else { 0 };
                match [
                    start,
                    call.int(usize::from(plain.len() > 1))?,
                    if plain.len() > 2 { call.int(2)? } else { 1 },
                ] {
                    [.., 0] => Err(builtin.refuse(&"step=0")),
                    range => Ok(Value::of(Kind::Range, &range.map(Value::Int))),
                }
            }
            Builtin::Len => plain[0]
                .len()
                .and_then(|length| length.try_into().ok())
                .map(Value::Int)
                .ok_or_else(|| plain[0].unfit(name)),
            Builtin::Split => Ok(Value::of(Kind::Split, plain)),
            Builtin::Grundy => self
                .oracle
                .as_mut()
                .map_or_else(|| Err(Mistake::Unbound.plain()), |oracle| oracle(plain)),
            _ => self.deeper(|machine| machine.function(&call)),
        }
    }

    fn function(&mut self, call: &Arguments) -> Result<Value> {
        let (builtin, plain) = (call.builtin, call.plain);
        let empty = |kind: Kind| plain.first().cloned().unwrap_or_else(|| Value::of(kind, &[]));
        match builtin {
            Builtin::Min | Builtin::Max => self.extreme(call),
            Builtin::Sum | Builtin::Xor => {
                let mut total = call.second().cloned().unwrap_or(Value::Int(0));
                if total.kind() == Some(Kind::Str) {
                    return Err(total.unfit("sum"));
                }
                let operator = if builtin == Builtin::Sum { Operator::Add } else { Operator::Xor };
                self.each(&plain[0], &mut |machine, item| {
                    machine.binary(operator, &total, &item, false).map(|sum| total = sum)
                })?;
                Ok(total)
            }
            Builtin::Mex => {
                let values = self.list(&plain[0])?.items.take();
                let values: Result<Vec<Nimber>> =
                    values.iter().map(|value| Ok(Nimber(value.int("mex")? as u64))).collect();
                Ok(Value::Int(mex(values?).0 as i64))
            }
            Builtin::Grow => {
                let (list, limit) = (self.list(&plain[0])?, call.int(2)?);
                let terms = [Value::Object(list.clone())];
                while self.item(&terms[0], &Value::Int(-1))?.int("grow")? < limit {
                    let next = self.call(&plain[1], &terms, &[])?;
                    self.push(&list, next)?;
                }
                Ok(Value::Object(list))
            }
            Builtin::Any | Builtin::All => {
                let wanted = builtin == Builtin::Any;
                Ok(Value::Bool(
                    self.any(&plain[0], &mut |_, item| Ok(item.truth()? == wanted))? == wanted,
                ))
            }
            Builtin::Sorted => self.sorted(call).map(Value::Object),
            Builtin::Reversed => {
                let sequence = match plain[0].kind() {
                    Some(Kind::Dict | Kind::View) => {
                        let state = self.begin(&plain[0])?;
                        state[0].object().inspect(|(_, keys)| keys.items.borrow_mut().reverse());
                        return Ok(Value::of(Kind::Iterator, &state));
                    }
                    Some(kind) if kind.is_sequence() || kind == Kind::Range => plain[0].clone(),
                    _ => return Err(plain[0].unfit("reversed")),
                };
                let length = self.builtin(Builtin::Len, std::slice::from_ref(&sequence), &[])?;
                Ok(Value::of(Kind::Reversed, &[sequence, length]))
            }
            Builtin::Enumerate => {
                let start = call.second().map_or(Ok(0), |start| start.int("enumerate"))?;
                self.adapter(Kind::Enumerate, &Value::Int(start), &plain[..1])
            }
            Builtin::Zip => self.adapter(Kind::Zip, &Value::None, plain),
            Builtin::Map => self.adapter(Kind::Map, &plain[0], &plain[1..]),
            Builtin::Filter => self.adapter(Kind::Filter, &plain[0], &plain[1..]),
            Builtin::Next => match plain[0].object() {
                Some((kind, iterator)) if kind.is_iterator() => self
                    .next(iterator)?
                    .or(plain.get(1).cloned())
                    .ok_or_else(|| builtin.refuse(&"()")),
                _ => Err(plain[0].unfit("next")),
            },
            Builtin::Tuple | Builtin::List | Builtin::Set | Builtin::FrozenSet | Builtin::Dict => {
                let kind = [Kind::Tuple, Kind::List, Kind::Set, Kind::FrozenSet, Kind::Dict]
                    [builtin as usize - Builtin::Tuple as usize];
                self.convert(kind, &empty(kind))
            }
            Builtin::Bool => empty(Kind::Tuple).truth().map(Value::Bool),
            Builtin::Str if plain.first().is_none_or(|value| value.kind() == Some(Kind::Str)) => {
                Ok(empty(Kind::Str))
            }
            Builtin::Str => Ok(Value::string(&self.show(&plain[0])?)),
            Builtin::Int
                if plain.first().is_some_and(|value| value.kind() == Some(Kind::Str))
                    || call.second().is_some() && !plain.is_empty() =>
            {
                self.spend(plain[0].len().unwrap_or(0) as usize)?;
                let base = call.second().map_or(Ok(10), |base| call.natural(base, 2))?;
                crate::integers::parse(&call.text(0)?, base).map(Value::Int)
            }
            Builtin::Product
            | Builtin::Combinations
            | Builtin::Multisets
            | Builtin::Permutations => {
                let product = builtin == Builtin::Product;
                let pools = &plain[..if product { plain.len() } else { 1 }];
                let pools: Vec<Value> = pools
                    .iter()
                    .map(|pool| self.convert(Kind::Tuple, pool))
                    .collect::<Result<_>>()?;
                let count = match if product { call.named[0] } else { call.second() } {
                    Some(count) if !matches!(count, Value::None) => call.natural(count, 0)?,
                    _ => {
                        if product {
                            1
                        } else {
                            pools[0].items().len() as u64
                        }
                    }
                };
                self.arrangements(builtin, &pools, count.saturating_mul(pools.len() as u64))
            }
            _ => self.on_integers(call),
        }
    }

    fn extreme(&mut self, call: &Arguments) -> Result<Value> {
        let better =
            if call.builtin == Builtin::Min { Comparison::Less } else { Comparison::Greater };
        let items = if let [iterable] = call.plain {
            iterable.clone()
        } else {
            Value::of(Kind::Tuple, call.plain)
        };
        let mut best: Option<[Value; 2]> = None;
        self.each(&items, &mut |machine, item| {
            let key = call.key().map_or_else(
                || Ok(item.clone()),
                |key| machine.call(key, std::slice::from_ref(&item), &[]),
            )?;
            if best.as_ref().map_or(Ok(true), |[best, _]| machine.compare(better, &key, best))? {
                best = Some([key, item]);
            }
            Ok(())
        })?;
        best.map(|[_, item]| item)
            .or(call.named[1].cloned())
            .ok_or_else(|| call.builtin.refuse(&"()"))
    }

    /// A sorted list of the first argument's items.
    pub fn sorted(&mut self, call: &Arguments) -> Result<Handle> {
        let list = self.list(&call.plain[0])?;
        let order = Some(if call.named[1].map_or(Ok(false), Value::truth)? {
            Comparison::Greater
        } else {
            Comparison::Less
        });
        let Some(key) = call.key() else {
            return list.change(|items| self.sort(items, 1, order)).map(|()| list);
        };
        let keyed = Handle::empty(Kind::List);
        for item in list.items.borrow().iter() {
            let key = self.call(key, std::slice::from_ref(item), &[])?;
            keyed.change(|pairs| pairs.extend_from_slice(&[key, item.clone()]));
        }
        keyed.change(|pairs| self.sort(pairs, 2, order))?;
        list.change(|items| {
            items
                .iter_mut()
                .zip(keyed.items.borrow().chunks(2))
                .for_each(|(item, pair)| *item = pair[1].clone())
        });
        Ok(list)
    }
}
