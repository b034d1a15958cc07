//! The lessons that come with the app. Links name them, so their names and questions never change.

use super::Lesson;

pub(crate) const BUILT_IN: [&str; 5] =
    ["first-lecture", "homework", "second-lecture", "second-homework", "practice-exam"];
const FILES: [&str; 5] = [
    include_str!("shelf/first-lecture.json"),
    include_str!("shelf/homework.json"),
    include_str!("shelf/second-lecture.json"),
    include_str!("shelf/second-homework.json"),
    include_str!("shelf/practice-exam.json"),
];

pub(crate) fn built_in(name: &str) -> Option<Lesson> {
    let place = BUILT_IN.iter().position(|known| *known == name)?;
    Some(Lesson::read(FILES[place]).expect("a built-in lesson can be read"))
}
