//! The card around the editor: which file it is, and the buttons that open, save and check one.

use crate::ui::browser::files;
use crate::ui::controls::{Menu, file_picker, group, icon, link_button, menu_choice, menu_item, paragraph};
use crate::ui::files::open_files;
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::code::{Code, CodeAction, Form};
use crate::wording::counted;

pub(super) fn file_card(app: &Store, editor: Html) -> Html {
    let code = app.state::<Code>();
    let name = code.files.open().map_or("No file yet", |file| &file.name);
    let has_text = code.files.open().is_some_and(|file| !file.text.trim().is_empty());
    let store = app.clone();
    let label = html! { <>{ icon("file") }<span translate="no">{ name }</span></> };
    let way_back = code.closed.as_ref().map(|file| {
        group(
            "closed",
            vec![
                paragraph("", &format!("{} is closed.", file.name)),
                link_button("Bring it back", app.on_click(CodeAction::BringBack)),
            ],
        )
    });
    html! {
        <section class="card file-card" aria-label="Your file">
            <div class="file-bar">
                <Menu class="file-menu" {label} name={AttrValue::from(format!("File: {name}"))} panel={Callback::from(move |()| file_menu(&store))} />
                { file_picker(if has_text { "button picker" } else { "button picker primary" }, "Open a file", app.on(open_files)) }
                <button type="button" class={classes!("button", has_text.then_some("primary"))} disabled={!has_text} onclick={app.on_click(CodeAction::Check)}>
                    { if code.checked.is_some() { "Check again" } else { "Check" } }
                </button>
            </div>
            <>{ for way_back }</>
            { editor }
        </section>
    }
}

fn file_menu(app: &Store) -> Html {
    let files = &app.state::<Code>().files;
    let mut items = Vec::new();
    for (id, file) in files.all.iter().rev().filter(|_| files.all.len() > 1 || files.open().is_none()) {
        let lines = counted(file.text.lines().count() as u32, "line", "lines");
        let detail = if file.is_edited { format!("{lines}, edited here") } else { lines };
        items.push(menu_choice(
            &file.name,
            &detail,
            files.open_id.as_ref() == Some(id),
            app.on_click(CodeAction::Switch(id.clone())),
        ));
    }
    if files.open().is_some() {
        items.push(menu_item("Download this file", "", app.on(|app, _| download(app))));
        items.push(menu_item("Close this file", "It is removed from this browser", app.on_click(CodeAction::Close)));
    }
    items.push(menu_item("Open an example", "A short search with one bug", app.on_click(CodeAction::OpenExample)));
    items.push(menu_item(
        "Other languages",
        "Java, JavaScript, C++ or a log",
        app.on_click(CodeAction::Show(Form::Harness)),
    ));
    group("column", items)
}

fn download(app: &Store) {
    if let Some(file) = app.state::<Code>().files.open()
        && let Err(problem) = files::download(&file.name, files::blob(&file.text, "text/x-python"))
    {
        app.complain(problem);
    }
}
