//! RULES: the flags that choose how to search. There is one for each rule, under its own key.

use crate::document::RETROGRADE;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use crate::choice::Choice;
use crate::search::{Form, RuleKey, Rules};

pub(super) fn keywords<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|choice| choice.keyword())).try_map(|word| T::from_keyword(&word))
}

/// Each rule that was given, with its value.
pub(super) struct RuleFlags(Vec<(RuleKey, String)>);

impl RuleFlags {
    /// Flags win over the rules that a link or a saved file brings. Another search also drops the file's own options.
    pub fn over(&self, base: Rules) -> Rules {
        let on_tree = self.0.iter().filter(|(key, _)| *key != RuleKey::Algorithm || !self.is_backward());
        on_tree.fold(base, |rules, (key, value)| rules.with(*key, value))
    }

    pub fn names_a_search(&self) -> bool {
        self.0.iter().any(|(key, _)| *key == RuleKey::Algorithm)
    }

    pub fn is_backward(&self) -> bool {
        self.0.iter().any(|(key, value)| *key == RuleKey::Algorithm && value.eq_ignore_ascii_case(RETROGRADE))
    }
}

fn flag(key: RuleKey) -> Arg {
    let flag = Arg::new(key.name()).long(key.name()).help_heading("Rules");
    let Form::Typed { pattern, default, sentence } = key.about().form else {
        let values = key.alternatives().into_iter().map(|one| PossibleValue::new(one.keyword).help(one.sentence));
        let backward =
            PossibleValue::new(RETROGRADE).help("Solves every position of a game, from the end. Only solve takes it.");
        let values = values.chain((key == RuleKey::Algorithm).then_some(backward));
        let help = format!("{} [default: {}]", key.about().title, Rules::default().keyword(key));
        return flag.value_name("CHOICE").value_parser(PossibleValuesParser::new(values)).ignore_case(true).help(help);
    };
    let check = move |text: &str| Rules::default().set(key, text).map(|()| text.to_owned());
    flag.value_name(pattern)
        .value_parser(check)
        .allow_hyphen_values(true)
        .help(format!("{sentence} [default: {default}]"))
}

impl Args for RuleFlags {
    fn augment_args(command: Command) -> Command {
        command.args(RuleKey::ALL.iter().copied().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(
            RuleKey::ALL
                .iter()
                .filter_map(|&key| Some((key, matches.get_one::<String>(key.name())?.clone())))
                .collect(),
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
