//! The sentence and the transport, which step through the student's own calls.

use gloo_timers::callback::Interval;

use super::with_code;
use crate::explain::Sentence;
use crate::ui::controls::sentence;
use crate::ui::dock::{buttons_for, speed, track};
use crate::ui::prelude::*;
use crate::ui::store::Connected;
use crate::views::code::{Code, CodeAction};

#[component]
pub(super) fn Transport(Connected { app }: &Connected) -> Html {
    let code = app.state::<Code>();
    let send = app.sender.reform(|action| CodeAction::Playback(action).into());
    let ticker = send.clone();
    use_effect_with(code.is_playing.then_some(app.playback().speed().millis), move |beat| {
        let timer = beat.map(|millis| Interval::new(millis, move || ticker.emit(PlaybackAction::Tick)));
        move || drop(timer)
    });
    let Some(replay) = code.replay() else { return Html::default() };
    let last = replay.steps.len() as u32 - 1;
    let fault = format!("M{} 0v1", replay.fault_step as u32 * 1000 / last.max(1));
    let mark =
        html! { <svg viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden="true"><path d={fault} /></svg> };
    html! {
        <section class="dock" aria-label="Playback">
            <p class="narration" role="status" aria-label="Narration" aria-live={if code.is_playing { "off" } else { "polite" }}>
                { with_code(&replay.steps[code.step].sentence, |text| sentence(&Sentence::from(text.to_owned()))) }
            </p>
            <div class="transport">{ buttons_for(code.is_playing, &send) }{ track(code.step as u32, last, mark, &send) }{ speed(app, 0) }</div>
        </section>
    }
}
