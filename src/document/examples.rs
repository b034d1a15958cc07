//! Trees that each make one point. Links name them, so an example's name and tree never change.

use super::Source;
use crate::choice::position;
use crate::game::{Rulebook, Scoring};
use crate::search::{Algorithm, RuleKey, Rules};
use crate::value_error::ValueError;

#[derive(Debug, PartialEq)]
pub(crate) struct Example {
    pub name: &'static str,
    pub title: &'static str,
    pub point: &'static str,
    /// The rules that the page turns on to make the point, by their keys.
    rules: &'static [(RuleKey, &'static str)],
    game: Option<&'static str>,
    weights: &'static str,
    /// As JSON, or the game's position.
    pub tree: &'static str,
}

impl Example {
    pub fn named(name: &str) -> Result<&'static Self, ValueError> {
        position(name, &EXAMPLES.iter().map(|example| example.name).collect::<Vec<_>>()).map(|index| &EXAMPLES[index])
    }

    pub fn source(&'static self) -> Source {
        let position = |game| {
            Rulebook::named(game)
                .ok()?
                .position(Some(self.tree), Scoring::Plain)
                .ok()?
                .evaluated_by(self.weights, false)
                .ok()
        };
        self.game.and_then(position).map_or(Source::Example(self), Source::Game)
    }

    /// Its own rules, with the course's conventions for the rest.
    pub fn rules(&self, course: Rules) -> Rules {
        let base = Rules {
            prune: course.prune,
            fail: course.fail,
            listing: course.listing,
            drawn: course.drawn,
            ..Rules::default()
        };
        self.rules.iter().fold(base, |rules, (key, keyword)| rules.with(*key, keyword))
    }

    /// The rules that it cannot be searched without. They hold where a link or a command names no others.
    pub fn needed_rules(&self) -> Rules {
        let Rules { algorithm, depth, .. } = self.rules(Rules::default());
        Rules {
            algorithm: Some(algorithm).filter(|&own| own == Algorithm::Maxn).unwrap_or_default(),
            depth,
            ..Rules::default()
        }
    }

    const fn weighing(self, weights: &'static str) -> Self {
        Self { weights, ..self }
    }

    const fn under(self, rules: &'static [(RuleKey, &'static str)]) -> Self {
        Self { rules, ..self }
    }

    const fn in_game(self, game: &'static str) -> Self {
        Self { game: Some(game), ..self }
    }
}

const fn example(name: &'static str, title: &'static str, point: &'static str, tree: &'static str) -> Example {
    Example { name, title, point, rules: &[], game: None, weights: "", tree }
}

