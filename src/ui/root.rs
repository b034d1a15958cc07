//! The top of the page: the timer, the current view, and whatever lies over it.

use std::rc::Rc;

use crate::ui::prelude::*;
use gloo_timers::callback::Interval;

use super::compare::Compare;
use super::controls::{button, icon_button};
use super::dialogs::dialog;
use super::embed::embed;
use super::explore::Explore;
use super::header::header;
use super::keys::use_page_input;
use super::learn::Learn;
use super::memory::{restore, use_memory};
use super::play::PlayView;
use super::practice::practice;
use super::present::Present;
use super::store::Store;
use super::working::Working;
use crate::app::{Action, Delivery, Notice, Request};
use crate::choice::Choice;
use crate::document::View;

#[component]
pub(super) fn Root() -> Html {
    let app = Store(use_reducer(restore));
    use_memory(&app);
    use_page_input(&app);

    let last_view = use_mut_ref(|| app.view);
    use_effect_with(app.view, move |&view| {
        if last_view.replace(view) != view {
            super::browser::window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    });
    let dispatcher = app.0.dispatcher();
    use_effect_with(app.is_playing.then_some(app.speed.millis), move |beat| {
        let timer = beat.map(|millis| Interval::new(millis, move || dispatcher.dispatch(Action::Tick)));
        move || drop(timer)
    });

    // The default tree would only flash by, while the one in the address is being opened.
    let is_opening = use_mut_ref(|| true);
    *is_opening.borrow_mut() &= app.waiting.is_some();
    page(
        &app,
        if *is_opening.borrow() {
            html! { <main /> }
        } else {
            view(&app)
        },
    )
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
        let app = Store(use_reducer(crate::app::App::new));
        html! { <ContextProvider<AssumedSize> context={size.clone()}>{ page(&app, view(&app)) }</ContextProvider<AssumedSize>> }
    }

    let renderer = yew::ServerRenderer::<FirstScreen>::with_props(move || Props { size: AssumedSize(size) });
    pollster::block_on(renderer.hydratable(false).render())
}

fn view(app: &Store) -> Html {
    match app.view {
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
        <div class="page" data-view={app.view.keyword()}>
            if !matches!(app.view, View::Present | View::Embed) { { header(app) } }
            <div class="notices">{ for app.notice.iter().filter(|_| app.dialog.is_none()).map(|notice| banner(app, notice)) }</div>
            { view }
            <>{ for app.waiting.iter().map(|waiting| working(app, &waiting.job)) }</>
            { dialog(app) }
        </div>
    }
}

fn working(app: &Store, job: &Rc<Request>) -> Html {
    let (dispatcher, asked) = (app.0.dispatcher(), job.clone());
    let on_done = Callback::from(move |done| dispatcher.dispatch(Action::Deliver(Delivery(asked.clone(), done))));
    html! { <Working request={job.clone()} {on_done} on_cancel={app.on_click(Action::Cancel)} /> }
}

pub(super) fn banner(app: &Store, notice: &Notice) -> Html {
    let offer = notice.offer.iter().map(|(label, action)| button(label, app.on_click((**action).clone())));
    html! {
        <div class={classes!("notice", notice.is_problem.then_some("problem"))}>
            <p key={&*notice.text} role={if notice.is_problem { "alert" } else { "status" }}>{ &notice.text }</p>
            <>{ for offer }</>
            { icon_button("Dismiss", "close", app.on_click(Action::Notify(None))) }
        </div>
    }
}
