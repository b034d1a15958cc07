//! The editor of a lesson: its pages on one side, and the chosen page on the other.

use crate::views::lessons::{LIST_DIALOG, LessonAction, Lessons};
use std::rc::Rc;

use super::exporting::Exporting;
use super::sharing::Sharing;
use crate::choice::Choice;
use crate::document::{END, Link, View};
use crate::jobs::{LessonJob, LessonReply, PageFault, Reply, Request};
use crate::lesson::{Feedback, Lesson, Page};
use crate::practice::Ask;
use crate::ui::browser::screen;
use crate::ui::controls::{
    Field, button, flag, group, input, labelled, link_button, paragraph, primary_button, problem, select, switch, tabs,
    text_area,
};
use crate::ui::prelude::*;
use crate::ui::store::{Connected, KeptText, Store};
use crate::ui::working::{Job, use_job};
use crate::views::lessons::{LessonEdit, LessonPurpose, PageEdit};

const TABS: [&str; 3] = ["Pages", "Give it out", "Paper and course systems"];

#[component]
pub(crate) fn Editor(Connected { app }: &Connected) -> Html {
    let chosen = app.state::<Lessons>().chosen();
    let lesson = chosen.clone().unwrap_or_default();
    let checking =
        use_job((lesson.hash(), lesson.pages.len()), |_| Some(Request::Lesson(LessonJob::Check(lesson.clone()))));
    if chosen.is_none() {
        return super::lessons(app);
    }
    let (faults, meanwhile) = match checking {
        Job::Finished(Ok(Reply::Lesson(LessonReply::Faults(faults)))) => (faults, Html::default()),
        Job::Pending(meanwhile) => (Vec::new(), meanwhile),
        _ => Default::default(),
    };
    let (tab, place) = (app.dialog_field("lesson.tab".into(), TABS[0]), app.dialog_field("lesson.page".into(), "0"));
    let selected = place.text.parse().unwrap_or(0).min(lesson.pages.len().saturating_sub(1));
    let first_fault = faults.iter().position(Option::is_some);
    let body = match TABS.iter().position(|name| *name == tab.text) {
        Some(1..) if lesson.pages.is_empty() => paragraph("", "Add a page first."),
        Some(1..) if first_fault.is_some() => {
            problem(&format!("The question on page {} cannot be asked. Mend it first.", first_fault.unwrap_or(0) + 1))
        }
        Some(1) => html! { <Sharing lesson={lesson.clone()}>{ feedback(app, &lesson) }</Sharing> },
        Some(2) => html! { <Exporting app={app.clone()} lesson={lesson.clone()} /> },
        _ => {
            let form = lesson
                .pages
                .get(selected)
                .map(|_| page_form(app, &lesson, selected, faults.get(selected).cloned().flatten()));
            let advice = "Close this, set up any tree, game, comparison or exercise, and choose “Add this to a lesson” from the Teach menu.";
            html! { <div class="lesson-editor">{ page_list(app, &lesson, selected, &place, &faults) }{ form.unwrap_or(paragraph("", advice)) }</div> }
        }
    };
    let title =
        KeptText { text: lesson.title.clone(), set: app.on(|app, title| edit(app, LessonEdit::Retitle(title))) };
    html! {
        <>
            <div class="lesson-top">{ input("Title of the lesson", "Untitled lesson", &title) }{ group("tools", ways_to_open(app, &lesson, selected)) }</div>
            { tabs(TABS.map(|name| (name, tab.text == name, tab.set.reform(move |_| name.into()))).into()) }
            { body }
            <div class="submit">
                { keeping(app) }
                { link_button("All lessons", app.on_click(DialogAction::Open(LIST_DIALOG))) }
            </div>
            <div hidden=true>{ meanwhile }</div>
        </>
    }
}

/// Says where the lesson is kept, if it is.
fn keeping(app: &Store) -> Html {
    if app.state::<Lessons>().is_built_in_chosen() {
        paragraph("hint", "This lesson comes with the app. A change goes into a copy of your own.")
    } else if app.save_warning.has_unsaved_work() {
        problem(
            "This browser's storage is full or turned off. To keep the lesson, download its file under Give it out.",
        )
    } else {
        paragraph("hint", "It is saved in this browser as it changes.")
    }
}

fn edit(app: &Store, edit: LessonEdit) {
    app.send(Action::from(edit));
}

fn ways_to_open(app: &Store, lesson: &Rc<Lesson>, selected: usize) -> Vec<Html> {
    let presented = lesson.clone();
    let present = app.on(move |app, _| {
        screen::enter_full();
        app.send(LessonAction::Open(presented.clone(), 0, LessonPurpose::Present));
    });
    let preview = app.on_click(LessonAction::Open(lesson.clone(), selected, LessonPurpose::Preview));
    if lesson.pages.is_empty() {
        Vec::new()
    } else {
        vec![button("Preview as a student", preview), primary_button("Present the lesson", present)]
    }
}

fn feedback(app: &Store, lesson: &Lesson) -> Html {
    let choose = app.on(|app, place: usize| edit(app, LessonEdit::SetFeedback(Feedback::ALL[place])));
    let options = ["At once: Check explains an answer, and makes it final", "Not at all"];
    html! { if lesson.questions().next().is_some() { { labelled("Feedback", select("Feedback", &options, lesson.feedback as usize, choose)) } } }
}

