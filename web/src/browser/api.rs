//! The commands of `window.Mexlab`.

use js_sys::Function;
use mexlab::{
    CATALOGUE, Check, Counts, Error, Format, JUDGES, Judge, Lang, Patterns, Periodicity, Place,
    Region, Review, Solution, SolveOptions, Strategy, TableFormat,
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::pool::{self, News, Packed, Ticket};
use super::to_js;
use crate::FULL;
use crate::protocol::Question;
use crate::state::{NUMBERS, Settings, Trouble, choose};

/// An error as JavaScript gets it.
#[derive(Clone, PartialEq, Serialize)]
pub struct Fault {
    message: String,
    hint: String,
    kind: &'static str,
    /// In UTF-16 units, as JavaScript counts.
    span: Option<[u32; 2]>,
    /// In the rules or a formula, counted from 1.
    line: Option<u32>,
    column: Option<u32>,
}

impl Fault {
    pub fn new(trouble: &Trouble, lang: Lang) -> Self {
        let [message, hint] = trouble.words(lang);
        let (limit, span) = match trouble {
            Trouble::Refused(setup, error) => {
                let units = |end: usize| {
                    setup.get(..end).map_or(0, |text| text.encode_utf16().count() as u32)
                };
                let span = match error.place() {
                    Some(Place::Setup(span)) => Some([span.start, span.end].map(units)),
                    _ => None,
                };
                (error.limit().is_some(), span)
            }
            other => (matches!(other, Trouble::Crashed | Trouble::LinkTooLong), None),
        };
        let start =
            if let Trouble::Refused(_, error) = trouble { error.line_and_column() } else { None };
        let [line, column] = [0, 1].map(|index| start.map(|start| start[index] as u32));
        Self { message, hint, kind: if limit { "limit" } else { "input" }, span, line, column }
    }
}

#[derive(Serialize)]
struct Game {
    name: &'static str,
    title: &'static str,
    rule: &'static str,
    theorem: &'static str,
    examples: &'static [&'static str],
}

/// A command under way. Freeing it cancels the work.
#[wasm_bindgen]
pub struct Call {
    _ticket: Option<Ticket>,
}

/// Runs a command, whose options alternate as keys and values. `hear` is called with `"progress"`
/// any number of times, and then with `"result"` or `"error"`.
#[wasm_bindgen]
pub fn call(command: &str, options: Vec<String>, hear: Function) -> Call {
    let options = options.as_chunks().0;
    let (settings, trouble) = Settings::read(options);
    let lang = settings.lang.unwrap_or_default();
    let tell =
        move |kind: &str, value: JsValue| drop(hear.call2(&JsValue::NULL, &kind.into(), &value));
    let question = match trouble.map_or_else(|| question(command, &settings, options), Err) {
        Ok(Some(question)) => question,
        refused_or_games => {
            match refused_or_games {
                Err(trouble) => tell("error", to_js(&Fault::new(&trouble, lang))),
                Ok(_) => tell("result", games(lang)),
            }
            return Call { _ticket: None };
        }
    };
    let read: fn(&Packed) -> Option<Result<JsValue, Error>> = match question {
        Question::Solve(..) => {
            |answer| Some(answer.unpack::<Solution>()?.map(|solution| to_js(&solution)))
        }
        Question::Period(..) if FULL => {
            |answer| Some(answer.unpack::<Periodicity>()?.map(|period| to_js(&period)))
        }
        Question::Study(..) if FULL => {
            |answer| Some(answer.unpack::<Patterns>()?.map(|found| to_js(&found.guesses)))
        }
        Question::Check(..) if FULL => {
            |answer| Some(answer.unpack::<Check>()?.map(|check| to_js(&check)))
        }
        Question::Count(..) if FULL => {
            |answer| Some(answer.unpack::<Counts>()?.map(|counts| counts.json().into()))
        }
        Question::Judge(..) => {
            |answer| Some(answer.unpack::<Review>()?.map(|review| review.output.into()))
        }
        _ => |answer| Some(answer.unpack::<String>()?.map(JsValue::from)),
    };
    let ticket = pool::ask(question, move |news| match news {
        News::Progress(progress) => tell("progress", to_js(&progress)),
        News::Cells(_) => {}
        News::Answer(answer) => {
            let result = read(&answer);
            match Trouble::of(result, &settings.game) {
                Ok(value) => tell("result", value),
                Err(trouble) => tell("error", to_js(&Fault::new(&trouble, lang))),
            }
        }
    });
    Call { _ticket: Some(ticket) }
}

