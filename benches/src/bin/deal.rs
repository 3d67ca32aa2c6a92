//! Puzzles dealt a second on one core, each with its solution as text.
//!
//! Usage: `deal`

use std::hint::black_box;
use std::time::Duration;

use make24_benches::median_time;
use make24_engine::{Deal, Deck, Level, Preset, Rules};

fn main() {
    let wide = Deck::new(Preset::Standard).with_range(1..=100).unwrap();
    let of = |deck| Deal::new(deck, Rules::default(), 1).with_targets(10..=100);
    let countdown = Deal::new(Deck::new(Preset::Countdown), Rules::new(Preset::Countdown), 1).with_targets(100..=999);
    let split = of(wide).with_unsolvable(0.1).with_splits("train=0.9,test=0.1".parse().ok());
    let workloads = [
        ("4 of 1–100 → 10–100", of(wide), 100_000),
        ("  ten times as many", of(wide), 1_000_000),
        ("  split, a tenth unsolvable", split, 100_000),
        ("  hard only", of(wide).with_level(Some(Level::Hard)), 5_000),
        ("3 of 1–100 → 10–100", of(wide.with_size(3).unwrap()), 100_000),
        ("5 of 1–100 → 10–100", of(wide.with_size(5).unwrap()), 20_000),
        ("6 of 1–100 → 10–100", of(wide.with_size(6).unwrap()), 20_000),
        ("Countdown", countdown, 5_000),
    ];
    println!("{:<30}{:>10}{:>12}", "deal", "puzzles", "a second");
    for (name, deal, count) in workloads {
        let time = median_time(Duration::from_secs(2), || drop(black_box(deal.puzzles(count, None).unwrap())));
        println!("{name:<30}{count:>10}{:>12.0}", count as f64 / time.as_secs_f64());
    }
}
