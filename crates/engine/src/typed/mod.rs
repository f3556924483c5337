//! A game of typed rules as a [`Definition`], like any other.

mod datum;
mod guests;
mod heaps;
mod places;
mod rows;
mod shift;
mod squares;
mod style;
mod tree;

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use mexlab_games::{
    About, Built, Cause, Complaint, Count, Definition, Form, NamedMove, Objection, Parts, Rulebook,
    Ruleset, Site, Spelling, TableForm, TermHistory, Text, Transition, whole_number,
};
use mexlab_rules::{BuiltInGames, GameKind, RuleError, Rules, Signature, TypedGame};
use mexlab_scene::board::Board;
use mexlab_solver::{Game, Sink, Stop};

use self::datum::Datum;
use self::shift::{HeapMovement, Shift, Style};
use self::style::{Clues, are_aligned};
use crate::notation::number::is_number;

/// The most moves that a heap movement is judged from.
const MOST_SURVEYED: usize = 2000;

const RULE: Text = Text {
    en: "The moves are those that the typed rule yields.",
    zh: "走法由输入的规则给出。",
};
const VALUE_RULE: Text = Text {
    en: "The typed function gives each position's Grundy value.",
    zh: "每个局面的 SG 值由输入的函数给出。",
};
const WINNER_RULE: Text = Text {
    en: "The typed function tells whether the player to move wins.",
    zh: "先手是否必胜由输入的函数给出。",
};
const THEOREM: Text = Text {
    en: "Each position's value is the mex of its options' values. A split is worth the XOR of its parts.",
    zh: "每个局面的 SG 值是其后继 SG 值的 mex；分裂后的 SG 值是各部分 SG 值的异或。",
};

/// The game of a `def`. It can be described at once, and built only from the loaded rules.
pub(crate) fn definition(signature: &Signature) -> Definition {
    let arity = signature.arguments.len();
    // The one argument may be given several times over, as heaps.
    let most = if arity == 1 { None } else { Some(arity) };
    let least = if signature.starred { 0 } else { signature.required };
    let form = Form {
        spelling: Spelling::Literals,
        needs_rules: true,
        parameters: Count { least: 0, most: Some(signature.parameters.len()) },
        numeric_parameters: false,
        varying_length: signature.starred,
        ..Form::whole(Count { least, most })
    };
    let name = signature.name.clone();
    let mut definition =
        Definition::new(&signature.name, about(signature), form, move |materials| {
            materials.rules.ok_or_else(redefined)?.ruleset(&name, materials.parameters)
        });
    let names = signature.arguments[..signature.required.max(1)].to_vec();
    definition.table = TableForm {
        list_name: if names.len() == 1 { Some(names[0].clone()) } else { None },
        further: arity - names.len(),
        misere_span: if signature.splits { TableForm::SPLITTING_SPAN } else { u64::MAX },
        names,
        ..definition.table
    };
    definition
}

fn about(signature: &Signature) -> About {
    let neutral = |text: String| Text { en: Cow::from(text.clone()), zh: Cow::from(text) };
    About {
        title: neutral(signature.heading()),
        rule: match signature.kind {
            _ if !signature.about.is_empty() => neutral(signature.about.clone()),
            GameKind::Moves => RULE.convert(),
            GameKind::Value => VALUE_RULE.convert(),
            GameKind::Winner => WINNER_RULE.convert(),
        },
        theorem: THEOREM.convert(),
        parameters_name: neutral(String::new()),
        examples: &[],
        other_names: &[],
    }
}

fn redefined() -> Objection {
    let complaint = Complaint {
        message: both!(
            "The rules give this name to something else after its def.",
            "规则在 def 之后又把这个名字用作了别的东西。"
        ),
        hint: both!("Rename one of the two.", "请给其中一个改名。"),
    };
    Cause::Told(Box::new(complaint)).into()
}

/// Rules that have been run, and the games that they may move into.
pub(crate) struct TypedRules {
    pub rules: Rc<Rules>,
    pub built_in: BuiltInGames,
}

