//! What a student is told about a wrong bargain.

use maximin_core::read;
use maximin_document::render::text::plain;
use maximin_games::Analyses;
use maximin_games::analysis::Allowance;
use maximin_teach::exercise::{Attempt, Grade, Paper, mark};
use maximin_teach::family;

#[test]
fn a_wrong_answer_is_told_which_demand_it_fails() {
    let game = read("(0, 0) (0, 3) (0, 3); (3, 0) (3, 3) (-1, 0); (6, 0) (0, 0) (0, 0)").unwrap();
    let analyses = Analyses::of(&game, Allowance::default());
    let examiner = family(&analyses).examiner();
    for (key, typed, grade, reason) in [
        ("nash-bargain", ["u = 3", "6/2"], Grade::Right, "greater product"),
        ("nash-bargain", ["3", ""], Grade::Unusable, "Column’s payoff is missing"),
        ("nash-bargain", ["4", "3"], Grade::Wrong, "No lottery on the cells pays (4, 3)"),
        ("nash-bargain", ["-1", "0"], Grade::Wrong, "Row gets less than the status quo"),
        ("nash-bargain", ["0", "3"], Grade::Wrong, "not Pareto optimal"),
        ("nash-bargain", ["4", "2"], Grade::Wrong, "in Column’s favour"),
        ("kalai-smorodinsky", ["4", "2"], Grade::Right, "same share"),
        ("kalai-smorodinsky", ["3", "3"], Grade::Wrong, "Row has a smaller share"),
        ("tu-value", ["3", "2"], Grade::Wrong, "not the largest sum"),
        ("tu-value", ["4", "2"], Grade::Wrong, "Column has a threat"),
        ("offers", ["4", "2"], Grade::Right, "what a refusal is worth"),
        ("offers", ["6", "0"], Grade::Wrong, "Column would refuse"),
        ("endless-offers", ["3", "3"], Grade::Right, "what a refusal is worth"),
        ("endless-offers", ["2", "4"], Grade::Wrong, "Row can offer less"),
    ] {
        let (question, _) = &Paper::of_link(&*examiner, key).questions[0];
        let attempt = Attempt::of_formulas(typed.map(String::from).into());
        let marking = mark(&*examiner, question, &attempt, Allowance::default()).unwrap();
        assert!(marking.grade == grade && plain(&marking.reason).contains(reason), "{key}: {}", plain(&marking.reason));
    }
}
