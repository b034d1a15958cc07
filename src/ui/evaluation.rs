//! A game's evaluation: its weights to change, and its sum written out.

use crate::ui::prelude::*;

use super::controls::{Field, link_button, paragraph, switch};
use super::store::Store;
use crate::game::{Captures, Feature, Position, Working};
use crate::score::Score;
use crate::tree::Player;

/// Nothing for a game with no captures.
pub(crate) fn quiescence(position: &Position, on_change: &Callback<Position>) -> Html {
    let is_on = position.evaluation().quiescence;
    match position.evaluated_by(&position.weights_text(), !is_on) {
        Ok(switched) if position.game.about.captures != Captures::None => html! {
            <div class="quiescence">
                { switch("Quiescence", is_on, on_change.reform(move |_| switched.clone())) }
                { paragraph("hint", "Follows captures past the depth limit.") }
            </div>
        },
        _ => Html::default(),
    }
}

/// `owner` tells apart two sets of fields. `on_change` gets the position under its new evaluation.
pub(crate) fn weights(app: &Store, owner: &str, position: &Position, on_change: &Callback<Position>) -> Html {
    let about = &position.game.about;
    let field = |(index, (feature, weight)): (usize, (&Feature, &Score))| {
        let (position, on_change) = (position.clone(), on_change.clone());
        let on_commit = Callback::from(move |text: String| {
            Ok(position.with_weight(index, &text).map(|judged| on_change.emit(judged))?)
        });
        let (key, owner) = (format!("{} {index}", about.name), format!("{owner} {} ", about.name));
        html! { <Field {key} app={app.clone()} label={feature.title} {owner} value={weight.typeset()} placeholder="" {on_commit} /> }
    };
    let usual = position.evaluated_by("", position.evaluation().quiescence).ok().filter(|usual| usual != position);
    html! {
        <div class="weights" role="group" aria-label="Weights">
            <>{ for about.features.iter().zip(&position.evaluation().weights).enumerate().map(field) }</>
            <>{ for position.win_factor_remark().map(|remark| paragraph("hint", &remark)) }</>
            <>{ for usual.map(|usual| link_button("Restore the default weights", on_change.reform(move |_| usual.clone()))) }</>
        </div>
    }
}

/// The estimate of a position in which the game goes on. Terms that come to 0 are left out.
pub(crate) fn sum(position: &Position) -> Html {
    let Working { captures, counts, total, is_cut_short } = position.working();
    if is_cut_short {
        return paragraph("hint", "Quiescence has too many captures to follow here for the sum to be shown.");
    }
    let about = &position.game.about;
    let term = |((feature, &weight), count): ((&Feature, &Score), i32)| {
        let product = Score::whole(count).weighted(weight).filter(|&product| product != Score::ZERO)?;
        let factors = format!("{} × {}", weight.typeset(), Score::whole(count).typeset());
        Some(
            html! { <tr><th scope="row">{ feature.title }</th><td>{ factors }</td><td>{ product.typeset() }</td></tr> },
        )
    };
    let first = match captures.is_empty() {
        true => String::new(),
        false => format!(
            "Quiescence first plays {}{}. ",
            captures.join(", "),
            if counts.is_empty() { ", which ends the game" } else { "" }
        ),
    };
    let [max, min] = Player::BOTH.map(|player| about.side(player));
    let counting = if about.counts_differences { format!(" A count is {max}'s minus {min}'s.") } else { String::new() };
    html! {
        <table class="estimate-sum">
            <caption class="hint">{ format!("{first}Each term is weight × count.{counting}") }</caption>
            <tbody>{ for about.features.iter().zip(&position.evaluation().weights).zip(counts).filter_map(term) }</tbody>
            <tfoot><tr><th scope="row" colspan="2">{ "Estimate" }</th><td>{ total.typeset() }</td></tr></tfoot>
        </table>
    }
}
