//! A score for serde, as its exact text. Use it with `#[serde(with)]`, so that `Score` promises no format.

use serde::{Deserialize, Deserializer, Serializer, de};

use super::Score;

pub(crate) fn serialize<S: Serializer>(score: &Score, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&score.to_string())
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Score, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
}

/// The same for a list of scores.
pub(crate) mod list {
    use super::{Deserialize, Deserializer, Score, Serializer, de};

    pub(crate) fn serialize<S: Serializer>(scores: &[Score], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(scores.iter().map(Score::to_string))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Score>, D::Error> {
        Vec::<String>::deserialize(deserializer)?.iter().map(|text| text.parse().map_err(de::Error::custom)).collect()
    }
}
