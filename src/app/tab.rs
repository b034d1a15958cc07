//! The app in one tab of a browser: it starts from the address and storage, and keeps both up to date.

use super::storage::{Migrated, current_key, take_changes};
use crate::session::{Registered, SAVED_KEY, TreeChange};

use super::storage::{Restored, ViewRecords, WorkKey};
use super::{App, Effect, SaveFailure, Storage};
use crate::document::View;
use crate::session::{Action, HistoryMark, NavigationAction, Timing};

/// What a tab needs of its browser.
pub(crate) trait Host {
    /// Shared by all tabs, and kept when the browser closes.
    fn shared_storage(&self) -> &dyn Storage;
    /// This tab's own, and kept only across a reload.
    fn tab_storage(&self) -> &dyn Storage;
    /// The fragment, without its `#`.
    fn address(&self) -> String;
    fn replace_address(&self, fragment: &str, mark: &HistoryMark);
    fn push_address(&self, fragment: &str, mark: &HistoryMark);
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
}

pub(crate) struct Tab<H> {
    app: App,
    host: H,
    views: ViewRecords,
    /// Work that has changed and is not stored yet, because its write is due later or has failed.
    unsaved: indexmap::IndexSet<WorkKey>,
    is_write_due: bool,
    /// What is to happen once the stored trees have been searched.
    after_restoring: Option<Vec<Action>>,
    /// The address holds a link that has yet to open, or that cannot. It stays there, to be reloaded or mended.
    keeps_address: bool,
    /// Whether the link in the address is being opened, and nothing was on the screen before it.
    is_opening: bool,
}

impl<H: Host> Tab<H> {
    /// `id` differs for each loading of the page.
    pub fn open(host: H, features: Vec<Registered>, id: u64) -> Self {
        let mut app = App::new(features, id);
        let session = app.session_mut();
        let own = Migrated::new(host.tab_storage(), &host.tab_storage().keys());
        let shared = Migrated::new(host.shared_storage(), &host.shared_storage().keys());
        for key in shared.keys() {
            if let Some(key) = WorkKey::parse(session, &key) {
                key.read(session, &shared);
            }
        }
        let mut views = ViewRecords::default();
        views.note_unchanged(session);
        let address = host.address();
        // An embed is a guest in someone else's page, and shows just its link.
        let is_embed = address.split('&').any(|pair| pair == "view=embed");
        let restored = if is_embed { Restored::Nothing } else { views.restore(session, &own, &shared) };
        let mut fragments = Vec::new();
        match &restored {
            // A reload. The stored state holds all that the address does, and more.
            Restored::Views { address: Some(stored) } if *stored == address => {}
            Restored::Views { .. } => fragments.push(address),
            // The first release stored no views, and storage may have had no room for them.
            Restored::Nothing => {
                let latest =
                    session.saved_trees().listed().into_iter().map(|(_, tree)| tree).max_by_key(|tree| tree.time);
                let latest = latest.filter(|_| !is_embed && !address.starts_with(SAVED_KEY));
                fragments.extend(latest.map(|tree| format!("{}&{}", tree.tree, tree.settings)));
                fragments.push(address);
            }
        }
        let arrive = |fragment| NavigationAction::Arrive { fragment, mark: None }.into();
        let after_restoring = Some(fragments.into_iter().filter(|fragment| !fragment.is_empty()).map(arrive).collect());

        let mut tab = Self {
            app,
            host,
            views,
            unsaved: Default::default(),
            is_write_due: false,
            after_restoring,
            keeps_address: false,
            is_opening: true,
        };
        tab.continue_opening();
        if matches!(restored, Restored::Nothing) {
            // The default tree, which the user never saw, is not theirs to undo back to.
            tab.app.session_mut().forget_history();
        }
        tab
    }

    /// Takes in a feature that has arrived since the page opened, with all that it has stored.
    pub fn add_feature(&mut self, registered: Registered) {
        let session = self.app.session_mut();
        session.add_feature(registered);
        let shared = self.host.shared_storage();
        for key in shared.keys() {
            if let Some(key) = WorkKey::parse(session, &key).filter(|key| key.is_of(registered.feature)) {
                key.read(session, shared);
            }
        }
        self.views.restore_feature(session, registered.feature, self.host.tab_storage(), shared);
        // What was stored may be older than what the user has done since.
        registered.feature.before_showing(session, session.view());
        registered.feature.tree_changed(session, &TreeChange::Restored);
        session.prepare_view();
    }

    fn continue_opening(&mut self) {
        if let Some(actions) = self.after_restoring.take_if(|_| !self.app.session.is_restoring()) {
            self.views.finish_restoring(self.app.session_mut());
            actions.into_iter().for_each(|action| self.dispatch(action));
        }
        self.is_opening &= self.app.session.awaited().is_some();
    }

    pub fn app(&self) -> &App {
        &self.app
    }

    /// Whether the state still holds a tree that would only flash by.
    pub fn is_opening(&self) -> bool {
        self.is_opening
    }

