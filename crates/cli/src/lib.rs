//! The `make24` command. It is a library only so that the Python package can hold it too, and has no stable interface.

mod args;
mod chart;
mod commands;
mod dealt;
mod destination;
mod explanation;
mod failure;
mod grading;
mod hands;
mod history;
mod host;
mod leading_minus;
mod output;
mod papers;
mod progress;
mod solved;
mod tables;
mod terminal;
mod usage;

use std::ffi::OsString;

use clap::{CommandFactory, Parser, Subcommand};
use make24_game::{Lang, say};

use commands::{census, check, deal, grade, play, rate, serve, solve, stats, worksheet};
use failure::{Failure, Status};

/// The 24 game: combine four cards with + − × ÷ and brackets to make 24.
///
/// With no command, it plays.
#[derive(Parser)]
#[command(
    name = "make24",
    version,
    after_help = "Examples:\n  make24\n  make24 solve 3 3 8 8\n  make24 help solve"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Args,
    /// The language [default: the locale's]
    #[arg(long, global = true, value_parser = args::choice(Lang::ALL, Lang::name), help_heading = "General")]
    lang: Option<Lang>,
    /// Cores to use for large jobs [default: all]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024), help_heading = "General")]
    threads: Option<u16>,
}

#[derive(Subcommand)]
// Setting up every command's flags would show in the time of a quick solve.
#[command(defer = true)]
enum Command {
    /// Play in the terminal
    Play(play::Args),
    /// List a hand's solutions, simplest first
    Solve(solve::Args),
    /// Judge one or more answers
    Check(check::Args),
    /// Say how hard people find a hand, from 0 (easiest) to 1, and which techniques solve it
    Rate(rate::Args),
    /// Count the solvable hands of a rule set
    Census(census::Args),
    /// Deal a set of different puzzles, each with a solution
    Deal(deal::Args),
    /// Make a worksheet to print, with its answer key, as one HTML file
    Worksheet(worksheet::Args),
    /// Mark a file of answers from pupils or language models
    Grade(grade::Args),
    /// Show a player's history
    Stats(stats::Args),
    /// Play in the browser, alone or as a class racing
    Serve(serve::Args),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  make24 completions bash")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

fn run(cli: Cli, lang: Lang) -> Result<Status, Failure> {
    if let Some(threads) = cli.threads {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads.into())
            .build_global()
            .map_err(Failure::system)?;
    }
    if cli.command.is_some() && cli.play != play::Args::default() {
        return Err(Failure::new(say!(lang, "flags-before-command")));
    }
    match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(args) => play::run(args, lang),
        Command::Solve(args) => solve::run(&args, lang),
        Command::Check(args) => check::run(&args, lang),
        Command::Rate(args) => rate::run(&args, lang),
        Command::Census(args) => census::run(&args, lang),
        Command::Deal(args) => deal::run(&args, lang),
        Command::Worksheet(args) => worksheet::run(&args, lang),
        Command::Grade(args) => grade::run(&args, lang),
        Command::Stats(args) => stats::run(&args, lang),
        Command::Serve(args) => serve::run(&args, lang),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "make24", &mut script);
            output::print(&String::from_utf8_lossy(&script)).map(|()| Status::Success)
        }
    }
}

/// Runs the command, and gives its exit status. The first argument is the program's name.
///
/// It takes over the process: it may handle signals, size the pool of threads, and exit.
#[doc(hidden)]
pub fn main(arguments: impl Iterator<Item = OsString>) -> u8 {
    let arguments = Vec::from_iter(leading_minus::protect(arguments));
    let cli = match Cli::try_parse_from(&arguments) {
        Ok(cli) => cli,
        Err(error) => return usage::show(error, Cli::command(), arguments).code(),
    };
    let lang = cli.lang.unwrap_or_else(host::lang);
    let status = match run(cli, lang) {
        Ok(status) => status,
        Err(failure) if failure.is_closed_pipe() => Status::Success,
        Err(failure) => {
            output::note(&format!("make24: {}", failure.explain(lang)));
            Status::BadInput
        }
    };
    status.code()
}
