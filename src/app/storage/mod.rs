//! All that the browser keeps. `docs/formats.md` lists the keys.
//!
//! *Work* is trees, answers, levels and lessons. Each has a key of its own, and all tabs share it. *Views* are where the user
//! left each part of the app. Each tab has its own copy of those, and a new tab starts from the latest.
//!
//! One rule says what may be evicted: only what the user looked at, and never what they made.

mod backup;
mod draft;
mod migration;
mod tree_record;
mod views;
mod work;

use std::rc::Rc;

pub(crate) use backup::backup;
pub(crate) use migration::provide_migration;
pub(super) use migration::{Migrated, current_key};
pub(crate) use views::provide_restoring;
pub(super) use views::{Restored, ViewRecords, stored_address};
#[cfg(test)]
pub(crate) use work::all_keys;
pub(super) use work::{WorkKey, take_changes};

use crate::session::records::WorkKind;
use crate::session::{Feature, Notice, Session};

const PREFIX: &str = "minimax-lab.";
const BESIDE: &str = "beside.";

/// One of the browser's stores, which may be full or denied.
pub(crate) trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), StorageFull>;
    fn remove(&self, key: &str);
}

/// A store that is denied has no room either.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StorageFull;

/// What the user made and the browser could not keep.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(crate) enum SaveFailure {
    #[error(
        "This browser cannot save your work: its storage is full or turned off. The address still holds this tree, so bookmark it, or save a file."
    )]
    OnlyInAddress,
    #[error(
        "This browser cannot save your work: its storage is full or turned off. Some of it is not in the address either, so save a file before you close this page."
    )]
    Nowhere,
}

/// It is worked out anew after each write, so it never outlasts its cause.
#[derive(Clone, Copy, Default)]
pub(crate) struct SaveWarning {
    failure: Option<SaveFailure>,
    is_dismissed: bool,
}

impl SaveWarning {
    pub fn shown(&self) -> Option<SaveFailure> {
        self.failure.filter(|_| !self.is_dismissed)
    }

    /// Says whether the user has made something that closing the page would lose.
    pub fn has_unsaved_work(&self) -> bool {
        self.failure == Some(SaveFailure::Nowhere)
    }

    pub fn set(&mut self, failure: Option<SaveFailure>) {
        self.is_dismissed &= self.failure == failure;
        self.failure = failure;
    }

    pub fn dismiss(&mut self) {
        self.is_dismissed = true;
    }
}

/// Where a record goes. One that is damaged or from a later release is never written over, so ours then goes beside it.
fn usable_key(storage: &dyn Storage, mut key: String, is_readable: impl Fn(&str) -> bool) -> String {
    while storage.get(&key).is_some_and(|record| !is_readable(&record)) {
        key.insert_str(PREFIX.len(), BESIDE);
    }
    key
}

/// The shell's own feature stores the saved trees.
pub(super) struct SavedWork;

impl Feature for SavedWork {
    fn work(&self) -> &'static [&'static dyn WorkKind] {
        &[&tree_record::Trees]
    }
}

/// This feature opens a file of all one's work.
pub(crate) struct Backups;

impl Feature for Backups {
    fn take_text(&self, session: &mut Session, text: &Rc<str>, _name: &str) -> bool {
        let Some(outcome) = backup::import(session, text) else { return false };
        session.notify(Some(outcome.map_or_else(Notice::problem, Notice::note)));
        true
    }
}

/// Says whether storage holds any answers, levels, games or lessons.
pub(super) fn has_work_of_views(storage: &dyn Storage) -> bool {
    let is_of_view = |name: &str| !["view.", "work.", draft::DRAFT].iter().any(|start| name.starts_with(start));
    storage.keys().iter().any(|key| key.strip_prefix(PREFIX).is_some_and(is_of_view))
}

pub(super) fn has_marking(storage: &dyn Storage) -> bool {
    storage.keys().iter().any(|key| key.strip_prefix(PREFIX).is_some_and(|name| name.starts_with("marking.")))
}

pub(super) fn has_any_record(storage: &dyn Storage) -> bool {
    storage.keys().iter().any(|key| key.starts_with(PREFIX))
}
