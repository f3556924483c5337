//! Lessons read, exercises solved, and the exercise under way.

use std::collections::{BTreeMap, BTreeSet};

use mexlab::{Labelling, Lang, Nimber, Source, Standing, Text, both, read_number};
use mexlab_course::{
    Assignment, Attempt, Blanks, Exercise, ExerciseKind, Explain, Grade, MarkFormula, Marking,
    PickGame, PickSeed, Pose, Question, Refute, Response, progress,
};

use super::effect::Effect;
use super::play::Sides;
use super::query::{AnyQuery, Query};
use super::settings::{Opponent, Player};

/// The key of the stored progress.
pub const PROGRESS_KEY: &str = "mexlab.progress";
/// An attempt's key is this and its name: its exercise's line of the progress, or its slot.
pub const ATTEMPT_PREFIX: &str = "mexlab.attempt.";
/// The name of an attempt on a worksheet is this and its slot.
pub const SLOT_PREFIX: &str = "sheet ";
/// No answer is longer, and a longer text would only fill the storage.
const LONGEST_ENTRY: usize = 400;

/// Something done in the course.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CourseAction {
    /// The lesson with this index was read to its end.
    Finish(usize),
    /// Start an exercise of this kind that has not been solved.
    Practise(ExerciseKind),
    /// Draw other numbers for the open exercise.
    Another,
    /// The open question was answered.
    Respond(Response),
    /// Its field with this index now holds this text.
    Type(usize, String),
    /// Answer it with what is in the fields.
    Submit,
    /// Take the next try after a wrong move, or else try the same exercise from its start.
    Retry,
    /// Give the open worksheet the numbers of this variant or name, or else any others.
    Renumber(Option<String>),
}

/// Under which names the open exercise is stored.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Filing {
    /// Its line of the progress.
    pub line: String,
    /// The name of its attempt.
    pub name: String,
}

/// The student's progress.
#[derive(Default)]
pub struct Course {
    /// The open exercise's questions.
    pub exercise: Query<Pose>,
    /// The answers so far.
    pub responses: Vec<Response>,
    /// What is typed in the open question's fields.
    entries: Vec<String>,
    /// Why that could not be taken as an answer.
    pub slip: Option<Text<String>>,
    /// Whether the moves on the board were the last answer.
    pub is_reviewing: bool,
    /// Whether the last came so lately that another would be a slip of the finger.
    pub is_locked: bool,
    /// The formula that is being marked.
    pub formula: Query<MarkFormula>,
    /// What is wrong with the last answer.
    pub refutation: Query<Refute>,
    /// The worked solution, once nothing is left to answer.
    pub solution: Query<Explain>,
    pub(super) game: Query<PickGame>,
    pub(super) seed: Query<PickSeed>,
    /// The grade of a finished attempt that was stored without its answers.
    bare_grade: Option<Grade>,
    /// The lines of the progress.
    done: BTreeSet<String>,
    /// The stored attempts by name, and the one that `responses` are for.
    attempts: BTreeMap<String, Attempt>,
    attempted: Option<Filing>,
    /// The seed that the student has on each worksheet.
    pub(super) sheet_seeds: BTreeMap<String, u32>,
}

impl Course {
    /// Whether the lesson with this name has been read.
    pub fn has_read(&self, lesson: &str) -> bool {
        self.done.contains(&progress::lesson_line(lesson))
    }

    /// Whether the open exercise has ever been solved.
    pub fn has_solved(&self) -> bool {
        self.attempted.as_ref().is_some_and(|filing| self.done.contains(&filing.line))
    }

    /// The setups solved in exercises of this kind.
    pub fn solved(&self, kind: ExerciseKind) -> Vec<String> {
        let setups = self.done.iter().filter_map(|line| progress::solved_setup(kind, line));
        setups.map(String::from).collect()
    }

    /// The open exercise.
    pub fn open(&self) -> Option<&Exercise> {
        self.exercise.fresh().map(|exercise| &**exercise)
    }

