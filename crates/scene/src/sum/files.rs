//! A grouped picture as a file: SVG, or TikZ that a person can edit.

use std::fmt::Write;

use itertools::Itertools;

use super::grouped_picture::{Cluster, GroupedPicture, Member};
use crate::latex::{command, opening};
use crate::svg::{document, element, open, printable};

/// The widest grouped picture, in pixels, whose TikZ fits the text of an article.
pub const PRINT_WIDTH: f32 = 516.0;
/// How much the TikZ is shrunk. The smallest text is then still 7 pt.
const PRINT_SCALE: f32 = 0.88;

impl GroupedPicture {
    /// It as an SVG file, on a white ground.
    pub fn svg(&self, title: &str) -> String {
        let mut out = document(self.bounds, title);
        write_elements(&mut out, &self.root);
        out + "</svg>\n"
    }

    /// It as a `tikzpicture`, with a scope for each part, board, piece and position.
    pub fn tikz(&self, title: &str) -> String {
        let options = format!(", scale={PRINT_SCALE}, transform shape");
        let mut out = opening(&self.root.marks(), self.bounds, title, &options);
        write_scopes(&mut out, &self.root, 1);
        out + "\\end{tikzpicture}\n"
    }
}

fn write_elements(out: &mut String, cluster: &Cluster) {
    for member in &cluster.members {
        match member {
            Member::Mark(mark) => element(out, mark),
            Member::Cluster(inner) => {
                open(out, "g", &inner.data, ">\n");
                write_elements(out, inner);
                out.push_str("</g>\n");
            }
        }
    }
}

fn write_scopes(out: &mut String, cluster: &Cluster, depth: usize) {
    let indent = "  ".repeat(depth);
    for member in &cluster.members {
        match member {
            Member::Mark(mark) => {
                let _ = writeln!(out, "{indent}{}", command(mark));
            }
            Member::Cluster(inner) => {
                let fact = |(name, value): &(&str, String)| {
                    format!("{} {}", name.trim_start_matches("data-"), printable(value))
                };
                let facts = inner.data.iter().map(fact).join(", ");
                let _ = writeln!(out, "{indent}\\begin{{scope}} % {}", facts.trim_end());
                write_scopes(out, inner, depth + 1);
                let _ = writeln!(out, "{indent}\\end{{scope}}");
            }
        }
    }
}
