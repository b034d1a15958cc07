use super::*;

const ASKS: PlaybackAction =
    PlaybackAction::SetLecture(Lecture { asks: true, hides_listing: false, hides_unread: true });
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
fn asking_turns_pruning_on_and_gives_no_answer_away() {
    let state = |step| {
        let mut page = Page::open(&format!("algorithm=minimax&view=present&step={step}"));
        (page.act(ASKS).rules().prunes(), page.step(), page.playback().is_asking())
    };
    assert_eq!(["end", "20", "3"].map(state), [(true, 0, false), (true, 5, true), (true, 3, false)]);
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
    page.act(show(View::Play)).act(PlayAction::SetDepth(Some(1)));
    for view in [View::Practice, View::Compare, View::Play, View::Learn, View::Explore] {
        let document = page.act(show(view)).search_on_screen().document;
        page.act(NavigationAction::Present).reload();
        assert_eq!((page.view(), &page.solution().document), (View::Present, &document));
        assert_eq!(page.act(NavigationAction::LeavePresent).view(), view);
    }
    assert_eq!((page.json().as_str(), page.step()), ("[1,2]", 3));
}