    /// How far it has come.
    pub fn marking(&self) -> Marking {
        match (self.open(), self.bare_grade) {
            (None, _) => Marking::default(),
            (Some(exercise), None) => exercise.mark(&self.responses),
            (Some(exercise), Some(grade)) => {
                Marking { marks: Vec::new(), closed: exercise.questions.len(), grade }
            }
        }
    }

    /// The question to answer now.
    pub fn question(&self) -> Option<&Question> {
        self.open()?.questions.get(self.marking().closed)
    }

    /// The question last answered, and the answer.
    pub fn last_answered(&self) -> Option<(&Question, &Response)> {
        let question = self.open()?.questions.get(self.marking().marks.len().checked_sub(1)?)?;
        Some((question, self.responses.last()?))
    }

    /// Whether the last answer was wrong, and its question has tries left.
    pub fn is_retrying(&self) -> bool {
        let marking = self.marking();
        marking.marks.len() > marking.closed
    }

    /// How many more wrong answers would end the open question.
    pub fn tries_left(&self) -> u32 {
        let marking = self.marking();
        let used = marking.marks.get(marking.closed).map_or(0, |mark| mark.wrong);
        self.open().map_or(0, |exercise| exercise.tries.saturating_sub(used))
    }

    /// Whether a move on the board would be an answer.
    pub fn awaits_move(&self) -> bool {
        !self.is_reviewing && self.question().is_some_and(Question::is_played)
    }

    /// Whether there is nothing more to answer.
    pub fn is_finished(&self) -> bool {
        self.marking().grade.finished
    }

    /// How many answers were wrong.
    pub fn mistakes(&self) -> usize {
        self.marking().mistakes()
    }

    /// What is typed in a field.
    pub fn entry(&self, index: usize) -> &str {
        self.entries.get(index).map_or("", String::as_str)
    }

    pub(super) fn has_attempt_in(&self, slot: &str) -> bool {
        self.attempts.contains_key(&format!("{SLOT_PREFIX}{slot}"))
    }

    /// What the attempt in a worksheet's slot has earned.
    pub(super) fn grade_in(&self, slot: &str) -> Option<Grade> {
        self.attempts.get(&format!("{SLOT_PREFIX}{slot}"))?.grade
    }

    pub(super) fn queries(&mut self) -> [&mut dyn AnyQuery; 6] {
        [
            &mut self.exercise,
            &mut self.game,
            &mut self.seed,
            &mut self.formula,
            &mut self.refutation,
            &mut self.solution,
        ]
    }

    pub(super) fn is_working(&self) -> bool {
        self.exercise.is_working()
            || self.game.is_working()
            || self.seed.is_working()
            || self.formula.is_working()
    }

    /// Who plays in the open exercise.
    pub(super) fn sides(&self) -> Sides {
        let first = match self.open().and_then(|exercise| exercise.questions.first()) {
            Some(Question::Beat { computer_starts: true }) => Player::Computer,
            _ => Player::You,
        };
        Sides { opponent: Opponent::Perfect, first }
    }

    pub(super) fn hear_of_progress(&mut self, stored: &str) {
        self.done.extend(progress::lines(stored).into_iter().flatten().map(String::from));
    }

    pub(super) fn hear_of_attempt(&mut self, name: &str, stored: Option<&str>) {
        if self.attempted.as_ref().is_some_and(|filing| filing.name == name) {
            // Two widgets may hold the same exercise, and must not keep storing over each other. But a
            // worksheet has one attempt, in however many tabs it is open.
            if !name.starts_with(SLOT_PREFIX) {
                return;
            }
            self.attempted = None;
        }
        self.attempts.remove(name);
        self.attempts.extend(stored.and_then(Attempt::read).map(|own| (name.into(), own)));
    }

    pub(super) fn record(&mut self, line: String) -> Option<Effect> {
        self.done.insert(line.clone()).then_some(Effect::RecordProgress(line))
    }

    /// Looks for the next seed of a question that has not been solved.
    pub(super) fn practise(&mut self, task: Assignment, after: Option<u32>) {
        let solved = self.solved(task.kind);
        self.seed.want(Some(PickSeed { task, after, solved }));
    }

