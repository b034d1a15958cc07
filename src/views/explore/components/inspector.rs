//! The selected node: what is known of it, why it was pruned, what if it were different, and how to change it.

use super::later::later;
use crate::ui::prelude::*;

use super::edit_panel::edit_panel;
use super::window_card::window_at;
use crate::explain::{mention, other_moves, pruned_chip, why_pruned};
use crate::presenter::presenter;
use crate::replay::NodeState;
use crate::search::{Algorithm, RuleKey, Step, StepId};
use crate::session::Panel;
use crate::tree::{Kind, NodeId, Player, ROOT, Tree, typeset_numbers};
use crate::ui::browser;
use crate::ui::controls::{button, group, icon_button, link_button, paragraph, sentence, toggle};
use crate::ui::store::Store;

const MOST_STEP_LINKS: usize = 14;

#[derive(Properties, PartialEq)]
pub(crate) struct InspectorProps {
    pub app: Store,
    pub node: NodeId,
}

#[component]
pub(crate) fn Inspector(InspectorProps { app, node }: &InspectorProps) -> Html {
    let (node, card) = (*node, use_node_ref());
    // On a phone it may open behind the dock. A field in the tree keeps the screen, though.
    let (shown, is_typing) = (card.clone(), app.selection().editing().is_some());
    use_effect_with((node, app.selection().panel()), move |_| {
        shown.cast().filter(|_| !is_typing).inspect(browser::reveal);
    });
    let why = why_pruned(app.frame(), node);
    let skipped = if why.as_ref().is_some_and(|why| why.is_hit) { "skipped" } else { "pruned" };
    let can_vary =
        app.tree().is_leaf(node) || app.tree().children(node).any(|child| app.tree().extras(child).share.is_some());
    let offered = [
        (Panel::Why, &*format!("Why was this {skipped}?"), why.is_some()),
        (Panel::WhatIf, "What if?", can_vary && app.rules().algorithm.proves_scores()),
        (Panel::Edit, "Edit", app.solution().document.has_whole_tree()),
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
        Some(Panel::Why) => format!("Why was {} {skipped}?", pruned_chip(app.tree(), node)),
        _ => summary(app, node, skipped),
    };
    let mut tools: Vec<Html> =
        offered.filter(|(panel, ..)| *panel != Panel::Why || open != Some(Panel::Why)).map(tab).collect();
    let body = match (open, why) {
        (Some(Panel::Why), Some(why)) => {
            let (step, at) = (why.step, why.at);
            let has_window = !why.is_hit && app.tree().kind(at) != Kind::Chance && app.rules().applies(RuleKey::Window);
            tools.insert(0, button(&format!("Go to step {step}"), app.on_click(PlaybackAction::Seek(step))));
            html! { <><p role="status">{ sentence(&why.text) }</p>if has_window { { window_at(app, step, at) } }</> }
        }
        (Some(Panel::WhatIf), _) => later(app, |cards| (cards.what_if)(app, node)),
        (Some(Panel::Edit), _) => edit_panel(app, node),
        (_, Some(why)) => html! { <><p>{ sentence(&why.text) }</p>{ facts(app, node) }</> },
        _ if presenter(app.trace()).weighs_children(app.frame(), node) => {
            later(app, |cards| (cards.ucb_bars)(app, node))
        }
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

fn summary(app: &Store, node: NodeId, skipped: &str) -> String {
    let (tree, frame) = (app.tree(), app.frame());
    let what = match tree.kind(node) {
        Kind::Leaf => leaf_in_words(tree, node),
        Kind::Chance => "is a chance node".into(),
        _ if tree.seat(node).is_some() => format!("is {}'s node", tree.kind_title(node)),
        kind => format!("is a {} node", kind.title()),
    };
    let state = match frame.state(node) {
        NodeState::Pruned => format!(", and was {skipped}"),
        NodeState::Waiting => ", not reached yet".into(),
        _ => presenter(frame.trace).worth_in_words(frame, node).map_or(String::new(), |words| format!(", {words}")),
    };
    let name = if frame.state(node) == NodeState::Pruned { pruned_chip(tree, node) } else { mention(tree, node) };
    format!("{name} {what}{state}.")
}

fn leaf_in_words(tree: &Tree, leaf: NodeId) -> String {
    let numbers = typeset_numbers(&tree.numbers(leaf));
    match tree.extras(leaf).unknown {
        Some(letter) => format!("is the unknown {letter}, tried at {numbers}"),
        None if tree.is_estimate(leaf) => format!("is at the depth limit, estimated at {numbers}"),
        None => format!("is a leaf with {} {numbers}", tree.numbers_noun()),
    }
}

fn facts(app: &Store, node: NodeId) -> Html {
    let (frame, trace) = (app.frame(), app.trace());
    let (latest, side) = (frame.latest(node), trace.side(node));
    let window = |step: Option<Step>| {
        step.filter(|_| app.rules().applies(RuleKey::Window)).map(|step| side.view(step.window).typeset())
    };
    let worth = frame.worth(node);
    let scored = if app.rules().algorithm.proves_scores() { latest } else { None };
    let range = match worth.in_words() {
        Some(words) if worth.known.is_exact() => words,
        _ => format!(
            "from {}",
            worth.certainty.number(&format!("{} to {}", worth.known.low.typeset(), worth.known.high.typeset()))
        ),
    };
    // Negamax works in the mover's numbers, while what is known is always in MAX's.
    let from_side = |term: &str, side: Player| match app.rules().algorithm {
        Algorithm::Negamax => format!("{term}, {}'s side", side.title()),
        _ => String::from(term),
    };
    let has_returned = latest.is_some_and(|step| step.event.ends_call());
    let rows = [
        (from_side("Window on entry", side), window(trace.entry(node, app.playback().step()))),
        (from_side(if has_returned { "Window at return" } else { "Window now" }, side), window(latest)),
        (
            from_side(if worth.certainty.is_estimate() { "At this depth" } else { "Known" }, Player::Max),
            scored.map(|_| range),
        ),
        ("Key".into(), app.tree().extras(node).key.clone()),
        (from_side("Returned", side), scored.filter(|_| has_returned).map(|step| side.view(step.best).typeset())),
    ];
    let rows =
        rows.into_iter().filter_map(|(term, value)| Some(html! { <div><dt>{ term }</dt><dd>{ value? }</dd></div> }));
    let steps = trace.steps_in_pass(node, frame.at);
    let first = trace
        .steps_until(node, app.playback().step())
        .len()
        .saturating_sub(MOST_STEP_LINKS / 2)
        .min(steps.len().saturating_sub(MOST_STEP_LINKS));
    let links = steps[first..].iter().take(MOST_STEP_LINKS).map(|&step| step_link(app, &step.to_string(), step));
    html! {
        <>
            if app.tree().has_boards() { { later(app, |cards| (cards.board)(app, node)) } }
            <dl class="node-facts">{ for rows }</dl>
            <>{ for (node == ROOT).then(|| other_moves(frame)).flatten().map(|text| paragraph("", &text)) }</>
            if !steps.is_empty() {
                <div class="step-links" role="group" aria-label="Steps at this node"><span class="hint">{ "Steps" }</span><>{ for links }</></div>
            }
        </>
    }
}

fn step_link(app: &Store, label: &str, step: StepId) -> Html {
    link_button(label, app.on_click(PlaybackAction::Seek(step)))
}
