//! Play's search beside the `minimax` crate's `Negamax`, on the same Connect Four code, position and depth.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, SamplingMode, criterion_group, criterion_main};
use minimax::{Evaluation, Evaluator, Game, Negamax, Strategy, Winner};
use minimax_lab::internals::{FourInARow, Weights};

/// The columns before the last move, that move from 0, and the depth.
const CASES: [(&str, u32, u8); 3] = [("", 3, 8), ("4453", 2, 8), ("44536", 6, 9)];

/// `Negamax` shuffles its root's moves. So it starts one forced move earlier, and then searches in our order.
#[derive(Clone)]
struct Start {
    position: FourInARow,
    forced: Option<u32>,
}

struct Rules;

impl Game for Rules {
    type S = Start;
    type M = u32;

    fn generate_moves(state: &Start, moves: &mut Vec<u32>) -> Option<Winner> {
        let winner = Self::get_winner(state);
        match state.forced {
            _ if winner.is_some() => {}
            Some(column) => moves.push(column),
            None => moves.extend(state.position.moves()),
        }
        winner
    }

    fn apply(state: &mut Start, column: u32) -> Option<Start> {
        Some(Start { position: state.position.play(column), forced: None })
    }

    fn get_winner(state: &Start) -> Option<Winner> {
        state.position.outcome().map(|score| if score == 0 { Winner::Draw } else { Winner::PlayerJustMoved })
    }
}

struct Estimate(Weights);

impl Evaluator for Estimate {
    type G = Rules;

    fn evaluate(&self, state: &Start) -> Evaluation {
        state.position.estimate(&self.0) as Evaluation
    }
}

fn connect_four(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("play");
    group.sampling_mode(SamplingMode::Flat).sample_size(30);
    for (before, last, depth) in CASES {
        let (earlier, weights) =
            (Start { position: FourInARow::after(before), forced: Some(last) }, Weights::default());
        let position = earlier.position.play(last);
        let case =
            format!("{before}{}, depth {depth}, {} positions", last + 1, position.choose(&weights, depth.into()).1);
        group.bench_function(BenchmarkId::new("ours", &case), |timer| {
            timer.iter(|| black_box(position).choose(&weights, depth.into()))
        });
        let mut negamax = Negamax::new(Estimate(Weights::default()), depth + 1);
        group.bench_function(BenchmarkId::new("negamax", &case), |timer| {
            timer.iter(|| negamax.choose_move(black_box(&earlier)))
        });
    }
}

criterion_group!(benches, connect_four);
criterion_main!(benches);
