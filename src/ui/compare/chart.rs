//! What O(b^(d/2)) means.

use crate::ui::prelude::*;

use crate::scene::{growth, growth_chart};
use crate::ui::canvas::Figure;
use crate::ui::controls::{card, group, paragraph, toggle};
use crate::wording::grouped;

#[component]
pub(super) fn GrowthCard() -> Html {
    let branching = use_state(|| 3);
    let rows = use_memo(*branching, |&branching| growth(branching));
    let Some(&last) = rows.last() else { return Html::default() };
    let choice = |value: u32| {
        let set = branching.setter();
        toggle(&format!("b = {value}"), *branching == value, Callback::from(move |_| set.set(value)))
    };
    let figures = [
        ("All leaves, bᵈ", last.all),
        ("Worst order", last.worst),
        ("Random order", last.random),
        ("Best order", last.best),
        ("Knuth and Moore's minimum", last.minimum),
    ];
    let figure = |(title, count)| html! { <tr><td>{ title }</td><td>{ grouped(count) }</td></tr> };
    let shown = rows.clone();
    let body = html! {
        <div class="growth">
            <Figure draw={move |stage| growth_chart(&shown, &stage)} description="Leaves read against depth. The table gives the counts at the greatest depth." />
            <div>
                { group("tools", [2, 3, 4].map(choice).into()) }
                <table>
                    <tr><th>{ format!("At depth {}", last.depth) }</th><th>{ "Leaves" }</th></tr>
                    <>{ for figures.map(figure) }</>
                </table>
                <p>
                    { "With the best moves first, the curve climbs half as steeply. That is what O(b" }<sup>{ "d/2" }</sup>
                    { ") means: the same work looks about twice as deep." }
                </p>
                { paragraph("hint", "Each dot is the mean of alpha-beta on three seeded trees with branching factor b. The grey bands are the two formulas.") }
            </div>
        </div>
    };
    card("growth-card", "Growth", "How much can pruning save?", body)
}
