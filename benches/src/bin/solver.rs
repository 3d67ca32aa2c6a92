//! make24's solver against the crate `inrust`, in turn, on one core, with every solution made a
//! string. Each side runs in a process of its own, so that its peak memory can be read.
//!
//! Usage: `solver [PART OF A WORKLOAD'S NAME]`

use std::hint::black_box;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use inrust::calc24::{Calc24Algo, Rational, calc24_coll, calc24_first};
use make24_benches::{median_time, peak_megabytes};
use make24_engine::{Deck, Dice, Format, Hand, Preset, Rules, Signs, Solver};

const ALGORITHMS: [Calc24Algo; 4] = [
    Calc24Algo::DynProg,
    Calc24Algo::SplitSet,
    Calc24Algo::Inplace,
    Calc24Algo::Construct,
];
/// The side after inrust's algorithms.
const OURS: usize = ALGORITHMS.len();

struct Workload {
    name: String,
    puzzles: Vec<(Hand, i32)>,
    wants_first: bool,
}

fn workloads() -> Vec<Workload> {
    let deck = Deck::new(Preset::Standard);
    let every_hand = |target| deck.hands().map(|hand| (hand, target)).collect();
    let (wide, mut dice) = (deck.with_range(1..=100).unwrap(), Dice::new(1));
    let random = (0..2000).map(|_| (wide.draw(&mut dice), dice.pick(&(10..=100)) as i32));
    let run_of = |last: i32, target| vec![(Hand::new(&Vec::from_iter(1..=last)).unwrap(), target)];
    let list = |name: &str, puzzles| Workload {
        name: name.into(),
        puzzles,
        wants_first: false,
    };
    let mut all = vec![
        list("all: 1,820 hands of 1–13 → 24", every_hand(24)),
        list("all: 1,820 hands of 1–13 → 1", every_hand(1)),
        list("all: 2,000 hands of 1–100 → 10–100", random.collect()),
        list("all: 1…8 → 24", run_of(8, 24)),
        list("none: 1…8 → 20011", run_of(8, 20_011)),
    ];
    for size in 5..=8 {
        all.push(Workload {
            name: format!("first: 1…{size} → 24"),
            puzzles: run_of(size, 24),
            wants_first: true,
        });
    }
    all
}

fn run_make24(workload: &Workload) -> usize {
    let mut solutions = Vec::new();
    for (hand, target) in black_box(&workload.puzzles) {
        let solver = Solver::new(Rules::default().with_target((*target).into()).unwrap());
        let text = |solution: make24_engine::Expr| solution.text(Format::Infix, Signs::Ascii);
        solutions.push(
            black_box::<Vec<String>>(match workload.wants_first {
                true => solver.first(hand).unwrap().into_iter().map(text).collect(),
                false => solver.all(hand).unwrap().iter().map(text).collect(),
            })
            .len(),
        );
    }
    solutions.iter().sum()
}

fn run_inrust(
    puzzles: &[(Vec<Rational>, Rational)],
    wants_first: bool,
    algorithm: Calc24Algo,
) -> usize {
    let solve = |(cards, target): &(Vec<Rational>, Rational)| match wants_first {
        true => usize::from(!black_box(calc24_first(target, cards, algorithm)).is_empty()),
        false => black_box(calc24_coll(target, cards, algorithm)).len(),
    };
    black_box(puzzles).iter().map(solve).sum()
}

/// Times one side and prints seconds, megabytes and solutions.
fn measure(workload: &Workload, algorithm: Option<Calc24Algo>) {
    let for_inrust = |(hand, target): &(Hand, i32)| {
        (
            hand.cards().iter().map(|&card| card.into()).collect(),
            (*target).into(),
        )
    };
    let puzzles: Vec<_> = workload.puzzles.iter().map(for_inrust).collect();
    let mut solutions = 0;
    let time = median_time(Duration::from_millis(300), || {
        solutions = algorithm.map_or_else(
            || run_make24(workload),
            |algorithm| run_inrust(&puzzles, workload.wants_first, algorithm),
        );
    });
    println!(
        "{} {} {solutions}",
        time.as_secs_f64(),
        peak_megabytes(std::process::id()).unwrap_or(f64::NAN)
    );
}

/// What `measure` prints in a new process, unless that takes longer than `patience`.
fn in_new_process(workload: usize, side: usize, patience: Duration) -> Option<[f64; 3]> {
    let mut command = Command::new(std::env::current_exe().unwrap());
    let mut child = command
        .args(["--measure", &workload.to_string(), &side.to_string()])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let began = Instant::now();
    while child.try_wait().unwrap().is_none() && began.elapsed() < patience {
        std::thread::sleep(Duration::from_millis(20));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let mut printed = String::new();
    child
        .stdout
        .take()
        .unwrap()
        .read_to_string(&mut printed)
        .unwrap();
    printed
        .split_whitespace()
        .map(|figure| figure.parse().unwrap())
        .collect::<Vec<f64>>()
        .try_into()
        .ok()
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let workloads = workloads();
    if let [flag, workload, side] = &arguments[..]
        && flag == "--measure"
    {
        return measure(
            &workloads[workload.parse::<usize>().unwrap()],
            ALGORITHMS.get(side.parse::<usize>().unwrap()).copied(),
        );
    }
    println!(
        "| workload | inrust | make24 | ratio | solutions (inrust, make24) |\n|---|---|---|---|---|"
    );
    for (place, workload) in workloads.iter().enumerate() {
        if arguments
            .first()
            .is_some_and(|wanted| !workload.name.contains(wanted))
        {
            continue;
        }
        let mut best: Option<([f64; 3], usize)> = None;
        let order = if workload.wants_first {
            [3, 2, 1, 0]
        } else {
            [0, 1, 2, 3]
        };
        for side in order {
            // An algorithm is dropped once it is clearly slower than the best so far.
            let patience =
                Duration::from_secs_f64(best.map_or(120.0, |(figures, _)| 1.0 + figures[0] * 1.2));
            let figures = in_new_process(place, side, patience).map(|figures| (figures, side));
            best = best
                .into_iter()
                .chain(figures)
                .min_by(|a, b| a.0[0].total_cmp(&b.0[0]));
        }
        let (trial, side) = best.expect("one of inrust's algorithms finishes");
        let run =
            |side| in_new_process(place, side, Duration::from_secs(120)).expect("it finishes");
        // The machine's speed drifts, so the two take turns, and the turn with the median ratio is shown.
        let mut turns =
            Vec::from_iter((0..if trial[0] < 1.0 { 9 } else { 1 }).map(|_| [side, OURS].map(run)));
        turns.sort_by(|[a, b], [c, d]| (a[0] / b[0]).total_cmp(&(c[0] / d[0])));
        let ([theirs, ours], algorithm) = (turns[turns.len() / 2], ALGORITHMS[side]);
        let show = |[seconds, megabytes, _]: [f64; 3]| {
            format!(
                "{:.2?}, {megabytes:.0} MB",
                Duration::from_secs_f64(seconds)
            )
        };
        let (name, ratio) = (&workload.name, theirs[0] / ours[0]);
        println!(
            "| {name} | {} ({algorithm:?}) | {} | {ratio:.1}× | {}, {} |",
            show(theirs),
            show(ours),
            theirs[2],
            ours[2]
        );
    }
}
