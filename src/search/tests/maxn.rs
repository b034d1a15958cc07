use super::*;
use crate::testing::any_payoff_tree;

/// The definition. `turn` is whose turn it is, unless the node says otherwise.
fn defined_payoffs(tree: &Tree, node: NodeId, turn: usize, ties: Ties) -> Vec<Score> {
    let turn = tree.extras(node).turn.map_or(turn, usize::from);
    let next = if tree.kind(node) == Kind::Chance { turn } else { (turn + 1) % tree.players() };
    let results: Vec<Vec<Score>> = tree.children(node).map(|child| defined_payoffs(tree, child, next, ties)).collect();
    let average = |player: usize| {
        let terms = tree
            .children(node)
            .zip(&results)
            .map(|(child, result)| result[player].weighted(tree.probability(child).unwrap()).unwrap());
        terms.fold(Score::ZERO, |sum, term| sum.checked_add(term).unwrap())
    };
    match (tree.kind(node), ties) {
        (Kind::Leaf, _) => tree.payoffs(node).to_vec(),
        (Kind::Chance, _) => (0..tree.players()).map(average).collect(),
        (_, Ties::First) => results.iter().rev().max_by_key(|result| result[turn]).unwrap().clone(),
        (_, Ties::Last) => results.iter().max_by_key(|result| result[turn]).unwrap().clone(),
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn each_mover_takes_their_own_greatest_payoff(tree in any_payoff_tree(), ties in crate::testing::any_choice::<Ties>()) {
        let trace = search(&tree, &Rules { ties, ..Rules::default_for(&tree) }).unwrap();
        let expected = defined_payoffs(&tree, ROOT, 0, ties);
        prop_assert_eq!((trace.value(), trace.leaves_read()), (expected[0], tree.leaf_count()));
        prop_assert!(trace.best_line().into_iter().all(|node| trace.payoffs(node) == expected));
    }

    #[test]
    fn with_opposed_payoffs_it_is_minimax(scored in any_tree(Variety::default())) {
        let mut builder = crate::tree::Builder::default();
        for node in scored.nodes() {
            let payoffs = scored.value(node).map_or(Vec::new(), |score| vec![score, -score]);
            let extras = &crate::tree::Extras { payoffs, ..Default::default() };
            builder.push(scored.depth(node), crate::tree::NodeSpec { extras, ..Default::default() }).unwrap();
        }
        let opposed = builder.finish().unwrap();
        let [maxn, minimax] = [&opposed, &scored].map(|tree| search(tree, &Rules::default_for(tree)).unwrap());
        prop_assert_eq!((maxn.value(), maxn.best_line()), (minimax.value(), minimax.best_line()));
    }
}
