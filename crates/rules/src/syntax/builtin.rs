//! The functions, methods and exceptions that every rule has, and where Python keeps each.

use std::ops::RangeInclusive;

/// No bound on a number of arguments.
const ANY: usize = usize::MAX;
/// The arity of a function that the prelude defines. Its `def` checks the arguments.
const PRELUDE: RangeInclusive<usize> = ANY..=ANY;

/// Where a built-in is found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Home {
    Builtins,
    Exceptions,
    Math,
    Itertools,
    Functools,
    Collections,
    Bisect,
    Heapq,
    Operator,
    Sys,
    Formula,
    Method,
    /// Only the compiler and the prelude can name it.
    Inner,
}

struct BuiltinRow {
    builtin: Builtin,
    home: Home,
    name: &'static str,
    /// A method's receiver counts.
    arity: RangeInclusive<usize>,
}

macro_rules! builtins {
    ($($home:ident { $($builtin:ident $name:literal $arity:expr),* $(,)? })*) => {
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Builtin { $($($builtin,)*)* }

        static BUILTINS: &[BuiltinRow] = &[$($(
            BuiltinRow { builtin: Builtin::$builtin, home: Home::$home, name: $name, arity: $arity },
        )*)*];
    };
}

builtins! {
    Builtins {
        Range "range" 1..=3, Len "len" 1..=1, Min "min" 1..=ANY, Max "max" 1..=ANY, Abs "abs" 1..=1,
        Sum "sum" 1..=2, Any "any" 1..=1, All "all" 1..=1, Sorted "sorted" 1..=1,
        Reversed "reversed" 1..=1, Enumerate "enumerate" 1..=2, Zip "zip" 0..=ANY, Map "map" 2..=ANY,
        Filter "filter" 2..=2, Tuple "tuple" 0..=1, List "list" 0..=1, Set "set" 0..=1,
        FrozenSet "frozenset" 0..=1, Dict "dict" 0..=1, Int "int" 0..=2, Bool "bool" 0..=1,
        Str "str" 0..=1, Bin "bin" 1..=1, Oct "oct" 1..=1, Hex "hex" 1..=1, Ord "ord" 1..=1,
        Chr "chr" 1..=1, Iter "iter" 1..=1, Next "next" 1..=2, Divmod "divmod" 2..=2, Pow "pow" 2..=3,
        Float "float" 0..=1, Round "round" 1..=2, Repr "repr" 1..=1, Format "format" 1..=2,
        Print "print" 0..=ANY, IsInstance "isinstance" 2..=2, Type "type" 1..=1,
        StaticMethod "staticmethod" 1..=1,

        Split "split" 0..=ANY, Game "game" 1..=ANY, Xor "xor" 1..=2, Mex "mex" 1..=1,
        NimMul "nim_mul" 2..=2, Divisors "divisors" 1..=1, IsPrime "is_prime" 1..=1,
        PrimeFactors "prime_factors" 1..=1, Grow "grow" 3..=3, Strings "strings" PRELUDE,
        Partitions "partitions" PRELUDE, Trees "trees" PRELUDE, Grids "grids" PRELUDE,
        Graphs "graphs" PRELUDE,
    }
    Exceptions {
        BaseException "BaseException" 0..=1, Exception "Exception" 0..=1,
        ArithmeticError "ArithmeticError" 0..=1, ZeroDivisionError "ZeroDivisionError" 0..=1,
        OverflowError "OverflowError" 0..=1, LookupError "LookupError" 0..=1,
        KeyError "KeyError" 0..=1, IndexError "IndexError" 0..=1, ValueError "ValueError" 0..=1,
        TypeError "TypeError" 0..=1, AttributeError "AttributeError" 0..=1,
        NameError "NameError" 0..=1, AssertionError "AssertionError" 0..=1,
        StopIteration "StopIteration" 0..=1, RuntimeError "RuntimeError" 0..=1,
        RecursionError "RecursionError" 0..=1, NotImplementedError "NotImplementedError" 0..=1,
        EofError "EOFError" 0..=1, ImportError "ImportError" 0..=1,
        KeyboardInterrupt "KeyboardInterrupt" 0..=1,
    }
    Math {
        Gcd "gcd" 0..=ANY, Lcm "lcm" 0..=ANY, Isqrt "isqrt" 1..=1, Comb "comb" 2..=2,
        Perm "perm" PRELUDE, Factorial "factorial" PRELUDE, Prod "prod" PRELUDE, Sqrt "sqrt" 1..=1,
        Log "log" 1..=2, Log2 "log2" 1..=1, Log10 "log10" 1..=1, Exp "exp" 1..=1,
        Floor "floor" 1..=1, Ceil "ceil" 1..=1, Trunc "trunc" 1..=1, FloatAbs "fabs" 1..=1,
        IsInfinite "isinf" 1..=1, FloatPow "pow" 2..=2,
    }
    Itertools {
        Product "product" 0..=ANY, Combinations "combinations" 2..=2,
        Multisets "combinations_with_replacement" 2..=2, Permutations "permutations" 1..=2,
        CountUp "count" PRELUDE, Repeat "repeat" PRELUDE, Cycle "cycle" PRELUDE,
        Accumulate "accumulate" PRELUDE, Chain "chain" PRELUDE, Compress "compress" PRELUDE,
        GroupBy "groupby" PRELUDE, Islice "islice" PRELUDE, Pairwise "pairwise" PRELUDE,
        StarMap "starmap" PRELUDE, TakeWhile "takewhile" PRELUDE, DropWhile "dropwhile" PRELUDE,
        FilterFalse "filterfalse" PRELUDE, ZipLongest "zip_longest" PRELUDE,
    }
    Functools {
        Cache "cache" 1..=1, LruCache "lru_cache" PRELUDE, Partial "partial" 1..=ANY,
        Reduce "reduce" PRELUDE, Wraps "wraps" PRELUDE,
    }
    Collections {
        Counter "Counter" 0..=1, DefaultDict "defaultdict" 0..=2, Deque "deque" 0..=1,
    }
    Bisect {
        BisectLeft "bisect_left" PRELUDE, BisectRight "bisect_right" PRELUDE, Bisect "bisect" PRELUDE,
        InsortLeft "insort_left" PRELUDE, InsortRight "insort_right" PRELUDE, Insort "insort" PRELUDE,
    }
    Heapq {
        HeapPush "heappush" PRELUDE, HeapPop "heappop" PRELUDE, Heapify "heapify" PRELUDE,
        HeapReplace "heapreplace" PRELUDE, HeapPushPop "heappushpop" PRELUDE,
        Largest "nlargest" PRELUDE, Smallest "nsmallest" PRELUDE,
    }
    Operator {
        Plus "add" 2..=2, Minus "sub" 2..=2, Times "mul" 2..=2, Quotient "floordiv" 2..=2,
        Remainder "mod" 2..=2, BitAnd "and_" 2..=2, BitOr "or_" 2..=2, BitXor "xor" 2..=2,
        ShiftLeft "lshift" 2..=2, ShiftRight "rshift" 2..=2, Equal "eq" 2..=2, Unequal "ne" 2..=2,
        Less "lt" 2..=2, AtMost "le" 2..=2, Greater "gt" 2..=2, AtLeast "ge" 2..=2,
        Negate "neg" PRELUDE, Not "not_" PRELUDE, ItemGetter "itemgetter" PRELUDE,
    }
    Sys {
        SetRecursionLimit "setrecursionlimit" 1..=1, Write "stdout.write" 1..=1,
        WriteError "stderr.write" 1..=1, Flush "stdout.flush" 0..=0,
    }
    Formula {
        Grundy "g" 1..=ANY,
    }
    Method {
        BitLength "bit_length" 1..=1, BitCount "bit_count" 1..=1, IsInteger "is_integer" 1..=1,

        Append "append" 2..=2, Extend "extend" 2..=2, Insert "insert" 3..=3, Pop "pop" 1..=3,
        Remove "remove" 2..=2, Clear "clear" 1..=1, Sort "sort" 1..=1, Reverse "reverse" 1..=1,
        Copy "copy" 1..=1, Index "index" 2..=4, Count "count" 2..=4,

        AppendLeft "appendleft" 2..=2, PopLeft "popleft" 1..=1, Rotate "rotate" 1..=2,

        Add "add" 2..=2, Discard "discard" 2..=2, Update "update" 1..=ANY, Union "union" 1..=ANY,
        Intersection "intersection" 1..=ANY, Difference "difference" 1..=ANY,
        SymmetricDifference "symmetric_difference" 2..=2, IsSubset "issubset" 2..=2,
        IsSuperset "issuperset" 2..=2, IsDisjoint "isdisjoint" 2..=2,

        Get "get" 2..=3, SetDefault "setdefault" 2..=3, Keys "keys" 1..=1, Values "values" 1..=1,
        Items "items" 1..=1, PopItem "popitem" 1..=1, FromKeys "fromkeys" PRELUDE,

        MostCommon "most_common" PRELUDE, Elements "elements" PRELUDE, Total "total" PRELUDE,
        Subtract "subtract" 2..=2,

        Find "find" 2..=4, FindLast "rfind" 2..=4, Join "join" 2..=2, Separate "split" 1..=3,
        Replace "replace" 3..=4, Strip "strip" 1..=2, StripLeft "lstrip" 1..=2,
        StripRight "rstrip" 1..=2, StartsWith "startswith" 2..=4, EndsWith "endswith" 2..=4,
        Lower "lower" 1..=1, Upper "upper" 1..=1, IsDigit "isdigit" 1..=1, IsAlpha "isalpha" 1..=1,
        ZeroFill "zfill" 2..=2, JustifyLeft "ljust" 2..=3, JustifyRight "rjust" 2..=3,
        FillIn "format" 1..=ANY,

        CacheClear "cache_clear" 1..=1, FromIterable "from_iterable" PRELUDE,
    }
    Inner {
        Concatenate "_concatenate" 0..=ANY, RootOfProduct "_root_of_product" 2..=ANY,

        LazyAny "_any" PRELUDE, LazyAll "_all" PRELUDE, LazySum "_sum" PRELUDE, LazyXor "_xor" PRELUDE,
        LazyMin "_min" PRELUDE, LazyMax "_max" PRELUDE, LazyNext "_next" PRELUDE,
        LazyMap "_map" PRELUDE, LazyFilter "_filter" PRELUDE, Gather "_gather" PRELUDE,
        Expect "_expect" PRELUDE, Sink "_sink" PRELUDE, Rise "_rise" PRELUDE,
        Forests "_forests" PRELUDE, Counts "_counts" PRELUDE,
    }
}

