//! The small pieces of English and typography that every message shares.

pub(crate) const LONGEST_EXCERPT: usize = 40;

/// The start of a user's text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let shown = text.chars().take(LONGEST_EXCERPT).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(text.chars().nth(LONGEST_EXCERPT).map(|_| '…')).collect()
}

/// The keyboard character that a typeset or full-width one stands for. `None` for invisible marks.
pub(crate) fn plain_character(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{202a}'..='\u{202e}' => {
            return None;
        }
        '−' | '\u{2010}'..='\u{2015}' | '﹣' => '-',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' | '‚' => '\'',
        '⁄' | '∕' => '/',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0)?,
        _ => c,
    })
}

/// `1,048,575`
pub(crate) fn grouped(count: u32) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// `−1.41`. Formatting a float directly would add its large tables to the page's download.
pub(crate) fn hundredths(number: f64) -> String {
    let digits = (number.abs() * 100.0).round() as u128;
    format!("{}{}.{:02}", if number < 0.0 && digits > 0 { "−" } else { "" }, digits / 100, digits % 100)
}

/// `1 leaf`, `8 leaves`
pub(crate) fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(characters).collect()
}

pub(crate) fn leaves(count: u32) -> String {
    counted(count, "leaf", "leaves")
}

/// `H`, `H and M`, `H, M and N`; past `most` items, `H, M and 12 more`.
pub(crate) fn listed(items: impl Iterator<Item = String>, total: usize, most: usize) -> String {
    let mut shown: Vec<String> = items.take(if total > most { most - 1 } else { most }).collect();
    if total > most {
        shown.push(format!("{} more", grouped((total - shown.len()) as u32)));
    }
    match shown.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_lists_read_as_english() {
        assert_eq!(leaves(1), "1 leaf");
        assert_eq!(leaves(1_048_005), "1,048,005 leaves");
        let letters = |count| listed("ABCDE".chars().map(String::from).take(count), count, 3);
        assert_eq!([1, 2, 3, 5].map(letters), ["A", "A and B", "A, B and C", "A, B and 3 more"]);
    }
}
