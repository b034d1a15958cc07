//! A report in words, for someone who is looking at code.

use super::log::Move;
use super::report::{Aspect, NOTHING, Report, Subject};
use crate::choice::Choice;
use crate::practice::Habit;
use crate::search::{Fail, Prune, RuleKey, Rules, Trace, true_values};
use crate::tree::ROOT;
use crate::wording::{counted, grouped, listed};

/// What no output for plain trees can show.
const BEYOND_THE_TREES: [&str; 4] =
    ["a depth limit", "an evaluation function", "a real game's rules", "very large scores"];

impl Aspect {
    fn title(self) -> &'static str {
        match self {
            Self::Value => "the value",
            Self::Move => "the move",
            Self::Leaves => "the leaves read",
        }
    }
}

fn in_a_list(phrases: &[&str]) -> String {
    listed(phrases.iter().map(|&phrase| phrase.into()), phrases.len(), phrases.len())
}

impl Report {
    pub fn verdict(&self) -> String {
        match (&self.failure, self.trees) {
            (None, _) if self.trouble.is_some() => "Not correct yet, though the searches in it are right.".into(),
            (None, 1) if self.judged == Aspect::ALL => "Correct. It does what the search does on this tree.".into(),
            (None, 1) => "Correct, as far as this log shows.".into(),
            (None, all) => format!("Correct on all {}.", counted(all, "tree", "trees")),
            (Some(_), 1) if self.may_be_another_search && self.trouble.is_none() => {
                "Not correct for a plain search. The answer is right, but the leaves read differ.".into()
            }
            (Some(_), all) if self.may_be_another_search && self.trouble.is_none() => format!(
                "Not correct for a plain search. Every answer is right, but the leaves read differ on {} of {} trees. This is the smallest.",
                grouped(self.wrong_trees),
                grouped(all)
            ),
            (Some(_), 1) => "Not correct.".into(),
            (Some(_), all) => {
                format!("Not correct on {} of {} trees. This is the smallest.", grouped(self.wrong_trees), grouped(all))
            }
        }
    }

    /// What was judged, as in “the value and the move”.
    pub fn judged_in_words(&self) -> String {
        in_a_list(&self.judged.iter().map(|aspect| aspect.title()).collect::<Vec<_>>())
    }

    /// What was tested and what was not. Every verdict comes with this.
    pub fn coverage(&self) -> String {
        let left_out = Aspect::ALL.iter().filter(|aspect| !self.judged.contains(aspect));
        let mut untested: Vec<&str> = left_out.map(|aspect| aspect.title()).collect();
        match self.subject {
            Subject::Program | Subject::Harness => untested.extend(BEYOND_THE_TREES),
            Subject::Log | Subject::Autograder => untested.push("any other tree"),
        }
        let way_to_test_move = match self.subject {
            _ if self.judged.contains(&Aspect::Move) => "",
            Subject::Autograder => "",
            Subject::Harness => " To have the move tested, return it from the harness's “decide”.",
            Subject::Program | Subject::Log => {
                " To have the move tested, print “move N” before the value, where N counts the root's children from 0."
            }
        };
        let tested = if self.judged.is_empty() { NOTHING.into() } else { self.judged_in_words() };
        format!("Tested: {tested}. Not tested: {}.{way_to_test_move}", in_a_list(&untested))
    }

    pub fn difference_in_words(&self) -> Option<String> {
        let quoted = |line: &str| if line == NOTHING { line.into() } else { format!("“{line}”") };
        let failure = self.failure.as_ref()?;
        let [expected, found] = failure.first_difference().map(quoted);
        Some(format!("At line {}, yours has {found}, where the search has {expected}.", failure.place + 1))
    }

    pub fn other_rules_in_words(&self) -> Option<String> {
        let other = self.other_rules(self.failure.as_ref()?.document.rules)?;
        let stated = self.right_under.iter().map(|(key, _)| match key {
            RuleKey::Algorithm => format!("pruning {}", if other.prunes() { "on" } else { "off" }),
            _ => format!("“{}”", key.stated(&other)),
        });
        Some(format!("It would be right under other rules: {}.", listed(stated, self.right_under.len(), 5)))
    }

    /// For output that may be right after all. `remedy` says how to have only the answers judged.
    pub fn other_search_in_words(&self, remedy: &str) -> Option<String> {
        self.may_be_another_search.then(|| format!(
            "If your program keeps a table, deepens, reorders its moves or searches twice, other leaves are no bug: {remedy}, and only values and moves are judged. Otherwise the first difference shows the bug."
        ))
    }

    /// What the program seems to do, and what to look for in it. `None` if no habit explains all of its output.
    pub fn diagnosis(&self) -> Option<String> {
        let rules = self.failure.as_ref()?.document.rules;
        let habit = *self.habits.first()?;
        let others = self.habits[1..].iter().map(|habit| habit.title().into());
        let also =
            (self.habits.len() > 1).then(|| format!(" It also fits {}.", listed(others, self.habits.len() - 1, 12)));
        Some(format!("{}. {}{}", habit.topic(), advice(habit, rules), also.unwrap_or_default()))
    }
}

