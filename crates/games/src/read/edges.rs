//! A list of edges without a header, perhaps with weights, perhaps after a contest's `n m`.

use super::builder::{Builder, Parsed};
use super::form::GraphForm;
use super::lines::line_at;
use super::problem::{GraphError, GraphProblem, MAX_GRAPH_SIZE};
use super::row::{Row, Separator};
use super::rows::RowSource;

/// The rows taken as edges, with what it takes to tell whether they were meant so.
pub(super) struct EdgeList {
    pub parsed: Parsed,
    pub first: Option<Row>,
    /// Whether some row is a name alone.
    pub has_lone: bool,
    /// How many rows are a number alone: above the first edge, and below it.
    pub lone_numbers: [usize; 2],
    pub weights: Option<Weights>,
}

/// What the rows with a third number have in common.
pub(super) struct Weights {
    /// Where the first starts.
    pub start: usize,
    pub rows: usize,
    /// How many of their tails, and of their heads, are whole numbers.
    pub numbered: [usize; 2],
    /// Whether some weight is a fraction or negative, as no vertex's number is.
    pub unlike_vertices: bool,
    /// Whether each weight repeats its head, and so would add no move as a successor.
    pub repeat_heads: bool,
}

impl Weights {
    fn new(start: usize) -> Self {
        Self { start, rows: 0, numbered: [0; 2], unlike_vertices: false, repeat_heads: true }
    }

    fn add(&mut self, row: &Row, column: usize) {
        self.rows += 1;
        for (end, numbered) in self.numbered.iter_mut().enumerate() {
            let name = row.get(column + end).unwrap_or_default();
            *numbered += usize::from(name.parse::<usize>().is_ok());
        }
        self.unlike_vertices |= row.count(column + 2).is_none();
        self.repeat_heads &= row.get(column + 1) == row.get(column + 2);
    }
}

impl EdgeList {
    /// Unless a `form` was asked for, names that look like another form's syntax are refused.
    pub async fn read(source: RowSource<'_>, form: Option<GraphForm>) -> Result<Self, GraphError> {
        Self::without(None, source, form).await
    }

    /// The same, but for a first row that looks like a title and shares no name with the others.
    pub async fn below_title(source: RowSource<'_>, sample: &[Row]) -> Result<Self, GraphError> {
        if let Some(title) = title(sample, source.separator) {
            let mut list = Self::without(Some(title), source, None).await?;
            if title.names().all(|name| list.parsed.names.exactly(name).is_none()) {
                list.parsed.header = Some(line_at(source.text, title.start));
                return Ok(list);
            }
        }
        Self::read(source, None).await
    }

    async fn without(
        title: Option<&Row>,
        source: RowSource<'_>,
        form: Option<GraphForm>,
    ) -> Result<Self, GraphError> {
        let mut builder = Builder::default();
        let mut first = None;
        let mut has_lone = false;
        let mut lone_numbers = [0; 2];
        let mut weights = None;
        let mut rows = source.rows();
        if title.is_some() {
            rows.next().await?;
        }
        while let Some(row) = rows.next().await? {
            let blame = |problem| source.blame(row, problem);
            if form.is_none() && !row.is_plain && has_syntax(row, source.separator) {
                return Err(blame(GraphProblem::Punctuation));
            }
            // A sheet may start in any column.
            let column = (0..row.len()).take_while(|&column| row.get(column).is_none()).count();
            match (row.width() - column, row.get(column), row.get(column + 1)) {
                (1, ..) if row.has_data && !row.has_arrow => {
                    return Err(blame(GraphProblem::Syntax(GraphForm::Multiline)));
                }
                (1, Some(alone), _) => {
                    has_lone = true;
                    let is_number = row.count(column).is_some();
                    lone_numbers[usize::from(first.is_some())] += usize::from(is_number);
                    builder.vertex(alone)?;
                    continue;
                }
                (2, Some(from), Some(to)) => builder.join_named(from, to)?,
                (3, Some(from), Some(to))
                    if row.number(column + 2).is_some() && (!row.has_arrow || form.is_some()) =>
                {
                    weights.get_or_insert_with(|| Weights::new(row.start)).add(row, column);
                    builder.join_named(from, to)?;
                }
                (count, ..) => return Err(blame(GraphProblem::NameCount(count))),
            }
            first.get_or_insert_with(|| row.clone());
        }
        Ok(Self {
            parsed: builder.finish(GraphForm::Edges)?,
            first,
            has_lone,
            lone_numbers,
            weights,
        })
    }

    /// The first edge's two numbers, if it has the look of `n m`.
    pub fn leading_pair(&self) -> Option<[usize; 2]> {
        let first = self.first.as_ref().filter(|row| !row.has_arrow && !row.has_data)?;
        if first.width() == 2 { Some([first.count(0)?, first.count(1)?]) } else { None }
    }

