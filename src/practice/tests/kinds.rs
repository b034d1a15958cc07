//! Each kind of question against brute force, which shares no code with the searches.

use crate::testing::assume_ok;
use proptest::prelude::*;

use crate::choice::Choice;
use crate::practice::*;
use crate::score::Score;
use crate::search::{Algorithm, Deepen, Prune, Reward, Rollouts, RuleKey, Rules, Trace, search};
use crate::testing::{DEFAULT_TREE, Variety, any_choice, any_payoff_tree, any_tree, seeded, tree};
use crate::tree::{NodeId, ROOT, ScoreRange, SeededRandom, Tree};

/// A tree of whole scores, with the ids of the tree that it was made from. MAX is at its root.
#[derive(Clone, Debug)]
struct Plain {
    id: NodeId,
    score: i32,
    children: Vec<Plain>,
}

impl Plain {
    fn of(tree: &Tree, id: NodeId) -> Self {
        let score = tree.value(id).map_or(0, |score| score.points() as i32);
        Self { id, score, children: tree.children(id).map(|child| Self::of(tree, child)).collect() }
    }

    /// For the side to move, whose sign is 1 for MAX.
    fn worth(&self, sign: i32) -> i32 {
        self.children.iter().map(|child| -child.worth(-sign)).max().unwrap_or(sign * self.score)
    }

    fn alpha_beta(&self, sign: i32, mut alpha: i32, beta: i32, prune: Prune, read: &mut Vec<NodeId>) -> i32 {
        if self.children.is_empty() {
            read.push(self.id);
            return sign * self.score;
        }
        let mut best = -1_000;
        for child in &self.children {
            best = best.max(-child.alpha_beta(-sign, -beta, -alpha, prune, read));
            alpha = alpha.max(best);
            if alpha > beta || (alpha == beta && prune == Prune::Equal) {
                break;
            }
        }
        best
    }

    fn leaves_read(&self, prune: Prune) -> Vec<NodeId> {
        let mut read = Vec::new();
        self.alpha_beta(1, -1_000, 1_000, prune, &mut read);
        read
    }

    fn rescored(&self, score: &dyn Fn(&Self) -> i32) -> Self {
        let children = self.children.iter().map(|child| child.rescored(score)).collect();
        Self { id: self.id, score: score(self), children }
    }

    fn all_orders(&self) -> Vec<Self> {
        let mut rows: Vec<Vec<Self>> = vec![Vec::new()];
        for child in &self.children {
            let mut longer = Vec::new();
            for (row, ordered) in rows.iter().flat_map(|row| child.all_orders().into_iter().map(move |one| (row, one)))
            {
                longer.extend(
                    (0..=row.len())
                        .map(|place| [&row[..place], std::slice::from_ref(&ordered), &row[place..]].concat()),
                );
            }
            rows = longer;
        }
        rows.into_iter().map(|children| Self { children, ..*self }).collect()
    }

    fn write_order(&self, answer: &mut Answer) {
        answer.parts.order.insert(self.id, self.children.iter().map(|child| child.id).collect());
        self.children.iter().for_each(|child| child.write_order(answer));
    }
}

/// Even scores, so that an odd one lies between any two.
fn any_small_tree() -> impl Strategy<Value = Tree> {
    let frames = ["[[0,0],[0,0],[0,0]]", DEFAULT_TREE, "[0,[[0,[0,0]],0]]", "[[0,0,0],[[0,0],0]]", "[[0],[[0,0],[0]]]"];
    (proptest::sample::select(frames.to_vec()), any::<u64>()).prop_map(|(frame, seed)| {
        let mut random = SeededRandom::new(seed, 0);
        tree(frame).rescored(&mut || Score::whole(2 * random.roll(5) as i32 - 4))
    })
}

fn pruned(tree: &Tree, prune: Prune) -> Trace {
    search(tree, &Rules { prune, ..Rules::default() }).unwrap()
}

fn asked(ask: Ask, trace: &Trace) -> Question<'_> {
    Question::new(&ask.into(), trace).unwrap()
}

