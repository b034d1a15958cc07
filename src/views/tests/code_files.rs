use super::*;

const SEARCH: &str = "def search(node):\n    return search(node)\n";

fn drop_file(page: &mut Page, name: &str, text: &str) {
    page.act(Action::OpenFiles(vec![HandInFile { name: name.into(), bytes: Ok(text.as_bytes().into()) }]));
}

fn texts(page: &Page) -> Vec<&str> {
    page.state::<Code>().files.all.values().map(|file| file.text.as_str()).collect()
}

fn is_running(page: &Page) -> bool {
    page.state::<Code>().checking.is_some()
}

#[test]
fn choosing_a_file_runs_it_and_nothing_else_does() {
    let mut page = Page::open("view=code");
    drop_file(&mut page, "work.py", SEARCH);
    assert!(is_running(&page));
    assert!(!page.address().contains("search") && !page.link().fragment().contains("search"));
    assert!(!is_running(&page.reloaded_copy()) && !is_running(&page.new_tab("view=code")));

    let mut elsewhere = Page::open("view=code");
    elsewhere.act(paste(&backup(page.tab.app().session())));
    assert_eq!((texts(&elsewhere), is_running(&elsewhere)), (vec![SEARCH], false));
    assert!(!is_running(elsewhere.act(paste("def other():\n    pass\n"))));
}

#[test]
fn an_edited_file_outlasts_a_reload_and_the_opening_of_another() {
    let mut page = Page::open("view=code");
    drop_file(&mut page, "work.py", SEARCH);
    drop_file(&mut page, "work.py", "second = 2\n");
    page.act(CodeAction::Edit("edited = 3\n".into())).reload();
    assert_eq!(page.state::<Code>().files.open().unwrap().text, "edited = 3\n");
    drop_file(&mut page, "work.py", SEARCH);
    assert_eq!(texts(&page.new_tab("")), ["edited = 3\n", SEARCH]);
    page.act(CodeAction::Close).act(CodeAction::Close);
    assert_eq!(texts(page.act(CodeAction::BringBack)), ["edited = 3\n"]);
}

#[test]
fn a_file_that_cannot_be_read_leaves_the_open_one_as_it_is() {
    let mut page = Page::open("view=code");
    drop_file(&mut page, "work.py", SEARCH);
    drop_file(&mut page, "work.ipynb", "{\"cells\": [");
    assert!(page.notice_text().starts_with("work.ipynb: This notebook cannot be read"));
    assert_eq!(texts(&page), [SEARCH]);
}

#[test]
fn a_link_to_the_harness_in_practice_opens_it_in_code() {
    let mut page = Page::open("tree=[1,2]&view=practice&mode=code");
    assert_eq!((page.view(), page.state::<Code>().form, page.json().as_str()), (View::Code, Form::Harness, "[1,2]"));
    assert_eq!(page.go_to("view=code").state::<Code>().form, Form::File);
    assert_eq!(page.act(show(View::Explore)).json(), "[1,2]");
}
