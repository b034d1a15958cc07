//! For each score x, the least and the most that the root could be worth, whatever the hidden leaf holds.

use super::Figure;
use crate::scene::{Anchor, Area, Form, Ink, Paint, Point, Scene, Stage};
use crate::score::Score;
use crate::search::{Rules, search};
use crate::tree::{Edit, Player};

const HIDDEN_LEAF: u32 = 4;

pub(crate) fn worth_chart(chosen: u32, stage: &Stage) -> Scene {
    let most = Figure::OneCutoff.control().most;
    let reach = |x: u32| {
        let tree = Figure::OneCutoff.show(x).trace.tree().clone();
        [Score::NEG_INFINITY, Score::INFINITY].map(|hidden| {
            let filled = tree.edited(&Edit::Score(HIDDEN_LEAF, Some(hidden))).expect("a leaf takes any score");
            search(&filled, &Rules::default()).expect("the figure can be searched").value().points() as f32
        })
    };
    let reaches: Vec<[f32; 2]> = (0..=most).map(reach).collect();
    let (floor, ceiling) = (reaches[0][0], reaches[most as usize][1]);
    let plot = Area { left: 30.0, top: 32.0, right: stage.width - 14.0, bottom: stage.height - 62.0 };
    let place = |x: u32, worth: f32| plot.at(x as f32 / most as f32, (ceiling - worth) / (ceiling - floor));
    let text = |at: Point, dx, dy, words: String, paint| {
        Form::text(at + Point::new(dx, dy), 12.5, Anchor::Middle, words).painted(paint)
    };

    let mut shapes = vec![
        Form::text(Point::new(4.0, 10.0), 13.0, Anchor::Start, "What A could be worth".into()).painted(Paint::VALUE),
    ];
    for worth in floor as u32..=ceiling as u32 {
        let [left, right] = [0, most].map(|x| place(x, worth as f32));
        shapes.extend([
            Form::Line(left, right).painted(Paint::line("grid", Ink::Rule, 1.0)),
            text(left, -17.0, 0.0, worth.to_string(), Paint::CAPTION),
        ]);
    }
    let edge = |end: usize| (0..=most).map(|x| place(x, reaches[x as usize][end])).collect::<Vec<_>>();
    let outline = edge(1).into_iter().chain(edge(0).into_iter().rev()).collect();
    shapes
        .push(Form::Polygon(outline).painted(Paint::line("reach", Ink::Alpha, 2.5).filled(Ink::Fill(Player::Max, 3))));

    let last_pruned = reaches.iter().rposition(|[low, high]| low == high).unwrap_or(0) as u32;
    let [low, high] = reaches[chosen as usize].map(|worth| place(chosen, worth));
    shapes.push(Form::Line(low, high).painted(Paint::line("chosen", Ink::Text, 3.0)));
    shapes.extend([low, high].map(|end| Form::Circle(end, 6.0).painted(Paint::HALO.stroked(Ink::Text))));
    shapes.extend((0..=most).map(|x| {
        text(place(x, floor), 0.0, 20.0, x.to_string(), if x == chosen { Paint::VALUE } else { Paint::CAPTION })
    }));
    let middle = |from: u32, to: u32| (place(from, floor) + place(to, floor)) * 0.5;
    shapes.extend([
        text(
            middle(0, last_pruned),
            0.0,
            42.0,
            format!("x ≤ {last_pruned}: prune it"),
            Paint::solid("pruned", Ink::Cut).bold(),
        ),
        text(middle(last_pruned, most), 0.0, 42.0, format!("x > {last_pruned}: read it"), Paint::NAME),
        text(middle(0, last_pruned), 0.0, -18.0, format!("always {last_pruned}"), Paint::ALPHA),
    ]);
    Scene { width: stage.width, height: stage.height, backdrop: shapes, ..Scene::default() }
}
