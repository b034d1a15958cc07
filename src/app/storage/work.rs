//! The keys of trees, answers, levels and lessons, whichever feature they belong to.

use super::migration::is_outdated;
use super::{BESIDE, PREFIX, Storage, StorageFull, usable_key};
use crate::session::records::WorkKind;
use crate::session::{Feature, Session};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct WorkKey {
    kind: &'static str,
    pub id: String,
}

fn kinds(session: &Session) -> impl Iterator<Item = &'static dyn WorkKind> + use<> {
    session.features().into_iter().flat_map(|feature| feature.work()).copied()
}

pub(crate) fn all_keys(session: &Session) -> Vec<WorkKey> {
    kinds(session).flat_map(|kind| WorkKey::all_of(kind, kind.ids(session))).collect()
}

/// Gives the keys of the work that has changed or gone since it was last asked.
pub(crate) fn take_changes(session: &mut Session) -> Vec<WorkKey> {
    kinds(session).flat_map(|kind| WorkKey::all_of(kind, kind.take_changes(session))).collect()
}

impl WorkKey {
    pub fn of_tree(id: &str) -> Self {
        Self { kind: super::tree_record::Trees.name(), id: id.into() }
    }

    fn all_of(kind: &dyn WorkKind, ids: Vec<String>) -> Vec<Self> {
        ids.into_iter().map(|id| Self { kind: kind.name(), id }).collect()
    }

    pub fn parse(session: &Session, key: &str) -> Option<Self> {
        let (name, id) = key.strip_prefix(PREFIX)?.trim_start_matches(BESIDE).split_once('.')?;
        Some(Self { kind: kinds(session).find(|kind| kind.name() == name)?.name(), id: id.into() })
    }

    pub fn is_of(&self, feature: &dyn Feature) -> bool {
        feature.work().iter().any(|kind| kind.name() == self.kind)
    }

    pub(super) fn kind(&self, session: &Session) -> &'static dyn WorkKind {
        kinds(session).find(|kind| kind.name() == self.kind).expect("a key is made from its kind")
    }

    pub fn text(&self) -> String {
        format!("{PREFIX}{}.{}", self.kind, self.id)
    }

    fn in_storage(&self, session: &Session, storage: &dyn Storage) -> String {
        let kind = self.kind(session);
        usable_key(storage, self.text(), |record| kind.is_readable(record) || is_outdated(&self.text(), record))
    }

    pub fn write(&self, session: &Session, storage: &dyn Storage) -> Result<(), StorageFull> {
        let key = self.in_storage(session, storage);
        match self.kind(session).write(session, &self.id) {
            Some(record) => storage.set(&key, &record)?,
            None => storage.remove(&key),
        }
        Ok(())
    }

    pub fn read(&self, session: &mut Session, storage: &dyn Storage) {
        let kind = self.kind(session);
        let key = self.in_storage(session, storage);
        if key != self.text() {
            kind.note_unreadable(session, &self.id);
        }
        kind.load(session, &self.id, storage.get(&key).as_deref());
    }
}
