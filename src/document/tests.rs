use proptest::prelude::*;

use super::*;
use crate::presenter::Labels;
use crate::score::Score;
use crate::search::{Algorithm, Prune, RuleKey, Trace};
use crate::testing::{DEFAULT_TREE, any_choice, any_edit, any_options, any_search, seeded, tree};

fn open(address: &str) -> Link {
    let Opened::Saved(link, _) = open_link(address).unwrap() else { panic!("a link brings its rules") };
    *link
}

fn reopen(file: &str) -> Link {
    match open_text(file, &Default::default()).unwrap() {
        Opened::Saved(link, _) => *link,
        Opened::Tree(_) | Opened::Position(_) => panic!("read with no rules"),
    }
}

fn searched_tree(link: &Link) -> Tree {
    link.document.rules.apply_to(&link.document.tree().unwrap()).unwrap()
}

#[test]
fn a_person_can_type_a_link() {
    let link = open("https://example.org/lab/#tree=[[3,+5],[6,%209]]&root=MIN&prune=strict&step=4");
    assert_eq!(searched_tree(&link), tree("[[3,5],[6,9]]").with_first_player(Player::Min));
    assert_eq!((link.document.rules.prune, link.step), (Prune::Strict, 4));
    assert_eq!(link.fragment(), "tree=%5B%5B3,5%5D,%5B6,9%5D%5D&root=min&prune=strict&step=4");
    assert_eq!(searched_tree(&open("#tree=3 5 6 9 1 2 0 -1&branching=2")), tree(DEFAULT_TREE));
    assert_eq!(open("#step=end"), Link::to(Document::default(), END));
}

#[test]
fn a_sites_address_is_made_valid() {
    assert_eq!(
        full_address("http://[::1]/a b/[é]%20.html#old", "step=1"),
        "http://[::1]/a%20b/%5B%C3%A9%5D%20.html#step=1"
    );
}

#[test]
fn a_broken_link_names_its_fault() {
    let long =
        Link::to(Document::of_tree(&open("#shape=3x6").document.tree().unwrap(), Rules::default()), 0).fragment();
    let cases = [
        ("#tree=[[3,5],[2", "Line 1"),
        ("#prun=strict", "“prun” is not one of its keys"),
        ("#prune=loose", "equal, strict"),
        ("#step=-1", "not a step"),
        ("#step=1&step=2", "twice"),
        ("#seed=4", "needs “shape”"),
        ("#shape=2x2&tree=[1]", "more than one tree"),
        ("#tree=%FF", "damaged"),
        ("#v=2&new=1", "later release"),
        ("#view=compare&left=depth:1", "share the tree"),
        ("#hello", "key=value"),
        (&long[..long.len() / 2], "cut short"),
    ];
    for (address, fault) in cases {
        let problem = open_link(address).err().unwrap().to_string();
        assert!(problem.contains(fault), "{problem}");
    }
}

