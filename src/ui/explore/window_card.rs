//! The number line on which α and β close in.

use crate::ui::prelude::*;

use crate::score::Score;
use crate::search::{Algorithm, Bound, Window};
use crate::tree::ROOT;
use crate::ui::controls::{card, percent};
use crate::ui::store::Store;

pub(super) fn window_card(app: &Store) -> Html {
    // A finished search has no open window, and Result needs the room.
    if !app.rules().prunes() || app.frame().is_finished() {
        return Html::default();
    }
    let (frame, tree) = (app.frame(), app.tree());
    let active = frame.step().map_or(ROOT, |step| step.node);
    let node = if tree.is_leaf(active) { tree.parent(active).unwrap_or(ROOT) } else { active };
    let side = app.trace().side(node);
    let window = side.view(frame.latest(node).map_or(Window::FULL, |step| step.window));
    let (low, high) = app.solution().span();
    let span = side.pick((low, high), (-high, -low));
    let [alpha, beta] = [window.alpha, window.beta].map(|bound| place(bound, span));
    let (verdict, is_closed) = match window.alpha.cmp(&window.beta) {
        std::cmp::Ordering::Greater => ("no overlap", true),
        std::cmp::Ordering::Equal => ("only a tie is left", app.rules().prune.cuts(window.beta, window.alpha)),
        _ if window.alpha.nudge != 0 || window.beta.nudge != 0 => ("null window", false),
        _ => ("the overlap still matters", false),
    };
    let (mover, rival) = (side.title(), side.opponent().title());
    let pin = |class: &'static str, symbol: &str, bound: Bound| {
        html! { <span class={classes!("pin", class)} translate="no"><b>{ format!("{symbol} = {}", bound.typeset()) }</b></span> }
    };
    let body = html! {
        <>
            <div class="number-line" style={format!("--a:{};--b:{}", percent(alpha), percent(beta))}>
                <i class="alpha" /><i class="beta" />
                { pin("alpha", "α", window.alpha) }{ pin("beta", "β", window.beta) }
            </div>
            <p class="line-key">
                <span class="beta">{ format!("← {rival} allows") }</span>
                <span class={is_closed.then_some("closed")}>{ verdict }</span>
                <span class="alpha">{ format!("{mover} accepts →") }</span>
            </p>
        </>
    };
    let whose =
        if app.rules().algorithm == Algorithm::Negamax { format!(", from {mover}'s side") } else { String::new() };
    card("window-card", "Window", &format!("Window at {}{whose}", tree.name(node)), body)
}

/// The scores fill the middle of the line, and the infinities are its ends.
fn place(bound: Bound, (low, high): (Score, Score)) -> f32 {
    if !bound.score.is_finite() {
        return if bound.score > Score::ZERO { 1.0 } else { 0.0 };
    }
    let width = high.approximate() - low.approximate();
    let share = if width > 0.0 { (bound.score.approximate() - low.approximate()) / width } else { 0.5 };
    (0.12 + 0.76 * share as f32).clamp(0.05, 0.95) + f32::from(bound.nudge) * 0.012
}
