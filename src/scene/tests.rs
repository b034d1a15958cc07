use crate::testing::assume_ok;
use proptest::prelude::*;

use super::shape::ems;
use super::*;
use crate::document::Link;
use crate::presenter::{Labels, Playback};
use crate::replay::Frame;
use crate::search::{Rules, Trace, search};
use crate::testing::{DEFAULT_TREE, any_search, seeded, tree};
use crate::tree::{ScoreRange, Shape as TreeShape};

const LAPTOP: (f32, f32) = (800.0, 430.0);
const PHONE: (f32, f32) = (358.0, 330.0);

fn scene(trace: &Trace, at: u32, (width, height): (f32, f32)) -> Scene {
    Scene::new(&Playback::new(Frame::new(trace, at), Labels::Known), &Stage::new(width, height))
}

fn random(branching: u32, depth: u32) -> Trace {
    search(&TreeShape { branching, depth }.random(1, ScoreRange::default()).unwrap(), &Rules::default()).unwrap()
}

fn texts(scene: &Scene) -> Vec<(&str, Area)> {
    let mut texts = Vec::new();
    for shape in scene.shapes() {
        if let Form::Text { at, size, anchor, text } = &shape.form {
            let width = ems(text) * size;
            let left = if *anchor == Anchor::Middle { at.x - width / 2.0 } else { at.x };
            texts.push((
                text.as_str(),
                Area { left, right: left + width, top: at.y - size * 0.72, bottom: at.y }.grown(-0.5),
            ));
        }
    }
    texts
}

fn overlap(scene: &Scene) -> Option<(String, String)> {
    let texts = texts(scene);
    let mut pairs =
        texts.iter().enumerate().flat_map(|(place, one)| texts[..place].iter().map(move |other| (one, other)));
    pairs.find(|(one, other)| one.1.overlaps(other.1)).map(|(one, other)| (one.0.into(), other.0.into()))
}

#[test]
fn the_default_tree_shows_every_name_and_every_open_window() {
    let trace = search(&tree(DEFAULT_TREE), &Rules::default()).unwrap();
    for size in [LAPTOP, PHONE, (288.0, 280.0)] {
        for at in 0..trace.last_step() {
            let scene = scene(&trace, at, size);
            let texts = texts(&scene);
            assert!(
                !scene.is_partial
                    && trace.tree().nodes().all(|node| texts.iter().any(|text| text.0 == trace.tree().name(node)))
            );
            let is_open = |item: &&Item| {
                matches!(item.state, NodeState::Open | NodeState::Active) && !trace.tree().is_leaf(item.node)
            };
            assert_eq!(
                texts.iter().filter(|text| text.0.starts_with("α ")).count(),
                scene.items.iter().filter(is_open).count()
            );
            assert_eq!(overlap(&scene), None);
        }
    }
}

#[test]
fn the_camera_keeps_the_active_node_on_the_stage_and_draws_little() {
    for (branching, depth, size) in
        [(3, 4, LAPTOP), (3, 3, PHONE), (2, 14, LAPTOP), (9, 4, PHONE), (5000, 1, LAPTOP), (1, 200, PHONE)]
    {
        let trace = random(branching, depth);
        for at in (1..=trace.last_step()).step_by(trace.last_step() as usize / 150 + 1) {
            let scene = scene(&trace, at, size);
            let centre = scene.item(trace.step(at).node).unwrap().body.centre();
            assert!(
                (0.0..size.0).contains(&centre.x) && (0.0..size.1).contains(&centre.y),
                "{branching}x{depth} at {at}"
            );
            assert!(scene.items.len() < 200);
            assert_eq!(overlap(&scene), None, "{branching}x{depth} at {at}");
        }
    }
}

#[test]
fn a_large_tree_keeps_its_open_path_in_one_column() {
    let trace = random(3, 8);
    for at in (1..trace.last_step()).step_by(97) {
        let scene = scene(&trace, at, LAPTOP);
        let open = scene.items.iter().filter(|item| matches!(item.state, NodeState::Open | NodeState::Active));
        let xs: Vec<f32> = open.map(|item| item.body.centre().x).collect();
        assert!(
            !xs.is_empty() && xs.iter().all(|x| (x - xs[0]).abs() < 1.0 && (x - LAPTOP.0 / 2.0).abs() < 50.0),
            "{xs:?}"
        );
    }
}

#[test]
fn a_fitted_tree_is_all_on_the_stage_and_a_wedge_opens() {
    let trace = random(3, 7);
    let subject = Playback::new(Frame::end(&trace), Labels::Known);
    let stage = Stage { camera: Camera::Fit, ..Stage::new(LAPTOP.0, LAPTOP.1) };
    let fitted = Scene::new(&subject, &stage);
    let wedges: Vec<&Item> = fitted.items.iter().filter(|item| item.wedge.is_some()).collect();
    assert_eq!(wedges.iter().map(|item| trace.tree().leaves_under(item.node)).sum::<u32>(), 2187);
    let opened = Scene::new(&subject, &Stage { camera: fitted.opened(wedges[4]), ..stage });
    assert!(trace.tree().children(wedges[4].node).all(|child| opened.item(child).is_some()));
}

#[test]
fn a_growing_tree_keeps_its_newest_node_on_the_stage_and_its_labels_apart() {
    for game in ["nim&position=10 max 3", "tic-tac-toe", "connect-four"] {
        let document = Link::parse(&format!("game={game}&algorithm=mcts&iterations=700")).unwrap().document;
        let trace = document.search(&document.tree().unwrap()).unwrap();
        for (at, size) in (1..trace.last_step()).step_by(37).flat_map(|at| [(at, LAPTOP), (at, PHONE)]) {
            let scene = scene(&trace, at, size);
            let centre = scene.item(Frame::new(&trace, at).active()).unwrap().body.centre();
            assert!((0.0..size.0).contains(&centre.x) && (0.0..size.1).contains(&centre.y), "{game} at {at}");
            assert_eq!(overlap(&scene), None, "{game} at {at}, {size:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_label_overlaps_another(
        (tree, rules) in any_search(),
        at in 0..200_u32,
        size in proptest::sample::select(&[LAPTOP, PHONE][..]),
    ) {
        let trace = assume_ok!(search(&tree, &rules));
        prop_assert_eq!(overlap(&scene(&trace, at % (trace.last_step() + 1), size)), None);
    }
}
