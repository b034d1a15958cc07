//! The HTML that DOT and Mermaid allow in a label.

const ENTITIES: [(&str, char); 10] = [
    ("amp", '&'),
    ("lt", '<'),
    ("gt", '>'),
    ("quot", '"'),
    ("nbsp", ' '),
    ("minus", '−'),
    ("infin", '∞'),
    ("le", '≤'),
    ("ge", '≥'),
    ("ndash", '–'),
];

/// A tag that breaks the line becomes a space, and any other is dropped.
pub(super) fn plain_text(markup: &str) -> String {
    let mut parts = markup.split('<');
    let mut text = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once('>').filter(|_| part.starts_with(|c: char| c == '/' || c.is_ascii_alphabetic())) {
            Some((tag, after)) => {
                let breaks = ["br", "/td", "/p", "/div"].iter().any(|name| tag.to_ascii_lowercase().starts_with(name));
                text.extend([if breaks { " " } else { "" }, after]);
            }
            None => text.extend(["<", part]),
        }
    }
    unescape(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Undoes `&amp;` and `&#38;`, and Mermaid's `#amp;` and `#38;`.
pub(super) fn unescape(text: &str) -> String {
    let mut plain = String::new();
    for part in text.split_inclusive(';') {
        let entity = part.strip_suffix(';').and_then(|part| part.rsplit_once(['&', '#'])).and_then(|(before, name)| {
            let named = ENTITIES.iter().find(|(known, _)| *known == name).map(|&(_, c)| c);
            Some((before.strip_suffix('&').unwrap_or(before), named.or_else(|| char::from_u32(name.parse().ok()?))?))
        });
        plain.push_str(entity.map_or(part, |(before, _)| before));
        plain.extend(entity.map(|(_, c)| c));
    }
    plain
}
