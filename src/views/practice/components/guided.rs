//! The guided question at hand, with its hints.

use crate::ui::prelude::*;
use crate::views::practice::{AnswerAction, Practice};

use super::{another_tree, next_level, start_again, ways_back};
use crate::practice::{GuidedAsk, GuidedQuestion, Reply, next_asked, questions, read_claim};
use crate::presenter::presenter;
use crate::ui::browser;
use crate::ui::controls::{
    button, icon, input, paragraph, primary_button, problem, sentence, stay_on_page, submit_button,
};
use crate::ui::store::{KeptText, Store};
use crate::views::practice::Attempt;

/// Few enough questions each get a mark of their own.
const MOST_MARKS: usize = 24;

pub(super) fn progress(app: &Store, attempt: &Attempt) -> Html {
    let questions = questions(app.trace());
    let (done, all) = (next_asked(&questions, attempt.guided.answered), questions.len());
    let mark = |place: usize| html! { <i class={classes!((place < done).then_some("done"), (place == done).then_some("now"))} /> };
    html! {
        <div class="progress">
            <b>{ if done < all { format!("Question {} of {all}", done + 1) } else { "All answered".into() } }</b>
            if all <= MOST_MARKS { <span aria-hidden="true">{ for (0..all).map(mark) }</span> }
        </div>
    }
}

/// This stands under the tree, and points at the node that it is about.
pub(super) fn guided(app: &Store, attempt: &Attempt) -> Html {
    let questions = questions(app.trace());
    let next = next_asked(&questions, attempt.guided.answered);
    let feedback = match (attempt.guided.slips, questions[..next].last()) {
        (0, Some(last)) => html! { <p><b class="right">{ "✓ Right. " }</b>{ last.reason() }</p> },
        (0, None) => Html::default(),
        (1, _) => paragraph("wrong", "× Not that. Try again, or take a hint."),
        (slips, _) => paragraph("wrong", &format!("× Still not, after {slips} tries. A hint may help.")),
    };
    let (callout, help) = match questions.get(next) {
        Some(question) => {
            let pruned = match question.remaining()[..] {
                [only] => app.tree().title(only),
                _ => "them".into(),
            };
            let asked = html! {
                <div class="callout pointing">
                    <p id="prompt" class="asked">{ sentence(&question.prompt()) }</p>
                    <ReplyForm app={app.clone()} ask={question.ask} {pruned} number={(app.subject(), next)} />
                </div>
            };
            let help = match GuidedQuestion::HINTS - attempt.guided.hints {
                0 => button("Go on", app.on_click(AnswerAction::Reply(question.answer()))),
                left => button(if left == 1 { "Show the answer" } else { "Hint" }, app.on_click(AnswerAction::Hint)),
            };
            (asked, help)
        }
        None => (html! { <div class="callout">{ finished(app, attempt, questions.len()) }</div> }, Html::default()),
    };
    let hints = questions.get(next).into_iter().flat_map(|question| question.hints()).take(attempt.guided.hints);
    html! {
        <section class="guided-question" aria-label="Question">
            { callout }
            <div class="after">
                <div>
                    <div class="feedback" role="status" aria-label="Feedback">{ feedback }</div>
                    <div aria-live="polite"><ol class="hints">{ for hints.map(|hint| html! { <li>{ hint }</li> }) }</ol></div>
                    { ways_back(app, attempt) }
                </div>
                if attempt.guided.answered > 0 { { start_again(app) } }
                { help }
            </div>
        </section>
    }
}

fn finished(app: &Store, attempt: &Attempt, total: usize) -> Html {
    let (value, right) =
        (presenter(app.trace()).result_in_words(app.trace()), total.saturating_sub(attempt.guided.helped));
    let text = format!("Done. The root is worth {value}, and you got {right} of {total} right at the first try.");
    let advice = (app.state::<Practice>().level().is_some() && !attempt.is_passed)
        .then_some("Three quarters pass a level, and so does its exam.");
    html! {
        <>
            <div>
                <p class="asked" tabindex="-1" data-takes-focus="">{ text }</p>
                <>{ for advice.map(|text| paragraph("hint", text)) }</>
            </div>
            { if advice.is_some() { another_tree(app, primary_button) } else { next_level(app) } }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ReplyFormProps {
    app: Store,
    ask: GuidedAsk,
    /// This names what a cutoff would prune.
    pruned: String,
    /// The exercise, and the question in it.
    number: (String, usize),
}

#[component]
fn ReplyForm(ReplyFormProps { app, ask, pruned, number }: &ReplyFormProps) -> Html {
    let field = |name: &'static str| KeptText {
        text: app.selection().typed(name).unwrap_or_default().into(),
        set: app.on(move |app, text| app.keep_typed(name, Some(text))),
    };
    let (first, reason) = (field("first"), use_state(|| None::<String>));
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
    let (typed, set_reason) = (first.text.clone(), reason.setter());
    let on_submit = app.on(move |app, ()| {
        let reply = read_claim(&typed).map(Reply::Value);
        set_reason.set(reply.map(|reply| app.send(AnswerAction::Reply(reply))).err().map(|error| error.to_string()));
    });
    let submit = submit_button("Answer", Some(on_submit));
    let cut = |symbol: &'static str, label: String, reply: Reply| {
        html! { <button type="button" class={classes!("button", symbol)} onclick={app.on_click(AnswerAction::Reply(reply))}>{ icon(symbol) }{ label }</button> }
    };
    let controls = match ask {
        GuidedAsk::Holds | GuidedAsk::Returns => vec![input("Value", "", &first), submit],
        GuidedAsk::Cut => vec![
            cut("cut", format!("Prune {pruned}"), Reply::Cut(true)),
            cut("forward", "Keep going".into(), Reply::Cut(false)),
        ],
    };
    html! {
        <form ref={form} tabindex="-1" class="reply" aria-labelledby="prompt" onsubmit={stay_on_page}><>{ for controls }</><>{ for reason.as_deref().map(problem) }</></form>
    }
}
