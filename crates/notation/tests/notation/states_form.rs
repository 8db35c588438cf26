//! The form of a game with states, and of a signalling tree.

use maximin_games::game::Form;
use maximin_games::tree::signalling::SignallingGame;
use maximin_notation::states_form::StatesDraft;
use maximin_notation::{Draft, Family, Format, inspect, keep_comments, read};

const MEETING: &str = "title: Meeting\nplayers: Ann, Bo\nparameter: p = 1/3 in [0, 1]\n\n\
    # she hopes so\nstate: p, Bo is keen\n| | B | S |\n| B | 2, 1 | 0, 0 |\n| S | 0, 0 | 1, 2p |\n\n\
    state: 1 - p, rainy, Bo is shy # or busy\n(2, 0) (0, 2)\n(0, 1) (0.5, 0)\n";

const BEER: &str = "title: Beer\nabout: A story.\nplayers: Guest, Host\nparameter: p = 0.9 in [0, 1]\n\nchance\n  \
    strong p -> Guest [bold]\n    beer -> Host [saw beer]\n      duel -> 1, 0\n      pass -> 3, 1 {best}\n    \
    quiche -> Host [breakfast]\n      duel' -> 0, 0\n      pass' -> 2, 1\n  # the rare type\n  \
    weak 1 - p -> Guest\n    beer -> Host [saw beer]\n      duel -> 0, 1\n      pass -> 2, 0\n    \
    quiche -> Host [breakfast]\n      duel' -> 1, 1\n      pass' -> 3p, 0.5\n";

fn draft_of(text: &str) -> Option<StatesDraft> {
    StatesDraft::of(text, None, &mut inspect(text, None))
}

/// The text after an edit, as the page makes it.
fn edited(text: &str, change: impl FnOnce(&mut StatesDraft) -> Option<()>) -> String {
    let mut found = inspect(text, None);
    let mut draft = StatesDraft::of(text, None, &mut found).unwrap_or_else(|| panic!("no form for\n{text}"));
    change(&mut draft).expect("the edit is made");
    keep_comments(&found.comments, text, draft.to_text())
}

/// The same for a change that cannot be refused.
fn changed(text: &str, change: impl FnOnce(&mut StatesDraft)) -> String {
    edited(text, |draft| {
        change(draft);
        Some(())
    })
}

