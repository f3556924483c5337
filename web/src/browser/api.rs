//! The commands of `window.Mexlab`.

use js_sys::Function;
use mexlab::{CATALOGUE, Error, Format, Lang, Place, Solution, SolveOptions, Strategy};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::pool::{self, News, Ticket};
use super::to_js;
use crate::protocol::Question;
use crate::state::{Settings, Trouble, choose};

/// An error as JavaScript gets it.
#[derive(Clone, PartialEq, Serialize)]
pub struct Fault {
    message: String,
    hint: String,
    kind: &'static str,
    /// In UTF-16 units, as JavaScript counts.
    span: Option<[u32; 2]>,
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
        Self { message, hint, kind: if limit { "limit" } else { "input" }, span }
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
    let solving = matches!(question, Question::Solve(..));
    let ticket = pool::ask(question, move |news| match news {
        News::Progress(progress) => tell("progress", to_js(&progress)),
        News::Answer(answer) => {
            let result: Option<Result<JsValue, Error>> = match solving {
                true => answer
                    .unpack::<Solution>()
                    .map(|result| result.map(|solution| to_js(&solution))),
                false => answer.unpack::<String>().map(|result| result.map(JsValue::from)),
            };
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
    Ok(Some(match command {
        "solve" => {
            let mut solve = SolveOptions::default();
            let methods = [("auto", Strategy::Auto), ("search", Strategy::Search)];
            solve.method =
                choose(&methods, given("method").unwrap_or("auto")).map_err(bad("method"))?;
            let most = given("maxMoves").map_or(Ok(solve.max_moves), str::parse);
            solve.max_moves = most.map_err(|_| "0, 1, 2, …".into()).map_err(bad("maxMoves"))?;
            Question::Solve(settings.source(), solve)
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