impl Rulebook for TypedRules {
    fn ruleset(&self, name: &str, parameters: &[String]) -> Built {
        let game = self.rules.read_member(name, parameters, &|word| whole_number(word).ok());
        let game = Rc::new(game.map_err(|error| foreign(*error))?.with_built_in(self.built_in));
        let mut spelt = Vec::new();
        if !parameters.is_empty() {
            spelt.extend(game.parameters().iter().map(|(name, value)| format!("{name}={value}")));
        }
        Ok(Rc::new(Typed { game, parameters: spelt, heap_movement: RefCell::default() }))
    }
}

struct Typed {
    game: Rc<TypedGame>,
    /// Each as `name=value`, unless the setup gives none.
    parameters: Vec<String>,
    /// That of the position last asked about. Each of its moves asks again.
    heap_movement: RefCell<Option<(Vec<u64>, HeapMovement)>>,
}

fn foreign(error: RuleError) -> Objection {
    Cause::Foreign(Rc::new(error)).into()
}

impl Typed {
    fn are_heaps(&self, words: &[String]) -> bool {
        let signature = self.game.signature();
        signature.arguments.len() == 1
            && !signature.starred
            && !words.is_empty()
            && words.iter().all(|word| is_number(word))
    }

    /// What each part shows. An argument with a default is a setting of the game, not a piece.
    fn data(&self, parts: &Parts) -> Option<Vec<Datum>> {
        let signature = self.game.signature();
        let shown = if signature.starred { usize::MAX } else { signature.required.max(1) };
        parts.iter().map(|part| Datum::read(&self.game.coordinates(part), shown)).collect()
    }

    fn with_clues<T>(&self, history: TermHistory, ask: impl FnOnce(Clues) -> T) -> T {
        let start = self.data(history.earlier.first().unwrap_or(history.now));
        let counts_from_zero =
            || self.game.position(&[0], false).is_ok_and(|zero| !self.game.is_spent(&zero));
        // No style draws a null, so this stands for a start of no known shape.
        let start = start.unwrap_or_else(|| vec![Datum::Sequence(serde_json::Value::Null)]);
        ask(Clues { start: &start, counts_from_zero: &counts_from_zero })
    }

    fn style(&self, history: TermHistory) -> Option<Box<dyn Style>> {
        let name = self.game.signature().board.as_deref();
        self.with_clues(history, |clues| {
            name.and_then(|name| clues.named(name).ok()).or_else(|| clues.inferred())
        })
    }

    fn heap_movement(&self, position: &[u64]) -> HeapMovement {
        let mut kept = self.heap_movement.borrow_mut();
        kept.take_if(|(own, _)| own != position);
        kept.get_or_insert_with(|| (position.to_vec(), self.survey(position))).1
    }

    fn heaps(&self, part: &[u64]) -> Option<Vec<u64>> {
        datum::heaps(&self.data(&vec![part.to_vec()])?)
    }

    /// The heaps that each of a position's first moves leaves.
    fn results(&self, position: &[u64]) -> Vec<Vec<u64>> {
        let mut options = Vec::new();
        let mut collect = |leaves: &[&[u64]]| {
            options.push(leaves[0].to_vec());
            if options.len() < MOST_SURVEYED { Ok(()) } else { Err(Stop::Enough) }
        };
        // A mistake in the rule is reported by whoever lists the moves to play them.
        let _ = self.game.options(position, &mut Sink::new(&mut collect));
        options.iter().filter_map(|option| self.heaps(option)).collect()
    }

