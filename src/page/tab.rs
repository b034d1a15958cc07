//! Connects an [`app::Tab`](Tab) to the real browser: its address, its storage, its events and its clock.

use super::loading::{Arrived, NotLoaded, load};
use crate::app::{Gate, Part};
use crate::ui::Components;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsValue;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{HashChangeEvent, StorageEvent};

use crate::app::{Host, Storage, Tab};
use crate::session::HistoryMark;
use crate::ui::browser::{
    BrowserStorage, address, crash, {self},
};
use crate::ui::prelude::*;
use crate::ui::store::Store;

/// Fetching the other parts any sooner would compete with drawing the first tree.
const IDLE_MILLIS: u32 = 1500;
const PAUSE_MILLIS: u32 = 250;

pub(super) struct Browser;

impl Host for Browser {
    fn shared_storage(&self) -> &dyn Storage {
        &BrowserStorage::Local
    }

    fn tab_storage(&self) -> &dyn Storage {
        &BrowserStorage::OfTab
    }

    fn address(&self) -> String {
        Some(address::fragment())
            .filter(|given| !given.is_empty())
            .or_else(browser::edition::own_fragment)
            .unwrap_or_default()
    }

    fn replace_address(&self, fragment: &str, mark: &HistoryMark) {
        address::replace(fragment, mark);
    }

    fn push_address(&self, fragment: &str, mark: &HistoryMark) {
        address::push(fragment, mark);
    }

    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }
}

