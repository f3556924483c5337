//! The graph editor. The graph's text and the setup stay the record: each edit rewrites them.

use mexlab::scene::{NODE_RADIUS, Point};
use mexlab::{Error, GraphForm, Notation, Survey};

use super::State;

/// The size of the editor's drawing.
pub const SHEET: Point = Point::new(560.0, 420.0);

/// What a press does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    /// Drags a vertex, or adds one.
    #[default]
    Vertex,
    /// Joins two vertices.
    Edge,
    /// Puts a token on a vertex, or takes them off.
    Token,
    /// Deletes a vertex or an edge.
    Delete,
}

/// Something done in the editor.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Take up this tool.
    Use(Tool),
    /// The pointer went down here.
    Press(Point),
    /// It moved here while down.
    Drag(Point),
    /// Give the selected vertex this name.
    Rename(String),
    /// Take back the last edit.
    Undo,
}

/// What the editor knows beyond the text.
#[derive(Default)]
pub struct Editor {
    /// The graph, with each vertex where it has been put; or why it cannot be edited.
    pub survey: Option<Result<Survey, Error>>,
    /// The tool in hand.
    pub tool: Tool,
    /// The vertex last pressed.
    pub selected: Option<String>,
    /// The text and form that `survey` is of.
    surveyed: (String, Option<GraphForm>),
    /// The vertices' places, which outlast a text that is wrong for a moment.
    places: Vec<(String, Point)>,
    history: Vec<Snapshot>,
    /// What to undo to, if the press under way turns out to change something.
    before_drag: Option<Snapshot>,
}

struct Snapshot {
    graph: String,
    read: Option<GraphForm>,
    setup: String,
    places: Vec<(String, Point)>,
}

impl State {
    /// The names of the vertices that hold tokens, once for each token.
    pub fn tokens(&self) -> Vec<String> {
        let terms = Notation::parse(&self.draft).into_iter().flat_map(|notation| notation.terms);
        terms
            .filter(|term| term.entry.build.is_none())
            .take(1)
            .flat_map(|term| term.position)
            .collect()
    }

    /// Brings the survey up to date with the text.
    pub(super) fn survey(&mut self) {
        let (editor, read) = (
            &mut self.editor,
            self.pending.as_ref().map_or(self.settings.read, |p| p.settings.read),
        );
        if editor.survey.is_none()
            || (&editor.surveyed.0, editor.surveyed.1) != (&self.graph_draft, read)
        {
            let mut source = mexlab::Source::default().with_graph(Some(self.graph_draft.clone()));
            source.graph_form = read;
            (editor.survey, editor.surveyed) =
                (Some(Survey::new(&source, SHEET)), (self.graph_draft.clone(), read));
        }
        if let Some(Ok(survey)) = &mut editor.survey {
            let placed = |name: &str| {
                editor.places.iter().find(|place| place.0 == name).map(|place| place.1)
            };
            // Places are kept only while it is still much the same graph.
            if survey.vertices.iter().filter(|vertex| placed(&vertex.0).is_none()).count() <= 2 {
                survey
                    .vertices
                    .iter_mut()
                    .for_each(|(name, _, at)| *at = placed(name).unwrap_or(*at));
            }
            editor.places =
                survey.vertices.iter().map(|(name, _, at)| (name.clone(), *at)).collect();
        }
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            graph: self.graph_draft.clone(),
            read: self.wanted().read,
            setup: self.draft.clone(),
            places: self.editor.places.clone(),
        }
    }

    fn restore(&mut self, Snapshot { graph, read, setup, places }: Snapshot) {
        (self.graph_draft, self.draft, self.editor.places) = (graph, setup, places);
        self.submit(false);
        self.want(super::Settings { read, ..self.wanted().clone() }, false);
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        let selected = self
            .editor
            .places
            .iter()
            .position(|place| Some(&place.0) == self.editor.selected.as_ref());
        let (before, mut sheet) = (self.snapshot(), self.sheet());
        match (edit, selected) {
            (Edit::Use(tool), _) => (self.editor.tool, self.editor.selected) = (tool, None),
            (Edit::Undo, _) => {
                self.editor.history.pop().into_iter().for_each(|snapshot| self.restore(snapshot))
            }
            (Edit::Drag(to), Some(vertex)) if self.editor.tool == Tool::Vertex => {
                self.editor.history.extend(self.editor.before_drag.take());
                self.editor.places[vertex].1 = on_sheet(to);
            }
            (Edit::Rename(name), Some(vertex)) if sheet.rename(vertex, name.trim()) => {
                self.editor.selected = Some(name.trim().into());
            }
            (Edit::Press(at), _) => {
                let pressed = sheet.press(at, self.editor.tool, selected);
                (self.editor.selected, self.editor.before_drag) = (pressed, Some(self.snapshot()));
            }
            _ => {}
        }
        if sheet.changed {
            self.editor.history.push(before);
            self.editor.before_drag = None;
            self.restore(sheet.write(&self.draft));
        }
    }

    fn sheet(&self) -> Sheet {
        let edges =
            self.editor.survey.iter().flatten().flat_map(|survey| survey.edges.clone()).collect();
        Sheet { places: self.editor.places.clone(), edges, tokens: self.tokens(), changed: false }
    }
}

