//! Random runs in two tabs, with reloads, restarts and full storage. The rules are checked after every action.

use crate::app::all_keys;
use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::document::EXAMPLES;
use crate::explain::listing;
use crate::presenter::narrate;
use crate::replay::Frame;
use crate::search::search;
use crate::testing::{any_choice, any_edit, any_rules, any_score, seeded};
use crate::tree::Kind;

const TABS: [View; 5] = [View::Explore, View::Practice, View::Compare, View::Play, View::Learn];

#[derive(Clone, Debug)]
enum Event {
    /// With several, the later ones come before the worker has answered the first.
    Actions(Vec<Action>),
    GoTo(String),
    GoBack,
    /// These take their subject from the page.
    OpenSaved(usize),
    Visit,
    Move(usize),
    RightReply,
    Reload,
    Restart,
    SwitchTab,
    FillStorage,
    FreeStorage,
}

fn any_action() -> impl Strategy<Value = Action> {
    use PlaybackAction::*;
    let texts = [
        "[[1,2],[3,4]]",
        "A -> 1, 2, 3",
        "Root: MIN\n((5 6) (7 8))",
        "[1,",
        EXAMPLES[10].tree,
        "#tree=(1 (2 3))&prune=strict",
    ];
    let depth = proptest::option::weighted(0.2, 1..5_u32);
    let lecture = any::<[bool; 5]>().prop_map(|[hides_listing, hides_unread, asks, goes_by_node, shows_timeline]| {
        Lecture { hides_listing, hides_unread, asks, goes_by_node, shows_timeline }
    });
    let changes = [
        Change::Undo,
        Change::Undo,
        Change::Redo,
        Change::LoadExample(&crate::document::EXAMPLES[0]),
        Change::SwapPlayers,
        Change::SetPruning(true),
    ];
    let answers = [AnswerAction::Check, AnswerAction::Hint, AnswerAction::StartAgain, AnswerAction::BringBack];
    let plays = [
        PlayAction::Choose(1),
        PlayAction::Choose(2),
        PlayAction::Undo,
        PlayAction::SetDepth(Some(2)),
        PlayAction::ComputerMove,
        PlayAction::Review(1),
        PlayAction::SetFriend(true),
        PlayAction::SetFriend(false),
        PlayAction::Present(false),
    ];
    let ways: [Action; 3] = [
        NavigationAction::Present.into(),
        NavigationAction::EndVisit.into(),
        Scrolled { pixels: 300, chapter: Default::default() }.into(),
    ];
    prop_oneof![
        8 => any_edit().prop_map(|edit| Change::Edit(edit).into()),
        3 => (any_rules(), depth).prop_map(|(rules, depth)| Change::SetRules(Rules { depth, ..rules }).into()),
        3 => select(texts.to_vec()).prop_map(|text| paste(text).into()),
        2 => (0..EXAMPLES.len()).prop_map(|place| Change::LoadExample(&EXAMPLES[place]).into()),
        5 => select(changes.to_vec()).prop_map(Action::from),
        5 => select(vec![Forward, Back, Seek(12), Seek(END), NextCutoff, PlayOrPause, Tick, SetSpeed(SPEEDS[7])]).prop_map(Action::from),
        1 => lecture.prop_map(|lecture| SetLecture(lecture).into()),
        2 => (0..16_u32).prop_map(|node| SelectionAction::Select(node).into()),
        1 => Just(SelectionAction::Type { field: "Value".into(), text: Some(">=".into()) }.into()),
        8 => select(TABS.to_vec()).prop_map(|view| show(view).into()),
        2 => select(ways.to_vec()),
        2 => (0..5_usize, 0..9_u64).prop_map(|(level, seed)| PracticeAction::Level { level, seed }.into()),
        1 => any_choice().prop_map(|mode| PracticeAction::SetMode(mode).into()),
        1 => Just(PracticeAction::UseOpenTree.into()),
        3 => (0..9_u32, any_score()).prop_map(|(node, value)| AnswerAction::Write(node, value.to_string()).into()),
        1 => select(answers.to_vec()).prop_map(Action::from),
        2 => select(plays.to_vec()).prop_map(Action::from),
        1 => (select(Side::BOTH.to_vec()), any_rules()).prop_map(|(side, rules)| CompareAction::SetSide(side, rules).into()),
        1 => Just(DialogAction::TypeDraft("[[4,".into()).into()),
    ]
}

