//! Compare shows the open tree under two sets of rules.

#[cfg(feature = "ui")]
pub(crate) mod components;
mod state;
mod stored;

use std::any::Any;
use std::rc::Rc;

pub(crate) use state::{Compare, CompareAction, Growth, Side, compared};
use stored::StoredCompare;

use crate::document::{END, Link, View};
use crate::session::records::{Places, Record};
use crate::session::{Feature, NavigationAction, Session};

const PLACE: &str = "view.compare";

pub(super) const FEATURE: &dyn Feature = &CompareView;

struct CompareView;

impl Feature for CompareView {
    fn new_state(&self) -> Rc<dyn Any> {
        Rc::new(Compare::default())
    }

    fn link(&self, session: &Session, link: Link) -> Link {
        let growth = session.state::<Compare>().growth_alone();
        Link { sides: state::compared_sides(session), growth, step: session.own_step(), ..link }
    }

    fn link_label(&self) -> &'static str {
        "Link to this comparison"
    }

    fn featured_search(&self, session: &Session) -> Option<Link> {
        Some(Link::to(compared(session, session.state::<Compare>().featured()), END))
    }

    fn visit_words(&self, _: &Session) -> (&'static str, &'static str) {
        ("This is one side of Compare, under that side's rules.", "Back to Compare")
    }

    fn follow(&self, session: &mut Session, link: &Link) -> bool {
        let compare = session.state_mut::<Compare>();
        compare.follow(&Link { sides: compare.chosen_sides(), ..link.clone() });
        session.handle(NavigationAction::Show(View::Compare).into());
        true
    }

    fn keep_settings(&self, session: &Session, link: Link) -> Link {
        Link { sides: session.state::<Compare>().chosen_sides(), growth: None, ..link }
    }

    fn take_settings(&self, session: &mut Session, link: &Link) {
        session.state_mut::<Compare>().follow(link);
    }

    fn store_place(&self, session: &Session) -> Vec<Record> {
        vec![Record::new(PLACE, StoredCompare::new(session.state()))]
    }

    fn restore_place(&self, session: &mut Session, places: &Places) {
        if let Some(stored) = places.get::<StoredCompare>(PLACE) {
            stored.restore(session.state_mut());
        }
    }
}
