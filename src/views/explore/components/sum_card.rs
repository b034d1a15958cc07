//! With bounded scores: a chance node's range closing in, and the sums that decide whether it may stop.

use crate::ui::prelude::*;

use super::card_parts::framed;
use super::window_card::range_bar;
use crate::explain::{SumView, chip};
use crate::search::CutoffKind;
use crate::ui::store::Store;

pub(super) fn sum_card(app: &Store, sum: &SumView) -> Html {
    let line = |kind: CutoffKind| {
        let (holder, is_met) = (kind.holder(), sum.met == Some(kind));
        let bound = format!("{} = {}", holder.pick("α", "β"), sum.window.bound_of(holder).typeset());
        html! {
            <li class={is_met.then_some("closed")}>
                <span>{ holder.pick("At most ", "At least ") }<span translate="no">{ sum.working(kind) }</span></span>
                <span>{ if is_met { holder.pick("not above ", "not below ") } else { "against " } }<b class={holder.pick("alpha", "beta")} translate="no">{ bound }</b></span>
            </li>
        }
    };
    let body = html! { <>{ range_bar(app, sum.worth.known, Some(sum.window)) }<ul class="sums">{ line(CutoffKind::Alpha) }{ line(CutoffKind::Beta) }</ul></> };
    framed("Range", format!("Range of {}'s {}", chip(app.tree(), sum.node), sum.worth.certainty.noun()), "", body)
}
