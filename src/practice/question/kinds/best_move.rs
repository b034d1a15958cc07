//! The best move at the root. Any of equals is right.

use crate::practice::Answer;
use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::root_moves::{best_moves, moves_in_words};
use crate::practice::question::verdict::{Fault, Verdict};
use crate::practice::question::{
    About, Asking, Control, Difficulty, Holds, MOST_NODES_BELOW_ROOT, Posed, QuestionKind, Spot, names,
};
use crate::scene::{Look, Ring};
use crate::search::{StepId, Trace};
use crate::tree::{NodeId, ROOT, seat_title};

pub(super) const ABOUT: About = About {
    most_nodes: MOST_NODES_BELOW_ROOT,
    controls: &[Control::Moves],
    is_about_root: true,
    is_shown_by_search: true,
    json: &[("best_move", Holds::Move)],
    ..About::usual("The best move", pose)
};

struct BestMove<'a> {
    trace: &'a Trace,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    asking.check_proves(trace)?;
    if trace.tree().kind(ROOT).player().is_none() {
        return Err(asking.needs("a root at which a player moves"));
    }
    Ok(Box::new(BestMove { trace }))
}

impl QuestionKind for BestMove<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        let tree = self.trace.tree();
        let mover = tree.seat(ROOT).map_or(tree.side(tree.mover(ROOT)).into(), seat_title);
        format!("Which move is best for {mover} at the root?")
    }

    fn how(&self) -> [&'static str; 2] {
        ["Choose one of the root's children.", ""]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        key.parts.picks.extend(best_moves(self.trace).first());
        key
    }

    fn key_in_words(&self) -> String {
        let best = names(self.trace.tree(), &best_moves(self.trace), " or ");
        format!("The best move is {best}. {}", moves_in_words(self.trace))
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let tree = self.trace.tree();
        let best = best_moves(self.trace);
        let chosen = answer.parts.picks.first().copied();
        let own = match chosen {
            Some(node) if best.contains(&node) => return Verdict::all_or_nothing(None),
            Some(node) => format!("{} is not a best move.", tree.title(node)),
            None => "No move was chosen.".into(),
        };
        let text = format!("{own} {} is. {}", tree.title(best[0]), moves_in_words(self.trace));
        Verdict::all_or_nothing(Some(Fault {
            node: chosen.unwrap_or(ROOT),
            kind: "wrong-move",
            step: StepId::MAX,
            text,
        }))
    }

    fn blanks(&self) -> Blanks {
        let tree = self.trace.tree();
        let best = best_moves(self.trace);
        let label = |child| match tree.move_label(child) {
            Some(label) if !tree.has_boards() => format!("{} ({label})", tree.title(child)),
            _ => tree.title(child),
        };
        let options = tree.children(ROOT).map(|child| (label(child), best.contains(&child))).collect();
        Blanks { advice: "", fields: vec![("Best move".into(), Field::Choice(options))] }
    }

    fn look(&self, spot: Spot) -> Look {
        Look { ring: spot.is_picked.then_some(Ring::Tagged("chosen")), ..spot.plain(self.trace.tree()) }
    }

    fn is_telling(&self) -> bool {
        best_moves(self.trace).len() == 1
    }

    /// It needs no pruning, and trees with like cutoffs would give everyone the same best move.
    fn difficulty(&self) -> Difficulty {
        Difficulty::default()
    }

    fn pick(&self, answer: &mut Answer, node: NodeId) {
        if let Some(child) = self.trace.tree().child_toward(ROOT, node) {
            answer.parts.picks = vec![child];
        }
    }

    fn still_to_do(&self, answer: &Answer, _: Option<String>) -> Option<String> {
        answer.parts.picks.is_empty().then(|| "Choose a move first.".into())
    }
}
