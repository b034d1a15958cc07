//! Where the user left each part of the app. Each part is stored under its own key, as `{"version", "state"}`.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{PREFIX, Storage, StorageFull, to_json, usable_key};
use crate::app::changes::{Landing, Plan};
use crate::app::dialogs::Draft;
use crate::app::lessons::StoredLessons;
use crate::app::navigation::Navigation;
use crate::app::play::StoredTable;
use crate::app::playback::StoredPlayback;
use crate::app::workspace::StoredWorkspace;
use crate::app::{App, Compare, Dialogs, PlayAction, Selection};
use crate::game::GAMES;

const VERSION: u32 = 1;
pub(super) const DRAFT: &str = "draft";
/// Longer text came from a file, and would take the room of saved trees.
const MOST_DRAFT_BYTES: usize = 100_000;

#[derive(Serialize, Deserialize)]
struct Record<T> {
    version: u32,
    state: T,
}

#[derive(Serialize, Deserialize)]
struct DraftRecord {
    version: u32,
    text: Rc<str>,
    #[serde(default)]
    revises_open_tree: bool,
    /// Left out by the first release, which did not know.
    #[serde(default)]
    is_current: bool,
}

/// What one tab has written, so that it writes only what has changed since.
#[derive(Default)]
pub(in crate::app) struct ViewRecords {
    written: BTreeMap<String, String>,
    /// What has to wait until the stored trees have been searched.
    to_restore: Option<(StoredPlayback, Selection)>,
}

pub(super) fn game_key(index: usize) -> String {
    format!("game.{}", GAMES[index].about.name)
}

fn game_key_in(storage: &dyn Storage, index: usize) -> String {
    let is_readable = |record: &str| state::<StoredTable>(Some(record.into())).is_some();
    usable_key(storage, format!("{PREFIX}{}", game_key(index)), is_readable)
}

fn stored_game(storage: &dyn Storage, index: usize) -> Option<StoredTable> {
    state(storage.get(&game_key_in(storage, index)))
}

fn record(state: impl Serialize) -> String {
    to_json(&Record { version: VERSION, state })
}

/// What a later release wrote is passed over.
pub(super) fn state<T: DeserializeOwned>(json: Option<String>) -> Option<T> {
    let record: Record<T> = serde_json::from_str(&json?).ok()?;
    (record.version == VERSION).then_some(record.state)
}

pub(super) fn read_draft(json: Option<String>) -> Option<Draft> {
    let DraftRecord { version, text, revises_open_tree, is_current } = serde_json::from_str(&json?).ok()?;
    (version == VERSION && !text.is_empty()).then_some(Draft {
        text,
        revises_open_tree,
        is_outdated: !is_current,
        encoding_note: None,
    })
}

impl App {
    /// These refer to one another, so the latest tab writes them all.
    fn place_records(&self, workspace: StoredWorkspace, address: Option<&str>) -> [(String, String); 9] {
        [
            ("view.workspace", record(workspace)),
            ("view.navigation", record(&self.navigation)),
            ("view.playback", record(self.playback.stored())),
            ("view.selection", record(&self.selection)),
            ("view.practice", record(self.practice.stored())),
            ("view.compare", record(self.compare.stored())),
            ("view.play", record((self.play.hides_values(), self.play.is_presented()))),
            ("view.lesson", record(self.lessons.stored())),
            ("view.place", record((address, self.play.current_name()))),
        ]
        .map(|(name, record)| (name.into(), record))
    }

    /// The user made these, so only a tab that changes one writes it.
    pub(super) fn made_records(&self) -> Vec<(String, String)> {
        let draft = self.dialogs.draft().filter(|draft| draft.text.len() <= MOST_DRAFT_BYTES);
        let draft = DraftRecord {
            version: VERSION,
            text: draft.map_or_else(Rc::default, |draft| draft.text.clone()),
            revises_open_tree: draft.is_some_and(|draft| draft.revises_open_tree),
            is_current: draft.is_some_and(|draft| !draft.is_outdated),
        };
        let games = (0..GAMES.len()).map(|index| (game_key(index), record(self.play.stored(index))));
        games.chain([(DRAFT.into(), to_json(&draft)), ("view.dialogs".into(), record(self.dialogs.fields()))]).collect()
    }

    /// If the stored tree cannot be had, the default one must not be saved in its place.
    pub(in crate::app) fn abandon_restoring(&mut self) {
        self.workspace.forget_history();
        self.workspace.restart_work(self.saved_trees.new_id());
    }
}

