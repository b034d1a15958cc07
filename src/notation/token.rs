//! Tokens, and the ways to walk a run of them. A bracketed group counts as one piece of the run.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TokenKind {
    Word,
    Number,
    Quoted,
    Round,
    Square,
    Curly,
    Close,
    /// A closing bracket that closes nothing, as in `1)`.
    Stray,
    Comma,
    Semicolon,
    /// `:` or `=>`
    Colon,
    Equals,
    Pipe,
    Arrow,
    /// Part of a line drawn with box characters.
    Stroke,
}

/// The widest space before a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    Tab,
    Line,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token {
    pub kind: TokenKind,
    pub gap: Gap,
    /// Byte offset in the text as the user gave it.
    pub start: u32,
    /// For an opening bracket, how many tokens its group has. For any other token, how many bytes it has.
    pub size: u32,
}

impl Token {
    pub fn opens(self) -> bool {
        matches!(self.kind, TokenKind::Round | TokenKind::Square | TokenKind::Curly)
    }

    pub fn is_atom(self) -> bool {
        matches!(self.kind, TokenKind::Word | TokenKind::Number | TokenKind::Quoted)
    }

    pub fn separates(self) -> bool {
        matches!(self.kind, TokenKind::Comma | TokenKind::Semicolon)
    }

    pub fn assigns(self) -> bool {
        matches!(self.kind, TokenKind::Colon | TokenKind::Equals)
    }

    /// Not for an opening bracket.
    pub fn end(self) -> u32 {
        self.start + self.size
    }

    /// How many tokens make the piece that starts here.
    pub fn reach(self) -> usize {
        if self.opens() { self.size as usize } else { 1 }
    }
}

/// Each token or whole group, with its index.
pub(super) fn pieces(tokens: &[Token]) -> impl Iterator<Item = (usize, &[Token])> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = next;
        next += tokens.get(start)?.reach();
        Some((start, &tokens[start..next]))
    })
}

/// The index of the first wanted token that is outside all brackets.
pub(super) fn find(tokens: &[Token], wanted: fn(Token) -> bool) -> Option<usize> {
    pieces(tokens).find(|(_, piece)| wanted(piece[0])).map(|(index, _)| index)
}

pub(super) fn has(tokens: &[Token], kind: TokenKind) -> bool {
    pieces(tokens).any(|(_, piece)| piece[0].kind == kind)
}

/// The runs between tokens of one kind, empty ones included.
pub(super) fn split(tokens: &[Token], kind: TokenKind) -> Vec<&[Token]> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (index, _) in pieces(tokens).filter(|(_, piece)| piece[0].kind == kind) {
        parts.push(&tokens[start..index]);
        start = index + 1;
    }
    parts.push(&tokens[start..]);
    parts
}

/// What is between the brackets, if the run is exactly one group.
pub(super) fn inside(tokens: &[Token]) -> Option<&[Token]> {
    (tokens.first()?.opens() && tokens[0].reach() == tokens.len()).then(|| &tokens[1..tokens.len() - 1])
}

/// The lines that hold something. A line runs on while a bracket is open, and after `=`.
pub(super) fn lines(tokens: &[Token]) -> Vec<&[Token]> {
    let (mut lines, mut start) = (Vec::new(), 0);
    for (index, piece) in pieces(tokens).skip(1) {
        if piece[0].gap == Gap::Line && !(tokens[index - 1].kind == TokenKind::Equals && piece[0].opens()) {
            lines.push(&tokens[start..index]);
            start = index;
        }
    }
    lines.push(&tokens[start..]);
    lines.retain(|line| !line.iter().all(|token| token.separates() || token.kind == TokenKind::Pipe));
    lines
}

/// The run without the commas and semicolons at its end.
pub(super) fn trimmed(tokens: &[Token]) -> &[Token] {
    &tokens[..tokens.iter().rposition(|token| !token.separates()).map_or(0, |last| last + 1)]
}

/// The whole run as one token.
pub(super) fn joined(tokens: &[Token]) -> Option<Token> {
    match *tokens {
        [] => None,
        [only] => Some(only),
        [first, .., last] => Some(Token { kind: TokenKind::Word, size: last.end() - first.start, ..first }),
    }
}
