//! The atlas of a family: a quick look at each game, then a long one at those with no proved period.

use std::rc::Rc;

use mexlab::request::{FindAtlasEntry, FindPeriod};
use mexlab::{AtlasEntry, Error, Family, Source, Status};

use super::alert::Alert;
use super::query::Query;
use super::settings::Settings;

/// Families worth looking at.
pub const FAMILIES: [&str; 5] = [
    Settings::FIRST_FAMILY,
    "octal[0.1??]",
    "subtraction[1, 2..9, 10]",
    "allbut[1..4, 5..8]",
    "octal[0.?F]",
];
/// The last heap of a quick look.
const QUICK_END: u64 = 600;
/// How many games are worked on at once, in a quick look and in a long one.
const QUICK_AT_ONCE: usize = 8;
const LONG_AT_ONCE: usize = 2;
/// The heap that a game opens at.
const OPENING_HEAP: u64 = 12;

/// Something done in the atlas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AtlasAction {
    /// Show the table of the game with this index.
    Open(usize),
    /// Stop working.
    Cancel,
    /// Go on.
    Resume,
}

/// What is known of one game.
#[derive(Clone, Debug)]
pub enum Finding {
    /// Nothing yet.
    Awaited,
    /// What a quick look shows.
    Glimpsed(Rc<AtlasEntry>),
    /// All that will be known.
    Final(Rc<AtlasEntry>),
    /// It is no game.
    Refused(Rc<Alert>),
}

impl Finding {
    /// Its period and values, so far.
    pub fn atlas_entry(&self) -> Option<&Rc<AtlasEntry>> {
        match self {
            Self::Glimpsed(atlas_entry) | Self::Final(atlas_entry) => Some(atlas_entry),
            Self::Awaited | Self::Refused(_) => None,
        }
    }
}

/// The last family that was asked for. It is kept while one of its games is open.
#[derive(Default)]
pub struct Atlas {
    /// Each game, without a position, and what is known of it.
    pub games: Vec<(Rc<str>, Finding)>,
    /// Why the text is no family.
    pub refusal: Option<Error>,
    /// Whether the reader has stopped the work.
    pub is_cancelled: bool,
    /// The games being worked on, each with its index.
    pub(super) queries: Vec<(usize, Query<FindAtlasEntry>)>,
    asked: Option<(Source, Option<u64>)>,
}

impl Atlas {
    /// The family's text.
    pub fn family(&self) -> Option<&str> {
        self.asked.as_ref().map(|(source, _)| source.setup.as_str())
    }

    /// The setup that a game opens at.
    pub fn setup(&self, index: usize) -> Option<String> {
        self.games.get(index).map(|(game, _)| format!("{game}({OPENING_HEAP})"))
    }

    /// How many games need no more work.
    pub fn done(&self) -> usize {
        let is_done =
            |finding: &Finding| matches!(finding, Finding::Final(_) | Finding::Refused(_));
        self.games.iter().filter(|(_, finding)| is_done(finding)).count()
    }

    /// Takes in replies and asks about the next games. `source` is `None` unless an atlas is on show.
    pub(super) fn follow(&mut self, source: Option<Source>, to: Option<u64>) {
        let Some(source) = source else {
            self.queries.clear();
            return;
        };
        let asked = Some((source.clone(), to));
        if self.asked != asked {
            let Some(family) = Family::read(&source.setup) else {
                self.queries.clear();
                return;
            };
            let members = family.iter().flat_map(|family| &family.members);
            let games = members.map(|game| (game.as_str().into(), Finding::Awaited)).collect();
            *self = Self { games, refusal: family.err(), asked, ..Self::default() };
        }
        self.take_replies(to);
        if self.is_cancelled {
            self.queries.clear();
            return;
        }
        let is_quick = self.games.iter().any(|(_, finding)| matches!(finding, Finding::Awaited));
        let at_once = if is_quick { QUICK_AT_ONCE } else { LONG_AT_ONCE };
        for (index, (game, finding)) in self.games.iter().enumerate() {
            let to = match finding {
                _ if self.queries.len() >= at_once => break,
                _ if self.queries.iter().any(|(own, _)| *own == index) => continue,
                Finding::Awaited => Some(to.map_or(QUICK_END, |to| to.min(QUICK_END))),
                Finding::Glimpsed(_) if !is_quick => to,
                _ => continue,
            };
            let mut query = Query::default();
            let period = FindPeriod { source: source.with_setup(&**game), from: 0, to };
            query.want(Some(FindAtlasEntry { period }));
            self.queries.push((index, query));
        }
    }

    fn take_replies(&mut self, to: Option<u64>) {
        for (index, query) in self.queries.extract_if(.., |(_, query)| !query.is_working()) {
            let is_last_look = query.wanted().is_some_and(|request| request.period.to == to);
            let finding = &mut self.games[index].1;
            if let Some(atlas_entry) = query.fresh().cloned() {
                let is_final = is_last_look || atlas_entry.member.status == Status::Proved;
                *finding = if is_final {
                    Finding::Final(atlas_entry)
                } else {
                    Finding::Glimpsed(atlas_entry)
                };
            } else if let Some(alert) = query.failure() {
                *finding = Finding::Refused(Rc::new(alert.clone()));
            }
        }
    }
}
