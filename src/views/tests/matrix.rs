//! The matrix view keeps the user's table.

use super::*;
use crate::matrix::{MATRIX_EXAMPLES, Matrix};
use crate::views::matrix::{MatrixAction, MatrixGame};

fn table(page: &Page) -> Matrix {
    page.state::<MatrixGame>().story.matrix.clone()
}

#[test]
fn a_pasted_table_outlasts_an_example_a_reload_and_another_view() {
    let (text, mut page) = ("L R\nUp 3 2\nDown 0 4", Page::open("view=matrix"));
    let own = Matrix::read(text).unwrap();
    page.act(Change::Paste(text.into()));
    assert_eq!(table(&Page::open(&page.link().fragment())), own);
    page.act(MatrixAction::Open(MATRIX_EXAMPLES[1].matrix())).act(show(View::Learn));
    assert_eq!(table(page.reloaded_copy().act(show(View::Matrix)).act(MatrixAction::Undo)), own);
    assert_eq!(page.workspace().open().document.source, Document::default().source);
}

#[test]
fn a_text_that_is_no_table_waits_in_the_editor() {
    let mut page = Page::open("view=matrix");
    page.act(Change::Paste("1 2\n3".into()));
    assert_eq!(page.reloaded_copy().state::<MatrixGame>().draft.as_deref(), Some("1 2\n3"));
    assert!(Page::open("example=pi&view=matrix").notice().is_some_and(|notice| notice.is_problem));
}