impl ViewRecords {
    /// Brings the views back, from this tab's own copy if it has one. Gives the address that they were stored with.
    pub fn restore(&mut self, app: &mut App, own: &dyn Storage, shared: &dyn Storage) -> Restored {
        let get = |name: &str| own.get(&format!("{PREFIX}{name}")).or_else(|| shared.get(&format!("{PREFIX}{name}")));
        for index in 0..GAMES.len() {
            let stored = stored_game(own, index).or_else(|| stored_game(shared, index));
            stored.into_iter().for_each(|stored| app.play.restore(index, stored));
        }
        app.dialogs = Dialogs::restored(read_draft(get(DRAFT)), state(get("view.dialogs")).unwrap_or_default());
        self.note_unchanged(app);

        let (address, game): (Option<String>, String) = state(get("view.place")).unwrap_or_default();
        app.play.apply(PlayAction::Choose(GAMES.iter().position(|known| known.about.name == game).unwrap_or(0)), 0);
        let (hides_values, is_presented) = state(get("view.play")).unwrap_or_default();
        app.play.apply(PlayAction::HideValues(hides_values), 0);
        app.play.apply(PlayAction::Present(is_presented), 0);
        app.compare = state(get("view.compare")).map_or_else(Compare::default, Compare::restored);
        state(get("view.practice")).into_iter().for_each(|stored| app.practice.restore(stored));
        let lessons = |storage: &dyn Storage| state::<StoredLessons>(storage.get(&format!("{PREFIX}view.lesson")));
        let stored = lessons(own).or_else(|| lessons(shared).map(StoredLessons::without_student));
        stored.into_iter().for_each(|stored| app.lessons.restore(stored));
        let Some(workspace) = state::<StoredWorkspace>(get("view.workspace")) else { return Restored::Nothing };
        let Some(open) = workspace.open(&app.saved_trees) else { return Restored::Nothing };

        app.navigation = state::<Navigation>(get("view.navigation")).unwrap_or_default();
        app.workspace.restore(&workspace);
        app.workspace.set_labels(open.labels);
        self.to_restore = state(get("view.playback")).zip(state(get("view.selection")));
        app.start(Plan::new(open.document, Landing::Restore(open.step)));
        if let Some((visit, from)) = workspace.visit(&app.saved_trees) {
            let plan = Plan::new(visit.document, Landing::RestoreVisit { from, step: visit.step });
            app.start_in_turn(plan);
        }
        Restored::Views { address }
    }

    /// What the user made counts as written, until this tab changes it.
    pub fn note_unchanged(&mut self, app: &App) {
        self.written = app.made_records().into_iter().collect();
    }

    /// Called once nothing more is being searched.
    pub fn finish_restoring(&mut self, app: &mut App) {
        app.playback.set_audience(app.view());
        if let Some((playback, selection)) = self.to_restore.take() {
            app.playback.restore(&playback, &app.workspace.shown().trace);
            app.selection = selection;
        }
        app.selection.keep_within(app.workspace.shown().trace.tree());
        app.practice.keep_selection_within(app.workspace.open());
    }

    /// Goes on to where another tab has got in a game that this one holds an earlier part of.
    pub fn follow_other_tabs(&mut self, app: &mut App, shared: &dyn Storage) {
        for index in 0..GAMES.len() {
            if stored_game(shared, index).is_some_and(|stored| app.play.catch_up(index, stored)) {
                self.written.insert(game_key(index), record(app.play.stored(index)));
            }
        }
        app.prepare_view();
    }

    /// Before this tab writes a game over one that another tab has played since, it puts that one aside.
    pub fn keep_other_games(&self, app: &mut App, shared: &dyn Storage) {
        for index in 0..GAMES.len() {
            let written = self.written.get(&game_key(index));
            let is_to_be_written = written != Some(&record(app.play.stored(index)));
            if is_to_be_written && written != shared.get(&game_key_in(shared, index)).as_ref() {
                stored_game(shared, index).into_iter().for_each(|other| app.play.keep_aside(index, other));
            }
        }
    }

    /// Writes a game or a draft that this tab has changed. Fails if one could not be kept past the tab's closing.
    pub fn write_made(&mut self, app: &App, own: &dyn Storage, shared: &dyn Storage) -> Result<(), StorageFull> {
        let mut outcome = Ok(());
        for (name, record) in app.made_records() {
            write_if_other(own, &format!("{PREFIX}{name}"), &record).ok();
            let before = self.written.get(&name).cloned();
            if before.as_ref() == Some(&record) {
                continue;
            }
            let game = (0..GAMES.len()).find(|&index| game_key(index) == name);
            let key = game.map_or(format!("{PREFIX}{name}"), |index| game_key_in(shared, index));
            let text = |record| read_draft(record).map(|draft| draft.text);
            // Using up or outdating this tab's draft is no reason to drop one that another tab has typed since.
            let keeps_other_draft = name == DRAFT
                && text(shared.get(&key)) != text(before.clone())
                && [None, text(before.clone())].contains(&text(Some(record.clone())));
            if keeps_other_draft || shared.set(&key, &record).is_ok() {
                self.written.insert(name, record);
            } else if name != "view.dialogs" {
                outcome = Err(StorageFull);
            }
        }
        outcome
    }

    /// `address` is what the address bar holds, if that stands for this state.
    pub fn write_place(&self, app: &App, address: Option<&str>, storage: &dyn Storage) -> Result<(), StorageFull> {
        let workspace = app.workspace.stored(app.link_step(), &app.saved_trees);
        let write = |workspace| {
            let records = app.place_records(workspace, address);
            records.iter().try_for_each(|(name, record)| write_if_other(storage, &format!("{PREFIX}{name}"), record))
        };
        write(workspace.clone())
            .or_else(|_| write(workspace.without_history()))
            .inspect_err(|_| Self::forget_place(storage))
    }

    /// An old place would come back in the stead of a newer one that found no room. It also frees that room.
    pub fn forget_place(storage: &dyn Storage) {
        storage.remove(&format!("{PREFIX}view.workspace"));
    }
}

pub(in crate::app) enum Restored {
    Nothing,
    Views { address: Option<String> },
}

fn write_if_other(storage: &dyn Storage, key: &str, record: &str) -> Result<(), StorageFull> {
    if storage.get(key).as_deref() == Some(record) { Ok(()) } else { storage.set(key, record) }
}
