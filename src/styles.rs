//! Joins the style sheets. Each folder of `styles/` is a cascade layer, and a view's sheet is confined to its view.

use std::fs;
use std::path::Path;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A rule in a later layer wins over any in an earlier one.
const LAYERS: [&str; 5] = ["base", "parts", "layout", VIEWS, "over-views"];
const VIEWS: &str = "views";

pub(crate) struct Sheet {
    /// This is its file's name, without the ending.
    pub name: String,
    pub css: String,
}

/// The first sheet only states the order of the layers, so that the others can arrive in any order.
pub(crate) fn sheets(folder: &Path) -> Result<Vec<Sheet>> {
    let breakpoints = compact(&fs::read_to_string(folder.join("breakpoints.css"))?);
    let mut sheets = vec![Sheet { name: "layers".into(), css: format!("@layer {};\n", LAYERS.join(",")) }];
    for layer in LAYERS {
        let mut paths = fs::read_dir(folder.join(layer))?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        paths.sort_by_key(|path| path.with_extension(""));
        for path in paths {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            let css = compact(&fs::read_to_string(&path)?);
            let css = with_breakpoints(if layer == VIEWS { confined(&css, &name) } else { css }, &breakpoints)?;
            sheets.push(Sheet { name, css: format!("@layer {layer}{{{css}}}\n") });
        }
    }
    Ok(sheets)
}

/// Leaves out the comments and the indentation.
fn compact(css: &str) -> String {
    let outside_comments = css.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, after)| after));
    let words: String = outside_comments.collect();
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Browsers do not know `@custom-media` yet.
fn with_breakpoints(mut css: String, breakpoints: &str) -> Result<String> {
    for definition in breakpoints.split(';') {
        if let Some((name, query)) = definition.trim().trim_start_matches("@custom-media ").split_once(' ') {
            css = css
                .replace(&format!(" ({name})"), &format!(" ({query})"))
                .replace(&format!("(({name})"), &format!("(({query})"));
        }
    }
    let mut queries = css.split("@media").skip(1).filter_map(|rest| rest.split('{').next());
    match queries.find(|query| query.contains("(--")) {
        Some(query) => Err(format!("“@media{query}” names a breakpoint that styles/breakpoints.css lacks.").into()),
        None => Ok(css),
    }
}

/// Makes each selector match only while the page shows this view. `:where` leaves its specificity as it was.
fn confined(css: &str, view: &str) -> String {
    let scope = format!(":where([data-view={view}])");
    let confine = |selector: &str| match selector.strip_prefix(".page") {
        Some(rest) if !rest.starts_with('-') => format!(".page{scope}{rest}"),
        _ => format!("{scope} {selector}"),
    };
    let mut confined = String::new();
    for piece in css.split_inclusive(['{', '}', ';']) {
        match piece.trim().strip_suffix('{') {
            Some(list) if !list.starts_with('@') => {
                confined += &(selectors(list).into_iter().map(confine).collect::<Vec<_>>().join(",") + "{")
            }
            _ => confined += piece,
        }
    }
    confined
}

/// Splits a list at the commas that are outside any brackets.
fn selectors(list: &str) -> Vec<&str> {
    let mut depth = 0;
    let is_between = move |c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        c == ',' && depth == 0
    };
    list.split(is_between).map(str::trim).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_selector_of_a_view_is_confined_to_it() {
        let css = ".steps, :is(.a, .b) p { gap: 0; } @media (--phone) { .page > main { top: 0; } }";
        assert_eq!(
            confined(css, "code"),
            ":where([data-view=code]) .steps,:where([data-view=code]) :is(.a, .b) p{ gap: 0; } @media (--phone) {.page:where([data-view=code]) > main{ top: 0; } }"
        );
    }

    #[test]
    fn a_breakpoint_is_replaced_in_queries_alone_and_an_unknown_one_is_refused() {
        let named = |css: &str| with_breakpoints(css.into(), "@custom-media --tall (min-height: 1px);");
        assert_eq!(
            named("@media not (--tall) { a { top: var(--tall); } }").unwrap(),
            "@media not ((min-height: 1px)) { a { top: var(--tall); } }"
        );
        assert!(named("@media (--tal) { }").unwrap_err().to_string().contains("--tal"));
    }

    #[test]
    fn sizes_are_named_and_each_sheet_of_a_view_has_that_view() {
        use crate::choice::Choice;
        for layer in LAYERS {
            for entry in fs::read_dir(Path::new("styles").join(layer)).unwrap() {
                let path = entry.unwrap().path();
                let css = fs::read_to_string(&path).unwrap();
                let mut queries = css.split("@media").skip(1).filter_map(|rest| rest.split('{').next());
                assert_eq!(queries.find(|query| query.contains("px")), None, "{path:?}");
                assert!(
                    layer != VIEWS
                        || crate::document::View::from_keyword(path.file_stem().unwrap().to_str().unwrap()).is_ok(),
                    "{path:?}"
                );
            }
        }
    }
}
