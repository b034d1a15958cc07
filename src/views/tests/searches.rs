//! Changing between searches and trees whose rules do not suit each other.

use super::*;
use crate::document::EXAMPLES;
use crate::search::{Algorithm, Rollouts, RuleKey};

fn use_search(page: &mut Page, algorithm: Algorithm) -> &mut Page {
    let rules = Rules { algorithm, ..page.rules() };
    page.act(Change::SetRules(rules))
}

#[test]
fn every_example_opens_after_every_other_and_survives_a_reload() {
    for (first, second) in EXAMPLES.iter().flat_map(|first| EXAMPLES.iter().map(move |second| (first, second))) {
        let mut page = Page::open("");
        page.act(Change::LoadExample(first)).act(Change::LoadExample(second)).act(PlaybackAction::Seek(3));
        assert!(page.notice().is_none_or(|notice| !notice.is_problem), "{} then {}", first.name, second.name);
        assert_eq!(page.rules(), second.rules(Rules::default()));
        assert_eq!(page.reloaded_copy().link(), page.link(), "{}", second.name);
    }
}

#[test]
fn a_rule_that_the_new_search_lacks_goes_with_a_notice_and_comes_back_with_undo() {
    let mut page = Page::open("window=0..4");
    assert_eq!(use_search(&mut page, Algorithm::Mtdf).rules().window, None);
    assert!(page.notice_text().contains("window"), "{}", page.notice_text());
    assert!(page.accept_offer().rules().window.is_some());
}

#[test]
fn a_refused_rule_changes_nothing_and_offers_the_nearest_that_works() {
    let mut page = Page::open("prune=strict&step=9");
    let fewest = page.rules().with(RuleKey::Order, "fewest");
    assert_eq!(page.act(Change::SetRules(fewest)).step(), 9);
    assert!(page.notice_text().contains("prune=strict"));
    assert_eq!(page.accept_offer().rules(), Rules { prune: Prune::Equal, ..fewest });
}

#[test]
fn a_pasted_tree_brings_the_search_that_it_needs() {
    let mut page = Page::open("");
    assert_eq!(page.act(paste(r#"[{"payoffs":[1,2]},{"payoffs":[3,0]}]"#)).rules().algorithm, Algorithm::Maxn);
    assert_eq!(page.act(paste("[[1,2],[3,4]]")).rules().algorithm, Algorithm::Minimax);
    page.act(example("deepening")).act(paste("[[1,2],[3,5]]"));
    assert_eq!((page.json().as_str(), page.rules().deepens()), ("[[1,2],[3,5]]", false));
    assert!(!page.notice().unwrap().offers.is_empty());
}

#[test]
fn typed_rollouts_are_kept_and_too_few_shorten_the_search() {
    let mut page = Page::open("tree=[[1,-1],[1,-1]]&algorithm=mcts&iterations=2");
    page.act(Change::SetRules(Rules { rollouts: Rollouts::new(&[score("1"), score("0")]), ..page.rules() })).reload();
    assert_eq!(page.trace().value(), score("0.75"));
    assert!(
        page.act(Change::SetRules(Rules { rollouts: Rollouts::new(&[score("1")]), ..page.rules() }))
            .notice_text()
            .contains("results for 1 iteration")
    );
    assert_eq!((page.rules().iterations, page.trace().value()), (1, score("1")));
    assert_eq!(page.accept_offer().trace().value(), score("0.75"));
}

#[test]
fn a_game_goes_to_monte_carlo_and_back_at_a_depth_that_fits() {
    let mut page = Page::open("game=connect-four&depth=2");
    assert_eq!(use_search(&mut page, Algorithm::Mcts).tree().node_count(), 101);
    assert!(use_search(&mut page, Algorithm::AlphaBeta).rules().depth.is_some());
    assert!(page.notice().is_none_or(|notice| !notice.is_problem));
}
