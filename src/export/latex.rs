//! Text for pdflatex, with no package and only the fonts that every installation has.

use super::ExportError;

const GREEK: [&str; 25] = [
    "alpha",
    "beta",
    "gamma",
    "delta",
    "varepsilon",
    "zeta",
    "eta",
    "theta",
    "iota",
    "kappa",
    "lambda",
    "mu",
    "nu",
    "xi",
    "mathit{o}",
    "pi",
    "rho",
    "varsigma",
    "sigma",
    "tau",
    "upsilon",
    "varphi",
    "chi",
    "psi",
    "omega",
];
/// TeX has no command for a capital that looks like a Latin one.
const GREEK_CAPITALS: [&str; 25] = [
    "A", "B", "Gamma", "Delta", "E", "Z", "H", "Theta", "I", "K", "Lambda", "M", "N", "Xi", "O", "Pi", "P", "Sigma",
    "Sigma", "T", "Upsilon", "Phi", "X", "Psi", "Omega",
];
/// Accented letters that need a font encoding other than the default.
const NOT_IN_DEFAULT_FONTS: &str = "ÐðÞþĄąĐđĘęĦħĮįĲĳĸĿŀŉŊŋŦŧŲųſ";

pub(super) fn escape(text: &str) -> Result<String, ExportError> {
    let refusal = |c| ExportError::NoGlyph(c, crate::wording::excerpt(text));
    let mut escaped = String::new();
    for c in text.chars() {
        let piece = character(c).ok_or_else(|| refusal(c))?;
        // Two hyphens would join into a dash, and two quotes into one.
        if "-'`".contains(c) && escaped.ends_with(['-', '\'', '`', '!', '?']) {
            escaped += "{}";
        }
        escaped += &piece;
    }
    Ok(escaped)
}

fn character(c: char) -> Option<String> {
    let math = |command: &str| format!("${{\\{command}}}$");
    Some(match c {
        '\t' | '\u{a0}' => " ".into(),
        '%' | '&' => format!("\\{c}"),
        '#' | '$' => format!("{{\\char{}}}", c as u32),
        '\\' | '{' | '}' | '_' | '^' | '~' | '"' => format!("\\texttt{{\\char{}}}", c as u32),
        '<' | '>' | '|' => format!("${{{c}}}$"),
        '−' => "${-}$".into(),
        '⁺' => "$^+$".into(),
        '⁻' => "$^-$".into(),
        '≤' => math("leq"),
        '≥' => math("geq"),
        '≈' => math("approx"),
        '√' => math("surd"),
        '≠' => math("neq"),
        '∞' => math("infty"),
        '×' => math("times"),
        '÷' => math("div"),
        '±' => math("pm"),
        '·' => math("cdot"),
        '→' => math("rightarrow"),
        '←' => math("leftarrow"),
        '…' => "\\dots{}".into(),
        'α'..='ω' => math(GREEK[c as usize - 'α' as usize]),
        'Α'..='Ω' => match GREEK_CAPITALS[c as usize - 'Α' as usize] {
            latin if latin.len() == 1 => latin.into(),
            command => math(command),
        },
        ' '..='~' | '–' | '—' | '“' | '”' | '‘' | '’' => c.into(),
        'À'..='ſ' if !NOT_IN_DEFAULT_FONTS.contains(c) => c.into(),
        _ => return None,
    })
}

/// `\url` takes its text as it is, but for braces, backslashes, carets and whatever is not ASCII.
pub(super) fn url(link: &str) -> String {
    let is_safe = |byte: u8| byte.is_ascii_graphic() && !b"{}\\^".contains(&byte);
    link.bytes().map(|byte| if is_safe(byte) { char::from(byte).into() } else { format!("%{byte:02X}") }).collect()
}
