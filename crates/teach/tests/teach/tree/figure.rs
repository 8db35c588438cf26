//! The picture of a tree keeps its labels and its information sets apart, and its cost does not grow with the tree.

use itertools::Itertools;
use maximin_core::Rational;
use maximin_document::scene::{Rect, Scene, point};
use maximin_exact::fraction;
use maximin_games::tree::{Builder, InfoSet, Mover, Tree};
use maximin_teach::tree::figure::{Camera, Emphasis, Layout, Style, is_larger_across, scene};

use crate::support::misplaced_label;
use crate::support::trees::read_tree;

/// `moves` gives the labels of a node's moves from its depth and its place under its parent; none make a leaf.
fn grow(mut moves: impl FnMut(usize, usize) -> Vec<String>) -> Tree {
    let (mut builder, mut depths) = (Builder::new(vec!["Al".into(), "Bartholomew".into()]), Vec::new());
    while !builder.is_complete() {
        let (depth, index) = builder.next_place().map_or((0, 0), |(parent, index)| (depths[parent] + 1, index));
        depths.push(depth);
        let moves = moves(depth, index);
        if moves.is_empty() {
            builder.leaf([fraction(depths.len() as i64, 7), Rational::ZERO], "");
        } else if depth % 3 == 2 {
            let probabilities = vec![fraction(1, moves.len() as i64); moves.len()];
            builder.first_of_set(InfoSet { mover: Mover::Chance, label: String::new(), moves, probabilities }, "");
        } else {
            let mover = Mover::Player(depth % 3);
            builder.first_of_set(InfoSet { mover, label: String::new(), moves, probabilities: vec![] }, "");
        }
    }
    builder.finish().unwrap()
}

#[test]
fn labels_never_collide() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..200 {
        let tree = grow(|depth, _| (0..random.usize(..5 - depth)).map(|_| "move ".repeat(random.usize(..7))).collect());
        let collapsed = tree.nodes().filter(|_| random.u8(..12) == 0).collect();
        let layout = Layout::new(&tree, Style { across: round % 2 == 0, collapsed, ..Style::default() });
        let canvas = Rect::sized(20_000.0, 20_000.0);
        let scene = scene(&tree, &layout, Camera::fitted(&layout, &canvas), &canvas, &Emphasis::default());
        assert!(scene.labels().count() >= tree.nodes().filter(|&node| layout.is_shown(node)).count());
        assert_eq!(misplaced_label(&scene, &canvas), None, "{tree:?}");
    }
}

