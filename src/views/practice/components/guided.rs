//! The guided question at hand, with its hints.

use crate::ui::prelude::*;
use crate::views::practice::{AnswerAction, Practice};

use super::{another_tree, next_level, start_again};
use crate::practice::{GuidedAsk, GuidedQuestion, Reply, next_asked, questions, read_bounds, read_claim};
use crate::presenter::presenter;
use crate::ui::browser;
use crate::ui::controls::{button, group, input, paragraph, primary_button, problem, stay_on_page, submit_button};
use crate::ui::store::{KeptText, Store};
use crate::views::practice::Attempt;

pub(super) fn guided(app: &Store, attempt: &Attempt) -> Html {
    let questions = questions(app.trace());
    let last = attempt.guided.answered.checked_sub(1).and_then(|last| questions.get(last));
    let feedback = match (attempt.guided.slips, last) {
        (0, Some(last)) => paragraph("right", &format!("✓ {}", last.reason())),
        (0, None) => Html::default(),
        (1, _) => paragraph("wrong", "× Not that. Try again, or take a hint."),
        (slips, _) => paragraph("wrong", &format!("× Still not, after {slips} tries. A hint may help.")),
    };
    let place = next_asked(&questions, attempt.guided.answered);
    let asked_before = questions[..place].iter().filter(|question| question.is_asked()).count();
    let body = match questions.get(place) {
        Some(question) => {
            let hints = question.hints().into_iter().take(attempt.guided.hints).map(|hint| html! { <li>{ hint }</li> });
            let help = match GuidedQuestion::HINTS - attempt.guided.hints {
                0 => button("Go on", app.on_click(AnswerAction::Reply(question.answer()))),
                left => button(if left == 1 { "Show the answer" } else { "Hint" }, app.on_click(AnswerAction::Hint)),
            };
            let count = paragraph("hint", &format!("Question {}", asked_before + 1));
            html! {
                <>
                    <p id="prompt" class="prompt asked">{ question.prompt() }</p>
                    <ReplyForm app={app.clone()} ask={question.ask} number={(app.subject(), asked_before)} />
                    <div aria-live="polite"><ol class="hints">{ for hints }</ol></div>
                    { group("tools spread", vec![help, count, start_again(app)]) }
                </>
            }
        }
        None => finished(app, attempt, asked_before),
    };
    html! { <><div class="feedback" role="status" aria-label="Feedback">{ feedback }</div>{ body }</> }
}

fn finished(app: &Store, attempt: &Attempt, total: usize) -> Html {
    let (value, right) =
        (presenter(app.trace()).result_in_words(app.trace()), total.saturating_sub(attempt.guided.helped));
    let text = format!("Done. The root is worth {value}, and you got {right} of {total} right at the first try.");
    let advice = (app.state::<Practice>().level().is_some() && !attempt.is_passed)
        .then_some("Three quarters pass a level, and so does its exam.");
    html! {
        <>
            <p class="prompt asked" tabindex="-1" data-takes-focus="">{ text }</p>
            <>{ for advice.map(|text| paragraph("hint", text)) }</>
            { group("tools spread", vec![if advice.is_some() { another_tree(app, primary_button) } else { next_level(app) }, start_again(app)]) }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ReplyFormProps {
    app: Store,
    ask: GuidedAsk,
    /// The exercise, and the question in it.
    number: (String, usize),
}

#[component]
fn ReplyForm(ReplyFormProps { app, ask, number }: &ReplyFormProps) -> Html {
    let field = |name: &'static str| KeptText {
        text: app.selection().typed(name).unwrap_or_default().into(),
        set: app.on(move |app, text| app.keep_typed(name, Some(text))),
    };
    let (first, second, reason) = (field("first"), field("second"), use_state(|| None::<String>));
    let (form, previous) = (use_node_ref(), use_mut_ref(|| number.clone()));
    let (set_reason, target) = (reason.setter(), form.clone());
    use_effect_with(number.clone(), move |(exercise, question)| {
        set_reason.set(None);
        // Only an answer moves the focus. On arrival it would bring up a phone's keyboard over the tree.
        let is_next = previous.replace((exercise.clone(), *question)) == (exercise.clone(), question.wrapping_sub(1));
        if let Some(form) = target.cast().filter(|_| is_next) {
            // A second Enter must not answer the next question, so a choice between buttons focuses neither.
            if !browser::focus(&form, "input") {
                wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(&form).focus().ok();
            }
        }
    });
    let (ask, typed, set_reason) = (*ask, (first.text.clone(), second.text.clone()), reason.setter());
    let on_submit = app.on(move |app, ()| {
        let reply = if ask == GuidedAsk::Window {
            read_bounds(&typed.0, &typed.1).map(Reply::Window)
        } else {
            read_claim(&typed.0).map(Reply::Value)
        };
        set_reason.set(reply.map(|reply| app.send(AnswerAction::Reply(reply))).err().map(|error| error.to_string()));
    });
    let submit = submit_button("Answer", Some(on_submit));
    let cut = |label, cuts| primary_button(label, app.on_click(AnswerAction::Reply(Reply::Cut(cuts))));
    let controls = match ask {
        GuidedAsk::Holds | GuidedAsk::Returns => vec![input("Value", "", &first), submit],
        GuidedAsk::Window => vec![input("α", "3, -inf…", &first), input("β", "3, inf…", &second), submit],
        GuidedAsk::Cut => vec![cut("Yes, prune", true), cut("No, go on", false)],
    };
    html! {
        <form ref={form} tabindex="-1" class="fields" aria-labelledby="prompt" onsubmit={stay_on_page}><>{ for controls }</><>{ for reason.as_deref().map(problem) }</></form>
    }
}
