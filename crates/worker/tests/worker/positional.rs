//! What the page is told about a positional game.

use maximin_games::positional::{Move, Winner};
use maximin_teach::View;
use maximin_worker::{Event, Job, Part, Reply, Task, run};

fn events(text: &str, task: Task) -> Vec<Event> {
    let mut events = Vec::new();
    run(&Job::new(text, None, task), &mut |event| events.push(event));
    assert_eq!(events.pop(), Some(Event::Done));
    events
}

/// The HTML of each section, in the order of sending.
fn sections(events: &[Event]) -> Vec<&str> {
    let parts =
        events.iter().flat_map(|event| if let Event::Section(section) = event { &section.parts[..] } else { &[] });
    parts.filter_map(|part| if let Part::Html(html) = part { Some(html.as_str()) } else { None }).collect()
}

fn reply(events: &[Event]) -> Option<&Reply> {
    events.iter().rev().find_map(|event| if let Event::Reply(reply) = event { Some(reply) } else { None })
}

#[test]
fn the_working_leaves_out_what_the_board_shows() {
    let events = events("board: tic-tac-toe", Task::Explain(View::default()));
    let has = |id: &str| events.iter().any(|event| matches!(event, Event::Section(section) if section.id == id));
    assert_eq!(["answer", "rules", "position", "moves"].map(has), [true, true, false, false]);
}

#[test]
fn move_values_come_with_threats_and_a_line() {
    let events = events("board: tic-tac-toe\nplayed: a1 b2 b1", Task::MoveValues);
    let Some(Reply::MoveValues(values)) = reply(&events) else { panic!("no values") };
    let holding: Vec<usize> =
        values.iter().filter(|(_, value)| value.winner == Winner::Draw).map(|one| one.0).collect();
    assert_eq!((values.len(), holding), (6, vec![2]));
    let [threats, advice] = sections(&events)[..] else { panic!("{events:?}") };
    assert!(threats.contains("threatens") && advice.starts_with(threats) && advice.contains("A best line"), "{advice}");
}

#[test]
fn waiter_offers_and_client_picks() {
    let text = "rules: waiter-client\nboard: tic-tac-toe";
    let offered = events(text, Task::ComputerMove { offer: Vec::new(), seed: 1, thorough: false });
    let Some(Reply::ComputerMove(waiter)) = reply(&offered) else { panic!("no offer") };
    assert_eq!((waiter.offer.len(), waiter.moves.len()), (2, 0));
    let picked = events(text, Task::ComputerMove { offer: waiter.offer.clone(), seed: 1, thorough: false });
    let Some(Reply::ComputerMove(client)) = reply(&picked) else { panic!("no pick") };
    assert!(matches!(&client.moves[..], [Move::Round { offer, pick }] if offer.contains(pick)));
    assert_eq!(events(text, Task::ComputerMove { offer: vec![0, 99], seed: 1, thorough: false }), []);
}

#[test]
fn only_a_proof_that_draws_gives_an_overlay() {
    assert!(matches!(reply(&events("board: bridg-it 3", Task::Overlay)), Some(Reply::Overlay(_))));
    assert_eq!(events("board: hex 11", Task::Overlay), []);
}

#[test]
fn the_rule_table_is_sent_as_it_fills() {
    let events = events("sets: a b / b c", Task::RuleTable);
    let [first, .., last] = sections(&events)[..] else { panic!("{events:?}") };
    assert!(first.contains("unknown") && !last.contains("unknown"), "{last}");
}

#[test]
fn the_game_tree_can_be_opened() {
    assert!(sections(&events("sets: a b / b c", Task::GameTree))[0].contains("data-open="));
}

#[test]
fn plays_are_counted_once_the_topic_is_open() {
    let counts = |topics: &[&str]| {
        let view = View { topics: topics.iter().map(ToString::to_string).collect(), ..View::default() };
        sections(&events("board: tic-tac-toe", Task::Explain(view))).iter().any(|html| html.contains("255,168"))
    };
    assert!(counts(&["count"]) && !counts(&[]));
}
