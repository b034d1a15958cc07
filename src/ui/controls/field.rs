//! Text fields.

use crate::ui::prelude::*;

use super::{flag, labelled, problem};
use crate::ui::browser::value_of;

/// A field whose text the caller keeps.
pub(in crate::ui) fn input(label: &str, placeholder: &'static str, text: &UseStateHandle<String>) -> Html {
    let state = text.clone();
    let oninput = Callback::from(move |event: InputEvent| state.set(value_of(&event)));
    let control = html! {
        <input type="text" value={(**text).clone()} {placeholder} {oninput} autocomplete="off" autocapitalize="off" spellcheck="false" />
    };
    labelled(label, control)
}

#[derive(Properties, PartialEq)]
pub(in crate::ui) struct FieldProps {
    pub label: AttrValue,
    pub value: String,
    pub placeholder: &'static str,
    /// Gives the reason if the text is refused.
    pub on_commit: Callback<String, Result<(), String>>,
}

/// A field that takes effect on Enter or on leaving it, and keeps a refused text beside the reason.
#[component]
pub(in crate::ui) fn Field(props: &FieldProps) -> Html {
    let typed = use_state(|| None::<(String, Option<String>)>);
    let state = typed.clone();
    let oninput = Callback::from(move |event: InputEvent| state.set(Some((value_of(&event), None))));
    let (state, commit) = (typed.clone(), props.on_commit.clone());
    let onchange = Callback::from(move |event: Event| {
        let text = value_of(&event);
        state.set(commit.emit(text.clone()).err().map(|reason| (text, Some(reason))));
    });
    let (value, reason) = (*typed).clone().unwrap_or((props.value.clone(), None));
    let control = html! {
        <input type="text" {value} placeholder={props.placeholder} {oninput} {onchange} aria-invalid={flag(reason.is_some())}
            autocomplete="off" autocapitalize="off" spellcheck="false" />
    };
    html! { <>{ labelled(&props.label, control) }<>{ for reason.as_deref().map(problem) }</></> }
}
