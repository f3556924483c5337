//! Heaps of stones, of which several are touched in one move.

use mexlab_scene::board::{Board, Spot};

use crate::guide::{Guide, PartialMove, PlainGuide};
use crate::shared::stones::{self, StonesGuide};
use crate::text::Text;

pub struct MooreGuide;

impl Guide for MooreGuide {
    fn help(&self, partial: PartialMove) -> Text {
        match partial.held {
            [] => StonesGuide.help(partial),
            _ => Text {
                en: "Pick a stone in another heap, or the first one again to take no more.",
                zh: "再点另一堆的一颗石子；不再取了，就再点一次第一颗。",
            },
        }
    }

    fn spot_name(&self, board: &Board, spot: Spot) -> Option<Text<String>> {
        StonesGuide.spot_name(board, spot)
    }

    fn refusal(&self, partial: PartialMove, spot: Spot) -> Option<Text<String>> {
        match spot {
            Spot::Piece(heap, stone) if u64::from(stone) < stones::size(partial.board, heap)? => {
                None
            }
            _ => StonesGuide.refusal(partial, spot),
        }
    }

    /// A second stone of one heap takes the place of the first.
    fn extend(&self, held: &[Spot], spot: Spot) -> Vec<Spot> {
        let is_rival =
            |own: &Spot| matches!([*own, spot], [Spot::Piece(a, _), Spot::Piece(b, _)] if a == b);
        let mut spots = held.to_vec();
        match spots.iter_mut().find(|own| is_rival(own)) {
            Some(rival) => *rival = spot,
            None => spots.push(spot),
        }
        spots
    }

    fn leads_to(&self, held: &[Spot], gesture: &[Spot]) -> bool {
        PlainGuide.leads_to(held, gesture)
    }
}
