use mexlab::request::Request;
use mexlab::{Lang, Limits, Session};
use mexlab_course::{MAX_LESSON_BYTES, Manuscript, Proofread, Typesetting};

const FIGURE: &str = "<mex-lab game=\"nim(1, 2)\"></mex-lab>";

fn html(text: &str) -> String {
    let read = Manuscript::read(text);
    let how = Typesetting { lang: Lang::En, flaws: &read.flaws, attributes: &|_| Vec::new() };
    read.title_html(how) + &read.blocks_html(how).concat().replace('\n', "")
}

/// Each mistake as "line: cause".
fn mistakes(text: &str) -> Vec<String> {
    let flaws =
        Proofread { text: text.into() }.run(&Session::default(), Limits::default()).unwrap();
    assert!(flaws.iter().all(|flaw| text.get(flaw.span.clone()).is_some()), "{text}");
    flaws.iter().map(|flaw| format!("{}: {}", flaw.line(text), flaw.cause.en)).collect()
}

#[test]
fn true_claims_pass() {
    for claim in [
        "[P](<=nim(2,2)>) [必胜态](<=nim(1)>) [N-position](<=nim(1)>) [**p**](=nim(1,1))",
        "[3](<=nim(1,2)>) [$*3$](<=nim(3)>) [1,000](<=nim(1000)>) [３](<＝nim（３）>)",
        "[nim(1, 1)](<=nim(1,3)>) [NIM(1,1)](<=nim(1,3)>) [take four](<=bash[6](11)> \"bash[6](7)\")",
        "[(3, 5)](<=wythoff(3,5)> \"P\") [anything](<@chomp(30, 30)>)",
        "[6](<?3 ^ 5>) [−2](<?1 - 3>) [4](<?8 \\>\\> 1>)",
        "[12](<=period kayles>) [71](<=preperiod kayles>)",
        "[D](<=graph(a)>)\n\n<mex-lab game=\"graph(a)\" graph=\"a b&#10;b a\"></mex-lab>",
        "`[N](<=nim(2,2)>)` \\[N\\](<=nim(2,2)>) costs $5 or $6",
    ] {
        assert_eq!(mistakes(claim), [""; 0], "{claim}");
    }
}

#[test]
fn a_mistake_has_its_line_and_cause() {
    for (text, cause) in [
        ("[N](<=nim(2,2)>)", "nim(2, 2) is P, not N."),
        ("[(2, 2)](<=nim(2,2)> \"N\")", "nim(2, 2) is P, not N."),
        ("[2](<=nim(1,2)>)", "The value of nim(1, 2) is 3, not 2."),
        ("[1](<=misere nim(1,2)>)", "No value of"),
        ("[nim(1, 2)](<=nim(1,3)>)", "does not win: it leaves N"),
        ("[nim(0, 0)](<=nim(1,3)>)", "No move leads"),
        ("[easy](<=nim(1,3)>)", "is not an outcome"),
        ("[7](<?3 ^ 5>)", "3 ^ 5 is 6, not 7."),
        ("[7](<?1 // 0>)", "zero"),
        ("[6](<=period kayles>)", "period 12 and preperiod 71"),
        ("[it](<@nimm(1)>)", "nimm"),
        ("[P](=nim(2, 2))", "misspelt"),
        ("[P] (<=nim(2, 2)>)", "misspelt"),
        ("[4](<?8 >> 1>)", "misspelt"),
        ("[next](<#2>)", "no figure to move"),
        ("[next](<lesson:nothing>)", "no lesson nothing"),
        ("$\\input{secret}$", "cannot be set"),
        ("$\\text{^^5cinput}$", "cannot hold ^^"),
        ("$1 % \\input{secret}$", "comment"),
        ("<mex-lab game=\"nim(1\"></mex-lab>", ""),
        ("<mex-lab gmae=\"nim(1)\"></mex-lab>", "no attribute gmae"),
        ("<mex-lab game=\"nim(1)\">", "never closed"),
        ("<mex-lab game=\"nim(1)\" view=\"plya\"></mex-lab>", "“plya” is not a value for view"),
        ("<mex-lab game=\"nim(1)\" points=\"2\"></mex-lab>", "asks nothing"),
        ("<mexlab exercise=\"value\"></mexlab>", "misspelt"),
        ("    <mex-lab exercise=\"value\"></mex-lab>", "indented"),
        ("## A <mex-lab></mex-lab>", "cannot stand here"),
    ] {
        let found = mistakes(&format!("# 标题\n\nWords.\n\n{text}\n"));
        let [only] = &found[..] else { panic!("{text}: {found:?}") };
        assert!(only.starts_with("5: ") && only.contains(cause), "{text}: {only}");
    }
}

