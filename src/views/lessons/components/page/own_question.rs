//! A page whose question is the teacher's own: a choice, a number or a written answer.

use super::super::prose::{line, prose};
use crate::lesson::{LONGEST_ANSWER, OwnKind, OwnQuestion, Response, option_letter};
use crate::scene::{Blank, Scene, Stage, describe};
use crate::ui::browser::value_of;
use crate::ui::canvas::{picture, use_viewport};
use crate::ui::controls::{group, input, labelled, paragraph, problem};
use crate::ui::prelude::*;
use crate::ui::store::{Connected, KeptText, Store};
use crate::views::explore::components::fixed_legend;
use crate::views::lessons::{LessonAction, Lessons, OpenLesson};

/// The tree with nothing worked out on it.
#[component]
pub(super) fn BareTree(Connected { app }: &Connected) -> Html {
    let (viewport, subject) = (use_viewport(app.subject()), Blank(app.tree()));
    let scene = std::rc::Rc::new(Scene::new(&subject, &Stage { largest: 1.25, ..viewport.stage() }));
    viewport.with_legend(&scene, picture(&scene, &describe(&subject)), fixed_legend(app))
}

pub(super) fn card(app: &Store, open: &OpenLesson, own: &OwnQuestion) -> Html {
    let lessons = app.state::<Lessons>();
    let is_final = lessons.is_response_final();
    let shows_key = is_final || open.is_revealed();
    let response = lessons.response();
    let fields = match &own.kind {
        OwnKind::Choice { .. } => {
            let chosen = if let Some(Response::Choice(chosen)) = &response { chosen.clone() } else { Vec::new() };
            let choose = app.sender.reform(|chosen| LessonAction::Respond(Response::Choice(chosen)).into());
            options(own, &chosen, shows_key, (!is_final && !open.is_presented()).then_some(choose))
        }
        _ if open.is_presented() => Html::default(),
        _ => {
            html! { <fieldset class="answer-parts" disabled={is_final}>{ text_field(app, open, own, response.clone()) }</fieldset> }
        }
    };
    let marks = shows_key.then(|| marks(open, own, response.as_ref().filter(|_| is_final)));
    html! {
        <section class="card task own-question" aria-label="Question">
            { super::question::sheet_warning(app, open) }
            { prose("prompt", &own.prompt) }
            { fields }
            <div class="feedback" role="status" aria-label="Marks">{ for marks }</div>
            if !open.is_presented() { { group("tools spread", actions(app, open, own, response)) } }
        </section>
    }
}

/// Without `on_choose` they can only be looked at.
pub(crate) fn options(
    own: &OwnQuestion,
    chosen: &[usize],
    shows_key: bool,
    on_choose: Option<Callback<Vec<usize>>>,
) -> Html {
    let OwnKind::Choice { options, right, takes_several } = &own.kind else { return Html::default() };
    let option = |(place, text): (usize, &String)| {
        let is_chosen = chosen.contains(&place);
        let others = chosen.iter().copied().filter(|&other| *takes_several && other != place);
        let after: Vec<usize> = others.chain((!is_chosen).then_some(place)).collect();
        let onchange = on_choose.as_ref().map(|choose| choose.reform(move |_: Event| after.clone()));
        let (class, word) = match (shows_key, right.contains(&place)) {
            (true, true) => ("is-right", "✓ Right"),
            (true, false) if is_chosen => ("is-wrong", "× Wrong"),
            _ => ("", ""),
        };
        html! {
            <label class={classes!("option", class)}>
                <input type={if *takes_several { "checkbox" } else { "radio" }} name="option" checked={is_chosen} disabled={onchange.is_none()} {onchange} />
                <b>{ option_letter(place) }</b>{ line(text) }<small>{ word }</small>
            </label>
        }
    };
    html! {
        <div class="options" role={if *takes_several { "group" } else { "radiogroup" }} aria-label="Options">
            if *takes_several { { paragraph("hint", "Tick all that apply.") } }
            <>{ for options.iter().enumerate().map(option) }</>
        </div>
    }
}

fn text_field(app: &Store, open: &OpenLesson, own: &OwnQuestion, response: Option<Response>) -> Html {
    let text = if let Some(Response::Number(text) | Response::Text(text)) = response { text } else { String::new() };
    if own.kind == OwnKind::Written {
        let oninput =
            app.sender.reform(|event: InputEvent| LessonAction::Respond(Response::Text(value_of(&event))).into());
        let area = html! { <textarea class="written" rows="6" maxlength={LONGEST_ANSWER.to_string()} value={text.clone()} {oninput} /> };
        let advice = match text.chars().count() {
            LONGEST_ANSWER.. => "This is as long as an answer can be.",
            _ => "Put a formula between dollar signs, as in $b^d$.",
        };
        return html! { <>{ labelled("Your answer", area) }{ paragraph("hint", advice) }if text.contains('$') { { prose("as-read", &text) } }</> };
    }
    let set = app.sender.reform(|text| LessonAction::Respond(Response::Number(text)).into());
    let refusal = app.state::<Lessons>().answer(open.place()).and_then(|answer| answer.missing.clone());
    let advice = refusal.unwrap_or("Give a whole number, a decimal or a fraction.".into());
    html! { <>{ input("Your answer", "", &KeptText { text, set }) }<p class="hint" role="status">{ advice }</p></> }
}

/// In a presentation there is no response, and only the key.
fn marks(open: &OpenLesson, own: &OwnQuestion, response: Option<&Response>) -> Html {
    let (page, key) = (open.page(), own.key_in_words().map(|key| format!("The answer is {key}.")));
    let credit = response.and_then(|response| own.credit(response).ok()?);
    let verdict = match (credit, key) {
        (Some((right, parts)), _) if right == parts => paragraph("right", "✓ Correct."),
        (Some(_), key) => paragraph("wrong", &format!("× Not right. {}", key.unwrap_or_default())),
        (None, Some(key)) => paragraph("key", &key),
        (None, None) if response.is_some() && page.worth().is_some() => {
            paragraph("hint", "Your teacher will mark this.")
        }
        (None, None) => Html::default(),
    };
    let earned = credit
        .zip(page.worth())
        .map(|(credit, worth)| format!("This earns {} of {}.", worth.share(credit), worth.in_words()));
    html! { <>{ verdict }{ prose("explanation", &page.explanation) }<>{ for earned.map(|earned| paragraph("hint", &earned)) }</></> }
}

fn actions(app: &Store, open: &OpenLesson, own: &OwnQuestion, response: Option<Response>) -> Vec<Html> {
    let has_feedback = open.gives_feedback() && (own.key().is_some() || !open.page().explanation.is_empty());
    if app.state::<Lessons>().is_response_final() {
        return vec![super::way_on(app, open)];
    }
    if !has_feedback {
        let saved = match app.save_warning.has_unsaved_work() {
            true => problem("This browser cannot save your answer. Hand in before you close the page."),
            false => paragraph("hint", "Your answer is saved as you go."),
        };
        return vec![saved, super::way_on(app, open)];
    }
    let is_ready = response.is_some_and(|response| !response.is_blank() && own.credit(&response).is_ok());
    let onclick = app.on_click(LessonAction::CheckResponse);
    vec![
        html! { <button type="button" class="button primary" disabled={!is_ready} {onclick}>{ "Check" }</button> },
        paragraph("hint", "Checking makes your answer final."),
    ]
}
