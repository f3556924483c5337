//! JSON: Mexlab's export, node-link data, an object of lists, or a list of edges.
//!
//! Values stay as text until their turn, which keeps memory small and lets the work pause.

use std::borrow::Cow;
use std::fmt;

use mexlab_solver::Meter;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::builder::{Builder, Parsed};
use super::form::{Direction, GraphForm};
use super::header::end_columns;
use super::lines::content;
use super::problem::{GraphError, GraphProblem};
use super::{matrix, python};

pub(super) async fn read(
    text: &str,
    direction: Direction,
    meter: &Meter,
) -> Result<Parsed, GraphError> {
    if let Some(root) = strict(text) {
        return JsonText { text, direction, meter }.read(root, GraphForm::Json).await;
    }
    let text = &python::to_json(text, meter).await?;
    let root = serde_json::from_str(text).map_err(|error| GraphError {
        line: error.line().checked_sub(1),
        problem: GraphProblem::Syntax(GraphForm::Json),
    })?;
    JsonText { text, direction, meter }.read(root, GraphForm::Python).await
}

/// The text's one value, if it is JSON with only comment lines around it.
fn strict(text: &str) -> Option<&RawValue> {
    let text = &text[content(text).next()?.0..];
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let root = values.next()?.ok()?;
    if content(&text[values.byte_offset()..]).next().is_none() { Some(root) } else { None }
}

/// An object's members, in their order.
#[derive(Default)]
struct Object<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Object<'a> {
    fn of(value: &'a RawValue) -> Option<Self> {
        if value.get().starts_with('{') { serde_json::from_str(value.get()).ok() } else { None }
    }

    fn get(&self, key: &str) -> Option<&'a RawValue> {
        self.0.iter().find(|(own, _)| own == key).map(|&(_, value)| value)
    }

    fn is_undirected(&self) -> bool {
        self.get("directed").is_some_and(|value| matches!(value.get(), "false" | "0"))
    }

    /// The members named `source` and `target`, or the like.
    fn ends(&self) -> Option<[&'a RawValue; 2]> {
        if let (Some(source), Some(target), None) =
            (self.get("source"), self.get("target"), self.get("from"))
        {
            return Some([source, target]);
        }
        let keys: Vec<&str> = self.0.iter().map(|(key, _)| key.as_str()).collect();
        Some(end_columns(&keys)?.map(|at| self.0[at].1))
    }
}

impl<'a> Deserialize<'a> for Object<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'a> Visitor<'a> for Object<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}

fn list(value: &RawValue) -> Option<Vec<&RawValue>> {
    if value.get().starts_with('[') { serde_json::from_str(value.get()).ok() } else { None }
}

fn is_number(value: &RawValue) -> bool {
    value.get().starts_with(|c: char| c == '-' || c.is_ascii_digit())
}

/// How the ends of node-link data refer to its nodes.
#[derive(Clone, Copy, PartialEq)]
enum Reference {
    Index,
    /// An id, or an index if the ends are not ids.
    Id,
    /// Either: NetworkX's `links` held indices before version 2, and ids since.
    Unknown,
}

struct JsonText<'a> {
    text: &'a str,
    direction: Direction,
    meter: &'a Meter,
}

impl<'a> JsonText<'a> {
    fn blame(&self, value: &RawValue, problem: GraphProblem) -> GraphError {
        problem.at(self.text, value.get().as_ptr().addr() - self.text.as_ptr().addr())
    }

