//! Turns `lessons/NN-name.{en,zh}.md` into the table of lessons, and `rules/*.py` into that of samples.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

fn main() -> Result<(), Box<dyn Error>> {
    let out = Path::new(&env::var("OUT_DIR")?).to_owned();
    fs::write(out.join("samples.rs"), samples()?)?;
    Ok(fs::write(out.join("lessons.rs"), lessons()?)?)
}

/// The names of a folder's files that have this ending, without it, in order.
fn stems(folder: &str, ending: &str) -> Result<Vec<String>, Box<dyn Error>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut stems: Vec<String> = Vec::new();
    for entry in fs::read_dir(folder)? {
        stems.extend(
            entry?
                .file_name()
                .to_str()
                .and_then(|name| name.strip_suffix(ending))
                .map(String::from),
        );
    }
    stems.sort();
    Ok(stems)
}

fn samples() -> Result<String, Box<dyn Error>> {
    let mut table = String::from("&[\n");
    for stem in stems("rules", ".py")? {
        let file = fs::read_to_string(format!("rules/{stem}.py"))?;
        let parts = || {
            let (title, rest) = file.strip_prefix("# ")?.split_once("\n# ")?;
            Some((title.trim().split_once(" | ")?, rest.split_once('\n')?))
        };
        let ((en, zh), (setup, rules)) =
            parts().ok_or(format!("sample {stem} must start with its titles and a setup"))?;
        writeln!(
            table,
            "Sample {{ title: Text {{ en: {en:?}, zh: {zh:?} }}, setup: {:?}, text: {rules:?} }},",
            setup.trim()
        )?;
    }
    Ok(table + "]")
}

fn lessons() -> Result<String, Box<dyn Error>> {
    let mut table = String::from("&[\n");
    for stem in stems("lessons", ".en.md")? {
        let name = stem.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        let en = fs::read_to_string(format!("lessons/{stem}.en.md"))?;
        let zh = fs::read_to_string(format!("lessons/{stem}.zh.md")).unwrap_or_else(|_| en.clone());
        let [en, zh] = [&en, &zh].map(|text| {
            render(text).ok_or(format!("lesson {stem} must start with # and its title"))
        });
        let ((title_en, html_en), (title_zh, html_zh)) = (en?, zh?);
        writeln!(
            table,
            "Lesson {{ name: {name:?}, title: Text {{ en: {title_en:?}, zh: {title_zh:?} }}, html: Text {{ en: {html_en:?}, zh: {html_zh:?} }} }},"
        )?;
    }
    Ok(table + "]")
}

/// The title and the HTML. A link to `=SETUP` is a claim about that setup, which the tests check.
fn render(markdown: &str) -> Option<(&str, String)> {
    let (title, body) = markdown
        .trim_start_matches('\u{feff}')
        .trim_start()
        .strip_prefix("# ")?
        .split_once('\n')?;
    let mut claiming = false;
    let events = Parser::new_ext(body, Options::ENABLE_TABLES).map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) if dest_url.starts_with('=') => {
            claiming = true;
            let setup = html_escape::encode_double_quoted_attribute(&dest_url[1..]);
            Event::InlineHtml(format!("<b data-claim=\"{setup}\">").into())
        }
        Event::End(TagEnd::Link) if std::mem::take(&mut claiming) => {
            Event::InlineHtml("</b>".into())
        }
        other => other,
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    Some((title.trim(), page))
}
