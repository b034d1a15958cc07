//! Trees, rules and settings for the unit tests.

use std::collections::VecDeque;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::choice::Choice;
use crate::jobs::{Outcome, Request};
use crate::score::Score;
use crate::search::{Algorithm, Order, Prune, RuleKey, Rules};
use crate::tree::{Builder, Counts, Edit, Extras, Kind, NodeSpec, Player, SeededRandom, Tree};
use crate::wire::WireBuffer;

pub const DEFAULT_TREE: &str = "[[[3,5],[6,9]],[[1,2],[0,-1]]]";

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        // At least a fifth of the cases must suit the test.
        max_global_rejects: 4 * cases,
        rng_seed: RngSeed::Fixed(1975),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn tree(text: &str) -> Tree {
    text.parse().unwrap()
}

pub fn score(text: &str) -> Score {
    text.parse().unwrap()
}

pub fn any_choice<T: Choice + std::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::ALL)
}

/// The searches that prove a value, under the rules that suit any tree of players.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let root = proptest::option::of(any_choice::<Player>());
    let proves = |algorithm: &Algorithm| algorithm.proves_scores();
    let algorithm = select(Algorithm::ALL.iter().copied().filter(proves).collect::<Vec<_>>());
    (algorithm, root, any_choice(), any_choice(), any_choice(), any_choice()).prop_map(
        |(algorithm, root, prune, fail, listing, order)| {
            let order = if (order, prune) == (Order::Fewest, Prune::Strict) { Order::Given } else { order };
            Rules { algorithm, root, prune, fail, listing, order, ..Rules::default() }
        },
    )
}

/// Those, with any of the options that each search has. Not every tree allows them.
pub fn any_options() -> impl Strategy<Value = Rules> {
    let sometimes = |keywords: &'static [&'static str]| proptest::option::weighted(0.35, select(keywords));
    let options = [
        sometimes(&["plain", "reorder"]),
        sometimes(&["on"]),
        sometimes(&["-1..1", "0..1/2", "-inf..0", "2..inf", "-3..4"]),
        sometimes(&["-inf..inf", "-4..4", "-4..inf", "-9..5"]),
        sometimes(&["inf", "-inf", "1/2", "-3"]),
        sometimes(&["perfect", "random", "helpful"]),
    ];
    (any_rules(), options).prop_map(|(rules, options)| {
        let chosen =
            [RuleKey::Deepen, RuleKey::Table, RuleKey::Window, RuleKey::Bounds, RuleKey::Guess, RuleKey::Opponent]
                .into_iter()
                .zip(options);
        let rules =
            chosen.fold(rules, |rules, (key, keyword)| keyword.map_or(rules, |keyword| rules.with(key, keyword)));
        rules.with_algorithm(rules.algorithm)
    })
}

/// A tree with rules of any family that it can mostly be searched under.
pub fn any_search() -> impl Strategy<Value = (Tree, Rules)> {
    let players = Variety { chance: false, ..Variety::ALL };
    let maxn = (any_payoff_tree(), any_choice())
        .prop_map(|(tree, ties)| (tree.clone(), Rules { ties, ..Rules::default_for(&tree) }));
    let mcts = (any_tree(players), 1..30_u32, any_choice()).prop_map(|(tree, iterations, reward)| {
        (tree, Rules { algorithm: Algorithm::Mcts, iterations, reward, ..Rules::default() })
    });
    prop_oneof![2 => (any_tree(Variety::ALL), any_options()), 4 => (any_tree_with_keys(), any_options()), 1 => maxn, 1 => mcts]
}

