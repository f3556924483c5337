//! Each export is read back as its system reads it, and marked against plain search.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use base64::Engine;
use mexlab::request::Request;
use mexlab::{Error, Lang, Limits, Outcome, Session, Solution, SolveOptions, Source, Strategy};
use mexlab_course::{Flaw, SheetFormat, WriteSheet};
use roxmltree::{Document, Node};
use serde_json::Value;

const SHEET: &str = include_str!("../cases/worksheet.md");
const VARIANTS: usize = 3;

fn try_write(
    text: &str,
    format: SheetFormat,
    variants: u32,
) -> Result<Result<Vec<u8>, Vec<Flaw>>, Error> {
    let request = WriteSheet {
        text: text.into(),
        format,
        variants,
        seed: Some(7),
        lang: Lang::En,
        script: None,
    };
    request.run(&Session::default(), Limits::default())
}

fn write(text: &str, format: SheetFormat) -> Vec<u8> {
    try_write(text, format, VARIANTS as u32).unwrap().unwrap()
}

/// Each question's variants, one question after another.
fn records() -> Vec<Value> {
    let sheet: Value = serde_json::from_slice(&write(SHEET, SheetFormat::Json)).unwrap();
    let record =
        |index: usize| sheet["variants"][index % VARIANTS]["questions"][index / VARIANTS].clone();
    (0..10 * VARIANTS).map(record).collect()
}

fn search(setup: &str) -> Solution {
    let rules = "def half(n): yield from range(n - n // 2, n)";
    let mut options = SolveOptions::default();
    // One heap is too tall to search.
    options.method = if setup.len() > 20 && !setup.contains('+') && setup.starts_with("nim") {
        Strategy::Auto
    } else {
        Strategy::Search
    };
    mexlab::solve(Source::new(setup).with_rules(Some(rules.into())), options, Limits::default())
        .finish()
        .unwrap()
}

fn named<'a>(node: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(move |own| own.has_tag_name(name))
}

fn text_of<'a>(node: Node<'a, 'a>, path: &[&'a str]) -> &'a str {
    path.iter()
        .fold(node, |node, name| named(node, name).next().unwrap())
        .text()
        .unwrap_or_default()
}

fn between<'a>(text: &'a str, start: &'a str, end: char) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).map(move |rest| rest.split(end).next().unwrap())
}

/// Just one choice is right, and it is the one that search says.
fn check_choices(record: &Value, choices: &[(&str, bool)]) {
    let truth = search(record["setup"].as_str().unwrap());
    assert_eq!(choices.iter().filter(|(_, is_right)| *is_right).count(), 1, "{choices:?}");
    for (words, is_right) in choices {
        let is_true = match words.split_once(" → ") {
            Some((_, to)) => search(to).outcome == Outcome::P,
            None if words.contains("no winning move") => truth.outcome == Outcome::P,
            None => words.starts_with(&format!("{}:", truth.outcome)),
        };
        assert_eq!(*is_right, is_true, "{record}: {words}");
    }
}

/// The answers in a question's blanks, in order, are those that search gives.
fn check_blanks(record: &Value, html: &str, answers: &[String]) {
    let list = |key: &str| record[key].as_array().cloned().unwrap_or_default();
    let solve = |own: &Value| search(own["setup"].as_str().unwrap());
    let value = |own: &Value| solve(own).value.unwrap().to_string();
    let mut truths: Vec<String> = list("parts").iter().map(value).collect();
    for cell in list("cells") {
        let is_by_outcome = record["setup"] == "wythoff";
        truths.push(if is_by_outcome { solve(&cell).outcome.to_string() } else { value(&cell) });
    }
    if record["kind"] == "sum" {
        let letter = answers.last().unwrap();
        let lettered =
            between(html, "<div><b>", '\0').map(|rest| rest.split("</div>").next().unwrap());
        let choices: Vec<_> = lettered.map(|line| (line, line.starts_with(letter))).collect();
        check_choices(record, &choices);
        truths.extend([value(record), letter.clone()]);
    } else if truths.is_empty() {
        truths.push(value(record));
    }
    assert_eq!(answers, truths, "{record}");
}

fn check_stem(record: &Value, html: &str, has_file: impl Fn(&str) -> bool) {
    let images: Vec<&str> = between(html, "<img src=\"", '"').collect();
    assert!(images.iter().all(|address| has_file(address)), "{images:?}");
    assert_eq!(images.is_empty(), record["cells"].is_array(), "{record}");
    assert!(html.contains(record["setup"].as_str().unwrap()), "{html}");
}

