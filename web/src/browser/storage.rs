//! Keeps progress and drafts in local storage. Where that throws, progress lasts as long as the page.

use std::cell::RefCell;

use web_sys::Storage;

use super::window;
use crate::drafts::{Draft, KEY_PREFIX, replaces};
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

/// The stored drafts under their keys, the newest first.
pub fn drafts() -> Vec<(String, Draft)> {
    let Ok(Some(storage)) = window().local_storage() else { return Vec::new() };
    let mut drafts: Vec<(String, Draft)> = Vec::new();
    for key in
        (0..).map_while(|index| storage.key(index).ok()?).filter(|key| key.starts_with(KEY_PREFIX))
    {
        if let Some(draft) =
            storage.get_item(&key).ok().flatten().and_then(|stored| Draft::read(&stored))
        {
            drafts.insert(drafts.partition_point(|other| other.0 > key), (key, draft));
        }
    }
    drafts
}

/// The key of the draft that has this text: `own` if it is known, unless another tab has changed it.
fn key_of(own: Option<&str>, text: &str) -> Option<String> {
    let same =
        |(key, draft): &(String, Draft)| draft.rules == text && own.is_none_or(|own| own == key);
    drafts().into_iter().find(same).map(|(key, _)| key)
}

/// Stores an edit of `before`, and returns its key. A text that was not yet a draft becomes a new one,
/// and so does one that replaces the old.
pub fn save_draft(own: Option<&str>, before: &str, draft: &Draft) -> Option<String> {
    let storage = window().local_storage().ok()??;
    let key = key_of(own, before).filter(|_| !replaces(before, &draft.rules));
    let key = key.unwrap_or_else(|| format!("{KEY_PREFIX}{}", js_sys::Date::now() as u64));
    match draft.rules.trim() {
        "" => storage.remove_item(&key),
        _ => storage.set_item(&key, &draft.write()),
    }
    .ok()
    .map(|()| key)
}

/// Forgets a draft.
pub fn delete_draft(key: &str) -> Option<()> {
    window().local_storage().ok()??.remove_item(key).ok()
}
