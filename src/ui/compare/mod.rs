//! Compare: one tree under two sets of rules, and how the work grows with depth.

mod chart;

use std::rc::Rc;

use crate::ui::prelude::*;

use super::canvas::Figure;
use super::controls::{button, group, paragraph, percent, problem};
use super::explore::{rule_select, tree_menu};
use super::store::{Connected, Store};
use super::working::{Job, use_job};
use crate::app::{Action, Request, Solution};
use crate::document::{Document, Link};
use crate::explain::{CONVENTIONS, best_line_text, caution};
use crate::scene::{Contrast, Scene};
use crate::search::{Rules, Trace};
use crate::wording::{grouped, leaves};

/// A side's search, or what stands in its place: the work in progress, or the reason that there is none.
type Searched = Result<Rc<Solution>, Html>;

#[hook]
fn use_search(app: &Store, rules: Rules) -> Searched {
    let job = use_job((app.solution.clone(), rules), |(solution, _)| {
        let document = Document { rules, ..solution.document.clone() };
        (document != solution.document).then(|| Request::Search { document, tree: Some(solution.tree.clone()) })
    });
    match job {
        Job::Idle => Ok(app.solution.clone()),
        Job::Pending(meanwhile) => Err(meanwhile),
        Job::Finished(Ok(reply)) => reply.into_solution().ok_or_else(Html::default),
        Job::Finished(Err(error)) => Err(problem(&error.to_string())),
    }
}

#[component]
pub(super) fn Compare(Connected { app }: &Connected) -> Html {
    let rules = app.compared_rules();
    let (left, right) = (&use_search(app, rules[0]), &use_search(app, rules[1]));
    let verdict = left
        .as_ref()
        .ok()
        .zip(right.as_ref().ok())
        .map_or(String::new(), |(left, right)| verdict(&left.trace, &right.trace));
    html! {
        <main class="compare">
            <div class="toolbar">{ tree_menu(app) }<p class="verdict" role="status">{ verdict }</p></div>
            <div class="sides">{ side(app, 0, rules[0], left, right) }{ side(app, 1, rules[1], right, left) }</div>
            { paragraph("hint", "+ marks a node that only that side visits, and ≠ one whose label differs. A wedge's bar shows its leaves: thick for read, and thin for skipped.") }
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

fn side(app: &Store, place: usize, rules: Rules, own: &Searched, other: &Searched) -> Html {
    let on_change = app.on(move |app, rules| app.send(Action::SetSide(place, rules)));
    let varied = CONVENTIONS.iter().filter(|convention| !matches!(convention.key, "root" | "listing"));
    let selects = varied.map(|convention| rule_select(convention, rules, &on_change).0).collect();
    let body = match own {
        Err(instead) => instead.clone(),
        Ok(solution) => {
            let trace = &solution.trace;
            let (read, all) = (trace.leaves_read(), trace.tree().leaf_count());
            let count = format!("{} of {} read", grouped(read), leaves(all));
            let (own, other, labels) = (solution.clone(), other.as_ref().unwrap_or(solution).clone(), app.labels);
            let draw = move |stage| Scene::new(&Contrast::new(&own.trace, &other.trace, labels), &stage);
            let watch = Action::Follow(Link::to(Document { rules, ..app.solution.document.clone() }, 0));
            html! {
                <>
                    <Figure {draw} description={format!("The finished search. The best line is {}.", best_line_text(trace))} />
                    <div class="count">
                        <b>{ count }</b>
                        <span class="bar"><i style={format!("width:{}", percent(read as f32 / all as f32))} /></span>
                        { button("Watch it", app.on_click(watch)) }
                    </div>
                </>
            }
        }
    };
    html! {
        <section class="card" aria-label={["First search", "Second search"][place]}>
            { group("fields", selects) }
            <>{ for caution(&rules).map(|text| paragraph("hint", text)) }</>
            { body }
        </section>
    }
}
