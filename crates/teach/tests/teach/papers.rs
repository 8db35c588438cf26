//! Which questions are put to a student, and that nothing but the answer gives the answer away.

use std::cell::Cell;
use std::fs;

use itertools::Itertools;
use maximin_core::read;
use maximin_document::render::text::plain;
use maximin_document::{Block, GamePart, Markup, Prose, Span};
use maximin_games::analysis::Allowance;
use maximin_games::{Analyses, Analysis, Game};
use maximin_teach::exercise::{Attempt, Grade, Input, Key, Paper, Question, mark};
use maximin_teach::handout::{Solution, handout};
use maximin_teach::table::names::Names;
use maximin_teach::{Look, family};

/// The search on these runs to the end of its budget.
const SLOW: [&str; 2] = ["cube", "hex-11"];

fn example(name: &str) -> Game {
    read(&fs::read_to_string(format!("{}/../../src/gallery/games/{name}.txt", env!("CARGO_MANIFEST_DIR"))).unwrap())
        .unwrap()
}

fn gallery() -> impl Iterator<Item = (String, Game)> {
    let files = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../src/gallery/games")).unwrap();
    let names = files.map(|file| file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned());
    names.map(|name| (name.clone(), example(&name)))
}

/// A blank sheet, the claim that there is none, and guesses of the question's kind, some of them half right.
fn guesses(game: &Game, question: &Question, right: &Attempt) -> Vec<Attempt> {
    let one_each = |parts: Vec<GamePart>| parts.into_iter().map(|part| Attempt::picking([part])).collect();
    let strategy = |(player, strategy)| GamePart::Strategy { player, strategy };
    let mut guesses: Vec<Attempt> = match &question.input {
        Input::Cells => one_each((0..game.table().profile_count()).map(GamePart::Cell).collect()),
        Input::Strategies => one_each((0..2).cartesian_product(0..2).map(strategy).collect()),
        Input::Elements(size) => (0..5).map(GamePart::Element).combinations(*size).map(Attempt::picking).collect(),
        Input::Options(labels) => (0..labels.len()).map(Attempt::of_value).collect(),
        Input::Moves(sets) => (0..2).map(|at| Attempt::picking(sets.iter().map(|set| set.moves[at].0))).collect(),
        Input::Formulas(labels) => {
            ["77", "none", "1/"].map(|text| Attempt::of_formulas(vec![text.into(); labels.len()])).into()
        }
        Input::Numbers { .. } => {
            let mixtures =
                |player: usize| [vec!["1".into()], vec!["".into(), "1".into()], right.mixtures[player].clone()];
            let all = mixtures(0).into_iter().cartesian_product(mixtures(1));
            all.map(|(p, q)| Attempt { mixtures: [p, q], ..Attempt::of_value(77) }).collect()
        }
    };
    guesses.extend([Attempt::default(), Attempt::picking([])]);
    guesses
}

/// Whether `said` has the answer's sentences, numbers, cells or claims. The numbers of the student's own `guess` are no news.
fn gives_away(game: &Game, said: &Prose, question: &Question, key: &Key, guess: Option<&Attempt>) -> bool {
    let text = plain(said);
    let mut numbers = text.split([' ', ',', '(', ')', ':']).map(|word| word.trim_end_matches('.')).collect_vec();
    numbers.retain(|number| guess.is_none_or(|guess| guess.mixtures.iter().flatten().all(|typed| typed != number)));
    let states_answer = key
        .answer
        .iter()
        .any(|block| matches!(block, Block::Paragraph(prose) | Block::Headline(prose) if text.contains(&plain(prose))));
    let denies = key.attempt.claims_none && text.replace("“There is none”", "").contains("none");
    states_answer
        || denies
        || match &question.input {
            Input::Numbers { value: true, .. } if numbers.contains(&&*key.attempt.value) => true,
            Input::Numbers { .. } => {
                key.attempt.mixtures.iter().flatten().any(|weight| weight.contains('/') && numbers.contains(&&**weight))
            }
            Input::Options(labels) => text.contains(&labels[key.attempt.value.parse::<usize>().unwrap()]),
            Input::Cells => key.attempt.picks.iter().any(|pick| {
                let (table, &GamePart::Cell(at)) = (game.table(), pick) else { panic!() };
                text.contains(&plain(&Names(table).profile(&table.choices(at))))
            }),
            // A span has the colour of who claims it, so the opponent's reply at the same place is another span.
            Input::Elements(1) => said.0.iter().any(|span| {
                let names_it = |block: &Block| matches!(block, Block::Paragraph(answer) if answer.0.contains(span));
                matches!(span, Span::Name { part: Some(_), .. }) && key.answer.iter().any(names_it)
            }),
            _ => false,
        }
}

