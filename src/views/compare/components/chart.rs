//! What O(b^(d/2)) means.

use crate::ui::prelude::*;
use crate::views::compare::{Compare, CompareAction};

use crate::scene::{growth, growth_chart};
use crate::ui::canvas::Figure;
use crate::ui::controls::{card, group, link_button, paragraph, toggle};
use crate::ui::store::Connected;
use crate::views::compare::Growth;
use crate::wording::grouped;

#[component]
pub(super) fn GrowthCard(Connected { app }: &Connected) -> Html {
    let chart = app.state::<Compare>().chart();
    let rows = use_memo(chart.branching, |&branching| growth(branching));
    let Some(&last) = rows.last() else { return Html::default() };
    let set = |chart| app.on_click(CompareAction::SetGrowth(chart));
    let choice = |branching: u32| {
        toggle(&format!("b = {branching}"), chart.branching == branching, set(Growth { branching, ..chart }))
    };
    let mut tools: Vec<Html> = [2, 3, 4].map(choice).into();
    let label = if chart.is_alone { "Back to both searches" } else { "Enlarge" };
    tools.extend((!app.is_in_lesson()).then(|| link_button(label, set(Growth { is_alone: !chart.is_alone, ..chart }))));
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
                { group("tools", tools) }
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
