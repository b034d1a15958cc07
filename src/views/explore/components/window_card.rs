//! The number line on which α and β close in.

use crate::ui::prelude::*;

use crate::explain::{Sentence, WindowView, chip, window_view};
use crate::replay::Frame;
use crate::score::Score;
use crate::search::{Algorithm, Bound, Known, Window};
use crate::tree::{NodeId, Player, ROOT};
use crate::ui::controls::{percent, sentence};
use crate::ui::store::Store;

/// A game's node is named by this many of the moves that lead to it.
const MOST_MOVES: usize = 3;
const MOST_TICKS: f64 = 11.0;
/// The share of the line that a few words need.
const ROOM_FOR_WORDS: f32 = 0.25;

/// A finished search has no open window.
pub(super) fn window_card(app: &Store) -> Html {
    let (frame, tree) = (app.frame(), app.tree());
    if !app.rules().prunes() || frame.is_finished() {
        return Html::default();
    }
    let view = window_view(frame, frame.running());
    let earlier = tree.ancestors(view.node).filter(|&node| tree.has_boards() && node != ROOT);
    let mut chips: Vec<String> =
        std::iter::once(view.node).chain(earlier).take(MOST_MOVES).map(|node| chip(tree, node)).collect();
    chips.reverse();
    let whose = if app.rules().algorithm == Algorithm::Negamax {
        format!(", for {}", view.side.title())
    } else {
        String::new()
    };
    html! {
        <section class="card window-card" aria-label="Window">
            <div class="card-top">
                <h2>{ sentence(&Sentence::from(format!("Window at {}{whose}", chips.join(" ")))) }</h2>
                <span class={classes!("test", view.is_closed.then_some("closed"))}>{ &view.verdict }</span>
            </div>
            { number_line(app, &view) }
        </section>
    }
}

/// The window at a cutoff, whatever the step is now.
pub(super) fn window_at(app: &Store, step: u32, node: NodeId) -> Html {
    number_line(app, &window_view(Frame::new(app.trace(), step), node))
}

fn number_line(app: &Store, view: &WindowView) -> Html {
    let (low, high) = app.solution().span();
    let span = view.side.pick((low, high), (-high, -low));
    let (a, b) = (place(view.low.1, span), place(view.high.1, span));
    let pin = |class: &'static str, (name, bound): (&str, Bound), is_first: bool| {
        html! { <b class={classes!(class, is_first.then_some("first"))}>{ format!("{name} = {}", bound.typeset()) }</b> }
    };
    let words = |text: String, room: f32| if room >= ROOM_FOR_WORDS { text } else { String::new() };
    let tick = |(score, label): (Score, String)| html! { <span style={format!("left:{}", percent(place(score.into(), span)))}>{ label }</span> };
    let overlap = (b - a).max(0.0);
    html! {
        <div class="number-line" style={format!("--a:{};--b:{};--from:{};--to:{}", percent(a), percent(b), percent(a.min(b)), percent(a.max(b)))}>
            <p class="pins" translate="no">{ pin("alpha", view.low, a < b) }{ pin("beta", view.high, a >= b) }<i /><i /><i /></p>
            <p class="rays">
                <span class="allows">{ words(format!("{} allows", view.side.opponent().title()), b - overlap) }</span>
                <span class={if a > b { "gap" } else { "both" }}>{ words(if a > b { "no overlap" } else { "still matters" }.into(), (a - b).abs() + 0.04) }</span>
                <span class="accepts">{ words(format!("{} accepts", view.side.title()), 1.0 - a - overlap) }</span>
                <i class="alpha" /><i class="beta" />
            </p>
            <p class="ticks-below" aria-hidden="true">{ for ticks(app, span, view.side).into_iter().map(tick) }</p>
        </div>
    }
}

/// A range on the line of the tree's scores, with its ends written out, and perhaps α and β marked on it.
pub(super) fn range_bar(app: &Store, range: Known, window: Option<Window>) -> Html {
    let at = |bound: Bound| percent(place(bound, app.solution().span()));
    let mark = |(class, sign, bound): (&'static str, &str, Bound)| html! { <b {class} style={format!("left:{}", at(bound))}>{ sign }</b> };
    let marks = window.into_iter().flat_map(|window| [("alpha", "α", window.alpha), ("beta", "β", window.beta)]);
    html! {
        <span class={classes!("range-bar", window.map(|_| "marked"))} translate="no">
            <span>{ format!("{} to {}", range.low.typeset(), range.high.typeset()) }</span>
            <span class="line"><i style={format!("--from:{};--to:{}", at(range.low.into()), at(range.high.into()))} /><>{ for marks.map(mark) }</></span>
        </span>
    }
}

/// Round numbers within the span. In a game that is only won, drawn or lost, they say so.
fn ticks(app: &Store, (low, high): (Score, Score), side: Player) -> Vec<(Score, String)> {
    let (from, to) = (low.approximate(), high.approximate());
    let is_outcomes = app.tree().has_boards()
        && app.tree().first_chance_node().is_none()
        && app.rules().depth.is_none()
        && from >= -1.0
        && to <= 1.0;
    let most =
        if from.abs().max(to.abs()) >= 1000.0 { 3.0 } else { MOST_TICKS - if to - from > 12.0 { 2.0 } else { 0.0 } };
    let steps = (0..16).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
    let tenths = steps
        .skip(if to - from < 2.0 && !is_outcomes { 1 } else { 3 })
        .find(|&tenths| (to - from) * 10.0 / tenths as f64 <= most);
    let Some(tenths) = tenths else { return Vec::new() };
    let multiples = (from * 10.0 / tenths as f64).ceil() as i64..=(to * 10.0 / tenths as f64).floor() as i64;
    let labelled = |score: Score| match score.cmp(&Score::ZERO) {
        std::cmp::Ordering::Equal if is_outcomes => (score, "draw (0)".into()),
        order if is_outcomes => {
            let winner = if order.is_gt() { side } else { side.opponent() };
            (score, format!("{} wins ({})", app.tree().side(winner), score.typeset()))
        }
        _ => (score, score.typeset()),
    };
    multiples.take(12).filter_map(|multiple| Score::fraction(multiple.checked_mul(tenths)?, 10)).map(labelled).collect()
}

/// The scores fill the middle of the line, and the infinities are its ends.
fn place(bound: Bound, (low, high): (Score, Score)) -> f32 {
    if !bound.score.is_finite() {
        return if bound.score > Score::ZERO { 1.0 } else { 0.0 };
    }
    let width = high.approximate() - low.approximate();
    let share = if width > 0.0 { (bound.score.approximate() - low.approximate()) / width } else { 0.5 };
    let margin = if width <= 2.0 { 0.27 } else { 0.07 };
    (margin + (1.0 - 2.0 * margin) * share as f32).clamp(0.04, 0.96) + f32::from(bound.nudge) * 0.012
}
