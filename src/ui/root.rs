//! The top of the page: the timer, the current view, and whatever lies over it.

use crate::ui::prelude::*;
use gloo_timers::callback::Interval;

use super::compare::Compare;
use super::dialogs::dialog;
use super::embed::embed;
use super::explore::Explore;
use super::header::header;
use super::keys::use_page_input;
use super::learn::Learn;
use super::lesson::LessonPage;
use super::notices::notices;
use super::play::PlayView;
use super::practice::practice;
use super::present::Present;
use super::store::Store;
use super::tab::use_tab;
use super::working::awaiting;
use crate::choice::Choice;
use crate::document::View;

#[component]
pub(super) fn Root() -> Html {
    let (app, is_opening) = use_tab();
    use_page_input(&app);

    let shown = app.lesson_page().unwrap_or(app.clone());
    let top = if shown.view() == View::Learn { shown.learn_scroll() } else { Some(0) };
    let lesson_page = app.lessons().shown().map(|lesson| lesson.place());
    let is_checked = shown.view() == View::Practice && lesson_page.is_some() && shown.attempt().is_checked;
    let has_drawn = use_mut_ref(|| false);
    let chapter = (shown.view() == View::Learn).then(|| shown.chapter());
    // The control that led here is often gone, and a keyboard would have to start again from the top.
    use_effect_with((shown.view(), lesson_page, shown.is_in_lesson(), is_checked), move |_| {
        if has_drawn.replace(true) && super::browser::has_lost_focus() {
            let heading = chapter.map_or("main".into(), |chapter| format!("[data-chapter='{}'] h2", chapter.keyword()));
            super::browser::focus_first(&["[aria-label=Marks]:not(:empty)", ".lesson-words", &heading]);
        }
    });
    use_effect_with((shown.view(), lesson_page, is_opening), move |_| {
        let window = super::browser::window();
        if let Some(top) = top.filter(|&top| window.scroll_y() != Ok(top.into())) {
            window.scroll_to_with_x_and_y(0.0, top.into());
        }
    });
    let sender = shown.sender.clone();
    use_effect_with(shown.playback().is_playing().then_some(shown.playback().speed().millis), move |beat| {
        let timer = beat.map(|millis| Interval::new(millis, move || sender.emit(PlaybackAction::Tick.into())));
        move || drop(timer)
    });
    match app.lessons().shown() {
        _ if is_opening => page(&app, html! { <main /> }),
        Some(_) => html! { <LessonPage {app} /> },
        None => page(&app, view(&app)),
    }
}

/// The HTML of a first visit, with the tree drawn for a box of this size.
#[cfg(feature = "site")]
pub(crate) fn render_first_screen(size: (i32, i32)) -> String {
    use super::canvas::AssumedSize;

    #[derive(Properties, PartialEq)]
    struct Props {
        size: AssumedSize,
    }

    #[component]
    fn FirstScreen(Props { size }: &Props) -> Html {
        let app = Store { app: crate::app::App::new(0).into(), sender: Callback::noop() };
        html! { <ContextProvider<AssumedSize> context={size.clone()}>{ page(&app, view(&app)) }</ContextProvider<AssumedSize>> }
    }

    let renderer = yew::ServerRenderer::<FirstScreen>::with_props(move || Props { size: AssumedSize(size) });
    pollster::block_on(renderer.hydratable(false).render())
}

pub(super) fn view(app: &Store) -> Html {
    match app.view() {
        View::Play => html! { <PlayView app={app.clone()} /> },
        View::Compare => html! { <Compare app={app.clone()} /> },
        View::Practice => practice(app),
        View::Present => html! { <Present app={app.clone()} /> },
        View::Embed => embed(app),
        View::Learn => html! { <Learn app={app.clone()} /> },
        View::Explore => html! { <Explore app={app.clone()} /> },
    }
}

fn page(app: &Store, view: Html) -> Html {
    html! {
        <div class="page" data-view={app.view().keyword()}>
            if !matches!(app.view(), View::Present | View::Embed) && !app.play().is_presented() { { header(app) } }
            { notices(app) }
            { view }
            <>{ for app.awaited().map(|request| awaiting(app, request)) }</>
            { dialog(app) }
        </div>
    }
}
