//! Finds bracketed values among the code and prose around them.

use super::field::{self, Field};
use super::number::{is_among, last_segment};
use super::token::{self, Gap, Token, TokenKind};
use super::{Reader, Result, label};
use crate::tree::Kind;

const CONSTRUCTORS: &str = "array list of aslist listof arrayof vec! tuple c node leaf tree dict set";
const TREE_KEYS: &str = "tree root game_tree gametree graph data nodes edges links leaves scores values utilities";

#[derive(Default)]
pub(super) struct Literals<'t> {
    pub values: Vec<&'t [Token]>,
    /// Whole lines, and the words beside a value.
    prose: Vec<&'t [Token]>,
    /// The other entries of an object that holds the tree under a key.
    settings: Vec<field::Entry<'t>>,
}

pub(super) fn find<'t>(reader: &Reader<'_>, lines: &[&'t [Token]]) -> Literals<'t> {
    let mut found = Literals::default();
    for &line in lines {
        let is_environment = reader.is_word(line[0], "\\begin \\end") && line.get(1).is_some_and(|t| t.opens());
        let mut line = if is_environment { &line[1 + line[1].reach()..] } else { line };
        if let [rest @ .., end, open, _, _] = line
            && open.opens()
            && reader.is_word(*end, "\\end")
        {
            line = rest;
        }
        for statement in token::split(line, TokenKind::Semicolon) {
            found.take(reader, token::trimmed(statement));
        }
    }
    if let [wrapper] = found.values[..] {
        found.unwrap(reader, wrapper);
    }
    found
}

/// `[…]` for `np.array([…])`, and `(…)` for `List.of(…)`.
pub(super) fn unwrapped<'t>(reader: &Reader<'_>, value: &'t [Token]) -> &'t [Token] {
    let [word, group @ ..] = value else { return value };
    let Some(arguments) = token::inside(group) else { return value };
    let name = reader.atom(*word);
    if word.kind != TokenKind::Word || name == "C" || !is_among(last_segment(&name), CONSTRUCTORS) {
        return value;
    }
    let (first, options) = arguments.split_at(arguments.first().map_or(0, |first| first.reach()));
    let only_options = options.is_empty() || options.get(1).is_some_and(|&key| reader.is_word(key, "dtype"));
    if group[0].kind == TokenKind::Round && token::inside(first).is_some() && only_options { first } else { group }
}

impl<'t> Literals<'t> {
    fn take(&mut self, reader: &Reader<'_>, statement: &'t [Token]) {
        if token::has(statement, TokenKind::Arrow) {
            return self.prose.push(statement);
        }
        let last_mark = token::pieces(statement).filter(|(_, piece)| piece[0].assigns()).last();
        let (target, value) = statement.split_at(last_mark.map_or(0, |(index, _)| index + 1));
        let is_assigned = target.last().is_some_and(|mark| mark.kind == TokenKind::Equals);
        // Empty brackets belong to a type, as in `new int[][]`.
        let is_filled = |piece: &[Token]| piece.len() > 2 || (piece.len() == 2 && value.len() == 2);
        let mut groups = token::pieces(value).filter(|(_, piece)| is_filled(piece));
        let Some((start, group)) = groups.find(|(_, group)| is_data(reader, group, value.len(), is_assigned)) else {
            return self.prose.push(statement);
        };
        let is_call = start > 0 && group[0].gap == Gap::None && value[start - 1].kind == TokenKind::Word;
        let (before, rest) = value.split_at(start - usize::from(is_call));
        let call = &rest[..group.len() + usize::from(is_call)];
        let is_name = |token: &Token| token.kind == TokenKind::Word || token.separates();
        let calls_function =
            is_call && unwrapped(reader, call).len() == call.len() && group.get(1).is_some_and(is_name);
        if calls_function && !self.values.is_empty() {
            return self.prose.push(statement);
        }
        if !is_assigned {
            self.prose.push(&statement[..target.len() + before.len()]);
        } else if !before.first().is_some_and(|&word| reader.is_word(word, "new")) {
            self.prose.push(before);
        }
        self.values.push(match token::inside(call) {
            Some([define, _, tree @ ..]) if reader.is_word(*define, "define defvar defparameter setq setf def") => {
                if token::inside(tree).is_some() {
                    tree
                } else {
                    call
                }
            }
            _ => unwrapped(reader, call),
        });
        let mut after = &rest[call.len()..];
        while let Some(next) = after.first().filter(|next| next.opens() || next.separates()) {
            let piece;
            (piece, after) = after.split_at(next.reach());
            self.values.extend(next.opens().then_some(piece));
        }
        self.prose.push(after);
    }

    fn unwrap(&mut self, reader: &Reader<'_>, wrapper: &'t [Token]) {
        let entries = if field::is_dict(wrapper) { reader.entries(wrapper).unwrap_or_default() } else { Vec::new() };
        let holds_tree = |entry: &field::Entry<'_>| {
            let key = reader.phrase(entry.key);
            // In an adjacency dict, `root` is a node that lists its children by name.
            let lists_names = key.eq_ignore_ascii_case("root") && !field::is_dict(entry.value) && {
                entry.value.get(1).is_some_and(|first| first.is_atom() && !reader.is_score(&[*first]))
            };
            is_among(&key, TREE_KEYS) && token::inside(entry.value).is_some() && !lists_names
        };
        if entries.iter().any(holds_tree) && entries.iter().all(|entry| entry.field != Some(Field::Children)) {
            self.values.clear();
            for entry in entries {
                if holds_tree(&entry) { self.values.push(entry.value) } else { self.settings.push(entry) }
            }
        }
    }

    /// Accounts for all that is not a value.
    pub fn skip_surroundings(&self, reader: &mut Reader<'_>) -> Result<()> {
        for entry in &self.settings {
            let player = field::kind(&reader.phrase(entry.value)).and_then(Kind::player);
            if player.is_some() && is_among(&reader.phrase(entry.key), "root first player root_player rootplayer turn")
            {
                reader.first_player = player;
            } else {
                reader.note_ignored(entry.key);
            }
        }
        for &words in &self.prose {
            let player = label::kind_of(reader, words.get(..1).unwrap_or_default()).and_then(Kind::player);
            if player.is_some() && words[1..].iter().all(|token| token.assigns()) {
                reader.first_player = player;
            } else {
                reader.skip(&[words])?;
            }
        }
        Ok(())
    }

    /// The one value, for a notation that has no use for more.
    pub fn only(&self, reader: &mut Reader<'_>) -> Result<&'t [Token]> {
        if let Some(second) = self.values.get(1) {
            let message = "a second tree starts here. Expected one tree, in one outer pair of brackets.";
            return Err(reader.error(second[0].start, message));
        }
        self.skip_surroundings(reader)?;
        Ok(self.values[0])
    }
}

/// Tells data from an aside in a title, such as `(a)` or `(10 points)`.
fn is_data(reader: &Reader<'_>, group: &[Token], value_length: usize, is_assigned: bool) -> bool {
    let contents = &group[1..group.len() - 1];
    let stands_alone = group.len() == value_length;
    let scores = contents.iter().filter(|&&token| reader.is_score(&[token])).take(2).count();
    let has_words = contents.iter().any(|token| token.kind == TokenKind::Word);
    let is_nested = contents.iter().any(|token| token.opens());
    let is_set = group[0].kind == TokenKind::Curly && contents.len() > 1;
    is_set
        || (stands_alone && (is_assigned || group[0].kind != TokenKind::Round || scores > 0))
        || (is_nested && (scores > 0 || stands_alone))
        || (scores > 1 && (!has_words || group[0].gap == Gap::None))
}
