//! Trees for any kind of question, and a tree of like difficulty for each student. A student's tree must be the same
//! when it is marked as when it was answered, so nothing here may change the order or the number of the rolls.

use super::{Asking, Difficulty, GenerateError, Question, Requirement, Requirements, Setting};
use crate::choice::{Choice, choices};
use crate::game::Position;
use crate::score::Score;
use crate::search::{Rollouts, Rules, Trace, search};
use crate::sorting::Sorting;
use crate::tree::{Builder, Extras, Kind, NodeSpec, ScoreRange, SeededRandom, Tree};

const MOST_TRIES: usize = 400;
/// The middle one of this many sets a shape's usual difficulty.
const SAMPLES: usize = 15;
/// A personal tree is chosen among this many, or among a third as many if the question is slow to pose.
const PERSONAL_CHOICE: usize = 18;
const PLAYERS: usize = 3;

choices! {
    #[derive(Default)]
    pub(crate) enum TreeType {
        #[default]
        Plain = "plain",
        /// Every second level is chance's.
        Chance = "chance",
        Payoffs = "payoffs",
    }
}

#[derive(Clone)]
pub(crate) struct Generator {
    asking: Asking,
    rules: Rules,
    trees: Trees,
}

#[derive(Clone)]
enum Trees {
    Uniform(Setting, TreeType),
    /// This tree, with other scores.
    Like(Tree, ScoreRange),
    /// Positions near this one.
    Game(Position),
}

pub(crate) struct Generated {
    /// The whole tree. The trace holds the part within the depth limit, and the rules.
    pub tree: Tree,
    pub trace: Trace,
    /// In a game, the tree starts here.
    pub position: Option<Position>,
    difficulty: Difficulty,
    /// Whether it meets its requirements, and its question needs thought.
    pub is_telling: bool,
}

impl TreeType {
    pub fn title(self) -> &'static str {
        match self {
            Self::Plain => "Two players",
            Self::Chance => "With chance",
            Self::Payoffs => "Three players",
        }
    }
}

impl Difficulty {
    /// 0 for two that are alike. With no leeway in the leaves, a small tree would have the same cuts for everyone.
    fn distance(self, other: Self, leaves: u32) -> u32 {
        self.scores_read.abs_diff(other.scores_read).saturating_sub((leaves / 12).max(1))
            + self.cutoffs.abs_diff(other.cutoffs).saturating_sub(1)
            + u32::from((self.cutoffs > 0) != (other.cutoffs > 0))
            + self.length.abs_diff(other.length)
    }
}

impl Generated {
    fn first_move(&self) -> Vec<i64> {
        self.trace.best_line().get(1).map(|&node| i64::from(node)).into_iter().collect()
    }

    fn unread_leaves(&self) -> Vec<i64> {
        self.trace.tree().leaves().filter(|&leaf| !self.trace.visited(leaf)).map(i64::from).collect()
    }

    fn value(&self) -> Vec<i64> {
        self.trace.value().times_whole(1).into_iter().collect()
    }
}

impl Generator {
    pub fn uniform(asking: Asking, setting: Setting, tree_type: TreeType, rules: Rules) -> Self {
        Self { asking, rules, trees: Trees::Uniform(setting, tree_type) }
    }

    pub fn like(asking: Asking, tree: Tree, range: ScoreRange, rules: Rules) -> Self {
        Self { asking, rules, trees: Trees::Like(tree, range) }
    }

    pub fn near(asking: Asking, position: Position, rules: Rules) -> Self {
        Self { asking, rules, trees: Trees::Game(position) }
    }

    /// Changes the rules to the nearest that suit the question and the trees.
    pub fn with_suited_rules(self) -> Result<Self, GenerateError> {
        Ok(Self { rules: self.asking.ask.suited_rules(self.rules, &self.draw(1)?), ..self })
    }

