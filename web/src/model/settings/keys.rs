//! The one table of keys, which serves links, attributes and the API.

use std::sync::Arc;

use mexlab::scene::Point;
use mexlab::{
    Claim, Conjecture, GraphForm, Labelling, Lang, NamedRange, NodeStyle, Order, SumStyle,
};
use mexlab_course::{Assignment, ExerciseKind, LESSONS, Pose, Want, has_ranges};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

use super::panels::Panel;
use super::question::{ANY_GAME, SheetSeed};
use super::values::{
    Bookmark, Chapter, END, Opponent, Places, Player, Settings, Show, Theme, View,
};
use super::words::choose;
use crate::listing::Code;
use crate::model::alert::Alert;
use crate::model::samples::first_setup;

/// What a key that takes a number allows.
pub const NUMBERS: &str = "0, 1, 2, …";

/// The speeds of play, as they are written and as percentages.
pub const SPEEDS: &[(&str, u32)] = &[("0.5", 50), ("1", 100), ("2", 200), ("4", 400), ("16", 1600)];

/// The last two are how HTML spells an attribute that is simply present.
const FLAGS: &[(&str, bool)] =
    &[("1", true), ("0", false), ("true", true), ("false", false), ("", true), ("autoplay", true)];
const VIEWS: &[(&str, View)] = &[
    ("graph", View::Graph),
    ("play", View::Play),
    ("why", View::Why),
    ("edit", View::Edit),
    ("table", View::Table),
    ("quotient", View::Quotient),
    ("atlas", View::Atlas),
    ("rules", View::Rules),
    ("write", View::Write),
];
const ORDERS: &[(&str, Order)] = &[
    ("bottom-up", Order::BottomUp),
    ("recursive", Order::Recursive),
    ("retrograde", Order::Retrograde),
];
const LABELS: &[(&str, Labelling)] = &[
    ("grundy", Labelling::Grundy),
    ("outcome", Labelling::Outcome),
    ("misere", Labelling::Misere),
    ("genus", Labelling::Genus),
];
const LANGUAGES: &[(&str, Lang)] = &[("en", Lang::En), ("zh", Lang::Zh)];
const THEMES: &[(&str, Option<Theme>)] =
    &[("light", Some(Theme::Light)), ("dark", Some(Theme::Dark)), ("auto", Some(Theme::Auto))];
const OPPONENTS: &[(&str, Opponent)] =
    &[("perfect", Opponent::Perfect), ("fallible", Opponent::Fallible), ("human", Opponent::Human)];
const SHOWS: &[(&str, Show)] = &[
    ("auto", Show::Auto),
    ("numbers", Show::Numbers),
    ("picture", Show::Picture),
    ("losing", Show::Losing),
    ("boards", Show::Boards),
];

/// What a vertex's name may not hold in the `places` key.
const PLACE_SEPARATORS: &AsciiSet = &CONTROLS.add(b';').add(b'%');

/// A key, with the ways to read and write its value.
struct Key {
    name: &'static str,
    /// Fails with a list of what is allowed.
    read: fn(&mut Settings, &str) -> Result<(), String>,
    write: fn(&Settings) -> Option<Arc<str>>,
}

/// A key for one field, given a function that reads its value and one that writes it.
macro_rules! key {
    ($name:literal, $($field:ident).+, $read:expr, $write:expr) => {
        Key {
            name: $name,
            read: |settings, text| {
                settings.$($field).+ = ($read as fn(&str) -> Result<_, String>)(text)?;
                Ok(())
            },
            write: |settings| apply($write, &settings.$($field).+).map(Arc::from),
        }
    };
}

/// Gives a closure its argument's type.
fn apply<T, U>(write: fn(&T) -> Option<U>, value: &T) -> Option<U> {
    write(value)
}

/// A key whose value is one of a few words. The first word for a value is the one written.
macro_rules! choice {
    ($name:literal, $($field:ident).+, $words:expr) => {
        key!($name, $($field).+, |word| choose(&$words, word), |value| {
            $words.iter().find(|word| word.1 == *value).map(|word| word.0)
        })
    };
}

/// A key of the table view whose value is a number, or nothing.
macro_rules! number {
    ($name:literal, $field:ident) => {
        key!($name, table.$field, number, |number| number.map(|number| number.to_string()))
    };
}

