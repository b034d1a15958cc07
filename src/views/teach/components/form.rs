//! The fields of the page that is being written.

use super::question_form::own_fields;
use crate::document::Link;
use crate::jobs::PageFault;
use crate::lesson::{Lesson, Page, Task};
use crate::ui::controls::{Field, button, flag, group, input, labelled, paragraph, problem, select, switch, text_area};
use crate::ui::prelude::*;
use crate::ui::store::{KeptText, Store};
use crate::views::teach::{LessonEdit, PageEdit};

fn change(app: &Store, edit: PageEdit) -> Callback<MouseEvent> {
    app.on_click(LessonEdit::Page(edit))
}

pub(super) fn page_form(app: &Store, lesson: &Lesson, place: usize, fault: Option<PageFault>) -> Html {
    let page = &lesson.pages[place];
    let text = |text: &str, edit: fn(String) -> PageEdit| KeptText {
        text: text.into(),
        set: app.sender.reform(move |text| LessonEdit::Page(edit(text)).into()),
    };
    let remedy = fault.as_ref().and_then(|fault| {
        let link = Link { document: fault.mended.clone()?, ..page.link.clone()? };
        Some(button("Use rules that suit it", change(app, PageEdit::Link(Some(link.into())))))
    });
    let reason =
        fault.map(|fault| fault.reason).or(page.check_words(lesson.is_student_copy).err().map(|why| why.to_string()));
    html! {
        <>
            { input("Title of the page", "", &text(&page.title, PageEdit::Title)) }
            <div class="with-aside">{ text_area("Text", "words", &text(&page.text, PageEdit::Text)) }{ paragraph("hint aside", "Markdown, with $formulas$") }</div>
            { kind(app, page) }
            <>{ for page.own().map(|own| own_fields(app, page, own)) }</>
            <div class="tools"><>{ for reason.as_deref().map(problem) }</><>{ for remedy }</></div>
            if page.is_question() { { text_area("Explanation, shown with the answer", "words short", &text(&page.explanation, PageEdit::Explanation)) } }
            { tree_switches(app, lesson, place) }
            { page_buttons(app, lesson, place) }
        </>
    }
}

fn kind(app: &Store, page: &Page) -> Html {
    let titles: Vec<&str> = std::iter::once("None").chain(Task::kinds().map(|kind| kind.title())).collect();
    let chosen =
        page.task.as_ref().and_then(|task| titles.iter().position(|title| *title == task.title())).unwrap_or(0);
    let choose = app.sender.reform(|place: usize| {
        LessonEdit::Page(PageEdit::Kind(place.checked_sub(1).and_then(|place| Task::kinds().nth(place)))).into()
    });
    let store = app.clone();
    let on_commit = Callback::from(move |text: String| {
        text.parse().map(|points| store.send(LessonEdit::Page(PageEdit::Points(points)))).map_err(Refusal::from)
    });
    html! {
        <div class="fields asking">
            { labelled("Question", select("Question", &titles, chosen, choose)) }
            if page.is_question() { <Field app={app.clone()} label="Points" owner={page.id.clone()} value={page.points.to_string()} placeholder="" {on_commit} /> }
        </div>
    }
}

fn tree_switches(app: &Store, lesson: &Lesson, place: usize) -> Html {
    let (page, is_shared) = (&lesson.pages[place], lesson.group_of(place).len() > 1);
    let mut switches = Vec::new();
    if page.ask().is_none() {
        let other = PageEdit::Link(page.link.is_none().then(Box::default));
        switches.push(switch("Show a tree", page.link.is_some(), change(app, other)));
    }
    if place.checked_sub(1).is_some_and(|before| lesson.pages[before].link.is_some()) {
        switches.push(switch(
            "Same tree as the page before",
            page.same_tree,
            change(app, PageEdit::SameTree(!page.same_tree)),
        ));
    }
    if page.link.is_some() && (page.is_question() || is_shared || page.vary.is_some()) {
        switches.push(switch(
            "A tree for each student",
            page.vary.is_some(),
            change(app, PageEdit::Vary(page.vary.is_none())),
        ));
    }
    if page.vary.is_some() && page.own().is_some_and(|own| own.key().is_some()) {
        switches.push(paragraph("hint", "Your right answer must hold on every student's tree."));
    }
    group("switches", switches)
}

fn page_buttons(app: &Store, lesson: &Lesson, place: usize) -> Html {
    // One that is disabled would lose the focus.
    let mover = |label: &str, to: Option<usize>| {
        let onclick = app.on_click(LessonEdit::Move { from: place, to: to.unwrap_or(place) });
        html! { <button type="button" class="button" aria-disabled={flag(to.is_none())} {onclick}>{ label }</button> }
    };
    let buttons = vec![
        mover("Move up", place.checked_sub(1)),
        mover("Move down", Some(place + 1).filter(|&to| to < lesson.pages.len())),
        button("Duplicate", app.on_click(LessonEdit::Duplicate)),
        button("Delete", app.on_click(LessonEdit::Delete)),
    ];
    group("page-buttons", buttons)
}
