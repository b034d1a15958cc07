//! A row or column of scores, and its arrangement into a uniform tree.

use super::reader::Node;
use super::token::{self, Token, TokenKind};
use super::{Body, ReadError, Reader, Reading, Result, field, table};
use crate::score::Score;
use crate::tree::{ROOT, Shape};
use crate::wording::{counted, listed};

pub(super) fn read(reader: &mut Reader<'_>, body: &Body<'_>) -> Result<bool> {
    let is_scores = |tokens: &[Token]| {
        let mut cells = tokens.iter().filter(|token| !token.separates() && token.kind != TokenKind::Pipe);
        cells.next().is_some_and(|&first| reader.is_score(&[first]))
    };
    let has_only_scores = |line: &&[Token]| is_scores(line) && line.iter().all(|token| token.kind != TokenKind::Word);
    let lines = &body.lines[..];
    let Some(last) = lines.len().checked_sub(1) else { return Ok(false) };
    // Below the heading `Score`, even a word is meant as a score.
    let is_heading =
        |line: &&[Token]| matches!(line, [word] if field::named(&reader.atom(*word)) == Some(field::Field::Value));
    let start = lines.iter().position(has_only_scores);
    if let Some(heading) = lines[..start.unwrap_or(0)].iter().position(is_heading)
        && !table::is_rule(reader, lines[heading + 1])
        && start != Some(heading + 1)
    {
        return Err(reader.unexpected(lines[heading + 1], "a score"));
    }
    let start = start.or_else(|| lines.iter().position(|line| is_scores(line))).unwrap_or(last);
    // `Scores: 3 5 2`, or a spreadsheet's row with its heading in the first cell.
    let heading = match token::find(lines[start], Token::assigns) {
        _ if is_scores(lines[start]) => 0,
        Some(mark) => mark + 1,
        None => lines[start].iter().take_while(|&&token| !reader.is_score(&[token])).count(),
    };
    let (heading, first_row) =
        lines[start].split_at(token::pieces(lines[start]).map(|(i, _)| i).find(|&i| i >= heading).unwrap_or(0));
    if !is_scores(first_row) || (!heading.is_empty() && first_row.len() < 2) {
        return Ok(false);
    }
    for &title in lines[..start].iter().chain([&heading]).filter(|line| !line.is_empty()) {
        if !table::is_rule(reader, title) && !table::is_separator_hint(reader, title) {
            reader.skip(&[title])?;
        }
    }
    let mut scores = Vec::new();
    let (mut has_wide_row, mut bars) = (false, Vec::new());
    for &row in [first_row].iter().chain(&lines[start + 1..]) {
        let count = scores.len();
        let row = &row[row.iter().take_while(|token| token.separates()).count()..];
        if !table::is_rule(reader, row) {
            for cell in reader.items(token::trimmed(row))? {
                if cell[0].kind == TokenKind::Pipe { bars.push(scores.len()) } else { scores.push(cell) }
            }
        }
        has_wide_row |= scores.len() > count + 1;
    }
    if has_wide_row && start < last {
        reader.note("The rows were read as one list of scores, from left to right and top to bottom.");
    }
    bars.retain(|&bar| 0 < bar && bar < scores.len());
    bars.dedup();
    // In `3 5 | 6 9` the bars group the scores, while in a table's row they only part them.
    let is_grouped = start == last && !bars.is_empty() && bars.len() + 1 < scores.len();
    if scores.len() > 1 {
        reader.push(0, &Node::at(first_row[0]))?;
    }
    if is_grouped {
        reader.note("Each run of scores between bars was read as the children of one node.");
    }
    let depth = u32::from(scores.len() > 1) + u32::from(is_grouped);
    for (place, score) in scores.into_iter().enumerate() {
        if is_grouped && (place == 0 || bars.binary_search(&place).is_ok()) {
            reader.push(1, &Node::at(score[0]))?;
        }
        reader.push_leaf(depth, score)?;
    }
    Ok(true)
}

/// Offers the shapes that a flat list could take, and gives it the one asked for.
pub(super) fn arrange(mut reading: Reading, branching: Option<u32>) -> Result<Reading> {
    let tree = reading.tree.clone();
    let is_bare = |node| tree.given_name(node).is_none() && tree.spec(node).kind.is_none();
    let is_list = matches!(reading.notation, "Brackets" | "Flat") && tree.levels() == 2;
    if !(is_list && tree.value(ROOT).is_none() && tree.nodes().all(is_bare)) {
        let refusal = "This is not a flat list of scores, so a branching factor cannot arrange it.";
        return if branching.is_some() { Err(ReadError::new(refusal)) } else { Ok(reading) };
    }
    let leaves = tree.leaf_count();
    reading.notation = "Flat";
    reading.arrangements = (2..=leaves.isqrt()).filter_map(|branching| Shape::holding(leaves, branching)).collect();
    let factors = reading.arrangements.iter().map(|shape| shape.branching.to_string());
    let factors = listed(factors, reading.arrangements.len(), 8);
    let scores = counted(leaves, "score", "scores");
    let Some(branching) = branching else {
        if !factors.is_empty() {
            reading.notes.push(format!(
                "The {scores} were read as children of the root. For a deeper tree, choose a branching factor \
                 ({factors})."
            ));
        }
        return Ok(reading);
    };
    let shape = Shape::holding(leaves, branching).ok_or_else(|| {
        ReadError::new(&format!(
            "{scores} cannot fill a tree with a branching factor of {branching}. Expected a power of {branching}."
        ))
    })?;
    let mut scores = tree.leaves().filter_map(|leaf| tree.value(leaf));
    let arranged = shape.filled(&mut || scores.next().unwrap_or(Score::ZERO));
    reading.tree = arranged.map_err(|error| ReadError::new(&error.to_string()))?.with_first_player(tree.first_player());
    Ok(reading)
}
