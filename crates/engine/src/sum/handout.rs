//! A sum's steps as a page to print.

use std::fmt::Write;

use html_escape::encode_text;
use mexlab_scene::sum::fitted_graph;
use mexlab_scene::{NodeStyle, Point};
use mexlab_solver::StepKind;

use super::trace::{SumFrame, SumPhase, SumTrace};
use crate::{Lang, narrate};

const STYLE: &str = "body{max-width:190mm;margin:8mm auto;padding:0 4mm;background:#fff;color:#1a2130;font:10pt/1.35 system-ui,sans-serif}\
h1{margin:0;font:700 16pt monospace;overflow-wrap:anywhere}\
h2{margin:6mm 0 0;font-size:12pt}\
h2,h2+p{break-after:avoid}\
ol{display:grid;grid-template-columns:1fr 1fr;gap:4mm 8mm;padding:0;list-style:decimal inside}\
li{padding-top:2mm;border-top:1px solid #ccc}\
li,figure{margin:0;break-inside:avoid}\
svg{display:block;max-width:100%;height:auto;margin-top:2mm}";

/// The rooms of a figure across the page and of one in a column, in pixels. Both print at full size.
const WIDE: Point = Point::new(680.0, 400.0);
const NARROW: Point = Point::new(325.0, 230.0);

impl SumTrace {
    /// The parts, a figure for each position of each, and the addition.
    pub(crate) fn handout(&self, nodes: NodeStyle, lang: Lang) -> String {
        let title = self.setup();
        let setup = encode_text(&title);
        let mut page = format!(
            "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<title>{setup}</title>\n\
             <style>{STYLE}</style>\n<h1>{setup}</h1>\n",
            lang.tag(),
        );
        let mut sentences = Vec::new();
        let flush = |sentences: &mut Vec<String>| {
            encode_text(&std::mem::take(sentences).join(lang.pick(" ", ""))).into_owned()
        };
        let wide = |frame: SumFrame, text: String| {
            let figure = frame.grouped_picture(WIDE, nodes, lang).svg(&title);
            format!("<figure>\n<p>{text}</p>\n{figure}</figure>\n")
        };
        for step in 0..=self.last_step() {
            let frame = self.frame(step);
            let SumPhase::Solving(part) = frame.phase() else {
                sentences.push(frame.narrate(lang));
                match frame.phase() {
                    SumPhase::Shrinking(_) => {
                        let _ = writeln!(page, "</ol>\n<p>{}</p>", flush(&mut sentences));
                    }
                    SumPhase::Start | SumPhase::Total => {
                        page += &wide(frame, flush(&mut sentences))
                    }
                    _ if step == self.last_step() => page += &wide(frame, flush(&mut sentences)),
                    _ => {}
                }
                continue;
            };
            let own = frame.part_frame(part);
            if own.step() == 0 {
                let name = self.part_name(part, lang);
                let rule = encode_text(self.parts[part].rule.get(lang));
                let _ = writeln!(page, "<h2>{}</h2>\n<p>{rule}</p>\n<ol>", encode_text(&name));
            }
            let action = own.event().map(|event| event.action);
            let is_sample = own.diagram().is_neighbourhood();
            if is_sample {
                sentences.push(frame.narrate(lang));
            } else if matches!(action, Some(StepKind::Gather | StepKind::Decide | StepKind::Settle))
            {
                sentences.push(narrate(own, lang));
            }
            if is_sample || action == Some(StepKind::Settle) {
                let figure = fitted_graph(own, NARROW, nodes).svg(&self.parts[part].setup);
                let _ = writeln!(page, "<li>{}\n{figure}</li>", flush(&mut sentences));
            }
        }
        page + "</html>\n"
    }
}
