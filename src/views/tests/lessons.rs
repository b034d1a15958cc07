use std::rc::Rc;

use super::*;
use crate::lesson::{Lesson, Marker, Points, built_in};
use crate::practice::Ask;

const LESSON: &str = include_str!("../../../tests/fixtures/v1/lesson.json");

impl Page {
    fn lesson(&self) -> &OpenLesson {
        self.state::<Lessons>().shown().expect("a lesson is on the screen")
    }

    fn inner(&self) -> &Session {
        self.lesson().session().expect("the page shows the app")
    }

    fn on_page(&mut self, action: impl Into<Action>) -> &mut Self {
        self.act(LessonAction::OnPage(action.into().into()))
    }

    /// Writes the key on the page, as a student would.
    fn answer_rightly(&mut self) {
        let inner = self.inner().clone();
        let question = current_question(&inner).unwrap();
        let key = question.key();
        let cuts = key.entries.iter().filter(|(_, entry)| entry.is_cut).map(|(node, _)| node);
        for &node in cuts.chain(&key.parts.picks) {
            self.on_page(AnswerAction::Pick(node));
        }
        for (place, &child) in key.parts.order.values().flat_map(|children| children.iter().enumerate()) {
            self.on_page(AnswerAction::Move(child, place));
        }
        for node in question.fields(&key) {
            self.on_page(AnswerAction::Write(node, question.field_text(&key, node)));
        }
    }

    pub(super) fn total(&self) -> Points {
        let mut marker = Marker::new(self.lesson().lesson()).unwrap();
        marker.add("", Ok(self.state::<Lessons>().hand_in("2027-02-05T16:41:00Z").unwrap().as_bytes()));
        let book = marker.finish();
        assert_eq!(book.unmarked, []);
        book.rows[0].total()
    }
}

fn student_on(lesson: &str, id: &str) -> Page {
    let mut page = Page::open("");
    page.act(paste(lesson)).act(LessonAction::SetStudent(id.into()));
    page
}

fn edit(edit: LessonEdit) -> Action {
    Action::from(edit)
}

#[test]
fn right_answers_on_the_page_get_full_marks_through_reloads() {
    for lesson in [Lesson::read(LESSON).unwrap(), built_in("homework").unwrap()] {
        let mut page = student_on(&lesson.to_file(), "s123");
        for (place, _) in lesson.questions() {
            page.act(LessonAction::GoTo(place)).answer_rightly();
            page.reload();
        }
        assert_eq!(page.total(), lesson.points());
        let mut restarted = page.new_tab(&lesson.fragment());
        assert_eq!(restarted.state::<Lessons>().student(), "");
        assert_eq!(restarted.act(LessonAction::SetStudent("s123".into())).total(), lesson.points());
    }
}

#[test]
fn an_answer_that_is_half_written_can_be_marked() {
    let lesson = Lesson::read(LESSON).unwrap();
    let mut page = student_on(LESSON, "s1");
    for (place, _) in lesson.questions() {
        page.act(LessonAction::GoTo(place)).on_page(AnswerAction::Pick(2));
        let field =
            current_question(page.inner()).unwrap().fields(&current_attempt(page.inner()).exam).first().copied();
        if let Some(node) = field {
            page.on_page(AnswerAction::Write(node, "77".into()));
        }
    }
    assert!(page.total() < lesson.points());
}

#[test]
fn text_that_is_half_typed_is_kept_and_is_pointed_out() {
    let mut page = student_on(LESSON, "s1");
    page.act(LessonAction::GoTo(7)).answer_rightly();
    page.on_page(SelectionAction::Type { field: "Your answer".into(), text: Some("x is small".into()) }).reload();
    page.act(LessonAction::GoTo(0)).go_back();
    assert_eq!(page.inner().selection().typed("Your answer"), Some("x is small"));
    assert!(page.state::<Lessons>().answer(7).unwrap().missing.as_ref().unwrap().starts_with("Your answer: "));
}

#[test]
fn a_link_to_another_page_does_not_show_its_answer() {
    let mut page = Page::open("lesson=first-lecture&view=present&page=5");
    assert!(page.act(LessonAction::Forward).lesson().is_revealed());
    assert!(!page.go_to("lesson=first-lecture&view=present&page=7").lesson().is_revealed());
}

