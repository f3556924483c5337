//! What a request is, and what is kept from one request to the next.

use std::any::Any;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;

use mexlab_games::{Direction, Graph, GraphForm, Reading, read_graph};
use mexlab_rules::{Printer, Rules};
use mexlab_solver::{Job, Limits, Meter, Solver};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Error, Region, Source, Table};

/// A self-contained question.
///
/// ```
/// use mexlab::request::{Request, Solve};
/// use mexlab::{Limits, Session, SolveOptions, Source};
///
/// let request = Solve { source: Source::new("nim(3, 4, 5)"), options: SolveOptions::default() };
/// let solution = request.run(&Session::default(), Limits::default())?;
/// assert_eq!(solution.winning_moves, ["nim(1, 4, 5)"]);
/// # Ok::<(), mexlab::Error>(())
/// ```
pub trait Request: Sized + 'static {
    /// What answers it.
    type Reply: Serialize + DeserializeOwned + 'static;

    /// Works out the reply as part of a running job, within that job's limits.
    #[expect(async_fn_in_trait, reason = "a job never leaves its thread")]
    async fn answer(self, session: &Session, meter: &Meter) -> Result<Self::Reply, Error>;

    /// The caller's limits, lowered where this request has limits of its own.
    fn tighten(&self, limits: Limits) -> Limits {
        limits
    }

    /// A job that gives the reply. It can be stepped, asked for its progress, and dropped.
    fn start(self, session: &Session, limits: Limits) -> Job<Result<Self::Reply, Error>> {
        let session = session.clone();
        Job::new(self.tighten(limits), async move |meter| self.answer(&session, meter).await)
    }

    /// The reply, with no pause.
    fn run(self, session: &Session, limits: Limits) -> Result<Self::Reply, Error> {
        self.start(session, limits).finish()
    }
}

/// Keeps the last few compiled rules and read graphs, the last table and its guesses, and the last match's solver.
///
/// It is only a cache: a new session gives the same replies. Its clones share what is kept.
#[derive(Clone, Default)]
pub struct Session(Rc<Kept>);

type GraphText = (Arc<str>, Option<GraphForm>, Direction);

/// A game with its assumption, a range, and whether that is to hold for lists of any length.
type Tested = (Source, Region, bool);

#[derive(Default)]
struct Kept {
    printer: Option<Printer>,
    rules: Recent<Arc<str>, Result<Rc<Rules>, Error>, 2>,
    graphs: Recent<GraphText, (Rc<Graph>, Reading), 2>,
    table: Recent<(Source, Region, Limits), Rc<Table>, 1>,
    /// Their type is the guesser's, which in turn uses the session.
    guesses: Recent<(Source, Region, Limits), Rc<dyn Any>, 1>,
    small_cases: Recent<Tested, Vec<Rc<Table>>, 4>,
    solver: RefCell<Option<(Source, Limits, Solver)>>,
}

impl Session {
    /// A session that hands `print` whatever rules print. Any other drops it.
    pub fn printing(print: impl Fn(&str) + 'static) -> Self {
        Self(Rc::new(Kept { printer: Some(Rc::new(print)), ..Kept::default() }))
    }

    /// Rules that a request has changed, by filling in a memo, are loaded afresh for the next.
    pub(crate) fn rules(&self, text: &Arc<str>) -> Result<Rc<Rules>, Error> {
        let kept = &self.0.rules;
        let load = if kept.get(text).is_some() { Rules::load_again } else { Rules::load_printing };
        kept.0.borrow_mut().retain(|(_, own)| own.as_ref().map_or(true, |own| own.is_as_loaded()));
        kept.get(text).unwrap_or_else(|| {
            kept.keep(text.clone(), load(text, self.0.printer.clone()).map_err(Error::from))
        })
    }

    pub(crate) async fn graph(
        &self,
        text: &Arc<str>,
        form: Option<GraphForm>,
        direction: Direction,
        meter: &Meter,
    ) -> Result<(Rc<Graph>, Reading), Error> {
        let key = (text.clone(), form, direction);
        if let Some(known) = self.0.graphs.get(&key) {
            return Ok(known);
        }
        let (graph, reading) = read_graph(text, form, direction, meter).await?;
        Ok(self.0.graphs.keep(key, (Rc::new(graph), reading)))
    }

