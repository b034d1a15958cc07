//! The student marks positions as won or lost for the player to move, and gives a winning move.

use std::collections::HashSet;

use crate::choice::Choice;
use crate::game::Outcome;
use crate::practice::question::blanks::{Blanks, Field};
use crate::practice::question::verdict::{Fault, Verdict, last_step_of};
use crate::practice::question::{
    About, Asking, Control, Difficulty, Holds, Keypad, MOST_NODES_BELOW_ROOT, Posed, QuestionKind, Spot, names,
};
use crate::practice::{Answer, WriteError};
use crate::scene::{Look, Ring};
use crate::score::Score;
use crate::search::{Algorithm, Rules, StepId, Trace, true_values};
use crate::sorting::Sorting;
use crate::tree::{NodeId, Positions, ROOT, Sameness};
use crate::value_error::ValueError;
use crate::wording::{excerpt, listed};

/// A game with more positions than these is asked only about its start and the positions after one move.
const MOST_POSITIONS: usize = 20;
/// An answer holds each outcome as a number.
const NUMBERS: [(Outcome, i32); 3] = [(Outcome::Win, 1), (Outcome::Draw, 0), (Outcome::Loss, -1)];

pub(super) const ABOUT: About = About {
    most_nodes: MOST_NODES_BELOW_ROOT,
    suited_rules: |rules, _| Rules { algorithm: Algorithm::Minimax, loops: rules.loops, ..Rules::default() },
    controls: &[Control::Words, Control::Moves],
    is_about_root: true,
    is_shown_backward: true,
    example: Some("game=nim&position=7 take 1,3,4&algorithm=minimax"),
    json: &[("outcomes", Holds::Counts), ("best_move", Holds::Move)],
    ..About::usual("Who wins?", pose)
};

struct WhoWins<'a> {
    trace: &'a Trace,
    game: &'a dyn Positions,
    values: Vec<Score>,
    /// Each position that is asked about has one node and a label. The start is last.
    asked: Vec<(NodeId, String)>,
    /// The game is over in these. They are not asked about, but an answer may list them.
    ends: Vec<(NodeId, String)>,
}

fn pose<'a>(asking: &Asking, trace: &'a Trace) -> Posed<'a> {
    asking.check_proves(trace)?;
    let tree = trace.tree();
    let game = tree.positions().ok_or(asking.needs("a game"))?;
    if tree.has_estimate_within(ROOT) || tree.first_chance_node().is_some() {
        return Err(asking.needs("a game that is searched to its end, against a perfect opponent"));
    }
    let firsts = game.first_alike(tree, Sameness::Identical);
    // Below a loop, a node's value depends on the path to it, and so is not its position's.
    let has_loop = tree.loops_within();
    let mut nodes: Vec<NodeId> =
        tree.nodes().filter(|&node| firsts[node as usize] == node && !tree.is_leaf(node)).collect();
    let label = |node: NodeId| {
        let name = game.name(tree, node).filter(|name| (1..=24).contains(&name.len()) && !name.contains('\n'));
        let name = name.unwrap_or_else(|| tree.full_title(node));
        if game.is_impartial() { name } else { format!("{name}, {} to move", tree.side(tree.mover(node))) }
    };
    let distinct = |nodes: &[NodeId]| {
        let mut seen = HashSet::new();
        let labelled = nodes.iter().map(|&node| (node, label(node)));
        labelled.filter(|(_, label)| seen.insert(label.clone())).take(MOST_POSITIONS + 1).collect::<Vec<_>>()
    };
    if has_loop[0] {
        nodes.retain(|&node| node == ROOT || !has_loop[node as usize]);
    }
    let mut asked = distinct(&nodes);
    if asked.len() > MOST_POSITIONS {
        nodes.retain(|&node| tree.depth(node) <= 1);
        asked = distinct(&nodes);
    }
    asked.order_by_key(|&(node, _)| (node == ROOT, tree.end(node) - node));
    let mut ends = distinct(&tree.leaves().collect::<Vec<_>>());
    ends.retain(|end| asked.iter().all(|position| position.1 != end.1));
    let values = true_values(tree).expect("the search has valued this tree");
    Ok(Box::new(WhoWins { trace, game, values, asked, ends }))
}

