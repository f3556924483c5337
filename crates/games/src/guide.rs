//! What a board says to whoever touches it. Which touches are moves is for the moves' gestures to
//! say; a guide only explains.

use mexlab_scene::board::{Board, Spot};

use crate::text::Text;

/// A board, and a move half made on it.
#[derive(Clone, Copy)]
pub struct PartialMove<'a> {
    /// The position.
    pub board: &'a Board,
    /// The touches so far.
    pub held: &'a [Spot],
    /// Every sequence of touches that makes a move.
    pub gestures: &'a [&'a [Spot]],
    /// The game's rule.
    pub rule: &'a Text<String>,
}

/// A board's words. It knows nothing but the board, so it answers at once.
pub trait Guide {
    /// What to touch next.
    fn help(&self, partial: PartialMove) -> Text;

    /// What a screen reader calls a spot.
    fn spot_name(&self, board: &Board, spot: Spot) -> Option<Text<String>>;

    /// Why a touch leads to no move. `None` lets go of what is held.
    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>>;

    /// The touches so far with one more, written as a gesture would be.
    fn extend(&self, held: &[Spot], spot: Spot) -> Vec<Spot> {
        [held, &[spot]].concat()
    }

    /// Whether these touches are on the way to a gesture.
    fn leads_to(&self, held: &[Spot], gesture: &[Spot]) -> bool {
        gesture.starts_with(held)
    }

    /// Whether they make its move at once, if they lead to no other. A whole gesture that does not
    /// is confirmed by touching its first spot again.
    fn is_enough(&self, held: &[Spot], gesture: &[Spot]) -> bool {
        held.len() == gesture.len()
    }

    /// Whether the spots at which a move begins are worth a dot.
    fn dots_first_touches(&self) -> bool {
        false
    }
}

/// For a board of any shape, whose gestures are the spots that a move changes, in any order.
pub struct PlainGuide;

impl Guide for PlainGuide {
    fn help(&self, partial: PartialMove) -> Text {
        match partial.held {
            [] => Text { en: "Pick what should change.", zh: "点要改变的地方。" },
            _ => Text {
                en: "Pick what else should change, or one of the moves that change this.",
                zh: "再点还要改变的地方，或者从改变这里的走法中选一个。",
            },
        }
    }

    fn spot_name(&self, _: &Board, spot: Spot) -> Option<Text<String>> {
        let [first, second] = match spot {
            Spot::Heap(only) | Spot::Vertex(only) | Spot::Edge(only) => [only, 0],
            Spot::Piece(first, second) | Spot::Square(first, second) | Spot::Gap(first, second) => {
                [first, second]
            }
        }
        .map(|index| u64::from(index) + 1);
        Some(match spot {
            Spot::Heap(_) => both!("Heap {first}", "第 {first} 堆"),
            Spot::Piece(..) => {
                both!("Heap {first}, stone {second}", "第 {first} 堆，第 {second} 颗")
            }
            Spot::Square(..) => {
                both!("Row {first}, square {second}", "第 {first} 行，第 {second} 格")
            }
            Spot::Vertex(_) => both!("Vertex {first}", "顶点 {first}"),
            Spot::Gap(..) | Spot::Edge(_) => return None,
        })
    }

    fn refusal(&self, partial: PartialMove, _: Spot) -> Option<Text<String>> {
        if !partial.held.is_empty() {
            return None;
        }
        let Text { en, zh } = partial.rule;
        Some(both!("No move makes that change. {en}", "没有这样的走法。{zh}"))
    }

    fn leads_to(&self, held: &[Spot], gesture: &[Spot]) -> bool {
        let is_new = |(index, spot): (usize, &Spot)| !held[..index].contains(spot);
        held.iter().all(|spot| gesture.contains(spot)) && held.iter().enumerate().all(is_new)
    }

    fn is_enough(&self, _: &[Spot], _: &[Spot]) -> bool {
        true
    }
}
