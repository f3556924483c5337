//! Settings as a URL's fragment.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::{Settings, Trouble};

/// The longest text that a link may hold once unpacked.
pub const MAX_LINK_TEXT: usize = 1 << 20;
/// A longer text is deflated, and stored under its key with this suffix.
const LONGEST_PLAIN: usize = 600;
const PACKED: &str = "-z";

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'(')
    .remove(b')')
    .remove(b'[')
    .remove(b']')
    .remove(b',')
    .remove(b'+')
    .remove(b';')
    .remove(b'-')
    .remove(b'_')
    .remove(b'.');

/// The fragment, without its `#`. `None` if a text is too long for a link.
pub fn write_link(settings: &Settings) -> Option<String> {
    let mut link = String::from("v=1");
    for (key, mut value) in settings.pairs() {
        if matches!(key, "game" | "moves") && !value.contains(['"', '\'']) {
            value = value.replace(", ", ",").replace(") + ", ")+");
        }
        link += &match value.len() {
            ..=LONGEST_PLAIN => format!("&{key}={}", utf8_percent_encode(&value, ESCAPED)),
            length if length > MAX_LINK_TEXT => return None,
            _ => format!(
                "&{key}{PACKED}={}",
                URL_SAFE_NO_PAD.encode(compress_to_vec(value.as_bytes(), 6))
            ),
        };
    }
    Some(link)
}

/// All that can be read from a fragment, and the first thing that could not.
pub fn read_link(fragment: &str) -> (Settings, Option<Trouble>) {
    let mut settings = Settings::unnamed();
    let mut first_trouble = None;
    for pair in fragment.trim_start_matches('#').split('&').filter(|pair| !pair.is_empty()) {
        // A link copied out of a page's source still has its ampersands escaped.
        let result = read_pair(&mut settings, pair.trim_start_matches("amp;"));
        first_trouble = first_trouble.or(result.err());
    }
    (settings.completed(), first_trouble)
}

fn read_pair(settings: &mut Settings, pair: &str) -> Result<(), Trouble> {
    let damaged = || Trouble::Damaged(pair.chars().take(40).collect());
    let (key, value) = pair.split_once('=').ok_or_else(damaged)?;
    let value = percent_decode_str(value).decode_utf8().map_err(|_| damaged())?;
    match key.strip_suffix(PACKED) {
        None if value.len() > MAX_LINK_TEXT => Err(Trouble::LinkTooLong),
        None => settings.set(key, &value),
        Some(key) => {
            let packed = URL_SAFE_NO_PAD.decode(&*value).map_err(|_| damaged())?;
            let bytes = decompress_to_vec_with_limit(&packed, MAX_LINK_TEXT).map_err(|error| {
                if error.status == TINFLStatus::HasMoreOutput {
                    Trouble::LinkTooLong
                } else {
                    damaged()
                }
            })?;
            settings.set(key, &String::from_utf8(bytes).map_err(|_| damaged())?)
        }
    }
}
