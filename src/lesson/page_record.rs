//! A page as its file has it. Each field is read by itself, so that an error can name it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::own_question::{MOST_OPTIONS, OwnKind, OwnQuestion};
use super::page::{Page, Task};
use super::page_error::PageError;
use super::points::Points;
use super::variation::{Seed, Variation};
use crate::document::{Document, Link, View, gives_tree, join_fragment, split_fragment};
use crate::markdown::from_plain;
use crate::practice::Asking;
use crate::score::Score;
use crate::search::{RuleKey, Rules};
use crate::sorting::Sorting;
use crate::value_error::ValueError;

type Raw = Option<Box<RawValue>>;

/// A key that would have no effect is refused, since `"asks"` for `"ask"` would turn a question into a slide.
macro_rules! record {
    ($($field:ident)+) => {
        #[derive(Default, Serialize, Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub(super) struct PageRecord {
            $(#[serde(skip_serializing_if = "Option::is_none", deserialize_with = "even_if_null")] $field: Raw,)+
        }
    };
}
record!(id title text link same_tree vary variants ask prompt options several right tolerance points explanation);

/// It is written only where the trees are not those that the pages alone would give.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct VariantsRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    /// This is a link's fragment, with the question and the rules that the trees suit.
    #[serde(skip_serializing_if = "Option::is_none")]
    suit: Option<String>,
}

/// Otherwise `"points": null` would pass for a key that is left out, and so for one point.
fn even_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Raw, D::Error> {
    Deserialize::deserialize(deserializer).map(Some)
}

fn given(raw: &Raw) -> Option<&str> {
    raw.as_deref().map(RawValue::get).filter(|json| *json != "null")
}

fn read<T: DeserializeOwned>(name: &'static str, raw: &Raw, expected: &'static str) -> Result<Option<T>, PageError> {
    given(raw).map(serde_json::from_str).transpose().map_err(|_| PageError::Expected(name, expected))
}

fn read_text(name: &'static str, raw: &Raw) -> Result<String, PageError> {
    Ok(read(name, raw, "a text, in quotes")?.unwrap_or_default())
}

fn read_switch(name: &'static str, raw: &Raw) -> Result<Option<bool>, PageError> {
    read(name, raw, "true or false")
}

/// Gives a string's text, or a number's own digits.
fn word(json: &str) -> Option<String> {
    let is_number = json.starts_with(|first: char| first == '-' || first.is_ascii_digit());
    if is_number { Some(json.into()) } else { serde_json::from_str(json).ok() }
}

fn read_number(name: &'static str, raw: &Raw) -> Result<Option<Score>, PageError> {
    let number = |json| word(json)?.parse().ok();
    given(raw).map(|json| number(json).ok_or(PageError::Expected(name, "a number, such as 0.5 or \"5/8\""))).transpose()
}

fn written(value: &(impl Serialize + ?Sized)) -> Raw {
    to_raw_value(value).ok()
}

fn unless_empty(text: &str) -> Raw {
    written(text).filter(|_| !text.is_empty())
}

impl PageRecord {
    pub fn parse(json: &RawValue) -> Result<Self, PageError> {
        if !json.get().starts_with('{') {
            return Err(PageError::Json("Expected an object, in braces".into()));
        }
        // The line and column would count from the start of the page.
        let reason = |error: serde_json::Error| error.to_string().split(" at line ").next().unwrap_or_default().into();
        serde_json::from_str(json.get()).map_err(|error| PageError::Json(reason(error)))
    }

    pub fn link(&self) -> Result<Option<String>, PageError> {
        read("link", &self.link, "a link, in quotes")
    }

    /// `link` is what [`Self::link`] reads as, and `first` is the page whose tree this one could share. The page has an
    /// empty id if the file gives none, and does not vary yet.
    pub fn page(&self, link: Option<Link>, first: Option<&Page>, version: u32) -> Result<Page, PageError> {
        let same_tree = read_switch("same_tree", &self.same_tree)?.unwrap_or(false);
        let link = if same_tree { Some(self.link_of_part(link, first)?) } else { link };
        let (task, text) = (self.task()?, read_text("text", &self.text)?);
        let points = self.points.as_deref().map(RawValue::get).filter(|points| task.is_some() || *points != "null");
        let points = points.map(|points| points.trim_matches('"').parse()).transpose();
        let points = points.map_err(|reason| PageError::Value("points", reason))?;
        let id =
            given(&self.id).map(|id| word(id).ok_or(PageError::Expected("id", "a text, in quotes"))).transpose()?;
        match (&link, &task) {
            (Some(Link { view: View::Teach, .. }), _) => Err(PageError::ShowsTeach),
            (None, Some(Task::Tree(_))) => Err(PageError::NoLink),
            (_, None) if points.is_some_and(|points| points > Points::NONE) => Err(PageError::NoAsk("points")),
            (_, None) if given(&self.explanation).is_some() => Err(PageError::NoAsk("explanation")),
            _ => Ok(Page {
                id: id.unwrap_or_default(),
                title: read_text("title", &self.title)?,
                text: if version == 1 { from_plain(&text) } else { text },
                points: points.filter(|_| task.is_some()).unwrap_or_default(),
                explanation: read_text("explanation", &self.explanation)?,
                vary: None,
                link,
                same_tree,
                task,
            }),
        }
    }