#[test]
fn nothing_gives_the_key_to_an_open_question() {
    let mut page = student_on(LESSON, "s1");
    let before = page.inner().link();
    let visit = NavigationAction::Visit(page.inner().search_on_screen().into());
    page.on_page(AnswerAction::Pick(4)).on_page(AnswerAction::Check).on_page(visit);
    page.on_page(Change::SetPruning(false)).on_page(show(View::Explore)).on_page(DialogAction::Open(Dialog::Export));
    assert_eq!((page.inner().link(), page.inner().dialogs().open()), (before, None));
    assert!(!current_attempt(page.inner()).is_checked);

    page.act(LessonAction::Present(true)).on_page(AnswerAction::Pick(1)).on_page(AnswerAction::Check);
    assert!(!current_attempt(page.inner()).is_checked);
    assert_eq!(page.act(LessonAction::Forward).lesson().place(), 1);
}

#[test]
fn with_feedback_a_checked_answer_is_final() {
    let mut page = student_on(&LESSON.replace("\"none\"", "\"at-once\""), "s1");
    page.on_page(AnswerAction::Check).on_page(AnswerAction::Pick(4)).on_page(AnswerAction::Check).reload();
    page.on_page(AnswerAction::Pick(1)).on_page(AnswerAction::StartAgain);
    assert_eq!((page.total(), &current_attempt(page.inner()).exam.parts.picks[..]), (Points::NONE, &[4][..]));

    let visit = NavigationAction::Visit(page.inner().search_on_screen().into());
    page.on_page(visit).on_page(set_leaf(5, "9")).on_page(show(View::Practice));
    assert_eq!(page.inner().tree().to_json(), "[[3,5],[2,9]]");
}

#[test]
fn answers_stay_with_the_id_that_gave_them() {
    let mut page = student_on(LESSON, "s12");
    page.answer_rightly();
    page.act(LessonAction::GoTo(2)).answer_rightly();
    let tree = page.inner().tree().to_json();
    assert_eq!(page.act(LessonAction::SetStudent("s123".into())).total(), Points::NONE);
    assert_ne!(page.inner().tree().to_json(), tree);
    assert_eq!(page.accept_offer().total().to_string(), "2");
    assert_eq!(page.act(LessonAction::SetStudent(" S12".into())).total().to_string(), "3");
}

#[test]
fn two_tabs_and_a_backup_keep_each_others_answers() {
    let mut first = student_on(LESSON, "s1");
    let mut second = first.new_tab("");
    second.act(LessonAction::SetStudent("s1".into()));
    first.answer_rightly();
    second.tab.read_others(None);
    assert_eq!(current_attempt(second.inner()), current_attempt(first.inner()));
    second.act(LessonAction::GoTo(2)).answer_rightly();
    second.act(LessonAction::Keep(Rc::default()));

    let mut elsewhere = student_on(LESSON, "s1");
    assert!(elsewhere.act(paste(&backup(&second))).notice_text().starts_with("Added 1 lesson, 0 trees, 2 answers"));
    assert_eq!(elsewhere.total().to_string(), "3");
}

#[test]
fn a_lesson_leaves_the_users_own_work_alone() {
    let mut page = Page::open("tree=[[1,2],[3,4]]&step=3");
    page.go_to("lesson=first-lecture&page=4").on_page(set_leaf(3, "8")).on_page(PlaybackAction::Seek(5)).reload();
    assert_eq!((page.inner().tree().value(3), page.inner().playback().step()), (Some(score("8")), 5));
    assert_eq!(page.act(LessonAction::RestartPage).inner().tree().value(3), Some(score("3")));
    page.go_back();
    assert_eq!(
        (page.state::<Lessons>().shown().is_none(), page.json(), page.step()),
        (true, "[[1,2],[3,4]]".into(), 3)
    );
    assert_eq!(page.act(LessonAction::Resume).lesson().place(), 3);
}

