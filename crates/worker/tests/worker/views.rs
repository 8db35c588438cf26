//! The page, its lecture and its handouts are views of one document.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use maximin_document::render::html::escape;
use maximin_document::{Illustration, Markup, Role};
use maximin_games::Analysis;
use maximin_notation::Family;
use maximin_teach::Figure;
use maximin_teach::walk::Stage;
use maximin_teach::{Concept, Look, View};
use maximin_worker::export::{Medium, Request, Working};
use maximin_worker::{Event, Job, Kept, Part, Rendered, RenderedStage, Reply, Task, run_keeping};

/// The search on these runs to the end of its budget.
const SLOW: [&str; 2] = ["cube", "hex-11"];
const MOVE_VALUES: &str = "The value of each move";
/// The table of these sections is the game with marks, and a slide puts those on the game beside it.
const MARKED_ON_THE_GAME: [&str; 3] = ["bounds", "saddle", "best-responses"];
const ENTRY: &str = "Entrant\n  Out -> 0, 2\n  In -> Incumbent\n    Fight -> -1, -1\n    Share -> 1, 1";

/// One worker, asked about one game.
struct Desk {
    kept: Kept,
    text: String,
    continued: Vec<Analysis>,
}

impl Desk {
    fn of(text: &str) -> Self {
        Self { kept: Kept::default(), text: text.into(), continued: Vec::new() }
    }

    fn events(&mut self, task: Task) -> Vec<Event> {
        let (job, mut events) = (Job { unlimited: self.continued.clone(), ..Job::new(&self.text, None, task) }, vec![]);
        run_keeping(&mut self.kept, &job, &mut |event| events.push(event));
        assert_eq!(events.pop(), Some(Event::Done));
        events
    }

    fn reply(&mut self, task: Task) -> Option<Reply> {
        let reply = |event| if let Event::Reply(reply) = event { Some(reply) } else { None };
        self.events(task).into_iter().filter_map(reply).next_back()
    }

    /// The last of the sections with each id.
    fn sections(&mut self, task: Task) -> Vec<Rendered> {
        let mut sections: Vec<Rendered> = Vec::new();
        for event in self.events(task) {
            let Event::Section(section) = event else { continue };
            match sections.iter_mut().find(|earlier| earlier.id == section.id) {
                Some(earlier) => *earlier = section,
                None => sections.push(section),
            }
        }
        sections
    }

    /// What the reader sees: one tab of each kind, and the topics that are open.
    fn page(&mut self, view: &View) -> Vec<Rendered> {
        let mut sections = self.sections(Task::Explain(view.clone()));
        for (role, picked) in [(Role::Method, &view.method), (Role::Picture, &view.look.picture)] {
            let tabs = ids(&sections, role);
            let shown = tabs.iter().find(|&id| Some(id) == picked.as_ref()).or(tabs.first());
            sections.retain(|section| section.role != role || Some(&section.id) == shown);
        }
        sections.retain(|section| section.role != Role::Further || view.topics.contains(&section.id));
        sections
    }

    /// What the page says under the tree or the board.
    fn caption(&mut self, look: &Look) -> String {
        match Family::of(&self.text) {
            Family::Table => String::new(),
            Family::Tree => {
                let picked = self.reply(Task::Equilibrium { concept: look.concept, rank: look.rank });
                picked.unwrap().try_as_equilibrium().unwrap().html
            }
            Family::Bayesian | Family::Auction | Family::Formula | Family::Coalitional | Family::Impartial => {
                String::new()
            }
            Family::Positional => {
                let legend = self.reply(Task::Overlay).and_then(Reply::try_as_overlay).map(|overlay| overlay.legend);
                let advice = if look.values { self.sections(Task::MoveValues) } else { Vec::new() };
                format!("<p>{}</p>{}", escape(&legend.unwrap_or_default()), advice.iter().map(words).join(""))
            }
        }
    }

    /// The words of the slides, and their whole figures.
    fn slides(&mut self, view: &View) -> (Vec<String>, Vec<Figure>) {
        let stages = self.reply(Task::Lecture(view.clone())).unwrap().try_as_walk().unwrap().stages;
        let words = passages(&stages.iter().map(|stage| &stage.html).join(""));
        let figure = |stage: RenderedStage| {
            stage.figure.or(stage.plot.filter(|(_, layers)| *layers == Stage::ALL_LAYERS).map(|(plot, _)| plot))
        };
        (words, stages.into_iter().filter_map(figure).collect())
    }

