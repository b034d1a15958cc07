//! The work behind a change or a dialog. It is done at once if it is light, and otherwise left for another thread.

use std::rc::Rc;

use super::session::{Refusal, Remedy};
use super::{Errand, Made, Session, describe};
use crate::document::{Document, Link, Opened, Recipe, Source, open_text};
use crate::parcel::Parcel;
use crate::practice::Requirements;
use crate::search::{Order, SearchError, search_within};
use crate::tree::{Player, Tree};

// What counts as light. Each takes a laptop tens of milliseconds, which leaves room for a slower phone.
const MOST_STEPS: usize = 250_000;
const MOST_BYTES: usize = 200_000;
/// Nodes made one by one, as by a game, an edit or a depth limit.
const MOST_BUILT: u32 = 100_000;
/// Nodes of a uniform tree, or of one that is at hand.
const MOST_NODES: u32 = 1_200_000;

#[derive(Clone)]
pub(crate) enum Job {
    /// With the document's tree, if that is at hand.
    Search(Document, Option<Tree>),
    /// Pasted text. A bare tree gets the link's rules and view.
    Read(Rc<str>, Link),
    Errand(Errand),
}

#[derive(Clone)]
pub(crate) enum Done {
    Searched(Rc<Session>),
    Refused(Refusal),
    /// With the tree if it has been built, and what to tell the user.
    Read(Link, Option<Tree>, String),
    /// The text is wrong, or leaves a choice.
    Unread,
    Made(Made),
}

impl Done {
    /// The end of an errand.
    pub fn made(self) -> Result<Made, String> {
        match self {
            Self::Made(made) => Ok(made),
            Self::Refused(refusal) => Err(refusal.message),
            _ => unreachable!("an errand makes something, or is refused"),
        }
    }

    fn of_search(searched: Result<Session, Refusal>) -> Self {
        searched.map_or_else(Self::Refused, |session| Self::Searched(session.into()))
    }

    fn of_errand(made: Result<Made, String>) -> Self {
        made.map_or_else(|message| Self::Refused(message.into()), Self::Made)
    }
}

impl Job {
    /// Gives the job back if it is heavy. How much a search prunes is known only by trying, so it is tried.
    pub fn run_if_light(self) -> Result<Done, Box<Self>> {
        match self {
            Self::Read(ref text, _) if is_quick_to_read(text) => Ok(self.run()),
            Self::Errand(ref errand) if errand.is_light() => Ok(self.run()),
            Self::Search(document, tree) if is_quick_to_build(&document, tree.as_ref()) => {
                let tree = match Session::build(&document, tree) {
                    Ok(tree) => tree,
                    Err(refusal) => return Ok(Done::Refused(refusal)),
                };
                match search_within(&tree, &document.rules, MOST_STEPS) {
                    Err(SearchError::TooManySteps) => Err(Self::Search(document, Some(tree)).into()),
                    searched => Ok(Done::of_search(Session::searched(document, tree, searched))),
                }
            }
            _ => Err(self.into()),
        }
    }

    pub fn run(self) -> Done {
        match self {
            Self::Search(document, tree) => Done::of_search(Session::open(document, tree)),
            Self::Errand(errand) => Done::of_errand(errand.run()),
            Self::Read(text, link) => match open_text(&text, None) {
                Ok(Opened::Saved(saved, notes)) => Done::Read(saved, None, notes.join(" ")),
                Ok(Opened::Tree(reading)) if reading.arrangements.is_empty() => {
                    let document = Document::of_tree(&reading.tree, link.document.rules);
                    Done::Read(
                        Link { document, ..link },
                        Some(reading.tree.with_first_player(Player::Max)),
                        describe(&reading),
                    )
                }
                _ => Done::Unread,
            },
        }
    }

