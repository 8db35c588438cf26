//! The three notations of trees.

use maximin_exact::fraction;
use maximin_games::Game;
use maximin_games::game::{About, Form};
use maximin_games::tree::edit::{Edit, apply};
use maximin_games::tree::{Builder, InfoSet, Mover, Tree};
use maximin_notation::{Family, Format, inspect, read};

/// The last place up to `at` where `text` can be cut.
pub fn boundary_before(text: &str, at: usize) -> usize {
    (0..=at).rfind(|&at| text.is_char_boundary(at)).unwrap()
}

pub fn tree(text: &str) -> Tree {
    let game = read(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let Form::Tree(tree) = &game.form else { panic!("not a tree: {text}") };
    tree.clone()
}

fn game(tree: Tree) -> Game {
    Game { about: About::default(), form: Form::Tree(tree) }
}

const OUTLINE: &str = "title: Coin\nplayers: Ann, Bo\n\nchance\n  h 1/3 -> Bo [?]\n    l -> 1, 2 {end}\n  t 2/3 -> Bo [?]\n    l -> -1/2, 0\n";
const EFG: &str = r#"EFG 2 R "Coin" { "Ann" "Bo" }
""

c "" 1 "" { "h" 1/3 "t" 2/3 } 0
p "" 2 1 "?" { "l" } 0
t "end" 1 "" { 1, 2 }
p "" 2 1 "?" { "l" } 0
t "" 2 "" { -1/2, 0 }
"#;
const MERMAID: &str = r#"flowchart TD
  %% title: Coin
  %% players: Ann, Bo
  n0{"chance"}
  n0 -->|"h 1/3"| n1(("Bo [?]"))
  n1 -->|"l"| n2["(1, 2) {end}"]
  n0 -->|"t 2/3"| n3(("Bo [?]"))
  n3 -->|"l"| n4["(-1/2, 0)"]
  n1 -.- n3
"#;

#[test]
fn frozen_samples_convert_into_each_other() {
    for text in [OUTLINE, EFG, MERMAID] {
        let game = read(text).unwrap();
        assert_eq!([Format::Text, Format::Efg, Format::Mermaid].map(|to| to.write(&game)), [OUTLINE, EFG, MERMAID]);
    }
}

#[test]
fn other_spellings_give_the_same_tree() {
    let plain = tree("A\n  x -> B\n    z -> 1, -2\n  y -> 3, 4");
    for text in [
        "# note\r\nA\r\n\tx->B\r\n\t\tz → (1,-2)\r\n\r\n\ty --> 3 4",
        "```mermaid\ngraph LR; A -- x --> B ==>|z| T[(1, -2)]; A-- \"y\" ---U([3,4]):::big\nstyle A fill:#fff;\n```\nprose",
        "---\nconfig: x\n---\n%% note\nflowchart\nt>1, -2]\nb{{B}} -. z .-> t\na@{ shape: circle, label: \"A\" } -->|x| b\na -->|y| u[/3, 4/]",
        r#"EFG 2 D "" {"A" "B"} p "" 1 5 {"x" "y"} 1 "" {1 1} p "" 2 5 {"z"} 2 "" {-1 -4} t "" 1 t "" 3 "" {2 3}"#,
    ] {
        assert_eq!(tree(text), plain, "{text}");
    }
    assert_eq!(tree("A\n x -> B\n  y -> 2"), tree("A\n x -> B\n  y -> 2, -2"));
    assert_eq!(tree("Nature\n 25% a -> 1\n b (0.75) -> 2"), tree("chance\n a 1/4 -> 1\n b 3/4 -> 2"));
}

#[test]
fn tables_with_arrows_stay_tables() {
    for text in
        ["L R\n a->b 1 2\n a->c 3 4", "| | L |\n | a -> b | 1 |", "Routes\n  A->B  A->C\nx 1 2", "graph\n1 2\n3 4"]
    {
        assert_eq!(inspect(text, None).family, Family::Table, "{text}");
    }
}

#[test]
fn faults_name_their_line() {
    let efg = |nodes: &str| format!("EFG 2 R \"\" {{ \"A\" }}\n{}", nodes.replace('\'', "\""));
    for (text, line, words) in [
        (efg("c '' 1 '' { 'a' 0.333 'b' 0.333 'c' 0.333 } 0"), 2, "999/1000, not 1. For even odds, write 1/3"),
        (efg("c '' 1 '' { 'a' 0.33 'b' 0.66 } 0"), 2, "1/3, 2/3"),
        (efg("p '' 1 1 '' { 'a' } 0\np '' 1 1 '' { 'a' 'b' } 0"), 3, "2 moves"),
        (efg("p '' 1 1 '' { 'a' } 1 '' { 1 }\nt '' 1 '' { 2 }"), 3, "other payoffs"),
        (efg("t '' 0\nt '' 0"), 3, "complete"),
        ("A\n  x -> 1, 2\n  y -> B".into(), 3, "no moves"),
        ("A\n  x -> 1, 2\n    y -> 3, 4".into(), 2, "is payoffs"),
        ("A\n  x -> 1, 2\n y -> 3, 4".into(), 3, "lines up"),
        ("A\nx -> 1, 2".into(), 2, "Indent"),
        ("A\n x -> 1, 2\n y -> 1, 2, 3".into(), 3, "3 payoffs, but needs 2"),
        ("A\n x -> 1,000, 2".into(), 2, "comma inside"),
        ("players: A, B\nC\n x -> 1, 2".into(), 2, "not among"),
        ("chance\n x -> 1".into(), 2, "no probability"),
        ("A [s]\n x -> A [s]\n  y -> 1".into(), 2, "line 1"),
        ("graph TD\nA --> B\nB --> A".into(), 3, "cycle"),
        ("graph TD\nA --> T[1]\nB --> B".into(), 3, "cycle"),
        ("graph TD\nA --> B & T[1]\nB --> T".into(), 3, "two moves"),
        ("graph TD\nA --> T[1]\nB --> U[2]".into(), 3, "one root"),
        ("graph TD\nA --> B --> T[1, 2]\nA -.- B".into(), 2, "another mover"),
        ("graph TD\nA((x --> B".into(), 2, "never closed"),
    ] {
        let inspection = inspect(&text, None);
        let error = inspection.result.expect_err(&text);
        assert_eq!((inspection.family, error.line()), (Family::Tree, Some(line)), "{error}");
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn deep_trees_need_no_stack() {
    let mut builder = Builder::new(vec!["A".into()]);
    for _ in 0..30_000 {
        let moves = vec!["on".into()];
        builder
            .first_of_set(InfoSet { mover: Mover::Player(0), label: String::new(), moves, probabilities: vec![] }, "");
    }
    builder.leaf([fraction(1, 2)], "");
    let deep = game(apply(&builder.finish().unwrap(), &Edit::AddPlayer).unwrap());
    assert!(Format::Text.write(&deep).starts_with("EFG"));
    assert!([Format::Text, Format::Mermaid].iter().all(|format| read(&format.write(&deep)).unwrap() == deep));
}

pub fn hostile(random: &mut fastrand::Rng) -> String {
    let bits = "a|1|1/2| |  |\"|\\|\n|\t|,|;|:|#|@1|->|-->|→|[|]|{|}|(|)|chance|title|graph TD|%%|<br>|&|#35;|`|é|-|=";
    let bits: Vec<_> = bits.split('|').chain(["|"]).collect();
    (0..random.usize(..4)).map(|_| bits[random.usize(..bits.len())]).collect()
}

pub fn random_edit(random: &mut fastrand::Rng, tree: &Tree) -> Edit {
    let [node, other] = [(); 2].map(|()| random.usize(..=tree.nodes().len()));
    let (player, number) = (random.usize(..3), fraction(random.i64(-1..6), 5));
    match random.usize(..21) {
        0 => Edit::DeleteMove(node),
        1 => Edit::Prune(node),
        2 => Edit::SetMover(node, Mover::Chance),
        3 => Edit::SetMover(node, Mover::Player(player)),
        4 | 5 => Edit::RenameMove(node, hostile(random)),
        6 => Edit::SetPayoff(node, player, number),
        7 => Edit::SetProbability(node, number),
        8 | 9 => Edit::Join(node, other),
        10 | 11 | 14 => {
            Edit::JoinPaired(node, other, random.choice([vec![0, 1], vec![1, 0], vec![2, 0, 1], vec![0, 0]]).unwrap())
        }
        12 => Edit::Split(node),
        13 => [Edit::AddPlayer, Edit::RemoveLastPlayer][node % 2].clone(),
        15 => Edit::RenameSet(node, hostile(random)),
        16 => Edit::RenamePlayer(player, hostile(random)),
        _ => Edit::AddMove(node),
    }
}

/// The same tree with hostile names for its players, nodes and sets.
fn relabelled(random: &mut fastrand::Rng, tree: &Tree) -> Tree {
    let name = |_| Some(hostile(random)).filter(|name| !name.trim().is_empty()).unwrap_or("twin".into());
    let mut builder = Builder::new(tree.players.iter().map(name).collect());
    for node in tree.nodes() {
        let label = hostile(random);
        match tree.set_of(node) {
            None => builder.leaf(tree.payoffs(node).unwrap().to_vec(), &label),
            Some(set) if set < builder.so_far().sets().len() => builder.next_of_set(set, &label),
            Some(set) => {
                builder.first_of_set(InfoSet { label: hostile(random), ..tree.sets()[set].clone() }, &label);
            }
        }
    }
    builder.finish().unwrap()
}

#[test]
fn edited_trees_with_hostile_labels_read_back() {
    for seed in 0..1000 {
        let (mut random, mut tree) = (fastrand::Rng::with_seed(seed), tree("-> 0, 0"));
        for _ in 0..random.usize(..50) {
            tree = apply(&tree, &random_edit(&mut random, &tree)).unwrap_or(tree);
        }
        let about = About { title: hostile(&mut random), story: hostile(&mut random) };
        let game = Game { about, form: Form::Tree(relabelled(&mut random, &tree)) };
        for format in [Format::Text, Format::Efg, Format::Mermaid] {
            let text = format.write(&game);
            let (again, losses) = (read(&text).unwrap_or_else(|error| panic!("{error}\n{text}")), format.losses(&game));
            assert_eq!(again == game, losses.is_empty(), "{text}");
            assert!(losses.is_empty() || format == Format::Efg, "{losses:?}");
            assert_eq!(format.write(&again), text);
            let cut = &text[..boundary_before(&text, random.usize(..text.len()))];
            assert!(read(cut).err().is_none_or(|error| !error.to_string().is_empty()));
        }
    }
}

#[test]
fn mermaid_labels_have_named_characters() {
    let game = read("graph TD\nA((\"#alpha;&amp;#35;&notit;\")) --> B[1, 2]").unwrap();
    assert_eq!(game.players()[0], "α&#&notit;");
}
