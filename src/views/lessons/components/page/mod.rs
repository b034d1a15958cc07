//! An open lesson, as a student does it or as a teacher presents it.

mod bar;
mod hand_in;
mod question;

use crate::ui::modal::open_dialog;
use crate::ui::store::Connected;
use crate::views::lessons::Lessons;
pub(crate) use hand_in::{HandIn, id_form};

use crate::choice::Choice;
use crate::document::View;
use crate::lesson::Points;
use crate::ui::browser::screen;
use crate::ui::controls::{link_button, paragraph, primary_button, problem};
use crate::ui::notices::notices;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::ui::working::awaiting;
use crate::views::lessons::{Content, HAND_IN_DIALOG, LessonAction, OpenLesson};

/// Gives the store of the session that shows the page of the lesson on the screen.
pub(crate) fn page_store(app: &Store) -> Option<Store> {
    Some(Store {
        session: app.state::<Lessons>().shown()?.session()?.clone(),
        save_warning: Default::default(),

        sender: app.sender.reform(|action: Action| LessonAction::OnPage(action.into()).into()),
        ..app.clone()
    })
}

#[component]
pub(crate) fn LessonPage(Connected { app }: &Connected) -> Html {
    use_effect_with(app.state::<Lessons>().shown().is_some_and(OpenLesson::is_presented), |&is_presented| {
        move || is_presented.then(screen::leave_full).unwrap_or_default()
    });
    let Some(open) = app.state::<Lessons>().shown() else { return Html::default() };
    let page = page_store(app);
    let ready = page.as_ref().filter(|_| matches!(open.content(), Content::Ready(_)));
    let body = match (open.content(), ready) {
        (_, Some(page)) if page.view() == View::Practice && open.page().ask.is_some() => {
            question::question(app, page, open)
        }
        (_, Some(page)) => (page.view_components().draw)(page),
        (Content::Words, _) => words_alone(app, open),
        (Content::IdForm, _) => html! { <main class="lesson-card"><div class="card">{ id_form(app) }</div></main> },
        (Content::Problem(reason), _) => {
            html! { <main class="lesson-card"><div class="card">{ problem(&format!("This page cannot be shown. {reason}")) }</div></main> }
        }
        _ => html! { <main /> },
    };
    let is_words = matches!(open.content(), Content::Words);
    html! {
        <div class={classes!("page", "lesson", open.is_presented().then_some("in-hall"))} data-view={ready.map(|page| page.view().keyword())}>
            { bar::bar(app, open) }
            { notices(app, None) }
            if !is_words { { words(app, open) } }
            <>{ for ready.map(|page| notices(page, None)) }</>
            <key={open.place()}>{ body }</>
            <>{ for [Some(app), page.as_ref()].into_iter().flatten().filter_map(|store| Some(awaiting(store, store.awaited()?))) }</>
            { open_dialog(app) }
            <>{ for page.as_ref().map(open_dialog) }</>
        </div>
    }
}

fn paragraphs(text: &str) -> Html {
    text.lines().filter(|line| !line.trim().is_empty()).map(|line| paragraph("", line)).collect()
}

fn words(app: &Store, open: &OpenLesson) -> Html {
    let page = open.page();
    let worth = page.ask.filter(|_| page.points > Points::NONE && !open.is_presented()).map(|_| page.points.in_words());
    html! {
        <section class="lesson-words" aria-label="About this page" tabindex="0">
            <div class="titled">
                <h2 aria-live="polite">{ page.name() }</h2>
                <>{ for worth.map(|worth| paragraph("hint", &worth)) }</>
                if open.has_strayed() { { link_button("Put this page back", app.on_click(LessonAction::RestartPage)) } }
            </div>
            <>{ paragraphs(&page.text) }</>
        </section>
    }
}

fn words_alone(app: &Store, open: &OpenLesson) -> Html {
    html! {
        <main class="lesson-slide" tabindex="0">
            <div>
                <h2>{ open.page().name() }</h2>
                <>{ paragraphs(&open.page().text) }</>
                if !open.is_presented() { { way_on(app, open) } }
            </div>
        </main>
    }
}

/// The next page, or after the last one, Hand in.
fn way_on(app: &Store, open: &OpenLesson) -> Html {
    if open.place() + 1 < open.lesson().pages.len() {
        primary_button("Go on", app.on_click(LessonAction::GoTo(open.place() + 1)))
    } else if open.lesson().is_marked() {
        primary_button("Finish", app.on_click(DialogAction::Open(HAND_IN_DIALOG)))
    } else {
        Html::default()
    }
}
