//! A worksheet as LaTeX: a sheet for each variant, and after them all the key.

use mexlab::{Lang, say};

use super::grid::{Slot, tables};
use super::tex::{TexWriter, alphabets, listing, text};
use super::worksheet::{SheetQuestion, Worksheet, listings};
use crate::blanks::Blanks;
use crate::manuscript::{GuessPart, Markup};
use crate::prompt;
use crate::seeds::ExerciseKind;
use crate::variant::Variant;

/// The key lists no more winning moves than this.
const MOST_MOVES: usize = 12;
/// The most cells in a row of a table.
const WIDEST: usize = 15;

const OPENING: &str = r"\documentclass[11pt,a4paper]{article}

% What to print. Set \keyfalse for the students' copy, and \sheetsfalse for the key alone.
\newif\ifsheets \sheetstrue
\newif\ifkey \keytrue
% Set \boardsfalse to save paper, and \duplextrue to start each variant on a leaf of its own.
\newif\ifboards \boardstrue
\newif\ifduplex \duplexfalse
% The room for working under each question.
\newcommand{\workspace}{20mm}

\usepackage[margin=22mm,headsep=6mm]{geometry}
\usepackage{amsmath,amssymb,bm,graphicx,tikz}
";

const COMMANDS: &str = r"\setlength{\parindent}{0pt}
\setlength{\parskip}{6pt}
\sloppy
\providecommand{\lt}{<}
\providecommand{\gt}{>}
\providecommand{\N}{\mathbb{N}}
\providecommand{\Z}{\mathbb{Z}}
\providecommand{\R}{\mathbb{R}}
\newsavebox{\fitted}
% A picture or a table, shrunk if it is wider than the line.
\newcommand{\fit}[1]{\par\nopagebreak\sbox{\fitted}{#1}{\centering\ifdim\wd\fitted>\linewidth
  \resizebox{\linewidth}{!}{\usebox{\fitted}}\else\usebox{\fitted}\fi\par}}
