//! The teacher's markings, and where they are in the Marks tab.

mod listing;

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub(crate) use listing::{Filter, Histogram, Listing, SortKey, mean};

use crate::lesson::marks::{Gathered, Marking};

#[derive(Clone, Default)]
pub(crate) struct Marks {
    /// By the id of the lesson.
    markings: BTreeMap<String, Rc<Marking>>,
    /// These are yet to be stored.
    pub(super) changed: Vec<String>,
    /// These hand-ins wait for the teacher to say which lesson they are for.
    pub unplaced: Rc<Gathered>,
    pub listing: Listing,
    pub panel: Panel,
}

/// What is beside the table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Panel {
    #[default]
    Files,
    Gradebook,
    Answer(CellName),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct CellName {
    /// These are the student's key and the page's id.
    pub student: String,
    pub page: String,
}

impl Marks {
    pub fn of(&self, lesson: &str) -> Option<&Rc<Marking>> {
        self.markings.get(lesson)
    }

    pub(super) fn lessons(&self) -> Vec<String> {
        self.markings.keys().cloned().collect()
    }

    /// Takes what storage holds, which is no change to store. Gives what was there.
    pub(super) fn load(&mut self, lesson: &str, marking: Option<Rc<Marking>>) -> Option<Rc<Marking>> {
        match marking {
            Some(marking) => self.markings.insert(lesson.into(), marking),
            None => self.markings.remove(lesson),
        }
    }

    pub(super) fn replace(&mut self, lesson: &str, marking: Option<Rc<Marking>>) -> Option<Rc<Marking>> {
        self.changed.push(lesson.into());
        self.load(lesson, marking)
    }

    pub(super) fn change(&mut self, lesson: &str) -> &mut Marking {
        self.changed.push(lesson.into());
        Rc::make_mut(self.markings.entry(lesson.into()).or_default())
    }

    /// The search and the chosen cell name students.
    pub(super) fn forget_place(&mut self) {
        self.listing = Listing::default();
        self.panel = Panel::default();
    }

    pub fn chosen_cell(&self) -> Option<&CellName> {
        if let Panel::Answer(cell) = &self.panel { Some(cell) } else { None }
    }
}
