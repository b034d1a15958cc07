//! A browser in memory, with its storage, its history and its worker.

use crate::views::tests::{Attempt, Lessons, Play, SaveFailure, current_attempt};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

use crate::app::{Host, Storage, StorageFull, Tab};
use crate::jobs::Request;
use crate::session::{Action, Delivery, HistoryMark, NavigationAction, Session};
use crate::testing::by_worker;
use crate::views::lessons::LessonAction;
use crate::views::play::Analysis;

#[derive(Clone, Default)]
pub(super) struct MemoryStorage {
    pub values: RefCell<BTreeMap<String, String>>,
    /// In bytes. `None` is no limit.
    pub quota: Cell<Option<usize>>,
}

impl MemoryStorage {
    pub fn bytes(&self) -> usize {
        self.values.borrow().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Storage for MemoryStorage {
    fn keys(&self) -> Vec<String> {
        self.values.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageFull> {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let growth = (key.len() + value.len()).saturating_sub(freed);
        if growth > 0 && self.quota.get().is_some_and(|quota| self.bytes() + growth > quota) {
            return Err(StorageFull);
        }
        self.values.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.values.borrow_mut().remove(key);
    }
}

type HistoryEntry = (String, Option<HistoryMark>);

#[derive(Clone, Default)]
pub(super) struct Window {
    pub shared: Rc<MemoryStorage>,
    pub own: Rc<MemoryStorage>,
    /// The current entry is last.
    history: Rc<RefCell<Vec<HistoryEntry>>>,
    clock: Rc<Cell<u64>>,
}

impl Host for Window {
    fn shared_storage(&self) -> &dyn Storage {
        &*self.shared
    }

    fn tab_storage(&self) -> &dyn Storage {
        &*self.own
    }

    fn address(&self) -> String {
        self.history.borrow().last().map_or(String::new(), |(fragment, _)| fragment.clone())
    }

    fn replace_address(&self, fragment: &str, mark: &HistoryMark) {
        self.history.borrow_mut().pop();
        self.push_address(fragment, mark);
    }

    fn push_address(&self, fragment: &str, mark: &HistoryMark) {
        self.history.borrow_mut().push((fragment.into(), Some(mark.clone())));
    }

    fn now(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }
}

/// One loading of the page.
pub(super) struct Page {
    pub window: Window,
    pub tab: Tab<Window>,
}

impl Deref for Page {
    type Target = Session;

    fn deref(&self) -> &Session {
        self.tab.app().session()
    }
}

impl Page {
    /// In a new browser. An empty fragment is a first visit.
    pub fn open(fragment: &str) -> Self {
        Self::with_storage(MemoryStorage::default(), fragment)
    }

    pub fn with_storage(shared: MemoryStorage, fragment: &str) -> Self {
        let clock = Rc::new(Cell::new(2_000_000_000_000));
        Self::load(Window { shared: shared.into(), clock, ..Window::default() }, fragment)
    }

    fn load(window: Window, fragment: &str) -> Self {
        if window.address() != fragment {
            window.history.borrow_mut().push((fragment.into(), None));
        }
        let mut page = Self { tab: Tab::open(window.clone(), crate::views::features(), window.now()), window };
        page.settle();
        page
    }

    /// Another tab of the same browser. With no fragment, it is also what a restart gives.
    pub fn new_tab(&self, fragment: &str) -> Self {
        Self::load(Window { own: Rc::default(), history: Rc::default(), ..self.window.clone() }, fragment)
    }

    pub fn reload(&mut self) {
        self.tab.write_before_leaving();
        *self = Self::load(self.window.clone(), &self.window.address());
    }

    /// What a reload would give, in a copy of the browser.
    pub fn reloaded_copy(&self) -> Self {
        let Window { shared, own, history, clock } = &self.window;
        let (shared, own) = (Rc::new((**shared).clone()), Rc::new((**own).clone()));
        Self::load(
            Window { shared, own, history: Rc::new((**history).clone()), clock: clock.clone() },
            &self.window.address(),
        )
    }

    /// Does not wait for the worker, or for a pause.
    pub fn start(&mut self, action: impl Into<Action>) {
        self.tab.dispatch(action.into());
    }

    pub fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.start(action);
        self.settle();
        self
    }

    /// Types a link into the address bar.
    pub fn start_going_to(&mut self, fragment: &str) {
        self.window.history.borrow_mut().push((fragment.into(), None));
        self.start(NavigationAction::Arrive { fragment: fragment.into(), mark: None });
    }

    pub fn go_to(&mut self, fragment: &str) -> &mut Self {
        self.start_going_to(fragment);
        self.settle();
        self
    }

    pub fn go_back(&mut self) -> &mut Self {
        let mut history = self.window.history.borrow_mut();
        history.pop();
        let (fragment, mark) = history.last().cloned().unwrap_or_default();
        drop(history);
        self.act(NavigationAction::Arrive { fragment, mark })
    }

    /// Presses the button of the notice.
    pub fn accept_offer(&mut self) -> &mut Self {
        let offer = self.notice().and_then(|notice| notice.offers.first().cloned()).expect("a notice offers something");
        self.act(*offer.action)
    }

    pub fn delivery(request: &Rc<Request>) -> Action {
        Action::Deliver(Delivery { request: request.clone(), outcome: by_worker(request) })
    }

    /// Lets the worker finish the awaited jobs, and then lets a pause go by.
    pub fn settle(&mut self) {
        while let Some(request) = self.awaited().cloned() {
            self.start(Self::delivery(&request));
        }
        while let Some(request) = self.state::<Lessons>().shown().and_then(|open| open.session()?.awaited().cloned()) {
            self.start(LessonAction::OnPage(Self::delivery(&request).into()));
        }
        if self.tab.is_write_due() {
            self.tab.write();
        }
    }

    /// Play's search is left running unless a test asks for it, since it may be large.
    pub fn finish_analysis(&mut self) -> &mut Self {
        match self.state::<Play>().analysis().cloned() {
            Some(Analysis::Running(request)) => self.act(Self::delivery(&request)),
            _ => self,
        }
    }

    pub fn attempt(&self) -> Rc<Attempt> {
        current_attempt(self)
    }

    pub fn save_failure(&self) -> Option<SaveFailure> {
        self.tab.app().save_warning().shown()
    }

    pub fn notice_text(&self) -> &str {
        self.notice().map_or("", |notice| &notice.text)
    }

    pub fn json(&self) -> String {
        self.tree().to_json()
    }

    pub fn step(&self) -> u32 {
        self.playback().step()
    }

    /// The trees that the user made, as JSON, with the newest first.
    pub fn made_trees(&self) -> Vec<String> {
        let made = self.saved_trees().listed().into_iter().filter(|(_, saved)| saved.is_made());
        made.map(|(_, saved)| saved.link().unwrap().document.tree().unwrap().to_json()).collect()
    }
}