fn with_table(text: &str, state: usize, change: impl FnOnce(&mut Draft<'static>)) -> String {
    edited(text, |draft| {
        let mut table = draft.states[state].table.clone();
        change(&mut table);
        draft.set_table(state, table)
    })
}

fn prior(text: &str) -> Vec<String> {
    draft_of(text).unwrap().states.into_iter().map(|state| state.probability).collect()
}

#[test]
fn writing_a_form_keeps_the_game_its_spelling_and_its_comments() {
    let reordered = "state: 1/2, Bo is a\n| | L | R |\n| U | 1 | 2 |\nstate: 1/2, Bo is b\nentries: losses\n| | R | L |\n| U | 3 | 4 |";
    for text in [MEETING, reordered] {
        assert_eq!(read(&edited(text, |_| Some(()))).unwrap(), read(text).unwrap(), "{text}");
    }
    let written = edited(MEETING, |_| Some(()));
    for kept in ["# she hopes so\nstate: p,", "# or busy\nstate: 1 - p, rainy, Bo is shy", "(0.5, 0)", "1, 2p"] {
        assert!(written.contains(kept), "{kept} in\n{written}");
    }
    assert_eq!(edited(BEER, |_| Some(())), BEER);
}

#[test]
fn every_key_of_a_box_reads_back() {
    let typed =
        ["(1 - p)/2", "1/3", "0.25", "30%", "a, b is \"c\" -> [d] {e} #f", "min(p, 1), -2", "type 1", "state: 2"];
    for text in [MEETING, BEER] {
        let informed = usize::from(text == MEETING);
        for so_far in typed.iter().flat_map(|word| (0..=word.len()).map(|end| word[..end].trim())) {
            let state =
                |text: String| draft_of(&text).unwrap_or_else(|| panic!("no form for\n{text}")).states.remove(1);
            let probability = changed(text, |draft| draft.states[1].probability = so_far.into());
            assert_eq!(state(probability.clone()).probability, so_far, "{probability}");
            let named = changed(text, |draft| draft.states[1].types[informed] = so_far.into());
            assert_eq!(state(named.clone()).types[informed], so_far, "{named}");
            for player in 0..2 {
                let labelled = with_table(text, 0, |table| table.strategies[player][1] = so_far.into());
                assert_eq!(state(labelled.clone()).table.strategies[player][1], so_far, "{labelled}");
            }
            let filled = with_table(text, 1, |table| table.cells[2] = so_far.to_owned().into());
            assert_eq!(state(filled.clone()).table.cells[2], so_far, "{filled}");
        }
    }
}

#[test]
fn actions_and_players_change_in_every_state() {
    let grown = with_table(MEETING, 1, |table| table.insert_strategy(1, usize::MAX));
    let renamed = with_table(&grown, 0, |table| table.players[1] = "Cy, Jr".into());
    let three = changed(&renamed, |draft| draft.change_tables(&Draft::add_player));
    let Form::Bayesian(game) = read(&edited(&three, |draft| draft.remove_action(0, 0, 0))).unwrap().form else {
        panic!()
    };
    assert_eq!(game.actions.iter().map(Vec::len).collect::<Vec<_>>(), [1, 3, 2]);
    assert_eq!((&*game.players[1], &game.types[1][..]), ("Cy, Jr", &["keen".to_owned(), "shy".into()][..]));

    let mut draft = draft_of(MEETING).unwrap();
    let clashing = Draft { players: vec!["bo".into(), "Bo".into()], ..draft.states[0].table.clone() };
    assert_eq!(draft.set_table(0, clashing), None);
}

#[test]
fn a_table_of_the_wrong_shape_is_marked_and_mended_in_its_own_grid() {
    let text = "state: 1/2, Bo is a\n1 2\n3 4\nstate: 1/2, Bo is b\n5 6";
    assert_eq!(draft_of(text).unwrap().state_of(&read(text).unwrap_err()), Some(1));
    assert!(read(&with_table(text, 1, |table| table.insert_strategy(0, usize::MAX))).is_ok());
    assert!(read(&edited(text, |draft| draft.remove_action(0, 0, 0))).is_ok());
}

#[test]
fn new_states_keep_the_sum_of_the_prior() {
    let two = StatesDraft::doubling(inspect("1 2\n3 4", None).draft.unwrap()).to_text();
    let three = edited(&two, StatesDraft::add);
    assert_eq!(prior(&three), ["1/3"; 3]);
    assert_eq!(draft_of(&three).unwrap().types(1), ["type 1", "type 2", "type 3"]);
    assert_eq!(prior(&edited(&three, |draft| draft.remove(0))), ["1/2"; 2]);
    for text in [MEETING, BEER] {
        let copied = edited(&edited(text, |draft| draft.duplicate(0)), StatesDraft::add);
        assert_eq!(prior(&copied), ["p/2", "p/2", "(1 - p)/2", "(1 - p)/2"]);
        assert!(read(&copied).is_ok(), "{copied}");
    }
    let weights = changed(&three, |draft| draft.set_prior(vec!["1".into(), "2".into(), "1".into()]));
    assert_eq!(draft_of(&weights).unwrap().scaled_prior().unwrap(), ["1/4", "1/2", "1/4"]);
}

#[test]
fn a_type_is_renamed_in_all_its_states_but_never_merged() {
    let text =
        "players: A, B\nstate: 1/4, A is lo, B is x\n1\nstate: 1/4, A is hi, B is x\n2\nstate: 1/2, A is lo, B is y\n3";
    let mut draft = draft_of(&edited(text, |draft| draft.rename_type(0, 0, "low"))).unwrap();
    assert_eq!(draft.states.iter().map(|state| &state.types[0]).collect::<Vec<_>>(), ["low", "hi", "low"]);
    assert_eq!([draft.rename_type(0, 0, "HI"), draft.rename_type(0, 0, " ")], [None; 2]);
}

#[test]
fn a_signalling_tree_grows_and_shrinks_with_its_names() {
    let renamed = with_table(BEER, 1, |table| table.strategies[0] = vec!["ale".into(), "toast".into()]);
    assert!(renamed.contains("ale -> Host [saw ale]") && renamed.contains("toast -> Host [breakfast]"), "{renamed}");
    let shrunk = edited(&edited(BEER, |draft| draft.remove_action(0, 0, 0)), |draft| draft.remove_action(0, 1, 0));
    assert!(shrunk.contains("Guest [bold]\n    quiche -> Host [breakfast]\n      pass' -> 2, 1\n  #"), "{shrunk}");

    let grown = (0..2).fold(edited(BEER, StatesDraft::add), |text, player| {
        with_table(&text, 0, |table| table.insert_strategy(player, 9))
    });
    let Form::Tree(tree) = read(&grown).unwrap().form else { panic!() };
    let game = SignallingGame::of(&tree).unwrap();
    assert_eq!([game.types.len(), game.messages.len(), game.messages[2].replies.len()], [3; 3]);
    let draft = draft_of(&grown).unwrap();
    assert_eq!((draft.node(1, None), tree.label(draft.node(0, Some(1)).unwrap())), (Some(game.types[1].node), "best"));
    assert_eq!(draft.node(2, Some(8)), tree.nodes().last());
}

#[test]
fn only_signalling_trees_have_the_form_in_any_notation() {
    let game = read(BEER).unwrap();
    for format in [Format::Efg, Format::Mermaid] {
        let text = format.write(&game);
        assert_eq!(read(&edited(&text, |_| Some(()))).unwrap(), read(&text).unwrap());
    }
    let others = [
        BEER.replace("breakfast", "saw beer").replace('\'', ""),
        BEER.replace("duel'", "flee"),
        "A\n  a -> 1\n  b -> 2".into(),
    ];
    for text in others {
        assert_eq!((Family::of(&text), read(&text).is_ok(), draft_of(&text)), (Family::Tree, true, None));
    }
}
