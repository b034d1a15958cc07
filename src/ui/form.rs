//! The frame of a dialog that makes something.

use super::prelude::*;
use crate::ui::controls::{problem, stay_on_page, submit_button};

/// Enter in any field submits. There is nothing to submit while there is a problem, or work in progress.
pub(crate) fn form(body: Html, trouble: Option<Refusal>, label: &'static str, submit: Option<Callback<()>>) -> Html {
    html! {
        <form onsubmit={stay_on_page}>
            { body }
            <div class="submit">
                <div>{ for trouble.as_deref().map(problem) }</div>
                { submit_button(label, submit) }
            </div>
        </form>
    }
}
