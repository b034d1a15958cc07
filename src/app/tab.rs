//! The app in one tab of a browser: it starts from the address and storage, and keeps both up to date.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::screen::SAVED_KEY;
use super::storage::{Restored, ViewRecords, WorkKey};
use super::{Action, App, Effect, HistoryMark, NavigationAction, SaveFailure, Storage, Timing};
use crate::document::View;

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
    app: Rc<App>,
    host: H,
    views: ViewRecords,
    /// Work that has changed and is not stored yet, because its write is due later or has failed.
    unsaved: BTreeSet<WorkKey>,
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
    pub fn open(host: H, id: u64) -> Self {
        let (mut app, mut views, address) = (App::new(id), ViewRecords::default(), host.address());
        for key in host.shared_storage().keys().iter().filter_map(|key| WorkKey::parse(key)) {
            app.read_work(&key, host.shared_storage());
        }
        views.note_unchanged(&app);
        // An embed is a guest in someone else's page, and shows just its link.
        let is_embed = address.split('&').any(|pair| pair == "view=embed");
        let restored = if is_embed {
            Restored::Nothing
        } else {
            views.restore(&mut app, host.tab_storage(), host.shared_storage())
        };
        let mut fragments = Vec::new();
        match &restored {
            // A reload. The stored state holds all that the address does, and more.
            Restored::Views { address: Some(stored) } if *stored == address => {}
            Restored::Views { .. } => fragments.push(address),
            // The first release stored no views, and storage may have had no room for them.
            Restored::Nothing => {
                let latest = app.saved_trees().listed().into_iter().map(|(_, tree)| tree).max_by_key(|tree| tree.time);
                let latest = latest.filter(|_| !is_embed && !address.starts_with(SAVED_KEY));
                fragments.extend(latest.map(|tree| format!("{}&{}", tree.tree, tree.settings)));
                fragments.push(address);
            }
        }
        let arrive = |fragment| NavigationAction::Arrive { fragment, mark: None }.into();
        let after_restoring = Some(fragments.into_iter().filter(|fragment| !fragment.is_empty()).map(arrive).collect());
        let (unsaved, app) = (BTreeSet::new(), Rc::new(app));
        let mut tab = Self {
            app,
            host,
            views,
            unsaved,
            is_write_due: false,
            after_restoring,
            keeps_address: false,
            is_opening: true,
        };
        tab.continue_opening();
        if matches!(restored, Restored::Nothing) {
            // The default tree, which the user never saw, is not theirs to undo back to.
            Rc::make_mut(&mut tab.app).workspace.forget_history();
        }
        tab
    }

    fn continue_opening(&mut self) {
        if let Some(actions) = self.after_restoring.take_if(|_| !self.app.is_restoring()) {
            let app = Rc::make_mut(&mut self.app);
            self.views.finish_restoring(app);
            app.prepare_view();
            actions.into_iter().for_each(|action| self.dispatch(action));
        }
        self.is_opening &= self.app.awaited().is_some();
    }

    pub fn app(&self) -> &Rc<App> {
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
        let effects = Rc::make_mut(&mut self.app).apply(action, self.host.now());
        let is_broken = self.app.notice().is_some_and(|notice| notice.is_problem);
        self.keeps_address = if is_about_link {
            is_broken || self.app.awaited().is_some()
        } else {
            self.keeps_address && self.app.awaited().is_some()
        };
        for effect in effects {
            match effect {
                Effect::Save(key) => drop(self.unsaved.insert(key)),
                Effect::KeepInHistory { address, mark }
                    if address != self.app.address() && self.app.view() != View::Embed =>
                {
                    self.host.replace_address(&address, &mark);
                    self.host.push_address(&self.app.address(), &self.app.history_mark());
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
        if self.app.view() == View::Embed || self.after_restoring.is_some() {
            return;
        }
        self.write_work();
        if !self.keeps_address {
            let address = self.app.address();
            // An address must not name a saved tree that storage refused.
            let is_lost =
                address.strip_prefix(SAVED_KEY).is_some_and(|id| self.unsaved.contains(&WorkKey::Tree(id.into())));
            self.host.replace_address(if is_lost { "" } else { &address }, &self.app.history_mark());
        }
        self.write_place();
    }

    /// For a page that is being hidden or closed. A reload has taken its address already, so that is left as it is.
    pub fn write_before_leaving(&mut self) {
        if self.is_write_due && self.app.view() != View::Embed && self.after_restoring.is_none() {
            self.write_work();
            self.write_place();
        }
    }

    fn write_work(&mut self) {
        self.views.keep_other_games(Rc::make_mut(&mut self.app), self.host.shared_storage());
        let mut failure = self.try_writing_work();
        if failure.is_some() {
            self.make_room();
            failure = self.try_writing_work();
        }
        if failure != self.app.save_warning.failure() {
            Rc::make_mut(&mut self.app).save_warning.set(failure);
        }
    }

    fn try_writing_work(&mut self) -> Option<SaveFailure> {
        let (app, storage) = (&self.app, self.host.shared_storage());
        self.unsaved.retain(|key| app.write_work(key, storage).is_err());
        let views = self.views.write_made(app, self.host.tab_storage(), storage);
        let in_address =
            app.saved_trees.id_of(app.solution()).filter(|_| app.address_holds_its_tree()).cloned().map(WorkKey::Tree);
        if views.is_err() || self.unsaved.iter().any(|key| Some(key) != in_address.as_ref()) {
            Some(SaveFailure::Nowhere)
        } else {
            (!self.unsaved.is_empty()).then_some(SaveFailure::OnlyInAddress)
        }
    }

    /// What was only looked at makes room for what was made.
    fn make_room(&mut self) {
        let (app, storage) = (Rc::make_mut(&mut self.app), self.host.shared_storage());
        app.saved_trees.evict_seen(0);
        self.unsaved
            .extend(app.saved_trees.take_changes().into_iter().filter(|key| app.write_work(key, storage).is_err()));
        ViewRecords::forget_place(storage);
    }

    /// Where the user is can be lost with no warning, since they made none of it.
    fn write_place(&mut self) {
        let address = (!self.keeps_address).then(|| self.host.address());
        for storage in [self.host.tab_storage(), self.host.shared_storage()] {
            self.views.write_place(&self.app, address.as_deref(), storage).ok();
        }
    }

    /// Takes in what other tabs have stored: under this key, or with no key, anywhere.
    pub fn read_others(&mut self, key: Option<&str>) {
        let storage = self.host.shared_storage();
        let keys: Vec<WorkKey> = match key {
            Some(key) => WorkKey::parse(key).into_iter().collect(),
            None => storage.keys().iter().filter_map(|key| WorkKey::parse(key)).collect(),
        };
        let app = Rc::make_mut(&mut self.app);
        keys.iter().filter(|key| !self.unsaved.contains(key)).for_each(|key| app.read_work(key, storage));
        self.views.follow_other_tabs(app, storage);
        app.workspace.keep_saved(&mut app.saved_trees, self.host.now());
        let changes = app.saved_trees.take_changes();
        if !changes.is_empty() {
            self.unsaved.extend(changes);
            self.write();
        }
    }
}
