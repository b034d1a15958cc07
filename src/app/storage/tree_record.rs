//! The saved trees in storage.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::choice::Choice;
use crate::envelope::read_versioned;
use crate::session::records::{Added, WorkKind, to_json};
use crate::session::{Origin, SavedTree, Session};

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct StoredTree {
    version: u32,
    time: u64,
    title: String,
    summary: String,
    tree: Rc<str>,
    settings: String,
    origin: String,
    is_pinned: bool,
}

pub(super) struct Trees;

impl WorkKind for Trees {
    fn name(&self) -> &'static str {
        "work"
    }

    fn ids(&self, session: &Session) -> Vec<String> {
        session.saved_trees().listed().into_iter().map(|(id, _)| id.clone()).collect()
    }

    fn take_changes(&self, session: &mut Session) -> Vec<String> {
        session.saved_trees_mut().take_changes()
    }

    fn write(&self, session: &Session, id: &str) -> Option<String> {
        let SavedTree { time, title, summary, origin, is_pinned, tree, settings } =
            session.saved_trees().get(id)?.clone();
        let origin = origin.keyword().into();
        Some(to_json(&StoredTree { version: VERSION, time, title, summary, tree, settings, origin, is_pinned }))
    }

    fn is_readable(&self, record: &str) -> bool {
        read(record).is_some()
    }

    fn load(&self, session: &mut Session, id: &str, record: Option<&str>) {
        session.saved_trees_mut().load(id, record.and_then(read));
    }

    fn import(&self, session: &mut Session, id: &str, record: &str, added: &mut Added) {
        let is_new = read(record).is_some_and(|tree| session.saved_trees_mut().import(id.into(), tree));
        added.trees += u32::from(is_new);
    }
}

fn read(json: &str) -> Option<SavedTree> {
    let StoredTree { time, title, summary, tree, settings, origin, is_pinned, .. } =
        read_versioned(json, VERSION).ok()?;
    Some(SavedTree { time, title, summary, origin: Origin::from_keyword(&origin).ok()?, is_pinned, tree, settings })
}