    /// A part has the first page's tree and rules, but for the rules that its own link names.
    fn link_of_part(&self, own: Option<Link>, first: Option<&Page>) -> Result<Link, PageError> {
        let shared = &first.and_then(|first| first.link.as_ref()).ok_or(PageError::NoTreeBefore)?.document;
        let (own, address) = (own.unwrap_or_default(), self.link()?.unwrap_or_default());
        let pairs = split_fragment(address.rsplit('#').next().unwrap_or_default().trim()).unwrap_or_default();
        if pairs.iter().any(|(key, _)| gives_tree(key)) && !own.document.has_same_tree(shared) {
            return Err(PageError::SecondTree);
        }
        let mut rules = shared.rules;
        for &key in RuleKey::ALL.iter().filter(|key| pairs.iter().any(|(name, _)| name == key.name())) {
            rules.set(key, &own.document.rules.keyword(key)).expect("a rule's own keyword can be read");
        }
        Ok(Link { document: shared.with_rules(rules)?, ..own })
    }

    fn task(&self) -> Result<Option<Task>, PageError> {
        let keyword = read::<String>("ask", &self.ask, "the kind of question, in quotes")?;
        let find = |text: String| {
            let found = Task::kinds().find(|kind| kind.keyword().eq_ignore_ascii_case(text.trim()));
            found.ok_or_else(|| ValueError::NotOneOf {
                text,
                keywords: Task::kinds().map(|kind| kind.keyword()).collect(),
            })
        };
        let task = keyword.map(find).transpose().map_err(|reason| PageError::Value("ask", reason))?;
        let keyword = task.as_ref().map(Task::keyword);
        let fields: [(_, _, &[&str]); 5] = [
            ("prompt", &self.prompt, &["choice", "number", "written"]),
            ("options", &self.options, &["choice"]),
            ("several", &self.several, &["choice"]),
            ("right", &self.right, &["choice", "number"]),
            ("tolerance", &self.tolerance, &["number"]),
        ];
        for (name, _, kinds) in fields.into_iter().filter(|(_, raw, _)| given(raw).is_some()) {
            let keyword = keyword.ok_or(PageError::NoAsk(name))?;
            kinds.contains(&keyword).then_some(()).ok_or(PageError::NotOfKind(name, keyword))?;
        }
        let Some(Task::Own(own)) = task else { return Ok(task) };
        let kind = match own.kind {
            OwnKind::Choice { .. } => self.choice()?,
            OwnKind::Number { .. } => self.number()?,
            OwnKind::Written => OwnKind::Written,
        };
        Ok(Some(Task::Own(OwnQuestion { prompt: read_text("prompt", &self.prompt)?, kind })))
    }

    fn choice(&self) -> Result<OwnKind, PageError> {
        const OPTIONS: &str = "a list of at most 26 texts";
        let options: Vec<Box<RawValue>> = read("options", &self.options, OPTIONS)?.unwrap_or_default();
        let options: Option<Vec<String>> = options.iter().map(|option| word(option.get())).collect();
        let options =
            options.filter(|options| options.len() <= MOST_OPTIONS).ok_or(PageError::Expected("options", OPTIONS))?;
        let mut right: Vec<usize> = match given(&self.right).map(str::parse) {
            Some(Ok(place)) => vec![place],
            _ => read("right", &self.right, "a list of options' numbers from 0, such as [0]")?.unwrap_or_default(),
        };
        right.order();
        right.dedup();
        if let Some(&place) = right.last().filter(|&&place| place >= options.len()) {
            return Err(PageError::NoSuchOption(place, options.len()));
        }
        let takes_several = read_switch("several", &self.several)?.unwrap_or(right.len() > 1);
        if right.len() > 1 && !takes_several {
            return Err(PageError::Expected("several", "true, since more than one option is right"));
        }
        Ok(OwnKind::Choice { options, right, takes_several })
    }

