//! The flags of `autograder`. `installed_wheel.py` runs the ZIP that it makes.
#![cfg(feature = "cli")]

mod common;

#[test]
fn a_slip_that_would_cost_the_class_its_marks_is_refused() {
    let usual = "autograder --file multiAgents.py --assignment pacman --site https://example.org/ --part MinimaxAgent=5 --wheel w";
    for (right, slip, words) in [
        ("MinimaxAgent", "MinimaxAgnet", "no part MinimaxAgnet. Expected one of MinimaxAgent, AlphaBetaAgent"),
        ("Agent=5", "Agent=5 --part MinimaxAgent=2", "given twice"),
        ("multiAgents.py", "multiAgents", "name of a Python file"),
        ("https://", "", "whole address"),
    ] {
        let line = usual.replace(right, slip);
        let refusal = common::run(&line.split(' ').collect::<Vec<_>>(), &[]).refusal();
        assert!(refusal.contains(words), "{refusal}");
    }
}
