//! Long texts, compressed so that a link can hold them.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::notation::MAX_TEXT_BYTES;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(crate) enum ExpandError {
    #[error("The compressed tree is damaged or cut short. Ask for the whole link.")]
    Damaged,
    #[error("The tree's text is over 32 MB, which is the limit.")]
    TooLong,
}

/// zlib's checksum catches a link that was cut short or mistyped.
pub(crate) fn compress(text: &str) -> String {
    let effort = if text.len() < 100_000 { 9 } else { 1 };
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), effort))
}

pub(crate) fn expand(packed: &str) -> Result<String, ExpandError> {
    let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| ExpandError::Damaged)?;
    let bytes = decompress_to_vec_zlib_with_limit(&bytes, MAX_TEXT_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ExpandError::TooLong,
        _ => ExpandError::Damaged,
    })?;
    String::from_utf8(bytes).map_err(|_| ExpandError::Damaged)
}
