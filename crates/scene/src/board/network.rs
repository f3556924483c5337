//! Tokens on a graph, and trees that stand on the ground.

use mexlab_solver::shortened;
use rustc_hash::FxHashMap;

use super::art::Art;
use super::canvas::{Canvas, NOTE, TOUCH};
use super::change::{Look, Moments, slide};
use super::data::{Network, Spot};
use super::drawn::Purpose;
use super::reach::{along_edges, around_vertices};
use super::shapes::{arrow, boxed, fill, rimmed, square, stroke, text, text_width, until};
use super::spread::{capacity, closest, hull, spread};
use crate::geometry::{Cubic, Point, Rect};
use crate::ink::Ink;
use crate::mark::{Figure, Mark, Pen};

/// The most vertices and edges that are drawn.
pub const MOST_VERTICES: usize = 200;
pub const MOST_EDGES: usize = 1000;
/// How far a loop reaches from its vertex's centre, in radii.
const LOOP: f32 = 2.5;

/// Where the vertices are.
struct Map {
    /// Each vertex's centre, unless it is left out.
    centres: FxHashMap<u32, Point>,
    /// The vertices that are drawn, in order.
    shown: Vec<u32>,
    radius: f32,
    /// The least distance between two centres.
    distance: f32,
    area: Rect,
}

impl Map {
    fn new(canvas: &mut Canvas, network: &Network) -> Self {
        let [least, most_radius] = match canvas.purpose {
            Purpose::Play => [1.7 * TOUCH, 38.0],
            Purpose::Figure => [20.0, 20.0],
            Purpose::Miniature => [6.0, 10.0],
        };
        let most_vertices = if canvas.has_labels() { MOST_VERTICES } else { 32 };
        let count = network.vertices.len();
        let share = (canvas.room.x * canvas.room.y / count.max(1) as f32).sqrt();
        let radius = (0.2 * share).clamp(0.3 * least, most_radius);
        let has_loops = network.edges.iter().any(|[from, to]| from == to);
        let has_long_names = network.vertices.iter().any(|vertex| vertex.name.chars().count() > 2);
        let mut margin = Point::new(1.5, if has_loops { LOOP } else { 1.5 }) * radius;
        if has_long_names && canvas.has_labels() {
            margin = Point::new(margin.x.max(30.0), margin.y.max(radius + NOTE + 2.0));
        }
        let margin =
            Point::new(margin.x.min(canvas.room.x / 2.0), margin.y.min(canvas.room.y / 2.0));
        let inner = |note: f32| {
            let size = canvas.room - margin * 2.0;
            Point::new(size.x, (size.y - note).max(0.0))
        };
        let limit = |note: f32| match canvas.purpose {
            Purpose::Play => most_vertices,
            _ => most_vertices.min(capacity(inner(note), least)),
        };
        let is_cut = count > limit(0.0) || network.edges.len() > MOST_EDGES;
        let note = if is_cut { NOTE.min(inner(0.0).y) } else { 0.0 };
        let mut shown: Vec<u32> = (0..count as u32).collect();
        if count > limit(note) {
            shown.sort_by_key(|&vertex| network.vertices[vertex as usize].tokens == 0);
            shown.truncate(limit(note));
            shown.sort_unstable();
        }
        let wanted: Vec<Point> =
            shown.iter().map(|&vertex| network.vertices[vertex as usize].at).collect();
        let mut size = inner(note);
        if !network.directed {
            // A drawing to scale bears only so much stretching.
            let aspect = aspect(network);
            size = Point::new(size.x.min(1.6 * aspect * size.y), size.y.min(1.6 * size.x / aspect));
            if capacity(size, least) < 3 * shown.len() {
                size = inner(note);
            }
        }
        let grounded: Vec<usize> =
            network.grounded.iter().filter_map(|vertex| shown.binary_search(vertex).ok()).collect();
        let points = spread(&wanted, &grounded, size, least, 7.0 * most_radius);
        let hull = hull(&points);
        let area = canvas.frame(hull.size() + margin * 2.0 + Point::new(0.0, note));
        if note == NOTE {
            let hidden_edges = network.edges.len().saturating_sub(MOST_EDGES);
            canvas.note_hidden(
                area,
                if count > shown.len() { count - shown.len() } else { hidden_edges },
            );
        }
        let distance = closest(&points);
        let shift = area.min + margin - hull.min;
        let centres =
            shown.iter().zip(points).map(|(&vertex, point)| (vertex, point + shift)).collect();
        let radius = radius.min(0.3 * distance).min(margin.x.min(margin.y) / 1.5);
        Self { centres, shown, radius, distance, area }
    }

