//! A setup's picture or steps as the text of a file.

use mexlab_scene::sum::{GroupedPicture, PRINT_WIDTH};
use mexlab_scene::{Frame, Layout, Picture, Point, TIKZ_STAGES, write_dot, write_svg, write_tikz};
use mexlab_solver::{Limits, Meter};
use serde::{Deserialize, Serialize};

use crate::handout::write_handout;
use crate::report::{GraphReport, SumReport, TraceReport};
use crate::session::{Request, Session};
use crate::setup::Setup;
use crate::sum::{SumTrace, TraceSum};
use crate::{DrawOptions, Drawing, Error, Lang, NodeStyle, Source, SumStyle};

/// The stage that an exported picture is laid out for: about the shape of a slide.
pub const PAGE: Point = Point::new(960.0, 560.0);
/// TeX runs out of memory not far beyond this.
const MOST_TIKZ_POSITIONS: u64 = 2000;
/// Each board is some kilobytes of SVG.
const MOST_BOARDS: u64 = 5000;
/// A handout draws the whole graph once for each position.
const MOST_HANDOUT_POSITIONS: u64 = 120;

/// A kind of file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Format {
    /// The picture.
    #[default]
    Svg,
    /// The picture, for LaTeX.
    Tikz,
    /// The graph, for Graphviz.
    Dot,
    /// The graph's nodes and edges.
    Json,
    /// Every step, as JSON events.
    Trace,
    /// A page to print, with a figure for each position.
    Handout,
    /// As [`Trace`](Self::Trace), but part by part for a sum that can be solved so.
    PartsTrace,
}

impl Format {
    /// The trace that takes a sum in this way.
    pub fn trace(sum: SumStyle) -> Self {
        match sum {
            SumStyle::Parts => Self::PartsTrace,
            SumStyle::Product => Self::Trace,
        }
    }
}

/// What to export.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ExportOptions {
    /// The kind of file.
    pub format: Format,
    /// What is drawn.
    pub draw: DrawOptions,
    /// What the nodes of a picture show.
    pub nodes: NodeStyle,
    /// How a sum is shown in a picture or a handout.
    pub sum: SumStyle,
    /// The step. Without one, the graph is solved and nothing is lit.
    pub step: Option<u32>,
    /// The coordinates of a position whose moves are lit in place of the step's.
    pub select: Option<String>,
    /// The language of any sentences.
    pub lang: Lang,
}

/// Draws a setup and writes it out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Export {
    /// The setup, and what it loads.
    pub source: Source,
    /// What to export.
    pub options: ExportOptions,
}

impl Request for Export {
    type Reply = String;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<String, Error> {
        // A file could not say what it takes on trust.
        let source = Source { assumption: None, ..self.source };
        if let Some(write) = parts_writer(&self.options) {
            let request = TraceSum { source: source.clone(), options: self.options.draw };
            if let Some(trace) = request.answer(session, meter).await? {
                return Ok(write(&trace, &self.options));
            }
        }
        let setup = Setup::read(&source, session, meter).await?;
        write_setup(&setup, &self.options, meter).await
    }

    fn tighten(&self, limits: Limits) -> Limits {
        self.options.tighten(limits)
    }
}

impl ExportOptions {
    /// `limits`, lowered to what the format can hold.
    pub(crate) fn tighten(&self, mut limits: Limits) -> Limits {
        limits.drawn_positions = limits.drawn_positions.min(match self.format {
            Format::Tikz => MOST_TIKZ_POSITIONS,
            Format::Handout => MOST_HANDOUT_POSITIONS,
            Format::Svg if self.nodes == NodeStyle::Boards => MOST_BOARDS,
            _ => u64::MAX,
        });
        limits
    }
}

/// Writes a setup as one graph.
pub(crate) async fn write_setup(
    setup: &Setup,
    options: &ExportOptions,
    meter: &Meter,
) -> Result<String, Error> {
    let drawing = Drawing::styled(setup, options.draw, options.nodes, meter).await?;
    Ok(write(setup, &drawing, options))
}

/// How a sum's parts are written, unless its product graph is wanted.
fn parts_writer(options: &ExportOptions) -> Option<fn(&SumTrace, &ExportOptions) -> String> {
    match options.format {
        Format::PartsTrace => Some(|trace, options| json(&SumReport::new(trace, options.lang))),
        // Only the product graph has a position to select.
        _ if options.sum == SumStyle::Product || options.select.is_some() => None,
        Format::Svg => {
            Some(|trace, options| grouped_picture(trace, options, PAGE).svg(&trace.setup()))
        }
        Format::Tikz => Some(|trace, options| {
            grouped_picture(trace, options, Point::new(PRINT_WIDTH, PAGE.y)).tikz(&trace.setup())
        }),
        Format::Handout => Some(|trace, options| trace.handout(options.nodes, options.lang)),
        Format::Dot | Format::Json | Format::Trace => None,
    }
}

fn grouped_picture(trace: &SumTrace, options: &ExportOptions, size: Point) -> GroupedPicture {
    trace.frame(options.step.unwrap_or(u32::MAX)).grouped_picture(size, options.nodes, options.lang)
}

fn write(setup: &Setup, drawing: &Drawing, options: &ExportOptions) -> String {
    let diagram = &drawing.diagram;
    let layout = match options.format {
        Format::Svg => Layout::unbounded(diagram, PAGE, options.nodes),
        Format::Tikz => Layout::legible(diagram, TIKZ_STAGES, options.nodes).0,
        _ => Layout::new(diagram, PAGE),
    };
    let frame = Frame::new(diagram, options.step.unwrap_or(u32::MAX));
    let picture =
        match (options.step, options.select.as_ref().and_then(|label| diagram.find(label))) {
            (None, None) => Picture::at_rest(frame, &layout),
            (_, focus) => Picture::new(frame, &layout, focus),
        };
    match options.format {
        Format::Svg => write_svg(&picture, &drawing.setup),
        Format::Tikz => write_tikz(&picture, &drawing.setup),
        Format::Dot => write_dot(&picture, &drawing.setup),
        Format::Json => json(&GraphReport::new(&picture)),
        Format::Trace | Format::PartsTrace => json(&TraceReport::new(drawing, options.lang)),
        Format::Handout => write_handout(&setup.notation, drawing, options.nodes, options.lang),
    }
}

fn json(report: &impl Serialize) -> String {
    serde_json::to_string(report).expect("a report has only text for keys") + "\n"
}
