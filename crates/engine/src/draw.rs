//! From a setup to its state graph and trace.

use mexlab_scene::{Diagram, NodeStyle, NodeTexts, Presentation};
use mexlab_solver::{Game, Labelling, Limit, Meter, Node, Order, Play, StateGraph};
use serde::{Deserialize, Serialize};

use crate::illustration::{Illustration, Illustrator, NodeIdentity};
use crate::session::{Request, Session};
use crate::setup::Setup;
use crate::{Error, Source};

/// All the nodes' texts together may take this many bytes.
const MOST_TEXT: u64 = 64 << 20;
/// A graph of up to this many positions comes with all its illustrations.
const MOST_PLATES: usize = 200;

/// What to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct DrawOptions {
    /// Whether symmetric positions share a node.
    pub merge: bool,
    /// The order of the steps.
    pub order: Order,
    /// What the steps work out. One that the convention does not have gives way to its usual one.
    pub labelling: Labelling,
}

impl Default for DrawOptions {
    fn default() -> Self {
        Self { merge: true, order: Order::default(), labelling: Labelling::default() }
    }
}

/// A setup's diagram.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    /// The setup in its normal spelling.
    pub setup: String,
    /// The graph and its steps.
    pub diagram: Diagram,
    /// Whether merging symmetric positions makes a difference.
    pub has_twins: bool,
    pub(crate) node_identity: NodeIdentity,
    setups: NodeTexts,
    /// One for each node of a small graph, else none.
    illustrations: Vec<Illustration>,
}

/// Builds a setup's state graph and the steps that solve it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draw {
    /// The setup, and what it loads.
    pub source: Source,
    /// What to draw.
    pub options: DrawOptions,
}

impl Request for Draw {
    type Reply = Drawing;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<Drawing, Error> {
        let setup = Setup::read(&self.source, session, meter).await?;
        Drawing::new(&setup, self.options, meter).await
    }
}

impl Drawing {
    /// The setup that starts from `node`.
    pub fn setup_at(&self, node: Node) -> &str {
        self.setups.get(node)
    }

    /// A node's boards and moves, in a small graph. In a large one they are
    /// [asked for](crate::request::Illustrate).
    pub fn illustration(&self, node: Node) -> Option<&Illustration> {
        self.illustrations.get(node as usize)
    }

    /// Whether every node has its [illustration](Self::illustration).
    pub fn has_all_illustrations(&self) -> bool {
        !self.illustrations.is_empty()
    }

    pub(crate) async fn new(
        setup: &Setup,
        options: DrawOptions,
        meter: &Meter,
    ) -> Result<Self, Error> {
        Self::styled(setup, options, NodeStyle::Auto, meter).await
    }

    /// With [`NodeStyle::Boards`], even a large graph's diagram holds all its boards.
    pub(crate) async fn styled(
        setup: &Setup,
        options: DrawOptions,
        style: NodeStyle,
        meter: &Meter,
    ) -> Result<Self, Error> {
        let mut how = presentation(setup, options);
        let sum = &*setup.sum;
        // Parts can be valued apart only by Grundy values; P and N do not add.
        let (game, start, alone): (&dyn Game, &[u64], bool) =
            match sum.parts(&setup.start).collect::<Vec<_>>()[..] {
                [(_, part)] if how.labelling == Labelling::Grundy || !sum.games()[0].splits() => {
                    (&*sum.games()[0], part, true)
                }
                _ => (sum, &setup.start, false),
            };
        how.shape = game.shape();
        let (mut graph, mut positions) =
            StateGraph::explore(game, start, setup.play(), options.merge, meter).await?;
        if how.labelling.is_mex() {
            graph.find_genera(meter).await;
        }

        let whole = |position: &[u64]| match alone {
            true => sum.position([(0, position)]),
            false => position.to_vec(),
        };
        let node_identity = NodeIdentity { merges: options.merge, splits: alone };
        let mut illustrator = Illustrator::new(setup, &whole(&positions[0]));
        let mut labels = Vec::new();
        let mut setups = Vec::new();
        let mut illustrations = Vec::new();
        let mut boards = Vec::new();
        let mut bytes = 0;
        let mut names = Vec::new();
        for position in &mut positions {
            let whole = whole(position);
            let label = setup.label(&whole);
            let text = setup.write(&whole);
            bytes += (label.len() + text.len()) as u64;
            Limit::Memory.check(bytes, MOST_TEXT)?;
            meter.spend(text.len() as u64).await;
            names.extend(setup.name(&whole));
            labels.push(label);
            setups.push(text);
            if graph.len() <= MOST_PLATES {
                let illustration = illustrator.illustration(&whole, node_identity);
                meter.spend(64 * illustration.moves.len() as u64).await;
                boards.push(illustration.boards.clone());
                illustrations.push(illustration);
            } else if boards.is_empty() || style == NodeStyle::Boards {
                boards.push(illustrator.boards(&whole));
            }
            *position = sum.parts(&whole).flat_map(|(_, part)| part).copied().collect();
        }
        let diagram = Diagram::new(graph, labels, &positions, how, meter).await.with_boards(boards);
        Ok(Self {
            setup: setup.write(&setup.start),
            diagram: diagram.with_names(&names),
            has_twins: game.has_twins(start),
            node_identity,
            setups: NodeTexts::new(&setups),
            illustrations,
        })
    }

    /// The start and some options, the start first. `graph` has their verdicts.
    pub(crate) fn neighbourhood(
        setup: &Setup,
        options: DrawOptions,
        graph: StateGraph,
        positions: &[Vec<u64>],
    ) -> Self {
        let labels = positions.iter().map(|position| setup.label(position)).collect();
        let setups: Vec<String> = positions.iter().map(|position| setup.write(position)).collect();
        let node_identity = NodeIdentity { merges: false, splits: false };
        let mut illustrator = Illustrator::new(setup, &positions[0]);
        let mut illustrations = vec![illustrator.sampled(&positions[0], &positions[1..])];
        for option in &positions[1..] {
            illustrations
                .push(Illustration { boards: illustrator.boards(option), moves: Vec::new() });
        }
        let boards = illustrations.iter().map(|illustration| illustration.boards.clone()).collect();
        let mut how = presentation(setup, options);
        if setup.play() == Play::Misere {
            how.labelling = Labelling::Outcome;
        }
        let diagram = Diagram::neighbourhood(graph, labels, how).with_boards(boards);
        let names: Vec<String> = positions.iter().filter_map(|own| setup.name(own)).collect();
        Self {
            setup: setups[0].clone(),
            diagram: diagram.with_names(&names),
            has_twins: setup.sum.has_twins(&setup.start),
            node_identity,
            setups: NodeTexts::new(&setups),
            illustrations,
        }
    }
}

fn presentation(setup: &Setup, options: DrawOptions) -> Presentation {
    Presentation {
        shape: None,
        axes: match &setup.notation.terms[..] {
            [only] => only.definition.axes,
            _ => ["a", "b"],
        },
        order: options.order,
        labelling: match (setup.play(), options.labelling) {
            _ if options.order == Order::Retrograde => Labelling::Outcome,
            (Play::Misere, Labelling::Grundy) => Labelling::Outcome,
            (Play::Normal, Labelling::Misere | Labelling::Genus) => Labelling::Grundy,
            (_, labelling) => labelling,
        },
    }
}
