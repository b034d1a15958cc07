use crate::lesson::marks::Gradebook;
use crate::testing::marked;
use std::rc::Rc;

use proptest::prelude::*;

use super::*;
use crate::choice::Choice;
use crate::document::Link;
use crate::practice::{Ask, Habit};

const LESSON: &str = include_str!("../../tests/fixtures/v1/lesson.json");
const HAND_IN: &str = include_str!("../../tests/fixtures/v1/hand-in.json");

fn lesson_of(pages: &str) -> Result<Lesson, LessonError> {
    Lesson::read(&format!(r#"{{"format": "minimax-lab-lesson", "version": 1, "pages": [{pages}]}}"#))
}

fn typed_hand_in(student: &str, answers: &str) -> String {
    format!(r#"{{"format": "minimax-lab-answers", "version": 1, "student": "{student}", "answers": [{answers}]}}"#)
}

fn right_hand_in(lesson: &Lesson, student: &str) -> String {
    let key = |page: &Page| {
        if let Some(own) = page.own() {
            return serde_json::to_string(&own.key()?).ok();
        }
        let posed = Exercise::new(page).ok()?.for_student(student).unwrap();
        let question = posed.question()?;
        Some(question.to_json(&question.key()).to_string())
    };
    let answers: Vec<_> = lesson.pages.iter().map(key).collect();
    hand_in(lesson, student, "2027-02-05T16:41:00Z", |place| answers[place].as_deref())
}

fn totals(book: &Gradebook) -> Vec<String> {
    book.rows.iter().map(|row| format!("{} {}", row.student, row.total())).collect()
}

/// The hand-in holds the lesson's hash, and answers to trees that were made from the student's id.
#[test]
fn a_released_hand_in_keeps_its_marks() {
    let book = marked(&Lesson::read(LESSON).unwrap(), &[HAND_IN]);
    assert_eq!((totals(&book), book.unmarked), (vec!["s123 11.5".to_owned()], vec![]));
}

#[test]
fn a_released_hand_in_for_the_built_in_homework_keeps_its_marks() {
    let book = marked(&built_in("homework").unwrap(), &[include_str!("../../tests/fixtures/v1/homework-hand-in.json")]);
    assert_eq!((totals(&book), book.unmarked), (vec!["s123 10".to_owned()], vec![]));
}

#[test]
fn a_released_link_opens_its_lesson() {
    let address = LessonAddress::parse(include_str!("../../tests/fixtures/v1/lesson-link.txt")).unwrap().unwrap();
    assert_eq!(address.lesson.whole(), Ok(Lesson::read(LESSON).unwrap()));
}

#[test]
fn every_question_of_a_built_in_lesson_can_be_asked_and_answered() {
    for lesson in BUILT_IN.map(|name| built_in(name).unwrap()) {
        lesson.check_words().unwrap();
        let book =
            marked(&lesson, &["ada", "Bo 7", "李"].map(|id| right_hand_in(&lesson, id)).each_ref().map(String::as_str));
        assert_eq!(
            book.rows.iter().map(|row| row.total()).collect::<Vec<_>>(),
            [lesson
                .questions()
                .filter(|(_, page)| page.own().is_none_or(|own| own.key().is_some()))
                .map(|(_, page)| page.points)
                .sum(); 3],
            "{:?}",
            book.unmarked
        );
        for link in lesson.pages.iter().filter_map(|page| page.link.as_ref()) {
            link.document.search(&link.document.tree().unwrap()).unwrap();
        }
    }
}

#[test]
fn students_get_trees_of_their_own_and_of_like_difficulty() {
    for link in
        ["shape=2x4&require=deep-cutoff", "example=default", "example=payoffs", "example=bounded-chance&bounds=0..10"]
    {
        let lesson = lesson_of(&format!(r#"{{"link": "{link}", "ask": "search", "vary": true}}"#)).unwrap();
        let exercise = Exercise::new(&lesson.pages[0]).unwrap();
        let posed: Vec<_> = (0..20).map(|number| exercise.for_student(&format!("s{number}")).unwrap()).collect();
        let trees: std::collections::BTreeSet<_> = posed.iter().map(|posed| posed.trace.tree().to_json()).collect();
        let reads = || posed.iter().map(|posed| posed.trace.leaves_read());
        assert_eq!(trees.len(), 20, "{link}");
        assert!(reads().max().unwrap() - reads().min().unwrap() <= 2, "{link}");
        assert_eq!(exercise.for_student(" Ｓ3 ").unwrap().document, posed[3].document);
    }
}

#[test]
fn one_students_answer_does_not_do_for_the_class() {
    let small = lesson_of(r#"{"link": "tree=[[3,5],[2,9]]", "ask": "best-move", "vary": true}"#).unwrap();
    for lesson in [small, built_in("homework").unwrap()] {
        for (place, page) in lesson.questions().filter(|(_, page)| page.vary.is_some()) {
            let exercise = Exercise::new(page).unwrap();
            // Only the cuts of a whole search need be handed in.
            let key = |number| {
                let own = exercise.for_student(&format!("s{number}")).unwrap();
                let question = own.question().unwrap();
                let key = question.to_json(&question.key());
                key.get("pruned").unwrap_or(&key).to_string()
            };
            let keys: Vec<String> = (0..30).map(key).collect();
            let commonest = keys.iter().map(|key| keys.iter().filter(|other| *other == key).count()).max();
            assert!(commonest <= Some(22), "page {}: {keys:?}", place + 1);
        }
    }
}

/// Gives what a student earns on average, in percent, with the right answer to another tree.
fn share_earned(own: &[Rc<StudentTree>], others: &[Rc<StudentTree>]) -> u32 {
    let earned = |(own, other): (&Rc<StudentTree>, &Rc<StudentTree>)| {
        let (question, other) = (own.question().unwrap(), other.question().unwrap());
        let mut copied = other.to_json(&other.key());
        // Values from another tree would only lower the mark of a whole search.
        if question.ask == Ask::Search {
            copied.as_object_mut().unwrap().remove("values");
        }
        let (right, parts) = question.read(&copied.to_string()).map_or((0, 1), |answer| question.judge(&answer).credit);
        100 * right / parts
    };
    own.iter().zip(others.iter().cycle().skip(1)).map(earned).sum::<u32>() / own.len() as u32
}

/// A guess is the right answer to a random tree of the same shape on which the question is worth asking. Run it with `--nocapture` for the figures in the docs.
#[test]
fn a_classmates_answer_earns_about_what_a_guess_does() {
    let kinds =
        ["search", "search-windows", "value", "best-move", "best-line", "leaf-order", "reorder", "choose-scores"];
    let mut gains = Vec::new();
    for (ask, link) in kinds.into_iter().flat_map(|ask| [(ask, "shape=3x2"), (ask, "example=russell-norvig")]) {
        let class = |version: u32, page: &dyn Fn(u32) -> String| -> Vec<Rc<StudentTree>> {
            let exercise = |number| {
                let file =
                    format!(r#"{{"format": "minimax-lab-lesson", "version": {version}, "pages": [{}]}}"#, page(number));
                Exercise::new(&Lesson::read(&file).unwrap().pages[0]).ok()
            };
            let shared = exercise(0).filter(|_| page(0) == page(1));
            let tree = |number| match &shared {
                Some(shared) => shared.for_student(&format!("s{number}")).ok(),
                None => exercise(number)?.for_student("").ok(),
            };
            (0..200).filter_map(tree).collect()
        };
        let varied = |_| format!(r#"{{"link": "{link}", "ask": "{ask}", "vary": true}}"#);
        let (before, now) = (class(1, &varied), class(2, &varied));
        let mut random = class(2, &|seed| format!(r#"{{"link": "shape=3x2&seed={seed}", "ask": "{ask}"}}"#));
        random.retain(|tree| tree.question().is_some_and(|question| question.is_telling()));
        let (copy, guess) = (share_earned(&now, &now), share_earned(&now, &random));
        println!("{ask} on {link}: version 1 {}, copy {copy}, guess {guess}", share_earned(&before, &before));
        gains.push(copy.saturating_sub(guess));
    }
    assert!(gains.iter().all(|&gain| gain <= 20), "{gains:?}");
}

#[test]
fn a_file_that_cannot_be_marked_is_named_and_the_rest_are_marked() {
    let lesson = lesson_of(r#"{"text": "Hello"}, {"link": "", "ask": "search", "points": 3}"#).unwrap();
    let other = right_hand_in(&lesson_of(r#"{}, {"link": "example=tie", "ask": "search"}"#).unwrap(), "eve");
    let book = marked(
        &lesson,
        &[
            &typed_hand_in("ada", r#"null, {"pruned": ["H", "M"]}"#),
            &typed_hand_in(" ADA", "null, null"),
            "%PDF-1.4",
            &other,
            &typed_hand_in("bo", r#"null, {"pruned": ["Z"]}"#),
            &typed_hand_in("bo", "null"),
            &typed_hand_in("bo", r#"null, {"pruned": ["M"]}"#),
            &typed_hand_in("cy\u{200b}", "null, { }"),
            &typed_hand_in("", "null, null"),
            &lesson.to_file(),
            &typed_hand_in("di", r#"null, {"pruned": []}"#).replace("\"di\"", "12"),
            &typed_hand_in("ed", r#"null, {"pruned": [], "blank": ["B"]}"#),
            &typed_hand_in("fay", r#"null, {"pruned": ["B", "I"]}"#),
        ],
    );
    assert_eq!(totals(&book), ["ada 3", "bo 0", "cy 0", "12 0", "ed 0", "fay 0"]);
    let reasons = [
        (3, "not a hand-in"),
        (9, "empty"),
        (10, "is a lesson"),
        (4, "another lesson"),
        (6, "1 answer"),
        (2, "second"),
        (7, "second"),
    ];
    assert_eq!(book.unmarked.len(), reasons.len());
    for ((file, reason), (number, words)) in book.unmarked.iter().zip(reasons) {
        assert!(*file == format!("file {number}") && reason.contains(words), "{file}: {reason}");
    }
    assert!(book.habits().contains(&(Habit::NoPruning, 1)));
}

#[test]
fn a_hand_in_is_read_from_a_mail_or_a_web_page() {
    let lesson = Lesson::read(LESSON).unwrap();
    let plain = right_hand_in(&lesson, "a<b");
    assert!(!plain.contains(['<', '>', '&', '\n']));
    let curled: String = plain.split('"').enumerate().map(|(n, part)| format!("{}{part}", ["”", "“"][n % 2])).collect();
    for text in [
        format!("Here it is. I'm late!\r\n{plain}\r\nBye :-}}"),
        format!("<style>p {{}}</style><p>{plain}</p>"),
        curled,
    ] {
        assert_eq!(totals(&marked(&lesson, &[&text])), [format!("a<b {}", lesson.points())], "{text}");
    }
}

#[test]
fn a_hand_in_with_only_the_lessons_hash_outlasts_mended_words_and_moved_pages() {
    let lesson = Lesson::read(LESSON).unwrap();
    let changed = |change: fn(&mut Vec<Page>)| {
        let mut changed = lesson.clone();
        change(&mut changed.pages);
        marked(&changed, &[HAND_IN]).rows.len()
    };
    assert_eq!(
        changed(|pages| pages[0] = Page { text: "Other words".into(), points: Points::NONE, ..pages[0].clone() }),
        1
    );
    assert_eq!(changed(|pages| pages.insert(0, Page::default())), 1);
    assert_eq!(changed(|pages| pages.swap(0, 2)), 1);
    assert_eq!(changed(|pages| pages[0].vary = Variation::usual(&pages[..1])), 0);
    assert_eq!(changed(|pages| pages[0].task = Some(Task::Tree(Ask::Value))), 0);
}

#[test]
fn a_changed_or_moved_question_costs_only_itself() {
    let [first, second, third] = ["tree=[[3,5],[2,9]]", "tree=[[4,7],[1,8]]", "example=tie"]
        .map(|link| format!(r#"{{"link": "{link}", "ask": "value"}}"#));
    let varied = r#"{"link": "shape=2x2", "ask": "value", "vary": true}"#;
    let handed_in = right_hand_in(&lesson_of(&format!("{first}, {second}, {third}, {varied}")).unwrap(), "ada");
    let scores = |pages: String| {
        let book = marked(&lesson_of(&pages).unwrap(), &[&handed_in]);
        book.rows[0]
            .cells
            .iter()
            .map(|cell| cell.score().map_or("?".into(), |score| score.to_string()))
            .collect::<String>()
    };
    assert_eq!(scores(format!("{first}, {}, {third}, {varied}", second.replace("[1,8]", "[1,[8,2]]"))), "1?11");
    assert_eq!(scores(format!("{third}, {first}, {second}, {varied}")), "1111");
    assert_eq!(scores(format!("{{}}, {first}, {second}, {third}, {varied}")), "111?");
}

#[test]
fn a_fault_in_a_lesson_is_told_with_its_place() {
    for (pages, words) in [
        (r#"{}, {"link": "", "asks": "value"}"#, "unknown field `asks`"),
        (r#"{}, {"link": "", "ask": "worth"}"#, "Page 2 of the lesson: In “ask”"),
        (r#"{"ask": "value"}"#, "Page 1 of the lesson: It asks a question, but has no “link”"),
        (r#"{"link": "", "points": 2}"#, "no “ask”"),
        (r#"{"vary": true}"#, "It has “vary”, but no “link”"),
        (r#"{}, {"vary": "yes"}"#, "Page 2 of the lesson: In “vary”: Expected true or false."),
        (r#"{"id": "a"}, {"id": "a"}"#, "Page 2 of the lesson: In “id”: Page 1 has the same one."),
        (r#"{}, {"same_tree": true}"#, "Page 2 of the lesson: It has “same_tree”, but no page with a tree"),
        (r#"{"link": ""}, {"same_tree": true, "link": "shape=2x2"}"#, "may not give a tree"),
        (r#"{"link": ""}, {"same_tree": true, "vary": true}"#, "its “vary” must be that of the page before"),
        (r#"{"ask": "choice", "options": ["a", "b"], "right": [2]}"#, "In “right”: There is no option 2."),
        (r#"{"ask": "choice", "options": ["a"], "right": [0]}"#, "at least two “options”"),
        (r#"{"ask": "choice", "options": ["a", "b"]}"#, "no “right”"),
        (r#"{"ask": "number", "right": "many"}"#, "In “right”: Expected a number"),
        (r#"{"ask": "number", "right": 1, "tolerance": -1}"#, "In “tolerance”"),
        (r#"{"ask": "written", "right": 1}"#, "“right”, which a question of the kind “written” does not take"),
        (r#"{"ask": "written", "prompt": "$\\input{x}$"}"#, "In “prompt”: The formula"),
        (r#"{"text": "$\beta$"}"#, "In “text”: It has a control character"),
        (r#"{"link": "view=teach"}"#, "cannot show Teach"),
        (r#"{"link": "", "ask": "value", "points": -1}"#, "not a number of points"),
        (r#"{"link": "", "ask": "value", "points": 0.001}"#, "not a number of points"),
        (r#"{"link": "colour=red"}"#, "“colour” is not one of its keys"),
        (r#"{"link": "game=nim&algorithm=mcts", "ask": "next-iteration", "vary": true}"#, "cannot vary"),
        (r#"{"link": "shape=4x6", "ask": "search"}"#, "takes up to 400"),
        (r#"{"link": "algorithm=minimax", "ask": "reorder"}"#, "needs plain alpha-beta"),
    ] {
        let fault = lesson_of(pages)
            .and_then(|lesson| lesson.check_words().and(Exercises::new(&lesson).check()))
            .err()
            .unwrap()
            .to_string();
        assert!(fault.contains(words), "{pages}: {fault}");
    }
    assert_eq!(Lesson::read(&LESSON.replace("\"version\": 1", "\"version\": 3")), Err(LessonError::LaterRelease));
}

#[test]
fn a_lesson_as_people_type_it_reads_like_a_clean_one() {
    let typed = "\u{feff}// Week 4\r\n{“format”: “minimax-lab-lesson”, 'version': 1, \"pages\": [\r\n{\"link\": \"https://example.org/#tree=((3 5) (2 9))\", \"ask\": \"Value\", \"points\": \"2\"},]}";
    assert!(is_lesson(typed) && Lesson::read(typed).unwrap_err().needs_lenient_reader());
    let clean = lesson_of(r#"{"link": "tree=[[3,5],[2,9]]", "ask": "value", "points": 2}"#);
    assert_eq!(Lesson::read_leniently(typed).map(|(lesson, _)| lesson), clean);
}

proptest! {
    #![proptest_config(crate::testing::seeded(60))]

    #[test]
    fn a_lesson_survives_its_file_and_its_link(
        title in ".*",
        pages in prop::collection::vec(("(?s).*", prop::option::of(prop::sample::select(Ask::ALL)), 0..5000_u32, any::<bool>()), 0..5),
    ) {
        let page = |(place, (text, ask, points, varies)): (usize, (String, Option<Ask>, u32, bool))| {
            let mut page = Page { id: format!("p{place}"), text, task: ask.map(Task::Tree), ..Page::default() };
            if ask.is_some() {
                (page.link, page.points) = (Some(Link::default()), format!("{points}/100").parse().unwrap());
                page.vary = Variation::usual(std::slice::from_ref(&page)).filter(|_| varies);
            }
            page
        };
        let pages = pages.into_iter().enumerate().map(page).collect();
        let lesson = Lesson { title, feedback: Feedback::None, pages, ..Lesson::default() };
        prop_assert_eq!(&Lesson::read(&lesson.to_file()).unwrap(), &lesson);
        prop_assert_eq!(LessonAddress::parse(&lesson.fragment()).unwrap().unwrap().lesson.whole(), Ok(lesson));
    }
}
