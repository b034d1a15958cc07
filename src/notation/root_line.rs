//! The line that says who moves first.

use super::token::{self, Token};
use super::{Reader, field, number};
use crate::tree::Kind;

/// Takes a line such as `Root: MIN` or `MIN moves first`.
pub(super) fn take(reader: &mut Reader<'_>, line: &[Token]) -> bool {
    let is_plain = |token: &Token| token.is_atom() || token.assigns();
    if !(2..=5).contains(&token::trimmed(line).len()) || !token::trimmed(line).iter().all(is_plain) {
        return false;
    }
    let (mut player, mut says_first) = (None, false);
    for word in line.iter().filter(|token| token.is_atom()).map(|&token| reader.atom(token)) {
        let word = word.trim_end_matches('.');
        match field::kind(word).and_then(Kind::player) {
            Some(named) if player.is_none() => player = Some(named),
            _ if number::is_among(word, "root first starts start") => says_first = true,
            _ if number::is_among(word, "the is a at node player moves plays goes") => {}
            _ => return false,
        }
    }
    // Above deeper lines, `root: MAX` is the top of an outline.
    let after = reader.text[line[line.len() - 1].end() as usize..].trim_start_matches([' ', '\r']);
    let heads_outline = after.strip_prefix('\n').is_some_and(|next| {
        let label = next.trim_start_matches([' ', '\t']);
        label.starts_with(['├', '└']) || (label.len() < next.len() && label.starts_with(char::is_alphanumeric))
    });
    let taken = says_first && player.is_some() && !heads_outline;
    if taken {
        reader.first_player = player;
    }
    taken
}
