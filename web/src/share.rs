//! The texts that carry the state elsewhere: links, snippets of HTML, and the offline page.

use html_escape::encode_double_quoted_attribute;
use mexlab::{Format, Text};

use crate::state::{Panels, Settings, write_link};
use crate::texts;

/// Something that the share dialog can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    /// A link to the app.
    Link,
    /// An `<iframe>`.
    Iframe,
    /// A script and a `<mex-lab>`.
    Element,
    /// The app as one file.
    Page,
    /// The picture as pixels.
    Png,
    /// A file that the engine writes.
    File(Format),
}

/// How an offer is presented and saved.
pub struct Listing {
    /// Its name.
    pub name: Text,
    /// What it is good for.
    pub help: Text,
    /// The ending and media type of its file, if it is one.
    pub file: Option<(&'static str, &'static str)>,
}

impl Offer {
    /// The ways to share the app itself.
    pub const LIVE: &[Self] = &[Self::Link, Self::Iframe, Self::Element, Self::Page];
    /// The ways to take its picture.
    pub const STILL: &[Self] = &[
        Self::File(Format::Svg),
        Self::Png,
        Self::File(Format::Tikz),
        Self::File(Format::Dot),
        Self::File(Format::Json),
        Self::File(Format::Handout),
    ];

    /// How it is presented and saved.
    pub fn listing(self) -> Listing {
        let same = |name| Text { en: name, zh: name };
        let (name, help, file) = match self {
            Self::Link => (texts::LINK, texts::LINK_HELP, None),
            Self::Iframe => (texts::IFRAME, texts::IFRAME_HELP, None),
            Self::Element => (texts::ELEMENT, texts::ELEMENT_HELP, None),
            Self::Page => {
                (texts::OFFLINE_PAGE, texts::OFFLINE_PAGE_HELP, Some(("html", "text/html")))
            }
            Self::Png => (same("PNG"), texts::PNG_HELP, Some(("png", "image/png"))),
            Self::File(Format::Svg) => {
                (same("SVG"), texts::SVG_HELP, Some(("svg", "image/svg+xml")))
            }
            Self::File(Format::Tikz) => {
                (same("TikZ"), texts::TIKZ_HELP, Some(("tex", "text/x-tex")))
            }
            Self::File(Format::Dot) => {
                (same("DOT"), texts::DOT_HELP, Some(("dot", "text/vnd.graphviz")))
            }
            Self::File(Format::Handout) => {
                (texts::HANDOUT, texts::HANDOUT_HELP, Some(("handout.html", "text/html")))
            }
            Self::File(_) => (same("JSON"), texts::JSON_HELP, Some(("json", "application/json"))),
        };
        Listing { name, help, file }
    }
}

/// A file's name without its ending: the setup, in characters that any file system takes.
pub fn file_stem(setup: &str) -> String {
    let words = setup
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").chars().take(60).collect()
}

/// The settings without the keys that only a widget heeds.
fn for_the_app(settings: &Settings) -> Settings {
    Settings { panels: Panels::default(), autoplay: false, ..settings.clone() }
}

/// A link to the app at `page`. `None` if the state is too long for one.
pub fn link(page: &str, settings: &Settings) -> Option<String> {
    Some(format!("{page}#{}", write_link(&for_the_app(settings))?))
}

/// An iframe of the site whose folder is `site`.
pub fn iframe(site: &str, settings: &Settings) -> Option<String> {
    let address = format!("{site}embed.html#{}", write_link(settings)?);
    let title = format!("Mexlab: {}", settings.game.chars().take(80).collect::<String>());
    let attributes = attributes(&[("src", address), ("title", title)]);
    Some(format!(
        "<iframe{attributes} width=\"100%\" height=\"520\" style=\"border:0\" allowfullscreen></iframe>"
    ))
}

/// The two lines for a course page.
pub fn element(site: &str, settings: &Settings) -> String {
    let script = attributes(&[("src", format!("{site}mexlab.js"))]);
    format!("<script{script}></script>\n<mex-lab{}></mex-lab>", attributes(&settings.pairs()))
}

/// The whole app as one file. `script` is the text of `mexlab.js`.
pub fn offline_page(script: &str, settings: &Settings) -> String {
    format!(
        "<!doctype html>\n<html>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <meta name=\"color-scheme\" content=\"light dark\">\n<title>Mexlab</title>\n<body style=\"margin:0\">\n\
         <mex-lab page=\"app\" v=\"1\"{}></mex-lab>\n<script>{script}</script>\n</html>\n",
        attributes(&for_the_app(settings).pairs()),
    )
}

/// Line breaks are escaped too, so that Markdown leaves the element in one piece.
fn attributes(pairs: &[(&str, String)]) -> String {
    let attribute = |(name, value): &(&str, String)| {
        let value =
            encode_double_quoted_attribute(value).replace('\n', "&#10;").replace('\r', "&#13;");
        format!(" {name}=\"{value}\"")
    };
    pairs.iter().map(attribute).collect()
}
