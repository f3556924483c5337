//! A position taken through its misère quotient, part by part, beside the XOR of its values.

use mexlab_games::{Lang, PositionForm, TermHistory};
use mexlab_scene::board::Board;
use mexlab_solver::misere::{Budget, Element, Quotient, Universe};
use mexlab_solver::{Meter, Nimber, Outcome, Phase, Play, Solver, Strategy};
use serde::{Deserialize, Serialize};

use super::chart::QuotientChart;
use super::quotient::{SHARE, relations};
use super::words::{Halt, raised_word, spelt};
use crate::session::{Request, Session};
use crate::setup::Setup;
use crate::{Error, Source};

/// The most heaps whose elements are listed.
const MOST_LISTED: u64 = 200;

/// One position of a sum, with what it counts as under each convention.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Factor {
    /// As a setup of its own, without the word `misere`.
    pub setup: String,
    /// Its coordinates.
    pub label: String,
    /// Its board, if it can be drawn.
    pub board: Option<Board>,
    /// Its element.
    pub element: Element,
    /// Its Grundy value.
    pub value: Nimber,
}

/// Two elements, and a third that makes a P position with just one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distinction {
    /// The two.
    pub elements: [Element; 2],
    /// The third.
    pub added: Element,
}

/// The quotient of a setup's positions, and the steps that multiply its parts. Step 0 is the empty
/// sum, each next step adds a part, one gives the verdict, and the last tells the
/// position from its lookalike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct QuotientTrace {
    /// The monoid.
    pub quotient: Quotient,
    /// The first position of each generator.
    pub generators: Vec<Factor>,
    /// Equations such as `b3=b`.
    pub relations: Vec<String>,
    /// The setup's parts. Empty if the quotient does not reach them all.
    pub parts: Vec<Factor>,
    /// The game's name, if the setup is heaps of one game.
    pub heap_game: Option<String>,
    /// In that case the elements of its first heaps,
    pub heaps: Vec<Element>,
    /// and the last heap that is covered, unless a period covers them all.
    pub last_heap: Option<u64>,
    /// Whether the periodicity theorem applies to the game.
    pub may_repeat: bool,
    /// The preperiod and the period, if they are proved.
    pub period: Option<[u64; 2]>,
    /// Why it ends before all that was asked for.
    pub stopped: Option<Halt>,
    /// Where the elements stand.
    pub chart: QuotientChart,
}

/// Finds the quotient of a setup's positions, whether or not it begins with `misere`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TraceQuotient {
    /// The setup, and what it loads.
    pub source: Source,
    /// For heaps of one game, a larger heap to include.
    pub bound: Option<u64>,
}

impl Request for TraceQuotient {
    type Reply = QuotientTrace;

    async fn answer(self, session: &Session, meter: &Meter) -> Result<QuotientTrace, Error> {
        let setup = Setup::read(&self.source, session, meter).await?;
        let parts = summands(&setup);
        let heap_game = heap_game(&setup, &parts);
        let mut universe = Universe::new(setup.sum.games());
        let budget = Budget::new(meter.limits().moves / SHARE, meter);
        let mut admitted = Ok(());
        let mut covered = 0;
        if heap_game.is_some() {
            let largest =
                parts.iter().map(|(_, heap)| heap[0]).chain(self.bound).max().unwrap_or(0);
            while covered <= largest && universe.period(0).is_none() && admitted.is_ok() {
                meter.report(Phase::Table, covered, None);
                admitted = universe.admit(&[(0, &[covered])], &budget).await;
                covered += u64::from(admitted.is_ok());
            }
        } else {
            admitted = universe.admit(&parts, &budget).await;
        }
        let stopped = admitted.err().map(Halt::new).transpose()?;

        let mut solver = Solver::new(setup.sum.clone(), Play::Normal, Strategy::Auto);
        let mut factor = async |term: usize, position: &[u64], element| -> Result<Factor, Error> {
            let whole = setup.sum.position([(term, position)]);
            let verdict = solver.evaluate(&whole, meter).await?.verdict;
            let value = match verdict.value {
                Some(value) => value,
                None => searched_value(&setup, &whole, meter).await?,
            };
            let label = setup.sum.games()[term].coordinates(position).join(", ");
            let parts = vec![position.to_vec()];
            let board = setup.rulesets[term].board(TermHistory { earlier: &[], now: &parts });
            Ok(Factor { setup: setup.write_parts(term, &parts), label, board, element, value })
        };
        let quotient = universe.quotient();
        let mut generators = Vec::new();
        for generator in quotient.generators() {
            let (term, position) = universe.position(generator.heap).expect("it was admitted");
            generators.push(factor(term, &position, generator.times[0]).await?);
        }
        let elements = parts.iter().map(|(term, position)| universe.element(*term, position));
        let elements: Vec<Element> = elements.collect::<Option<_>>().unwrap_or_default();
        let mut factors = Vec::new();
        for (&(term, position), element) in parts.iter().zip(elements) {
            factors.push(factor(term, position, element).await?);
        }

        let value = |element| quotient.factors(element).map(|own| generators[own].value).sum();
        let values: Vec<Nimber> = quotient.elements().map(value).collect();
        let chart = QuotientChart::new(&universe, &values, meter).await;
        let period = universe.period(0).filter(|_| heap_game.is_some());
        let listed = period.map_or(covered, |period| period.preperiod + period.period);
        Ok(QuotientTrace {
            quotient: quotient.clone(),
            generators,
            relations: relations(quotient),
            parts: factors,
            heaps: (0..listed.min(MOST_LISTED))
                .map_while(|heap| universe.element(0, &[heap]))
                .collect(),
            last_heap: covered.checked_sub(1).filter(|_| period.is_none()),
            period: period.map(|period| [period.preperiod, period.period]),
            may_repeat: setup.sum.games()[0].heap_rule().is_some_and(|rule| !rule.unequal),
            heap_game,
            stopped,
            chart,
        })
    }
}

