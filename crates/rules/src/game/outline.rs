//! What a text defines at its top level, and which of its games to offer.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::discovery::{TopFunction, bound_name, last_definition, splitters, top_functions};
use super::returns::{Gives, Inference, counts_up};
use super::signature::{GameKind, Parameter, Signature};
use crate::error::{Mistake, RuleError, Span, excerpt};
use crate::syntax::parse_module;
use crate::syntax::tree::{Expr, Formal, Literal, Module, Statement};

/// The top-level names of a text. Each hides a built-in game, whether or not it is a game itself.
#[derive(Clone, Debug, Default)]
pub struct Outline {
    names: Vec<String>,
    games: Vec<Signature>,
    offered: Vec<Signature>,
    /// The functions that give neither moves, a number nor a boolean.
    others: Vec<String>,
    helpers: Vec<Helper>,
    case_lists: Vec<String>,
    /// The name of the last `def`, or else the last statement.
    pub(super) ending: Option<Span>,
}

/// A function that gives no moves and is not the text's game. A formula may call it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Helper {
    /// Its name.
    pub name: String,
    /// How many arguments it needs.
    pub arity: usize,
    /// The statement that defines it.
    pub source: String,
}

/// Finds out what a function gives where its text leaves a doubt. The signature has the best guess.
pub(super) type Probe<'a> = &'a mut dyn FnMut(&Signature) -> Option<GameKind>;

/// A function that may be a game.
struct Candidate<'a> {
    function: &'a TopFunction<'a>,
    signature: Signature,
    /// Whether it plainly lists moves, or searches.
    looks_like_game: bool,
}

/// Why a function might not be meant as the game. Those with the least are offered first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Doubts {
    is_unlike_game: bool,
    helps_another: bool,
    gives_no_moves: bool,
}

impl Outline {
    /// Parses a text, and runs none of it.
    pub fn read(text: &str) -> Result<Self, Box<RuleError>> {
        let module = parse_module(text).map_err(|error| error.located(text))?;
        Ok(Self::of(&module, text, &mut |guess| Some(guess.kind)))
    }

    pub(super) fn of(module: &Module, text: &str, probe: Probe) -> Self {
        let functions = top_functions(module);
        let splitters = splitters(module);
        let searchers = searchers(&functions);
        let mut outline = Self {
            names: module.names.clone(),
            ending: last_definition(module).or(module.body.last().map(|top| top.span)),
            ..Self::default()
        };
        let mut inference = Inference::default();
        inference.top_level(module);
        // Twice, since a function may return what a later one gives.
        for function in &functions {
            inference.function(function.name, function.callee.definition);
        }
        let mut candidates = Vec::new();
        for function in &functions {
            let sorts = inference.function(function.name, function.callee.definition);
            let gives =
                Gives::of(sorts, function.is_recursive(), searchers.contains(function.name));
            let mut signature =
                function.signature(gives.kind.unwrap_or(GameKind::Moves), &splitters, text);
            if function.class.is_some() {
                outline.names.push(function.name.into());
            } else if signature.required == 0
                && !signature.starred
                && gives.kind == Some(GameKind::Moves)
            {
                outline.case_lists.push(function.name.into());
            }
            if signature.arguments.is_empty() {
                continue;
            }
            let may_be_winner = gives.kind == Some(GameKind::Value) && !signature.takes_mex;
            let is_sure = gives.is_sure && !may_be_winner;
            let Some(kind) = (if is_sure { gives.kind } else { probe(&signature) }) else {
                outline.others.push(function.name.into());
                continue;
            };
            signature.kind = kind;
            signature.splits &= kind == GameKind::Moves;
            // One that takes a mex may be listing values.
            let looks_like_game = match kind {
                GameKind::Moves => Gives::shows_moves(sorts) && !function.uses.contains("mex"),
                _ => searchers.contains(function.name),
            };
            candidates.push(Candidate { function, signature, looks_like_game });
        }
        let (first, later) = offers(module, &functions, &candidates);
        outline.note_helpers(&functions, &candidates, &first, text);
        outline.offered = first.iter().chain(&later).map(|own| own.signature.clone()).collect();
        for signature in &mut outline.offered[..first.len()] {
            signature.is_likeliest = true;
        }
        outline.games = candidates.into_iter().map(|own| own.signature).collect();
        outline
    }

