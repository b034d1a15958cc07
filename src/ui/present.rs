//! Present: the tree, the listing and the sentence, for the back of a hall.

use crate::ui::prelude::*;

use super::browser::{self, screen};
use super::canvas::SearchView;
use super::controls::{button, group, icon_button, toggle};
use super::dock::{buttons, narration};
use super::explore::code;
use super::store::{Connected, Store};
use crate::app::Lecture;
use crate::choice::Choice;
use crate::explain::{cutoff_question, narrate};

#[component]
pub(super) fn Present(Connected { app }: &Connected) -> Html {
    // A slip of the finger ends full screen, so that does not end the lecture.
    let is_full = use_state_eq(screen::is_full);
    let set_full = is_full.setter();
    use_effect_with((), move |()| {
        let listener =
            browser::listen(&browser::document(), "fullscreenchange", move |_| set_full.set(screen::is_full()));
        move || {
            drop(listener);
            screen::leave_full();
        }
    });
    let offers_full = !*is_full && browser::document().fullscreen_enabled();
    let lecture = app.playback().lecture();
    let text = if app.playback().is_asking() { cutoff_question(app.frame()) } else { narrate(app.frame()) };
    let extras = vec![
        toggle(
            "Ask the class",
            lecture.asks,
            app.on_click(PlaybackAction::SetLecture(Lecture { asks: !lecture.asks, ..lecture })),
        ),
        if offers_full { button("Full screen", Callback::from(|_| screen::enter_full())) } else { Html::default() },
        button("Keys", app.on_click(DialogAction::Open(Dialog::Keys))),
        icon_button("Leave the presentation", "close", app.on_click(NavigationAction::LeavePresent)),
    ];
    html! {
        <main class="present">
            <h1 class="unseen">{ "Minimax Lab" }</h1>
            <div class="stage">
                <div class="tree"><SearchView app={app.clone()} /></div>
                if !lecture.hides_listing { <div class="code" data-algorithm={app.rules().algorithm.keyword()}>{ code(app.frame()) }</div> }
            </div>
            { narration(app, &text) }
            { group("quiet", vec![buttons(app), group("tools", extras)]) }
        </main>
    }
}

/// Full screen must be asked for in the click itself.
pub(super) fn start(app: &Store) {
    screen::enter_full();
    app.send(NavigationAction::Present);
}
