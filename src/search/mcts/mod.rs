//! Monte Carlo tree search with UCB1, from Kocsis and Szepesvári, "Bandit based Monte-Carlo planning" (2006).

mod log;
mod starting_counts;

use log::GrowthLog;
use starting_counts::{starting_counts, too_large};

use super::trace::play_out;
use super::{
    About, Conflict, Event, Function, GivenResults, Method, Part, Place, Reward, Rollouts, RuleKey, Rules, SearchError,
    Trace,
};
use crate::progress::{
    Phase, {self},
};
use crate::score::Score;
use crate::tree::{Counts, NodeId, Player, Tree, TreeError, Walk};
use crate::wording::{counted, grouped};

crate::late::late! {
    fn loaded_search() -> super::OwnSearch = search;
    pub(crate) fn provide_monte_carlo();
}

pub(super) const ABOUT: About = About {
    title: "Monte Carlo",
    point: "Grows a tree from random games, and estimates each move.",
    promise: "Monte Carlo estimate the moves from random games",
    rules: {
        use super::RuleKey;
        use RuleKey::*;
        &[Iterations, Rollouts, Explore, Reward, RolloutSeed, Root, Depth, Loops]
    },
    prunes: false,
    takes_chance: false,
    revisits: true,
    listing,
    method: Method::Own(|tree, rules, most_steps| {
        loaded_search().expect("the extras have arrived")(tree, rules, most_steps)
    }),
};

/// How many moves may be looked at in the time that another search takes for a step.
const MOVES_A_STEP: usize = 16;

/// A node of the search's own tree, which only ever grows. They are numbered as they are added.
struct Node {
    pub children: Vec<usize>,
    /// Its place in the tree, where the tree was built beforehand.
    pub in_tree: Option<NodeId>,
    counts: Counts,
}

struct Search<'a> {
    tree: &'a Tree,
    rules: &'a Rules,
    walk: Box<dyn Walk + 'a>,
    nodes: Vec<Node>,
    /// From the root, each node with the player who moved into it.
    path: Vec<(usize, Player)>,
    rollouts: std::slice::Iter<'a, Score>,
    is_scripted: bool,
    moves_seen: usize,
    log: GrowthLog,
}

fn search(tree: &Tree, rules: &Rules, most_steps: usize) -> Result<Trace, SearchError> {
    let rollouts = rules.rollouts.results();
    let mut search = Search::new(tree, rules, rollouts)?;
    let most = search.walk.most_iterations();
    if rules.iterations > most {
        let reason = format!("A random game is slow to play here, so the limit is {} iterations.", grouped(most));
        return Err(Conflict::new(reason, RuleKey::Iterations, &most.to_string()).into());
    }
    for iteration in 1..=rules.iterations {
        if let Some(unvisited) = search.select() {
            search.descend(unvisited);
        }
        let result = search.simulate(iteration)?;
        search.back_up(iteration, result)?;

        progress::report(Phase::Iterating, iteration, rules.iterations);
        if search.walk.is_worn_out() {
            return Err(TreeError::TooManyCaptures.into());
        }
        if search.moves_seen / MOVES_A_STEP > most_steps || search.log.len() > most_steps {
            return Err(SearchError::TooManySteps);
        }
    }
    let given = GivenResults { count: rollouts.len() as u32, unused: search.rollouts.len() as u32 };
    search.log.finish(tree, rules, &search.nodes, given)
}

impl<'a> Search<'a> {
    fn new(tree: &'a Tree, rules: &'a Rules, rollouts: &'a [Score]) -> Result<Self, Conflict> {
        let walk = tree.walk(rules.depth);
        let log = GrowthLog::starting_from(&starting_counts(tree, rules.reward)?);
        Ok(Self {
            tree,
            rules,
            nodes: vec![Node::new(&log, walk.node())],
            walk,
            path: Vec::new(),
            rollouts: rollouts.iter(),
            is_scripted: !rollouts.is_empty(),
            moves_seen: 0,
            log,
        })
    }

    /// Goes down while every child has been visited. Gives the first unvisited one, or `None` at a leaf.
    fn select(&mut self) -> Option<usize> {
        self.walk.restart();
        self.path = vec![(0, self.walk.mover().opponent())];
        while let moves @ 1.. = self.walk.move_count() as usize {
            self.moves_seen += moves;
            if let Some(unvisited) = (0..moves).find(|&index| self.child(index).counts.visits == 0) {
                return Some(unvisited);
            }
            let parent = &self.nodes[self.tip()];
            let ucb1 =
                |&child: &usize| Ucb1::new(self.rules, self.walk.mover(), parent.counts, self.nodes[child].counts);
            self.descend(Ucb1::greatest(parent.children.iter().map(ucb1), self.rules.exploration())?);
        }
        None
    }

