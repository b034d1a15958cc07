//! An open lesson, as a student does it or as a teacher presents it.

mod bar;
mod course;
mod hand_in;
mod own_question;
mod question;

use crate::ui::modal::open_dialog;
use crate::ui::store::Connected;
use crate::views::lessons::Lessons;
pub(crate) use hand_in::{HandIn, id_form};

use super::prose::prose;
use crate::choice::Choice;
use crate::document::View;
use crate::ui::browser::screen;
use crate::ui::controls::{link_button, paragraph, primary_button, problem};
use crate::ui::notices::notices;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::ui::working::awaiting;
use crate::views::lessons::{Content, HAND_IN_DIALOG, LessonAction, OpenLesson};
pub(crate) use own_question::options;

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
    let shown = app.state::<Lessons>().shown().map(|open| open.lesson().clone());
    let is_packaged = *use_memo(shown, |lesson| lesson.as_deref().is_some_and(course::is_packaged));
    let Some(open) = app.state::<Lessons>().shown() else { return Html::default() };
    let page = page_store(app);
    let ready = page.as_ref().filter(|_| matches!(open.content(), Content::Ready(_)));
    let body = match (open.content(), ready) {
        (_, Some(page)) if open.shows_bare_tree() => beside_bare_tree(app, page, open),
        (_, Some(page)) if page.view() == View::Practice && open.page().is_question() => {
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
    // Practice has the styles of a question's card.
    let is_card = open.shows_bare_tree() || open.page().own().is_some();
    let view = if is_card { Some(View::Practice) } else { ready.map(|page| page.view()) };
    let is_words = matches!(open.content(), Content::Words);
    html! {
        <div class={classes!("page", "lesson", open.is_presented().then_some("in-hall"))} data-view={view.map(Choice::keyword)}>
            { bar::bar(app, open) }
            { notices(app, None) }
            if is_packaged { <course::CourseLink app={app.clone()} /> }
            if !is_words { { words(app, open) } }
            <>{ for ready.map(|page| notices(page, None)) }</>
            <key={open.place()}>{ body }</>
            <>{ for [Some(app), page.as_ref()].into_iter().flatten().filter_map(|store| Some(awaiting(store, store.awaited()?))) }</>
            { open_dialog(app) }
            <>{ for page.as_ref().map(open_dialog) }</>
        </div>
    }
}

fn beside_bare_tree(app: &Store, page: &Store, open: &OpenLesson) -> Html {
    let side = match open.page().own() {
        Some(own) => own_question::card(app, open, own),
        None => html! {
            <section class="card task" aria-label="Question">
                { paragraph("prompt", "The next question is about this tree.") }
                if !open.is_presented() { <div class="tools">{ way_on(app, open) }</div> }
            </section>
        },
    };
    html! {
        <main class="explore practice">
            <section class="card tree-card" aria-label="Tree"><own_question::BareTree app={page.clone()} /></section>
            <div class="side">{ side }</div>
        </main>
    }
}

/// A part has its label before its name, since a text may speak of “part a”.
fn heading(open: &OpenLesson) -> String {
    let (lesson, name) = (open.lesson(), open.page().name());
    if lesson.group_of(open.place()).len() > 1 { format!("{} {name}", lesson.labels()[open.place()]) } else { name }
}

fn worth(open: &OpenLesson) -> Html {
    html! { <>{ for open.page().worth().filter(|_| !open.is_presented()).map(|worth| paragraph("hint", &worth.in_words())) }</> }
}

/// It is in the reader's own time zone, which it names.
pub(crate) fn due_in_words(due: jiff::Timestamp) -> String {
    let form = r#"{"weekday":"short","day":"numeric","month":"short","year":"numeric","hour":"numeric","minute":"2-digit","timeZoneName":"short"}"#;
    let date = js_sys::Date::new(&(due.as_millisecond() as f64).into());
    date.to_locale_string("default", &js_sys::JSON::parse(form).unwrap_or_default()).into()
}

fn due(open: &OpenLesson) -> Html {
    let due = open.lesson().due.filter(|_| open.place() == 0 && !open.is_presented());
    html! { <>{ for due.map(|due| paragraph("hint due", &format!("Due {}", due_in_words(due)))) }</> }
}

fn words(app: &Store, open: &OpenLesson) -> Html {
    html! {
        <section class="lesson-words" aria-label="About this page" tabindex="0">
            <div class="titled">
                <h2 aria-live="polite">{ heading(open) }</h2>
                { worth(open) }
                { due(open) }
                if open.has_strayed() { { link_button("Put this page back", app.on_click(LessonAction::RestartPage)) } }
            </div>
            { prose("", &open.page().text) }
        </section>
    }
}

fn words_alone(app: &Store, open: &OpenLesson) -> Html {
    let ending = match open.page().own() {
        Some(own) => own_question::card(app, open, own),
        None if open.is_presented() => Html::default(),
        None => way_on(app, open),
    };
    html! {
        <main class={classes!("lesson-slide", open.page().is_question().then_some("asking"))} tabindex="0">
            <div>
                <div class="titled"><h2>{ heading(open) }</h2>{ worth(open) }{ due(open) }</div>
                { prose("", &open.page().text) }
                { ending }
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
