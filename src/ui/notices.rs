//! The messages above the view.

use super::controls::{button, group, icon_button};
use super::store::Store;
use crate::document::View;
use crate::session::Notice;
use crate::ui::files::save_backup;
use crate::ui::prelude::*;

/// `lesson` is the way back to one that the user has left. An open dialog covers these, so it shows the notice itself.
pub(crate) fn notices(app: &Store, lesson: Option<Html>) -> Html {
    let notice = app.notice().filter(|_| app.dialogs().open().is_none()).map(|notice| banner(app, notice));
    let failure = app.save_warning.shown().map(|failure| {
        let actions = vec![
            button("Save my work as a file", app.on(|app, _| save_backup(app))),
            dismiss(app, Action::DismissSaveWarning),
        ];
        row(&Notice::problem(failure), actions)
    });
    let visit = app.workspace().visit_from().filter(|_| app.view() == View::Explore).map(|from| visit(app, from));
    html! { <div class="notices"><>{ for failure }</><>{ for lesson }</><>{ for visit }</><>{ for notice }</></div> }
}

pub(crate) fn banner(app: &Store, notice: &Notice) -> Html {
    let offer = notice.offers.iter().map(|offer| button(&offer.label, app.on_click((*offer.action).clone())));
    row(notice, offer.chain([dismiss(app, Action::Notify(None))]).collect())
}

pub(crate) fn dismiss(app: &Store, action: Action) -> Html {
    icon_button("Dismiss", "close", app.on_click(action))
}

pub(crate) fn row(notice: &Notice, actions: Vec<Html>) -> Html {
    html! {
        <div class={classes!("notice", notice.is_problem.then_some("problem"))}>
            <p key={&*notice.text} role={if notice.is_problem { "alert" } else { "status" }}>{ &notice.text }</p>
            { group("tools", actions) }
        </div>
    }
}

fn visit(app: &Store, from: View) -> Html {
    let (text, back) = app.feature_of(from).visit_words(app);
    let mut actions = vec![button(back, app.on_click(NavigationAction::Show(from)))];
    actions.extend((!app.is_in_lesson()).then(|| button("Show my tree", app.on_click(NavigationAction::EndVisit))));
    row(&Notice::note(text), actions)
}
