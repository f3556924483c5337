//! Nodes as boards: illustrations agree with their graph, and cards are clear and legible on any stage.

use mexlab::request::{Draw, Explore, Illustrate, Request};
use mexlab::scene::board::Board;
use mexlab::scene::{Diagram, Figure, Frame, Layout, Mark, Picture, Point, Rect};
use mexlab::{
    DrawOptions, Drawing, ExportOptions, Format, Illustration, IllustrationExtent, Labelling,
    Limits, Node, NodeStyle, Session, Source,
};

use crate::{draw, examples, replay, sample_source};

/// A desktop, a side pane, a phone and a sum's part.
const STAGES: [Point; 4] = [
    Point::new(900.0, 520.0),
    Point::new(620.0, 480.0),
    Point::new(340.0, 420.0),
    Point::new(280.0, 220.0),
];
const MORE: [&str; 4] = ["nim(2, 3, 4)", "nim(2) + wythoff(1, 2)", "kayles(3, 2)", "cram(3, 4)"];
const RULES: &str = "def pairs(s):
    for i in range(len(s) - 1):
        if s[i:i + 2] == '++':
            yield s[:i] + '--' + s[i + 2:]
";

fn drawn(source: &Source, options: DrawOptions) -> Drawing {
    Draw { source: source.clone(), options }.run(&Session::default(), Limits::default()).unwrap()
}

fn fetched(
    source: &Source,
    drawing: &Drawing,
    nodes: impl Iterator<Item = Node>,
) -> Vec<Illustration> {
    let nodes: Vec<_> = nodes.map(|node| (node, IllustrationExtent::Moves)).collect();
    Illustrate::new(source, drawing, &nodes).run(&Session::default(), Limits::default()).unwrap()
}

fn small_drawings() -> impl Iterator<Item = (Source, Drawing)> {
    let typed = Source::new("pairs('++++++')").with_rules(Some(RULES.into()));
    let sources = examples().chain(MORE).map(sample_source).chain([typed]);
    let ways = [(true, Labelling::Grundy), (false, Labelling::Grundy), (true, Labelling::Outcome)];
    let each = move |source: Source| {
        ways.map(|(merge, labelling)| {
            let mut options = DrawOptions::default();
            options.merge = merge;
            options.labelling = labelling;
            (source.clone(), drawn(&source, options))
        })
    };
    sources.flat_map(each).filter(|(_, drawing)| drawing.has_all_illustrations())
}

#[test]
fn a_illustration_has_a_move_for_each_option_and_is_the_same_when_fetched() {
    for (source, drawing) in small_drawings() {
        let graph = drawing.diagram.graph();
        for (node, illustration) in graph.nodes().zip(fetched(&source, &drawing, graph.nodes())) {
            let setup = drawing.setup_at(node);
            assert_eq!(Some(&illustration), drawing.illustration(node), "{setup}");
            assert_eq!(illustration.moves.len(), graph.options(node).count(), "{setup}");
            assert_eq!(drawing.diagram.boards(node), Some(&illustration.boards[..]), "{setup}");
        }
    }
}

#[test]
fn a_illustrations_move_is_the_one_of_that_name_in_play() {
    for setup in
        ["nim(1, 2, 3)", "wythoff(3, 4)", "cram(2, 3)", "nim(2) + chomp(2, 2)", "bash[3](7)"]
    {
        let drawing = draw(setup, |options| options.merge = false);
        let graph = drawing.diagram.graph();
        for node in graph.nodes() {
            let standing = replay(&Source::new(drawing.setup_at(node)), &[]);
            for (parts, own) in graph.options(node).zip(&drawing.illustration(node).unwrap().moves)
            {
                let played = standing.moves.iter().find(|legal| legal.name == own.name).unwrap();
                assert_eq!(played.to, drawing.setup_at(parts[0]), "{}", own.name.en);
                assert_eq!(played.part, own.part);
            }
        }
    }
}