fn page_list(app: &Store, lesson: &Lesson, selected: usize, field: &KeptText, faults: &[Option<PageFault>]) -> Html {
    let row = |(place, page): (usize, &Page)| {
        let has_fault = faults.get(place).is_some_and(Option::is_some);
        let kind = match page.ask {
            _ if has_fault => "× Cannot be asked".into(),
            Some(_) => format!("Question, {}{}", page.points.in_words(), if page.vary { ", varies" } else { "" }),
            None => page.link.as_ref().map_or("Words", view_name).into(),
        };
        html! {
            <li><button type="button" class={classes!("item", has_fault.then_some("error"))} aria-pressed={flag(place == selected)} onclick={field.set.reform(move |_| place.to_string())}>
                <span>{ format!("{}. {}", place + 1, page.name()) }</span><small>{ kind }</small>
            </button></li>
        }
    };
    let add = |label, page: Page| {
        link_button(label, app.on_click(Action::from(LessonEdit::Insert(selected + 1, page.into()))))
    };
    html! {
        <div class="page-list">
            <ol aria-label="Pages">{ for lesson.pages.iter().enumerate().map(row) }</ol>
            { group("tools spread", vec![add("Add words", Page::default()), add("Add the screen", Page::showing(app.link()))]) }
        </div>
    }
}

fn view_name(link: &Link) -> &'static str {
    match link.view {
        View::Compare if link.growth.is_some() => "The growth chart",
        View::Compare => "A comparison",
        View::Play => "A game",
        View::Practice => "An exercise",
        View::Learn => "Learn",
        _ => "A search",
    }
}

fn page_form(app: &Store, lesson: &Lesson, place: usize, fault: Option<PageFault>) -> Html {
    let page = &lesson.pages[place];
    let change = move |change| Action::from(LessonEdit::Page(place, change));
    let text = |text: &str, edit: fn(String) -> PageEdit| KeptText {
        text: text.into(),
        set: app.sender.reform(move |text| change(edit(text))),
    };
    let mover = |label: &str, to: Option<usize>| {
        let onclick = app.on_click(Action::from(LessonEdit::Move { from: place, to: to.unwrap_or(place) }));
        html! { <button type="button" class="button" aria-disabled={flag(to.is_none())} {onclick}>{ label }</button> }
    };
    let actions = vec![
        mover("Move up", place.checked_sub(1)),
        mover("Move down", Some(place + 1).filter(|&to| to < lesson.pages.len())),
        button("Delete the page", app.on_click(Action::from(LessonEdit::Delete(place)))),
    ];
    let remedy = fault.as_ref().and_then(|fault| {
        let link = Link { document: fault.mended.clone()?, ..page.link.clone()? };
        Some(button("Use rules that suit it", app.on_click(change(PageEdit::Link(Some(link.into()))))))
    });
    html! {
        <div key={place} class="page-form">
            { input("Title of the page", "", &text(&page.title, PageEdit::Title)) }
            { text_area("Words", "prose", &text(&page.text, PageEdit::Text)) }
            { shown(app, page, place) }
            if page.link.is_some() { { question_fields(app, page, place) } }
            <div class="tools"><>{ for fault.map(|fault| problem(&fault.reason)) }</><>{ for remedy }</></div>
            { group("tools", actions) }
        </div>
    }
}

/// What the page shows, with the way to change it: open it, change it there, and take the screen again.
fn shown(app: &Store, page: &Page, place: usize) -> Html {
    let taken = Page::showing(app.link()).link.map(Box::new);
    let mut tools = vec![link_button(
        "Use the screen instead",
        app.on_click(Action::from(LessonEdit::Page(place, PageEdit::Link(taken)))),
    )];
    let Some(link) = &page.link else {
        return group("tools shown", [vec![paragraph("hint", "It shows words alone.")], tools].concat());
    };
    let step = match (link.view, link.step, page.ask) {
        (View::Explore, END, None) => ", finished".into(),
        (View::Explore, step @ 1.., None) => format!(", from step {step}"),
        _ => String::new(),
    };
    let subject = match link.view {
        View::Learn => "Learn".into(),
        View::Compare if link.growth.is_some() => "the growth chart".into(),
        View::Play | View::Compare => link.document.title(),
        _ => format!("{} ({}{step})", link.document.title(), link.document.rules.algorithm.title()),
    };
    let fragment = link.clone();
    let open = app.on(move |app, _| app.send(NavigationAction::Arrive { fragment: fragment.fragment(), mark: None }));
    tools.splice(..0, [paragraph("hint", &format!("It shows {subject}.")), link_button("Open it", open)]);
    group("tools shown", tools)
}

fn question_fields(app: &Store, page: &Page, place: usize) -> Html {
    let change = move |change| Action::from(LessonEdit::Page(place, change));
    let kinds: Vec<&str> = std::iter::once("None").chain(Ask::ALL.iter().map(|ask| ask.title())).collect();
    let choose =
        app.on(move |app, kind: usize| app.send(change(PageEdit::Ask(kind.checked_sub(1).map(|kind| Ask::ALL[kind])))));
    let store = app.clone();
    let on_commit = Callback::from(move |text: String| {
        text.parse().map(|points| store.send(change(PageEdit::Points(points)))).map_err(Refusal::from)
    });
    html! {
        <div class="fields asking">
            { labelled("Question", select("Question", &kinds, page.ask.map_or(0, |ask| ask as usize + 1), choose)) }
            if page.ask.is_some() {
                <Field app={app.clone()} label="Points" owner={format!("page {place}")} value={page.points.to_string()} placeholder="" {on_commit} />
                { switch("A tree for each student", page.vary, app.on_click(change(PageEdit::Vary(!page.vary)))) }
            }
        </div>
    }
}
