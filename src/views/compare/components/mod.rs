//! Compare: one tree under two sets of rules, and how the work grows with depth.

mod assumptions;
mod chart;

use crate::ui::Components;
use crate::views::compare::{Compare, CompareAction, compared};
use crate::views::explore::components::{rule_control, tree_menu};
use std::rc::Rc;

use crate::ui::prelude::*;

use crate::document::{Link, View};
use crate::explain::{best_line_text, caution};
use crate::jobs::Solution;
use crate::presenter::{Contrast, Finding, presenter};
use crate::scene::Scene;
use crate::search::{RuleKey, Rules, Scope, Trace};
use crate::ui::canvas::Figure;
use crate::ui::controls::{button, group, paragraph, percent, toggle};
use crate::ui::store::{Connected, Store};
use crate::ui::working::use_solution;
use crate::views::compare::Side;
use crate::wording::{counted, leaves};

pub(crate) const COMPONENTS: Components = Components::drawn_by(|app| html! { <CompareView app={app.clone()} /> });

/// A side's search, or what stands in its place: the work in progress, or the reason that there is none.
type Searched = Result<Rc<Solution>, Html>;

#[component]
pub(crate) fn CompareView(Connected { app }: &Connected) -> Html {
    let (left, right) =
        (&use_solution(app, compared(app, Side::First)), &use_solution(app, compared(app, Side::Second)));
    if app.state::<Compare>().chart().is_alone {
        return html! { <main class="compare alone" tabindex="0"><chart::GrowthCard app={app.clone()} /></main> };
    }
    let is_hidden = app.state::<Compare>().is_second_hidden();
    let hidden = &Err(html! { <div class="viewport held-back" role="img" aria-label="Not shown yet">{ "?" }</div> });
    let right = if is_hidden { hidden } else { right };
    let verdict = left
        .as_ref()
        .ok()
        .zip(right.as_ref().ok())
        .map_or(String::new(), |(left, right)| verdict(&left.trace, &right.trace));
    html! {
        <main class="compare" tabindex={app.is_in_lesson().then_some("0")}>
            <div class="toolbar">{ tree_menu(app) }<p class="verdict" role="status">{ verdict }</p></div>
            <div class="sides">{ side(app, Side::First, left, right) }{ side(app, Side::Second, right, left) }</div>
            if !app.is_in_lesson() {
                { paragraph("hint", "+ marks a node that only that side visits, and ≠ one whose label differs. A wedge's bar shows its leaves: thick for read, and thin for pruned.") }
            }
            <assumptions::Assumptions app={app.clone()} />
            if !app.is_in_lesson() { <chart::GrowthCard app={app.clone()} /> }
        </main>
    }
}

fn verdict(left: &Trace, right: &Trace) -> String {
    if left.rules().algorithm.samples() || right.rules().algorithm.samples() {
        let played =
            |trace: &Trace| trace.best_line().get(1).map_or("no move".into(), |&child| trace.tree().title(child));
        return format!(
            "The first plays {}, and the second {}. Monte Carlo's choice is an estimate.",
            played(left),
            played(right)
        );
    }
    let [first, second] = [left, right].map(|trace| {
        let Finding { title, text: value } = presenter(trace).result(trace);
        format!("the {} {value}", title.to_lowercase())
    });
    let found = if first == second {
        format!("Both searches find {first}.")
    } else {
        format!("The first finds {first}, and the second {second}.")
    };
    let (first, second) = (left.scores_read(), right.scores_read());
    let count = |count| {
        if left.rules().deepens() || right.rules().deepens() {
            counted(count, "score", "scores")
        } else {
            leaves(count)
        }
    };
    let work = match first.cmp(&second) {
        std::cmp::Ordering::Equal => format!("Each reads {}.", count(first)),
        order => format!(
            "The {} reads {} fewer.",
            if order.is_lt() { "first" } else { "second" },
            count(first.abs_diff(second))
        ),
    };
    format!("{found} {work}")
}

