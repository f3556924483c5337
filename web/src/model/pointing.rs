//! Sentences that point at a board, for positions whose coordinates nobody could picture.

use mexlab::scene::Working;
use mexlab::scene::board::{Board, Surface};
use mexlab::{Illustration, Lang, Outcome, StepKind, say, value_set};

/// Whether a position is better pointed at than named: a list of squares, or a tree.
pub fn is_nameless(illustration: &Illustration) -> bool {
    match &illustration.boards[..] {
        [Board::Grid(grid)] => grid.surface != Surface::Chess,
        [Board::Network(network)] => !network.directed,
        _ => false,
    }
}

/// The winning moves, each with the index of its option.
pub fn wins<'a>(
    working: &'a Working,
    illustration: &'a Illustration,
    lang: Lang,
) -> impl Iterator<Item = (usize, &'a str)> {
    let moves = working.choices.iter().zip(&illustration.moves).enumerate();
    moves
        .filter(|(_, (choice, _))| choice.wins())
        .map(move |(index, (_, how))| (index, how.name.get(lang)))
}

/// `None` where the usual sentence names no position, or says what this one could not.
pub fn sentence(
    working: &Working,
    illustration: &Illustration,
    by_value: bool,
    lang: Lang,
) -> Option<String> {
    let count = working.choices.len();
    let value = working.verdict.and_then(|verdict| verdict.value).filter(|_| by_value);
    let worth = value.map_or(String::new(), |value| {
        say!(lang, "Its value is {value}. ", "它的 SG 值是 {value}。")
    });
    Some(match working.action {
        StepKind::Visit if count == 0 => {
            say!(lang, "Take up this board. It has no moves.", "来看这个局面：它无路可走。")
        }
        StepKind::Visit if count == 1 => {
            say!(lang, "Take up this board. It has one option.", "来看这个局面：它只有一个后继。")
        }
        StepKind::Visit => say!(
            lang,
            "Take up this board. It has {count} options.",
            "来看这个局面：它有 {count} 个后继。"
        ),
        StepKind::Gather => {
            let values = value_set(&working.values());
            say!(
                lang,
                "Put its options' values on the number line: {{{values}}}.",
                "把各后继的 SG 值放到数轴上：{{{values}}}。"
            )
        }
        StepKind::Settle if working.verdict?.outcome == Outcome::P => {
            say!(
                lang,
                "{worth}It is P: the player to move loses.",
                "{worth}它是必败态：轮到谁走谁输。"
            )
        }
        StepKind::Settle => {
            let (_, name) = wins(working, illustration, lang).next()?;
            say!(lang, "{worth}It is N. To win, {name}.", "{worth}它是必胜态，必胜走法：{name}。")
        }
        _ => return None,
    })
}
