//! A scene whose nodes can be clicked, and walked with the keys as a tree.

use crate::replay::NodeState;
use std::rc::Rc;

use crate::ui::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::Viewport;
use super::shapes::shapes;
use crate::choice::Choice;
use crate::scene::{Area, Arrangement, Form, Item, Point, Scene, Shape, decimal};
use crate::tree::{NodeId, ROOT, Tree};
use crate::ui::browser;
use crate::ui::controls::flag;
use crate::ui::shortcut::key_of;
use crate::wording::leaves;

/// With no more leaves than this, Tab stops at each. Otherwise the tree is one stop, and ↑ and ↓ move within it.
const MOST_TAB_STOPS: u32 = 12;

/// The node that has the keyboard's focus.
#[derive(Clone)]
pub(crate) struct Cursor(UseStateHandle<Option<NodeId>>);

#[hook]
pub(crate) fn use_cursor() -> Cursor {
    use_effect(browser::settle_focus);
    Cursor(use_state(|| None))
}

impl Cursor {
    pub fn node(&self) -> Option<NodeId> {
        *self.0
    }

    pub fn move_to(&self, node: Option<NodeId>) {
        if *self.0 != node {
            self.0.set(node);
        }
    }
}

pub(crate) struct Nodes<'a> {
    pub viewport: &'a Viewport,
    pub cursor: &'a Cursor,
    pub scene: &'a Rc<Scene>,
    pub tree: &'a Tree,
    pub selected: Option<NodeId>,
    /// What a screen reader says of a node, after its name and kind.
    pub describe: &'a dyn Fn(NodeId) -> String,
    /// A click or Enter on a node, or a click on nothing.
    pub on_choose: Callback<Option<NodeId>>,
    /// A click on the edge into a node, where edges can be clicked.
    pub on_edge: Option<Callback<NodeId>>,
    /// Any other key on a node, as a shortcut names it. Says whether it was used.
    pub on_key: Callback<(NodeId, String), bool>,
}

/// The id of the nearest element around the event's target that matches.
fn target(event: &Event, selector: &str) -> Option<NodeId> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()??.get_attribute("data-id")?.parse().ok()
}

pub(crate) fn node_at(event: &Event) -> Option<NodeId> {
    target(event, "[data-node]")
}