#[test]
fn a_claim_is_checked_with_the_nearest_rules_that_define_its_game() {
    let figure = |name: &str, step: u32| {
        format!(
            "<mex-lab game=\"{name}(3)\">\n<script type=\"text/plain\">\ndef {name}(n):\n\n    \
             if n >= {step}:\n        yield n - {step}\n</script>\n</mex-lab>"
        )
    };
    let [ones, twos, other] = [figure("take", 1), figure("take", 2), figure("other", 3)];
    let text =
        format!("{ones}\n[N](<=take(1)>)\n\n## Next\n\n[P](<=take(1)>)\n\n{other}\n\n{twos}");
    assert_eq!(mistakes(&text), [""; 0]);
}

#[test]
fn a_strangers_text_runs_and_loads_nothing() {
    for text in [
        "<script>alert(1)</script>",
        "<div>\n<img src=x onerror=alert(1)>\n</div>",
        "a <iframe src=x></iframe> <style>*{}</style> <!-- b --> <svg onload=c>",
        "[a](javascript:alert(1)) [b](<JaVa\tScript:c>) [d](data:text/html,e) <javascript:f>",
        "![a](x.png) ![b](//example.org/x.png)",
        "[a](<@\"\\>\\<img src=x\\>>) [b](<?\" onclick=\"c>)",
        "$\\text{<img src=x>}$ $\\operatorname{<img>}$ $<img src=x>$ $\\color{\"><img>}a$",
        "$\\operatorname{<mi onclick=\"a\"/>}$ $\\operatorname{<!--a-->}$ $\\mathop{<a>}$ $\\mathrm{<a>}$",
        "<mex-lab onclick=a style=b page=app lesson text=c projector slot=d></mex-lab>",
        "<mex-lab game='\"><img src=x>'><img src=x></mex-lab>",
        "<mex-lab game='\"><img src=x>'></mex-lab>",
        "```\"><img src=x>\n<img>\n```",
        "# <img src=x>",
    ] {
        let page = html(text);
        for tag in page.split('<').skip(1).map(|rest| rest.split_once('>').unwrap().0) {
            let unquoted: String = tag.split('"').step_by(2).collect();
            let mut words =
                unquoted.trim_start_matches('/').split([' ', '=']).filter(|w| !w.is_empty());
            let name = words.next().unwrap();
            let names = ["p", "span", "pre", "code"];
            assert!(names.contains(&name) || name.starts_with('m') && name != "meta", "{page}");
            let keys =
                ["class", "role", "tabindex", "game", "lspace", "rspace", "mathvariant", "style"];
            assert!(words.all(|key| key.starts_with("data-") || keys.contains(&key)), "{page}");
        }
    }
    assert_eq!(html("a <b>c</b>"), "<p>a &lt;b&gt;c&lt;/b&gt;</p>");
    assert!(
        html("![a](https://example.org/a.png)").contains("<a href=\"https://example.org/a.png\"")
    );
}

#[test]
fn formulas_are_mathml() {
    assert!(html("$a \\oplus b$").starts_with("<p><math><mi>a</mi><mo>⊕</mo>"));
    assert!(html("$$\\frac{1}{2}$$").contains("<math display=\"block\"><mfrac>"));
    for latex in [
        r"\operatorname{mex}\{0, 1\} < \lfloor k\varphi \rfloor \bmod 2^{n} \ne \sqrt[3]{5}",
        r"g(n) = \begin{cases} 0 & \text{if $n$ is \textbf{even}} \\ 1 & \text{否则} \end{cases}",
        r"\begin{aligned} a &= b \\ &\le \sum_{i=1}^n \binom{n}{i} \pmod 2 \end{aligned}",
        r"\begin{align} a &= b \\ c &= d \end{align}",
        r"\begin{array}{r|c} 1 & 0 \\ \hline \bar a & \hat b \end{array} \quad \left( x \right) \big| 5\%",
        r"\underbrace{a \oplus \dots}_{k} \color{red} \mathbb{N} \mathcal{P} \overline{x} \xrightarrow{a} \,\!",
    ] {
        assert_eq!(mistakes(&format!("$${latex}$$")), [""; 0], "{latex}");
    }
}

#[test]
fn a_guess_hides_all_but_its_question() {
    for text in [
        "> [!GUESS] Who?\n>\n> Me.",
        "> [!guess]\n> Who?\n>\n> Me.",
        ">[!GUESS]\n>\n> Who?\n>\n> Me.",
    ] {
        let page = html(text);
        let end =
            "<p>Who?</p><details><summary>Show the answer</summary><p>Me.</p></details></div>";
        assert!(page.ends_with(end) && !page.contains("GUESS]"), "{page}");
    }
}