#[test]
fn the_clicker_goes_through_every_step_and_page_and_back() {
    let mut page = Page::open("lesson=first-lecture&view=present");
    let state = |page: &Page| {
        let inner = page.lesson().session().map(|app| (app.address(), app.state::<Compare>().is_second_hidden()));
        (page.lesson().place(), page.lesson().is_revealed(), inner)
    };
    let mut seen = vec![state(&page)];
    while page.lesson().place() + 1 < page.lesson().lesson().pages.len() {
        let next = state(page.act(LessonAction::Forward));
        assert_ne!(seen.last(), Some(&next), "a click did nothing");
        seen.push(next);
    }
    let clicks = |place| seen.iter().filter(|state| state.0 == place).count() as u32;
    assert_eq!([1, 4, 7, 8].map(clicks), [2, 2, 2, 1]);
    assert_eq!(clicks(5), Page::open("step=end").step() + 1);
    for _ in &seen {
        page.act(LessonAction::Back);
    }
    assert_eq!(page.lesson().place(), 0);
}

#[test]
fn a_lesson_is_made_from_the_screen_and_saved_as_it_changes() {
    let mut page = Page::open("example=tie&prune=strict&step=4");
    page.act(LessonAction::AddScreen).act(edit(LessonEdit::Retitle("Ties".into())));
    page.go_to("view=practice&ask=value").act(LessonAction::AddScreen);
    page.go_to("view=compare&growth=4").act(LessonAction::AddScreen);
    page.act(edit(LessonEdit::Move { from: 2, to: 0 })).act(edit(LessonEdit::Delete(1))).accept_offer();

    let lesson = page.new_tab("").state::<Lessons>().chosen().unwrap();
    let pages: Vec<_> = lesson.pages.iter().map(|page| (page.link.as_ref().unwrap().fragment(), page.ask)).collect();
    let expected = [
        ("growth=4&view=compare&step=0", None),
        ("example=tie&prune=strict&step=4", None),
        ("ask=value&step=0", Some(Ask::Value)),
    ];
    assert_eq!((lesson.name(), pages), ("Ties", expected.map(|(link, ask)| (link.to_owned(), ask)).into()));

    let id = page.state::<Lessons>().own().next().unwrap().0.clone();
    assert_eq!(page.act(LessonAction::Delete(id)).new_tab("").state::<Lessons>().own().count(), 0);
    assert_eq!(page.accept_offer().new_tab("").state::<Lessons>().chosen(), Some(lesson));
}

#[test]
fn a_change_to_a_built_in_lesson_makes_a_copy() {
    let mut page = Page::open("");
    page.act(LessonAction::Choose("homework".into())).act(edit(LessonEdit::Delete(0))).act(edit(LessonEdit::Delete(0)));
    let counts: Vec<usize> = page.state::<Lessons>().known().iter().map(|lesson| lesson.pages.len()).collect();
    assert_eq!(counts, [7, 10, 9]);
}

#[test]
fn a_damaged_lesson_is_refused_and_a_hand_typed_one_is_read() {
    let mut page = Page::open("lesson=eNoLc&page=1");
    assert!(page.notice_text().contains("damaged or cut short"));
    assert!(page.go_to("lesson=homework&page=99").notice_text().contains("ends at page 9"));
    page.act(paste(&LESSON.replace("[[3,5],[2,9]]", "((3 5) (2 9))")));
    assert_eq!(**page.lesson().lesson(), Lesson::read(LESSON).unwrap());
}

#[test]
fn a_pasted_hand_in_is_marked_against_its_own_lesson() {
    let mut page = Page::open("");
    page.act(LessonAction::Keep(Lesson::read(LESSON).unwrap().into()));
    page.act(paste(include_str!("../../../tests/fixtures/v1/homework-hand-in.json")));
    assert_eq!(
        (page.dialogs().open(), Some(&*page.state::<Lessons>().marked())),
        (Some(MARKS_DIALOG), built_in("homework").as_ref())
    );
}

#[test]
fn released_storage_opens_with_its_lessons_and_answers() {
    let storage = super::fake_browser::MemoryStorage::default();
    storage
        .values
        .replace(serde_json::from_str(include_str!("../../../tests/fixtures/v1/lesson-storage.json")).unwrap());
    let mut page = Page::with_storage(storage, "");
    assert_eq!((page.state::<Lessons>().chosen().unwrap().name(), page.state::<Lessons>().student()), ("Week 4", ""));
    assert_eq!(page.act(LessonAction::SetStudent("s123".into())).total().to_string(), "11.5");
}
