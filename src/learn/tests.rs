use super::*;
use crate::choice::Choice;
use crate::document::Link;
use crate::scene::{Scene, Stage};
use crate::search::Trace;

fn searched(fragment: &str) -> Trace {
    let document = Link::parse(fragment).unwrap().document;
    document.search(&document.tree().unwrap()).unwrap()
}

fn right_answer(chapter: Chapter) -> &'static str {
    let quiz = Content::of(chapter).quiz.unwrap();
    quiz.options[quiz.right].0
}

#[test]
fn each_chapter_has_a_place_for_each_of_its_figures_and_every_link_opens() {
    for content in Chapter::ALL.iter().copied().map(Content::of) {
        assert_eq!(content.parts().count(), content.figures.len() + 1, "{}", content.title);
        for link in content.html.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap()) {
            assert!(Link::parse(&link.replace("&amp;", "&")).is_ok_and(|link| link.document.tree().is_ok()), "{link}");
        }
    }
}

#[test]
fn every_figure_is_drawn_whole_at_every_setting_and_its_sentence_follows() {
    for &figure in Figure::ALL {
        let (control, mut captions) = (figure.control(), std::collections::BTreeSet::new());
        for value in control.least..=control.most {
            let shown = figure.show(value);
            assert!(!Scene::new(&*shown.subject(), &Stage::new(820.0, 480.0)).is_partial, "{figure:?} {value}");
            captions.insert(shown.caption().plain());
        }
        assert!(captions.len() as u32 >= (control.most - control.least + 1).min(3), "{captions:?}");
    }
    assert_eq!(Figure::WorkedExample.control().most, searched("").last_step());
}

#[test]
fn the_figures_make_the_points_that_the_text_says_they_do() {
    let caption = |figure: Figure, value| figure.show(value).caption().plain();
    assert_eq!([0, 1, 2].map(|order| Figure::Order.show(order).trace.leaves_read()), [9, 7, 5]);
    assert_eq!([1, 3].map(|depth| Figure::Depth.show(depth).trace.returned(1).unwrap().to_string()), ["4", "2"]);
    assert_eq!([5, 6].map(|x| Figure::OneCutoff.show(x).trace.leaves_read()), [2, 3]);
    assert_eq!([5, 6].map(|payoff| Figure::Players.show(payoff).trace.value().to_string()), ["5", "9"]);
    assert!(caption(Figure::WorkedUp, 3).contains("max(−1, 0, −1) = 0. X plays a3"));
    assert!(caption(Figure::Table, 1).contains("looks up"));
    let heap = searched("game=nim&position=5 max 2&algorithm=minimax");
    assert_eq!(
        heap.tree().children(0).map(|child| heap.returned(child).unwrap().points()).collect::<Vec<_>>(),
        [-1, 1]
    );
    assert_eq!(
        Figure::MonteCarlo.show(60).trace.tree().title(Figure::MonteCarlo.show(60).trace.best_line()[1]),
        heap.tree().title(heap.best_line()[1])
    );
}

#[test]
fn the_search_agrees_with_each_answer_that_it_can_work_out() {
    assert_eq!(right_answer(Chapter::Tree), Figure::Endgame.show(3).trace.tree().leaf_count().to_string());
    assert_eq!(right_answer(Chapter::Minimax), searched("tree=[[3,12],[4,6]]").value().to_string());
    assert_eq!((right_answer(Chapter::AlphaBeta), searched("tree=[5,[7,2]]").leaves_read()), ("No", 3));
    let gamble = searched(r#"tree=[2,{"kind":"chance","children":[{"p":0.3,"value":10},{"p":0.7,"value":-2}]}]"#);
    assert_eq!((right_answer(Chapter::Chance), gamble.best_line()[1]), ("The sure 2", 1));
    assert_eq!(
        right_answer(Chapter::Players),
        searched(r#"tree=[[{"payoffs":[8,1,3]},{"payoffs":[2,4,0]}]]"#).value().to_string()
    );
    let counted = r#"algorithm=mcts&iterations=1&tree={"visits":11,"total":5,"children":[{"value":1,"visits":10,"total":6},{"value":-1,"visits":1,"total":0}]}"#;
    let tip = crate::replay::Frame::end(&searched(counted)).iteration().unwrap().tip;
    assert_eq!((right_answer(Chapter::MonteCarlo), tip), ("The second", 2));
}
