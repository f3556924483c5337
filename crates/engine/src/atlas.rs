//! One game of a family, as an atlas shows it: its period, and enough values to see it.

use mexlab_solver::Meter;
use serde::{Deserialize, Serialize};

use crate::family::{FindMember, Member};
use crate::patterns::FindPeriod;
use crate::session::{Request, Session};
use crate::table::Tabulator;
use crate::{Cell, Error, Region};

/// The fewest and the most heaps in a picture.
const PICTURED: [u64; 2] = [48, 320];

/// A game's period and its first values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AtlasEntry {
    /// The game and its period.
    pub member: Member,
    /// Its heaps from 0: three periods, if they fit.
    pub cells: Vec<Cell>,
}

/// Looks for a game's period, and tabulates its first heaps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindAtlasEntry {
    /// The game, and how far to look.
    pub period: FindPeriod,
}

impl Request for FindAtlasEntry {
    type Reply = AtlasEntry;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<AtlasEntry, Error> {
        let source = self.period.source.clone();
        let member = FindMember(self.period).answer(session, meter).await?;
        let Some(checked_to) = member.checked_to else {
            return Ok(AtlasEntry { member, cells: Vec::new() });
        };
        let [fewest, most] = PICTURED;
        let to = match member.period.zip(member.preperiod) {
            Some((period, preperiod)) => (preperiod + 3 * period).clamp(fewest, most),
            None => checked_to.min(most),
        };
        let mut tabulator = Tabulator::read(&source, Region::up_to(to), session, meter).await?;
        Ok(AtlasEntry { member, cells: tabulator.table(meter, &mut |_| {}).await?.cells })
    }
}
