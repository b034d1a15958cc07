//! The `app` reducer, as components see it.

use std::ops::Deref;
use std::rc::Rc;

use crate::ui::prelude::*;

use crate::app::{Action, App, Notice};

impl Reducible for App {
    type Action = Action;

    fn reduce(mut self: Rc<Self>, action: Action) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(action);
        self
    }
}

#[derive(Clone)]
pub(super) struct Store(pub UseReducerHandle<App>);

/// The props of every component that needs only the store.
#[derive(Properties, PartialEq)]
pub(super) struct Connected {
    pub app: Store,
}

impl Store {
    pub fn send(&self, action: Action) {
        self.0.dispatch(action);
    }

    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        let dispatcher = self.0.dispatcher();
        Callback::from(move |_| dispatcher.dispatch(action.clone()))
    }

    /// A handler that gets the store back along with its event.
    pub fn on<E: 'static>(&self, handle: impl Fn(&Store, E) + 'static) -> Callback<E> {
        let store = self.clone();
        Callback::from(move |event| handle(&store, event))
    }

    pub fn complain(&self, problem: String) {
        self.send(Action::Notify(Some(Notice::problem(problem))));
    }
}

impl Deref for Store {
    type Target = App;

    fn deref(&self) -> &App {
        &self.0
    }
}

/// Never equal: a whole render is cheap, and comparing states would not be.
impl PartialEq for Store {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}
