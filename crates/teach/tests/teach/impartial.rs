use maximin_core::read;
use maximin_document::render::text::{plain, render};
use maximin_games::Analyses;
use maximin_games::game::Form;
use maximin_teach::exercise::{Attempt, Grade, Topic, mark};
use maximin_teach::impartial::figure::Layout;
use maximin_teach::{ALL_METHODS, View, family, working};

#[test]
fn the_working_gives_each_reason() {
    for (text, said) in [
        ("nim 3 4 5", "That turns 3 into 1, which is done by taking 2 from the heap of 3."),
        ("nim 21\ntake: 1..3", "the losing positions are the multiples of 4."),
        ("nim 21\ntake: 1..3\nrules: misere", "a remainder of 1 when divided by 4."),
        ("nim 1000\ntake: 1 3 4", "The heap of 1000 is like that of 6, and has the value 2."),
        ("kayles 5", "The period is 12, from the heap of 71 on."),
        ("octal 0.007 30", "none is claimed"),
        ("nim 1 1 5\nrules: misere", "The mover wins by taking 4 from the heap of 5."),
        ("wythoff 8 13", "so it is cold."),
        ("chomp 3x4", "That is the bite to steal."),
        ("chomp 30x30", "First wins, but no winning move has been found."),
        ("graph a>b a>c b>c", "mex {0, 1} = 2"),
        ("kayles 9 4\nrules: misere", "nim values do not add up"),
        ("tic-tac-toe\nrules: notakto", "First wins by marking b2."),
        ("nim 1\nplayed: 0", "Second has no move, so First has won."),
    ] {
        let (game, view) =
            (read(&format!("board: {text}")).unwrap(), View { method: Some(ALL_METHODS.into()), ..View::default() });
        let sections = working(&Analyses::of(&game, Default::default()), &view);
        let written = render(&sections, 10_000).split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(written.contains(said), "{written}");
    }
}

#[test]
fn any_winning_move_passes_and_a_losing_one_is_refuted() {
    for (text, topic, typed, grade, reason) in [
        ("nim 3 5 7", Topic::Move, "2 5 7", Grade::Right, "P-position"),
        ("nim 3 5 7", Topic::Move, "6, 5, 3", Grade::Right, "P-position"),
        ("nim 3 5 7", Topic::Move, "5 7", Grade::Wrong, "taking 2 from the heap of 7"),
        ("nim 3 5 7", Topic::Move, "1 1 7", Grade::Unusable, "cannot be left by one move"),
        ("nim 3 5 7", Topic::Move, "None", Grade::Wrong, "There is a move"),
        ("nim 2 2", Topic::Move, "none", Grade::Right, "Every move"),
        ("nim 2\nrules: misere", Topic::Move, "0", Grade::Wrong, "the last move"),
        ("nim 3 4", Topic::NimValue, "*7", Grade::Right, "7 is not"),
        ("nim 3 4", Topic::NimValue, "1", Grade::Wrong, "of value 1"),
    ] {
        let game = read(&format!("board: {text}")).unwrap();
        let analyses = Analyses::of(&game, Default::default());
        let examiner = family(&analyses).examiner();
        let question = examiner.questions().into_iter().find(|question| question.topic == topic).unwrap();
        let marking =
            mark(&*examiner, &question, &Attempt::of_formulas(vec![typed.into()]), Default::default()).unwrap();
        assert!(marking.grade == grade && plain(&marking.reason).contains(reason), "{typed}: {marking:?}");
    }
}

#[test]
fn the_picture_offers_just_the_legal_moves() {
    let text = "board: nim 3 0 2 + kayles 6 + octal 4.26 5 + wythoff 4 2 + chomp 3 2 + graph a>b>c a>c + mnk 2 2 2\nrules: all-x";
    let Form::Impartial(game) = read(text).unwrap().form else { panic!() };
    let sites = (0..3).flat_map(|taken| Layout::of(&game, 320.0, taken).sites);
    let offered: std::collections::BTreeSet<_> = sites.map(|site| game.essence(&site.step)).collect();
    assert_eq!(offered, game.moves().map(|step| game.essence(&step)).collect());
}
