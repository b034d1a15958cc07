//! Max-n in words: each player looks only at their own payoff.

use crate::explain::{Narrator, in_seat_colour, mention};
use crate::score::Score;
use crate::search::{Event, Ties, Trace};
use crate::tree::{ROOT, Seat, seat_title, typeset_payoffs};

/// The payoffs for a sentence, with this player's own in their colour.
pub(super) fn lit_payoffs(payoffs: &[Score], seat: Option<Seat>) -> String {
    let written = |(own, payoff): (Seat, &Score)| {
        if Some(own) == seat { in_seat_colour(own, &payoff.typeset()) } else { payoff.typeset() }
    };
    format!("({})", (0..).zip(payoffs).map(written).collect::<Vec<_>>().join(", "))
}

pub(super) fn narrate(narrator: &Narrator) -> String {
    let Narrator { trace, tree, step, name, frame, .. } = narrator;
    let (node, seat) = (step.node, tree.seat(step.node));
    let chooser = tree.parent(node).and_then(|parent| tree.seat(parent));
    match step.event {
        Event::Enter if node == ROOT => format!("Begin at {name}, {}.", narrator.who()),
        Event::Enter => format!("Go down to {name}, {}.", narrator.who()),
        Event::Read if tree.is_estimate(node) => {
            format!(
                "{name} is at the depth limit, so read its static payoffs: {}.",
                lit_payoffs(tree.payoffs(node), chooser)
            )
        }
        Event::Read => format!("Read leaf {name}: its payoffs are {}.", lit_payoffs(tree.payoffs(node), chooser)),
        Event::Return if node == ROOT => {
            let choice = trace
                .best_child(ROOT, frame.at)
                .map(|child| format!(", and {} moves to {}", tree.kind_title(ROOT), mention(tree, child)));
            format!(
                "The search is done: {name} is worth {}{}.",
                narrator.number(&lit_payoffs(&trace.payoffs(ROOT), seat)),
                choice.unwrap_or_default()
            )
        }
        Event::Return => {
            let how = if seat.is_some() { "the whole tuple" } else { "each payoff's average," };
            format!(
                "{name} returns {how} {} to {}.",
                lit_payoffs(&trace.payoffs(node), seat),
                mention(tree, tree.parent(node).unwrap_or(ROOT))
            )
        }
        _ => take(narrator),
    }
}

fn take(Narrator { trace, tree, step, name, frame, .. }: &Narrator) -> String {
    let child = trace.result_at(frame.at).node;
    let returns =
        format!("{} returns {}", mention(tree, child), lit_payoffs(&trace.payoffs(child), tree.seat(step.node)));
    let Some(seat) = tree.seat(step.node) else {
        return format!(
            "{returns}. Each payoff counts {} toward the average at {name}.",
            tree.probability(child).unwrap_or(Score::ZERO).typeset()
        );
    };
    let Some(rival) = trace.best_child(step.node, frame.at - 1) else {
        return format!("{returns}, the first result at {name}.");
    };
    let [own, earlier] = [child, rival].map(|node| trace.payoffs(node)[usize::from(seat)]);
    let relation = match own.cmp(&earlier) {
        std::cmp::Ordering::Greater => "more than".into(),
        std::cmp::Ordering::Less => "less than".into(),
        std::cmp::Ordering::Equal => format!(
            "a tie, which goes to the {}, with",
            if trace.rules().ties == Ties::First { "first" } else { "last" }
        ),
    };
    let outcome = if step.event == Event::TakeBetter {
        format!("switches to {}", mention(tree, child))
    } else {
        format!("keeps {}", mention(tree, rival))
    };
    format!(
        "{returns}. For {} that is {relation} the {} from {}, so {name} {outcome}.",
        seat_title(seat),
        earlier.typeset(),
        mention(tree, rival)
    )
}

/// Says so if the other rule for ties gives other payoffs or another path. It takes a second search.
pub(super) fn ties_remark(trace: &Trace) -> Option<String> {
    let other = trace.again(|rules| rules.ties = rules.ties.other())?;
    let (payoffs, which) = (other.payoffs(ROOT), if other.rules().ties == Ties::First { "first" } else { "last" });
    let change = match payoffs == trace.payoffs(ROOT) {
        true if other.best_line() == trace.best_line() => return None,
        true => format!("the same payoffs by {}", crate::explain::best_line_text(&other)),
        false => typeset_payoffs(&payoffs),
    };
    Some(format!("A tie decides this. Taking the {which} of equal payoffs gives {change}."))
}