    /// The curve of an edge from centre to centre. `rank` counts the edges between the same vertices
    /// before this one, of `count` in all.
    fn curve(&self, [from, to]: [u32; 2], rank: usize, count: usize) -> Option<Cubic> {
        let start = *self.centres.get(&from)?;
        let end = *self.centres.get(&to)?;
        if from == to {
            let height = (1.3 * LOOP * self.radius).min((start.y - self.area.min.y) / 0.75);
            let reach = Point::new(0.75, 1.0) * (height * (1.0 - 0.4 * rank as f32 / count as f32));
            return Some(Cubic([
                start,
                start - reach,
                start + Point::new(reach.x, -reach.y),
                start,
            ]));
        }
        // Both ways between two vertices measure their bend to the same side.
        let along = if from < to { end - start } else { start - end };
        let length = along.length();
        let normal = Point::new(along.y, -along.x) * length.recip();
        let fan = (rank as f32 - (count - 1) as f32 / 2.0) * (1.8 * self.radius).min(0.4 * length);
        let bent = |bend: f32| {
            let mut curve = Cubic::line(start, end);
            curve.0[1] = self.area.nearest(curve.0[1] + normal * (bend + fan));
            curve.0[2] = self.area.nearest(curve.0[2] + normal * (bend + fan));
            curve
        };
        let others: Vec<Point> = self
            .shown
            .iter()
            .filter(|&&vertex| vertex != from && vertex != to)
            .map(|vertex| self.centres[vertex])
            .filter(|&centre| {
                (centre - start).length() + (centre - end).length() < length + 6.0 * self.radius
            })
            .collect();
        let clearance = |curve: &Cubic| {
            let samples = (1..24_u8).map(|step| curve.at(f32::from(step) / 24.0));
            let gaps =
                samples.flat_map(|point| others.iter().map(move |&other| (other - point).length()));
            gaps.fold(1.35 * self.radius, f32::min)
        };
        let mut best = bent(0.0);
        let mut widest = clearance(&best);
        for bend in [2.2, -2.2, 3.6, -3.6] {
            if widest >= 1.35 * self.radius {
                break;
            }
            let curve = bent(bend * self.radius);
            let gap = clearance(&curve);
            if gap > widest {
                best = curve;
                widest = gap;
            }
        }
        Some(best)
    }
}

/// An edge at any of the three moments.
struct Edge {
    ends: [u32; 2],
    /// Its index, if it is there now.
    index: Option<u32>,
    look: Look,
}

/// The edges that there are now, then those that the last move took and those that a preview adds.
fn edges(networks: Moments<&Network>) -> Vec<Edge> {
    let tallies = networks.map(|network| {
        let mut tally: FxHashMap<[u32; 2], u64> = FxHashMap::default();
        for &ends in &network.edges {
            *tally.entry(ends).or_default() += 1;
        }
        tally
    });
    let tallies = Moments { before: &tallies.before, now: &tallies.now, after: &tallies.after };
    let mut edges = Vec::new();
    let mut seen: FxHashMap<[u32; 2], u64> = FxHashMap::default();
    let now = (0..).zip(&networks.now.edges).map(|(index, ends)| (Some(index), ends));
    let others = networks.before.edges.iter().chain(&networks.after.edges).map(|ends| (None, ends));
    for (index, &ends) in now.chain(others) {
        let level = seen.entry(ends).or_default();
        let counts = tallies.map(|tally| tally.get(&ends).copied().unwrap_or(0));
        if let Some(look) = counts.look(*level) {
            edges.push(Edge { ends, index, look });
            *level += 1;
        }
        if edges.len() == MOST_EDGES {
            break;
        }
    }
    edges
}

