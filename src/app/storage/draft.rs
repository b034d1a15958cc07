//! The text that was typed as a tree and not yet used, and what was typed in dialogs.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::envelope::read_versioned;
use crate::session::Draft;
use crate::session::records::to_json;

pub(super) const DRAFT: &str = "draft";
pub(super) const FIELDS: &str = "view.dialogs";
const VERSION: u32 = 1;
/// Longer text came from a file, and would take the room of saved trees.
const MOST_BYTES: usize = 100_000;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredDraft {
    version: u32,
    text: Rc<str>,
    revises_open_tree: bool,
    is_current: bool,
}

pub(super) fn write(draft: Option<&Draft>) -> String {
    let stored = match draft {
        Some(draft) if draft.text.len() <= MOST_BYTES => StoredDraft {
            version: VERSION,
            text: draft.text.clone(),
            revises_open_tree: draft.revises_open_tree,
            is_current: !draft.is_outdated,
        },
        _ => StoredDraft { version: VERSION, ..StoredDraft::default() },
    };
    to_json(&stored)
}

pub(super) fn read(json: Option<&str>) -> Option<Draft> {
    let StoredDraft { text, revises_open_tree, is_current, .. } = read_versioned(json?, VERSION).ok()?;
    (!text.is_empty()).then_some(Draft { text, revises_open_tree, is_outdated: !is_current, encoding_note: None })
}
