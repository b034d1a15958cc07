//! The board, as buttons. The arrow keys move between them.

use crate::ui::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::document::Turn;
use crate::game::Position;
use crate::tree::{Board, Pieces, Player};
use crate::ui::browser;
use crate::ui::controls::flag;
use crate::ui::store::Store;

/// A heap shows its last objects only, past this many.
const MOST_OBJECTS: usize = 40;

pub(super) fn board(app: &Store, position: &Position) -> Html {
    let (choices, last) = (position.choices(), app.play().moves().last().map(|played| played.spot));
    // A button that cannot be used keeps the focus, so that the keyboard's place survives the computer's turn.
    let spot = |(x, y): (usize, usize), name: String, target: &dyn Fn((usize, usize)) -> bool, content: Html| {
        let choice = choices.iter().find(|choice| target(choice.spot)).filter(|_| app.play().turn() == Turn::You);
        let onclick = choice.map(|choice| app.on_click(PlayAction::Move(choice.name.clone())));
        html! {
            <button type="button" class="spot" data-spot={format!("{x} {y}")} aria-label={name} aria-disabled={flag(choice.is_none())} {onclick}>
                { content }
            </button>
        }
    };
    let side = |owner: Option<Player>| owner.map_or("empty", |player| position.game.about.sides[player.pick(0, 1)]);
    let piece = |owner: Option<Player>, at| {
        html! { <i class={classes!(owner.map(|player| player.pick("max", "min")), (last == Some(at)).then_some("last"))} /> }
    };
    let letter = |place: usize| char::from(b'a' + place as u8);
    let (class, spots): (_, Html) = match position.board() {
        Board::Grid { pieces: Pieces::Marks, columns, cells } => {
            let cell = |(place, &owner): (usize, &Option<Player>)| {
                let at = (place % columns, place / columns);
                let name = format!("{}{}", letter(at.0), at.1 + 1);
                spot(
                    at,
                    format!("{name}, {}", side(owner)),
                    &|spot| spot == at,
                    html! { <>{ piece(owner, at) }<small>{ name }</small></> },
                )
            };
            ("marks-board", cells.iter().enumerate().map(cell).collect())
        }
        Board::Grid { pieces: Pieces::Discs, columns, cells } => {
            let column = |x: usize| {
                let owners: Vec<Option<Player>> = cells.iter().copied().skip(x).step_by(columns).collect();
                let stack: Vec<&str> =
                    owners.iter().rev().filter(|owner| owner.is_some()).map(|&owner| side(owner)).collect();
                let name = format!(
                    "Column {}, {}",
                    x + 1,
                    if stack.is_empty() { "empty".into() } else { format!("from the bottom: {}", stack.join(", ")) }
                );
                let discs = owners.iter().enumerate().map(|(y, &owner)| piece(owner, (x, y)));
                spot((x, 0), name, &|spot| spot.0 == x, html! { <><>{ for discs }</><small>{ x + 1 }</small></> })
            };
            ("discs-board", (0..columns).map(column).collect())
        }
        Board::Heaps(heaps) => {
            let heap = |(y, &size): (usize, &u16)| {
                let size = usize::from(size);
                let object = |kept: usize| {
                    spot(
                        (kept, y),
                        format!("Take {} from heap {}", size - kept, letter(y).to_ascii_uppercase()),
                        &|spot| spot == (y, kept),
                        html! { <i /> },
                    )
                };
                html! { <div><b>{ letter(y).to_ascii_uppercase() }<small>{ size }</small></b><>{ for (size.saturating_sub(MOST_OBJECTS)..size).map(object) }</></div> }
            };
            ("heaps-board", heaps.iter().enumerate().map(heap).collect())
        }
    };
    html! {
        <div class="board-frame" translate="no">
            <div key={class} {class} role="group" aria-label="Board" tabindex="-1" onkeydown={move_focus} onclick={keep_focus}>{ spots }</div>
        </div>
    }
}

fn board_of(event: &Event) -> Option<(Element, Element)> {
    let target: Element = event.target()?.dyn_into().ok()?;
    Some((target.closest("[role=group]").ok()??, target))
}

/// An object that is taken leaves the page, and would take the focus with it.
fn keep_focus(event: MouseEvent) {
    if let Some((board, _)) = board_of(&event).filter(|(board, _)| board.class_list().contains("heaps-board")) {
        board.unchecked_into::<web_sys::HtmlElement>().focus().ok();
    }
}

fn move_focus(event: KeyboardEvent) {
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
    // Up and down pass over empty heaps, and land on the end of a shorter one.
    let rows = (1..=if dy == 0 { 1 } else { 16 }).map(|far| y + dy * far);
    let mut spots = rows.flat_map(|y| (if dy == 0 { x + dx } else { 0 }..=x + dx).rev().map(move |x| (x, y)));
    spots.any(|(x, y)| browser::focus(&board, &format!("[data-spot='{x} {y}']")));
}
