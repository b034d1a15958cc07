//! The hashes by which a hand-in says what it answers. Words, points and feedback are no part of what must match, so a
//! teacher can mend those after the lesson has gone out.

use super::own_question::OwnQuestion;
use super::variation::{Seed, Variation};
use super::{Lesson, Page};
use crate::document::{Link, to_file};

const FNV_START: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;
/// Multiplying by this undoes a multiplication by the prime.
const FNV_PRIME_INVERSE: u64 = 0xce96_5057_aff6_957b;
/// The numbers that are tried as the one that a teacher has changed.
const FORMER_NUMBERS: std::ops::RangeInclusive<i32> = -200..=200;

/// A question as a student had it. As text, its parts are joined by slashes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Fingerprint {
    /// This stands for the kind, the tree and the rules.
    pub question: String,
    /// A teacher's own question has one for its words, and then one for each option.
    words: Vec<String>,
}

impl Fingerprint {
    pub fn read(text: &str) -> Self {
        let mut parts = text.split('/').map(String::from);
        Self { question: parts.next().unwrap_or_default(), words: parts.collect() }
    }

    pub fn text(&self) -> String {
        self.words.iter().fold(self.question.clone(), |text, part| text + "/" + part)
    }

    /// Every written question with no tree is of the same kind, so only its words tell it from another lesson's.
    pub fn has_same_words(&self, other: &Self) -> bool {
        self.words.first() == other.words.first()
    }

    /// Gives the place that one of this question's options has in a later form of it, if it was moved or reworded.
    pub fn option_in(&self, later: &Self, place: usize) -> Option<usize> {
        let (before, after) = (self.words.get(1..)?, later.words.get(1..)?);
        let option = before.get(place)?;
        let is_reworded = |now: &String| before.len() <= after.len() && !before.contains(now);
        match after.get(place) {
            Some(now) if now == option => Some(place),
            now => after.iter().position(|now| now == option).or(now.is_some_and(is_reworded).then_some(place)),
        }
    }
}

impl Page {
    /// It stays the same wherever the page moves.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        let short = |text: &str| format!("{:06x}", fnv_hash(text.trim()) >> 16 & 0xff_ffff);
        let words = |own: &OwnQuestion| {
            let asked = short(&format!("{} {}", self.text, own.prompt));
            std::iter::once(asked).chain(own.options().iter().map(|option| short(option))).collect()
        };
        let question = format!("{:016x}", fnv_hash(&describe(0, self)));
        self.is_question().then(|| Fingerprint { question, words: self.own().map_or(Vec::new(), words) })
    }
}

impl Lesson {
    /// Changes with anything that would change what the answer at any place means.
    pub fn hash(&self) -> String {
        format!("{:016x}", fnv_hash(&self.descriptions().concat()))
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
        let description = |(place, page): (usize, &Page)| {
            let has_moved = page.vary.as_ref().is_some_and(|variation| variation.seed != Seed::Place(place));
            match page.fingerprint().filter(|_| has_moved || page.own().is_some()) {
                Some(fingerprint) => format!("{place} {}", fingerprint.text()),
                None => describe(place, page),
            }
        };
        self.pages.iter().enumerate().map(description).collect()
    }
}

/// Empty for a page with no exercise. Released hand-ins hold hashes of this text, so its older forms must stay.
fn describe(place: usize, page: &Page) -> String {
    let subject = match (page.own(), page.exam_link()) {
        (Some(own), _) => {
            let tree = page.link.as_ref().map(|link| to_file(&Link::to(link.document.clone(), 0)));
            format!("{} {}", own.keyword(), tree.unwrap_or_default())
        }
        (None, Some(link)) => to_file(&Link { labels: Default::default(), ..link }),
        (None, None) => return String::new(),
    };
    let Some(variation) = &page.vary else { return format!("{place} false {subject}") };
    let alone = Variation::usual(std::slice::from_ref(page));
    let suits_page = alone.is_some_and(|alone| (&alone.asking, alone.rules) == (&variation.asking, variation.rules));
    format!("{} true {subject}", if suits_page { variation.seed.text() } else { variation.describe() })
}

/// FNV-1a. Hand-ins and students' trees depend on it, so it must never change.
pub(super) fn fnv_hash(text: &str) -> u64 {
    text.bytes().fold(FNV_START, fnv_step)
}

fn fnv_step(hash: u64, byte: u8) -> u64 {
    (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME)
}
