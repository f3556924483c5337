//! Exported formulas, compiled and run.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Stdio};

use mexlab::request::{CheckAnswers, WriteGuess, WriteTable};
use mexlab::{CodeLanguage, Region, Source, TableFormat, TablePlan};

use super::{TAKE, ask, ranged};
use crate::source;

const WORDS: &str = "def g(s):\n  for i in range(len(s)):\n    if s[i] == 'a': yield s[:i] + s[i + 1:]\n\
                     def cases(): yield from (''.join(p) for n in range(7) for p in product('ab', repeat=n))";
const COPRIME: &str = "def g(n): yield from (n - k for k in range(1, n + 1) if gcd(n, k) == 1)";
const THIRD: &str = "def g(n): yield from range(n - n // 3, n)";

struct Exported {
    source: Source,
    region: Region,
    /// `sg` or `losing`.
    function: &'static str,
}

fn games() -> Vec<Exported> {
    let game = |source: Source, from, to, length, function| {
        let (source, region) = TablePlan::asked(&source, from, to, length).unwrap();
        Exported { source, region, function }
    };
    vec![
        game(source("kayles", ""), 0, Some(200), None, "sg"),
        game(source("wythoff", ""), 0, Some(30), None, "losing"),
        game(source("staircase", ""), 0, Some(3), Some(4), "sg"),
        game(source("misere nim", ""), 0, Some(5), Some(3), "losing"),
        game(ranged("take", TAKE, "most=1..4"), 0, Some(20), None, "sg"),
        game(source("g", WORDS), 0, None, None, "sg"),
        game(source("g", COPRIME), 1, Some(80), None, "sg"),
        game(source("g", THIRD), 0, Some(80), None, "sg"),
    ]
}

impl Exported {
    fn program(&self, language: CodeLanguage) -> String {
        let request = WriteGuess { source: self.source.clone(), region: self.region, language };
        ask(request).unwrap_or_else(|error| panic!("{}: {error}", self.source.setup))
    }

    /// A call for each position. `brackets` go round a list.
    fn calls(&self, brackets: [&str; 2]) -> Vec<String> {
        let Self { source, region, function } = self;
        let request =
            WriteTable { source: source.clone(), region: *region, format: TableFormat::Csv };
        let call = |line: &str| {
            let arguments = line.rsplitn(3, ',').last().unwrap().replace("\"\"\"", "\"");
            let arguments =
                if region.length.is_some() { brackets.join(&arguments) } else { arguments };
            format!("{function}({arguments})")
        };
        ask(request).unwrap().lines().skip(1).map(call).collect()
    }

    fn expect_right(&self, output: &str) {
        let answers = match self.function {
            "sg" => output.into(),
            _ => output.replace('1', "P").replace('0', "N").into(),
        };
        let request = CheckAnswers { source: self.source.clone(), region: self.region, answers };
        assert_eq!(ask(request).unwrap().counterexample, None);
    }
}

