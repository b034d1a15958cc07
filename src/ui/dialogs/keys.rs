//! The list of keys. In Present it also has buttons for the lecture's choices, for a screen with no keyboard.

use crate::ui::prelude::*;

use crate::app::Lecture;
use crate::document::View;
use crate::ui::controls::{group, toggle};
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
const LECTURE: [(&str, &str); 4] = [
    ("A", "Ask the class before each cutoff test"),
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
    let (lecture, is_presenting) = (app.playback().lecture(), app.view() == View::Present);
    let rows = PLAYBACK.iter().chain(if is_presenting { &LECTURE } else { &EDITING });
    let set = |label, is_on, lecture| toggle(label, is_on, app.on_click(PlaybackAction::SetLecture(lecture)));
    let choices = vec![
        set("Hide the listing", lecture.hides_listing, Lecture { hides_listing: !lecture.hides_listing, ..lecture }),
        set("Hide unread scores", lecture.hides_unread, Lecture { hides_unread: !lecture.hides_unread, ..lecture }),
    ];
    html! {
        <>
            <dl class="keys">{ for rows.map(|&(key, effect)| html! { <div><dt>{ key }</dt><dd>{ effect }</dd></div> }) }</dl>
            if is_presenting { { group("tools", choices) } }
        </>
    }
}
