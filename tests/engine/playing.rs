//! The opponent, the boards and the arguments.

use std::collections::BTreeSet;

use mexlab::{Lang, Match, Outcome, Preview, SpotId, Touched};
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::{Index, select};

use crate::{examples, is_plain, sample_source, seeded, solve};

fn start(setup: &str) -> Match {
    Match::new(&sample_source(setup)).unwrap()
}

fn options(game: &Match) -> Vec<String> {
    (0..).map_while(|index| game.option(index)).collect()
}

fn spots(game: &Match) -> Vec<(SpotId, String)> {
    let boards = game.boards(None, Lang::En).unwrap();
    boards.into_iter().flat_map(|board| board.spots).map(|spot| (spot.id, spot.name)).collect()
}

fn touch(game: &mut Match, names: &[&str]) -> Touched {
    let mut touch = |name: &&str| {
        let spot = spots(game).into_iter().find(|spot| spot.1.starts_with(name)).expect(name);
        game.touch(spot.0, Lang::En)
    };
    names.iter().map(&mut touch).collect::<Vec<_>>().pop().unwrap()
}

const MORE: [&str; 6] = [
    "nim(2) + wythoff(1, 2) + kayles(3)",
    "misere team_nim[1, 2](3) + grundy(5)",
    "misere subtraction[2, 3](9, 4)",
    "graph(a, a) + nim(2)",
    "euclid(6, 6)",
    // Too large to look through to the end, so the opponent goes by the theorem.
    "nim(21, 34, 25, 27)",
];

fn with_boards() -> Vec<&'static str> {
    examples().filter(|setup| !is_plain(setup)).chain(MORE[..5].iter().copied()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_perfect_opponent_never_loses_from_an_n_position(
        setup in select(examples().chain(MORE).collect::<Vec<_>>()),
        choices in proptest::collection::vec(any::<Index>(), 60),
    ) {
        let mut game = start(setup);
        // From a P position the other side starts, and so hands over an N position.
        let perfect = usize::from(solve(setup).outcome == Outcome::P);
        while game.move_count() != Ok(0) {
            let next = match game.turn() % 2 == perfect {
                true => game.best_move().unwrap().unwrap(),
                false => choices[game.turn() / 2 % 60].get(&options(&game)).clone(),
            };
            prop_assert!(game.play(&next), "{} to {}", setup, next);
        }
        let misere = solve(setup).value.is_none();
        prop_assert_eq!(game.turn() % 2 == perfect, misere, "{}", setup);
    }

    /// Whatever is touched, a board proposes only legal moves, and says why it refuses the rest.
    #[test]
    fn boards_survive_any_touches(
        setup in select(with_boards()),
        touches in proptest::collection::vec(any::<Index>(), 25),
    ) {
        let mut game = start(setup);
        for index in touches {
            let spots = spots(&game);
            if spots.is_empty() {
                break;
            }
            let spot = index.get(&spots).0;
            prop_assert!(game.boards(Some(Preview::Spot(spot)), Lang::Zh).is_some());
            match game.touch(spot, Lang::En) {
                Touched::Move(next) => prop_assert!(game.play(&next) && !game.why(Lang::Zh).is_empty()),
                Touched::Refused(reason) => prop_assert!(reason.ends_with('.'), "{}", setup),
                Touched::Held => {}
            }
        }
    }
}

#[test]
fn the_opponent_hurries_when_winning_and_stalls_when_lost() {
    let best = |setup| start(setup).best_move().unwrap().unwrap();
    assert_eq!(best("wythoff(3, 3)"), "wythoff(0, 0)");
    assert!(["nim(4, 5)", "nim(5, 4)"].contains(&&*best("nim(5, 5)")));
    assert_eq!(best("subtraction[1, 3, 4](7)"), "subtraction[1, 3, 4](6)");
}

