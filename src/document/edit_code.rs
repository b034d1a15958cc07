//! An edit as a link holds it: `score:12:-3`.

use crate::choice::Choice;
use crate::score::Score;
use crate::tree::{Counts, Edit, Extras, Kind, Share};

pub(super) fn encode(edit: &Edit) -> String {
    let (verb, detail) = match edit {
        Edit::Score(_, score) => ("score", score.map_or(String::new(), |score| score.to_string())),
        Edit::Payoffs(_, all) => ("payoffs", joined(all)),
        Edit::Unknown(_, letter, tried) => ("unknown", format!("{letter},{}", joined(tried.as_slice()))),
        Edit::Turn(_, turn) => ("turn", turn.map_or(String::new(), |seat| (seat + 1).to_string())),
        Edit::Key(_, key) => ("key", key.clone()),
        Edit::Counts(_, counts) => {
            ("counts", counts.map_or(String::new(), |counts| format!("{},{}", counts.visits, counts.total)))
        }
        Edit::Rename(_, name) => ("name", name.clone()),
        Edit::LabelMove(_, label) => ("move", label.clone()),
        Edit::Kind(_, kind) => ("kind", kind.map_or("", Kind::keyword).into()),
        Edit::Probabilities(_, all) => ("p", joined(all)),
        Edit::Shares(_, all) => ("shares", all.iter().map(Share::to_string).collect::<Vec<_>>().join(",")),
        Edit::TryChance(_, tried) => ("chance", tried.to_string()),
        Edit::AddChild(_) => ("child", String::new()),
        Edit::AddSibling(_) => ("sibling", String::new()),
        Edit::Delete(_) => ("delete", String::new()),
        Edit::MoveRight(_) => ("right", String::new()),
    };
    format!("{verb}:{}:{detail}", edit.node())
}

pub(super) fn decode(code: &str) -> Option<Edit> {
    let (verb, rest) = code.split_once(':')?;
    let (node, detail) = rest.split_once(':')?;
    let node = node.parse().ok()?;
    Some(match (verb, detail) {
        ("score", "") => Edit::Score(node, None),
        ("score", _) => Edit::Score(node, Some(detail.parse().ok()?)),
        ("payoffs", _) => Edit::Payoffs(node, scores(detail)?),
        ("unknown", _) => {
            let (letter, tried) = detail.split_once(',')?;
            Edit::Unknown(node, Extras::letter(letter)?, scores(tried)?.pop())
        }
        ("turn", "") => Edit::Turn(node, None),
        ("turn", _) => Edit::Turn(node, Some(detail.parse::<u8>().ok()?.checked_sub(1)?)),
        ("key", _) => Edit::Key(node, detail.into()),
        ("counts", "") => Edit::Counts(node, None),
        ("counts", _) => {
            let (visits, total) = detail.split_once(',')?;
            Edit::Counts(node, Some(Counts { visits: visits.parse().ok()?, total: total.parse().ok()? }))
        }
        ("name", _) => Edit::Rename(node, detail.into()),
        ("move", _) => Edit::LabelMove(node, detail.into()),
        ("kind", "") => Edit::Kind(node, None),
        ("kind", _) => Edit::Kind(node, Some(Kind::from_keyword(detail).ok()?)),
        ("p", _) => Edit::Probabilities(node, scores(detail)?),
        ("shares", _) => Edit::Shares(node, detail.split(',').map(Share::read).collect::<Option<_>>()?),
        ("chance", _) => Edit::TryChance(node, detail.parse().ok()?),
        ("child", "") => Edit::AddChild(node),
        ("sibling", "") => Edit::AddSibling(node),
        ("delete", "") => Edit::Delete(node),
        ("right", "") => Edit::MoveRight(node),
        _ => return None,
    })
}

pub(super) fn joined(scores: &[Score]) -> String {
    scores.iter().map(Score::to_string).collect::<Vec<_>>().join(",")
}

fn scores(text: &str) -> Option<Vec<Score>> {
    text.split_terminator(',').map(|score| score.parse().ok()).collect()
}
