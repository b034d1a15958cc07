//! A scene on the page: measured, drawn as SVG, and moved by the pointer.

mod gestures;
mod nodes;
mod score_field;
mod search_view;
mod shapes;

use std::cell::RefCell;
use std::rc::Rc;

use crate::ui::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, ResizeObserver};

pub(crate) use nodes::{Cursor, Nodes, node_at, use_cursor};
pub(crate) use score_field::{ScoreField, Typed};
#[cfg(feature = "site")]
pub(crate) use search_view::LARGEST_SCALE;
pub(crate) use search_view::SearchView;
#[cfg(feature = "site")]
pub(crate) use shapes::class_of;
pub(crate) use shapes::{Figure, miniature, picture, scaled};

use super::controls::{group, icon_button, toggle};
use crate::scene::{Camera, Point, Scene, Stage};
use crate::search::StepId;

pub(crate) const FOLLOW: Camera = Camera::Follow { zoom: 1.0 };
const ZOOM_STEP: f32 = 1.5;
const HURRIED_MILLIS: f64 = 150.0;

/// The size to draw at where nothing can be measured, as when the first screen is rendered at build time.
#[derive(Clone, PartialEq)]
pub(crate) struct AssumedSize(pub (i32, i32));

/// A box on the page, with its size and its camera.
#[derive(Clone)]
pub(crate) struct Viewport {
    pub element: NodeRef,
    size: Option<(i32, i32)>,
    pub camera: UseStateHandle<Camera>,
    /// Whether the size and the zoom are as they last were. Only then is a node's new place a move to show.
    is_steady: bool,
    touches: Rc<RefCell<gestures::Touches>>,
}

/// Reports an element's size at once, and then each change until it is dropped.
struct SizeWatch {
    element: Element,
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
}

impl SizeWatch {
    fn new(element: Element, set_size: UseStateSetter<Option<(i32, i32)>>) -> Option<Self> {
        let measured = element.clone();
        let measure = move || set_size.set(Some((measured.client_width(), measured.client_height())));
        measure();
        let on_resize = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        observer.observe(&element);
        Some(Self { element, observer, _on_resize: on_resize })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// The camera goes back to following whenever `subject` changes.
#[hook]
pub(crate) fn use_viewport(subject: String) -> Viewport {
    let (element, size) = (use_node_ref(), use_state_eq(|| None));
    let assumed = use_context::<AssumedSize>().map(|assumed| assumed.0);
    let (camera, touches) = (use_state_eq(|| FOLLOW), use_mut_ref(gestures::Touches::default));
    let reset = camera.setter();
    use_effect_with(subject, move |_| reset.set(FOLLOW));
    let (target, set_size) = (element.clone(), size.setter());
    let watch = use_mut_ref(|| None::<SizeWatch>);
    // Any render may put another element in the box's place, as when a table follows a tree.
    use_effect(move || {
        let element = target.cast::<Element>();
        if watch.borrow().as_ref().map(|watch| &watch.element) != element.as_ref() {
            *watch.borrow_mut() = element.and_then(|element| SizeWatch::new(element, set_size));
        }
    });
    let (last, now) = (use_mut_ref(|| None), size.map(|size| (size, camera.zoom())));
    let is_steady = last.replace(now) == now && now.is_some();
    Viewport { element, size: size.or(assumed), camera, is_steady, touches }
}

/// Whether this step came too soon after the last for a glide to finish, as when a key is held down. Nodes would then
/// never arrive, or never finish fading in.
#[hook]
pub(crate) fn use_is_hurried(step: StepId) -> bool {
    let last = use_mut_ref(|| f64::MIN);
    let is_on_page = use_context::<AssumedSize>().is_none();
    *use_memo(step, |_| {
        let now = is_on_page.then(js_sys::Date::now);
        now.is_some_and(|now| now - last.replace(now) < HURRIED_MILLIS)
    })
}

impl Viewport {
    /// A guess until the box has been measured, which is before the first paint.
    pub fn stage(&self) -> Stage {
        let (width, height) = self.size.unwrap_or((800, 430));
        Stage { camera: *self.camera, ..Stage::new(width.max(40) as f32, height.max(40) as f32) }
    }

    /// The picture in its frame, over a row that the legend shares with the camera's buttons.
    pub fn with_legend(&self, scene: &Rc<Scene>, picture: Html, legend: Html) -> Html {
        html! { <>{ self.frame(scene, picture) }<div class="below-tree">{ legend }{ self.camera_buttons(scene) }</div></> }
    }

    /// Stops a view that is only part of the tree from moving on.
    pub fn holding(&self, scene: &Scene) -> Callback<()> {
        let (camera, held) = (self.camera.setter(), scene.is_partial.then_some(scene.held));
        Callback::from(move |()| held.into_iter().for_each(|held| camera.set(held)))
    }

    /// Nothing while the whole tree is in view, at an easy size.
    fn camera_buttons(&self, scene: &Rc<Scene>) -> Html {
        if !scene.is_partial && !scene.is_small {
            return Html::default();
        }
        let set = |camera: Camera| {
            let state = self.camera.setter();
            Callback::from(move |_| state.set(camera))
        };
        let zoomed = |factor| scene.zoomed(factor, Point::new(scene.width, scene.height) * 0.5);
        let is_following = matches!(*self.camera, Camera::Follow { .. });
        let buttons = vec![
            icon_button("Zoom out", "minus", set(zoomed(1.0 / ZOOM_STEP))),
            icon_button("Zoom in", "plus", set(zoomed(ZOOM_STEP))),
            toggle("Fit", *self.camera == Camera::Fit, set(Camera::Fit)),
            toggle(
                "Follow",
                is_following,
                set(if is_following { scene.held } else { Camera::Follow { zoom: self.camera.zoom() } }),
            ),
        ];
        group("tools", buttons)
    }
}
