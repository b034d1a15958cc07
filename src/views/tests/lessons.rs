use super::*;
use crate::lesson::{Lesson, Points, Response, built_in};

const LESSON: &str = include_str!("../../../tests/fixtures/v1/lesson.json");

impl Page {
    pub(super) fn lesson(&self) -> &OpenLesson {
        self.state::<Lessons>().shown().expect("a lesson is on the screen")
    }

    pub(super) fn inner(&self) -> &Session {
        self.lesson().session().expect("the page shows the app")
    }

    fn on_page(&mut self, action: impl Into<Action>) -> &mut Self {
        self.act(LessonAction::OnPage(action.into().into()))
    }

    /// Writes the key on the page, as a student would.
    pub(super) fn answer_rightly(&mut self) {
        if let Some(own) = self.lesson().page().own() {
            let response = own.key().unwrap_or(Response::Text("Because $v ≤ 5$.".into()));
            self.act(LessonAction::Respond(response));
            return;
        }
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
            if let Some(window) = key.entries.get(&node).and_then(|entry| entry.window) {
                self.on_page(AnswerAction::Window(node, Some(window)));
            }
        }
    }

    pub(super) fn total(&self) -> Points {
        let book = crate::testing::marked(
            self.lesson().lesson(),
            &[&self.state::<Lessons>().hand_in("2027-02-05T16:41:00Z").unwrap()],
        );
        assert_eq!(book.unmarked, []);
        book.rows[0].total()
    }
}

pub(super) fn student_on(lesson: &str, id: &str) -> Page {
    let mut page = Page::open("");
    page.act(paste(lesson)).act(LessonAction::SetStudent(id.into()));
    page
}

#[test]
fn right_answers_on_the_page_get_full_marks_through_reloads() {
    for lesson in [Lesson::read(LESSON).unwrap(), built_in("homework").unwrap(), built_in("second-homework").unwrap()] {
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
    second.act(TeachAction::New);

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
fn a_damaged_lesson_is_refused_and_a_hand_typed_one_is_read() {
    let mut page = Page::open("lesson=eNoLc&page=1");
    assert!(page.notice_text().contains("damaged or cut short"));
    assert!(page.go_to("lesson=homework&page=99").notice_text().contains("ends at page 9"));
    page.act(paste(&LESSON.replace("[[3,5],[2,9]]", "((3 5) (2 9))")));
    assert_eq!(**page.lesson().lesson(), Lesson::read(LESSON).unwrap());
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

const PARTS: &str = include_str!("../../../tests/fixtures/v2/lesson.json");

#[test]
fn a_tree_beside_the_teachers_own_question_gives_nothing_away() {
    let mut page = student_on(PARTS, "s1");
    let tree = page.inner().tree().to_json();
    page.act(LessonAction::GoTo(2)).on_page(PlaybackAction::Seek(END)).on_page(set_leaf(3, "77"));
    assert_eq!((page.inner().tree().to_json(), page.inner().playback().step()), (tree, 0));
}

#[test]
fn a_checked_choice_is_final_and_an_unreadable_number_is_not() {
    let mut page = student_on(&PARTS.replace("\"none\"", "\"at-once\""), "s1");
    let respond = LessonAction::Respond;
    page.act(LessonAction::GoTo(2)).act(respond(Response::Choice(vec![1]))).act(LessonAction::CheckResponse).reload();
    page.act(respond(Response::Choice(vec![0])));
    assert_eq!(page.state::<Lessons>().response(), Some(Response::Choice(vec![1])));
    page.act(LessonAction::GoTo(3)).act(respond(Response::Number("five".into()))).act(LessonAction::CheckResponse);
    assert_eq!(page.act(respond(Response::Number("0.63".into()))).total().to_string(), "1");
}

#[test]
fn answers_come_along_when_a_lesson_is_sent_again_with_its_pages_moved() {
    let mut lesson = Lesson::read(PARTS).unwrap();
    let mut page = student_on(PARTS, "s1");
    for (place, _) in lesson.questions() {
        page.act(LessonAction::GoTo(place)).answer_rightly();
    }
    let earned = page.total();
    lesson.pages.rotate_right(2);
    lesson.pages[0].text = "Other words".into();
    assert_eq!(page.act(paste(&lesson.to_file())).total(), earned);
    assert!(page.state::<Lessons>().answer(1).is_some_and(|answer| answer.response().is_some()));
}
