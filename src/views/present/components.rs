//! Present: the tree, the listing, the window and the sentence, for the back of a hall.

use crate::ui::Components;
use crate::ui::keys::{KeyPress, search_key};
use crate::ui::prelude::*;
use crate::views::explore::components::{code, form, leaf_count, search_card};

use crate::choice::Choice;
use crate::presenter::{class_question, narrate};
use crate::session::Lecture;
use crate::ui::browser::{
    screen, {self},
};
use crate::ui::canvas::SearchView;
use crate::ui::controls::{Menu, button, group, icon_button, menu_choice, menu_item, toggle};
use crate::ui::dock::{buttons, narration, timeline};
use crate::ui::store::{Connected, Store};

pub(crate) const COMPONENTS: Components =
    Components { key, ..Components::drawn_by(|app| html! { <Present app={app.clone()} /> }) };

fn key(app: &Store, press: &KeyPress) -> Option<Action> {
    if let Some(action) = search_key(app, press) {
        return Some(action);
    }
    let mut lecture = app.playback().lecture();
    match press.key.as_str() {
        _ if press.is_command() => return None,
        "Escape" => return Some(NavigationAction::LeavePresent.into()),
        _ if press.is_typing() || press.is_in_chooser() => return None,
        "a" => lecture.asks ^= true,
        "l" => lecture.hides_listing ^= true,
        "o" => lecture.goes_by_node ^= true,
        "t" => lecture.shows_timeline ^= true,
        "h" => lecture.hides_unread ^= true,
        _ => return None,
    }
    Some(PlaybackAction::SetLecture(lecture).into())
}

/// A tree with this many leaves gets the whole width, and the listing goes below it. A larger one shows only a path.
const WIDE_TREES: std::ops::RangeInclusive<u32> = 10..=64;

#[component]
pub(crate) fn Present(Connected { app }: &Connected) -> Html {
    // A slip of the finger ends full screen, so that does not end the lecture.
    let is_full = use_state_eq(screen::is_full);
    let (set_full, is_in_lesson) = (is_full.setter(), app.is_in_lesson());
    use_effect_with((), move |()| {
        let listener =
            browser::listen(&browser::document(), "fullscreenchange", move |_| set_full.set(screen::is_full()));
        move || {
            drop(listener);
            // A lesson stays in full screen from page to page.
            if !is_in_lesson {
                screen::leave_full();
            }
        }
    });
    let offers_full = !*is_full && browser::document().fullscreen_enabled();
    let lecture = app.playback().lecture();
    let text = if app.playback().is_asking() { class_question(app.frame()) } else { narrate(app.frame()) };
    let store = app.clone();
    let extras = vec![
        toggle(
            "Ask the class",
            lecture.asks,
            app.on_click(PlaybackAction::SetLecture(Lecture { asks: !lecture.asks, ..lecture })),
        ),
        html! { <Menu class="lecture-menu" label={Html::from("Options")} panel={Callback::from(move |()| options(&store))} /> },
        if offers_full { button("Full screen", Callback::from(|_| screen::enter_full())) } else { Html::default() },
        if is_in_lesson {
            Html::default()
        } else {
            icon_button("Leave the presentation", "close", app.on_click(NavigationAction::LeavePresent))
        },
    ];
    let is_wide = WIDE_TREES.contains(&app.tree().leaf_count()) && !app.tree().has_boards();
    html! {
        <main class={classes!("present", is_wide.then_some("wide"))}>
            if !is_in_lesson { <h1 class="unseen">{ "Minimax Lab" }</h1> }
            <div class="tree"><SearchView app={app.clone()} /></div>
            if !lecture.hides_listing {
                <div class="code" data-algorithm={app.rules().algorithm.keyword()}>{ form(app.frame()) }{ code(app.frame(), app.playback().panel()) }</div>
            }
            <div class="facts">{ search_card(app) }{ leaf_count(app.frame()) }</div>
            { narration(app, &text) }
            <div class="quiet">{ buttons(app) }if lecture.shows_timeline { { timeline(app) } }{ group("tools", extras) }</div>
        </main>
    }
}

fn options(app: &Store) -> Html {
    let lecture = app.playback().lecture();
    let option =
        |title, is_on, lecture| menu_choice(title, "", is_on, app.on_click(PlaybackAction::SetLecture(lecture)));
    let Lecture { goes_by_node, shows_timeline, hides_listing, hides_unread, .. } = lecture;
    let choices = vec![
        option("One node a click", goes_by_node, Lecture { goes_by_node: !goes_by_node, ..lecture }),
        option("Show the timeline", shows_timeline, Lecture { shows_timeline: !shows_timeline, ..lecture }),
        option("Hide the listing", hides_listing, Lecture { hides_listing: !hides_listing, ..lecture }),
        option("Hide unread scores", hides_unread, Lecture { hides_unread: !hides_unread, ..lecture }),
        group("needs-keys", vec![menu_item("Keys", "", app.on_click(DialogAction::Open(Dialog::Keys)))]),
    ];
    group("choices switches", choices)
}
