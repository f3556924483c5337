//! Graphs with cycles, against a naive fixed point on the product graph.

use std::collections::{BTreeSet, HashMap};

use mexlab::scene::Frame;
use mexlab::{
    DrawOptions, Drawing, Lang, Limits, Match, Order, Outcome, Region, Source, Strategy, narrate,
};
use proptest::collection::vec;
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use proptest::sample::Index;

use crate::{seeded, try_solve};

const SIZE: usize = 7;

fn source(edges: &[[usize; 2]], tokens: &[usize], misere: bool) -> Source {
    let lines = (0..SIZE)
        .map(|v| format!("v{v}\n"))
        .chain(edges.iter().map(|[a, b]| format!("v{a} v{b}\n")));
    let tokens: Vec<String> = tokens.iter().map(|v| format!("v{v}")).collect();
    Source::new(format!("{}graph({})", if misere { "misere " } else { "" }, tokens.join(", ")))
        .with_graph(Some(lines.collect()))
}

fn draw(source: Source, order: Order) -> Drawing {
    let mut options = DrawOptions::default();
    options.order = order;
    mexlab::draw(source, options, Limits::default()).finish().unwrap()
}

fn moves(edges: &[[usize; 2]], tokens: &[usize]) -> Vec<Vec<usize>> {
    let from = |i: usize| {
        edges
            .iter()
            .filter(move |edge| edge[0] == tokens[i])
            .map(move |edge| [&tokens[..i], &edge[1..], &tokens[i + 1..]].concat())
    };
    (0..tokens.len()).flat_map(from).collect()
}

/// Each decided position's outcome, and the round in which the three rules first decide it.
fn decided(edges: &[[usize; 2]], count: u32, misere: bool) -> HashMap<Vec<usize>, (Outcome, u32)> {
    let all: Vec<Vec<usize>> = (0..SIZE.pow(count))
        .map(|code| (0..count).map(|i| code / SIZE.pow(i) % SIZE).collect())
        .collect();
    let mut known: HashMap<Vec<usize>, (Outcome, u32)> = HashMap::new();
    for round in 0.. {
        let rule = |tokens: &Vec<usize>| {
            let next: Vec<_> =
                moves(edges, tokens).iter().map(|next| known.get(next).map(|k| k.0)).collect();
            let won = next.contains(&Some(Outcome::P)) || next.is_empty() && misere;
            (won || !next.contains(&None))
                .then(|| (tokens.clone(), (if won { Outcome::N } else { Outcome::P }, round)))
        };
        let found: Vec<_> =
            all.iter().filter(|tokens| !known.contains_key(*tokens)).filter_map(rule).collect();
        if found.is_empty() {
            break;
        }
        known.extend(found);
    }
    known
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn smiths_values_agree_with_the_product_graph(edges in vec([0..SIZE, 0..SIZE], 3..14), tokens in vec(0..SIZE, 1..4), misere in any::<bool>()) {
        let (known, source) = (decided(&edges, tokens.len() as u32, misere), source(&edges, &tokens, misere));
        let outcome = |tokens: &Vec<usize>| known.get(tokens).map_or(Outcome::D, |known| known.0);
        let solution = try_solve(source.clone(), Strategy::Auto).unwrap();
        prop_assert_eq!(solution.outcome, outcome(&tokens));
        let winning = moves(&edges, &tokens).into_iter().filter(|next| outcome(next) == Outcome::P);
        let winning: BTreeSet<String> = winning.map(|next| self::source(&[], &next, misere).setup).collect();
        prop_assert_eq!(solution.winning_moves.into_iter().collect::<BTreeSet<_>>(), winning);

        let diagram = draw(source, Order::Retrograde).diagram;
        let verdict = Frame::new(&diagram, u32::MAX).verdict(0).unwrap();
        prop_assert_eq!((verdict.outcome, verdict.value), (solution.outcome, solution.value));
        prop_assert_eq!(diagram.trace().distance(0), known.get(&tokens).map(|known| known.1));
    }

    /// One solver answers every cell, so later cells are read from graphs that earlier ones solved.
    #[test]
    fn a_table_agrees_with_the_fixed_point(edges in vec([0..SIZE, 0..SIZE], 3..14), misere in any::<bool>()) {
        let mut source = source(&edges, &[], misere);
        source.setup = source.setup.replace("()", "");
        source.graph = source.graph.map(|text| text.replace('v', ""));
        let table = mexlab::table(source, Region::up_to(SIZE as u64 - 1), Limits::default()).finish().unwrap();
        let known = decided(&edges, 1, misere);
        for vertex in 0..SIZE {
            let expected = known.get(&vec![vertex]).map_or(Outcome::D, |known| known.0);
            prop_assert_eq!(table.cells[vertex].outcome(), Some(expected));
        }
    }

    #[test]
    fn perfect_play_wins_within_the_distance(edges in vec([0..SIZE, 0..SIZE], 3..14), tokens in vec(0..SIZE, 1..3), replies in vec(any::<Index>(), 50)) {
        if let Some(&(Outcome::N, distance)) = decided(&edges, tokens.len() as u32, false).get(&tokens) {
            let mut game = Match::new(&source(&edges, &tokens, false)).unwrap();
            while let Ok(count @ 1..) = game.move_count() {
                let next = match game.turn() % 4 {
                    0 => game.best_move().unwrap(),
                    2 => game.winning_move_at(game.turn()),
                    _ => game.option(replies[game.turn() % 50].index(count)),
                };
                prop_assert!(game.play(&next.unwrap()) && game.turn() <= distance as usize);
            }
            prop_assert_eq!(game.turn() % 2, 1);
        }
    }
}

#[test]
fn a_chain_into_a_cycle_is_solved_once_for_its_table() {
    let edges: String = (1..=300).map(|vertex| format!("{vertex} {}\n", vertex - 1)).collect();
    let (source, mut limits) =
        (Source::new("graph").with_graph(Some(edges + "0 1")), Limits::default());
    limits.positions = 1000;
    let table = mexlab::table(source, Region::up_to(300), limits).finish().unwrap();
    assert!(table.cells.iter().all(|cell| cell.outcome() == Some(Outcome::D)));
}

#[test]
fn a_graph_with_cycles_is_traced_with_a_queue_and_counters() {
    let source =
        Source::new("graph(s)").with_graph(Some("s s\ns a\na b\nb a\na end\nb c\nc end".into()));
    let diagram = draw(source, Order::Recursive).diagram;
    let state = |step: u32| {
        let queue: Vec<&str> =
            diagram.trace().queue(step).map(|node| diagram.label(node)).collect();
        (queue.join(" "), Frame::new(&diagram, step).counter(diagram.find("b").unwrap()).unwrap())
    };
    let states =
        [("end", 2), ("", 2), ("a", 2), ("a c", 2), ("c", 1), ("", 0), ("b", 0), ("", 0), ("", 0)];
    assert_eq!(
        (1..=diagram.trace().last_step()).map(state).collect::<Vec<_>>(),
        states.map(|(queue, left)| (queue.to_string(), left))
    );
    assert!(narrate(Frame::new(&diagram, 7), Lang::En).ends_with("Moves to the end: 2."));
    assert!(narrate(Frame::new(&diagram, 9), Lang::En).starts_with("(s) is D, a draw"));
}
