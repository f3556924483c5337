//! Tells apart the forms that are only rows of names, and reads the one that the whole text fits.

use std::borrow::Cow;

use mexlab_solver::{Meter, half_width};

use super::adjacency::{self, Fit};
use super::builder::Parsed;
use super::edges::{ContestCounts, EdgeList, Weights};
use super::form::{Direction, GraphForm};
use super::header::Header;
use super::lines::opening;
use super::matrix::{self, Labels};
use super::problem::{GraphError, GraphProblem};
use super::row::{Row, Separator};
use super::rows::RowSource;
use super::separator;

pub(super) async fn read(
    text: &str,
    form: Option<GraphForm>,
    direction: Direction,
    meter: &Meter,
) -> Result<Parsed, GraphError> {
    let titled = separator::titled_table(text);
    let has_colons = match form {
        None => titled.is_none() && separator::has_colons(text),
        Some(GraphForm::Adjacency) => opening(text).iter().any(|line| line.contains([':', '：'])),
        Some(_) => false,
    };
    if has_colons {
        return adjacency::with_colons(text, meter).await;
    }
    let separator = titled.unwrap_or_else(|| separator::untitled(text));
    let text: Cow<str> = match separator {
        Separator::Table(mark) | Separator::TitledTable(mark) if !mark.is_ascii() => {
            text.replace(mark, &half_width(mark).to_string()).into()
        }
        _ => text.into(),
    };
    let source = RowSource { text: &text, separator, direction, meter };
    let sample = source.sample().await;
    match form {
        None => detect(source, &sample).await,
        Some(GraphForm::Adjacency) => adjacency::plain(source).await,
        Some(GraphForm::Multiline) => Ok(adjacency::multiline(source).await?.parsed),
        Some(GraphForm::Matrix) => {
            Labels::find(&sample).ok_or(GraphProblem::UnnamedMatrix)?.read(source).await
        }
        Some(GraphForm::Counted) => {
            let list = EdgeList::read(source, form).await?;
            let counts = list
                .counts()
                .ok_or_else(|| first_line(&list, source, GraphProblem::WrongCounts))?;
            list.counted(counts, source).await
        }
        Some(_) => match Header::find(source, &sample)? {
            Some(header) => header.read(source).await,
            None => Ok(EdgeList::read(source, form).await?.parsed),
        },
    }
}

async fn detect(source: RowSource<'_>, sample: &[Row]) -> Result<Parsed, GraphError> {
    if let Some(labels) = Labels::find(sample) {
        return labels.read(source).await;
    }
    if matrix::is_unnamed(sample) {
        return Err(GraphProblem::UnnamedMatrix.into());
    }
    if let Some(header) = Header::find(source, sample)? {
        return header.read(source).await;
    }
    // An edge list fails as a multi-line list within a few rows.
    match adjacency::multiline(source).await {
        Ok(list) if list.has_data => return Ok(list.parsed),
        Ok(list) if list.is_likely => {
            return Err(source.blame(&sample[0], GraphProblem::DegreeOrVertex));
        }
        _ => {}
    }
    match EdgeList::below_title(source, sample).await {
        Ok(mut list) => match list.weights.take() {
            Some(weights) => weighted(list, &weights, source).await,
            None => unweighted(list, source).await,
        },
        Err(error @ GraphError { problem: GraphProblem::NameCount(_), .. }) => {
            match adjacency::fit(source).await {
                Ok(Fit::Wholly(parsed)) => Ok(parsed),
                _ => Err(error),
            }
        }
        Err(error) => Err(error),
    }
}

/// Takes the first pair as an edge, or as a contest's `n m`.
async fn unweighted(list: EdgeList, source: RowSource<'_>) -> Result<Parsed, GraphError> {
    // No contest lists its vertices above `n m`.
    let is_declared = list.lone_numbers[0] > 1;
    let Some(counts) = list.counts().filter(|counts| counts.edges > 0 && !is_declared) else {
        return Ok(list.parsed);
    };
    // As an edge, the pair would leave the vertices, loop, or run against all the others.
    if counts.edges >= counts.vertices || counts.rising {
        contest(list, counts, source).await
    } else if counts.least == 0 {
        // Among vertices counted from 0 it only adds a vertex n, and changes no value.
        Ok(list.parsed)
    } else {
        Err(first_line(&list, source, GraphProblem::CountsOrEdge))
    }
}

/// Takes third numbers as weights, or as second successors.
async fn weighted(
    list: EdgeList,
    weights: &Weights,
    source: RowSource<'_>,
) -> Result<Parsed, GraphError> {
    let ambiguous = || GraphProblem::WeightOrVertex.at(source.text, weights.start);
    let unweighted = list.parsed.edges.len() - weights.rows;
    let leads_with_counts = unweighted == 1 && list.leading_pair().is_some();
    let counts = if leads_with_counts { list.counts() } else { None };
    // In `1 to 2` and in `e 1 2` the second name is not the head.
    let [tails, heads] = weights.numbered;
    let ends_differ = tails.abs_diff(heads) == weights.rows;
    match (adjacency::fit(source).await?, counts) {
        (Fit::Wholly(parsed), None) if unweighted > 0 || list.has_lone => Ok(parsed),
        (Fit::Wholly(_), Some(_)) => Err(ambiguous()),
        (_, Some(counts)) => contest(list, counts, source).await,
        (Fit::Not, None) if leads_with_counts => {
            Err(first_line(&list, source, GraphProblem::WrongCounts))
        }
        _ if leads_with_counts || ends_differ => Err(ambiguous()),
        _ if weights.repeat_heads => Ok(list.parsed),
        (Fit::Wholly(_), None) => Err(ambiguous()),
        _ if weights.unlike_vertices || tails + heads == 0 => Ok(list.parsed),
        (Fit::Not, None) if unweighted == 0 && !list.has_lone => Ok(list.parsed),
        _ => Err(ambiguous()),
    }
}

/// A number alone is a vertex in an edge list, but to a contest it is a count of cases, or a start.
async fn contest(
    list: EdgeList,
    counts: ContestCounts,
    source: RowSource<'_>,
) -> Result<Parsed, GraphError> {
    if list.lone_numbers != [0, 0] {
        return Err(first_line(&list, source, GraphProblem::CountsOrEdge));
    }
    list.counted(counts, source).await
}

fn first_line(list: &EdgeList, source: RowSource, problem: GraphProblem) -> GraphError {
    problem.at(source.text, list.first.as_ref().map_or(0, |row| row.start))
}
