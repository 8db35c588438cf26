//! The text of machines.

use itertools::iproduct;
use maximin_exact::{Matrix, Rational};
use maximin_games::table::repeated::machines::{Machine, Named, Roles};
use maximin_games::table::{Payoffs, Table};
use maximin_notation::machines::{read, write};

const ROLES: Roles = Roles { cooperate: [0, 0], punish: [1, 1] };

fn table(labels: &[&str]) -> Table {
    let payoffs = Payoffs::General(Matrix::from_fn(labels.len().pow(2), 2, |_, _| Rational::ZERO));
    let labels = Vec::from_iter(labels.iter().map(|&label| label.to_owned()));
    Table { strategies: vec![labels.clone(); 2], ..Table::unnamed(&[labels.len(); 2], payoffs) }
}

/// Each state's action, and its next state after each cell.
fn behaviour(machine: &Machine, count: usize) -> Vec<(usize, String)> {
    let moves =
        |state| iproduct!(0..count, 0..count).map(|cell| machine.next(state, cell.into()).to_string()).collect();
    machine.states.iter().enumerate().map(|(at, state)| (state.action, moves(at))).collect()
}

/// Links hold such texts, so this sample and its meaning never change.
#[test]
fn a_released_text_keeps_its_meaning() {
    let text = "# Two machines.
machine: Contrite
calm: play Help, if I defect and the other cooperates go to sorry, if the other does not play Help go to very angry
very angry: punish; if C -> calm; otherwise stay
sorry: C, then go to calm

machine: Loner
a: stay out, if both play Stay out then b, if I do not play stay out: b
b: D, when they played Refuse goto a.";
    let machines = read(text, &table(&["Help", "Refuse", "Stay out"]), &ROLES, 0).unwrap();
    let expected: [(&str, &[(usize, &str)]); 2] = [
        ("Contrite", &[(0, "011211211"), (1, "011011011"), (0, "000000000")]),
        ("Loner", &[(2, "111111001"), (1, "101101101")]),
    ];
    assert_eq!(machines.len(), 2);
    for (machine, (name, states)) in machines.iter().zip(expected) {
        assert_eq!(machine.name, name);
        assert_eq!(behaviour(machine, 3), Vec::from_iter(states.iter().map(|&(action, moves)| (action, moves.into()))));
    }
}

#[test]
fn everyday_words_are_read() {
    let text = "a: cooperate, if the other player defects, switch to state b\nb: defect forever";
    let machines = read(text, &table(&["Help", "Refuse"]), &ROLES, 0).unwrap();
    assert_eq!(behaviour(&machines[0], 2), [(0, "0101".to_owned()), (1, "1111".to_owned())]);
}

#[test]
fn a_named_machine_reads_back_whatever_the_labels() {
    let labels: [&[&str]; 6] = [
        &["C", "D"],
        &["D", "C", "a, b"],
        &["I", "II", "III"],
        &["Play", "not Play", "go"],
        &["a", "A"],
        &["1", "1.5", "-1"],
    ];
    for (labels, named, player) in iproduct!(labels, Named::ALL, 0..2) {
        let (table, machine) = (table(labels), named.machine(player, &ROLES, 3));
        let text = write(&machine, &table);
        let again = read(&text, &table, &ROLES, player).unwrap_or_else(|fault| panic!("{text}\n{fault}"));
        assert_eq!(behaviour(&again[0], labels.len()), behaviour(&machine, labels.len()), "{text}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let many = String::from_iter((0..13).map(|state| format!("s{state}: C\n")));
    for (text, start) in [
        ("a: C\n\nb C", "Line 3: “b C” lacks a state’s name."),
        ("a: Hlep", "Line 1: “Hlep” names no action of Row."),
        ("a: C, if the other plays Run go to a", "Line 1: “Run” names no action of Column."),
        ("a: C\nb: D, if C go to c", "Line 2: No state is called “c”."),
        ("a: C, if D", "Line 1: A rule lacks its next state."),
        ("a: C, if D or I D go to a", "Line 1: A rule cannot have “or”."),
        ("a: C, if anybody defects go to a", "Line 1: A rule cannot ask what either player did."),
        ("a: C, if (C, D) go to a", "Line 1: A rule cannot name a cell."),
        ("a: C, if D and C go to a", "Line 1: A rule asks twice what Column played."),
        ("a: C, go to a, if D go to a", "Line 1: “if D go to a” is never used"),
        ("a: C\na: D", "Line 2: The state “a” has a line already."),
        ("machine: Empty", "Line 1: “Empty” has no state."),
        (&many, "Line 13: The machine is over the limit of 12 states."),
    ] {
        let fault = read(text, &table(&["Help", "Refuse"]), &ROLES, 0).unwrap_err().to_string();
        assert!(fault.starts_with(start), "{fault}");
    }
}
