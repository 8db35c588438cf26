//! Generated exercises, decisions against nature, lectures and exports.

use maximin_core::{Analysis, Rational, Report, read, solve};
use maximin_document::Markup;
use maximin_exact::Matrix;
use maximin_games::table::nature::Outlook;
use maximin_teach::sheet::{Kind, Sheet};
use maximin_worker::export::{Medium, Request, Working};
use maximin_worker::{Event, Job, Reply, Task, run};

fn reply(text: &str, task: Task) -> Reply {
    let (job, mut replies) = (Job::new(text, None, task), vec![]);
    run(&job, &mut |event| replies.extend(if let Event::Reply(reply) = event { Some(reply) } else { None }));
    replies.pop().unwrap()
}

fn exported(text: &str, request: Request) -> String {
    let Reply::Files(mut files) = reply(text, Task::Export(request)) else { panic!() };
    files.swap_remove(0).content
}

fn has_property(kind: Kind, report: Report) -> bool {
    match kind {
        Kind::NoSaddle => report.bounds.unwrap().saddle_points.is_empty(),
        Kind::Reducible => report.dominance.unwrap().pure[0].len() == 2 && report.game.unwrap().strategies[0].len() > 2,
        Kind::ThreeEquilibria => report.equilibria.unwrap().len() == 3,
        Kind::ThreePlayers | Kind::SymmetricPlayers => {
            let all = report.json_of(Analysis::IsolatedEquilibria).unwrap();
            let mixes = |mix: &serde_json::Value| mix[0] != "0" && mix[0] != "1";
            all.as_array().unwrap().iter().any(|one| one["strategies"].as_array().unwrap().iter().all(mixes))
                && report.symmetric_equilibria.is_some() == (kind == Kind::SymmetricPlayers)
        }
        Kind::Mediator => {
            let welfare = report.correlated.unwrap().welfare;
            report.equilibria.unwrap().iter().all(|one| &one.payoffs[0] + &one.payoffs[1] < welfare)
        }
        Kind::FictitiousPlay => report.bounds.unwrap().saddle_points.is_empty(),
        Kind::Stable => report.stable_strategies.unwrap().iter().any(|mix| !mix.contains(&Rational::ONE)),
        Kind::Replicator => report.rest_points.is_some_and(|all| all.populations == 1 && all.isolated.len() > 3),
        Kind::Moran => report.stable_strategies.is_some(),
        Kind::GrimTrigger | Kind::RepeatedDilemma => {
            report.repeated.unwrap().grim_trigger.iter().any(|one| one.profile == [0, 0] && one.discount.is_positive())
        }
        Kind::TwoRounds => report.pure_equilibria.unwrap().len() > 1,
        Kind::Bargaining => report.bargaining.is_some_and(|both| both.nash != both.kalai_smorodinsky),
        Kind::TwoThresholds => report.thresholds.unwrap().pure.len() == 2,
        Kind::Threat => {
            let perfect = report.subgame_perfect.unwrap();
            let is_pure = |mix: &Vec<_>| mix.contains(&Rational::ONE);
            perfect.count == "1"
                && report
                    .equilibria
                    .unwrap()
                    .iter()
                    .any(|one| one.strategies.iter().all(is_pure) && one.payoffs[1] > perfect.payoffs[0][1])
        }
        Kind::Cournot | Kind::Bertrand | Kind::Stackelberg => {
            let is_whole = |choice: &maximin_core::Real| choice.as_rational().is_some_and(|exact| exact.is_integer());
            matches!(&report.interval_equilibria.unwrap()[..], [only] if only.strategies.iter().all(is_whole))
        }
        Kind::UnknownOpponent => report.bayesian_equilibria.unwrap().extreme.len() == 3,
        Kind::CorrelatedTypes => report.pure_bayesian_equilibria.unwrap().len() == 1,
        Kind::Beliefs => report.refinements.unwrap().weak_perfect_bayesian.len() >= 2,
        Kind::Signalling => report.signalling.unwrap().iter().any(|outcome| !outcome.intuitive),
        Kind::Auction => report.bid_function.is_some(),
        Kind::CoreAndShapley => report.core.unwrap().len() > 2 && !report.properties.unwrap().convex,
        Kind::VotingPower => report.shapley != report.rescaled_banzhaf,
        Kind::Bankruptcy => report.division_rules.is_some_and(|rules| rules.talmud != rules.equal_awards),
        Kind::Nim => report.winning_moves.unwrap().len() == 3,
        Kind::Subtraction => report.grundy.unwrap() != "0",
        Kind::TreeThresholds => report.induction_cases.unwrap().thresholds.len() == 2,
        Kind::OneMove => report.moves.unwrap().iter().filter(|(_, outcome)| outcome.winner == "maker").count() == 1,
    }
}

#[test]
fn generated_games_have_their_property_once_read_back() {
    for kind in Kind::ALL {
        for text in (0..3).flat_map(|seed| Sheet::new(kind, seed, 4).texts()) {
            assert!(has_property(kind, solve(&read(&text).unwrap())), "{text}");
        }
    }
}

/// The browser tests compare the page's games with the same file.
#[test]
fn a_seed_keeps_its_games() {
    let frozen: serde_json::Value = serde_json::from_str(include_str!("frozen/variants.json")).unwrap();
    for kind in Kind::ALL {
        assert_eq!(serde_json::json!(Sheet::new(kind, 1, 2).texts()), frozen[kind.key()]);
    }
}