    /// The first tree from this seed on which the question needs thought.
    pub fn exercise(&self, seed: u64) -> Result<Generated, GenerateError> {
        self.nearest(seed, &|candidate| u32::from(!candidate.is_telling))
    }

    /// The first such tree that passes a test.
    pub(super) fn exercise_where(&self, seed: u64, suits: &dyn Fn(&Trace) -> bool) -> Option<Trace> {
        let is_wanted = |candidate: &Generated| candidate.is_telling && suits(&candidate.trace);
        self.nearest(seed, &|candidate| u32::from(!is_wanted(candidate)))
            .ok()
            .filter(is_wanted)
            .map(|found| found.trace)
    }

    /// The first such tree of this difficulty, or the nearest to it that was found.
    pub fn variant(&self, seed: u64, wanted: Difficulty) -> Result<Generated, GenerateError> {
        self.nearest(seed, &|candidate| {
            candidate.difficulty.distance(wanted, candidate.tree.leaf_count()) + u32::from(!candidate.is_telling)
        })
    }

    /// A tree of this difficulty, on which a classmate's answer is of little use. Random scores favour some answers, such
    /// as the first move. So several trees are drawn, and each answer that turns up among them gets the same chance.
    pub fn personal(&self, seed: u64, wanted: Difficulty) -> Result<Generated, GenerateError> {
        let count = match self.trees {
            // A game has few positions to choose from, and each of them should get the same chance.
            Trees::Game(_) => 1,
            _ if self.asking.ask.about().is_slow => PERSONAL_CHOICE / 3,
            _ => PERSONAL_CHOICE,
        };
        let suits =
            |found: &Generated| found.is_telling && found.difficulty.distance(wanted, found.tree.leaf_count()) == 0;
        let mut rolls = SeededRandom::new(seed, 4);
        let tries = (0..MOST_TRIES).filter_map(|_| self.candidate(rolls.roll(u32::MAX).into()).ok());
        let mut drawn: Vec<Generated> = tries.filter(suits).take(count).collect();
        if drawn.is_empty() {
            return self.variant(seed, wanted);
        }
        for feature in [Generated::first_move, Generated::unread_leaves, Generated::value] {
            let mut kinds: Vec<Vec<i64>> = drawn.iter().map(feature).collect();
            kinds.order();
            kinds.dedup();
            let chosen = &kinds[rolls.roll(kinds.len() as u32) as usize];
            drawn.retain(|found| feature(found) == *chosen);
        }
        Ok(drawn.swap_remove(0))
    }

    pub fn usual_difficulty(&self) -> Result<Difficulty, GenerateError> {
        let mut samples = (0..SAMPLES)
            .map(|seed| Ok(self.exercise(seed as u64)?.difficulty))
            .collect::<Result<Vec<_>, GenerateError>>()?;
        samples.order();
        Ok(samples[SAMPLES / 2])
    }

    fn nearest(&self, seed: u64, distance: &dyn Fn(&Generated) -> u32) -> Result<Generated, GenerateError> {
        let mut seeds = SeededRandom::new(seed, 2);
        let mut best: Option<Generated> = None;
        let mut refusals = 0;
        for _ in 0..MOST_TRIES {
            match self.candidate(seeds.roll(u32::MAX).into()) {
                Ok(found) if distance(&found) == 0 => return Ok(found),
                Ok(found) if best.as_ref().is_none_or(|best| distance(&found) < distance(best)) => best = Some(found),
                Ok(_) => {}
                // A question that fits none of the first few will fit none, and each try may be slow.
                Err(reason) if best.is_none() && refusals == SAMPLES => return Err(reason),
                Err(_) => refusals += 1,
            }
        }
        Ok(best.expect("with no tree, the refusals have ended the loop"))
    }

