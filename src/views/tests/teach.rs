//! Writing a lesson, changing it after it has gone out, and undoing that.

use crate::testing::marked;
use proptest::prelude::*;

use super::lessons::student_on;
use super::*;
use crate::lesson::{Lesson, Task, built_in};
use crate::practice::Ask;

const FIRST: &str = include_str!("../../../tests/fixtures/v1/lesson.json");
const PARTS: &str = include_str!("../../../tests/fixtures/v2/lesson.json");

impl Page {
    pub(super) fn written(&self) -> Rc<Lesson> {
        self.state::<Lessons>().chosen().unwrap()
    }

    fn edit(&mut self, place: usize, edit: PageEdit) -> &mut Self {
        self.act(TeachAction::SelectPage(place)).act(LessonEdit::Page(edit))
    }

    fn on_tree(&mut self, action: impl Into<Action>) -> &mut Self {
        self.act(TeachAction::OnTree(action.into().into()))
    }

    fn scores(&self, hand_in: &str) -> String {
        let row = marked(&self.written(), &[hand_in]).rows.remove(0);
        row.cells
            .iter()
            .map(|cell| cell.score().map_or("?".into(), |score| score.to_string()))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

pub(super) fn teacher_with(lesson: &str) -> Page {
    let mut page = Page::open("view=teach");
    page.act(paste(lesson));
    page
}

fn right_hand_in(lesson: &Lesson) -> String {
    let mut page = student_on(&lesson.to_file(), "s123");
    for (place, _) in lesson.questions() {
        page.act(LessonAction::GoTo(place)).answer_rightly();
    }
    page.state::<Lessons>().hand_in("2027-02-05T16:41:00Z").unwrap()
}

#[test]
fn a_lesson_is_made_from_the_screen_and_saved_as_it_changes() {
    let mut page = Page::open("example=tie&prune=strict&step=4");
    page.act(TeachAction::AddScreen).act(LessonEdit::Retitle("Ties".into()));
    page.go_to("view=practice&ask=value").act(TeachAction::AddScreen);
    page.go_to("view=compare&growth=4").act(TeachAction::AddScreen);
    page.act(LessonEdit::Move { from: 2, to: 0 }).act(LessonEdit::Delete).act(TeachAction::Undo);

    let lesson = page.new_tab("").written();
    let pages: Vec<_> = lesson.pages.iter().map(|page| (page.link.as_ref().unwrap().fragment(), page.ask())).collect();
    let expected = [
        ("growth=4&view=compare&step=0", None),
        ("example=tie&prune=strict&step=4", None),
        ("ask=value&step=0", Some(Ask::Value)),
    ];
    assert_eq!((lesson.name(), pages), ("Ties", expected.map(|(link, ask)| (link.to_owned(), ask)).into()));

    let id = page.state::<Lessons>().own().next().unwrap().0.clone();
    assert_eq!(page.act(TeachAction::Delete(id)).new_tab("").state::<Lessons>().own().count(), 0);
    assert_eq!(page.accept_offer().new_tab("").written(), lesson);
}

#[test]
fn a_change_to_a_built_in_lesson_makes_a_copy_whose_students_keep_their_trees() {
    let mut page = Page::open("");
    page.act(TeachAction::Choose("homework".into())).act(LessonEdit::Delete).act(LessonEdit::Move { from: 0, to: 7 });
    assert_eq!((page.written().pages.len(), built_in("homework").unwrap().pages.len()), (8, 9));
    assert_eq!(page.scores(include_str!("../../../tests/fixtures/v1/homework-hand-in.json")), "1 2 2 1 1 1 1 1");
}

#[test]
fn a_pasted_hand_in_is_marked_against_its_own_lesson() {
    let mut page = teacher_with(FIRST);
    page.act(show(View::Explore)).act(paste(include_str!("../../../tests/fixtures/v1/homework-hand-in.json")));
    assert_eq!((page.view(), page.state::<Teach>().tab), (View::Teach, Tab::Marks));
    assert_eq!(Some(&*page.written()), built_in("homework").as_ref());
}

#[test]
fn parts_can_change_places_and_a_changed_question_costs_only_itself_after_a_warning() {
    let mut page = teacher_with(PARTS);
    let hand_in = right_hand_in(&page.written());
    page.act(LessonEdit::Move { from: 1, to: 0 }).act(LessonEdit::Move { from: 4, to: 1 }).reload();
    assert_eq!((page.written().labels().join(" "), page.scores(&hand_in)), ("1 2a 2b 2c 3".into(), "? 1 3 1 1".into()));

    let before = page.written();
    page.edit(2, PageEdit::Kind(Some(Task::Tree(Ask::LeafOrder))));
    assert_eq!((page.dialogs().open(), page.written()), (Some(CHANGE_DIALOG), before.clone()));
    assert_eq!(lesson_on_screen(page.act(DialogAction::Close)), Some(before));
    page.edit(2, PageEdit::Kind(Some(Task::Tree(Ask::LeafOrder)))).act(TeachAction::ConfirmChange).reload();
    assert_eq!(page.scores(&hand_in), "? 1 ? 1 1");
}

#[test]
fn the_tree_is_edited_for_every_part_and_the_rules_for_one() {
    let mut page = Page::open("tree=[[3,5],[2,9]]&view=practice");
    page.act(TeachAction::AddScreen).act(LessonEdit::Duplicate).edit(1, PageEdit::SameTree(true));
    page.act(TeachAction::EditTree(true)).on_tree(Change::SetPruning(false)).on_tree(set_leaf(2, "8"));
    let links = |page: &Page| {
        page.written()
            .pages
            .iter()
            .map(|page| page.link.as_ref().unwrap().fragment().replace("%5B", "[").replace("%5D", "]"))
            .collect::<Vec<_>>()
    };
    assert_eq!(links(&page), ["tree=[[8,5],[2,9]]&step=0", "tree=[[8,5],[2,9]]&algorithm=minimax&step=0"]);
    assert_eq!(page.json(), "[[3,5],[2,9]]");
    assert_eq!(links(page.act(TeachAction::Undo))[0], "tree=[[3,5],[2,9]]&step=0");
}

#[test]
fn a_teachers_address_never_holds_the_key() {
    let mut page = teacher_with(PARTS);
    let lesson = page.written();
    page.act(LessonAction::Open(lesson.clone(), 2, LessonPurpose::Preview)).reload();
    assert!(page.address().starts_with("lesson=kept-") && *page.lesson().lesson() == lesson);
}

fn any_edit() -> impl Strategy<Value = LessonEdit> {
    let kinds: Vec<Option<Task>> = Task::kinds().map(Some).chain([None]).collect();
    let links = ["shape=2x2", "tree=[[1,2],[3,4]]&root=min", "example=tie&prune=strict", "game=nim&depth=2"];
    let links: Vec<_> = links.map(|link| Link::parse(link).ok().map(Box::new)).into_iter().chain([None]).collect();
    prop_oneof![
        (0..6_usize, 0..6_usize).prop_map(|(from, to)| LessonEdit::Move { from, to }),
        prop::sample::select(vec![
            LessonEdit::Duplicate,
            LessonEdit::Delete,
            LessonEdit::Insert(vec![Default::default()])
        ]),
        prop::sample::select(kinds).prop_map(|kind| LessonEdit::Page(PageEdit::Kind(kind))),
        prop::sample::select(links).prop_map(|link| LessonEdit::Page(PageEdit::Link(link))),
        any::<bool>().prop_map(|is_on| LessonEdit::Page(PageEdit::Vary(is_on))),
        any::<bool>().prop_map(|is_on| LessonEdit::Page(PageEdit::SameTree(is_on))),
    ]
}

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn any_edits_survive_the_file_and_can_all_be_undone(edits in prop::collection::vec((0..6_usize, any_edit()), 1..10)) {
        let mut page = teacher_with(PARTS);
        let first = page.written();
        for (place, edit) in edits {
            page.act(TeachAction::SelectPage(place)).act(edit).act(TeachAction::ConfirmChange);
            prop_assert_eq!(&Lesson::read(&page.written().to_file()).unwrap(), &*page.written());
        }
        while !page.state::<Teach>().undo.is_empty() {
            page.act(TeachAction::Undo);
        }
        prop_assert_eq!(page.written(), first);
    }
}
