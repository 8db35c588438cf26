//! What the worker tells the sliders.

use maximin_notation::Family;
use maximin_worker::{Change, Event, Inspection, Job, Kept, Paste, Target, Task, Thresholds, run, run_keeping};

fn game(c: &str, v: &str) -> String {
    format!("parameter: c = {c} in [0, 6]\nparameter: v = {v}\n| (v-c)/2, (v-c)/2 | v, 0 |\n| 0, v | v/2, v/2 |")
}

fn events(kept: &mut Kept, text: &str, varied: Option<&str>) -> Vec<Event> {
    let job = Job { varied: varied.map(Into::into), ..Job::new(text, None, Task::Explain(Default::default())) };
    let mut events = Vec::new();
    run_keeping(kept, &job, &mut |event| events.push(event));
    events
}

fn thresholds(events: &[Event]) -> Option<(&str, Vec<&str>)> {
    events.iter().find_map(|event| {
        let Event::Thresholds(Thresholds { parameter, list }) = event else { return None };
        Some((parameter.as_str(), list.iter().map(|threshold| threshold.label.as_str()).collect()))
    })
}

#[test]
fn the_thresholds_are_those_of_the_varied_parameter() {
    let (kept, text) = (&mut Kept::default(), game("3", "2"));
    assert_eq!(thresholds(&events(kept, &text, None)), Some(("c", vec!["2"])));
    assert_eq!(thresholds(&events(kept, &text, Some("v"))), Some(("v", vec!["0", "3"])));
    assert_eq!(thresholds(&events(kept, &text, Some("gone"))), Some(("c", vec!["2"])));
    assert_eq!(thresholds(&events(kept, "1 2\n3 4", None)), None);
}

#[test]
fn kept_cases_give_what_fresh_ones_would() {
    let kept = &mut Kept::default();
    for (c, v, varied) in
        [("3", "2", "c"), ("2", "2", "c"), ("1/3", "2", "c"), ("1/3", "4", "c"), ("1/3", "4", "v"), ("1/3", "0", "v")]
    {
        let text = game(c, v);
        assert!(events(kept, &text, Some(varied)) == events(&mut Kept::default(), &text, Some(varied)), "{text}");
    }
}

#[test]
fn an_undeclared_letter_is_offered_a_value_at_which_the_game_is_defined() {
    let inspection = Inspection::of("| 1/(t-1) | 2 |\n| 3 | 4 |", None, Family::Table);
    let [letter] = &inspection.undeclared[..] else { panic!("{:?}", inspection.undeclared) };
    assert!(letter.name == "t" && letter.value != 1.into());
}

#[test]
fn a_paste_keeps_the_formulas_around_it_and_its_own() {
    let text = game("3", "2");
    let paste =
        Paste::new("min(c, 1), 7\t2c, 8".into(), String::new, Target::Grid { layer: 0, row: 2, column: 1 }).unwrap();
    let change = paste.onto(&text, &Inspection::of(&text, None, Family::Table)).unwrap().change;
    let Change::Edit(pasted) = change else { panic!("{change:?}") };
    let after = Inspection::of(&pasted, None, Family::Table);
    assert_eq!(after.draft.as_ref().unwrap().cells, ["(v-c)/2, (v-c)/2", "v, 0", "min(c, 1), 7", "2c, 8"]);
    assert_eq!(after.game().unwrap().parameters().unwrap().names(), ["c", "v"]);
}

#[test]
fn a_brief_job_has_the_answer_and_the_pictures_of_the_whole_one() {
    let cournot = "parameter: a = 9\nplayer: A chooses x in [0, 9] and gets x(a - x - y)\nplayer: B chooses y in [0, 9] and gets y(a - x - y)";
    for text in
        [&game("3", "2"), "parameter: t = 2\n0 2\nt 1", "parameter: t = 2\nAnn\n  in -> t, 0\n  out -> 1, 2", cournot]
    {
        let (mut brief, mut whole) = (Vec::new(), events(&mut Kept::default(), text, None));
        run(&Job { is_brief: true, ..Job::new(text, None, Task::Explain(Default::default())) }, &mut |event| {
            brief.push(event)
        });
        whole.retain(|event| !matches!(event, Event::Section(section) if !section.role.is_in_brief()));
        assert!(brief == whole && brief.len() > 2, "{text}");
    }
}
