//! One student's answer on their own tree, with the key, the score and the comment.

use std::rc::Rc;

use web_sys::HtmlInputElement;

use super::closable;
use crate::document::Document;
use crate::jobs::{LessonJob, LessonReply, Reply, Request};
use crate::lesson::marks::{Cell, Gradebook, Outcome, Review};
use crate::lesson::{Lesson, OwnQuestion, Points};
use crate::practice::{Asking, Question};
use crate::scene::{Blank, Scene, Stage, describe};
use crate::ui::browser::value_of;
use crate::ui::canvas::Figure;
use crate::ui::controls::{flag, group, link_button, optional_icon_button, paragraph, problem, tabs};
use crate::ui::prelude::*;
use crate::ui::shortcut::is_for_input_method;
use crate::ui::store::Store;
use crate::ui::working::{Job, use_job, use_solution};
use crate::views::lessons::components::prose;
use crate::views::teach::{CellName, MarksAction, Panel};
use crate::wording::grouped;

/// `shown` has the places of the table's rows. It gives nothing if the cell has gone.
pub(super) fn panel(
    app: &Store,
    lesson: &Rc<Lesson>,
    book: &Gradebook,
    shown: &[usize],
    name: &CellName,
) -> Option<Html> {
    let row = book.rows.iter().find(|row| row.key == name.student)?;
    let (cell, column) = row.cells.iter().zip(&book.columns).find(|(_, column)| column.id == name.page)?;
    let page = &lesson.pages[column.place];
    let line = shown.iter().position(|&place| book.rows[place].key == name.student);
    let neighbour = |step: isize| {
        let student = book.rows[*shown.get(line?.checked_add_signed(step)?)?].key.clone();
        Some(MarksAction::Open(Panel::Answer(CellName { student, page: name.page.clone() })))
    };
    let (previous, next) = (neighbour(-1), neighbour(1));
    let mover = |label, icon, to: &Option<MarksAction>| {
        optional_icon_button(label, icon, to.is_some(), to.clone().map(|to| app.on_click(to)).unwrap_or_default())
    };
    let heading = html! {
        <>
            <h2><b translate="no">{ &row.student }</b>{ format!(" {} {}", column.label, column.title) }</h2>
            <>{ for line.map(|line| paragraph("hint", &format!("{} of {}", grouped(line as u32 + 1), grouped(shown.len() as u32)))) }</>
            { mover("Previous student", "back", &previous) }
            { mover("Next student", "forward", &next) }
        </>
    };
    let mut notes = row.notes.clone();
    if let (Outcome::NotMarked(why), false) = (&cell.outcome, page.own().is_some_and(|own| own.key().is_none())) {
        notes.insert(0, format!("This answer {why}"));
    }
    notes.extend(
        cell.given_earlier
            .map(|earlier| format!("You gave {earlier} to an earlier answer, and that no longer counts.")),
    );
    let (name, key) = (name.clone(), format!("{} {}", name.student, name.page));
    Some(html! {
        <section class="card marks-panel" aria-label="Answer">
            { closable(app, heading) }
            <div class="panel-body" tabindex="0" role="group" aria-label="The answer and the key">
                <>{ for page.own().map(|own| own_answer(own, &page.text, cell)) }</>
                if page.link.is_some() { <OwnTree app={app.clone()} lesson={lesson.clone()} place={column.place} student={row.student.clone()} cell={cell.clone()} /> }
                if page.own().is_some() { { prose("hint", &page.explanation) } }
                <>{ for notes.iter().map(|note| paragraph("hint", note)) }</>
            </div>
            <><Scoring {key} app={app.clone()} {name} cell={cell.clone()} most={column.points} {previous} {next} /></>
        </section>
    })
}

