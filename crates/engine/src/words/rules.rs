//! The message and hint for each mistake in a rule.

use mexlab_rules::{
    MAX_CALLS, MAX_DEPTH, MAX_ITEMS, MAX_NESTING, MAX_RULE_BYTES, Mistake, Remedy, RuleError,
    Suspect,
};

use super::group_digits;
use crate::Lang;

/// A message and a hint in each language.
struct MistakeWords {
    english: [String; 2],
    chinese: [String; 2],
}

macro_rules! both {
    ($message:literal, $hint:literal, $chinese_message:literal, $chinese_hint:literal $(,)?) => {
        MistakeWords {
            english: [format!($message), format!($hint)],
            chinese: [format!($chinese_message), format!($chinese_hint)],
        }
    };
}

pub(super) fn words(error: &RuleError, lang: Lang) -> [String; 2] {
    let words = mistake_words(&error.mistake);
    let [mut message, mut hint] = lang.pick(words.english, words.chinese);
    if let Some(position) = &error.position {
        let position: String = position.chars().take(120).collect();
        message += &say!(lang, " It happened at {position}.", "出错的局面是 {position}。");
    }
    if error.doubts_zero {
        hint = say!(
            lang,
            "The table starts at 0. If the game does not, start the range at 1. Otherwise: {hint}",
            "表是从 0 开始的；如果游戏中没有 0，请让范围从 1 开始。否则：{hint}"
        );
    }
    [message, hint]
}

