//! UCB1 written out for one node's children, and the C at which its choice would flip.

use crate::ui::prelude::*;

use super::card_parts::framed;
use crate::explain::mention;
use crate::presenter::{Ucb1Choice, selection};
use crate::replay::Frame;
use crate::score::Score;
use crate::search::{Reward, Rules, Ucb1};
use crate::tree::{Counts, NodeId, Player, ROOT};
use crate::ui::browser::value_of;
use crate::ui::controls::{link_button, percent, sentence};
use crate::ui::store::{Connected, Store};
use crate::wording::{counted, hundredths};

const MOST_ROWS: usize = 9;
/// The slider counts in twentieths.
const STEPS_A_UNIT: i64 = 20;

#[component]
pub(super) fn UcbCard(Connected { app }: &Connected) -> Html {
    let visits = counted(app.frame().counts(ROOT).visits, "visit", "visits");
    let title = format!("UCB1 at {}", mention(app.tree(), ROOT));
    framed("UCB1", title, &format!("N = {visits}"), html! { <UcbBars app={app.clone()} node={ROOT} /> })
}

#[derive(Properties, PartialEq)]
pub(super) struct UcbBarsProps {
    pub app: Store,
    pub node: NodeId,
}

/// The slider asks about this one choice. The search changes only when its C is taken up.
#[component]
pub(super) fn UcbBars(UcbBarsProps { app, node }: &UcbBarsProps) -> Html {
    let (frame, rules, dragged) = (app.frame(), app.rules(), use_state_eq(|| None::<Score>));
    let forget = dragged.setter();
    use_effect_with(rules.explore, move |_| forget.set(None));
    let (choice, weight) = (selection(frame, *node), dragged.map_or(rules.exploration(), Score::approximate));
    let flips = choice.flips(weight);
    let most = (2.0 * rules.exploration()).max(if rules.reward == Reward::Wins { 3.0 } else { 10.0 }).ceil();
    let set = dragged.setter();
    let oninput = move |event: InputEvent| {
        set.set(value_of(&event).parse().ok().and_then(|steps| Score::fraction(steps, STEPS_A_UNIT)))
    };
    let mark = |(at, _): (f64, NodeId)| html! { <i style={format!("left:{}", percent((at / most) as f32))} /> };
    let take_up = dragged.map(|explore| {
        link_button("Search with this C", app.on_click(Change::SetRules(Rules { explore: Some(explore), ..rules })))
    });
    let is_negated = rules.reward != Reward::Wins && app.tree().mover(*node) == Player::Min;
    html! {
        <div class="ucb">
            <p class="formula" translate="no">
                <span class="exploit"><b>{ "exploit " }</b>{ if rules.reward == Reward::Wins { "wins / n" } else if is_negated { "−total / n" } else { "total / n" } }</span>
                { "+" }<span class="bonus"><b>{ "explore " }</b>{ "C × √(ln N / n)" }</span>
            </p>
            { bars(frame, &choice, weight) }
            <div class="weight">
                <b translate="no">{ format!("C = {}", hundredths(weight)) }</b>
                <div class="ticks" aria-hidden="true">{ for flips.into_iter().flatten().filter(|flip| flip.0 <= most).map(mark) }</div>
                <input type="range" aria-label="Try another C" min="0" max={(most as i64 * STEPS_A_UNIT).to_string()} aria-valuetext={hundredths(weight)}
                    value={((weight * STEPS_A_UNIT as f64).round() as i64).to_string()} {oninput} />
            </div>
            <p class="hint">{ sentence(&choice.flips_in_words(frame, weight).into()) }{ " " }<>{ for take_up }</></p>
        </div>
    }
}

fn bars(frame: Frame, choice: &Ucb1Choice, weight: f64) -> Html {
    let chosen = choice.chosen(weight);
    // A mean below 0 has no length of its own, so all bars start from the lowest.
    let floor = choice.tried.iter().map(|tried| tried.2.mean).fold(0.0, f64::min);
    let span = choice.tried.iter().map(|tried| tried.2.at(weight) - floor).fold(0.01, f64::max);
    let first = (chosen.unwrap_or(0) + 1).saturating_sub(MOST_ROWS);
    let row = |(place, &(child, counts, ucb1)): (usize, &(NodeId, Counts, Ucb1))| {
        let part = |class: &'static str, length: f64, number: f64| {
            let text = if length / span > 0.15 { hundredths(number) } else { String::new() };
            html! { <span {class} style={format!("width:{}", percent((length / span) as f32))}>{ text }</span> }
        };
        html! {
            <li aria-current={(chosen == Some(place)).then_some("true")} translate="no">
                <span>{ frame.tree().title(child) }</span><small>{ counts.typeset() }</small>
                <span class="terms-cell"><span class="terms">{ part("exploit", ucb1.mean - floor, ucb1.mean) }{ part("bonus", weight * ucb1.bonus, weight * ucb1.bonus) }</span></span>
                <span>{ hundredths(ucb1.at(weight)) }</span>
            </li>
        }
    };
    html! { <ul class={classes!("bars", (choice.tried.len() > 4).then_some("many"))}>{ for choice.tried.iter().enumerate().skip(first).take(MOST_ROWS).map(row) }</ul> }
}
