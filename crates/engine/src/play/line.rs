//! A setup and the moves made from it.

use std::collections::HashMap;

use mexlab_games::{NamedMove, Parts, TermHistory, Text, Transition};
use mexlab_scene::board::{Board, Piece, Spot, Strip, Track};
use mexlab_solver::{Limit, Meter, Sink, SolverError, Stop};

use crate::error::Error;
use crate::setup::Setup;

/// The most options that are listed. One counts once more for each 16 numbers in its position.
const MOST_OPTIONS: usize = 20_000;
/// If there are more, those listed of each heap of a take-and-break game.
const FEW_OPTIONS: usize = 50;
/// The most tiles that stand in for a board.
const MOST_TILES: usize = 60;

/// A move in one part of a position.
pub(crate) struct Opening {
    pub term: usize,
    /// Which of the term's parts.
    index: usize,
    pub leaves: Parts,
    /// The whole position after it.
    pub position: Vec<u64>,
}

/// One way of making a move.
pub(crate) struct Way {
    pub term: usize,
    pub name: Text<String>,
    pub gestures: Vec<Vec<Spot>>,
    pub position: Vec<u64>,
    /// The term's parts after it.
    parts: Parts,
    preview: Option<Board>,
}

/// The options of a position, or the first of them.
pub(crate) struct Openings {
    pub listed: Vec<Opening>,
    pub are_all: bool,
    /// Whether [`Line::heap_opening`] finds each that is left out.
    pub are_known: bool,
}

/// A position that has been reached.
pub(crate) struct Stage {
    pub position: Vec<u64>,
    /// The term that the last move was in, and that move's name.
    pub arrival: Option<(usize, Text<String>)>,
}

pub(crate) struct Line {
    pub setup: Setup,
    /// The start first.
    pub path: Vec<Stage>,
    /// The first move that was asked for and is not legal.
    pub illegal: Option<String>,
    /// For each term, the positions that it has been through.
    histories: Vec<Vec<Parts>>,
}

impl Line {
    pub fn at_start(setup: Setup) -> Self {
        let histories = setup.terms(&setup.start).into_iter().map(|parts| vec![parts]).collect();
        let path = vec![Stage { position: setup.start.clone(), arrival: None }];
        Self { setup, path, illegal: None, histories }
    }

    /// Stands at `position`, reached from `start` by moves that are not known.
    pub fn leap(&mut self, start: &[u64], position: &[u64]) {
        let ends = self.setup.terms(start).into_iter().zip(self.setup.terms(position));
        self.histories = ends.map(|(first, now)| vec![first, now]).collect();
        self.histories.iter_mut().for_each(Vec::dedup);
        self.path = vec![Stage { position: position.to_vec(), arrival: None }];
    }

    /// Makes `moves`, which are setups, for as long as they are legal.
    pub async fn new(setup: Setup, moves: &[String], meter: &Meter) -> Result<Self, Error> {
        let mut line = Self::at_start(setup);
        for text in moves {
            let mut openings = line.openings()?;
            if !openings.are_all
                && let Ok(next) = line.setup.another(text)
            {
                openings.listed.extend(line.heap_opening(&next.start));
            }
            meter.spend(16 * openings.listed.len() as u64).await;
            match line.find(text, &openings.listed) {
                Some(way) => line.advance(way),
                None if openings.are_known => {
                    line.illegal = Some(text.clone());
                    break;
                }
                None => return Err(SolverError::Limit(Limit::Moves, MOST_OPTIONS as u64).into()),
            }
        }
        Ok(line)
    }

    /// The present position.
    pub fn now(&self) -> &[u64] {
        &self.path[self.path.len() - 1].position
    }

