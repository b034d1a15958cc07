//! Keeps the page working while a browser translates it.
//!
//! A translator swaps each text node for an element of its own. Yew would go on writing to the lost node, or panic on
//! inserting beside it. So each text gets a `<span>` that is keyed by that text: Yew then replaces the whole span when
//! the text changes, and the translator sees a new sentence.

use std::rc::Rc;

use yew::Html;
use yew::virtual_dom::{VNode, VTag};

/// Their text is never translated, or they may hold no element. An `<option>` is keyed as a whole instead.
const LEFT_ALONE: [&str; 5] = ["svg", "g", "text", "code", "option"];

pub(crate) fn with_keyed_text(mut markup: Html) -> Html {
    visit(&mut markup, Place::Top);
    markup
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// Markup that has yet to be put in an element, which may be one that is left alone.
    Top,
    InElement,
}

fn visit(node: &mut VNode, place: Place) {
    match node {
        VNode::VText(text) if place == Place::InElement && !text.text.trim().is_empty() => {
            let mut span = VTag::new("span");
            span.key = Some((*text.text).into());
            span.add_child(std::mem::take(node));
            // In a list of its own, since two siblings may have the same text, and so the same key.
            *node = std::iter::once(VNode::from(span)).collect();
        }
        VNode::VList(list) if !list.is_empty() => {
            Rc::make_mut(list).iter_mut().for_each(|child| visit(child, place));
        }
        VNode::VTag(tag) if !is_settled(tag) => {
            if let Some(children) = Rc::make_mut(tag).children_mut() {
                visit(children, Place::InElement);
            }
        }
        _ => {}
    }
}

fn is_settled(tag: &VTag) -> bool {
    let is_keyed_by_its_text = tag.tag() == "span" && tag.key.is_some();
    is_keyed_by_its_text
        || LEFT_ALONE.contains(&tag.tag())
        || tag.attributes.iter().any(|pair| pair == ("translate", "no"))
}
