//! What each command prints.

use std::io::{self, Write};

use mexlab::scene::Frame;
use mexlab::{
    CATALOGUE, Drawing, ExportOptions, Format, GraphForm, Lang, Solution, SolveOptions, Source,
    narrate,
};

use crate::arguments::{Arguments, Command, SetupWords, StepFlags};
use crate::failure::Failure;
use crate::{input, progress};

const LONGEST_DESCRIBED: usize = 4 << 20;

pub fn run(arguments: &Arguments, out: &mut dyn Write) -> Result<(), Failure> {
    let (lang, limits) = (arguments.lang.into(), arguments.limits.limits());
    let source = |setup: &SetupWords| -> Result<Source, Failure> {
        let graph = arguments.graph.as_deref().map(input::read_text).transpose()?;
        let mut source = Source::new(setup.words.join(" ")).with_graph(graph);
        source.graph_form = GraphForm::NAMES
            .iter()
            .find(|form| form.0.eq_ignore_ascii_case(&arguments.read))
            .and_then(|form| form.1);
        // Saying how it is read takes a reading of its own, which a large file would feel.
        if source.graph.as_ref().is_some_and(|text| text.len() <= LONGEST_DESCRIBED) {
            mexlab::describe_graph(source.clone(), lang)
                .finish()
                .iter()
                .for_each(|sentence| eprintln!("{sentence}"));
        }
        Ok(source)
    };
    let export = |setup: &SetupWords, steps: &StepFlags, format: Format, step: Option<u32>| {
        let mut options = ExportOptions::default();
        (options.format, options.draw, options.step, options.lang) =
            (format, steps.options(), step, lang);
        progress::run(source(setup)?, |source| mexlab::export(source, options, limits))
    };
    match &arguments.command {
        Command::Games => games(out, lang)?,
        Command::Judge { problem, generate: Some(seed), .. } => {
            out.write_all(problem.generate(*seed).as_bytes())?
        }
        Command::Judge { problem, file, generate: None } => {
            let input = input::read_text(file)?;
            out.write_all(
                progress::run(Source::default(), |_| problem.answer(input, limits))?.as_bytes(),
            )?;
        }
        Command::Solve { setup, method, max_moves, json } => {
            let mut options = SolveOptions::default();
            (options.method, options.max_moves) = ((*method).into(), *max_moves);
            let solution =
                progress::run(source(setup)?, |source| mexlab::solve(source, options, limits))?;
            if *json {
                writeln!(out, "{}", serde_json::to_string(&solution).map_err(io::Error::from)?)?
            } else {
                solution_in_words(out, &solution, lang)?
            }
        }
        Command::Trace { setup, steps, json: true } => {
            out.write_all(export(setup, steps, Format::Trace, None)?.as_bytes())?
        }
        Command::Trace { setup, steps, json: false } => {
            let drawing = progress::run(source(setup)?, |source| {
                mexlab::draw(source, steps.options(), limits)
            })?;
            trace(out, &drawing, lang)?;
        }
        Command::Graph { setup, steps, step, format } => {
            out.write_all(export(setup, steps, (*format).into(), *step)?.as_bytes())?;
        }
    }
    Ok(())
}

fn games(out: &mut dyn Write, lang: Lang) -> io::Result<()> {
    let width = CATALOGUE.iter().map(|entry| entry.examples[0].len()).max().unwrap_or(0);
    for entry in CATALOGUE {
        let (title, rule) = (entry.title.get(lang), entry.rule.get(lang));
        let ending = mexlab::ending(entry.is_misere(), lang);
        writeln!(
            out,
            "{:width$}  {title}{}{rule}{}{ending}",
            entry.examples[0],
            lang.pick(": ", "："),
            lang.pick(" ", "")
        )?;
    }
    Ok(())
}

fn solution_in_words(out: &mut dyn Write, solution: &Solution, lang: Lang) -> io::Result<()> {
    writeln!(out, "{}", solution.setup)?;
    let meaning = mexlab::meaning(solution.outcome, lang);
    writeln!(
        out,
        "{}{}{}{meaning}",
        lang.pick("outcome: ", "胜负："),
        solution.outcome,
        lang.pick(", ", "，")
    )?;
    if let Some(value) = solution.value {
        writeln!(out, "{}{value}", lang.pick("value: ", "SG 值："))?;
    }
    writeln!(
        out,
        "{}{}",
        lang.pick("method: ", "方法："),
        mexlab::method_name(solution.method, lang)
    )?;
    if !solution.winning_moves.is_empty() {
        writeln!(out, "{}", lang.pick("winning moves:", "必胜走法："))?;
        solution.winning_moves.iter().try_for_each(|setup| writeln!(out, "  {setup}"))?;
        if solution.more_moves {
            writeln!(out, "  {}", lang.pick("and perhaps more", "可能还有更多"))?;
        }
    }
    Ok(())
}

fn trace(out: &mut dyn Write, drawing: &Drawing, lang: Lang) -> io::Result<()> {
    const DEEPEST_INDENT: usize = 24;
    let trace = drawing.diagram.trace();
    let width = trace.last_step().to_string().len();
    for step in 0..=trace.last_step() {
        let callers = trace.event(step).map(|event| trace.call_stack(event.node).skip(1));
        let indent = 2 * callers.map_or(0, |callers| callers.take(DEEPEST_INDENT).count());
        let sentence = narrate(Frame::new(&drawing.diagram, step), lang);
        writeln!(out, "{step:width$}  {:indent$}{sentence}", "")?;
    }
    Ok(())
}
