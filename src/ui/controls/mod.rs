//! The parts that every view is made of.

mod disclosure;
mod field;
mod markup;
mod menu;

use crate::ui::prelude::*;

pub(crate) use disclosure::Disclosure;
pub(crate) use field::{Field, input, text_area};
pub(crate) use markup::Markup;
pub(crate) use menu::Menu;

use super::browser::value_of;
use crate::explain::{Sentence, Tone};
use crate::scene::Ink;

pub(crate) type OnClick = Callback<MouseEvent>;

/// One of the symbols in `assets/icons.svg`.
pub(crate) fn icon(name: &str) -> Html {
    html! { <svg class="icon" aria-hidden="true"><use href={format!("#icon-{name}")} /></svg> }
}

pub(crate) fn styled_button(class: &'static str, label: &str, onclick: OnClick) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

pub(crate) fn button(label: &str, onclick: OnClick) -> Html {
    styled_button("button", label, onclick)
}

pub(crate) fn link_button(label: &str, onclick: OnClick) -> Html {
    styled_button("link-button", label, onclick)
}

pub(crate) fn primary_button(label: &str, onclick: OnClick) -> Html {
    styled_button("button primary", label, onclick)
}

/// A form that the browser never submits, since that would leave the page. See [`submit_button`].
pub(crate) fn stay_on_page(event: SubmitEvent) {
    event.prevent_default();
}

/// The button that Enter in its form's fields presses. It handles the click, since a sandboxed frame may forbid forms.
pub(crate) fn submit_button(label: &str, on_submit: Option<Callback<()>>) -> Html {
    let is_ready = on_submit.is_some();
    let onclick = on_submit.unwrap_or_default().reform(|event: MouseEvent| event.prevent_default());
    html! { <button class="button primary" disabled={!is_ready} {onclick}>{ label }</button> }
}

/// A button that is on or off, or one of a row of choices.
pub(crate) fn toggle(label: &str, is_on: bool, onclick: OnClick) -> Html {
    html! { <button type="button" class="button" aria-pressed={flag(is_on)} {onclick}>{ label }</button> }
}

pub(crate) fn switch(label: &str, is_on: bool, onclick: OnClick) -> Html {
    html! { <button type="button" class="switch" role="switch" aria-checked={flag(is_on)} {onclick}><i />{ label }</button> }
}

/// Each is a label, whether it is the open one, and what opens it.
pub(crate) fn tabs(tabs: Vec<(&str, bool, OnClick)>) -> Html {
    let tab = |(label, is_open, onclick): (&str, bool, OnClick)| html! { <button type="button" aria-pressed={flag(is_open)} {onclick}>{ label }</button> };
    group("tabs", tabs.into_iter().map(tab).collect())
}

pub(crate) fn icon_button(label: &'static str, name: &str, onclick: OnClick) -> Html {
    optional_icon_button(label, name, true, onclick)
}

pub(crate) fn optional_icon_button(label: &'static str, name: &str, is_enabled: bool, onclick: OnClick) -> Html {
    html! {
        <button type="button" class="button square" aria-label={label} title={label} disabled={!is_enabled} {onclick}>
            { icon(name) }
        </button>
    }
}

/// A line in a menu, with a smaller line below it.
pub(crate) fn menu_item(title: &str, detail: &str, onclick: OnClick) -> Html {
    html! {
        <button type="button" class="item" {onclick}>
            <span>{ title }</span>
            if !detail.is_empty() { <small>{ detail }</small> }
        </button>
    }
}

pub(crate) fn file_picker(class: &'static str, label: &str, on_pick: Callback<Vec<web_sys::File>>) -> Html {
    html! { <label {class}>{ label }<input type="file" multiple=true onchange={on_files(on_pick)} /></label> }
}

pub(crate) fn folder_picker(class: &'static str, label: &str, on_pick: Callback<Vec<web_sys::File>>) -> Html {
    html! { <label {class}>{ label }<input type="file" webkitdirectory=true onchange={on_files(on_pick)} /></label> }
}

fn on_files(on_pick: Callback<Vec<web_sys::File>>) -> Callback<Event> {
    on_pick.reform(|event: Event| {
        let input: web_sys::HtmlInputElement = event.target_unchecked_into();
        let files = super::browser::files::listed(input.files());
        // Otherwise the same file could not be picked again.
        input.set_value("");
        files
    })
}

/// One of a menu's choices, which leaves the menu open.
pub(crate) fn menu_choice(title: &str, detail: &str, is_chosen: bool, onclick: OnClick) -> Html {
    html! {
        <button type="button" class="choice" aria-pressed={flag(is_chosen)} {onclick}>
            <span>{ title }</span>
            if !detail.is_empty() { <small>{ detail }</small> }
        </button>
    }
}

/// `on_choose` gets the place of the chosen option.
pub(crate) fn select(label: &'static str, options: &[&str], chosen: usize, on_choose: Callback<usize>) -> Html {
    let onchange = on_choose.reform(|event: Event| value_of(&event).parse().unwrap_or(0));
    let option = |(place, text): (usize, &&str)| {
        html! { <option key={format!("{place} {text}")} value={place.to_string()} selected={place == chosen}>{ *text }</option> }
    };
    html! { <Select {label} {chosen} {onchange}>{ for options.iter().enumerate().map(option) }</Select> }
}

#[derive(Properties)]
struct SelectProps {
    label: &'static str,
    chosen: usize,
    onchange: Callback<Event>,
    children: Html,
}

/// Never equal, so that a choice which the app refused is put back.
impl PartialEq for SelectProps {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// Once the user has touched a `select`, it ignores the `selected` attribute, so the choice is set directly.
#[component]
fn Select(props: &SelectProps) -> Html {
    let element = use_node_ref();
    let (target, chosen) = (element.clone(), props.chosen as i32);
    use_effect(move || {
        if let Some(select) =
            target.cast::<web_sys::HtmlSelectElement>().filter(|select| select.selected_index() != chosen)
        {
            select.set_selected_index(chosen);
        }
    });
    html! { <select ref={element} aria-label={props.label} onchange={&props.onchange}>{ props.children.clone() }</select> }
}

/// A control with its name before it. The control carries the same name for screen readers.
pub(crate) fn labelled(label: &str, control: Html) -> Html {
    html! { <label class="labelled"><span>{ label }</span>{ control }</label> }
}

pub(crate) fn card(class: &'static str, name: &'static str, title: &str, body: Html) -> Html {
    html! { <section class={classes!("card", class)} aria-label={name}><h2>{ title }</h2>{ body }</section> }
}

pub(crate) fn paragraph(class: &'static str, text: &str) -> Html {
    html! { <p {class}>{ text }</p> }
}

pub(crate) fn group(class: &'static str, parts: Vec<Html>) -> Html {
    html! { <div {class}>{ for parts }</div> }
}

pub(crate) fn problem(text: &str) -> Html {
    html! { <p class="error" role="alert">{ text }</p> }
}

pub(crate) fn sentence(sentence: &Sentence) -> Html {
    let span = |(tone, text): (Tone, &str)| match tone {
        Tone::Plain => Html::from(text),
        // The style sheet puts the word "node" before a chip, for screen readers alone.
        Tone::Node { kind, depth } => {
            let fill = Ink::fill(kind, depth);
            html! { <b class={format!("chip fill-{}", fill.token())} translate="no">{ text }</b> }
        }
        Tone::SeatNode(seat) => {
            html! { <b class={format!("chip fill-{}", Ink::Seat(seat).token())} translate="no">{ text }</b> }
        }
        Tone::Seat(seat) => html! { <b class={format!("own fill-{}", Ink::Seat(seat).token())}>{ text }</b> },
        Tone::PrunedNode => html! { <b class="chip pruned" translate="no">{ text }</b> },
        _ => html! { <b class={if tone == Tone::Alpha { "alpha" } else { "beta" }} translate="no">{ text }</b> },
    };
    // Keyed as a whole, since a translator moves words from one part to another.
    html! { <span key={sentence.plain()}>{ for sentence.spans().map(span) }</span> }
}

pub(crate) fn flag(is_on: bool) -> &'static str {
    if is_on { "true" } else { "false" }
}

/// `share` is from 0 to 1.
pub(crate) fn percent(share: f32) -> String {
    format!("{}%", crate::scene::decimal(share * 100.0))
}