impl WhoWins<'_> {
    fn outcome(&self, node: NodeId) -> Outcome {
        Outcome::of(self.values[node as usize], self.trace.tree().mover(node))
    }

    fn winning_moves(&self, node: NodeId) -> Vec<NodeId> {
        let tree = self.trace.tree();
        tree.children(node)
            .filter(|&child| Outcome::of(self.values[child as usize], tree.mover(node)) == Outcome::Win)
            .collect()
    }

    fn label(&self, node: NodeId) -> Option<&str> {
        self.asked.iter().chain(&self.ends).find(|asked| asked.0 == node).map(|asked| &*asked.1)
    }

    fn marked(answer: &Answer, node: NodeId) -> Option<Outcome> {
        let number = *answer.numbers(node)?.first()?;
        NUMBERS.into_iter().find(|(_, own)| number == Score::whole(*own)).map(|(outcome, _)| outcome)
    }

    fn mark(answer: &mut Answer, node: NodeId, outcome: Option<Outcome>) {
        let number = NUMBERS.into_iter().find(|(own, _)| Some(*own) == outcome);
        answer.set_numbers(node, number.map(|(_, number)| vec![Score::whole(number)]));
    }

    fn reason(&self, node: NodeId) -> String {
        match (self.outcome(node), self.winning_moves(node).first()) {
            (_, Some(&child)) => format!("a win, by the move {}", self.trace.tree().title(child)),
            (Outcome::Draw, _) => "a draw, since no move wins but some move does not lose".into(),
            _ => "a loss, since every move loses".into(),
        }
    }

    fn move_fault(&self, answer: &Answer) -> Option<Fault> {
        let (tree, winning) = (self.trace.tree(), self.winning_moves(ROOT));
        let chosen = answer.parts.picks.first().copied();
        let right = tree.title(*winning.first()?);
        let text = match chosen {
            Some(node) if winning.contains(&node) => return None,
            Some(node) => format!("The move {} does not win, but {right} does.", tree.title(node)),
            None => format!("No move was chosen, but {right} wins."),
        };
        Some(Fault { node: chosen.unwrap_or(ROOT), kind: "wrong-move", step: StepId::MAX, text })
    }
}