#[test]
fn json_has_each_variants_answers() {
    let sheet: Value = serde_json::from_slice(&write(SHEET, SheetFormat::Json)).unwrap();
    assert_eq!([&sheet["variants"][0]["seed"], &sheet["variants"][2]["seed"]], [7, 9]);
    for record in records().iter().filter(|record| !record["cells"].is_array()) {
        let truth = serde_json::to_value(search(record["setup"].as_str().unwrap())).unwrap();
        let moves = |own: &Value| own["winning_moves"].as_array().unwrap().len();
        assert_eq!([&record["outcome"], &record["value"]], [&truth["outcome"], &truth["value"]]);
        assert_eq!(moves(record), moves(&truth), "{record}");
    }
}

#[test]
fn moodle_marks_as_search_does() {
    let xml = String::from_utf8(write(SHEET, SheetFormat::Moodle)).unwrap();
    assert!(xml.starts_with("<?xml"));
    let document = Document::parse(&xml).unwrap();
    let of_kind = |kind| {
        named(document.root(), "question").filter(move |own| own.attribute("type") == Some(kind))
    };
    assert_eq!(
        text_of(of_kind("category").last().unwrap(), &["text"]),
        "$course$/top/Week 3: sums & <b>values<∕b>/Question 10 (1 point)"
    );
    let introduction = text_of(of_kind("description").next().unwrap(), &["questiontext", "text"]);
    assert!(introduction.contains("]]&gt; and &lt;img src=x&gt; stays text"), "{introduction}");

    let is_marked = |own: &Node| !matches!(own.attribute("type"), Some("category" | "description"));
    let questions: Vec<Node> = named(document.root(), "question").filter(is_marked).collect();
    assert_eq!(questions.len(), 10 * VARIANTS);
    for (question, record) in questions.into_iter().zip(records()) {
        let html = text_of(question, &["questiontext", "text"]);
        check_stem(&record, html, |address| {
            let file = named(question, "file")
                .find(|file| address.strip_prefix("@@PLUGINFILE@@/") == file.attribute("name"));
            let bytes =
                base64::engine::general_purpose::STANDARD.decode(file.unwrap().text().unwrap());
            bytes.unwrap().starts_with(b"\x89PNG")
        });
        assert!(!text_of(question, &["generalfeedback", "text"]).is_empty());
        assert_eq!(text_of(question, &["defaultgrade"]).parse().ok(), record["points"].as_f64());
        let answers = named(question, "answer")
            .map(|own| (text_of(own, &["text"]), own.attribute("fraction") == Some("100")));
        let right =
            |cloze| between(cloze, "=", '~').next().unwrap().trim_end_matches(":0").to_owned();
        match question.attribute("type").unwrap() {
            "multichoice" => check_choices(&record, &answers.collect::<Vec<_>>()),
            "cloze" => {
                check_blanks(&record, html, &between(html, "{", '}').map(right).collect::<Vec<_>>())
            }
            _ => check_blanks(
                &record,
                html,
                &answers.map(|(text, _)| text.into()).collect::<Vec<_>>(),
            ),
        }
    }
}

fn unzip(bytes: Vec<u8>) -> BTreeMap<String, Vec<u8>> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let count = archive.len();
    let read = |index| {
        let mut file = archive.by_index(index).unwrap();
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).unwrap();
        (file.name().to_owned(), bytes)
    };
    (0..count).map(read).collect()
}

