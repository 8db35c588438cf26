use maximin_core::read;
use maximin_document::render::text::{plain, render};
use maximin_document::scene::{Label, Rect, point};
use maximin_document::{Block, Section};
use maximin_games::Analyses;
use maximin_games::coalitional::Coalition;
use maximin_teach::coalitional::figure::{Gesture, Imputations, Sharing};
use maximin_teach::exercise::{Attempt, Grade, Topic, mark};
use maximin_teach::{ALL_METHODS, Figure, Setting, View, family, working};

const GLOVES: &str = "players: A, B, C\nworth: A B = 12\nworth: A C = 12\nworth: A B C = 12";
const TOWNS: &str = "v(12) = 60; v(13) = 40; v(23) = 20; v(123) = 100";

fn sections(text: &str, allocation: Option<&str>) -> Vec<Section> {
    let settings = allocation.map(|text| (Setting::Allocation, text.to_owned())).into_iter().collect();
    let view = View { method: Some(ALL_METHODS.into()), settings, ..View::default() };
    working(&Analyses::of(&read(text).unwrap(), Default::default()), &view)
}

fn figures(text: &str) -> Vec<Figure> {
    let figure = |block| if let Block::Figure(picture) = block { picture.downcast::<Figure>().cloned() } else { None };
    sections(text, None).into_iter().flat_map(|section| section.blocks).filter_map(figure).collect()
}

#[test]
fn the_working_gives_each_proof() {
    for (text, allocation, said) in [
        ("voting: 2; 1, 1, 1", None, "add them up: x_A + x_B + x_C ≥ 3/2. But the shares sum to 1."),
        ("cost: A = 1\ncost: B = 1\ncost: A B = 3", None, "x_A + x_B ≤ 2. But the shares sum to 3."),
        ("cost: A = 1\ncost: B = 1\ncost: A B = 3", None, "There is no nucleolus."),
        (GLOVES, None, "The Shapley value lies outside it, as {A, B} objects."),
        (GLOVES, None, "Convex: no. B adds 12 - 0 = 12 to {A}, but 12 - 12 = 0 to the larger {A, C}."),
        (GLOVES, Some("6, 5, 1"), "{A, C} by 5 and {A, B} by 1."),
        (GLOVES, Some("6, 5, 2"), "These shares sum to 13, and an allocation must sum to 12."),
        (GLOVES, Some("6, 6"), "There are 2 numbers, and this game needs 3."),
        ("voting: 2; 2, 2, 1", None, "Superadditive: no."),
        ("voting: 9; 2, 2, 1", None, "No coalition wins"),
        ("airport: 8", None, "The Shapley value is (8)."),
        ("players: 7\nworth: size^2", None, "These are the first 120 of 5,040."),
        ("(3, 3) (0, 5)\n(5, 0) (1, 1)", None, "The core is the segment from (1, 5) to (5, 1)."),
    ] {
        let working = render(&sections(text, allocation), 10_000);
        assert!(working.contains(said), "{text}\n{working}");
    }
}