fn any_event() -> impl Strategy<Value = Event> {
    let links = [
        "step=9",
        "tree=[",
        "tree=(4 5)",
        "view=compare&left=pvs",
        "game=nim&position=1,2,2",
        "view=learn",
        "view=practice&mode=exam",
        "game=nim&position=2,3&view=play",
        "view=present&step=5",
    ];
    prop_oneof![
        50 => any_action().prop_map(|action| Event::Actions(vec![action])),
        4 => proptest::collection::vec(any_action(), 2).prop_map(|rest| Event::Actions([vec![paste("R -> 8, 9").into()], rest].concat())),
        3 => select(links.to_vec()).prop_map(|link| Event::GoTo(link.into())),
        6 => (0..99).prop_map(|seed| Event::GoTo(format!("shape=2x2&seed={seed}"))),
        2 => (0..20_usize).prop_map(Event::OpenSaved),
        3 => (0..7_usize).prop_map(Event::Move),
        12 => select(vec![Event::GoBack, Event::Visit, Event::RightReply, Event::Reload, Event::Restart, Event::SwitchTab, Event::SwitchTab]),
        2 => select(vec![Event::FillStorage, Event::FreeStorage, Event::FreeStorage]),
    ]
}

fn is<A: ViewAction>(action: &Action) -> bool {
    action.of_view::<A>().is_some()
}

/// Whether this view has a control for the action.
fn is_offered(action: &Action, view: View) -> bool {
    match action {
        _ if is::<PracticeAction>(action) || is::<AnswerAction>(action) => view == View::Practice,
        _ if is::<PlayAction>(action) => view == View::Play,
        Action::Playback(PlaybackAction::SetLecture(_)) => view == View::Present,
        Action::Playback(_) | Action::Change(Change::Edit(_)) => matches!(view, View::Explore | View::Present),
        Action::Selection(_) => matches!(view, View::Explore | View::Present | View::Practice),
        Action::Navigation(NavigationAction::Present) => view != View::Present,
        Action::Navigation(NavigationAction::EndVisit) => view == View::Explore,
        _ => true,
    }
}

/// All that the user could see in this view.
fn screen(app: &Session) -> String {
    let moves: Vec<&str> = app.state::<Play>().game().moves().iter().map(|played| played.name.as_str()).collect();
    let own = match app.view() {
        View::Explore | View::Embed => format!("{:?} {:?}", app.selection(), app.playback().speed()),
        View::Present => format!("{:?} {:?} {}", app.selection(), app.playback().lecture(), app.playback().is_asking()),
        View::Practice => {
            format!("{:?} {:?} {:?}", app.selection(), app.state::<Practice>().level(), current_attempt(app))
        }
        View::Play => format!("{moves:?} {}", app.state::<Play>().game().shown()),
        View::Code => format!("{:?} {:?}", app.state::<Code>().form, app.state::<Code>().files.open()),
        View::Compare | View::Teach | View::Backward | View::Matrix => String::new(),
        View::Learn => app.state::<Bookmark>().scroll().unwrap_or(0).to_string(),
    };
    let can_undo = (app.workspace().can_undo(), app.workspace().can_redo());
    format!(
        "{} | {} | {can_undo:?} | {own} | {:?}",
        app.address(),
        app.search_on_screen().fragment(),
        app.dialogs().draft()
    )
}

fn after(app: &Session, actions: impl IntoIterator<Item = NavigationAction>) -> Session {
    let mut app = app.clone();
    actions.into_iter().for_each(|action| app.apply(action.into(), 0));
    app
}

fn every_screen(app: &Session) -> Vec<String> {
    std::iter::once(screen(app)).chain(TABS.map(|view| screen(&after(app, [show(view)])))).collect()
}

/// What the user has made, by the page's own account.
fn made(page: &Page) -> BTreeSet<String> {
    let trees = page
        .saved_trees()
        .listed()
        .into_iter()
        .filter(|(_, tree)| tree.is_made())
        .map(|(_, tree)| tree.tree.to_string());
    let answers = page.state::<Practice>().attempts().iter().filter(|(_, attempt)| attempt.writing == Writing::Own);
    trees
        .chain(answers.map(|(question, attempt)| format!("{question} {:?} {:?}", attempt.exam, attempt.guided)))
        .collect()
}

