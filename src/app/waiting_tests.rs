use proptest::prelude::*;

use super::*;
use crate::choice::Choice;
use crate::document::Recipe;
use crate::export::{Format, Paper, Worksheet};
use crate::practice::Setting;
use crate::search::{Fail, Prune};
use crate::testing::{Variety, after, any_rules, any_tree, by_parcel, score, seeded, settle};

const HEAVY: &str = "shape=2x17&seed=1&algorithm=minimax";

fn delivery(app: &App) -> Action {
    let job = app.waiting.as_ref().unwrap().job.clone();
    Action::Deliver(Delivery(job.clone(), by_parcel(&job)))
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
fn a_games_moves_are_appraised_on_the_other_thread() {
    let app = after([Action::Show(View::Play)]);
    assert_eq!(app.session.appraisals(), crate::game::appraise(app.tree()));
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

fn assert_travels(errand: Errand) {
    let job = Job::Errand(errand);
    assert_eq!(by_parcel(&job).made(), job.run().made());
}

#[test]
fn each_errand_makes_the_same_on_the_other_thread() {
    for link in
        ["example=tie&root=min&prune=strict&step=9", "game=tic-tac-toe&position=XOXOO.X..&labels=returned&step=end"]
    {
        let app = after([Action::Arrive(link.into())]);
        assert_eq!(app.notice, None);
        for format in Format::ALL.iter().copied() {
            assert_travels(Errand::Export(app.session.clone(), app.link(), format, false));
            assert_travels(Errand::Export(app.session.clone(), app.link(), format, true));
        }
    }
    for (text, branching) in [("1 2 3 4", None), ("1 2 3 4", Some(2)), ("[1, [2", None), ("#example=tie&step=2", None)]
    {
        assert_travels(Errand::Preview(text.into(), branching));
    }
    let rules = Rules { prune: Prune::Strict, ..Rules::default() };
    for (shape, wanted) in [("2x4", "deep-cutoff"), ("2x2", "deep-cutoff"), ("3x2", "")] {
        let (shape, requirements) = (shape.parse().unwrap(), wanted.parse().unwrap());
        let setting = Setting { shape, range: "-3..20".parse().unwrap(), requirements };
        assert_travels(Errand::Exercise(Recipe { setting, seed: u64::MAX }, rules));
        let sheet = Worksheet { setting, seed: 7, count: 2, rules, site: "lab.html".into() };
        assert_travels(Errand::Worksheet(sheet.clone(), Paper::Html, true));
        assert_travels(Errand::Worksheet(sheet, Paper::Latex, false));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_search_that_travels_is_the_one_that_stays(tree in any_tree(Variety::ALL), rules in any_rules(), depth in proptest::option::of(0..4_u32), sends_tree in any::<bool>()) {
        let job = Job::Search(Document::of_tree(&tree, Rules { depth, ..rules }), sends_tree.then_some(tree));
        let whole = |done| {
            let searched = match done {
                Done::Searched(session) => Ok(session),
                Done::Refused(refusal) => Err(format!("{refusal:?}")),
                _ => panic!("a search gives a session or a refusal"),
            };
            searched.map(|session| {
                let (trace, fragment) = (&session.trace, session.tree_fragment().to_owned());
                let steps: Vec<_> = (1..=trace.last_step()).map(|step| trace.step(step)).collect();
                (trace.tree().clone(), steps, trace.cutoffs().collect::<Vec<_>>(), trace.best_line(), fragment)
            })
        };
        prop_assert_eq!(whole(by_parcel(&job)), whole(job.run()));
    }
}
