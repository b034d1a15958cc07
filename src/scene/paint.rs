//! How each kind of shape is drawn.

/// A colour by its purpose. The page takes it from `styles/tokens.css`, and exports from [`Ink::printed`].
#[derive(Clone, Copy, Debug, PartialEq)]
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
    Best,
    Level(u8),
    Band(u8),
}

impl Ink {
    const LEVELS: u32 = 6;

    pub fn level(depth: u32) -> Self {
        Self::Level((depth % Self::LEVELS) as u8)
    }

    pub fn band(depth: u32) -> Self {
        Self::Band((depth % Self::LEVELS) as u8)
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
        const LEVELS: [(&str, u32); 6] = [
            ("level-0", 0xcfe2fb),
            ("level-1", 0xfcdcc3),
            ("level-2", 0xcbead7),
            ("level-3", 0xe4dbf8),
            ("level-4", 0xfad5e0),
            ("level-5", 0xc6e9ee),
        ];
        const BANDS: [(&str, u32); 6] = [
            ("band-0", 0xf2f7fe),
            ("band-1", 0xfef6f0),
            ("band-2", 0xf1f9f4),
            ("band-3", 0xf8f5fd),
            ("band-4", 0xfef4f7),
            ("band-5", 0xf0f9fb),
        ];
        match self {
            Self::Text => ("text", 0x1c2130),
            Self::Muted => ("muted", 0x535b70),
            Self::Faint => ("faint", 0x7d859a),
            Self::Rule => ("rule", 0xdcdad2),
            Self::Paper => ("paper", 0xffffff),
            Self::Halo => ("halo", 0xffe8a3),
            Self::Alpha => ("alpha", 0x0b5cb8),
            Self::Beta => ("beta", 0xa83e00),
            Self::Cut => ("cut", 0xb8231b),
            Self::Best => ("best", 0x0d7343),
            Self::Level(level) => LEVELS[usize::from(level)],
            Self::Band(level) => BANDS[usize::from(level)],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paint {
    /// What the shape is for. TikZ names its styles after this.
    pub role: &'static str,
    pub fill: Option<Ink>,
    pub stroke: Option<Ink>,
    pub width: f32,
    pub dashed: bool,
    pub bold: bool,
}

impl Paint {
    pub const EDGE: Self = Self::line("edge", Ink::Text, 1.4);
    pub const WAITING_EDGE: Self = Self::line("waiting edge", Ink::Faint, 1.2);
    pub const OPEN_EDGE: Self = Self::line("open edge", Ink::Text, 3.4);
    pub const BEST_EDGE: Self = Self::line("best edge", Ink::Best, 4.5);
    pub const PRUNED_EDGE: Self = Self::line("pruned edge", Ink::Faint, 1.3).dashed();
    pub const CUT_MARK: Self = Self::line("cut mark", Ink::Cut, 2.8);

    pub const NODE: Self = Self::line("visited", Ink::Text, 1.4);
    pub const WAITING_NODE: Self = Self::line("waiting", Ink::Faint, 1.2);
    pub const OPEN_NODE: Self = Self::line("open", Ink::Text, 2.6);
    pub const BEST_NODE: Self = Self::line("best", Ink::Best, 3.0);
    pub const PRUNED_NODE: Self = Self::line("pruned", Ink::Faint, 1.3).dashed().filled(Ink::Paper);
    pub const WEDGE: Self = Self::line("wedge", Ink::Faint, 1.0).filled(Ink::Paper);
    pub const HALO: Self = Self::solid("halo", Ink::Halo);
    pub const PLATE: Self = Self::line("plate", Ink::Rule, 1.0).filled(Ink::Paper);

    pub const VALUE: Self = Self::solid("score", Ink::Text).bold();
    pub const UNREAD_VALUE: Self = Self::solid("unread score", Ink::Muted);
    pub const NAME: Self = Self::solid("node name", Ink::Muted).bold();
    pub const CAPTION: Self = Self::solid("caption", Ink::Muted);
    pub const ALPHA: Self = Self::solid("alpha", Ink::Alpha).bold();
    pub const BETA: Self = Self::solid("beta", Ink::Beta).bold();

    pub const fn line(role: &'static str, ink: Ink, width: f32) -> Self {
        Self { role, fill: None, stroke: Some(ink), width, dashed: false, bold: false }
    }

    pub const fn solid(role: &'static str, ink: Ink) -> Self {
        Self { role, fill: Some(ink), stroke: None, width: 0.0, dashed: false, bold: false }
    }

    pub const fn filled(self, ink: Ink) -> Self {
        Self { fill: Some(ink), ..self }
    }

    pub const fn dashed(self) -> Self {
        Self { dashed: true, ..self }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}
