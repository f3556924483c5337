//! The JSON that Mexlab exports.

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Builder, GraphError, GraphForm, GraphProblem};

#[derive(Deserialize)]
struct Export {
    nodes: Vec<Node>,
    edges: Vec<[u32; 2]>,
    #[serde(default)]
    splits: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct Node {
    position: String,
}

pub(super) fn starts(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains("\"nodes\"")
}

pub(super) fn read(text: &str, builder: &mut Builder) -> Result<(), GraphError> {
    let syntax = GraphProblem::Syntax(GraphForm::Json);
    let export: Export =
        serde_json::from_str(text).map_err(|error| syntax.at(error.line().saturating_sub(1)))?;
    if !export.splits.is_empty() {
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
