//! The workspace in storage. Each document is a link's fragment.

use crate::session::records::keyword_or_default;
use crate::session::{LONGEST_ADDRESS, Origin};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Snapshot, Work, Workspace};
use crate::choice::Choice;
use crate::document::{Document, Link, View};
use crate::jobs::Solution;
use crate::search::{Algorithm, RuleKey, StepId};
use crate::session::SavedTrees;

/// Undo and Redo each keep this much across a reload, and no more than this many steps.
const MOST_HISTORY_BYTES: usize = 60_000;
const MOST_HISTORY_STEPS: usize = 100;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredWorkspace {
    open: StoredLink,
    work: StoredWork,
    visit: Option<(StoredLink, String)>,
    undo: Vec<(String, StoredWork)>,
    redo: Vec<(String, StoredWork)>,
    undone_copy: Option<String>,
    pruning_search: String,
    /// The keys and values of that search's rules.
    #[serde(default)]
    pruning_rules: Vec<(String, String)>,
}

/// A tree too large for an address is saved already, and is not stored twice.
#[derive(Clone, Serialize, Deserialize)]
struct StoredLink {
    tree: StoredTree,
    settings: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredTree {
    Fragment(String),
    Saved(String),
}

#[derive(Clone, Serialize, Deserialize)]
struct StoredWork {
    id: String,
    origin: String,
}

impl StoredWork {
    fn new(work: &Work) -> Self {
        Self { id: work.id.clone(), origin: work.origin.keyword().into() }
    }

    fn work(&self) -> Work {
        Work { id: self.id.clone(), origin: Origin::from_keyword(&self.origin).unwrap_or(Origin::Made) }
    }
}

impl StoredLink {
    fn new(solution: &Solution, link: Link, saved: &SavedTrees) -> Self {
        let tree = match solution.tree_fragment() {
            long if long.len() > LONGEST_ADDRESS => {
                StoredTree::Saved(saved.id_of(solution).cloned().unwrap_or_default())
            }
            short => StoredTree::Fragment(short.into()),
        };
        Self { tree, settings: link.fragment_after("") }
    }

    fn link(&self, saved: &SavedTrees) -> Option<Link> {
        let tree = match &self.tree {
            StoredTree::Fragment(fragment) => fragment.as_str(),
            StoredTree::Saved(id) => &saved.get(id)?.tree,
        };
        Link::parse(&format!("{tree}&{}", self.settings)).ok()
    }
}

impl StoredWorkspace {
    pub fn open(&self, saved: &SavedTrees) -> Option<Link> {
        self.open.link(saved)
    }

    /// With the view that it began from.
    pub fn visit(&self, saved: &SavedTrees) -> Option<(Link, View)> {
        self.visit.as_ref().and_then(|(link, from)| Some((link.link(saved)?, keyword_or_default(from))))
    }

    /// The first thing to give up when storage is full.
    pub fn without_history(self) -> Self {
        Self { undo: Vec::new(), redo: Vec::new(), ..self }
    }
}

impl Workspace {
    /// `step` is that of the tree that is shown.
    pub(crate) fn stored(&self, step: StepId, saved: &SavedTrees) -> StoredWorkspace {
        let link = |solution: &Solution, step| {
            StoredLink::new(solution, Link { labels: self.labels, ..Link::to(solution.document.clone(), step) }, saved)
        };
        StoredWorkspace {
            open: link(&self.open, self.step_before_visit().unwrap_or(step)),
            work: StoredWork::new(&self.work),
            visit: self.visit.as_ref().map(|visit| (link(&visit.solution, step), visit.from.keyword().into())),
            undo: store_history(&self.undo),
            redo: store_history(&self.redo),
            undone_copy: self.undone_copy.clone(),
            pruning_search: self.pruning_rules.algorithm.keyword().into(),
            pruning_rules: self.pruning_rules.changed().into_iter().map(|(key, value)| (key.into(), value)).collect(),
        }
    }

    /// All but the trees, which have to be searched first.
    pub(crate) fn restore(&mut self, stored: &StoredWorkspace) {
        self.work = stored.work.work();
        self.undo = restore_history(&stored.undo);
        self.redo = restore_history(&stored.redo);
        self.undone_copy = stored.undone_copy.clone();
        self.pruning_rules.algorithm = Algorithm::from_keyword(&stored.pruning_search).unwrap_or_default();
        for (key, value) in &stored.pruning_rules {
            RuleKey::named(key).and_then(|key| self.pruning_rules.set(key, value)).ok();
        }
    }

    pub(crate) fn restore_open(&mut self, solution: Rc<Solution>) {
        self.replace(solution);
    }
}

fn store_history(snapshots: &[Snapshot]) -> Vec<(String, StoredWork)> {
    let mut bytes = 0;
    let latest = snapshots.iter().rev().take(MOST_HISTORY_STEPS).take_while(|snapshot| {
        bytes += snapshot.tree_fragment.len();
        bytes <= MOST_HISTORY_BYTES
    });
    let store = |snapshot: &Snapshot| {
        let settings = Link::to(Document { rules: snapshot.document.rules, ..Document::default() }, snapshot.step);
        (settings.fragment_after(&snapshot.tree_fragment), StoredWork::new(&snapshot.work))
    };
    let mut stored: Vec<_> = latest.map(store).collect();
    stored.reverse();
    stored
}

fn restore_history(stored: &[(String, StoredWork)]) -> Rc<Vec<Snapshot>> {
    let restore = |(fragment, work): &(String, StoredWork)| {
        let Link { document, step, .. } = Link::parse(fragment).ok()?;
        Some(Snapshot { tree_fragment: document.tree_fragment().into(), document, work: work.work(), step })
    };
    Rc::new(stored.iter().filter_map(restore).collect())
}
