//! Cuts code, typed lines and labels into tokens. What counts as a comment is for each format to say.

use super::cursor::{Cursor, INVISIBLE, is_blank};
use super::error::{Fault, Result};
use super::number;
use super::token::{Gap, Token, TokenKind};
use crate::tree::{MAX_LEVELS, MAX_NODES, TreeError};

/// A chance node with its probabilities takes three brackets a level, and the program around it a few more.
const MAX_BRACKETS: usize = 3 * MAX_LEVELS as usize + 16;
/// An object with every key has fewer tokens than this for each of the nodes that fit in 32 MB.
const MAX_TOKENS: usize = 8 * MAX_NODES as usize;
/// Nor has any form more numbers, with its numbering, its probabilities and its numbered nodes.
const MAX_NUMBERS: usize = 5 * MAX_NODES as usize / 2;
const ARROWS: [&str; 7] = ["->", "-->", "--->", "==>", "→", "⟶", "⇒"];

/// Where a comment might start.
pub(super) struct CommentSite<'a> {
    pub cursor: Cursor<'a>,
    /// The token before, if it is on the same line.
    pub previous: Option<TokenKind>,
    /// Whether nothing parts it from that token.
    pub is_attached: bool,
    pub is_in_brackets: bool,
}

/// Says whether a comment starts here. It ends at `*/` if it starts with `/*`, and otherwise with its line.
pub(super) type CommentRule = fn(&CommentSite) -> bool;

struct Lexer<'a> {
    cursor: Cursor<'a>,
    starts_comment: CommentRule,
    gap: Gap,
    /// The tokens so far. Those of an open pair of brackets follow its opening token.
    tokens: Vec<Token<'a>>,
    /// The index of each opening token that is not yet closed.
    open: Vec<usize>,
}

pub(super) fn tokenize(text: &str, starts_comment: CommentRule) -> Result<Vec<Token<'_>>> {
    let mut lexer =
        Lexer { cursor: Cursor::new(text), starts_comment, gap: Gap::Line, tokens: Vec::new(), open: Vec::new() };
    let (mut count, mut numbers) = (0, 0);
    while let Some(c) = lexer.cursor.peek() {
        if lexer.skip_blank(c)? {
            continue;
        }
        if matches!(c, ')' | ']' | '}') && !lexer.open.is_empty() {
            lexer.close(c)?;
        } else {
            let start = lexer.cursor;
            let kind = lexer.scan(c)?;
            lexer.push(kind, start)?;
            count += 1;
            numbers += usize::from(kind == TokenKind::Number);
        }
        if count > MAX_TOKENS || numbers > MAX_NUMBERS {
            return Err(Fault::at(lexer.cursor.rest, TreeError::TooManyNodes));
        }
        lexer.gap = Gap::None;
    }
    // Groups have taken their tokens away, and the readers need that memory.
    lexer.tokens.shrink_to_fit();
    match lexer.open.last().map(|&index| &lexer.tokens[index]) {
        Some(opening) => Err(Fault::never_closed(opening.source(), "bracket", closer(opening.kind))),
        None => Ok(lexer.tokens),
    }
}

fn closer(kind: TokenKind) -> &'static str {
    match kind {
        TokenKind::Round => ")",
        TokenKind::Square => "]",
        _ => "}",
    }
}

fn is_box_drawing(c: char) -> bool {
    ('─'..='╿').contains(&c)
}

impl<'a> Lexer<'a> {
    /// Passes over one space, comment or piece of markup.
    fn skip_blank(&mut self, c: char) -> Result<bool> {
        match c {
            '\n' => self.gap = if self.gap >= Gap::Line { Gap::BlankLine } else { Gap::Line },
            '\t' => self.gap = self.gap.max(Gap::Tab),
            INVISIBLE | '$' => {}
            _ if is_blank(c) => self.gap = self.gap.max(Gap::Space),
            // Lisp quotes a list, and Markdown its code.
            '\'' if self.cursor.sees("'(") && self.cursor.peek_ahead(2) != Some('\'') => {}
            '`' if !self.cursor.sees("`-") => {}
            '#' | '/' | '%' | '-' | ';' if self.sees_comment(self.previous_on_line(), self.gap) => {
                if self.cursor.eat("/*") {
                    self.cursor.take_until("*/", "comment")?;
                } else {
                    self.cursor.take_line();
                }
                return Ok(true);
            }
            _ => return Ok(false),
        }
        self.cursor.advance(1);
        Ok(true)
    }

    fn previous_on_line(&self) -> Option<TokenKind> {
        self.tokens.last().filter(|_| self.gap < Gap::Line).map(|token| token.kind)
    }

    fn sees_comment(&self, previous: Option<TokenKind>, gap: Gap) -> bool {
        let is_in_brackets = !self.open.is_empty();
        (self.starts_comment)(&CommentSite {
            cursor: self.cursor,
            previous,
            is_attached: gap == Gap::None,
            is_in_brackets,
        })
    }

