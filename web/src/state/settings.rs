//! What a link holds. One table of keys serves links, attributes and the controls.

use mexlab::{
    Claim, DrawOptions, ExportOptions, Format, GraphForm, Labelling, Lang, Order, Source,
};

use super::{Exercise, Opponent, Panels, Show, StudySettings, Trouble};
use crate::course::{CONTENTS, LESSONS};
use crate::listing::Code;
use crate::protocol::Question;

/// A step number that means the last step.
pub const END: u32 = u32::MAX;

/// Stands for the game until a key names one; even an empty `game` does.
const UNNAMED: &str = "\0";

/// What a key that takes a number allows.
pub const NUMBERS: &str = "0, 1, 2, …";
/// The speeds of play, as they are written and as percentages.
pub const SPEEDS: &[(&str, u32)] = &[("0.5", 50), ("1", 100), ("2", 200), ("4", 400), ("16", 1600)];

/// A colour scheme.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Dark on light.
    Light,
    /// Light on dark.
    Dark,
    /// As the reader's system prefers.
    Auto,
}

/// What the app is showing of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    /// The state graph being solved.
    Graph,
    /// A board to play on.
    Play,
    /// The theorem, for the position at hand.
    Why,
    /// The editor of the loaded graph.
    Edit,
    /// The values over a range, and their patterns.
    Table,
    /// The editor of the typed rules.
    Rules,
}

/// All the state that is worth sending to someone else.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// The setup.
    pub game: String,
    /// The edge list that it plays on.
    pub graph: Option<String>,
    /// The form that it is written in, unless that is left to be detected.
    pub read: Option<GraphForm>,
    /// The Python that defines its typed games.
    pub rules: Option<String>,
    /// What the table view shows.
    pub study: StudySettings,
    /// What is drawn.
    pub draw: DrawOptions,
    /// How many steps are done, or [`END`].
    pub step: u32,
    /// The label of the selected position.
    pub select: Option<String>,
    /// The speed of play, in per cent.
    pub speed: u32,
    /// The language of the listing.
    pub code: Code,
    /// The language, unless it is left to the browser.
    pub lang: Option<Lang>,
    /// The colours, unless they are left to the surroundings.
    pub theme: Option<Theme>,
    /// What a widget shows beside the picture.
    pub panels: Panels,
    /// The first and last step that can be reached.
    pub steps: [u32; 2],
    /// Whether play starts by itself.
    pub autoplay: bool,
    /// Whether the picture fills the screen, in large type.
    pub projector: bool,
    /// What is shown of the game.
    pub view: View,
    /// The setups played to, in order.
    pub moves: Vec<String>,
    /// Who plays the other side.
    pub opponent: Opponent,
    /// Whether the computer makes the first move.
    pub computer_first: bool,
    /// The lesson being read, or the table of contents.
    pub lesson: Option<&'static str>,
    /// The kind of exercise being tried.
    pub exercise: Option<Exercise>,
    /// Which one of that kind.
    pub seed: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: mexlab::CATALOGUE[0].examples[0].into(),
            graph: None,
            read: None,
            rules: None,
            study: StudySettings::default(),
            draw: DrawOptions::default(),
            step: 0,
            select: None,
            speed: 100,
            code: Code::default(),
            lang: None,
            theme: None,
            panels: Panels::default(),
            steps: [0, END],
            autoplay: false,
            projector: false,
            view: View::Graph,
            moves: Vec::new(),
            opponent: Opponent::Perfect,
            computer_first: false,
            lesson: None,
            exercise: None,
            seed: 1,
        }
    }
}

/// A key, with the ways to read and write its value.
struct Key {
    name: &'static str,
    /// Fails with a list of what is allowed.
    read: fn(&mut Settings, &str) -> Result<(), String>,
    write: fn(&Settings) -> Option<String>,
}

/// A key whose value is one of a few words. The first word for a value is the one written.
macro_rules! choice {
    ($name:literal, $($field:ident).+, $words:expr) => {
        Key {
            name: $name,
            read: |settings, word| choose($words, word).map(|value| settings.$($field).+ = value),
            write: |settings| {
                $words.iter().find(|word| word.1 == settings.$($field).+).map(|word| word.0.into())
            },
        }
    };
}

/// A key whose value is a number, or nothing.
macro_rules! number {
    ($name:literal, $field:ident) => {
        Key {
            name: $name,
            read: |settings, text| number(text).map(|number| settings.study.$field = number),
            write: |settings| settings.study.$field.map(|number| number.to_string()),
        }
    };
}

/// A key whose value is a formula of one kind.
macro_rules! formula {
    ($name:literal, $claim:expr) => {
        Key {
            name: $name,
            read: |settings, text| {
                (settings.study.claim, settings.study.formula) = ($claim, text.into());
                Ok(())
            },
            write: |settings| {
                (settings.study.claim == $claim).then(|| settings.study.formula.clone())
            },
        }
    };
}

