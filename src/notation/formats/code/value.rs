//! What a run of tokens is as a value, whatever the language.

use crate::notation::error::{Fault, Result};
use crate::notation::field;
use crate::notation::field::Field;
use crate::notation::number::{is_among, last_segment};
use crate::notation::token::{Run, Token, TokenKind};

/// Calls that only make a list or a dictionary.
const CONTAINERS: &str =
    "array asarray list arraylist linkedlist vector of aslist listof arrayof vec! tuple c dict ordereddict set";
/// Calls that only hold their one argument.
const HOLDERS: [&str; 4] = ["Some", "Just", "Box::new", "Rc::new"];

#[derive(Clone, Copy)]
pub(super) struct Value<'t> {
    pub tokens: &'t [Token<'t>],
    pub form: Form<'t>,
}

#[derive(Clone, Copy)]
pub(super) enum Form<'t> {
    Score,
    /// A word or a string that is nothing else.
    Name,
    /// `None`, `null` or `""`
    Nothing,
    Truth(bool),
    List(List<'t>),
    /// A list whose entries have keys.
    Dict(List<'t>),
    /// The callee, and the arguments.
    Call(&'t Token<'t>, List<'t>),
    /// An expression, or nonsense.
    Other,
}

#[derive(Clone, Copy)]
pub(super) struct List<'t> {
    pub bracket: TokenKind,
    pub tokens: &'t [Token<'t>],
}

#[derive(Clone, Copy)]
pub(super) struct Item<'t> {
    pub key: Option<&'t Token<'t>>,
    pub value: Value<'t>,
    /// With the key.
    pub source: &'t str,
}

impl<'t> Value<'t> {
    pub fn of(tokens: &'t [Token]) -> Self {
        let form = match tokens {
            [new, rest @ ..] if new.source() == "new" && !rest.is_empty() => Self::of(rest).form,
            [group] if group.is_group() => List::of(group).as_form(),
            [token] => scalar(token),
            [callee, group]
                if callee.kind == TokenKind::Word
                    && callee.source().contains(|c: char| !c.is_ascii_punctuation() && c != '−')
                    && group.is_group() =>
            {
                return Self::of_call(tokens, callee, group);
            }
            // Java's `int[][] {…}`
            [word, sizes @ .., group]
                if word.kind == TokenKind::Word
                    && group.kind == TokenKind::Curly
                    && sizes.iter().all(|size| size.kind == TokenKind::Square) =>
            {
                List::of(group).as_form()
            }
            _ => Form::Other,
        };
        Self { tokens, form }
    }

    fn of_call(tokens: &'t [Token], callee: &'t Token, group: &'t Token) -> Self {
        let list = List::of(group);
        if HOLDERS.contains(&callee.source()) && !list.tokens.is_empty() {
            return Self::of(list.tokens);
        }
        let form = if is_container(callee) {
            let mut arguments = list.tokens.split(Token::separates);
            let first = arguments
                .next()
                .filter(|_| arguments.all(|option| option.first().is_none_or(|key| key.is_word("dtype"))));
            // `List.of([…])` would be one list in another, but nobody writes that.
            let is_copy = group.kind == TokenKind::Round && !is_among(type_name(callee), "of aslist listof arrayof c");
            match first.filter(|_| is_copy).map(|first| Self::of(first).form) {
                Some(form @ (Form::List(_) | Form::Dict(_))) => form,
                _ if list.has_keys() => Form::Dict(list),
                _ => Form::List(List { bracket: TokenKind::Square, ..list }),
            }
        } else if group.kind == TokenKind::Curly
            && list.has_keys()
            && field::kind_in_identifier(callee.source()).is_none()
        {
            Form::Dict(list)
        } else {
            Form::Call(callee, list)
        };
        Self { tokens, form }
    }

    pub fn is_score(self) -> bool {
        matches!(self.form, Form::Score)
    }

    pub fn is_empty_list(self) -> bool {
        matches!(self.form, Form::List(list) if list.tokens.is_empty())
    }

    pub fn as_list(self) -> Option<List<'t>> {
        if let Form::List(list) = self.form { Some(list) } else { None }
    }

    pub fn unexpected(self, expected: &str) -> Fault {
        Fault::unexpected(self.tokens.source(), expected)
    }
}

fn scalar<'t>(token: &Token) -> Form<'t> {
    let word = token.word();
    let is_arithmetic = token.kind == TokenKind::Word
        && word.contains(|c: char| c.is_ascii_digit())
        && !word.contains(char::is_alphabetic);
    match field::truth(&word).filter(|_| token.kind == TokenKind::Word) {
        _ if token.is_score() => Form::Score,
        _ if token.is_nothing() => Form::Nothing,
        Some(truth) => Form::Truth(truth),
        None if !token.is_atom() || is_arithmetic || token.is_word("nan np.nan math.nan ? - + * _ % ...") => {
            Form::Other
        }
        None => Form::Name,
    }
}

/// `Node` in `tree.Node`, `&Node` and `Node<int>`.
pub(super) fn type_name<'t>(callee: &Token<'t>) -> &'t str {
    last_segment(callee.source().split('<').next().unwrap_or_default()).trim_start_matches('&')
}

pub(super) fn is_container(callee: &Token) -> bool {
    callee.source() != "C" && is_among(type_name(callee), CONTAINERS)
}

impl<'t> List<'t> {
    fn of(group: &'t Token) -> Self {
        Self { bracket: group.kind, tokens: &group.inner }
    }

    fn as_form(self) -> Form<'t> {
        if self.bracket == TokenKind::Curly && self.has_keys() { Form::Dict(self) } else { Form::List(self) }
    }

    fn has_keys(self) -> bool {
        matches!(self.tokens, [key, mark, ..] if key.is_atom() && mark.assigns())
    }

    pub fn items(self) -> Result<Vec<Item<'t>>> {
        Ok(self.tokens.entries()?.into_iter().map(Item::of).collect())
    }

    /// For a dictionary, in which every item has a key.
    pub fn keyed_items(self) -> Result<Vec<(&'t Token<'t>, Item<'t>)>> {
        let keyed = |item: Item<'t>| {
            item.key.map(|key| (key, item)).ok_or_else(|| item.value.unexpected("a key, a colon and a value"))
        };
        self.items()?.into_iter().map(keyed).collect()
    }
}

impl<'t> Item<'t> {
    pub fn of(entry: &'t [Token]) -> Self {
        let (key, value) = match entry {
            [key, mark, _, ..] if key.is_atom() && mark.assigns() => (Some(key), &entry[2..]),
            _ => (None, entry),
        };
        Self { key, value: Value::of(value), source: entry.source() }
    }
}

pub(super) fn field_of(key: &Token) -> Option<Field> {
    field::named(&key.word())
}
