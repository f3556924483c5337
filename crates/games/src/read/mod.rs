//! Reads a graph from the forms in which people write one.
//!
//! A text is read rightly or refused: where it fits two forms that give different games, the error
//! names both. `detect` picks the reader, and each reader fills a `Builder`.

mod adjacency;
mod builder;
mod dashed;
mod detect;
mod dot;
mod dot_lexer;
mod edges;
mod foreign;
mod form;
mod gml;
mod header;
mod json;
mod lines;
mod lists;
mod matrix;
mod mermaid;
mod names;
mod pajek;
mod problem;
mod python;
mod row;
mod rows;
mod separator;
mod words;
mod write;

pub use form::{Direction, GraphForm, Reading};
use mexlab_solver::Meter;
pub(crate) use names::Names;
pub use problem::{GraphError, GraphProblem, MAX_GRAPH_BYTES, MAX_GRAPH_SIZE};
pub use write::write_edge_list;

use crate::Graph;

/// Reads a graph in the given form, or in the one that it appears to have.
pub async fn read_graph(
    text: &str,
    form: Option<GraphForm>,
    direction: Direction,
    meter: &Meter,
) -> Result<(Graph, Reading), GraphError> {
    let builder::Parsed { names, edges, form, header } =
        detect::parse(text, form, direction, meter).await?;
    let reading = Reading { form, header, vertices: names.len(), edges: edges.len() };
    Ok((Graph::new(names, edges, meter).await, reading))
}
