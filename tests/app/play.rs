use mexlab_web::state::{Action, Blunder, State, Turn, write_link};
use mexlab_web::texts;

use crate::{act, open};

fn turns(state: &mut State, turns: impl IntoIterator<Item = Turn>) -> String {
    turns.into_iter().for_each(|turn| act(state, Action::Turn(turn)));
    state.game().unwrap().setup_at(state.settings.moves.len())
}

fn to(setup: &str) -> Turn {
    Turn::Move(setup.into())
}

#[test]
fn undo_and_redo_pass_over_the_computers_moves() {
    let mut state = open("view=play&game=bash[2](9)");
    assert_eq!(
        turns(&mut state, [to("bash[2](8)"), to("bash[2](7)")]),
        "bash[2](8)",
        "it is the computer's turn"
    );
    assert_eq!(turns(&mut state, [Turn::Reply(0), to("bash[2](4)"), Turn::Reply(0)]), "bash[2](3)");
    assert_eq!(turns(&mut state, [Turn::Undo, Turn::Undo, Turn::Undo]), "bash[2](9)");
    assert_eq!(turns(&mut state, [Turn::Redo]), "bash[2](6)");
    assert_eq!(turns(&mut state, [to("bash[2](5)"), Turn::Redo]), "bash[2](5)");
}

#[test]
fn the_review_names_the_move_that_lost_and_the_one_that_won() {
    let mut state = open("view=play&game=nim(1,3)");
    turns(&mut state, [to("nim(1, 2)"), Turn::Reply(0), to("nim(0, 1)"), Turn::Reply(0)]);
    assert_eq!(state.winner(), Some(texts::COMPUTER));
    assert_eq!(
        state.blunders(),
        [Blunder {
            turn: 0,
            from: "nim(1, 3)".into(),
            to: "nim(1, 2)".into(),
            better: "nim(1, 1)".into()
        }]
    );
}

#[test]
fn under_misere_play_the_last_mover_loses() {
    let mut state = open("view=play&game=misere nim(2)&opponent=human");
    turns(&mut state, [to("misere nim(0)")]);
    assert_eq!(state.winner(), Some(texts::PLAYER_TWO));
}

#[test]
fn the_fallible_opponent_can_slip() {
    let replies = (0..4).map(|luck| {
        turns(
            &mut open("view=play&game=nim(3)&opponent=fallible&first=computer"),
            [Turn::Reply(luck)],
        )
    });
    assert_eq!(replies.collect::<Vec<_>>(), ["nim(0)", "nim(0)", "nim(1)", "nim(0)"]);
}

#[test]
fn a_link_holds_the_moves_and_an_illegal_one_is_named() {
    let link = "v=1&game=kayles(9)&view=play&opponent=human&moves=kayles(5,3);kayles(5,1)";
    assert_eq!(write_link(&open(link).shareable()).unwrap(), link);
    let state = open(&format!("{link};kayles(1,1)"));
    assert_eq!(state.settings.moves.len(), 2);
    assert!(state.trouble.unwrap().words(mexlab::Lang::En)[0].contains("kayles(1,1)"));
}

#[test]
fn a_new_game_starts_with_no_moves() {
    let mut state = open("view=play&game=nim(3)&opponent=human&moves=nim(2)");
    act(&mut state, Action::Choose("nim(4)".into()));
    assert_eq!((turns(&mut state, []), state.trouble), ("nim(4)".into(), None));
}

#[test]
fn the_loser_of_a_lost_start_can_swap_sides() {
    let mut state = open("game=nim(1,1)&view=play&moves=nim(0,1);nim(0,0)");
    assert_eq!(state.winner().unwrap().en, "Computer");
    act(&mut state, Action::Turn(Turn::SwapSides));
    assert!(state.settings.moves.is_empty() && state.awaits_computer());
}
