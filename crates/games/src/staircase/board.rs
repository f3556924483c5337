//! Coins on a staircase, with the floor at the left.

use mexlab_scene::board::{Board, Piece, Setting, Spot};

use crate::guide::{Guide, PartialMove};
use crate::ruleset::{NamedMove, Transition};
use crate::shared::stones;
use crate::text::Text;

/// Each stair has room for all the coins that start on it or above it.
pub fn stairs(coins: &[u64], start: &[u64]) -> Board {
    let mut rooms = start.to_vec();
    for stair in (1..rooms.len()).rev() {
        rooms[stair - 1] = rooms[stair - 1].saturating_add(rooms[stair]);
    }
    stones::piles(Piece::Coin, coins, &rooms, Setting::Stairs)
}

pub fn moves(transition: Transition) -> Vec<NamedMove> {
    let stair = transition.lowered();
    let kept = transition.next()[stair];
    let coins = transition.old()[stair] - kept;
    let number = stair + 1;
    let name = both!("move {coins} down from stair {number}", "从第 {number} 级往下移 {coins} 枚");
    transition.named(name, stones::leaving(stair, kept))
}

pub struct StairsGuide;

impl Guide for StairsGuide {
    fn help(&self, _: PartialMove) -> Text {
        Text {
            en: "Pick a coin to move it, and all above it, one stair down.",
            zh: "点一枚硬币，把它和它上面的硬币移到下一级。",
        }
    }

    fn spot_name(&self, _: &Board, spot: Spot) -> Option<Text<String>> {
        let (Spot::Heap(stair) | Spot::Piece(stair, _)) = spot else { return None };
        let stair = stair + 1;
        Some(match spot {
            Spot::Piece(_, coin) => {
                let nth = u64::from(coin) + 1;
                both!("Stair {stair}, coin {nth}", "第 {stair} 级，第 {nth} 枚")
            }
            _ => both!("Stair {stair}", "第 {stair} 级"),
        })
    }

    fn refusal(&self, _: PartialMove, _: Spot) -> Option<Text<String>> {
        Some(both!(
            "A move needs at least one coin: pick a coin, not the stair.",
            "每步至少移动一枚硬币：请点硬币，不是台阶。",
        ))
    }
}
