//! The one tokenizer. It sees through typeset characters and drops comments, but never rewrites the text,
//! so positions and quoted names stay as the user gave them.

use super::error::is_line_break;
use super::token::{Gap, Token, TokenKind};
use super::{Reader, Result, number};
use crate::tree::{MAX_LEVELS, MAX_NODES, TreeError};
use crate::wording::plain_character;

/// An object takes two brackets for each level, and a wrapper a few more.
const MAX_BRACKETS: usize = 2 * MAX_LEVELS as usize + 8;
/// No notation spends more numbers on a node than a table with every column.
const MAX_NUMBERS: u32 = 5 * MAX_NODES;
const INVISIBLE: char = '\u{feff}';

struct Tokenizer<'r> {
    reader: &'r Reader<'r>,
    at: usize,
    gap: Gap,
    tokens: Vec<Token>,
    open: Vec<usize>,
    is_lisp: bool,
    is_graph: bool,
}

pub(super) fn tokenize(reader: &Reader<'_>) -> Result<Vec<Token>> {
    let is_lisp = reader.text.lines().any(|line| line.trim_start_matches([' ', '\'', INVISIBLE]).starts_with('('));
    let is_graph = reader.text.contains("graph");
    let mut tokenizer =
        Tokenizer { reader, at: 0, gap: Gap::Line, tokens: Vec::new(), open: Vec::new(), is_lisp, is_graph };
    let mut numbers = 0;
    while let Some(c) = tokenizer.peek(0) {
        let start = tokenizer.at;
        if !tokenizer.skip_blank(c)? {
            let kind = tokenizer.scan(c)?;
            tokenizer.push(kind, start)?;
            numbers += u32::from(kind == TokenKind::Number);
            if numbers > MAX_NUMBERS {
                return Err(reader.error(start as u32, &TreeError::TooManyNodes.to_string()));
            }
        }
    }
    match tokenizer.open.last() {
        Some(&index) => {
            let token = tokenizer.tokens[index];
            let message = format!("this bracket is never closed. Expected “{}”.", closer(token.kind));
            Err(reader.error(token.start, &message))
        }
        None => Ok(tokenizer.tokens),
    }
}

fn plain(c: char) -> char {
    if c.is_ascii() { c } else { plain_character(c).unwrap_or(INVISIBLE) }
}

fn closer(kind: TokenKind) -> char {
    match kind {
        TokenKind::Round => ')',
        TokenKind::Square => ']',
        _ => '}',
    }
}