fn mistake_words(mistake: &Mistake) -> MistakeWords {
    match mistake {
        Mistake::TooLong => {
            let limit = MAX_RULE_BYTES >> 10;
            both!(
                "the text is past the limit of {limit} KiB.",
                "Shorten it.",
                "文本超过了 {limit} KiB 的上限。",
                "请删减一些。",
            )
        }
        Mistake::TooDeep => both!(
            "this is nested past the limit of {MAX_DEPTH} deep.",
            "Make it flatter.",
            "嵌套超过了 {MAX_DEPTH} 层的上限。",
            "请减少嵌套。",
        ),
        Mistake::Unclosed { opening } => both!(
            "this {opening} is never closed.",
            "Close it.",
            "这个 {opening} 没有闭合。",
            "请补上另一半。",
        ),
        Mistake::Indentation => both!(
            "the indentation fits no block.",
            "Indent after a colon, and keep a block's lines level.",
            "缩进与代码块对不上。",
            "冒号之后要缩进，同一块的各行要对齐。",
        ),
        Mistake::ForeignLogic => both!(
            "&&, || and ! are not Python.",
            "Use and, or, not.",
            "Python 没有 &&、|| 和 !。",
            "请用 and、or、not。",
        ),
        Mistake::AssignmentAsTest => both!(
            "= assigns, and does not compare.",
            "Use ==.",
            "= 是赋值，不是比较。",
            "请用 ==。",
        ),
        Mistake::MissingExpression => both!(
            "an expression is missing here.",
            "Write one, or remove the operator.",
            "这里缺少表达式。",
            "请补上，或删掉多余的运算符。",
        ),
        Mistake::Expected { sign } => both!(
            "“{sign}” is expected here.",
            "Add it, or mend what comes before.",
            "这里应该是“{sign}”。",
            "请补上，或修正前面的内容。",
        ),
        Mistake::LineEnds => {
            both!("the line ends too soon.", "Finish it.", "这一行还没有写完。", "请把它写完整。",)
        }
        Mistake::Unexpected { found } => both!(
            "“{found}” cannot stand here.",
            "Remove it, or check what comes before.",
            "这里不能出现“{found}”。",
            "请删掉它，或检查前面的内容。",
        ),
        Mistake::Unsupported { construct, remedy } => unsupported(construct, *remedy),
        Mistake::Input { source } => both!(
            "“{source}” reads input, and rules have none.",
            "Move the reading, or the call that leads to it, under if __name__ == \"__main__\": which is not run. A position comes from the setup.",
            "“{source}”要读取输入，而规则没有输入。",
            "请把读入（或引起读入的调用）移到 if __name__ == \"__main__\": 之下，那里的代码不会运行。局面由游戏的写法给出。",
        ),
        Mistake::OnlyInMain { name } => both!(
            "“{name}” gets its value only in a block that is not run, such as that of __main__.",
            "Assign it at the top level, or make it a parameter, as in def game(n, *, {name}=3).",
            "“{name}”只在不会运行的代码块（例如 __main__）中赋值。",
            "请在顶层给它赋值，或把它写成参数，例如 def game(n, *, {name}=3)。",
        ),
        Mistake::Raised { class, message } => {
            let separator = if message.is_empty() { "" } else { ": " };
            both!(
                "this raised “{class}{separator}{message}”.",
                "Check the position, or catch it with try.",
                "这里抛出了“{class}{separator}{message}”。",
                "请检查局面，或用 try 捕获它。",
            )
        }
        Mistake::Target => both!(
            "this cannot be assigned to.",
            "To compare, use ==.",
            "不能给这里赋值。",
            "如果是想比较，请用 ==。",
        ),
        Mistake::UnknownName { name, nearest } if name.starts_with('.') => both!(
            "rules have no method “{name}”.",
            "Did you mean {nearest}?",
            "规则中没有“{name}”这个方法。",
            "是不是想输入 {nearest}？",
        ),
        Mistake::UnknownName { name, nearest } => both!(
            "nothing is called “{name}”.",
            "Did you mean {nearest}?",
            "没有“{name}”这个名字。",
            "是不是想输入 {nearest}？",
        ),
        Mistake::Unbound => both!(
            "a variable is used here before it has a value.",
            "Assign it first, on every path.",
            "这里用到的变量还没有赋值。",
            "请确保每条路径上都先赋值。",
        ),
        Mistake::Overflow => both!(
            "overflow: the integer does not fit in 64 bits.",
            "Keep numbers below 2 ** 63. For a bound that stands for infinity, write math.inf or 10 ** 18.",
            "整数溢出：超过了 64 位。",
            "请让数保持在 2 ** 63 以内。表示无穷大时请写 math.inf 或 10 ** 18。",
        ),
        Mistake::ZeroDivision => both!(
            "division by zero.",
            "Treat 0 as a case of its own.",
            "除数为零。",
            "请单独处理 0 的情况。",
        ),
        Mistake::NotInPosition { found } if found == "float" => both!(
            "a float cannot be part of a position.",
            "For a whole number, use //, isqrt or int(…).",
            "局面中不能含有浮点数。",
            "需要整数时请用 //、isqrt 或 int(…)。",
        ),
        Mistake::NotInPosition { found } => both!(
            "a {found} cannot be part of a position.",
            "Yield numbers, strings, tuples, lists or sets.",
            "局面中不能含有 {found}。",
            "请 yield 数、字符串、元组、列表或集合。",
        ),
        Mistake::Unhashable { found } => both!(
            "a {found} cannot be a key, or a member of a set.",
            "Make it a tuple or a frozenset.",
            "{found} 不能作为键或集合的元素。",
            "请转成 tuple 或 frozenset。",
        ),
        Mistake::Type { operation, found, suspect: Some(Suspect::TrueDivision) } => both!(
            "“{operation}” does not work on: {found}.",
            "/ and ** 0.5 make floats. For a whole number, use //, isqrt or int(…).",
            "“{operation}”不能用于：{found}。",
            "/ 和 ** 0.5 得到的是浮点数。需要整数时请用 //、isqrt 或 int(…)。",
        ),
        Mistake::ForgottenSplit { yielded } => both!(
            "this yields ({yielded}) as one position, which the rule then cannot take.",
            "For a move that leaves several parts, yield split(a, b) or split(*parts).",
            "这里把 ({yielded}) 当作一个局面 yield，而规则无法处理它。",
            "分成几部分的走法请写 yield split(a, b) 或 split(*parts)。",
        ),
        Mistake::Type { operation, found, suspect: Some(Suspect::FrozenPosition) } => both!(
            "“{operation}” does not work on: {found}.",
            "A position arrives frozen; to use it as a list or a set, start with a = list(a) or a = set(a).",
            "“{operation}”不能用于：{found}。",
            "传入的局面是不可变的；要当作列表或集合使用，请先写 a = list(a) 或 a = set(a)。",
        ),
        Mistake::Type { operation, found, suspect: None } => both!(
            "“{operation}” does not work on: {found}.",
            "Check what the value is at this point.",
            "“{operation}”不能用于：{found}。",
            "请检查这里的值是什么类型。",
        ),
        Mistake::Arguments { function } => both!(
            "these are the wrong arguments for {function}.",
            "Check their number and their names.",
            "{function} 的参数不对。",
            "请检查参数的个数和名称。",
        ),
        Mistake::Missing { key } => both!(
            "there is no index, key or item {key}.",
            "Check the length, or test with in.",
            "没有 {key} 这个下标、键或元素。",
            "请检查长度，或先用 in 判断。",
        ),
        Mistake::NoValue { arguments } => both!(
            "g({arguments}) has no value, or lies too far outside the table.",
            "Give the first positions as cases of their own, as in 0 if n == 0 else g(n - 1).",
            "g({arguments}) 没有值，或者超出表的范围太远。",
            "请单独给出最前面几项，例如 0 if n == 0 else g(n - 1)。",
        ),
        Mistake::Value { operation, value } => both!(
            "“{operation}” cannot take {value}.",
            "Treat that as a case of its own.",
            "“{operation}”不能接受 {value}。",
            "请单独处理这种情况。",
        ),
        Mistake::Unpack { wanted, found } => both!(
            "cannot unpack {found} values into {wanted}.",
            "Make the two sides the same length.",
            "不能把 {found} 个值分给 {wanted} 个位置。",
            "请让两边的长度一致。",
        ),
        Mistake::Unsteady => both!(
            "this gave other moves for the same position than it did before.",
            "Moves may depend on the position alone. Change a copy of a top-level value, or keep only a memo there.",
            "同一个局面这次给出的走法与上次不同。",
            "走法只能取决于局面本身。请修改顶层值的副本，或只在顶层保存记忆化的结果。",
        ),
        Mistake::Changed => both!(
            "the set or dict gained or lost a key during this loop.",
            "Loop over a copy, as in list(s).",
            "循环过程中集合或字典增删了元素。",
            "请遍历副本，例如 list(s)。",
        ),
        Mistake::Steps { limit } => {
            let limit = group_digits(*limit);
            both!(
                "this ran past the limit of {limit} steps.",
                "Look for a loop that never ends, or try a smaller position.",
                "运行超过了 {limit} 步的上限。",
                "请检查是否有死循环，或换一个小一点的局面。",
            )
        }
        Mistake::Memory => {
            let limit = group_digits(MAX_ITEMS as u64);
            both!(
                "this is past the limit on memory, {limit} items in a container.",
                "Loop over a range or a generator instead of a list.",
                "超过了内存上限（每个容器 {limit} 个元素）。",
                "请遍历 range 或生成器，不要建立列表。",
            )
        }
        Mistake::Recursion => {
            let limit = group_digits(MAX_CALLS.into());
            both!(
                "the recursion is past the limit of {limit} calls deep, or of the memory for them.",
                "Check its base case, or try a smaller position.",
                "递归超过了 {limit} 层的上限，或用尽了内存。",
                "请检查递归的出口，或换一个小一点的局面。",
            )
        }
        Mistake::Nesting => both!(
            "the recursion through built-in functions or nested values is past the limit of {MAX_NESTING} deep.",
            "Call the function in a loop or a comprehension, and not as a key. A list must not hold itself.",
            "经过内置函数或嵌套值的递归超过了 {MAX_NESTING} 层的上限。",
            "请在循环或推导式中调用函数，不要把它用作 key；列表不能包含自己。",
        ),
        Mistake::NoGame => both!(
            "no function here gives a position's moves, its Grundy value or its winner, so there is no game.",
            "Yield each position one move away, or return an integer or a boolean: True in place of \"Alice\", or for a table, def g(n): return sg[n].",
            "这里没有给出局面的走法、SG 值或胜负的函数，所以没有游戏。",
            "请 yield 一步能走到的每个局面，或返回整数或布尔值：用 True 代替 \"Alice\"；如果已经打好了表，就写 def g(n): return sg[n]。",
        ),
        Mistake::NotMoves { name } => both!(
            "“{name}” in the rules does not return a list of moves, a Grundy value or who wins.",
            "Return the same one of these on every path: with no move, [], 0 or False. For who wins, return True or False, not 1 or 2.",
            "规则中的“{name}”返回的不是走法的列表、SG 值或胜负。",
            "每条路径都要返回其中的同一种：无路可走时返回 []、0 或 False。胜负请用 True 或 False 表示，而不是 1 或 2。",
        ),
        Mistake::NotAValue { name, found } => both!(
            "“{name}” returned {found}, which is neither a Grundy value nor who wins.",
            "On every path, return an integer from 0 up, or True if the player to move wins and False if not.",
            "“{name}”返回了 {found}，这既不是 SG 值也不是胜负。",
            "每条路径都要返回非负整数，或者先手必胜时返回 True、否则返回 False。",
        ),
        Mistake::NeedsMoves { name, arguments } => both!(
            "this needs the game's moves, and “{name}” gives only its result.",
            "Copy it as def moves({arguments}): and, where it calls itself on a position, yield that position. For {name}(a) ^ {name}(b), yield split(a, b).",
            "这里需要游戏的走法，而“{name}”只给出结果。",
            "请照着它写 def moves({arguments}):，把对某个局面的递归调用改成 yield 这个局面；{name}(a) ^ {name}(b) 改成 yield split(a, b)。",
        ),
        Mistake::WinnerInSum { name } => both!(
            "“{name}” tells only who wins, which does not settle a sum.",
            "Yield the moves, or return the Grundy value. If that is only ever 0 or 1, find it with mex(…).",
            "“{name}”只给出胜负，而这不足以决定游戏的和。",
            "请 yield 各种走法，或返回 SG 值；若 SG 值只有 0 和 1，请用 mex(…) 求出。",
        ),
        Mistake::NoSuchGame { game } => both!(
            "game(…) cannot move into {game}.",
            "Give a game of the rules, or a built-in one in quotes, and its position: game(peel, \"ab\") or game(\"subtraction[1, 3]\", 5).",
            "game(…) 无法走入 {game}。",
            "请给出规则中的游戏（内置游戏要加引号）和它的局面：game(peel, \"ab\") 或 game(\"subtraction[1, 3]\", 5)。",
        ),
        Mistake::NotAGame { name } => both!(
            "“{name}” in the rules is not a function of a position, so it is not a game.",
            "Write def {name}(n): at the top level and yield each position one move away. For a built-in game of that name, rename yours.",
            "规则中的“{name}”不是以局面为参数的函数，所以它不是游戏。",
            "请在顶层写 def {name}(n):，并 yield 一步能走到的每个局面。如果要用同名的内置游戏，请给它改名。",
        ),
        Mistake::Hidden { name } => both!(
            "“{name}” in the rules hides this built-in game.",
            "For your game, write {name}. For the built-in one, rename yours.",
            "规则中的“{name}”遮住了这个内置游戏。",
            "要用自己的游戏，请写 {name}；要用内置的，请给自己的改名。",
        ),
        Mistake::UnknownParameter { name, known } => both!(
            "the game has no parameter “{name}”.",
            "Its parameters are: {known}.",
            "这个游戏没有参数“{name}”。",
            "它的参数有：{known}。",
        ),
        Mistake::ParameterCount { game, name } => both!(
            "the parameter “{name}” needs exactly one value.",
            "Give it in square brackets, as in {game}[{name}=3].",
            "参数“{name}”需要恰好一个值。",
            "请写在方括号里，例如 {game}[{name}=3]。",
        ),
        Mistake::Falling => both!(
            "the game does not end: its positions keep falling below zero.",
            "Does a move lack a test such as if k <= n?",
            "游戏无法结束：局面中的数一直在往负数方向减小。",
            "是不是漏了 if k <= n 这样的判断？",
        ),
        Mistake::NotAPosition { heading, found } => both!(
            "{found} is not a position of {heading}.",
            "Yield a tuple with a value for each argument.",
            "{found} 不是 {heading} 的局面。",
            "请 yield 一个元组，每个参数对应一个值。",
        ),
    }
}

