//! How each kind of shape is drawn.

use crate::tree::{Kind, NodeId, Player, Seat, Tree};

/// A colour by its purpose. The page takes it from `styles/base/tokens.css`, and exports from [`Ink::printed`].
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Ink {
    Text,
    Muted,
    Faint,
    Rule,
    Paper,
    Halo,
    Alpha,
    Beta,
    Cut,
    CutTint,
    Best,
    /// The ring around a halo. It shows only in the dark, where yellow cannot be a fill.
    Glow,
    Edge,
    Leaf,
    LeafLine,
    LeafBand,
    /// Text on a player's fill, which is bright in both themes.
    OnFill,
    /// An 8×8 board is the same in both themes.
    LightSquare,
    DarkSquare,
    PlayedSquare,
    WhitePiece,
    BlackPiece,
    Outline(Player),
    /// Hue is the player's, and each deeper level is paler.
    Fill(Player, u8),
    Band(Player, u8),
    /// The fill of a player in a payoff tree.
    Seat(Seat),
    SeatBand(Seat),
}

impl Ink {
    pub const SHADES: u32 = 6;

    pub fn fill(kind: Kind, depth: u32) -> Self {
        kind.player().map_or(Self::Leaf, |player| Self::Fill(player, depth.min(Self::SHADES - 1) as u8))
    }

    pub fn of_node(tree: &Tree, node: NodeId) -> Self {
        tree.seat(node).map_or(Self::fill(tree.kind(node), tree.depth(node)), Self::Seat)
    }

    pub fn band(kind: Kind, depth: u32) -> Self {
        kind.player().map_or(Self::LeafBand, |player| Self::Band(player, depth.min(Self::SHADES - 1) as u8))
    }

    pub fn outline(kind: Kind) -> Self {
        kind.player().map_or(Self::LeafLine, Self::Outline)
    }

    /// The colour of the player's pieces, bound and name.
    pub fn of(player: Player) -> Self {
        player.pick(Self::Alpha, Self::Beta)
    }

    /// The colour of text on this fill.
    pub fn text_on(self) -> Self {
        if matches!(self, Self::Fill(..) | Self::Seat(_)) { Self::OnFill } else { Self::Text }
    }

