//! The work behind a change. The reducer does it at once if it is light, and otherwise leaves it for another thread.

use std::rc::Rc;

use super::session::{Refusal, Remedy};
use super::{Session, describe};
use crate::document::{Document, Link, Opened, Source, open_text};
use crate::parcel::Parcel;
use crate::practice::Requirements;
use crate::tree::{Player, Tree};

/// A laptop searches this many in tens of milliseconds, which leaves room for a slower phone.
const MOST_LIGHT_NODES: u32 = 150_000;
const MOST_LIGHT_BYTES: usize = 200_000;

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
    pub fn is_heavy(&self) -> bool {
        let (document, tree) = match self {
            Self::Read(text, _) => return text.len() > MOST_LIGHT_BYTES,
            Self::Search(document, tree) => (document, tree),
        };
        let most = MOST_LIGHT_NODES / (1 + document.edits.len() as u32);
        match (&document.source, tree) {
            (Source::Json(json), _) if json.len() > MOST_LIGHT_BYTES => true,
            (_, Some(tree)) => tree.node_count() > MOST_LIGHT_NODES,
            (Source::Game(position), _) => position.node_count(document.rules.depth, most / 2).is_none(),
            (Source::Random(recipe), _) => {
                let most = if recipe.setting.requirements == Requirements::NONE { most } else { 100 };
                recipe.setting.shape.node_count().is_ok_and(|nodes| nodes > most)
            }
            _ => false,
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
                to.put_text(session.tree_fragment());
                session.trace.pack(to);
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

fn pack_tree(tree: Option<&Tree>, parcel: &mut dyn Parcel) {
    parcel.put(&[tree.is_some().into()]);
    tree.into_iter().for_each(|tree| tree.pack(parcel));
}

fn unpack_tree(parcel: &mut dyn Parcel) -> Option<Tree> {
    (parcel.take_word() == 1).then(|| Tree::unpack(parcel))
}
