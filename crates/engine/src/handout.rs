//! The steps as a page to print: one figure for each position, with its working in words.

use std::fmt::Write;

use html_escape::encode_text;
use mexlab_scene::board::Board;
use mexlab_scene::{
    Appearance, Deck, Frame, Layout, NodeMark, NodeStyle, Picture, Point, Role, write_card_svg,
    write_svg,
};
use mexlab_solver::{StepKind, Verdict};

use crate::{Drawing, Lang, Notation, ending, narrate};

const STYLE: &str = "body{max-width:190mm;margin:8mm auto;padding:0 4mm;background:#fff;color:#1a2130;font:10pt/1.35 system-ui,sans-serif}\
h1{margin:0;font:700 16pt monospace;overflow-wrap:anywhere}\
ol{display:flex;flex-wrap:wrap;gap:4mm 6mm;padding:0;list-style:decimal inside}\
li{width:min-content;min-width:85mm;padding-top:2mm;border-top:1px solid #ccc;break-inside:avoid}\
li>svg{display:block;margin:2mm auto 0}\
figure{display:flex;flex-wrap:wrap;align-items:center;margin:2mm 0 0}";
/// A figure's room in half the page's width or in all of it. At that size, no text is under 8 pt.
const STAGES: [Point; 2] = [Point::new(320.0, 230.0), Point::new(660.0, 330.0)];
/// A larger graph keeps to half the width, and shows less: its handout is long enough.
const MOST_WIDE: usize = 40;
/// The most options whose boards are shown.
const MOST_OPTIONS: usize = 14;

pub(crate) fn write_handout(
    notation: &Notation,
    drawing: &Drawing,
    nodes: NodeStyle,
    lang: Lang,
) -> String {
    let diagram = &drawing.diagram;
    let stages = if diagram.graph().len() > MOST_WIDE { [STAGES[0]; 2] } else { STAGES };
    let (layout, scale) = Layout::legible(diagram, stages, nodes);
    let deck = diagram.deck().filter(|_| layout.has_boards());
    let rule = notation.about().map_or("", |about| about.rule.get(lang));
    let rule = format!("{} {}", encode_text(rule), ending(notation.is_misere(), lang));
    let setup = encode_text(&drawing.setup);
    let mut page = format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n<title>{setup}</title>\n<style>{STYLE}</style>\n\
         <h1>{setup}</h1>\n<p>{} {}</p>\n<ol>\n",
        lang.tag(),
        rule.trim_start(),
        encode_text(&narrate(Frame::new(diagram, 0), lang)),
    );
    let mut sentences = Vec::new();
    for step in 1..=diagram.trace().last_step() {
        let frame = Frame::new(diagram, step);
        let action = frame.event().map(|event| event.action);
        if matches!(action, Some(StepKind::Gather | StepKind::Decide | StepKind::Settle)) {
            sentences.push(narrate(frame, lang));
        }
        if action == Some(StepKind::Settle) {
            let figure =
                write_svg(&Picture::new(frame, &layout, None).at_scale(scale), &drawing.setup);
            let step =
                deck.and_then(|deck| mex_step(drawing, deck, frame, lang)).unwrap_or_default();
            let text = std::mem::take(&mut sentences).join(lang.pick(" ", ""));
            let _ = writeln!(page, "<li>{}\n{step}{figure}</li>", encode_text(&text));
        }
    }
    page + "</ol>\n</html>\n"
}

/// The position's card, and one for each of its moves with what that takes.
fn mex_step(drawing: &Drawing, deck: Deck, frame: Frame, lang: Lang) -> Option<String> {
    let working = frame.working()?;
    let illustration = drawing.illustration(working.node)?;
    let appearance = Appearance::Boards(deck.ample());
    if appearance.size().x > STAGES[0].x / 2.0 {
        return None;
    }
    let card = |verdict: Option<Verdict>, role: Role, boards: &[Board], title: &str| {
        let face = verdict.map(|verdict| frame.face(verdict)).unwrap_or_default();
        let node =
            NodeMark { role, ..NodeMark::alone(Point::default(), appearance, verdict, face) };
        write_card_svg(&node, &node.miniatures(deck, boards, &illustration.boards), title)
    };
    let own =
        card(working.verdict, Role::Current, &illustration.boards, drawing.setup_at(working.node));
    let mut figure = format!("<figure>{own}{}", if working.choices.is_empty() { "" } else { "→" });
    for (choice, shown) in working.choices.iter().zip(&illustration.moves).take(MOST_OPTIONS) {
        let mut boards = illustration.boards.clone();
        boards[shown.part] = shown.after.clone();
        figure += &card(choice.verdict, Role::Resting, &boards, shown.name.get(lang));
    }
    if working.choices.len() > MOST_OPTIONS.min(illustration.moves.len()) {
        figure += "…";
    }
    Some(figure + "</figure>\n")
}
