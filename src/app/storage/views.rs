//! What each tab has its own copy of: where the user left each view, and the games and the draft that they made there.

use crate::session::Feature;
use crate::session::records::read_state;
use std::collections::BTreeMap;

use super::draft::{
    DRAFT, FIELDS, {self},
};
use super::migration::is_outdated;
use super::{PREFIX, Storage, StorageFull, usable_key};
use crate::session::records::{Places, Record, TabWork, write_state};
use crate::session::stored::{
    History, Remainder, {self},
};
use crate::session::{Dialogs, Session};

const ADDRESS: &str = "view.address";

/// What one tab has written, so that it writes only what has changed since.
#[derive(Default)]
pub(crate) struct ViewRecords {
    written: BTreeMap<String, String>,
    remainder: Remainder,
}

pub(crate) enum Restored {
    Nothing,
    Views { address: Option<String> },
}

pub(super) fn tab_work(session: &Session) -> Vec<(&'static dyn TabWork, String)> {
    let kinds = session.features().into_iter().filter_map(|feature| feature.tab_work());
    kinds.flat_map(|work| work.names().into_iter().map(move |name| (work, name))).collect()
}

/// The user made these, so only a tab that changes one writes it.
pub(super) fn made_records(session: &Session) -> Vec<(String, String)> {
    let mut records: Vec<_> =
        tab_work(session).into_iter().map(|(work, name)| (name.clone(), work.write(session, &name))).collect();
    records.push((DRAFT.into(), draft::write(session.dialogs().draft())));
    records.push((FIELDS.into(), write_state(session.dialogs().fields())));
    records
}

fn key_in(storage: &dyn Storage, work: &dyn TabWork, name: &str) -> String {
    let key = format!("{PREFIX}{name}");
    usable_key(storage, key.clone(), |record| work.is_readable(record) || is_outdated(&key, record))
}

fn record_in(storage: &dyn Storage, work: &dyn TabWork, name: &str) -> Option<String> {
    storage.get(&key_in(storage, work, name))
}

type Restorer = fn(&mut ViewRecords, &mut Session, &dyn Storage, &dyn Storage) -> Restored;

crate::late::late! {
    /// The page loads this before it starts whenever anything is stored.
    fn restorer() -> Restorer = ViewRecords::restore_all;
    pub(crate) fn provide_restoring();
}

impl ViewRecords {
    /// Brings the views back, from this tab's own copy if it has one.
    pub fn restore(&mut self, session: &mut Session, own: &dyn Storage, shared: &dyn Storage) -> Restored {
        restorer().map_or(Restored::Nothing, |restore| restore(self, session, own, shared))
    }

    fn restore_all(&mut self, session: &mut Session, own: &dyn Storage, shared: &dyn Storage) -> Restored {
        let places = Places {
            of_tab: &|name| own.get(&format!("{PREFIX}{name}")),
            latest: &|name| shared.get(&format!("{PREFIX}{name}")),
        };
        for feature in session.features() {
            self.restore_feature(session, feature, own, shared);
        }
        let draft = draft::read(places.json(DRAFT).as_deref());
        *session.dialogs_mut() = Dialogs::restored(draft, places.get(FIELDS).unwrap_or_default());
        self.note_unchanged(session);
        let Some(remainder) = stored::restore_place(session, &places) else { return Restored::Nothing };
        self.remainder = remainder;
        Restored::Views { address: places.get(ADDRESS).unwrap_or_default() }
    }

    /// Brings back what one feature has stored for the tab.
    pub fn restore_feature(
        &mut self,
        session: &mut Session,
        feature: &dyn Feature,
        own: &dyn Storage,
        shared: &dyn Storage,
    ) {
        if let Some(work) = feature.tab_work() {
            for name in work.names() {
                if let Some(record) = record_in(own, work, &name).or_else(|| record_in(shared, work, &name)) {
                    work.restore(session, &name, &record);
                }
                self.written.insert(name.clone(), work.write(session, &name));
            }
        }
        let places = Places {
            of_tab: &|name| own.get(&format!("{PREFIX}{name}")),
            latest: &|name| shared.get(&format!("{PREFIX}{name}")),
        };
        feature.restore_place(session, &places);
    }

