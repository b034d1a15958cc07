//! Solve backward has a game of its own, since that may be far too large for the open tree.

#[cfg(feature = "ui")]
pub(crate) mod components;
mod state;

use std::any::Any;
use std::rc::Rc;

pub(crate) use state::{Backward, BackwardAction, Solving};

use crate::document::{Document, Link, View};
use crate::jobs::{FoundTree, Outcome, Request};
use crate::session::records::{Places, Record};
use crate::session::{Feature, Session, Stepper, ViewAction};

const PLACE: &str = "view.backward";

pub(super) const FEATURE: &dyn Feature = &BackwardView;

struct BackwardView;

impl Feature for BackwardView {
    fn new_state(&self) -> Rc<dyn Any> {
        Rc::new(Backward::default())
    }

    fn draws_tree(&self) -> bool {
        false
    }

    fn fills_window(&self, session: &Session) -> bool {
        session.state::<Backward>().is_presented
    }

    fn own_stepper(&self, session: &Session) -> Option<Stepper> {
        Some(session.state::<Backward>().stepper())
    }

    fn own_link(&self, session: &Session) -> Option<Link> {
        Some(session.state::<Backward>().link())
    }

    fn link_label(&self) -> &'static str {
        "Link to this game and this step"
    }

    fn is_embedded_whole(&self) -> bool {
        true
    }

    fn prepare(&self, session: &mut Session) {
        if session.state::<Backward>().solving.is_none() {
            session.state_mut::<Backward>().start_solving();
        }
    }

    fn set_stepper(&self, session: &mut Session, stepper: Stepper) {
        let backward = session.state_mut::<Backward>();
        backward.step = stepper.step;
        backward.is_playing = stepper.is_playing;
    }

    fn present(&self, session: &mut Session) -> bool {
        BackwardAction::Present(true).apply(session);
        true
    }

    fn arrive(&self, session: &mut Session, link: &Link) -> bool {
        session.show(View::Backward);
        session.state_mut::<Backward>().open(link);
        true
    }

    fn follow(&self, session: &mut Session, link: &Link) -> bool {
        session.start_new_page();
        self.arrive(session, link)
    }

    fn take_found(&self, session: &mut Session, found: &FoundTree) -> bool {
        let is_position = found.record.is_some();
        if is_position {
            BackwardAction::Open(Document::clone(&found.link.document).into()).apply(session);
        }
        is_position
    }

    fn before_showing(&self, session: &mut Session, view: View) {
        let backward = session.state::<Backward>();
        if view != View::Backward && (backward.is_playing || backward.is_presented) {
            let backward = session.state_mut::<Backward>();
            backward.is_playing = false;
            backward.is_presented = false;
        }
    }

    fn deliver(&self, session: &mut Session, request: &Rc<Request>, outcome: &Outcome) {
        if session.state::<Backward>().awaits(request) {
            session.state_mut::<Backward>().deliver(outcome);
        }
    }

    fn cancel(&self, session: &mut Session) {
        if let solving @ Some(Solving::Running(_)) = &mut session.state_mut::<Backward>().solving {
            *solving = Some(Solving::Cancelled);
        }
    }

    fn store_place(&self, session: &Session) -> Vec<Record> {
        vec![Record::new(PLACE, session.state::<Backward>().link().fragment())]
    }

    fn restore_place(&self, session: &mut Session, places: &Places) {
        if let Some(link) = places.get::<String>(PLACE).and_then(|fragment| Link::parse(&fragment).ok()) {
            session.state_mut::<Backward>().open(&link);
        }
    }
}