struct Run {
    pages: [Page; 2],
    /// Whether storage has been full since the last event that stored everything.
    was_full: bool,
}

impl Run {
    fn actions(&self, event: &Event) -> Vec<Action> {
        let page = &self.pages[0];
        let actions = match event {
            Event::Actions(actions) => actions.clone(),
            Event::OpenSaved(place) => page
                .saved_trees()
                .listed()
                .get(*place)
                .map(|(id, _)| Change::OpenSaved((*id).clone()).into())
                .into_iter()
                .collect(),
            Event::Visit if matches!(page.view(), View::Practice | View::Compare | View::Learn) => {
                vec![NavigationAction::Visit(page.search_on_screen().into()).into()]
            }
            Event::Move(place) => page
                .state::<Play>()
                .position()
                .choices()
                .get(*place)
                .map(|choice| PlayAction::Move(choice.name.clone()).into())
                .into_iter()
                .collect(),
            Event::RightReply if page.view() == View::Practice => {
                let questions = crate::practice::questions(page.trace());
                questions
                    .get(crate::practice::next_asked(&questions, page.attempt().guided.answered))
                    .map(|question| AnswerAction::Reply(question.answer()).into())
                    .into_iter()
                    .collect()
            }
            _ => Vec::new(),
        };
        // Several at once are all meant for Explore, where the pasted tree opens.
        let is_batch = actions.len() > 1;
        actions
            .into_iter()
            .filter(|action| is_offered(action, page.view()) && !(is_batch && is::<PlayAction>(action)))
            .collect()
    }

    fn apply(&mut self, event: &Event, actions: &[Action]) {
        let [page, other] = &mut self.pages;
        actions.iter().for_each(|action| page.start(action.clone()));
        let quota = &page.window.shared.clone().quota;
        match event {
            Event::GoTo(link) => page.start_going_to(link),
            Event::GoBack => {
                page.go_back();
            }
            // A user who has been warned saves a file, or frees some room, before closing the page.
            Event::Reload | Event::Restart if page.save_failure().is_some() => {}
            Event::Reload => page.reload(),
            Event::Restart => *page = page.new_tab(""),
            Event::SwitchTab => std::mem::swap(page, other),
            Event::FillStorage => quota.set(Some(page.window.shared.bytes())),
            Event::FreeStorage => quota.set(None),
            _ => {}
        }
        page.settle();
        if matches!(event, Event::FreeStorage | Event::SwitchTab) || !actions.is_empty() {
            page.tab.write();
        }
        self.was_full = quota.get().is_some();
        // The browser tells the other tab of each key that has changed.
        let keys = all_keys(other).into_iter().chain(all_keys(page));
        keys.for_each(|key| other.tab.read_others(Some(&key.text())));
    }

    /// Rule 1: leave any view, reload or restart, and come back: all is as it was.
    fn check_coming_back(&self) -> Result<(), TestCaseError> {
        let page = &self.pages[0];
        // Going back to where a visit began is how it ends.
        for away in TABS.into_iter().filter(|&away| {
            page.view() != View::Present
                && !page.state::<Play>().is_presented()
                && page.workspace().visit_from() != Some(away)
        }) {
            prop_assert_eq!(
                screen(&after(page, [show(away), show(page.view())])),
                screen(page),
                "by way of {:?}",
                away
            );
        }
        if page.save_failure().is_none() {
            let reloaded = page.reloaded_copy();
            prop_assert_eq!(every_screen(&reloaded), every_screen(page), "after a reload");
            prop_assert_eq!(made(&reloaded).is_superset(&made(page)), true, "a reload loses work with no warning");
        }
        Ok(())
    }

    fn check_frame(&self) -> Result<(), TestCaseError> {
        let page = &self.pages[0];
        if matches!(page.view(), View::Explore | View::Present) {
            let link = Link::parse(&page.address()).unwrap();
            let fresh = search(&link.document.tree().unwrap(), &link.document.rules).unwrap();
            let (shown, expected) = (page.frame(), Frame::new(&fresh, link.step));
            prop_assert_eq!(
                (page.step(), narrate(shown), listing(shown)),
                (expected.at, narrate(expected), listing(expected))
            );
        }
        prop_assert!(
            page.selection().node().is_none_or(|node| node < page.tree().node_count())
                || !matches!(page.view(), View::Explore | View::Practice)
        );
        Ok(())
    }
}

