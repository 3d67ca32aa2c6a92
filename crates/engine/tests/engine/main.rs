mod brute_force;
mod census;
mod checking;
mod counts;
mod dealing;
mod difficulty;
mod extracting;
mod hands;
mod properties;
mod ranks;
mod solving;

use make24_engine::{Hand, Preset, Rules};

fn hand(text: &str) -> Hand {
    text.parse().unwrap()
}

fn standard(target: i64) -> Rules {
    Rules::new(Preset::Standard).with_target(target).unwrap()
}

/// A file of reference data from beside the checkout, where there is such a folder.
fn reference(name: &str) -> Option<String> {
    let path = format!("{}/../../../shared/data/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).ok();
    if text.is_none() {
        // Written directly, since the test harness hides `eprintln!`.
        std::io::Write::write_all(&mut std::io::stderr(), format!("SKIPPED: no reference data {name}\n").as_bytes())
            .unwrap();
    }
    text
}
