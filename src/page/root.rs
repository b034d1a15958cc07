//! The top of the page: the timer, the current view, and whatever lies over it.

use crate::session::Session;
use crate::ui::prelude::*;
use crate::views::lessons::Lessons;
use crate::views::lessons::components::LessonPage;
use crate::views::practice::current_attempt;
use crate::views::{components, lessons};
use gloo_timers::callback::Interval;

use super::dialogs::dialog;
use super::header::header;
use super::keys::use_page_input;
use super::tab::use_tab;
use crate::choice::Choice;
use crate::document::View;
use crate::ui::notices::notices;
use crate::ui::store::Store;
use crate::ui::working::awaiting;

#[component]
pub(super) fn Root() -> Html {
    let (app, is_opening) = use_tab();
    use_page_input(&app);

    let lesson_store = lessons::components::page_store(&app);
    let shown = lesson_store.clone().unwrap_or(app.clone());
    let top = (components(shown.view()).scroll)(&shown);
    let lesson_page = app.state::<Lessons>().shown().map(|lesson| lesson.place());
    let is_checked = shown.view() == View::Practice && lesson_page.is_some() && current_attempt(&shown).is_checked;
    let has_drawn = use_mut_ref(|| false);
    let heading = (components(shown.view()).heading)(&shown);
    // The control that led here is often gone, and a keyboard would have to start again from the top.
    use_effect_with((shown.view(), lesson_page, shown.is_in_lesson(), is_checked), move |_| {
        if has_drawn.replace(true) && crate::ui::browser::has_lost_focus() {
            crate::ui::browser::focus_first(&["[aria-label=Marks]:not(:empty)", ".lesson-words", &heading]);
        }
    });
    use_effect_with((shown.view(), lesson_page, is_opening), move |_| {
        let window = crate::ui::browser::window();
        if let Some(top) = top.filter(|&top| window.scroll_y() != Ok(top.into())) {
            window.scroll_to_with_x_and_y(0.0, top.into());
        }
    });
    let sender = shown.sender.clone();
    use_effect_with(shown.playback().is_playing().then_some(shown.playback().speed().millis), move |beat| {
        let timer = beat.map(|millis| Interval::new(millis, move || sender.emit(PlaybackAction::Tick.into())));
        move || drop(timer)
    });
    match app.state::<Lessons>().shown() {
        _ if is_opening => page(&app, html! { <main /> }),
        Some(_) => {
            html! { <LessonPage app={app.clone()}>{ dialog(&app) }<>{ for lesson_store.as_ref().map(dialog) }</></LessonPage> }
        }
        None => page(&app, view(&app)),
    }
}

/// The HTML of a first visit, with the tree drawn for a box of this size.
#[cfg(feature = "site")]
pub(crate) fn render_first_screen(size: (i32, i32)) -> String {
    use crate::ui::canvas::AssumedSize;

    #[derive(Properties, PartialEq)]
    struct Props {
        size: AssumedSize,
    }

    #[component]
    fn FirstScreen(Props { size }: &Props) -> Html {
        let app = Store {
            session: Session::new(crate::views::features(), 0).into(),
            save_warning: Default::default(),
            sender: Callback::noop(),
        };
        html! { <ContextProvider<AssumedSize> context={size.clone()}>{ page(&app, view(&app)) }</ContextProvider<AssumedSize>> }
    }

    let renderer = yew::ServerRenderer::<FirstScreen>::with_props(move || Props { size: AssumedSize(size) });
    pollster::block_on(renderer.hydratable(false).render())
}

fn view(app: &Store) -> Html {
    (components(app.view()).draw)(app)
}

fn page(app: &Store, view: Html) -> Html {
    html! {
        <div class="page" data-view={app.view().keyword()}>
            if !app.fills_window() { { header(app) } }
            { notices(app, lessons::components::way_back(app)) }
            { view }
            <>{ for app.awaited().map(|request| awaiting(app, request)) }</>
            { dialog(app) }
        </div>
    }
}
