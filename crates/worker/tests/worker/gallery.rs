//! Snapshots of the lectures, exercises and tools of the gallery's games. `UPDATE_EXPECT=1` rewrites them.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use expect_test::expect_file;
use maximin_document::{GamePart, Illustration};
use maximin_notation::Family;
use maximin_teach::exercise::Attempt;
use maximin_worker::practice::{Answer, HandedIn, Request};
use maximin_worker::{Event, Job, Marks, Part, Reply, Task, run};

/// The search on these runs to the end of its budget.
const SLOW: [&str; 2] = ["cube", "hex-11"];

fn events(text: &str, task: Task) -> Vec<Event> {
    let mut events = Vec::new();
    let job = Job::new(text, None, task);
    run(&job, &mut |event| events.push(event));
    events
}

fn words(html: &str) -> String {
    let spaced =
        ["</p>", "</li>", "</td>", "</th>", "</div>"].iter().fold(html.to_owned(), |html, end| html.replace(end, " "));
    let text: String = spaced.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect();
    text.replace("&nbsp;", " ").trim().into()
}

fn marks(Marks { notes, lit, struck, circled, claims, .. }: &Marks) -> String {
    let plain =
        |kind: &str, parts: &[GamePart]| Vec::from_iter(parts.iter().map(|part| format!("{kind}:{}", part.token())));
    let notes = notes.iter().map(|(part, note)| format!("{}={note}", part.token())).collect();
    let claims = claims.iter().map(|(part, player)| format!("{}@{player}", part.token())).collect();
    [plain("lit", lit), plain("struck", struck), plain("circled", circled), notes, claims].concat().join(" ")
}

fn lines(event: &Event) -> Vec<String> {
    match event {
        Event::Section(section) => Vec::from_iter(section.parts.iter().map(|part| match part {
            Part::Html(html) => words(html),
            Part::Figure(figure) => figure.description(),
            Part::Controls(controls) => {
                maximin_document::render::text::plain(&maximin_document::control::in_words(controls))
            }
        })),
        Event::Reply(Reply::Walk(walk)) => Vec::from_iter(walk.stages.iter().map(|stage| {
            let plot = stage.plot.as_ref().map(|(_, layers)| format!(" plot:{layers}")).unwrap_or_default();
            format!("{}: {} [{}{plot}]", stage.title, words(&stage.html), marks(&stage.marks))
        })),
        Event::Reply(Reply::Equilibrium(picked)) => vec![format!("1 of {}: {}", picked.count, words(&picked.html))],
        Event::Reply(Reply::Practice(Answer { outline, marked: Some(marked) })) => {
            let asked = outline.questions.iter().find(|asked| asked.id == marked.handed_in.question).unwrap();
            [&marked.html].into_iter().chain(&asked.hints).chain([&asked.answer]).map(|html| words(html)).collect()
        }
        Event::Failed(message) => panic!("{message}"),
        _ => Vec::new(),
    }
}

fn transcript(text: &str) -> String {
    let mut tasks = vec![("Lecture".to_owned(), Task::Lecture(Default::default()))];
    let practice = |handed_in| Task::Practice(Request { keys: None, handed_in });
    let Event::Reply(Reply::Practice(Answer { outline, .. })) = &events(text, practice(None))[0] else { panic!() };
    for asked in &outline.questions {
        let attempt =
            Attempt { claims_none: true, mixtures: [vec!["1".into()], vec!["1".into()]], ..Attempt::of_value(1) };
        tasks.push((words(&asked.prompt), practice(Some(HandedIn { question: asked.id.clone(), attempt }))));
    }
    tasks.extend(match Family::of(text) {
        Family::Table | Family::Bayesian | Family::Auction | Family::Coalitional => vec![],
        Family::Impartial => vec![("Computer".into(), Task::ComputerMove { offer: vec![], seed: 0, thorough: true })],
        Family::Tree => vec![
            ("Induction".into(), Task::Induction { concept: None, rank: 0 }),
            ("Equilibrium".into(), Task::Equilibrium { concept: None, rank: 0 }),
        ],
        Family::Positional => vec![("Moves".into(), Task::MoveValues)],
        Family::Formula => vec![],
    });
    let mut transcript = words(&outline.setting) + "\n";
    for (title, task) in tasks {
        writeln!(transcript, "\n# {title}\n{}", Vec::from_iter(events(text, task).iter().flat_map(lines)).join("\n"))
            .unwrap();
    }
    transcript
}

#[test]
fn lectures_exercises_and_tools_are_unchanged() {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    for entry in fs::read_dir(package.join("../../src/gallery/games")).unwrap() {
        let game = entry.unwrap().path();
        let name = game.file_stem().unwrap().to_str().unwrap();
        if !SLOW.contains(&name) {
            let transcript = transcript(&fs::read_to_string(&game).unwrap());
            expect_file![package.join(format!("tests/worker/snapshots/{name}.txt"))].assert_eq(&transcript);
        }
    }
}
