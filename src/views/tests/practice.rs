use super::*;
use crate::explain::PRESETS;
use crate::practice::questions;

const EXAM: &str = "view=practice&mode=exam";

fn write(node: NodeId, value: &str) -> AnswerAction {
    AnswerAction::Write(node, value.into())
}

/// Each written value, by its node's id.
fn written(page: &Page) -> Vec<(NodeId, String)> {
    page.attempt().exam.entries.iter().filter_map(|(&node, entry)| Some((node, entry.value?.typeset()))).collect()
}

fn finish_guided(page: &mut Page, hints: usize) {
    while let Some(reply) = questions(page.trace())
        .iter()
        .find(|question| question.place >= page.attempt().guided.answered)
        .map(|question| question.answer())
    {
        (0..hints).for_each(|_| page.start(AnswerAction::Hint));
        page.act(AnswerAction::Reply(reply));
    }
}

#[test]
fn browsing_levels_pushes_out_no_answer_and_leaves_the_open_tree_alone() {
    let mut page = Page::open(&format!("tree=[[3,5],[2,9]]&{EXAM}"));
    page.act(write(1, "3"));
    for seed in 0..40 {
        page.act(PracticeAction::Level { level: seed as usize % 5, seed });
    }
    let mut again = page.new_tab("");
    assert_eq!((again.state::<Practice>().level(), again.json()), (Some(4), page.json()));
    assert_eq!(written(again.act(PracticeAction::UseOpenTree)), [(1, "3".into())]);
}

#[test]
fn two_tabs_add_to_one_answer() {
    let mut first = Page::open(EXAM);
    let mut second = first.new_tab(EXAM);
    first.act(write(2, "5"));
    second.tab.read_others(None);
    second.act(write(5, "6"));
    first.reload();
    assert_eq!(written(&first), [(2, "5".into()), (5, "6".into())]);
}

#[test]
fn a_double_tap_on_start_again_can_still_be_taken_back() {
    let mut page = Page::open(EXAM);
    page.act(write(2, "5")).act(AnswerAction::StartAgain).act(AnswerAction::StartAgain).reload();
    assert!(written(&page).is_empty());
    assert_eq!(written(page.act(AnswerAction::BringBack)), [(2, "5".into())]);

    page.act(PracticeAction::SetMode(Mode::Guided));
    finish_guided(&mut page, 0);
    page.act(AnswerAction::StartAgain)
        .act(AnswerAction::Hint)
        .act(AnswerAction::StartAgain)
        .act(AnswerAction::BringBack);
    assert!(page.attempt().guided.is_finished);
}

#[test]
fn an_exam_follows_its_nodes_through_edits() {
    let mut page = Page::open(EXAM);
    page.act(write(2, "5")).act(write(9, "2")).act(show(View::Explore));
    page.act(set_leaf(3, "4")).act(Change::Edit(Edit::AddSibling(3))).act(Change::Edit(Edit::MoveRight(1)));
    assert_eq!(written(page.act(show(View::Practice))), [(2, "2".into()), (9, "5".into())]);
    assert_eq!(page.state::<Practice>().attempts().len(), 2, "the copies along the way are not kept");
}

#[test]
fn guided_progress_outlasts_an_edit_further_on() {
    let mut page = Page::open("view=practice");
    finish_guided(&mut page, 0);
    // L is the last leaf read, and four places come after it: F's new value, C's, and the two of C's test.
    let all = page.attempt().guided.answered;
    page.act(show(View::Explore)).act(set_leaf(11, "3")).act(show(View::Practice));
    assert_eq!(page.attempt().guided.answered, all - 4);
}

#[test]
fn a_reload_keeps_show_me_and_a_half_typed_value() {
    let mut page = Page::open(EXAM);
    page.act(PracticeAction::Level { level: 2, seed: 1 }).act(SelectionAction::Select(2));
    page.start(SelectionAction::Type { field: "Value of C".into(), text: Some(">=".into()) });
    page.reload();
    assert_eq!((page.selection().editing(), page.selection().typed("Value of C")), (Some(2), Some(">=")));

    let (exercise, link) = (page.json(), Link { step: 9, ..page.search_on_screen() });
    page.act(NavigationAction::Visit(link.into())).reload();
    assert_eq!((page.json(), page.step(), page.workspace().visit_from()), (exercise, 9, Some(View::Practice)));
    assert_eq!(page.act(show(View::Practice)).state::<Practice>().level(), Some(2));
}

#[test]
fn a_preset_inside_a_level_keeps_its_credit_but_turning_pruning_off_does_not() {
    for (change, is_passed) in
        [(Change::SetRules(PRESETS[3].over(Rules::default())), true), (Change::SetPruning(false), false)]
    {
        let mut page = Page::open("view=practice");
        page.act(PracticeAction::Level { level: 1, seed: 3 }).act(change);
        finish_guided(&mut page, 0);
        assert_eq!(page.new_tab("").state::<Practice>().passed()[1], is_passed);
        assert_eq!(page.course_rules(), Rules::default());
    }
}

#[test]
fn the_next_level_takes_the_rules_that_were_last_chosen() {
    let mut page = Page::open("view=practice");
    page.act(PracticeAction::Level { level: 1, seed: 3 }).act(Change::SetRules(PRESETS[3].over(Rules::default())));
    assert_eq!(page.act(PracticeAction::Level { level: 2, seed: 3 }).rules().prune, Prune::Strict);
    page.act(show(View::Explore)).act(Change::SetRules(PRESETS[1].over(Rules::default()))).act(show(View::Practice));
    assert_eq!(page.act(PracticeAction::Level { level: 3, seed: 3 }).rules(), page.course_rules());
}

#[test]
fn an_unfinished_level_is_taken_up_again_and_a_failed_one_gets_a_new_tree() {
    let mut page = Page::open("view=practice");
    let first = page.act(PracticeAction::Level { level: 1, seed: 1 }).json();
    let reply = questions(page.trace())[0].answer();
    page.act(AnswerAction::Reply(reply)).act(PracticeAction::Level { level: 0, seed: 1 });
    assert_eq!(page.act(PracticeAction::Level { level: 1, seed: 2 }).json(), first);
    finish_guided(&mut page, 3);
    assert!(!page.state::<Practice>().passed()[1]);
    assert_ne!(page.act(PracticeAction::Level { level: 1, seed: 2 }).json(), first);
}

#[test]
fn an_exercise_too_large_to_practise_is_refused() {
    let mut page = Page::open("view=practice");
    page.act(PracticeAction::SetExercise(Link::parse("shape=2x9").unwrap().document.into(), Default::default()));
    assert!(page.notice_text().contains("up to 400") && !page.state::<Practice>().has_own_exercise());
}

#[test]
fn a_tree_that_is_pasted_in_a_level_can_be_practised_under_the_search_on_the_screen() {
    for level in 0..crate::practice::LEVELS.len() {
        let mut page = Page::open("");
        page.act(show(View::Practice)).act(PracticeAction::Level { level, seed: 1 });
        let prunes = page.rules().prunes();
        page.act(paste("[[3,5],[2,9]]"));
        assert_eq!((page.json().as_str(), page.rules().prunes()), ("[[3,5],[2,9]]", prunes), "level {level}");
        assert!(current_question(&page).is_ok(), "level {level}");
    }
}
