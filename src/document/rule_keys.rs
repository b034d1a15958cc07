//! Rules by name. Links, files, flags and the Rules menu all set them through here.

use crate::choice::Choice;
use crate::search::Rules;
use crate::wording::excerpt;

pub(super) const RULE_KEYS: [&str; 7] = ["algorithm", "root", "prune", "fail", "listing", "order", "depth"];

pub(crate) fn set_rule(rules: &mut Rules, key: &str, value: &str) -> Result<(), String> {
    match key {
        "algorithm" => rules.algorithm = Choice::from_keyword(value)?,
        "root" => rules.root = Some(Choice::from_keyword(value)?),
        "prune" => rules.prune = Choice::from_keyword(value)?,
        "fail" => rules.fail = Choice::from_keyword(value)?,
        "listing" => rules.listing = Choice::from_keyword(value)?,
        "order" => rules.order = Choice::from_keyword(value)?,
        "depth" if matches!(value.trim(), "" | "none") => rules.depth = None,
        "depth" => {
            let refusal = |_| format!("“{}” is not a depth. Expected a whole number of plies.", excerpt(value));
            rules.depth = Some(value.trim().parse().map_err(refusal)?);
        }
        _ => return Err(format!("“{}” is not a rule.", excerpt(key))),
    }
    Ok(())
}

pub(crate) fn rule_value(rules: &Rules, key: &str) -> String {
    match key {
        "algorithm" => rules.algorithm.keyword(),
        "root" => rules.root.unwrap_or_default().keyword(),
        "prune" => rules.prune.keyword(),
        "fail" => rules.fail.keyword(),
        "listing" => rules.listing.keyword(),
        "order" => rules.order.keyword(),
        _ => return rules.depth.map_or(String::new(), |depth| depth.to_string()),
    }
    .into()
}

/// The rules that differ from the default.
pub(super) fn changed_rules(rules: &Rules) -> Vec<(&'static str, String)> {
    let all = RULE_KEYS.into_iter().map(|key| (key, rule_value(rules, key)));
    all.filter(|(key, value)| *value != rule_value(&Rules::default(), key)).collect()
}
