//! A course system's gradebook file, and the same file with the lesson's totals. What each system needs is taken from its
//! import code: `lib/gradebook_importer.rb` in Canvas, and `grade/import/csv` in Moodle.

use std::collections::{BTreeMap, HashMap};

use super::gradebook::{Gradebook, Row};
use crate::lesson::student_key;
use crate::wording::excerpt;

const MOST_ROWS: usize = 50_000;
/// Canvas has this row under its headings.
const POINTS_ROW: &str = "Points Possible";
/// A heading with one of these words is over ids, logins or addresses. Moodle writes its headings in the teacher's language.
const ID_WORDS: &str = "id login user username userid idnumber email mail number nummer matrikelnummer anmeldename \
    identification identifiant courriel utilisateur correo usuario matricola gebruikersnaam";

pub(crate) struct Roster {
    delimiter: u8,
    pub is_canvas: bool,
    /// These two have only the columns that say who is who.
    headings: Vec<String>,
    rows: Vec<Vec<String>>,
    id_columns: Vec<usize>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum RosterError {
    #[error("This gradebook cannot be read: {0}.")]
    Csv(#[from] csv::Error),
    #[error(
        "This is not a gradebook from Moodle or Canvas. Its first line names no column of ids, logins or email addresses."
    )]
    NoIds,
    #[error("Line {0} of this gradebook has too few cells. Is the file cut short?")]
    ShortRow(u64),
    #[error("Line {0} of this gradebook has a quote that is never closed.")]
    OpenQuote(u64),
    #[error("This gradebook has no students.")]
    NoStudents,
    #[error("This gradebook has over 50,000 rows, which is the limit.")]
    TooManyRows,
}

/// Who is who, between the rows of marks and those of a roster.
pub(crate) struct Pairing {
    /// For each row of the roster, this is the place of its row of marks.
    owners: Vec<Option<usize>>,
    /// Each is the place of a row of marks that is in no row of the roster, with the reason.
    pub unmatched: Vec<(usize, String)>,
}

impl Roster {
    pub fn read(text: &str) -> Result<Self, RosterError> {
        let text = text.trim_start_matches(['\u{feff}', '\r', '\n']);
        let first_line = text.lines().next().unwrap_or_default();
        let count = |delimiter: &u8| first_line.matches(char::from(*delimiter)).count();
        let delimiter = [b'\t', b';', b','].into_iter().max_by_key(count).unwrap_or(b',');
        let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(text.as_bytes());
        let mut headings: Vec<String> = reader.headers()?.iter().map(String::from).collect();
        let section = headings.iter().position(|heading| heading.trim() == "Section");
        let is_canvas = section.is_some() && headings.iter().any(|heading| heading.trim() == "ID");
        headings.truncate(match section {
            Some(section) if is_canvas => section + 1,
            _ => headings.iter().position(|heading| is_grade_heading(heading)).unwrap_or(headings.len()),
        });

        let mut rows: Vec<Vec<String>> = Vec::new();
        let mut line = 1;
        for record in reader.records() {
            let record = record?;
            // After a line that ends with CR LF, the reader's position is still at the LF.
            let line_of = |at: &csv::Position| at.line() + u64::from(text.as_bytes()[at.byte() as usize] == b'\n');
            line = record.position().map_or(line, line_of);
            if record.len() < headings.len() && record.iter().any(|cell| !cell.trim().is_empty()) {
                return Err(RosterError::ShortRow(line));
            }
            if rows.len() == MOST_ROWS {
                return Err(RosterError::TooManyRows);
            }
            rows.push((0..headings.len()).map(|column| record.get(column).unwrap_or_default().into()).collect());
        }
        if text.matches('"').count() % 2 == 1 && text.lines().count() as u64 > line + 1 {
            return Err(RosterError::OpenQuote(line));
        }

        let holds_addresses =
            |column: usize| rows.iter().any(|row| row[column].contains('@') && !row[column].trim().contains(' '));
        let id_columns: Vec<usize> =
            (0..headings.len()).filter(|&column| names_ids(&headings[column]) || holds_addresses(column)).collect();
        if id_columns.is_empty() {
            return Err(RosterError::NoIds);
        }
        let roster = Self { delimiter, is_canvas, headings, rows, id_columns };
        if roster.students().next().is_none() { Err(RosterError::NoStudents) } else { Ok(roster) }
    }

    /// Gives the places of the rows that stand for people.
    pub fn students(&self) -> impl Iterator<Item = usize> {
        (0..self.rows.len()).filter(|&place| self.ids(place).next().is_some())
    }

    fn ids(&self, place: usize) -> impl Iterator<Item = &str> {
        self.id_columns.iter().map(move |&column| self.rows[place][column].trim()).filter(|id| !id.is_empty())
    }