    fn export(&mut self, request: Request) -> String {
        self.reply(Task::Export(request)).unwrap().try_as_files().unwrap().swap_remove(0).content
    }

    fn handout(&mut self, view: &View, markup: Markup) -> String {
        let working = Working { view: view.clone(), outlook: None };
        self.export(Request::Handout { medium: Medium::File(markup), working, is_solved: true })
    }

    fn figure(&mut self, look: Look) -> String {
        self.export(Request::Figures(View { look, ..View::default() }))
    }

    /// A view that differs from the first in all that the game offers.
    fn another_view(&mut self) -> View {
        let offered = self.sections(Task::Explain(View::default()));
        let picture = ids(&offered, Role::Picture).pop();
        let look = Look { picture, concept: Some(Concept::Nash), rank: 1, values: true, ..Look::default() };
        let (method, topics) = (ids(&offered, Role::Method).pop(), ids(&offered, Role::Further));
        let settings = [(maximin_teach::Setting::Discount, "1/3".into())].into();
        View { flipped: true, method, topics, settings, label: Some(2), look }
    }
}

fn ids(sections: &[Rendered], role: Role) -> Vec<String> {
    sections.iter().filter(|section| section.role == role).map(|section| section.id.clone()).collect()
}

/// A section's HTML, with what `figure` writes for each figure.
fn html(section: &Rendered, figure: impl Fn(&Figure) -> String) -> String {
    let part = |part: &Part| match part {
        Part::Html(html) => html.clone(),
        Part::Controls(controls) => {
            maximin_document::render::html::blocks(&[maximin_document::Block::Controls(controls.clone())])
        }
        Part::Figure(one) => format!("<p>{}</p>", escape(&figure(one))),
    };
    section.parts.iter().map(part).join("")
}

fn words(section: &Rendered) -> String {
    html(section, |_| String::new())
}

fn without_tables(html: &str) -> String {
    html.split("<table").map(|piece| piece.split_once("</table>").map_or(piece, |(_, after)| after)).join("")
}

/// The text of each paragraph, item, row, formula and figure's title, but not of the page's controls.
fn passages(html: &str) -> Vec<String> {
    let mut passages = vec![(false, String::new())];
    for (tag, text) in html.split('<').filter_map(|piece| piece.split_once('>')) {
        let name = tag.trim_start_matches('/').split(' ').next().unwrap();
        if ["p", "li", "tr", "div", "ul", "h2", "h3", "caption", "summary", "title"].contains(&name) {
            passages.push((false, String::new()));
        }
        let (is_control, passage) = passages.last_mut().unwrap();
        *is_control |= name == "button" || tag.contains("aside hint");
        passage.extend([if ["td", "th", "sub"].contains(&name) { " " } else { "" }, text]);
    }
    let words = |(is_control, passage): (bool, String)| (!is_control).then(|| passage.split_whitespace().join(" "));
    passages.into_iter().filter_map(words).filter(|passage| !passage.is_empty()).collect()
}

/// The first of `wanted` that `view` does not have in its turn.
fn first_missing<'a>(wanted: &'a [String], view: &[String]) -> Option<&'a String> {
    let mut rest = view.iter();
    wanted.iter().find(|&passage| !rest.any(|shown| shown == passage))
}

/// The numbers and the long words of a text, which every markup writes alike.
fn tokens(text: &str) -> Vec<String> {
    let numbers = text.split(|letter: char| !letter.is_ascii_digit()).filter(|number| number.len() > 1);
    let words = text.split(|letter: char| !letter.is_ascii_alphabetic()).filter(|word| word.len() > 5);
    numbers.chain(words).map(String::from).collect()
}

