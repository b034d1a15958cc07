//! The three kinds of record that a feature can have stored. `docs/formats.md` lists their keys.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Session;
use crate::choice::Choice;
use crate::envelope::read_versioned;

const STATE_VERSION: u32 = 1;

/// Something that the user makes many of. Each has a key of its own, so that two tabs never write over each other's.
pub(crate) trait WorkKind {
    /// The keys begin with this and a dot.
    fn name(&self) -> &'static str;

    fn ids(&self, session: &Session) -> Vec<String>;

    /// Gives the ids of those that have changed or gone since it was last asked.
    fn take_changes(&self, session: &mut Session) -> Vec<String>;

    fn write(&self, session: &Session, id: &str) -> Option<String>;

    fn is_readable(&self, record: &str) -> bool;

    /// Takes what storage holds, which is no change to store.
    fn load(&self, session: &mut Session, id: &str, record: Option<&str>);

    /// Storage holds a record under this id that is damaged, or from a later release.
    fn note_unreadable(&self, _session: &mut Session, _id: &str) {}

    /// Adds a backup's readable record beside whatever is here.
    fn import(&self, session: &mut Session, id: &str, record: &str, added: &mut Added);
}

/// Something that the user makes under a fixed name, such as a game in progress. Each tab has its own copy, and a tab
/// that changes it writes it for new tabs too.
pub(crate) trait TabWork {
    fn names(&self) -> Vec<String>;

    fn write(&self, session: &Session, name: &str) -> String;

    fn is_readable(&self, record: &str) -> bool;

    fn restore(&self, session: &mut Session, name: &str, record: &str);

    /// Takes another tab's record if that goes on from this one's, and says whether it did.
    fn catch_up(&self, session: &mut Session, name: &str, record: &str) -> bool;

    /// This tab is about to write over another's record.
    fn keep_aside(&self, session: &mut Session, name: &str, record: &str);

    fn import(&self, session: &mut Session, name: &str, record: &str, added: &mut Added);
}

/// Counts what a backup has added.
#[derive(Default)]
pub(crate) struct Added {
    pub lessons: u32,
    pub trees: u32,
    pub answers: u32,
    pub games: u32,
    pub programs: u32,
    pub markings: u32,
}

/// Where the user left one part of the app.
pub(crate) struct Record {
    pub name: &'static str,
    pub json: String,
}

/// The stored places of this tab, and those of the tab that wrote last.
pub(crate) struct Places<'a> {
    pub of_tab: &'a dyn Fn(&str) -> Option<String>,
    pub latest: &'a dyn Fn(&str) -> Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u32,
    state: T,
}

impl Record {
    pub fn new(name: &'static str, state: impl Serialize) -> Self {
        Self { name, json: write_state(state) }
    }
}

impl Places<'_> {
    pub fn json(&self, name: &str) -> Option<String> {
        (self.of_tab)(name).or_else(|| (self.latest)(name))
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        read_state(&self.json(name)?)
    }
}

pub(crate) fn write_state(state: impl Serialize) -> String {
    to_json(&Versioned { version: STATE_VERSION, state })
}

/// What a later release wrote is passed over.
pub(crate) fn read_state<T: DeserializeOwned>(json: &str) -> Option<T> {
    read_versioned::<Versioned<T>>(json, STATE_VERSION).ok().map(|record| record.state)
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a record's keys are all strings")
}

/// A stored form holds an enum as its keyword, so that renaming a value loses nothing.
pub(crate) fn keyword_or_default<T: Choice + Default>(keyword: &str) -> T {
    T::from_keyword(keyword).unwrap_or_default()
}
