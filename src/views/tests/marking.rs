//! The teacher's marking as stored work, and a student's answers in a course system.

use super::teach::teacher_with;
use super::*;
use crate::export::saved_length;
use crate::lesson::marks::{Gradebook, Marking, habit_lecture, mark};
use crate::lesson::{BUILT_IN, MOST_SUSPENDED, Response, built_in};
use crate::practice::Habit;
use crate::tree::SeededRandom;
use crate::views::teach::Panel;

const LESSON: &str = include_str!("../../../tests/fixtures/v2/lesson.json");
const HAND_IN: &str = include_str!("../../../tests/fixtures/v2/hand-in.json");

impl Page {
    fn marking(&self) -> Option<Rc<Marking>> {
        self.state::<Teach>().marks.of(self.state::<Lessons>().chosen_id()).cloned()
    }

    fn book(&self) -> Gradebook {
        let marking = self.marking().unwrap();
        marking.applied_to(mark(&self.written(), &marking.hand_ins().unwrap()).unwrap())
    }

    fn give(&mut self, column: usize, score: &str, comment: &str) -> &mut Self {
        let book = self.book();
        let name = CellName { student: book.rows[0].key.clone(), page: book.columns[column].id.clone() };
        let answer = book.rows[0].cells[column].answer_hash;
        self.act(MarksAction::Open(Panel::Answer(name.clone())));
        self.act(MarksAction::Give(name.clone(), answer, score.parse().ok())).act(MarksAction::Comment(
            name,
            answer,
            comment.into(),
        ))
    }

    fn total_and_notes(&self) -> String {
        let book = self.book();
        format!("{} {}", book.rows[0].total(), book.notes(&book.rows[0]).join(" "))
    }

    fn join(&mut self, student: &str, suspended: &str) -> &mut Self {
        self.act(LessonAction::JoinCourse { student: student.into(), suspended: suspended.into() })
    }
}

fn marked_class() -> Page {
    let mut page = teacher_with(LESSON);
    page.act(paste(HAND_IN)).give(4, "1.5", "Nearly, Zelda").give(3, "0.5", "");
    page
}

#[test]
fn a_marking_outlasts_a_reload_and_travels_as_a_file_and_in_a_backup() {
    let page = marked_class();
    assert_eq!(page.total_and_notes(), "7 ");
    assert_eq!(page.reloaded_copy().book(), page.book());
    assert_eq!(Page::open("").act(paste(&page.marking().unwrap().to_file(&page.written()))).book(), page.book());

    let mut elsewhere = Page::open("");
    assert!(elsewhere.act(paste(&backup(&page))).notice_text().contains("1 class's marking"));
    let ids: Vec<String> = elsewhere.state::<Lessons>().own().map(|(id, _)| id.clone()).collect();
    assert_eq!((ids.len(), elsewhere.act(TeachAction::Choose(ids[0].clone())).book()), (1, page.book()));
    assert_eq!(page.address(), "view=teach&step=0");
}

#[test]
fn one_button_removes_all_of_the_students_data() {
    let mut page = marked_class();
    let book = page.book();
    page.act(MarksAction::Search("s123".into())).act(MarksAction::Remove);
    let shared = crate::app::Host::shared_storage(&page.window);
    assert!(shared.keys().iter().all(|key| !key.contains("marking") && !shared.get(key).unwrap().contains("s123")));
    assert!(!backup(&page).contains("Zelda"));
    assert_eq!(page.accept_offer().reloaded_copy().book(), book);
}

#[test]
fn mended_points_keep_the_teachers_marks_and_a_new_answer_does_not() {
    let mut page = marked_class();
    page.act(TeachAction::SelectPage(0)).act(LessonEdit::Page(PageEdit::Points("10".parse().unwrap())));
    assert_eq!(page.act(paste(HAND_IN)).total_and_notes(), "14 ");
    let later = HAND_IN.replace("16:41", "16:50").replace("Because", "Since");
    let notes = page.act(paste(&later)).total_and_notes();
    assert!(notes.starts_with("12.5 ") && notes.contains("You gave 1.5 to an earlier answer to page 3"), "{notes}");
}

