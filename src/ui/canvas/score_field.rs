//! The field that floats over a node.

use crate::ui::prelude::*;

use crate::scene::{Area, decimal};
use crate::ui::browser::{keeps_focus, settle_focus, value_of};
use crate::ui::controls::{flag, problem};
use crate::ui::shortcut::is_for_input_method;
use crate::ui::store::Store;

/// How the user left the field.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Typed {
    Enter,
    Next,
    Previous,
    /// The focus went somewhere else.
    Away,
}

#[derive(Properties, PartialEq)]
pub(crate) struct ScoreFieldProps {
    pub app: Store,
    pub label: String,
    pub value: String,
    pub over: Area,
    pub stage_width: f32,
    /// Whether the page shows keys of its own, so that the system's keyboard should stay down.
    #[prop_or_default]
    pub has_keypad: bool,
    /// Gives the reason if the text is refused. Otherwise it closes the field.
    pub on_commit: Callback<(String, Typed), Result<(), Refusal>>,
    pub on_cancel: Callback<()>,
}

#[component]
pub(crate) fn ScoreField(props: &ScoreFieldProps) -> Html {
    let resumed = use_memo((), |()| props.app.selection().typed(&props.label).map(String::from));
    let (text, reason) =
        (use_state(|| (*resumed).clone().unwrap_or_else(|| props.value.clone())), use_state_eq(|| None::<String>));
    // Removing a focused field blurs it, which must not commit what was just cancelled or committed.
    let is_settled = use_mut_ref(|| false);
    let settled = is_settled.clone();
    use_effect_with((), move |()| {
        settle_focus();
        move || *settled.borrow_mut() = true
    });

    let (on_commit, set_reason, settled) = (props.on_commit.clone(), reason.setter(), is_settled.clone());
    let (store, label) = (props.app.clone(), props.label.clone());
    let commit = Callback::from(move |(event, how): (Event, Typed)| {
        if (how == Typed::Away && keeps_focus(&event)) || settled.replace(true) {
            return;
        }
        let result = on_commit.emit((value_of(&event), how));
        event.prevent_default();
        *settled.borrow_mut() = result.is_ok();
        if result.is_ok() {
            store.keep_typed(&label, None);
        }
        set_reason.set(result.err().map(|refusal| refusal.to_string()));
    });
    let (by_key, on_cancel) = (commit.clone(), props.on_cancel.clone());
    let onkeydown = Callback::from(move |event: KeyboardEvent| match event.key().as_str() {
        _ if is_for_input_method(&event) => {}
        "Enter" => by_key.emit((event.into(), Typed::Enter)),
        "Tab" if event.shift_key() => by_key.emit((event.into(), Typed::Previous)),
        "Tab" => by_key.emit((event.into(), Typed::Next)),
        "Escape" => {
            event.prevent_default();
            *is_settled.borrow_mut() = true;
            on_cancel.emit(());
        }
        _ => {}
    });
    let onblur = commit.reform(|event: FocusEvent| (event.into(), Typed::Away));
    let (set_text, set_reason) = (text.setter(), reason.setter());
    let label = props.label.clone();
    let oninput = props.app.on(move |app, event: InputEvent| {
        app.keep_typed(&label, Some(value_of(&event)));
        set_text.set(value_of(&event));
        set_reason.set(None);
    });

    let centre = props.over.centre();
    // As large as the scores beside it, which matters in Present.
    let size = (props.over.height() * 0.45).max(18.0);
    let width = (text.chars().count() as f32 * size * 0.64 + 22.0)
        .max(props.over.width() + 10.0)
        .max(54.0)
        .min(props.stage_width);
    let left_for = |width: f32| (centre.x - width / 2.0).min(props.stage_width - width).max(0.0);
    let style = format!(
        "left:{}px;top:{}px;width:{}px;font-size:{}px",
        decimal(left_for(width)),
        decimal(centre.y),
        decimal(width),
        decimal(size)
    );
    let side = if centre.y > 130.0 { "above" } else { "below" };
    let tip = format!("left:{}px;top:{}px", decimal(left_for(260.0)), decimal(centre.y));
    html! {
        <>
            <input data-takes-focus={if resumed.is_some() { "resumed" } else { "" }} data-commits="" class="score-field" type="text" aria-label={props.label.clone()} value={(*text).clone()} {style}
                {onkeydown} {oninput} {onblur} aria-invalid={flag(reason.is_some())} enterkeyhint="done" inputmode={props.has_keypad.then_some("none")}
                autocomplete="off" autocapitalize="off" spellcheck="false" />
            if let Some(reason) = &*reason {
                <div class={classes!("score-tip", side)} style={tip}>{ problem(reason) }</div>
            }
        </>
    }
}
