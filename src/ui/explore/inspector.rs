use crate::ui::store::Store;
use yew::prelude::*;
#[derive(Properties, PartialEq)]
pub(super) struct InspectorProps {
    pub app: Store,
    pub node: u32,
}
#[component]
pub(super) fn Inspector(InspectorProps { app, node }: &InspectorProps) -> Html {
    crate::ui::controls::card(
        "inspector",
        "Inspector",
        &app.tree().name(*node),
        html! {<><button>{"Edit"}</button>{super::edit_panel::edit_panel(app, *node)}</>},
    )
}
