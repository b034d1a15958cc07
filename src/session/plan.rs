//! A change of tree or rules, and the plan that it becomes.

use crate::document::{Example, Link};
use crate::game::Position;
use crate::jobs::{FoundTree, Reply};
use crate::presenter::Labels;
use crate::search::{Rules, StepId};
use crate::session::dialogs::Pasted;
use crate::session::workspace::Direction;
use crate::session::{Document, Origin, Session, View};
use crate::tree::{Edit, Tree};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Change {
    SetRules(Rules),
    /// The open game's position, with other weights or another quiescence.
    SetEvaluation(Position),
    SetPruning(bool),
    ReplayWithPruning,
    SetLabels(Labels),
    /// Node ids are those of the tree on the screen.
    Edit(Edit),
    /// For a tree that names its players: MAX and MIN change places.
    SwapPlayers,
    /// The open tree, written anew as text.
    Rewrite(Box<FoundTree>),
    Undo,
    Redo,

    /// A new tree of the user's own. It takes the present rules, but for any that it names or cannot use.
    Create(Box<FoundTree>),
    LoadExample(&'static Example),
    OpenSaved(String),
    /// A tree in any notation, a link, a saved tree or a backup.
    Paste(Rc<str>),
    /// A file that holds any of those.
    OpenFile {
        name: String,
        bytes: Rc<[u8]>,
    },
    /// A plan that was made earlier, such as a refused one under rules that work.
    Resume(Box<Plan>),
}

/// A document to search, and what to do once that has worked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Plan {
    pub(super) document: Document,
    /// The document's tree, if it has been built.
    pub(super) tree: Option<Tree>,
    pub(super) landing: Landing,
    /// The rules that the user has asked for. Landing on any others gives a notice, with Undo.
    pub(super) asked: Rules,
    /// What the user should be told. It may be empty.
    pub(super) note: String,
    /// Whether the note tells of something that was not asked for, and so comes with Undo.
    pub(super) has_side_effect: bool,
    /// Whether Back should return to what was there before.
    pub(super) is_new_page: bool,
    /// Whether the rules only came along from another tree, so that one which cannot apply gives way.
    pub(super) may_mend_rules: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Landing {
    /// The same work goes on, after this edit of the whole tree if there was one.
    Revise(Option<Edit>),
    History(Direction),
    /// Another tree becomes the open one.
    Open {
        link: Link,
        origin: Origin,
    },
    Visit {
        link: Link,
        from: View,
    },
    /// The open tree comes back from storage, at this step.
    Restore(StepId),
    /// So does a visit.
    RestoreVisit {
        from: View,
        step: StepId,
    },
}

impl Plan {
    pub(super) fn new(document: Document, landing: Landing) -> Self {
        let asked = document.rules;
        Self {
            document,
            tree: None,
            landing,
            asked,
            note: String::new(),
            has_side_effect: false,
            is_new_page: false,
            may_mend_rules: false,
        }
    }

    pub(super) fn visit(link: Link, from: View) -> Self {
        Self::new(link.document.clone(), Landing::Visit { link, from })
    }

    pub(super) fn is_restoring(&self) -> bool {
        matches!(self.landing, Landing::Restore(_) | Landing::RestoreVisit { .. })
    }

    pub(super) fn noting(self, note: &str) -> Self {
        Self { note: note.into(), ..self }
    }
}

/// What the reply to a job is for.
#[derive(Clone)]
pub(crate) enum Purpose {
    Plan(Box<Plan>),
    /// The job reads this text, which was pasted or opened.
    Paste(Pasted),
    /// The job decodes the file that has this name.
    OpenFile(String),
    /// This takes the reply. An error becomes a notice instead.
    Then(Rc<ReplyHandler>),
}

type ReplyHandler = dyn Fn(&mut Session, Reply);

impl Purpose {
    pub(super) fn is_restoring(&self) -> bool {
        matches!(self, Self::Plan(plan) if plan.is_restoring())
    }
}

/// Kept with each entry in the browser's history, so that Back can tell a change of view from another tree.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HistoryMark {
    /// The id of the tree that was open.
    pub work: String,
    pub visit_from: Option<View>,
}
