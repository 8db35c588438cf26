//! The commands, their options and their exit codes.

use serde_json::{Value, json};

use crate::program::{GAME, finish, run, solve, start};

#[test]
fn json_has_just_the_keys_that_are_asked_for_and_apply() {
    let (status, out, _) = solve(GAME, &["--json", "--only", "solution,outcome"]);
    let expected = json!({"solution": {"value": "49/11", "strategies": [["3/11", "8/11"], ["0", "9/11", "2/11"]]}});
    assert_eq!((status, serde_json::from_str::<Value>(&out).unwrap()), (0, expected));
    assert_eq!(solve("(1,1) (0,0)\n(0,0) (2,2)", &["--json", "--only=bounds"]).1, "{}\n");
}

#[test]
fn the_simplest_method_is_worked_unless_another_is_named() {
    let methods = |options: &[&str]| -> Vec<String> {
        solve(GAME, options).1.lines().filter_map(|line| line.strip_prefix("Method: ")).map(String::from).collect()
    };
    assert_eq!(methods(&[]), ["Graphical"]);
    assert_eq!(methods(&["--method", "simplex"]), ["Simplex"]);
    assert_eq!(
        methods(&["--method", "all"]),
        [
            "Graphical",
            "Simplex",
            "Dual simplex",
            "Maximise v",
            "Maximise v in integers",
            "Minimise v",
            "Integer pivoting"
        ]
    );
    assert!(solve(GAME, &["--method", "saddle"]).2.contains("does not apply"));
}

#[test]
fn a_setting_changes_its_topic_or_is_named_in_a_note() {
    let dilemma = "(3, 3) (0, 5)\n(5, 0) (1, 1)";
    let (_, worked, notes) = solve(dilemma, &["--method", "offers", "--option", "offers=2", "--option", "noise=0"]);
    assert!(worked.contains("Row keeps 1/5"), "{worked}");
    assert!(notes.contains("--option noise is not used") && !notes.contains("--option offers"), "{notes}");
    assert!(solve(dilemma, &["--json", "--option", "offers=2"]).2.contains("--option offers is not used"));
    assert!(solve(dilemma, &["--option", "colour=red"]).2.contains("the settings are"));
}

#[test]
fn a_key_brings_its_own_topic_and_a_matrix_gets_bargaining_only_by_name() {
    let worked = solve("(3, 3) (0, 5)\n(5, 0) (1, 1)", &["--only", "repeated"]).1;
    assert!(worked.contains("Grim trigger sustains") && !worked.contains("A tournament of machines"), "{worked}");
    assert!(!solve(GAME, &["--method", "all"]).1.contains("\nBargaining\n"));
    assert!(solve(GAME, &["--method", "bargaining"]).1.contains("\nBargaining\n"));
}

#[test]
fn out_of_time_is_exit_3_but_bad_input_comes_first() {
    let (status, out, _) = solve(GAME, &["--json", "--only", "solution", "--time-limit", "0"]);
    assert_eq!((status, out.as_str()), (3, "{\"unfinished\":[\"solution\"]}\n"));
    assert_eq!(solve(GAME, &["--time-limit", "0"]).0, 3);
    assert_eq!(solve("1 2\n3 4\n5", &["--time-limit", "0"]).0, 2);
}

#[test]
fn bad_arguments_are_named() {
    for options in [["--only", "nonsense"], ["--time-limit", "-1"], ["--comma", "dot"], ["--method", "magic"]] {
        let (status, out, error) = solve(GAME, &options);
        assert!(status == 2 && out.is_empty() && options.iter().all(|word| error.contains(word)), "{error}");
    }
    assert!(finish(start(&["--help"]), "").1.contains("--time-limit"));
    assert!(finish(start(&["--version"]), "").1.starts_with("maximin "));
}

#[test]
fn oversized_and_missing_files_are_refused() {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/oversized.txt");
    std::fs::File::create(path).unwrap().set_len(65 << 20).unwrap();
    let oversized = finish(start(&["solve", path]), "");
    std::fs::remove_file(path).unwrap();
    for ((status, _, error), cause) in [
        (oversized, "limit of 64 MB"),
        (finish(start(&["solve", path]), ""), "cannot read"),
        (finish(start(&["solve", "."]), ""), "cannot read"),
    ] {
        assert!(status == 2 && error.contains(cause), "{error}");
    }
}