    /// The exercise that was asked for, once its seed has been picked.
    pub(super) fn take_seed(&mut self) -> Option<(Assignment, u32)> {
        let picked = (self.seed.wanted()?.task.clone(), **self.seed.fresh()?);
        self.seed.want(None);
        Some(picked)
    }

    pub(super) fn respond(&mut self, response: Response) {
        let Some(question) = self.question().filter(|_| !self.is_reviewing) else { return };
        // The same wrong answer again costs no try.
        let is_repeat = self.is_retrying() && self.responses.last() == Some(&response);
        if is_repeat && response != Response::Lost {
            return;
        }
        let is_match = matches!(question, Question::Beat { .. });
        let closed = self.marking().closed;
        self.responses.push(response);
        self.is_reviewing = is_match;
        self.is_locked = true;
        self.slip = None;
        if self.marking().closed > closed {
            self.entries.clear();
        }
    }

    pub(super) fn type_in(&mut self, index: usize, text: &str) {
        let fields = match self.question() {
            Some(Question::Table(blanks)) => blanks.cells.len(),
            other => other.iter().count(),
        };
        if index < fields {
            self.entries.resize(fields, String::new());
            self.entries[index] = text.chars().take(LONGEST_ENTRY).collect();
            self.slip = None;
            self.formula.want(None);
        }
    }

    /// What cannot be read is no answer, and costs no try.
    pub(super) fn submit(&mut self, source: Source) {
        let response = match self.question() {
            Some(Question::Value { .. } | Question::Worth { .. } | Question::Xor { .. }) => {
                read_value(self.entry(0)).map(Response::Value)
            }
            Some(Question::Table(blanks)) => self.read_cells(blanks).map(Response::Cells),
            Some(Question::Formula(_)) if self.entry(0).trim().is_empty() => Err(nothing_typed()),
            Some(Question::Formula(blanks)) => {
                let text = self.entry(0).trim().into();
                self.formula.want(Some(MarkFormula { source, blanks: blanks.clone(), text }));
                return;
            }
            _ => return,
        };
        match response {
            Ok(response) => self.respond(response),
            Err(slip) => self.slip = Some(slip),
        }
    }

    fn read_cells(&self, blanks: &Blanks) -> Result<String, Text<String>> {
        let mut cells = Vec::new();
        for (index, cell) in blanks.cells.iter().enumerate() {
            let setup = &cell.setup;
            let entry = self.entry(index).trim();
            if entry.is_empty() {
                return Err(both!(
                    "The cell of {setup} is still empty.",
                    "{setup} 这一格还没有填。"
                ));
            }
            cells.push(match blanks.labelling {
                Labelling::Outcome => entry.to_string(),
                _ => read_value(entry)?.to_string(),
            });
        }
        Ok(cells.join(" "))
    }

    /// Answers with a formula, once it has been checked.
    pub(super) fn mark_formula(&mut self) {
        let (Some(request), Some(holds)) = (self.formula.wanted(), self.formula.fresh()) else {
            return;
        };
        let response = Response::Formula { text: request.text.clone(), holds: **holds };
        self.formula.want(None);
        self.respond(response);
    }

    /// Answers a question that the match has decided.
    pub(super) fn mark_match(&mut self, standing: &Standing) {
        let response = match (self.question(), self.sides().winner(standing)) {
            _ if self.is_reviewing => return,
            (Some(Question::Move { .. }), _) if let Some(reached) = standing.path.get(1) => {
                Response::MovedTo(reached.verdict.outcome)
            }
            (Some(Question::Beat { .. }), Some(Player::You)) => Response::Won,
            (Some(Question::Beat { .. }), Some(_)) => Response::Lost,
            _ => return,
        };
        self.responses.push(response);
        self.is_reviewing = true;
    }

    /// Clears the board for the next try, or starts again. Returns whether there was anything to do.
    pub(super) fn retry(&mut self) -> bool {
        if self.is_finished() {
            if self.is_on_sheet() {
                return false;
            }
            self.responses.clear();
        }
        self.is_reviewing = false;
        true
    }