/// Heaps that only differ in their order, or in empty ones, count as the same.
fn normal(setup: &str) -> Vec<String> {
    let mut words: Vec<String> = setup
        .split(['(', ')', ',', ' '])
        .filter(|w| !["", "0"].contains(w))
        .map(String::from)
        .collect();
    words.sort();
    words
}

#[test]
fn every_legal_move_can_be_made_on_the_board() {
    for setup in with_boards() {
        let mut game = start(setup);
        let (mut made, mut paths, mut seen) = (BTreeSet::new(), vec![Vec::new()], Vec::new());
        while let Some(path) = paths.pop() {
            let replay = |game: &mut Match, path: &[SpotId]| {
                game.rewind(0);
                path.iter().fold(Touched::Held, |_, &spot| game.touch(spot, Lang::En))
            };
            match replay(&mut game, &path) {
                Touched::Move(next) => drop(made.insert(normal(&next))),
                Touched::Held if !seen.contains(&game.boards(None, Lang::En)) => {
                    seen.push(game.boards(None, Lang::En));
                    paths.extend(
                        spots(&game).into_iter().map(|spot| [&path[..], &[spot.0]].concat()),
                    );
                }
                _ => {}
            }
        }
        assert_eq!(made, options(&game).iter().map(|next| normal(next)).collect(), "{setup}");
    }
}

#[test]
fn illegal_moves_are_explained() {
    for (setup, touches, words) in [
        (
            "subtraction[1, 3](5)",
            &["Heap 1, stone 4"][..],
            "That would take 2. Here you may take: 1, 3.",
        ),
        ("team_nim[2, 5](9)", &["Heap 1, stone 1"], "may take: 1, 2."),
        ("wythoff(3, 5)", &["(2, 3)"], "takes 1 from one heap and 2 from the other"),
        ("staircase(0, 1)", &["Stair 1"], "at least one coin"),
        ("silver_dollar(2, 4)", &["Coin on square 4", "Square 1"], "cannot jump"),
        ("silver_dollar(2, 4)", &["Coin on square 2", "Square 3"], "only to the left"),
        ("euclid(7, 3)", &["The length 3"], "Only the longer"),
        ("graph(a)", &["Vertex a", "Vertex g"], "No edge leads from a to g."),
        ("sharing_nim(2, 1)", &["Heap 1, stone 1", "Heap 2", "Heap 2"], "must be discarded"),
        ("kayles(5)", &["Row 1, pin 1", "Row 1, pin 3"], "Taking 3 and leaving 0 and 2"),
        ("grundy(4)", &["Row 1, gap after pin 2"], "different sizes"),
        ("cram(2, 3)", &["Square 3,", "Square 4,"], "must share a side"),
        ("cram(2, 3, 2, 4)", &["Square 1,"], "no free neighbour"),
        ("cram(2, 3, 2, 4)", &["Square 3,", "Square 2,"], "already covered"),
        ("chomp(2, 3)", &["Row 1, column 1"], "poisoned"),
    ] {
        let touched = touch(&mut start(setup), touches);
        assert!(
            matches!(&touched, Touched::Refused(reason) if reason.contains(words)),
            "{setup}: {touched:?}"
        );
    }
}

#[test]
fn the_trail_follows_merged_positions_and_split_heaps() {
    for (setup, moves, edges, current) in [
        ("nim(3, 1, 2)", ["nim(0, 1, 2)", "nim(0, 1, 0)"], "1,2,3>0,1,2 0,1,2>0,0,1", "0,0,1"),
        ("kayles(9)", ["kayles(5, 3)", "kayles(2, 2, 3)"], "9>5 9>3 5>2 5>2", "2 2 3"),
    ] {
        let (mut game, diagram) = (start(setup), crate::draw(setup, |_| {}).diagram);
        assert!(moves.iter().all(|next| game.play(next)));
        let trail = game.trail(&diagram, true);
        let drawn: Vec<String> =
            trail.edges.iter().map(|ends| ends.map(|node| diagram.label(node)).join(">")).collect();
        assert_eq!(drawn.join(" "), edges);
        assert_eq!(
            trail.current.iter().map(|&node| diagram.label(node)).collect::<Vec<_>>().join(" "),
            current
        );
    }
}

