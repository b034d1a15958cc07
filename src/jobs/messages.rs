//! Requests and replies between the page and the worker. Each is one column from serde, followed by the columns of
//! any tree or trace, which are too large to encode. Both ends are of one release, so a message is never malformed.

use super::{JobError, Outcome, Reply, Request, Solution};
use crate::tree::Tree;
use crate::wire::WireBuffer;

/// With no reply in it, a solution follows.
type Header = Result<Option<Reply>, JobError>;

impl Request {
    fn tree(&self) -> Option<&Tree> {
        match self {
            Self::Search { tree, .. } | Self::Export { tree, .. } => tree.as_ref(),
            _ => None,
        }
    }

    pub fn send(&self, wire: &mut dyn WireBuffer) {
        wire.put_value(self);
        wire.put_option(self.tree(), Tree::pack);
    }

    /// The worker's whole part. A tree that came with the request is not sent back, unless the search grew it.
    pub fn serve(from: &mut dyn WireBuffer, to: &mut dyn WireBuffer) {
        let (mut request, sent): (Self, _) = (from.take_value(), from.take_option(Tree::unpack));
        let was_sent = sent.is_some();
        match &mut request {
            Self::Search { document, tree } => *tree = sent.map(|sent| document.illustrate(sent)),
            Self::Export { link, tree, .. } => *tree = sent.map(|sent| link.document.illustrate(sent)),
            _ => {}
        }
        match request.run() {
            Ok(Reply::Solved(solution)) => {
                to.put_value(&Header::Ok(None));
                to.put_option((!was_sent || !solution.document.has_whole_tree()).then_some(&solution.tree), Tree::pack);
                solution.pack(to);
            }
            outcome => {
                let tree = if let Ok(Reply::Tree(found)) = &outcome { found.tree.clone() } else { None };
                to.put_value(&outcome.map(Some));
                to.put_option(tree.as_ref(), Tree::pack);
            }
        }
    }

    /// Reads what [`Request::serve`] made of this request.
    pub fn receive(&self, wire: &mut dyn WireBuffer) -> Outcome {
        let (header, tree) = (wire.take_value::<Header>()?, wire.take_option(Tree::unpack));
        match (header, self) {
            (Some(Reply::Tree(found)), _) => Ok(Reply::Tree(super::FoundTree { tree, ..*found }.into())),
            (Some(reply), _) => Ok(reply),
            (None, Self::Search { document, tree: sent }) => {
                let tree = tree.map(|tree| document.illustrate(tree)).or(sent.clone()).expect("one end has the tree");
                Ok(Reply::Solved(Solution::unpack(document.clone(), tree, wire)?.into()))
            }
            (None, _) => unreachable!("only a search gives a solution"),
        }
    }
}