    pub fn pack(&self, parcel: &mut dyn Parcel) {
        match self {
            Self::Search(document, tree) => {
                parcel.put(&[0]);
                Link::to(document.clone(), 0).pack(parcel);
                parcel.put_option(tree.as_ref(), Tree::pack);
            }
            Self::Read(text, link) => {
                parcel.put(&[1]);
                parcel.put_text(text);
                link.pack(parcel);
            }
            Self::Errand(errand) => {
                parcel.put(&[2]);
                errand.pack(parcel);
            }
        }
    }

    /// The other thread's whole part. A tree that came in the parcel is not sent back.
    pub fn serve(from: &mut dyn Parcel, to: &mut dyn Parcel) {
        let job = match from.take_word() {
            0 => Ok(Self::Search(Link::unpack(from).document, from.take_option(Tree::unpack))),
            1 => Ok(Self::Read(from.take_text().into(), Link::unpack(from))),
            _ => Errand::unpack(from).map(Self::Errand),
        };
        let has_tree = matches!(job, Ok(Self::Search(_, Some(_))));
        match job.map_or_else(|message| Done::Refused(message.into()), Self::run) {
            Done::Searched(session) => {
                to.put(&[0]);
                to.put_option((!has_tree).then_some(&session.tree), Tree::pack);
                session.pack(to);
            }
            Done::Refused(Refusal { message, remedy }) => {
                to.put(&[1]);
                to.put_text(&message);
                to.put(&match remedy {
                    None => vec![],
                    Some(Remedy::AlphaBeta) => vec![0],
                    Some(Remedy::Depth(depth)) => vec![1, depth],
                });
            }
            Done::Read(link, tree, note) => {
                to.put(&[2]);
                link.pack(to);
                to.put_option(tree.as_ref(), Tree::pack);
                to.put_text(&note);
            }
            Done::Made(made) => {
                to.put(&[3]);
                made.pack(to);
            }
            Done::Unread => to.put(&[4]),
        }
    }

    /// Reads what [`Job::serve`] made of this job.
    pub fn collect(&self, parcel: &mut dyn Parcel) -> Done {
        match (parcel.take_word(), self) {
            (0, Self::Search(document, tree)) => {
                let built = parcel.take_option(Tree::unpack).map(|tree| document.illustrate(tree));
                let tree = built.or(tree.clone()).expect("one end has the tree");
                Done::of_search(Session::unpack(document.clone(), tree, parcel))
            }
            (1, _) => {
                let message = parcel.take_text();
                let remedy = match parcel.take()[..] {
                    [] => None,
                    [_, depth] => Some(Remedy::Depth(depth)),
                    _ => Some(Remedy::AlphaBeta),
                };
                Done::Refused(Refusal { message, remedy })
            }
            (2, _) => Done::Read(Link::unpack(parcel), parcel.take_option(Tree::unpack), parcel.take_text()),
            (3, _) => Done::Made(Made::unpack(parcel)),
            _ => Done::Unread,
        }
    }
}

pub(super) fn is_quick_to_read(text: &str) -> bool {
    text.len() <= MOST_BYTES
}

pub(super) fn is_quick_to_build(document: &Document, tree: Option<&Tree>) -> bool {
    let rules = &document.rules;
    // These rules take a pass over the whole tree before the search begins.
    let has_pass = rules.depth.is_some() || matches!(rules.order, Order::Best | Order::Worst);
    let most_built = MOST_BUILT / (1 + document.edits.len() as u32);
    match (&document.source, tree) {
        (Source::Json(json), _) => is_quick_to_read(json),
        (_, Some(tree)) => {
            tree.node_count() <= if has_pass || tree.first_chance_node().is_some() { MOST_BUILT } else { MOST_NODES }
        }
        (Source::Example(_), _) => true,
        (Source::Game(position), _) => position.node_count(rules.depth, most_built).is_some(),
        (Source::Random(Recipe { setting, .. }), _) => {
            let most = match setting.requirements {
                Requirements::NONE if document.edits.is_empty() && !has_pass => MOST_NODES,
                Requirements::NONE => most_built,
                _ => MOST_BUILT / 1_000,
            };
            // A shape past the limit is refused at once.
            !setting.shape.node_count().is_ok_and(|nodes| nodes > most)
        }
    }
}