fn games(lang: Lang) -> JsValue {
    let game = |entry: &mexlab::Entry| Game {
        name: entry.name,
        title: entry.title.get(lang),
        rule: entry.rule.get(lang),
        theorem: entry.theorem.get(lang),
        examples: entry.examples,
    };
    to_js(&CATALOGUE.iter().map(game).collect::<Vec<_>>())
}

/// `None` for the one command that needs no work.
fn question(
    command: &str,
    settings: &Settings,
    options: &[[String; 2]],
) -> Result<Option<Question>, Trouble> {
    let given = |key: &str| options.iter().find(|[name, _]| name == key).map(|[_, value]| &**value);
    let bad = |key: &'static str| {
        move |allowed: String| Trouble::Value {
            key,
            value: given(key).unwrap_or_default().into(),
            allowed,
        }
    };
    let (lang, step) = (settings.lang.unwrap_or_default(), given("step").map(|_| settings.step));
    let region = || {
        let mut region = Region::up_to(settings.study.to.ok_or_else(|| bad("to")(NUMBERS.into()))?);
        (region.from, region.length) = (settings.study.from, settings.study.length());
        Ok::<_, Trouble>(region)
    };
    let source = settings.source();
    Ok(Some(match command {
        "table" if FULL => Question::Table(
            source,
            region()?,
            choose(TableFormat::NAMES, given("format").unwrap_or("json")).map_err(bad("format"))?,
        ),
        "period" if FULL => Question::Period(source, settings.study.from, settings.study.to),
        "guess" if FULL => Question::Study(source, region()?),
        "check" if FULL => {
            Question::Check(source, region()?, settings.study.claim, settings.study.formula.clone())
        }
        "count" if FULL => Question::Count(
            source,
            region()?,
            settings.study.heaps.ok_or_else(|| bad("heaps")(NUMBERS.into()))?,
            settings.study.modulus,
        ),
        "judge" => {
            let named = Judge::named(given("problem").unwrap_or_default()).map(|judge| judge.names);
            let problem = JUDGES
                .iter()
                .position(|judge| Some(judge.names) == named)
                .ok_or_else(|| bad("problem")(Judge::all_names()))?;
            Question::Judge(problem, given("input").unwrap_or_default().into(), String::new())
        }
        "solve" => {
            let mut solve = SolveOptions::default();
            let methods = [("auto", Strategy::Auto), ("search", Strategy::Search)];
            solve.method =
                choose(&methods, given("method").unwrap_or("auto")).map_err(bad("method"))?;
            let most = given("maxMoves").map_or(Ok(solve.max_moves), str::parse);
            solve.max_moves = most.map_err(|_| NUMBERS.into()).map_err(bad("maxMoves"))?;
            Question::Solve(source, solve)
        }
        "trace" => settings.export(Format::Trace, None, lang),
        "graph" => {
            let formats = [
                ("json", Format::Json),
                ("svg", Format::Svg),
                ("tikz", Format::Tikz),
                ("dot", Format::Dot),
                ("handout", Format::Handout),
            ];
            settings.export(
                choose(&formats, given("format").unwrap_or("json")).map_err(bad("format"))?,
                step,
                lang,
            )
        }
        _ => return Ok(None),
    }))
}
