//! Keeps a student's progress in local storage or, where that throws, for as long as the page lasts.

use std::cell::RefCell;

use web_sys::Storage;

use super::window;
use crate::record;

const KEY: &str = "mexlab.progress";

thread_local! {
    static THIS_VISIT: RefCell<Vec<String>> = RefCell::default();
}

fn open() -> Option<(Storage, String)> {
    let storage = window().local_storage().ok()??;
    let stored = storage.get_item(KEY).ok()?.unwrap_or_default();
    Some((storage, stored))
}

/// Every line of the record.
pub fn done() -> Vec<String> {
    let stored = open().map(|(_, stored)| stored).unwrap_or_default();
    let mut lines = THIS_VISIT.with_borrow(Vec::clone);
    lines.extend(record::lines(&stored).into_iter().flatten().map(String::from));
    lines
}

/// The stored record is read afresh, since other tabs write to it too.
pub fn add(line: String) {
    let saved = || {
        let (storage, stored) = open()?;
        storage.set_item(KEY, &record::with(&stored, &line)?).ok()
    };
    if !done().contains(&line) && saved().is_none() {
        THIS_VISIT.with_borrow_mut(|lines| lines.push(line));
    }
}
