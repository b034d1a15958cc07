use super::*;
use crate::search::{Fail, Prune};
use crate::testing::{after, by_worker, score, settle};

const HEAVY: &str = "shape=2x17&seed=1&algorithm=minimax";

fn delivery(app: &App) -> Action {
    let job = app.waiting.as_ref().unwrap().job.clone();
    Action::Deliver(Delivery(job.clone(), by_worker(&job)))
}

#[test]
fn a_cancelled_or_overtaken_job_changes_nothing() {
    for (interruption, leaves) in [(Action::Cancel, 8), (Action::Arrive("example=pi".into()), 81)] {
        let mut app = App::new();
        app.apply(Action::Arrive(HEAVY.into()));
        let late = delivery(&app);
        [interruption, late].into_iter().for_each(|action| app.apply(action));
        assert_eq!((app.tree().leaf_count(), app.waiting.is_none()), (leaves, true));
    }
}

#[test]
fn what_the_user_does_while_waiting_is_done_to_the_new_tree() {
    let mut app = after([Action::Arrive(HEAVY.into())]);
    app.apply(Action::Edit(Edit::Score(17, Some(score("77")))));
    app.apply(Action::Edit(Edit::Score(18, Some(score("88")))));
    settle(&mut app, Action::Seek(40));
    assert_eq!((app.tree().value(17), app.tree().value(18), app.step), (Some(score("77")), Some(score("88")), 40));
}

#[test]
fn two_changes_of_rules_during_one_wait_both_hold() {
    let mut app = after([Action::Arrive(HEAVY.into())]);
    let shown = app.rules();
    app.apply(Action::SetRules(Rules { prune: Prune::Strict, ..shown }));
    settle(&mut app, Action::SetRules(Rules { fail: Fail::Hard, ..shown }));
    assert_eq!(app.rules(), Rules { prune: Prune::Strict, fail: Fail::Hard, ..shown });
}

#[test]
fn an_edit_aimed_at_the_old_tree_never_reaches_a_new_one() {
    let mut app = App::new();
    app.apply(Action::Arrive(HEAVY.into()));
    settle(&mut app, Action::Edit(Edit::Delete(8)));
    assert_eq!(app.tree().leaf_count(), 1 << 17);
}

#[test]
fn a_game_that_is_too_large_offers_the_depth_that_fits() {
    let app = after([Action::Arrive("game=connect-four".into())]);
    let Action::Follow(link) = *app.notice.unwrap().offer.unwrap().1 else { panic!("the offer opens a link") };
    assert_eq!(link.document.rules.depth, Some(7));
}

#[test]
fn a_long_paste_is_read_on_the_other_thread() {
    let app = after([Action::Paste(format!("Root: MIN\n[{}[-1]]", "[1,2],".repeat(40_000)).into())]);
    assert_eq!((app.tree().leaf_count(), app.trace().value()), (80_001, score("-1")));
}
