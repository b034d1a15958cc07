//! Learn shows the chapters on one page, and keeps the reader's place.

#[cfg(feature = "ui")]
pub(crate) mod components;

use std::any::Any;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::choice::Choice;
use crate::document::{Chapter, Document, END, Link, View};
use crate::session::records::{Places, Record, keyword_or_default};
use crate::session::{Feature, Session, Timing, ViewAction};

const PLACE: &str = "view.learn";

#[derive(Clone, Default)]
pub(crate) struct Bookmark {
    /// This is in pixels.
    scroll: u32,
    /// This chapter is at the top of the window.
    chapter: Chapter,
    /// Learn has yet to scroll to that chapter.
    seeks_chapter: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredBookmark {
    scroll: u32,
    chapter: String,
    seeks_chapter: bool,
}

#[derive(Debug)]
pub(crate) struct Scrolled {
    pub pixels: u32,
    pub chapter: Chapter,
}

impl Bookmark {
    pub fn chapter(&self) -> Chapter {
        self.chapter
    }

    /// Gives `None` until Learn has scrolled to the chapter that a link named.
    pub fn scroll(&self) -> Option<u32> {
        (!self.seeks_chapter).then_some(self.scroll)
    }

    fn seek(&mut self, chapter: Option<Chapter>) {
        if let Some(chapter) = chapter {
            self.chapter = chapter;
            self.seeks_chapter = true;
        }
    }
}

impl ViewAction for Scrolled {
    fn apply(&self, session: &mut Session) {
        *session.state_mut() = Bookmark { scroll: self.pixels, chapter: self.chapter, seeks_chapter: false };
    }

    fn timing(&self) -> Option<Timing> {
        Some(Timing::AfterPause)
    }
}

pub(super) const FEATURE: &dyn Feature = &LearnView;

struct LearnView;

impl Feature for LearnView {
    fn new_state(&self) -> Rc<dyn Any> {
        Rc::new(Bookmark::default())
    }

    fn draws_tree(&self) -> bool {
        false
    }

    fn link(&self, session: &Session, link: Link) -> Link {
        Link { step: session.own_step(), chapter: Some(session.state::<Bookmark>().chapter), ..link }
    }

    fn link_to_share(&self, link: Link) -> Link {
        Link { view: View::Learn, chapter: link.chapter, ..Link::default() }
    }

    fn link_label(&self) -> &'static str {
        "Link to this chapter"
    }

    fn featured_search(&self, _: &Session) -> Option<Link> {
        Some(Link::to(Document::default(), END))
    }

    fn is_embedded_whole(&self) -> bool {
        true
    }

    fn visit_words(&self, _: &Session) -> (&'static str, &'static str) {
        (
            "This is an example from Learn, under the rules that it needs. Your own tree and rules are kept.",
            "Back to Learn",
        )
    }

    fn arrive(&self, session: &mut Session, link: &Link) -> bool {
        session.state_mut::<Bookmark>().seek(link.chapter);
        let has_no_tree = link.document == Document::default();
        if has_no_tree {
            session.show(View::Learn);
        }
        has_no_tree
    }

    /// Another chapter's address holds the tree as it was then, and that must not come back.
    fn return_to(&self, session: &mut Session, link: &Link) -> bool {
        session.state_mut::<Bookmark>().seek(Some(link.chapter.unwrap_or_default()));
        true
    }

    fn follow(&self, session: &mut Session, link: &Link) -> bool {
        session.start_new_page();
        session.state_mut::<Bookmark>().seek(link.chapter);
        session.show(View::Learn);
        true
    }

    fn store_place(&self, session: &Session) -> Vec<Record> {
        let &Bookmark { scroll, chapter, seeks_chapter } = session.state();
        vec![Record::new(PLACE, StoredBookmark { scroll, chapter: chapter.keyword().into(), seeks_chapter })]
    }

    fn restore_place(&self, session: &mut Session, places: &Places) {
        if let Some(StoredBookmark { scroll, chapter, seeks_chapter }) = places.get(PLACE) {
            *session.state_mut() = Bookmark { scroll, chapter: keyword_or_default(&chapter), seeks_chapter };
        }
    }
}