    pub fn history(&self, term: usize) -> TermHistory<'_> {
        let (now, earlier) = self.histories[term].split_last().expect("a history has its start");
        TermHistory { earlier, now }
    }

    /// The options of the present position.
    pub fn openings(&self) -> Result<Openings, Error> {
        let all = self.list_openings(usize::MAX)?;
        let has_heaps = self.setup.sum.games().iter().any(|game| game.heap_rule().is_some());
        if all.are_all || !has_heaps { Ok(all) } else { self.list_openings(FEW_OPTIONS) }
    }

    /// Lists at most `most_of_heap` options of each heap of a take-and-break game.
    fn list_openings(&self, most_of_heap: usize) -> Result<Openings, Error> {
        let mut listed = Vec::new();
        let mut cost = 0;
        let mut are_all = true;
        for (term, game) in self.setup.sum.games().iter().enumerate() {
            for (index, part) in self.history(term).now.iter().enumerate() {
                let most = if game.heap_rule().is_some() { most_of_heap } else { usize::MAX };
                let end = listed.len().saturating_add(most);
                let mut collect = |leaves: &[&[u64]]| {
                    if cost >= MOST_OPTIONS || listed.len() >= end {
                        return Err(Stop::Enough);
                    }
                    let leaves: Parts = leaves.iter().map(|leaf| leaf.to_vec()).collect();
                    let position = self.with(term, &self.replaced(term, index, &leaves));
                    cost += 1 + position.len() / 16;
                    listed.push(Opening { term, index, leaves, position });
                    Ok(())
                };
                if Stop::settle(game.options(part, &mut Sink::new(&mut collect)))?.is_none() {
                    are_all = false;
                    if cost >= MOST_OPTIONS {
                        return Ok(Openings { listed, are_all, are_known: false });
                    }
                }
            }
        }
        Ok(Openings { listed, are_all, are_known: true })
    }

    /// The legal move to `position` in a take-and-break game, which may have too many moves to list.
    pub fn heap_opening(&self, position: &[u64]) -> Option<Opening> {
        let sum = &self.setup.sum;
        sum.games().iter().enumerate().find_map(|(term, game)| {
            let rule = game.heap_rule()?;
            let own = sum.parts(position).filter(|(other, _)| *other == term);
            let mut rests: Vec<u64> = own.flat_map(|(_, heap)| heap).copied().collect();
            rests.retain(|&rest| rest > 0);
            rests.sort_unstable();
            let mut moved = None;
            for (index, heap) in self.history(term).now.iter().enumerate() {
                match rests.binary_search(&heap[0]) {
                    Ok(kept) => drop(rests.remove(kept)),
                    Err(_) if heap[0] > 0 => moved = Some((index, heap[0])),
                    Err(_) => {}
                }
            }
            let (index, _) = moved.filter(|&(_, heap)| rule.allows(heap, &rests))?;
            rests.resize(rests.len().max(1), 0);
            let leaves: Parts = rests.into_iter().map(|rest| vec![rest]).collect();
            let position = self.with(term, &self.replaced(term, index, &leaves));
            Some(Opening { term, index, leaves, position })
        })
    }

    /// A term's parts with one of them replaced. Spent ones are dropped, as the sum drops them.
    fn replaced(&self, term: usize, index: usize, leaves: &Parts) -> Parts {
        let game = &self.setup.sum.games()[term];
        let live = leaves.iter().filter(|leaf| !(game.splits() && game.is_spent(leaf)));
        let mut parts = self.history(term).now.clone();
        parts.splice(index..=index, live.cloned());
        if parts.is_empty() {
            parts.push(leaves[0].clone());
        }
        parts
    }

    /// The present position with other parts for one term.
    fn with(&self, term: usize, parts: &Parts) -> Vec<u64> {
        let sum = &self.setup.sum;
        let before = sum.parts(self.now()).take_while(|(own, _)| *own < term);
        let after = sum.parts(self.now()).skip_while(|(own, _)| *own <= term);
        sum.position(before.chain(parts.iter().map(|part| (term, &part[..]))).chain(after))
    }

    /// Each way of making one option.
    pub fn ways(&self, opening: &Opening) -> Vec<Way> {
        let &Opening { term, index, ref leaves, .. } = opening;
        let transition = Transition { history: self.history(term), index, leaves };
        let mut moves = self.setup.rulesets[term].moves(transition);
        if moves.is_empty() {
            let leaves = leaves.clone();
            moves.push(NamedMove { name: None, gestures: Vec::new(), leaves, after: None });
        }
        let way = |named: NamedMove| {
            let parts = self.replaced(term, index, &named.leaves);
            let name = named.name.unwrap_or_else(|| self.plain_name(term, &parts));
            let position = self.with(term, &parts);
            let name = self.in_game(term, name);
            Way { term, name, gestures: named.gestures, position, parts, preview: named.after }
        };
        moves.into_iter().map(way).collect()
    }

    fn in_game(&self, term: usize, name: Text<String>) -> Text<String> {
        if self.histories.len() == 1 {
            return name;
        }
        let number = term + 1;
        let Text { en, zh } = name;
        both!("{en} in game {number}", "在第 {number} 个游戏中{zh}")
    }

    /// Every way of making these options, each once and under a name of its own.
    pub fn distinct_ways(&self, openings: &[Opening]) -> Vec<Way> {
        let mut ways = Vec::new();
        let mut ends: HashMap<String, Vec<Vec<u64>>> = HashMap::new();
        for way in openings.iter().flat_map(|opening| self.ways(opening)) {
            let end = self.setup.canonical(&way.position);
            let known = ends.entry(way.name.en.clone()).or_default();
            if !known.contains(&end) {
                known.push(end);
                ways.push(way);
            }
        }
        for way in ways.iter_mut().filter(|way| ends[&way.name.en].len() > 1) {
            let to = self.setup.write_parts(way.term, &way.parts);
            let Text { en, zh } = &way.name;
            way.name = both!("{en}, leaving {to}", "{zh}，走到 {to}");
        }
        ways
    }

    /// The move to a setup, or to a symmetric twin of it.
    fn find(&self, text: &str, openings: &[Opening]) -> Option<Way> {
        let other = self.setup.another(text).ok()?;
        if other.notation.to_string() != self.setup.notation.to_string() {
            // One term's parts may be written as terms of their own.
            let wanted = other.write(&other.start);
            let mut ways = openings.iter().flat_map(|opening| self.ways(opening));
            return ways.find(|way| self.setup.write(&way.position) == wanted);
        }
        let wanted = self.setup.canonical(&other.start);
        let twins = openings.iter().filter(|own| self.setup.canonical(&own.position) == wanted);
        let ways = twins.flat_map(|opening| self.ways(opening));
        let way = ways.min_by_key(|way| way.position != other.start)?;
        Some(Way { position: other.start, ..way })
    }

    /// The move that is known to leave these parts of a term, however many other moves there are.
    pub fn way_to(&self, term: usize, parts: &Parts) -> Result<Way, Error> {
        let position = self.with(term, parts);
        let wanted = self.setup.canonical(&position);
        let mut openings = self.openings()?.listed;
        openings.retain(|own| self.setup.canonical(&own.position) == wanted);
        let changed = self.history(term).now.iter().zip(parts).position(|(old, new)| old != new);
        if let Some(index) = changed
            && openings.is_empty()
            && !self.setup.sum.games()[term].splits()
        {
            let leaves = vec![parts[index].clone()];
            openings.push(Opening { term, index, leaves, position: position.clone() });
        }
        let ways = openings.iter().flat_map(|opening| self.ways(opening));
        Ok(ways.min_by_key(|way| way.position != position).unwrap_or_else(|| {
            let name = self.in_game(term, self.plain_name(term, parts));
            Way { term, name, gestures: Vec::new(), position, parts: parts.clone(), preview: None }
        }))
    }

    /// A move named by where it leads.
    fn plain_name(&self, term: usize, parts: &Parts) -> Text<String> {
        let to = self.setup.write_parts(term, parts);
        both!("move to {to}", "走到 {to}")
    }

    /// A term's present board.
    pub fn board(&self, term: usize) -> Board {
        let history = self.history(term);
        self.setup.rulesets[term].board(history).unwrap_or_else(|| self.tiles(term, history.now))
    }

    fn advance(&mut self, way: Way) {
        for (term, parts) in self.setup.terms(&way.position).into_iter().enumerate() {
            if term == way.term || parts != *self.history(term).now {
                self.histories[term].push(parts);
            }
        }
        self.path.push(Stage { position: way.position, arrival: Some((way.term, way.name)) });
    }

    /// A term's board as a move would leave it.
    pub fn preview(&self, way: &Way) -> Board {
        let history = TermHistory { earlier: &self.histories[way.term], now: &way.parts };
        let board = way.preview.clone().or_else(|| self.setup.rulesets[way.term].board(history));
        board.unwrap_or_else(|| self.tiles(way.term, &way.parts))
    }

    /// The coordinates of a position that its game cannot draw, as a row of tiles for each part.
    pub fn tiles(&self, term: usize, parts: &Parts) -> Board {
        let tile = |word: String| match word.parse() {
            Ok(number) => vec![Piece::Number(number)],
            Err(_) => word.chars().take(MOST_TILES).map(Piece::Letter).collect(),
        };
        let mut rows = Vec::new();
        let mut room = MOST_TILES;
        for part in parts {
            let mut tiles =
                self.setup.sum.games()[term].coordinates(part).into_iter().flat_map(tile);
            let mut row: Vec<Option<Piece>> = tiles.by_ref().take(room).map(Some).collect();
            room -= row.len();
            let is_cut_short = tiles.next().is_some();
            if is_cut_short {
                row.push(Some(Piece::Letter('…')));
            }
            rows.push(row);
            if is_cut_short {
                break;
            }
        }
        Board::Strip(Strip { rows, track: Track::Bare, cuts: Vec::new() })
    }
}
