//! Running the solvers against the clock.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use maximin_core::Analysis;
use maximin_games::analysis::Allowance;

/// How long past the deadline a solver has to notice it. One operation on huge numbers can take much longer,
/// so after this the program goes on without it.
const GRACE: Duration = Duration::from_millis(100);

/// Runs `job`, on its own thread if there is a deadline. Returns what it sent in time and, if it ended in time, what it returned.
pub fn run<Item: Send + 'static, End: Send + 'static>(
    deadline: Option<Instant>,
    unlimited: Vec<Analysis>,
    job: impl FnOnce(Allowance, &mut dyn FnMut(Item)) -> End + Send + 'static,
) -> (Vec<Item>, Option<End>) {
    if deadline.is_none() {
        let mut items = Vec::new();
        let end = job(Allowance { unlimited: &unlimited, ..Allowance::default() }, &mut |item| items.push(item));
        return (items, Some(end));
    }
    let (sender, receiver) = mpsc::channel();
    let worker = thread::spawn(move || {
        let late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        // Sending fails only once nobody waits for the result.
        job(Allowance { unlimited: &unlimited, interrupt: &late }, &mut |item| drop(sender.send(item)))
    });
    let cutoff = deadline.and_then(|deadline| deadline.checked_add(GRACE));
    let mut items = Vec::new();
    loop {
        let left = cutoff.map_or(Duration::MAX, |cutoff| cutoff.saturating_duration_since(Instant::now()));
        match receiver.recv_timeout(left) {
            Ok(item) => items.push(item),
            Err(RecvTimeoutError::Timeout) => return (items, None),
            Err(RecvTimeoutError::Disconnected) => {
                return (items, Some(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))));
            }
        }
    }
}
