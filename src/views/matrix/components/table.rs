//! The table, in which each score can be changed, and the averages of one mixture.

use crate::fraction::{Fraction, brief, whole};
use crate::presenter::MatrixMoment;
use crate::tree::Player::{self, Max, Min};
use crate::ui::controls::{Field, icon};
use crate::ui::prelude::*;
use crate::ui::store::Store;
use crate::views::matrix::{MatrixAction, MatrixGame};

/// With more lines than this on a side, the cells are small.
const MOST_LARGE: usize = 4;
/// A longer sum is left out, and only its result stands.
const MOST_TERMS: usize = 3;

pub(super) fn table(app: &Store, moment: MatrixMoment) -> Html {
    let matrix = &moment.story.matrix;
    let (rows, columns) = (matrix.count(Max), matrix.count(Min));
    let row = |row: usize| {
        html! { <tr>{ heading(moment, Max, row) }<>{ for (0..columns).map(|column| cell(app, moment, row, column)) }</>{ worst(moment, Max, row) }</tr> }
    };
    let longest = (0..rows * columns).map(|at| matrix.score(Max, at / columns, at % columns).typeset().chars().count());
    let style = format!("--digits:{}", longest.max().unwrap_or(1));
    html! {
        <div class="matrix-box" role="region" aria-label="What MIN pays MAX" tabindex="0">
            <table class={classes!("matrix", (rows.max(columns) > MOST_LARGE).then_some("dense"))} {style}>
                <caption>{ "What MIN pays MAX" }</caption>
                <tbody>
                    <tr><td /><td class="side-name min" colspan={columns.to_string()}>{ icon("min") }{ "MIN" }</td><td /></tr>
                    <tr>
                        <td class="side-name max">{ icon("max") }{ "MAX" }</td>
                        <>{ for (0..columns).map(|column| heading(moment, Min, column)) }</>
                        <th scope="col" class="margin">{ "Row minimum" }</th>
                    </tr>
                    <>{ for (0..rows).map(row) }</>
                    <tr><th scope="row" class="margin">{ "Column maximum" }</th><>{ for (0..columns).map(|column| worst(moment, Min, column)) }</><td /></tr>
                </tbody>
            </table>
        </div>
    }
}

fn heading(moment: MatrixMoment, player: Player, line: usize) -> Html {
    let is_struck = moment.is_struck(player, line);
    let chance = moment.graph().filter(|graph| graph.player == player).and_then(|graph| {
        let place = graph.lines.iter().position(|&own| own == line)?;
        Some(format!("chance {}{}", ["", "1 − "][place], graph.letter()))
    });
    html! {
        <th scope={player.pick("row", "col")} class={classes!(player.pick("max", "min"), is_struck.then_some("struck"))}>
            <b translate="no">{ moment.story.matrix.name(player, line) }</b>
            <small>{ chance.unwrap_or_default() }</small>
            if is_struck { <span class="unseen">{ ", struck out" }</span> }
        </th>
    }
}

fn cell(app: &Store, moment: MatrixMoment, row: usize, column: usize) -> Html {
    let (matrix, store) = (&moment.story.matrix, app.clone());
    let on_commit = Callback::from(move |text: String| {
        let changed = store.state::<MatrixGame>().story.matrix.with_score(row, column, text.parse()?)?;
        store.send(MatrixAction::Open(changed));
        Ok(())
    });
    let is_struck = moment.is_struck(Max, row) || moment.is_struck(Min, column);
    let is_saddle = moment.marks_saddle_point(row, column);
    let label = format!("{} against {}", matrix.name(Max, row), matrix.name(Min, column));
    html! {
        <td class={classes!("score", is_struck.then_some("struck"), is_saddle.then_some("saddle"))}>
            <Field app={app.clone()} {label} owner={format!("{row} {column}")} value={matrix.score(Max, row, column).typeset()} placeholder="" {on_commit} />
            if is_saddle { <small>{ "saddle" }</small> }
        </td>
    }
}

fn worst(moment: MatrixMoment, player: Player, line: usize) -> Html {
    let matrix = &moment.story.matrix;
    let score = matrix.worst_in(player, line);
    let is_best = moment.has_shown_first(player) && score == matrix.showing_first(player).0;
    let text = if moment.shows_worst(player) { score.typeset() } else { String::new() };
    html! { <td class={classes!("worst", is_best.then_some(player.pick("alpha", "beta")))} translate="no">{ text }</td> }
}

pub(super) fn averages(moment: MatrixMoment) -> Html {
    let Some((player, mixture)) = moment.mixture() else { return Html::default() };
    let (matrix, other) = (&moment.story.matrix, player.opponent());
    let used: Vec<(usize, &Fraction)> = mixture.iter().enumerate().filter(|(_, chance)| **chance > whole(0)).collect();
    let reply = |reply: usize| {
        let term = |&(own, chance): &(usize, &Fraction)| {
            format!("{} × {}", brief(chance), matrix.score(player, own, reply).bracketed())
        };
        let sum = if used.len() <= MOST_TERMS {
            used.iter().map(term).collect::<Vec<_>>().join(" + ")
        } else {
            String::new()
        };
        let average = brief(&matrix.average(player, &mixture, reply));
        html! {
            <li>
                <span>{ format!("If {} picks ", other.title()) }<b class={other.pick("alpha", "beta")} translate="no">{ matrix.name(other, reply) }</b></span>
                <span class="sum" translate="no">{ sum }</span><b translate="no">{ format!("= {average}").replace("= ≈", "≈ ") }</b>
            </li>
        }
    };
    let title = match moment.graph() {
        Some(graph) => format!("MAX's average at {} = {}", graph.letter(), brief(&moment.chance(graph))),
        None => "MAX's average with its mixture".into(),
    };
    html! { <section class="averages" aria-label="Averages" tabindex="0"><h2>{ title }</h2><ul>{ for (0..matrix.count(other)).map(reply) }</ul></section> }
}
