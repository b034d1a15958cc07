//! The top of the page: the timer, the current view, and whatever lies over it.

use super::loading::Arrived;
use super::tab::TabState;
use crate::app::Part;
use crate::ui::arriving::Arriving;
use crate::ui::modal::open_dialog;
use crate::ui::prelude::*;
use gloo_timers::callback::Interval;

use super::header::header;
use super::keys::use_page_input;
use super::tab::use_tab;
use crate::choice::Choice;
use crate::ui::notices::notices;
use crate::ui::store::Store;
use crate::ui::working::awaiting;

#[derive(Properties)]
pub(super) struct RootProps {
    /// These parts arrived before the page opened.
    pub first: Vec<Arrived>,
}

impl PartialEq for RootProps {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[component]
pub(super) fn Root(RootProps { first }: &RootProps) -> Html {
    let TabState { app, is_opening, missing, is_holding } = use_tab(first);
    use_page_input(&app);
    let shown = app.cover().and_then(|cover| (cover.page_store)(&app)).unwrap_or(app.clone());
    let top = (shown.view_components().scroll)(&shown);
    let covering = app.cover().and_then(|cover| (cover.page)(&app));
    let lesson_page = covering.map(|(place, _)| place);
    let has_drawn = use_mut_ref(|| false);
    let heading = (shown.view_components().heading)(&shown);
    // The control that led here is often gone, and a keyboard would have to start again from the top.
    use_effect_with((shown.view(), covering, shown.is_in_lesson()), move |_| {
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
    use_effect_with(shown.is_playing().then_some(shown.playback().speed().millis), move |beat| {
        let timer = beat.map(|millis| Interval::new(millis, move || sender.emit(PlaybackAction::Tick.into())));
        move || drop(timer)
    });
    let on_cancel = is_holding.then(|| app.on_click(Action::Cancel));
    let arriving = html! { if !missing.is_empty() { <Arriving app={app.clone()} parts={missing} {on_cancel} /> } };
    match covering {
        _ if is_opening => page(&app, html! { <main /> }, arriving),
        Some(_) => (app.components(Part::Lessons).draw)(&app),
        None => page(&app, (app.view_components().draw)(&app), arriving),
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
        let (_, explore) = pollster::block_on(crate::views::contents(crate::document::View::Explore));
        let app = Store {
            session: crate::session::Session::new(Vec::new(), 0).into(),
            save_warning: Default::default(),
            parts: Default::default(),
            revision: 0,
            load: Callback::noop(),
            sender: Callback::noop(),
        };
        html! { <ContextProvider<AssumedSize> context={size.clone()}>{ page(&app, (explore.draw)(&app), Html::default()) }</ContextProvider<AssumedSize>> }
    }

    let renderer = yew::ServerRenderer::<FirstScreen>::with_props(move || Props { size: AssumedSize(size) });
    pollster::block_on(renderer.hydratable(false).render())
}

fn page(app: &Store, view: Html, arriving: Html) -> Html {
    html! {
        <div class="page" data-view={app.view().keyword()}>
            if !app.fills_window() { { header(app) } }
            { notices(app, app.cover().and_then(|cover| (cover.way_back)(app))) }
            { view }
            <>{ for app.awaited().map(|request| awaiting(app, request)) }</>
            { arriving }
            { open_dialog(app) }
        </div>
    }
}
