use proptest::prelude::*;

use super::*;
use crate::choice::Choice;
use crate::presenter::narrate;
use crate::replay::Frame;
use crate::search::Rules;
use crate::testing::{any_search, by_worker, seeded};

fn link(fragment: &str) -> Link {
    Link::parse(fragment).unwrap()
}

fn read(text: &str, branching: Option<u32>) -> Request {
    Request::Read { text: text.into(), options: ReadOptions { branching, ..ReadOptions::default() } }
}

/// Gives the outcome, which is the same on either thread.
fn travelled(request: Request) -> Outcome {
    let outcome = by_worker(&request);
    assert_eq!(outcome, request.run());
    outcome
}

#[test]
fn every_export_is_made_in_the_worker() {
    for fragment in [
        "example=tie&root=min&prune=strict&step=9",
        "game=tic-tac-toe&position=XOXOO.X..&labels=returned",
        "example=payoffs&step=9",
        "game=nim&position=5 max 2&algorithm=mcts&iterations=6&step=15",
    ] {
        for (&format, is_blank) in Format::ALL
            .iter()
            .filter(|&&format| format != Format::Python || !fragment.contains("payoffs") && !fragment.contains("mcts"))
            .flat_map(|format| [(format, false), (format, true)])
        {
            let link = link(fragment);
            let tree = link.document.tree().ok();
            let file =
                travelled(Request::Export { link: link.into(), format, is_blank, tree }).unwrap().into_file().unwrap();
            assert!(!file.text.is_empty());
        }
    }
}

#[test]
fn texts_exercises_and_worksheets_travel_with_their_refusals() {
    let texts = [("1 2 3 4", None), ("1 2 3 4", Some(2)), ("#tree=(1 2)&step=2", None), ("[1, [2", None)];
    assert_eq!(texts.map(|(text, branching)| travelled(read(text, branching)).is_ok()), [true, true, true, false]);
    for (shape, is_possible) in [("2x4", true), ("2x2", false)] {
        let document = link(&format!("shape={shape}&seed={}&require=deep-cutoff&prune=strict", u64::MAX)).document;
        assert_eq!(travelled(Request::Exercise(document.clone())).is_ok(), is_possible);
    }
}

#[test]
fn what_we_wrote_is_read_without_the_worker() {
    let needs_worker = |text| matches!(read(text, None).start(), Started::NeedsWorker(_));
    let ours =
        ["#tree=%5B1,2,3,4%5D", "[[3, 5], [2, 9]]", include_str!("../../tests/fixtures/v1/file.json"), "#prun=1"];
    assert_eq!(ours.into_iter().find(|text| needs_worker(text)), None);
    assert_eq!(["#tree=(1 2)", "#tree=[1,2,3,4]&branching=2", "1 2", "[1,2,3,4]"].map(needs_worker), [true; 4]);
}

#[test]
fn a_games_moves_are_appraised_by_the_worker() {
    let document = link("game=tic-tac-toe&position=X...O....&scoring=quick").document;
    let here = document.position().unwrap().appraise(None, &[]).unwrap();
    assert_eq!(here.moves.len(), 7);
    let ask = |task| by_worker(&Request::Game(GameJob { document: document.clone(), task }.into())).unwrap();
    assert_eq!(ask(Task::Appraise { drawing: Vec::new() }), Reply::Game(GameReply::Appraised(here)));
    let Reply::Game(GameReply::Counts(counts)) = ask(Task::Count { drawing: Vec::new() }) else {
        panic!("it was asked to count")
    };
    assert_eq!(counts.into_iter().sum::<Option<u32>>(), Some(document.tree().unwrap().node_count() - 1));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_search_that_travels_is_the_one_that_stays(
        (tree, rules) in any_search(),
        depth in proptest::option::weighted(0.25, 0..4_u32),
        sends_tree in any::<bool>(),
    ) {
        let document = Document::of_tree(&tree, Rules { depth, ..rules });
        let request = Request::Search { document, tree: sends_tree.then_some(tree) };
        let contents = |outcome: Outcome| outcome.map(|reply| {
            let solution = reply.into_solution().unwrap();
            let (trace, fragment) = (&solution.trace, solution.tree_fragment().to_owned());
            let steps: Vec<_> = (1..=trace.last_step()).map(|step| trace.step(step)).collect();
            let sentences: Vec<_> = (0..=trace.last_step()).map(|step| narrate(Frame::new(trace, step)).plain()).collect();
            (trace.tree().clone(), steps, sentences, trace.cutoffs().collect::<Vec<_>>(), trace.best_line(), fragment)
        });
        prop_assert_eq!(contents(by_worker(&request)), contents(request.run()));
    }
}
