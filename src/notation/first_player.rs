//! The lines that say who moves first, such as `Root: MIN` or `MIN moves first`.

use super::error::{Fault, Result};
use super::field;
use super::number::is_among;
use crate::tree::{Kind, Player};
use crate::wording::plain_character;

const LONGEST_LINE: usize = 80;

/// Each such line's offset in the text, and its player.
#[derive(Default)]
pub(super) struct RootLines(pub Vec<(usize, Player)>);

impl RootLines {
    /// Keeps those of one of the trees, which start at these offsets. A line stands above its tree, unless the text
    /// ends with one, and a lone line above them all is for all.
    pub fn keep_for(&mut self, starts: &[usize], tree: usize) {
        let trees_before = |offset: usize| starts.partition_point(|&start| start < offset);
        let stand_below = self.0.last().is_some_and(|&(offset, _)| trees_before(offset) == starts.len());
        if !matches!(self.0[..], [(offset, _)] if trees_before(offset) == 0) {
            self.0.retain(|&(offset, _)| trees_before(offset) == tree + usize::from(stand_below));
        }
    }

    pub fn player(&self, text: &str) -> Result<Option<Player>> {
        match self.0.iter().find(|(_, player)| *player != self.0[0].1) {
            Some(&(offset, _)) => {
                Err(Fault::at(&text[offset..], "this line names another first player. Expected one."))
            }
            None => Ok(self.0.first().map(|&(_, player)| player)),
        }
    }
}

pub(super) fn stated_in(line: &str) -> Option<Player> {
    if line.len() > LONGEST_LINE || line.bytes().any(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let says = |word: &[u8]| line.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word));
    if line.is_ascii() && !says(b"root") && !says(b"first") && !says(b"start") {
        return None;
    }
    let line: String = line.chars().filter_map(plain_character).collect();
    let line = line.split([' ', '\t']).take_while(|word| !["#", "//"].contains(word)).collect::<Vec<_>>().join(" ");
    let (mut player, mut says_first) = (None, false);
    for word in line.trim_end_matches([',', ';', '.', ' ']).split([' ', ':', '=', '"', '\'']) {
        match field::kind(word).and_then(Kind::player) {
            Some(named) if player.is_none() => player = Some(named),
            _ if is_among(word, "root first starts start") => says_first = true,
            _ if word.is_empty() || is_among(word, "the is a at node player moves plays goes") => {}
            _ => return None,
        }
    }
    player.filter(|_| says_first)
}

/// A comment or a title may be out of date, so it is not obeyed. But the user must hear that it was not.
pub(super) fn is_min_hinted(text: &str) -> bool {
    let mut asides = text.lines().take(1000).flat_map(|line| line.split(['#', '/', '%', ';', '(', ')', ',']).take(8));
    asides.any(|aside| stated_in(aside) == Some(Player::Min))
}
