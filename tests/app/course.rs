use mexlab::{Limits, SolveOptions, Source};
use mexlab_web::course::LESSONS;
use mexlab_web::state::{Action, Mode, Settings, State};

use crate::act;

/// The pieces of `html` that lie between `open` and `close`.
fn between<'a>(html: &'a str, open: &'a str, close: &'a str) -> Vec<&'a str> {
    html.split(open).skip(1).map(|rest| rest.split_once(close).unwrap().0).collect()
}

/// Each claim's setup and what is claimed: an outcome, a value or a winning move.
fn claims(html: &str) -> Vec<(&str, &str)> {
    let claims = between(html, "<b data-claim=\"", "</b>")
        .into_iter()
        .map(|claim| claim.split_once("\">").unwrap());
    claims
        .map(|(setup, text)| {
            (
                setup,
                [("必败态", "P"), ("必胜态", "N")]
                    .iter()
                    .find(|w| w.0 == text)
                    .map_or(text, |w| w.1),
            )
        })
        .collect()
}

#[test]
fn each_stated_value_is_the_engines() {
    for lesson in LESSONS {
        assert_eq!(claims(lesson.html.en), claims(lesson.html.zh), "{}", lesson.name);
        assert!(!lesson.html.en.contains("&lt;="), "{}: a claim is misspelt", lesson.name);
        for (setup, claimed) in claims(lesson.html.en) {
            let solution =
                mexlab::solve(Source::new(setup), SolveOptions::default(), Limits::default())
                    .finish()
                    .unwrap();
            let mut truths = solution.winning_moves;
            truths.extend(
                [solution.outcome.to_string()]
                    .into_iter()
                    .chain(solution.value.map(|value| value.to_string())),
            );
            assert!(
                truths.iter().any(|truth| truth == claimed),
                "{}: {setup} is not {claimed}",
                lesson.name
            );
        }
    }
    assert!(LESSONS.iter().flat_map(|lesson| claims(lesson.html.en)).count() > 50);
}

#[test]
fn each_figure_opens_without_an_error() {
    for lesson in LESSONS {
        let figures = between(lesson.html.en, "<mex-lab ", ">");
        assert_eq!(figures, between(lesson.html.zh, "<mex-lab ", ">"), "{}", lesson.name);
        for figure in figures {
            let words: Vec<String> = figure
                .split('"')
                .map(|word| word.trim().trim_end_matches('=').replace("&#10;", "\n"))
                .collect();
            let (mut state, (settings, trouble)) =
                (State::new(Mode::Element, mexlab::Lang::En), Settings::read(words.as_chunks().0));
            act(&mut state, Action::Load(Box::new(settings), trouble));
            assert!(
                state.trouble.is_none() && state.table.is_none_or(|table| table.is_ok()),
                "{figure}"
            );
        }
    }
}

/// The second wrong formula's lesson says what doubles do.
#[test]
fn doubles_do_round_that_product_up() {
    assert_eq!((102_334_155.0 * (1.0 + 5_f64.sqrt()) / 2.0).floor(), 165_580_141.0);
}