/// It goes through JSON, as a hand-in does. Only a right answer earns all the points.
fn passes(question: &Question, answer: &Answer) -> bool {
    let verdict = question.judge(&question.read(&question.to_json(answer).to_string()).unwrap());
    assert_eq!(verdict.is_right(), verdict.credit.0 == verdict.credit.1);
    verdict.is_right()
}

fn picking(picks: Vec<NodeId>) -> Answer {
    Answer { parts: Parts { picks, ..Parts::default() }, ..Answer::default() }
}

fn typing(question: &Question, mut answer: Answer, texts: impl IntoIterator<Item = (NodeId, String)>) -> Answer {
    texts.into_iter().for_each(|(node, text)| question.write(&mut answer, node, &text).unwrap());
    answer
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn only_the_minimax_value_and_moves_that_reach_it_pass(tree in any_small_tree(), prune in any_choice()) {
        let (trace, plain) = (pruned(&tree, prune), Plain::of(&tree, ROOT));
        let (value, best_move) = (asked(Ask::Value, &trace), asked(Ask::BestMove, &trace));
        for claim in -5..6 {
            prop_assert_eq!(passes(&value, &typing(&value, Answer::default(), [(ROOT, claim.to_string())])), claim == plain.worth(1));
        }
        for child in &plain.children {
            prop_assert_eq!(passes(&best_move, &picking(vec![child.id])), -child.worth(-1) == plain.worth(1));
        }
    }

    #[test]
    fn a_line_passes_if_it_reaches_a_leaf_and_no_move_changes_the_value(tree in any_small_tree(), prune in any_choice()) {
        let trace = pruned(&tree, prune);
        let question = asked(Ask::BestLine, &trace);
        let worth = |node| {
            let sign = if tree.depth(node).is_multiple_of(2) { 1 } else { -1 };
            sign * Plain::of(&tree, node).worth(sign)
        };
        for end in tree.nodes() {
            let mut answer = Answer::default();
            question.pick(&mut answer, end);
            let is_best = tree.is_leaf(end) && tree.ancestors(end).all(|node| worth(node) == worth(end));
            prop_assert_eq!(passes(&question, &answer), is_best);
        }
    }

    #[test]
    fn windows_earn_half_the_marks_where_they_are_required(tree in any_small_tree(), prune in any_choice()) {
        let trace = pruned(&tree, prune);
        let (question, without) = (asked(Ask::SearchWindows, &trace), asked(Ask::Search, &trace).key());
        let mut bare = without.clone();
        bare.entries.values_mut().for_each(|entry| entry.window = None);
        let (earned, parts) = question.judge(&bare).credit;
        prop_assert_eq!(2 * earned, parts);
        prop_assert!(passes(&question, &question.key()));
    }

    #[test]
    fn only_the_leaves_that_are_read_pass_and_only_in_order(tree in any_small_tree(), prune in any_choice()) {
        let (trace, read) = (pruned(&tree, prune), Plain::of(&tree, ROOT).leaves_read(prune));
        let (order, whole, leaves) = (asked(Ask::LeafOrder, &trace), asked(Ask::Search, &trace), Vec::from_iter(tree.leaves()));
        for subset in 0..1_u32 << leaves.len() {
            let (kept, cut): (Vec<NodeId>, Vec<_>) = leaves.iter().partition(|&&leaf| subset >> tree.leaves_between(ROOT, leaf) & 1 == 1);
            let mut cuts = Answer::default();
            cut.into_iter().for_each(|leaf| whole.pick(&mut cuts, leaf));
            prop_assert_eq!([passes(&order, &picking(kept.clone())), passes(&whole, &cuts)], [kept == read; 2]);
        }
        prop_assert!(!passes(&order, &picking(read.into_iter().rev().collect())));
    }

    #[test]
    fn an_order_passes_if_none_reads_fewer_leaves(tree in any_small_tree()) {
        let (trace, orders) = (pruned(&tree, Prune::Equal), Plain::of(&tree, ROOT).all_orders());
        let (question, count) = (asked(Ask::Reorder, &trace), |order: &Plain| order.leaves_read(Prune::Equal).len());
        for order in &orders {
            let mut answer = Answer::default();
            order.write_order(&mut answer);
            prop_assert_eq!(passes(&question, &answer), orders.iter().all(|other| count(other) >= count(order)));
        }
    }

    #[test]
    fn a_range_passes_if_it_holds_just_the_scores_that_prune(tree in any_small_tree(), prune in any_choice()) {
        let (trace, plain) = (pruned(&tree, prune), Plain::of(&tree, ROOT));
        let question = assume_ok!(Question::new(&Ask::Range.into(), &trace));
        let leaf = question.fields(&Answer::default())[0];
        let Some(Branches::OneOf(branch, _)) = question.branches() else { panic!("a range is about one branch") };
        let prunes = |x| {
            let read = plain.rescored(&|node| if node.id == leaf { x } else { node.score }).leaves_read(prune);
            !read.iter().any(|node| (branch..tree.end(branch)).contains(node))
        };
        let ends = || [-4, -2, 0, 2, 4].into_iter().flat_map(|end| [(end, "<=", 0), (end, "<", 1)]);
        let mut ranges: Vec<(String, Vec<i32>)> = vec![("any".into(), (-5..=5).collect()), ("none".into(), Vec::new())];
        for (end, sign, gap) in ends() {
            ranges.push((format!("x {sign} {end}"), (-5..=end - gap).collect()));
            ranges.push((format!("{end} {sign} x"), (end + gap..=5).collect()));
            for (high, high_sign, high_gap) in ends().filter(|high| high.0 > end) {
                ranges.push((format!("{end} {sign} x {high_sign} {high}"), (end + gap..=high - high_gap).collect()));
                ranges.push((format!("x {sign} {end} or {high} {high_sign} x"), (-5..=end - gap).chain(high + high_gap..=5).collect()));
            }
        }
        let right: Vec<i32> = (-5..=5).filter(|&x| prunes(x)).collect();
        for (text, held) in ranges {
            prop_assert_eq!(passes(&question, &typing(&question, Answer::default(), [(leaf, text.clone())])), held == right, "{}", text);
        }
    }

    #[test]
    fn scores_pass_if_they_prune_the_same_leaves(tree in any_small_tree(), prune in any_choice(), seed in any::<u64>()) {
        let (trace, plain, mut random) = (pruned(&tree, prune), Plain::of(&tree, ROOT), SeededRandom::new(seed, 0));
        let (question, read) = (asked(Ask::ChooseScores, &trace), plain.leaves_read(prune));
        for _ in 0..60 {
            let scores: Vec<i32> = tree.nodes().map(|_| random.roll(4) as i32).collect();
            let answer = typing(&question, Answer::default(), read.iter().map(|&leaf| (leaf, scores[leaf as usize].to_string())));
            prop_assert_eq!(passes(&question, &answer), plain.rescored(&|node| scores[node.id as usize]).leaves_read(prune) == read);
        }
    }

    #[test]
    fn only_the_path_of_ucb1_and_its_counts_pass(tree in any_small_tree(), rollouts in proptest::collection::vec(-3..4_i32, 1..14)) {
        let mut counts = vec![(0, 0); tree.node_count() as usize];
        let (mut path, mut results) = (Vec::new(), rollouts.iter());
        for _ in &rollouts {
            path = vec![ROOT];
            let mut node = ROOT;
            while !tree.is_leaf(node) && (node == ROOT || counts[node as usize].1 > 0) {
                let (sign, visits) = (if tree.depth(node).is_multiple_of(2) { 1 } else { -1 }, f64::from(counts[node as usize].1));
                let ucb = |child: NodeId| match counts[child as usize] {
                    (_, 0) => f64::INFINITY,
                    (total, tries) => f64::from(sign * total) / f64::from(tries) + (2.0 * visits.ln() / f64::from(tries)).sqrt(),
                };
                node = tree.children(node).reduce(|best, child| if ucb(child) > ucb(best) { child } else { best }).unwrap();
                path.push(node);
            }
            let result = tree.value(node).map_or_else(|| *results.next().unwrap(), |score| score.points() as i32);
            path.iter().for_each(|&node| counts[node as usize] = (counts[node as usize].0 + result, counts[node as usize].1 + 1));
        }
        let rules = Rules { algorithm: Algorithm::Mcts, iterations: rollouts.len() as u32, reward: Reward::Score, ..Rules::default() };
        let trace = search(&tree, &Rules { rollouts: Rollouts::new(&Vec::from_iter(rollouts.iter().copied().map(Score::whole))), ..rules }).unwrap();
        let question = asked(Ask::NextIteration, &trace);
        let answer = |tip, miscounted| {
            let mut path: Vec<NodeId> = std::iter::once(tip).chain(tree.ancestors(tip)).collect();
        path.reverse();
            let text = |&node: &NodeId| (node, format!("{}/{}", counts[node as usize].0 + i32::from(Some(node) == miscounted), counts[node as usize].1));
            typing(&question, picking(path.clone()), path.iter().map(text))
        };
        for tip in tree.nodes() {
            prop_assert_eq!(passes(&question, &answer(tip, None)), path.last() == Some(&tip));
        }
        prop_assert!(path.iter().all(|&node| !passes(&question, &answer(path[path.len() - 1], Some(node)))));
    }

    #[test]
    fn a_key_passes_on_any_tree_and_a_changed_value_fails(
        tree in prop_oneof![any_tree(Variety::ALL), any_payoff_tree()], ask in any_choice::<Ask>(), is_bounded in any::<bool>(),
    ) {
        let rules = ask.suited_rules(Rules::default_for(&tree), &tree);
        let trace = assume_ok!(search(&tree, &if is_bounded { rules.with(RuleKey::Bounds, "-4..4") } else { rules }));
        prop_assume!(tree.node_count() > 1);
        let question = assume_ok!(Question::new(&ask.into(), &trace));
        let key = question.key();
        prop_assert!(passes(&question, &key), "{}", question.to_json(&key));
        prop_assert!(!question.key_in_words().is_empty() && question.missing(&key).is_none());
        for node in question.fields(&key).into_iter().filter(|_| matches!(ask, Ask::Search | Ask::Value)) {
            let wrong = vec!["77"; if tree.has_payoffs() { tree.players() } else { 1 }].join(", ");
            prop_assert!(!passes(&question, &typing(&question, key.clone(), [(node, wrong)])));
        }
    }
}