fn side(app: &Store, side: Side, own: &Searched, other: &Searched) -> Html {
    let document = compared(app, side);
    let rules = document.rules;
    let on_change = app.on(move |app, rules| app.send(CompareAction::SetSide(side, rules)));
    let mut varied = vec![RuleKey::Algorithm];
    varied.extend(rules.algorithm.about().rules);
    varied.retain(|&key| !matches!(key.about().scope, Scope::Tree | Scope::Display) && rules.applies(key));
    // An option that the open search or either side uses stays in view.
    let all_rules = [app.rules(), compared(app, Side::First).rules, compared(app, Side::Second).rules];
    let in_use = all_rules.map(|rules| rules.differences(&Rules::default())).concat();
    let (usual, others) = varied.into_iter().partition(|key| key.about().scope != Scope::Extra || in_use.contains(key));
    let controls = |keys: Vec<RuleKey>| -> Vec<Html> {
        keys.into_iter().map(|key| rule_control(app, key, side.title(), rules, &on_change)).collect()
    };
    let usual = controls(usual);
    let others = controls(others);
    let body = match own {
        Err(instead) => instead.clone(),
        Ok(solution) => {
            let trace = &solution.trace;
            let (count, share) = presenter(trace).work(trace);
            // A slide is for looking at, so it has no badges to decode.
            let other = other.as_ref().ok().filter(|_| !app.is_in_lesson()).unwrap_or(solution).clone();
            let (own, labels) = (solution.clone(), app.workspace().labels());
            let draw = move |stage| Scene::new(&Contrast::new(&own.trace, &other.trace, labels), &stage);
            let link = Link { labels, ..Link::to(document, 0) };
            let watch = app.on(move |app, _| {
                app.send(CompareAction::Feature(side));
                app.send(NavigationAction::Visit(link.clone().into()));
            });
            html! {
                <>
                    <Figure {draw} description={format!("The finished search. The {} is {}.", presenter(trace).line_title().to_lowercase(), best_line_text(trace))} />
                    <div class="count">
                        <b>{ count }</b>
                        <span class={classes!("bar", share.is_none().then_some("unused"))}><i style={format!("width:{}", percent(share.unwrap_or(0.0)))} /></span>
                        { button("Watch it", watch) }
                    </div>
                </>
            }
        }
    };
    html! {
        <section class="card" aria-label={side.title()}>
            <h2 class="side-title">{ title(rules, &all_rules[1..]) }</h2>
            { group("fields", usual) }
            <>{ for caution(&rules).map(|text| paragraph("hint", text)) }</>
            { body }
            if !others.is_empty() { <details><summary>{ "More options" }</summary>{ group("fields", others) }</details> }
        </section>
    }
}

/// Names a side's search, with each choice in which the sides differ.
fn title(rules: Rules, sides: &[Rules]) -> String {
    let differing =
        sides[0].differences(&sides[1]).into_iter().filter(|&key| key != RuleKey::Algorithm && rules.applies(key));
    let choice = |key: RuleKey| match key.alternatives().iter().find(|one| one.keyword == rules.keyword(key)) {
        Some(chosen) => format!("{}: {}", key.about().title, chosen.label),
        None => format!("{}: {}", key.about().title, rules.keyword(key)),
    };
    std::iter::once(rules.algorithm.title().into()).chain(differing.map(choice)).collect::<Vec<String>>().join(" · ")
}

/// Export and the embed hold one search, so in Compare their dialogs ask which.
pub(crate) fn side_picker(app: &Store) -> Html {
    let choice = |side: Side| {
        let label = format!("{}: {}", side.title(), compared(app, side).rules.algorithm.title());
        toggle(&label, app.state::<Compare>().featured() == side, app.on_click(CompareAction::Feature(side)))
    };
    if app.view() == View::Compare { group("tools", Side::BOTH.map(choice).into()) } else { Html::default() }
}
