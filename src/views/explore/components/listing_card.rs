//! The pseudocode, with the running lines lit.

use super::later::later;
use crate::ui::copying::use_copying;
use crate::ui::prelude::*;

use crate::choice::Choice;
use crate::explain::{Line, LineState, Sentence, has_python, listing, listing_form, python_file, python_listing};
use crate::presenter::{Corner, presenter};
use crate::replay::Frame;
use crate::scene::Ink;
use crate::search::Listing;
use crate::session::CodePanel;
use crate::tree::{Kind, seat_title};
use crate::ui::controls::{icon, link_button, sentence, tabs};
use crate::ui::store::Connected;
use crate::wording::listed;

#[component]
pub(super) fn ListingCard(Connected { app }: &Connected) -> Html {
    let (copied, copy) = use_copying();
    let panel = Some(app.playback().panel())
        .filter(|&panel| panel != CodePanel::Python || has_python(app.trace()))
        .unwrap_or_default();
    // The first screen stays plain.
    let is_begun = app.rules().prunes() || app.playback().step() > 0 || panel == CodePanel::Python;
    let tab = |(label, own): (&'static str, CodePanel)| {
        let is_offered = own != CodePanel::Python || (is_begun && has_python(app.trace()));
        is_offered.then(|| (label, panel == own, app.on_click(PlaybackAction::ShowPanel(own))))
    };
    let all =
        [("The algorithm", CodePanel::Pseudocode), ("Trace table", CodePanel::Table), ("Python", CodePanel::Python)];
    let rules = app.rules();
    let corner = match panel {
        CodePanel::Pseudocode => form(app.frame()),
        CodePanel::Python => link_button("Copy", copy.reform(move |_| python_file(&rules))),
        CodePanel::Table => Html::default(),
    };
    html! {
        <section class="card listing-card" aria-label="The algorithm">
            <div class="card-top">{ tabs(all.into_iter().filter_map(tab).collect()) }{ corner }</div>
            if panel == CodePanel::Table { { later(app, |cards| (cards.trace_table)(app)) } } else { { code(app.frame(), panel) } }
            if panel == CodePanel::Python && !copied.is_empty() { <p class="hint" role="status">{ copied }</p> }
        </section>
    }
}

/// Says whose lines these are.
pub(crate) fn form(frame: Frame) -> Html {
    match presenter(frame.trace).corner(frame) {
        Corner::Count(text) => html! { <b class="iteration">{ text }</b> },
        Corner::Seat(seat) => {
            let class = format!("form seat fill-{}", Ink::Seat(seat).token());
            html! { <span {class}>{ super::legend::seat_icon(seat) }{ format!("{}'s form", seat_title(seat)) }</span> }
        }
        Corner::BothPlayers => html! { <span class="form">{ "Both players' form" }</span> },
        Corner::Kind(kind) => {
            html! { <span class={classes!("form", kind.keyword())}>{ icon(kind.keyword()) }{ format!("{}'s form", kind.title()) }</span> }
        }
    }
}

/// As Python if that is the chosen panel and this search has it, and otherwise as pseudocode.
pub(crate) fn code(frame: Frame, panel: CodePanel) -> Html {
    let is_python = panel == CodePanel::Python && has_python(frame.trace);
    let lines = if is_python { python_listing(frame) } else { listing(frame) };
    let skipped: Vec<String> = (1..)
        .zip(&lines)
        .filter(|(_, line)| line.state == LineState::Skipped)
        .map(|(number, _)| u32::to_string(&number))
        .collect();
    let reason = if frame.trace.rules().prunes() {
        "do not run at a chance node"
    } else {
        "run only with alpha-beta pruning on"
    };
    let other_form =
        match listing_form(frame).filter(|_| frame.trace.rules().listing == Listing::Compact && lines.len() == 8) {
            Some(Kind::Max) => " MIN's form has +∞ and min in lines 3 and 5.",
            Some(Kind::Min) => " MAX's form has −∞ and max in lines 3 and 5.",
            _ => "",
        };
    html! {
        <>
            <ol class={classes!("listing", is_python.then_some("python"), (!frame.trace.rules().prunes()).then_some("no-window"))} translate="no">{ for (1..).zip(&lines).map(|(number, line)| row(number, line)) }</ol>
            if !skipped.is_empty() {
                <p class="hint">{ format!("Lines {} {reason}.{other_form}", listed(skipped.iter().cloned(), skipped.len(), 4)) }</p>
            }
        </>
    }
}

fn row(number: u32, line: &Line) -> Html {
    let class = match line.state {
        LineState::Skipped => Some("skipped"),
        LineState::Folded => Some("folded"),
        LineState::Idle | LineState::Running => None,
    };
    let test = line.test.as_ref().map(|(test, holds)| {
        let outcome = if *holds { "✓" } else { "no" };
        html! { <span class="test">{ test }<b>{ format!(" {outcome}") }</b></span> }
    });
    html! {
        <li data-line={number.to_string()} {class} aria-current={(line.state == LineState::Running).then_some("step")}
            style={format!("--indent:{}", line.indent)}>
            <code>{ sentence(&Sentence::code(&line.text)) }</code>
            <>{ for line.outcome.as_ref().map(|text| html! { <span class="test">{ sentence(text) }</span> }) }</>
            <>{ for test }</>
            <>{ for line.phase.map(|phase| html! { <b class={classes!("test", "phase", phase.is_empty().then_some("continued"))}>{ phase }</b> }) }</>
        </li>
    }
}
