//! The sections of the worked solution, in order.

use maximin_document::{Block, Role};
use maximin_exact::Budget;
use maximin_games::Analysis;
use maximin_games::analysis::{Found, Unavailable};
use maximin_games::continuous::Analyses;

use super::lesson::Lesson;
use super::{
    answer, beliefs, candidates, check, collusion, crossing, induction, joint, payoff_plot, reaction_plot, responses,
    statement, type_plot,
};
use crate::author::{ANSWER, Author, Topic, further, work};
use crate::topic_writer::optional;

const EQUILIBRIA: Analysis = Analysis::IntervalEquilibria;
const GAME: Topic = work("game", "The game", EQUILIBRIA);
const BELIEFS: Topic = work("type-beliefs", "Beliefs and expected payoffs", EQUILIBRIA);
const RESPONSES: Topic = work("responses", "Best responses", EQUILIBRIA);
const BEST_CHOICE: Topic = work("best-choice", "The best choice", EQUILIBRIA);
const CROSSING: Topic = work("crossing", "Where the best responses meet", EQUILIBRIA);
const CANDIDATES: Topic = work("candidates", "Every candidate", EQUILIBRIA);
const CHECK: Topic = work("check", "The check against every deviation", EQUILIBRIA);
const INDUCTION: Topic = work("backward-induction", "Backward induction", EQUILIBRIA);
const CURVES: Topic = Topic { role: Role::Picture, ..work("reaction-curves", "Reaction curves", EQUILIBRIA) };
const PAYOFFS: Topic = Topic { role: Role::Picture, ..work("own-payoffs", "Payoffs", EQUILIBRIA) };
const JOINT: Topic = further("joint-optimum", "The joint optimum", Analysis::JointOptimum);
const REPEATED: Topic = further("repeated", "Repeated for ever", Analysis::Collusion);

/// The ids of the further topics.
pub const METHODS: &[&str] = &[JOINT.id, REPEATED.id];

type Writer = fn(&Lesson, &mut Budget) -> Found<Vec<Block>>;

pub fn explain(analyses: &Analyses, author: &mut Author) {
    // One answer has both the isolated equilibria and the continua.
    let solution = Topic { analysis: if author.wants(EQUILIBRIA) { EQUILIBRIA } else { Analysis::Continua }, ..ANSWER };
    let lesson = match Lesson::of(analyses, &mut author.budget(EQUILIBRIA)) {
        Ok(lesson) => lesson,
        Err(why) => {
            let topics = [solution, JOINT].into_iter().chain(analyses.can_collude().then_some(REPEATED));
            return topics.for_each(|topic| author.attempt(topic, |_| Err(why)));
        }
    };
    // The answer says what is beyond the method, so a later section that is beyond it is left out.
    let blocks = |write: Writer, budget: &mut Budget| match write(&lesson, budget) {
        Ok(blocks) => Ok(blocks),
        Err(Unavailable::PastLimit(_)) => Ok(Vec::new()),
        Err(Unavailable::Stopped(why)) => Err(why),
    };
    author.attempt(solution, |budget| blocks(answer::blocks, budget));
    // The numbers stand even if time ran out for the letters.
    if author.wants(solution.analysis)
        && let Err(why) = optional(analyses.letters())
    {
        author.stopped(solution.analysis, why);
    }
    if !author.is_beside_game {
        author.write(GAME, statement::blocks(analyses.game));
    }
    let curves = match &analyses.game.states {
        Some(states) if states.players.len() < lesson.players().len() => type_plot::blocks,
        _ => reaction_plot::blocks,
    };
    let pictures: [(Topic, Writer); 2] = [(CURVES, curves), (PAYOFFS, payoff_plot::blocks)];
    let sections: &[(Topic, Writer)] = match lesson.players().len() {
        1 => &[(BEST_CHOICE, responses::blocks)],
        _ if lesson.is_in_turn() => &[(INDUCTION, induction::blocks)],
        _ => &[
            (RESPONSES, responses::blocks),
            (CROSSING, crossing::blocks),
            (CANDIDATES, candidates::blocks),
            (CHECK, check::blocks),
        ],
    };
    // A search that was stopped is reported once, in the answer.
    if author.wants(EQUILIBRIA) && !matches!(analyses.equilibria(), Err(Unavailable::Stopped(_))) {
        for &(topic, write) in pictures.iter().chain(&[(BELIEFS, beliefs::blocks as Writer)]).chain(sections) {
            author.attempt(topic, |budget| blocks(write, budget));
        }
    }
    let is_joint = lesson.players().len() > 1 && analyses.has_joint_optimum();
    if is_joint && !matches!(analyses.payoffs(), Err(Unavailable::PastLimit(_))) {
        author.on_request(JOINT, |budget| blocks(joint::blocks, budget));
        if analyses.can_collude() {
            author.explore(REPEATED, |out, budget| collusion::write(&lesson, out, budget));
        }
    }
}
