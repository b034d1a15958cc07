//! Connects an [`app::Tab`](Tab) to the real browser: its address, its storage, its events and its clock.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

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

const PAUSE_MILLIS: u32 = 250;

struct Browser;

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
    redraw: UseForceUpdateHandle,
    timer: Cell<Option<Timeout>>,
}

impl Connection {
    fn update(self: &Rc<Self>, change: impl FnOnce(&mut Tab<Browser>)) {
        change(&mut self.tab.borrow_mut());
        self.write_after_pause();
        self.redraw.force_update();
    }

    fn write_after_pause(self: &Rc<Self>) {
        let (connection, seen) = (self.clone(), address::fragment());
        let write = move || {
            // If the address has changed, a new link is about to arrive.
            if address::fragment() == seen {
                let before = connection.tab.borrow().app().save_warning().shown();
                connection.tab.borrow_mut().write();
                if connection.tab.borrow().app().save_warning().shown() != before {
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
                connection
                    .update(|tab| tab.dispatch(NavigationAction::Arrive { fragment, mark: address::mark() }.into()));
            }),
            ("storage", |connection, event| {
                // Clearing the storage names no key. What this tab holds is then the only copy, and stays.
                if let Some(key) = event.unchecked_ref::<StorageEvent>().key() {
                    connection.update(|tab| tab.read_others(Some(&key)));
                }
            }),
            // Phones close a hidden page without any further event, and tell it nothing while it is hidden.
            ("visibilitychange", |connection, _| match browser::document().hidden() {
                true => connection.tab.borrow_mut().write_before_leaving(),
                false => connection.update(|tab| tab.read_others(None)),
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

/// The store, and whether the tree that it holds would only flash by.
#[hook]
pub(super) fn use_tab() -> (Store, bool) {
    let redraw = use_force_update();
    let connection = use_memo((), |()| {
        address::leave_scrolling_to_the_page();
        let tab = Tab::open(Browser, crate::views::features(), browser::random_below(u32::MAX).into());
        Connection { tab: tab.into(), redraw, timer: Cell::new(None) }
    });
    let listening = connection.clone();
    use_effect_with((), move |()| {
        listening.write_after_pause();
        let listeners = listening.listen();
        move || drop(listeners)
    });
    let (app, is_opening) = (connection.tab.borrow().app().clone(), connection.tab.borrow().is_opening());
    crash::keep(app.session().workspace().open().clone());
    (
        Store {
            session: app.session().clone(),
            save_warning: app.save_warning(),
            sender: Callback::from(move |action| connection.update(|tab| tab.dispatch(action))),
        },
        is_opening,
    )
}
