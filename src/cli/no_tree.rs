//! `minimax-lab solve` where it keeps no tree: solving backward, and searching past the tree's limit.

use serde::Serialize;

use super::{CommandError, note};
use crate::choice::Choice;
use crate::document::{BuildError, Document};
use crate::game::{BackwardError, Limit, Method, Position, SolvedPosition};
use crate::presenter::BackwardStory;
use crate::search::{Order, Rules};
use crate::tree::{MAX_LEVELS, MAX_NODES};
use crate::wording::{excerpt, grouped, listed};

const MOST_ROWS: u32 = 64;
const MOST_MOVES_TOLD: usize = 12;

#[derive(Clone, Copy)]
pub(super) struct Form {
    pub is_json: bool,
    pub has_detail: bool,
}

#[derive(Default, Serialize)]
struct Summary {
    value: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    estimate: bool,
    moves: Vec<String>,
    kept_tree: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    positions_total: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    positions: Option<Vec<PositionRow>>,
}

#[derive(Serialize)]
struct PositionRow {
    position: String,
    mover: &'static str,
    value: String,
    outcome: &'static str,
    plies: Option<u32>,
    best: Vec<String>,
    grundy: Option<u32>,
}

fn row(story: &BackwardStory, position: &SolvedPosition) -> PositionRow {
    PositionRow {
        position: position.name(),
        mover: position.mover().pick("max", "min"),
        value: position.value().to_string(),
        outcome: position.outcome().keyword(),
        plies: position.plies(),
        best: story.best_moves(position),
        grundy: position.grundy(),
    }
}

/// `flags` are the rules that were typed, as against those that the source brought.
pub(super) fn backward(document: &Document, flags: Rules, form: Form) -> Result<String, CommandError> {
    let with_flag = |error| match error {
        BuildError::Backward(BackwardError::NeedsLoops) => needs_loops(),
        _ => error.into(),
    };
    let start = document.as_game().map_err(with_flag)?;
    if flags.root.is_some() && document.position().is_some() {
        note("A game says for itself who moves first, so --root makes no difference.");
    }
    let game = document.solve_backward(&start, Limit::USUAL)?;
    if start.is_typed_graph() && game.loop_score().is_some() && document.rules.loops.is_none() {
        return Err(needs_loops());
    }
    let story = BackwardStory::new(start, game);
    let (game, value) = (&story.game, story.start.value_in(&story.game));
    let moves = game.best_line(MAX_LEVELS as usize);
    if form.is_json {
        let positions =
            form.has_detail.then(|| game.positions().iter().map(|position| row(&story, position)).collect());
        let summary = Summary {
            value: value.to_string(),
            moves,
            positions_total: Some(game.count()),
            positions,
            ..Summary::default()
        };
        return Ok(serde_json::to_string(&summary)?);
    }
    let mut lines = if game.count() <= MOST_ROWS { table(&story) } else { Vec::new() };
    lines.extend([
        "Search     Solve backward".into(),
        format!("Value      {}", value.typeset()),
        format!("Start      {}", story.verdict(&game.position(0))),
        format!("Positions  {}", grouped(game.count())),
    ]);
    lines.extend(best_play(&moves));
    Ok(lines.join("\n"))
}

fn needs_loops() -> CommandError {
    "The graph has a cycle. If that is meant, a loop needs a score. Give --loops 0.".into()
}

/// Lists the positions in the order in which they were solved.
fn table(story: &BackwardStory) -> Vec<String> {
    let rows: Vec<PositionRow> = story.game.order().iter().map(|&id| row(story, &story.game.position(id))).collect();
    let width = rows.iter().map(|row| row.position.chars().count()).fold("Position".len(), usize::max);
    let optional = |number: Option<u32>| number.map_or("-".into(), grouped);
    let mut lines = vec![format!("{:width$}  Mover  Outcome  Plies  Grundy  Best", "Position")];
    for PositionRow { position, mover, outcome, plies, best, grundy, .. } in rows {
        let mover = if story.game.is_impartial() { "either" } else { mover };
        let best = listed(best.iter().map(|name| excerpt(name)), best.len(), 4);
        let line = format!(
            "{:width$}  {mover:6} {outcome:7}  {:5}  {:6}  {best}",
            position.replace(char::is_control, " "),
            optional(plies),
            optional(grundy)
        );
        lines.push(line.trim_end().into());
    }
    lines.push(String::new());
    lines
}

fn best_play(moves: &[String]) -> Option<String> {
    let more = if moves.len() > MOST_MOVES_TOLD { ", …" } else { "" };
    let told: Vec<String> = moves.iter().take(MOST_MOVES_TOLD).map(|name| excerpt(name)).collect();
    (!moves.is_empty()).then(|| format!("Best play  {}{more}", told.join(", ")))
}

/// Gives `None` if the game's tree fits, or if the rules ask for something that only a tree can show.
pub(super) fn past_the_limit(document: &Document, form: Form) -> Option<Result<String, CommandError>> {
    let (position, rules) = (document.position()?, document.rules);
    let about = &position.game.about;
    let is_plain = rules == rules.basic() && rules.prunes() && rules.order == Order::Given && document.edits.is_empty();
    let has_other_way = match rules.depth {
        None => Method::Backward.suits(about),
        depth => !about.is_listed() || depth == position.cut_at(),
    };
    if !is_plain || !has_other_way || form.has_detail || position.node_count(rules.depth, MAX_NODES).is_some() {
        return None;
    }
    let (answer, way) = match rules.depth {
        None => (backward(document, Rules::default(), form), "it was solved backward"),
        Some(depth) => (as_in_play(position, depth, form), "it was searched as Play does"),
    };
    if answer.is_ok() {
        note(&format!("This game's tree is past the limit of 2,000,000 nodes, so {way}, and no tree was kept."));
    }
    Some(answer)
}

fn as_in_play(position: &Position, depth: u32, form: Form) -> Result<String, CommandError> {
    let appraisals = position.appraise(Some(depth), &[])?;
    let best = appraisals.moves.iter().find(|one| Some(&one.name) == appraisals.line.first());
    let best = best.expect("a game whose tree is large has a move");
    // A move that looks worse may be truly better, unless it is exact too or the best one wins.
    let is_won = best.plies_to_end.is_some() && position.mover().view(best.value) > 0.into();
    let estimate = !(best.is_exact && (is_won || appraisals.moves.iter().all(|one| one.is_exact)));
    if form.is_json {
        let summary =
            Summary { value: best.value.to_string(), estimate, moves: appraisals.line.clone(), ..Summary::default() };
        return Ok(serde_json::to_string(&summary)?);
    }
    let title = if estimate { "Estimate" } else { "Value" };
    let lines = ["Search     Alpha-beta, with no tree".into(), format!("{title:10} {}", best.value.typeset())];
    Ok(lines.into_iter().chain(best_play(&appraisals.line)).collect::<Vec<_>>().join("\n"))
}
