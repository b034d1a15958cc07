//! A formula in LaTeX. It may use only commands that draw, so it is safe in a browser and in a teacher's pdflatex.

use pulldown_latex::config::DisplayMode;
use pulldown_latex::{Parser, RenderConfig, Storage, push_mathml};

use crate::wording::excerpt;

const LONGEST: usize = 1_000;
/// Both MathML and LaTeX, with amsmath and amssymb, have each of these.
const COMMANDS: &str = "\
    alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi rho sigma tau upsilon \
    phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega ell infty partial nabla emptyset varnothing \
    le leq ge geq leqslant geqslant ne neq ll gg approx sim simeq equiv propto prec succ preceq succeq mid in notin ni \
    subset subseteq supset supseteq cup cap setminus land lor wedge vee neg lnot not forall exists top bot \
    to gets rightarrow leftarrow leftrightarrow Rightarrow Leftarrow Leftrightarrow longrightarrow mapsto implies iff uparrow downarrow \
    times cdot div pm mp ast star circ bullet oplus prime dots ldots cdots vdots triangle triangledown square \
    frac dfrac tfrac binom sqrt sum prod int bigcup bigcap max min arg log ln lg exp lim sup inf sin cos tanh Pr bmod pmod \
    lfloor rfloor lceil rceil langle rangle lvert rvert vert left right big Big bigl bigr Bigl Bigr \
    bar hat tilde vec overline underline text textbf textit mathrm mathbf mathit mathsf mathtt mathcal mathbb \
    operatorname quad qquad limits displaystyle begin end";
const ENVIRONMENTS: [&str; 6] = ["cases", "matrix", "pmatrix", "bmatrix", "aligned", "array"];

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("The formula “{}” {fault}.", excerpt(formula))]
pub(crate) struct FormulaError {
    formula: String,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
enum Fault {
    #[error("is longer than {LONGEST} characters, which is the limit")]
    TooLong,
    #[error("has \\{}, which lessons do not take", excerpt(.0))]
    Command(String),
    #[error("has “{0}”, which needs a backslash before it")]
    Bare(char),
    #[error("has a tab or another control character. In JSON, write each backslash twice")]
    Control,
    #[error("cannot be read. Check its braces, and that each ^ and _ has something after it")]
    Syntax,
}

pub(crate) struct Formula<'a>(&'a str);

impl<'a> Formula<'a> {
    pub fn new(source: &'a str) -> Result<Self, FormulaError> {
        check(source).map(|()| Self(source)).map_err(|fault| FormulaError { formula: source.into(), fault })
    }

    pub fn mathml(&self, is_block: bool) -> String {
        let display_mode = if is_block { DisplayMode::Block } else { DisplayMode::Inline };
        let (storage, mut mathml) = (Storage::new(), String::new());
        let config = RenderConfig { display_mode, ..RenderConfig::default() };
        push_mathml(&mut mathml, Parser::new(self.0, &storage), config).expect("memory can be written to");
        // The library writes a symbol as it is.
        let mathml = mathml.replace("><</", ">&lt;</").replace(">&</", ">&amp;</");
        mathml.replace("><\u{338}", ">&lt;\u{338}").replace(">&\u{338}", ">&amp;\u{338}")
    }
}

fn check(source: &str) -> Result<(), Fault> {
    if source.len() > LONGEST {
        return Err(Fault::TooLong);
    }
    if source.contains(|character: char| character.is_control() && character != '\n') {
        return Err(Fault::Control);
    }
    // To TeX, two carets spell any character, even a backslash.
    if source.contains("^^") {
        return Err(Fault::Syntax);
    }
    let mut rest = source;
    while let Some(place) = rest.find(['\\', '%', '#', '$']) {
        let mut after = rest[place..].chars();
        rest = match after.next() {
            Some('\\') => after_command(after.as_str())?,
            other => return Err(Fault::Bare(other.unwrap_or_default())),
        };
    }
    let storage = Storage::new();
    let is_readable = Parser::new(source, &storage).all(|event| event.is_ok());
    if is_readable { Ok(()) } else { Err(Fault::Syntax) }
}

/// Checks the command at the start of the text, whose backslash is gone, and gives what follows its name.
fn after_command(text: &str) -> Result<&str, Fault> {
    if let Some(rest) = text.strip_prefix(['\\', '{', '}', '%', '#', '$', '&', '_', '|', ',', ';', ':', '!', ' ']) {
        return Ok(rest);
    }
    let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
    let argument = rest.trim_start_matches('*').strip_prefix('{').and_then(|inside| Some(inside.split_once('}')?.0));
    let is_allowed = match name {
        "begin" | "end" => argument.is_some_and(|name| ENVIRONMENTS.contains(&name)),
        // The library does not escape an operator's name.
        "operatorname" => argument.is_some_and(|name| name.chars().all(|letter| letter.is_ascii_alphanumeric())),
        _ => COMMANDS.split(' ').any(|command| command == name),
    };
    if is_allowed { Ok(rest) } else { Err(Fault::Command(name.into())) }
}
