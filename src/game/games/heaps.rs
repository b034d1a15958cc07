//! Reads a list of sizes, for the games whose position is one.

use crate::wording::{excerpt, grouped};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::game) enum SizeFault {
    #[error("Expected from 1 to {most} {}s, such as {example}.", noun.to_lowercase())]
    Count { noun: &'static str, most: usize, example: &'static str },
    #[error("{noun} {number} is “{text}”. Expected a whole number from 0 to the limit of {}.", grouped((*largest).into()))]
    Size { noun: &'static str, number: usize, text: String, largest: u16 },
}

pub(super) struct Sizes {
    pub noun: &'static str,
    pub most: usize,
    pub largest: u16,
    pub example: &'static str,
}

impl Sizes {
    /// They may have commas or spaces between them, and brackets around them.
    pub fn read(&self, text: &str) -> Result<Vec<u16>, SizeFault> {
        let &Self { noun, most, largest, example } = self;
        let text = text.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        let words: Vec<&str> =
            if text.contains(',') { text.split(',').collect() } else { text.split_whitespace().collect() };
        if !(1..=most).contains(&words.len()) {
            return Err(SizeFault::Count { noun, most, example });
        }
        let size = |(number, word): (usize, &str)| {
            let size = word.trim().parse().ok().filter(|&size| size <= largest);
            size.ok_or_else(|| SizeFault::Size { noun, number, text: excerpt(word), largest })
        };
        (1..).zip(words).map(size).collect()
    }
}

pub(super) fn write(sizes: &[u16]) -> String {
    sizes.iter().map(u16::to_string).collect::<Vec<_>>().join(",")
}
