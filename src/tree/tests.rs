use proptest::prelude::*;

use super::*;
use crate::testing::{DEFAULT_TREE, Variety, any_tree, score, seeded, tree};

#[test]
fn unnamed_nodes_take_letters_that_no_other_node_has() {
    let wide = Shape { branching: 800, depth: 1 }.filled(&mut || Score::ZERO).unwrap();
    assert_eq!([0, 25, 26, 27, 701, 702].map(|node| wide.name(node)), ["A", "Z", "AA", "AB", "ZZ", "AAA"]);
    let clashing = tree(r#"[1,{"name":"B","value":2},{"name":"B'","value":3}]"#);
    assert_eq!([1, 2, 3].map(|node| clashing.name(node)), ["B''", "B", "B'"]);
}

#[test]
fn players_alternate_from_the_nearest_player_above() {
    let mixed = tree(r#"[{"kind":"chance","children":[[[1]]]},{"kind":"max","children":[[1]]}]"#);
    let kinds = |tree: &Tree| [0, 1, 2, 3, 5, 6].map(|node| tree.kind(node));
    use Kind::*;
    assert_eq!(kinds(&mixed), [Max, Chance, Min, Max, Max, Min]);
    assert_eq!(kinds(&mixed.with_first_player(Player::Min)), [Min, Chance, Max, Min, Max, Min]);
}

#[test]
fn each_edit_makes_the_tree_that_it_names() {
    let before = tree("[[1,2],[3]]");
    let cases = [
        (Edit::Score(2, Some(score("1/3"))), r#"[["1/3",2],[3]]"#, 2),
        (Edit::AddChild(1), "[[1,2,0],[3]]", 4),
        (Edit::AddChild(3), "[[1,[2]],[3]]", 4),
        (Edit::AddSibling(1), "[[1,2],0,[3]]", 4),
        (Edit::Delete(1), "[[3]]", 0),
        (Edit::Delete(5), "[[1,2],3]", 4),
        (Edit::MoveRight(1), "[[3],[1,2]]", 3),
        (Edit::Rename(5, " x ".into()), r#"[[1,2],[{"name":"x","value":3}]]"#, 5),
        (Edit::Kind(4, Some(Kind::Max)), r#"[[1,2],{"kind":"max","children":[3]}]"#, 4),
    ];
    for (edit, after, next) in cases {
        assert_eq!((before.edited(&edit).unwrap(), edit.follow(&before)), (tree(after), next), "{edit:?}");
    }
    for edit in [Edit::Delete(0), Edit::AddSibling(0), Edit::MoveRight(4), Edit::Score(2, None), Edit::AddChild(6)] {
        assert!(before.edited(&edit).is_err(), "{edit:?}");
    }
}

#[test]
fn probabilities_must_add_up_to_one() {
    let coin = tree(DEFAULT_TREE).edited(&Edit::Kind(0, Some(Kind::Chance))).unwrap();
    assert_eq!(coin.probability(1), Some(score("0.5")));
    let weighted = |first: &str| coin.edited(&Edit::Probabilities(0, vec![score(first), score("0.25")]));
    assert_eq!(weighted("0.75").unwrap().probability(8), Some(score("0.25")));
    assert!(weighted("0.5").unwrap_err().to_string().contains("add up to 0.75"));
    assert_eq!(weighted("0.75").unwrap().edited(&Edit::Kind(0, None)).unwrap(), tree(DEFAULT_TREE));
}

#[test]
fn limits_are_checked_before_anything_is_built() {
    let count = |shape: &str| shape.parse::<Shape>().unwrap().node_count();
    assert_eq!(count("1999999x1"), Ok(MAX_NODES));
    assert_eq!(count("1x255"), Ok(256));
    assert_eq!(count("1x256"), Err(TreeError::TooDeep));
    for shape in ["2000000x1", "2x20", "50x50", "99999999999x99999999999"] {
        assert_eq!(count(shape), Err(TreeError::TooManyNodes));
    }
}

#[test]
fn the_dice_are_the_published_pcg32() {
    // The first outputs of O'Neill's demonstration program, for seed 42 and stream 54.
    let mut random = SeededRandom::new(42, 54);
    assert_eq!([0; 3].map(|_| random.roll(u32::MAX)), [0xa15c02b7, 0x7b47f409, 0xba1d3330]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn siblings_and_parents_agree(tree in any_tree(Variety::ALL)) {
        for node in tree.nodes() {
            let children: Vec<_> = tree.children(node).collect();
            for (place, &child) in children.iter().enumerate() {
                prop_assert_eq!(tree.parent(child), Some(node));
                prop_assert_eq!(tree.next_sibling(child), children.get(place + 1).copied());
                prop_assert_eq!(tree.previous_sibling(child), place.checked_sub(1).map(|before| children[before]));
            }
        }
    }
}

#[test]
fn a_uniform_tree_is_the_one_that_a_builder_makes() {
    for (branching, depth) in [(1, 0), (5, 0), (1, 255), (2, 5), (3, 3), (7, 1)] {
        let copied = Shape { branching, depth }.random(1, ScoreRange::default()).unwrap();
        let mut builder = Builder::default();
        copied.nodes().for_each(|node| builder.push(copied.depth(node), copied.spec(node)).unwrap());
        assert_eq!(format!("{:?}", copied.arena), format!("{:?}", builder.finish_arena().unwrap()));
        assert!(copied.nodes().all(|node| [0, branching as usize].contains(&copied.children(node).count())));
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn renumbering_follows_each_node_through_an_edit(tree in crate::testing::any_tree(Default::default()), edit in crate::testing::any_edit()) {
        let named = tree.nodes().fold(tree.clone(), |named, node| named.edited(&Edit::Rename(node, format!("n{node}"))).unwrap());
        if let (Ok(edited), false) = (named.edited(&edit), matches!(edit, Edit::Rename(..))) {
            for node in named.nodes() {
                let by_name = edited.nodes().find(|&other| edited.given_name(other) == named.given_name(node));
                prop_assert_eq!(edit.renumber(&named, node), by_name);
            }
        }
    }
}
