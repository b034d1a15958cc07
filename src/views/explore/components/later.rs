//! The cards and panels that the default tree does not need. They arrive with the games.

use crate::app::Part;
use crate::presenter::Card;
use crate::tree::NodeId;
use crate::ui::arriving::Arriving;
use crate::ui::prelude::*;
use crate::ui::store::Store;

pub(super) struct LaterCards {
    pub search_card: fn(&Store, Card) -> Html,
    pub trace_table: fn(&Store) -> Html,
    pub position_facts: fn(&Store) -> Html,
    pub evaluation: fn(&Store) -> Html,
    pub what_if: fn(&Store, NodeId) -> Html,
    pub ucb_bars: fn(&Store, NodeId) -> Html,
    /// This draws a position, with the sum that gave its estimate.
    pub board: fn(&Store, NodeId) -> Html,
}

/// Draws with one of them, or else fetches them.
pub(super) fn later(app: &Store, draw: impl FnOnce(&LaterCards) -> Html) -> Html {
    super::later_cards().map_or_else(|| arriving(app), draw)
}

fn arriving(app: &Store) -> Html {
    html! { <Arriving app={app.clone()} parts={vec![Part::Extras]} /> }
}
