//! Text that was typed as a tree and not yet used, kept so that a reload does not lose it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Storage;

const KEY: &str = "minimax-lab.draft";
const VERSION: u32 = 1;
/// Longer text came from a file, and would take the room of saved trees.
const MOST_BYTES: usize = 100_000;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    text: String,
}

pub(crate) fn load_draft(storage: &dyn Storage) -> Option<Rc<str>> {
    let stored: Stored = serde_json::from_str(&storage.get(KEY)?).ok()?;
    (stored.version == VERSION).then(|| stored.text.into())
}

/// A draft that has been used is removed, unless another tab has since stored its own.
pub(crate) fn save_draft(storage: &dyn Storage, before: Option<&str>, now: Option<&str>) {
    match now.filter(|text| text.len() <= MOST_BYTES) {
        Some(text) => {
            let json = serde_json::to_string(&Stored { version: VERSION, text: text.into() });
            storage.set(KEY, &json.unwrap_or_default());
        }
        None if load_draft(storage).is_some_and(|stored| before == Some(&stored)) => storage.remove(KEY),
        None => {}
    }
}