/// The width over the height that suits it. Without arrows, its places are to scale.
pub fn aspect(network: &Network) -> f32 {
    if network.directed {
        return 1.3;
    }
    let size = hull(&Vec::from_iter(network.vertices.iter().map(|vertex| vertex.at))).size();
    let aspect = (size.x + 1.0) / (size.y + 1.0);
    if aspect.is_finite() { aspect.clamp(0.75, 2.2) } else { 1.3 }
}

pub fn draw(canvas: &mut Canvas, networks: Moments<&Network>) {
    let network = networks.now;
    let map = Map::new(canvas, network);
    // A plant's vertices are only joints, as are any that have neither names nor tokens.
    let has_tokens = network.vertices.iter().any(|vertex| vertex.tokens > 0);
    let is_plant = !network.grounded.is_empty();
    let is_unnamed = network.vertices.iter().all(|vertex| vertex.name.is_empty());
    let are_joints = !has_tokens && (is_plant || is_unnamed);
    let radius = if are_joints { (0.36 * map.radius).max(1.6).min(map.radius) } else { map.radius };
    let grounded = network.grounded.iter().filter_map(|vertex| map.centres.get(vertex));
    for centre in grounded {
        // The ground runs right across, unless the vertex has been pushed up among the others.
        let is_lowest = map.centres.values().all(|other| other.y <= centre.y + 0.5);
        let half = if is_lowest { f32::INFINITY } else { 1.5 * map.radius };
        let left = (centre.x - half).max(map.area.min.x);
        let width = (centre.x + half).min(map.area.max.x) - left;
        let soil = boxed(left, centre.y + 0.5 * radius, width, 0.4 * map.radius);
        canvas.ground([fill(Figure::Box(soil, 0.2 * map.radius), Ink::ChocolateShine)]);
    }

    let [old, new] = networks.newest_move();
    let tokens = old.vertices.iter().zip(&new.vertices);
    let way = slide(tokens.map(|(old, new)| (old.tokens.into(), new.tokens.into())));
    let way = way.map(|way| [way.from as u32, way.to as u32]);
    let edges = edges(networks);
    let pair = |[a, b]: [u32; 2]| [a.min(b), a.max(b)];
    let mut bundles: FxHashMap<[u32; 2], [usize; 2]> = FxHashMap::default();
    for edge in edges.iter() {
        bundles.entry(pair(edge.ends)).or_default()[1] += 1;
    }
    let mut travelled = way.and_then(|way| map.curve(way, 0, 1));
    let mut touched_edges = Vec::new();
    let mut curves = Vec::new();
    let most_edges = if canvas.has_labels() { MOST_EDGES } else { 96 };
    for edge in edges.iter().take(most_edges) {
        let [rank, count] = bundles.entry(pair(edge.ends)).or_default();
        let curve = map.curve(edge.ends, *rank, *count);
        *rank += 1;
        let Some(curve) = curve else { continue };
        curves.push(curve);
        let mut look = edge.look;
        if let Some(spot) = edge.index.map(Spot::Edge) {
            touched_edges.push((spot, curve));
            canvas.dot(spot, curve.at(0.5), 1.5 * map.radius);
            if canvas.is_lit(spot) {
                look = Look::Lit;
            }
        }
        if way == Some(edge.ends) {
            travelled = Some(curve);
        } else if !network.directed && way == Some([edge.ends[1], edge.ends[0]]) {
            travelled = Some(curve.reversed());
        } else {
            let curve =
                if are_joints && !network.directed { curve } else { clipped(curve, radius) };
            canvas.ground(line(network, &map, curve, look));
        }
    }
    if let Some(curve) = travelled {
        canvas.arrow(clipped(curve, radius), 2.0 * map.radius);
    }

    for &index in &map.shown {
        let centre = map.centres[&index];
        let spot = Spot::Vertex(index);
        if are_joints {
            let is_joined =
                edges.iter().any(|edge| edge.index.is_some() && edge.ends.contains(&index));
            let ink = if canvas.is_lit(spot) {
                Ink::Accent
            } else if is_joined || network.grounded.contains(&index) {
                Ink::StoneShade
            } else if canvas.has_labels() {
                Ink::Line
            } else {
                continue;
            };
            canvas.ground([fill(Figure::Circle(centre, radius), ink)]);
            if ink != Ink::Line {
                joint_name(canvas, &map, &curves, index, &network.vertices[index as usize].name);
            }
        } else {
            vertex(canvas, networks, &map, index);
        }
        let corner = if are_joints { 0.0 } else { 0.72 * radius };
        canvas.dot(spot, centre - Point::new(corner, corner), 2.0 * map.radius);
    }
    let are_edges_touched =
        canvas.is_touched(Spot::Edge(0)) || is_plant && canvas.touchable.is_empty();
    if !are_edges_touched {
        touched_edges.clear();
    }
    spots(canvas, &map, &touched_edges);
}