fn unsupported(construct: &str, remedy: Remedy) -> MistakeWords {
    let [english, chinese] = match remedy {
        Remedy::Equality => {
            return both!(
                "“is” on numbers, strings or tuples depends on the interpreter.",
                "Use ==.",
                "is 用于数、字符串或元组时，结果取决于解释器。",
                "请用 ==。",
            );
        }
        Remedy::UnderMain => [
            "Move it under if __name__ == \"__main__\": which is not run.",
            "请把它移到 if __name__ == \"__main__\": 之下，那里的代码不会运行。",
        ],
        Remedy::NoChance => [
            "A game has no chance: yield each choice as a move.",
            "游戏中没有随机：请把每种选择都作为走法 yield。",
        ],
        Remedy::RemoveWord => ["Remove the word.", "请删掉这个词。"],
        Remedy::Dict => ["Use a dict.", "请用 dict。"],
        Remedy::DictUnion => ["Write a | b.", "请写 a | b。"],
        Remedy::Lists => ["Use lists, as in [0] * n.", "请用列表，例如 [0] * n。"],
        Remedy::Tuple => ["Use a tuple, as in (x, y).", "请用元组，例如 (x, y)。"],
        Remedy::Text => ["Use a string, without the b.", "请用不带 b 的字符串。"],
        Remedy::Character => ["Type the character itself.", "请直接输入这个字符。"],
        Remedy::Copy => [
            "Write a[:], or [row[:] for row in a] for a grid.",
            "请写 a[:]；二维的写 [row[:] for row in a]。",
        ],
        Remedy::SortKey => [
            "Give a key, as in key=lambda x: (x[0], -x[1]).",
            "请直接给出 key，例如 key=lambda x: (x[0], -x[1])。",
        ],
        Remedy::PlainMethod => {
            ["Write a plain method: def name(self, …).", "请写普通的方法：def name(self, …)。"]
        }
        Remedy::NoBase => [
            "Write the class without a base, or use a built-in type.",
            "请去掉基类，或改用内置类型。",
        ],
        Remedy::Integers => ["Use whole numbers, with // and %.", "请用整数，以及 // 和 %。"],
        Remedy::IfChain => ["Use if and elif.", "请用 if 和 elif。"],
        Remedy::PrintCall => ["Write print(x).", "请写 print(x)。"],
        Remedy::OwnLine => ["Put yield x on a line of its own.", "请把 yield x 单独写成一行。"],
        Remedy::NoFinally => {
            ["Put the lines of the finally after the try.", "请把 finally 中的各行移到 try 之后。"]
        }
        Remedy::AssignNone => ["Write x.name = None.", "请写 x.name = None。"],
        Remedy::Range => ["Write range.", "请写 range。"],
        Remedy::Convert => [
            "Make a list, a set or a dict of it first, as in list(x).",
            "请先转成列表、集合或字典，例如 list(x)。",
        ],
        Remedy::Tally => {
            ["Use a.update(b) or a.subtract(b).", "请用 a.update(b) 或 a.subtract(b)。"]
        }
        Remedy::NoKeyword => {
            ["Give the argument by position, or leave it out.", "请按位置传入这个参数，或省略它。"]
        }
        Remedy::PlainFormat => [
            "Use a plain format, such as {x:>4}, {x:08b} or %d.",
            "请用简单的格式，例如 {x:>4}、{x:08b} 或 %d。",
        ],
        Remedy::Rewrite => [
            "Write it with def, if, for, while and yield.",
            "请用 def、if、for、while 和 yield 改写。",
        ],
    };
    both!(
        "“{construct}” is not supported in rules.",
        "{english}",
        "规则中不支持“{construct}”。",
        "{chinese}",
    )
}