#[test]
fn the_order_of_leaves_runs_over_every_pass_of_deepening() {
    let tree = tree(r#"[{"value":1,"children":[3,5]},{"value":4,"children":[6,9]}]"#);
    let trace = search(&tree, &Rules { deepen: Deepen::Reorder, ..Rules::default() }).unwrap();
    let question = asked(Ask::LeafOrder, &trace);
    let credit = |names| question.judge(&question.read(&format!(r#"{{"evaluated":{names}}}"#)).unwrap()).credit;
    assert_eq!(
        [r#"["B","E","F","G","C"]"#, r#"["B","E","C"]"#, r#"["F","G","C"]"#].map(credit),
        [(1, 1), (2, 5), (0, 5)]
    );
}

#[test]
fn the_generator_makes_each_kind_for_each_type_of_tree_that_can_have_it() {
    let setting =
        Setting { shape: "2x3".parse().unwrap(), range: ScoreRange::new(0, 9), requirements: Requirements::NONE };
    let mut refused = Vec::new();
    for (&ask, &tree_type) in
        Ask::for_random_trees().iter().flat_map(|ask| TreeType::ALL.iter().map(move |tree_type| (ask, tree_type)))
    {
        let generator =
            Generator::uniform(ask.into(), setting, tree_type, Rules::default()).with_suited_rules().unwrap();
        let Ok(crate::practice::generator::Generated { tree, trace, .. }) = generator.exercise(7) else {
            refused.push(format!("{} {}", ask.keyword(), tree_type.keyword()));
            continue;
        };
        assert_eq!(
            [tree.first_chance_node().is_some(), tree.has_payoffs()],
            [TreeType::Chance, TreeType::Payoffs].map(|one| one == tree_type)
        );
        assert!(passes(&asked(ask, &trace), &asked(ask, &trace).key()));
    }
    assert_eq!(
        refused.join(", "),
        "reorder chance, reorder payoffs, range chance, range payoffs, choose-scores payoffs, next-iteration chance, next-iteration payoffs, search-windows chance, search-windows payoffs, best-line payoffs"
    );
}