impl Builtin {
    pub fn all() -> impl Iterator<Item = Self> {
        BUILTINS.iter().map(|row| row.builtin)
    }

    pub(super) fn of(home: Home) -> impl Iterator<Item = Self> {
        Self::all().filter(move |builtin| builtin.home() == home)
    }

    pub(super) fn named(name: &str, home: Home) -> Option<Self> {
        Self::of(home).find(|builtin| builtin.name() == name)
    }

    pub fn method(name: &str) -> Option<Self> {
        Self::named(name, Home::Method)
    }

    pub fn exception(name: &str) -> Option<Self> {
        Self::named(name, Home::Exceptions)
    }

    pub fn name(self) -> &'static str {
        BUILTINS[self as usize].name
    }

    fn home(self) -> Home {
        BUILTINS[self as usize].home
    }

    pub fn is_method(self) -> bool {
        self.home() == Home::Method
    }

    pub fn is_exception(self) -> bool {
        self.home() == Home::Exceptions
    }

    pub fn is_in_prelude(self) -> bool {
        BUILTINS[self as usize].arity == PRELUDE
    }

    /// The class that an exception's class derives from.
    pub fn base(self) -> Option<Self> {
        Some(match self {
            Self::BaseException => return None,
            Self::Exception | Self::KeyboardInterrupt => Self::BaseException,
            Self::ZeroDivisionError | Self::OverflowError => Self::ArithmeticError,
            Self::KeyError | Self::IndexError => Self::LookupError,
            Self::RecursionError | Self::NotImplementedError => Self::RuntimeError,
            _ => Self::Exception,
        })
    }

    /// Whether it takes this many arguments by position.
    pub fn takes(self, count: usize) -> bool {
        BUILTINS[self as usize].arity.contains(&count)
    }

    pub fn takes_keyword(self, keyword: &str) -> bool {
        let keywords: &[&str] = match self {
            Self::Dict | Self::Partial | Self::FillIn | Self::Game => return true,
            Self::Min | Self::Max => &["key", "default"],
            Self::Sorted | Self::Sort => &["key", "reverse"],
            Self::Sum | Self::Enumerate => &["start"],
            Self::Product => &["repeat"],
            Self::Permutations => &["r"],
            Self::Int => &["base"],
            Self::Print => &["sep", "end", "file", "flush"],
            _ => &[],
        };
        keywords.contains(&keyword)
    }
}