#[test]
fn in_the_gallery_only_the_answer_gives_the_answer() {
    for (name, game) in gallery().filter(|(name, _)| !SLOW.contains(&&**name)) {
        let analyses = Analyses::of(&game, Allowance::default());
        let examiner = family(&analyses).examiner();
        let paper = Paper::of_all(&*examiner);
        assert!(!paper.questions.is_empty() && paper.notes.is_empty(), "{name}");
        for (question, key) in &paper.questions {
            let marked = |attempt| mark(&*examiner, question, attempt, Allowance::default()).unwrap();
            assert_eq!(marked(&key.attempt).grade, Grade::Right, "{name}: {}", question.id());
            assert_eq!(key.hints.len(), 3, "{name}: {}", question.id());
            let guesses = guesses(&game, question, &key.attempt);
            let refusals = guesses.iter().map(|guess| (marked(guess), Some(guess)));
            let refusals = refusals.filter(|(marking, _)| marking.grade != Grade::Right);
            let hints = key.hints.iter().map(|hint| (hint.clone(), None));
            for (said, guess) in refusals.map(|(marking, guess)| (marking.reason, guess)).chain(hints) {
                let is_discreet = !gives_away(&game, &said, question, key, guess);
                assert!(!said.is_empty() && is_discreet, "{name}: {}", plain(&said));
            }
        }
    }
}

#[test]
fn no_title_or_story_in_the_gallery_speaks_of_the_solution() {
    let results =
        "equilibri|saddle|dominated|dominant|dominates|optimal|best|fair|mixture|credible|theorem|proves|solved|draws";
    for (name, game) in gallery() {
        let words = format!("{} {}", game.about.title, game.about.story).to_lowercase();
        assert_eq!(results.split('|').find(|result| words.contains(result)), None, "{name}");
    }
}

#[test]
fn a_handout_leaves_the_story_out_on_request() {
    let game = read("about: The value is 2.\n2").unwrap();
    let tells = |hides_story| {
        let look = Look { hides_story, ..Look::default() };
        handout(&game, &Solution::default(), &look).write(Markup::Html).contains("The value is")
    };
    assert!(tells(false) && !tells(true));
}

fn ids_and_notes(paper: &Paper) -> (String, String) {
    (paper.questions.iter().map(|(question, _)| question.id()).join(", "), paper.notes.iter().map(plain).join(" "))
}

/// An interrupt ends the search early, as its budget would after several seconds.
#[test]
fn a_question_that_cannot_be_marked_is_not_asked() {
    for (name, asked, stopped) in [("hex-11", "winner 0", Analysis::Moves), ("cube", "", Analysis::Outcome)] {
        let (game, polls) = (example(name), Cell::new(0));
        let interrupt = || polls.replace(polls.get() + 1) > 300;
        let analyses = Analyses::of(&game, Allowance { interrupt: &interrupt, ..Allowance::default() });
        let paper = Paper::of_all(&*family(&analyses).examiner());
        let (ids, notes) = ids_and_notes(&paper);
        assert_eq!((&*ids, paper.stopped), (asked, Some(stopped)));
        assert!(notes.contains("“A winning move” cannot be marked"), "{notes}");
    }
}

#[test]
fn a_link_is_told_why_it_does_not_get_what_it_asks_for() {
    let wide = "0 ".repeat(2501);
    for (text, keys, asked, note) in [
        ("1 2; 4 3", "1", "saddle 0, dominated 0, solution 0", ""),
        ("1 2; 4 3", "responses, saddle,", "saddle 0, responses 0, responses 1", ""),
        ("1 2; 4 3", "sadle,solution", "solution 0", "The link asks for “sadle”, which is no kind of question."),
        ("1 2; 4 3", "winner", "saddle 0, dominated 0, solution 0", "“Who wins”, which does not apply here."),
        ("sets: a\nplayed: a", "move", "winner 0", "The game is over, so there is no move to find."),
        ("chance\n  a 1/2 -> 1, 0\n  b 1/2 -> 0, 2", "1", "", "No player has a decision to make."),
        (&wide, "1", "", "over the limit of 2,500 cells for an exercise."),
    ] {
        let game = read(text).unwrap();
        let analyses = Analyses::of(&game, Allowance::default());
        let (ids, notes) = ids_and_notes(&Paper::of_link(&*family(&analyses).examiner(), keys));
        assert_eq!(ids, asked);
        assert!(notes.ends_with(note) && notes.is_empty() == note.is_empty(), "{keys}: {notes}");
    }
}

#[test]
fn a_blank_sheet_does_not_say_that_there_is_none() {
    let game = example("pennies");
    let analyses = Analyses::of(&game, Allowance::default());
    let examiner = family(&analyses).examiner();
    let grade = |attempt| mark(&*examiner, &examiner.questions()[0], &attempt, Allowance::default()).unwrap().grade;
    assert_eq!([Attempt::default(), Attempt::picking([])].map(grade), [Grade::Unusable, Grade::Right]);
}