    fn simulate(&mut self, iteration: u32) -> Result<Score, Conflict> {
        if self.walk.move_count() == 0 {
            self.log.reach_leaf(self.tip(), iteration);
        } else if self.is_scripted {
            return self.rollouts.next().copied().ok_or_else(|| {
                let reason = format!(
                    "The rollouts run out at iteration {iteration}: the list has results for only {}.",
                    counted(iteration - 1, "iteration", "iterations")
                );
                Conflict::new(reason, RuleKey::Iterations, &(iteration - 1).to_string())
            });
        }
        play_out(&mut *self.walk, self.rules.rollout_seed, iteration, &mut |_, moves, _| {
            self.moves_seen += moves as usize
        });
        Ok(self.walk.score())
    }

    fn back_up(&mut self, iteration: u32, result: Score) -> Result<(), SearchError> {
        for &(node, moved_in) in &self.path {
            let counts = &mut self.nodes[node].counts;
            let visit = Counts { visits: 1, total: gain(self.rules.reward, result, moved_in) };
            *counts = counts.plus(visit).ok_or_else(too_large)?;
            self.log.visit(node, iteration, counts.total);
        }
        self.log.end_iteration(self.tip(), result);
        Ok(())
    }

    fn tip(&self) -> usize {
        self.path.last().map_or(0, |&(node, _)| node)
    }

    /// The tip's child, which is added if it is the next.
    fn child(&mut self, index: usize) -> &Node {
        let tip = self.tip();
        if index == self.nodes[tip].children.len() {
            let before = self.nodes[tip].children.last().and_then(|&sibling| self.nodes[sibling].in_tree);
            let in_tree =
                self.nodes[tip].in_tree.map(|parent| before.map_or(parent + 1, |sibling| self.tree.end(sibling)));
            let added = self.nodes.len();
            self.nodes[tip].children.push(added);
            self.nodes.push(Node::new(&self.log, in_tree));
        }
        &self.nodes[self.nodes[tip].children[index]]
    }

    fn descend(&mut self, index: usize) {
        self.path.push((self.nodes[self.tip()].children[index], self.walk.mover()));
        self.walk.play(index as u32);
    }
}

impl Node {
    fn new(log: &GrowthLog, in_tree: Option<NodeId>) -> Self {
        let counts = in_tree.map_or(Counts::NONE, |node| log.counts_at_first(node));
        Self { children: Vec::new(), in_tree, counts }
    }
}

/// What a result adds to the total of a node that this player moved into.
pub(crate) fn gain(reward: Reward, result: Score, moved_in: Player) -> Score {
    match (reward, moved_in.view(result).cmp(&Score::ZERO)) {
        (Reward::Score, _) => result,
        (_, std::cmp::Ordering::Greater) => Score::ONE,
        (_, std::cmp::Ordering::Equal) => Score::HALF,
        (_, std::cmp::Ordering::Less) => Score::ZERO,
    }
}

/// The two terms of `mean + C × √(ln N / n)`, without the C.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ucb1 {
    /// From the chooser's side.
    pub mean: f64,
    pub bonus: f64,
}

impl Ucb1 {
    pub fn new(rules: &Rules, chooser: Player, parent: Counts, child: Counts) -> Self {
        let mean = if rules.reward == Reward::Score { chooser.view(child.mean()) } else { child.mean() };
        Self { mean, bonus: (f64::from(parent.visits.max(1)).ln() / f64::from(child.visits)).sqrt() }
    }

    pub fn at(self, exploration: f64) -> f64 {
        self.mean + exploration * self.bonus
    }

    /// The place of the greatest. The first of equals wins.
    pub fn greatest(all: impl Iterator<Item = Self>, exploration: f64) -> Option<usize> {
        let values = all.map(|ucb1| ucb1.at(exploration)).enumerate();
        values.reduce(|best, next| if next.1 > best.1 { next } else { best }).map(|(place, _)| place)
    }
}

fn listing(place: &Place) -> Vec<Function> {
    let trace = place.trace;
    let is_scripted = trace.rules().rollouts != Rollouts::NONE;
    let back_up =
        if trace.rules().reward == Reward::Wins { "add a visit, and any win" } else { "add a visit and the result" };
    let lines = [
        (Part::Between, 0, &*format!("repeat {}:", counted(trace.rules().iterations, "time", "times"))),
        (Part::At(Event::Select), 1, "node ← root"),
        (Part::At(Event::Select), 1, "while node is fully expanded:"),
        (Part::At(Event::Select), 2, "node ← child with top UCB1"),
        (Part::At(Event::Expand), 1, "node ← add one new child"),
        (
            Part::At(Event::Simulate),
            1,
            if is_scripted { "result ← the next given one" } else { "result ← play at random" },
        ),
        (Part::At(Event::BackUp), 1, "for each node on the path:"),
        (Part::At(Event::BackUp), 2, back_up),
    ];
    vec![Function::open(lines.map(|(part, indent, text)| (part, indent, text.to_owned())).into())]
}