    fn survey(&self, position: &[u64]) -> HeapMovement {
        let old = self.heaps(position).unwrap_or_default();
        let results = self.results(position);
        let rises = |heaps: &Vec<u64>| heaps.is_sorted();
        let falls = |heaps: &Vec<u64>| heaps.iter().rev().is_sorted();
        let are_sorted = |all: &[Vec<u64>]| all.iter().all(rises) || all.iter().all(falls);
        // Sorted heaps may stay so by chance. Those of their mirror image then do not.
        let sorts_mirror_image = || {
            let reversed: Vec<u64> = old.iter().rev().copied().collect();
            let listed = self.game.signature().required <= 1;
            let mirrored = self.game.position_keeping(&reversed, listed, position);
            let others = mirrored.map(|mirrored| self.results(&mirrored)).unwrap_or_default();
            !others.is_empty() && are_sorted(&[&results[..], &others].concat())
        };
        if are_sorted(&results) && sorts_mirror_image() {
            HeapMovement::Sorts
        } else if results.iter().any(|next| next.iter().zip(&old).any(|(next, old)| next > old)) {
            HeapMovement::Deals
        } else {
            HeapMovement::Takes
        }
    }
}

impl Ruleset for Typed {
    fn game(&self) -> Rc<dyn Game> {
        self.game.clone()
    }

    fn parameters(&self) -> Vec<String> {
        self.parameters.clone()
    }

    fn read(&self, _: &Form, words: &[String]) -> Result<Parts, Objection> {
        let signature = self.game.signature();
        let are_heaps = self.are_heaps(words);
        if are_heaps && words.len() > 1 && signature.kind == GameKind::Winner {
            return Err(foreign(*signature.unaddable()));
        }
        if !are_heaps && !signature.starred && !TypedGame::is_whole(words) {
            let count = Count { least: signature.required, most: Some(signature.arguments.len()) };
            count.check(words.len()).map_err(Cause::Position)?;
        }
        for (index, word) in words.iter().enumerate().filter(|(_, word)| is_number(word)) {
            whole_number(word).map_err(|complaint| complaint.at(index))?;
        }
        let read = |part: &[String]| {
            self.game.read(part, &|word| whole_number(word).ok()).map_err(|error| foreign(*error))
        };
        if are_heaps { words.chunks(1).map(read).collect() } else { Ok(vec![read(words)?]) }
    }

    /// Only heaps can share a pair of brackets; other parts are each a term.
    fn write(&self, parts: Vec<Vec<String>>) -> Vec<Vec<String>> {
        let words = parts.concat();
        if self.are_heaps(&words) { vec![words] } else { parts }
    }

    fn locate(&self, cell: &Site, numbers: &mut Vec<u64>) -> Result<bool, Objection> {
        let position = self.game.position_keeping(cell.coordinates, cell.listed, cell.model);
        *numbers = position.map_err(|error| foreign(*error))?;
        Ok(true)
    }

    fn board(&self, history: TermHistory) -> Option<Board> {
        let Some(data) = self.data(history.now) else {
            let words = history.now.iter().map(|part| self.game.coordinates(part));
            return guests::board(&Vec::from_iter(words));
        };
        self.style(history)?.board(&data)
    }

    fn board_note(&self, history: TermHistory) -> Option<Text<String>> {
        let name = self.game.signature().board.as_deref()?;
        self.with_clues(history, |clues| clues.named(name).err())
    }

    /// Only where the pieces keep their places can the last move be shown on the present board.
    fn board_before(&self, history: TermHistory) -> Option<Board> {
        let style = self.style(history)?;
        let before = style.board(&self.data(history.earlier.last()?)?)?;
        let keeps_places = are_aligned(&before, &self.board(history)?);
        if keeps_places && !self.game.splits() { Some(before) } else { None }
    }

    fn moves(&self, transition: Transition) -> Vec<NamedMove> {
        let found = || {
            let now = self.data(transition.history.now)?;
            let leaves = self.data(transition.leaves)?;
            let heap_movement = || self.heap_movement(transition.old());
            let style = self.style(transition.history)?;
            style.moves(
                style.board(&now)?,
                &Shift { transition, now: &now, leaves: &leaves, heap_movement: &heap_movement },
            )
        };
        found().unwrap_or_default()
    }
}
