//! Dragging a subtree past its siblings.

use crate::views::practice::{AnswerAction, current_attempt, current_question};
use std::cell::Cell;
use std::rc::Rc;

use crate::ui::prelude::*;

use crate::scene::{Point, Scene};
use crate::tree::NodeId;
use crate::ui::canvas::{Viewport, node_at};
use crate::ui::store::Store;

/// In pixels. A shorter journey is a click.
const LEAST_DRAG: f32 = 8.0;

#[derive(Clone)]
pub(super) struct Reordering {
    /// The node that is held, and where the pointer went down.
    held: Rc<Cell<Option<(NodeId, Point)>>>,
    /// How far it has been dragged, and the sibling whose place it would take.
    drag: UseStateHandle<Option<(NodeId, Point, NodeId)>>,
}

#[hook]
pub(super) fn use_reordering() -> Reordering {
    Reordering { held: use_memo((), |()| Cell::new(None)), drag: use_state_eq(|| None) }
}

impl Reordering {
    pub fn target(&self) -> Option<NodeId> {
        self.drag.map(|(.., target)| target)
    }

    /// The picture, with handlers that keep a drag on a node from panning it.
    pub fn around(&self, app: &Store, viewport: &Viewport, scene: &Rc<Scene>, picture: Html) -> Html {
        let (own, viewport, shown) = (self.clone(), viewport.clone(), scene.clone());
        let on_pointer =
            app.on(move |app, event: PointerEvent| own.follow(app, &shown, &event, viewport.locate(&event)));
        let ghost = self.drag.and_then(|(node, by, _)| {
            let (at, name) = (scene.item(node)?.body.centre() + by, app.tree().title(node));
            Some(html! { <b class="dragged-node" style={format!("left:{}px;top:{}px", at.x as i32, at.y as i32)} aria-hidden="true">{ name }</b> })
        });
        html! {
            <div class="reordering contents" onpointerdown={&on_pointer} onpointermove={&on_pointer} onpointerup={&on_pointer} onpointercancel={&on_pointer}>
                { picture }<>{ for ghost }</>
            </div>
        }
    }

    fn follow(&self, app: &Store, scene: &Scene, event: &PointerEvent, at: Point) {
        let kind = event.type_();
        if kind == "pointerdown" {
            self.held.set(node_at(event).filter(|&node| app.tree().parent(node).is_some()).map(|node| (node, at)));
        }
        let (Some((node, start)), Ok(question)) = (self.held.get(), current_question(app)) else { return };
        event.stop_propagation();
        let siblings =
            app.tree().parent(node).map_or(Vec::new(), |parent| question.children(&current_attempt(app).exam, parent));
        let distance =
            |sibling: NodeId| scene.item(sibling).map_or(f32::MAX, |item| (item.body.centre() - at).length());
        let nearest =
            siblings.into_iter().enumerate().min_by(|one, other| distance(one.1).total_cmp(&distance(other.1)));
        let nearest = nearest.filter(|_| (at - start).length() > LEAST_DRAG);
        if kind == "pointerdown" || (kind == "pointermove" && event.buttons() != 0) {
            return self.drag.set(nearest.map(|(_, target)| (node, at - start, target)));
        }
        self.held.set(None);
        self.drag.set(None);
        if let Some((place, _)) = nearest.filter(|_| kind == "pointerup") {
            app.send(AnswerAction::Move(node, place));
        }
    }
}