fn on_sheet(at: Point) -> Point {
    let (least, most) = (Point::new(24.0, 40.0), SHEET - Point::new(24.0, 44.0));
    Point::new(at.x.max(least.x).min(most.x), at.y.max(least.y).min(most.y))
}

/// The graph, in the form that is easy to change.
struct Sheet {
    places: Vec<(String, Point)>,
    edges: Vec<[usize; 2]>,
    tokens: Vec<String>,
    changed: bool,
}

impl Sheet {
    /// Returns the vertex that is then selected.
    fn press(&mut self, at: Point, tool: Tool, selected: Option<usize>) -> Option<String> {
        let hit = self.places.iter().position(|place| (place.1 - at).length() < NODE_RADIUS + 8.0);
        let name = hit.map(|vertex| self.places[vertex].0.clone()).unwrap_or_default();
        let before = (self.places.len(), self.edges.len(), self.tokens.len());
        let mut then_selected = None;
        match (tool, hit, selected) {
            (Tool::Vertex, Some(_), _) | (Tool::Edge, Some(_), None) => then_selected = Some(name),
            (Tool::Vertex, None, _) => {
                let names = ('a'..='z')
                    .map(String::from)
                    .chain((1..).map(|number: u32| format!("v{number}")));
                then_selected =
                    names.into_iter().find(|name| self.places.iter().all(|place| place.0 != *name));
                self.places.extend(then_selected.clone().map(|name| (name, on_sheet(at))));
            }
            (Tool::Edge, Some(to), Some(from)) if !self.edges.contains(&[from, to]) => {
                self.edges.push([from, to])
            }
            (Tool::Token, Some(_), _)
                if self.tokens.iter().filter(|token| **token == name).count() < 2 =>
            {
                self.tokens.push(name)
            }
            (Tool::Token, Some(_), _) => self.tokens.retain(|token| *token != name),
            (Tool::Delete, Some(vertex), _) if self.places.len() > 1 => {
                self.places.remove(vertex);
                self.tokens.retain(|token| *token != name);
                self.edges.retain(|edge| !edge.contains(&vertex));
                self.edges
                    .as_flattened_mut()
                    .iter_mut()
                    .for_each(|end| *end -= usize::from(*end > vertex));
            }
            (Tool::Delete, None, _) => {
                let distance = |edge: &[usize; 2]| {
                    let samples = mexlab::scene::Route::plain(
                        self.places[edge[0]].1,
                        self.places[edge[1]].1,
                        self.edges.contains(&[edge[1], edge[0]]),
                    );
                    samples
                        .samples()
                        .map(|point| (point - at).length() as u32)
                        .min()
                        .unwrap_or(u32::MAX)
                };
                let nearest = self
                    .edges
                    .iter()
                    .copied()
                    .min_by_key(distance)
                    .filter(|edge| distance(edge) < 14);
                self.edges.retain(|edge| Some(*edge) != nearest);
            }
            _ => {}
        }
        self.changed = before != (self.places.len(), self.edges.len(), self.tokens.len());
        then_selected
    }

    fn rename(&mut self, vertex: usize, name: &str) -> bool {
        self.changed = !name.is_empty() && self.places.iter().all(|place| place.0 != name);
        if self.changed {
            let old = std::mem::replace(&mut self.places[vertex].0, name.into());
            self.tokens
                .iter_mut()
                .filter(|token| **token == old)
                .for_each(|token| *token = name.into());
        }
        self.changed
    }

    /// The edge list, and `setup` with these tokens. A game needs a token, so one is never without.
    fn write(mut self, setup: &str) -> Snapshot {
        let word = |vertex: usize| match &self.places[vertex].0 {
            name if name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') => name.clone(),
            name => format!("\"{}\"", name.replace('"', "\"\"")),
        };
        let lone =
            (0..self.places.len()).filter(|vertex| !self.edges.as_flattened().contains(vertex));
        let lines = self.edges.iter().map(|edge| edge.map(word).join(" ")).chain(lone.map(word));
        let graph = lines.map(|line| line + "\n").collect();
        self.tokens.retain(|token| self.places.iter().any(|place| place.0 == *token));
        if self.tokens.is_empty() {
            self.tokens.push(self.places[0].0.clone());
        }
        let notation = Notation::parse(setup)
            .ok()
            .filter(Notation::needs_graph)
            .or_else(|| Notation::parse("graph(a)").ok());
        let setup = notation.map(|mut notation| {
            notation
                .terms
                .iter_mut()
                .filter(|term| term.entry.build.is_none())
                .take(1)
                .for_each(|term| term.position = self.tokens.clone());
            notation.to_string()
        });
        Snapshot {
            graph,
            read: Some(GraphForm::Edges),
            setup: setup.unwrap_or_default(),
            places: self.places,
        }
    }
}
