//! Pasted text that is meant as a game's position.

use super::*;
use crate::notation::{ReadOptions, Remedy};

/// What the editor's dialog gets for the text.
fn read(text: &str, pick: Option<&str>) -> Result<FoundTree, JobError> {
    let options = ReadOptions { pick: pick.map(str::to_owned), ..ReadOptions::default() };
    let opened = crate::document::open_text(text, &options)?;
    Ok(opened.into())
}

#[test]
fn an_impossible_position_is_explained_and_never_offered_as_a_tree() {
    for (text, cause) in [
        ("4k3/8/8/8/8/8/8/7R w - - 0 1", "White has no king"),
        ("FEN: 4k3/8/8/8/8/8/8/3KK3 w - - 0 1", "White has 2 kings"),
        ("X X X\n4 5 6\n7 8 9", "take turns"),
    ] {
        let mut page = Page::open("");
        let before = page.json();
        page.act(paste(text));
        assert_eq!((page.json(), page.dialogs().open()), (before, Some(Dialog::Text)), "{text}");
        let error = read(&page.dialogs().draft().unwrap().text, None).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_picked_one_of_several_games_opens_in_play_with_its_moves() {
    let games = "[White \"A\"]\n[Black \"B\"]\n1. e4 *\n[White \"C\"]\n[Black \"D\"]\n1. d4 d5 2. c4 *";
    let Err(JobError::Unreadable { remedy: Some(Remedy::Pick(names)), .. }) = read(games, None) else {
        panic!("no choice was offered")
    };
    assert_eq!(names, ["“A - B” on line 1", "“C - D” on line 4"]);

    let picked = read(games, Some("2")).unwrap();
    assert_eq!(picked.trees, names);
    let mut page = Page::open("");
    page.act(show(View::Play)).act(paste(&picked.record.unwrap()));
    assert!(page.state::<Play>().status().starts_with("White played c4."), "{}", page.state::<Play>().status());
}
