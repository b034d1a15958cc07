//! The lesson's pages as thumbnails, which can be dragged, or moved with Alt and an arrow.

use std::ops::Range;
use std::rc::Rc;

use crate::document::{Link, View};
use crate::jobs::{PageFault, Reply, Request, Started};
use crate::lesson::{Lesson, Page, Task};
use crate::practice::Ask;
use crate::scene::{Blank, Scene, Stage};
use crate::ui::browser;
use crate::ui::canvas::miniature;
use crate::ui::controls::{Menu, flag, icon, menu_item};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::teach::{COPY_DIALOG, LessonEdit, Teach, TeachAction};

#[derive(Properties, PartialEq)]
pub(super) struct PagesProps {
    pub app: Store,
    pub lesson: Rc<Lesson>,
    pub faults: Vec<Option<PageFault>>,
}

#[component]
pub(super) fn Pages(PagesProps { app, lesson, faults }: &PagesProps) -> Html {
    let (selected, list) = (app.state::<Teach>().page_in(lesson), use_node_ref());
    // These are the places of the page that is being dragged, and of the one under it.
    let drag = use_state_eq(|| None::<(usize, usize)>);
    let shown = list.clone();
    use_effect_with((selected, lesson.pages.len()), move |_| {
        let Some(button) = shown.cast().and_then(|list| browser::find(&list, "[aria-pressed=true]")) else { return };
        browser::reveal(&button);
        // A page that has moved is another element, or has been taken out and put back.
        if browser::has_lost_focus() {
            button.focus().ok();
        }
    });
    let labels = lesson.labels();
    let card = |place: usize| {
        let page = &lesson.pages[place];
        let has_fault =
            faults.get(place).is_some_and(Option::is_some) || page.check_words(lesson.is_student_copy).is_err();
        let landing = drag
            .filter(|&(from, over)| over == place && from != place)
            .map(|(from, _)| if from < place { "drop-after" } else { "drop-before" });
        let [begin, enter, end, release] = [(); 4].map(|()| drag.clone());
        let ondragstart = move |event: DragEvent| {
            // Firefox starts no drag without some data.
            event.data_transfer().map(|data| data.set_data("application/x-lesson-page", ""));
            begin.set(Some((place, place)));
        };
        let ondrop = app.on(move |app, _: DragEvent| {
            release.iter().for_each(|&(from, _)| app.send(LessonEdit::Move { from, to: place }))
        });
        html! {
            <li key={page.id.clone()} class={landing} draggable="true" {ondragstart} {ondrop}
                ondragenter={move |_| enter.set(enter.map(|(from, _)| (from, place)))} ondragend={move |_| end.set(None)}>
                <button type="button" class="page-card" aria-pressed={flag(place == selected)} aria-keyshortcuts="Alt+ArrowUp Alt+ArrowDown"
                    onclick={app.on_click(TeachAction::SelectPage(place))} onkeydown={app.on(move |app, event| move_by_key(app, place, &event))}>
                    <span class="name"><b>{ &labels[place] }</b>{ " " }{ page.name() }</span>
                    if has_fault { <small class="error">{ "× Mend this" }</small> } else { <small>{ page.worth().map(|worth| worth.in_words()).unwrap_or_default() }</small> }
                    { icon("grip") }
                    <Thumbnail link={page.link.clone()} is_question={page.is_question()} />
                </button>
            </li>
        }
    };
    let group = |group: Range<usize>| match group.len() {
        1 => card(group.start),
        count => {
            let caption = format!(
                "{} {} {} share one tree",
                labels[group.start],
                if count == 2 { "and" } else { "to" },
                labels[group.end - 1]
            );
            html! { <li key={format!("parts {}", group.start)} class="one-tree"><p>{ caption }</p><ol>{ for group.map(card) }</ol></li> }
        }
    };
    let (store, written) = (app.clone(), lesson.pages.get(selected).cloned());
    html! {
        <div class="page-column">
            <ol ref={list} aria-label="Pages">{ for lesson.groups().into_iter().map(group) }</ol>
            <Menu class="add-menu" label={html! { <>{ icon("plus") }<span>{ "Add a page" }</span></> }} panel={Callback::from(move |()| new_pages(&store, written.as_ref()))} />
        </div>
    }
}

fn move_by_key(app: &Store, from: usize, event: &KeyboardEvent) {
    let to = match event.key().as_str() {
        "ArrowUp" if event.alt_key() => from.wrapping_sub(1),
        "ArrowDown" if event.alt_key() => from + 1,
        _ => return,
    };
    event.prevent_default();
    app.send(LessonEdit::Move { from, to });
}

/// `written` is the page that they would follow.
pub(super) fn new_pages(app: &Store, written: Option<&Page>) -> Html {
    let add = |title, detail, page: Page| menu_item(title, detail, app.on_click(LessonEdit::Insert(vec![page])));
    let open_tree = Link::to(app.workspace().open().document.clone(), 0);
    let mut items = vec![add(
        "A question on a tree",
        "It is marked by the search itself.",
        Page { task: Some(Task::Tree(Ask::Search)), ..Page::showing(Link::default()) },
    )];
    if let Some((page, link)) = written.and_then(|page| Some((page, page.link.as_ref()?))) {
        let link = Some(Link::to(link.document.clone(), 0));
        let part = Page {
            link,
            same_tree: true,
            vary: page.vary.clone(),
            task: Some(Task::Tree(Ask::BestMove)),
            ..Page::default()
        };
        items.push(add("Another part", "It is on the same tree as this page.", part));
    }
    let own_kinds = Task::kinds().filter(|kind| matches!(kind, Task::Own(_)));
    items.extend(own_kinds.map(|kind| add(kind.title(), "", Page { task: Some(kind), ..Page::default() })));
    items.push(add("A slide of words", "", Page::default()));
    items.push(add(
        "A slide of a search",
        "It starts with the tree that is open in Explore.",
        Page::showing(open_tree),
    ));
    items.push(menu_item("Copy from another lesson…", "", app.on_click(DialogAction::Open(COPY_DIALOG))));
    items.into_iter().collect()
}

#[derive(Properties, PartialEq)]
pub(super) struct ThumbnailProps {
    pub link: Option<Link>,
    pub is_question: bool,
}

/// A tree that would keep the page waiting gets only a sign.
#[component]
pub(super) fn Thumbnail(ThumbnailProps { link, is_question }: &ThumbnailProps) -> Html {
    let Some(link) = link else {
        return html! { <span class="thumbnail words"><i /><i />if *is_question { <i class="box" /> }</span> };
    };
    let shows_tree = *is_question || (link.view != View::Play && link.view != View::Learn && link.growth.is_none());
    let started = shows_tree.then(|| Request::Search { document: link.document.clone(), tree: None }.start());
    let solution = if let Some(Started::Finished(Ok(reply))) = started { Reply::into_solution(reply) } else { None };
    let picture =
        solution.map(|solution| miniature(&Scene::new(&Blank(solution.trace.tree()), &Stage::new(620.0, 250.0))));
    let sign = || icon(if link.view == View::Play { "play" } else { "max" });
    html! { <span class="thumbnail">{ picture.unwrap_or_else(sign) }</span> }
}