/// A theorem may give only an outcome.
async fn searched_value(setup: &Setup, position: &[u64], meter: &Meter) -> Result<Nimber, Error> {
    let mut solver = Solver::new(setup.sum.clone(), Play::Normal, Strategy::Search);
    let value = solver.evaluate(position, meter).await?.verdict.value;
    Ok(value.expect("a game with a quotient has no cycles"))
}

/// The setup's parts, with Nim's heaps apart.
fn summands(setup: &Setup) -> Vec<(usize, &[u64])> {
    let mut summands = Vec::new();
    for (term, part) in setup.sum.parts(&setup.start) {
        if setup.sum.games()[term].is_nim() {
            summands.extend(part.chunks(1).map(|heap| (term, heap)));
        } else {
            summands.push((term, part));
        }
    }
    summands
}

/// The name of the one built-in game that the parts are heaps of.
fn heap_game(setup: &Setup, parts: &[(usize, &[u64])]) -> Option<String> {
    let first = &setup.notation.terms[0];
    let form = first.form();
    let has_heaps = form.layout == PositionForm::Separate || setup.sum.games()[0].is_nim();
    let is_one_game = setup.notation.terms.iter().all(|term| term.game() == first.game());
    let is_plain = form.numeric_position && !form.needs_rules && form.graph.is_none();
    let are_numbers = parts.iter().all(|(_, part)| part.len() == 1);
    (has_heaps && is_one_game && is_plain && are_numbers).then(|| first.game())
}

impl QuotientTrace {
    /// The number of the last step.
    pub fn last_step(&self) -> u32 {
        match (self.parts.len() as u32, self.quotient.order()) {
            (0, _) => 0,
            (parts, 1) => parts + 1,
            (parts, _) => parts + 2,
        }
    }

    /// The element and the XOR of the empty sum, and then after each part that `step` has added.
    pub fn walk(&self, step: u32) -> Vec<(Element, Nimber)> {
        let mut walk = vec![(0, Nimber::ZERO)];
        for part in self.parts.iter().take(step as usize) {
            let (element, xor) = walk[walk.len() - 1];
            walk.push((self.quotient.product(element, part.element), xor + part.value));
        }
        walk
    }

    /// The outcome of an element's positions.
    pub fn outcome(&self, element: Element) -> Outcome {
        if self.quotient.is_losing(element) { Outcome::P } else { Outcome::N }
    }

    /// As in `ab2`.
    pub fn word(&self, element: Element) -> String {
        spelt(&self.quotient.word(element))
    }

    /// As in ab².
    pub fn name(&self, element: Element) -> String {
        raised_word(&self.word(element))
    }

    /// The parts of these elements' least sums.
    pub fn factors_of(&self, elements: &[Element]) -> Vec<&Factor> {
        let factors = elements.iter().flat_map(|&element| self.quotient.factors(element));
        factors.map(|generator| &self.generators[generator]).collect()
    }

    /// The sum of these elements' least sums, without the word `misere`. `None` if that is empty.
    pub fn setup_of(&self, elements: &[Element]) -> Option<String> {
        let factors = self.factors_of(elements);
        factors.first()?;
        let each =
            |text: fn(&Factor) -> &str| factors.iter().map(|own| text(own)).collect::<Vec<_>>();
        Some(match &self.heap_game {
            Some(game) => format!("{game}({})", each(|factor| &factor.label).join(", ")),
            None => each(|factor| &factor.setup).join(" + "),
        })
    }

