//! A lesson and the widgets of its questions, which share one storage.

use std::collections::BTreeMap;

use mexlab::Outcome;
use mexlab_course::{Question, Response, SheetFormat};
use mexlab_web::model::Action;
use mexlab_web::model::course::CourseAction;
use mexlab_web::model::effect::Download;
use mexlab_web::model::writing::{LessonFile, WriteAction};

use crate::browser::{Page, open, stored_widget};
use crate::exercises::{answer, answer_rightly};

type Storage = BTreeMap<String, String>;

const SHEET: &str = r#"# Week 3

<mex-lab exercise="value" game="nim(3..9, 3..9)" points="2"></mex-lab>

<mex-lab game="nim(1, 2)"></mex-lab>

<mex-lab exercise="sum" game="nim(2..7) + bash[3](5..12)" want="N" points="3" tries="1"></mex-lab>

<mex-lab exercise="table" game="bash[2..4]" to="3"></mex-lab>
"#;

fn lesson(text: &str, keys: &[[&str; 2]], storage: Storage) -> Page {
    stored_widget(&[&[["text", text]], keys].concat(), storage)
}

/// The widget of a question, as the lesson would write it.
fn question(lesson: &Page, index: usize) -> Page {
    let figures = lesson.reader.manuscript.figures.iter();
    let figure = figures.filter(|figure| figure.get("exercise").is_some()).nth(index).unwrap();
    let told = lesson.question_attributes(index);
    let own = figure.attributes.iter().map(|(key, value)| [*key, &**value]);
    let attributes: Vec<[&str; 2]> =
        own.chain(told.iter().map(|(key, value)| [*key, value])).collect();
    stored_widget(&attributes, lesson.storage.clone())
}

fn hand_in(question: &Page, lesson: &mut Page) {
    lesson.storage.clone_from(&question.storage);
    for (key, value) in &question.storage {
        lesson.act(Action::Stored(key.clone(), Some(value.clone())));
    }
}

fn points(lesson: &Page) -> (f64, f64, bool) {
    let sheet = lesson.score().unwrap();
    (sheet.score, sheet.points, sheet.finished)
}

#[test]
fn a_worksheet_adds_its_points_and_keeps_them() {
    let mut sheet = lesson(SHEET, &[], Storage::new());
    assert_eq!(points(&sheet), (0.0, 6.0, false));
    for index in 0..3 {
        let mut widget = question(&sheet, index);
        while let Some(open) = widget.course.question() {
            match open {
                Question::Xor { .. } => answer(&mut widget, "99"),
                _ => answer_rightly(&mut widget),
            }
        }
        hand_in(&widget, &mut sheet);
    }
    assert_eq!(points(&sheet), (5.0, 6.0, true));

    let translated = SHEET.replace("Week 3", "第三周");
    let retitled = lesson(&translated, &[["slot", "Week 3"]], sheet.storage.clone());
    assert_eq!(points(&retitled), (5.0, 6.0, true));
    let reworded = SHEET.replace("Week 3", "Week 3\n\nAnswer all three.");
    let reloaded = lesson(&reworded, &[], sheet.storage.clone());
    assert_eq!(points(&reloaded), (5.0, 6.0, true));
    let mut sum = question(&reloaded, 1);
    for action in [CourseAction::Retry, CourseAction::Another] {
        sum.act(action);
        assert!(sum.course.is_finished() && sum.course.mistakes() == 1, "a graded answer stands");
    }
}

#[test]
fn two_worksheets_with_a_question_in_common_share_nothing() {
    let mut practice = lesson(SHEET, &[], Storage::new());
    practice.act(CourseAction::Renumber(Some("1".into())));
    let mut widget = question(&practice, 0);
    answer_rightly(&mut widget);
    hand_in(&widget, &mut practice);
    assert_eq!(points(&practice).0, 2.0);
    practice.act(CourseAction::Renumber(Some("41".into())));
    let test = lesson(&SHEET.replace("Week 3", "Week 4"), &[], practice.storage.clone());
    assert_eq!((test.sheet_seed(), points(&test).0), (1, 0.0));
}

#[test]
fn a_lesson_allows_the_words_that_the_element_offers() {
    for (key, allowed) in mexlab_course::FIGURE_WORDS {
        let alert = mexlab_web::model::settings::Settings::default().set(key, "?").unwrap_err();
        assert_eq!(alert.hint(mexlab::Lang::En), format!("Use one of: {allowed}."), "{key}");
    }
}

