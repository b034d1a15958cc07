//! A saved tree as JSON.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{to_json, with_escaped_brackets};
use crate::app::SavedTree;
use crate::app::saved_trees::Origin;

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    time: u64,
    title: String,
    summary: String,
    tree: Rc<str>,
    settings: String,
    /// Since version 2.
    origin: Option<Origin>,
    #[serde(default)]
    is_pinned: bool,
    /// Only in version 1, for an example, a game or an exercise.
    #[serde(default, skip_serializing)]
    is_example: bool,
}

pub(super) fn write(saved: &SavedTree) -> String {
    let SavedTree { time, title, summary, origin, is_pinned, tree, settings } = saved.clone();
    to_json(&Record {
        version: VERSION,
        time,
        title,
        summary,
        tree,
        settings,
        origin: Some(origin),
        is_pinned,
        is_example: false,
    })
}

/// What a later release wrote is left alone.
pub(super) fn read(json: &str) -> Option<SavedTree> {
    let Record { version, time, title, summary, tree, settings, origin, is_pinned, is_example } =
        serde_json::from_str(json).ok()?;
    // Version 1 did not say whether a tree was made or came from a link, so it is kept as made.
    let origin = origin.unwrap_or(if is_example { Origin::Seen } else { Origin::Made });
    let tree = if version == 1 { with_escaped_brackets(&tree).into() } else { tree };
    (version <= VERSION).then_some(SavedTree { time, title, summary, origin, is_pinned, tree, settings })
}
