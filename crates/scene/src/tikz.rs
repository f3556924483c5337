//! A picture as TikZ that a person can edit: styles first, then named nodes, then edges between them.

use std::fmt::Write;

use mexlab_solver::Outcome;

use crate::board::DrawnBoard;
use crate::caption::{Anchor, LABEL_SIZE, LEAST_TEXT};
use crate::geometry::{Cubic, Point};
use crate::glyph::{Appearance, Emphasis, NodeMark, Role};
use crate::ink::Ink;
use crate::latex::{Alphabet, POINTS, board_commands, colours, escaped, preamble};
use crate::mark::{Figure, Mark};
use crate::picture::Picture;

/// TeX points to a pixel of the figure, whose smallest text is then 7 pt.
const PRINTED: f32 = 0.64;
const POINTS_IN_CENTIMETRE: f32 = 28.453;
/// The stages to lay a figure out for, in pixels: 12 cm by 7 to fit a slide, or else by 16 to fit a page.
pub const TIKZ_STAGES: [Point; 2] = [Point::new(530.0, 310.0), Point::new(530.0, 705.0)];
/// The sizes that every LaTeX has its fonts in.
const TYPE_SIZES: [u8; 6] = [7, 8, 9, 10, 11, 12];

const COLOURS: [(&str, Ink); 8] = [
    ("mexP", Ink::P),
    ("mexN", Ink::N),
    ("mexRim", Ink::NRim),
    ("mexD", Ink::D),
    ("mexEdge", Ink::Edge),
    ("mexLabel", Ink::Muted),
    ("mexNow", Ink::Accent),
    ("mexHalo", Ink::Halo),
];

const STYLES: &str = r"  waiting/.style={draw=mexNow, fill=mexHalo},
  option/.style={draw=mexNow, line width=1pt},
  current/.style={draw=mexNow, solid, line width=1.6pt},
  every label/.style={caption, absolute},
  xor/.style={caption, rounded corners=2pt, fill=mexHalo, text=mexNow},
  move/.style={-stealth, shorten >=1pt, draw=mexEdge},
  lit/.style={move, draw=mexNow, line width=1pt},
  losing/.style={lit, line width=0.6pt},
  winning/.style={lit, line width=1.6pt},
  call/.style={lit, dashed},
";

const CARD_STYLES: &str = r"  P card/.style={card, draw=mexP, fill=mexP!11, line width=0.9pt},
  N card/.style={card, rounded corners=4.5pt, draw=mexRim, fill=mexN!18},
  D card/.style={card, rounded corners=2pt, draw=mexEdge, fill=mexD!20},
  unknown card/.style={card, rounded corners=3pt, draw=mexEdge, densely dashed, fill=white},
";

/// A picture at the size that it is printed.
struct Page<'a> {
    picture: Picture<'a>,
    /// TeX points to a unit of the layout.
    unit: f32,
}

/// The picture as a `tikzpicture`, which needs no TikZ library. What would be too small to read is left out.
pub fn write_tikz(picture: &Picture, title: &str) -> String {
    let scale = picture.layout().scale_on(TIKZ_STAGES[1]).min(1.0);
    let page = Page { picture: picture.clone().at_scale(scale), unit: scale * PRINTED };
    let nodes: Vec<NodeMark> = page.picture.nodes().collect();
    let boards: Vec<Vec<DrawnBoard>> = nodes.iter().map(|node| page.boards(node)).collect();
    let marks = || boards.iter().flatten().flat_map(DrawnBoard::marks);
    let labels = nodes.iter().filter_map(|node| Some(&*node.label.as_ref()?.text));
    let alphabet = Alphabet::of(labels.chain(marks().filter_map(Mark::text)).chain([title]));
    let own = COLOURS.map(|(name, ink)| (name.to_owned(), ink));
    let further = colours(marks()).into_iter().filter(|colour| !own.contains(colour));
    let mut out = preamble(title, alphabet, own.iter().cloned().chain(further));
    out += "\\noindent\\begin{tikzpicture}[\n";
    page.styles(&mut out, &nodes[0]);
    out += "]\n";
    for (node, boards) in nodes.iter().zip(&boards) {
        page.node(&mut out, node, boards);
    }
    page.axes(&mut out);
    page.edges(&mut out);
    for node in
        nodes.iter().filter(|node| node.appearance.card().is_some() && !node.face.is_empty())
    {
        let style = format!("{}{}", outcome_style(node), page.face_style(node));
        let _ =
            writeln!(out, "  \\node[{style}] at (n{}.north west) {{{}}};", node.node, face(node));
    }
    out + "\\end{tikzpicture}\n"
}