#[test]
fn covered_squares_lie_as_dominoes() {
    let drawing = draw("cram(3, 4)", |_| {});
    for illustration in
        drawing.diagram.graph().nodes().map(|node| drawing.illustration(node).unwrap())
    {
        for board in
            illustration.boards.iter().chain(illustration.moves.iter().map(|own| &own.after))
        {
            let Board::Grid(grid) = board else { panic!("{board:?} is no grid") };
            let mut paired = grid.dominoes.concat();
            paired.sort_unstable();
            let covered = (0..12).filter(|&square| grid.squares[square as usize].is_some());
            assert_eq!(paired, covered.collect::<Vec<u32>>());
        }
    }
}

fn heaps(board: &Board) -> Vec<[u64; 2]> {
    let Board::Heaps(heaps) = board else { panic!("{board:?} is not heaps") };
    heaps.heaps.iter().map(|heap| [heap.count, heap.room]).collect()
}

#[test]
fn a_large_graphs_illustrations_are_fetched_in_the_frame_of_its_start() {
    let source = Source::new("nim(9, 10, 11)");
    let drawing = drawn(&source, DrawOptions::default());
    assert_eq!(drawing.illustration(0), None);
    let illustration = &fetched(&source, &drawing, drawing.diagram.find("0,1,2").into_iter())[0];
    assert_eq!(heaps(&illustration.boards[0]), [[0, 9], [1, 10], [2, 11]]);
    assert_eq!(illustration.moves.len(), 3);
}

#[test]
fn a_neighbourhood_has_the_moves_that_it_draws() {
    let request =
        Explore { source: Source::new("nim(10^9, 5, 10^12)"), options: DrawOptions::default() };
    let drawing = request.run(&Session::default(), Limits::default()).unwrap().drawing;
    let moves = &drawing.illustration(0).unwrap().moves;
    assert_eq!(moves.len(), drawing.diagram.graph().len() - 1);
    for (node, own) in (1..).zip(moves) {
        assert_eq!(own.after, drawing.illustration(node).unwrap().boards[0]);
    }
}

fn text_size(mark: &Mark) -> Option<f32> {
    match &mark.figure {
        Figure::Label(label) => Some(label.size),
        Figure::Face(_, _, size) => Some(*size),
        _ => None,
    }
}

fn check(name: &str, diagram: &Diagram, layout: &Layout, stage: Point) {
    let frame = Frame::new(diagram, diagram.trace().last_step() / 2);
    let picture = Picture::new(frame, layout, None);
    let areas: Vec<Rect> = picture.nodes().map(|node| node.area()).collect();
    for (index, &area) in areas.iter().enumerate() {
        assert!(!areas[..index].iter().any(|other| other.overlaps(area)), "{name}: cards overlap");
        assert!(layout.bounds().contains(area.min) && layout.bounds().contains(area.max), "{name}");
    }
    for edge in picture.edges() {
        let apart = areas[edge.ends[1] as usize].distance(edge.route.tip);
        assert!(apart < 15.0, "{name}: an edge stops {apart} short");
    }
    for zoom in [0.5, 1.0, 2.5] {
        let scale = zoom * layout.scale_on(stage);
        let picture = picture.clone().at_scale(scale);
        let close_ups = picture.close_ups(layout.bounds());
        let enlarged =
            close_ups.iter().flat_map(|own| own.mark.marks(&picture.miniatures(&own.mark)));
        for size in picture.marks().chain(enlarged).filter_map(|mark| text_size(&mark)) {
            assert!(size * scale > 10.99, "{name}: text of {} px at {scale}", size * scale);
        }
        for (index, own) in close_ups.iter().enumerate() {
            let is_clear =
                close_ups[..index].iter().all(|other| !other.mark.area().overlaps(own.mark.area()));
            assert!(is_clear, "{name}: close-ups overlap");
        }
    }
}

#[test]
fn cards_never_overlap_and_no_text_is_too_small() {
    for setup in examples().chain(MORE).chain(["wythoff(20, 30)", "bash[3](400)", "nim(9, 10, 11)"])
    {
        let diagram = draw(setup, |_| {}).diagram;
        for stage in STAGES {
            for style in [NodeStyle::Auto, NodeStyle::Labels] {
                let layout = Layout::on_screen(&diagram, stage, style);
                check(&format!("{setup} {style:?} {stage:?}"), &diagram, &layout, stage);
            }
        }
    }
}