fn own_answer(own: &OwnQuestion, text: &str, cell: &Cell) -> Html {
    let answer = own.answer_as_markdown(cell).map_or_else(|| no_answer(cell), |answer| prose("", &answer));
    html! {
        <>
            { prose("hint", if own.prompt.is_empty() { text } else { &own.prompt }) }
            <div class="their-answer"><h3>{ "Their answer" }</h3>{ answer }</div>
            <>{ for own.key_as_markdown().map(|key| html! { <div class="the-key"><h3>{ "The key" }</h3>{ prose("", &key) }</div> }) }</>
        </>
    }
}

fn no_answer(cell: &Cell) -> Html {
    paragraph(
        "hint",
        if cell.outcome == Outcome::Blank { "They gave no answer." } else { "They had another question." },
    )
}

#[derive(Properties, PartialEq)]
struct OwnTreeProps {
    app: Store,
    lesson: Rc<Lesson>,
    place: usize,
    student: String,
    cell: Cell,
}

/// Finds the tree that the student had.
#[component]
fn OwnTree(OwnTreeProps { app, lesson, place, student, cell }: &OwnTreeProps) -> Html {
    let page = &lesson.pages[*place];
    let varied = use_job((page.clone(), student.clone()), |_| {
        page.vary.as_ref().map(|_| {
            Request::Lesson(LessonJob::Vary { lesson: lesson.clone(), place: *place, student: student.clone() })
        })
    });
    let document = match (varied, &page.link) {
        (Job::Finished(Ok(Reply::Lesson(LessonReply::Varied(document)))), _) => *document,
        (Job::Idle, Some(link)) => link.document.clone(),
        (Job::Pending(meanwhile), _) => return group("viewport preview", vec![meanwhile]),
        _ => return problem("This student's tree cannot be made."),
    };
    html! { <OnTree app={app.clone()} {document} asking={page.exam_link().map(|link| link.asking)} cell={cell.clone()} /> }
}

#[derive(Properties, PartialEq)]
struct OnTreeProps {
    app: Store,
    document: Document,
    asking: Option<Asking>,
    cell: Cell,
}

