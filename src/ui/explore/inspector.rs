//! The selected node: what is known of it, why it was pruned, what if it were different, and how to change it.

use crate::ui::prelude::*;

use super::edit_panel::edit_panel;
use super::what_if::WhatIfPanel;
use super::window_card::window_at;
use crate::app::Panel;
use crate::explain::{mention, other_moves, pruned_chip, why_pruned};
use crate::replay::NodeState;
use crate::search::{Algorithm, Cutoff, Step, StepId};
use crate::tree::{Kind, NodeId, Player, ROOT};
use crate::ui::browser;
use crate::ui::controls::{button, group, icon_button, link_button, paragraph, sentence, toggle};
use crate::ui::store::Store;

const MOST_STEP_LINKS: usize = 14;

#[derive(Properties, PartialEq)]
pub(super) struct InspectorProps {
    pub app: Store,
    pub node: NodeId,
}

#[component]
pub(super) fn Inspector(InspectorProps { app, node }: &InspectorProps) -> Html {
    let (node, card) = (*node, use_node_ref());
    // On a phone it may open behind the dock. A field in the tree keeps the screen, though.
    let (shown, is_typing) = (card.clone(), app.selection().editing().is_some());
    use_effect_with((node, app.selection().panel()), move |_| {
        shown.cast().filter(|_| !is_typing).inspect(browser::reveal);
    });
    let why = why_pruned(app.frame(), node);
    let offered = [
        (Panel::Why, "Why was this pruned?", why.is_some()),
        (Panel::WhatIf, "What if?", app.tree().is_leaf(node)),
        (Panel::Edit, "Edit", true),
    ];
    let offered = offered.iter().filter(|(.., applies)| *applies);
    let open = app.selection().panel().filter(|open| offered.clone().any(|(panel, ..)| panel == open));
    let tab = |&(panel, label, _): &(Panel, &str, bool)| {
        toggle(
            label,
            open == Some(panel),
            app.on_click(SelectionAction::OpenPanel(Some(panel).filter(|_| open != Some(panel)))),
        )
    };
    let about = match open {
        Some(Panel::Why) => format!("Why was {} pruned?", pruned_chip(app.tree(), node)),
        _ => summary(app, node),
    };
    let mut tools: Vec<Html> =
        offered.filter(|(panel, ..)| *panel != Panel::Why || open != Some(Panel::Why)).map(tab).collect();
    let body = match (open, why) {
        (Some(Panel::Why), Some(why)) => {
            let Cutoff { step, at, .. } = why.cutoff;
            tools.insert(0, button(&format!("Go to step {step}"), app.on_click(PlaybackAction::Seek(step))));
            html! { <><p role="status">{ sentence(&why.text) }</p>{ window_at(app, step, at) }</> }
        }
        (Some(Panel::WhatIf), _) => html! { <WhatIfPanel key={node} app={app.clone()} leaf={node} /> },
        (Some(Panel::Edit), _) => edit_panel(app, node),
        (_, Some(why)) => html! { <><p>{ sentence(&why.text) }</p>{ facts(app, node) }</> },
        _ => facts(app, node),
    };
    html! {
        <section ref={card} class={classes!("card", "inspector", (open == Some(Panel::Why)).then_some("why"))} aria-label="Inspector">
            <div class="heading">
                <p class="about">{ sentence(&about.into()) }</p>
                { icon_button("Close the inspector", "close", app.on_click(SelectionAction::Clear)) }
            </div>
            { group("tools", tools) }
            { body }
        </section>
    }
}

fn summary(app: &Store, node: NodeId) -> String {
    let (tree, frame) = (app.tree(), app.frame());
    let what = match (tree.kind(node), tree.value(node)) {
        (Kind::Leaf, Some(score)) if tree.is_estimate(node) => {
            format!("is at the depth limit, estimated at {}", score.typeset())
        }
        (Kind::Leaf, Some(score)) => format!("is a leaf with score {}", score.typeset()),
        (Kind::Chance, _) => "is a chance node".into(),
        (kind, _) => format!("is a {} node", kind.title()),
    };
    let state = match (frame.state(node), frame.known(node).in_words()) {
        (NodeState::Pruned, _) => ", and was pruned".into(),
        (NodeState::Waiting, _) => ", not reached yet".into(),
        _ if tree.is_leaf(node) => String::new(),
        (_, Some(words)) if app.rules().algorithm == Algorithm::Negamax => format!(", worth {words} to MAX"),
        (_, Some(words)) => format!(", worth {words}"),
        (_, None) => ", with nothing proved yet".into(),
    };
    let name = if frame.state(node) == NodeState::Pruned { pruned_chip(tree, node) } else { mention(tree, node) };
    format!("{name} {what}{state}.")
}

fn facts(app: &Store, node: NodeId) -> Html {
    let (frame, trace) = (app.frame(), app.trace());
    let (latest, side) = (frame.latest(node), trace.side(node));
    let window =
        |step: Option<Step>| step.filter(|_| app.rules().prunes()).map(|step| side.view(step.window).typeset());
    let known = frame.known(node);
    let range = known.in_words().filter(|_| known.is_exact());
    let range = range.unwrap_or_else(|| format!("from {} to {}", known.low.typeset(), known.high.typeset()));
    let rows = [
        ("Window on entry", window(trace.entry(node, app.playback().step()))),
        (
            if latest.is_some_and(|step| step.event.ends_call()) { "Window at return" } else { "Window now" },
            window(latest),
        ),
        ("Known", latest.map(|_| range)),
        ("Returned", latest.filter(|step| step.event.ends_call()).map(|step| side.view(step.best).typeset())),
    ];
    // Negamax works in the mover's numbers, while what is known is always in MAX's.
    let whose = |term| match app.rules().algorithm {
        Algorithm::Negamax => format!("{term}, {}'s side", if term == "Known" { Player::Max } else { side }.title()),
        _ => String::from(term),
    };
    let rows = rows
        .into_iter()
        .filter_map(|(term, value)| Some(html! { <div><dt>{ whose(term) }</dt><dd>{ value? }</dd></div> }));
    let estimated = app
        .solution()
        .document
        .position()
        .filter(|_| app.tree().is_estimate(node))
        .and_then(|start| start.at(app.tree(), node));
    let steps = trace.steps_of(node);
    let first = trace
        .steps_until(node, app.playback().step())
        .len()
        .saturating_sub(MOST_STEP_LINKS / 2)
        .min(steps.len().saturating_sub(MOST_STEP_LINKS));
    let links = steps[first..].iter().take(MOST_STEP_LINKS).map(|&step| step_link(app, &step.to_string(), step));
    html! {
        <>
            <>{ for estimated.map(|position| paragraph("", &position.explain_estimate())) }</>
            <dl class="node-facts">{ for rows }</dl>
            <>{ for (node == ROOT).then(|| other_moves(frame)).flatten().map(|text| paragraph("", &text)) }</>
            if !steps.is_empty() {
                <div class="steps" role="group" aria-label="Steps at this node"><span class="hint">{ "Steps" }</span><>{ for links }</></div>
            }
        </>
    }
}

fn step_link(app: &Store, label: &str, step: StepId) -> Html {
    link_button(label, app.on_click(PlaybackAction::Seek(step)))
}