#[test]
fn a_phone_says_which_position_is_which() {
    for setup in ["nim(1, 2, 3)", "nim(2, 3, 4)"] {
        let diagram = draw(setup, |_| {}).diagram;
        let phone = STAGES[2];
        let boards = Layout::styled(&diagram, phone, NodeStyle::Auto);
        assert!(boards.shows_boards(boards.scale_on(phone)), "{setup}");
        let labels = Layout::styled(&diagram, phone, NodeStyle::Labels);
        assert!(!labels.has_boards() && labels.is_legible(labels.scale_on(phone)), "{setup}");
    }
}

#[test]
fn wythoffs_graph_lies_as_its_board_does() {
    let diagram = draw("wythoff(3, 9)", |_| {}).diagram;
    for stage in STAGES {
        for style in [NodeStyle::Auto, NodeStyle::Labels] {
            let layout = Layout::styled(&diagram, stage, style);
            let [origin, up, right] =
                ["0,0", "1,0", "0,1"].map(|label| layout.centre(diagram.find(label).unwrap()));
            assert!(up.y < origin.y && up.x == origin.x && right.x > origin.x, "{stage:?}");
        }
    }
}

#[test]
fn a_zoomed_grid_keeps_its_axes_in_view() {
    let diagram = draw("wythoff(40, 40)", |_| {}).diagram;
    let layout = Layout::styled(&diagram, STAGES[0], NodeStyle::Auto);
    let view =
        Rect::around(layout.centre(diagram.find("30,20").unwrap()), Point::new(400.0, 300.0));
    let axes = layout.axes(view, 1.5);
    for wanted in ["30", "20", "a", "b"] {
        let Some(Figure::Label(label)) =
            axes.iter().find(|mark| mark.text() == Some(wanted)).map(|mark| &mark.figure)
        else {
            panic!("{wanted} is not shown")
        };
        assert!(view.contains(label.bounds().min) && view.contains(label.bounds().max), "{wanted}");
    }
}

fn export(setup: &str, format: Format, nodes: NodeStyle) -> String {
    let mut options = ExportOptions::default();
    options.format = format;
    options.nodes = nodes;
    mexlab::export(sample_source(setup), options, Limits::default()).finish().unwrap()
}

#[test]
fn files_honour_the_style_of_their_nodes() {
    let count = |setup, format, nodes, what| export(setup, format, nodes).matches(what).count();
    assert_eq!(count("nim(1, 2, 3)", Format::Svg, NodeStyle::Auto, "data-board"), 14);
    assert_eq!(count("nim(1, 2, 3)", Format::Svg, NodeStyle::Auto, "data-piece"), 47);
    assert_eq!(count("nim(1, 2, 3)", Format::Svg, NodeStyle::Labels, "data-board"), 0);
    assert_eq!(count("bash[3](249)", Format::Svg, NodeStyle::Auto, "data-board"), 0);
    assert_eq!(count("bash[3](249)", Format::Svg, NodeStyle::Boards, "data-board"), 250);
    assert_eq!(count("nim(1, 2, 3)", Format::Tikz, NodeStyle::Auto, "shift=(n"), 14);
    assert_eq!(count("nim(1, 2, 3)", Format::Tikz, NodeStyle::Labels, "shift=(n"), 0);
    assert_eq!(count("nim(1, 1)", Format::Handout, NodeStyle::Labels, "data-board"), 0);
    // Three figures of three positions, and beside them three positions with two options.
    assert_eq!(count("nim(1, 1)", Format::Handout, NodeStyle::Auto, "data-board"), 14);
}

#[test]
fn no_type_in_tikz_is_under_seven_points() {
    for setup in examples().chain(["wythoff(30, 30)", "nim(5, 6, 7)"]) {
        for nodes in [NodeStyle::Auto, NodeStyle::Labels] {
            let tikz = export(setup, Format::Tikz, nodes);
            assert!(!tikz.contains("scale=") && tikz.contains("\\fontsize{"), "{setup}");
            for rest in tikz.split("\\fontsize{").skip(1) {
                let size: f32 = rest.split("pt").next().unwrap().parse().unwrap();
                assert!(size >= 7.0, "{setup}: {size} pt");
            }
        }
    }
}
