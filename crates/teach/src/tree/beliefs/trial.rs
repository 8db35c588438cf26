//! Strategies and beliefs that the reader sets, and what breaks in them.

use itertools::Itertools;
use maximin_document::render::text::plain;
use maximin_document::{Block, Prose, listed, say, sentences, tuple};
use maximin_exact::{Budget, Budgeted, Rational};
use maximin_games::tree::beliefs::{Assessment, Inconsistency, Review, Verdict};
use maximin_games::tree::structure::decision;
use maximin_games::tree::{Analyses, Behaviour, NodeId, Tree};
use maximin_notation::typed_number;
use serde::{Deserialize, Serialize};

use super::class::Class;
use super::{found, objections, shown, support, words};
use crate::exercise::typed;
use crate::tree::names::Names;
use crate::walk::Stage;

/// The most boxes that the reader is given to fill.
const MOST_BOXES: usize = 400;
/// The most faults of one kind that are told.
const FAULTS_TOLD: usize = 6;

/// What is typed, for each information set. The empty boxes of a set share what the others leave. If all those of a
/// belief are empty, it follows Bayes' rule, and off the path it supports the move if some belief does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub moves: Vec<Vec<String>>,
    pub beliefs: Vec<Vec<String>>,
}

impl Trial {
    /// With no belief, and with `behaviour` where it fits the tree.
    pub fn new(tree: &Tree, behaviour: &Behaviour) -> Self {
        let typed = |set: usize, index: usize| {
            let weight =
                behaviour.get(set).and_then(|weights| weights.get(index)).filter(|weight| weight.is_positive());
            weight.map(Rational::to_string).unwrap_or_default()
        };
        let sets = tree.sets().iter().enumerate();
        Self {
            moves: sets.map(|(set, choice)| (0..choice.moves.len()).map(|index| typed(set, index)).collect()).collect(),
            beliefs: tree.members().iter().map(|nodes| vec![String::new(); nodes.len()]).collect(),
        }
    }

    /// Whether it has a box for every move and node of the tree, and no other.
    pub fn fits(&self, tree: &Tree) -> bool {
        self.moves.iter().map(Vec::len).eq(tree.sets().iter().map(|set| set.moves.len()))
            && self.beliefs.iter().map(Vec::len).eq(tree.members().iter().map(Vec::len))
    }
}

/// The boxes of one information set.
#[derive(Clone, Debug, PartialEq)]
pub struct Boxes {
    pub set: usize,
    pub player: usize,
    pub name: String,
    /// Each move's name, with the node that it leads to from the set's first node.
    pub moves: Vec<(NodeId, String)>,
    /// Empty if the set has one node.
    pub nodes: Vec<(NodeId, String)>,
}

/// The boxes of every player's sets, or why the tree has none.
pub fn boxes(tree: &Tree) -> Result<Vec<Boxes>, String> {
    let refusal =
        || plain(&say!("This tree is over the limit of {MOST_BOXES} moves and beliefs that can be set by hand."));
    if tree.sets().len() > MOST_BOXES {
        return Err(refusal());
    }
    let analyses = Analyses::of(tree, Default::default());
    let names = &Names::new(&analyses);
    let members = &names.structure.members;
    let beliefs: usize = found::shared_sets(names).map(|set| members[set].len()).sum();
    match found::sets(names).map(|set| tree.sets()[set].moves.len()).sum::<usize>() {
        0 => return Err("No player has a decision to make.".into()),
        moves if moves + beliefs > MOST_BOXES => return Err(refusal()),
        _ if !names.structure.perfect_recall => {
            return Err("Beliefs need perfect recall, which this tree lacks.".into());
        }
        _ => {}
    }
    let of_set = |set: usize| {
        let (first, node_names) = (members[set][0], words::node_names(names, set));
        let moves =
            tree.children(first).enumerate().map(|(index, child)| (child, plain(&names.move_in_full(set, index))));
        let nodes = members[set].iter().copied().zip(node_names.iter().map(plain)).filter(|_| members[set].len() > 1);
        let (player, _) = decision(tree, first)?;
        Some(Boxes { set, player, name: plain(&names.set(set)), moves: moves.collect(), nodes: nodes.collect() })
    };
    Ok(found::sets(names).filter_map(of_set).collect())
}

fn distribution(texts: &[String], owner: &Prose, labels: &[Prose]) -> Result<Vec<Rational>, Prose> {
    let (empty, filled): (Vec<&String>, Vec<&String>) = texts.iter().partition(|text| text.trim().is_empty());
    let taken: Rational = filled.iter().filter_map(|text| typed_number(text).ok()).sum();
    let rest = (Rational::ONE - taken).max(Rational::ZERO);
    let share = (rest / Rational::from(empty.len().max(1) as i64)).to_string();
    let texts = texts.iter().map(|text| if text.trim().is_empty() { &share } else { text }).cloned().collect_vec();
    typed::mixture(&texts, owner, labels)
}

