//! Rules by name. Links, files and the Search menu all set them through here.

use super::Rules;
use crate::choice::Choice;
use crate::wording::excerpt;

impl Rules {
    pub(crate) const KEYS: [&str; 8] = ["algorithm", "root", "prune", "fail", "listing", "order", "depth", "drawn"];

    pub(crate) fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "algorithm" => self.algorithm = Choice::from_keyword(value)?,
            "root" => self.root = Some(Choice::from_keyword(value)?),
            "prune" => self.prune = Choice::from_keyword(value)?,
            "fail" => self.fail = Choice::from_keyword(value)?,
            "listing" => self.listing = Choice::from_keyword(value)?,
            "order" => self.order = Choice::from_keyword(value)?,
            "drawn" => self.drawn = Choice::from_keyword(value)?,
            "depth" if matches!(value.trim(), "" | "none") => self.depth = None,
            "depth" => {
                let refusal = |_| format!("“{}” is not a depth. Expected a whole number of plies.", excerpt(value));
                self.depth = Some(value.trim().parse().map_err(refusal)?);
            }
            _ => return Err(format!("“{}” is not a rule.", excerpt(key))),
        }
        Ok(())
    }

    pub(crate) fn keyword(&self, key: &str) -> String {
        match key {
            "algorithm" => self.algorithm.keyword(),
            "root" => self.root.unwrap_or_default().keyword(),
            "prune" => self.prune.keyword(),
            "fail" => self.fail.keyword(),
            "listing" => self.listing.keyword(),
            "order" => self.order.keyword(),
            "drawn" => self.drawn.keyword(),
            _ => return self.depth.map_or(String::new(), |depth| depth.to_string()),
        }
        .into()
    }

    /// These rules, with the changes that lead from `before` to `after`.
    pub(crate) fn changed_as(mut self, before: &Self, after: &Self) -> Self {
        for key in Self::KEYS.into_iter().filter(|key| before.keyword(key) != after.keyword(key)) {
            self.set(key, &after.keyword(key)).expect("a rule's own keyword can be read");
        }
        self
    }

    /// The rules that differ from the default.
    pub(crate) fn changed(&self) -> Vec<(&'static str, String)> {
        let all = Self::KEYS.into_iter().map(|key| (key, self.keyword(key)));
        all.filter(|(key, value)| *value != Self::default().keyword(key)).collect()
    }
}
