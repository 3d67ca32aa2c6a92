use std::io::{IsTerminal, stdin, stdout};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use make24_app::device::rules_for_age;
use make24_engine::{Level, Technique};
use make24_game::learn::Course;
use make24_game::{DAILY_GAMES, DEFAULT_PLAYER, Game, Lang, Mode, Setup, say};

use crate::args::{self, CardArgs, RuleArgs, choice};
use crate::failure::{Failure, Status};
use crate::history::History;
use crate::terminal::plain;
use crate::terminal::screens::{self, Choices};
use crate::{host, output};

#[derive(clap::Args, Default, PartialEq)]
#[group(id = "play")]
#[command(
    after_help = "Examples:\n  make24 play --mode learn\n  make24 play --mode practice --rules junior --size 3\n  make24 play --mode sprint --level easy\n  make24 play --plain --hand \"1 2 3 4\""
)]
pub(crate) struct Args {
    /// Start this mode, without the menu [default: classic]
    #[arg(long, value_parser = choice(Mode::ALL, Mode::name))]
    mode: Option<Mode>,
    /// Learn this lesson; `test` tests out, and `sitting` plays hands that the coach picks [default: the coach's choice]
    #[arg(long, value_name = "NAME", conflicts_with = "missed", value_parser = PossibleValuesParser::new(Course::all().map(Course::name)).try_map(|name| name.parse::<Course>()))]
    lesson: Option<Course>,
    /// Deal only solvable hands of this level
    #[arg(long, value_parser = choice(Level::ALL, Level::name))]
    level: Option<Level>,
    /// Deal only hands that this technique solves, first those where it is the natural way
    #[arg(long, value_parser = choice(Technique::ALL, Technique::name))]
    technique: Option<Technique>,
    /// Play line by line instead of on the full screen
    #[arg(long)]
    plain: bool,
    /// The same seed deals the same hands
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Deal this hand; repeat it for more rounds
    #[arg(long, value_name = "HAND")]
    hand: Vec<String>,
    /// Rounds to play [default: 3 in the classic game, 1 in nearest, 10 in a sitting]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    rounds: Option<u32>,
    /// Time to say yes or no in the classic game [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    verdict_seconds: Option<Duration>,
    /// Time to answer after a true yes, or in nearest [default: 30]
    #[arg(long, value_name = "SECONDS", value_parser = args::seconds)]
    answer_seconds: Option<Duration>,
    /// Whose history the rounds go to [default: me]
    #[arg(long, value_name = "NAME", value_parser = args::player)]
    player: Option<String>,
    /// The player's age, from which Learn starts; under 10 it also chooses easier rules
    #[arg(long, value_name = "YEARS")]
    age: Option<u8>,

    /// Practise the hands that the player missed
    #[arg(long, conflicts_with_all = ["hand", "level", "technique"])]
    missed: bool,
    #[command(flatten)]
    cards: CardArgs,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(crate) fn run(args: Args, lang: Lang) -> Result<Status, Failure> {
    let choices = Choices {
        mode: args.mode(lang)?,
        replays_missed: args.missed,
        level: args.level,
        course: args.lesson,
        age: args.age,
        lang,
    };
    let mut history = History::new(
        host::data_folder(),
        args.player.as_deref().unwrap_or(DEFAULT_PLAYER),
    );
    let game = args.new_game(choices, &history)?;
    let is_capable = stdin().is_terminal()
        && stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
    if args.plain || !is_capable {
        let next = Choices {
            course: None,
            ..choices
        };
        let outcome = plain::play(game, &mut history, lang, &|history| {
            args.new_game(next, history)
        });
        history.close(lang);
        outcome?;
    } else {
        let is_named = args.lesson.is_some()
            || args.missed
            || args.mode.is_some_and(|mode| mode != Mode::Learn);
        let new_game = |choices, history: &History| args.new_game(choices, history);
        screens::play(choices, is_named.then_some(game), history, &new_game)?;
    }
    Ok(Status::Success)
}

impl Args {
    /// The mode that the flags ask for. Any that it takes no notice of are remarked on.
    fn mode(&self, lang: Lang) -> Result<Mode, Failure> {
        let needs_mode = |flag: &str, mode: Mode| {
            Failure::new(say!(
                lang,
                "flags-need-mode",
                flag = flag,
                mode = mode.name()
            ))
        };
        let mode = match (self.mode, self.missed, self.lesson) {
            (None | Some(Mode::Practice), true, _) => Mode::Practice,
            (None | Some(Mode::Learn), _, Some(_)) => Mode::Learn,
            (_, true, _) => return Err(needs_mode("--missed", Mode::Practice)),
            (_, _, Some(_)) => return Err(needs_mode("--lesson", Mode::Learn)),
            (mode, ..) => mode.unwrap_or_default(),
        };
        let chooses_hands = self.level.is_some()
            || self.technique.is_some()
            || !self.hand.is_empty()
            || self.cards != CardArgs::default()
            || self.rules != RuleArgs::default()
                && !(mode == Mode::Daily
                    && self
                        .rules
                        .is_only_one_of(DAILY_GAMES.map(|(preset, _)| preset)));
        if mode == Mode::Daily && (chooses_hands || self.rounds.is_some()) {
            output::note(&say!(lang, "daily-is-fixed"));
        } else if mode == Mode::Learn && chooses_hands {
            output::note(&say!(lang, "learn-is-chosen"));
        }
        Ok(mode)
    }

    fn new_game(&self, choices: Choices, history: &History) -> Result<Game, Failure> {
        let Choices { mode, lang, .. } = choices;
        let usual = Setup::new(mode, host::seed_or_fresh(self.seed)?, host::today());
        // Hands that are given are meant for the mode's own rules.
        let age = choices.age.filter(|_| self.hand.is_empty());
        let preset = age.and_then(rules_for_age).unwrap_or(mode.preset());
        let (rules, targets) = self
            .rules
            .options()
            .practising(self.technique, preset)
            .for_dealing(preset)?;
        let mut setup = Setup {
            deck: Some(self.cards.deck(rules.preset())?),
            rules,
            targets,
            level: choices.level,
            technique: self.technique,
            hands: self
                .hand
                .iter()
                .map(|hand| args::hand(hand, lang))
                .collect::<Result<_, _>>()?,
            replays_missed: choices.replays_missed,
            course: choices.course,
            age: choices.age,
            rounds: self.rounds.map(|rounds| rounds as usize),
            verdict_time: self.verdict_seconds.unwrap_or(usual.verdict_time),
            answer_time: self.answer_seconds.unwrap_or(usual.answer_time),
            ..usual
        };
        if setup.needs_history() {
            match history.read(lang) {
                Ok((entries, _)) => setup.recall(&entries, usize::MAX),
                Err(complaint) if setup.replays_missed => return Err(Failure::new(complaint)),
                // It is warned of when the first round is saved.
                Err(_) => {}
            }
        }
        Game::new(setup).map_err(|error| Failure::new(lang.setup_error(error)))
    }
}
