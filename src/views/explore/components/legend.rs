//! What the tree's shapes and marks mean. It lists only those that this search draws.

use crate::ui::prelude::*;

use crate::document::View;
use crate::presenter::{LegendEntry, presenter};
use crate::scene::{Area, Ink, Point, seat_shape};
use crate::tree::{Seat, seat_title};
use crate::ui::controls::icon;
use crate::ui::store::Store;

pub(crate) fn legend(app: &Store) -> Html {
    legend_of(app, false)
}

/// This is for a tree that cannot be edited, whatever the view.
pub(crate) fn fixed_legend(app: &Store) -> Html {
    legend_of(app, true)
}

fn legend_of(app: &Store, is_fixed: bool) -> Html {
    let entries = presenter(app.trace()).legend(app.trace(), app.workspace().labels());
    let draw = |entry| match entry {
        LegendEntry::Icon { icon, text, more } => with_icon(icon, text, more),
        LegendEntry::Leaf => {
            with_icon("leaf", "Leaf", if app.view() == View::Explore && !is_fixed { ": choose to edit" } else { "" })
        }
        LegendEntry::Seat(seat) => html! { <li>{ seat_icon(seat) }{ seat_title(seat) }</li> },
        LegendEntry::Sign { sign, text } => html! { <li><b>{ sign }</b>{ text }</li> },
        LegendEntry::Sample { label, numbers, whose } => {
            html! { <li><b>{ label }</b><span>{ numbers }<span class="whose">{ format!(", {whose}") }</span></span></li> }
        }
        LegendEntry::Words(text) => html! { <li>{ text }</li> },
    };
    html! { <ul class="legend" aria-label="Legend">{ for entries.into_iter().map(draw) }</ul> }
}

fn with_icon(symbol: &'static str, text: &str, more: &str) -> Html {
    html! { <li class={symbol}>{ icon(symbol) }<span>{ text }<span class="more">{ more }</span></span></li> }
}

pub(super) fn seat_icon(seat: Seat) -> Html {
    let outline = seat_shape(seat, Area::around(Point::new(12.0, 12.0), 19.0, 19.0)).outline();
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path class={format!("fill-{}", Ink::Seat(seat).token())} d={outline} /></svg> }
}
