//! The illustrations of some nodes of a graph that is too large to come with them all.

use mexlab_solver::{Meter, Node};
use serde::{Deserialize, Serialize};

use crate::illustration::{Illustration, Illustrator, NodeIdentity};
use crate::session::{Request, Session};
use crate::setup::Setup;
use crate::{Drawing, Error, Source};

/// How much of a node's illustration is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum IllustrationExtent {
    /// Its boards, with no moves.
    Boards,
    /// Its boards and its moves.
    Moves,
}

/// Draws some nodes of a [`Drawing`] as boards. The reply has an illustration for each, in order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Illustrate {
    source: Source,
    node_identity: NodeIdentity,
    /// The setup of the graph's first node.
    start: String,
    nodes: Vec<(Node, IllustrationExtent, String)>,
}

impl Illustrate {
    /// Asks for these nodes of the `drawing` that was made from `source`.
    pub fn new(source: &Source, drawing: &Drawing, nodes: &[(Node, IllustrationExtent)]) -> Self {
        let written = |&(node, extent)| (node, extent, drawing.setup_at(node).into());
        Self {
            source: source.clone(),
            node_identity: drawing.node_identity,
            start: drawing.setup_at(0).into(),
            nodes: nodes.iter().map(written).collect(),
        }
    }

    /// The nodes that it asks for.
    pub fn nodes(&self) -> impl Iterator<Item = (Node, IllustrationExtent)> {
        self.nodes.iter().map(|&(node, extent, _)| (node, extent))
    }
}

impl Request for Illustrate {
    type Reply = Vec<Illustration>;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<Vec<Illustration>, Error> {
        let setup = Setup::read(&self.source, session, meter).await?;
        let mut illustrator = Illustrator::new(&setup, &position(&setup, &self.start)?);
        let mut illustrations = Vec::new();
        for (_, extent, text) in &self.nodes {
            let position = position(&setup, text)?;
            let illustration = match extent {
                IllustrationExtent::Boards => {
                    Illustration { boards: illustrator.boards(&position), moves: Vec::new() }
                }
                IllustrationExtent::Moves => {
                    illustrator.illustration(&position, self.node_identity)
                }
            };
            meter.spend(256 * (1 + illustration.moves.len() as u64)).await;
            illustrations.push(illustration);
        }
        Ok(illustrations)
    }
}

/// The position of `setup` that is written as `text`, where one term's parts may be terms of their own.
fn position(setup: &Setup, text: &str) -> Result<Vec<u64>, Error> {
    let written = setup.another(text)?;
    let own = &setup.notation.terms;
    let mut spare = written.notation.terms.len().saturating_sub(own.len());
    let mut terms: Vec<usize> = Vec::new();
    for term in &written.notation.terms {
        let next = match terms.last() {
            None => 0,
            Some(&last) if spare > 0 && own[last].game() == term.game() => {
                spare -= 1;
                last
            }
            Some(&last) => (last + 1).min(own.len() - 1),
        };
        terms.push(next);
    }
    let parts = written.sum.parts(&written.start);
    Ok(setup.sum.position(parts.map(|(term, part)| (terms[term], part))))
}