/// The verdict on the strategies, and the assessment with the reader's beliefs. Fails with what cannot be read.
fn read(names: &Names, trial: &Trial, budget: &mut Budget) -> Budgeted<Result<(Verdict, Assessment), Prose>> {
    let mut behaviour = names.tree.sets().iter().map(|set| set.probabilities.clone()).collect_vec();
    for set in found::sets(names) {
        let moves = (0..trial.moves[set].len()).map(|index| names.move_of(set, index)).collect_vec();
        match distribution(&trial.moves[set], &words::mover(names, set), &moves) {
            Ok(weights) => behaviour[set] = weights,
            Err(fault) => return Ok(Err(say!("The moves {place}: {fault}", place = names.set_place(set)))),
        }
    }
    let verdict = names.analyses.verdict(&behaviour, budget)?;
    let mut assessment = verdict.assessment.clone();
    for set in found::shared_sets(names).filter(|&set| trial.beliefs[set].iter().any(|text| !text.trim().is_empty())) {
        match distribution(&trial.beliefs[set], &words::mover(names, set), &words::node_names(names, set)) {
            Ok(belief) => assessment.beliefs[set] = belief,
            Err(fault) => return Ok(Err(say!("The belief {place}: {fault}", place = names.set_place(set)))),
        }
    }
    Ok(Ok((verdict, assessment)))
}

/// What the reader is told, with the assessment and its faults to mark on the tree. A stage without behaviour says
/// what cannot be read.
pub fn judged(analyses: &Analyses, trial: &Trial, budget: &mut Budget) -> Budgeted<Stage> {
    let names = &Names::new(analyses);
    let read = match trial.fits(names.tree) && names.structure.perfect_recall {
        true => read(names, trial, budget)?,
        false => Err(say!("These strategies do not fit the tree.")),
    };
    let (verdict, assessment) = match read {
        Ok(read) => read,
        Err(fault) => return Ok(Stage { blocks: vec![Block::Paragraph(fault)], ..Stage::default() }),
    };
    let review = analyses.review(&assessment, budget)?;
    let mut blocks = vec![Block::Paragraph(headline(&review))];
    blocks.extend(Some(faults(names, &assessment, &review)).filter(|faults| !faults.is_empty()).map(Block::List));
    blocks.extend((!review.is_sequential()).then(|| Block::Paragraph(strategies_alone(&verdict))));
    blocks.push(Block::Aside(shown::legend()));
    let faulty = review.against_bayes.iter().map(|(set, _)| *set).chain(review.objections.iter().map(|one| one.set));
    Ok(Stage {
        blocks,
        circled: faulty.flat_map(|set| words::parts(names, set)).collect(),
        expectations: Some(shown::expectations(names, &assessment, budget)?),
        behaviour: Some(assessment.behaviour),
        ..Stage::default()
    })
}

fn headline(review: &Review) -> Prose {
    let payoffs = tuple(&review.payoffs);
    match (review.is_weak_perfect_bayesian(), review.is_sequential()) {
        (_, true) => say!("*Nothing breaks.* This is a sequential equilibrium, and pays ${payoffs}$."),
        (true, _) => {
            say!("This is a *weak perfect Bayesian* equilibrium, and pays ${payoffs}$. Its beliefs are not consistent:")
        }
        _ => say!("This pays ${payoffs}$, and *it breaks* here:"),
    }
}

fn faults(names: &Names, Assessment { behaviour, beliefs }: &Assessment, review: &Review) -> Vec<Prose> {
    let against_bayes = review.against_bayes.iter().take(FAULTS_TOLD).map(|(set, right)| {
        let yours = say!("You have {belief}.", belief = words::belief(names, *set, &beliefs[*set]));
        sentences([support::bayes(names, behaviour, *set, right), yours])
    });
    let gains =
        review.objections.iter().take(FAULTS_TOLD).map(|objection| objections::in_full(names, behaviour, objection));
    let more = [review.against_bayes.len(), review.objections.len()].map(|count| count.saturating_sub(FAULTS_TOLD));
    let rest = (more != [0, 0]).then(|| say!("The tree marks further sets at which it breaks."));
    let inconsistency = review.consistency.as_ref().err().filter(|_| review.is_weak_perfect_bayesian());
    against_bayes.chain(gains).chain(rest).chain(inconsistency.map(|fault| inconsistent(names, fault))).collect()
}

fn inconsistent(names: &Names, fault: &Inconsistency) -> Prose {
    match fault {
        Inconsistency::Forced { set, beliefs } => {
            let all =
                Prose::join(beliefs.iter().take(FAULTS_TOLD).map(|belief| words::belief(names, *set, belief)), "; ");
            say!(count = beliefs.len() => "Whatever the trembles, {mover} believes {all}."
                | "Whatever the trembles, {mover} believes an average of {count} beliefs: {all}.", mover = names.set(*set))
        }
        Inconsistency::Shared { sets: [first, second], implied } => say!(
            "The trembles that give {one} your belief make {other} believe {belief}.",
            one = names.set(*first),
            other = names.set(*second),
            belief = words::belief(names, *second, implied)
        ),
        Inconsistency::Together(sets) => {
            say!(
                "No trembles lead to your beliefs for {movers}.",
                movers = listed(sets.iter().map(|&set| names.set(set)), "and")
            )
        }
    }
}

fn strategies_alone(verdict: &Verdict) -> Prose {
    match Class::of(verdict) {
        Class::Sequential => say!("With other beliefs these strategies are sequential. Clear the beliefs to see them."),
        Class::Undecided => say!("The strategies are subgame perfect, and some beliefs support them."),
        Class::Both => {
            say!("The strategies are subgame perfect, and some beliefs support them, but no consistent ones.")
        }
        Class::OnlyWeak => say!("Some beliefs support the strategies, but they are not subgame perfect."),
        Class::OnlyPerfect => say!("The strategies are subgame perfect, but no beliefs support them."),
        Class::OnlyNash => {
            say!("The strategies are a Nash equilibrium, but not subgame perfect, and no beliefs support them.")
        }
        Class::NotNash => say!("The strategies are not a Nash equilibrium, so no beliefs can help."),
    }
}