#[test]
fn each_criterion_scores_as_by_hand() {
    let rows = [[2, 2, 0, 1], [1, 1, 1, 1], [0, 4, 0, 0], [1, 3, 0, 0]];
    let gains = Matrix::from_fn(4, 4, |row, column| rows[row][column].into());
    let outlook = Outlook { optimism: "0.25".into(), prior: "0, 0, 1/2, 1/2".into() };
    let rankings = outlook.criteria(4).unwrap().into_iter().map(|criterion| criterion.rank(&gains));
    let said: Vec<String> = rankings.map(|ranking| format!("{:?} {:?}", ranking.scores, ranking.best)).collect();
    assert_eq!(
        said,
        [
            "[0, 1, 0, 0] [1]",
            "[2, 1, 4, 3] [2]",
            "[1/2, 1, 1, 3/4] [1, 2]",
            "[5/4, 1, 1, 1] [0]",
            "[2, 3, 2, 1] [3]",
            "[1/2, 1, 0, 0] [1]"
        ]
    );
    assert!(Outlook { optimism: "2".into(), ..outlook.clone() }.criteria(4).unwrap_err().contains("from 0 to 1"));
    assert!(outlook.criteria(3).unwrap_err().contains("4 probabilities, and 3 are needed"));
}

#[test]
fn losses_are_decided_as_losses() {
    let working = Working { outlook: Some(Outlook::default()), ..Working::default() };
    let text = exported(
        "entries: losses\n1 9\n4 5",
        Request::Handout { medium: Medium::File(Markup::Text), working, is_solved: true },
    );
    assert!(
        text.contains("max(1, 9) = 9") && text.contains("The smallest of these is 5, so the choice is A2."),
        "{text}"
    );
}

#[test]
fn a_lecture_starts_bare_and_ends_with_the_answer() {
    let games = [
        "5",
        "1 2; 4 3",
        "2 3 11; 7 5 2",
        "entries: losses\n1 5; 4 2; 6 6",
        "0 1 -1; -1 0 1; 1 -1 0",
        "(2, 1) (0, 0); (0, 0) (1, 2)",
        "(3, 3) (0, 5); (5, 0) (1, 1)",
        "A\n  l -> 1\n  r -> 2",
        "A\n  h -> B [x]\n    h -> 3, -3\n    t -> -1, 1\n  t -> B [x]\n    h -> -1, 1\n    t -> 1, -1",
        "board: hex 3",
        "board: tic-tac-toe\nrules: waiter-client",
        "sets: a\nplayed: a",
    ];
    for game in games {
        let Reply::Walk(walk) = reply(game, Task::Lecture(Default::default())) else { panic!() };
        let (first, titles) =
            (&walk.stages[0], walk.stages.iter().map(|stage| stage.title.as_str()).collect::<Vec<_>>());
        assert!(
            first.plot.is_none()
                && first.marks.notes.is_empty()
                && first.marks.circled.is_empty()
                && first.marks.claims.is_empty()
        );
        assert_eq!(titles.iter().position(|title| *title == "Answer"), Some(titles.len() - 1), "{game}");
        assert!(walk.stages.iter().all(|stage| !stage.html.is_empty() || stage.figure.is_some()), "{game}");
    }
}

#[test]
fn names_stay_text_in_every_export() {
    let game =
        "title: <i>x</i> *y* $z$ \\bye\nabout: 1. [a](b)\n| | =1+1 | \"a|b\" |\n| @x | 1 | 0 |\n| \"q\"\"\" | 0 | 1 |";
    let handout = |markup| {
        exported(game, Request::Handout { medium: Medium::File(markup), working: Working::default(), is_solved: true })
    };
    assert!(handout(Markup::Html).contains("&lt;i&gt;x") && !handout(Markup::Html).contains("<i>x"));
    assert!(handout(Markup::Latex).contains(r"\$z\$ \textbackslash{}bye"));
    let markdown = handout(Markup::Markdown);
    assert!(
        markdown.starts_with(
            "# &lt;i&gt;x&lt;/i&gt; \\*y\\* <span>\\$</span>z<span>\\$</span> \\\\bye\n\n1\\. &#91;a&#93;(b)"
        ),
        "{markdown}"
    );
    assert!(markdown.contains("| a\\|b |"));
    assert_eq!(exported(game, Request::GameCsv), ",\"'=1+1\",\"a|b\"\r\n\"'@x\",1,0\r\n\"q\"\"\",0,1\r\n");
    assert!(exported(game, Request::ResultsCsv).contains("optimal strategy,,Column,\"'=1+1\",0.5\r\n"));
}

#[test]
fn a_table_comes_back_from_its_csv() {
    let guarded = r#"| | "+1" | "'+1" | "''=a" | "' -b" | "'tis" |"#.to_owned() + "\n| @x | 1 | 2 | 3 | 4 | 5 |";
    let pairs = "| | \"a, b\" | c |\n| x | (1, -2) | (1/3, 0) |\n| y | (0.5, 7) | (2, 2) |";
    for game in ["1/3 -2.5; 4 0", pairs, &guarded] {
        let listing = |text: &str| solve(&read(text).unwrap()).game;
        assert_eq!(listing(&exported(game, Request::GameCsv)), listing(game));
    }
}