/// The vertices take all the room there is, unless `edges` are to be touched too.
fn spots(canvas: &mut Canvas, map: &Map, edges: &[(Spot, Cubic)]) {
    let centres: Vec<Point> = map.shown.iter().map(|vertex| map.centres[vertex]).collect();
    let mut areas = around_vertices(&centres);
    if !edges.is_empty() {
        for area in &mut areas {
            *area = square(area.centre(), area.size().x.min(TOUCH));
        }
    }
    let curves: Vec<Cubic> = edges.iter().map(|&(_, curve)| curve).collect();
    for (&(spot, _), area) in edges.iter().zip(along_edges(&curves, &areas)) {
        canvas.spot(spot, area);
    }
    for (&vertex, area) in map.shown.iter().zip(areas) {
        canvas.spot(Spot::Vertex(vertex), area);
    }
}

/// The curve between the rims of its vertices.
fn clipped(curve: Cubic, radius: f32) -> Cubic {
    let [start, .., end] = curve.0;
    let curve = until(curve, |point| (point - end).length() < 1.06 * radius);
    until(curve.reversed(), |point| (point - start).length() < 0.8 * radius).reversed()
}

fn line(network: &Network, map: &Map, curve: Cubic, look: Look) -> Vec<Mark> {
    let is_plant = !network.grounded.is_empty();
    let least = match network.directed {
        true => 0.7,
        false if is_plant => 2.0,
        false => 1.2,
    };
    let width = (map.radius * if is_plant { 0.28 } else { 0.085 }).max(least);
    let pen = match look {
        Look::Plain => {
            Pen { ink: if is_plant { Ink::Stone } else { Ink::Edge }, width, dashed: false }
        }
        Look::Ghost => Pen { ink: Ink::Accent, width: width.min(1.6), dashed: true },
        Look::Lit | Look::New | Look::Promised => {
            Pen { ink: Ink::Accent, width: 1.6 * width, dashed: false }
        }
    };
    match network.directed {
        true => arrow(curve, 1.6 + 0.45 * map.radius, pen, map.area).into(),
        false => vec![Mark { figure: Figure::Path(vec![curve]), fill: None, pen: Some(pen) }],
    }
}

