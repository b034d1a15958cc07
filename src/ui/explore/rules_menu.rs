//! Every rule, with a sentence for what it now does.

use crate::ui::prelude::*;

use crate::explain::{CONVENTIONS, Convention, PRESETS, caution};
use crate::scene::Labels;
use crate::search::Rules;
use crate::tree::ROOT;
use crate::ui::controls::{Field, Menu, group, labelled, link_button, paragraph, select, toggle};
use crate::ui::store::Store;

pub(super) fn rules_menu(app: &Store) -> Html {
    let store = app.clone();
    html! { <Menu class="rules-menu" label={Html::from("Rules")} panel={Callback::from(move |()| panel(&store))} /> }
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
    let preset = |preset: &crate::explain::Preset| {
        toggle(preset.title, preset.over(rules) == rules, app.on_click(Change::SetRules(preset.over(rules))))
    };
    // A root that states its own kind outranks the rule, so there the choice edits the tree.
    let stated = app.tree().spec(ROOT).kind.and_then(|kind| kind.player());
    let on_change = app.on(move |app, changed: Rules| match stated {
        Some(_) if changed.root != stated => app.send(Change::SwapPlayers),
        Some(_) => app.send(Change::SetRules(Rules { root: app.rules().root, ..changed })),
        None => app.send(Change::SetRules(changed)),
    });
    let explained = |(control, text): (Html, &str)| group("rule", vec![control, paragraph("hint", text)]);
    let shown = Rules { root: stated.or(rules.root), ..rules };
    let mut rows: Vec<Html> =
        CONVENTIONS.iter().map(|convention| explained(rule_select(convention, shown, &on_change))).collect();

    let store = app.clone();
    let on_commit = Callback::from(move |text: String| {
        let mut changed = store.rules();
        changed.set("depth", &text).map(|()| store.send(Change::SetRules(changed)))
    });
    let depth = html! { <Field app={app.clone()} label="Depth limit" value={rules.keyword("depth")} placeholder="none" {on_commit} /> };
    rows.push(explained((depth, "A node this many moves down is scored by its static value.")));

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
    rows.push(explained((labels, text)));
    html! {
        <>
            { group("tools", PRESETS.iter().map(preset).collect()) }
            if !rules.prunes() {
                <p class="hint">{ "These differ only with pruning on. " }{ link_button("Turn it on", app.on_click(Change::SetPruning(true))) }</p>
            }
            <>{ for caution(&rules).map(|text| paragraph("error", text)) }</>
            { group("rules", rows) }
        </>
    }
}
