//! Learn's chapters: their text, their figures and their questions. Every figure comes from a real search.

mod endgame;
mod figures;
mod questions;
mod worth_chart;

pub(crate) use endgame::Endgame;
use endgame::WorkedUp;
pub(crate) use figures::{Control, Figure, Shown, story};
pub(crate) use questions::Quiz;
pub(crate) use worth_chart::worth_chart;

use crate::document::Chapter;

/// Stands in a chapter's text where its next figure goes.
const FIGURE_MARK: &str = "<!--FIGURE-->";

pub(crate) struct Content {
    pub title: &'static str,
    html: &'static str,
    pub figures: &'static [Figure],
    /// The two parts after the last chapter have none.
    pub quiz: Option<&'static Quiz>,
}

impl Content {
    pub fn of(chapter: Chapter) -> Self {
        let (title, html, figures): (_, _, &[Figure]) = match chapter {
            Chapter::Tree => ("A game is a tree", include_str!("text/tree.html"), &[Figure::Endgame]),
            Chapter::Minimax => ("Minimax", include_str!("text/minimax.html"), &[Figure::WorkedUp]),
            Chapter::AlphaBeta => {
                ("Alpha-beta", include_str!("text/alpha-beta.html"), &[Figure::OneCutoff, Figure::WorkedExample])
            }
            Chapter::Order => ("Move order", include_str!("text/order.html"), &[Figure::Order]),
            Chapter::Depth => ("Stopping early", include_str!("text/depth.html"), &[Figure::Depth]),
            Chapter::Table => ("Remembering positions", include_str!("text/table.html"), &[Figure::Table]),
            Chapter::Chance => ("Chance", include_str!("text/chance.html"), &[Figure::Chance]),
            Chapter::Players => ("More players", include_str!("text/players.html"), &[Figure::Players]),
            Chapter::MonteCarlo => ("Monte Carlo", include_str!("text/monte-carlo.html"), &[Figure::MonteCarlo]),
            Chapter::Backward => ("Solving backward", include_str!("text/backward.html"), &[Figure::Backward]),
            Chapter::Matrix => ("Choosing at once", include_str!("text/matrix.html"), &[Figure::Matrix]),
            Chapter::Uses => ("Where it is used", include_str!("text/uses.html"), &[]),
            Chapter::Glossary => ("Glossary", include_str!("text/glossary.html"), &[]),
        };
        Self { title, html, figures, quiz: questions::QUIZZES.get(chapter as usize) }
    }

    /// Each stretch of HTML, with the figure that follows it.
    pub fn parts(&self) -> impl Iterator<Item = (&'static str, Option<Figure>)> {
        self.html.split(FIGURE_MARK).enumerate().map(|(place, html)| (html, self.figures.get(place).copied()))
    }
}

#[cfg(test)]
mod tests;
