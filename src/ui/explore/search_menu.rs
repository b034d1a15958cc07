//! The Search picker: minimax and the courses' forms of it first, and the other searches and every rule under More.

use crate::ui::prelude::*;

use crate::choice::Choice;
use crate::explain::{CONVENTIONS, Convention, PRESETS, caution};
use crate::scene::Labels;
use crate::search::{Algorithm, Order, Rules};
use crate::tree::ROOT;
use crate::ui::controls::{Field, Menu, flag, group, icon, labelled, link_button, menu_choice, paragraph, select};
use crate::ui::store::Store;

pub(super) fn search_menu(app: &Store) -> Html {
    let algorithm = app.rules().algorithm;
    // The switch beside it says whether minimax prunes.
    let title = if algorithm == Algorithm::AlphaBeta { Algorithm::Minimax } else { algorithm }.title();
    let label = html! { <span><span class="more hint">{ "Search: " }</span>{ title }</span> };
    let store = app.clone();
    html! { <Menu class="search-menu" {label} name={format!("Search: {title}")} panel={Callback::from(move |()| panel(&store))} /> }
}

/// A choice among one rule's values, and the sentence for the chosen one.
pub(in crate::ui) fn rule_select(
    convention: &'static Convention,
    rules: Rules,
    on_change: &Callback<Rules>,
) -> (Html, &'static str) {
    let Convention { key, title, choices } = *convention;
    let chosen = choices.iter().position(|choice| choice.0 == rules.keyword(key)).unwrap_or(0);
    let choose = on_change.reform(move |place: usize| {
        let mut changed = rules;
        changed.set(key, choices[place].0).map_or(rules, |()| changed)
    });
    (
        labelled(title, select(title, &choices.iter().map(|choice| choice.1).collect::<Vec<_>>(), chosen, choose)),
        choices[chosen].2,
    )
}

fn panel(app: &Store) -> Html {
    let rules = app.rules();
    let choice = |title, point, chosen: Rules| {
        menu_choice(title, point, chosen == rules, app.on_click(Change::SetRules(chosen)))
    };
    let presets = PRESETS.iter().map(|preset| choice(preset.title, preset.point, preset.over(rules))).collect();
    let other = |&(keyword, title, point): &(&str, &'static str, &'static str)| {
        let algorithm = Algorithm::from_keyword(keyword)
            .ok()
            .filter(|algorithm| !matches!(algorithm, Algorithm::Minimax | Algorithm::AlphaBeta))?;
        Some(choice(title, point, Rules { algorithm, ..rules }))
    };
    let is_usual = PRESETS.iter().any(|preset| preset.over(rules) == rules)
        && rules.order == Order::Given
        && rules.depth.is_none();
    html! {
        <>
            { group("choices", presets) }
            if !rules.prunes() {
                <p class="hint">{ "These differ only with pruning on. " }{ link_button("Turn it on", app.on_click(Change::SetPruning(true))) }</p>
            }
            <More is_open_at_first={!is_usual}>
                { group("choices", CONVENTIONS[0].choices.iter().filter_map(other).collect()) }
                <>{ for caution(&rules).map(|text| paragraph("error", text)) }</>
                { rule_rows(app) }
            </More>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct MoreProps {
    is_open_at_first: bool,
    children: Html,
}

#[component]
fn More(props: &MoreProps) -> Html {
    let is_open = use_state(|| props.is_open_at_first);
    let state = is_open.clone();
    html! {
        <>
            <button type="button" class="disclosure" aria-expanded={flag(*is_open)} onclick={move |_| state.set(!*state)}>{ "More" }{ icon("caret") }</button>
            if *is_open { { props.children.clone() } }
        </>
    }
}

/// Each rule that makes a difference to the chosen search, with a sentence for what it now does.
fn rule_rows(app: &Store) -> Html {
    let rules = app.rules();
    // A root that states its own kind outranks the rule, so there the choice edits the tree.
    let stated = app.tree().spec(ROOT).kind.and_then(|kind| kind.player());
    let on_change = app.on(move |app, changed: Rules| match stated {
        Some(_) if changed.root != stated => app.send(Change::SwapPlayers),
        Some(_) => app.send(Change::SetRules(Rules { root: app.rules().root, ..changed })),
        None => app.send(Change::SetRules(changed)),
    });
    let explained = |key: &str, (control, text): (Html, &str)| html! { <div {key} class="rule">{ control }{ paragraph("hint", text) }</div> };
    let shown = Rules { root: stated.or(rules.root), ..rules };
    let applying = CONVENTIONS[1..].iter().filter(|convention| rules.applies(convention.key));
    let mut rows: Vec<Html> =
        applying.map(|convention| explained(convention.key, rule_select(convention, shown, &on_change))).collect();

    let store = app.clone();
    let on_commit = Callback::from(move |text: String| {
        let mut changed = store.rules();
        changed.set("depth", &text).map(|()| store.send(Change::SetRules(changed)))
    });
    let depth = html! { <Field app={app.clone()} label="Depth limit" value={rules.keyword("depth")} placeholder="none" {on_commit} /> };
    rows.push(explained("depth", (depth, "A node this many moves down is scored by its static value.")));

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