impl Page<'_> {
    /// In centimetres from the bottom left.
    fn at(&self, point: Point) -> String {
        let bounds = self.picture.layout().bounds();
        let at = Point::new(point.x - bounds.min.x, bounds.max.y - point.y);
        let at = at * (self.unit / POINTS_IN_CENTIMETRE);
        format!("({:.2},{:.2})", at.x, at.y)
    }

    fn length(&self, units: f32) -> String {
        format!("{:.1}pt", units * self.unit)
    }

    fn font(&self, units: f32, family: &str) -> String {
        let fitting = TYPE_SIZES.into_iter().rfind(|&size| f32::from(size) <= units * self.unit);
        let size = fitting.unwrap_or(TYPE_SIZES[0]);
        format!("font=\\fontsize{{{size}pt}}{{{size}pt}}{family}")
    }

    fn usual_face_font(&self, node: &NodeMark) -> String {
        let size = NodeMark { face: "0".into(), ..node.clone() }.face_size();
        self.font(size.unwrap_or(0.0), "\\sffamily\\bfseries")
    }

    /// The option that a long value needs, to fit.
    fn face_style(&self, node: &NodeMark) -> String {
        self.face_font(node) + if node.is_wild { ", draw=black, very thick" } else { "" }
    }

    fn face_font(&self, node: &NodeMark) -> String {
        let font = node.face_size().map(|size| self.font(size, "\\sffamily\\bfseries"));
        let unusual = font.filter(|font| *font != self.usual_face_font(node));
        unusual.map_or_else(String::new, |font| format!(", {font}"))
    }

    /// `node` is any one, since all have the same measures.
    fn styles(&self, out: &mut String, node: &NodeMark) {
        let badge = node.badge_area().size();
        let [round, square, diamond] =
            [1.0, 0.9, 0.78].map(|part| self.length(part * badge.x.min(badge.y)));
        let face = self.usual_face_font(node);
        let least = LEAST_TEXT / self.picture.scale();
        let label = self.font(node.label.as_ref().map_or(least, |label| label.size), "\\ttfamily");
        let corner = self.length(0.1 * badge.y);
        let _ = write!(
            out,
            "  position/.style={{minimum size={round}, inner sep=0pt, {face}}},
  P/.style={{position, rectangle, rounded corners={corner}, minimum size={square}, draw=mexP, fill=mexP, text=white}},
  N/.style={{position, circle, draw=mexRim, fill=mexN}},
  D/.style={{position, rectangle, rotate=45, minimum size={diamond}, draw=mexEdge, fill=mexD}},
  unknown/.style={{position, circle, draw=mexEdge, densely dashed, fill=white, text=mexNow}},
  caption/.style={{inner sep=2pt, {label}, text=mexLabel}},\n"
        );
        if let Some(card) = node.appearance.card() {
            let [width, height] = [card.size.x, card.size.y].map(|side| self.length(side));
            let _ = write!(
                out,
                "  card/.style={{minimum width={width}, minimum height={height}, inner sep=0pt, {label}}},
  board/.style={{x={POINTS}pt, y=-{POINTS}pt, line join=round, inner sep=0pt}},\n{CARD_STYLES}"
            );
        }
        out.push_str(STYLES);
    }

    /// A node's boards from its centre, in the units of the `board` style.
    fn boards(&self, node: &NodeMark) -> Vec<DrawnBoard> {
        let scale = self.unit / POINTS;
        let placed = |board: DrawnBoard| board.placed(node.centre * -scale, scale);
        self.picture.miniatures(node).into_iter().map(placed).collect()
    }

    fn node(&self, out: &mut String, node: &NodeMark, boards: &[DrawnBoard]) {
        let mut style = outcome_style(node);
        let mut content = String::new();
        let mut corner = None;
        if node.appearance.card().is_some() {
            style += " card";
        } else {
            style += &self.face_style(node);
            content = face(node);
        }
        style += match node.role {
            Role::Resting => "",
            Role::Waiting => ", waiting",
            Role::Option => ", option",
            Role::Current => ", current",
        };
        match (&node.label, node.appearance) {
            (None, _) => {}
            (Some(label), Appearance::Name(_)) => content = escaped(&label.text),
            (Some(label), _) if label.anchor == Anchor::End => corner = Some(escaped(&label.text)),
            (Some(label), _) => {
                let side = if label.anchor == Anchor::Start { "right" } else { "below" };
                let _ = write!(style, ", label={{{side}:{{{}}}}}", escaped(&label.text));
            }
        }
        let name = format!("(n{})", node.node);
        let _ =
            writeln!(out, "  \\node[{style}] {name} at {} {{{content}}};", self.at(node.centre));
        for board in boards {
            let _ = writeln!(out, "  \\begin{{scope}}[shift={name}, board]");
            board_commands(out, board, "    ");
            out.push_str("  \\end{scope}\n");
        }
        if let Some(text) = corner {
            let at = format!("(n{}.south east)", node.node);
            let _ = writeln!(out, "  \\node[caption, anchor=south east] at {at} {{{text}}};");
        }
    }

    fn axes(&self, out: &mut String) {
        let layout = self.picture.layout();
        for mark in layout.axes(layout.bounds(), self.picture.scale()) {
            let Figure::Label(caption) = mark.figure else { continue };
            let anchor = ["west", "center", "east"][caption.anchor as usize];
            let at = self.at(caption.at);
            let text = escaped(&caption.text);
            let _ = writeln!(
                out,
                "  \\node[caption, inner sep=0pt, anchor={anchor}] at {at} {{{text}}};"
            );
        }
    }

    fn edges(&self, out: &mut String) {
        let picture = &self.picture;
        let at = |point: Point| self.at(point);
        for edge in picture.edges() {
            let style = match edge.emphasis {
                Emphasis::Resting => "move",
                Emphasis::Call => "call",
                Emphasis::Move => "lit",
                Emphasis::Losing => "losing",
                Emphasis::Winning => "winning",
            };
            let [from, to] = edge.ends.map(|node| format!("(n{node})"));
            let line_of_moves = picture.layout().has_cells() && edge.route.curves.len() == 1;
            // A line of moves would be drawn over the nodes that it passes, so it goes from the last.
            let from = match picture.layout().node_before(&edge.route).filter(|_| line_of_moves) {
                Some(passed) => format!("(n{passed})"),
                None => from,
            };
            let _ = write!(
                out,
                "  \\draw[{style}{}] {from}",
                if edge.into_sum { ", dashed" } else { "" }
            );
            for (index, curve) in edge.route.curves.iter().enumerate() {
                let end =
                    if index + 1 == edge.route.curves.len() { to.clone() } else { at(curve.0[3]) };
                let _ = match is_straight(curve) {
                    true => write!(out, " -- {end}"),
                    false => {
                        write!(
                            out,
                            " .. controls {} and {} .. {end}",
                            at(curve.0[1]),
                            at(curve.0[2])
                        )
                    }
                };
            }
            out.push_str(";\n");
        }
        for sum in picture.sums() {
            let [top, bottom] = sum.corners;
            let style = if sum.wins { "winning" } else { "losing" };
            let corners =
                [top, Point::new(top.x, bottom.y), bottom, Point::new(bottom.x, top.y)].map(at);
            let _ = writeln!(out, "  \\draw[{style}, -] {};", corners.join(" -- "));
        }
        for sum in picture.sums().iter().filter(|_| LABEL_SIZE * picture.scale() >= LEAST_TEXT) {
            let _ =
                writeln!(out, "  \\node[xor] at {} {{{}}};", at(sum.middle()), escaped(&sum.text));
        }
    }
}

/// A diamond is a square turned, since TikZ's own needs a library. Its face is turned back.
fn face(node: &NodeMark) -> String {
    match node.verdict.map(|verdict| verdict.outcome) {
        _ if node.face_size().is_none() => String::new(),
        Some(Outcome::D) => format!("\\rotatebox{{-45}}{{{}}}", node.face),
        _ => escaped(&node.face),
    }
}

fn outcome_style(node: &NodeMark) -> String {
    node.verdict.map_or("unknown".into(), |verdict| verdict.outcome.to_string())
}

fn is_straight(curve: &Cubic) -> bool {
    let [start, first, second, end] = curve.0;
    let chord = end - start;
    let aside = |point: Point| ((point - start).x * chord.y - (point - start).y * chord.x).abs();
    aside(first).max(aside(second)) <= 0.5 * chord.length()
}
