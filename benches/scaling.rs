//! How each stage grows from 111,111 nodes to 1,111,111.

use std::fmt::Write;
use std::hint::black_box;
use std::time::Duration;

use criterion::{BenchmarkId, Criterion, SamplingMode, criterion_group, criterion_main};
use minimax_lab::internals::{open_link, outline, random_tree, scene, seek};
use minimax_lab::{Algorithm, Rules, Tree, search};

const BRANCHING: u32 = 10;
const DEPTHS: [u32; 2] = [5, 6];

fn stages(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("stage");
    group.sampling_mode(SamplingMode::Flat);
    let minimax = Rules { algorithm: Algorithm::Minimax, ..Rules::default() };
    for depth in DEPTHS {
        let tree = random_tree(BRANCHING, depth);
        let trace = search(&tree, &minimax).unwrap();
        let id = |name| BenchmarkId::new(name, tree.node_count());
        // A large stride lands all over the trace, so no step is warm in the cache.
        let mut steps = (1_u64..).map(|turn| (turn * 104_729 % u64::from(trace.last_step())) as u32);
        group.bench_function(id("build"), |timer| timer.iter(|| random_tree(BRANCHING, black_box(depth))));
        group.bench_function(id("search"), |timer| timer.iter(|| search(&tree, &minimax)));
        group.bench_function(id("seek"), |timer| timer.iter(|| seek(&trace, steps.next().unwrap())));
        group.bench_function(id("scene"), |timer| timer.iter(|| scene(&trace, steps.next().unwrap())));
    }
}

/// Each search or option, on two sizes of a tree that suits it.
fn searches(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("search");
    group.sampling_mode(SamplingMode::Flat);
    let shapes = DEPTHS.map(|depth| format!("shape={BRANCHING}x{depth}"));
    let depths = [6, 7].map(|depth| format!("game=connect-four&depth={depth}"));
    let cases = [
        ("order=fewest", shapes.clone()),
        ("opponent=random&bounds=-20..20", shapes.clone()),
        ("algorithm=mtdf", shapes),
        ("deepen=reorder", depths.clone()),
        ("table=on", depths),
        ("algorithm=mcts", [10_000, 100_000].map(|count| format!("game=connect-four&iterations={count}"))),
    ];
    for (rule, sources) in cases {
        for source in sources {
            let (tree, rules) = open_link(&format!("{source}&{rule}"));
            group.bench_function(BenchmarkId::new(rule, source), |timer| timer.iter(|| search(&tree, &rules).unwrap()));
        }
    }
    let maxn = Rules { algorithm: Algorithm::Maxn, ..Rules::default() };
    for depth in DEPTHS {
        let tree: Tree = with_payoffs(&random_tree(BRANCHING, depth), 0).parse().unwrap();
        let id = BenchmarkId::new("algorithm=maxn", tree.node_count());
        group.bench_function(id, |timer| timer.iter(|| search(&tree, &maxn).unwrap()));
    }
}

fn with_payoffs(tree: &Tree, node: u32) -> String {
    match tree.value(node) {
        Some(score) => format!(r#"{{"payoffs":[{score},{},{}]}}"#, node % 7, node % 11),
        None => {
            format!("[{}]", tree.children(node).map(|child| with_payoffs(tree, child)).collect::<Vec<_>>().join(","))
        }
    }
}

fn objects(tree: &Tree, node: u32) -> String {
    match tree.value(node) {
        Some(score) => format!("{{value:{score}}}"),
        None => format!(
            "{{children:[{}]}}",
            tree.children(node).map(|child| objects(tree, child)).collect::<Vec<_>>().join(",")
        ),
    }
}

fn edges(tree: &Tree) -> String {
    let mut text = String::new();
    for node in (0..tree.node_count()).filter(|&node| tree.value(node).is_none()) {
        let child = |child| tree.value(child).map_or(format!("n{child}"), |score| score.to_string());
        writeln!(text, "n{node} -> {}", tree.children(node).map(child).collect::<Vec<_>>().join(", ")).unwrap();
    }
    text
}

fn notations(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("read");
    group.sampling_mode(SamplingMode::Flat);
    for depth in DEPTHS {
        let tree = random_tree(BRANCHING, depth);
        let flat: String = (0..tree.node_count()).filter_map(|node| Some(format!("{} ", tree.value(node)?))).collect();
        let texts = [
            ("brackets", tree.to_json()),
            ("objects", objects(&tree, 0)),
            ("edges", edges(&tree)),
            ("outline", outline(&tree)),
            ("flat", flat),
            ("dot", format!("digraph {{\n{}}}", edges(&tree))),
            ("mermaid", format!("graph TD\n{}", edges(&tree).replace("->", "-->").replace(',', " &"))),
            ("table", format!("node;children\n{}", edges(&tree).replace(" -> ", ";"))),
        ];
        for (name, text) in texts {
            assert_eq!(text.parse::<Tree>().unwrap().leaf_count(), tree.leaf_count());
            group
                .bench_function(BenchmarkId::new(name, tree.node_count()), |timer| timer.iter(|| text.parse::<Tree>()));
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    targets = stages, searches, notations
}
criterion_main!(benches);
