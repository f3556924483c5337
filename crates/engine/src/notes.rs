//! What a setup's games have to say about how they took it.

use mexlab_games::{Parts, TermHistory, Text};
use mexlab_solver::Meter;
use serde::{Deserialize, Serialize};

use crate::session::{Request, Session};
use crate::setup::Setup;
use crate::{Error, Source};

/// Asks how the boards differ from what was written, as when some edges have fallen at once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadNotes {
    /// The setup, and what it loads.
    pub source: Source,
}

impl Request for ReadNotes {
    type Reply = Vec<Text<String>>;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<Self::Reply, Error> {
        Ok(notes(&Setup::read(&self.source, session, meter).await?))
    }
}

/// Those of its first few games.
pub(crate) fn notes(setup: &Setup) -> Vec<Text<String>> {
    const MOST_ASKED: usize = 8;
    let starts: Vec<Parts> = setup.terms(&setup.start);
    let games = setup.rulesets.iter().zip(&starts).take(MOST_ASKED);
    let mut notes = Vec::from_iter(
        games.filter_map(|(ruleset, now)| ruleset.board_note(TermHistory { earlier: &[], now })),
    );
    notes.dedup();
    notes
}
