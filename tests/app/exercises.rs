use mexlab::Outcome;
use mexlab_web::record;
use mexlab_web::state::{Action, END, Exercise, Guess, Motion, State, Turn};

use crate::{act, open};

const KINDS: [Exercise; 4] = [Exercise::Colour, Exercise::Mex, Exercise::Move, Exercise::Beat];

/// Gives the right answer to the open question, after checking that it is not on show.
fn answer_rightly(state: &mut State) {
    let (frame, exercise) = (state.frame().unwrap(), state.settings.exercise.unwrap());
    let node = frame.event().map_or(0, |event| event.node);
    assert_eq!(frame.verdict(node), None);
    let verdict = frame.diagram().graph().verdict(&[node]);
    let action = match exercise {
        Exercise::Colour => Action::Guess(Guess::Outcome(verdict.outcome)),
        Exercise::Mex => Action::Guess(Guess::Value(verdict.value.unwrap().0)),
        _ if state.awaits_computer() => Action::Turn(Turn::Reply(0)),
        _ => Action::Turn(Turn::Move(state.game().unwrap().best_move().unwrap().unwrap())),
    };
    act(state, action);
}

#[test]
fn every_generated_exercise_can_be_solved() {
    for (name, _) in Exercise::NAMES {
        for seed in (0..40).chain([u32::MAX]) {
            let mut state = open(&format!("exercise={name}&seed={seed}"));
            assert_eq!(state.trouble, None);
            assert_eq!(state.shown.as_ref().unwrap().solution.setup, state.settings.game);
            while !state.attempt.finished {
                answer_rightly(&mut state);
            }
            assert_eq!(state.attempt.mistakes, 0, "{name} {seed}");
        }
    }
}

/// Course pages name exercises by their seeds.
#[test]
fn seeds_keep_their_games() {
    assert_eq!(
        KINDS.map(|kind| kind.game(1)),
        ["subtraction[1, 3](8)", "nim(1, 2, 2)", "wythoff(5, 6)", "bash[2](14)"]
    );
}

#[test]
fn no_key_or_button_shows_the_answer() {
    let mut state = open("exercise=colour&seed=3&step=end&select=1,1,2&autoplay=1&moves=nim(1)");
    for action in
        [Action::Go(Motion::To(END)), Action::Play(true), Action::Select(Some(0)), Action::Tick]
    {
        act(&mut state, action);
        assert_eq!((state.step(), state.selected()), (1, None));
    }
}

#[test]
fn wrong_answers_are_marked_and_can_be_retried() {
    let mut state = open("exercise=move&game=nim(1,3)");
    for wrong in
        [Action::Guess(Guess::Outcome(Outcome::P)), Action::Turn(Turn::Move("nim(1, 2)".into()))]
    {
        act(&mut state, wrong);
        assert!(state.attempt.finished && state.attempt.mistakes == 1 && !state.awaits_computer());
        act(&mut state, Action::Retry);
    }
    answer_rightly(&mut state);
    assert!(state.attempt.finished && state.attempt.mistakes == 0);
}

#[test]
fn from_a_lost_start_the_computer_moves_first() {
    assert!(open("exercise=beat&game=nim(2,2)").awaits_computer());
}

#[test]
fn progress_is_versioned() {
    let stored = "mexlab-progress 1\nlesson mex\nexercise move 7 nim(1,3)";
    let solved = record::exercise(&open("exercise=move&seed=7&game=nim(1, 3)").shareable());
    assert_eq!(record::lines(stored), Some(vec![&*record::lesson("mex"), &*solved]));
    assert_eq!(record::with(&record::with("", "lesson mex").unwrap(), &solved).unwrap(), stored);
    assert_eq!(record::with(stored, "lesson mex"), None);
    assert_eq!(
        record::with("mexlab-progress 2\n…", "lesson mex"),
        None,
        "a newer record is left alone"
    );
}

#[test]
fn a_won_position_with_no_moves_has_no_winning_move() {
    let mut state = open("exercise=move&game=misere nim(0)");
    act(&mut state, Action::Guess(Guess::Outcome(Outcome::P)));
    assert_eq!((state.attempt.finished, state.attempt.mistakes), (true, 0));
}
