//! What it costs MAX to assume one opponent and meet another. It shows once either side has an imperfect one.

use crate::views::compare::compared;
use std::rc::Rc;

use crate::ui::prelude::*;

use crate::choice::Choice;
use crate::explain::{assumption_costs, opponent_title};
use crate::search::Rules;
use crate::tree::Opponent;
use crate::ui::controls::{card, paragraph};
use crate::ui::store::Connected;
use crate::views::compare::Side;
use crate::wording::hundredths;

/// It takes twelve passes over the tree, on the page's own thread.
const MOST_NODES: u32 = 50_000;

#[component]
pub(super) fn Assumptions(Connected { app }: &Connected) -> Html {
    let is_wanted = Side::BOTH.into_iter().any(|side| compared(app, side).rules.opponent != Opponent::Perfect);
    let open = app.solution().clone();
    // The memo keeps the solution alive, so its address cannot be reused for another.
    let worked = use_memo((Rc::as_ptr(&open), is_wanted), |_| {
        let tree = is_wanted
            .then(|| Rules { opponent: Opponent::Perfect, ..open.document.rules }.apply_to(&open.tree).ok())
            .flatten();
        let is_whole = open.document.has_whole_tree();
        (open, tree.filter(|tree| is_whole && tree.node_count() <= MOST_NODES).and_then(|tree| assumption_costs(&tree)))
    });
    let title = "What each assumption costs";
    let Some(results) = &worked.1 else {
        let refusal = paragraph(
            "hint",
            "This is worked out for whole trees of up to 50,000 nodes whose averages can be held exactly.",
        );
        return if is_wanted { card("assumptions", title, title, refusal) } else { Html::default() };
    };
    let row = |(assumed, &opponent): (usize, &Opponent)| {
        let cell = |actual: usize| {
            let (result, best) = (results[assumed][actual], results[actual][actual]);
            let cost = best.checked_add(-result).filter(|_| best != result).map_or(String::new(), |cost| {
                format!(
                    " costs {}",
                    Some(cost.typeset())
                        .filter(|exact| exact.len() < 9)
                        .unwrap_or_else(|| format!("≈{}", hundredths(cost.approximate())))
                )
            });
            html! { <td><b translate="no">{ result.typeset() }</b><span class="cost">{ cost }</span></td> }
        };
        html! { <tr><th scope="row">{ format!("Assumes {}", opponent_title(opponent).to_lowercase()) }</th><>{ for (0..results.len()).map(cell) }</></tr> }
    };
    let heading = |&opponent: &Opponent| html! { <th scope="col">{ format!("Meets {}", opponent_title(opponent).to_lowercase()) }</th> };
    let body = html! {
        <>
            <table class="small-table">
                <thead><tr><th scope="col">{ "MAX" }</th><>{ for Opponent::ALL.iter().map(heading) }</></tr></thead>
                <tbody>{ for Opponent::ALL.iter().enumerate().map(row) }</tbody>
            </table>
            { paragraph("hint", "Each cell is what MAX gets on average, by playing the moves that are best against the opponent it assumes. The cost is against the right assumption.") }
        </>
    };
    card("assumptions", title, title, body)
}
