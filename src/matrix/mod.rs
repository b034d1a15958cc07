//! Games in which both sides choose at once. MAX picks a row, MIN picks a column, and MIN pays what stands there.

mod cells;
mod dominance;
mod error;
mod examples;
mod read;
mod simplex;
mod solution;

pub(crate) use dominance::Strike;
pub(crate) use error::MatrixError;
pub(crate) use examples::MATRIX_EXAMPLES;
pub(crate) use solution::Solution;

use crate::fraction::{Fraction, of_score};
use crate::score::Score;
use crate::tree::{Builder, Kind, NodeId, NodeSpec, Player, ROOT, Tree};
use crate::wording::excerpt;

pub(crate) const MOST_LINES: usize = 20;

/// A *line* is a row of MAX's or a column of MIN's.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Matrix {
    scores: Vec<Vec<Score>>,
    /// These are the rows' and then the columns'. One that was not given is empty.
    headings: [Vec<String>; 2],
}

pub(crate) fn line_noun(player: Player) -> &'static str {
    player.pick("row", "column")
}

impl Matrix {
    pub fn new(scores: Vec<Vec<Score>>, mut headings: [Vec<String>; 2]) -> Result<Self, MatrixError> {
        check_shape(&scores.iter().map(Vec::len).collect::<Vec<_>>())?;
        for (row, line) in scores.iter().enumerate() {
            if let Some(column) = line.iter().position(|score| !score.is_finite()) {
                return Err(MatrixError::Infinite { row: row + 1, column: column + 1 });
            }
        }
        headings[0].resize(scores.len(), String::new());
        headings[1].resize(scores[0].len(), String::new());
        Ok(Self { scores, headings })
    }

    /// The tree is the one in which MAX shows first. That is how links and lessons hold a table.
    pub fn of_tree(tree: &Tree) -> Result<Self, MatrixError> {
        let kind_at = |depth| [Kind::Max, Kind::Min, Kind::Leaf][depth as usize];
        let is_plain = |node| tree.kind(node) == kind_at(tree.depth(node)) && tree.extras(node).unknown.is_none();
        if tree.levels() != 3 || tree.has_payoffs() || tree.has_boards() || !tree.nodes().all(is_plain) {
            return Err(MatrixError::NotATable);
        }
        let labels = |node| tree.children(node).map(|child| tree.move_label(child).unwrap_or("").to_owned()).collect();
        let row = |node: NodeId| tree.children(node).filter_map(|leaf| tree.value(leaf)).collect();
        Self::new(tree.children(ROOT).map(row).collect(), [labels(ROOT), labels(ROOT + 1)])
    }

    /// Gives the tree in which this player shows first. Its root is MAX's only if that is the player.
    pub fn tree(&self, first: Player) -> Tree {
        self.tree_labelled_by(first, &[first, first.opponent()])
    }

    /// Only these players' moves have their headings.
    pub fn tree_labelled_by(&self, first: Player, labelled: &[Player]) -> Tree {
        let heading = |player: Player, line: usize| {
            Some(self.heading(player, line)).filter(|text| labelled.contains(&player) && !text.is_empty())
        };
        let mut specs = vec![(0, NodeSpec::default())];
        for own in 0..self.count(first) {
            specs.push((1, NodeSpec { move_label: heading(first, own), ..NodeSpec::default() }));
            for other in 0..self.count(first.opponent()) {
                let move_label = heading(first.opponent(), other);
                specs.push((2, NodeSpec { move_label, ..NodeSpec::leaf(self.score(first, own, other)) }));
            }
        }
        let mut builder = Builder::default();
        let pushed = specs.into_iter().try_for_each(|(depth, spec)| builder.push(depth, spec));
        pushed.and_then(|()| builder.finish()).expect("a table is within a tree's limits").with_first_player(first)
    }

    pub fn count(&self, player: Player) -> usize {
        player.pick(self.scores.len(), self.scores[0].len())
    }

    pub fn score(&self, player: Player, own: usize, other: usize) -> Score {
        let (row, column) = player.pick((own, other), (other, own));
        self.scores[row][column]
    }

    pub fn with_score(&self, row: usize, column: usize, score: Score) -> Result<Self, MatrixError> {
        let mut scores = self.scores.clone();
        scores[row][column] = score;
        Self::new(scores, self.headings.clone())
    }

