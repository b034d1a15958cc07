//! Text fields.

use super::{flag, labelled, problem};
use crate::ui::browser::{keeps_focus, value_of};
use crate::ui::prelude::*;
use crate::ui::shortcut::is_for_input_method;
use crate::ui::store::{KeptText, Store};

/// A field that takes effect with each key.
pub(crate) fn input(label: &str, placeholder: &'static str, kept: &KeptText) -> Html {
    let oninput = kept.set.reform(|event: InputEvent| value_of(&event));
    let control = html! {
        <input type="text" value={kept.text.clone()} {placeholder} {oninput} autocomplete="off" autocapitalize="off" spellcheck="false" />
    };
    labelled(label, control)
}

pub(crate) fn text_area(label: &str, class: &'static str, kept: &KeptText) -> Html {
    let oninput = kept.set.reform(|event: InputEvent| value_of(&event));
    labelled(label, html! { <textarea {class} rows="4" value={kept.text.clone()} {oninput} /> })
}

#[derive(Properties, PartialEq)]
pub(crate) struct FieldProps {
    pub app: Store,
    pub label: AttrValue,
    /// Tells apart fields with one label, where what is half typed in them is kept.
    #[prop_or_default]
    pub owner: String,
    pub value: String,
    pub placeholder: &'static str,
    /// Its text may bring in new fields, which must be there before Tab moves on.
    #[prop_or_default]
    pub adds_fields: bool,
    /// Gives the reason if the text is refused.
    pub on_commit: Callback<String, Result<(), Refusal>>,
}

/// A field that takes effect on Enter or on leaving it, and keeps a refused text beside the reason.
#[component]
pub(crate) fn Field(FieldProps { app, label, owner, value, placeholder, adds_fields, on_commit }: &FieldProps) -> Html {
    let field = format!("{owner}{label}");
    let (typed, reason) =
        (use_state(|| app.selection().typed(&field).map(String::from)), use_state_eq(|| None::<String>));
    // The text that was last taken, and the value that it was to replace.
    let taken = use_state(|| None::<(String, String)>);
    let (set_typed, set_reason) = (typed.setter(), reason.setter());
    // Check and Start again enter or clear the text themselves.
    use_effect_with(app.selection().typed(&field).is_some(), move |&is_kept| {
        move || {
            if is_kept {
                set_typed.set(None);
                set_reason.set(None);
            }
        }
    });
    let (set_typed, set_reason) = (typed.setter(), reason.setter());
    let keep = app.on(move |app, text: Option<String>| {
        app.keep_typed(&field, text.clone());
        set_typed.set(text);
        set_reason.set(None);
    });
    let oninput = keep.reform(|event: InputEvent| Some(value_of(&event)));
    let (pending, on_commit, set_reason) = ((*typed).clone(), on_commit.clone(), reason.setter());
    let (set_taken, before) = (taken.setter(), value.clone());
    let commit = Callback::from(move |()| {
        let Some(text) = pending.clone() else { return };
        match on_commit.emit(text.clone()) {
            Ok(()) => {
                set_taken.set(Some((text, before.clone())));
                keep.emit(None);
            }
            Err(refusal) => set_reason.set(Some(refusal.to_string())),
        }
    });
    // A rule is tried after it is taken. While that goes on, and if it is refused, its text stays to be mended.
    let is_refused = app.notice().is_some_and(|notice| notice.is_problem);
    let unsettled = taken.as_ref().filter(|(_, before)| before == value && (is_refused || app.awaited().is_some()));
    let shown = typed.as_ref().or(unsettled.map(|(text, _)| text)).unwrap_or(value).clone();
    let keys: &[&str] = if *adds_fields { &["Enter", "Tab"] } else { &["Enter"] };
    let onkeydown = commit.filter_reform(move |event: KeyboardEvent| {
        (keys.contains(&event.key().as_str()) && !is_for_input_method(&event)).then_some(())
    });
    let onblur = commit.filter_reform(|event: FocusEvent| (!keeps_focus(&event)).then_some(()));
    let control = html! {
        <input type="text" data-commits="" value={shown} placeholder={*placeholder} {oninput}
            onkeydown={move |event| { onkeydown.emit(event); }} onblur={move |event| { onblur.emit(event); }}
            aria-invalid={flag(reason.is_some())} autocomplete="off" autocapitalize="off" spellcheck="false" />
    };
    html! { <>{ labelled(label, control) }<>{ for reason.as_deref().map(problem) }</></> }
}
