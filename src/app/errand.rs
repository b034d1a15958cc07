//! Work for a dialog, which may be slow. It leaves the session as it is.
//! Its large functions are never inlined, which keeps them out of the program's first part.

use std::rc::Rc;

use super::{Session, describe};
use crate::choice::Choice;
use crate::document::{Document, Link, Opened, Recipe, Source, open_text};
use crate::export::{Export, Format, Paper, Worksheet};
use crate::parcel::Parcel;

use crate::search::Rules;
use crate::tree::Tree;

// What counts as light, by the same measure as for any job.
const MOST_LINES_WRITTEN: u32 = 5_000;
const MOST_NODES_AS_JSON: u32 = 100_000;
const MOST_OVERLAYS: u32 = 40;

#[derive(Clone, PartialEq)]
pub(crate) enum Errand {
    /// The link holds the step. `true` for a blank tree.
    Export(Rc<Session>, Link, Format, bool),
    /// `true` for the key.
    Worksheet(Worksheet, Paper, bool),
    /// Text, with the branching factor for a flat list.
    Preview(Rc<str>, Option<u32>),
    /// A tree that meets the recipe's requirements under these rules.
    Exercise(Recipe, Rules),
}

/// Each errand fills the fields that it has a use for.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Made {
    pub file: Rc<str>,
    /// What the user should be told. It may be empty.
    pub note: String,
    pub tree: Option<Tree>,
    pub link: Option<Link>,
    /// The branching factors that could arrange a flat list.
    pub branchings: Vec<u32>,
}

impl Errand {
    pub(super) fn is_light(&self) -> bool {
        match self {
            Self::Export(session, link, format, _) => match format {
                Format::Csv => link.step.min(session.trace.last_step()) <= MOST_LINES_WRITTEN,
                Format::Beamer => link.step.min(session.trace.last_step()) <= MOST_OVERLAYS,
                Format::Dot => session.trace.tree().node_count() <= MOST_LINES_WRITTEN,
                Format::Outline => session.tree.node_count() <= MOST_LINES_WRITTEN,
                Format::Json => session.tree.node_count() <= MOST_NODES_AS_JSON,
                // A picture costs what it shows.
                _ => true,
            },
            Self::Worksheet(..) => false,
            Self::Preview(text, _) => super::job::is_quick_to_read(text),
            Self::Exercise(recipe, rules) => {
                super::job::is_quick_to_build(&Document::new(Source::Random(recipe.clone()), *rules), None)
            }
        }
    }

    #[inline(never)]
    pub(super) fn run(&self) -> Result<Made, String> {
        Ok(match self {
            Self::Export(session, link, format, is_blank) => {
                let export = Export { link, tree: &session.tree, trace: &session.trace, is_blank: *is_blank, site: "" };
                let written = export.write(*format)?;
                Made { file: written.text.into(), note: written.note.unwrap_or_default().into(), ..Made::default() }
            }
            Self::Worksheet(sheet, paper, is_key) => {
                Made { file: sheet.write(*paper, *is_key)?.into(), ..Made::default() }
            }
            Self::Preview(text, branching) => match open_text(text, *branching)? {
                Opened::Tree(reading) => Made {
                    note: describe(&reading),
                    branchings: reading.arrangements.iter().map(|shape| shape.branching).collect(),
                    tree: Some(reading.tree),
                    ..Made::default()
                },
                Opened::Saved(link, _) => Made {
                    note: "Read as a link or a saved file, with its own rules.".into(),
                    link: Some(link),
                    ..Made::default()
                },
            },
            Self::Exercise(recipe, rules) => {
                let tree = recipe.setting.tree(recipe.seed, rules)?;
                // A seed in a link means the tree that meets the requirements under the default rules.
                let document = match recipe.tree().is_ok_and(|plain| plain == tree) {
                    true => Document::new(Source::Random(recipe.clone()), *rules),
                    false => Document::of_tree(&tree, *rules),
                };
                Made { tree: Some(tree), link: Some(Link::to(document, 0)), ..Made::default() }
            }
        })
    }

    #[inline(never)]
    pub(super) fn pack(&self, parcel: &mut dyn Parcel) {
        let link_to = |recipe, rules| Link::to(Document::new(Source::Random(recipe), rules), 0);
        match self {
            Self::Export(session, link, format, is_blank) => {
                parcel.put(&[0, *format as u32, (*is_blank).into()]);
                link.pack(parcel);
                session.tree.pack(parcel);
            }
            Self::Worksheet(Worksheet { setting, seed, count, rules, site }, paper, is_key) => {
                parcel.put(&[1, *paper as u32, (*is_key).into(), *count]);
                link_to(Recipe { setting: *setting, seed: *seed }, *rules).pack(parcel);
                parcel.put_text(site);
            }
            Self::Preview(text, branching) => {
                parcel.put(&[2].into_iter().chain(*branching).collect::<Vec<_>>());
                parcel.put_text(text);
            }
            Self::Exercise(recipe, rules) => {
                parcel.put(&[3]);
                link_to(recipe.clone(), *rules).pack(parcel);
            }
        }
    }

    /// An export's search is run again here, which is quicker than sending its trace.
    #[inline(never)]
    pub(super) fn unpack(parcel: &mut dyn Parcel) -> Result<Self, String> {
        let recipe = |parcel: &mut dyn Parcel| match Link::unpack(parcel).document {
            Document { source: Source::Random(recipe), rules, .. } => (recipe, rules),
            _ => unreachable!("a recipe was packed"),
        };
        Ok(match parcel.take()[..] {
            [0, format, is_blank] => {
                let link = Link::unpack(parcel);
                let session =
                    Session::open(link.document.clone(), Some(link.document.illustrate(Tree::unpack(parcel))));
                let session = session.map_err(|refusal| refusal.message)?;
                Self::Export(session.into(), link, Format::ALL[format as usize], is_blank == 1)
            }
            [1, paper, is_key, count] => {
                let (Recipe { setting, seed }, rules) = recipe(parcel);
                let sheet = Worksheet { setting, seed, count, rules, site: parcel.take_text() };
                Self::Worksheet(sheet, Paper::ALL[paper as usize], is_key == 1)
            }
            [2, ref branching @ ..] => Self::Preview(parcel.take_text().into(), branching.first().copied()),
            _ => {
                let (recipe, rules) = recipe(parcel);
                Self::Exercise(recipe, rules)
            }
        })
    }
}

impl Made {
    pub(super) fn pack(&self, parcel: &mut dyn Parcel) {
        parcel.put_text(&self.file);
        parcel.put_text(&self.note);
        parcel.put_option(self.tree.as_ref(), Tree::pack);
        parcel.put_option(self.link.as_ref(), Link::pack);
        parcel.put(&self.branchings);
    }

    pub(super) fn unpack(parcel: &mut dyn Parcel) -> Self {
        Self {
            file: parcel.take_text().into(),
            note: parcel.take_text(),
            tree: parcel.take_option(Tree::unpack),
            link: parcel.take_option(Link::unpack),
            branchings: parcel.take(),
        }
    }
}
