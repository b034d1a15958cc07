//! The stored forms of a session's own parts, and bringing them back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Session;
use super::feature::TreeChange;
use super::navigation::Navigation;
use super::plan::{Landing, Plan};
use super::playback::{Lecture, SPEEDS};
use super::records::{Places, Record, keyword_or_default};
use super::selection::{Panel, Selection, WhatIfChoices};
use super::workspace::StoredWorkspace;
use crate::choice::Choice;

pub(crate) const WORKSPACE: &str = "view.workspace";
const NAVIGATION: &str = "view.navigation";
const PLAYBACK: &str = "view.playback";
const SELECTION: &str = "view.selection";

#[derive(Serialize, Deserialize)]
struct StoredNavigation {
    view: String,
    before_present: String,
    #[serde(default)]
    explored: String,
    #[serde(default)]
    is_first_visit: bool,
}

/// The step is stored with its tree, in the workspace.
#[derive(Serialize, Deserialize)]
struct StoredPlayback {
    speed: String,
    lecture: StoredLecture,
    is_asking: bool,
    #[serde(default)]
    panel: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct StoredLecture {
    hides_listing: bool,
    hides_unread: bool,
    asks: bool,
    goes_by_node: bool,
    shows_timeline: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredSelection {
    node: Option<u32>,
    is_editing: bool,
    panel: Option<String>,
    typed: BTreeMap<String, String>,
    #[serde(default)]
    what_if: StoredWhatIf,
}

#[derive(Default, Serialize, Deserialize)]
struct StoredWhatIf {
    branch: Option<u32>,
    score: Option<String>,
}

impl From<Lecture> for StoredLecture {
    fn from(lecture: Lecture) -> Self {
        let Lecture { hides_listing, hides_unread, asks, goes_by_node, shows_timeline } = lecture;
        Self { hides_listing, hides_unread, asks, goes_by_node, shows_timeline }
    }
}

impl From<StoredLecture> for Lecture {
    fn from(stored: StoredLecture) -> Self {
        let StoredLecture { hides_listing, hides_unread, asks, goes_by_node, shows_timeline } = stored;
        Self { hides_listing, hides_unread, asks, goes_by_node, shows_timeline }
    }
}

impl From<&Selection> for StoredSelection {
    fn from(selection: &Selection) -> Self {
        Self {
            node: selection.node,
            is_editing: selection.is_editing,
            panel: selection.panel.map(|panel| panel.keyword().into()),
            typed: selection.typed.clone(),
            what_if: StoredWhatIf { branch: selection.what_if.branch, score: selection.what_if.score.clone() },
        }
    }
}

impl From<StoredSelection> for Selection {
    fn from(stored: StoredSelection) -> Self {
        Self {
            node: stored.node,
            is_editing: stored.is_editing,
            panel: stored.panel.and_then(|panel| Panel::from_keyword(&panel).ok()),
            typed: stored.typed,
            what_if: WhatIfChoices { branch: stored.what_if.branch, score: stored.what_if.score },
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum History {
    Kept,
    /// Undo is the first thing to give up when storage is full.
    Dropped,
}

/// These records refer to one another, so the latest tab writes them all.
pub(crate) fn store_place(session: &Session, history: History) -> Vec<Record> {
    let mut workspace = session.workspace.stored(session.link_step(), &session.saved_trees);
    if history == History::Dropped {
        workspace = workspace.without_history();
    }
    let navigation = StoredNavigation {
        view: session.navigation.view.keyword().into(),
        before_present: session.navigation.before_present.keyword().into(),
        explored: session.navigation.explored.keyword().into(),
        is_first_visit: session.navigation.is_first_visit,
    };
    let playback = StoredPlayback {
        speed: session.playback.speed().label.into(),
        lecture: session.playback.switches().into(),
        is_asking: session.playback.is_asking(),
        panel: session.playback.panel().keyword().into(),
    };
    let mut records = vec![
        Record::new(WORKSPACE, workspace),
        Record::new(NAVIGATION, navigation),
        Record::new(PLAYBACK, playback),
        Record::new(SELECTION, StoredSelection::from(&session.selection)),
    ];
    records.extend(session.features().into_iter().flat_map(|feature| feature.store_place(session)));
    records
}

/// What has to wait until the stored trees have been searched.
#[derive(Default)]
pub(crate) struct Remainder {
    playback: Option<StoredPlayback>,
    selection: Option<StoredSelection>,
}

/// Gives `None` if no tree was stored.
pub(crate) fn restore_place(session: &mut Session, places: &Places) -> Option<Remainder> {
    let workspace: StoredWorkspace = places.get(WORKSPACE)?;
    let open = workspace.open(&session.saved_trees)?;
    session.navigation =
        places.get(NAVIGATION).map_or_else(Navigation::default, |stored: StoredNavigation| Navigation {
            view: keyword_or_default(&stored.view),
            before_present: keyword_or_default(&stored.before_present),
            is_first_visit: stored.is_first_visit,
            explored: keyword_or_default(&stored.explored),
            ..Navigation::default()
        });
    session.workspace.restore(&workspace);
    session.workspace.set_labels(open.labels);
    session.start(Plan::new(open.document, Landing::Restore(open.step)));
    if let Some((visit, from)) = workspace.visit(&session.saved_trees) {
        session.start_in_turn(Plan::new(visit.document, Landing::RestoreVisit { from, step: visit.step }));
    }
    Some(Remainder { playback: places.get(PLAYBACK), selection: places.get(SELECTION) })
}

/// Call it once nothing more is being searched.
pub(crate) fn finish_restoring(session: &mut Session, remainder: Remainder) {
    session.playback.set_audience(session.view());
    let shown = session.workspace.shown().clone();
    if let Some(stored) = remainder.playback {
        let speed = SPEEDS.into_iter().find(|speed| speed.label == stored.speed).unwrap_or_default();
        session.playback.restore(speed, stored.lecture.into(), keyword_or_default(&stored.panel));
        if stored.is_asking {
            session.playback.ask_again(&shown.trace);
        }
    }
    if let Some(stored) = remainder.selection {
        session.selection = stored.into();
    }
    session.selection.keep_within(shown.trace.tree());
    session.announce(&TreeChange::Restored);
    session.prepare_view();
}
