//! The messages above the view.

use super::controls::{button, group, icon_button};
use super::dialogs::save_backup;
use super::store::Store;
use crate::app::Notice;
use crate::document::{Mode, View};
use crate::tree::Player;
use crate::ui::prelude::*;

/// An open dialog shows the notice itself, since it covers this row.
pub(super) fn notices(app: &Store) -> Html {
    let notice = app.notice().filter(|_| app.dialogs().open().is_none()).map(|notice| banner(app, notice));
    let failure = app.save_failure().map(|failure| {
        let actions = vec![
            button("Save my work as a file", app.on(|app, _| save_backup(app))),
            dismiss(app, Action::DismissSaveWarning),
        ];
        row(&Notice::problem(failure), actions)
    });
    let visit = app.workspace().visit_from().filter(|_| app.view() == View::Explore).map(|from| visit(app, from));
    let lesson = app.lessons().open().filter(|_| app.lessons().shown().is_none() && app.view() != View::Present);
    let lesson = lesson.map(|open| {
        let actions = vec![
            button("Back to the lesson", app.on_click(LessonAction::Resume)),
            dismiss(app, LessonAction::Close.into()),
        ];
        row(&Notice::note(format!("You were on page {} of “{}”.", open.place() + 1, open.lesson().name())), actions)
    });
    html! { <div class="notices"><>{ for failure }</><>{ for lesson }</><>{ for visit }</><>{ for notice }</></div> }
}

pub(super) fn banner(app: &Store, notice: &Notice) -> Html {
    let offer = notice.offer.iter().map(|offer| button(&offer.label, app.on_click((*offer.action).clone())));
    row(notice, offer.chain([dismiss(app, Action::Notify(None))]).collect())
}

fn dismiss(app: &Store, action: Action) -> Html {
    icon_button("Dismiss", "close", app.on_click(action))
}

fn row(notice: &Notice, actions: Vec<Html>) -> Html {
    html! {
        <div class={classes!("notice", notice.is_problem.then_some("problem"))}>
            <p key={&*notice.text} role={if notice.is_problem { "alert" } else { "status" }}>{ &notice.text }</p>
            { group("tools", actions) }
        </div>
    }
}

fn visit(app: &Store, from: View) -> Html {
    let sides = app.solution().document.position().map(|position| position.game.about.sides);
    let (text, back) = match from {
        View::Play if sides == Some([Player::Max.title(), Player::Min.title()]) => (
            "This is one search from that position, where MAX is whoever is to move. Other moves may show only a bound.",
            "Back to the game",
        ),
        View::Play if !app.play().game().drawing_moves().is_empty() => (
            "This tree does not know the draws by repetition, by the count of moves or for want of pieces, so it may differ from Play.",
            "Back to the game",
        ),
        View::Play => ("This is one search from that position. Other moves may show only a bound.", "Back to the game"),
        View::Practice if app.practice().mode() == Mode::Code => {
            ("This is the right search, opened where your program differs.", "Back to my code")
        }
        View::Practice => {
            ("This is the search of your exercise, opened where your answer differs.", "Back to the exercise")
        }
        View::Compare => ("This is one side of Compare, under that side's rules.", "Back to Compare"),
        _ => (
            "This is an example from Learn, under the rules that it needs. Your own tree and rules are kept.",
            "Back to Learn",
        ),
    };
    let mut actions = vec![button(back, app.on_click(NavigationAction::Show(from)))];
    actions.extend((!app.is_in_lesson()).then(|| button("Show my tree", app.on_click(NavigationAction::EndVisit))));
    row(&Notice::note(text), actions)
}
