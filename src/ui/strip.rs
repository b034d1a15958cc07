//! The leaves from left to right, as read, pruned or still to go.

use crate::ui::prelude::*;

use super::controls::percent;
use crate::presenter::presenter;
use crate::replay::{Frame, NodeState};
use crate::tree::{NodeId, ROOT, Tree};
use crate::wording::{grouped, leaves};

/// Up to this many leaves, each is a piece of its own.
const FEW_LEAVES: u32 = 32;
const MOST_PARTS: usize = 12;
/// A larger tree is sampled at this many leaves.
const SAMPLES: u32 = 240;

/// Whether the step is one of a search that goes down to the leaves, and accounts for each.
pub(crate) fn counts_leaves(frame: Frame) -> bool {
    presenter(frame.trace).instead_of_leaf_count(frame).is_none()
}

/// A piece for each leaf, or one bar for many.
pub(crate) fn leaf_strip(frame: Frame) -> Html {
    let (tree, count) = (frame.tree(), frame.tree().leaf_count());
    let piece = |index| html! { <i style={colours(frame, ROOT, index..index + 1)} /> };
    let pieces = if count <= FEW_LEAVES {
        (0..count).map(piece).collect()
    } else {
        vec![html! { <i style={colours(frame, ROOT, 0..tree.leaf_count())} /> }]
    };
    html! { <div class="strip" aria-hidden="true">{ for pieces }</div> }
}

/// Below a tree that does not fit: a bar for each of the root's moves, with where the search is now.
pub(crate) fn tree_strip(frame: Frame) -> Html {
    let (tree, trace) = (frame.tree(), frame.trace);
    let parts = if tree.children(ROOT).nth(MOST_PARTS).is_some() { vec![ROOT] } else { trace.drawn_children(ROOT) };
    let now = (frame.at > 0 && !frame.is_finished()).then(|| frame.nearest_leaf());
    let part = |node: NodeId| {
        let (count, is_current) = (tree.leaves_under(node), now.is_some_and(|leaf| tree.contains(node, leaf)));
        let marker = now.filter(|_| is_current).map(|leaf| {
            html! { <b style={format!("left:{}", percent((leaves_before(frame, node, leaf) as f32 + 0.5) / count as f32))} /> }
        });
        html! {
            <div style={format!("flex-grow:{count}")} class={is_current.then_some("current")}>
                <span translate="no">{ if node == ROOT { String::new() } else { tree.title(node) } }</span>
                <i style={colours(frame, node, 0..count)}>{ for marker }</i>
            </div>
        }
    };
    html! { <div class="strip parts" aria-hidden="true">{ for parts.into_iter().map(part) }</div> }
}

pub(crate) fn strip_legend(frame: Frame) -> Html {
    let ((read, pruned), all) = (frame.progress(ROOT), frame.tree().leaf_count());
    let entry = |class: &'static str, count: u32, word: &str| html! { <li><i class={classes!("swatch", class)} />{ format!("{} {word}", grouped(count)) }</li> };
    html! {
        <ul class="legend" aria-label="Leaves">
            <li class="more"><b>{ format!("All {}", leaves(all)) }</b></li>
            { entry("read", read, "read") }
            if let Some(word) = frame.trace.rules().word_for_skipped() { { entry("pruned", pruned, word) } }
            { entry("unread", all - read - pruned, "to go") }
        </ul>
    }
}

/// A gradient over these of the node's leaves. It is clear where they are pruned, and a hatch shows through.
fn colours(frame: Frame, node: NodeId, range: std::ops::Range<u32>) -> String {
    let count = range.len() as u64;
    let samples = count.min((u64::from(SAMPLES) * count).div_ceil(frame.tree().leaf_count().into()));
    // A subtree that is still waiting is all of one colour, so its other samples need no look.
    let mut alike: Option<(std::ops::Range<u32>, &str)> = None;
    let colour = |sample: u64| {
        let index = range.start + ((2 * sample + 1) * count / (2 * samples)) as u32;
        if let Some((leaves, colour)) = &alike
            && leaves.contains(&index)
        {
            return *colour;
        }
        let leaf = nth_drawn_leaf(frame, node, index);
        let state = frame.state(leaf);
        let colour = match state {
            NodeState::Pruned => "transparent",
            NodeState::Waiting => "var(--unread)",
            _ => return "var(--leaf-line)",
        };
        if state == NodeState::Waiting && !frame.trace.is_redrawn() {
            let top =
                frame.tree().ancestors(leaf).take_while(|&above| frame.state(above) == state).last().unwrap_or(leaf);
            alike = Some((index..frame.tree().leaves_between(node, frame.tree().end(top)), colour));
        }
        colour
    };
    let (mut stops, mut done) = (String::new(), 0);
    for run in (0..samples).map(colour).collect::<Vec<_>>().chunk_by(PartialEq::eq) {
        done += run.len();
        stops += &format!(",{} 0 {}", run[0], percent(done as f32 / samples as f32));
    }
    format!("--leaves:linear-gradient(90deg{stops})")
}

fn nth_drawn_leaf(frame: Frame, mut node: NodeId, mut index: u32) -> NodeId {
    let tree: &Tree = frame.tree();
    while frame.trace.is_redrawn() && !tree.is_leaf(node) && tree.children(node).nth(100).is_none() {
        for child in frame.trace.drawn_children(node) {
            node = child;
            match index.checked_sub(tree.leaves_under(child)) {
                Some(rest) => index = rest,
                None => break,
            }
        }
    }
    tree.nth_leaf(tree.leaves_between(ROOT, node) + index)
}

/// How many of the node's leaves are drawn to the left of this one.
fn leaves_before(frame: Frame, node: NodeId, leaf: NodeId) -> u32 {
    let tree = frame.tree();
    if !frame.trace.is_redrawn() {
        return tree.leaves_between(node, leaf);
    }
    let siblings_before = |on: NodeId| {
        let siblings = tree.parent(on).map(|parent| frame.trace.drawn_children(parent)).unwrap_or_default();
        siblings.into_iter().take_while(|&sibling| sibling != on).map(|sibling| tree.leaves_under(sibling)).sum::<u32>()
    };
    std::iter::once(leaf).chain(tree.ancestors(leaf)).take_while(|&on| on != node).map(siblings_before).sum()
}
