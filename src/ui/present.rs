//! Present: the tree, the listing and the sentence, for the back of a hall.

use crate::ui::prelude::*;

use super::browser::{self, screen};
use super::canvas::SearchView;
use super::controls::{button, group, icon_button, toggle};
use super::dock::{buttons, narration};
use super::explore::code;
use super::store::{Connected, Store};
use crate::app::{Action, Dialog, Lecture};
use crate::choice::Choice;
use crate::document::View;
use crate::explain::{cutoff_question, narrate};

#[component]
pub(super) fn Present(Connected { app }: &Connected) -> Html {
    let store = app.clone();
    // In full screen the browser keeps Escape for itself, and only says that full screen has ended.
    use_effect_with((), move |()| {
        let listener = browser::listen(&browser::document(), "fullscreenchange", move |_| {
            if !screen::is_full() {
                store.send(Action::Show(View::Explore));
            }
        });
        move || {
            drop(listener);
            screen::leave_full();
        }
    });
    let lecture = app.lecture;
    let text = if app.is_asking { cutoff_question(app.frame()) } else { narrate(app.frame()) };
    let extras = vec![
        toggle(
            "Ask the class",
            lecture.asks,
            app.on_click(Action::SetLecture(Lecture { asks: !lecture.asks, ..lecture })),
        ),
        button("Keys", app.on_click(Action::OpenDialog(Some(Dialog::Keys)))),
        icon_button("Leave the presentation", "close", app.on_click(Action::Show(View::Explore))),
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
    app.send(Action::Show(View::Present));
}