/// A key whose value is a formula of one kind.
macro_rules! formula {
    ($name:literal, $claim:expr) => {
        Key {
            name: $name,
            read: |settings, text| {
                settings.table.claim = $claim;
                settings.table.formula = text.into();
                Ok(())
            },
            write: |Settings { table, .. }| {
                (table.claim == $claim).then(|| table.formula.as_str().into())
            },
        }
    };
}

/// A key whose value is a formula of one kind, to be taken on trust.
macro_rules! assumed {
    ($name:literal, $claim:path) => {
        key!(
            $name,
            table.conjecture,
            |text| Ok(label(text)?.map(|formula| Conjecture::Formula($claim, formula))),
            |conjecture| match conjecture {
                Some(Conjecture::Formula($claim, formula)) => Some(formula.clone()),
                _ => None,
            }
        )
    };
}

const KEYS: &[Key] = &[
    key!("game", game, |text| Ok(Some(text.into())), Clone::clone),
    key!("step", bookmark.step, step, |step| Some(step_word(*step))),
    choice!("view", view, VIEWS),
    choice!("order", draw.order, ORDERS),
    choice!("labels", draw.labelling, LABELS),
    choice!("sum", sum, [("parts", SumStyle::Parts), ("product", SumStyle::Product)]),
    choice!("read", read, GraphForm::NAMES),
    choice!("merge", draw.merge, FLAGS),
    choice!("nodes", nodes, NodeStyle::NAMES),
    key!("select", bookmark.select, label, Clone::clone),
    choice!("speed", speed, SPEEDS),
    choice!("code", code, [("python", Code::Python), ("cpp", Code::Cpp)]),
    key!("lang", lang, language, |lang| lang.map(|lang| lang.pick("en", "zh"))),
    choice!("theme", theme, THEMES),
    key!("panels", panels, str::parse, |panels| Some(panels.to_string())),
    key!("steps", bookmark.steps, step_range, |steps| Some(steps.map(step_word).join("-"))),
    choice!("autoplay", autoplay, FLAGS),
    choice!("projector", projector, FLAGS),
    choice!("opponent", opponent, OPPONENTS),
    choice!("first", first, [("you", Player::You), ("computer", Player::Computer)]),
    key!("moves", bookmark.moves, moves, |moves| Some(moves.join(";"))),
    choice!("lesson", lesson, chapters()),
    choice!("exercise", exercise, ExerciseKind::ALL.map(|kind| (kind.name(), Some(kind)))),
    Key {
        name: "seed",
        read: |settings, text| {
            if text.trim().eq_ignore_ascii_case("random") {
                settings.sheet_seed = SheetSeed::Random;
                return Ok(());
            }
            settings.seed = number(text)?.and_then(|seed| seed.try_into().ok()).ok_or(NUMBERS)?;
            settings.sheet_seed = SheetSeed::Fixed(settings.seed);
            Ok(())
        },
        write: |settings| match (settings.exercise, settings.sheet_seed) {
            (Some(_), _) => Some(settings.seed.to_string().into()),
            (None, SheetSeed::Fixed(seed)) => Some(seed.to_string().into()),
            (None, SheetSeed::Random) => Some("random".into()),
            (None, SheetSeed::Chosen) => None,
        },
    },
    key!("ranges", question.ranges, label, Clone::clone),
    key!("want", question.want, Assignment::read_want, |want| {
        Want::NAMES.iter().find(|word| Some(word.1) == *want).map(|word| word.0)
    }),
    key!("tries", question.tries, Assignment::read_tries, |tries| tries.map(|own| own.to_string())),
    key!("points", question.points, Assignment::read_points, |points| Some(points.to_string())),
    key!("slot", question.slot, label, Clone::clone),
    key!("number", question.number, number, |number| number.map(|own| own.to_string())),
    key!("bound", bound, number, |bound| bound.map(|own| own.to_string())),
    key!("from", table.from, |text| Ok(number(text)?.unwrap_or(0)), |from| Some(from.to_string())),
    number!("to", to),
    number!("length", length),
    key!("range", table.selection.ranges, ranges, |ranges| Some(NamedRange::write_list(ranges))),
    key!("cases", table.selection.cases, label, Clone::clone),
    key!("where", table.selection.filter, label, Clone::clone),
    number!("width", width),
    number!("heaps", heaps),
    number!("mod", modulus),
    choice!("show", table.show, SHOWS),
    choice!("binary", table.binary, FLAGS),
    formula!("value", Claim::Value),
    formula!("losing", Claim::Losing),
    assumed!("assume-value", Claim::Value),
    assumed!("assume-losing", Claim::Losing),
    Key {
        name: "assume-period",
        read: |Settings { table, .. }, text| {
            if choose(FLAGS, text)? {
                table.conjecture = Some(Conjecture::Period);
            }
            Ok(())
        },
        write: |settings| {
            (settings.table.conjecture == Some(Conjecture::Period)).then(|| "1".into())
        },
    },
    key!("rules", rules, |text| Ok(Some(text.into())), Clone::clone),
    key!("graph", graph, |text| Ok(Some(text.into())), Clone::clone),
    key!("text", text, |text| Ok(Some(text.into())), Clone::clone),
    key!("places", places, places, |places| Some(place_words(places))),
];

