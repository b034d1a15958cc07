//! Compare: one tree under two sets of rules, and how the work grows with depth.

mod chart;

use std::rc::Rc;

use crate::ui::prelude::*;

use super::canvas::Figure;
use super::controls::{button, group, paragraph, percent, toggle};
use super::explore::{rule_select, tree_menu};
use super::store::{Connected, Store};
use super::working::use_solution;
use crate::app::{Side, Solution};
use crate::document::{Link, View};
use crate::explain::{CONVENTIONS, best_line_text, caution};
use crate::scene::{Contrast, Scene};
use crate::search::Trace;
use crate::wording::{grouped, leaves};

/// A side's search, or what stands in its place: the work in progress, or the reason that there is none.
type Searched = Result<Rc<Solution>, Html>;

#[component]
pub(super) fn Compare(Connected { app }: &Connected) -> Html {
    let (left, right) = (&use_solution(app, app.compared(Side::First)), &use_solution(app, app.compared(Side::Second)));
    let verdict = left
        .as_ref()
        .ok()
        .zip(right.as_ref().ok())
        .map_or(String::new(), |(left, right)| verdict(&left.trace, &right.trace));
    html! {
        <main class="compare">
            <div class="toolbar">{ tree_menu(app) }<p class="verdict" role="status">{ verdict }</p></div>
            <div class="sides">{ side(app, Side::First, left, right) }{ side(app, Side::Second, right, left) }</div>
            { paragraph("hint", "+ marks a node that only that side visits, and ≠ one whose label differs. A wedge's bar shows its leaves: thick for read, and thin for pruned.") }
            <chart::GrowthCard />
        </main>
    }
}

fn verdict(left: &Trace, right: &Trace) -> String {
    let (first, second) = (left.leaves_read(), right.leaves_read());
    let work = match first.cmp(&second) {
        std::cmp::Ordering::Equal => format!("Each reads {}.", leaves(first)),
        order => format!(
            "The {} reads {} fewer.",
            if order.is_lt() { "first" } else { "second" },
            leaves(first.abs_diff(second))
        ),
    };
    format!("Both searches find the value {}. {work}", left.value().typeset())
}

fn side(app: &Store, side: Side, own: &Searched, other: &Searched) -> Html {
    let document = app.compared(side);
    let rules = document.rules;
    let on_change = app.on(move |app, rules| app.send(CompareAction::SetSide(side, rules)));
    let varied = CONVENTIONS
        .iter()
        .filter(|convention| !matches!(convention.key, "root" | "listing" | "drawn") && rules.applies(convention.key));
    let selects = varied.map(|convention| rule_select(convention, rules, &on_change).0).collect();
    let body = match own {
        Err(instead) => instead.clone(),
        Ok(solution) => {
            let trace = &solution.trace;
            let (read, all) = (trace.leaves_read(), trace.tree().leaf_count());
            let count = format!("{} of {} read", grouped(read), leaves(all));
            let (own, other, labels) =
                (solution.clone(), other.as_ref().unwrap_or(solution).clone(), app.workspace().labels());
            let draw = move |stage| Scene::new(&Contrast::new(&own.trace, &other.trace, labels), &stage);
            let link = Link { labels, ..Link::to(document, 0) };
            let watch = app.on(move |app, _| {
                app.send(CompareAction::Feature(side));
                app.send(NavigationAction::Visit(link.clone()));
            });
            html! {
                <>
                    <Figure {draw} description={format!("The finished search. The best path is {}.", best_line_text(trace))} />
                    <div class="count">
                        <b>{ count }</b>
                        <span class="bar"><i style={format!("width:{}", percent(read as f32 / all as f32))} /></span>
                        { button("Watch it", watch) }
                    </div>
                </>
            }
        }
    };
    html! {
        <section class="card" aria-label={side.title()}>
            { group("fields", selects) }
            <>{ for caution(&rules).map(|text| paragraph("hint", text)) }</>
            { body }
        </section>
    }
}

/// Export and the embed hold one search, so in Compare their dialogs ask which.
pub(super) fn side_picker(app: &Store) -> Html {
    let choice = |side: Side| {
        let label = format!("{}: {}", side.title(), app.compared(side).rules.algorithm.title());
        toggle(&label, app.compare().featured() == side, app.on_click(CompareAction::Feature(side)))
    };
    if app.view() == View::Compare { group("tools", Side::BOTH.map(choice).into()) } else { Html::default() }
}