#[test]
fn a_numbered_list_of_cues_before_a_figure_is_a_proof() {
    let is_proof = |list: &str| html(&format!("{list}\n\n{FIGURE}")).contains("class=\"proof\"");
    assert!(is_proof("1. [a](<#0>)\n2. b [c](<#end>)\n   - d"));
    assert!(!is_proof("1. [a](<#0>)\n2. b"));
    assert!(!is_proof("- [a](<#0>)"));
    assert!(!is_proof("1. [a](<#0>)\n\nWords."));
}

#[test]
fn a_cue_moves_the_nearest_figure_of_its_section() {
    let text =
        format!("{FIGURE}\n\n[a](<#1>)\n\n## B\n\n{FIGURE}\n\nC.\n\n1. [d](<#2>)\n\n{FIGURE}");
    let figures: Vec<_> = Manuscript::read(&text).cues.iter().map(|cue| cue.figure).collect();
    assert_eq!(figures, [Some(0), Some(2)]);
}

#[test]
fn a_figure_is_read_however_it_is_typed() {
    let clean = html(&format!("# T\n\nA.\n\n{FIGURE}\n\nB."));
    assert_eq!(clean, format!("T<p>A.</p>{FIGURE}<p>B.</p>"));
    for text in [
        format!("\u{feff}# T\r\n\r\nA.\r\n\r\n{FIGURE}\r\n\r\nB.\r\n"),
        format!("\n\n# T\nA.\n{FIGURE}\nB."),
        format!("# T\n<!-- {FIGURE} -->\n\nA.\n\n  {FIGURE}  \n\nB."),
        "# T\nA.\n\n<MEX-LAB\n  GAME = “nim(1, 2)”\n>\n\n</MEX-LAB>\n\nB.".into(),
        "# T\nA.\n\n<mex-lab game='nim(1,&#32;2)' />\n\nB.".into(),
    ] {
        assert_eq!(html(&text), clean, "{text}");
    }
    let quoted = Manuscript::read("> <mex-lab\n> graph=\"a b\n> b c\">\n> </mex-lab>");
    assert_eq!(quoted.figures[0].get("graph").map(|text| &**text), Some("a b\nb c"));
    assert_eq!(Manuscript::read(&format!("`{FIGURE}`\n\n```\n{FIGURE}\n```")).figures, []);
}

#[test]
fn a_text_past_a_limit_is_refused() {
    for text in [
        "a".repeat(MAX_LESSON_BYTES + 1),
        ">".repeat(50_000),
        FIGURE.repeat(101),
        format!("${}$", "\\sqrt".repeat(300)),
        format!("${}a{}$", "{".repeat(20), "}".repeat(20)),
    ] {
        assert_eq!(Manuscript::read(&text).flaws.len(), 1, "{}", &text[..20]);
    }
    assert!(html(&format!("${}a$", "\\sqrt ".repeat(120))).contains("<msqrt>"));
}

#[test]
fn no_text_panics() {
    let pieces = [
        FIGURE,
        "<mex-lab ",
        "</mex-lab>",
        "\n",
        "\n\n",
        "> ",
        "1. ",
        "    ",
        "# ",
        "`",
        "```",
        "$",
        "$$",
        "[!GUESS]",
        "[",
        "]",
        "(<=nim(1)>)",
        "(<#1>)",
        "(<=",
        "局",
        "|",
        "|-|\n",
        "*",
        "<!--",
        "-->",
        "<div>",
        "\\",
        "\"",
        "\u{feff}",
        "\r",
        "[a]: ",
        "&#10;",
        "^",
        "{",
        "}",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..4000 {
        let text: String =
            (0..random.usize(1..14)).map(|_| *random.choice(&pieces).unwrap()).collect();
        let read = Manuscript::read(&text);
        assert!(read.flaws.iter().all(|flaw| text.get(flaw.span.clone()).is_some()), "{text:?}");
        assert_eq!(html(&text).matches("<mex-lab").count(), read.figures.len(), "{text:?}");
    }
}

#[test]
fn chinese_bold_needs_no_spaces() {
    let written = html("**注意：**每题**“两分”**，而 2 ** 3 ** 4 不是。");
    let expected = "<strong>注意：</strong>每题<strong>“两分”</strong>，而 2 ** 3 ** 4";
    assert!(written.contains(expected), "{written}");
}

#[test]
fn a_table_needs_no_position() {
    assert!(mistakes("<mex-lab game=\"subtraction[1, 3]\" view=\"table\"></mex-lab>").is_empty());
}