#[test]
fn any_right_answer_passes_and_a_wrong_one_is_explained() {
    let tied = "network: s-a 3, s-b 3, a-b 1";
    for (text, topic, typed, grade, reason) in [
        (TOWNS, Topic::Core, "40 30 30", Grade::Right, "no coalition objects"),
        (TOWNS, Topic::Core, "(80, 20, 0)", Grade::Right, "no coalition objects"),
        (
            TOWNS,
            Topic::Core,
            "20, 20, 60",
            Grade::Wrong,
            "{1, 2} objects to your allocation: alone it does better by 20.",
        ),
        (TOWNS, Topic::Core, "none", Grade::Wrong, "do not contradict"),
        (TOWNS, Topic::Core, "50, 50", Grade::Unusable, "Give 3 shares"),
        (GLOVES, Topic::Objection, "c, a", Grade::Right, "{A, C} gets 8, and is worth 12."),
        (GLOVES, Topic::Objection, "BC", Grade::Wrong, "no reason to leave"),
        (GLOVES, Topic::Objection, "D", Grade::Unusable, "“D” is not a player"),
        (GLOVES, Topic::Shapley, "9|3|3", Grade::Wrong, "as Banzhaf does"),
        (GLOVES, Topic::Shapley, "8|2|1", Grade::Wrong, "sum to 11"),
        (TOWNS, Topic::Shapley, "43.33|33.33|23.33", Grade::Wrong, "close"),
        (GLOVES, Topic::Nucleolus, "8|2|2", Grade::Wrong, "an excess of 2 to {A, B} and {A, C}"),
        (GLOVES, Topic::Nucleolus, "13|-1|0", Grade::Wrong, "no imputation"),
        (tied, Topic::Bird, "1|3", Grade::Right, "cheapest tree"),
        (tied, Topic::Bird, "2|2", Grade::Wrong, "No tree"),
        (
            "parameter: t = 1 in [0, 9]\nv(12) = t; v(3) = 2; v(N) = 6",
            Topic::CoreRange,
            "2t <= 8",
            Grade::Right,
            "just the values",
        ),
        (
            "parameter: t = 1 in [0, 9]\nv(12) = t; v(3) = 2; v(N) = 6",
            Topic::CoreRange,
            "t < 4",
            Grade::Wrong,
            "at t = 4",
        ),
    ] {
        let game = read(text).unwrap();
        let analyses = Analyses::of(&game, Default::default());
        let examiner = family(&analyses).examiner();
        let question = examiner.questions().into_iter().find(|question| question.topic == topic).unwrap();
        let attempt = Attempt::of_formulas(typed.split('|').map(String::from).collect());
        let marking = mark(&*examiner, &question, &attempt, Default::default()).unwrap();
        assert!(
            marking.grade == grade && plain(&marking.reason).contains(reason),
            "{typed}: {}",
            plain(&marking.reason)
        );
    }
}

fn imputations(text: &str) -> Imputations {
    let Figure::Sharing(figure) = figures(text).swap_remove(0) else { panic!() };
    let Sharing::Imputations(figure) = *figure else { panic!() };
    figure
}

#[test]
fn a_drag_moves_the_ring_or_a_line_in_round_steps() {
    let (figure, whole) = (imputations(TOWNS), Rect::sized(500.0, 400.0));
    let [line, .., ring] = figure.grips(&whole, true)[..] else { panic!() };
    let set = |text: &str| Some(Gesture::Set(Setting::Allocation, text.into()));
    assert_eq!(figure.dragged(&whole, [ring, point(ring.x, -50.0)], true), set("100, 0, 0"));
    // The triangle is 308 pixels high.
    assert_eq!(figure.dragged(&whole, [ring, point(ring.x, 354.0 - 0.1 * 308.0)], true), set("10, 45, 45"));
    let lowered = [line, line.moved(0.0, 0.25 * 308.0)];
    assert_eq!(figure.dragged(&whole, lowered, true), Some(Gesture::Amount(Coalition(0b110), "45".into())));
    assert_eq!(figure.grips(&whole, false), [ring]);
    let turned = imputations("airport: 1, 2, 3, 4").dragged(&whole, [ring, ring.moved(100.0, 0.0)], true);
    assert_eq!(turned, Some(Gesture::Set(Setting::Turn, "80".into())));
}

#[test]
fn no_label_is_clipped_or_covers_another() {
    let long =
        "players: Luxembourg, Netherlands, Liechtenstein\nworth: Luxembourg Netherlands = 1000000/7\nworth: N = 200000";
    let network = "network: s-a 4, s-b 5, s-c 3, s-d 9, a-b 2, a-c 12, b-d 1, c-d 7, a-d 3, b-c 8";
    for text in
        [GLOVES, TOWNS, long, network, "airport: 8, 11, 13, 18", "voting: 30; 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1"]
    {
        for (figure, (width, height)) in
            itertools::iproduct!(figures(text), [(330.0, 320.0), (520.0, 360.0), (600.0, 260.0)])
        {
            let labels = Vec::from_iter(figure.scene(width, height, &[]).labels().cloned());
            for (at, label) in labels.iter().enumerate() {
                let is_clear = !labels[..at].iter().map(Label::bounds).any(|other| other.overlaps(&label.bounds()));
                assert!(
                    is_clear && Rect::sized(width, height).encloses(&label.bounds()),
                    "{text}: {label:?} at {width}"
                );
            }
        }
    }
}
