//! Any text gives a short message with a place in it, or a formula that keeps its value when it is written out
//! and when numbers are put for its variables.

#![cfg_attr(feature = "engine", no_main)]

use maximin_exact::{Formula, Rational, Undefined, fraction};

maximin_fuzz::target!(check);

fn check(bytes: &[u8]) {
    let (text, names) = (String::from_utf8_lossy(bytes), ["x", "y", "e", "δ", "q_1"].map(String::from));
    let formula = match Formula::read(&text, &names) {
        Ok(formula) => formula,
        Err(fault) => {
            assert!(fault.at.start <= fault.at.end && fault.at.end <= text.chars().count(), "{fault:?}");
            return assert!(fault.error(&text).to_string().chars().count() <= 600, "{fault:?}");
        }
    };
    let values = [Rational::ZERO, fraction(2, 1), fraction(-1, 1), fraction(1, 2), fraction(-7, 3)];
    let partial = formula.substituted_by(&|variable| (variable % 2 == 1).then(|| values[variable].clone()));
    // Written out, a formula that is near the limit on depth may pass it.
    if Formula::read(&partial.text(), &names).is_err_and(|fault| fault.is_over_limit()) {
        return;
    }
    let sent = serde_json::to_string(&[&formula, &partial]).expect("a formula is JSON");
    let [typed, written]: [Formula; 2] = serde_json::from_str(&sent).expect("a formula reads back");
    assert_eq!(typed.term(), formula.term());
    // The limit on digits holds for each step, and the steps differ.
    let [before, after] = [formula, written].map(|formula| formula.value_at(&values));
    assert!(
        before.as_ref().ok() == after.as_ref().ok() || [before, after].contains(&Err(Undefined::TooLong)),
        "{sent}"
    );
}
