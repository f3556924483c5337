//! The JSON that Mexlab exports.

// Reading with serde_json would add 15 KB to the page, half of it to word errors about floats.
use miniserde::Deserialize;

use super::{Builder, GraphError, GraphForm, GraphProblem};

#[derive(Deserialize)]
struct Export {
    nodes: Vec<Node>,
    edges: Vec<[u32; 2]>,
    splits: Option<Vec<Split>>,
}

#[derive(Deserialize)]
struct Split {}

#[derive(Deserialize)]
struct Node {
    position: String,
}

pub(super) fn starts(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"nodes\"")
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), GraphError> {
    let syntax = GraphProblem::Syntax(GraphForm::Json);
    let export: Export = miniserde::json::from_str(text).map_err(|_| syntax)?;
    if export.splits.is_some_and(|splits| !splits.is_empty()) {
        return Err(GraphProblem::Splits.into());
    }
    let vertices: Vec<u32> =
        export.nodes.iter().map(|node| builder.vertex(&node.position)).collect::<Result<_, _>>()?;
    for ends in export.edges {
        let [Some(&from), Some(&to)] = ends.map(|end| vertices.get(end as usize)) else {
            return Err(syntax.into());
        };
        builder.join(&[from], &[to])?;
    }
    Ok(())
}
