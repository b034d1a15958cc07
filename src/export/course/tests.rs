use std::io::{Cursor, Read};

use roxmltree::{Document, Node};

use super::*;
use crate::export::{Assembler, LessonForm};

fn written(lesson: &Lesson, system: System) -> Vec<u8> {
    let form = LessonForm::Course(system);
    let batch = form.batch(lesson, 2, 0).unwrap();
    assert_eq!(batch.done, batch.total);
    let mut file = Assembler::new(&form, Vec::new());
    batch.pieces.iter().for_each(|piece| file.add(piece, b"png").unwrap());
    file.finish().unwrap()
}

fn every_kind() -> Lesson {
    Lesson::read(include_str!("../../../tests/fixtures/v1/lesson.json")).unwrap()
}

/// Its words and names look like markup, and like both systems' fields.
fn awkward() -> Lesson {
    let tree = r#"[{"name":"a}~b","children":[3,5]},{"name":"<i>","children":[{"name":"x*#","value":2},9]}]"#;
    let link = crate::document::Link::to(
        crate::document::Document::of_tree(&crate::testing::tree(tree), Default::default()),
        0,
    );
    let page = |ask| Page {
        text: "<b>{1:SA:=x}</b> [blank1] ]]>\u{1}".into(),
        title: "a/b & \"c\"".into(),
        task: Some(crate::lesson::Task::Tree(ask)),
        ..Page::showing(link.clone())
    };
    Lesson {
        pages: [crate::practice::Ask::BestMove, crate::practice::Ask::LeafOrder].map(page).into(),
        ..Lesson::default()
    }
}

fn named<'a>(node: Node<'a, 'a>, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(move |node| node.has_tag_name(name))
}

fn question_texts(xml: &str) -> Vec<String> {
    let document = Document::parse(xml).unwrap();
    named(document.root(), "questiontext")
        .map(|node| named(node, "text").next().unwrap().text().unwrap().into())
        .collect()
}

#[test]
fn moodle_gets_every_question_with_its_picture_and_fields() {
    let xml = String::from_utf8(written(&every_kind(), System::Moodle)).unwrap();
    let document = Document::parse(&xml).unwrap();
    let count = |kind| named(document.root(), "question").filter(|node| node.attribute("type") == Some(kind)).count();
    assert_eq!([count("category"), count("cloze"), count("essay")], [10, 14, 4]);
    for (text, file) in question_texts(&xml).iter().zip(named(document.root(), "file")) {
        assert!(
            text.contains(&format!("src=\"@@PLUGINFILE@@/{}\" alt=\"A game tree", file.attribute("name").unwrap()))
        );
    }
    assert!(question_texts(&xml)[0].ends_with("{1:MULTICHOICE_V:=B~E}</p>"));
}

#[test]
fn a_teachers_words_never_become_markup_or_a_field() {
    let texts = question_texts(&String::from_utf8(written(&awkward(), System::Moodle)).unwrap());
    for text in &texts {
        assert!(text.matches('{').count() == 1 && !text.contains("<b>") && !text.contains("<i>"), "{text}");
    }
    assert!(texts[0].contains("{1:MULTICHOICE_V:=a\\}∼b~&amp;lt;i&gt;}"), "{}", texts[0]);
    assert!(texts[1].contains("{1:SHORTANSWER:=C D x\\*\\#~"), "{}", texts[1]);
}

#[test]
fn a_qti_package_holds_all_that_it_refers_to() {
    for (lesson, items) in [(every_kind(), 18), (awkward(), 2)] {
        let mut package = zip::ZipArchive::new(Cursor::new(written(&lesson, System::Qti))).unwrap();
        let mut read = |name: &str| {
            let mut text = String::new();
            package.by_name(name).unwrap().read_to_string(&mut text).unwrap();
            text
        };
        let manifest = read("imsmanifest.xml");
        let manifest = Document::parse(&manifest).unwrap();
        let names: Vec<&str> = named(manifest.root(), "file").map(|file| file.attribute("href").unwrap()).collect();
        let files: Vec<String> = names.iter().map(|name| read(name)).collect();
        let assessment = Document::parse(&files[0]).unwrap();
        assert_eq!((named(assessment.root(), "item").count(), names.len()), (items, items + 1));
        for (item, picture) in named(assessment.root(), "item").zip(&names[1..]) {
            let html = named(item, "mattext").next().unwrap().text().unwrap();
            let blanks = named(item, "response_lid").filter(|list| list.attribute("ident") != Some("response1"));
            assert!(html.contains(picture) && html.matches('[').count() == blanks.count(), "{html}");
            let total: f64 = named(item, "setvar").map(|share| share.text().unwrap().parse::<f64>().unwrap()).sum();
            let is_essay = named(item, "fieldentry").next().unwrap().text() == Some("essay_question");
            assert!(is_essay == (total == 0.0) && (is_essay || total > 99.999));
        }
    }
}

#[test]
fn what_a_system_cannot_mark_is_named() {
    let notes = Quiz::new(&every_kind(), 2, System::Moodle).unwrap().notes().unwrap();
    assert!(notes[0].ends_with("“7. Reorder to prune most” and “9. Choose the scores”."), "{notes:?}");
    assert!(notes[1].ends_with("“1. Warm-up” and “12. An endgame”."), "{notes:?}");
}

#[test]
fn canvas_gets_the_teachers_own_questions_as_its_own_types() {
    let file = include_str!("../../../tests/fixtures/v2/lesson.json").replace("\"right\": [0]", "\"right\": [0, 2]");
    let mut package = zip::ZipArchive::new(Cursor::new(written(&Lesson::read(&file).unwrap(), System::Qti))).unwrap();
    let mut xml = String::new();
    package.by_index(1).unwrap().read_to_string(&mut xml).unwrap();
    let document = Document::parse(&xml).unwrap();
    let kinds: Vec<_> =
        named(document.root(), "item").filter_map(|item| named(item, "fieldentry").next()?.text()).collect();
    assert_eq!(
        kinds[4..],
        ["multiple_answers_question", "multiple_answers_question", "numerical_question", "essay_question"]
    );
    assert!(
        xml.contains(">0.615</vargte>") && xml.contains("<not><varequal respident=\"response1\">2</varequal></not>")
    );
    // The manifest, the quiz, and a picture for each variant of each part.
    assert_eq!(package.len(), 8);
}
