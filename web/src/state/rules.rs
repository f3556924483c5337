//! The rule editor's state: the samples, the setup that goes with a text, and indentation.

use mexlab::{Lang, Signature, Source, Text};

use super::{Action, State, View};

const INDENT: &str = "    ";

/// A file of the gallery. Its first line is `# Title | 标题`, and its second `# ` and a setup.
pub struct Sample {
    /// Its title.
    pub title: Text,
    /// A position to start from.
    pub setup: &'static str,
    text: &'static str,
}

impl Sample {
    /// The rest of the file. Of its docstring's two lines, only the reader's is kept.
    pub fn rules(&self, lang: Lang) -> String {
        let mut pieces: Vec<&str> = self.text.split("\"\"\"").collect();
        if let Some(about) = pieces.get_mut(1) {
            *about = about.split_once('\n').map_or(*about, |(en, zh)| lang.pick(en, zh).trim());
        }
        pieces.join("\"\"\"")
    }
}

/// The files of `web/rules`, in the order of their names.
pub static SAMPLES: &[Sample] = include!(concat!(env!("OUT_DIR"), "/samples.rs"));

fn games(rules: &str) -> Option<Vec<Signature>> {
    Source::default().with_rules(Some(rules.into())).typed_games().ok()
}

/// A position to try, going by the parameters' names and by what `rules` do with them.
pub fn some_setup(game: &Signature, rules: &str) -> String {
    let (count, body) = (
        game.required.max(1),
        rules.rsplit(&format!("def {}(", game.name)).next().unwrap_or(rules),
    );
    let is_sequence = |name: &str| {
        body.match_indices(name).any(|(at, _)| {
            let (before, after) = (&body[..at], &body[at + name.len()..]);
            let is_word = |c: char| c.is_alphanumeric() || c == '_';
            let takers = ["len(", "list(", "sorted(", "enumerate(", "sum(", "set(", " in "];
            !before.ends_with(is_word)
                && (after.starts_with('[')
                    || after.starts_with([')', ':', ']'])
                        && takers.iter().any(|taker| before.ends_with(taker)))
        })
    };
    let argument = |(index, name): (usize, &String)| match &**name {
        "s" | "word" | "text" if is_sequence(name) => "\"abab\"".into(),
        "heaps" | "piles" => "[1, 2, 3]".into(),
        _ if is_sequence(name) => "[1, 2, 3]".into(),
        _ => (index + [8, 3, 1][count.min(3) - 1]).to_string(),
    };
    format!(
        "{}({})",
        game.name,
        game.parameters[..count].iter().enumerate().map(argument).collect::<Vec<_>>().join(", ")
    )
}

/// A position of a text's last game, since helpers come before the game that uses them.
pub(super) fn first_setup(rules: &str) -> Option<String> {
    games(rules)?.last().map(|game| some_setup(game, rules))
}

/// What a key does to the indentation, given the line up to the caret: how many characters to take
/// back, and what to put in their place.
pub fn indentation(key: &str, shift: bool, line: &str) -> Option<(usize, String)> {
    let (code, margin) = (
        line.split('#').next().unwrap_or(line).trim(),
        &line[..line.len() - line.trim_start().len()],
    );
    let spaces = line.len() - line.trim_end_matches(' ').len();
    let level =
        (code.is_empty() && spaces > 0).then(|| (1 + (spaces - 1) % INDENT.len(), String::new()));
    match (key, shift) {
        ("Enter", _) if code.ends_with([':', '：']) => Some((0, format!("\n{margin}{INDENT}"))),
        ("Enter", _) => Some((0, format!("\n{margin}"))),
        ("Tab", false) => Some((0, INDENT[line.chars().count() % INDENT.len()..].into())),
        ("Tab", true) | ("Backspace", _) => level,
        _ => None,
    }
}

impl State {
    /// Whether the setup in the box is to be read with the rules in the editor.
    pub(super) fn uses_rules(&self) -> bool {
        let typed = Source::new(&*self.draft).with_rules(Some(self.rules_draft.clone())).notation();
        let built_in = mexlab::Notation::parse(&self.draft).is_ok();
        self.wanted().view == View::Rules
            || !self.rules_draft.is_empty()
                && typed.map_or(!built_in, |notation| notation.needs_rules())
    }

    /// Moves the setup to one of the edited text's games, if it no longer fits any or was only made up.
    pub(super) fn follow_rules(&mut self) {
        let fits = |term: &mexlab::Term| {
            term.typed.as_ref().is_none_or(|game| {
                game.parameters.len() == 1
                    || (game.required..=game.parameters.len()).contains(&term.position.len())
            })
        };
        let notation =
            Source::new(&*self.draft).with_rules(Some(self.rules_draft.clone())).notation();
        let fits = notation
            .is_ok_and(|notation| notation.needs_rules() && notation.terms.iter().all(fits));
        if (!fits || self.draft == self.made_up)
            && let Some(setup) = first_setup(&self.rules_draft)
        {
            (self.draft, self.made_up) = (setup.clone(), setup);
        }
    }

    pub(super) fn open_rules(&mut self, setup: String, rules: String) {
        (self.draft, self.rules_draft, self.dialog) = (setup, rules, None);
        self.follow_rules();
        self.leave_for(View::Rules);
        self.reduce(Action::Submit);
    }

    /// Changes the view on the way to another game, whose table starts afresh.
    pub(super) fn leave_for(&mut self, view: View) {
        let settings = super::Settings {
            view,
            study: super::StudySettings::default(),
            ..self.wanted().clone()
        };
        self.want(settings, false);
    }
}