    /// Hands over the last match's solver, if it was of this one. Work that fails or is dropped does
    /// not give it back.
    pub(crate) fn take_solver(&self, source: &Source, limits: Limits) -> Option<Solver> {
        let (own, own_limits, solver) = self.0.solver.take()?;
        if own == *source && own_limits == limits { Some(solver) } else { None }
    }

    pub(crate) fn keep_solver(&self, source: Source, limits: Limits, solver: Solver) {
        self.0.solver.replace(Some((source, limits, solver)));
    }

    /// The tables that an assumption has been found to hold on.
    pub(crate) fn small_cases(&self, key: &Tested) -> Option<Vec<Rc<Table>>> {
        self.0.small_cases.get(key)
    }

    pub(crate) fn keep_small_cases(&self, key: Tested, tables: Vec<Rc<Table>>) -> Vec<Rc<Table>> {
        self.0.small_cases.keep(key, tables)
    }

    /// What was last guessed, if it was of this table; or else what `guess` gives.
    pub(crate) async fn guesses<T: 'static>(
        &self,
        key: (Source, Region, Limits),
        guess: impl Future<Output = T>,
    ) -> Rc<T> {
        if let Some(Ok(known)) = self.0.guesses.get(&key).map(Rc::downcast) {
            return known;
        }
        let found = Rc::new(guess.await);
        self.0.guesses.keep(key, found.clone());
        found
    }

    /// The last table, if it is this one.
    pub(crate) fn table(
        &self,
        source: &Source,
        region: Region,
        limits: Limits,
    ) -> Option<Rc<Table>> {
        self.0.table.get(&(source.clone(), region, limits))
    }

    /// Keeps the table that `make` gives. The last is dropped first, since two may not fit in memory.
    pub(crate) async fn replace_table(
        &self,
        source: &Source,
        region: Region,
        limits: Limits,
        make: impl Future<Output = Result<Table, Error>>,
    ) -> Result<Rc<Table>, Error> {
        self.0.table.0.take();
        let table = Rc::new(make.await?);
        Ok(self.0.table.keep((source.clone(), region, limits), table))
    }
}

/// The `MOST` values that were last used, the latest first.
struct Recent<K, V, const MOST: usize>(RefCell<VecDeque<(K, V)>>);

impl<K, V, const MOST: usize> Default for Recent<K, V, MOST> {
    fn default() -> Self {
        Self(RefCell::default())
    }
}

impl<K: PartialEq, V: Clone, const MOST: usize> Recent<K, V, MOST> {
    fn get(&self, key: &K) -> Option<V> {
        let index = self.0.borrow().iter().position(|(own, _)| own == key)?;
        let (key, value) = self.0.borrow_mut().remove(index)?;
        Some(self.keep(key, value))
    }

    fn keep(&self, key: K, value: V) -> V {
        let mut entries = self.0.borrow_mut();
        entries.retain(|(own, _)| *own != key);
        entries.truncate(MOST - 1);
        entries.push_front((key, value.clone()));
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_are_compiled_once_until_newer_ones_push_them_out() {
        let session = Session::default();
        let load = |number: u32| session.rules(&format!("K = {number}").into()).unwrap();
        let first = load(1);
        let second = load(2);
        assert!(Rc::ptr_eq(&first, &load(1)));
        load(3);
        assert!(Rc::ptr_eq(&first, &load(1)));
        assert!(!Rc::ptr_eq(&second, &load(2)));
    }

    #[test]
    fn a_graph_is_read_once_for_each_form() {
        let session = Session::default();
        let read = |form| {
            let reading = async |meter: &Meter| {
                session.graph(&"a b".into(), form, Direction::Directed, meter).await
            };
            Meter::run(Limits::default(), reading).unwrap()
        };
        let (graph, reading) = read(None);
        assert!(Rc::ptr_eq(&graph, &read(None).0));
        assert!(!Rc::ptr_eq(&graph, &read(Some(reading.form)).0));
    }
}