#[component]
fn OnTree(OnTreeProps { app, document, asking, cell }: &OnTreeProps) -> Html {
    let shows_key = use_state(|| false);
    let solution = match use_solution(app, document.clone()) {
        Ok(solution) => solution,
        Err(meanwhile) => return group("viewport preview", vec![meanwhile]),
    };
    let question = asking.as_ref().and_then(|asking| Question::new(asking, &solution.trace).ok());
    let review = question.as_ref().map(|question| Rc::new(Review::new(question, cell)));
    let (drawn, asked, reviewed, is_key) = (solution.clone(), asking.clone(), review.clone(), *shows_key);
    let draw = Callback::from(move |stage: Stage| {
        let question = asked.as_ref().and_then(|asking| Question::new(asking, &drawn.trace).ok());
        let Some((question, review)) = question.zip(reviewed.as_ref()) else {
            return Scene::new(&Blank(drawn.trace.tree()), &stage);
        };
        let answer = if is_key { question.key() } else { review.answer.clone() };
        let mut sheet = question.sheet(&answer);
        sheet.verdict = review.verdict.as_ref().filter(|_| !is_key);
        Scene::new(&sheet, &stage)
    });
    let figure = html! { <Figure {draw} description={describe(&Blank(solution.trace.tree()))} /> };
    let Some((question, review)) = question.zip(review) else { return figure };
    let tab = |label, is_key: bool| {
        let set = shows_key.setter();
        (label, *shows_key == is_key, Callback::from(move |_| set.set(is_key)))
    };
    html! {
        <>
            { tabs(vec![tab("Their answer", false), tab("The key", true)]) }
            { figure }
            <ul class="faults">{ for review.faults().map(|fault| html! { <li>{ fault }</li> }) }</ul>
            <>{ for cell.habit.map(|habit| html! { <p class="their-answer"><b>{ "Habit: " }</b>{ habit.title() }</p> }) }</>
            { review.answer_in_words.as_ref().map_or_else(|| no_answer(cell), |words| html! { <p class="hint"><b>{ "Theirs. " }</b>{ words }</p> }) }
            <p class="hint"><b>{ "Key. " }</b>{ question.key_in_words() }</p>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ScoringProps {
    app: Store,
    name: CellName,
    cell: Cell,
    most: Points,
    previous: Option<MarksAction>,
    next: Option<MarksAction>,
}

/// The score has the focus, and Enter goes on down the column.
#[component]
fn Scoring(ScoringProps { app, name, cell, most, previous, next }: &ScoringProps) -> Html {
    let (field, typed, refusal) = (use_node_ref(), use_state(|| None::<String>), use_state_eq(|| None::<String>));
    let target = field.clone();
    use_effect_with((), move |()| {
        if let Some(input) = target.cast::<HtmlInputElement>() {
            input.focus().ok();
            input.select();
        }
    });
    let (sender, cell_name, hash) = (app.sender.clone(), name.clone(), cell.answer_hash);
    let give = Callback::from(move |score| sender.emit(MarksAction::Give(cell_name.clone(), hash, score).into()));
    let (pending, set_typed, set_refusal, giving) = ((*typed).clone(), typed.setter(), refusal.setter(), give.clone());
    let (most, automatic) = (*most, cell.automatic_score());
    let commit = Callback::from(move |()| {
        let Some(text) = &pending else { return true };
        let score = read_score(text, most);
        set_refusal.set(score.as_ref().err().map(|refusal| refusal.to_string()));
        let Ok(score) = score else { return false };
        giving.emit(score.filter(|&score| Some(score) != automatic));
        set_typed.set(None);
        true
    });
    let (entering, previous, next) = (commit.clone(), previous.clone(), next.clone());
    let onkeydown = app.on(move |app, event: KeyboardEvent| {
        let to = match event.key().as_str() {
            _ if is_for_input_method(&event) => return,
            "Enter" if event.shift_key() => &previous,
            "ArrowUp" => &previous,
            "Enter" | "ArrowDown" => &next,
            _ => return,
        };
        event.prevent_default();
        if entering.emit(()) {
            to.clone().into_iter().for_each(|to| app.send(to));
        }
    });
    let set_typed = typed.setter();
    let oninput = move |event: InputEvent| set_typed.set(Some(value_of(&event)));
    let onblur = move |_| {
        commit.emit(());
    };
    let value = (*typed).clone().or(cell.score().map(|score| score.to_string())).unwrap_or_default();
    let name = name.clone();
    let comment =
        app.sender.reform(move |event: InputEvent| MarksAction::Comment(name.clone(), hash, value_of(&event)).into());
    html! {
        <div class="scoring">
            <label for="score">{ "Score" }</label>
            <div>
                <input id="score" ref={field} type="text" inputmode="decimal" {value} {oninput} {onkeydown} {onblur} aria-invalid={flag(refusal.is_some())} autocomplete="off" />
                <span>{ format!("of {most}") }</span>
                if let (Some(_), Some(automatic)) = (cell.given, automatic) {
                    <p class="hint">{ format!("You changed this from {automatic}. ") }{ link_button("Undo", give.reform(|_| None)) }</p>
                } else {
                    { paragraph("hint", "Enter goes to the next student.") }
                }
            </div>
            <>{ for refusal.as_deref().map(problem) }</>
            <label for="comment">{ "Comment" }</label>
            <textarea id="comment" rows="2" value={cell.comment.clone()} oninput={comment} />
        </div>
    }
}

/// An empty field takes the teacher's own mark away.
fn read_score(text: &str, most: Points) -> Result<Option<Points>, Refusal> {
    let score = Some(text.trim().replace(',', "."))
        .filter(|text| !text.is_empty())
        .map(|text| text.parse::<Points>())
        .transpose()?;
    if score > Some(most) { Err(format!("This question is worth {}.", most.in_words()).into()) } else { Ok(score) }
}
