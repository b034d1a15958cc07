//! `minimax-lab solve --matrix`.

use serde::Serialize;

use super::CommandError;
use crate::fraction::{Fraction, typeset, whole};
use crate::matrix::{Matrix, Solution};
use crate::tree::Player::{self, Max, Min};

#[derive(Serialize)]
struct Summary {
    value: String,
    rows: Vec<String>,
    columns: Vec<String>,
    maximin: String,
    minimax: String,
    rows_unique: bool,
    columns_unique: bool,
}

pub(super) fn json(matrix: &Matrix) -> Result<String, CommandError> {
    let solution = matrix.solve();
    let chances = |player| solution.mixture(player).iter().map(Fraction::to_string).collect();
    Ok(serde_json::to_string(&Summary {
        value: solution.value.to_string(),
        rows: chances(Max),
        columns: chances(Min),
        maximin: matrix.showing_first(Max).0.as_fraction(),
        minimax: matrix.showing_first(Min).0.as_fraction(),
        rows_unique: solution.is_unique(Max),
        columns_unique: solution.is_unique(Min),
    })?)
}

pub(super) fn report(matrix: &Matrix) -> String {
    let solution = matrix.solve();
    let shown_first = |title: &str, player: Player| {
        let (score, line) = matrix.showing_first(player);
        format!(
            "{title:10} {}, if {} shows first and picks {}",
            score.typeset(),
            player.title(),
            matrix.name(player, line)
        )
    };
    let mut lines = vec![matrix.to_text(), shown_first("Maximin", Max), shown_first("Minimax", Min)];
    for strike in &solution.strikes {
        let [line, by] = [strike.line, strike.by].map(|line| matrix.name(strike.player, line));
        lines.push(format!("Dominated  {}'s {line}, by {by}", strike.player.title()));
    }
    let saddle = if matrix.has_saddle_point() { ", at a saddle point" } else { "" };
    lines.push(format!("Value      {}{saddle}", typeset(&solution.value)));
    lines.extend([Max, Min].map(|player| mixture(matrix, &solution, player)));
    lines.extend(solution.other_mixtures().map(String::from));
    lines.join("\n")
}

fn mixture(matrix: &Matrix, solution: &Solution, player: Player) -> String {
    let used = solution.mixture(player).iter().enumerate().filter(|(_, chance)| **chance > whole(0));
    let parts: Vec<String> = used.map(|(line, chance)| format!("{}: {chance}", matrix.name(player, line))).collect();
    format!("{} plays  {}", player.title(), parts.join(", "))
}
