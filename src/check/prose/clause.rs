//! Splits a line into clauses. Each has some words, and then the numbers and names that they speak of.

use std::collections::HashMap;

use super::vocabulary::Topic;
use crate::check::log::Printed;
use crate::check::names::Names;
use crate::check::output::is_failed_number;

const PUNCTUATION: &str = ",;:=[](){}'\"→|*`<>!?#≤≥";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Number(Printed),
    Name(String),
}

#[derive(Clone, Debug)]
pub(super) struct Word {
    pub text: String,
    pub topic: Topic,
}

/// What stands between a token and the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Gap {
    #[default]
    Space,
    Comma,
    /// It is a colon or an equals sign.
    Colon,
    Arrow,
    Parenthesis,
}

#[derive(Clone, Debug)]
enum Token {
    Word(Word),
    Item(Item),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Clause {
    pub words: Vec<Word>,
    pub items: Vec<Item>,
    /// There is one before each item.
    pub gaps: Vec<Gap>,
}

pub(super) struct Sentence {
    pub clauses: Vec<Clause>,
    /// These words come after the last item.
    pub ending: Vec<Word>,
    /// Whether it gave a depth, a window or the like, as a line from inside the search does.
    pub has_details: bool,
}

impl Clause {
    pub fn says(&self, topics: &[Topic]) -> bool {
        self.words.iter().any(|word| topics.contains(&word.topic))
    }

    pub fn numbers(&self) -> impl DoubleEndedIterator<Item = &Printed> {
        self.items.iter().filter_map(|item| if let Item::Number(number) = item { Some(number) } else { None })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.items.iter().filter_map(|item| if let Item::Name(name) = item { Some(name.as_str()) } else { None })
    }
}

pub(super) struct Splitter<'a> {
    names: &'a Names<'a>,
    /// A log says the same few words on every line.
    topics: HashMap<String, Topic>,
    /// How many more tokens the log may have.
    allowance: usize,
}

impl<'a> Splitter<'a> {
    pub fn new(names: &'a Names, allowance: usize) -> Self {
        Self { names, topics: HashMap::new(), allowance }
    }

    /// `None` once the log has used up its allowance.
    pub fn split(&mut self, line: &str) -> Option<Sentence> {
        let line = without_trees(line).replace("->", "→");
        let pieces: Vec<(Gap, &str)> = pieces(&line).take(self.allowance + 1).collect();
        self.allowance = self.allowance.checked_sub(pieces.len())?;
        let tokens = self.tokens(&pieces);
        let count = tokens.len();
        let tokens = without_details(tokens);
        let has_details = tokens.len() < count;

        let mut clauses = vec![Clause::default()];
        for (gap, token) in without_counts(tokens) {
            let last = clauses.last().expect("there is always a clause");
            let is_aside = gap == Gap::Parenthesis && matches!(last.items[..], [Item::Number(_)]);
            if is_aside || (matches!(token, Token::Word(_)) && !last.items.is_empty()) {
                clauses.push(Clause::default());
            }
            let clause = clauses.last_mut().expect("there is always a clause");
            match token {
                Token::Word(word) => clause.words.push(word),
                Token::Item(item) => {
                    clause.items.push(item);
                    clause.gaps.push(gap);
                }
            }
        }
        let ending = clauses.pop_if(|clause| clause.items.is_empty()).map_or(Vec::new(), |clause| clause.words);
        Some(Sentence { clauses, ending, has_details })
    }

    fn tokens(&mut self, pieces: &[(Gap, &str)]) -> Vec<(Gap, Token)> {
        let is_all_names = pieces.iter().all(|(_, piece)| self.names.in_any_case(piece).is_some());
        let mut tokens: Vec<(Gap, Token)> = Vec::new();
        for (place, &(gap, piece)) in pieces.iter().enumerate() {
            let next = pieces.get(place + 1);
            let piece = piece.trim_end_matches('.');
            let number = Printed::read(piece);
            // Among other words, “a” and “is” are no names.
            let leads_to = |topic| {
                next.is_some_and(|(gap, word)| {
                    *gap == Gap::Space
                        && word.len() > 1
                        && word.starts_with(char::is_lowercase)
                        && Topic::of(word) == topic
                })
            };
            let is_english = (piece == "a" && leads_to(Topic::Leaf)) || (piece == "I" && leads_to(Topic::Unknown));
            let is_name = match is_all_names || (next.is_none() && piece.len() == 1) {
                true => self.names.in_any_case(piece).is_some(),
                false => self.names.exactly(piece).is_some() && piece != "root" && !is_english,
            };
            if number.score().is_some() || (is_failed_number(piece) && !is_truth_value(piece)) {
                tokens.push((gap, Token::Item(Item::Number(number))));
            } else if is_name {
                tokens.push((gap, Token::Item(Item::Name(piece.into()))));
            } else if matches!(piece, "a" | "b" | "d") && next.is_some_and(|(gap, _)| *gap == Gap::Colon) {
                tokens.push((gap, Token::Word(Word { text: piece.into(), topic: Topic::Detail })));
            } else if !piece.starts_with(|c: char| c.is_ascii_digit()) {
                words_in(piece).into_iter().for_each(|word| self.push_word(word, gap, &mut tokens));
            }
        }
        tokens
    }

