//! The files of the Python package, which the command line carries and the site serves.

macro_rules! files {
    ($($path:literal,)+) => {
        &[$(($path, include_str!(concat!("../../assets/python/", $path))),)+]
    };
}

/// Each is a path and that file's text.
pub(crate) const PACKAGE: &[(&str, &str)] = files![
    "lab_runner/__init__.py",
    "lab_runner/__main__.py",
    "lab_runner/boards.py",
    "lab_runner/games/__init__.py",
    "lab_runner/games/forms.py",
    "lab_runner/games/listing.py",
    "lab_runner/games/states.py",
    "lab_runner/limits.py",
    "lab_runner/own_game.py",
    "lab_runner/program.py",
    "lab_runner/recorder.py",
    "lab_runner/script.py",
    "lab_runner/searches.py",
    "lab_runner/server.py",
    "lab_runner/source.py",
    "lab_runner/stand_ins/__init__.py",
    "lab_runner/stand_ins/aima.py",
    "lab_runner/stand_ins/caches.py",
    "lab_runner/stand_ins/console.py",
    "lab_runner/stand_ins/isolation.py",
    "lab_runner/stand_ins/modules.py",
    "lab_runner/stand_ins/numbers.py",
    "lab_runner/stand_ins/pacman.py",
    "lab_runner/stand_ins/windows.py",
    "lab_runner/trees.py",
    "lab_runner/values.py",
];
