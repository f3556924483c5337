use std::collections::BTreeMap;

use mexlab::{Lang, Source};
use mexlab_course::{LESSONS, Manuscript};
use mexlab_web::model::Action;
use mexlab_web::model::action::{Change, Dialog};
use mexlab_web::model::draft::{Draft, DraftKind};
use mexlab_web::model::settings::{Chapter, END, View};
use mexlab_web::model::share::Offer;
use mexlab_web::model::writing::{NEW_LESSON, WriteAction};

use crate::browser::{Page, open, widget};

const TEXT: &str = "# Week 3\n\nTwo equal heaps are [P](<=nim(2, 2)>).\n";

fn typed(text: &str) -> Page {
    let mut page = open("view=write");
    page.type_in(WriteAction::Type(text.into()));
    page
}

#[test]
fn each_figure_opens_without_an_error_and_has_the_steps_that_its_cues_name() {
    for text in LESSONS.iter().map(|lesson| lesson.text(Lang::En)) {
        let read = Manuscript::read(text);
        for (index, figure) in read.figures.iter().enumerate() {
            let written = &text[figure.span.clone()];
            let pairs: Vec<[&str; 2]> =
                figure.attributes.iter().map(|(key, value)| [*key, value]).collect();
            let page = widget(&pairs);
            assert!(page.alert().is_none() && page.play.replay.failure().is_none(), "{written}");
            let [first, last] = page.steps();
            for cue in read.cues.iter().filter(|cue| cue.figure == Some(index)) {
                let is_there = cue.step == END || (first..=last).contains(&cue.step);
                assert!(page.has_steps() && is_there, "{written} has no step {}", cue.step);
            }
        }
    }
}

#[test]
fn a_position_is_lit_only_in_a_graph_of_its_own_game() {
    let lit = |game: &str, setup: &str| {
        let mut page = widget(&[["game", game]]);
        page.act(Action::Spotlight(Some(Source::new(setup))));
        let drawing = &page.setup.shown().unwrap().exploration.drawing;
        page.spotlight.node_in(drawing).map(|node| drawing.setup_at(node).to_owned())
    };
    assert_eq!(lit("nim(2, 3)", "NIM(2,1)").as_deref(), Some("nim(1, 2)"));
    assert_eq!(lit("kayles(5)", "kayles(3)").as_deref(), Some("kayles(3)"));
    for setup in ["wythoff(1, 2)", "misere nim(1, 2)", "nim(4, 4)", "nonsense"] {
        assert_eq!(lit("nim(2, 3)", setup), None, "{setup}");
    }
    assert_eq!(lit("bash[2](5)", "bash[3](2)"), None);
}

#[test]
fn a_false_claim_is_marked_until_it_is_corrected() {
    let mut page = typed(&TEXT.replace("[P]", "[N]"));
    let [flaw] = page.reader.flaws() else { panic!("{:?}", page.reader.flaws()) };
    assert_eq!(&page.reader.text[flaw.span.clone()], "[N](<=nim(2, 2)>)");
    page.type_in(WriteAction::Type(TEXT.into()));
    assert_eq!(page.reader.flaws(), []);
}

#[test]
fn the_editor_starts_from_a_sound_text_or_from_any_lesson() {
    for (link, lang) in [("view=write", Lang::En), ("view=write&lang=zh", Lang::Zh)] {
        let page = open(link);
        assert_eq!((&*page.reader.text, page.reader.flaws()), (NEW_LESSON.get(lang), &[][..]));
    }
    let mut page = open(&format!("lesson={}&lang=zh", LESSONS[1].name));
    page.act(WriteAction::Enter);
    assert_eq!(&**page.writing.store.text(), LESSONS[1].text(Lang::Zh));
    assert!(page.storage.is_empty(), "a copy is no draft until it is edited");
    let linked = open(&format!("view=write&lesson={}", LESSONS[1].name));
    assert_eq!(&*linked.reader.text, LESSONS[1].text(Lang::En));
}

#[test]
fn a_draft_is_kept_from_its_first_key_and_no_other_text_replaces_it() {
    let mut page = open("view=write");
    page.apply(WriteAction::Type(TEXT.into()));
    assert_eq!(&*Page::visit("view=write", page.storage.clone()).reader.text, TEXT);

    let mut page = Page::visit("view=write&text=%23%20Another", page.storage.clone());
    page.type_in(WriteAction::Type("# Another one".into()));
    let titles: Vec<&str> =
        page.writing.store.drafts().iter().map(|own| own.1.first_words()).collect();
    assert_eq!(titles, ["Another one", "Week 3"]);
    assert!(page.rules.drafts().is_empty());

    page.act(WriteAction::Delete);
    assert_eq!(page.storage.len(), 1);
    page.act(WriteAction::Restore);
    assert_eq!((&*page.reader.text, page.storage.len()), ("# Another one", 2));
    page.act(WriteAction::Undo);
    assert_eq!(&*page.reader.text, "# Another");
}

#[test]
fn a_stored_draft_opens_in_every_release() {
    let stored = include_str!("../frozen/lesson-draft.txt");
    let page =
        Page::visit("view=write", BTreeMap::from([("mexlab.lesson.1".into(), stored.into())]));
    assert_eq!(&*page.reader.text, TEXT);
    assert_eq!(page.writing.store.drafts()[0].1.write_as(DraftKind::Lesson), stored);
    assert_eq!(Draft::read_as(DraftKind::Lesson, "1", "mexlab-lesson 2\n1\na"), None);
}

#[test]
fn the_address_keeps_the_editor_and_a_shared_link_opens_the_lesson() {
    let mut page = typed(TEXT);
    assert_eq!(open(page.address()).settings.view, View::Write);
    page.act(Action::Open(Some(Dialog::Share(Offer::Link))));
    let shared = open(page.share.text.as_ref().unwrap());
    assert_eq!((shared.settings.view, &*shared.reader.text), (View::Graph, TEXT));

    page.act(Change::Lesson(Some(Chapter::Contents)));
    assert!(!page.address().contains("text") && !page.address().contains("write"));
    page.back();
    assert_eq!((page.settings.view, &*page.reader.text), (View::Write, TEXT));
}