#[test]
fn the_lecture_and_the_handouts_of_every_example_say_all_that_the_page_says() {
    let mut faults = Vec::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../src/gallery/games")).unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_str().unwrap();
        if SLOW.contains(&name) {
            continue;
        }
        let desk = &mut Desk::of(&fs::read_to_string(&file).unwrap());
        for view in [View::default(), desk.another_view()] {
            let (page, (slides, projected)) = (desk.page(&view), desk.slides(&view));
            let handout = desk.handout(&view, Markup::Html);
            let printed = passages(&handout);
            let files = [Markup::Latex, Markup::Markdown].map(|markup| (markup, tokens(&desk.handout(&view, markup))));
            let mut check = |place: &str, said: &[String], shown: &[String]| {
                faults.extend(first_missing(said, shown).map(|lost| format!("{name}, {place}: {lost}")));
            };
            check("caption", &passages(&desk.caption(&view.look)), &printed);
            for section in &page {
                let said = words(section);
                let spoken =
                    if MARKED_ON_THE_GAME.contains(&&*section.id) { without_tables(&said) } else { said.clone() };
                check("slides", &passages(&spoken), &slides);
                check("handout", &passages(&html(section, Figure::description)), &printed);
                for (markup, file) in &files {
                    check(&format!("{markup:?}"), &tokens(&passages(&said).join(" ")), file);
                }
            }
            for part in page.iter().flat_map(|section| &section.parts) {
                assert!(!matches!(part, Part::Figure(figure) if !projected.contains(figure)), "{name} loses a figure");
            }
            // The page has the values of the moves as letters on the board.
            let titles = page.iter().map(|section| &*section.title).chain(view.look.values.then_some(MOVE_VALUES));
            let is_on_page = |heading: &&str| titles.clone().any(|title| heading.ends_with(&escape(title)));
            let headings = handout.split("<h2>").skip(1).map(|rest| rest.split_once("</h2>").unwrap().0);
            faults.extend(headings.filter(|heading| !is_on_page(heading)).map(|extra| format!("{name} adds {extra}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The labels of an SVG file that are set in bold.
fn bold(svg: &str) -> Vec<&str> {
    svg.split("font-weight=\"bold\">").skip(1).map(|rest| rest.split_once('<').unwrap().0).collect()
}

#[test]
fn an_exported_tree_has_the_picked_equilibrium_and_the_layout() {
    let desk = &mut Desk::of(ENTRY);
    let mut played = |look| {
        let svg = desk.figure(look);
        ["Out", "In", "Fight", "Share"].into_iter().filter(|name| bold(&svg).contains(name)).collect_vec()
    };
    assert_eq!(played(Look::default()), ["In", "Share"]);
    assert_eq!(played(Look { concept: Some(Concept::Nash), ..Look::default() }), ["Out", "Fight"]);
    assert!(desk.figure(Look { across: Some(true), ..Look::default() }).contains(">(0, 2)<"));
    assert!(!desk.figure(Look { across: Some(false), ..Look::default() }).contains(">(0, 2)<"));
    assert!(!desk.figure(Look { collapsed: vec![2], ..Look::default() }).contains("Fight"));
    let unsolved =
        Request::Handout { medium: Medium::File(Markup::Html), working: Working::default(), is_solved: false };
    assert!(!bold(&desk.export(unsolved)).contains(&"Share"));
}

#[test]
fn an_exported_board_has_the_proof_and_the_values_that_are_switched_on() {
    let desk = &mut Desk::of("sets: a b / c d");
    let [proved, bare] = [false, true].map(|hides_proof| desk.figure(Look { hides_proof, ..Look::default() }));
    assert!(proved.matches("<polyline").count() > bare.matches("<polyline").count());
    let desk = &mut Desk::of("board: tic-tac-toe\nplayed: b2");
    let mut values = |values| {
        let svg = desk.figure(Look { values, ..Look::default() });
        ["D", "L"].map(|letter| bold(&svg).iter().filter(|label| **label == letter).count())
    };
    assert_eq!([values(false), values(true)], [[0, 0], [4, 4]]);
}

#[test]
fn a_worker_computes_nothing_twice_for_one_game() {
    let desk = &mut Desk::of("sets: a b / b c");
    let [first, second] = [(); 2].map(|()| desk.events(Task::RuleTable));
    assert!(first.len() > 1, "the table is reported while it is filled");
    assert_eq!(second, first[first.len() - 1..]);
    desk.continued = vec![Analysis::Outcome];
    assert_eq!(desk.events(Task::RuleTable), first);
    desk.text = "sets: a b c".into();
    assert_ne!(desk.events(Task::RuleTable).last(), first.last());
}
