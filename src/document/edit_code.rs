//! An edit as a link holds it: `score:12:-3`.

use crate::choice::Choice;
use crate::score::Score;
use crate::tree::{Edit, Kind};

pub(super) fn encode(edit: &Edit) -> String {
    let (verb, detail) = match edit {
        Edit::Score(_, score) => ("score", score.map_or(String::new(), |score| score.to_string())),
        Edit::Rename(_, name) => ("name", name.clone()),
        Edit::LabelMove(_, label) => ("move", label.clone()),
        Edit::Kind(_, kind) => ("kind", kind.map_or("", Kind::keyword).into()),
        Edit::Probabilities(_, all) => ("p", all.iter().map(Score::to_string).collect::<Vec<_>>().join(",")),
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
        ("name", _) => Edit::Rename(node, detail.into()),
        ("move", _) => Edit::LabelMove(node, detail.into()),
        ("kind", "") => Edit::Kind(node, None),
        ("kind", _) => Edit::Kind(node, Some(Kind::from_keyword(detail).ok()?)),
        ("p", _) => {
            Edit::Probabilities(node, detail.split_terminator(',').map(|p| p.parse().ok()).collect::<Option<_>>()?)
        }
        ("child", "") => Edit::AddChild(node),
        ("sibling", "") => Edit::AddSibling(node),
        ("delete", "") => Edit::Delete(node),
        ("right", "") => Edit::MoveRight(node),
        _ => return None,
    })
}
