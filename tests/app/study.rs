//! The table view and the rule editor, without a screen.

use mexlab::Lang;
use mexlab_web::plot::{Window, ticks};
use mexlab_web::state::{Action, SAMPLES, Studied, indentation};

use crate::{act, open};

#[test]
fn the_picked_position_is_shared_with_the_other_views() {
    let mut state = open("game=wythoff(1,2)&view=table&to=9");
    assert_eq!(state.study.picked, Some(12));
    act(&mut state, Action::Study(Studied::Pick(Some(35))));
    act(&mut state, Action::Set("view", "play".into()));
    assert_eq!(state.shareable().game, "wythoff(3, 5)");
}

#[test]
fn the_setup_follows_the_rules_and_a_mistake_loses_nothing() {
    let mut state = open("");
    act(&mut state, Action::OpenRules(String::new(), "def a(n): yield from range(n)".into()));
    for (rules, setup, sound) in [
        ("def b(x, y): yield from ()", "b(3, 4)", true),
        ("def b(x, y): yield (", "b(3, 4)", false),
        ("def b(x, y, z): yield from ()", "b(1, 2, 3)", true),
        ("def b(x): yield from ()", "b(8)", true),
        ("def b(x): yield from [x[1:]] * len(x)", "b([1, 2, 3])", true),
    ] {
        act(&mut state, Action::TypeRules(rules.into()));
        act(&mut state, Action::Preview);
        assert_eq!((&*state.shareable().game, state.trouble.is_none()), (setup, sound));
        assert_eq!(state.addressed().rules.as_deref(), Some(rules));
    }
}

#[test]
fn every_sample_opens_in_both_languages() {
    assert!(SAMPLES.len() >= 20);
    for (sample, lang) in SAMPLES.iter().flat_map(|sample| [(sample, Lang::En), (sample, Lang::Zh)])
    {
        let mut state = open("");
        act(&mut state, Action::OpenRules(sample.setup.into(), sample.rules(lang)));
        assert_eq!(
            (&state.trouble, &*state.draft, sample.rules(lang).is_ascii()),
            (&None, sample.setup, lang == Lang::En)
        );
    }
}

#[test]
fn keys_indent_by_levels() {
    assert_eq!(indentation("Enter", false, "  if n:  # odd"), Some((0, "\n      ".into())));
    assert_eq!(indentation("Tab", false, "  "), Some((0, "  ".into())));
    assert_eq!(indentation("Backspace", false, "        "), Some((4, String::new())));
    assert_eq!(indentation("Backspace", false, "    x "), None);
}

#[test]
fn a_chart_zooms_about_its_anchor_and_stays_on_its_table() {
    let window = Window::whole(1000).zoomed(4.0, [0.25, 0.5]);
    assert_eq!([window.cell(0, 0.25), window.cell(1, 0.5)], [250, 500]);
    assert_eq!(window.panned([9.0, -9.0]).start, [0.0, 750.0]);
    assert_eq!(ticks(3, 95, 5).collect::<Vec<_>>(), [20, 40, 60, 80]);
}

#[test]
fn a_range_is_kept_only_for_a_game_of_the_same_form() {
    let mut state = open("game=kayles(5)&view=table&to=2000");
    for (setup, to) in [("misere nim(4)", Some(2000)), ("wythoff(1, 2)", None)] {
        act(&mut state, Action::Choose(setup.into()));
        assert_eq!(state.settings.study.to, to, "{setup}");
    }
}

#[test]
fn only_a_sweeping_edit_leaves_a_draft_behind() {
    let before = "def game(n):\n    yield from range(n)";
    for (after, replaced) in
        [("", true), ("d", true), (&before[..30], false), (&before.replace("game", "g"), false)]
    {
        assert_eq!(mexlab_web::drafts::replaces(before, after), replaced, "{after}");
    }
}
