//! A row for each step. A long trace has only the rows in view in the page, and still scrolls through them all.

use crate::ui::prelude::*;
use web_sys::HtmlElement;

use crate::presenter::row;
use crate::search::StepId;
use crate::ui::store::Connected;

/// In pixels, as in the style sheet.
const ROW_HEIGHT: u32 = 25;
const ROWS_IN_VIEW: u32 = 7;
const MOST_ROWS_HELD: u32 = 200;
/// Browsers lay out nothing much taller. Past it, a pixel of scrolling passes more than a pixel of rows.
const MOST_SCROLLED: u32 = 8_000_000;

#[component]
pub(super) fn TraceTable(Connected { app }: &Connected) -> Html {
    let (element, scrolled, last) = (use_node_ref(), use_state_eq(|| 0), app.trace().last_step());
    let hidden_rows = last.saturating_sub(ROWS_IN_VIEW).max(1);
    let range = (hidden_rows * ROW_HEIGHT).min(MOST_SCROLLED);
    let top_row = (u64::from(*scrolled) * u64::from(hidden_rows) / u64::from(range)).min(hidden_rows.into()) as u32 + 1;
    let scroller = element.clone();
    use_effect_with(app.playback().step(), move |&step| {
        if let Some(scroller) =
            scroller.cast::<HtmlElement>().filter(|_| !(top_row..top_row + ROWS_IN_VIEW).contains(&step))
        {
            let above = u64::from(step.saturating_sub(ROWS_IN_VIEW / 2 + 1));
            scroller.set_scroll_top((above * u64::from(range)).div_ceil(hidden_rows.into()) as i32);
        }
    });
    let set_scrolled = scrolled.setter();
    let onscroll =
        move |event: Event| set_scrolled.set(event.target_unchecked_into::<HtmlElement>().scroll_top().max(0) as u32);
    let is_long = last > MOST_ROWS_HELD;
    let steps = if is_long { top_row..=last.min(top_row + ROWS_IN_VIEW - 1) } else { 1..=last };
    let stop = app.playback().step().clamp(*steps.start(), *steps.end());
    let has_best = app.rules().algorithm.proves_scores();
    let line = |step: StepId| {
        let row = row(app.trace(), step);
        let bounds = row.window.iter().flat_map(|window| [window.alpha.typeset(), window.beta.typeset()]);
        let cells = [row.node]
            .into_iter()
            .chain(bounds)
            .chain(has_best.then(|| row.best.map_or(String::new(), |best| best.typeset())));
        html! {
            <tr key={step} aria-rowindex={(step + 1).to_string()} aria-current={(step == app.playback().step()).then_some("step")} onclick={app.on_click(PlaybackAction::Seek(step))}>
                <td><button type="button" class="link-button" tabindex={if step == stop { "0" } else { "-1" }}>{ step }</button></td>
                <>{ for cells.map(|text| html! { <td translate="no">{ text }</td> }) }</>
                <td>{ row.event }</td>
            </tr>
        }
    };
    let headings = ["Step", "Node", "α", "β", "Best", "What happened"].into_iter();
    let headings = headings
        .filter(|&title| app.rules().prunes() || !matches!(title, "α" | "β"))
        .filter(|&title| has_best || title != "Best");
    html! {
        <div ref={element} class={classes!("trace", is_long.then_some("long"))} {onscroll}>
            <table aria-label="Trace" aria-rowcount={(last + 1).to_string()}>
                <thead><tr>{ for headings.map(|title| html! { <th>{ title }</th> }) }</tr></thead>
                <tbody>{ for steps.map(line) }</tbody>
            </table>
            if is_long { <div style={format!("height:{range}px")} /> }
        </div>
    }
}