    fn number(&self) -> Result<OwnKind, PageError> {
        let tolerance = read_number("tolerance", &self.tolerance)?.unwrap_or(Score::ZERO);
        if tolerance < Score::ZERO || !tolerance.is_finite() {
            return Err(PageError::Expected("tolerance", "a finite number from 0"));
        }
        Ok(OwnKind::Number { right: read_number("right", &self.right)?, tolerance })
    }

    /// This is the record of the group's first page. `place` is that page's, for a file of version 1.
    pub fn variation(&self, group: &[Page], place: Option<usize>) -> Result<Option<Variation>, PageError> {
        const VARIANTS: &str = "what Minimax Lab wrote there";
        if read_switch("vary", &self.vary)? != Some(true) {
            return Ok(None);
        }
        let mut variation = Variation::usual(group).ok_or(PageError::NothingToVary)?;
        let record: VariantsRecord = read("variants", &self.variants, VARIANTS)?.unwrap_or_default();
        variation.seed = record.place.or(place).map(Seed::Place).or(record.id.map(Seed::Id)).unwrap_or(variation.seed);
        if let Some(suit) = record.suit {
            let link = Link::parse(&suit).map_err(|_| PageError::Expected("variants", VARIANTS))?;
            variation.asking = (link.view == View::Practice).then_some(link.asking);
            variation.rules = link.document.rules;
        }
        Ok(Some(variation))
    }

    /// A part may repeat what the first page says.
    pub fn check_part_varies(&self, varies: bool) -> Result<(), PageError> {
        if read_switch("vary", &self.vary)?.is_none_or(|own| own == varies) {
            Ok(())
        } else {
            Err(PageError::OtherVary)
        }
    }

    /// `group` has the pages that share this one's tree.
    pub fn of(page: &Page, group: &[Page]) -> Self {
        let first = group.first().and_then(|first| first.link.as_ref()).filter(|_| page.same_tree);
        let link = page.link.as_ref().and_then(|link| match first {
            Some(first) => unless_empty(&changes(link, first.document.rules)),
            None => written(&link.fragment()),
        });
        let variation = page.vary.as_ref().filter(|_| !page.same_tree);
        let mut record = Self {
            id: written(&page.id),
            title: unless_empty(&page.title),
            text: unless_empty(&page.text),
            link,
            same_tree: written(&true).filter(|_| page.same_tree),
            vary: variation.and(written(&true)),
            variants: variation.and_then(|variation| VariantsRecord::of(variation, group)),
            ask: page.task.as_ref().and_then(|task| written(task.keyword())),
            prompt: page.own().and_then(|own| unless_empty(&own.prompt)),
            points: RawValue::from_string(page.points.to_string()).ok().filter(|_| page.is_question()),
            explanation: unless_empty(&page.explanation).filter(|_| page.is_question()),
            ..Self::default()
        };
        match page.own().map(|own| &own.kind) {
            Some(OwnKind::Choice { options, right, takes_several }) => {
                record.options = written(options);
                record.several = written(&true).filter(|_| *takes_several);
                record.right = written(right).filter(|_| !right.is_empty());
            }
            Some(OwnKind::Number { right, tolerance }) => {
                record.right = right.and_then(|right| written(&right.to_string()));
                record.tolerance = written(&tolerance.to_string()).filter(|_| *tolerance > Score::ZERO);
            }
            _ => {}
        }
        record
    }
}

/// Gives the link without its tree, and without the rules that are the same as these.
fn changes(link: &Link, shared: Rules) -> String {
    let rules = link.document.rules;
    let changed: Vec<_> = rules.differences(&shared).into_iter().map(|key| (key.name(), rules.keyword(key))).collect();
    let rest = Link { document: Document::default(), ..link.clone() };
    let pieces = [join_fragment(&changed), if rest == Link::default() { String::new() } else { rest.fragment() }];
    pieces.join("&").trim_matches('&').into()
}

impl VariantsRecord {
    fn of(variation: &Variation, group: &[Page]) -> Raw {
        let usual = Variation::usual(group).filter(|usual| usual != variation)?;
        let mut record = Self::default();
        match &variation.seed {
            Seed::Place(place) => record.place = Some(*place),
            Seed::Id(id) => record.id = Some(id.clone()),
        }
        if (&usual.asking, usual.rules) != (&variation.asking, variation.rules) {
            let view = if variation.asking.is_some() { View::Practice } else { View::Explore };
            let asking: Asking = variation.asking.clone().unwrap_or_default();
            let document = Document { rules: variation.rules, ..Document::default() };
            record.suit = Some(Link { view, asking, ..Link::to(document, 0) }.fragment());
        }
        written(&record)
    }
}
