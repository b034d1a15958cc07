//! The parts of the program that arrive after the first screen, and the actions that have to wait for one.

use super::storage::{Storage, has_any_record, has_marking, has_work_of_views, stored_address};
use crate::choice::Choice;
use crate::document::View;
use crate::session::{Action, Change, Dialog, DialogAction, NavigationAction, PlaybackAction, Session};

/// A link that has one of these in it may need the extras.
const EXTRA_WORDS: [&str; 4] = ["game=", "example=", "require=", "mcts"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Part {
    /// This has the games, Monte Carlo, Explore's rarer cards, and the readers of what is stored. Whatever needs another part needs this one too.
    Extras,
    View(View),
    Dialogs,
    Lessons,
}

impl Part {
    pub const TEACH: Self = Self::View(View::Teach);

    /// Teach comes last, since it works on lessons.
    pub fn all() -> Vec<Self> {
        [Self::for_lessons(), vec![Self::TEACH]].concat()
    }

    /// A lesson's page can show any view but Teach, so lessons need all of those.
    pub fn for_lessons() -> Vec<Self> {
        let views = View::ALL.iter().map(|&view| Self::View(view)).filter(|&part| part != Self::TEACH);
        std::iter::once(Self::Extras).chain(views).chain([Self::Dialogs, Self::Lessons]).collect()
    }

    /// Its files are listed under this name in the site's manifest.
    pub fn name(self) -> &'static str {
        match self {
            Self::View(view) => view.keyword(),
            Self::Extras => "extras",
            Self::Dialogs => "dialogs",
            Self::Lessons => "lessons",
        }
    }

    fn for_address(fragment: &str) -> Vec<Self> {
        let fragment = &searchable(fragment);
        if fragment.contains("lesson=") {
            return Self::for_lessons();
        }
        let views = fragment.split('&').filter_map(|pair| View::from_keyword(pair.strip_prefix("view=")?).ok());
        let needs_extras = EXTRA_WORDS.iter().any(|key| fragment.contains(key));
        let views = views.chain(fragment.contains("mode=code").then_some(View::Code));
        let views = views.chain(fragment.contains("algorithm=retrograde").then_some(View::Backward));
        views.map(Self::View).chain(needs_extras.then_some(Self::Extras)).collect()
    }

    fn for_action(action: &Action) -> Vec<Self> {
        match action {
            Action::Navigation(NavigationAction::Show(view)) => vec![Self::View(*view)],
            Action::Navigation(NavigationAction::Follow(link)) => vec![Self::View(link.view), Self::Extras],
            Action::Navigation(NavigationAction::Arrive { fragment, .. }) => Self::for_address(fragment),
            Action::Dialog(DialogAction::Open(Dialog::Own(_))) => Self::for_lessons(),
            Action::Dialog(DialogAction::Open(_)) => vec![Self::Dialogs],
            // Every file of ours names the product. Any other text is a tree, or a link.
            Action::Change(Change::Paste(text))
                if ["minimax-lab", "lesson=", "view=", "retrograde"]
                    .iter()
                    .chain(&EXTRA_WORDS)
                    .any(|word| searchable(text).contains(word)) =>
            {
                Self::all()
            }
            Action::Change(Change::LoadExample(_) | Change::OpenSaved(_)) => vec![Self::Extras],
            Action::Change(Change::SetRules(rules)) if rules.algorithm.samples() => vec![Self::Extras],
            Action::OpenFiles(_) => Self::all(),
            _ => Vec::new(),
        }
    }

    /// Gives the parts without which the page cannot open. Answers, games and lessons follow changes to the tree and go
    /// into backups, so whoever has any gets those parts. They have been here before, and their browser has the files.
    pub fn at_start(address: &str, own: &dyn Storage, shared: &dyn Storage) -> Vec<Self> {
        let first = View::ALL.iter().filter(|view| view.is_stepped()).map(|&view| Self::View(view));
        let stored = stored_address(own).or_else(|| stored_address(shared)).unwrap_or_default();
        let mut wanted: Vec<Self> = first.chain(Self::for_address(address)).chain(Self::for_address(&stored)).collect();
        wanted.extend(has_work_of_views(shared).then(Self::for_lessons).into_iter().flatten());
        wanted.extend(has_marking(shared).then_some(Self::TEACH));
        wanted.extend((has_any_record(own) || has_any_record(shared)).then_some(Self::Extras));
        wanted
    }

    /// Gives these parts with what they need, once each, in the order in which to take them in.
    pub fn with_needs(parts: &[Self]) -> Vec<Self> {
        if parts.contains(&Self::TEACH) {
            return Self::all();
        }
        let needs_extras = parts.iter().any(|part| !matches!(part, Self::View(view) if view.is_stepped()));
        Self::all().into_iter().filter(|part| parts.contains(part) || (needs_extras && *part == Self::Extras)).collect()
    }
}

/// Holds back an action until the parts that it needs have arrived.
#[derive(Default)]
pub(crate) struct Gate {
    arrived: Vec<Part>,
    held: Option<Action>,
    /// The user did these after asking for another tree or view, and so meant them for that one.
    queued: Vec<Action>,
}

impl Gate {
    pub fn has(&self, part: Part) -> bool {
        self.arrived.contains(&part)
    }

    pub fn is_holding(&self) -> bool {
        self.held.is_some()
    }

    /// Gives the parts that the user is waiting for.
    pub fn missing(&self, session: &Session) -> Vec<Part> {
        let mut wanted = vec![Part::View(session.view())];
        wanted.extend(session.dialogs().open().map(|_| Part::Dialogs));
        wanted.extend(self.held.iter().flat_map(Part::for_action));
        Part::all().into_iter().filter(|&part| wanted.contains(&part) && !self.has(part)).collect()
    }

    /// Gives the actions that can be applied now.
    pub fn admit(&mut self, action: Action) -> Vec<Action> {
        let awaits_tree = matches!(
            self.held,
            Some(Action::Change(_) | Action::OpenFiles(_) | Action::Navigation(NavigationAction::Arrive { .. }))
        );
        let is_for_awaited_view =
            matches!((&self.held, &action), (Some(Action::Navigation(_)), Action::Dialog(DialogAction::Open(_))));
        match action {
            Action::Cancel if self.held.take().is_some() => self.release(),
            Action::Deliver(_) | Action::Notify(_) | Action::Playback(PlaybackAction::Tick) => vec![action],
            _ if awaits_tree || is_for_awaited_view => {
                self.queued.push(action);
                Vec::new()
            }
            _ if Part::for_action(&action).iter().any(|&part| !self.has(part)) => {
                self.held = Some(action);
                Vec::new()
            }
            // The user has chosen to go somewhere else.
            Action::Navigation(_) | Action::Dialog(DialogAction::Open(_)) => {
                self.held = None;
                vec![action]
            }
            _ => vec![action],
        }
    }

    /// Gives the actions that were waiting for these parts.
    pub fn open_for(&mut self, parts: &[Part]) -> Vec<Action> {
        self.arrived.extend(parts);
        self.release()
    }

    fn release(&mut self) -> Vec<Action> {
        let waiting: Vec<Action> = self.held.take().into_iter().chain(std::mem::take(&mut self.queued)).collect();
        waiting.into_iter().flat_map(|action| self.admit(action)).collect()
    }
}

/// A link may be typed in any case, and with escapes.
fn searchable(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().to_ascii_lowercase()
}
