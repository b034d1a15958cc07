//! A file's bytes as text.

use super::{MAX_TEXT_BYTES, ReadError, Result};

/// Bytes 0x80 to 0x9F. The others are the same as in Unicode.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

pub(super) fn check_size(bytes: usize) -> Result<()> {
    if bytes > MAX_TEXT_BYTES { Err(ReadError::new("The text is over 32 MB, which is the limit.")) } else { Ok(()) }
}

/// Takes UTF-8 and UTF-16, with or without a byte-order mark, and Windows-1252.
pub(crate) fn decode(bytes: &[u8]) -> Result<String> {
    check_size(bytes.len())?;
    // Only UTF-16 has zero bytes, as the high half of each ASCII character.
    let zeros = |side| bytes.iter().take(4096).skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ if zeros(1) > zeros(0) => utf16(bytes, u16::from_le_bytes),
        _ if zeros(0) > 0 => utf16(bytes, u16::from_be_bytes),
        _ => {
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            Some(str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(windows_1252).collect(), str::to_owned))
        }
    };
    text.filter(|text| !text.contains('\0') && !bytes.starts_with(b"PK\x03\x04"))
        .ok_or_else(|| ReadError::new("The file is not text. Expected UTF-8, UTF-16 or Windows-1252."))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).map(|c| c.ok()).collect()
}

fn windows_1252(&byte: &u8) -> char {
    let special = (0x80..0xa0).contains(&byte).then(|| WINDOWS_1252.chars().nth(usize::from(byte - 0x80)));
    special.flatten().unwrap_or(byte.into())
}
