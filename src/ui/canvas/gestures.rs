//! Dragging pans, and the wheel or a pinch zooms.

use std::rc::Rc;

use crate::ui::prelude::*;
use web_sys::Element;

use super::Viewport;
use crate::scene::{Arrangement, Point, Scene, decimal};

/// A press that moves less than this is a click.
const SLOP: f32 = 6.0;

#[derive(Default)]
pub(super) struct Touches {
    down: Vec<(i32, Point)>,
    has_dragged: bool,
    is_finger: bool,
}

impl Viewport {
    pub fn locate(&self, event: &MouseEvent) -> Point {
        let Some(area) = self.element.cast::<Element>().map(|element| element.get_bounding_client_rect()) else {
            return Point::default();
        };
        Point::new(event.client_x() as f32 - area.left() as f32, event.client_y() as f32 - area.top() as f32)
    }

    /// Whether the click now being handled only ends a drag.
    pub fn was_dragged(&self) -> bool {
        self.touches.borrow().has_dragged
    }

    /// Whether the latest press was a finger's, which means that there may be no keyboard.
    pub fn was_touched(&self) -> bool {
        self.touches.borrow().is_finger
    }

    /// The box that holds a scene's picture and whatever floats over it.
    pub fn frame(&self, scene: &Rc<Scene>, content: Html) -> Html {
        let handler = |handle: fn(&Self, &Scene, &PointerEvent)| {
            let (viewport, scene) = (self.clone(), scene.clone());
            Callback::from(move |event: PointerEvent| handle(&viewport, &scene, &event))
        };
        let (viewport, shown) = (self.clone(), scene.clone());
        let onwheel = Callback::from(move |event: WheelEvent| viewport.wheel(&shown, &event));
        let glides = self.is_steady && !self.was_dragged();
        let fades = glides && scene.items.iter().any(|item| item.wedge.is_some());
        let class = classes!(
            "viewport",
            scene.is_partial.then_some("movable"),
            glides.then_some("glides"),
            fades.then_some("fades")
        );
        let style = (scene.arrangement == Arrangement::Sideways).then(|| format!("height:{}px", decimal(scene.height)));
        html! {
            <div ref={&self.element} {class} {style} {onwheel}
                onpointerdown={handler(Self::press)} onpointermove={handler(Self::drag)}
                onpointerup={handler(Self::release)} onpointercancel={handler(Self::release)}>
                { content }
            </div>
        }
    }

    fn press(&self, _: &Scene, event: &PointerEvent) {
        let mut touches = self.touches.borrow_mut();
        if event.is_primary() {
            *touches = Touches { is_finger: event.pointer_type() == "touch", ..Touches::default() };
        }
        if event.button() == 0 {
            touches.down.push((event.pointer_id(), self.locate(event)));
        }
    }

    fn release(&self, _: &Scene, event: &PointerEvent) {
        self.touches.borrow_mut().down.retain(|(id, _)| *id != event.pointer_id());
    }

    fn drag(&self, scene: &Scene, event: &PointerEvent) {
        let mut touches = self.touches.borrow_mut();
        let place = touches.down.iter().position(|(id, _)| *id == event.pointer_id());
        let Some(place) = place.filter(|_| event.buttons() != 0) else { return };
        let (from, to) = (touches.down[place].1, self.locate(event));
        let camera = match touches.down.get(usize::from(place == 0)) {
            Some(&(_, other)) => {
                scene.zoomed((to - other).length() / (from - other).length().max(1.0), to.toward(other, 0.5))
            }
            None if scene.is_partial && (touches.has_dragged || (to - from).length() > SLOP) => {
                scene.held.panned(to - from)
            }
            None => return,
        };
        touches.down[place].1 = to;
        touches.has_dragged = true;
        drop(touches);
        if let Some(element) = self.element.cast::<Element>() {
            element.set_pointer_capture(event.pointer_id()).ok();
        }
        self.camera.set(camera);
    }

    /// Where the wheel has a page to scroll, it zooms only with Ctrl, which is also how a trackpad pinches.
    fn wheel(&self, scene: &Scene, event: &WheelEvent) {
        let Some(page) = crate::ui::browser::document().document_element() else { return };
        let is_guest = page.query_selector("[data-view=embed]").is_ok_and(|found| found.is_some());
        if !event.ctrl_key() && (is_guest || page.scroll_height() > page.client_height()) {
            return;
        }
        event.prevent_default();
        let pixels = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
        let (across, down) = ((event.delta_x() * pixels) as f32, (event.delta_y() * pixels) as f32);
        if across.abs() <= down.abs() {
            let change = 1.0 + (down.abs() * if event.ctrl_key() { 0.01 } else { 0.0025 }).min(0.5);
            self.camera.set(scene.zoomed(if down < 0.0 { change } else { 1.0 / change }, self.locate(event)));
        } else if scene.is_partial {
            self.camera.set(scene.held.panned(Point::new(-across, 0.0)));
        }
    }
}
