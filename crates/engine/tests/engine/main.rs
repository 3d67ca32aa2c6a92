mod brute_force;
mod census;
mod checking;
mod claims;
mod counts;
mod dealing;
mod difficulty;
mod explaining;
mod extracting;
mod hands;
mod handwriting;
mod judging;
mod paying;
mod playing;
mod properties;
mod ranks;
mod signs;
mod signs_searched;
mod solving;
mod steps;
mod techniques;
mod thoughts;
mod tracing;
mod unfinished;
mod unpaid;

use std::ops::RangeInclusive;

use make24_engine::{Deck, Hand, Preset, Rules};

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

fn deck(size: usize, cards: RangeInclusive<i32>) -> Deck {
    Deck::new(Preset::Standard)
        .with_size(size)
        .unwrap()
        .with_range(cards)
        .unwrap()
}

fn standard(target: i64) -> Rules {
    Rules::new(Preset::Standard).with_target(target).unwrap()
}

/// `PROPERTY_EFFORT=50` runs fifty times the cases.
fn with_effort(cases: u32) -> u32 {
    cases * std::env::var("PROPERTY_EFFORT").map_or(1, |effort| effort.parse().unwrap())
}

/// A file of published data, which is not part of the project.
fn reference(name: &str) -> String {
    let folder = std::env::var("MAKE24_REFERENCE_DATA").expect("the variable names a folder");
    std::fs::read_to_string(std::path::Path::new(&folder).join(name)).unwrap()
}
