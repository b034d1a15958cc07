//! The list of keys.

use crate::ui::prelude::*;

use crate::document::View;
use crate::ui::store::Store;

const PLAYBACK: [(&str, &str); 7] = [
    ("→ or Page Down", "Step forward"),
    ("← or Page Up", "Step back"),
    ("Space", "Play or pause"),
    ("Home, End", "Restart, or skip to the end"),
    ("N", "Jump to the next cutoff"),
    ("Shift →", "Step over a subtree"),
    ("↑, ↓, Enter", "In the tree: move, and choose a node"),
];
const LECTURE: [(&str, &str); 6] = [
    ("A", "Ask the class about each cutoff, or each value"),
    ("O", "One node a click"),
    ("T", "Show the timeline"),
    ("L", "Hide the listing"),
    ("H", "Hide scores until they are read"),
    ("Escape", "Leave full screen, and then the presentation"),
];
const EDITING: [(&str, &str); 4] = [
    ("C, S", "On a node: add a child, or a sibling"),
    ("[, ]", "On a node: move it left or right"),
    ("Delete", "On a node: delete it"),
    ("Ctrl Z, Ctrl Y", "Undo, redo"),
];

pub(super) fn keys(app: &Store) -> Html {
    let rows = PLAYBACK.iter().chain(if app.view() == View::Present { &LECTURE[..] } else { &EDITING });
    html! { <dl class="keys">{ for rows.map(|&(key, effect)| html! { <div><dt>{ key }</dt><dd>{ effect }</dd></div> }) }</dl> }
}
