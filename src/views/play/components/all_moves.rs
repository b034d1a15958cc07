//! Each legal move, with its value and what finding it cost.

use crate::ui::prelude::*;
use crate::views::play::Play;

use crate::game::Appraisal;
use crate::jobs::{GameJob, GameReply, Reply, Request, Task};
use crate::ui::controls::{paragraph, problem};
use crate::ui::store::Connected;
use crate::ui::working::{Job, use_job};
use crate::views::play::{Prospect, Verdict};
use crate::wording::{counted, grouped};

/// Chess can have no more. A heap in Nim can.
const MOST_ROWS: usize = 218;

#[component]
pub(super) fn AllMoves(Connected { app }: &Connected) -> Html {
    let game = app.state::<Play>().game();
    let asked = GameJob { document: game.document(), task: Task::Count { drawing: game.drawing_moves() } };
    let counts = !game.solves_backward();
    let job = use_job(counts.then_some(asked), |asked| Some(Request::Game(asked.clone()?.into())));
    let Some(appraisals) = app.state::<Play>().appraisals() else { return Html::default() };
    let (unpruned, meanwhile) = match job {
        Job::Finished(Ok(Reply::Game(GameReply::Counts(counts)))) => (counts, Html::default()),
        Job::Finished(Err(error)) => (Vec::new(), problem(&error.to_string())),
        Job::Pending(progress) => (Vec::new(), progress),
        _ => Default::default(),
    };
    let shown =
        |count: Option<Option<u32>>| count.map_or("…".into(), |count| count.map_or("too many".into(), grouped));
    let row = |(place, appraisal): (usize, &Appraisal)| {
        let (verdict, is_best) =
            (Verdict::of(appraisal, game.position()), appraisals.line.first() == Some(&appraisal.name));
        let words = if verdict.prospect == Prospect::Estimate {
            verdict.detail
        } else {
            format!("{} {}", verdict.word, verdict.detail)
        };
        html! {
            <tr class={is_best.then_some("best")}>
                <th scope="row" translate="no">{ &appraisal.name }{ if is_best { " ✓" } else { "" } }</th>
                <td><b>{ appraisal.value.typeset() }</b>{ " " }<small>{ words }</small></td>
                if counts { <td>{ grouped(appraisal.positions) }</td><td>{ shown(unpruned.get(place).copied()) }</td> }
            </tr>
        }
    };
    let rows: Html = appraisals.moves.iter().take(MOST_ROWS).enumerate().map(row).collect();
    if !counts {
        let head = html! { <thead><tr><th>{ "Move" }</th><th>{ "Value" }</th></tr></thead> };
        return html! { <table class="all-moves">{ head }<tbody>{ rows }</tbody></table> };
    }
    html! {
        <>
            <table class="all-moves">
                <thead>
                    <tr><th rowspan="2">{ "Move" }</th><th rowspan="2">{ "Value" }</th><th colspan="2">{ "Positions examined" }</th></tr>
                    <tr><th>{ "pruning" }</th><th>{ "no pruning" }</th></tr>
                </thead>
                <tbody>{ rows }</tbody>
                <tfoot>
                    <tr>
                        <th scope="row" colspan="2">{ counted(appraisals.moves.len() as u32, "move", "moves") }</th>
                        <td>{ grouped(appraisals.moves.iter().map(|appraisal| appraisal.positions).sum()) }</td>
                        <td>{ shown((!unpruned.is_empty()).then(|| unpruned.iter().copied().sum())) }</td>
                    </tr>
                </tfoot>
            </table>
            { meanwhile }
            { paragraph("hint", "Values are from MAX's side. Each move is searched on its own here, to get its value. One search of them all prunes more.") }
        </>
    }
}
