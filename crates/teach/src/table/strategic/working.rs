//! The sections of a table's worked solution, in order.

use maximin_document::Role;
use maximin_games::Analysis;
use maximin_games::table::Analyses;

use super::{
    answer, classification, correspondence, dominance, efficiency, equilibria, methods, pictures, responses,
    risk_dominance, stack, weak_elimination,
};
use crate::author::{ANSWER, Author, Topic, further, work};
use crate::table::{cases, many_players, minmax, rationalizable, zero_sum};

const PURE_ANSWER: Topic = Topic { analysis: Analysis::PureEquilibria, ..ANSWER };
const KIND: Topic = work("kind", "What kind of game", Analysis::Game);
pub const RESPONSES: Topic = work("best-responses", "Best responses", Analysis::PureEquilibria);
pub const DOMINANCE: Topic = work("dominance", "Dominance", Analysis::Dominance);
const CORRESPONDENCE: Topic = work("correspondence", "Best-response correspondence", Analysis::Equilibria);
const RISK_DOMINANCE: Topic = further("risk-dominance", "Risk dominance", Analysis::Equilibria);
const EFFICIENCY: Topic = work("efficiency", "Pareto optimality and welfare", Analysis::ParetoOptimal);

/// The ids of the methods and further topics.
pub const METHODS: &[&str] = &[
    methods::SUPPORTS.id,
    methods::EQUATIONS.id,
    methods::POLYTOPES.id,
    methods::LEMKE_HOWSON.id,
    RISK_DOMINANCE.id,
    weak_elimination::TOPIC.id,
    rationalizable::TOPIC.id,
    minmax::TOPIC.id,
    cases::ALL.id,
    cases::WORKING.id,
    cases::CONDITIONS.id,
];

pub fn explain(analyses: &Analyses, author: &mut Author) {
    let (table, is_matrix, is_constant_sum) = (analyses.table, analyses.is_matrix(), analyses.is_constant_sum());
    cases::prepare(analyses, author);
    // The zero-sum working has its own answer, table and section on dominance.
    if let Some(subject) = zero_sum::MatrixGame::of(analyses) {
        zero_sum::explain(&subject, author);
    }
    // A matrix gets a strategic section only when its analysis was asked for by name.
    let [tells_pure, tells_mixed, tells_efficiency] =
        [Analysis::PureEquilibria, Analysis::Equilibria, Analysis::ParetoOptimal]
            .map(|analysis| author.wants(analysis) && (!is_matrix || author.asked_by_name(analysis)));
    let tells_mixed = tells_mixed && analyses.has_two_players();
    let value_is_answer = is_constant_sum && author.wants(Analysis::Solution);
    if tells_pure && !value_is_answer {
        let tells_many = analyses.has_many_players() && author.wants(Analysis::IsolatedEquilibria);
        let role = if tells_mixed || tells_many { Role::Interim } else { Role::Answer };
        author.attempt(Topic { role, ..PURE_ANSWER }, |_| Ok(answer::blocks(table, analyses.pure_equilibria()?)));
    }
    if tells_mixed {
        equilibria::search(analyses, !value_is_answer, author);
    }
    if analyses.has_many_players() {
        let pure = || analyses.pure_equilibria().map(|pure| answer::blocks(table, pure)).unwrap_or_default();
        many_players::lead(analyses, &pure, author);
    }
    if !value_is_answer {
        cases::explain(analyses, author);
    }
    if tells_mixed && !is_matrix {
        pictures::write(analyses, author);
    }
    let dominance = (!is_matrix && author.wants(Analysis::Dominance)).then(|| analyses.dominance_summary());
    if !is_matrix {
        author.attempt(KIND, |_| {
            let mut blocks = classification::blocks(table, analyses.classification()?, dominance.and_then(Result::ok));
            if !tells_pure && !is_constant_sum {
                blocks.extend(stack::plain(table, &table.everything()));
            }
            Ok(blocks)
        });
    }
    if tells_pure {
        author.attempt(RESPONSES, |_| {
            Ok(responses::blocks(table, analyses.best_responses()?, analyses.pure_equilibria()?))
        });
    }
    match dominance.filter(|_| !is_constant_sum) {
        Some(Ok(summary)) => author.write_until(DOMINANCE, dominance::blocks(table, summary), summary.stopped),
        Some(Err(why)) => author.write_until(DOMINANCE, Vec::new(), Some(why)),
        None => {}
    }
    let tells_weak = matches!(dominance, Some(Ok(_))) && weak_elimination::goes_further(analyses) == Ok(true);
    if tells_weak {
        author.attempt(Topic { role: Role::Work, ..weak_elimination::TOPIC }, |_| weak_elimination::blocks(analyses));
    }
    if tells_mixed {
        author.write(CORRESPONDENCE, correspondence::blocks(analyses));
        equilibria::working(analyses, author);
    }
    if analyses.has_many_players() {
        many_players::working(analyses, author);
    }
    if tells_efficiency {
        author.attempt(EFFICIENCY, |budget| efficiency::blocks(analyses, budget));
    }
    if let Some(losses) = analyses.deviation_losses() {
        author.on_request(RISK_DOMINANCE, |_| Ok(risk_dominance::blocks(table, &losses)));
    }
    if !tells_weak {
        author.on_request(weak_elimination::TOPIC, |_| weak_elimination::blocks(analyses));
    }
    if table.players.len() > 1 {
        author.on_request(rationalizable::TOPIC, |_| rationalizable::blocks(analyses));
        author.on_request(minmax::TOPIC, |budget| minmax::blocks(analyses, budget));
    }
}