struct Connection {
    tab: RefCell<Tab<Browser>>,
    gate: RefCell<Gate>,
    revision: Cell<u32>,
    parts: RefCell<Rc<[(Part, &'static Components)]>>,
    redraw: UseForceUpdateHandle,
    timer: Cell<Option<Timeout>>,
}

impl Connection {
    fn revise(&self) {
        self.revision.set(self.revision.get().wrapping_add(1));
    }

    fn read_others(self: &Rc<Self>, key: Option<&str>) {
        self.revise();
        self.update(|tab| tab.read_others(key));
    }

    fn update(self: &Rc<Self>, change: impl FnOnce(&mut Tab<Browser>)) {
        change(&mut self.tab.borrow_mut());
        self.write_after_pause();
        self.redraw.force_update();
    }

    fn dispatch(self: &Rc<Self>, action: Action) {
        if !matches!(action, Action::Playback(playback) if playback.only_moves()) {
            self.revise();
        }
        let admitted = self.gate.borrow_mut().admit(action);
        self.dispatch_all(admitted);
    }

    fn dispatch_all(self: &Rc<Self>, actions: Vec<Action>) {
        // With nothing to apply, nothing is written, so a link that is being held stays in the address.
        if actions.is_empty() {
            return self.redraw.force_update();
        }
        self.update(|tab| actions.into_iter().for_each(|action| tab.dispatch(action)));
    }

    fn take_in(self: &Rc<Self>, mut arrived: Vec<Arrived>) {
        arrived.retain(|arrived| !self.gate.borrow().has(arrived.part));
        for Arrived { registered, .. } in &arrived {
            self.tab.borrow_mut().add_feature(*registered);
        }
        self.revise();
        let released = self.note_arrival(&arrived);
        self.dispatch_all(released);
    }

    /// Gives the actions that were waiting for these parts.
    fn note_arrival(&self, arrived: &[Arrived]) -> Vec<Action> {
        let mut parts = self.parts.borrow_mut();
        *parts =
            parts.iter().copied().chain(arrived.iter().map(|arrived| (arrived.part, arrived.components))).collect();
        self.gate.borrow_mut().open_for(&arrived.iter().map(|arrived| arrived.part).collect::<Vec<_>>())
    }

    async fn load_wanted(self: Rc<Self>, parts: Vec<Part>, on_failure: Callback<String>) {
        match load(parts).await {
            Ok(arrived) => self.take_in(arrived),
            Err(NotLoaded(reason)) => on_failure.emit(reason),
        }
    }

    /// It fetches one part at a time, so that one which the user asks for meanwhile has the line nearly to itself.
    /// A failure matters only once the part is wanted, and it is then tried again.
    async fn load_the_rest(self: Rc<Self>) {
        for part in Part::for_lessons() {
            let Ok(arrived) = load(vec![part]).await else { return };
            self.take_in(arrived);
        }
        browser::try_call(&browser::window(), "prepareTheRest", &JsValue::NULL);
    }

    fn write_after_pause(self: &Rc<Self>) {
        let (connection, seen) = (self.clone(), address::fragment());
        let write = move || {
            // If the address has changed, a new link is about to arrive.
            if address::fragment() == seen {
                let before = connection.tab.borrow().app().save_warning().shown();
                connection.tab.borrow_mut().write();
                if connection.tab.borrow().app().save_warning().shown() != before {
                    connection.revise();
                    connection.redraw.force_update();
                }
            }
        };
        self.timer.set(self.tab.borrow().is_write_due().then(|| Timeout::new(PAUSE_MILLIS, write)));
    }

    fn listen(self: &Rc<Self>) -> Vec<EventListener> {
        type Handler = fn(&Rc<Connection>, &Event);
        let handlers: [(&str, Handler); 5] = [
            ("hashchange", |connection, event| {
                let address = event.unchecked_ref::<HashChangeEvent>().new_url();
                let fragment = address.split_once('#').map_or("", |(_, fragment)| fragment).into();
                connection.dispatch(NavigationAction::Arrive { fragment, mark: address::mark() }.into());
            }),
            ("storage", |connection, event| {
                // Clearing the storage names no key. What this tab holds is then the only copy, and stays.
                if let Some(key) = event.unchecked_ref::<StorageEvent>().key() {
                    connection.read_others(Some(&key));
                }
            }),
            // Phones close a hidden page without any further event, and tell it nothing while it is hidden.
            ("visibilitychange", |connection, _| match browser::document().hidden() {
                true => connection.tab.borrow_mut().write_before_leaving(),
                false => connection.read_others(None),
            }),
            ("pagehide", |connection, _| connection.tab.borrow_mut().write_before_leaving()),
            ("beforeunload", |connection, event| {
                connection.tab.borrow_mut().write_before_leaving();
                if connection.tab.borrow().app().save_warning().has_unsaved_work() {
                    event.prevent_default();
                }
            }),
        ];
        let listen = |(kind, handle): (&'static str, Handler)| {
            let connection = self.clone();
            browser::listen(&browser::window(), kind, move |event| handle(&connection, event))
        };
        handlers.map(listen).into()
    }
}

/// What the top of the page needs for one render.
pub(super) struct TabState {
    pub app: Store,
    /// The tree that the store holds would only flash by.
    pub is_opening: bool,
    /// The user is waiting for these parts.
    pub missing: Vec<Part>,
    /// An action is waiting for them, and can be cancelled.
    pub is_holding: bool,
}

#[hook]
pub(super) fn use_tab(first: &[Arrived]) -> TabState {
    let redraw = use_force_update();
    let connection = use_memo((), |()| {
        address::leave_scrolling_to_the_page();
        let features = first.iter().map(|arrived| arrived.registered).collect();
        let tab = Tab::open(Browser, features, browser::random_below(u32::MAX).into());
        let connection = Connection {
            tab: tab.into(),
            gate: RefCell::default(),
            revision: Cell::new(0),
            parts: RefCell::default(),
            redraw,
            timer: Cell::new(None),
        };
        connection.note_arrival(first);
        connection
    });
    let listening = connection.clone();
    use_effect_with((), move |()| {
        listening.write_after_pause();
        let listeners = listening.listen();
        let idle = Timeout::new(IDLE_MILLIS, move || yew::platform::spawn_local(listening.load_the_rest()));
        move || drop((listeners, idle))
    });
    let callbacks = use_memo((), |()| {
        let dispatching = connection.clone();
        let taking = connection.clone();
        (
            Callback::from(move |action| dispatching.dispatch(action)),
            Callback::from(move |(parts, on_failure)| {
                yew::platform::spawn_local(taking.clone().load_wanted(parts, on_failure))
            }),
        )
    });
    let (sender, load) = (*callbacks).clone();
    let tab = connection.tab.borrow();
    let gate = connection.gate.borrow();
    let session = tab.app().session().clone();
    crash::keep(session.workspace().open().clone());
    TabState {
        is_opening: tab.is_opening(),
        missing: gate.missing(&session),
        is_holding: gate.is_holding(),
        app: Store {
            session,
            save_warning: tab.app().save_warning(),
            parts: connection.parts.borrow().clone(),
            revision: connection.revision.get(),
            load,
            sender,
        },
    }
}
