use super::*;

const ASKS: PlaybackAction = PlaybackAction::SetLecture(Lecture {
    asks: true,
    hides_listing: false,
    hides_unread: true,
    goes_by_node: false,
    shows_timeline: false,
});
/// The tests of the default tree that could skip something. Only 16 and 33 do.
const QUESTIONS: [u32; 6] = [6, 12, 16, 22, 27, 33];

#[test]
fn every_way_forward_stops_at_every_question() {
    let at_top_speed =
        |page: &Page| if page.playback().is_playing() { PlaybackAction::Tick } else { PlaybackAction::PlayOrPause };
    let ways: [&dyn Fn(&Page) -> PlaybackAction; 4] =
        [&|_| PlaybackAction::Forward, &|_| PlaybackAction::NextCutoff, &|_| PlaybackAction::StepOver, &at_top_speed];
    for way in ways {
        let mut page = Page::open("view=present");
        page.act(ASKS).act(PlaybackAction::SetSpeed(SPEEDS[7]));
        let mut asked = Vec::new();
        while !page.frame().is_finished() {
            let action = way(&page);
            asked.extend(page.act(action).playback().is_asking().then_some(page.step() + 1));
        }
        assert_eq!(asked, QUESTIONS);
    }
}

#[test]
fn without_pruning_the_class_is_asked_each_nodes_value_before_it_shows() {
    let mut page = Page::open("algorithm=minimax&view=present&step=end");
    page.act(ASKS);
    let mut asked = String::new();
    while !page.act(PlaybackAction::NextCutoff).frame().is_finished() {
        if page.playback().is_asking() {
            let node = page.trace().step(page.step() + 1).node;
            assert!(!page.frame().known(node).is_exact() && !page.rules().prunes());
            asked += &page.tree().name(node);
        }
    }
    assert_eq!(asked, "CFBJMIA");
}

#[test]
fn by_node_each_click_settles_a_node_or_prunes() {
    let mut page = Page::open("view=present");
    page.act(PlaybackAction::SetLecture(Lecture { goes_by_node: true, ..Lecture::default() }));
    assert_eq!([(); 6].map(|()| page.act(PlaybackAction::Forward).step()), [4, 7, 10, 14, 16, 17]);
    assert_eq!([(); 2].map(|()| page.act(PlaybackAction::Back).step()), [16, 14]);
}

#[test]
fn a_reload_or_a_restart_keeps_the_scores_hidden_and_the_question_open() {
    let mut page = Page::open("view=present");
    page.act(ASKS).act(PlaybackAction::NextCutoff).reload();
    for page in [&page, &page.new_tab("")] {
        assert_eq!((page.playback().lecture().hides_unread, page.playback().is_asking(), page.step()), (true, true, 5));
    }
}

#[test]
fn present_shows_each_views_own_search_and_leaves_to_that_view() {
    let mut page = Page::open("tree=[1,2]&step=3");
    page.act(show(View::Practice)).act(PracticeAction::Level { level: 1, seed: 1 });
    for view in [View::Practice, View::Compare, View::Learn, View::Explore] {
        let document = page.act(show(view)).search_on_screen().document;
        page.act(NavigationAction::Present).reload();
        assert_eq!((page.view(), &page.solution().document), (View::Present, &document));
        assert_eq!(page.act(NavigationAction::LeavePresent).view(), view);
    }
    assert_eq!((page.json().as_str(), page.step()), ("[1,2]", 3));
}
