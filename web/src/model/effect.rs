//! What the model asks of the browser.

use std::rc::Rc;
use std::sync::Arc;

use super::settings::Settings;
use crate::throttle::Entry;

/// Something to do once.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Put a link to these settings in the address bar.
    WriteAddress(Box<Settings>, Entry),
    /// Store a value under a key, or remove the key.
    Store(String, Option<String>),
    /// Add a line to the stored progress, which other tabs write to as well.
    RecordProgress(String),
    /// Put a text on the clipboard, and say whether that worked.
    Copy(Arc<str>),
    /// Save a file under this name.
    Download(String, Download),
    /// Print the previewed handout.
    Print,
    /// Enter or leave the full screen.
    FullScreen(bool),
    /// Scroll to the top of the page.
    ScrollToTop,
    /// Bring the step on show into view.
    RevealStep,
    /// Bring the place of an answer's mark into view.
    RevealMark,
    /// Put the caret of the text being edited after this many UTF-16 units.
    PlaceCaret(u32),
}

/// What a saved file holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Download {
    /// A text of this media type.
    Text(&'static str, Arc<str>),
    /// Bytes of this media type.
    Bytes(&'static str, Rc<[u8]>),
    /// The previewed picture's pixels.
    Png,
    /// The whole app, opening at these settings.
    Page(Box<Settings>),
    /// The script that is running.
    Script,
}

/// Something that happens after a while. It runs for as long as the model goes on listing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// Typing has paused after this many edits.
    Pause(u32),
    /// This step has been on show for a beat.
    Beat(u32),
    /// The computer has seemed to think about the move after this many.
    Computer(usize),
    /// A finger has had time to leave the button with which it gave this many answers.
    Answered(usize),
}