fn run(command: &mut Command, input: &str) -> String {
    let command = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Compiles a program, with warnings as errors, and runs it.
fn run_cpp(name: &str, text: &str) -> String {
    let binary = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    let flags = ["-std=c++17", "-Wall", "-Werror", "-x", "c++", "-", "-o", &binary];
    run(Command::new("c++").args(flags), text);
    run(&mut Command::new(binary), "")
}

#[test]
fn the_python_runs_and_is_right() {
    for game in games() {
        let calls = game.calls(["[", "]"]).join(", ");
        let text = format!("{}print(*map(int, [{calls}]))", game.program(CodeLanguage::Python));
        game.expect_right(&run(Command::new("python3").arg("-"), &text));
    }
}

/// The programs are compiled as one, since their headers take most of the time.
#[test]
fn the_cpp_compiles_and_is_right() {
    let games = games();
    let mut headers = BTreeSet::from(["#include <cstdio>".to_string()]);
    let mut text = String::new();
    let mut main = String::new();
    for (index, game) in games.iter().enumerate() {
        let program = game.program(CodeLanguage::Cpp);
        let (own, body): (Vec<&str>, Vec<&str>) =
            program.lines().partition(|line| line.starts_with("#include"));
        headers.extend(own.into_iter().map(String::from));
        let body = body.join("\n");
        let calls = game.calls(["{", "}"]).join(", ");
        let print = format!("void print() {{ for (ll x : {{{calls}}}) printf(\"%lld \", x); }}");
        text += &format!("namespace game{index} {{\n{body}\n{print}\n}}\n");
        main += &format!("game{index}::print(); puts(\"\");");
    }
    let headers = Vec::from_iter(headers).join("\n");
    let output = run_cpp("guesses", &format!("{headers}\n{text}int main() {{ {main} }}"));
    assert_eq!(output.lines().count(), games.len());
    for (game, line) in games.iter().zip(output.lines()) {
        game.expect_right(line);
    }
}

/// (1, 2), (3, 5), (8, 13) and so on are P in Wythoff's game.
#[test]
fn the_cpp_is_exact_at_ten_to_the_eighteen() {
    let text = format!(
        "{}#include <cstdio>\nint main() {{ ll a = 1, b = 2; while (b < 1e18) a += b, b += a; \
         printf(\"%d %d\", losing(a, b), losing(a + 1, b + 1)); }}",
        games()[1].program(CodeLanguage::Cpp)
    );
    assert_eq!(run_cpp("guess-large", &text), "1 0");
}

#[test]
fn the_cpp_declares_a_helper_and_keeps_the_functions_around_it() {
    let rules = "def t(n): return (n * n * 31 + n // 7) % 101\n\
                 def g(n): yield from range(n if n < 9 else t(n).bit_count())";
    let region = crate::region(9, 200, None);
    let game = Exported { source: source("g", rules), region, function: "sg" };
    let text = format!(
        "{}ll t(ll n) {{ return (n * n * 31 + n / 7) % 101; }}\n#include <cstdio>\n\
         int main() {{ for (ll n = 9; n <= 200; n++) printf(\"%lld \", sg(n)); }}",
        game.program(CodeLanguage::Cpp)
    );
    game.expect_right(&run_cpp("guess-helped", &text));
}

#[test]
fn the_python_brings_all_that_a_helper_uses() {
    let rules = "K = 30\nM = K + 1\nW = [\n  7,\n]\nfor i in range(2): W.append(101)\nprint(K)\n\
                 def t(n): return (n * n * M + n // W[0]) % W[2]\n\
                 def g(n): yield from range(n if n < 9 else t(n).bit_count())";
    let region = crate::region(9, 200, None);
    let game = Exported { source: source("g", rules), region, function: "sg" };
    let text = format!("{}print(*map(sg, range(9, 201)))", game.program(CodeLanguage::Python));
    assert!(text.contains("def t(n)") && !text.contains("def g(n)"), "{text}");
    game.expect_right(&run(Command::new("python3").arg("-"), &text));
}

#[test]
fn a_program_says_where_it_does_not_hold() {
    let program = |source: Source, length| {
        let region = crate::region(0, 7, length);
        Exported { source, region, function: "sg" }.program(CodeLanguage::Python)
    };
    // An even number of cards always wins, which a table of three cannot show.
    let erasing = "def g(h): return reduce(xor, h, 0) == 0 or len(h) % 2 == 0";
    let limited = program(source("g", erasing), Some(3));
    assert!(
        limited.contains("wrong at 2, 4, 6") && limited.contains("assert len(h) == 3"),
        "{limited}"
    );
    let general = program(source("nim", ""), Some(3));
    assert!(
        general.contains("length 1, 2, 3, 4, 5, 6") && !general.contains("assert"),
        "{general}"
    );
    let mut filtered = source("wythoff", "");
    filtered.selection.filter = Some("a == 0".into());
    assert!(program(filtered, None).contains("where a == 0"));
}