    fn is_on_sheet(&self) -> bool {
        self.attempted.as_ref().is_some_and(|filing| filing.name.starts_with(SLOT_PREFIX))
    }

    /// Asks what is wrong with the last answer and, at the end, for the solution.
    pub(super) fn follow_marks(&mut self, moves: &[String], lang: Lang) {
        let pose = self.exercise.wanted().filter(|_| self.open().is_some());
        let wrong = self.last_answered().filter(|(question, response)| !question.accepts(response));
        let wrong = wrong.filter(|(question, _)| question.step().is_none());
        let refute = pose.zip(wrong).map(|(pose, (question, response))| Refute {
            source: pose.task.source.with_setup(&*pose.setup),
            question: Box::new(question.clone()),
            response: response.clone(),
            moved_to: moves.first().filter(|_| self.is_reviewing).cloned(),
            is_last: !self.is_retrying(),
        });
        let solved = pose.filter(|pose| self.is_finished() && !pose.task.kind.has_graph());
        let explain =
            solved.map(|pose| Explain { task: pose.task.clone(), setup: pose.setup.clone(), lang });
        self.refutation.want(refute);
        self.solution.want(explain);
    }

    /// Takes up the attempt that is filed so, where it was left.
    pub(super) fn resume(&mut self, filing: Option<Filing>, moves: &mut Vec<String>) {
        if self.attempted == filing {
            return;
        }
        let attempt = filing.as_ref().and_then(|filing| self.attempts.get(&filing.name)).cloned();
        let attempt = attempt.unwrap_or_default();
        self.bare_grade =
            attempt.grade.filter(|grade| grade.finished && attempt.responses.is_empty());
        self.responses = attempt.responses;
        self.entries = attempt.entries;
        self.is_reviewing = attempt.reviewing;
        self.is_locked = false;
        self.slip = None;
        self.formula.want(None);
        if filing.is_some() {
            *moves = attempt.moves;
        }
        self.attempted = filing;
    }

    /// Stores the attempt, and the exercise once it is solved. Only a worksheet keeps a finished attempt.
    pub(super) fn save(&mut self, moves: &[String]) -> Vec<Effect> {
        let is_open = self.open().is_some() && self.bare_grade.is_none();
        let Some(Filing { line, name }) = self.attempted.clone().filter(|_| is_open) else {
            return Vec::new();
        };
        let marking = self.marking();
        let mut effects = Vec::new();
        if marking.grade.finished && marking.mistakes() == 0 {
            effects.extend(self.record(line));
        }
        let attempt = Attempt {
            responses: self.responses.clone(),
            moves: moves.to_vec(),
            reviewing: self.is_reviewing,
            entries: self.entries.clone(),
            grade: Some(marking.grade).filter(|_| self.is_on_sheet() && !self.responses.is_empty()),
        };
        let is_kept =
            attempt != Attempt::default() && (self.is_on_sheet() || !marking.grade.finished);
        let kept = is_kept.then_some(attempt);
        if self.attempts.get(&name) != kept.as_ref() {
            let stored = kept.as_ref().map(Attempt::write);
            effects.push(Effect::Store(format!("{ATTEMPT_PREFIX}{name}"), stored));
            self.attempts.remove(&name);
            self.attempts.extend(kept.map(|attempt| (name, attempt)));
        }
        effects
    }
}

fn nothing_typed() -> Text<String> {
    both!("Type your answer first.", "请先填写答案。")
}

/// A value, which may be written as the nimber `*3`.
fn read_value(entry: &str) -> Result<Nimber, Text<String>> {
    let number = entry.trim().trim_start_matches(['*', '＊', '∗']);
    if entry.trim().is_empty() {
        return Err(nothing_typed());
    }
    if number.is_empty() {
        return Ok(Nimber(1));
    }
    read_number(number).map(Nimber).map_err(|error| Text {
        en: format!("{} {}", error.message(Lang::En), error.hint(Lang::En)),
        zh: error.message(Lang::Zh) + &error.hint(Lang::Zh),
    })
}
