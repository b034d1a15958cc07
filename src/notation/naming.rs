//! What the words of a name may say besides naming: who moves at a node, or how likely the node is.

use super::number::is_among;
use super::text::{Text, is_proper_fraction};
use crate::score::Score;
use crate::tree::Kind;

/// Words that can only be a kind.
const KINDS: [(Kind, &str); 3] = [
    (Kind::Max, "max maximum maximizer maximiser maximizing maximising maximize maximise ▲ △"),
    (Kind::Min, "min minimum minimizer minimiser minimizing minimising minimize minimise ▼ ▽"),
    (Kind::Chance, "chance random nature stochastic probabilistic exp expect expectation expected avg average"),
];
/// Words that may be a kind, and may be a move or a person.
const HINTS: [(Kind, &str); 3] = [
    (Kind::Max, "maxi maximal maximize maximiza maximizador maximierer máx máximo maximo макс 极大 最大 🔺"),
    (
        Kind::Min,
        "mini minimal minimiza minimizador minimierer mín mínimo minimo мин 极小 最小 🔻 \
         opponent opp adversary enemy foe rival ghost gegner oponente adversaire",
    ),
    (
        Kind::Chance,
        "rand rnd randomly randomness dice die roll rolls coin flip toss luck lucky lottery gamble spin spinner \
         wheel roulette shuffle deal cards deck fate fortune mean ev expectimax expecti uniform uncertain \
         uncertainty prob probability chances event weather environment env zufall zufallsknoten würfel münze \
         hasard aléa aléatoire dé dés azar aleatorio aleatório acaso sorte suerte dado dados moneda casuale kans \
         toeval slump losowy случай шанс 随机 机会 期望 確率 ○ ◯ ● ⚪ 🎲",
    ),
];
/// Words that leave a kind's meaning alone, as in `MIN to move`.
const FILLERS: &str = "node player turn level layer ply root state agent value to move moves plays is the of";
/// Words for a player, which do not say whether that player is MAX or MIN.
const MOVERS: &str = "player agent white black pacman human computer ai me you us them alice bob";
const NOUNS: &str = "child branch subtree option action left middle right";
const LIKELIHOODS: &str = "p pr prob probs proba probability probabilities chance odds likelihood weight weights \
                           percent percentage pct freq frequency";
/// A longer text is a sentence, whose words say nothing about one node.
const LONGEST_NAME: usize = 120;

/// Cuts at digits, at punctuation and at the capital in `MinNode`.
fn words(name: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = if name.len() > LONGEST_NAME { "" } else { name };
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || (c.is_ascii() && !c.is_ascii_alphabetic()));
        let mut previous = rest.chars().next()?;
        let ends_word = |&(_, c): &(usize, char)| {
            let before = std::mem::replace(&mut previous, c);
            !before.is_alphabetic() || !c.is_alphabetic() || (before.is_lowercase() && c.is_uppercase())
        };
        let length = rest.char_indices().skip(1).find(ends_word).map_or(rest.len(), |(offset, _)| offset);
        let word;
        (word, rest) = rest.split_at(length);
        Some(word)
    })
}

fn look_up(word: &str, table: &[(Kind, &str)]) -> Option<Kind> {
    // Most names are a letter or a noun with a number, and a large text holds millions of them.
    if word.len() < 2 || is_among(word, "node leaf state") {
        return None;
    }
    let word = word.to_lowercase();
    table.iter().find(|(_, listed)| is_among(&word, listed)).map(|&(kind, _)| kind)
}

/// The kind of a parent whose name says little else, such as `MIN`, `Random2`, `B (max)` or `MIN's turn`.
pub(super) fn stated_kind(name: &str) -> Option<Kind> {
    let bracketed = name.strip_suffix([')', ']']).and_then(|name| name.rsplit_once(['(', '[']));
    bracketed.and_then(|(_, inside)| only_kind(inside)).or_else(|| only_kind(name))
}

pub(super) fn only_kind(name: &str) -> Option<Kind> {
    let mut telling = words(name).filter(|word| !(word.len() == 1 || is_among(word, FILLERS)));
    let kind = look_up(telling.next()?, &KINDS)?;
    telling.next().is_none().then_some(kind)
}

/// Every kind that some word of the name may stand for.
pub(super) fn hinted_kinds(name: &str) -> impl Iterator<Item = Kind> {
    words(name).filter_map(|word| look_up(word, &KINDS).or_else(|| look_up(word, &HINTS)))
}

/// Whether the name is only a player's, such as `White` or `Player 2`.
pub(super) fn is_mover(name: &str) -> bool {
    let mut words = words(name).filter(|word| word.len() > 1);
    words.next().is_some_and(|first| is_among(first, MOVERS)) && words.all(|word| is_among(word, FILLERS))
}

/// Whether the name has a word that is more than a label such as `B2`, a plain noun, a player or a hint at a kind.
pub(super) fn is_unexplained(name: &str) -> bool {
    let is_plain =
        |word: &str| word.chars().count() == 1 || [FILLERS, MOVERS, NOUNS].iter().any(|list| is_among(word, list));
    hinted_kinds(name).next().is_none() && !words(name).all(is_plain)
}

pub(super) fn is_likelihood(word: &str) -> bool {
    is_among(word, LIKELIHOODS)
}

/// Whether the text has a word such as `weight` or `odds`.
pub(super) fn mentions_likelihood(text: &str) -> bool {
    words(text).any(|word| word.len() > 1 && is_likelihood(word) && !word.eq_ignore_ascii_case("chance"))
}

/// The first number between 0 and 1 in the text, such as `0.3`, `1/3` or `30%`.
pub(super) fn fraction_in(text: &str) -> Option<Score> {
    if text.len() > LONGEST_NAME || !text.contains(['.', ',', '/', '%', '½', '⅓', '⅔', '¼', '¾']) {
        return None;
    }
    let spelled = [("½", "1/2"), ("⅓", "1/3"), ("⅔", "2/3"), ("¼", "1/4"), ("¾", "3/4"), (" %", "%"), ("0,", "0.")];
    let text = spelled.iter().fold(text.to_owned(), |text, (typeset, plain)| text.replace(typeset, plain));
    let numbers = text.split(|c: char| !c.is_alphanumeric() && !"./%-".contains(c));
    let mut numbers = numbers.filter_map(|number| Text::as_written(number).probability().ok());
    numbers.find(|number| is_proper_fraction(number.score)).map(|number| number.score)
}

/// Whether the text has `1-p` in it, which can only be a probability.
pub(super) fn has_complement(text: &str) -> bool {
    if text.len() > LONGEST_NAME || !text.contains('1') {
        return false;
    }
    let text: String = text.chars().filter_map(crate::wording::plain_character).filter(|&c| c != ' ').collect();
    text.split(['(', ')', '[', ']', ':', '=', ',']).any(|part| {
        let mut after = part.strip_prefix("1-").unwrap_or_default().chars();
        after.next().is_some_and(char::is_alphabetic) && !after.next().is_some_and(char::is_alphabetic)
    })
}

/// Whether an ignored piece of the text could matter, and so is worth keeping until the tree is known.
pub(super) fn is_telling(text: &str) -> bool {
    hinted_kinds(text).next().is_some()
        || fraction_in(text).is_some()
        || mentions_likelihood(text)
        || has_complement(text)
}
