//! The forms that go line by line: edge lists, CSV and adjacency lists.

use std::borrow::Cow;

use mexlab_solver::Meter;

use super::{Builder, GraphError, GraphForm, GraphProblem};
use mexlab_solver::half_width;

/// Column titles that mark a line as a header, in lower case.
const HEADERS: [[&str; 2]; 5] =
    [["from", "to"], ["source", "target"], ["src", "dst"], ["起点", "终点"], ["从", "到"]];
/// The layout is judged from this many lines.
const SAMPLE: usize = 20;
/// Plain lines whose names are looked up together.
const BATCH: usize = 256;
const ARROWS: [&str; 4] = ["-->", "->", "=>", "→"];

/// Each line that says something, with its number and in ASCII's punctuation.
fn lines(text: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    let lines = text.lines().flat_map(|line| line.split('\r')).enumerate();
    let said = lines.filter(|(_, line)| !line.trim().is_empty() && !is_comment(line.trim_start()));
    said.map(|(number, line)| {
        (number, if line.is_ascii() { line.into() } else { line.chars().map(half_width).collect() })
    })
}

fn is_comment(text: &str) -> bool {
    text.starts_with('#') || text.starts_with("//")
}

/// Returns the form that was read, and the line of its header.
pub(super) async fn read(
    text: &str,
    form: Option<GraphForm>,
    builder: &mut Builder,
    meter: &Meter,
) -> Result<(GraphForm, Option<usize>), GraphError> {
    let sample: Vec<(usize, Cow<str>)> = lines(text).take(SAMPLE).collect();
    let mostly = |test: &dyn Fn(&str) -> bool| {
        2 * sample.iter().filter(|line| test(&line.1)).count() > sample.len()
    };
    if form.map_or_else(
        || mostly(&|line| line.matches(':').count() == 1),
        |form| form == GraphForm::Adjacency,
    ) {
        for (number, line) in lines(text) {
            neighbours(&line, builder).map_err(|problem| problem.at(number))?;
            meter.spend(line.len() as u64).await;
        }
        return Ok((GraphForm::Adjacency, None));
    }

    // In a table a name may hold spaces, and a title is one cell.
    let in_cells = |mark: &char| {
        mostly(&|line| {
            line.trim_end().trim_end_matches(*mark).contains(*mark)
                && split(line, Some(*mark)).is_ok_and(|cells| cells.len() > 1)
        })
    };
    let any_cells = |mark: &char| sample.iter().any(|line| header(&line.1, Some(*mark)).is_some());
    let delimiter = [',', ';', '\t'].into_iter().find(|mark| any_cells(mark) || in_cells(mark));
    let titled =
        sample.iter().take(8).find_map(|(number, line)| Some((*number, header(line, delimiter)?)));
    let (mut first, mut waiting) = (None, Vec::new());
    let in_order = titled.is_none_or(|title| title.1 == [0, 1]);
    for (number, line) in lines(text).filter(|line| titled.is_none_or(|title| line.0 > title.0)) {
        if let Cow::Borrowed(line) = line
            && in_order
            && first.is_some()
            && let Some(pair) = plain_pair(line, delimiter)
        {
            waiting.push((number, pair));
            if waiting.len() == BATCH {
                builder.join_named(&mut waiting)?;
                meter.spend(2 * BATCH as u64).await;
            }
            continue;
        }
        builder.join_named(&mut waiting)?;
        let mut add = || {
            // A line of a table that has two words and no delimiter is still an edge.
            let stray = delimiter
                .filter(|&mark| !line.contains(mark))
                .and_then(|_| split(&line, None).ok());
            let cells = stray
                .filter(|words| words.len() == 2)
                .map_or_else(|| split(&line, delimiter), Ok)?;
            let ends = match titled {
                Some((_, columns)) if delimiter.is_some() => {
                    columns.map(|column| cells.get(column))
                }
                _ if cells.iter().skip(2).any(|cell| !cell.is_empty()) => {
                    return Err(GraphProblem::NameCount(cells.len()));
                }
                _ => titled.map_or([0, 1], |title| title.1).map(|column| cells.get(column)),
            };
            match ends.map(|name| name.filter(|name| !name.is_empty())) {
                [Some(from), Some(to)] if first.is_none() => {
                    first = Some((number, [from, to].map(|name| name.to_string())))
                }
                [Some(from), Some(to)] => {
                    let [from, to] = [builder.vertex(from)?, builder.vertex(to)?];
                    builder.join(&[from], &[to])?;
                }
                [Some(alone), None] | [None, Some(alone)] => builder.vertex(alone).map(drop)?,
                [None, None] => {}
            }
            Ok(())
        };
        add().map_err(|problem| problem.at(number))?;
        meter.spend(4).await;
    }
    builder.join_named(&mut waiting)?;
    let form = form.or(titled.map(|_| GraphForm::Edges));
    let form = first.map_or(Ok(GraphForm::Edges), |(number, names)| {
        first_pair(names, form, builder).map_err(|p| p.at(number))
    })?;
    Ok((form, titled.map(|title| title.0)))
}

/// The names on a line such as a program writes: two words, and only the delimiter or an arrow between.
fn plain_pair(line: &str, delimiter: Option<char>) -> Option<[&str; 2]> {
    let in_word = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_';
    let (from, rest) = line.split_at(line.bytes().position(|byte| !in_word(byte))?);
    let (between, to) = rest.split_at(rest.bytes().position(in_word)?);
    let parted = match (between.as_bytes(), delimiter) {
        (&[byte], Some(mark)) => char::from(byte) == mark,
        (between, None) => matches!(between, b" " | b" -> "),
        _ => false,
    };
    (parted && !from.is_empty() && to.bytes().all(in_word)).then_some([from, to])
}