#[test]
fn hand_ins_for_a_built_in_lesson_follow_it_into_a_copy() {
    let mut page = Page::open("");
    page.act(paste(include_str!("../../../tests/fixtures/v1/homework-hand-in.json")))
        .act(LessonEdit::Retitle("Mine".into()));
    assert_eq!(page.reloaded_copy().total_and_notes(), "10 ");
}

#[test]
fn two_markers_work_is_merged() {
    let mut other = teacher_with(LESSON);
    other.act(paste(HAND_IN)).give(4, "2", "Well put").give(0, "1", "");
    let mut page = marked_class();
    assert!(page.act(paste(&other.marking().unwrap().to_file(&other.written()))).notice_text().contains("in 1 score"));
    assert_eq!(
        (page.total_and_notes(), page.book().rows[0].cells[4].comment.as_str()),
        ("5 ".into(), "Nearly, Zelda\n\nWell put")
    );
}

#[test]
fn every_habit_has_a_lecture_page() {
    let homework = built_in("homework").unwrap();
    let page = homework.pages.iter().find(|page| page.ask().is_some()).unwrap();
    for &habit in Habit::ON_PAPER {
        let lecture = habit_lecture(habit, page).unwrap_or_else(|| panic!("{habit:?}"));
        assert!(lecture.pages[0].text.starts_with("Watch ") && lecture.check_words().is_ok());
    }
}

#[test]
fn answers_resume_on_another_computer_and_fit_as_the_export_says() {
    for name in BUILT_IN.into_iter().filter(|name| !name.contains("lecture")) {
        let (mut page, lesson) = (Page::open(&format!("lesson={name}")), built_in(name).unwrap());
        page.join("0042", "");
        for (place, _) in lesson.questions() {
            page.act(LessonAction::GoTo(place)).answer_rightly();
        }
        let suspended = page.state::<Lessons>().suspended().unwrap();
        assert!(
            suspended.left_out.is_empty() && suspended.text.len() <= saved_length(&lesson),
            "{name}: {}",
            suspended.text.len()
        );
        let mut elsewhere = Page::open(&format!("lesson={name}"));
        assert_eq!(
            elsewhere.join("0042", &suspended.text).state::<Lessons>().hand_in(""),
            page.state::<Lessons>().hand_in("")
        );
    }
}

#[test]
fn a_released_state_resumes_unless_this_browser_has_later_work() {
    let suspended = include_str!("../../../tests/fixtures/v1/suspended.txt").trim();
    let mut page = Page::open("");
    assert_eq!(page.act(paste(LESSON)).join("s123", suspended).total().to_string(), "3");
    page.act(LessonAction::GoTo(4));
    for _ in 0..200 {
        page.act(LessonAction::Respond(Response::Text("Later".into())))
            .act(LessonAction::Respond(Response::Text("Later.".into())));
    }
    assert_eq!(page.join("s123", suspended).state::<Lessons>().response(), Some(Response::Text("Later.".into())));
    assert!(matches!(page.join("s123", "damaged").state::<Lessons>().course(), Course::Unavailable(_)));
}

#[test]
fn an_answer_with_no_room_is_left_out_whole() {
    let mut random = SeededRandom::new(1, 0);
    let essay: String = (0..9_000).map(|_| char::from(b'a' + random.roll(26) as u8)).collect();
    let mut page = Page::open("");
    page.act(paste(LESSON)).join("s123", "").answer_rightly();
    page.act(LessonAction::GoTo(4)).act(LessonAction::Respond(Response::Text(essay.clone())));
    let suspended = page.state::<Lessons>().suspended().unwrap();
    assert!(suspended.text.len() <= MOST_SUSPENDED && suspended.left_out == [4]);
    assert_eq!(page.join("s123", &suspended.text).state::<Lessons>().response(), Some(Response::Text(essay)));
}
