//! A piece that is dragged across the board, by mouse or by finger.

use crate::ui::prelude::*;
use web_sys::Element;

use super::GridProps;
use crate::game::Spot;
use crate::scene::Point;

/// In cells. A shorter journey is a click.
const LEAST_DRAG: f32 = 0.2;

pub(super) struct Drag {
    pub element: NodeRef,
    /// The cell that the piece came from, and where it is now, in cells from the top left.
    pub held: Option<(Spot, Point)>,
    pub on_pointer: Callback<PointerEvent>,
}

#[hook]
pub(super) fn use_drag(props: &GridProps) -> Drag {
    let (element, held) = (use_node_ref(), use_state_eq(|| None::<(Spot, Point)>));
    // Where the pointer went down, and whether the piece has been lifted since.
    let pressed = use_mut_ref(|| None::<(Spot, Point, bool)>);
    let (board, set_held, frame, movable) = (element.clone(), held.setter(), props.frame, props.movable.clone());
    let (on_lift, on_drop) = (props.on_lift.clone(), props.on_drop.clone());
    let on_pointer = Callback::from(move |event: PointerEvent| {
        let Some(board) = board.cast::<Element>().filter(|_| event.is_primary()) else { return };
        let area = board.get_bounding_client_rect();
        let cell = area.width() / frame.columns as f64;
        let [x, y] = [f64::from(event.client_x()) - area.left(), f64::from(event.client_y()) - area.top()]
            .map(|pixels| (pixels / cell) as f32);
        let (at, before) = (Point::new(x, y), pressed.take());
        let under = Some((x as usize, y as usize))
            .filter(|&(column, row)| x.min(y) >= 0.0 && column < frame.columns && row < frame.rows);
        let under = under.map(|shown| frame.shown(shown));
        match (event.type_().as_str(), before) {
            ("pointerdown", _) => drop(pressed.replace(
                under.filter(|spot| event.button() == 0 && movable.contains(spot)).map(|spot| (spot, at, false)),
            )),
            ("pointermove", Some((from, start, was_lifted))) if event.buttons() != 0 => {
                let is_lifted = was_lifted || (at.x - start.x).abs().max((at.y - start.y).abs()) > LEAST_DRAG;
                pressed.replace(Some((from, start, is_lifted)));
                if is_lifted && !was_lifted {
                    board.set_pointer_capture(event.pointer_id()).ok();
                    on_lift.emit(from);
                }
                set_held.set(is_lifted.then_some((from, at)));
            }
            (kind, Some((from, _, true))) => {
                set_held.set(None);
                if kind == "pointerup" && under != Some(from) {
                    on_drop.emit(under);
                }
            }
            _ => {}
        }
    });
    Drag { element, held: *held, on_pointer }
}
