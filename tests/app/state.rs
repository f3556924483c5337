use mexlab::{Lang, SAMPLE_GRAPH};
use mexlab_web::protocol::{Question, Reply, Request, Runner};
use mexlab_web::state::{Action, END, Motion, Settings, State};

use crate::{act, open};

fn shown(state: &State) -> (&str, u32) {
    (&state.shown.as_ref().unwrap().solution.setup, state.frame().unwrap().step())
}

#[test]
fn bad_input_keeps_the_picture_and_the_text() {
    let mut state = open("game=wythoff(2,3)&step=5");
    act(&mut state, Action::Type("nimm(3)".into()));
    act(&mut state, Action::Preview);
    assert_eq!(state.trouble, None, "half-typed text is not scolded");
    act(&mut state, Action::Submit);
    assert_eq!((shown(&state), &*state.draft), (("wythoff(2, 3)", 5), "nimm(3)"));
    assert_eq!(state.trouble.as_ref().unwrap().excerpt().unwrap(), ["", "nimm", "(3)"]);

    act(&mut state, Action::Type("nim(3)".into()));
    act(&mut state, Action::Preview);
    assert_eq!((shown(&state), &state.trouble), (("nim(3)", 0), &None));
}

#[test]
fn a_bad_first_link_falls_back_to_the_first_example() {
    let state = open("game=nim(-1)&lang=zh&step=9");
    assert_eq!(
        (shown(&state), &*state.draft, state.lang()),
        (("nim(1, 2, 3)", 0), "nim(-1)", Lang::Zh)
    );
    assert!(state.trouble.is_some());
}

#[test]
fn cancel_goes_back_to_the_last_picture() {
    let mut state = open("game=nim(2)&step=3");
    state.apply(Action::Choose("grundy(10^6)".into()));
    state.apply(Action::Cancel);
    assert!(state.pending.is_none() && state.trouble.is_none());
    assert_eq!((shown(&state), &*state.draft), (("nim(2)", 3), "grundy(10^6)"));
}

#[test]
fn motions_stay_within_the_trace() {
    // (0) takes 2 steps, and (1) and (2) take 4 each.
    let mut state = open("game=nim(2)");
    let motions =
        [Motion::Back, Motion::Next, Motion::NextPosition, Motion::NextPosition, Motion::Back];
    let more = [Motion::PreviousPosition, Motion::To(END), Motion::Next, Motion::PreviousPosition];
    let steps = motions.into_iter().chain(more).map(|motion| {
        act(&mut state, Action::Go(motion));
        shown(&state).1
    });
    assert_eq!(steps.collect::<Vec<_>>(), [0, 1, 2, 6, 5, 2, 10, 10, 6]);
}

#[test]
fn play_runs_to_the_end_and_can_replay() {
    let mut state = open("game=nim(2)&step=8");
    act(&mut state, Action::Play(true));
    assert!(state.playing && state.stepped);
    act(&mut state, Action::Tick);
    assert!(!state.playing && state.shareable().step == END);
    act(&mut state, Action::Play(true));
    assert_eq!((shown(&state).1, state.playing), (1, true));
}

#[test]
fn play_pressed_straight_after_typing_plays_the_new_game() {
    let mut state = open("step=end");
    state.apply(Action::Type("bash[2](5)".into()));
    state.apply(Action::Submit);
    act(&mut state, Action::Play(true));
    assert_eq!((shown(&state), state.playing), (("bash[2](5)", 0), true));
}

#[test]
fn another_order_keeps_only_the_ends_of_the_trace() {
    for (step, expected) in [("7", 0), ("end", END)] {
        let mut state = open(&format!("step={step}"));
        act(&mut state, Action::Set("order", "recursive".into()));
        assert_eq!(state.shareable().step, expected);
        assert_eq!(state.frame().unwrap().diagram().trace().order(), mexlab::Order::Recursive);
    }
}

#[test]
fn a_typed_graph_outlives_other_games() {
    let mut state = open("game=graph(x)&graph=x%20y");
    act(&mut state, Action::Choose("nim(1)".into()));
    assert_eq!((state.settings.graph.as_deref(), &*state.graph_draft), (None, "x y"));
    act(&mut state, Action::ChooseExample("graph(a)"));
    assert_eq!(state.settings.graph.as_deref(), Some(SAMPLE_GRAPH));
}

#[test]
fn a_long_job_holds_up_no_other() {
    let ask = |id, game: &str| {
        Request::Ask(id, Settings { game: game.into(), ..Settings::default() }.question())
    };
    let mut runner = Runner::default();
    runner.receive(ask(1, "nim(3, 4, 5)"));
    runner.receive(ask(2, "grundy(10^6)"));
    assert!(matches!(runner.run(|| false)[..], [Reply::Answer(1, _)]));
    assert!(matches!(runner.run(|| true)[..], [Reply::Progress(2, _)]));
    runner.receive(Request::Cancel(2));
    assert!(runner.is_idle());
}

#[test]
fn a_trace_reaches_the_page_unchanged() {
    for order in ["bottom-up", "recursive", "retrograde"] {
        let state = open(&format!("game=wythoff(4,6)&order={order}"));
        let Question::Explore(source, options) = state.settings.question() else { panic!() };
        let direct = mexlab::explore(source, options, Default::default()).finish().unwrap();
        assert_eq!(format!("{:?}", state.shown.unwrap().drawing), format!("{:?}", direct.drawing));
    }
}
