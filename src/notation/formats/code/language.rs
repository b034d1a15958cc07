//! The language of a program, which says what its comments are, and how it could print its tree.

use crate::notation::error::{Fault, Remedy};
use crate::notation::formats::filled_lines;
use crate::notation::lexer::{CommentRule, CommentSite};
use crate::notation::number;
use crate::notation::token::TokenKind;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    Python,
    JavaScript,
    Java,
    CSharp,
    Cpp,
    Rust,
}

impl Language {
    /// `None` for a snippet, which may be in any language or in none.
    pub fn of(text: &str) -> Option<Self> {
        // Each language is here before those that share some of its marks.
        let in_order = [Self::Rust, Self::Cpp, Self::CSharp, Self::JavaScript, Self::Java, Self::Python];
        let marked = filled_lines(text).filter_map(|line| in_order.iter().position(|language| language.marks(line)));
        marked.min().map(|index| in_order[index])
    }

    /// Prose and node names may have any word, so a mark is a word with its language's punctuation.
    fn marks(self, line: &str) -> bool {
        let starts = |words: &[&str]| words.iter().any(|word| line.starts_with(word));
        let makes_node =
            || line.ends_with(';') && line.contains("= new ") && line.contains('(') && !line.starts_with(['#', '"']);
        match self {
            Self::Rust => (starts(&["fn ", "pub fn "]) && line.ends_with('{')) || starts(&["#[derive", "use std::"]),
            Self::Cpp => {
                starts(&["#include", "using namespace ", "int main(", "std::"])
                    || (makes_node() && line.contains(['*', '>']) && !line.contains('<'))
            }
            Self::CSharp => starts(&["using System", "Console.Write"]),
            Self::JavaScript => {
                let declares = starts(&["const ", "let ", "var "]) && line.contains('=') && !line.contains(['!', ']']);
                (declares && makes_node())
                    || starts(&["console.log(", "constructor("])
                    || (starts(&["function "]) && line.ends_with('{'))
            }
            Self::Java => {
                (starts(&["public ", "private ", "static ", "import "]) && line.ends_with([';', '{']))
                    || makes_node()
                    || starts(&["System.out."])
            }
            Self::Python => {
                let defines = starts(&["def ", "class "])
                    && line.ends_with(':')
                    && (line.contains('(') || line.matches(' ').count() == 1);
                let imports = (starts(&["import "]) && matches!(line.matches(' ').count(), 1 | 3))
                    || (starts(&["from "]) && line.contains(" import "));
                defines || imports || starts(&["print(", "if __name__"])
            }
        }
    }

    /// Refuses a program, with the lines that would make it print its tree.
    pub fn refusal(self, place: &str, cause: &str) -> Fault {
        let message = format!(
            "{cause}, and a program is never run here. Add these lines, with your own names for root, children and \
             value. Then run it, and use what it prints."
        );
        Fault::at(place, message).with(Remedy::Code(self.printer().into()))
    }

    fn printer(self) -> &'static str {
        match self {
            Self::Python => include_str!("printers/python.txt"),
            Self::JavaScript => include_str!("printers/javascript.txt"),
            Self::Java => include_str!("printers/java.txt"),
            Self::CSharp => include_str!("printers/csharp.txt"),
            Self::Cpp => include_str!("printers/cpp.txt"),
            Self::Rust => include_str!("printers/rust.txt"),
        }
        .trim_end()
    }
}

pub(super) fn comment_rule(language: Option<Language>, text: &str) -> CommentRule {
    match language {
        Some(Language::Python) => |site| site.cursor.sees("#"),
        // A line that starts with `#` is for the preprocessor.
        Some(_) => |site| is_c_comment(site) || (site.cursor.sees("#") && site.previous.is_none()),
        None if filled_lines(text).any(|line| line.trim_start_matches('\'').starts_with('(')) => {
            |site| is_snippet_comment(site) || is_lisp_comment(site)
        }
        None => is_snippet_comment,
    }
}

fn is_c_comment(site: &CommentSite) -> bool {
    site.cursor.sees("//") || site.cursor.sees("/*")
}

/// Those of Python, C, MATLAB, Haskell and Lua. After a number, `%` is a percent sign unless words follow.
fn is_snippet_comment(site: &CommentSite) -> bool {
    match site.cursor.peek() {
        Some('#') => !["#N/A", "#'", "#("].iter().any(|start| site.cursor.sees(start)),
        Some('%') => site.previous != Some(TokenKind::Number) || (!site.is_attached && leads_words(site)),
        Some('-') => site.cursor.sees("-- "),
        Some(';') => site.previous.is_none() && !site.is_in_brackets,
        _ => is_c_comment(site),
    }
}

/// A semicolon may also separate scores.
fn is_lisp_comment(site: &CommentSite) -> bool {
    let ends_score = site.is_attached && matches!(site.previous, Some(TokenKind::Word | TokenKind::Number));
    site.cursor.sees(";") && !ends_score && (site.previous.is_none() || site.cursor.sees(";;") || leads_words(site))
}

fn leads_words(site: &CommentSite) -> bool {
    let mut cursor = site.cursor;
    cursor.advance(1);
    cursor.skip_spaces();
    let word = cursor.take_while(char::is_alphabetic);
    !word.is_empty() && !number::is_number(word)
}
