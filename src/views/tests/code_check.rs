use super::*;
use crate::check::{Report, Scope};

const TIED_TEST: &str = "alg: \"AlphaBetaAgent\"\ndepth: \"1\"\nnum_agents: \"2\"\nstart_state: \"top\"\n\
    win_states: \"k m n\"\nsuccessors: \"\"\"\ntop Left g\ntop Right h\ng Down k\nh Left m\nh Right n\n\"\"\"\n\
    evaluation: \"\"\"\nk 8.0\nm 8.0\nn 3.0\n\"\"\"\n";

fn checked(page: &Page, printed: &str, scope: Scope) -> Rc<Report> {
    let request = Request::Check { document: page.solution().document.clone(), printed: printed.into(), scope };
    match Page::delivery(&request.into()) {
        Action::Deliver(Delivery { outcome: Ok(Reply::Checked(report)), .. }) => report,
        other => panic!("{other:?}"),
    }
}

fn open_tied_test(page: &mut Page) {
    let Action::Deliver(delivery) = Page::delivery(&Request::read(TIED_TEST.into()).into()) else { panic!() };
    page.act(Change::Create(delivery.outcome.unwrap().into_tree().unwrap().into()));
}

#[test]
fn code_is_checked_on_the_open_tree_after_every_level_and_the_level_waits() {
    for level in 0..crate::practice::LEVELS.len() {
        let mut page = Page::open("view=practice&algorithm=minimax");
        let exercise = page.act(PracticeAction::Level { level, seed: 1 }).json();
        page.act(show(View::Code)).act(CodeAction::Show(Form::Harness)).act(Change::SetPruning(true)).reload();
        assert!(checked(&page, "3 5 6 1 2\nvalue 5", Scope::Everything).is_correct(), "level {level}");
        assert_eq!(checked(&page, "tree [5,[2,9]]\nleaf 5\nleaf 2\nvalue 5", Scope::Everything).failure, None);
        assert_eq!(page.act(show(View::Practice)).json(), exercise);
        assert_eq!(page.state::<Practice>().level(), Some(level));
    }
}

#[test]
fn the_harness_is_checked_as_alpha_beta_where_the_open_search_cannot_be() {
    for link in ["algorithm=mcts", "game=chess&algorithm=mcts&iterations=5"] {
        let page = Page::open(&format!("{link}&view=practice&mode=code"));
        let pruned = "tree [3,5]\nleaf 3\nleaf 5\nvalue 5\ntree [5,[2,9]]\nleaf 5\nleaf 2\nvalue 5";
        let report = checked(&page, pruned, Scope::Everything);
        assert_eq!((report.trees, report.wrong_trees), (2, 0), "{link}");
    }
}

#[test]
fn the_switch_for_a_table_judges_only_the_answers() {
    let page = Page::open("view=practice&mode=code");
    assert!(checked(&page, "3 5 1 2\nvalue 5", Scope::Everything).may_be_another_search);
    assert!(checked(&page, "3 5 1 2\nvalue 5", Scope::Answers).is_correct());
    assert!(!checked(&page, "3 5 1 2\nmove 1\nvalue 5", Scope::Answers).is_correct());
}

#[test]
fn a_log_that_prints_the_open_tree_is_not_the_harnesss() {
    let page = Page::open("tree=[[4,9],[1,7]]&view=practice&mode=code");
    assert!(checked(&page, "tree [[4, 9], [1, 7]]\nleaf 4\nleaf 9\nleaf 1\nvalue 4", Scope::Everything).is_correct());
}

#[test]
fn a_pacman_test_brings_berkeleys_rules_with_a_way_back() {
    let mut page = Page::open("algorithm=minimax&view=practice&mode=code");
    open_tied_test(&mut page);
    assert_eq!((page.rules().algorithm, page.rules().prune), (Algorithm::AlphaBeta, Prune::Strict));
    assert!(checked(&page, "k m n", Scope::Everything).is_correct());
    assert_eq!(page.accept_offer().rules().prune, Prune::Equal);
}

#[test]
fn the_autograders_report_is_held_to_berkeleys_tie_rule_wherever_the_test_was_opened() {
    let mut page = Page::open("prune=equal");
    open_tied_test(&mut page);
    page.act(show(View::Code)).act(CodeAction::Show(Form::Harness));
    assert_eq!(page.rules().prune, Prune::Equal);
    let report = checked(&page, "Student generated nodes: g h k m top", Scope::Everything);
    assert!(report.diagnosis().unwrap().contains("prunes on a tie"));
    assert!(checked(&page, "Student generated nodes: g h k m n top", Scope::Everything).is_correct());
}