    fn scan(&mut self, c: char) -> Result<TokenKind> {
        if matches!(c, '-' | '=' | '→' | '⟶' | '⇒') && ARROWS.iter().any(|arrow| self.cursor.eat(arrow)) {
            return Ok(TokenKind::Arrow);
        }
        let (kind, length) = match c {
            '(' => (TokenKind::Round, 1),
            '[' => (TokenKind::Square, 1),
            '{' => (TokenKind::Curly, 1),
            ')' | ']' | '}' => (TokenKind::Stray, 1),
            ',' => (TokenKind::Comma, 1),
            ';' => (TokenKind::Semicolon, 1),
            ':' | '<' if self.cursor.sees(":=") || self.cursor.sees("<- ") => (TokenKind::Equals, 2),
            ':' => (TokenKind::Colon, 1),
            '=' if self.cursor.sees("=>") => (TokenKind::Colon, 2),
            '=' if self.cursor.sees("==") => (TokenKind::Word, 2),
            '=' => (TokenKind::Equals, 1),
            '-' if self.cursor.sees("-- ") && self.gap < Gap::Line => (TokenKind::Arrow, 2),
            '|' | '+' | '`' | '\\' if self.stroke_length() > 0 => (TokenKind::Stroke, self.stroke_length()),
            '|' => (TokenKind::Pipe, 1),
            '"' | '\'' => return self.quoted(c),
            _ if is_box_drawing(c) => {
                self.cursor.take_while(is_box_drawing);
                return Ok(TokenKind::Stroke);
            }
            _ => return Ok(self.word()),
        };
        self.cursor.advance(length);
        Ok(kind)
    }

    /// `|--`, `+-` and `|__` are strokes, but `|-5` holds a score.
    fn stroke_length(&self) -> usize {
        let dashes = self.cursor.rest.chars().skip(1).take_while(|c| matches!(c, '-' | '_' | '─')).count();
        if dashes > 1 || (dashes == 1 && self.cursor.peek_ahead(2) == Some(' ')) { dashes + 1 } else { 0 }
    }

    fn quoted(&mut self, quote: char) -> Result<TokenKind> {
        if let Some(triple) = ["\"\"\"", "'''"].into_iter().find(|triple| self.cursor.rest.starts_with(triple)) {
            self.cursor.take(triple.len());
            self.cursor.take_until(triple, "string")?;
        } else if self.cursor.take_quoted(&['\n']).is_none() {
            // Prose and programs have other uses for a lone apostrophe.
            if quote == '"' {
                return Err(Fault::at(self.cursor.rest, "this quote is never closed. Expected \" on the same line."));
            }
            return Ok(self.word());
        }
        Ok(TokenKind::Quoted)
    }

    fn word(&mut self) -> TokenKind {
        let start = self.cursor;
        self.cursor.advance(1);
        loop {
            self.cursor.take(self.cursor.rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
            let ends = match self.cursor.peek() {
                Some(':') if self.cursor.eat("::") => continue,
                None | Some('(' | ')' | '[' | ']' | '{' | '}' | ',' | ';' | ':' | '=' | '|' | '"' | '$' | '`') => true,
                Some('#' | '/' | '%') => {
                    let is_number = start.peek().is_some_and(|first| !first.is_alphabetic());
                    self.sees_comment(Some(if is_number { TokenKind::Number } else { TokenKind::Word }), Gap::None)
                }
                Some('-' | '→' | '⟶' | '⇒') => ARROWS.iter().any(|arrow| self.cursor.sees(arrow)),
                Some(c) => (is_blank(c) && c != INVISIBLE) || is_box_drawing(c),
            };
            if ends {
                break;
            }
            self.cursor.advance(1);
        }
        self.take_argument_of_number(start);
        if number::is_number(self.cursor.since(start)) { TokenKind::Number } else { TokenKind::Word }
    }

    /// `float("inf")` and `Fraction(1, 3)` are each one number.
    fn take_argument_of_number(&mut self, start: Cursor<'a>) {
        if self.cursor.sees("(") && number::is_function(self.cursor.since(start)) {
            let mut after = self.cursor;
            after.take(after.rest.bytes().take(48).position(|byte| byte == b')').map_or(0, |length| length + 1));
            if number::is_number(after.since(start)) {
                self.cursor = after;
            }
        }
    }

    fn push(&mut self, kind: TokenKind, start: Cursor<'a>) -> Result<()> {
        let length = self.cursor.since(start).len() as u32;
        let token = Token { kind, gap: self.gap, rest: start.rest, length, inner: Box::default() };
        if token.is_group() {
            if self.open.len() == MAX_BRACKETS {
                return Err(Fault::at(token.source(), TreeError::TooDeep));
            }
            self.open.push(self.tokens.len());
        }
        let ends_percentage = token.source() == "%" && self.takes_percent_sign(token.gap);
        let follows_sign = kind == TokenKind::Number && self.ends_with_lone_sign() && !token.starts_line();
        if ends_percentage || follows_sign {
            let last = self.tokens.len() - 1;
            self.tokens[last].kind = kind;
            self.tokens[last].extend_to(&token);
        } else {
            self.tokens.push(token);
        }
        Ok(())
    }

    /// `50 %` is one word, as `50%` is.
    fn takes_percent_sign(&self, gap: Gap) -> bool {
        gap <= Gap::Space && self.tokens.last().is_some_and(|last| last.kind == TokenKind::Number)
    }

    /// As in `[4, - 7]`, where the sign cannot be a bullet or a dash.
    fn ends_with_lone_sign(&self) -> bool {
        let [.., before, sign] = &self.tokens[..] else { return false };
        let starts_list = self.open.last() == Some(&(self.tokens.len() - 2));
        (starts_list || before.separates() || before.assigns()) && !sign.starts_line() && sign.is_word("- +")
    }

    fn close(&mut self, c: char) -> Result<()> {
        let index = self.open.pop().unwrap_or_default();
        let expected = closer(self.tokens[index].kind);
        if !self.cursor.eat(expected) {
            let message = format!("“{c}” does not close the bracket that is open. Expected “{expected}”.");
            return Err(Fault::at(self.cursor.rest, message));
        }
        let inner = self.tokens.drain(index + 1..).collect();
        let group = &mut self.tokens[index];
        group.inner = inner;
        group.length = (group.rest.len() - self.cursor.rest.len()) as u32;
        Ok(())
    }
}