    /// Whether [`Tab::write`] should be called once the user pauses.
    pub fn is_write_due(&self) -> bool {
        self.is_write_due
    }

    pub fn dispatch(&mut self, action: Action) {
        let is_arrival = matches!(action, Action::Navigation(NavigationAction::Arrive { .. }));
        if let Some(actions) = self.after_restoring.as_mut().filter(|_| is_arrival) {
            return actions.push(action);
        }
        let is_about_link = is_arrival || (self.keeps_address && matches!(action, Action::Deliver(_)));
        let effects = self.app.apply(action, self.host.now());
        let is_broken = self.app.session.notice().is_some_and(|notice| notice.is_problem);
        self.keeps_address = if is_about_link {
            is_broken || self.app.session.awaited().is_some()
        } else {
            self.keeps_address && self.app.session.awaited().is_some()
        };
        for effect in effects {
            match effect {
                Effect::Save(key) => drop(self.unsaved.insert(key)),
                Effect::KeepInHistory { address, mark }
                    if address != self.app.session.address() && self.app.session.view() != View::Embed =>
                {
                    self.host.replace_address(&address, &mark);
                    self.host.push_address(&self.app.session.address(), &self.app.session.history_mark());
                }
                Effect::KeepInHistory { .. } => {}
                Effect::Write(Timing::Now) => self.write(),
                Effect::Write(Timing::AfterPause) => self.is_write_due = true,
            }
        }
        self.continue_opening();
    }

    /// Brings the address and storage up to date.
    pub fn write(&mut self) {
        self.is_write_due = false;
        if self.app.session.view() == View::Embed || self.after_restoring.is_some() {
            return;
        }
        self.write_work();
        if !self.keeps_address {
            let address = self.app.session.address();
            // An address must not name a saved tree that storage refused.
            let is_lost =
                address.strip_prefix(SAVED_KEY).is_some_and(|id| self.unsaved.contains(&WorkKey::of_tree(id)));
            self.host.replace_address(if is_lost { "" } else { &address }, &self.app.session.history_mark());
        }
        self.write_place();
    }

    /// For a page that is being hidden or closed. A reload has taken its address already, so that is left as it is.
    pub fn write_before_leaving(&mut self) {
        if self.is_write_due && self.app.session.view() != View::Embed && self.after_restoring.is_none() {
            self.write_work();
            self.write_place();
        }
    }

    fn write_work(&mut self) {
        self.views.keep_others_aside(self.app.session_mut(), self.host.shared_storage());
        let mut failure = self.try_writing_work();
        if failure.is_some() {
            self.make_room();
            failure = self.try_writing_work();
        }
        self.app.save_warning.set(failure);
    }

    fn try_writing_work(&mut self) -> Option<SaveFailure> {
        let session = &self.app.session;
        let storage = self.host.shared_storage();
        self.unsaved.retain(|key| key.write(session, storage).is_err());
        let views = self.views.write_made(session, self.host.tab_storage(), storage);
        let saved_id =
            if session.address_holds_its_tree() { session.saved_trees().id_of(session.solution()) } else { None };
        let in_address = saved_id.map(|id| WorkKey::of_tree(id));
        if views.is_err() || self.unsaved.iter().any(|key| Some(key) != in_address.as_ref()) {
            Some(SaveFailure::Nowhere)
        } else {
            (!self.unsaved.is_empty()).then_some(SaveFailure::OnlyInAddress)
        }
    }

    /// What was only looked at makes room for what was made.
    fn make_room(&mut self) {
        let session = self.app.session_mut();
        let storage = self.host.shared_storage();
        session.saved_trees_mut().evict_seen(0);
        self.unsaved.extend(take_changes(session).into_iter().filter(|key| key.write(session, storage).is_err()));
        ViewRecords::forget_place(storage);
    }

    /// Where the user is can be lost with no warning, since they made none of it.
    fn write_place(&mut self) {
        let address = (!self.keeps_address).then(|| self.host.address());
        for storage in [self.host.tab_storage(), self.host.shared_storage()] {
            ViewRecords::write_place(&self.app.session, address.as_deref(), storage).ok();
        }
    }

    /// Takes in what other tabs have stored: under this key, or with no key, anywhere.
    pub fn read_others(&mut self, key: Option<&str>) {
        let shared = self.host.shared_storage();
        // The other tab may be of an earlier release.
        let storage = Migrated::new(shared, &key.map_or_else(|| shared.keys(), |key| vec![key.into()]));
        let session = self.app.session_mut();
        for key in key.map_or_else(|| storage.keys(), |key| vec![current_key(key)]) {
            if let Some(key) = WorkKey::parse(session, &key).filter(|key| !self.unsaved.contains(key)) {
                key.read(session, &storage);
            }
        }
        self.views.follow_other_tabs(session, &storage);
        session.keep_open_tree_saved(self.host.now());
        let changes = take_changes(session);
        if !changes.is_empty() {
            self.unsaved.extend(changes);
            self.write();
        }
    }
}
