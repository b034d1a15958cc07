//! Where a student's program goes wrong: the tree at that step, the listing, and the two outputs side by side.

use crate::check::{Failure, Report};
use crate::document::Link;
use crate::presenter::{Playback, narrate};
use crate::replay::Frame;
use crate::scene::{Ring, Scene};
use crate::ui::canvas::Figure;
use crate::ui::controls::{button, group, paragraph, sentence};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::ui::working::use_solution;
use crate::views::explore::components::code;

/// On each side of the first difference.
const LINES_AROUND: usize = 3;
/// This names the switch that has only values and moves judged.
pub(super) const ANSWERS_ONLY: &str = "Table or deepening";

pub(super) fn verdict(app: &Store, report: &Report) -> Html {
    let (class, mark) = if report.is_correct() { ("right", "✓") } else { ("wrong", "×") };
    let move_fault = report.failure.as_ref().and_then(|failure| failure.move_fault.clone());
    let other_search = report.other_search_in_words(&format!("turn on “{ANSWERS_ONLY}”"));
    let sentences = [move_fault, report.diagnosis(), other_search].into_iter().flatten();
    let mut advice: Vec<Html> = sentences.map(|text| paragraph("", &text)).collect();
    if let Some((words, other)) = report.other_rules_in_words().zip(report.other_rules(app.rules())) {
        advice.extend([
            paragraph("hint", &words),
            button("My course uses those rules", app.on_click(Change::SetRules(other))),
        ]);
    } else if advice.is_empty() && report.failure.is_some() {
        advice
            .push(paragraph("", "No one common mistake explains all of this output. Start from the first difference."));
    }
    html! {
        <>
            { paragraph(class, &format!("{mark} {}", report.verdict())) }
            <>{ for report.difference_in_words().map(|text| paragraph("", &text)) }</>
            <>{ for report.trouble.iter().chain(&report.notes).map(|note| paragraph("caution", note)) }</>
            if !advice.is_empty() { { group("diagnosis", advice) } }
            { paragraph("hint", &report.coverage()) }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub(super) struct FindingProps {
    pub app: Store,
    pub failure: Failure,
}

#[component]
pub(super) fn Finding(FindingProps { app, failure }: &FindingProps) -> Html {
    let solution = match use_solution(app, failure.document.clone()) {
        Ok(solution) => solution,
        Err(meanwhile) => return meanwhile,
    };
    let (frame, labels) = (Frame::new(&solution.trace, failure.step), app.workspace().labels());
    let (drawn, step, stray) = (solution.clone(), failure.step, failure.stray);
    let draw = move |stage| {
        let mut playback = Playback::new(Frame::new(&drawn.trace, step), labels);
        playback.rings.extend(stray.map(|node| (node, Ring::Tagged("yours"))));
        Scene::new(&playback, &stage)
    };
    let visit = NavigationAction::Visit(Link { labels, ..Link::to(failure.document.clone(), step) }.into());
    html! {
        <div class="finding">
            <Figure {draw} description={format!("The right search, at step {step}")} />
            { both_outputs(failure) }
            <div class="at-step">{ code(frame, app.playback().panel()) }</div>
            <div class="told"><p>{ sentence(&narrate(frame)) }</p>{ button("Step through it", app.on_click(visit)) }</div>
        </div>
    }
}

fn both_outputs(Failure { place, expected, found, .. }: &Failure) -> Html {
    let shown = place.saturating_sub(LINES_AROUND)..expected.len().max(found.len()).min(place + LINES_AROUND + 1);
    let row = |line: usize| {
        let cell = |lines: &[String]| html! { <td>{ lines.get(line).map_or("", String::as_str) }</td> };
        html! { <tr aria-current={(line == *place).then_some("true")}><th scope="row">{ (line + 1).to_string() }</th>{ cell(found) }{ cell(expected) }</tr> }
    };
    html! {
        <table class="outputs" aria-label="Your output beside the right one">
            <thead><tr><th scope="col">{ "Line" }</th><th scope="col">{ "Yours" }</th><th scope="col">{ "Right" }</th></tr></thead>
            <tbody translate="no">{ for shown.map(row) }</tbody>
        </table>
    }
}