    /// “Alpha-beta pruning” names the search, and says nothing of a window or of what was pruned.
    fn push_word(&mut self, text: String, gap: Gap, tokens: &mut Vec<(Gap, Token)>) {
        let topic = *self.topics.entry(text.clone()).or_insert_with(|| Topic::of(&text));
        match (tokens.last_mut(), text.as_str()) {
            (_, "and" | "then") => {}
            (Some((_, Token::Word(before))), "beta") if before.text == "alpha" => {
                *before = Word {
                    text: "alphabeta".into(),
                    topic: if gap == Gap::Space { Topic::Search } else { Topic::Other },
                };
            }
            (Some((_, Token::Word(before))), "pruning") if matches!(before.topic, Topic::Search | Topic::Filler) => {}
            _ => tokens.push((gap, Token::Word(Word { text, topic }))),
        }
    }
}

fn is_truth_value(word: &str) -> bool {
    word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false")
}

/// A list of lists is the tree or a part of it, and never the leaves in the order read.
fn without_trees(line: &str) -> String {
    let mut kept = line.to_owned();
    for (open, close) in [('[', ']'), ('{', '}')] {
        let mut depth = 0;
        let mut start = 0;
        let mut is_nested = false;
        for character in std::mem::take(&mut kept).chars() {
            if character == open {
                if depth == 0 {
                    start = kept.len();
                }
                is_nested = depth > 0;
                depth += 1;
            }
            kept.push(character);
            if character == close && depth > 0 {
                depth -= 1;
                if depth == 0 && is_nested {
                    kept.truncate(start);
                }
            }
        }
    }
    kept
}

/// What lies between spaces and punctuation, apart from a time of day.
fn pieces(line: &str) -> impl Iterator<Item = (Gap, &str)> {
    let is_time = |chunk: &str| {
        chunk
            .as_bytes()
            .windows(6)
            .any(|part| matches!(part, [b'0'..=b'9', b':', _, _, b':', b'0'..=b'9']) && part[2].is_ascii_digit())
    };
    let is_mark = |c: char| PUNCTUATION.contains(c);
    let mut gap = Gap::Space;
    let parts = line
        .split_whitespace()
        .filter(move |chunk| !is_time(chunk))
        .flat_map(move |chunk| chunk.split_inclusive(is_mark));
    parts.filter_map(move |part| {
        let piece = part.trim_end_matches(is_mark);
        let found =
            piece.contains(|c: char| c.is_alphanumeric() || c == '∞').then(|| (std::mem::take(&mut gap), piece));
        match part.chars().next_back() {
            Some(':' | '=') => gap = Gap::Colon,
            Some('→') => gap = Gap::Arrow,
            Some('(') => gap = Gap::Parenthesis,
            Some(',' | ';' | '|') => gap = Gap::Comma,
            _ => {}
        }
        found
    })
}

/// `best_value` and `bestValue` are two words each.
fn words_in(piece: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lower_case = false;
    for character in piece.chars() {
        if character.is_uppercase() && follows_lower_case {
            spaced.push(' ');
        }
        follows_lower_case = character.is_lowercase();
        spaced.extend(character.to_lowercase());
    }
    spaced.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(String::from).collect()
}

fn topic_at(tokens: &[(Gap, Token)], place: usize) -> Option<Topic> {
    if let Some((_, Token::Word(word))) = tokens.get(place) { Some(word.topic) } else { None }
}

fn is_number_at(tokens: &[(Gap, Token)], place: usize) -> bool {
    matches!(tokens.get(place), Some((_, Token::Item(Item::Number(_)))))
}

/// Drops “depth 2” and “alpha is 5”.
fn without_details(tokens: Vec<(Gap, Token)>) -> Vec<(Gap, Token)> {
    without(tokens, |tokens, place| {
        let number = place + 1 + usize::from(topic_at(tokens, place + 1) == Some(Topic::Filler));
        match topic_at(tokens, place) {
            Some(Topic::Detail) if is_number_at(tokens, number) => number + 1 - place,
            Some(Topic::Numbered) if is_number_at(tokens, place + 1) && tokens[place + 1].0 == Gap::Space => 2,
            _ => 0,
        }
    })
}

/// Drops “11 nodes” and “3 ms”, but not the middle of “value 5 nodes 11”.
fn without_counts(tokens: Vec<(Gap, Token)>) -> Vec<(Gap, Token)> {
    without(tokens, |tokens, place| {
        let has_unit =
            matches!(topic_at(tokens, place + 1), Some(Topic::Many | Topic::Unit)) && tokens[place + 1].0 == Gap::Space;
        let is_labelled =
            place > 0 && (topic_at(tokens, place - 1) == Some(Topic::Value) || tokens[place].0 == Gap::Colon);
        let leads_on = matches!(tokens.get(place + 2), Some((_, Token::Item(_))));
        if is_number_at(tokens, place) && has_unit && !leads_on && !is_labelled { 2 } else { 0 }
    })
}

/// `length` says how many tokens to drop from a place on.
fn without(tokens: Vec<(Gap, Token)>, length: impl Fn(&[(Gap, Token)], usize) -> usize) -> Vec<(Gap, Token)> {
    let mut kept = Vec::new();
    let mut place = 0;
    while place < tokens.len() {
        let dropped = length(&tokens, place);
        if dropped == 0 {
            kept.push(tokens[place].clone());
        }
        place += dropped.max(1);
    }
    kept
}
