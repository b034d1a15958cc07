//! A lesson in an address: `#lesson=…&page=2`. Its file travels compressed, and a built-in one by its name.

use super::{BUILT_IN, Lesson, LessonError, built_in};
use crate::document::split_fragment;
use crate::packed::{compress, expand};
use crate::wording::excerpt;

const KEPT: &str = "kept-";

/// Stands for a lesson that is too large for the address bar, and so must be open in the browser already.
pub(crate) fn kept_name(packed: &str) -> String {
    format!("{KEPT}{:016x}", super::fingerprint::fnv_hash(packed))
}

/// What an address says of its lesson.
pub(crate) enum Named {
    Whole(Lesson),
    /// The lesson was too large for the address, which holds its [`kept_name`].
    Kept(String),
}

impl Named {
    pub fn whole(self) -> Result<Lesson, LessonError> {
        match self {
            Self::Whole(lesson) => Ok(lesson),
            Self::Kept(_) => Err(LessonError::NotKept),
        }
    }
}

pub(crate) struct LessonAddress {
    pub lesson: Named,
    /// From 0.
    pub page: Option<usize>,
    pub is_presented: bool,
    /// Whether the editor opened it. That counts only in a browser that remembers doing so.
    pub is_from_editor: bool,
}

impl LessonAddress {
    /// Reads a whole address, or only its fragment. `None` if it is not to a lesson.
    pub fn parse(address: &str) -> Option<Result<Self, LessonError>> {
        let fragment = address.split_once('#').map_or(address, |(_, fragment)| fragment).trim();
        let is_to_lesson = !fragment.contains('\n') && fragment.split('&').any(|pair| pair.starts_with("lesson="));
        is_to_lesson.then(|| Self::from_fragment(fragment))
    }

    fn from_fragment(fragment: &str) -> Result<Self, LessonError> {
        let mut address =
            Self { lesson: Named::Kept(String::new()), page: None, is_presented: false, is_from_editor: false };
        for (key, value) in split_fragment(fragment).map_err(|error| LessonError::Address(error.to_string()))? {
            match (key.as_str(), value.as_str()) {
                ("lesson", name) if name.starts_with(KEPT) => address.lesson = Named::Kept(name.into()),
                ("lesson", packed) => address.lesson = Named::Whole(Lesson::unpack(packed)?),
                ("view", "present") => address.is_presented = true,
                ("from", "editor") => address.is_from_editor = true,
                ("page", number) => {
                    let place = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
                    let refusal = || format!("“{}” is not a page. Expected a whole number from 1.", excerpt(number));
                    address.page = Some(place.ok_or_else(|| LessonError::Address(refusal()))?);
                }
                _ => {
                    let pair = excerpt(&format!("{key}={value}"));
                    return Err(LessonError::Address(format!("“{pair}” is not one of lesson, page and view=present.")));
                }
            }
        }
        Ok(address)
    }
}

impl Lesson {
    /// The value of `lesson` in an address.
    pub fn pack(&self) -> String {
        let name = BUILT_IN.into_iter().find(|name| built_in(name).as_ref() == Some(self));
        name.map_or_else(|| compress(&self.to_json()), String::from)
    }

    pub fn unpack(packed: &str) -> Result<Self, LessonError> {
        built_in(packed).map_or_else(|| Self::read(&expand(packed).map_err(|_| LessonError::DamagedLink)?), Ok)
    }

    /// It opens the student's copy. It ends in a digit, since chat programs drop a dash from the end of an address.
    pub fn fragment(&self) -> String {
        format!("lesson={}&page=1", self.student_copy().pack())
    }
}