impl Nodes<'_> {
    /// `overlay` is drawn on top, inside the SVG.
    pub fn svg(&self, overlay: Html) -> Html {
        let scene = self.scene;
        let handle = |class: &'static str, node: NodeId, form: Form| {
            html! { <path {class} data-id={node.to_string()} d={form.outline()} /> }
        };
        let edges = scene
            .items
            .iter()
            .filter(|item| self.on_edge.is_some() && !item.is_run)
            .filter_map(|item| item.edge.map(|edge| handle("edge-handle", item.node, edge.own_part())));
        let wedges =
            scene.items.iter().filter_map(|item| Some(handle("wedge-handle", item.node, Form::Box(item.wedge?, 0.0))));
        let stop = self.cursor.node().or(self.selected).filter(|&node| scene.item(node).is_some());
        let stop = stop.or(scene.items.iter().find(|item| !item.is_run).map(|item| item.node));
        let (nodes, runs): (Vec<&Item>, Vec<&Item>) = scene.items.iter().partition(|item| !item.is_run);
        let cursor = self.cursor.clone();
        let onfocusout = Callback::from(move |event: FocusEvent| {
            if target(&event, "[data-node]") == cursor.node() {
                cursor.move_to(None);
            }
        });
        // Edges and names cannot glide, so they appear anew once the nodes have arrived.
        let picture = if let Arrangement::Path(end) = scene.arrangement { end } else { ROOT };
        let following = |shapes: Html| {
            std::iter::once(html! { <g key={picture} class="following">{ shapes }</g> }).collect::<Html>()
        };
        html! {
            <svg class="scene" translate="no" role="tree" aria-label="Game tree" onclick={self.onclick()} onkeydown={self.onkeydown()} {onfocusout}>
                <g aria-hidden="true">
                    { shapes(&scene.bands) }
                    { following(html! { <>{ shapes(&scene.backdrop) }<>{ for runs.iter().map(|run| shapes(&run.shapes)) }</></> }) }
                    <>{ for edges }</>
                    <>{ for wedges }</>
                </g>
                <g role="none">{ for nodes.iter().map(|item| self.node(item, stop == Some(item.node))) }</g>
                <g aria-hidden="true" class="notes">{ following(shapes(&scene.notes)) }{ overlay }</g>
            </svg>
        }
    }

    fn node(&self, item: &Item, is_stop: bool) -> Html {
        let (tree, node) = (self.tree, item.node);
        let (name, is_leaf) = (tree.name(node), tree.is_leaf(node));
        let folded = match item.wedge {
            None => String::new(),
            Some(_) if self.scene.is_growing => ", folded".into(),
            Some(_) => format!(", {} folded", leaves(tree.leaves_under(node))),
        };
        let chance = tree
            .probability(node)
            .map_or(String::new(), |probability| format!(", probability {}", probability.typeset()));
        let label =
            format!("{}, {}, {}{chance}{folded}", tree.title(node), tree.kind_title(node), (self.describe)(node));
        let is_stop = is_stop || (is_leaf && tree.leaf_count() <= MOST_TAB_STOPS);
        let props = NodeProps {
            node,
            name,
            label,
            state: item.state,
            body: item.body,
            shapes: item.shapes.clone(),
            level: tree.depth(node) + 1,
            is_expanded: (!is_leaf).then_some(item.wedge.is_none()),
            is_selected: self.selected == Some(node),
            takes_focus: self.cursor.node() == Some(node),
            is_stop,
        };
        html! { <Node key={node} ..props /> }
    }

    fn onclick(&self) -> Callback<MouseEvent> {
        let (viewport, scene) = (self.viewport.clone(), self.scene.clone());
        let (on_choose, on_edge) = (self.on_choose.clone(), self.on_edge.clone());
        Callback::from(move |event: MouseEvent| {
            let wedge =
                target(&event, ".wedge-handle").and_then(|node| scene.items.iter().find(|item| item.node == node));
            match (wedge, target(&event, ".edge-handle").zip(on_edge.as_ref())) {
                _ if viewport.was_dragged() => {}
                (Some(item), _) => viewport.camera.set(scene.opened(item)),
                (_, Some((node, on_edge))) => on_edge.emit(node),
                _ => {
                    let node = target(&event, "[data-node]");
                    on_choose.emit(node);
                    if let Some(folded) = node.and_then(|node| scene.item(node)).filter(|item| item.wedge.is_some()) {
                        viewport.camera.set(scene.opened(folded));
                    }
                }
            }
        })
    }

    fn onkeydown(&self) -> Callback<KeyboardEvent> {
        let (tree, cursor) = (self.tree.clone(), self.cursor.clone());
        let (on_choose, on_key) = (self.on_choose.clone(), self.on_key.clone());
        Callback::from(move |event: KeyboardEvent| {
            let is_command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
            let Some((node, key)) = target(&event, "[data-node]").zip(key_of(&event)).filter(|_| !is_command) else {
                return;
            };
            let go =
                |next: Option<NodeId>| cursor.move_to(next.filter(|&next| next < tree.node_count()).or(Some(node)));
            match (key.as_str(), event.shift_key()) {
                ("ArrowDown", false) => go(Some(node + 1)),
                ("ArrowUp", false) => go(node.checked_sub(1)),
                ("ArrowDown", true) => go(Some(tree.end(node))),
                ("ArrowUp", true) => go(tree.parent(node).or(Some(ROOT))),
                ("Enter", _) => on_choose.emit(Some(node)),
                _ if on_key.emit((node, key.clone())) => {}
                _ => return,
            }
            event.prevent_default();
        })
    }
}

/// A node is drawn again only if one of these changes, as few do in one step.
#[derive(Properties, PartialEq)]
struct NodeProps {
    node: NodeId,
    name: String,
    label: String,
    state: NodeState,
    body: Area,
    shapes: Vec<Shape>,
    level: u32,
    /// A leaf has `None`.
    is_expanded: Option<bool>,
    is_selected: bool,
    takes_focus: bool,
    is_stop: bool,
}

#[component]
fn Node(props: &NodeProps) -> Html {
    let centre = props.body.centre();
    let ring = Area::around(Point::default(), props.body.width(), props.body.height()).grown(3.0);
    let own: Vec<Shape> =
        props.shapes.iter().map(|shape| shape.form.moved(centre * -1.0).painted(shape.paint)).collect();
    html! {
        <g data-node={props.name.clone()} data-id={props.node.to_string()} data-state={props.state.keyword()} role="treeitem"
            style={format!("translate:{}px {}px", decimal(centre.x), decimal(centre.y))}
            data-takes-focus={props.takes_focus.then_some("")}
            aria-label={props.label.clone()} aria-level={props.level.to_string()} aria-selected={flag(props.is_selected)}
            aria-expanded={props.is_expanded.map(flag)} tabindex={if props.is_stop { "0" } else { "-1" }}>
            <rect class="ring" x={decimal(ring.left)} y={decimal(ring.top)} width={decimal(ring.width())} height={decimal(ring.height())} rx="10" />
            { shapes(&own) }
        </g>
    }
}