/// A vertex with its tokens and its name.
fn vertex(canvas: &mut Canvas, networks: Moments<&Network>, map: &Map, index: u32) {
    let centre = map.centres[&index];
    let radius = map.radius;
    let cell = square(centre, 2.0 * radius);
    let width = (radius / 12.0).clamp(0.7, 2.0);
    let spot = Spot::Vertex(index);
    let tokens =
        networks.narrow(|network| Some(u64::from(network.vertices.get(index as usize)?.tokens)));
    let tokens = tokens.expect("the vertex is in the network");
    let disc = Figure::Circle(centre, radius);
    let changed = tokens.look(tokens.now);
    let top = tokens.now.checked_sub(1).and_then(|level| tokens.look(level));
    let top = if canvas.is_lit(spot) { top.map(|_| Look::Lit) } else { top };
    let is_marked = canvas.is_lit(spot) || changed == Some(Look::Promised);
    let is_left_behind = !networks.now.directed
        && top.is_none()
        && !networks.now.edges.as_flattened().contains(&index);
    if top.is_none() && is_marked {
        canvas.ground([rimmed(disc, Ink::Halo, Ink::Accent, 1.6 * width)]);
    } else if top.is_none() && changed == Some(Look::Ghost) {
        canvas.ground([fill(disc, Ink::Surface)]);
        canvas.piece(Art::Token, cell, Look::Ghost);
    } else if is_left_behind {
        canvas.ground([fill(disc, Ink::Line)]);
    } else {
        canvas.ground([rimmed(disc, Ink::Surface, Ink::Edge, width)]);
    }
    if let Some(look) = top {
        // Further tokens peep out from under the top one.
        for depth in (1..tokens.now.min(3)).rev() {
            let under = centre + Point::new(0.0, 0.22 * radius * depth as f32);
            canvas.piece(Art::Token, square(under, 2.0 * radius), Look::Plain);
        }
        canvas.piece(Art::Token, cell, look);
        if changed == Some(Look::Promised) {
            canvas.drawn.overlay.push(stroke(
                Figure::Circle(centre, radius),
                Ink::Accent,
                2.0 * width,
            ));
        }
    }
    if !canvas.has_labels() {
        return;
    }
    if tokens.now > 1 && radius >= 12.0 {
        let words = tokens.now.to_string();
        let side = (0.8 * radius).max(17.0);
        let badge = square(centre + Point::new(0.75, -0.75) * radius, side);
        let count = text(badge.grown(-0.5), &words, 0.62 * side, Ink::Surface);
        let plate =
            rimmed(Figure::Circle(badge.centre(), side / 2.0), Ink::Text, Ink::Surface, 1.0);
        let count = count.or_else(|| text(badge, "+", 11.0, Ink::Surface));
        canvas.drawn.overlay.extend([plate].into_iter().chain(count));
    }
    let ink = match top {
        Some(Look::Lit) => Ink::OnAccent,
        Some(_) => Ink::Ivory,
        None if is_left_behind => Ink::Muted,
        None => Ink::Text,
    };
    name(canvas, map, centre, &networks.now.vertices[index as usize].name, ink);
}

/// Writes a joint's name on the side that is furthest from any edge.
fn joint_name(canvas: &mut Canvas, map: &Map, curves: &[Cubic], index: u32, name: &str) {
    const MOST_NAMED: usize = 40;
    let name = shortened(name, 10);
    if name.is_empty() || !canvas.has_labels() || map.shown.len() > MOST_NAMED {
        return;
    }
    let centre = map.centres[&index];
    let size = (0.55 * map.radius).clamp(12.0, 18.0);
    let extent = Point::new(text_width(&name, size), size);
    let reach = extent * 0.5 + Point::new(1.0, 1.0) * (0.36 * map.radius + 3.0);
    let sides = [[1.0, 0.0], [-1.0, 0.0], [0.0, -1.0], [0.8, -0.8], [-0.8, -0.8], [0.0, 1.0]];
    let areas =
        sides.map(|[x, y]| Rect::around(centre + Point::new(x * reach.x, y * reach.y), extent));
    let clearance = |area: &Rect| {
        let samples =
            curves.iter().flat_map(|curve| (1..16).map(|step| curve.at(step as f32 / 16.0)));
        samples.map(|point| area.distance(point)).fold(0.5 * size, f32::min)
    };
    let bounds = canvas.drawn.bounds;
    let inside =
        areas.into_iter().filter(|area| bounds.contains(area.min) && bounds.contains(area.max));
    let best = inside.min_by(|a, b| clearance(b).total_cmp(&clearance(a)));
    canvas.ground(best.and_then(|area| text(area, &name, size, Ink::Muted)));
}

/// Writes a name on its vertex, or else as much as fits below it.
fn name(canvas: &mut Canvas, map: &Map, centre: Point, name: &str, ink: Ink) {
    if let Some(mark) = text(square(centre, 1.6 * map.radius), name, 0.8 * map.radius, ink) {
        canvas.drawn.overlay.push(mark);
        return;
    }
    let bounds = canvas.drawn.bounds;
    let to_edge = (centre.x - bounds.min.x).min(bounds.max.x - centre.x);
    let width = (map.distance - 4.0).min(2.0 * to_edge);
    let line = boxed(centre.x - width / 2.0, centre.y + map.radius + 2.0, width, NOTE);
    if line.max.y > bounds.max.y || map.distance < 2.0 * map.radius + NOTE {
        return;
    }
    let mut lengths = (2..=name.chars().count().clamp(2, 25)).rev();
    let mark = lengths.find_map(|length| text(line, &shortened(name, length), 12.0, Ink::Text));
    canvas.drawn.overlay.extend(mark);
}
