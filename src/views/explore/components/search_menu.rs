//! The Search picker: minimax and the courses' forms of it first, and the other searches and every rule under More.

use super::later::later;
use crate::document::{Document, Link, View};
use crate::ui::prelude::*;

use crate::choice::Choice;
use crate::explain::{PRESETS, caution};
use crate::presenter::Labels;
use crate::search::{Algorithm, Form, Order, RuleKey, Rules};
use crate::tree::ROOT;
use crate::ui::controls::{
    Disclosure, Field, Menu, group, labelled, link_button, menu_choice, menu_item, paragraph, select,
};
use crate::ui::evaluation::{quiescence, weights};
use crate::ui::store::Store;

pub(super) fn search_menu(app: &Store) -> Html {
    let title = app.rules().algorithm.title();
    let label = html! { <span><span class="more hint">{ "Search: " }</span>{ title }</span> };
    let store = app.clone();
    html! { <Menu class="search-menu" {label} name={format!("Search: {title}")} panel={Callback::from(move |()| panel(&store))} /> }
}

/// A menu of one rule's values, or a field to type it in. `owner` tells one side's fields from another's.
pub(crate) fn rule_control(app: &Store, key: RuleKey, owner: &str, rules: Rules, on_change: &Callback<Rules>) -> Html {
    let title = key.about().title;
    let on_change = on_change.clone();
    let set = move |text: &str| {
        let mut changed = rules;
        changed.set(key, text).map(|()| on_change.emit(changed))
    };
    if let Form::Typed { default, .. } = key.about().form {
        let on_commit = Callback::from(move |text: String| Ok(set(&text)?));
        let value = rules.keyword(key).replace(',', ", ");
        return html! { <Field key={key.name()} app={app.clone()} label={title} owner={owner.to_owned()} {value} placeholder={default} {on_commit} /> };
    }
    let alternatives = key.alternatives();
    let chosen = alternatives.iter().position(|one| one.keyword == rules.keyword(key)).unwrap_or(0);
    let labels: Vec<&str> = alternatives.iter().map(|one| one.label).collect();
    let choose = Callback::from(move |place: usize| set(alternatives[place].keyword).unwrap_or_default());
    html! { <div key={key.name()} class="contents">{ labelled(title, select(title, &labels, chosen, choose)) }</div> }
}

fn panel(app: &Store) -> Html {
    let rules = app.rules();
    let choice = |title, point, chosen: Rules| {
        menu_choice(title, point, chosen == rules, app.on_click(Change::SetRules(chosen)))
    };
    let presets = PRESETS.iter().map(|preset| choice(preset.title(rules), preset.point, preset.over(rules))).collect();
    let others =
        Algorithm::ALL.iter().filter(|algorithm| !matches!(algorithm, Algorithm::Minimax | Algorithm::AlphaBeta));
    let other =
        |&algorithm: &Algorithm| choice(algorithm.title(), algorithm.about().point, Rules { algorithm, ..rules });
    let mut others: Vec<Html> = others.map(other).collect();
    if !app.is_in_lesson() && app.tree().first_chance_node().is_none() && !app.tree().has_payoffs() {
        let solve =
            app.on(|app, _| app.send(NavigationAction::Follow(Link::backward(&app.solution().document).into())));
        others.push(menu_choice(
            "Solve backward",
            "Marks every position as won, lost or drawn, from the end.",
            false,
            solve,
        ));
    }
    if !app.is_in_lesson() {
        // A tree of two full plies is a table already.
        let is_table = app.tree().levels() == 3 && app.tree().first_chance_node().is_none() && !app.tree().has_boards();
        let document = if is_table { app.solution().document.clone() } else { Document::default() };
        let open = app.on_click(NavigationAction::Follow(Link { view: View::Matrix, ..Link::to(document, 0) }.into()));
        others.push(menu_choice(
            "Both choose at once",
            "A matrix game, in which each side mixes its moves.",
            false,
            open,
        ));
    }
    let is_usual = PRESETS.iter().any(|preset| preset.over(rules) == rules)
        && rules == Rules { order: Order::Given, depth: None, ..rules.basic() };
    html! {
        <>
            { group("choices", presets) }
            if rules.algorithm == Algorithm::Minimax {
                <p class="hint">{ "These differ only with pruning on. " }{ link_button("Turn it on", app.on_click(Change::SetPruning(true))) }</p>
            }
            if !app.is_in_lesson() {
                { menu_item("Compare two searches", "One tree under two sets of rules, side by side.", app.on_click(NavigationAction::Show(View::Compare))) }
            }
            if app.solution().document.position().is_some() { { later(app, |cards| (cards.evaluation)(app)) } }
            <Disclosure label="More" is_open_at_first={!is_usual}>
                { group("choices", others) }
                <>{ for caution(&rules).map(|text| paragraph("error", text)) }</>
                { rule_rows(app) }
            </Disclosure>
        </>
    }
}

/// For a game that is cut off at a depth.
pub(super) fn evaluation(app: &Store) -> Html {
    let Some(position) = app
        .solution()
        .document
        .position()
        .filter(|position| app.rules().depth.is_some() && !position.game.about.is_listed())
    else {
        return Html::default();
    };
    let on_change = app.on(|app, judged| app.send(Change::SetEvaluation(judged)));
    html! {
        <>
            { quiescence(position, &on_change) }
            <Disclosure label="Evaluation" is_open_at_first={!position.weights_text().is_empty()}>{ weights(app, "tree", position, &on_change) }</Disclosure>
        </>
    }
}

/// Each rule that makes a difference to the chosen search, with a sentence for what it now does.
fn rule_rows(app: &Store) -> Html {
    let rules = app.rules();
    // A root that states its own kind outranks the rule, so there the choice edits the tree.
    let stated = app.solution().tree.spec(ROOT).kind.and_then(|kind| kind.player());
    let on_change = app.on(move |app, changed: Rules| match stated {
        Some(_) if changed.root != stated => app.send(Change::SwapPlayers),
        Some(_) => app.send(Change::SetRules(Rules { root: app.rules().root, ..changed })),
        None => app.send(Change::SetRules(changed)),
    });
    let explained = |key: &str, (control, text): (Html, &str)| html! { <div {key} class="rule">{ control }{ paragraph("hint", text) }</div> };
    let shown = Rules { root: stated.or(rules.root), ..rules };
    let has_whole_tree = app.solution().document.has_whole_tree();
    let own = rules.algorithm.about().rules.iter().copied();
    let applying = own.filter(|&key| rules.applies(key) && (key != RuleKey::Root || has_whole_tree));
    let applying = applying.filter(|&key| key != RuleKey::Loops || rules.loops.is_some() || app.tree().has_loops());
    let row =
        |key: RuleKey| explained(key.name(), (rule_control(app, key, "", shown, &on_change), key.sentence(&shown)));
    let mut rows: Vec<Html> = applying.map(row).collect();
    let is_known = app.workspace().labels() == Labels::Known;
    let choose = app.on(|app, place: usize| app.send(Change::SetLabels([Labels::Known, Labels::Returned][place])));
    let labels = labelled(
        "Nodes show",
        select("Nodes show", &["What is known", "What was returned"], usize::from(!is_known), choose),
    );
    let text = if is_known {
        "A bound is shown as a bound, such as ≥6."
    } else {
        "The bare number, as many answer keys write it."
    };
    rows.extend(rules.prunes().then(|| explained("labels", (labels, text))));
    group("rules", rows)
}