    /// What the user made counts as written, until this tab changes it.
    pub fn note_unchanged(&mut self, session: &Session) {
        self.written.extend(made_records(session));
    }

    /// Call it once nothing more is being searched.
    pub fn finish_restoring(&mut self, session: &mut Session) {
        stored::finish_restoring(session, std::mem::take(&mut self.remainder));
    }

    /// Goes on to where another tab has got in a game that this one holds an earlier part of.
    pub fn follow_other_tabs(&mut self, session: &mut Session, shared: &dyn Storage) {
        for (work, name) in tab_work(session) {
            if record_in(shared, work, &name).is_some_and(|record| work.catch_up(session, &name, &record)) {
                self.written.insert(name.clone(), work.write(session, &name));
            }
        }
        session.prepare_view();
    }

    /// Before this tab writes a game over one that another tab has played since, it puts that one aside.
    pub fn keep_others_aside(&self, session: &mut Session, shared: &dyn Storage) {
        for (work, name) in tab_work(session) {
            let written = self.written.get(&name);
            let is_to_be_written = written != Some(&work.write(session, &name));
            if is_to_be_written
                && let Some(other) = record_in(shared, work, &name).filter(|other| written != Some(other))
            {
                work.keep_aside(session, &name, &other);
            }
        }
    }

    /// Writes a game or a draft that this tab has changed. Fails if one could not be kept past the tab's closing.
    pub fn write_made(
        &mut self,
        session: &Session,
        own: &dyn Storage,
        shared: &dyn Storage,
    ) -> Result<(), StorageFull> {
        let mut outcome = Ok(());
        let tab_work = tab_work(session);
        for (name, record) in made_records(session) {
            write_if_other(own, &name, &record).ok();
            let before = self.written.get(&name).map(String::as_str);
            if before == Some(&record) {
                continue;
            }
            let work = tab_work.iter().find(|(_, known)| *known == name);
            let key = work.map_or(format!("{PREFIX}{name}"), |(work, _)| key_in(shared, *work, &name));
            let text = |record: Option<&str>| draft::read(record).map(|draft| draft.text);
            // Using up or outdating this tab's draft is no reason to drop one that another tab has typed since.
            let keeps_other_draft = name == DRAFT
                && text(shared.get(&key).as_deref()) != text(before)
                && [None, text(before)].contains(&text(Some(&record)));
            if keeps_other_draft || shared.set(&key, &record).is_ok() {
                self.written.insert(name, record);
            } else if name != FIELDS {
                outcome = Err(StorageFull);
            }
        }
        outcome
    }

    /// `address` is what the address bar holds, if that stands for this state.
    pub fn write_place(session: &Session, address: Option<&str>, storage: &dyn Storage) -> Result<(), StorageFull> {
        let write = |history| {
            let mut records = stored::store_place(session, history);
            records.push(Record::new(ADDRESS, address));
            records.iter().try_for_each(|record| write_if_other(storage, record.name, &record.json))
        };
        write(History::Kept).or_else(|_| write(History::Dropped)).inspect_err(|_| Self::forget_place(storage))
    }

    /// An old place would come back in the stead of a newer one that found no room. It also frees that room.
    pub fn forget_place(storage: &dyn Storage) {
        storage.remove(&format!("{PREFIX}{}", stored::WORKSPACE));
    }
}

fn write_if_other(storage: &dyn Storage, name: &str, record: &str) -> Result<(), StorageFull> {
    let key = format!("{PREFIX}{name}");
    if storage.get(&key).as_deref() == Some(record) { Ok(()) } else { storage.set(&key, record) }
}

pub(crate) fn stored_address(storage: &dyn Storage) -> Option<String> {
    read_state(&storage.get(&format!("{PREFIX}{ADDRESS}"))?)
}