/// Some subtrees recur under one key, at other depths and so with the other player to move.
pub fn any_tree_with_keys() -> impl Strategy<Value = Tree> {
    let plain = |chance| any_tree(Variety { chance, static_scores: true, ..Variety::default() });
    let parts = || prop_oneof![4 => plain(false), 1 => plain(true)];
    (parts(), [parts(), parts()], proptest::collection::vec(0..4_usize, 40)).prop_map(|(top, shared, picks)| {
        let (mut builder, mut picks) = (Builder::default(), picks.into_iter());
        for node in top.nodes() {
            let Some(pick) = top.is_leaf(node).then(|| picks.next()).flatten().filter(|&pick| pick < shared.len())
            else {
                builder.push(top.depth(node), top.spec(node)).unwrap();
                continue;
            };
            for inner in shared[pick].nodes() {
                let extras = &Extras { key: Some(format!("{pick}.{inner}")), ..Extras::default() };
                let probability = if inner == 0 { top.probability(node) } else { shared[pick].probability(inner) };
                let spec = NodeSpec { extras, probability, ..shared[pick].spec(inner) };
                builder.push(top.depth(node) + shared[pick].depth(inner), spec).unwrap();
            }
        }
        builder.finish().unwrap()
    })
}

/// With chance nodes, and some turns that are stated.
pub fn any_payoff_tree() -> impl Strategy<Value = Tree> {
    let shape = any_tree(Variety { chance: true, labels: true, ..Variety::default() });
    (shape, 2..7_u32, any::<u64>()).prop_map(|(shape, players, seed)| {
        let (mut builder, mut random) = (Builder::default(), SeededRandom::new(seed, 0));
        for node in shape.nodes() {
            let count = if shape.is_leaf(node) { players } else { 0 };
            let payoffs = (0..count).map(|_| Score::whole(random.roll(4) as i32 - 1)).collect();
            let turn = Some(random.roll(4 * players) as u8).filter(|&seat| u32::from(seat) < players);
            let extras = &Extras { payoffs, turn, ..Extras::default() };
            builder.push(shape.depth(node), NodeSpec { extras, value: None, ..shape.spec(node) }).unwrap();
        }
        builder.finish().unwrap()
    })
}

/// Few distinct values, so that ties are common.
pub fn any_score() -> impl Strategy<Value = Score> {
    prop_oneof![
        12 => (-4..5).prop_map(Score::whole),
        3 => (-6..7_i64, 2..4_i64).prop_map(|(top, bottom)| Score::fraction(top, bottom).unwrap()),
        1 => select(&[Score::INFINITY, Score::NEG_INFINITY][..]),
    ]
}

/// What a generated tree may hold besides alternating players.
#[derive(Clone, Copy, Default)]
pub struct Variety {
    /// Stated kinds, which break the alternation.
    pub teams: bool,
    pub chance: bool,
    pub static_scores: bool,
    /// Awkward names and moves.
    pub labels: bool,
}

impl Variety {
    pub const ALL: Self = Self { teams: true, chance: true, static_scores: true, labels: true };
}

#[derive(Clone, Debug)]
struct Sketch {
    kind: u8,
    value: Score,
    labels: [Option<String>; 2],
    children: Vec<Sketch>,
}

/// Uneven trees of up to six levels.
pub fn any_tree(variety: Variety) -> impl Strategy<Value = Tree> {
    let awkward =
        ["<b>x</b>", "a&b", "50%", "x_1", "\\", "\"q\"", "it's", "αβ", "7", "-inf", "max", "=1+1", "a: 3", "# -"];
    let label = move || {
        let text = prop_oneof![select(awkward.to_vec()).prop_map(String::from), "[ -~é−“ψ中]{1,6}"];
        proptest::option::weighted(0.3, text)
    };
    let node = move || (0..10_u8, any_score(), [label(), label()]);
    let leaf = node().prop_map(|(kind, value, labels)| Sketch { kind, value, labels, children: vec![] });
    let sketch = leaf.prop_recursive(5, 160, 3, move |below| {
        (node(), proptest::collection::vec(below, 1..4)).prop_map(|((kind, value, labels), children)| Sketch {
            kind,
            value,
            labels,
            children,
        })
    });
    sketch.prop_map(move |sketch| {
        let mut builder = Builder::default();
        build(&sketch, variety, 0, None, &mut builder);
        builder.finish().unwrap()
    })
}