fn is_stroke(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

impl<'r> Tokenizer<'r> {
    fn rest(&self) -> &'r str {
        &self.reader.text[self.at..]
    }

    fn peek(&self, ahead: usize) -> Option<char> {
        self.rest().chars().nth(ahead).map(plain)
    }

    fn sees(&self, expected: &str) -> bool {
        let mut ahead = self.rest().chars().map(plain);
        expected.chars().all(|c| ahead.next() == Some(c))
    }

    fn advance(&mut self, characters: usize) {
        self.at += self.rest().chars().take(characters).map(char::len_utf8).sum::<usize>();
    }

    fn advance_while(&mut self, wanted: fn(char) -> bool) {
        self.at += self.rest().find(|c| !wanted(plain(c))).unwrap_or(self.rest().len());
    }

    fn error(&self, message: &str) -> super::ReadError {
        self.reader.error(self.at as u32, message)
    }

    /// Passes over one space, comment or piece of markup.
    fn skip_blank(&mut self, c: char) -> Result<bool> {
        match c {
            _ if is_line_break(c) => self.gap = Gap::Line,
            '\t' => self.gap = self.gap.max(Gap::Tab),
            _ if c.is_whitespace() || c.is_control() => self.gap = self.gap.max(Gap::Space),
            INVISIBLE | '$' => {}
            '\'' if self.sees("'(") => {}
            '/' if self.sees("/*") => {
                let length = self.rest().find("*/");
                self.at += length.ok_or_else(|| self.error("this comment is never closed. Expected “*/”."))? + 1;
            }
            '`' | '~' if self.sees("```") || self.sees("~~~") => {
                self.advance_while(|c| matches!(c, '`' | '~'));
                self.advance_while(|c| c.is_ascii_alphabetic() || c == '+');
                return Ok(true);
            }
            '`' if !self.sees("`-") => {}
            _ if self.starts_comment(c) => {
                self.advance_while(|c| !is_line_break(c));
                return Ok(true);
            }
            _ => return Ok(false),
        }
        self.advance(1);
        Ok(true)
    }

    fn starts_comment(&self, c: char) -> bool {
        let starts_line = self.gap == Gap::Line;
        let after_atom = !starts_line && self.tokens.last().is_some_and(|token| token.is_atom());
        match c {
            // A spreadsheet's error stands where a score should be.
            '#' if ["#N/A", "#DIV/", "#VALUE!", "#REF!", "#NAME?", "#NUM!"].iter().any(|error| self.sees(error)) => {
                false
            }
            '#' => !(after_atom && self.open.is_empty() && self.peek(1).is_some_and(|c| c.is_ascii_digit())),
            '%' => true,
            '/' => self.sees("//"),
            // Between two names it is an edge.
            '-' if !self.sees("-- ") => false,
            '-' => !after_atom || !(self.open.is_empty() || self.is_graph),
            ';' if self.is_lisp && !(after_atom && (self.gap == Gap::None || self.open.is_empty())) => {
                let next = self.rest().strip_prefix(';').unwrap_or("").trim_start_matches(' ');
                let word = next.split(|c: char| !c.is_alphabetic()).next().unwrap_or("");
                starts_line || self.sees(";;") || !(word.is_empty() || number::is_number(word))
            }
            // A table's row may start with an empty cell, but then has more semicolons.
            ';' if starts_line => {
                let line = self.rest().split(is_line_break).next().unwrap_or("").trim_start_matches(';');
                line.starts_with(' ') && !line.contains(';')
            }
            _ => false,
        }
    }

    fn arrow_length(&self) -> Option<usize> {
        ["->", "-->", "--->", "==>", "→", "⟶", "⇒"].iter().find(|arrow| self.sees(arrow)).map(|a| a.chars().count())
    }

    fn scan(&mut self, c: char) -> Result<TokenKind> {
        let (kind, length) = match c {
            '(' => (TokenKind::Round, 1),
            '[' => (TokenKind::Square, 1),
            '{' => (TokenKind::Curly, 1),
            ')' | ']' | '}' => (self.close(c)?, 1),
            ',' => (TokenKind::Comma, 1),
            ';' => (TokenKind::Semicolon, 1),
            ':' if self.sees(":=") => (TokenKind::Equals, 2),
            ':' => (TokenKind::Colon, 1),
            '<' if self.sees("<- ") => (TokenKind::Equals, 2),
            '-' | '=' | '→' | '⟶' | '⇒' if self.arrow_length().is_some() => {
                (TokenKind::Arrow, self.arrow_length().unwrap_or(1))
            }
            '=' if self.sees("=>") => (TokenKind::Colon, 2),
            '=' => (TokenKind::Equals, 1),
            '-' if self.sees("-- ") => (TokenKind::Arrow, 2),
            '|' | '+' | '`' | '\\' if self.stroke_length() > 0 => (TokenKind::Stroke, self.stroke_length()),
            '|' => (TokenKind::Pipe, 1),
            '"' | '\'' => return self.quoted(c),
            _ if is_stroke(c) => {
                self.advance_while(is_stroke);
                return Ok(TokenKind::Stroke);
            }
            _ => return Ok(self.word()),
        };
        self.advance(length);
        Ok(kind)
    }

    /// `|--`, `+-` and `|__` are strokes, but `|-5` holds a score.
    fn stroke_length(&self) -> usize {
        let dashes = self.rest().chars().skip(1).take_while(|c| matches!(c, '-' | '_' | '─')).count();
        if dashes > 1 || (dashes == 1 && self.peek(2) == Some(' ')) { dashes + 1 } else { 0 }
    }

    fn close(&mut self, c: char) -> Result<TokenKind> {
        let Some(index) = self.open.pop() else { return Ok(TokenKind::Stray) };
        let expected = closer(self.tokens[index].kind);
        if c != expected {
            return Err(self.error(&format!("“{c}” does not close the bracket that is open. Expected “{expected}”.")));
        }
        self.tokens[index].size = (self.tokens.len() - index + 1) as u32;
        Ok(TokenKind::Close)
    }

    fn quoted(&mut self, quote: char) -> Result<TokenKind> {
        // Inside keyboard quotes, a typeset one is part of the name.
        let is_typeset = !self.rest().starts_with(quote);
        let mut escaped = false;
        for (offset, c) in self.rest().char_indices().skip(1).take_while(|&(_, c)| !is_line_break(c)) {
            if !escaped && (c == quote || (is_typeset && plain(c) == quote)) {
                self.at += offset + c.len_utf8();
                return Ok(TokenKind::Quoted);
            }
            escaped = !escaped && c == '\\';
        }
        Err(self.error(&format!("this quote is never closed. Expected {quote} on the same line.")))
    }

    fn word(&mut self) -> TokenKind {
        let start = self.at;
        self.advance(1);
        loop {
            self.at += self.rest().bytes().take_while(u8::is_ascii_alphanumeric).count();
            let Some(c) = self.peek(0) else { break };
            let ends = match c {
                ':' if self.sees("::") => {
                    self.advance(1);
                    false
                }
                '(' | ')' | '[' | ']' | '{' | '}' | ',' | ';' | ':' | '=' | '|' | '"' | '$' | '#' | '`' => true,
                '/' => self.sees("//") || self.sees("/*"),
                '-' | '→' | '⟶' | '⇒' => self.arrow_length().is_some(),
                _ => c.is_whitespace() || c.is_control() || is_stroke(c),
            };
            if ends {
                break;
            }
            self.advance(1);
        }
        let text = self.reader.text;
        if self.sees("(") && number::is_function(&text[start..self.at]) {
            let argument = self.rest().bytes().take(48).position(|byte| byte == b')');
            self.at += argument.map_or(0, |length| length + 1);
        }
        if number::is_number(&text[start..self.at]) { TokenKind::Number } else { TokenKind::Word }
    }

    fn push(&mut self, kind: TokenKind, start: usize) -> Result<()> {
        let mut token = Token { kind, gap: self.gap, start: start as u32, size: (self.at - start) as u32 };
        self.gap = Gap::None;
        // A sign set apart from its number, where it cannot be a bullet or a dash.
        if let [.., before, sign] = self.tokens[..]
            && (kind, sign.kind) == (TokenKind::Number, TokenKind::Word)
            && (before.opens() || before.separates() || before.assigns())
            && sign.gap.max(token.gap) < Gap::Line
            && matches!(&*self.reader.atom(sign), "-" | "+")
        {
            self.tokens.pop();
            token = Token { kind, size: token.end() - sign.start, ..sign };
        }
        if token.opens() {
            if self.open.len() == MAX_BRACKETS {
                return Err(self.reader.error(token.start, &TreeError::TooDeep.to_string()));
            }
            self.open.push(self.tokens.len());
        }
        self.tokens.push(token);
        Ok(())
    }
}