/// Takes the first pair as an edge, or as a contest's `n m`, now that the other edges are known.
fn first_pair(
    names: [String; 2],
    form: Option<GraphForm>,
    builder: &mut Builder,
) -> Result<GraphForm, GraphProblem> {
    let numbers: Option<Vec<usize>> = builder.names.iter().map(|name| name.parse().ok()).collect();
    let counts = match (names.each_ref().map(|name| name.parse::<usize>().ok()), &numbers) {
        ([Some(n), Some(m)], Some(numbers)) if m == builder.edges.len() => {
            let first = usize::from(!numbers.contains(&0));
            numbers.iter().all(|&number| number - first < n).then_some((n, m, first, numbers))
        }
        _ => None,
    };
    let counted = match (form, counts) {
        (Some(GraphForm::Counted), None) => return Err(GraphProblem::WrongCounts),
        (Some(GraphForm::Counted), Some((n, _, first, _))) => Some((n, first)),
        (None, Some((n, m @ 1.., first, numbers))) => {
            // As an edge, the pair would leave the vertices, loop, or run against all the others.
            let rising = builder
                .edges
                .iter()
                .all(|&[from, to]| numbers[from as usize] < numbers[to as usize]);
            match m >= n || rising {
                true => Some((n, first)),
                // Among vertices counted from 0 it only adds a vertex n, and changes no value.
                false if first == 0 => None,
                false => return Err(GraphProblem::CountsOrEdge),
            }
        }
        _ => None,
    };
    if let Some((n, first)) = counted {
        if n > super::MAX_GRAPH_SIZE[0] {
            return Err(GraphProblem::TooLong);
        }
        (first..first + n).try_for_each(|number| builder.vertex(&number.to_string()).map(drop))?;
        return Ok(GraphForm::Counted);
    }
    let [from, to] = [builder.vertex(&names[0])?, builder.vertex(&names[1])?];
    builder.edges.insert(0, [from, to]);
    Ok(GraphForm::Edges)
}

/// The columns of an edge's two ends, if this line names them.
fn header(line: &str, delimiter: Option<char>) -> Option<[usize; 2]> {
    let line = line.get(..200).unwrap_or(line).to_ascii_lowercase();
    let cells =
        split(&line, delimiter).ok().filter(|cells| delimiter.is_some() || cells.len() == 2)?;
    let find = |title: &str| cells.iter().position(|cell| cell == title);
    HEADERS.iter().find_map(|[from, to]| Some([find(from)?, find(to)?]))
}

/// One line of an adjacency list, perhaps with the brackets of a Python dictionary.
fn neighbours(line: &str, builder: &mut Builder) -> Result<(), GraphProblem> {
    let line = line.replace(['[', ']', '{', '}'], " ").replace('\'', "\"");
    let (from, to) = line.split_once(':').unwrap_or((&line, ""));
    let mut vertices = |text: &str| {
        split(text, None)?.iter().map(|name| builder.vertex(name)).collect::<Result<Vec<u32>, _>>()
    };
    let (from, to) = (vertices(from)?, vertices(to)?);
    if from.len() > 1 || from.is_empty() && !to.is_empty() {
        return Err(GraphProblem::Syntax(GraphForm::Adjacency));
    }
    builder.join(&from, &to)
}

/// A line's names. With a `delimiter` they are its cells, empty ones included; an arrow parts
/// names either way.
fn split(line: &str, delimiter: Option<char>) -> Result<Vec<Cow<'_, str>>, GraphProblem> {
    if delimiter.is_none() && line.bytes().all(|byte| byte == b' ' || byte.is_ascii_alphanumeric())
    {
        return Ok(line.split_ascii_whitespace().map(Cow::from).collect());
    }
    let parts =
        |c: char| delimiter.map_or(c.is_whitespace() || c == ',' || c == ';', |mark| c == mark);
    let arrow = |text: &'_ str| {
        ARROWS.iter().find(|arrow| text.starts_with(**arrow)).map(|arrow| arrow.len())
    };
    let undirected =
        |text: &str| arrow(text).is_none() && (text.starts_with("--") || text.starts_with("<->"));
    let (mut cells, mut rest) = (Vec::new(), line);
    loop {
        rest = rest.trim_start_matches(|c: char| {
            if delimiter.is_none() { parts(c) } else { c.is_whitespace() && !parts(c) }
        });
        if rest.is_empty() || is_comment(rest) {
            return Ok(cells);
        } else if undirected(rest) {
            return Err(GraphProblem::Undirected);
        } else if let Some(length) = arrow(rest) {
            rest = &rest[length..];
            continue;
        } else if let Some(quoted) = rest.strip_prefix('"') {
            // A spreadsheet doubles a quote within quotes.
            let mut end = 0;
            while quoted[end..].split_once('"').ok_or(GraphProblem::OpenQuote).map(
                |(before, after)| {
                    end += before.len() + if after.starts_with('"') { 2 } else { 0 };
                    after.starts_with('"')
                },
            )? {}
            cells.push(quoted[..end].trim().replace("\"\"", "\"").into());
            rest = quoted[end + 1..].trim_start_matches(' ');
        } else {
            let ends = |&(at, c): &(usize, char)| {
                parts(c)
                    || c == ' ' && rest[at..].starts_with(" //")
                    || arrow(&rest[at..]).is_some()
                    || undirected(&rest[at..])
            };
            let (name, after) =
                rest.split_at(rest.char_indices().find(ends).map_or(rest.len(), |(at, _)| at));
            cells.push(name.trim().into());
            rest = after;
        }
        rest = rest.strip_prefix(parts).unwrap_or(rest);
    }
}
