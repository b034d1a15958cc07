//! A node as a text describes it. Each part remembers its place, so that the numbers which reach the tree are known.

use crate::notation::text::{Number, Text};

use super::aside::Aside;
use super::error::Result;
use super::naming;
use super::place::Place;
use crate::score::Score;
use crate::tree::{Counts, Extras, Kind};

#[derive(Clone, Debug, Default)]
pub(super) struct Node {
    pub place: Place,
    pub name: Option<Text>,
    pub kind: Option<Kind>,
    pub value: Option<Number>,
    pub move_label: Option<Text>,
    pub probability: Option<Number>,
    /// Boxed, since few nodes have any and a large text holds millions.
    pub extras: Option<Box<StatedExtras>>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct StatedExtras {
    pub extras: Extras,
    /// It counts only beside a number of visits.
    pub total: Option<Number>,
    /// Of all but the total.
    pub places: Vec<Place>,
    pub asides: Vec<Aside>,
}

impl StatedExtras {
    /// The extras, and the places that they came from.
    pub fn settled(&self) -> (Extras, impl Iterator<Item = Place>) {
        let total = self.total.filter(|_| self.extras.counts.is_some());
        let counts =
            self.extras.counts.map(|counts| Counts { total: total.map_or(Score::ZERO, |total| total.score), ..counts });
        (Extras { counts, ..self.extras.clone() }, self.places.iter().copied().chain(total.map(|total| total.place)))
    }
}

impl Node {
    pub fn has_payoffs(&self) -> bool {
        self.extras.as_ref().is_some_and(|stated| !stated.extras.payoffs.is_empty())
    }

    pub fn at(place: impl Into<Place>) -> Self {
        Self { place: place.into(), ..Self::default() }
    }

    /// For a fact that was found at this place.
    pub fn extras_from(&mut self, place: Place) -> &mut Extras {
        let stated = self.extras.get_or_insert_default();
        stated.places.push(place);
        &mut stated.extras
    }

    /// Keeps the asides of both, and otherwise the node's own extras if it has any.
    pub fn add_extras(&mut self, other: Option<Box<StatedExtras>>) {
        let Some(mut other) = other else { return };
        let own = self.extras.get_or_insert_default();
        own.asides.append(&mut other.asides);
        if own.places.is_empty() && own.total.is_none() {
            **own = StatedExtras { asides: std::mem::take(&mut own.asides), ..*other };
        }
    }

    pub fn set_aside(&mut self, aside: Aside) {
        self.extras.get_or_insert_default().asides.push(aside);
    }

    /// For a node that is given another shape.
    pub fn forget_marker(&mut self) {
        if let Some(stated) = &mut self.extras {
            stated.asides.retain(|aside| !matches!(aside, Aside::Marker(_)));
        }
    }

    /// Keeps a piece that was not used, if it could turn out to matter.
    pub fn remember_ignored(&mut self, piece: &str) {
        if naming::is_telling(piece) {
            self.set_aside(Aside::Ignored(Text::as_written(piece)));
        }
    }

    pub fn leaf(score: &Text) -> Result<Self> {
        Ok(Self { value: Some(score.number()?), ..Self::at(score.place) })
    }
}