fn argument(setup: &str) -> String {
    start(setup).why(Lang::En).into_iter().map(|reason| reason.text).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_example_has_a_pictured_argument_that_ends_in_its_outcome() {
    for setup in examples() {
        assert!(start(setup).why(Lang::Zh).iter().any(|reason| reason.figure.is_some()), "{setup}");
        assert!(
            argument(setup).contains(&format!("So {setup} is {}", solve(setup).outcome)),
            "{setup}"
        );
    }
}

#[test]
fn arguments_are_about_the_position_at_hand() {
    for (setup, words) in [
        ("nim(3, 4, 5)", "3 ⊕ 2 = 1"),
        ("bash[3](14)", "14 = 3 × 4 + 2"),
        ("wythoff(9, 12)", "P position is (4, 7)"),
        ("wythoff(5, 3)", "P position is (5, 3)"),
        ("misere bash[3](9)", "8 = 2 × 4 + 0"),
        ("subtraction[2, 4, 7](2)", "in the table already"),
        ("kayles(10^6)", "read off that period"),
        ("nim(0, 0)", "There are no moves."),
        ("bash[2](1, 2, 3, 4, 5, 6, 7, 8, 9)", "1 ⊕ 2 ⊕ 0"),
        ("grundy(6000)", "too large to argue"),
        ("staircase(2, 3, 1)", "Nim heaps: 2, 1."),
        ("silver_dollar(2, 5, 7)", "Nim heaps: 1, 1."),
        ("misere nim(1, 1, 4)", "Just one heap exceeds 1"),
        ("sharing_nim(2, 3, 3, 5)", "no partner: 2, 5."),
        ("euclid(25, 39)", "Forced moves from here: 3. They end at (11, 3)."),
        (
            "subtraction[1, 3, 4](10^18)",
            "the period is 7. A heap of 1000000000000000000 stands where 1 does",
        ),
        ("subtraction[1, 3, 4](7) + nim(1)", "Raising subtraction[1, 3, 4](7) from 0 to 1"),
        ("misere nim(1) + kayles(3)", "XOR cannot do it"),
        ("cram(1, 8, 3, 4)", "2 regions. No domino touches two"),
        ("cram(1, 8, 3, 4)", "1 ⊕ 2 = 3"),
        ("cram(1, 6)", "cancel: 1 ⊕ 1 = 0"),
        ("cram(8, 8)", "answers each domino with its image"),
        ("chomp(3, 4)", "this bar's value, 9."),
    ] {
        assert!(argument(setup).contains(words), "{setup}: {}", argument(setup));
    }
}

#[test]
fn empty_and_huge_positions_have_arguments_too() {
    for pattern in [
        "nim(#, #)",
        "misere nim(#, 1)",
        "bash[#](#)",
        "wythoff(0, #)",
        "wythoff(#, #)",
        "staircase(#, #, #)",
        "euclid(#, 1)",
        "euclid(#, #)",
        "sharing_nim(#, #, #)",
        "kayles(#)",
        "team_nim[2, 3](#)",
        "subtraction[2, #](5)",
        "silver_dollar(#)",
        "bash[2](#, #)",
        "cram(#, #)",
        "cram(#, 5)",
        "chomp(#, #)",
        "chomp(5, #)",
    ] {
        for number in ["0", "1", "9223372036854775807"] {
            let Ok(game) = Match::new(&sample_source(&pattern.replace('#', number))) else {
                continue;
            };
            assert!(
                game.why(Lang::En).last().unwrap().text.starts_with("So "),
                "{pattern} with {number}"
            );
            assert!(game.boards(None, Lang::En).is_none_or(|boards| boards.len() == 1));
        }
    }
}
