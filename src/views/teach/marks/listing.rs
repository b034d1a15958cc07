//! Which rows the table of marks shows and in what order, and the figures that sum them up.

use serde::{Deserialize, Serialize};

use crate::lesson::marks::{Gradebook, Pairing, Row};
use crate::lesson::{Points, student_key};
use crate::practice::Habit;
use crate::sorting::Sorting;

const MOST_BARS: u32 = 21;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub search: String,
    pub filter: Option<Filter>,
    pub sort_key: SortKey,
    pub is_descending: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Filter {
    Waiting,
    Late,
    NotInGradebook,
    Habit(Habit),
    /// The bar of the histogram has this place.
    Bar(u32),
    /// They lack some of the points of the page with this id.
    ShortOn(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum SortKey {
    #[default]
    Student,
    Page(String),
    Total,
}

pub(crate) struct Histogram {
    /// Each bar spans so many points.
    pub width: u32,
    pub counts: Vec<u32>,
}

impl Listing {
    /// Gives the places of the rows to show. The student who is being marked stays, though the mark may end their wait.
    pub fn rows(&self, book: &Gradebook, pairing: Option<&Pairing>, kept: Option<&str>) -> Vec<usize> {
        let column = |id: &String| book.columns.iter().position(|column| column.id == *id);
        let width = bar_width(book);
        let mut is_unmatched = vec![false; book.rows.len()];
        pairing.iter().flat_map(|pairing| &pairing.unmatched).for_each(|&(place, _)| is_unmatched[place] = true);
        let passes = |place: usize, row: &Row| match &self.filter {
            None => true,
            Some(Filter::Waiting) => row.is_waiting(),
            Some(Filter::Late) => row.is_late,
            Some(Filter::NotInGradebook) => is_unmatched[place],
            Some(Filter::Habit(habit)) => row.shows(*habit),
            Some(Filter::Bar(bar)) => bar_of(row.total().min(book.points()), width) == *bar,
            Some(Filter::ShortOn(id)) => {
                column(id).is_some_and(|column| row.cells[column].score() < Some(book.columns[column].points))
            }
        };
        let wanted = student_key(&self.search);
        let is_found = |row: &Row| row.key.contains(&wanted) || row.file.to_lowercase().contains(&wanted);
        let is_shown = |&place: &usize| {
            let row = &book.rows[place];
            is_found(row) && (passes(place, row) || kept == Some(&row.key))
        };
        let mut places: Vec<usize> = (0..book.rows.len()).filter(is_shown).collect();

        let score = |row: &Row| match &self.sort_key {
            SortKey::Student => None,
            SortKey::Page(id) => column(id).and_then(|column| row.cells[column].score()),
            SortKey::Total => Some(row.total()),
        };
        let keys: Vec<_> = book.rows.iter().map(|row| (score(row), natural(&row.key))).collect();
        places.order_by(|&one, &other| keys[one].cmp(&keys[other]));
        if self.is_descending {
            places.reverse();
        }
        places
    }
}

/// By this, `s9` comes before `s10`.
fn natural(id: &str) -> (&str, usize, &str) {
    let start = id.trim_end_matches(|c: char| c.is_ascii_digit());
    (start, id.len(), id)
}

fn bar_width(book: &Gradebook) -> u32 {
    book.points().approximate() as u32 / MOST_BARS + 1
}

fn bar_of(total: Points, width: u32) -> u32 {
    total.approximate() as u32 / width
}

impl Histogram {
    pub fn of(book: &Gradebook) -> Self {
        let (width, most) = (bar_width(book), book.points());
        let mut counts = vec![0; bar_of(most, width) as usize + 1];
        book.rows.iter().for_each(|row| counts[bar_of(row.total().min(most), width) as usize] += 1);
        Self { width, counts }
    }
}

/// It is `None` if there are no scores.
pub(crate) fn mean(scores: impl Iterator<Item = Points>) -> Option<f64> {
    let scores: Vec<f64> = scores.map(Points::approximate).collect();
    (!scores.is_empty()).then(|| scores.iter().sum::<f64>() / scores.len() as f64)
}