    /// The first edge as `n m`, if the others fit it.
    pub fn counts(&self) -> Option<ContestCounts> {
        let [vertices, edges] = self.leading_pair()?;
        let (pair, others) = self.parsed.edges.split_first()?;
        if edges != others.len() {
            return None;
        }
        let numbers: Vec<Option<usize>> =
            self.parsed.names.iter().map(|name| name.parse().ok()).collect();
        // The pair itself is no vertex, and nor is a title above it.
        let mut is_vertex: Vec<bool> = (0..)
            .zip(&numbers)
            .map(|(own, number)| !pair.contains(&own) && (own > pair[0] || number.is_some()))
            .collect();
        for &end in others.as_flattened() {
            is_vertex[end as usize] = true;
        }
        let used =
            || numbers.iter().zip(&is_vertex).filter(|(_, used)| **used).map(|(own, _)| *own);
        let least = usize::from(!used().any(|number| number == Some(0)));
        if !used().all(|number| number.is_some_and(|number| number - least < vertices)) {
            return None;
        }
        // `1` and `01` are two vertices, which numbering would make one.
        let mut spelt: Vec<Option<usize>> = used().collect();
        spelt.sort_unstable();
        if spelt.windows(2).any(|pair| pair[0] == pair[1]) {
            return None;
        }
        let rising = others.iter().all(|&[from, to]| numbers[from as usize] < numbers[to as usize]);
        Some(ContestCounts { vertices, edges, least, rising, numbers })
    }

    /// The graph on the vertices that `counts` declares, in the order of their numbers.
    pub async fn counted(
        self,
        counts: ContestCounts,
        source: RowSource<'_>,
    ) -> Result<Parsed, GraphError> {
        if counts.vertices > MAX_GRAPH_SIZE[0] {
            return Err(GraphProblem::TooLong.into());
        }
        let mut builder = Builder::default();
        for number in counts.least..counts.least + counts.vertices {
            builder.vertex(&number.to_string())?;
            source.meter.spend(1).await;
        }
        let mut edges = self.parsed.edges;
        edges.remove(0);
        for slice in edges.chunks_mut(1 << 12) {
            for end in slice.as_flattened_mut() {
                let number = counts.numbers[*end as usize].ok_or(GraphProblem::WrongCounts)?;
                *end = (number - counts.least) as u32;
            }
            source.meter.spend(slice.len() as u64).await;
        }
        Ok(Parsed { edges, ..builder.finish(GraphForm::Counted)? })
    }
}

/// A contest's `n m`, which the edges after it fit.
pub(super) struct ContestCounts {
    pub vertices: usize,
    pub edges: usize,
    /// The first vertex's number: 0 or 1.
    pub least: usize,
    /// Whether each edge leads to a higher number.
    pub rising: bool,
    /// The number that each name spells.
    numbers: Vec<Option<usize>>,
}

/// A table's first row, if it has one cell and that is unlike the names below it.
fn title(sample: &[Row], separator: Separator) -> Option<&Row> {
    let (first, below) = sample.split_first().filter(|(_, below)| !below.is_empty())?;
    let is_one_cell = first.is_stray || first.names().count() == 1;
    if separator == Separator::Words || !is_one_cell {
        return None;
    }
    let marks: [fn(&str) -> bool; 3] =
        [|name| name.contains(' '), |name| name.parse::<f64>().is_err(), |name| !name.is_ascii()];
    let text = first.names().collect::<Vec<_>>().join(" ");
    let stands_out =
        |mark: fn(&str) -> bool| mark(&text) && !below.iter().flat_map(Row::names).any(mark);
    // Two numbers are a contest's `n m`, and words among other words an edge.
    let may_be_data = first.names().all(|name| name.parse::<f64>().is_ok())
        || first.width() == 2 && below.iter().any(|row| row.is_stray && row.width() == 2);
    if !may_be_data && marks.into_iter().any(stands_out) { Some(first) } else { None }
}

/// Whether an end looks like a piece of something else: `edge(a`, `{b}`, `a:`, `<-b`.
fn has_syntax(row: &Row, separator: Separator) -> bool {
    let is_syntax = |name: &str| {
        let unbalanced = |[open, close]: [char; 2]| name.contains(open) != name.contains(close);
        [['(', ')'], ['[', ']'], ['{', '}']].into_iter().any(unbalanced)
            || name.starts_with(['[', '{'])
            || name.ends_with(':') && row.width() > 1
            || name.contains("<-")
            || name.contains(['←', '⟵', '⇐'])
            || name.contains('<') != name.contains('>')
    };
    let is_words = separator == Separator::Words || row.has_arrow;
    is_words && (0..2).filter_map(|column| row.bare(column)).any(is_syntax)
}
