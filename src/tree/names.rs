//! The letters that name a node which has no name of its own.

use super::NodeId;
use crate::sorting::Sorting;

/// Given names that look like automatic ones, as a node's number and a count of primes.
#[derive(Clone, Debug, Default)]
pub(super) struct TakenLetters(Vec<u64>);

impl TakenLetters {
    pub fn among<'a>(given: impl Iterator<Item = &'a str>) -> Self {
        let mut taken: Vec<u64> = given.filter_map(key_of_name).collect();
        taken.order();
        Self(taken)
    }

    /// The node's letters, with a prime added while another node was given that very name.
    pub fn free_name(&self, node: NodeId) -> String {
        let primes = (0..).take_while(|&primes| self.0.binary_search(&key(node, primes)).is_ok()).count();
        letters(node) + &"'".repeat(primes)
    }
}

fn key(node: NodeId, primes: u32) -> u64 {
    u64::from(node) << 32 | u64::from(primes)
}

fn key_of_name(name: &str) -> Option<u64> {
    let letters = name.trim_end_matches('\'');
    if !(1..=5).contains(&letters.len()) || !letters.bytes().all(|byte| byte.is_ascii_uppercase()) {
        return None;
    }
    let count = letters.bytes().fold(0, |count, letter| count * 26 + u32::from(letter - b'A') + 1);
    Some(key(count - 1, (name.len() - letters.len()) as u32))
}

fn letters(node: NodeId) -> String {
    let mut name = if node < 26 { String::new() } else { letters(node / 26 - 1) };
    name.push(char::from(b'A' + (node % 26) as u8));
    name
}

/// A name is shown on one line, in formats that cannot all hold control characters.
pub(super) fn one_line(text: &str) -> std::borrow::Cow<'_, str> {
    let unprintable = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}');
    if text.contains(unprintable) {
        text.replace(unprintable, " ").trim().to_owned().into()
    } else {
        text.trim().into()
    }
}