impl QuestionKind for WhoWins<'_> {
    fn trace(&self) -> &Trace {
        self.trace
    }

    fn task(&self) -> String {
        let words = if self.words().len() == 2 { "a win or a loss" } else { "a win, a draw or a loss" };
        format!(
            "{} Mark each position as {words} for the player to move. If the start is a win, give a winning move.",
            self.game.introduction()
        )
    }

    fn how(&self) -> [&'static str; 2] {
        ["Work from the end of the game back to the start.", ""]
    }

    fn key(&self) -> Answer {
        let mut key = Answer::default();
        for &(node, _) in &self.asked {
            Self::mark(&mut key, node, Some(self.outcome(node)));
        }
        key.parts.picks.extend(self.winning_moves(ROOT).first());
        key
    }

    fn key_in_words(&self) -> String {
        let with = |wanted: Outcome| {
            let labels: Vec<&str> =
                self.asked.iter().filter(|(node, _)| self.outcome(*node) == wanted).map(|asked| &*asked.1).collect();
            (!labels.is_empty()).then(|| format!("A {}: {}. ", wanted.keyword(), labels.join("; ")))
        };
        let winning = self.winning_moves(ROOT);
        let moves = if winning.is_empty() {
            "No move wins".into()
        } else {
            format!("A winning move is {}", names(self.trace.tree(), &winning, " or "))
        };
        format!("{}{moves}.", Outcome::ALL.iter().copied().filter_map(with).collect::<String>())
    }

    fn judge(&self, answer: &Answer) -> Verdict {
        let wrong = self.asked.iter().filter(|(node, _)| Self::marked(answer, *node) != Some(self.outcome(*node)));
        let fault = |(node, label): &(NodeId, String)| Fault {
            node: *node,
            kind: "wrong-outcome",
            step: last_step_of(self.trace, *node),
            text: format!("“{}” is {}.", excerpt(label), self.reason(*node)),
        };
        let faults: Vec<Fault> = wrong.map(fault).chain(self.move_fault(answer)).collect();
        let parts = self.asked.len() as u32 + u32::from(self.outcome(ROOT) == Outcome::Win);
        let right = parts - faults.len() as u32;
        Verdict::new(faults, (right, parts))
    }

    fn blanks(&self) -> Blanks {
        let (tree, winning) = (self.trace.tree(), self.winning_moves(ROOT));
        let position = |(node, label): &(NodeId, String)| {
            let option = |word: &str| (word.to_owned(), word == self.outcome(*node).keyword());
            (label.clone(), Field::Choice(self.words().into_iter().map(option).collect()))
        };
        let moves = tree.children(ROOT).map(|child| (tree.title(child), winning.contains(&child)));
        let moves = Field::Choice(moves.chain([("no move wins".into(), winning.is_empty())]).collect());
        Blanks {
            advice: "",
            fields: self.asked.iter().map(position).chain([("A winning move".into(), moves)]).collect(),
        }
    }

    fn paper_lines(&self) -> Vec<String> {
        let labels = self.asked.iter().map(|(_, label)| label.as_str()).collect::<Vec<_>>().join("; ");
        let lines = [format!("The wins among {labels}"), "The draws".into(), "A winning move".into()];
        lines
            .into_iter()
            .enumerate()
            .filter(|&(place, _)| place != 1 || self.words().len() == 3)
            .map(|(_, line)| line)
            .collect()
    }

    fn look(&self, spot: Spot) -> Look {
        let (tree, ring) = (self.trace.tree(), spot.is_picked.then_some(Ring::Tagged("chosen")));
        let label = spot.typed.clone().or(spot.is_unanswered.then(|| "?".into()));
        let plain = spot.plain(tree);
        Look { label: label.or(plain.label.clone()), ring, ..plain }
    }

    fn is_telling(&self) -> bool {
        self.asked.len() > 2
    }

    fn difficulty(&self) -> Difficulty {
        Difficulty::default()
    }

    fn depends_on_rules(&self) -> bool {
        false
    }

    fn fields(&self, _: &Answer) -> Vec<NodeId> {
        self.asked.iter().map(|asked| asked.0).collect()
    }

    fn field_label(&self, node: NodeId) -> String {
        format!("Outcome of {}", self.card_label(node))
    }

    fn card_label(&self, node: NodeId) -> String {
        self.label(node).unwrap_or_default().into()
    }

    fn json_name(&self, node: NodeId) -> Option<String> {
        self.label(node).map(String::from)
    }

    fn words(&self) -> Vec<&'static str> {
        let can_draw = self.values.contains(&Score::ZERO);
        Outcome::ALL
            .iter()
            .filter(|&&outcome| can_draw || outcome != Outcome::Draw)
            .map(|outcome| outcome.keyword())
            .collect()
    }

    fn field_text(&self, answer: &Answer, node: NodeId) -> String {
        Self::marked(answer, node).map_or("", Outcome::keyword).into()
    }

    fn write_field(&self, answer: &mut Answer, node: NodeId, text: Option<&str>) -> Result<(), WriteError> {
        let read = |text: &str| match &*text.to_lowercase() {
            "w" | "win" | "wins" | "won" => Ok(Outcome::Win),
            "d" | "draw" | "draws" | "drawn" => Ok(Outcome::Draw),
            "l" | "loss" | "lose" | "loses" | "lost" => Ok(Outcome::Loss),
            _ => Err(ValueError::unexpected(text, "an outcome", "win, draw or loss")),
        };
        Self::mark(answer, node, text.map(read).transpose()?);
        Ok(())
    }

    fn keypad(&self) -> Keypad {
        Keypad::None
    }

    /// Choosing the move again takes it back.
    fn pick(&self, answer: &mut Answer, node: NodeId) {
        if let Some(child) = self.trace.tree().child_toward(ROOT, node) {
            answer.parts.picks = if answer.parts.picks == [child] { Vec::new() } else { vec![child] };
        }
    }

    fn still_to_do(&self, answer: &Answer, _: Option<String>) -> Option<String> {
        let blank: Vec<&String> =
            self.asked.iter().filter(|(node, _)| Self::marked(answer, *node).is_none()).map(|asked| &asked.1).collect();
        if !blank.is_empty() {
            return Some(format!(
                "Still blank: {}.",
                listed(blank.iter().map(|label| format!("“{label}”")), blank.len(), 4)
            ));
        }
        let needs_move = Self::marked(answer, ROOT) == Some(Outcome::Win) && answer.parts.picks.is_empty();
        needs_move.then(|| "You have marked the start as a win, so choose a winning move too.".into())
    }
}
