//! The arrow keys move the focus between a board's buttons, which say where they are in `data-spot`.

use crate::ui::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::ui::browser;

/// Nim's most heaps.
const MOST_ROWS: i32 = 16;

fn board_of(event: &Event) -> Option<(Element, Element)> {
    let target: Element = event.target()?.dyn_into().ok()?;
    Some((target.closest("[aria-label=Board]").ok()??, target))
}

/// For a button that leaves the page when it is clicked, and would take the focus with it.
pub(crate) fn keep_focus(event: MouseEvent) {
    if let Some((board, _)) = board_of(&event)
        && !browser::focus(&board, ".spot[aria-pressed]")
    {
        board.unchecked_into::<HtmlElement>().focus().ok();
    }
}

pub(crate) fn move_focus(event: KeyboardEvent) {
    let Some((board, target)) = board_of(&event) else { return };
    let (dx, dy) = match event.key().as_str() {
        "ArrowLeft" => (-1, 0),
        "ArrowRight" => (1, 0),
        "ArrowUp" => (0, -1),
        "ArrowDown" => (0, 1),
        _ => return,
    };
    event.prevent_default();
    let from = target.get_attribute("data-spot").and_then(|spot| {
        let (x, y) = spot.split_once(' ')?;
        x.parse::<i32>().ok().zip(y.parse::<i32>().ok())
    });
    let Some((x, y)) = from else {
        browser::focus(&board, ".spot");
        return;
    };
    let focus = |x: i32, y: i32| browser::focus(&board, &format!("[data-spot='{x} {y}']"));
    // They pass over checkers' light squares and Nim's empty heaps, and land on the end of a shorter heap.
    let beside = if y % 2 == 0 { x - 1 } else { x + 1 };
    let in_row = |y: i32| {
        focus(x, y)
            || (board.class_list().contains("checkers") && focus(beside, y))
            || (0..x).rev().any(|x| focus(x, y))
    };
    if dy == 0 {
        (1..=2).any(|far| focus(x + dx * far, y))
    } else {
        (1..=MOST_ROWS).any(|far| in_row(y + dy * far))
    };
}