    /// It has the same headings, and takes its scores row by row.
    pub fn rescored(&self, mut next: impl FnMut() -> Score) -> Self {
        let scores = self.scores.iter().map(|row| row.iter().map(|_| next()).collect()).collect();
        Self { scores, headings: self.headings.clone() }
    }

    fn heading(&self, player: Player, line: usize) -> &str {
        &player.pick(&self.headings[0], &self.headings[1])[line]
    }

    /// Gives the line's heading, or else the usual name for its place.
    pub fn name(&self, player: Player, line: usize) -> String {
        match self.heading(player, line) {
            "" if self.count(player) == 2 => player.pick(["Top", "Bottom"], ["Left", "Right"])[line].into(),
            "" => format!("{} {}", player.pick("Row", "Column"), line + 1),
            heading => excerpt(heading),
        }
    }

    /// Gives the row's minimum, or the column's maximum.
    pub fn worst_in(&self, player: Player, line: usize) -> Score {
        let other = player.opponent();
        (0..self.count(other)).fold(other.worst(), |worst, reply| other.better(worst, self.score(player, line, reply)))
    }

    /// Gives the maximin for MAX and the minimax for MIN, with the first line that reaches it.
    pub fn showing_first(&self, player: Player) -> (Score, usize) {
        let lines = (0..self.count(player)).map(|line| (self.worst_in(player, line), line));
        lines.fold((player.worst(), 0), |best, next| if player.prefers(next.0, best.0) { next } else { best })
    }

    pub fn is_saddle_point(&self, row: usize, column: usize) -> bool {
        self.worst_in(Player::Max, row) == self.worst_in(Player::Min, column)
    }

    /// Gives what MIN pays on average if this player mixes so, and the other picks this line.
    pub fn average(&self, player: Player, mixture: &[Fraction], reply: usize) -> Fraction {
        mixture.iter().enumerate().map(|(own, chance)| chance * of_score(self.score(player, own, reply))).sum()
    }

    /// Gives the average against the other side's best reply, and the first such reply.
    pub fn guarantee(&self, player: Player, mixture: &[Fraction]) -> (Fraction, usize) {
        let averages = (0..self.count(player.opponent())).map(|reply| (self.average(player, mixture, reply), reply));
        let is_worse = |next: &Fraction, worst: &Fraction| player.pick(next < worst, next > worst);
        averages.reduce(|worst, next| if is_worse(&next.0, &worst.0) { next } else { worst }).unwrap_or_default()
    }

    /// It reads back as the same table.
    pub fn to_text(&self) -> String {
        let quoted = |heading: &String| {
            let is_word = !heading.is_empty()
                && heading.chars().all(|c| c.is_ascii_alphabetic())
                && heading.parse::<Score>().is_err();
            if is_word { heading.clone() } else { format!("\"{}\"", heading.replace('"', "\"\"")) }
        };
        let has_headings = self.headings.iter().flatten().any(|heading| !heading.is_empty());
        let mut rows: Vec<Vec<String>> =
            self.scores.iter().map(|row| row.iter().map(Score::to_string).collect()).collect();
        if has_headings {
            rows.iter_mut().zip(&self.headings[0]).for_each(|(row, heading)| row.insert(0, quoted(heading)));
            // A corner that is written out marks even numbers as headings.
            let are_words = self.headings.iter().flatten().all(|heading| quoted(heading) == *heading);
            let corner = if are_words { String::new() } else { quoted(&String::new()) };
            rows.insert(0, std::iter::once(corner).chain(self.headings[1].iter().map(quoted)).collect());
        }
        let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        let line = |row: &Vec<String>| {
            let cells: Vec<String> =
                row.iter().enumerate().map(|(at, cell)| format!("{cell:>0$}", width(at))).collect();
            cells.join("  ") + "\n"
        };
        rows.iter().map(line).collect()
    }
}

/// Each length is that of a row.
fn check_shape(lengths: &[usize]) -> Result<(), MatrixError> {
    let first = lengths.first().copied().filter(|&length| length > 0).ok_or(MatrixError::Empty)?;
    if lengths.len() > MOST_LINES || first > MOST_LINES {
        return Err(MatrixError::TooLarge);
    }
    match lengths.iter().position(|&length| length != first) {
        Some(row) => Err(MatrixError::Ragged { row: row + 1, length: lengths[row], first }),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests;