#[test]
fn a_file_with_a_stray_key_or_a_later_version_is_refused_as_such() {
    let refusal = |fields: &str| {
        open_text(&format!(r#"{{"format":"minimax-lab",{fields},"tree":[1]}}"#), &Default::default())
            .err()
            .unwrap()
            .to_string()
    };
    assert!(refusal(r#""version":1,"prune":"strict""#).contains("unknown field `prune`"));
    assert!(refusal(r#""version":2,"settings":{"depth":3},"new":1"#).contains("later release"));
}

#[test]
fn a_small_link_cannot_expand_past_the_text_limit() {
    let bomb = crate::packed::compress(&" ".repeat(crate::notation::MAX_TEXT_BYTES + 1));
    assert!(Link::parse(&format!("#z={bomb}")).unwrap_err().to_string().contains("32 MB"));
}

fn example_trace(name: &str, other_rules: &[(&str, &str)]) -> Trace {
    let example = Example::named(name).unwrap();
    let rules = other_rules.iter().fold(example.rules(Rules::default()), |rules, (key, keyword)| {
        rules.with(RuleKey::named(key).unwrap(), keyword)
    });
    let document = Document::new(example.source(), rules);
    document.search(&document.tree().unwrap()).unwrap()
}

#[test]
fn each_example_of_a_rule_shows_what_the_rule_changes() {
    let with_and_without = |name, key, usual| [example_trace(name, &[]), example_trace(name, &[(key, usual)])];
    let reads = |name, key, usual| with_and_without(name, key, usual).map(|trace| trace.scores_read());
    assert_eq!(reads("fewest", "order", "best"), [3, 6]);
    assert_eq!(reads("table", "table", "off"), [6, 8]);
    assert_eq!(reads("bounded-chance", "bounds", ""), [5, 8]);
    let [reordered, plain] = reads("deepening", "deepen", "plain");
    assert!(reordered < plain, "{reordered} and {plain}");
    assert_eq!(with_and_without("opponent", "opponent", "perfect").map(|trace| trace.best_line()[1]), [4, 1]);
    assert_eq!(with_and_without("aspiration", "window", "").map(|trace| trace.known(0).is_exact()), [false, true]);
    assert!(example_trace("payoffs", &[]).value() < Score::whole(9));
    assert!(example_trace("mtdf", &[]).pass_count() > 2);
    let nim = example_trace("mcts", &[]);
    assert_eq!(nim.tree().title(nim.best_line()[1]), "take 2");
}

#[test]
fn each_example_makes_its_point() {
    let trace = |name| example_trace(name, &[]);
    assert_eq!(["default", "best-order", "worst-order", "pi"].map(|name| trace(name).leaves_read()), [5, 5, 9, 31]);
    assert!(trace("deep-cutoff").cutoffs().any(|cutoff| cutoff.deep));
    assert_eq!(trace("expectimax").best_line(), [0, 4]);
    let pvs = trace("pvs");
    assert!(pvs.rules().algorithm == Algorithm::Pvs && pvs.cutoffs().count() == 1);
    assert!((1..=pvs.last_step()).any(|id| pvs.step(id).event == crate::search::Event::SearchAgain));
    assert!(EXAMPLES.iter().all(|example| trace(example.name).last_step() > 0));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_tree_survives_a_link_and_a_file(
        (tree, rules) in any_search(),
        side in proptest::option::of(any_options()),
        (view, labels, step) in (any_choice::<View>(), any_choice::<Labels>(), any::<u32>()),
    ) {
        // Solving backward keeps only its own rules, and has its own test.
        prop_assume!(view != View::Backward);
        let link = Link { view, labels, sides: [None, side.map(|side| Rules { root: None, ..side })], ..Link::to(Document::of_tree(&tree, rules), step) };
        let is_valid = |byte: u8| byte.is_ascii_alphanumeric() || b"-._~!$&'()*+,;=:@/?%".contains(&byte);
        prop_assert!(link.fragment().bytes().all(is_valid), "RFC 3986 forbids part of {}", link.fragment());
        for again in [Link::parse(&link.fragment()).unwrap(), reopen(&to_file(&link))] {
            prop_assert_eq!(searched_tree(&again), rules.apply_to(&tree).unwrap());
            prop_assert_eq!((again.fragment(), again.view, again.step), (link.fragment(), view, step));
        }
    }

    #[test]
    fn edits_to_a_large_tree_travel_as_a_list(edits in proptest::collection::vec(any_edit(), 1..3)) {
        let mut document = open("#shape=50x2&seed=3").document;
        let mut tree = document.tree().unwrap();
        for edit in edits {
            if let Ok(edited) = tree.edited(&edit) {
                (document, tree) = (document.edited(edit, &edited), edited);
            }
        }
        let link = Link::to(document, 0);
        prop_assert!(link.fragment().len() < 300);
        prop_assert_eq!(&open(&link.fragment()).document.tree().unwrap(), &tree);
        prop_assert_eq!(&reopen(&to_file(&link)).document.tree().unwrap(), &tree);
    }
}

#[test]
fn a_name_that_sounds_like_a_kind_is_stored_as_it_always_was() {
    let json = r#"{"name":"Random","children":[{"name":"Dice","children":[1,2]},3]}"#;
    let link = Link::parse(&format!("tree={json}")).unwrap();
    assert_eq!(link.document.source, Source::Json(json.into()));
}