#[test]
fn canvas_marks_as_search_does() {
    let files = unzip(write(SHEET, SheetFormat::Qti));
    let parse = |name: &str| Document::parse(str::from_utf8(&files[name]).unwrap()).unwrap();
    let manifest = parse("imsmanifest.xml");
    let listed: Vec<&str> =
        named(manifest.root(), "file").map(|file| file.attribute("href").unwrap()).collect();
    assert!(listed.len() + 1 == files.len() && listed.iter().all(|name| files.contains_key(*name)));
    assert_eq!(
        named(manifest.root(), "resource").next().unwrap().attribute("type"),
        Some("imsqti_xmlv1p2")
    );
    assert_eq!(text_of(parse(listed[1]).root(), &["title"]), "Week 3: sums & <b>values</b>");

    let quiz = parse(listed[0]);
    let items: Vec<Node> = named(quiz.root(), "item").collect();
    assert_eq!(items.len(), 10 * VARIANTS);
    for (item, record) in items.into_iter().zip(records()) {
        let group = item.parent().unwrap();
        assert_eq!(text_of(group, &["selection_number"]), "1");
        assert_eq!(text_of(group, &["points_per_item"]).parse().ok(), record["points"].as_f64());
        let html = text_of(item, &["presentation", "mattext"]);
        check_stem(&record, html, |address| {
            files.contains_key(address.strip_prefix("%24IMS-CC-FILEBASE%24/").unwrap())
        });
        for shown in named(item, "displayfeedback") {
            assert!(
                named(item, "itemfeedback")
                    .any(|own| own.attribute("ident") == shown.attribute("linkrefid"))
            );
        }

        let scoring =
            || named(item, "respcondition").filter(|own| named(*own, "setvar").next().is_some());
        let score: f64 =
            scoring().map(|own| text_of(own, &["setvar"]).parse::<f64>().unwrap()).sum();
        assert!((score - 100.0).abs() < 0.5);
        let right: Vec<String> = scoring().map(|own| text_of(own, &["varequal"]).into()).collect();
        let labels = || {
            let label = |own| {
                (
                    text_of(own, &["mattext"]),
                    right.iter().any(|ident| own.attribute("ident") == Some(ident)),
                )
            };
            named(item, "response_label").map(label)
        };
        match text_of(item, &["fieldentry"]) {
            "multiple_choice_question" => check_choices(&record, &labels().collect::<Vec<_>>()),
            "fill_in_multiple_blanks_question" => {
                for blank in named(item, "response_lid") {
                    assert_eq!(
                        html.matches(&format!("[{}]", text_of(blank, &["mattext"]))).count(),
                        1
                    );
                }
                let answers = labels().filter(|label| label.1).map(|label| label.0.into());
                check_blanks(&record, html, &answers.collect::<Vec<_>>());
            }
            _ => check_blanks(&record, html, &right),
        }
    }
}

#[test]
fn the_number_of_choices_does_not_tell_who_wins() {
    let text =
        "<mex-lab exercise=\"move\" game=\"nim(3..9, 3..9, 3..9)\" want=\"either\"></mex-lab>";
    let xml = String::from_utf8(try_write(text, SheetFormat::Moodle, 8).unwrap().unwrap()).unwrap();
    assert_eq!(xml.matches("<answer ").count(), 8 * 7);
}

#[test]
fn a_name_that_the_font_lacks_is_drawn_as_svg() {
    let text = "<mex-lab exercise=\"outcome\" game=\"graph(甲)\" graph=\"甲 乙\"></mex-lab>";
    let files = unzip(write(text, SheetFormat::Qti));
    let (name, picture) = files.iter().find(|(name, _)| name.starts_with("images/")).unwrap();
    assert!(name.ends_with(".svg") && str::from_utf8(picture).unwrap().contains('甲'));
}

#[test]
fn a_bad_worksheet_is_refused_with_its_line() {
    for (question, cause) in [
        ("exercise=\"vlaue\"", "vlaue"),
        ("exercise=\"move\" game=\"nimm(1..3)\"", "nimm"),
        ("exercise=\"move\" game=\"nim(9..3)\"", "9..3"),
        ("exercise=\"move\" game=\"nim(1..3)\" want=\"P\"", "P"),
        ("exercise=\"value\" game=\"misere nim(1..3)\"", "no Grundy value"),
        ("exercise=\"move\" points=\"many\"", "points"),
    ] {
        let text = format!("# T\r\n\r\n<mex-lab {question}></mex-lab>");
        let flaws = try_write(&text, SheetFormat::Json, 1).unwrap().unwrap_err();
        assert!(flaws[0].line(&text) == 3 && flaws[0].cause.en.contains(cause), "{flaws:?}");
        assert!(!flaws[0].hint.zh.is_empty());
    }
    for variants in [0, 501, u32::MAX] {
        assert!(
            try_write("<mex-lab exercise=\"mex\"></mex-lab>", SheetFormat::Json, variants).is_err()
        );
    }
    assert!(try_write("# No questions", SheetFormat::Moodle, 1).is_err());
}

#[test]
fn paper_asks_for_the_whole_colouring_and_shows_a_solved_graph() {
    let text = "<mex-lab game=\"bash[2](5)\" step=\"end\"></mex-lab>\n\n\
                <mex-lab exercise=\"colour\" game=\"bash[2](4)\" points=\"2.5\"></mex-lab>";
    let latex =
        String::from_utf8(try_write(text, SheetFormat::Latex, 1).unwrap().unwrap()).unwrap();
    let (sheet, key) = latex.split_once("Answer key").unwrap();
    let (figure, question) = sheet.split_once("Mark every position").unwrap();
    let lost = |part: &str| part.matches("\\node[P").count();
    assert!(figure.contains("2.5 points in all"));
    assert_eq!([figure, question, key].map(|part| lost(part) > 0), [true, false, true]);
    assert_eq!(lost(key), 2);
}
