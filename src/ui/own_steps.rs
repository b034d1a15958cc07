//! What a view needs if it has steps of its own: the sentence with the transport, the keys, a listing, and Present.

use super::browser::screen;
use super::controls::icon_button;
use super::dock::{buttons, narration, speed, track};
use super::keys::{KeyPress, step_key};
use super::prelude::*;
use super::store::Store;
use crate::explain::Sentence;

/// `extra` stands at the end of the transport.
pub(crate) fn own_dock(app: &Store, text: &Sentence, extra: Html) -> Html {
    let Some(stepper) = app.own_stepper() else { return Html::default() };
    let timeline = track(stepper.step, stepper.last, Html::default(), &app.sender.reform(Action::from));
    html! {
        <section class="dock" aria-label="Playback">
            { narration(app, text) }
            <div class="transport">{ buttons(app) }{ timeline }{ speed(app, stepper.last) }{ extra }</div>
        </section>
    }
}

/// `leave` ends the presentation.
pub(crate) fn own_key(app: &Store, press: &KeyPress, leave: Action) -> Option<Action> {
    if press.key == "Escape" { app.fills_window().then_some(leave) } else { step_key(app, press) }
}

/// Gives the button that ends a presentation, and leaves full screen once that has ended.
#[hook]
pub(crate) fn use_presenting(app: &Store, leave: Action) -> Html {
    let is_presented = app.fills_window() && !app.is_in_lesson();
    use_effect_with(is_presented, |&is_presented| move || is_presented.then(screen::leave_full).unwrap_or_default());
    html! {
        if is_presented {
            <h1 class="unseen">{ "Minimax Lab" }</h1>
            { icon_button("Leave the presentation", "close", app.on_click(leave)) }
        }
    }
}

/// Each line has its indent, its text, and whether it is running.
pub(crate) fn listing(lines: impl Iterator<Item = (u8, &'static str, bool)>) -> Html {
    let row = |(number, (indent, text, is_running)): (u32, (u8, &str, bool))| {
        html! {
            <li data-line={number.to_string()} aria-current={is_running.then_some("step")} style={format!("--indent:{indent}")}>
                <code>{ text }</code>
            </li>
        }
    };
    html! { <ol class="listing" translate="no">{ for (1..).zip(lines).map(row) }</ol> }
}