    /// This finds the row again in a later export of the gradebook.
    pub fn identity(&self, place: usize) -> String {
        self.ids(place).collect::<Vec<_>>().join(" ")
    }

    pub fn name(&self, place: usize) -> String {
        let names = (0..self.id_columns[0]).map(|column| self.rows[place][column].trim());
        names.chain(self.ids(place).last()).collect::<Vec<_>>().join(" ")
    }

    /// `chosen_rows` gives, by a student's key, the identity of the row that the teacher has chosen for them.
    pub fn pair(&self, book: &Gradebook, chosen_rows: &BTreeMap<String, String>) -> Pairing {
        let by_identity: HashMap<String, usize> = self.students().map(|place| (self.identity(place), place)).collect();
        let mut by_id: HashMap<String, Vec<usize>> = HashMap::new();
        for place in self.students() {
            for id in self.ids(place) {
                let places = by_id.entry(student_key(id)).or_default();
                places.extend((places.last() != Some(&place)).then_some(place));
            }
        }
        let mut claims = vec![Vec::new(); self.rows.len()];
        let mut unmatched = Vec::new();
        for (student, row) in book.rows.iter().enumerate() {
            let chosen = chosen_rows.get(&row.key).and_then(|identity| by_identity.get(identity));
            match (chosen, by_id.get(&row.key).map(Vec::as_slice)) {
                (Some(&place), _) | (None, Some(&[place])) => claims[place].push(student),
                (None, Some(places)) => unmatched.push((student, format!("{} rows have this id.", places.len()))),
                (None, None) => unmatched.push((student, "No row has this id.".into())),
            }
        }
        let owners = claims.iter().map(|claims| owner(claims, &book.rows, &mut unmatched)).collect();
        Pairing { owners, unmatched }
    }

    /// Gives the file without its grades, which this program has no need to keep.
    pub fn to_csv(&self) -> String {
        self.write(std::iter::once(self.headings.clone()).chain(self.rows.iter().cloned()))
    }

    pub fn with_totals(&self, title: &str, book: &Gradebook, pairing: &Pairing) -> String {
        let guard = if title.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        let total = |(cells, owner): (&Vec<String>, &Option<usize>)| match owner {
            Some(student) => book.rows[*student].total().to_string(),
            None if self.is_canvas && cells[0].contains(POINTS_ROW) => book.points().to_string(),
            None => String::new(),
        };
        let added = std::iter::once(format!("{guard}{title}")).chain(self.rows.iter().zip(&pairing.owners).map(total));
        // This may be a file that was made here before.
        let width = self.headings.len() - usize::from(self.headings.last().is_some_and(|last| last == title));
        let rows = std::iter::once(&self.headings).chain(&self.rows);
        self.write(rows.zip(added).map(|(cells, added)| [&cells[..width], &[added]].concat()))
    }

    fn write(&self, rows: impl Iterator<Item = Vec<String>>) -> String {
        let mut writer = csv::WriterBuilder::new().delimiter(self.delimiter).from_writer(Vec::new());
        rows.for_each(|cells| writer.write_record(cells).expect("the rows are of one length"));
        String::from_utf8(writer.into_inner().expect("memory can be written to")).expect("it was written from strings")
    }
}

impl Pairing {
    pub fn has_marks(&self, place: usize) -> bool {
        self.owners[place].is_some()
    }
}

/// A student may have handed in under two of their ids. The later counts, and if neither is later, none does.
fn owner(claims: &[usize], rows: &[Row], unmatched: &mut Vec<(usize, String)>) -> Option<usize> {
    let latest = claims.iter().copied().max_by_key(|&student| rows[student].time)?;
    let others = || claims.iter().copied().filter(|&student| student != latest);
    if others().all(|other| rows[other].time < rows[latest].time) {
        let reason = format!("Its row has the later hand-in of {}.", excerpt(&rows[latest].student));
        unmatched.extend(others().map(|other| (other, reason.clone())));
        return Some(latest);
    }
    unmatched.extend(
        claims.iter().map(|&student| (student, "Another id has the same row, and neither hand-in is later.".into())),
    );
    None
}

/// Moodle ends a grade's heading with its form, as in `Quiz: Week 1 (Real)`, and ends the file with the time of the export.
fn is_grade_heading(heading: &str) -> bool {
    heading.trim_end().ends_with(')') || heading.starts_with("Last downloaded")
}

fn names_ids(heading: &str) -> bool {
    let heading = heading.to_lowercase();
    heading.split(|c: char| !c.is_alphabetic()).any(|word| ID_WORDS.split(' ').any(|known| known == word))
}
