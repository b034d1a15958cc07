//! The Write tab: the pages, the page as a student sees it or its tree to edit, and its form.

use std::rc::Rc;

use super::pages::{Pages, new_pages};
use super::{form, preview};
use crate::jobs::PageFault;
use crate::lesson::{Lesson, Page};
use crate::ui::canvas::SearchView;
use crate::ui::controls::{paragraph, primary_button};
use crate::ui::dock::timeline;
use crate::ui::modal::open_dialog;
use crate::ui::notices::notices;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::ui::working::awaiting;
use crate::views::explore::components::{Inspector, legend, toolbar};
use crate::views::teach::tree_editor::has_step;
use crate::views::teach::{Teach, TeachAction};

pub(super) fn write(app: &Store, lesson: &Rc<Lesson>, faults: &[Option<PageFault>]) -> Html {
    let teach = app.state::<Teach>();
    let place = teach.page_in(lesson);
    let Some(page) = lesson.pages.get(place) else { return first_page(app) };
    let editor = teach.tree_editor.as_ref().map(|editor| Store {
        session: editor.session.clone(),
        save_warning: Default::default(),
        sender: app.sender.reform(|action: Action| TeachAction::OnTree(action.into()).into()),
        ..app.clone()
    });
    let is_open = teach.tree_editor.as_ref().is_some_and(|editor| editor.shown.is_some());
    let middle = match editor.as_ref().filter(|_| is_open) {
        Some(editor) => tree_editor(app, editor, page, lesson.group_of(place).len() > 1),
        None => preview::preview(app, lesson, place),
    };
    let inspector = editor
        .as_ref()
        .and_then(|editor| Some(html! { <Inspector app={editor.clone()} node={editor.selection().node()?} /> }));
    let form = form::page_form(app, lesson, place, faults.get(place).cloned().flatten());
    html! {
        <div class="writing">
            <Pages app={app.clone()} lesson={lesson.clone()} faults={faults.to_vec()} />
            { middle }
            <div class="form-column"><>{ for inspector }</><section key={format!("{} {}", page.id, teach.revision)} class="card page-form" aria-label="This page">{ form }</section></div>
            <>{ for editor.iter().filter_map(|editor| Some(awaiting(editor, editor.awaited()?))) }</>
            <>{ for editor.as_ref().map(open_dialog) }</>
        </div>
    }
}

fn first_page(app: &Store) -> Html {
    html! {
        <section class="card first-page" aria-label="First page">
            <h2>{ "Add the first page" }</h2>
            <div>{ new_pages(app, None) }</div>
            { paragraph("hint", "You can also set up a game, a comparison or an exercise in its own view, and choose Teach → Add this to a lesson.") }
        </section>
    }
}

fn tree_editor(app: &Store, editor: &Store, page: &Page, is_shared: bool) -> Html {
    let is_random = page.link.as_ref().is_some_and(|link| link.document.recipe().is_some());
    let advice = [
        Some("Choose a leaf to change its score, or any node to change the shape."),
        is_shared.then_some("The tree changes in every part, and the rules in this one."),
        page.vary.as_ref().map(|_| {
            if is_random {
                "Each student gets a random tree like this."
            } else {
                "Each student gets this shape, with other scores."
            }
        }),
    ];
    html! {
        <section class="card tree-card tree-editor" aria-label="Tree">
            { toolbar(editor, &[]) }
            { notices(editor, None) }
            <SearchView app={editor.clone()} legend={legend(editor)}>{ Html::default() }</SearchView>
            if has_step(page) { <div class="transport"><span class="hint">{ "It opens at" }</span>{ timeline(editor) }</div> }
            <div class="submit">
                { paragraph("hint", &advice.into_iter().flatten().collect::<Vec<_>>().join(" ")) }
                { primary_button("Done", app.on_click(TeachAction::EditTree(false))) }
            </div>
        </section>
    }
}
