//! A row, a column or a numbered list of scores.

use super::Line;
use super::marker::Marker;
use crate::notation::error::{Doubt, Fault, Result};
use crate::notation::field::{
    Field, {self},
};
use crate::notation::formats::no_tree;
use crate::notation::node::Node;
use crate::notation::reader::Candidate;
use crate::notation::token::{Gap, Run, Token, TokenKind};
use crate::notation::{Reader, naming};
use crate::tree::Kind;
use crate::wording::excerpt;

/// With fewer rows, first cells that count up may be chance.
const FEWEST_COUNTED_ROWS: usize = 3;

pub(super) fn read(reader: &mut Reader, lines: &[Line]) -> Result<()> {
    let mut rows = without_titles(reader, lines)?;
    refuse_numbered_edges(&rows)?;
    take_numbering(reader, &mut rows)?;
    // Long rows with a blank line between them are a list each.
    let lists: Vec<&[Line]> = rows.chunk_by(|_, next| next[0].gap < Gap::BlankLine).collect();
    if lists.len() > 1 && lists.iter().all(|list| list[0].iter().filter(|token| token.is_score()).count() > 3) {
        let candidates: Vec<Candidate> = lists.iter().map(|list| Candidate::unnamed(list[0].source())).collect();
        rows = lists[reader.choose(&candidates)?].to_vec();
    }
    let (mut scores, mut bars, mut widths) = (Vec::new(), Vec::new(), Vec::new());
    for row in &rows {
        let count = scores.len();
        for cell in cells(row).entries()? {
            if cell[0].kind == TokenKind::Pipe { bars.push(scores.len()) } else { scores.push(cell) }
        }
        widths.push(scores.len() - count);
    }
    let widest = widths.iter().copied().max().unwrap_or_default();
    let is_shortest = widths.len() > 2 && widths[1..].iter().all(|&width| width > widths[0]);
    if widths[0] <= 2 && (widest > 3 * widths[0] || is_shortest) {
        let message =
            "this short row may be settings, such as a depth, and not scores. Expected the leaves' scores alone.";
        return Err(Fault::at(rows[0].source(), message));
    } else if widest > 1 && rows.len() > 1 {
        reader.notes.add("The rows were read as one list of scores, from left to right and top to bottom.");
    }
    bars.retain(|&bar| 0 < bar && bar < scores.len());
    bars.dedup();
    // In `3 5 | 6 9` the bars group the scores, while in a table's row they only part them.
    let is_grouped = rows.len() == 1 && !bars.is_empty() && bars.len() + 1 < scores.len();
    if is_grouped {
        reader.notes.add("Each run of scores between bars was read as the children of one node.");
    }
    if scores.len() > 1 {
        reader.push(0, &Node::at(rows[0].source()))?;
    }
    let depth = u32::from(scores.len() > 1) + u32::from(is_grouped);
    for (index, score) in scores.into_iter().enumerate() {
        if is_grouped && (index == 0 || bars.binary_search(&index).is_ok()) {
            reader.push(1, &Node::at(score.source()))?;
        }
        reader.push(depth, &Node::leaf(&score.text())?)?;
    }
    Ok(())
}

/// A spreadsheet pads a row with empty cells.
fn cells<'t>(row: Line<'t>) -> Line<'t> {
    row[row.iter().take_while(|token| token.separates()).count()..].trimmed()
}

fn starts_with_score(row: Line) -> bool {
    let mut cells =
        row[Marker::of(row).tokens.len()..].iter().filter(|token| !token.separates() && token.kind != TokenKind::Pipe);
    cells.next().is_some_and(|first| first.is_score() || first.inner.is_score() || first.source().ends_with('%'))
}

/// The rows of scores. The first may have a heading, as in `Scores: 3 5 2`.
fn without_titles<'t>(reader: &mut Reader, lines: &[Line<'t>]) -> Result<Vec<Line<'t>>> {
    let is_prose =
        |line: &Line| line.iter().filter(|token| token.kind == TokenKind::Word).count() > 2 && !starts_with_score(line);
    let end = lines.len() - lines[1..].iter().rev().take_while(|line| is_prose(line)).count();
    let has_only_scores =
        |line: &Line| starts_with_score(line) && !line[Marker::of(line).tokens.len()..].has(TokenKind::Word);
    let start =
        lines[..end].iter().position(has_only_scores).or_else(|| lines.iter().position(|line| starts_with_score(line)));
    let mut rows = lines[start.unwrap_or(end - 1).min(end - 1)..end].to_vec();
    let titles = &lines[..end - rows.len()];

    // Below the heading `Score`, even a word is meant as a score.
    let is_heading = |line: &Line| matches!(cells(line), [word] if field::named(&word.word()) == Some(Field::Value));
    if let Some(below) = titles.iter().position(is_heading).and_then(|heading| titles.get(heading + 1)) {
        return Err(Fault::unexpected(below.source(), "a score"));
    }
    if let Some(other) = titles
        .iter()
        .find(|title| scores_after_heading(title).is_some_and(|scores| scores.len() > 2 || start.is_none()))
    {
        let message = "this line has scores too, but nothing joins it to the others. Expected edges such as A -> B, C, or one list.";
        return Err(Fault::at(other.source(), message));
    }
    let is_separator_hint = |title: &&Line| title[0].is_word("sep") && title.len() <= 3;
    titles
        .iter()
        .chain(&lines[end..])
        .filter(|title| !is_separator_hint(title))
        .for_each(|title| reader.notes.skip(title.source()));
    if !starts_with_score(rows[0]) {
        let scores = scores_after_heading(rows[0]).ok_or_else(|| no_tree(lines[0].source()))?;
        take_heading(reader, &rows[0][..rows[0].trimmed().len() - scores.len()])?;
        rows[0] = scores;
    }
    Ok(rows)
}

