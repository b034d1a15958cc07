//! Keeps the address bar and the browser's storage up to date, and starts the app from them.

use std::cell::RefCell;
use std::rc::Rc;

use crate::ui::prelude::*;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::HashChangeEvent;

use super::browser::{self, LocalStorage, address, crash};
use super::store::Store;
use crate::app::{Action, App, Notice, Play, Progress, Shelf, load_draft, save_draft};
use crate::document::{Link, View};

/// Browsers throttle writes to the address, so a step is written only once the steps pause.
const PAUSE_MILLIS: u32 = 250;
/// Past this, the address only names the saved copy. Safari's limit is the lowest, at about 80,000.
const LONGEST_ADDRESS: usize = 60_000;
const SAVED_KEY: &str = "saved=";

pub(super) fn shelf() -> Shelf<'static> {
    thread_local! {
        static TAB: u64 = browser::random_below(u32::MAX).into();
    }
    Shelf { storage: &LocalStorage, tab: TAB.with(|tab| *tab) }
}

/// The link in the address if there is a good one, or else the latest work, or else a first visit.
pub(super) fn restore() -> App {
    let (mut app, fragment) = (App::new(), address::fragment());
    app.progress = Rc::new(Progress::load(&LocalStorage));
    (app.draft, app.is_draft_old) = (load_draft(&LocalStorage), true);
    if !fragment.is_empty() {
        app.apply(arrival(&fragment));
    }
    let problem = app.notice.clone().filter(|notice| notice.is_problem);
    if let Some(latest) = shelf().recent().first().filter(|_| fragment.is_empty() || problem.is_some()) {
        app.apply(Action::Arrive(latest.fragment()));
        problem.into_iter().for_each(|problem| app.notify_once_landed(problem));
    }
    if app.view == View::Play || app.waiting.is_some() {
        let own = shelf().recent().into_iter().find(|entry| !entry.is_example);
        own.and_then(|own| Link::parse(&own.fragment()).ok())
            .into_iter()
            .for_each(|link| app.apply(Action::Play(Play::Park(link))));
    }
    app.apply(Action::ForgetHistory);
    app
}

fn arrival(fragment: &str) -> Action {
    match fragment.strip_prefix(SAVED_KEY).map(|name| shelf().find(name)) {
        None => Action::Arrive(fragment.into()),
        Some(Some(entry)) => Action::Arrive(entry.fragment()),
        Some(None) => Action::Notify(Some(Notice::problem(
            "This link names a tree that was too large for an address, and is not saved in this browser. Ask for it as a file.".into(),
        ))),
    }
}

#[derive(Default)]
struct Memory {
    /// The latest state, and whether it has yet to be written.
    latest: Option<App>,
    is_dirty: bool,
    has_warned: bool,
}

impl Memory {
    fn write(&mut self, store: &Store, set_address: fn(&str)) {
        let Some(app) = self.latest.as_ref().filter(|app| app.view != View::Embed) else { return };
        self.is_dirty = false;
        let (name, fragment) = (shelf().save(app, js_sys::Date::now() as u64), app.fragment());
        let fits = fragment.len() <= LONGEST_ADDRESS;
        set_address(&if fits { fragment } else { format!("{SAVED_KEY}{}", name.as_deref().unwrap_or("")) });
        if name.is_none() && !(self.has_warned && fits) && app.notice.as_ref().is_none_or(|notice| !notice.is_problem) {
            self.has_warned = true;
            let advice =
                if fits { "The address still holds it, so bookmark it" } else { "It is too large for the address" };
            let text = format!(
                "This browser cannot save your work: its storage is full or turned off. {advice}, or save a file from the Tree menu."
            );
            store.complain(text);
        }
    }
}

#[hook]
pub(super) fn use_memory(app: &Store) {
    let memory: Rc<RefCell<Memory>> = use_mut_ref(Memory::default);
    let (store, shared) = (app.clone(), memory.clone());
    use_effect_with((), move |()| {
        let window = browser::window();
        let arrivals = store.clone();
        let on_arrival = browser::listen(&window, "hashchange", move |event| {
            let address = event.unchecked_ref::<HashChangeEvent>().new_url();
            arrivals.send(arrival(address.split_once('#').map_or("", |(_, fragment)| fragment)));
        });
        // Phones close a hidden page without any further event.
        let on_hide = browser::listen(&browser::document(), "visibilitychange", move |_| {
            if let Some(mut memory) = shared.try_borrow_mut().ok().filter(|memory| memory.is_dirty) {
                memory.write(&store, address::replace);
            }
        });
        move || drop((on_arrival, on_hide))
    });

    let last_draft = use_mut_ref(|| app.draft.clone());
    use_effect_with(app.draft.clone(), move |draft| {
        let before = last_draft.replace(draft.clone());
        if before != *draft {
            save_draft(&LocalStorage, before.as_deref(), draft.as_deref());
        }
    });

    let (store, is_loaded) = (app.clone(), use_mut_ref(|| false));
    let has_failed = use_mut_ref(|| false);
    use_effect_with(app.progress.clone(), move |progress| {
        if is_loaded.replace(true)
            && !progress.save(&LocalStorage, js_sys::Date::now() as u64)
            && !has_failed.replace(true)
        {
            store.complain("This browser cannot save your answers: its storage is full or turned off.".into());
        }
    });

    let store = app.clone();
    use_effect_with(
        (Rc::as_ptr(&app.solution), app.page, app.link().fragment_after(""), app.waiting.is_some()),
        move |_| {
            crash::keep(store.solution.clone());
            let mut state = memory.borrow_mut();
            let (before, mut timer) = (state.latest.as_ref().map(|app| (Rc::as_ptr(&app.solution), app.page)), None);
            let is_new_page = before.is_some_and(|(_, page)| page != store.page);
            if is_new_page {
                state.write(&store, address::replace);
            }
            if store.waiting.is_none() {
                state.latest = Some((*store).clone());
            }
            match before {
                // The address may already be the one that is being opened.
                _ if store.waiting.is_some() => state.is_dirty = false,
                _ if is_new_page => state.write(&store, address::push),
                // A change is written at once, unless it came from the address, which then holds it already.
                Some((solution, _))
                    if solution != Rc::as_ptr(&store.solution) && address::fragment() != store.fragment() =>
                {
                    state.write(&store, address::replace)
                }
                // A first visit keeps its clean address, and a broken link stays there to be mended.
                None if address::fragment().is_empty()
                    || store.notice.as_ref().is_some_and(|notice| notice.is_problem) => {}
                _ => {
                    state.is_dirty = true;
                    let (memory, seen) = (memory.clone(), address::fragment());
                    timer = Some(Timeout::new(PAUSE_MILLIS, move || {
                        // If the address has changed, a new link is about to arrive.
                        if address::fragment() == seen {
                            memory.borrow_mut().write(&store, address::replace);
                        }
                    }));
                }
            }
            move || drop(timer)
        },
    );
}