#[test]
fn a_closed_pipe_is_no_fault() {
    for arguments in [["solve", "-", "--method=all"], ["convert", "-", "--to=nfg"], ["completions", "--", "bash"]] {
        let mut child = start(&arguments);
        drop((child.stdout.take(), child.stderr.take()));
        assert_eq!(finish(child, GAME).0, 0);
    }
    let mut child = start(&["solve", "-"]);
    drop(child.stdout.take());
    assert_eq!(finish(child, GAME), (0, String::new(), String::new()));
}

#[test]
fn convert_goes_to_gambit_and_back() {
    let convert = |input: &str, options: &[&str]| finish(start(&[&["convert", "-"], options].concat()), input);
    let (status, nfg, notes) = convert("title: Duel\n1,5\t2,5", &["--to", "nfg", "--comma", "decimal"]);
    assert!(notes.contains("note: An .nfg file has no zero-sum matrices"), "{notes}");
    assert!(status == 0 && nfg.starts_with("NFG 1 R \"Duel\"") && nfg.ends_with("3/2 -3/2\n5/2 -5/2\n"), "{nfg}");
    assert!(convert(&nfg, &["--to=text"]).1.ends_with("| A1 | 1.5, -1.5 | 2.5, -2.5 |\n"));
    for (options, words) in [
        (&[][..], "--to <FORMAT> is one of: text, nfg"),
        (&["--to", "pdf"], "text, nfg"),
        (&["--to=nfg", "--json"], "--json"),
    ] {
        let (status, out, error) = convert(GAME, options);
        assert!(status == 2 && out.is_empty() && error.contains(words), "{error}");
    }
}

#[test]
fn decides_and_generates() {
    let (status, text, _) = run("decide - --optimism 1/4 --prior 0.9,0.1", "1 9; 4 4");
    assert!(status == 0 && text.contains("3/4·1 + 1/4·9 = 3") && text.contains("Bayes"), "{text}");
    let (status, key, _) = run("generate no-saddle --count 2 --part key", "");
    assert!(status == 0 && key.starts_with("Answer key") && key.contains("Variant 2") && !key.contains("Variant 3"));
    for (words, input, fault) in [
        ("decide - --prior 1", "1 9; 4 4", "2 are needed"),
        ("decide -", "board: hex 3", "needs a matrix"),
        ("generate nonsense", "", "possible values: no-saddle"),
        ("generate threat --count 61", "", "limit of 60"),
        ("solve - --to svg --figure plane", GAME, "takes: picture"),
        ("convert - --to svg", GAME, "no drawing"),
    ] {
        let (status, _, message) = run(words, input);
        assert!(status == 2 && message.contains(fault), "{message}");
    }
}

#[test]
fn set_gives_parameters_other_values() {
    const GAME: &str = "parameter: a = 1\nparameter: b = 2 in [0, 9]\na b";
    for options in [&["--set", "a=-1/2,b=3"][..], &["--set", "a=7", "--set=b=3", "--set", "a = -0.5", "--vary", "b"]] {
        let (_, out, _) = solve(GAME, &[options, &["--json", "--only", "game"]].concat());
        assert_eq!(
            serde_json::from_str::<Value>(&out).unwrap()["game"]["payoffs"],
            json!([["-1/2", "1/2"], ["3", "-3"]])
        );
    }
    assert!(run("convert - --to text --set b=4", GAME).1.contains("parameter: b = 4 in [0, 9]"));
    for (option, words) in [("--set=b=10", "[0, 9]"), ("--set=c=1", "a, b"), ("--vary=c", "a, b"), ("--set=a", "c=1/2")]
    {
        let (status, _, message) = solve(GAME, &[option]);
        assert!(status == 2 && message.contains(words), "{message}");
    }
}

#[test]
fn a_faulty_formula_is_shown_with_a_pointer() {
    let (_, _, message) = solve("parameter: δ = 1\n| 1 | δ + * 2 |", &[]);
    assert!(message.ends_with("\n  δ + * 2\n      ^\n"), "{message}");
}

#[test]
fn a_handout_states_the_rule_of_a_table_that_is_too_large_to_show() {
    let game = "player: Ann chooses x in 2..99 and gets min(x, y)\nplayer: Bo chooses y in {1, 5} and gets y";
    let (_, out, _) = run("convert - --to markdown", game);
    assert!(out.contains("min") && out.contains("…, ") && out.contains("99") && out.contains("too large"), "{out}");
}