    fn note_helpers(
        &mut self,
        functions: &[TopFunction],
        candidates: &[Candidate],
        first: &[&Candidate],
        text: &str,
    ) {
        let movers = candidates.iter().filter(|own| own.signature.kind == GameKind::Moves);
        let games: HashSet<&str> =
            movers.chain(first.iter().copied()).map(|own| own.function.name).collect();
        for function in
            functions.iter().filter(|own| own.class.is_none() && !games.contains(own.name))
        {
            let arity =
                function.callee.arguments().iter().filter(|own| own.default.is_none()).count();
            if arity > 0 {
                let source = text[function.span.range()].into();
                self.helpers.push(Helper { name: function.name.into(), arity, source });
            }
        }
    }

    /// Every name, those of methods too.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// The functions that a setup may name as games.
    pub fn games(&self) -> &[Signature] {
        &self.games
    }

    /// The game of this name.
    pub fn game(&self, name: &str) -> Option<&Signature> {
        self.games.iter().find(|game| game.name == name)
    }

    /// The functions that a guess may be built from.
    pub fn helpers(&self) -> &[Helper] {
        &self.helpers
    }

    /// The functions that need no argument and give positions.
    pub fn case_lists(&self) -> &[String] {
        &self.case_lists
    }

    /// Those of the games that are not mere helpers, the likeliest first.
    pub fn offered(&self) -> &[Signature] {
        &self.offered
    }

    /// The error for a setup that means one of the names, but did not reach a game by it.
    pub fn refusal(&self, name: &str) -> Box<RuleError> {
        if self.game(name).is_some() {
            Mistake::Hidden { name: excerpt(name) }.into()
        } else if self.others.iter().any(|own| own == name) {
            Mistake::NotMoves { name: excerpt(name) }.into()
        } else {
            Mistake::NotAGame { name: excerpt(name) }.into()
        }
    }
}

impl TopFunction<'_> {
    fn is_recursive(&self) -> bool {
        self.callee.is_recursive()
            || self.callee.definition.name == "lambda" && self.uses.contains(self.name)
    }

    fn takes_mex(&self) -> bool {
        self.uses.iter().any(|name| name.to_lowercase().contains("mex"))
            || counts_up(&self.callee.definition.body)
    }

    fn signature(&self, kind: GameKind, splitters: &BTreeSet<&str>, text: &str) -> Signature {
        let definition = self.callee.definition;
        let docstring = match definition.body.first() {
            Some(Statement::Expression(first))
                if let Expr::Literal(Literal::Text(text)) = &first.form =>
            {
                text
            }
            _ => "",
        };
        let (about, board) = without_board(docstring);
        let parameter = |formal: &Formal| Parameter {
            name: formal.name.clone(),
            default: formal.default.as_ref().map(|default| text[default.span.range()].into()),
        };
        let formals = self.callee.arguments();
        let starred = definition.formals.rest.as_ref().filter(|_| formals.is_empty());
        let takes_lists = definition.decorators.is_empty();
        Signature {
            name: self.name.into(),
            kind,
            arguments: formals.iter().map(|formal| &formal.name).chain(starred).cloned().collect(),
            required: formals.iter().filter(|formal| formal.default.is_none()).count()
                + starred.iter().len(),
            starred: starred.is_some(),
            parameters: self.callee.parameters().map(parameter).collect(),
            about: about.into(),
            board: board.map(String::from),
            splits: splitters.contains(self.class.unwrap_or(self.name)),
            is_likeliest: false,
            takes_mex: self.takes_mex(),
            class: self.class.map(String::from),
            definition: definition.span.range(),
            list_depths: formals
                .iter()
                .map(|own| if takes_lists { own.list_depth } else { 0 })
                .collect(),
        }
    }
}