/// The words before a row of scores are skipped, unless they say who moves or may be one more score.
fn take_heading(reader: &mut Reader, heading: Line) -> Result<()> {
    let text = heading.source();
    let is_small_letter = |word: &Token| word.source().parse().is_ok_and(char::is_lowercase);
    if let Some(player) = naming::stated_kind(text).and_then(Kind::player) {
        reader.first_player = Some(player);
    } else if let Some(hinted) = naming::hinted_kinds(text).find(|&kind| kind != Kind::Max)
        && heading.iter().filter(|token| token.is_atom()).count() == 1
    {
        return Err(Fault::at(text, Doubt::HintedKind { word: excerpt(text), hinted, read: Kind::Max }));
    } else if matches!(heading.trimmed(), [word] if is_small_letter(word)) {
        return Err(Fault::unexpected(heading[0].source(), "a score, or a heading with a colon after it"));
    } else {
        reader.notes.skip(text);
    }
    Ok(())
}

/// In `0 1`, `0 2`, `1 3` each row may be an edge between numbered nodes.
fn refuse_numbered_edges(rows: &[Line]) -> Result<()> {
    let pair = |row: &Line| {
        let mut numbers = row.iter().filter(|token| !token.separates()).map(|token| token.source().parse::<i64>().ok());
        let pair = (numbers.next()??, numbers.next()??);
        numbers.next().is_none().then_some(pair)
    };
    let pairs: Vec<(i64, i64)> = rows.iter().map(pair).collect::<Option<_>>().unwrap_or_default();
    let [(root, child), rest @ ..] = &pairs[..] else { return Ok(()) };
    let starts_row = |node: &i64| rest.iter().any(|(parent, _)| parent == node);
    if root != child && starts_row(root) && starts_row(child) && rest.iter().all(|(_, end)| end != root) {
        let message = "these rows may be edges between numbered nodes. Expected arrows such as 0 -> 1 with \
                       scores such as 1 = 7, or all the scores on one line.";
        return Err(Fault::at(rows[0].source(), message));
    }
    Ok(())
}

/// At least two scores, and nothing else, that end the line.
fn scores_after_heading<'t>(line: Line<'t>) -> Option<Line<'t>> {
    let is_in_list = |token: &&Token| token.is_score() || token.separates() || token.kind == TokenKind::Pipe;
    let line = line.trimmed();
    let list = cells(&line[line.len() - line.iter().rev().take_while(is_in_list).count()..]);
    let is_date =
        matches!(list, [_, comma, year] if comma.separates() && matches!(year.source().parse(), Ok(1990..2100)));
    (list.iter().filter(|token| token.is_score()).count() > 1 && !is_date).then_some(list)
}

/// Takes bullets, and numbers that count the rows, as in `1. 30`, `(1) 30` or `1;30`.
fn take_numbering(reader: &mut Reader, rows: &mut Vec<Line>) -> Result<()> {
    let markers: Vec<Marker> = rows.iter().map(|row| counter(row)).collect();
    let number =
        |marker: &Marker| marker.tokens.source().trim_matches(|c: char| !c.is_ascii_digit()).parse::<usize>().ok();
    let counts_up = [0, 1]
        .into_iter()
        .any(|first| markers.iter().zip(first..).all(|(marker, count)| number(marker) == Some(count)));
    let is_bare =
        |marker: &Marker| marker.tokens.source().trim_end_matches([',', ';', '|', ' ']).parse::<usize>().is_ok();
    let has_bullets = markers.iter().all(
        |marker| matches!(marker.tokens, [bullet] if bullet.kind == TokenKind::Word && !bullet.source().ends_with('%')),
    );
    let holds_one = |(row, marker): (&Line, &Marker)| cells(&row[marker.tokens.len()..]).len() == 1;
    let is_column = rows.iter().zip(&markers).all(holds_one);

    let is_decimal = |(row, count): (&Line, usize)| row.is_score() && row.source().starts_with(&format!("{count},"));
    if rows.len() >= FEWEST_COUNTED_ROWS
        && !reader.text.to_lowercase().contains("score")
        && rows.iter().zip(1..).all(is_decimal)
    {
        let message = "these rows could be decimals, or numbered leaves. Write decimals with a point, or put “leaf,score” above the rows.";
        return Err(Fault::at(rows[0].source(), message));
    }
    let is_numbered = counts_up && (!markers.iter().any(is_bare) || (is_column && rows.len() >= FEWEST_COUNTED_ROWS));
    if !is_numbered && !has_bullets {
        return Ok(());
    }
    if markers[0].tokens[0].is_word("- +") {
        reader.notes.add("The sign and the space that start each line were read as a bullet.");
    }
    for (row, marker) in rows.iter_mut().zip(markers) {
        marker.note(&mut reader.notes);
        *row = &row[marker.tokens.len()..];
    }
    if !is_column {
        let lists: Vec<Candidate> = rows.iter().map(|row| Candidate::unnamed(row.source())).collect();
        *rows = vec![rows[reader.choose(&lists)?]];
    }
    Ok(())
}

/// What may number this row.
fn counter<'t>(row: Line<'t>) -> Marker<'t> {
    let length = match row {
        // NumPy prints `1. 2. 3.`
        [_, second, ..] if second.source().ends_with('.') => 0,
        _ if !Marker::of(row).tokens.is_empty() => return Marker::of(row),
        [_, mark, _, ..] if mark.separates() || mark.assigns() || mark.kind == TokenKind::Pipe => 2,
        [_, _, ..] => 1,
        _ => 0,
    };
    Marker { tokens: &row[..length], levels: 0 }
}
