//! A row for each step. A long trace shows the stretch around the current one.

use crate::ui::prelude::*;
use web_sys::HtmlElement;

use crate::explain::row;
use crate::search::StepId;
use crate::ui::browser;
use crate::ui::store::Connected;

const STRETCH: StepId = 50;

#[component]
pub(super) fn TraceTable(Connected { app }: &Connected) -> Html {
    let element = use_node_ref();
    let scroller = element.clone();
    use_effect_with(app.playback().step(), move |_| {
        let Some(scroller) = scroller.cast::<HtmlElement>() else { return };
        let top = browser::find(&scroller, "[aria-current]").map_or(0, |row| row.offset_top());
        if !(scroller.scroll_top() + 28..scroller.scroll_top() + scroller.client_height() - 28).contains(&top) {
            scroller.set_scroll_top(top - scroller.client_height() / 2);
        }
    });
    let first = (app.playback().step() / STRETCH).saturating_sub(1) * STRETCH + 1;
    let line = |step: StepId| {
        let row = row(app.trace(), step);
        let bounds = row.window.iter().flat_map(|window| [window.alpha.typeset(), window.beta.typeset()]);
        let cells = [row.node].into_iter().chain(bounds).chain([row.best.typeset()]);
        html! {
            <tr key={step} aria-current={(step == app.playback().step()).then_some("step")} onclick={app.on_click(PlaybackAction::Seek(step))}>
                <td><button type="button" class="link-button" tabindex={if step == app.playback().step().max(1) { "0" } else { "-1" }}>{ step }</button></td>
                <>{ for cells.map(|text| html! { <td translate="no">{ text }</td> }) }</>
                <td>{ row.event }</td>
            </tr>
        }
    };
    let headings = ["Step", "Node", "α", "β", "Best", "What happened"].into_iter();
    let headings = headings.filter(|&title| app.rules().prunes() || !matches!(title, "α" | "β"));
    html! {
        <div ref={element} class="trace">
            <table aria-label="Trace">
                <thead><tr>{ for headings.map(|title| html! { <th>{ title }</th> }) }</tr></thead>
                <tbody>{ for (first..=app.trace().last_step()).take(3 * STRETCH as usize).map(line) }</tbody>
            </table>
        </div>
    }
}
