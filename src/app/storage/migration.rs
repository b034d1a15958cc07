//! Brings what earlier releases stored up to today's version. No other code knows an earlier one.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{BESIDE, PREFIX, Storage, StorageFull};

/// A record under its key.
type Entry = (String, String);

/// A store whose records are all of today's version.
pub(crate) struct Migrated<'a> {
    storage: &'a dyn Storage,
    /// These found no room. The old records stay in the store until there is some, and these are read in their place.
    unwritten: BTreeMap<String, String>,
}

impl<'a> Migrated<'a> {
    pub fn new(storage: &'a dyn Storage, keys: &[String]) -> Self {
        let mut migrated = Self { storage, unwritten: BTreeMap::new() };
        for key in keys {
            let Some(old) = storage.get(key) else { continue };
            let Some(entries) = upgrade(key, &old) else { continue };
            let mut is_written = true;
            for (new_key, record) in &entries {
                let time = |record: &str| migration()?.1(record);
                let is_superseded =
                    new_key != key && storage.get(new_key).is_some_and(|there| time(&there) > time(record));
                if !is_superseded && storage.set(new_key, record).is_err() {
                    migrated.unwritten.insert(new_key.clone(), record.clone());
                    is_written = false;
                }
            }
            if is_written && entries.iter().all(|(new_key, _)| new_key != key) {
                storage.remove(key);
            }
        }
        migrated
    }
}

impl Storage for Migrated<'_> {
    fn keys(&self) -> Vec<String> {
        let current = self.storage.keys().into_iter().filter(|key| current_key(key) == *key);
        current.chain(self.unwritten.keys().cloned()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.unwritten.get(key).cloned().or_else(|| self.storage.get(key))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageFull> {
        self.storage.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.storage.remove(key);
    }
}

pub(super) fn is_outdated(key: &str, record: &str) -> bool {
    upgrade(key, record).is_some()
}

/// Gives what takes the record's place, or `None` if it is of today's version or cannot be read.
pub(super) fn upgrade(key: &str, record: &str) -> Option<Vec<Entry>> {
    migration()?.0(key, record)
}

type Upgrade = fn(&str, &str) -> Option<Vec<Entry>>;
type TimeOf = fn(&str) -> Option<u64>;

crate::late::late! {
    /// The page loads this before it starts whenever anything is stored.
    fn migration() -> (Upgrade, TimeOf) = (upgraded, time_of);
    pub(crate) fn provide_migration();
}

fn upgraded(key: &str, record: &str) -> Option<Vec<Entry>> {
    let name = key.strip_prefix(PREFIX)?.trim_start_matches(BESIDE);
    let is_version_1 = record.starts_with("{\"version\":1,");
    let parsed = || serde_json::from_str::<Value>(record).ok();
    let state =
        |name: &str, state: &Value| (format!("{PREFIX}{name}"), json!({ "version": 1, "state": state }).to_string());
    match name.split_once('.')? {
        ("work", _) if is_version_1 => Some(vec![(key.into(), tree(parsed()?)?.to_string())]),
        ("practice", _) if current_key(key) != key => Some(vec![(current_key(key), record.into())]),
        ("game", _) if is_version_1 && !record.contains("\"setting\"") => {
            let mut table = parsed()?;
            add_opponent(table.pointer_mut("/state/game")?)?;
            table.pointer_mut("/state/previous").and_then(add_opponent);
            Some(vec![(key.into(), table.to_string())])
        }
        ("view", "place") if is_version_1 => {
            let place = parsed()?;
            Some(vec![state("view.address", &place["state"][0]), state("view.game", &place["state"][1])])
        }
        ("view", "navigation") if is_version_1 && record.contains("learn_scroll") => {
            let mut navigation = parsed()?["state"].take();
            let fields = navigation.as_object_mut()?;
            let learn = json!({
                "scroll": fields.remove("learn_scroll"),
                "chapter": fields.remove("chapter").unwrap_or("tree".into()),
                "seeks_chapter": fields.remove("seeks_chapter").unwrap_or(false.into()),
            });
            Some(vec![state("view.learn", &learn), state("view.navigation", &navigation)])
        }
        _ => None,
    }
}

/// Until version 3 of storage, an answer's key held its tree's brackets as they are.
pub(crate) fn current_key(key: &str) -> String {
    let name = key.strip_prefix(PREFIX).unwrap_or_default().trim_start_matches(BESIDE);
    if name.starts_with("practice.") { with_escaped_brackets(key) } else { key.into() }
}

fn with_escaped_brackets(fragment: &str) -> String {
    fragment.replace('[', "%5B").replace(']', "%5D")
}

fn time_of(record: &str) -> Option<u64> {
    serde_json::from_str::<Value>(record).ok()?["time"].as_u64()
}

/// Version 1 did not say whether a tree was made or came from a link, so any but an example is kept as made.
fn tree(mut record: Value) -> Option<Value> {
    let fields = record.as_object_mut()?;
    let is_example = fields.remove("is_example") == Some(true.into());
    let tree = with_escaped_brackets(fields.get("tree")?.as_str()?);
    fields.insert("version".into(), 2.into());
    fields.insert("tree".into(), tree.into());
    fields.insert("origin".into(), if is_example { "seen" } else { "made" }.into());
    fields.insert("is_pinned".into(), false.into());
    Some(record)
}

/// A game that names no opponent was against alpha-beta with the default weights.
fn add_opponent(game: &mut Value) -> Option<()> {
    let strategy = |depth: &Value| json!({ "method": "alpha-beta", "depth": depth, "iterations": 100, "weights": "", "quiescence": false });
    let moves = game["moves"].as_array()?;
    let mut strategies = vec![strategy(&game["depth"])];
    let mut choosers = Vec::new();
    for (index, played) in moves.iter().enumerate() {
        let is_computers = index.is_multiple_of(2) == (game["first"] == "computer");
        choosers.push(is_computers.then_some(strategies.len()));
        strategies.extend(is_computers.then(|| strategy(&played[1])));
    }
    let setting =
        json!({ "strategies": strategies, "choosers": choosers, "has_friend": false, "seed": 1, "shown": moves.len() });
    game.as_object_mut()?.insert("setting".into(), setting);
    Some(())
}
