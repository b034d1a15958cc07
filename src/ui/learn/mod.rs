//! Learn: a textbook page. Its prose is in the HTML files here, and its worked example comes from a real search.

use crate::ui::prelude::*;

use super::browser;
use super::canvas::Figure;
use super::controls::{Markup, sentence};
use super::store::Connected;
use crate::document::{Document, Link};
use crate::explain::{best_line_text, narrate};
use crate::replay::Frame;
use crate::scene::{Labels, Playback, Scene};
use crate::search::{Event, StepId, Trace, search};
use crate::tree::ROOT;

#[component]
pub(super) fn Learn(Connected { app }: &Connected) -> Html {
    let sender = app.sender.clone();
    use_effect_with((), move |()| {
        let listener = browser::listen(&browser::window(), "scroll", move |_| {
            sender.emit(NavigationAction::ScrollLearn(browser::window().scroll_y().unwrap_or(0.0) as u32).into());
        });
        move || drop(listener)
    });
    let example = use_memo((), |()| {
        let document = Document::default();
        search(&document.tree().ok()?, &document.rules).ok().map(worked_example)
    });
    html! {
        <main class="learn">
            <article>
                <Markup html={include_str!("basics.html")} />
                <>{ for (*example).clone() }</>
                <Markup html={include_str!("further.html")} />
            </article>
        </main>
    }
}

fn worked_example(trace: Trace) -> Html {
    let (read, all) = (trace.leaves_read(), trace.tree().leaf_count());
    let caption = format!(
        "The finished search. Pruned branches are dashed and marked //. The value is {}, the best path is {}, and {read} of {all} leaves are read. Plain minimax reads all {all}, and gives the same answer.",
        trace.value().typeset(),
        best_line_text(&trace),
    );
    let moment = |step: StepId| {
        html! {
            <li>
                <span>{ sentence(&narrate(Frame::new(&trace, step))) }</span>
                <a href={format!("#{}", Link::to(Document::default(), step).fragment())}>{ format!("See step {step}") }</a>
            </li>
        }
    };
    let story: Html = (1..=trace.last_step()).filter(|&step| is_turning_point(&trace, step)).map(moment).collect();
    let draw = move |stage| Scene::new(&Playback::new(Frame::end(&trace), Labels::Known), &stage);
    html! {
        <section>
            <h2>{ "A worked example" }</h2>
            <p>{ "MAX moves at A, and the search goes left to right. A label such as ≥6 is a bound: the search stopped before it learned that node's exact value, because it no longer mattered." }</p>
            <figure>
                <Figure {draw} description="The tree A to O after alpha-beta. H is pruned, and so is M with its leaves N and O." />
                <figcaption>{ caption }</figcaption>
            </figure>
            <ol class="story">{ story }</ol>
        </section>
    }
}

/// The cutoffs, the end, and each first result that goes on to set up a cutoff.
fn is_turning_point(trace: &Trace, id: StepId) -> bool {
    let step = trace.step(id);
    let matters = trace.cutoffs().any(|cutoff| cutoff.at == step.node || cutoff.because == Some(step.node));
    let is_first_result = trace.steps_of(step.node).get(1) == Some(&id);
    step.event == Event::Cut || (matters && is_first_result) || (step.node == ROOT && step.event == Event::Return)
}