/// A docstring's prose, and the board that its last line names.
fn without_board(docstring: &str) -> (&str, Option<&str>) {
    let text = docstring.trim();
    let (prose, last) = text.rsplit_once('\n').unwrap_or(("", text));
    match last.trim().split_once([':', '：']) {
        Some((key, name)) if ["board", "棋盘"].contains(&&*key.trim().to_lowercase()) => {
            (prose.trim_end(), Some(name.trim()))
        }
        _ => (text, None),
    }
}

/// The functions that are recursive, or use one that is.
fn searchers<'a>(functions: &[TopFunction<'a>]) -> HashSet<&'a str> {
    let recursive: HashSet<&str> =
        functions.iter().filter(|own| own.is_recursive()).map(|own| own.name).collect();
    let searches = |own: &&TopFunction| {
        recursive.contains(own.name) || own.uses.iter().any(|other| recursive.contains(other))
    };
    functions.iter().filter(searches).map(|own| own.name).collect()
}

/// The functions that `users` call, directly or not. One that is called back is no helper.
fn used_by<'a>(functions: &[TopFunction<'a>], users: Vec<&TopFunction<'a>>) -> HashSet<&'a str> {
    let by_name: HashMap<_, _> =
        functions.iter().map(|function| (function.name, function)).collect();
    let mut used = HashSet::new();
    let mut pending = users;
    while let Some(function) = pending.pop() {
        for other in function.uses.iter().filter_map(|name| by_name.get(name)) {
            if !other.uses.contains(function.name)
                && other.name != function.name
                && used.insert(other.name)
            {
                pending.push(other);
            }
        }
    }
    used
}

/// The likeliest games, and those that are worth offering after them.
fn offers<'c, 'a>(
    module: &Module,
    functions: &[TopFunction<'a>],
    candidates: &'c [Candidate<'a>],
) -> (Vec<&'c Candidate<'a>>, Vec<&'c Candidate<'a>>) {
    let gives_moves = |own: &Candidate| own.signature.kind == GameKind::Moves;
    let likely = || candidates.iter().filter(|own| own.looks_like_game);
    let helpers_of_moves = used_by(
        functions,
        likely().filter(|own| gives_moves(own)).map(|own| own.function).collect(),
    );
    let helpers = used_by(functions, likely().map(|own| own.function).collect());
    let names: HashSet<&str> = functions.iter().map(|own| own.class.unwrap_or(own.name)).collect();
    let program = module
        .body
        .iter()
        .filter(|top| bound_name(&top.statement).is_none_or(|name| !names.contains(name)));
    let used_at_top: HashSet<&str> =
        program.flat_map(|top| &top.mentions).map(String::as_str).collect();
    let doubts = |own: &Candidate| {
        let is_plain =
            !own.function.callee.definition.generates && (gives_moves(own) || !own.looks_like_game);
        Doubts {
            is_unlike_game: !own.looks_like_game,
            helps_another: helpers.contains(own.function.name)
                || is_plain && used_at_top.contains(own.function.name),
            gives_no_moves: !gives_moves(own),
        }
    };
    let least = candidates.iter().map(doubts).min();
    let (first, mut later): (Vec<_>, Vec<_>) =
        candidates.iter().partition(|own| Some(doubts(own)) == least);
    let searched: Vec<_> = first.iter().filter(|own| !gives_moves(own)).collect();
    later.retain(|own| {
        let lists_its_moves =
            searched.iter().any(|game| game.signature.arguments == own.signature.arguments);
        own.looks_like_game
            && !helpers_of_moves.contains(own.function.name)
            && (!gives_moves(own) || lists_its_moves)
    });
    (first, later)
}