fn build(sketch: &Sketch, variety: Variety, depth: u32, probability: Option<Score>, builder: &mut Builder) {
    let kind = match sketch.kind {
        0 if variety.teams => Some(Kind::Max),
        1 if variety.teams => Some(Kind::Min),
        2 | 3 if variety.chance => Some(Kind::Chance),
        _ => None,
    };
    let [name, move_label] = [0, 1].map(|which| sketch.labels[which].as_deref().filter(|_| variety.labels));
    let value = (sketch.children.is_empty() || variety.static_scores).then_some(sketch.value);
    let move_label = move_label.filter(|_| depth > 0);
    builder.push(depth, NodeSpec { name, kind, value, move_label, probability, ..NodeSpec::default() }).unwrap();
    let count = sketch.children.len() as i64;
    for (place, child) in (1..).zip(&sketch.children) {
        let uneven = Score::fraction(2 * place, count * (count + 1)).filter(|_| variety.chance && sketch.kind == 2);
        build(child, variety, depth + 1, uneven, builder);
    }
}

/// Some of these are impossible on any given tree.
pub fn any_edit() -> impl Strategy<Value = Edit> {
    (0..13_u8, 0..16_u32, any_score(), "[ -~é]{0,5}", any_choice::<Kind>()).prop_map(
        |(verb, node, score, text, kind)| match verb {
            0 => Edit::Score(node, Some(score)),
            1 => Edit::Rename(node, text),
            2 => Edit::LabelMove(node, text),
            3 => Edit::Kind(node, Some(kind).filter(|&kind| kind != Kind::Leaf)),
            4 => Edit::Probabilities(node, vec![self::score("1/4"), self::score("3/4")]),
            5 => Edit::AddChild(node),
            6 => Edit::AddSibling(node),
            7 => Edit::Delete(node),
            8 => Edit::Unknown(node, 'x', Some(score).filter(|_| kind == Kind::Max)),
            9 => Edit::Key(node, text),
            10 => Edit::Counts(node, Some(Counts { visits: node, total: Score::HALF })),
            11 => Edit::Payoffs(node, vec![score, Score::ONE]),
            _ => Edit::MoveRight(node),
        },
    )
}

/// Stands in for the columns that go to a worker.
#[derive(Default)]
pub struct MemoryWire(VecDeque<Vec<u32>>);

impl WireBuffer for MemoryWire {
    fn put(&mut self, words: &[u32]) {
        self.0.push_back(words.to_vec());
    }

    fn put_bytes(&mut self, bytes: &[u8]) {
        self.0.push_back(bytes.iter().map(|&byte| byte.into()).collect());
    }

    fn next_len(&self) -> usize {
        self.0[0].len()
    }

    fn take_into(&mut self, words: &mut [u32]) {
        words.copy_from_slice(&self.0.pop_front().unwrap());
    }

    fn take_bytes(&mut self) -> Vec<u8> {
        self.take().into_iter().map(|word| word as u8).collect()
    }
}

/// Does a job as the page's worker does.
pub fn by_worker(request: &Request) -> Outcome {
    let (mut there, mut back) = (MemoryWire::default(), MemoryWire::default());
    request.send(&mut there);
    Request::serve(&mut there, &mut back);
    request.receive(&mut back)
}

/// Gives what is in the `Ok`, or else rejects the case. Too many rejections fail the test, so it cannot pass idly.
macro_rules! assume_ok {
    ($result:expr) => {{
        let result = $result;
        proptest::prop_assume!(result.is_ok());
        result.ok().unwrap()
    }};
}
pub(crate) use assume_ok;

/// Marks these texts, which are named `file 1` and so on.
pub(crate) fn marked(lesson: &crate::lesson::Lesson, texts: &[&str]) -> crate::lesson::marks::Gradebook {
    let mut gathered = Default::default();
    for (number, text) in (1..).zip(texts) {
        crate::lesson::marks::gather(&mut gathered, &format!("file {number}"), Ok(text.as_bytes())).unwrap();
    }
    crate::lesson::marks::mark(lesson, &gathered).unwrap()
}
