//! The hashes by which a hand-in says what it answers. Words, points and feedback are no part of them, so a teacher
//! can mend those after the lesson has gone out.

use super::{Lesson, Page};
use crate::document::{Link, to_file};

const FNV_START: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;
/// Multiplying by this undoes a multiplication by the prime.
const FNV_PRIME_INVERSE: u64 = 0xce96_5057_aff6_957b;
/// The numbers that are tried as the one that a teacher has changed.
const FORMER_NUMBERS: std::ops::RangeInclusive<i32> = -200..=200;

impl Lesson {
    /// Changes with anything that would change what any answer means.
    pub fn hash(&self) -> String {
        format!("{:016x}", fnv_hash(&self.descriptions().concat()))
    }

    /// One for each page that asks a question. It stays if the page moves, unless its place decides a student's tree.
    pub fn question_hashes(&self) -> Vec<Option<String>> {
        let hash = |(place, page): (usize, &Page)| {
            page.ask?;
            Some(format!("{:016x}", fnv_hash(&describe(if page.vary { place } else { 0 }, page))))
        };
        self.pages.iter().enumerate().map(hash).collect()
    }

    /// The page, from 0, on which another number in the place of one would give the lesson this hash. That is how
    /// a changed leaf is found for a hand-in that has no hash for each question.
    pub(super) fn page_changed_since(&self, hash: &str) -> Option<usize> {
        let descriptions = self.descriptions();
        let text = descriptions.concat().into_bytes();
        // The state of the hash before each byte, from the start onward, and from the wanted end backward.
        let mut onward = vec![FNV_START; text.len() + 1];
        let mut backward = vec![u64::from_str_radix(hash, 16).ok()?; text.len() + 1];
        for at in 0..text.len() {
            onward[at + 1] = fnv_step(onward[at], text[at]);
        }
        for at in (0..text.len()).rev() {
            backward[at] = backward[at + 1].wrapping_mul(FNV_PRIME_INVERSE) ^ u64::from(text[at]);
        }

        let formers: Vec<String> = FORMER_NUMBERS.map(|number| number.to_string()).collect();
        let is_in_number = |byte: &u8| byte.is_ascii_digit() || b"-./".contains(byte);
        let mut start = 0;
        for (place, description) in descriptions.iter().enumerate() {
            for run in description.as_bytes().chunk_by(|one, next| is_in_number(one) == is_in_number(next)) {
                let end = start + run.len();
                let fits = |former: &String| former.bytes().fold(onward[start], fnv_step) == backward[end];
                // A description begins with its page's place, and a page that has moved has not just changed.
                let is_place = run.as_ptr() == description.as_ptr();
                if is_in_number(&run[0]) && !is_place && formers.iter().any(fits) {
                    return Some(place);
                }
                start = end;
            }
        }
        None
    }

    fn descriptions(&self) -> Vec<String> {
        self.pages.iter().enumerate().map(|(place, page)| describe(place, page)).collect()
    }
}

/// Empty for a page with no exercise.
fn describe(place: usize, page: &Page) -> String {
    let Some(link) = page.exam_link() else { return String::new() };
    format!("{place} {} {}", page.vary, to_file(&Link { labels: Default::default(), ..link }))
}

/// FNV-1a. Hand-ins and students' trees depend on it, so it must never change.
pub(super) fn fnv_hash(text: &str) -> u64 {
    text.bytes().fold(FNV_START, fnv_step)
}

fn fnv_step(hash: u64, byte: u8) -> u64 {
    (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME)
}