    fn candidate(&self, seed: u64) -> Result<Generated, GenerateError> {
        let is_random_play = self.rules.algorithm.samples() && self.rules.rollouts == Rollouts::NONE;
        let rules = if is_random_play { Rules { rollout_seed: seed % 10_000, ..self.rules } } else { self.rules };
        let tree = self.draw(seed)?;
        let trace = search(&tree, &rules)?;
        let question = Question::new(&self.asking, &trace)?;
        let (difficulty, mut is_telling) = (question.difficulty(), question.is_telling());
        drop(question);
        if let Trees::Uniform(setting, TreeType::Chance) = &self.trees {
            is_telling &= Requirement::ALL.iter().all(|&one| !setting.requirements.has(one) || one.is_met_by(&trace));
        }
        if matches!(&self.trees, Trees::Uniform(setting, TreeType::Payoffs) if setting.requirements != Requirements::NONE)
        {
            return Err(GenerateError::Payoffs);
        }
        Ok(Generated { tree, trace, position: self.position(seed), difficulty, is_telling })
    }

    fn position(&self, seed: u64) -> Option<Position> {
        if let Trees::Game(position) = &self.trees {
            Some(position.varied(&mut SeededRandom::new(seed, 3)))
        } else {
            None
        }
    }

    fn draw(&self, seed: u64) -> Result<Tree, GenerateError> {
        let mut random = SeededRandom::new(seed, 3);
        match &self.trees {
            Trees::Uniform(setting, TreeType::Plain) => setting.tree(seed, &self.rules.basic()),
            Trees::Uniform(setting, tree_type) => {
                let frame = setting.shape.filled(&mut || Score::ZERO)?;
                redrawn(&frame, *tree_type, setting.range, &mut random)
            }
            Trees::Game(position) => {
                let position = position.varied(&mut random);
                let fits =
                    position.node_count(self.rules.depth, self.asking.ask.most_nodes()).is_some_and(|nodes| nodes > 1);
                fits.then(|| position.tree(self.rules.depth).ok()).flatten().ok_or(GenerateError::NoPosition)
            }
            Trees::Like(frame, range) => redrawn(frame, TreeType::Plain, *range, &mut random),
        }
    }
}

/// The frame with new scores, payoffs and static scores. A type of tree also adds its chance nodes or payoffs.
fn redrawn(
    frame: &Tree,
    tree_type: TreeType,
    range: ScoreRange,
    random: &mut SeededRandom,
) -> Result<Tree, GenerateError> {
    let (mut builder, mut probabilities) = (Builder::default(), vec![None; frame.node_count() as usize]);
    for node in frame.nodes() {
        let (mut spec, own) = (frame.spec(node), frame.extras(node));
        let players = if tree_type == TreeType::Payoffs && frame.is_leaf(node) { PLAYERS } else { own.payoffs.len() };
        let extras = &Extras { payoffs: (0..players).map(|_| random.score(range)).collect(), ..own.clone() };
        if own.unknown.is_none() {
            spec.value = spec.value.filter(|_| players == 0).map(|_| random.score(range));
        }
        if tree_type == TreeType::Chance && frame.depth(node) % 2 == 1 && !frame.is_leaf(node) {
            spec.kind = Some(Kind::Chance);
            let shares = tenths(frame.children(node).count(), random);
            frame
                .children(node)
                .zip(shares)
                .for_each(|(child, share)| probabilities[child as usize] = Score::fraction(share, 10));
        }
        let spec = NodeSpec { extras, probability: probabilities[node as usize].or(spec.probability), ..spec };
        builder.push(frame.depth(node), spec)?;
    }
    Ok(builder.finish()?.with_first_player(frame.first_player()))
}

/// Shares of ten, which are easy to work with by hand. Past ten children there are none, and the chances are equal.
fn tenths(children: usize, random: &mut SeededRandom) -> Vec<i64> {
    let mut shares = vec![1; if children <= 10 { children } else { 0 }];
    let favourite = random.roll(children as u32) as usize;
    for _ in children..10 {
        shares[if random.roll(3) == 0 { favourite } else { random.roll(children as u32) as usize }] += 1;
    }
    shares
}
