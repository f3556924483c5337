//! How the names on a line are parted.

use super::header::end_columns;
use super::lines::{SAMPLE, content, lines, opening};
use super::row::{ARROWS, Separator};

/// The rarer come first, since a cell may hold a commoner one: `a;b;1,5`.
const DELIMITERS: [char; 5] = ['\t', ';', '；', ',', '，'];

/// A table, if the text has a header with a delimiter in it.
pub(super) fn titled_table(text: &str) -> Option<Separator> {
    // A header may start as a comment does: `#,from,to`.
    let (first, _) = content(text).next()?;
    let hashed = lines(&text[..first]).map(|(_, line)| line);
    let mut sample: Vec<&str> = hashed
        .filter(|line| line.starts_with('#') && !line.starts_with("# "))
        .take(SAMPLE)
        .collect();
    sample.extend(opening(text));
    let delimiter = sample.iter().find_map(|line| {
        let outline = outline(line);
        let parts_titles = |&mark: &char| {
            let cells: Vec<&str> = line.split(mark).collect();
            outline.contains(mark) && end_columns(&cells).is_some()
        };
        DELIMITERS.into_iter().find(parts_titles)
    })?;
    Some(Separator::TitledTable(delimiter))
}

/// Whether more lines read `a: b c` than `a b`.
pub(super) fn has_colons(text: &str) -> bool {
    let mut lead = 0;
    for line in opening(text) {
        let outline = outline(line).replace('：', ":");
        let several = |text: &str| text.trim().contains([' ', '\t', ',', ';']);
        match outline.split_once(':') {
            Some((head, rest)) if !several(head) && !rest.contains(':') => lead += 1,
            Some(_) => lead -= 1,
            None if several(&outline) || has_arrow(&outline) => lead -= 1,
            None => {}
        }
    }
    lead > 0
}

/// The separator of a text without a header: a table if most of its lines have the same delimiter.
pub(super) fn untitled(text: &str) -> Separator {
    let outlines: Vec<String> = opening(text).into_iter().map(outline).collect();
    if outlines.iter().any(|outline| has_arrow(outline)) {
        return Separator::Words;
    }
    let in_most = |&mark: &char| {
        let parted = |outline: &&String| {
            let inner = outline.trim().trim_end_matches(mark);
            inner.split_once(mark).is_some_and(|(first, _)| !first.ends_with([',', ';']))
        };
        2 * outlines.iter().filter(parted).count() > outlines.len()
    };
    DELIMITERS.into_iter().find(in_most).map_or(Separator::Words, Separator::Table)
}

fn has_arrow(outline: &str) -> bool {
    ARROWS.iter().any(|arrow| outline.contains(arrow))
}

/// A line without what its quotes and brackets hold, and without its comment.
fn outline(line: &str) -> String {
    let mut outline = String::new();
    let mut quoted = false;
    let mut depth = 0_u32;
    for (at, c) in line.char_indices() {
        match c {
            '"' | '“' | '”' if quoted => quoted = false,
            _ if quoted => {}
            '"' | '“' if depth == 0 && !outline.ends_with(char::is_alphanumeric) => {
                quoted = true;
                outline.push('"');
            }
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            ' ' | '\t' if line[at + 1..].starts_with("//") => break,
            ' ' | '\t' if line[at + 1..].starts_with("# ") => break,
            ' ' if line[at + 1..].starts_with('#') && !outline.ends_with([',', ';']) => break,
            _ => outline.push(c),
        }
    }
    outline
}
