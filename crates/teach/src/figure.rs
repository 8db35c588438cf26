//! Every kind of figure that a section can hold, as data that can be sent to the page.

use maximin_document::{Block, GamePart, Illustration, Picture, scene};
use maximin_games::tree::Tree;
use serde::{Deserialize, Serialize};

use crate::coalitional::figure::Sharing;
use crate::impartial::figure::ColdMap;
use crate::plot::Plot;
use crate::table::figure::{best_response, envelope, payoff_plane, polytope, text_plot};
use crate::table::repeated::machines::diagram::Diagrams;
use crate::tree::figure::{Camera, Emphasis, Layout, shape};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Figure {
    Envelope(envelope::EnvelopeFigure),
    BestResponse(best_response::BestResponseFigure),
    PayoffPlane(payoff_plane::PayoffPlane),
    Polytope(polytope::PolytopeFigure),
    Plot(Box<Plot>),
    Machines(Box<Diagrams>),
    Sharing(Box<Sharing>),
    Cold(ColdMap),
    /// The tree of a game that is not written as one.
    Tree(Box<Tree>),
}

impl Figure {
    /// The first `layers` of a figure that has layers, and otherwise all of it.
    pub fn partial_scene(&self, width: f64, height: f64, layers: usize) -> scene::Scene {
        let Self::Envelope(figure) = self else { return self.scene(width, height, &[]) };
        let attention = envelope::Attention { revealed: Some(layers), ..Default::default() };
        figure.scene(&figure.frame(width, height), &attention)
    }

    pub fn scene(&self, width: f64, height: f64, lit: &[GamePart]) -> scene::Scene {
        match self {
            Self::Envelope(figure) => figure.scene(&figure.frame(width, height), &envelope::Attention::default()),
            Self::BestResponse(figure) => figure.scene(width, height),
            Self::PayoffPlane(figure) => figure.scene(width, height, lit),
            Self::Polytope(figure) => figure.scene(width, height),
            Self::Plot(plot) => plot.scene(width, height, lit),
            Self::Machines(figure) => figure.scene(width, height, lit),
            Self::Sharing(figure) => figure.scene(width, height, lit),
            Self::Cold(map) => map.scene(&scene::Rect::sized(width, height)),
            Self::Tree(tree) => whole_tree(tree, &scene::Rect::sized(width, height)),
        }
    }
}

/// Its nodes are not parts of the game on show, so nothing in it can be pointed at.
fn whole_tree(tree: &Tree, canvas: &scene::Rect) -> scene::Scene {
    let layout = Layout::new(tree, shape(tree, None, canvas.width()));
    let whole =
        crate::tree::figure::scene(tree, &layout, Camera::fitted(&layout, canvas), canvas, &Emphasis::default());
    scene::Scene { targets: Vec::new(), ..whole }
}

impl Illustration for Figure {
    fn description(&self) -> String {
        match self {
            Self::Envelope(figure) => figure.description(),
            Self::BestResponse(figure) => figure.description(),
            Self::PayoffPlane(figure) => figure.description(),
            Self::Polytope(figure) => figure.description(),
            Self::Plot(plot) => plot.description.clone(),
            Self::Machines(figure) => figure.description(),
            Self::Sharing(figure) => figure.description(),
            Self::Cold(map) => map.description(),
            Self::Tree(tree) => format!("The game as a tree of {} nodes.", tree.nodes().len()),
        }
    }

    fn still(&self, width: f64, height: f64) -> scene::Scene {
        self.scene(width, height, &[])
    }

    fn in_characters(&self) -> Option<Vec<String>> {
        if let Self::Envelope(figure) = self { text_plot::envelope(figure) } else { None }
    }
}

impl From<Figure> for Block {
    fn from(figure: Figure) -> Self {
        Self::Figure(Picture::new(figure))
    }
}

impl From<Plot> for Block {
    fn from(plot: Plot) -> Self {
        Figure::Plot(Box::new(plot)).into()
    }
}

impl From<Sharing> for Block {
    fn from(figure: Sharing) -> Self {
        Figure::Sharing(Box::new(figure)).into()
    }
}
