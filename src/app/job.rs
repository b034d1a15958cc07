//! The work behind a change. The reducer does it at once if it is light, and otherwise leaves it for another thread.

use std::rc::Rc;

use super::session::{Refusal, Remedy};
use super::{Session, describe};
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
}

#[derive(Clone)]
pub(crate) enum Done {
    Searched(Result<Rc<Session>, Refusal>),
    /// With the tree if it has been built, and what to tell the user.
    Read(Link, Option<Tree>, String),
    /// The text is wrong, or leaves a choice.
    Unread,
}

impl Job {
    /// Gives the job back if it is heavy. How much a search prunes is known only by trying, so it is tried.
    pub fn run_if_light(self) -> Result<Done, Box<Self>> {
        match self {
            Self::Read(ref text, _) if text.len() <= MOST_BYTES => Ok(self.run()),
            Self::Search(document, tree) if is_quick_to_build(&document, tree.as_ref()) => {
                let tree = match Session::build(&document, tree) {
                    Ok(tree) => tree,
                    Err(refusal) => return Ok(Done::Searched(Err(refusal))),
                };
                match search_within(&tree, &document.rules, MOST_STEPS) {
                    Err(SearchError::TooManySteps) => Err(Self::Search(document, Some(tree)).into()),
                    searched => Ok(Done::Searched(Session::searched(document, tree, searched).map(Rc::new))),
                }
            }
            _ => Err(self.into()),
        }
    }

    pub fn run(self) -> Done {
        match self {
            Self::Search(document, tree) => Done::Searched(Session::open(document, tree).map(Rc::new)),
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
                pack_tree(tree.as_ref(), parcel);
            }
            Self::Read(text, link) => {
                parcel.put(&[1]);
                parcel.put_text(text);
                link.pack(parcel);
            }
        }
    }

    /// The other thread's whole part. A tree that came in the parcel is not sent back.
    pub fn serve(from: &mut dyn Parcel, to: &mut dyn Parcel) {
        let job = match from.take_word() {
            0 => Self::Search(Link::unpack(from).document, unpack_tree(from)),
            _ => Self::Read(from.take_text().into(), Link::unpack(from)),
        };
        let has_tree = matches!(job, Self::Search(_, Some(_)));
        match job.run() {
            Done::Searched(Ok(session)) => {
                to.put(&[0]);
                pack_tree((!has_tree).then_some(&session.tree), to);
                session.pack(to);
            }
            Done::Searched(Err(Refusal { message, remedy })) => {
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
                pack_tree(tree.as_ref(), to);
                to.put_text(&note);
            }
            Done::Unread => to.put(&[3]),
        }
    }

    /// Reads what [`Job::serve`] made of this job.
    pub fn collect(&self, parcel: &mut dyn Parcel) -> Done {
        match (parcel.take_word(), self) {
            (0, Self::Search(document, tree)) => {
                let built = unpack_tree(parcel).map(|tree| match document.position() {
                    Some(position) => position.illustrate(tree),
                    None => tree,
                });
                let tree = built.or(tree.clone()).expect("one end has the tree");
                Done::Searched(Session::unpack(document.clone(), tree, parcel).map(Rc::new))
            }
            (1, _) => {
                let message = parcel.take_text();
                let remedy = match parcel.take()[..] {
                    [] => None,
                    [_, depth] => Some(Remedy::Depth(depth)),
                    _ => Some(Remedy::AlphaBeta),
                };
                Done::Searched(Err(Refusal { message, remedy }))
            }
            (2, _) => Done::Read(Link::unpack(parcel), unpack_tree(parcel), parcel.take_text()),
            _ => Done::Unread,
        }
    }
}

fn is_quick_to_build(document: &Document, tree: Option<&Tree>) -> bool {
    let rules = &document.rules;
    // These rules take a pass over the whole tree before the search begins.
    let has_pass = rules.depth.is_some() || matches!(rules.order, Order::Best | Order::Worst);
    let most_built = MOST_BUILT / (1 + document.edits.len() as u32);
    match (&document.source, tree) {
        (Source::Json(json), _) => json.len() <= MOST_BYTES,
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

fn pack_tree(tree: Option<&Tree>, parcel: &mut dyn Parcel) {
    parcel.put(&[tree.is_some().into()]);
    tree.into_iter().for_each(|tree| tree.pack(parcel));
}

fn unpack_tree(parcel: &mut dyn Parcel) -> Option<Tree> {
    (parcel.take_word() == 1).then(|| Tree::unpack(parcel))
}
