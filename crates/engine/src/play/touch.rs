//! From touches to moves, by matching them against each legal move's gestures.

use std::collections::BTreeSet;

use mexlab_games::{Guide, PartialMove, PlainGuide, Text};
use mexlab_scene::board::Spot;

use super::standing::Standing;

const PICK_A_MOVE: Text =
    Text { en: "Pick a move from the list.", zh: "请从列表中选一步。" };
const NO_MOVES: Text =
    Text { en: "This game has no moves left.", zh: "这个游戏已经无路可走。" };

/// A move that is half made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Hand {
    part: usize,
    spots: Vec<Spot>,
}

impl Hand {
    /// What has been picked up on one part's board.
    pub fn spots(&self, part: usize) -> &[Spot] {
        if part == self.part { &self.spots } else { &[] }
    }

    /// The part in which something has been picked up.
    pub fn part(&self) -> Option<usize> {
        if self.spots.is_empty() { None } else { Some(self.part) }
    }
}

/// What comes of a touch.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Touch {
    /// It makes the move with this index.
    Move(usize),
    /// It picks something up, or puts it back.
    Hold(Hand),
    /// It is against the rules, for this reason. What was held stays held.
    Refuse(Text<String>),
}

impl Standing {
    /// Whether each of a part's moves can be begun on its board. If not, they need a list.
    pub fn is_touchable(&self, part: usize) -> bool {
        self.parts.get(part).is_some_and(|part| part.is_touchable)
    }

    /// What touching a spot would do.
    pub fn touch(&self, hand: &Hand, part: usize, spot: Spot) -> Touch {
        if !self.is_touchable(part) {
            return Touch::Refuse(PICK_A_MOVE.convert());
        }
        let guide = self.guide(part);
        let held = hand.spots(part);
        if held.first() == Some(&spot)
            && let Some(index) = self.held_move(hand)
        {
            return Touch::Move(index);
        }
        let next = Hand { part, spots: guide.extend(held, spot) };
        match self.candidates(&next)[..] {
            [] => {}
            [index] if self.open(&next).any(|(_, own)| guide.is_enough(&next.spots, own)) => {
                return Touch::Move(index);
            }
            _ => return Touch::Hold(next),
        }
        match self.with_partial(hand, part, |partial| guide.refusal(partial, spot)) {
            Some(reason) => Touch::Refuse(reason),
            None if held.is_empty() || held.contains(&spot) => Touch::Hold(Hand::default()),
            None => match self.touch(&Hand::default(), part, spot) {
                // To let go of one thing must not make another move unseen.
                Touch::Move(_) => Touch::Hold(Hand::default()),
                afresh => afresh,
            },
        }
    }

    /// The indices of the moves that are still possible with this in hand.
    pub fn candidates(&self, hand: &Hand) -> Vec<usize> {
        if hand.spots.is_empty() {
            return (0..self.moves.len()).collect();
        }
        let mut indices: Vec<usize> = self.open(hand).map(|(index, _)| index).collect();
        indices.dedup();
        indices
    }

    /// The one move that is just what is in hand, and waits to be confirmed.
    pub fn held_move(&self, hand: &Hand) -> Option<usize> {
        let mut whole = self.open(hand).filter(|(_, gesture)| gesture.len() == hand.spots.len());
        let (index, _) = whole.next()?;
        if whole.all(|(other, _)| other == index) { Some(index) } else { None }
    }

    /// The move to preview while a spot is pointed at.
    pub fn preview(&self, hand: &Hand, part: usize, spot: Spot) -> Option<usize> {
        match self.touch(hand, part, spot) {
            Touch::Move(index) => Some(index),
            Touch::Hold(next) => self.held_move(&next),
            Touch::Refuse(_) => None,
        }
    }

    /// The spots of a part's board that are worth a dot: those at which a move goes on.
    pub fn targets(&self, hand: &Hand, part: usize) -> Vec<Spot> {
        let guide = self.guide(part);
        let held = hand.spots(part);
        if !self.is_touchable(part) || held.is_empty() && !guide.dots_first_touches() {
            return Vec::new();
        }
        let own = Hand { part, spots: held.to_vec() };
        let mut targets = BTreeSet::new();
        for (_, gesture) in self.open(&own) {
            let goes_on = |spot: &&Spot| {
                let next = guide.extend(held, **spot);
                next.len() > held.len() && guide.leads_to(&next, gesture)
            };
            targets.extend(gesture.iter().filter(goes_on));
        }
        targets.into_iter().collect()
    }

    /// What to do now on a part's board.
    pub fn help(&self, hand: &Hand, part: usize) -> Text {
        if !self.is_touchable(part) {
            PICK_A_MOVE
        } else if self.gestures(part).next().is_none() {
            NO_MOVES
        } else {
            self.with_partial(hand, part, |partial| self.guide(part).help(partial))
        }
    }

    /// What a screen reader calls a spot. One without a name plays no part in the game.
    pub fn spot_name(&self, part: usize, spot: Spot) -> Option<Text<String>> {
        self.guide(part).spot_name(&self.parts.get(part)?.board, spot)
    }

    fn guide(&self, part: usize) -> &'static dyn Guide {
        let name = self.parts.get(part).and_then(|part| part.guide.as_deref());
        name.and_then(|name| mexlab_games::definition(name)?.guide).unwrap_or(&PlainGuide)
    }

    /// A part's gestures, each with its move's index.
    fn gestures(&self, part: usize) -> impl Iterator<Item = (usize, &[Spot])> {
        let own = self.moves.iter().enumerate().filter(move |(_, legal)| legal.part == part);
        own.flat_map(|(index, legal)| legal.gestures.iter().map(move |spots| (index, &spots[..])))
    }

    /// Those that a hand is on the way to.
    fn open(&self, hand: &Hand) -> impl Iterator<Item = (usize, &[Spot])> {
        let guide = self.guide(hand.part);
        self.gestures(hand.part).filter(move |(_, gesture)| guide.leads_to(&hand.spots, gesture))
    }

    fn with_partial<T>(&self, hand: &Hand, part: usize, ask: impl FnOnce(PartialMove) -> T) -> T {
        let gestures: Vec<&[Spot]> = self.gestures(part).map(|(_, gesture)| gesture).collect();
        let own = &self.parts[part];
        ask(PartialMove {
            board: &own.board,
            held: hand.spots(part),
            gestures: &gestures,
            rule: &own.rule,
        })
    }
}
