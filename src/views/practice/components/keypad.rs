//! The keys that an exam needs on a touch screen, whose own keyboard lacks some and would hide the tree.

use crate::ui::prelude::*;
use crate::views::practice::AnswerAction;

use crate::practice::{Keypad, Question};
use crate::tree::{NodeId, ROOT};
use crate::ui::browser;
use crate::ui::controls::icon;
use crate::ui::store::Store;

const TOP_ROW: [&str; 8] = ["1", "2", "3", "4", "5", "−", "≤", "≥"];
const BOTTOM_ROW: [&str; 5] = ["6", "7", "8", "9", "0"];
/// Only counts, payoffs, chance and a tree with such scores need these.
const RARE_KEYS: [&str; 4] = [".", "/", ",", "∞"];

/// It types into the field over the node.
pub(super) fn keypad(app: &Store, question: &Question, node: NodeId) -> Html {
    let tree = app.tree();
    let key = |text: &'static str| html! { <button type="button" class="button" onclick={move |_| _ = browser::type_in_focused_field(text)}>{ text }</button> };
    let is_rare = |leaf| tree.value(leaf).is_some_and(|score| score.typeset().contains(['.', '/', '∞']));
    let needs_all =
        question.keypad() == Keypad::Full || tree.first_chance_node().is_some() || tree.leaves().any(is_rare);
    let rare = if needs_all { &RARE_KEYS[..] } else { &[] };
    let prune = app.on(move |app, _| {
        app.send(SelectionAction::Clear);
        app.send(AnswerAction::Pick(node));
    });
    html! {
        // The field must keep the focus, or it would close.
        <div class="keypad" role="group" aria-label="Keypad" translate="no" onmousedown={|event: MouseEvent| event.prevent_default()}>
            <>{ for TOP_ROW.into_iter().chain(BOTTOM_ROW).map(key) }</>
            <button type="button" class="button" aria-label="Delete a character" onclick={|_| _ = browser::type_in_focused_field("")}>{ icon("erase") }</button>
            <button type="button" class="button prune" disabled={node == ROOT || !question.takes_cuts()} onclick={prune}>{ icon("cut") }{ "Prune" }</button>
            <>{ for rare.iter().copied().map(key) }</>
        </div>
    }
}