#[test]
fn half_a_table_and_a_spent_try_outlast_a_reload() {
    let mut sheet = lesson(SHEET, &[], Storage::new());
    let mut value = question(&sheet, 0);
    answer(&mut value, "99");
    hand_in(&value, &mut sheet);
    let mut table = question(&sheet, 2);
    table.act(CourseAction::Type(1, "1".into()));
    hand_in(&table, &mut sheet);
    assert_eq!(question(&sheet, 0).course.tries_left(), 2);
    assert_eq!(question(&sheet, 2).course.entry(1), "1");
}

#[test]
fn a_second_tab_cannot_win_tries_back() {
    let sheet = lesson(SHEET, &[], Storage::new());
    let [mut first, mut second] = [0, 0].map(|index| question(&sheet, index));
    answer(&mut first, "99");
    hand_in(&first, &mut second);
    assert_eq!(second.course.tries_left(), 2);
    assert_eq!(second.storage, first.storage);
}

#[test]
fn each_student_can_have_other_numbers() {
    let games = |sheet: &Page| [0, 1].map(|index| question(sheet, index).shown().to_string());
    let fixed = |seed| lesson(SHEET, &[["seed", seed]], Storage::new());
    assert_ne!(games(&fixed("7")), games(&fixed("8")));

    let mut chosen = lesson(SHEET, &[], Storage::new());
    chosen.act(CourseAction::Renumber(Some(" ７".into())));
    assert_eq!(games(&lesson(SHEET, &[], chosen.storage.clone())), games(&fixed("7")));
    chosen.act(CourseAction::Renumber(Some("Li Lei".into())));
    let named = chosen.sheet_seed();
    chosen.act(CourseAction::Renumber(None));
    assert_ne!(chosen.sheet_seed(), named);
    chosen.act(CourseAction::Renumber(Some("lilei".into())));
    assert_eq!(chosen.sheet_seed(), named);

    let mut drawn = lesson(SHEET, &[["seed", "random"]], Storage::new());
    let seed = drawn.sheet_seed();
    drawn.act(CourseAction::Renumber(Some("1".into())));
    assert!(seed > 1 && lesson(SHEET, &[["seed", "random"]], drawn.storage).sheet_seed() == seed);
}

#[test]
fn the_editor_exports_only_a_sound_text_and_never_an_old_one() {
    let export = |format| WriteAction::Export(LessonFile::Sheet(format));
    let mut page = open("view=write");
    page.type_in(WriteAction::Type(SHEET.replace("game=\"nim(1, 2)", "view=\"plya").into()));
    let [flaw] = page.reader.flaws() else { panic!("{:?}", page.reader.flaws()) };
    assert!(flaw.line(&page.reader.text) == 5 && flaw.hint.en.contains("play"));
    page.act(export(SheetFormat::Html));

    page.type_in(WriteAction::Type(SHEET.into()));
    page.apply(export(SheetFormat::Json));
    page.apply(WriteAction::OpenLesson(0));
    page.settle();
    assert!(page.downloads.is_empty());

    page.type_in(WriteAction::Type(SHEET.into()));
    page.act(WriteAction::Variants("２".into()));
    page.act(export(SheetFormat::Html));
    let [(name, Download::Bytes(_, bytes))] = &page.downloads[..] else { panic!() };
    assert!(name == "week-3.html" && str::from_utf8(bytes).unwrap().contains("seed=\"random\""));
}

/// What a release stored of a worksheet, every later one must open whole.
#[test]
fn a_stored_worksheet_opens() {
    assert_opens(include_str!("../frozen/worksheet.tsv"));
    assert_opens(include_str!("../frozen/worksheet-marked.tsv"));
}

fn assert_opens(sample: &str) {
    let rows = sample.lines().filter_map(|row| row.split_once('\t'));
    let stored: Storage =
        rows.map(|(key, lines)| (key.into(), lines.replace('\t', "\n"))).collect();
    let sheet = lesson(include_str!("../frozen/worksheet.md"), &[], stored);
    assert_eq!((sheet.sheet_seed(), points(&sheet)), (41, (4.75, 8.0, false)));
    assert_eq!(question(&sheet, 0).course.mistakes(), 1);
    let moved = question(&sheet, 1);
    assert!(moved.course.is_reviewing && moved.settings.bookmark.moves.len() == 1);
    assert_eq!(moved.course.responses, [Response::MovedTo(Outcome::N)]);
    assert_eq!(question(&sheet, 2).course.entry(3), "9");
    assert!(question(&sheet, 3).course.is_finished());
    assert!(question(&sheet, 4).course.is_finished(), "its grade alone was kept");
}
