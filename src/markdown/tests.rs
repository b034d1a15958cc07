use proptest::prelude::*;

use super::*;

const ELEMENTS: &str = "div p h3 ul ol li blockquote pre code em strong table thead tr th td a br hr math mrow mi mo mn mtext \
    msup msub msubsup mfrac msqrt mroot mspace mover munder munderover mtable mtr mtd";

fn html(text: &str) -> String {
    to_html(text, Formulas::MathMl)
}

fn as_xml(html: &str) -> String {
    format!("<div>{}</div>", html.replace("&nbsp;", " "))
}

#[test]
fn a_formula_becomes_mathml_and_a_price_stays_text() {
    assert!(html("Search in $O(b^d)$ time.").contains("<msup><mi>b</mi><mi>d</mi></msup>"));
    assert!(html("$x < 3$").contains("<mo>&lt;</mo>"));
    assert_eq!(html("It costs $5 or $6."), "<p>It costs $5 or $6.</p>");
    assert_eq!(to_html(r"$\alpha<1$", Formulas::Delimited), r"<p>\(\alpha&lt;1\)</p>");
}

#[test]
fn only_web_links_are_links_and_nothing_is_fetched() {
    assert_eq!(html("[a](javascript:alert(1)) ![b](https://example.org/b.png) [c](#step=3)"), "<p>a b c</p>");
    assert!(html("[notes](https://example.org/?a=\"b)").contains("href=\"https://example.org/?a=&quot;b\""));
    assert_eq!(html("<img src=x onerror=alert(1)>"), "<p>&lt;img src=x onerror=alert(1)&gt;</p>");
}

#[test]
fn a_formula_that_could_do_more_than_draw_is_refused() {
    for source in [
        r"\input{/etc/passwd}",
        r"\def\a{\a}\a",
        "^^5cinput",
        r"\begin{document}",
        r"\operatorname{<b>}",
        "5%",
        r"\frac{1}",
    ] {
        assert!(Formula::new(source).is_err(), "{source}");
    }
    for source in [
        r"\frac{1}{2} \le \alpha",
        r"\operatorname{Eval}(s)",
        r"\begin{cases} 1 & x > 0 \\ 0 & \text{else} \end{cases}",
        r"50\%",
    ] {
        assert!(Formula::new(source).is_ok(), "{source}");
    }
}

#[test]
fn an_option_is_never_a_list_or_a_heading() {
    for (line, shown) in
        [("1. e4", "1. e4"), ("- 3", "- 3"), ("# of leaves", "# of leaves"), ("*b*", "<em>b</em>"), ("", "")]
    {
        assert_eq!(inline_html(line, Formulas::MathMl), shown);
    }
}

fn awkward_text() -> impl Strategy<Value = String> {
    let pieces = [
        "$",
        "$$",
        "<",
        ">",
        "&",
        "\"",
        "\\",
        "{",
        "}",
        "^",
        "_",
        "*",
        "`",
        "[",
        "](",
        ")",
        "\n",
        " ",
        "x",
        "1.",
        "#",
        "-",
        "|",
        "!",
        "~~~",
        "<script>",
        "\\text{",
        "\\mathrm{",
        "\\&",
        "\\not",
        "\\left",
        "\\right",
        "https://a",
        "&lt;",
        "    ",
    ];
    prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(crate::testing::seeded(3000))]

    #[test]
    fn any_text_gives_only_known_elements(text in awkward_text()) {
        for text in [format!("${text}$"), text] {
            let xml = as_xml(&html(&text));
            let document = roxmltree::Document::parse(&xml).unwrap_or_else(|error| panic!("{xml}: {error}"));
            for element in document.descendants().filter(|node| node.is_element()) {
                prop_assert!(ELEMENTS.split(' ').any(|name| name == element.tag_name().name()), "{xml}");
            }
        }
    }

    #[test]
    fn a_plain_text_looks_as_it_did(text in awkward_text()) {
        let xml = as_xml(&html(&from_plain(&text)));
        let document = roxmltree::Document::parse(&xml).unwrap();
        let shown: Vec<_> = document.root_element().children().map(|node| (node.tag_name().name(), node.text().unwrap())).collect();
        let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).map(|line| ("p", line)).collect();
        prop_assert_eq!(shown, lines);
    }
}