pub(crate) static EXAMPLES: &[Example] = &[
    example(
        "default",
        "A–O",
        "One beta cutoff and one alpha cutoff prune three of eight leaves.",
        "[[[3,5],[6,9]],[[1,2],[0,-1]]]",
    ),
    example(
        "russell-norvig",
        "Three by three",
        "One bad reply is enough to drop a move. From Russell and Norvig's textbook.",
        "[[3,12,8],[2,4,6],[14,5,2]]",
    ),
    example(
        "deep-cutoff",
        "A deep cutoff",
        "A bound set at the root causes a cutoff three levels further down.",
        "[8,[15,[2,[5,7]]]]",
    ),
    example("tie", "A tie", "A move that is pruned on a tie may be worse than it looks.", "[[3,5],[3,2],[4,3,1]]"),
    example(
        "uneven",
        "An uneven tree",
        "Games end at different depths, and the search does not mind.",
        "[[4,[7,2]],3,[[1,[9,2]],6,[8,5]]]",
    ),
    example(
        "best-order",
        "Best order",
        "With the best moves first, five of nine leaves are enough.",
        "[[7,8,9],[4,5,6],[1,2,3]]",
    ),
    example(
        "worst-order",
        "Worst order",
        "With the same moves in reverse, nothing can be pruned.",
        "[[3,2,1],[6,5,4],[9,8,7]]",
    ),
    example(
        "pi",
        "Digits of π",
        "Only 31 of 81 leaves are read. From Knuth and Moore (1975).",
        "[[[[3,1,4],[1,5,9],[2,6,5]],[[3,5,8],[9,7,9],[3,2,3]],[[8,4,6],[2,6,4],[3,3,8]]],\
         [[[3,2,7],[9,5,0],[2,8,8]],[[4,1,9],[7,1,6],[9,3,9]],[[9,3,7],[5,1,0],[5,8,2]]],\
         [[[0,9,7],[4,9,4],[4,5,9]],[[2,3,0],[7,8,1],[6,4,0]],[[6,2,8],[6,2,0],[8,9,9]]]]",
    ),
    example("negamax", "Negamax", "One function plays both sides, by negating each result on the way up.", "[[4,7],[-2,9],[6,5]]").under(&[(RuleKey::Algorithm, "negamax")]),
    example("pvs", "Null windows", "One move fails its cheap test. Another passes, and is searched again.", "[[4,6],[3,9],[7,5]]").under(&[(RuleKey::Algorithm, "pvs")]),
    example("expectimax", "Expectimax", "Against chance, a gamble with a better average beats a safe bet.", r#"[{"kind":"chance","children":[4,6]},{"kind":"chance","children":[{"p":"2/3","value":0},{"p":"1/3","value":18}]}]"#).under(&[(RuleKey::Algorithm, "minimax")]),
    example("expectiminimax", "Expectiminimax", "MAX moves, a coin is tossed, and then MIN replies.", r#"[{"kind":"chance","children":[[3,8],[6,5]]},{"kind":"chance","children":[[9,7],[4,-1]]}]"#).under(&[(RuleKey::Algorithm, "minimax")]),
    example("opponent", "A random opponent", "Against random moves, MAX gives up the safe branch for a better average.", "[[4,5],[1,12]]")
        .under(&[(RuleKey::Algorithm, "minimax"), (RuleKey::Opponent, "random")]),
    example(
        "bounded-chance",
        "Pruning under chance",
        "With every score from 0 to 10, one poor outcome rules out a whole gamble.",
        r#"[{"kind":"chance","children":[[8,9],[7,6]]},{"kind":"chance","children":[[3,9],[10,8]]}]"#,
    )
    .under(&[(RuleKey::Bounds, "0..10")]),
    example(
        "payoffs",
        "Three players",
        "Each takes their own best payoff, so player 1's 9 is out of reach.",
        r#"[[[{"payoffs":[9,1,2]},{"payoffs":[3,2,6]}],[{"payoffs":[4,5,3]},{"payoffs":[7,8,1]}]],[[{"payoffs":[2,7,4]},{"payoffs":[8,3,2]}],[{"payoffs":[6,4,5]},{"payoffs":[5,6,0]}]]]"#,
    )
    .under(&[(RuleKey::Algorithm, "maxn")]),
    example("aspiration", "A starting window", "The value lies above a narrow window, so the search proves only a bound.", "[[6,8],[9,7],[2,5]]")
        .under(&[(RuleKey::Window, "0..4")]),
    example("fewest", "The fewest leaves", "Best first reads six leaves here, and the cheapest proof only three.", "[5,[[1,2,0,1],3],[4,6]]")
        .under(&[(RuleKey::Order, "fewest")]),
    example(
        "deepening",
        "Iterative deepening",
        "Each pass tries the last one's best move first, and so prunes more.",
        r#"[{"value":4,"children":[{"value":3,"children":[2,1]},{"value":5,"children":[4,6]}]},{"value":2,"children":[{"value":7,"children":[9,8]},{"value":6,"children":[5,7]}]}]"#,
    )
    .under(&[(RuleKey::Deepen, "reorder")]),
    example(
        "table",
        "A transposition",
        "Two orders of moves reach one position, and a table searches it once.",
        r#"[[{"key":"ab","children":[3,5]},[7,4]],[[8,2],{"key":"ab","children":[3,5]}]]"#,
    )
    .under(&[(RuleKey::Algorithm, "minimax"), (RuleKey::Table, "on")]),
    example("mtdf", "MTD(f)", "Each pass moves one bound, until the two meet.", "[[[3,5],[6,9]],[[7,2],[8,4]]]").under(&[(RuleKey::Algorithm, "mtdf")]),
    example("mcts", "Monte Carlo", "Moves that win random games get more visits, and the tree grows below them.", "10 max 3")
        .in_game("nim")
        .under(&[(RuleKey::Algorithm, "mcts"), (RuleKey::Iterations, "50"), (RuleKey::RolloutSeed, "2")]),
    example(
        "unknowns",
        "Unknown leaves",
        "Choose a leaf and ask What if, to see when a branch is pruned.",
        r#"[{"unknown":"y","value":4},[[{"unknown":"x","value":2},3],7]]"#,
    ),
    example(
        "unknown-probability",
        "An unknown probability",
        "The opponent errs with probability p. What if shows for which p the gamble pays.",
        r#"[{"kind":"chance","children":[{"p":0.5,"share":"p","value":8},{"p":0.5,"share":"1-p","value":0}]},3]"#,
    ),
    example("evaluation", "An evaluation", "Russell and Norvig's 3·X₂ + X₁ − 3·O₂ − O₁ picks the centre, two plies deep.", ".........")
        .in_game("tic-tac-toe")
        .weighing("x1:1,x2:3,o1:-1,o2:-3")
        .under(&[(RuleKey::Depth, "2")]),
    example("mate-in-two", "A mate in two", "White gives up a rook, and no reply stops the mate. A problem credited to Paul Morphy.", "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1")
        .in_game("chess")
        .under(&[(RuleKey::Depth, "3")]),
    example("horizon", "The horizon", "The limit hides that Qxd5 loses the queen. Quiescence, under Search, mends that.", "6k1/5ppp/4p3/3p4/8/8/5PPP/3Q2K1 w - - 0 1")
        .in_game("chess")
        .under(&[(RuleKey::Depth, "1")]),
];