    /// The name of its CSS variable.
    pub fn token(self) -> &'static str {
        self.entry().0
    }

    /// Its colour in the light theme, as `0xRRGGBB`.
    pub fn printed(self) -> u32 {
        self.entry().1
    }

    fn entry(self) -> (&'static str, u32) {
        const MAX: [(&str, u32); 6] = [
            ("max-0", 0x86b9f7),
            ("max-1", 0x9dc6f9),
            ("max-2", 0xb4d4fa),
            ("max-3", 0xc6defb),
            ("max-4", 0xd6e8fd),
            ("max-5", 0xe4f0fe),
        ];
        const MIN: [(&str, u32); 6] = [
            ("min-0", 0xf9a869),
            ("min-1", 0xfbb985),
            ("min-2", 0xfcc9a1),
            ("min-3", 0xfdd7b8),
            ("min-4", 0xfde3cd),
            ("min-5", 0xfeeddf),
        ];
        const MAX_BAND: [(&str, u32); 6] = [
            ("max-band-0", 0xe8f1fd),
            ("max-band-1", 0xecf4fe),
            ("max-band-2", 0xf1f7fe),
            ("max-band-3", 0xf4f8fe),
            ("max-band-4", 0xf6faff),
            ("max-band-5", 0xf8fbff),
        ];
        const MIN_BAND: [(&str, u32); 6] = [
            ("min-band-0", 0xfeeee1),
            ("min-band-1", 0xfef2e8),
            ("min-band-2", 0xfef5ed),
            ("min-band-3", 0xfef7f1),
            ("min-band-4", 0xfff9f4),
            ("min-band-5", 0xfffaf7),
        ];
        const SEAT: [(&str, u32); 6] =
            [MAX[0], MIN[0], ("seat-3", 0xc4a7f5), ("seat-4", 0x6fd3d9), ("seat-5", 0xf5a3cf), ("seat-6", 0xcdb99b)];
        const SEAT_BAND: [(&str, u32); 6] = [
            MAX_BAND[0],
            MIN_BAND[0],
            ("seat-band-3", 0xf3edfd),
            ("seat-band-4", 0xe5f7f8),
            ("seat-band-5", 0xfdedf6),
            ("seat-band-6", 0xf5f1eb),
        ];
        match self {
            Self::Seat(seat) => SEAT[usize::from(seat)],
            Self::SeatBand(seat) => SEAT_BAND[usize::from(seat)],
            Self::Text => ("text", 0x1c2130),
            Self::Muted => ("muted", 0x535b70),
            Self::Faint => ("faint", 0x7d859a),
            Self::Rule => ("rule", 0xdcdad2),
            Self::Paper => ("paper", 0xffffff),
            Self::Halo => ("halo", 0xffe8a3),
            Self::Alpha => ("alpha", 0x0b5cb8),
            Self::Beta => ("beta", 0xa83e00),
            Self::Cut => ("cut", 0xb8231b),
            Self::CutTint => ("cut-tint", 0xfdecea),
            Self::Best => ("best", 0x0d7343),
            Self::Glow => ("glow", 0xffe8a3),
            Self::Edge => ("edge", 0x535b70),
            Self::Leaf => ("leaf", 0xe9ebf0),
            Self::LeafLine => ("leaf-line", 0x535b70),
            Self::LeafBand => ("leaf-band", 0xf5f5f4),
            Self::OnFill => ("on-fill", 0x1c2130),
            Self::LightSquare => ("light-square", 0xeef0f5),
            Self::DarkSquare => ("dark-square", 0xa9b4cb),
            Self::PlayedSquare => ("played-square", 0xf7dc7a),
            Self::WhitePiece => ("white-piece", 0xffffff),
            Self::BlackPiece => ("black-piece", 0x1c2130),
            Self::Outline(player) => player.pick(("max-line", 0x0b5cb8), ("min-line", 0xa83e00)),
            Self::Fill(player, shade) => player.pick(&MAX, &MIN)[usize::from(shade)],
            Self::Band(player, shade) => player.pick(&MAX_BAND, &MIN_BAND)[usize::from(shade)],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Paint {
    /// What the shape is for. TikZ names its styles after this.
    #[serde(skip)]
    pub role: &'static str,
    pub fill: Option<Ink>,
    pub stroke: Option<Ink>,
    pub width: f32,
    pub pattern: Pattern,
    pub bold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Pattern {
    Solid,
    Dashed,
    Dotted,
}

impl Pattern {
    /// The lengths of a stroke and of the gap after it. `styles/parts/inks.css` has the same.
    pub fn lengths(self) -> Option<[&'static str; 2]> {
        match self {
            Self::Solid => None,
            Self::Dashed => Some(["4", "4"]),
            Self::Dotted => Some(["0.1", "5"]),
        }
    }
}

impl Paint {
    pub const EDGE: Self = Self::line("edge", Ink::Edge, 1.5);
    pub const WAITING_EDGE: Self = Self::line("waiting edge", Ink::Faint, 1.2);
    pub const OPEN_EDGE: Self = Self::line("open edge", Ink::Text, 3.2);
    pub const BEST_EDGE: Self = Self::line("best edge", Ink::Best, 4.0);
    pub const PRUNED_EDGE: Self = Self::line("pruned edge", Ink::Faint, 1.3).dashed();
    /// Under the edges that a Monte Carlo iteration has selected.
    pub const SELECTED_EDGE: Self = Self::line("selected edge", Ink::Glow, 9.0);
    pub const ROLLOUT: Self = Self::line("rollout", Ink::Text, 2.0).dotted();
    /// From a hit to the node that stored its position.
    pub const TABLE_LINK: Self = Self::line("table link", Ink::Alpha, 2.0).dotted();
    /// From the back to the front.
    pub const EDGES: [Self; 7] = [
        Self::WAITING_EDGE,
        Self::PRUNED_EDGE,
        Self::EDGE,
        Self::SELECTED_EDGE,
        Self::OPEN_EDGE,
        Self::BEST_EDGE,
        Self::ROLLOUT,
    ];
    pub const CUT_MARK: Self = Self::line("cut mark", Ink::Cut, 2.8);

    pub const NODE: Self = Self::line("visited", Ink::Text, 1.4);
    pub const WAITING_NODE: Self = Self::line("waiting", Ink::Faint, 1.2);
    pub const OPEN_NODE: Self = Self::line("open", Ink::Text, 2.6);
    pub const BEST_NODE: Self = Self::line("best", Ink::Best, 3.0);
    pub const PRUNED_NODE: Self = Self::line("pruned", Ink::Faint, 1.3).dashed().filled(Ink::Paper);
    pub const WEDGE: Self = Self::line("wedge", Ink::Faint, 1.0).filled(Ink::Paper);
    pub const HALO: Self = Self::line("halo", Ink::Glow, 2.0).filled(Ink::Halo);
    pub const PLATE: Self = Self::line("plate", Ink::Rule, 1.0).filled(Ink::Paper);

    pub const VALUE: Self = Self::solid("score", Ink::Text).bold();
    pub const UNREAD_VALUE: Self = Self::solid("unread score", Ink::Muted);
    pub const NAME: Self = Self::solid("node name", Ink::Muted).bold();
    pub const CAPTION: Self = Self::solid("caption", Ink::Muted);
    pub const ALPHA: Self = Self::solid("alpha", Ink::Alpha).bold();
    pub const BETA: Self = Self::solid("beta", Ink::Beta).bold();

    pub const fn line(role: &'static str, ink: Ink, width: f32) -> Self {
        Self { role, fill: None, stroke: Some(ink), width, pattern: Pattern::Solid, bold: false }
    }

    pub const fn solid(role: &'static str, ink: Ink) -> Self {
        Self { role, fill: Some(ink), stroke: None, width: 0.0, pattern: Pattern::Solid, bold: false }
    }

    pub const fn filled(self, ink: Ink) -> Self {
        Self { fill: Some(ink), ..self }
    }

    pub const fn stroked(self, ink: Ink) -> Self {
        Self { stroke: Some(ink), ..self }
    }

    pub const fn dashed(self) -> Self {
        Self { pattern: Pattern::Dashed, ..self }
    }

    pub const fn dotted(self) -> Self {
        Self { pattern: Pattern::Dotted, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Emphasis {
    /// The last move stands out.
    Strong,
    Plain,
    /// Only the last move has its colour.
    Waiting,
    Pruned,
}
