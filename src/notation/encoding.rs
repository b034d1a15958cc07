//! A file's bytes as text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde::{Deserialize, Serialize};

use super::{MAX_TEXT_BYTES, ReadError};

/// The detector weighs every encoding at each byte after the ASCII ones, which takes seconds for a whole large file.
const MOST_BYTES_WEIGHED: usize = 1 << 18;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Decoded {
    pub text: String,
    /// Names the encoding, if it is not one of Unicode's.
    pub note: Option<String>,
}

pub(super) fn check_size(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_TEXT_BYTES { Err(ReadError::new("The text is over 32 MB, which is the limit.")) } else { Ok(()) }
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded, ReadError> {
    check_size(bytes.len())?;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let sample = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + MOST_BYTES_WEIGHED);
    detector.feed(&bytes[..sample], sample == bytes.len());
    let guess = detector.guess(None, Utf8Detection::Allow);
    // A byte-order mark overrules the guess.
    let (text, encoding, is_malformed) = guess.decode(bytes);
    if is_malformed || text.contains('\0') {
        return Err(ReadError::new("The file is not text. Save it as plain text or as CSV."));
    }
    let note = (![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding))
        .then(|| format!("The file was read as {}. If a name looks wrong, save it as UTF-8.", encoding.name()));
    Ok(Decoded { text: text.into_owned(), note })
}

/// What [`decode`] would give for a file such as we write. The page has only this, since the encodings' tables are large.
pub(crate) fn decode_if_utf8(bytes: &[u8]) -> Option<Decoded> {
    let text = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'))?;
    Some(Decoded { text: text.strip_prefix('\u{feff}').unwrap_or(text).to_owned(), note: None })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unicode_needs_no_note() {
        let expected = Decoded { text: "é –1".into(), note: None };
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(decode(&"\u{feff}é –1".encode_utf16().flat_map(bytes).collect::<Vec<_>>()).unwrap(), expected);
        }
        for text in ["é –1", "\u{feff}é –1"] {
            assert_eq!(decode(text.as_bytes()).unwrap(), expected);
            assert_eq!(decode_if_utf8(text.as_bytes()).unwrap(), expected);
        }
    }

    #[test]
    fn any_other_encoding_is_named() {
        for (encoding, text) in [
            (encoding_rs::WINDOWS_1252, "Début\n  côté gauche = –1\n  côté droit = 2"),
            (encoding_rs::WINDOWS_1251, "Начало игры\n  первый ход = 1\n  второй ход = 2"),
            (encoding_rs::GBK, "博弈开始\n  第一种走法 = 1\n  第二种走法 = 2"),
        ] {
            let decoded = decode(&encoding.encode(text).0).unwrap();
            assert_eq!(decoded.text, text);
            assert!(decoded.note.unwrap().contains(encoding.name()));
        }
    }

    #[test]
    fn a_workbook_is_not_text() {
        assert!(decode(b"PK\x03\x04\x14\0\0\0\x08\0\0\0!\0").is_err());
    }
}
