//! RULES: the flags that choose how to search. There is one for each rule, under its own key.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use crate::choice::Choice;
use crate::explain::{CONVENTIONS, Convention, Setting};
use crate::search::Rules;

pub(super) fn keywords<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|choice| choice.keyword())).try_map(|word| T::from_keyword(&word))
}

/// Each rule that was given, with its value.
pub(super) struct RuleFlags(Vec<(&'static str, String)>);

impl RuleFlags {
    /// Flags win over the rules that a link or a saved file brings. Another search also drops the file's own options.
    pub fn over(&self, base: Rules) -> Rules {
        self.0.iter().fold(base, |rules, (key, value)| rules.with(key, value))
    }
}

fn flag(convention: &'static Convention) -> Arg {
    let Convention { key, title, ref setting } = *convention;
    let flag = Arg::new(key).long(key).help_heading("Rules");
    let Setting::Typed { form, default, sentence } = *setting else {
        let values =
            convention.choices().into_iter().map(|(keyword, _, sentence)| PossibleValue::new(keyword).help(sentence));
        let help = format!("{title} [default: {}]", Rules::default().keyword(key));
        return flag.value_name("CHOICE").value_parser(PossibleValuesParser::new(values)).ignore_case(true).help(help);
    };
    let check = move |text: &str| Rules::default().set(key, text).map(|()| text.to_owned());
    flag.value_name(form).value_parser(check).allow_hyphen_values(true).help(format!("{sentence} [default: {default}]"))
}

impl Args for RuleFlags {
    fn augment_args(command: Command) -> Command {
        command.args(CONVENTIONS.iter().map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for RuleFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(
            Rules::KEYS.into_iter().filter_map(|key| Some((key, matches.get_one::<String>(key)?.clone()))).collect(),
        ))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
