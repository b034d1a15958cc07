//! A page that asks a question.

use super::super::prose::prose;
use crate::lesson::Points;
use crate::ui::controls::{group, paragraph, problem};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::lessons::{Lessons, OpenLesson};
use crate::views::practice::components::{ExamTree, Feedback, bar, exam, ways_back};
use crate::views::practice::{current_attempt, current_question};

const UNREADABLE_SHEET: &str = "This browser holds earlier answers of yours that are damaged, or from a later release of Minimax Lab. They are left as they are, and what you answer now is kept beside them.";

pub(super) fn sheet_warning(app: &Store, open: &OpenLesson) -> Html {
    html! { if app.state::<Lessons>().has_unreadable_sheet() && !open.is_presented() { { problem(UNREADABLE_SHEET) } } }
}

/// `page` is the store of the page's own app.
pub(super) fn question(app: &Store, page: &Store, open: &OpenLesson) -> Html {
    let question = match current_question(page) {
        Ok(question) => question,
        Err(reason) => {
            let reason = format!("This question cannot be asked. {reason}");
            return html! { <main class="lesson-card"><div class="card">{ problem(&reason) }</div></main> };
        }
    };
    let feedback = if open.gives_feedback() { Feedback::Once } else { Feedback::Never };
    let verdict = current_attempt(page).verdict(&question);
    let is_final = verdict.is_some();
    let task = match open.is_revealed() {
        true => {
            html! { <>{ paragraph("prompt", &question.task()) }<p class="key" role="status">{ question.key_in_words().replace(" = ", "\u{a0}=\u{a0}") }</p></> }
        }
        false => exam(page, &question, feedback),
    };
    let mut ending = Vec::new();
    if !open.is_presented() && (is_final || feedback == Feedback::Never) {
        ending.extend(
            (!is_final && !app.save_warning.has_unsaved_work())
                .then(|| paragraph("hint", "Your answer is saved as you go.")),
        );
        let points = open.page().points;
        let earned = verdict.filter(|_| points > Points::NONE).map(|verdict| points.share(verdict.credit));
        ending
            .extend(earned.map(|earned| paragraph("hint", &format!("This earns {earned} of {}.", points.in_words()))));
        ending.push(super::way_on(app, open));
    }
    html! {
        <main class="explore practice">
            if !open.is_presented() { { bar(page, &question, feedback) } }
            <section class="card tree-card" aria-label="Tree"><ExamTree app={page.clone()} /></section>
            <div class="side">
                <section class="card task" aria-label="Question">
                    { sheet_warning(app, open) }
                    { task }
                    if is_final || open.is_revealed() { { prose("explanation", &open.page().explanation) } }
                    if !is_final { { ways_back(page, &current_attempt(page)) } }
                    { group("tools spread", ending) }
                    { paragraph("hint rules-line", &question.rules_in_words()) }
                </section>
            </div>
        </main>
    }
}
