//! The kinds of games, with an example of each.

use leptos::prelude::*;

use super::example::Example;
use crate::glossary::Glossary;
use crate::widgets::Fold;

#[component]
pub fn Map(open: RwSignal<bool>) -> impl IntoView {
    let kind = move |name: &'static str, meaning: &'static str, example: &'static str| {
        view! { <p class="card"><b>{name}</b> ". " {meaning} " " <Example text=example open /></p> }
    };
    view! {
        <p>"Eight questions sort a game. Each answer leads to an example."</p>
        <div class="map">
            <section>
                <h3>"How is the game written down?"</h3>
                {kind("Normal form", "As a table. Each player picks a whole plan.", include_str!("games/evening-table.txt"))}
                {kind("Extensive form", "As a tree of moves, in the order they are made.", include_str!("games/evening-out.txt"))}
            </section>
            <section>
                <h3>"How many choices are there?"</h3>
                {kind("Finite", "A few, so that a table can list them. A payoff may still hold a letter.", include_str!("games/hawk-dove.txt"))}
                {kind("Continuous", "Any number in an interval, such as a quantity. Formulas give the payoffs.", include_str!("games/cournot.txt"))}
            </section>
            <section>
                <h3>"When do the players move?"</h3>
                {kind("Static", "Once, and at the same time.", include_str!("games/prisoners-dilemma.txt"))}
                {kind("Dynamic", "In turns, so a move can answer an earlier one.", include_str!("games/entry.txt"))}
            </section>
            <section>
                <h3>"Do they see what has happened?"</h3>
                {kind("Perfect information", "Every earlier move is known. Backward induction solves it.", include_str!("games/ttt-maker-maker.txt"))}
                {kind("Imperfect information", "Some moves or cards are hidden, so it can pay to mix.", include_str!("games/kuhn.txt"))}
            </section>
            <section>
                <h3>"Do they know each other’s payoffs?"</h3>
                {kind("Complete information", "All payoffs are known to all, even if moves are hidden.", include_str!("games/bach-or-stravinsky.txt"))}
                {kind("Incomplete information", "A player’s type is private, and the others know only its odds.", include_str!("games/uncertain-meeting.txt"))}
            </section>
            <section>
                <h3>"Can a move reveal a type?"</h3>
                {kind("Static Bayesian", "No. All choose at once, as with sealed bids.", include_str!("games/first-price.txt"))}
                {kind("Signalling", "Yes. The informed player moves first, and the other updates a belief.", include_str!("games/beer-and-quiche.txt"))}
            </section>
            <section>
                <h3>"Can they make binding agreements?"</h3>
                {kind("Non-cooperative", "No. Each chooses alone, and an outcome must enforce itself.", include_str!("games/chicken.txt"))}
                {kind("Cooperative", "Yes. What matters is what each coalition can get, and how that is shared.", include_str!("games/trio.txt"))}
            </section>
            <section>
                <h3>"Are their interests opposed?"</h3>
                {kind("Zero-sum", "One player’s gain is the other’s loss, and the game has a value.", include_str!("games/market-stall.txt"))}
                {kind("General-sum", "Both can gain or lose together, and equilibria can differ in payoffs.", include_str!("games/stag-hunt.txt"))}
            </section>
        </div>
        <Fold title="Glossary"><Glossary /></Fold>
    }
}
