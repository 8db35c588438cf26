//! The game as a tree, and the tree's own working for the keys that only it has.

use maximin_document::{Block, Role, Section, say};
use maximin_games::bayesian::Analyses;
use maximin_games::game::{About, Form};
use maximin_games::{Analysis, Game};
use maximin_notation::Format;

use crate::author::{Author, Topic, further, gathered};
use crate::family::Family;
use crate::figure::Figure;

pub const TOPIC: Topic = further("harsanyi", "Harsanyi’s tree", Analysis::PureBayesianEquilibria);

/// The analyses that a game with states explains itself.
const OWN: [Analysis; 3] = [Analysis::PureBayesianEquilibria, Analysis::BayesianEquilibria, Analysis::Thresholds];
/// The most nodes of a tree that is drawn in the working, and of one that a button opens.
const NODES_DRAWN: usize = 32;
const NODES_TO_OPEN: usize = 20_000;

pub fn blocks(analyses: &Analyses) -> Vec<Block> {
    let mut blocks = vec![Block::Paragraph(say!(
        "Let chance move first and pick the state. The players then move in turn, but see neither the state nor each \
         other’s moves, so each type is one information set. This turns *incomplete information* about the payoffs into \
         *imperfect information* about a move. The tree’s Nash equilibria are the Bayesian equilibria."
    ))];
    let Some(tree) = analyses.tree_analyses().map(|it| it.tree).filter(|tree| tree.nodes().len() <= NODES_TO_OPEN)
    else {
        blocks.push(Block::Aside(say!("The tree is too large to show.")));
        return blocks;
    };
    blocks.push(match tree.nodes().len() {
        ..=NODES_DRAWN => Figure::Tree(Box::new(tree.clone())).into(),
        nodes => Block::Aside(say!("The tree has {nodes} nodes, which is too many to draw here.")),
    });
    let about = About { title: TOPIC.title.into(), story: String::new() };
    let text = Format::Text.write(&Game { about, form: Form::Tree(tree.clone()) });
    blocks.push(Block::Open { label: "Open Harsanyi’s tree".into(), text });
    blocks
}

/// The tree's sections, for those of its keys that are asked for by name.
pub fn explain_keys(analyses: &Analyses, author: &mut Author) {
    let is_asked = |key: &Analysis| !OWN.contains(key) && author.wants(*key) && author.asked_by_name(*key);
    let asked: Vec<Analysis> = Analysis::ALL.iter().copied().filter(is_asked).collect();
    let Some(tree) = analyses.tree_analyses().filter(|_| !asked.is_empty() && !author.is_brief) else { return };
    let sections = gathered(|emit| {
        let mut inner = Author::new(&asked, analyses.results.allowance, emit);
        inner.view = author.view.clone();
        tree.explain(&mut inner);
        author.unfinished.append(&mut inner.unfinished);
    });
    let has_answer = OWN[..2].iter().any(|&key| author.wants(key));
    for section in sections {
        author.pass_on(match section.role {
            Role::Answer | Role::Interim if has_answer => Section {
                id: "tree-answer",
                title: "The answer in Harsanyi’s tree".into(),
                role: Role::Work,
                ..section
            },
            _ => section,
        });
    }
}
