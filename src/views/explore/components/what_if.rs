//! A leaf's score as x, on a number line that can be dragged.

use std::rc::Rc;

use crate::ui::prelude::*;

use crate::explain::{Outcome, Pieces, WhatIf};
use crate::score::Score;
use crate::session::WhatIfChoices;
use crate::tree::NodeId;
use crate::ui::browser::value_of;
use crate::ui::controls::{button, group, paragraph, percent, select};
use crate::ui::store::Store;

/// More breakpoints than this would crowd the line, so then only the chosen one is named.
const MOST_TICK_LABELS: usize = 9;

#[derive(Properties, PartialEq)]
pub(super) struct WhatIfProps {
    pub app: Store,
    pub leaf: NodeId,
}

#[component]
pub(super) fn WhatIfPanel(WhatIfProps { app, leaf }: &WhatIfProps) -> Html {
    let (leaf, tree) = (*leaf, app.tree());
    // The memo keeps the solution alive, so its address cannot be reused for another.
    let worked = use_memo(Rc::as_ptr(app.solution()), |_| (app.solution().clone(), WhatIf::new(app.trace(), leaf)));
    let pieces = use_memo(Rc::as_ptr(app.solution()), |_| {
        worked.1.as_ref().ok().and_then(|what_if| Pieces::new(app.trace(), leaf, what_if.letter).ok()).map(Rc::new)
    });
    let choices = app.selection().what_if().clone();
    let dragged = choices.score.as_ref().and_then(|score| score.parse::<Score>().ok());
    let chosen = choices.branch;
    let what_if = match &worked.1 {
        Ok(what_if) => what_if,
        Err(reason) => return paragraph("hint", &reason.to_string()),
    };
    let x = dragged.or(tree.value(leaf).filter(|score| score.is_finite())).unwrap_or(what_if.cases[0].0);
    let (place, last) = (what_if.place_of(x), what_if.cases.len() - 1);

    let cases = worked.clone();
    let oninput = app.on(move |app, event: InputEvent| {
        let place = value_of(&event).parse::<usize>().ok();
        let case = cases.1.as_ref().ok().zip(place).and_then(|(what_if, place)| what_if.cases.get(place));
        let score = case.map(|case| case.0.to_string());
        app.send(SelectionAction::AskWhatIf(WhatIfChoices { branch: chosen, score }));
    });
    let tick = |at: usize| {
        let label = if last / 2 <= MOST_TICK_LABELS || at.abs_diff(place) == 0 {
            what_if.cases[at].0.typeset()
        } else {
            String::new()
        };
        html! { <i style={format!("left:{}", percent(at as f32 / last as f32))}><span>{ label }</span></i> }
    };
    let table = |title: &'static str, describe: &dyn Fn(&Outcome) -> String| {
        let line = |(range, text): (std::ops::RangeInclusive<usize>, String)| {
            html! { <li aria-current={range.contains(&place).then_some("true")}><b>{ text }</b>{ format!(" for {}", what_if.condition(&range)) }</li> }
        };
        html! { <div><dt>{ title }</dt><dd><ul>{ for what_if.ranges(describe).into_iter().map(line) }</ul></dd></div> }
    };

    let others = tree.tried_values().into_iter().filter(|unknown| unknown.0 != what_if.letter);
    let others: Vec<String> = others.map(|(letter, tried)| format!("{letter} = {}", tried.typeset())).collect();
    let mut question = Vec::new();
    if let Some(branch) =
        chosen.filter(|&branch| branch < tree.node_count()).or(what_if.telling_branch()).or((leaf > 0).then_some(leaf))
    {
        let names: Vec<String> = tree.nodes().skip(1).map(|node| tree.title(node)).collect();
        let choose = app.on(move |app, place: usize| {
            app.send(SelectionAction::AskWhatIf(WhatIfChoices {
                branch: Some(place as NodeId + 1),
                ..choices.clone()
            }));
        });
        question.push(select(
            "Branch",
            &names.iter().map(String::as_str).collect::<Vec<_>>(),
            branch as usize - 1,
            choose,
        ));
        question.push(paragraph("", &what_if.when_pruned(branch)));
    }
    let (name, letter) = (tree.title(leaf), what_if.letter);
    let action = if tree.extras(leaf).unknown.is_some() {
        format!("Try {letter} = {}", x.typeset())
    } else {
        format!("Set {name} to {}", x.typeset())
    };
    let conditions = tree.extras(leaf).unknown.and_then(|_| super::unknowns::conditions(app));
    let held = if others.is_empty() { String::new() } else { format!(" The ranges are for {}.", others.join(", ")) };
    html! {
        <>
            if app.rules().prunes() { { conditions.unwrap_or_else(|| group("branch", question)) } }
            <>{ for pieces.iter().map(|pieces| super::unknowns::chart(app, pieces.clone(), x)) }</>
            if last > 0 {
                <div class="x-line">
                    <div class="ticks" aria-hidden="true">{ for (1..last).step_by(2).map(tick) }</div>
                    <input key={last} type="range" aria-label={format!("{letter}, the score of {name}")} min="0" max={last.to_string()}
                        value={place.to_string()} aria-valuetext={what_if.condition(&(place..=place))} {oninput} />
                    { button(&action, app.on_click(Change::Edit(what_if.trying(x)))) }
                </div>
            }
            <dl class="ranges">
                { table("Value", &|outcome| what_if.value(outcome)) }
                { table("Move", &|outcome| outcome.best_move.map_or("none".into(), |child| tree.title(child))) }
                if app.rules().prunes() { { table("Pruned", &|outcome| what_if.pruned_names(outcome)) } }
            </dl>
            { paragraph("hint", &format!("{letter} is any finite score for {name}.{held}")) }
        </>
    }
}
