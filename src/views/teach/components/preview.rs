//! The page that is being written, as a student sees it.

use crate::views::practice::components::branch_picker;
use crate::views::teach::{LessonEdit, PageEdit};
use std::rc::Rc;

use crate::document::{Document, Link, View};
use crate::jobs::{LessonJob, LessonReply, Reply, Request};
use crate::lesson::{Lesson, OwnKind, OwnQuestion};
use crate::practice::{Answer, Asking, Question};
use crate::presenter::{Playback, describe_table, table_picture};
use crate::replay::Frame;
use crate::scene::{Blank, Scene, Stage, describe, growth, growth_chart};
use crate::search::Rules;
use crate::ui::canvas::Figure;
use crate::ui::controls::{button, paragraph};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::ui::working::{Job, use_job, use_solution};
use crate::views::lessons::components::{options, prose};
use crate::views::teach::TeachAction;

const STUDENT: &str = "s1042";

pub(super) fn preview(app: &Store, lesson: &Rc<Lesson>, place: usize) -> Html {
    let page = &lesson.pages[place];
    let whose = if page.vary.is_some() { format!("As student {STUDENT} sees it") } else { "As students see it".into() };
    html! {
        <section class="card page-preview" aria-label="Preview" tabindex="0">
            <div class="titled">
                <h2>{ format!("{} {}", lesson.labels()[place], page.name()) }</h2>
                <>{ for page.worth().map(|worth| paragraph("hint", &worth.in_words())) }</>
                { paragraph("hint whose", &whose) }
                if page.link.is_some() { { button("Edit the tree", app.on_click(TeachAction::EditTree(true))) } }
            </div>
            { prose("", &page.text) }
            if page.link.is_some() { <OwnTree app={app.clone()} lesson={lesson.clone()} {place} /> }
            <>{ for page.own().map(own_question) }</>
        </section>
    }
}

fn own_question(own: &OwnQuestion) -> Html {
    let answer = match own.kind {
        OwnKind::Choice { .. } => options(own, &[], false, None),
        OwnKind::Number { .. } => paragraph("answer-box", "Your answer"),
        OwnKind::Written => paragraph("answer-box tall", "Your answer"),
    };
    html! { <>{ prose("prompt", &own.prompt) }{ answer }</> }
}

#[derive(Properties, PartialEq)]
struct OwnTreeProps {
    app: Store,
    lesson: Rc<Lesson>,
    place: usize,
}

/// Finds the tree that the student gets.
#[component]
fn OwnTree(OwnTreeProps { app, lesson, place }: &OwnTreeProps) -> Html {
    let page = &lesson.pages[*place];
    let varied = use_job((page.link.clone(), page.vary.clone(), page.ask()), |_| {
        page.vary.as_ref().map(|_| {
            Request::Lesson(LessonJob::Vary { lesson: lesson.clone(), place: *place, student: STUDENT.into() })
        })
    });
    let Some(mut link) = page.link.clone() else { return Html::default() };
    match varied {
        Job::Pending(meanwhile) => return html! { <div class="viewport preview">{ meanwhile }</div> },
        Job::Finished(Ok(Reply::Lesson(LessonReply::Varied(document)))) => link.document = *document,
        // The form says why the tree cannot vary.
        _ => {}
    }
    let (asking, is_bare) = (page.exam_link().map(|link| link.asking), lesson.shows_bare_tree(*place));
    let is_slide = asking.is_none() && !is_bare;
    let opens = match link.view {
        _ if !is_slide => None,
        View::Play => Some("This page opens the game in Play."),
        View::Compare => Some("This page opens Compare."),
        View::Learn => Some("This page opens Learn."),
        View::Backward => Some("This page solves the game backward."),
        View::Matrix => Some("This page solves the table as a matrix game."),
        _ => None,
    };
    let picture = match (link.view, link.growth) {
        (View::Learn, _) if is_slide => Html::default(),
        (View::Matrix, _) if is_slide => link.document.as_matrix().map_or(Html::default(), |matrix| {
            let description = describe_table(&matrix);
            html! { <Figure draw={Callback::from(move |stage| table_picture(&matrix, None, &stage))} {description} /> }
        }),
        (_, Some(branching)) if is_slide => {
            html! { <Figure draw={Callback::from(move |stage| growth_chart(&growth(branching), &stage))} description="How the number of leaves grows with depth" /> }
        }
        _ => {
            // These views build no tree, and so may go deeper than one could.
            if is_slide && matches!(link.view, View::Play | View::Backward) {
                link.document = Document {
                    rules: Rules {
                        depth: link.document.position().map(|_| 1),
                        loops: link.document.rules.loops,
                        ..Rules::default()
                    },
                    ..link.document
                };
            }
            let own = page.link.clone().unwrap_or_default();
            let on_branch = app.sender.reform(move |names| {
                let asking = Asking { branch: Some(names), ..own.asking.clone() };
                LessonEdit::Page(PageEdit::Link(Some(Link { asking, ..own.clone() }.into()))).into()
            });
            html! { <Picture app={app.clone()} is_bare={is_bare || opens.is_some()} {link} {asking} {on_branch} /> }
        }
    };
    html! { <>{ picture }<>{ for opens.map(|words| paragraph("hint", words)) }</></> }
}

#[derive(Properties, PartialEq)]
struct PictureProps {
    app: Store,
    link: Link,
    asking: Option<Asking>,
    is_bare: bool,
    on_branch: Callback<String>,
}

#[component]
fn Picture(PictureProps { app, link, asking, is_bare, on_branch }: &PictureProps) -> Html {
    let solution = match use_solution(app, link.document.clone()) {
        Ok(solution) => solution,
        Err(meanwhile) => return html! { <div class="viewport preview">{ meanwhile }</div> },
    };
    let is_small = |asking: &Asking| solution.trace.tree().node_count() <= asking.ask.most_nodes();
    let asking = asking.clone().filter(is_small);
    let question = asking.as_ref().and_then(|asking| Question::new(asking, &solution.trace).ok());
    let words = question.map(
        |asked| html! { <>{ paragraph("prompt", &asked.task()) }{ paragraph("hint", &asked.rules_in_words()) }{ branch_picker(&asked, on_branch.clone()) }</> },
    );
    let description = describe(&Blank(solution.trace.tree()));
    let (step, labels, is_bare) = (link.step, link.labels, *is_bare);
    let draw = Callback::from(move |stage: Stage| {
        let (trace, stage) = (&solution.trace, Stage { largest: 1.15, ..stage });
        match asking.as_ref().and_then(|asking| Question::new(asking, trace).ok()) {
            Some(question) => Scene::new(&question.sheet(&Answer::default()), &stage),
            None if is_bare => Scene::new(&Blank(trace.tree()), &stage),
            None => Scene::new(&Playback::new(Frame::new(trace, step), labels), &stage),
        }
    });
    html! { <><Figure {draw} {description} /><>{ for words }</></> }
}
