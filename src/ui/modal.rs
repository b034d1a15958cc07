//! A dialog. The browser's own traps the focus and closes on Escape.

use crate::ui::controls::icon_button;
use crate::ui::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};

use crate::ui::browser;
use crate::ui::notices::banner;
use crate::ui::store::Store;

#[derive(Properties, PartialEq)]
pub(crate) struct ModalProps {
    pub app: Store,
    pub title: &'static str,
    pub children: Html,
}

#[component]
pub(crate) fn Modal(ModalProps { app, title, children }: &ModalProps) -> Html {
    let element = use_node_ref();
    let dialog = element.clone();
    use_effect_with((), move |()| {
        let opener = browser::document().active_element();
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            dialog.show_modal().ok();
            browser::focus(&dialog, "textarea, input, .primary");
        }
        // A dialog that is removed rather than closed does not hand the focus back by itself.
        move || {
            browser::when_settled(None, move |_| {
                if let Some(opener) = opener.filter(|_| browser::has_lost_focus()) {
                    opener.unchecked_into::<HtmlElement>().focus().ok();
                }
            });
        }
    });
    let onclose = app.on(|app, _: Event| app.send(DialogAction::Close));
    // `close` comes a frame after Escape, and a key or paste in between would be lost.
    let oncancel = onclose.clone();
    html! {
        <dialog ref={element} aria-label={*title} {onclose} {oncancel}>
            <div class="heading">
                <h2>{ *title }</h2>
                { icon_button("Close", "close", app.on_click(DialogAction::Close)) }
            </div>
            <>{ for app.notice().iter().map(|notice| banner(app, notice)) }</>
            { children.clone() }
        </dialog>
    }
}

/// Draws the open dialog, whichever part it belongs to.
pub(crate) fn open_dialog(app: &Store) -> Html {
    let drawn = app
        .dialogs()
        .open()
        .and_then(|dialog| app.parts.iter().find_map(|(_, components)| (components.dialog)(app, dialog)));
    drawn.map_or_else(
        Html::default,
        |(title, body)| html! { <Modal key={title} app={app.clone()} {title}>{ body }</Modal> },
    )
}
