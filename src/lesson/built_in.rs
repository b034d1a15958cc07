//! The lessons that come with the app. Links name them, so their names and questions never change.

use super::Lesson;

pub(crate) const BUILT_IN: [&str; 2] = ["first-lecture", "homework"];
const FILES: [&str; 2] = [include_str!("first-lecture.json"), include_str!("homework.json")];

pub(crate) fn built_in(name: &str) -> Option<Lesson> {
    let place = BUILT_IN.iter().position(|known| *known == name)?;
    Some(Lesson::read(FILES[place]).expect("a built-in lesson can be read"))
}