fn example(name: &str) -> Tree {
    let path = format!("{}/../../src/gallery/games/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    read_tree(&std::fs::read_to_string(path).unwrap())
}

fn whole(tree: &Tree, layout: &Layout, canvas: &Rect) -> Scene {
    scene(tree, layout, Camera::fitted(layout, canvas), canvas, &Emphasis::default())
}

/// A tree whose nodes are joined into sets at random, at any depth and with no regard for recall.
fn tangled(random: &mut fastrand::Rng) -> Tree {
    let players = ["Al", "Bartholomew the Younger of Ware", "Cy", "Di", "Ed", "Flo"][..random.usize(2..=6)].to_vec();
    let mut builder = Builder::new(players.iter().map(|&name| name.into()).collect());
    let (mut depths, joining) = (Vec::new(), random.u8(2..8));
    while !builder.is_complete() {
        let depth = builder.next_place().map_or(0, |(parent, _)| depths[parent] + 1);
        depths.push(depth);
        let sets = builder.so_far().sets().len();
        if random.usize(1..6) < depth {
            builder.leaf(players.iter().map(|_| fraction(random.i64(-20..20), 3)), "");
        } else if sets > 1 && random.u8(..10) < joining {
            builder.next_of_set(random.usize(sets.saturating_sub(4).max(1)..sets), "");
        } else {
            let moves = (0..random.usize(1..4)).map(|_| "go ".repeat(random.usize(..4))).collect();
            let label = ["", "", "set 1", "after a bet", &"long ".repeat(9)][random.usize(..5)].to_owned();
            let mover = Mover::Player(random.usize(..2));
            builder.first_of_set(InfoSet { mover, label, moves, probabilities: vec![] }, "");
        }
    }
    builder.finish().unwrap()
}

/// Every set is joined by lines or has a tag of its own. The lines meet no other line, node or text.
fn check_sets(tree: &Tree, layout: &Layout) {
    let mut tags = Vec::new();
    for (set, mut nodes) in tree.members().into_iter().enumerate() {
        nodes.retain(|&node| layout.is_shown(node));
        let lines = nodes.iter().tuple_windows().filter(|&(&a, &b)| layout.links.contains(&[a, b])).count();
        if layout.is_tagged[set] {
            assert!(lines == 0 && !layout.set_names[set].is_empty());
            tags.push((tree.sets()[set].mover, &layout.set_names[set]));
        } else {
            assert_eq!(lines, nodes.len().saturating_sub(1));
        }
    }
    assert!(tags.iter().all_unique());
    let shape = |node| {
        let (width, height) = layout.node_size(tree, node);
        Rect::around(layout.position(node), width, height)
    };
    let drawn =
        scene(tree, layout, Camera { zoom: 1.0, origin: point(0.0, 0.0) }, &layout.bounds(0), &Emphasis::default());
    let strip = |[a, b]: [usize; 2]| {
        let (from, to) = (layout.position(a), layout.position(b));
        assert!(if layout.style.across { from.x == to.x } else { from.y == to.y }, "a set is not level");
        Rect::around(from.towards(to, 0.5), to.x - from.x + 4.0, to.y - from.y + 4.0)
    };
    for &link @ [a, b] in &layout.links {
        let line = strip(link);
        let (from, to) = (shape(a), shape(b));
        assert!((to.left - from.right).max(to.top - from.bottom) >= 15.0, "a line is hidden by its nodes");
        let mut foreign = tree.nodes().filter(|&node| layout.is_shown(node) && !link.contains(&node));
        assert_eq!(foreign.find(|&node| shape(node).overlaps(&line)), None);
        let mut others = layout.links.iter().filter(|other| tree.set_of(other[0]) != tree.set_of(a));
        assert_eq!(others.find(|&&other| strip(other).overlaps(&line)), None);
        let mut texts = drawn.labels().filter(|label| !from.encloses(&label.bounds()) && !to.encloses(&label.bounds()));
        assert_eq!(texts.find(|label| label.bounds().overlaps(&line)), None);
    }
}

#[test]
fn information_sets_are_marked_without_crossings() {
    let (mut lines, mut tags) = (0, 0);
    for seed in 0..300 {
        println!("seed {seed}");
        let mut random = fastrand::Rng::with_seed(seed);
        let tree = tangled(&mut random);
        let collapsed: Vec<usize> = tree.nodes().filter(|_| seed % 3 == 0 && random.u8(..12) == 0).collect();
        let is_hidden = |node| tree.ancestors(node).skip(1).any(|above| collapsed.contains(&above));
        let layout =
            Layout::new(&tree, Style { across: seed % 2 == 0, collapsed: collapsed.clone(), ..Style::default() });
        assert!(tree.nodes().all(|node| layout.is_shown(node) != is_hidden(node)));
        check_sets(&tree, &layout);
        let canvas = Rect::sized(layout.bounds(0).width() + 20.0, layout.bounds(0).height() + 20.0);
        assert_eq!(misplaced_label(&whole(&tree, &layout, &canvas), &canvas), None);
        lines += layout.links.len();
        tags += layout.is_tagged.iter().filter(|&&is_tagged| is_tagged).count();
    }
    assert!(lines > 200 && tags > 200, "{lines} lines and {tags} tags");
}

#[test]
fn only_the_tangled_sets_of_poker_are_tagged() {
    for across in [false, true] {
        let [poker, signalling] = ["kuhn", "signalling"].map(example);
        let layout = |tree| Layout::new(tree, Style { across, ..Style::default() });
        let bobs: Vec<bool> = poker.sets().iter().map(|set| set.mover == Mover::Player(1)).collect();
        assert_eq!(layout(&poker).is_tagged, bobs);
        assert_eq!(layout(&signalling).links.len(), 2);
        [&poker, &signalling].into_iter().for_each(|tree| check_sets(tree, &layout(tree)));
    }
}

#[test]
fn the_gallery_trees_are_whole_and_labelled_on_a_phone() {
    let canvas = Rect::sized(360.0, 430.0);
    for name in ["kuhn", "signalling", "evening-out", "centipede", "ultimatum", "entry"] {
        let tree = example(name);
        let layout = Layout::new(&tree, Style { across: is_larger_across(&tree, canvas.width()), ..Style::default() });
        let scene = whole(&tree, &layout, &canvas);
        assert!(scene.labels().count() >= 2 * tree.nodes().len() - 1, "{name}");
        assert_eq!(misplaced_label(&scene, &canvas), None, "{name}");
    }
}

#[test]
fn long_names_are_written_in_full() {
    let (player, choice) =
        ("The Minister of Agriculture and Fisheries", "raise the tariff on imported grain by a tenth");
    let (tree, canvas) = (read_tree(&format!("{player}\n  {choice} -> 1\n  wait -> 0")), Rect::sized(800.0, 600.0));
    let scene = whole(&tree, &Layout::new(&tree, Style::default()), &canvas);
    let written = scene.labels().map(|label| &label.text).join(" ");
    assert!(written.contains(player) && written.contains(choice), "{written}");
}

#[test]
fn a_tree_too_small_for_labels_keeps_its_nodes_and_is_enlarged_at_one() {
    let tree = grow(|depth, _| vec!["move".to_owned(); if depth < 5 { 2 } else { 0 }]);
    let (layout, canvas) = (Layout::new(&tree, Style::default()), Rect::sized(360.0, 430.0));
    let camera = Camera::fitted(&layout, &canvas);
    assert!(!camera.shows_labels());
    assert_eq!(whole(&tree, &layout, &canvas).targets.len(), tree.nodes().len());
    let (root, closer) = (layout.position(0), camera.revealing(layout.position(0), &canvas).unwrap());
    assert!(closer.shows_labels() && closer.project(root).distance(camera.project(root)) < 1e-6);
}

#[test]
fn only_what_is_visible_is_drawn() {
    let two = || vec!["l".to_owned(), "r".to_owned()];
    let bushy = grow(|depth, _| if depth < 16 { two() } else { vec![] });
    let deep = grow(|depth, index| if depth < 20_000 && (depth == 0 || index == 1) { two() } else { vec![] });
    let canvas = Rect::sized(700.0, 450.0);
    for tree in [bushy, deep] {
        let layout = Layout::new(&tree, Style::default());
        let last = layout.position(tree.nodes().end - 1);
        let close = Camera { zoom: 1.0, origin: point(350.0 - last.x, 300.0 - last.y) };
        for camera in [Camera::fitted(&layout, &canvas), close] {
            let shapes = scene(&tree, &layout, camera, &canvas, &Emphasis::default()).shapes.len();
            assert!((3..3000).contains(&shapes), "{shapes} shapes at {camera:?}");
        }
    }
}