fn chapters() -> Vec<(&'static str, Option<Chapter>)> {
    let lessons = LESSONS.iter().enumerate();
    let lessons = lessons.map(|(index, lesson)| (lesson.name, Some(Chapter::Lesson(index))));
    lessons.chain([("contents", Some(Chapter::Contents)), ("", None)]).collect()
}

fn label(text: &str) -> Result<Option<String>, String> {
    Ok(if text.is_empty() { None } else { Some(text.into()) })
}

fn ranges(text: &str) -> Result<Vec<NamedRange>, String> {
    NamedRange::read_list(text).map_err(|_| "a=1..9".into())
}

/// A tag such as zh-CN counts as its language.
fn language(tag: &str) -> Result<Option<Lang>, String> {
    choose(LANGUAGES, tag.split(['-', '_']).next().unwrap_or(tag)).map(Some)
}

fn number(text: &str) -> Result<Option<u64>, String> {
    if text.trim().is_empty() {
        return Ok(None);
    }
    mexlab::read_number(text).map(Some).map_err(|_| NUMBERS.into())
}

fn step(text: &str) -> Result<u32, String> {
    match text.trim().parse::<u64>() {
        Ok(step) => Ok(step.try_into().unwrap_or(END)),
        Err(_) => choose(&[("end", END)], text).map_err(|_| format!("{NUMBERS}, end")),
    }
}

fn step_range(text: &str) -> Result<[u32; 2], String> {
    let ends = ["..", "-", "–", ",", " "].iter().find_map(|dash| text.trim().split_once(dash));
    match ends.map(|(first, last)| [first, last].map(step)) {
        Some([Ok(first), Ok(last)]) if first <= last => Ok([first, last]),
        _ => Err("4-12, 4-end".into()),
    }
}

fn step_word(step: u32) -> String {
    if step == END { "end".into() } else { step.to_string() }
}

fn moves(text: &str) -> Result<Vec<String>, String> {
    // A vertex's quoted name may itself hold a semicolon, or an escaped quote.
    let mut is_quoted = false;
    let mut is_escaped = false;
    let setups = text.split(|c: char| {
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = is_quoted && c == '\\' && !is_escaped;
        c == ';' && !is_quoted
    });
    Ok(setups.map(str::trim).filter(|setup| !setup.is_empty()).map(String::from).collect())
}

fn places(text: &str) -> Result<Places, String> {
    let place = |words: &str| {
        let mut words = words.splitn(3, ',');
        let x: u16 = words.next()?.parse().ok()?;
        let y: u16 = words.next()?.parse().ok()?;
        let name = percent_decode_str(words.next()?).decode_utf8().ok()?;
        Some((name.into(), Point::new(x.into(), y.into())))
    };
    let places: Option<Places> = text.split_terminator(';').map(place).collect();
    places.ok_or("40,60,a;200,60,b".into())
}

fn place_words(places: &Places) -> String {
    let words = places.iter().map(|(name, at)| {
        format!("{:.0},{:.0},{}", at.x, at.y, utf8_percent_encode(name, PLACE_SEPARATORS))
    });
    words.collect::<Vec<String>>().join(";")
}