    fn list(&self, value: &'a RawValue) -> Result<Vec<&'a RawValue>, GraphError> {
        list(value).ok_or_else(|| self.blame(value, GraphProblem::JsonShape))
    }

    fn name(&self, value: &'a RawValue) -> Result<Cow<'a, str>, GraphError> {
        if is_number(value) {
            return Ok(value.get().into());
        }
        serde_json::from_str(value.get()).map_err(|_| self.blame(value, GraphProblem::JsonShape))
    }

    async fn read(&self, root: &'a RawValue, form: GraphForm) -> Result<Parsed, GraphError> {
        let mut builder = Builder::default();
        let Some(object) = Object::of(root) else {
            self.edge_list(root, &mut builder).await?;
            return Ok(builder.finish(form)?);
        };
        if object.is_undirected() && self.direction == Direction::Directed {
            return Err(
                self.blame(object.get("directed").unwrap_or(root), GraphProblem::Undirected)
            );
        }
        let nodes = object.get("nodes").or(object.get("vertices"));
        let edges = object.get("edges").or(object.get("links"));
        let holds_edges = |edges: &RawValue| {
            edges
                .get()
                .strip_prefix('[')
                .is_some_and(|items| items.trim_start().starts_with(['{', '[']))
        };
        match (nodes, edges) {
            (Some(nodes), Some(edges)) => {
                self.node_link(&object, nodes, edges, &mut builder).await?;
            }
            (None, Some(edges)) if holds_edges(edges) => {
                self.edge_list(edges, &mut builder).await?
            }
            _ => self.successors(&object, &mut builder).await?,
        }
        Ok(builder.finish(form)?)
    }

    /// `[a, b]`, perhaps with a weight or data, or `{"source": a, "target": b}`.
    fn ends(&self, edge: &'a RawValue) -> Result<[&'a RawValue; 2], GraphError> {
        if let Some(object) = Object::of(edge) {
            if object.is_undirected() && self.direction == Direction::Directed {
                return Err(self.blame(edge, GraphProblem::Undirected));
            }
            return object.ends().ok_or_else(|| self.blame(edge, GraphProblem::JsonShape));
        }
        match self.list(edge)?[..] {
            [from, to] => Ok([from, to]),
            [from, to, data] if is_number(data) || data.get().starts_with('{') => Ok([from, to]),
            _ => Err(self.blame(edge, GraphProblem::JsonShape)),
        }
    }

    async fn edge_list(
        &self,
        value: &'a RawValue,
        builder: &mut Builder,
    ) -> Result<(), GraphError> {
        let edges = self.list(value)?;
        let row = |edge: &&RawValue| {
            serde_json::from_str(edge.get()).ok().filter(|row: &Vec<f64>| row.len() == edges.len())
        };
        let square: Option<Vec<Vec<f64>>> = edges.iter().map(row).collect();
        if square.is_some_and(|rows| matrix::is_likely(&rows)) {
            return Err(GraphProblem::UnnamedMatrix.into());
        }
        // Lists of two lengths are rather each vertex's successors.
        let length = |edge| list(edge).map(|items| items.len());
        let first_length = edges.first().map(|&edge| length(edge));
        for edge in edges {
            if Some(length(edge)) != first_length {
                return Err(self.blame(edge, GraphProblem::JsonShape));
            }
            let [from, to] = self.ends(edge)?;
            builder.join_named(&self.name(from)?, &self.name(to)?)?;
            self.meter.spend(8).await;
        }
        Ok(())
    }

    /// `{"a": ["b", "c"]}`, or `{"a": {"b": 4}, "b": {}}` where each vertex is a key.
    async fn successors(
        &self,
        object: &Object<'a>,
        builder: &mut Builder,
    ) -> Result<(), GraphError> {
        // `{"from": […], "to": […]}` is a table by columns.
        const MOST_COLUMNS: usize = 100;
        if object.0.len() <= MOST_COLUMNS
            && let Some([from, to]) = object.ends()
            && let [Some(tails), Some(heads)] = [list(from), list(to)]
            && tails.len() == heads.len()
            && !tails.is_empty()
        {
            return Err(self.blame(from, GraphProblem::JsonShape));
        }
        for (key, _) in &object.0 {
            builder.vertex(key)?;
            self.meter.spend(1).await;
        }
        for (key, value) in &object.0 {
            if let Some(successors) = Object::of(value) {
                for (name, data) in successors.0 {
                    let is_edge = data.get().starts_with('{')
                        || data.get().parse().is_ok_and(|weight: f64| weight != 0.0);
                    if !is_edge {
                        return Err(self.blame(data, GraphProblem::JsonShape));
                    } else if builder.find(&name)?.is_none() {
                        return Err(self.blame(data, GraphProblem::Undeclared));
                    }
                    builder.join_named(key, &name)?;
                    self.meter.spend(4).await;
                }
            } else if value.get() != "null" {
                for successor in self.list(value)? {
                    builder.join_named(key, &self.name(successor)?)?;
                    self.meter.spend(4).await;
                }
            }
        }
        if self.direction == Direction::Undirected {
            builder.merge_mentions()?;
        }
        Ok(())
    }

    async fn node_link(
        &self,
        object: &Object<'a>,
        nodes: &'a RawValue,
        edges: &'a RawValue,
        builder: &mut Builder,
    ) -> Result<(), GraphError> {
        if object.get("splits").and_then(list).is_some_and(|splits| !splits.is_empty()) {
            return Err(GraphProblem::Splits.into());
        }
        let mut reference =
            if object.get("edges").is_some() { Reference::Id } else { Reference::Unknown };
        let mut vertices = Vec::new();
        for node in self.list(nodes)? {
            let members = Object::of(node).unwrap_or_default();
            let id = ["id", "key", "name", "label"].iter().find_map(|key| members.get(key));
            if let (None, Some(position)) = (id, members.get("position")) {
                reference = Reference::Index;
                vertices.push(builder.vertex(&self.name(position)?)?);
            } else {
                let vertex = builder.new_vertex(&self.name(id.unwrap_or(node))?);
                vertices.push(vertex.map_err(|problem| self.blame(node, problem))?);
            }
            self.meter.spend(8).await;
        }
        // Each reading is given up at the first edge that does not fit it.
        let mut by_id = if reference == Reference::Index { None } else { Some(Vec::new()) };
        let mut by_index = Some(Vec::new());
        for edge in self.list(edges)? {
            let ends = self.ends(edge)?;
            let from = builder.find(&self.name(ends[0])?)?;
            let to = builder.find(&self.name(ends[1])?)?;
            extend(&mut by_id, [from, to]);
            let at = |end: &RawValue| vertices.get(end.get().parse::<usize>().ok()?).copied();
            extend(&mut by_index, ends.map(at));
            if by_id.is_none() && by_index.is_none() {
                return Err(self.blame(edge, GraphProblem::Undeclared));
            }
            self.meter.spend(8).await;
        }
        let chosen = match (by_id, by_index) {
            (Some(by_id), Some(by_index))
                if reference == Reference::Unknown && by_id != by_index =>
            {
                // NetworkX, which alone writes this key, lists edges in the order of their tails.
                let in_order = |edges: &[[u32; 2]]| {
                    object.get("multigraph").is_some() && edges.is_sorted_by_key(|edge| edge[0])
                };
                match (in_order(&by_id), in_order(&by_index)) {
                    (true, false) => by_id,
                    (false, true) => by_index,
                    _ => return Err(self.blame(edges, GraphProblem::IdsOrIndices)),
                }
            }
            (by_id, by_index) => by_id.or(by_index).unwrap_or_default(),
        };
        Ok(chosen.into_iter().try_for_each(|[from, to]| builder.join(&[from], &[to]))?)
    }
}

fn extend(reading: &mut Option<Vec<[u32; 2]>>, ends: [Option<u32>; 2]) {
    match (reading.as_mut(), ends) {
        (Some(edges), [Some(from), Some(to)]) => edges.push([from, to]),
        _ => *reading = None,
    }
}