/// The last two are how HTML spells an attribute that is simply present.
const FLAGS: &[(&str, bool)] =
    &[("1", true), ("0", false), ("true", true), ("false", false), ("", true), ("autoplay", true)];

const KEYS: &[Key] = &[
    Key {
        name: "game",
        read: |settings, text| {
            settings.game = text.into();
            Ok(())
        },
        write: |settings| Some(settings.game.clone()),
    },
    Key {
        name: "step",
        read: |settings, text| step(text).map(|step| settings.step = step),
        write: |settings| Some(step_word(settings.step)),
    },
    choice!(
        "view",
        view,
        &[
            ("graph", View::Graph),
            ("play", View::Play),
            ("why", View::Why),
            ("edit", View::Edit),
            ("table", View::Table),
            ("rules", View::Rules)
        ]
    ),
    choice!(
        "order",
        draw.order,
        &[
            ("bottom-up", Order::BottomUp),
            ("recursive", Order::Recursive),
            ("retrograde", Order::Retrograde)
        ]
    ),
    choice!(
        "labels",
        draw.labelling,
        &[("grundy", Labelling::Grundy), ("outcome", Labelling::Outcome)]
    ),
    choice!("read", read, GraphForm::NAMES),
    choice!("merge", draw.merge, FLAGS),
    Key {
        name: "select",
        read: |settings, label| {
            settings.select = (!label.is_empty()).then(|| label.into());
            Ok(())
        },
        write: |settings| settings.select.clone(),
    },
    choice!("speed", speed, SPEEDS),
    choice!("code", code, &[("python", Code::Python), ("cpp", Code::Cpp)]),
    Key {
        name: "lang",
        // A tag such as zh-CN counts as its language.
        read: |settings, tag| {
            let language = tag.split(['-', '_']).next().unwrap_or(tag);
            choose(&[("en", Lang::En), ("zh", Lang::Zh)], language)
                .map(|lang| settings.lang = Some(lang))
        },
        write: |settings| settings.lang.map(|lang| lang.pick("en", "zh").into()),
    },
    choice!(
        "theme",
        theme,
        &[("light", Some(Theme::Light)), ("dark", Some(Theme::Dark)), ("auto", Some(Theme::Auto))]
    ),
    Key {
        name: "panels",
        read: |settings, list| list.parse().map(|panels| settings.panels = panels),
        write: |settings| Some(settings.panels.to_string()),
    },
    Key {
        name: "steps",
        read: |settings, text| step_range(text).map(|steps| settings.steps = steps),
        write: |settings| Some(settings.steps.map(step_word).join("-")),
    },
    choice!("autoplay", autoplay, FLAGS),
    choice!("projector", projector, FLAGS),
    choice!(
        "opponent",
        opponent,
        &[
            ("perfect", Opponent::Perfect),
            ("fallible", Opponent::Fallible),
            ("human", Opponent::Human)
        ]
    ),
    choice!("first", computer_first, &[("you", false), ("computer", true)]),
    Key {
        name: "moves",
        read: |settings, text| {
            // A vertex's quoted name may itself hold a semicolon.
            let mut quoted = false;
            let moves = text.split(|c| {
                quoted ^= c == '"';
                c == ';' && !quoted
            });
            settings.moves =
                moves.map(str::trim).filter(|setup| !setup.is_empty()).map(String::from).collect();
            Ok(())
        },
        write: |settings| Some(settings.moves.join(";")),
    },
    Key {
        name: "lesson",
        read: |settings, name| {
            let lessons = LESSONS
                .iter()
                .map(|lesson| lesson.name)
                .chain([CONTENTS])
                .map(|name| (name, Some(name)));
            choose(&lessons.chain([("", None)]).collect::<Vec<_>>(), name)
                .map(|lesson| settings.lesson = lesson)
        },
        write: |settings| settings.lesson.map(String::from),
    },
    choice!("exercise", exercise, Exercise::NAMES),
    Key {
        name: "seed",
        read: |settings, text| {
            text.trim().parse().map(|seed| settings.seed = seed).map_err(|_| NUMBERS.into())
        },
        write: |settings| settings.exercise.map(|_| settings.seed.to_string()),
    },
    Key {
        name: "from",
        read: |settings, text| number(text).map(|from| settings.study.from = from.unwrap_or(0)),
        write: |settings| Some(settings.study.from.to_string()),
    },
    number!("to", to),
    number!("length", length),
    number!("width", width),
    number!("heaps", heaps),
    number!("mod", modulus),
    choice!("show", study.show, Show::NAMES),
    choice!("binary", study.binary, FLAGS),
    formula!("value", Claim::Value),
    formula!("losing", Claim::Losing),
    Key {
        name: "rules",
        read: |settings, text| {
            settings.rules = Some(text.into());
            Ok(())
        },
        write: |settings| settings.rules.clone(),
    },
    Key {
        name: "graph",
        read: |settings, text| {
            settings.graph = Some(text.into());
            Ok(())
        },
        write: |settings| settings.graph.clone(),
    },
];