/// How many pieces of the user's work an action may write over: those that it is aimed at.
fn may_replace(action: &Action) -> usize {
    match action {
        // An edit after Undo also drops the steps that were undone.
        Action::Change(Change::Edit(_) | Change::SwapPlayers) => 2,
        Action::Change(Change::SetRules(_) | Change::SetPruning(_))
        | Action::Playback(PlaybackAction::SetLecture(_)) => 1,
        Action::Change(Change::Undo | Change::Redo) => 1,
        _ if is::<AnswerAction>(action) => 1,
        _ => 0,
    }
}

fn asks_for_rules(action: &Action) -> bool {
    match action {
        Action::Change(Change::Paste(text)) => text.starts_with('#'),
        Action::Change(change) => {
            matches!(change, Change::SetRules(_) | Change::SetPruning(_) | Change::Undo | Change::Redo)
        }
        _ => matches!(action, Action::Playback(PlaybackAction::SetLecture(_))),
    }
}

/// The probabilities under the chance node that an edit adds to or takes from.
fn probabilities_at_stake(before: &Session, after: &Session, action: &Action) -> Option<[Vec<crate::score::Score>; 2]> {
    let node = match action {
        Action::Change(Change::Edit(Edit::AddChild(node))) => {
            Some(*node).filter(|&node| node < before.tree().node_count())
        }
        Action::Change(Change::Edit(Edit::AddSibling(node) | Edit::Delete(node)))
            if *node < before.tree().node_count() =>
        {
            before.tree().parent(*node)
        }
        _ => None,
    };
    let node = node.filter(|&node| before.tree().kind(node) == Kind::Chance)?;
    Some(
        [before, after]
            .map(|app| app.tree().children(node).filter_map(|child| app.tree().probability(child)).collect()),
    )
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 400, ..seeded(40) })]

    /// Forty runs of 120 events.
    #[test]
    fn no_run_loses_work_or_changes_a_rule_in_silence(events in proptest::collection::vec(any_event(), 100..140)) {
        let first = Page::open("");
        let mut run = Run { pages: [first.new_tab(""), first], was_full: false };
        let mut has_switched = false;
        for event in &events {
            let (before, actions) = ((*run.pages[0]).clone(), run.actions(event));
            let (made_before, screens_before, was_full) = (made(&run.pages[0]), every_screen(&before), run.was_full);
            run.apply(event, &actions);
            let page = &run.pages[0];
            run.check_coming_back()?;
            run.check_frame()?;
            if matches!(event, Event::SwitchTab) {
                has_switched = true;
                continue;
            }
            // A restart brings back the tab that was used last, so the other must not have been used.
            if matches!(event, Event::Restart) && !was_full && !has_switched {
                prop_assert_eq!(&every_screen(page), &screens_before, "after a restart");
            }

            // Rule 2: what a user made is never pushed out by what they only looked at.
            let lost = made_before.difference(&made(page)).count();
            prop_assert!(lost <= actions.iter().map(may_replace).sum(), "{:?} lost {} pieces of work", event, lost);
            if actions.iter().any(|action| may_replace(action) == 2) && before.solution().tree != page.solution().tree && actions.len() == 1 {
                prop_assert!(made(page).contains(page.solution().tree_fragment()), "{:?} was not saved", event);
            }

            // Rule 3: a rule or a probability changes only when asked, or with a notice and Undo.
            if let [action] = &actions[..] {
                let rules = |app: &Session| app.course_rules().changed();
                let has_new_rules = rules(&before) != rules(page) && !asks_for_rules(action);
                if has_new_rules || probabilities_at_stake(&before, page, action).is_some_and(|[old, new]| old != new) {
                    let offer = page.notice().and_then(|notice| notice.offers.first().cloned());
                    prop_assert!(offer.is_some(), "{:?} changed something in silence", action);
                    let mut undone = (**page).clone();
                    undone.apply(*offer.unwrap().action, 0);
                    prop_assert_eq!(&undone.workspace().open().document, &before.workspace().open().document);
                }
            }
        }
    }
}
