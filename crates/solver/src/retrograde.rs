//! Games with cycles, solved backwards from where play ends.

use crate::{Meter, Node, Outcome, Play, StateGraph};

/// A graph's edges, turned round.
pub(crate) struct Predecessors {
    bounds: Vec<u32>,
    sources: Vec<Node>,
}

impl Predecessors {
    pub async fn new(graph: &StateGraph, meter: &Meter) -> Self {
        let mut bounds = vec![0_u32; graph.len() + 1];
        for node in graph.nodes() {
            meter
                .spend(1 + graph.targets(node).map(|to| bounds[to as usize] += 1).count() as u64)
                .await;
        }
        (1..bounds.len()).for_each(|node| bounds[node] += bounds[node - 1]);
        let mut sources = vec![0; graph.edge_count() as usize];
        for node in graph.nodes().rev() {
            let place = |to: Node| {
                bounds[to as usize] -= 1;
                sources[bounds[to as usize] as usize] = node;
            };
            meter.spend(1 + graph.targets(node).map(place).count() as u64).await;
        }
        Self { bounds, sources }
    }

    fn of(&self, node: Node) -> &[Node] {
        &self.sources[self.bounds[node as usize] as usize..self.bounds[node as usize + 1] as usize]
    }
}

/// Each node's outcome, by retrograde analysis of a graph without splits.
pub(crate) struct Retrograde {
    pub outcomes: Vec<Outcome>,
    /// How long play lasts when the winner hurries and the loser stalls; 0 for a draw.
    pub distances: Vec<u32>,
    /// The decided nodes in the order of the queue, each with the node whose turn decided it.
    pub queue: Vec<(Node, Option<Node>)>,
}

impl Retrograde {
    pub async fn new(graph: &StateGraph, predecessors: &Predecessors, meter: &Meter) -> Self {
        let mut undecided: Vec<u32> = vec![0; graph.len()];
        predecessors.sources.iter().for_each(|&node| undecided[node as usize] += 1);
        let mut queue: Vec<_> = graph
            .nodes()
            .filter(|&node| undecided[node as usize] == 0)
            .map(|node| (node, None))
            .collect();
        let (mut outcomes, mut distances) = (vec![Outcome::D; graph.len()], vec![0; graph.len()]);
        let terminal = if graph.play() == Play::Normal { Outcome::P } else { Outcome::N };
        queue.iter().for_each(|&(node, _)| outcomes[node as usize] = terminal);
        let mut head = 0;
        while let Some(&(node, _)) = queue.get(head) {
            let lost = outcomes[node as usize] == Outcome::P;
            for &source in predecessors.of(node) {
                let index = source as usize;
                undecided[index] -= 1;
                if outcomes[index] == Outcome::D && (lost || undecided[index] == 0) {
                    outcomes[index] = if lost { Outcome::N } else { Outcome::P };
                    distances[index] = distances[node as usize] + 1;
                    queue.push((source, Some(node)));
                }
            }
            head += 1;
            meter.spend(1 + predecessors.of(node).len() as u64).await;
        }
        Self { outcomes, distances, queue }
    }
}

/// Smith's generalised Grundy values (1966); `None` is infinite.
///
/// They are given out one value at a time. A node that has options of each smaller value gets m
/// once every option without a smaller value has an option of value m. That is a retrograde
/// analysis of its own, in which having such an option is what decides a node.
pub(crate) async fn smith_values(
    graph: &StateGraph,
    predecessors: &Predecessors,
    meter: &Meter,
) -> Vec<Option<u32>> {
    let mut values: Vec<Option<u32>> = vec![None; graph.len()];
    // The last value that each node was a candidate for, and the last that it had an option of.
    let (mut candidate_for, mut reaches) =
        (vec![u32::MAX; graph.len()], vec![u32::MAX; graph.len()]);
    let mut waiting = vec![0_u32; graph.len()];
    let mut candidates: Vec<Node> = graph.nodes().collect();
    for value in 0.. {
        for &node in &candidates {
            candidate_for[node as usize] = value;
            waiting[node as usize] =
                graph.targets(node).filter(|&to| values[to as usize].is_none()).count() as u32;
            meter.spend(1 + u64::from(waiting[node as usize])).await;
        }
        let mut ready: Vec<Node> =
            candidates.iter().copied().filter(|&node| waiting[node as usize] == 0).collect();
        while let Some(node) = ready.pop() {
            values[node as usize] = Some(value);
            for &above in predecessors.of(node) {
                if values[above as usize].is_some()
                    || std::mem::replace(&mut reaches[above as usize], value) == value
                {
                    continue;
                }
                for &source in predecessors
                    .of(above)
                    .iter()
                    .filter(|&&source| candidate_for[source as usize] == value)
                {
                    waiting[source as usize] -= 1;
                    ready.extend((waiting[source as usize] == 0).then_some(source));
                }
                meter.spend(1 + predecessors.of(above).len() as u64).await;
            }
        }
        candidates
            .retain(|&node| values[node as usize].is_none() && reaches[node as usize] == value);
        if candidates.is_empty() {
            break;
        }
    }
    values
}
