//! The small document model that every explanation is written in and every renderer reads.

use serde::{Deserialize, Serialize};

use super::prose::{Math, Prose};
use crate::Analysis;
use crate::figure::Figure;

/// One titled part of an explanation.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// Unique in its explanation. A later section with the same id replaces this one.
    pub id: &'static str,
    pub title: String,
    pub role: Role,
    /// The analysis that this explains, which `--only` selects it by.
    pub analysis: Analysis,
    pub blocks: Vec<Block>,
}

/// Where a section belongs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// The result, in a few lines.
    Answer,
    /// A part of the result, shown until the whole of it is known.
    Interim,
    /// A figure that stands right under the answer.
    Picture,
    /// A part of the working.
    Work,
    /// One of several ways to the same result, the simplest first. The reader picks one.
    Method,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    /// The main sentence of an answer.
    Headline(Prose),
    Heading(Prose),
    Paragraph(Prose),
    /// A remark that a reader can skip.
    Aside(Prose),
    /// Displayed formulas, one a line, each with a remark that may be empty.
    Formulas(Vec<(Math, Prose)>),
    List(Vec<Prose>),
    Table(MarkedTable),
    /// A mixture: its owner, and each strategy that it plays with the probability.
    Mixture {
        player: usize,
        name: String,
        weights: Vec<(usize, String, crate::Rational)>,
    },
    Figure(Figure),
    /// A button on the page that opens another game, given as its text.
    Open {
        label: String,
        text: String,
    },
    /// Numbered steps.
    Steps(Vec<Step>),
    /// The analysis ran out of its default budget; the reader can ask for it in full.
    Skipped(Analysis),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// What lights up in the game when the reader points at this step.
    pub spots: Vec<Spot>,
    pub blocks: Vec<Block>,
}

/// A process that the reader steps through on the game itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Walk {
    pub stages: Vec<Stage>,
    /// What the reader may pick after the last stage, each with its label.
    pub choices: Vec<(Spot, Prose)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stage {
    /// The part of a lecture that it belongs to.
    pub title: String,
    pub blocks: Vec<Block>,
    pub lit: Vec<Spot>,
    /// All that is gone by this stage.
    pub struck: Vec<Spot>,
    /// Short texts to write on the game, such as the value of a node.
    pub notes: Vec<(Spot, String)>,
    /// The cells that matter, such as equilibria.
    pub circled: Vec<Spot>,
    /// Positions that a player has taken, or cells in which they are best-responding.
    pub claims: Vec<(Spot, usize)>,
    /// A figure, and how many of its layers are revealed.
    pub plot: Option<(Figure, usize)>,
}

/// A part of the game that text can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Spot {
    Strategy {
        player: usize,
        strategy: usize,
    },
    /// A cell of the table, by its profile number.
    Cell(usize),
    /// A node of a tree.
    Node(usize),
    /// The move that leads to this node.
    Move(usize),
    /// The same, as a part of a plan that is not reached. It is lit more faintly.
    Unreached(usize),
    /// A position on a board.
    Position(usize),
}

impl Spot {
    /// A word for this spot, for markup.
    pub fn token(self) -> String {
        match self {
            Self::Strategy { player, strategy } => format!("s{player}.{strategy}"),
            Self::Cell(profile) => format!("c{profile}"),
            Self::Node(node) => format!("n{node}"),
            Self::Move(node) => format!("m{node}"),
            Self::Unreached(node) => format!("u{node}"),
            Self::Position(position) => format!("p{position}"),
        }
    }

    pub fn from_token(token: &str) -> Option<Self> {
        match token.split_at_checked(1)? {
            ("s", rest) => {
                let (player, strategy) = rest.split_once('.')?;
                Some(Self::Strategy { player: player.parse().ok()?, strategy: strategy.parse().ok()? })
            }
            ("c", profile) => profile.parse().ok().map(Self::Cell),
            ("n", node) => node.parse().ok().map(Self::Node),
            ("m", node) => node.parse().ok().map(Self::Move),
            ("u", node) => node.parse().ok().map(Self::Unreached),
            ("p", position) => position.parse().ok().map(Self::Position),
            _ => None,
        }
    }
}

/// A table whose first cell in each row is that row's heading.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarkedTable {
    pub caption: Prose,
    pub head: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
    /// How many rows at the bottom, and columns at the right, stand behind a rule.
    pub margins: (usize, usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub content: Prose,
    pub mark: Mark,
    pub spots: Vec<Spot>,
    /// What the page says under the table while the reader points at this cell.
    pub hint: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Plain,
    /// In the row or column under discussion.
    Shaded,
    /// The entry that matters: a saddle point, a pivot, an equilibrium.
    Circled,
    /// Eliminated.
    Struck,
}

impl Cell {
    pub fn new(content: impl Into<Prose>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    pub fn marked(self, mark: Mark, when: bool) -> Self {
        if when { Self { mark, ..self } } else { self }
    }

    pub fn at(self, spot: Spot) -> Self {
        Self { spots: vec![spot], ..self }
    }
}