\newcommand{\board}[1]{\ifboards\fit{#1}\fi}
\pagestyle{myheadings}
\newcommand{\sheet}[2]{\clearpage
  \ifduplex\ifodd\value{page}\else\null\thispagestyle{empty}\clearpage\fi\fi
  \setcounter{page}{1}\thispagestyle{empty}\markright{#2}{\Large\bfseries #1}\hfill #2\par}
\newcommand{\question}[2]{\par\medskip\textbf{#1}\hfill #2\par\nopagebreak}
\newcommand{\blank}[1]{\par\nopagebreak\medskip #1~\hrulefill\par}
\newcommand{\cell}[1]{\makebox[1.7em]{\rule[-0.6em]{0pt}{1.9em}#1}}

\begin{document}
";

pub(super) async fn write(sheet: &Worksheet<'_>) -> String {
    let mut body = String::from("\\ifsheets\n");
    let mut hidden = String::new();
    for index in 0..sheet.seeds.len() {
        let [shown, answers] = variant_sheet(sheet, index).await;
        body += &shown;
        hidden = answers;
    }
    body += "\\fi\n\n\\ifkey\n";
    body += &key(sheet, &hidden).await;
    format!("{OPENING}{}{COMMANDS}{body}\\fi\n\\end{{document}}\n", alphabets(&body))
}

fn title(sheet: &Worksheet) -> String {
    let manuscript = sheet.manuscript;
    let mut writer = TexWriter::confined();
    manuscript.markup[manuscript.heading.clone()].iter().for_each(|piece| writer.write(piece));
    if writer.out.is_empty() { text(sheet.title()) } else { writer.out }
}

fn variant_name(sheet: &Worksheet, index: usize) -> String {
    let seed = sheet.seeds[index];
    say!(sheet.lang, "Variant {seed}", "版本 {seed}")
}

/// What the student is given, and the answers to its guesses.
async fn variant_sheet(sheet: &Worksheet<'_>, index: usize) -> [String; 2] {
    let lang = sheet.lang;
    let mut writers = [TexWriter::default(), TexWriter::default()];
    if sheet.questions.is_empty() {
        writers[0].out = format!("\n\\sheet{{{}}}{{}}\n", title(sheet));
    } else {
        let name = lang.pick("Name:", "姓名：");
        let variant = variant_name(sheet, index);
        let total = sheet.questions.iter().map(|question| question.points).sum::<f64>();
        let total = prompt::points((total * 100.0).round() / 100.0);
        let total = total.get(lang);
        let total = say!(lang, "{total} in all", "满分 {total}");
        writers[0].out = format!(
            "\n\\sheet{{{}}}{{{variant}}}\n\\medskip {name}~\\hrulefill\\quad {total}\\par\n\n",
            title(sheet)
        );
    }
    // How many guesses' answers the piece is within, and how many guesses there have been.
    let mut hiding = 0;
    let mut guesses = 0;
    for piece in &sheet.manuscript.markup[sheet.body()] {
        let writer = &mut writers[usize::from(hiding > 0)];
        match piece {
            Markup::Guess(GuessPart::Question) => {
                guesses += 1;
                writer.out += &say!(
                    lang,
                    "\\par\\textbf{{Guess {guesses}.}} ",
                    "\\par\\textbf{{猜一猜 {guesses}}} "
                );
            }
            Markup::Guess(GuessPart::Answer) => {
                hiding += 1;
                writers[1].out += &say!(
                    lang,
                    "\\par\\textbf{{Guess {guesses}.}} ",
                    "\\par\\textbf{{猜一猜 {guesses}}} "
                );
            }
            Markup::Guess(GuessPart::End) => hiding -= 1,
            Markup::Figure(figure) => {
                match sheet.questions.iter().position(|question| question.figure == *figure) {
                    // Even one that is hidden on screen is for the student.
                    Some(place) => writers[0].out += &question(sheet, place, index).await,
                    None => writer.out += &figure_picture(sheet, *figure).await,
                }
            }
            _ => writer.write(piece),
        }
    }
    writers.map(|writer| writer.out)
}

/// A picture under one of the commands `fit` and `board`.
fn placed(command: &str, tikz: &str) -> String {
    format!("\\{command}{{%\n{}}}\n", tikz.trim_end())
}

async fn figure_picture(sheet: &Worksheet<'_>, figure: usize) -> String {
    let tikz = match sheet.figure_graph(figure).await {
        Some(graph) => Some(graph),
        None => sheet.figure_picture(figure).await.map(|picture| picture.tikz()),
    };
    tikz.map(|tikz| placed("fit", &tikz)).unwrap_or_default()
}

fn heading(question: &SheetQuestion, place: usize, lang: Lang) -> String {
    let number = place + 1;
    let worth = prompt::points(question.points);
    let worth = worth.get(lang);
    format!("\\question{{{}}}{{{worth}}}\n", say!(lang, "Question {number}", "第 {number} 题"))
}

async fn question(sheet: &Worksheet<'_>, place: usize, index: usize) -> String {
    let lang = sheet.lang;
    let question = &sheet.questions[place];
    let variant = &question.variants[index];
    let rules: Vec<&str> = variant.rules.iter().map(|rule| rule.get(lang)).collect();
    let listings: String = listings(&variant.source).into_iter().map(listing).collect();
    let mut out = heading(question, place, lang) + &text(&rules.join(lang.pick(" ", ""))) + "\n\n";
    out += &listings;
    let graph = sheet.graph_to_colour(question, variant, Some(0)).await;
    let prompt =
        if graph.is_some() { &prompt::colour(&variant.source.setup) } else { &variant.prompt };
    out += &format!("\\textbf{{{}}}\n", text(prompt.get(lang)));
    if let Some(graph) = &graph {
        out += &placed("fit", graph);
    } else if let Some(picture) = sheet.question_picture(variant).await {
        // A loaded graph may be too long to list, and then only its picture shows the game.
        out +=
            &placed(if variant.source.graph.is_some() { "fit" } else { "board" }, &picture.tikz());
    }
    if graph.is_none() {
        out += "\\par\\nopagebreak\\vspace{\\workspace}\n";
    }

    let blank = |label: &str| format!("\\blank{{{}}}\n", text(label));
    match (&variant.table, variant.kind) {
        _ if graph.is_some() => {}
        (Some(blanks), ExerciseKind::Table) => out += &table(blanks, |_| ""),
        (_, ExerciseKind::Sum) => {
            out.extend(variant.parts.iter().map(|part| blank(&format!("{}:", part.setup))));
            out += &blank(lang.pick("XOR:", "异或："));
            out += &blank(lang.pick("Winning move:", "必胜走法："));
        }
        _ => out += &blank(lang.pick("Answer:", "答：")),
    }
    // A question is kept on one page with the words before it, unless its listing may be too long for that.
    if listings.lines().count() > 20 {
        return out;
    }
    format!(
        "\\par\\nopagebreak\\begin{{minipage}}{{\\linewidth}}\\setlength{{\\parskip}}{{6pt}}\n{out}\\end{{minipage}}\\par\\bigskip\n\n"
    )
}

/// `entry` gives what stands in the blank with an index.
fn table<'a>(blanks: &Blanks, entry: impl Fn(usize) -> &'a str) -> String {
    let slot = |slot: &Slot| match slot {
        Slot::Heading(words) => format!("\\textbf{{{}}}", text(words)),
        Slot::Blank(index) => format!("\\cell{{{}}}", entry(*index)),
        Slot::Gap => "--".into(),
    };
    let mut out = String::new();
    for rows in tables(blanks, WIDEST) {
        out += &format!("\\fit{{\\begin{{tabular}}{{|{}}}\\hline\n", "c|".repeat(rows[0].len()));
        for row in rows {
            out += &row.iter().map(slot).collect::<Vec<String>>().join(" & ");
            out += " \\\\ \\hline\n";
        }
        out += "\\end{tabular}}\n";
    }
    out
}

async fn key(sheet: &Worksheet<'_>, guesses: &str) -> String {
    let lang = sheet.lang;
    if sheet.questions.is_empty() && guesses.is_empty() {
        return String::new();
    }
    let mut out = format!(
        "\\sheet{{{}}}{{{}}}\n{guesses}",
        title(sheet),
        lang.pick("Answer key", "参考答案")
    );
    for index in (0..sheet.seeds.len()).filter(|_| !sheet.questions.is_empty()) {
        out += &format!("\n\\section*{{{}}}\n", variant_name(sheet, index));
        for (place, question) in sheet.questions.iter().enumerate() {
            let variant = &question.variants[index];
            out += &heading(question, place, lang);
            if let Some(graph) = sheet.graph_to_colour(question, variant, None).await {
                out += &text(prompt::colour(&variant.source.setup).get(lang));
                out += &placed("fit", &graph);
                continue;
            }
            out += &format!("{} {}\n", text(variant.prompt.get(lang)), answer(variant, lang));
            let solution: Vec<&str> = variant.solution.iter().map(|own| own.get(lang)).collect();
            out += &format!("\\par{{\\small {}\\par}}\n", text(&solution.join(" ")));
        }
    }
    out
}

fn answer(variant: &Variant, lang: Lang) -> String {
    let words = match (variant.kind, &variant.table, variant.value) {
        (ExerciseKind::Table, Some(blanks), _) => {
            return table(blanks, |index| &blanks.cells[index].answer);
        }
        (_, Some(_), _) if let Some(formula) = &variant.formula => formula.clone(),
        (_, Some(blanks), _) => {
            let cells = blanks.cells.iter().map(|cell| format!("{}: {}", cell.setup, cell.answer));
            cells.collect::<Vec<String>>().join("; ")
        }
        (ExerciseKind::Sum, _, Some(total)) => {
            let values: Vec<String> =
                variant.parts.iter().map(|part| part.value.to_string()).collect();
            format!("{} = {total}. {}", values.join(" ⊕ "), winning_moves(variant, lang))
        }
        (ExerciseKind::Move | ExerciseKind::Beat, ..) => winning_moves(variant, lang),
        (ExerciseKind::Value | ExerciseKind::Mex, _, Some(value)) => value.to_string(),
        _ => variant.outcome.map(|outcome| outcome.to_string()).unwrap_or_default(),
    };
    format!("\\textbf{{{}}}", text(&words))
}

fn winning_moves(variant: &Variant, lang: Lang) -> String {
    let moves = &variant.winning_moves;
    let named = |to: &String| match variant.choices.iter().find(|choice| choice.to == *to) {
        Some(choice) => {
            let name = choice.name.get(lang);
            say!(lang, "{to} ({name})", "{to}（{name}）")
        }
        None => to.clone(),
    };
    let listed: Vec<String> = moves.iter().take(MOST_MOVES).map(named).collect();
    let listed = listed.join(lang.pick(" or ", " 或 "));
    match moves.len() {
        0 => say!(lang, "There is no winning move.", "没有必胜走法。"),
        1..=MOST_MOVES => say!(lang, "Move to {listed}.", "走到 {listed}。"),
        _ => say!(lang, "Move to {listed}, among others.", "走到 {listed} 等。"),
    }
}