impl Settings {
    /// All that can be read from these keys and values, and the first thing that could not.
    pub fn read<T: AsRef<str>>(
        pairs: impl IntoIterator<Item = Result<[T; 2], Alert>>,
    ) -> (Self, Option<Alert>) {
        let mut settings = Self { game: None, ..Self::default() };
        let mut first_alert = None;
        let mut given: Vec<String> = Vec::new();
        let mut is_version_1 = false;
        for pair in pairs {
            if let Ok([key, value]) = &pair {
                given.push(key.as_ref().to_ascii_lowercase());
                is_version_1 |= key.as_ref() == "v" && value.as_ref().trim() == "1";
            }
            let result = pair.and_then(|[key, value]| settings.set(key.as_ref(), value.as_ref()));
            first_alert = first_alert.or(result.err());
        }
        let has = |key: &str| given.iter().any(|own| own == key);
        settings.is_first_screen =
            KEYS.iter().all(|key| matches!(key.name, "lang" | "theme") || !has(key.name));
        // Version 1 counted a sum's steps in its product graph, and showed an argument whole.
        let selects_position = has("select") && settings.view != View::Quotient;
        let counts_in_product = selects_position || is_version_1 && (has("step") || has("steps"));
        if counts_in_product && !has("sum") && settings.is_of_sum() {
            settings.sum = SumStyle::Product;
        }
        let cannot_step = !has("step") && !settings.panels.has(Panel::Controls);
        if settings.view == View::Why && (is_version_1 || cannot_step) {
            settings.bookmark.step = END;
        }
        if settings.text.is_some() && settings.lesson.is_none() {
            settings.lesson = Some(Chapter::Own);
        }
        if let Some(kind) = settings.exercise {
            if settings.sheet_seed == SheetSeed::Random {
                first_alert.get_or_insert(Alert::value("seed", "random", NUMBERS.into()));
            }
            settings.start_exercise(kind);
        } else if settings.game.is_none() {
            let typed = settings.rules.as_ref().and_then(first_setup);
            let first = match settings.view {
                View::Quotient => Self::FIRST_MISERE_GAME,
                View::Atlas => Self::FIRST_FAMILY,
                _ => Self::FIRST_GAME,
            };
            settings.game = Some(typed.unwrap_or(first.into()));
        } else if settings.view == View::Table {
            settings.game = Some(settings.source().with_any_position().setup);
        }
        (settings, first_alert)
    }

    fn is_of_sum(&self) -> bool {
        self.source().notation().is_ok_and(|notation| notation.terms.len() > 1)
    }

    /// Sets what an exercise needs, and clears whatever would give its answer away.
    pub(in crate::model) fn start_exercise(&mut self, kind: ExerciseKind) {
        self.exercise = Some(kind);
        self.sheet_seed = SheetSeed::Chosen;
        let labelling = self.draw.labelling;
        self.draw = Pose::drawing(kind, self.draw.merge);
        if kind.is_tabular() && labelling != Labelling::Outcome {
            self.draw.labelling = Labelling::Grundy;
        }
        // A game with ranges, or a table's, is not yet a position to show.
        let is_undrawn = |game: &mut String| {
            has_ranges(game) || kind.is_tabular() && self.question.ranges.is_none()
        };
        if let Some(game) = self.game.take_if(is_undrawn) {
            self.question.ranges = Some(game);
        } else if self.game.is_none() {
            self.question.ranges.get_or_insert_with(|| ANY_GAME.into());
        }
        self.bookmark = Bookmark::default();
        self.autoplay = false;
    }

    /// Sets one key. A key that this release does not know is passed over.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Alert> {
        if name == "v" && !matches!(value.trim(), "1" | "2") {
            return Err(Alert::Version(value.chars().take(40).collect()));
        }
        match KEYS.iter().find(|key| key.name.eq_ignore_ascii_case(name)) {
            Some(key) => {
                (key.read)(self, value).map_err(|words| Alert::value(key.name, value, words))
            }
            None => Ok(()),
        }
    }

    /// The game, and each key that is not at its default.
    pub fn pairs(&self) -> Vec<(&'static str, Arc<str>)> {
        let defaults = Self { game: None, ..Self::default() };
        let mut pairs = Vec::new();
        for key in KEYS {
            if let Some(value) = (key.write)(self)
                && (key.write)(&defaults).as_ref() != Some(&value)
            {
                pairs.push((key.name, value));
            }
        }
        pairs
    }
}
