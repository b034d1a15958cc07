//! Saved work. Each tab writes only keys of its own, so two tabs never overwrite each other.

use serde::{Deserialize, Serialize};

use super::App;
use crate::document::{Link, Source, View};
use crate::wording::leaves;

const WORK_PREFIX: &str = "minimax-lab.work.";
const VERSION: u32 = 1;
const MOST_KEPT: usize = 10;

/// The browser's storage, which may be full or denied.
pub(crate) trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether it worked.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    version: u32,
    /// Milliseconds since 1970.
    pub time: u64,
    pub title: String,
    pub summary: String,
    /// A link's fragment, split into the part that says which tree and the rest.
    tree: String,
    settings: String,
    /// Whether the tree is an example, a game or an exercise, and so not the user's own.
    pub is_example: bool,
    #[serde(skip)]
    key: String,
}

impl Entry {
    pub fn fragment(&self) -> String {
        format!("{}&{}", self.tree, self.settings)
    }

    pub fn is_open_in(&self, app: &App) -> bool {
        self.tree == app.solution.tree_fragment()
    }
}

pub(crate) struct Shelf<'a> {
    pub storage: &'a dyn Storage,
    /// Differs for each loading of the page.
    pub tab: u64,
}

impl Shelf<'_> {
    /// The newest first, and each tree once.
    pub fn recent(&self) -> Vec<Entry> {
        let mut recent: Vec<Entry> = Vec::new();
        for entry in self.entries() {
            if recent.iter().all(|newer| newer.tree != entry.tree) {
                recent.push(entry);
            }
        }
        recent
    }

    pub fn find(&self, name: &str) -> Option<Entry> {
        self.entry(format!("{WORK_PREFIX}{name}"))
    }

    /// Gives the name that the work was saved under, or `None` if it could not be.
    pub fn save(&self, app: &App, time: u64) -> Option<String> {
        let (document, tree) = (&app.solution.document, &app.solution.tree);
        let scores = tree.leaves().take(6).filter_map(|leaf| Some(tree.value(leaf)?.typeset()));
        let more = if tree.leaf_count() > 6 { " …" } else { "" };
        // A full-screen view is a poor place to come back to.
        let view = if matches!(app.view, View::Present | View::Embed) { View::Explore } else { app.view };
        let entry = Entry {
            version: VERSION,
            time,
            title: document.title(),
            summary: format!("{}: {}{more}", leaves(tree.leaf_count()), scores.collect::<Vec<_>>().join(", ")),
            tree: app.solution.tree_fragment().into(),
            settings: Link { view, ..app.link() }.fragment_after(""),
            is_example: (matches!(document.source, Source::Example(_) | Source::Game(_)) && document.edits.is_empty())
                || app.attempt().is_made,
            key: String::new(),
        };
        let name = format!("{}-{}", self.tab, app.work);
        let saved = self.storage.set(&format!("{WORK_PREFIX}{name}"), &serde_json::to_string(&entry).ok()?);
        self.tidy();
        saved.then_some(name)
    }

    /// Only the user's own trees count toward the limit, so browsing the examples pushes none of them out.
    fn tidy(&self) {
        let (mut own, mut examples): (Vec<String>, usize) = (Vec::new(), 0);
        for entry in self.entries() {
            let is_kept = if entry.is_example {
                examples += 1;
                examples == 1
            } else {
                // Another open tab may hold the older copy, and go on to rely on it.
                let copies = own.iter().filter(|tree| **tree == entry.tree).count();
                own.push(entry.tree.clone());
                let distinct = own.iter().enumerate().filter(|(place, tree)| !own[..*place].contains(tree)).count();
                copies < 2 && distinct <= MOST_KEPT
            };
            if !is_kept {
                self.storage.remove(&entry.key);
            }
        }
    }

    fn entries(&self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        for entry in
            self.storage.keys().into_iter().filter(|key| key.starts_with(WORK_PREFIX)).filter_map(|key| self.entry(key))
        {
            entries.insert(entries.partition_point(|newer| newer.time > entry.time), entry);
        }
        entries
    }

    /// What a later release wrote is left alone.
    fn entry(&self, key: String) -> Option<Entry> {
        let entry: Entry = serde_json::from_str(&self.storage.get(&key)?).ok()?;
        (entry.version == VERSION).then(|| Entry {
            key,
            tree: entry.tree.replace('[', "%5B").replace(']', "%5D"),
            ..entry
        })
    }
}