/// Why a wrong move is wrong.
pub(super) fn move_fault(choice: &Move, trace: &Trace) -> Option<String> {
    let tree = trace.tree();
    let Some(child) = choice.child(tree) else {
        let moves = tree.children(ROOT).map(|child| choice.word_for(tree, child));
        let moves = listed(moves, tree.children(ROOT).count(), 6);
        return Some(match choice.word() {
            Some(word) => format!("“{word}” is not a move here. The root's moves are {moves}."),
            None => "It gave a move on other trees, but none on this one.".into(),
        });
    };
    let values = true_values(tree).ok()?;
    let word = choice.word()?;
    let worth = values[child as usize];
    let best = values[ROOT as usize];
    if worth == best {
        return Some(format!(
            "Move {word} is as good as any, but the autograder takes only its own. Keep the first of equal moves."
        ));
    }
    let mut fault = format!(
        "Move {word} leads to {}, which is worth {}, but the best move is worth {}.",
        tree.title(child),
        worth.typeset(),
        best.typeset()
    );
    if trace.returned(child) == Some(best) {
        fault += &format!(
            " {} returns {} only as a bound, since its search is cut short. Take a later move only if it is strictly better.",
            tree.title(child),
            best.typeset()
        );
    }
    Some(fault)
}

/// It says what to look for, and never what to write.
pub(crate) fn advice(habit: Habit, rules: Rules) -> &'static str {
    match habit {
        Habit::NoPruning => {
            "Your program reads every leaf. If it has a cutoff test, that test is never true. Check that MAX raises alpha and MIN lowers beta after each child, that the recursive call gets the new values, and that the test leaves the loop."
        }
        Habit::OtherTieRule if rules.prune == Prune::Equal => {
            "Your program goes on after a tie, but here a tie prunes. Look for < or > in the cutoff test, where these rules have <= or >=."
        }
        Habit::OtherTieRule => {
            "Your program prunes on a tie, but here a tie does not prune. Look for <= or >= in the cutoff test, where these rules have < or >."
        }
        Habit::OtherFailRule if rules.fail == Fail::Soft => {
            "Your program is fail-hard, but these rules are fail-soft. Look for a place that returns alpha or beta. It should return the best value that it saw."
        }
        Habit::OtherFailRule => {
            "Your program is fail-soft, but these rules are fail-hard. It should return its best value clamped to the alpha and beta that it was called with."
        }
        Habit::NoDeepCutoffs => {
            "Your program compares a node only with its parent. Pass both alpha and beta to every call, and update them with max and min, so that a bound from higher up is kept."
        }
        Habit::RootBoundNotCarried => {
            "Your program searches each child of the root with a new window. If the root has a loop of its own, to choose the move, that loop must update alpha or beta too, and pass them on."
        }
        Habit::SwappedPlayers => {
            "Your program has MAX and MIN the wrong way round. Check who moves first, and that MAX takes max and MIN takes min."
        }
        Habit::RightToLeft => {
            "Your program takes the children in the opposite order. Look for a stack, a pop, or a loop that counts down."
        }
        Habit::UsedPrunedLeaf => "Your program uses the score of a leaf that it prunes.",
        Habit::NoAlphaCutoffs => {
            "Your program never cuts at a MIN node. Either MIN's loop has no test against alpha, or alpha never rises: check that MAX raises it after each child, and passes it down."
        }
        Habit::NoBetaCutoffs => {
            "Your program never cuts at a MAX node. Either MAX's loop has no test against beta, or beta never falls: check that MIN lowers it after each child, and passes it down."
        }
        Habit::BestStartsAtZero => {
            "Your program starts its best value at 0, so MAX never goes below 0 and MIN never above it. Start at minus infinity for MAX, and at infinity for MIN."
        }
        Habit::SharedWindow => {
            "Your program keeps one alpha and one beta for the whole search, so a child changes its parent's. Look for globals, fields or references, and make them plain arguments."
        }
        Habit::MoveFromABound => {
            "After a cutoff, a node returns only a bound, and its true value may be worse. Look for a cutoff that accepts a tie, together with a choice of move that accepts one. Each is safe alone."
        }
        Habit::MoveIgnoresValues => {
            "The values are right, but another move comes back. Look at the comparison that keeps a move: which way it points, and whether the move changes only together with the best value."
        }
        Habit::NoMoveWhenLost => {
            "When every move loses, none beats the starting value, so no move is ever stored. Look at what the move is before the loop. The opponent may still go wrong, so a lost game needs a legal move."
        }
        Habit::TurnNotSwitched => {
            "A call gives the next move to the wrong player. Follow the turn through each recursive call, and through the first call from the root."
        }
        Habit::WrongViewpoint => {
            "A score is taken from the wrong player's side. Decide whose side every value is from. In minimax that is one player throughout. In negamax it is the mover's, so each result changes sign on its way up."
        }
        Habit::WrongBoundUpdated => {
            "A node changes the other player's bound. α is what MAX has secured, and only MAX raises it. β is what MIN has secured, and only MIN lowers it."
        }
        Habit::BoundLoosened => {
            "A node replaces its bound with a value that is looser than the one it had. A bound from higher up still applies, so a window can only narrow on the way down."
        }
        Habit::DepthPerMove => {
            "The search stops at the wrong level. Look at where the depth changes, at its first value and at the test that ends the search. In Pacman, one unit of depth is a whole round: Pacman and then every ghost."
        }
        Habit::WrongAverage => {
            "A chance node should return the mean of its children, each weighted by its probability. Look at what the sum is divided by, and at whether the division rounds."
        }
        Habit::StateNotRestored => {
            "A move is still there after the call that tried it. Look for a move that is not taken back on some path, or for a copy that shares its rows with the original."
        }
        Habit::WinMissed => {
            "Three empty cells are equal too. Look for a test that stops at the first line whose cells match, before it has reached a line that someone has won."
        }
    }
}
