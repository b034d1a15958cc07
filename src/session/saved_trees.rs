//! The trees that this browser keeps. One that the user made stays until they delete it. Of those that they only
//! looked at, the latest few stay.

use crate::choice::choices;
use crate::sorting::Sorting;
use std::collections::HashMap;
use std::rc::Rc;

use super::{LONGEST_ADDRESS, Notice};
use crate::document::{Link, OpenError, Source};
use crate::jobs::Solution;
use crate::search::StepId;
use crate::wording::{excerpt, leaves};

const MOST_SEEN: usize = 10;
const SCORES_IN_SUMMARY: usize = 6;

choices! {
    pub(crate) enum Origin {
        Made = "made",
        Seen = "seen",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedTree {
    /// Milliseconds since 1970.
    pub time: u64,
    pub title: String,
    pub summary: String,
    pub origin: Origin,
    pub is_pinned: bool,
    /// A link's fragment, split into the part that says which tree and the rest.
    pub tree: Rc<str>,
    pub settings: String,
}

#[derive(Clone)]
pub(crate) struct SavedTrees {
    by_id: Rc<HashMap<String, SavedTree>>,
    changed: Vec<String>,
    /// Differs for each loading of the page, so that no two tabs make the same id.
    tab: u64,
    ids_made: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SavedTreeAction {
    Rename {
        id: String,
        title: String,
    },
    TogglePin(String),
    Delete(String),
    /// Takes back `Delete`.
    PutBack {
        id: String,
        tree: SavedTree,
    },
}

impl SavedTree {
    pub fn link(&self) -> Result<Link, OpenError> {
        Link::parse(&format!("{}&{}", self.tree, self.settings))
    }

    pub fn is_made(&self) -> bool {
        self.origin == Origin::Made
    }

    pub fn holds(&self, solution: &Solution) -> bool {
        *self.tree == *solution.tree_fragment()
    }
}

impl SavedTrees {
    pub(super) fn new(tab: u64) -> Self {
        Self { by_id: Rc::default(), changed: Vec::new(), tab, ids_made: 0 }
    }

    pub fn new_id(&mut self) -> String {
        self.ids_made += 1;
        format!("{}-{}", self.tab, self.ids_made)
    }

    pub fn get(&self, id: &str) -> Option<&SavedTree> {
        self.by_id.get(id)
    }

    /// Pinned trees first, and otherwise the newest.
    pub fn listed(&self) -> Vec<(&String, &SavedTree)> {
        let mut all: Vec<_> = self.by_id.iter().collect();
        all.order_by_key(|&(id, tree)| std::cmp::Reverse((tree.is_pinned, tree.time, id)));
        all
    }

    pub fn title_of(&self, solution: &Solution) -> Option<&str> {
        Some(&self.get(self.id_of(solution)?)?.title)
    }

    pub fn id_of(&self, solution: &Solution) -> Option<&String> {
        self.by_id
            .iter()
            .filter(|(_, tree)| tree.holds(solution))
            .max_by_key(|&(id, tree)| (tree.is_made(), tree.time, id))
            .map(|(id, _)| id)
    }

    pub(super) fn holds(&self, id: &str, solution: &Solution) -> bool {
        self.get(id).is_some_and(|tree| tree.holds(solution))
    }

    /// An example or a game's start is in the menu already, so it is not kept.
    pub(super) fn save(&mut self, id: &str, solution: &Solution, origin: Origin, now: u64) {
        let document = &solution.document;
        if matches!(document.source, Source::Example(_) | Source::Game(_)) && document.edits.is_empty() {
            return self.remove(id);
        }
        let earlier = self.get(id).filter(|earlier| earlier.is_made() || earlier.holds(solution));
        // No address could bring so large a tree back.
        let is_made = earlier.is_some_and(SavedTree::is_made) || solution.tree_fragment().len() > LONGEST_ADDRESS;
        let saved = SavedTree {
            time: now,
            title: earlier.map_or_else(|| self.free_title(&document.title(), id), |earlier| earlier.title.clone()),
            summary: summary(solution),
            origin: if is_made { Origin::Made } else { origin },
            is_pinned: earlier.is_some_and(|earlier| earlier.is_pinned),
            tree: solution.tree_fragment().into(),
            settings: Link::to(document.clone(), 0).fragment_after(""),
        };
        self.insert(id.into(), saved);
        self.evict_seen(MOST_SEEN);
    }

    /// Saves a tree that the user has made in another view, unless it is here already.
    pub fn keep_made(&mut self, solution: &Solution, now: u64) {
        if self.id_of(solution).is_none() {
            let id = self.new_id();
            self.save(&id, solution, Origin::Made, now);
        }
    }

    /// Notes where the user left a tree, so that it opens there again.
    pub(super) fn note_step(&mut self, id: &str, solution: &Solution, step: StepId) {
        let settings = Link::to(solution.document.clone(), step).fragment_after("");
        if self.get(id).is_some_and(|tree| tree.holds(solution) && tree.settings != settings) {
            self.update(id, |tree| tree.settings = settings);
        }
    }

    fn free_title(&self, wanted: &str, id: &str) -> String {
        let numbered = (2..).map(|number| format!("{wanted} ({number})"));
        let is_free = |title: &String| self.by_id.iter().all(|(other, tree)| other == id || tree.title != *title);
        std::iter::once(wanted.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Says whether there was anything to remove. This is the only removal that the user does not ask for.
    pub fn evict_seen(&mut self, most_kept: usize) -> bool {
        let seen = self.listed().into_iter().filter(|(_, tree)| !tree.is_made());
        let evicted: Vec<String> = seen.skip(most_kept).map(|(id, _)| id.clone()).collect();
        evicted.iter().for_each(|id| self.remove(id));
        !evicted.is_empty()
    }

    pub(super) fn apply(&mut self, action: SavedTreeAction) -> Option<Notice> {
        match action {
            SavedTreeAction::Rename { title, .. } if title.trim().is_empty() => {}
            SavedTreeAction::Rename { id, title } => self.update(&id, |tree| {
                tree.title = title.trim().into();
                tree.origin = Origin::Made;
            }),
            SavedTreeAction::TogglePin(id) => self.update(&id, |tree| {
                tree.is_pinned ^= true;
                tree.origin = Origin::Made;
            }),
            SavedTreeAction::Delete(id) => {
                let tree = self.get(&id)?.clone();
                self.remove(&id);
                let notice = Notice::note(format!("“{}” is deleted.", excerpt(&tree.title)));
                return Some(notice.offering("Put it back", SavedTreeAction::PutBack { id, tree }));
            }
            SavedTreeAction::PutBack { id, tree } => drop(self.import(id, tree)),
        }
        None
    }

    /// Adds a tree beside whatever is here. Says whether it was new.
    pub fn import(&mut self, id: String, tree: SavedTree) -> bool {
        let is_new = !self.by_id.values().any(|here| here.tree == tree.tree && (here.is_made() || !tree.is_made()));
        if is_new {
            let id = if self.by_id.contains_key(&id) { self.new_id() } else { id };
            self.insert(id, tree);
        }
        is_new
    }

    fn update(&mut self, id: &str, change: impl FnOnce(&mut SavedTree)) {
        if let Some(mut tree) = self.get(id).cloned() {
            change(&mut tree);
            self.insert(id.into(), tree);
        }
    }

    fn insert(&mut self, id: String, tree: SavedTree) {
        self.changed.push(id.clone());
        Rc::make_mut(&mut self.by_id).insert(id, tree);
    }

    pub(super) fn remove(&mut self, id: &str) {
        if Rc::make_mut(&mut self.by_id).remove(id).is_some() {
            self.changed.push(id.into());
        }
    }

    /// Takes what storage holds under this id, which is no change to store.
    pub fn load(&mut self, id: &str, tree: Option<SavedTree>) {
        let by_id = Rc::make_mut(&mut self.by_id);
        match tree {
            Some(tree) => drop(by_id.insert(id.into(), tree)),
            None => drop(by_id.remove(id)),
        }
    }

    pub fn take_changes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.changed)
    }
}

fn summary(Solution { tree, .. }: &Solution) -> String {
    let scores = tree.leaves().take(SCORES_IN_SUMMARY).filter_map(|leaf| Some(tree.value(leaf)?.typeset()));
    let more = if tree.leaf_count() as usize > SCORES_IN_SUMMARY { " …" } else { "" };
    format!("{}: {}{more}", leaves(tree.leaf_count()), scores.collect::<Vec<_>>().join(", "))
}