    /// What tells two elements apart, unless they are one.
    pub fn distinction(&self, elements: [Element; 2]) -> Option<Distinction> {
        Some(Distinction { elements, added: self.quotient.witness(elements[0], elements[1])? })
    }

    /// The element most easily mistaken for this one: of the same outcome and value, if there is one.
    pub fn lookalike(&self, element: Element) -> Option<Element> {
        let unlikeness = |&other: &Element| {
            (
                self.outcome(other) != self.outcome(element),
                self.chart.value(other) != self.chart.value(element),
                other == 0,
            )
        };
        self.quotient.elements().filter(|&other| other != element).min_by_key(unlikeness)
    }

    /// What the last step shows.
    pub fn closing_distinction(&self) -> Option<Distinction> {
        let &(element, _) = self.walk(u32::MAX).last().filter(|_| !self.parts.is_empty())?;
        self.distinction([element, self.lookalike(element)?])
    }

    /// A distinction, in words.
    pub fn explain(&self, Distinction { elements, added }: Distinction, lang: Lang) -> String {
        let [first, second] = elements.map(|own| self.name(own));
        let [left, right] = elements.map(|own| self.outcome(self.quotient.product(own, added)));
        let [own, other] = elements.map(|own| self.chart.value(own));
        let alike = if own == other {
            say!(
                lang,
                "{first} and {second} have the same XOR, {own}. ",
                "{first} 和 {second} 的异或都是 {own}。"
            )
        } else if added != 0 {
            let outcome = self.outcome(elements[0]);
            say!(
                lang,
                "{first} and {second} are both {outcome}. ",
                "{first} 和 {second} 都是 {outcome}。"
            )
        } else {
            String::new()
        };
        match self.setup_of(&[added]) {
            Some(added) => say!(
                lang,
                "{alike}Add {added} to each: {first} becomes {left} and {second} becomes {right}, so they differ.",
                "{alike}给两者都加上 {added}：{first} 变成 {left}，{second} 变成 {right}，所以它们是两个不同的元素。"
            ),
            None => say!(
                lang,
                "{alike}Nothing need be added to tell them apart: {first} is {left} and {second} is {right}.",
                "{alike}不用再加任何东西就能区分：{first} 是 {left}，{second} 是 {right}。"
            ),
        }
    }

    /// What happens in a step, in words.
    pub fn narrate(&self, step: u32, lang: Lang) -> String {
        let walk = self.walk(step);
        let (element, xor) = walk[walk.len() - 1];
        let now = self.name(element);
        let Some(index) = (step as usize).checked_sub(1) else {
            let order = self.quotient.order();
            return say!(
                lang,
                "Under misère play every sum of these positions behaves as one of {order} elements. Start from the empty sum, 1, and multiply by each part.",
                "反常规则下，这些局面的任何和都等价于 {order} 个元素之一。从空的和 1 出发，逐个乘上各部分。"
            );
        };
        if let Some(Factor { setup, element: own, value, .. }) = self.parts.get(index) {
            let own = self.name(*own);
            let before = self.name(walk[index].0);
            let earlier = walk[index].1;
            return say!(
                lang,
                "{setup} is the element {own}, and {before} × {own} = {now}. Normal play would take {earlier} ⊕ {value} = {xor}.",
                "{setup} 是元素 {own}，而 {before} × {own} = {now}。正常规则下则是 {earlier} ⊕ {value} = {xor}。"
            );
        }
        let result = match self.outcome(element) {
            Outcome::P => say!(
                lang,
                "The product {now} is in the P-portion: under misère play the player to move loses.",
                "乘积 {now} 是必败元素：反常规则下轮到谁走谁输。"
            ),
            _ => say!(
                lang,
                "The product {now} is not in the P-portion: under misère play the player to move wins.",
                "乘积 {now} 不是必败元素：反常规则下轮到谁走谁赢。"
            ),
        };
        if (xor == Nimber::ZERO) == self.quotient.is_losing(element) {
            say!(
                lang,
                "{result} The XOR, {xor}, happens to agree.",
                "{result}异或的结果 {xor} 恰好与之相符。"
            )
        } else {
            say!(
                lang,
                "{result} The XOR, {xor}, says the opposite, and would have misled.",
                "{result}异或的结果 {xor} 给出相反的结论，会把人引入歧途。"
            )
        }
    }
}
