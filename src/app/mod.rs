//! The shell around the user's session: it keeps the session in the address, the browser's history and storage.
//!
//! [`App`] says what an action needs written, as [`Effect`]s. A [`Tab`] carries those out on a browser.

mod parts;
mod storage;
mod tab;

use std::rc::Rc;

pub(crate) use parts::{Gate, Part};
#[cfg(test)]
pub(crate) use storage::all_keys;
pub(crate) use storage::{
    Backups, SaveFailure, SaveWarning, Storage, StorageFull, backup, provide_migration, provide_restoring,
};
pub(crate) use tab::{Host, Tab};

use crate::session::{Action, HistoryMark, Registered, Session, Timing};

#[derive(Clone)]
pub(crate) struct App {
    session: Rc<Session>,
    save_warning: SaveWarning,
}

/// What an action needs done in the browser. Jobs are not here: one runs for as long as the session holds it.
enum Effect {
    /// Store this piece of work, or remove it if it is gone.
    Save(storage::WorkKey),
    /// Leave this address in the browser's history, so that Back returns to it.
    KeepInHistory { address: String, mark: HistoryMark },
    /// Write the address, the views' state, and the work that is still to be stored.
    Write(Timing),
}

impl App {
    /// `tab` makes saved trees' ids unique.
    pub fn new(features: Vec<Registered>, tab: u64) -> Self {
        let saved_work = Registered { view: None, feature: &storage::SavedWork };
        let features = std::iter::once(saved_work).chain(features).collect();
        Self { session: Session::new(features, tab).into(), save_warning: SaveWarning::default() }
    }

    pub fn session(&self) -> &Rc<Session> {
        &self.session
    }

    fn session_mut(&mut self) -> &mut Session {
        Rc::make_mut(&mut self.session)
    }

    pub fn save_warning(&self) -> SaveWarning {
        self.save_warning
    }

    fn apply(&mut self, action: Action, now: u64) -> Vec<Effect> {
        if matches!(action, Action::DismissSaveWarning) {
            self.save_warning.dismiss();
        }
        let session = self.session_mut();
        let timing = action.timing();
        let keep_in_history = Effect::KeepInHistory { address: session.address(), mark: session.history_mark() };
        session.apply(action, now);
        let mut effects: Vec<Effect> = storage::take_changes(session).into_iter().map(Effect::Save).collect();
        if session.take_new_page() {
            effects.extend([keep_in_history, Effect::Write(Timing::Now)]);
        } else {
            effects.extend(timing.map(Effect::Write));
        }
        effects
    }
}