/// The value that a word stands for, or the words that are allowed.
pub fn choose<T: Copy>(words: &[(&str, T)], word: &str) -> Result<T, String> {
    let names = || words.iter().map(|known| known.0);
    index_among(&mut names(), word).map(|index| words[index].1).ok_or_else(|| listed(&mut names()))
}

fn index_among(names: &mut dyn Iterator<Item = &str>, word: &str) -> Option<usize> {
    let word = word.trim().replace('_', "-");
    names.enumerate().find(|(_, name)| name.eq_ignore_ascii_case(&word)).map(|(index, _)| index)
}

fn listed(names: &mut dyn Iterator<Item = &str>) -> String {
    names.take_while(|name| !name.is_empty()).collect::<Vec<_>>().join(", ")
}

fn number(text: &str) -> Result<Option<u64>, String> {
    (!text.trim().is_empty())
        .then(|| mexlab::read_number(text))
        .transpose()
        .map_err(|_| NUMBERS.into())
}

fn step(text: &str) -> Result<u32, String> {
    let number = text.trim().parse::<u64>().map(|step| step.try_into().unwrap_or(END));
    number.or_else(|_| choose(&[("end", END)], text)).map_err(|_| "0, 1, 2, …, end".into())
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

impl Settings {
    /// All that can be read from these `[key, value]` pairs, and the first thing that could not.
    pub fn read(pairs: &[[String; 2]]) -> (Self, Option<Trouble>) {
        let mut settings = Self::unnamed();
        let results = pairs.iter().map(|[key, value]| settings.set(key, value).err());
        let trouble = results.fold(None, Option::or);
        (settings.completed(), trouble)
    }

    /// The defaults, with the game left open for [`completed`](Self::completed).
    pub(super) fn unnamed() -> Self {
        Self { game: UNNAMED.into(), ..Self::default() }
    }

    /// Fills in a game that no key named, and what an exercise needs.
    pub(super) fn completed(mut self) -> Self {
        if self.game == UNNAMED {
            let typed =
                || if crate::FULL { super::rules::first_setup(self.rules.as_ref()?) } else { None };
            self.game = self
                .exercise
                .map(|exercise| exercise.game(self.seed))
                .or_else(typed)
                .unwrap_or(Self::default().game);
        }
        if let Some(exercise) = self.exercise {
            (self.draw.order, self.draw.labelling) = (Order::BottomUp, exercise.labelling());
            (self.step, self.steps, self.select, self.autoplay) = (0, [0, END], None, false);
            self.moves.clear();
        }
        self
    }

    /// Sets one key. A key that this release does not know is passed over.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Trouble> {
        let value_shown = || value.chars().take(40).collect();
        if key == "v" && value.trim() != "1" {
            return Err(Trouble::Version(value_shown()));
        }
        let Some(key) = KEYS.iter().find(|known| known.name.eq_ignore_ascii_case(key)) else {
            return Ok(());
        };
        (key.read)(self, value).map_err(|allowed| Trouble::Value {
            key: key.name,
            value: value_shown(),
            allowed,
        })
    }

    /// One key's value.
    pub fn get(&self, key: &str) -> Option<String> {
        KEYS.iter().find(|known| known.name == key).and_then(|key| (key.write)(self))
    }

    /// The game, and each key that is not at its default.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let defaults = Self::default();
        let pair = |key: &Key| {
            let value = (key.write)(self)?;
            (key.name == "game" || (key.write)(&defaults).as_ref() != Some(&value))
                .then_some((key.name, value))
        };
        KEYS.iter().filter_map(pair).collect()
    }

    /// What is on the table.
    pub fn source(&self) -> Source {
        let mut source =
            Source::new(&*self.game).with_graph(self.graph.clone()).with_rules(self.rules.clone());
        source.graph_form = self.read;
        source
    }

    /// A setup, read with these rules' games known.
    pub fn notation(&self, setup: &str) -> Option<mexlab::Notation> {
        Source::new(setup).with_rules(self.rules.clone()).notation().ok()
    }

    /// What the engine must work out to show this.
    pub fn question(&self) -> Question {
        Question::Explore(self.source(), self.draw)
    }

    /// What it must work out to export this, at `step`.
    pub fn export(&self, format: Format, step: Option<u32>, lang: Lang) -> Question {
        let mut options = ExportOptions::default();
        (options.format, options.draw, options.step) = (format, self.draw, step);
        (options.select, options.lang) = (self.select.clone(), lang);
        Question::Export(self.source(), options)
    }

    /// Whether both have the same question.
    pub fn asks_the_same(&self, other: &Self) -> bool {
        (&self.game, &self.graph, &self.rules, self.read, self.draw)
            == (&other.game, &other.graph, &other.rules, other.read, other.draw)
    }
}
