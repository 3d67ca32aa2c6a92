//! The kind of a question: its rules, cards and targets, from which more like it can be dealt.

use make24_engine::{Deck, Hand, Rules, Technique};
use make24_game::{Lang, Task};

use super::{Paper, Recipe, Section, code};

/// A section, less all that does not say what its hands are like.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Kind(Section);

impl Kind {
    /// As the paper dealt this hand. For one that it did not deal, as `all` the hands beside it suggest.
    pub(crate) fn of(
        hand: &Hand,
        rules: &Rules,
        paper: Option<&Paper>,
        all: &[(Hand, Rules)],
    ) -> Self {
        let (size, target) = (hand.cards().len(), rules.target());
        let holder = paper.and_then(|paper| paper.section_with(hand, target));
        let mut kind = Section::new(*rules);
        if let Some(section) = holder {
            (kind.deck, kind.targets) = (section.deck, section.targets.clone());
        }
        if !kind.targets.contains(&target) {
            kind.targets = target..=target;
        }
        let is_it = |(own, _): &(Hand, i64)| own.sorted() == hand.sorted();
        if holder.is_some_and(|section| !section.own.iter().any(is_it)) {
            return Self(kind);
        }
        kind.deck = kind.deck.with_size(size).unwrap_or(kind.deck);
        let alike = all
            .iter()
            .map(|(other, _)| other.cards())
            .filter(|cards| cards.len() == size);
        let cards = alike.flatten().chain(hand.cards()).copied();
        let (usual_low, usual_high) = kind.deck.range().into_inner();
        let low = cards.clone().fold(usual_low, Ord::min);
        // The television round's tiles are always the same, but a class may not have met the higher cards.
        let least_high = if rules.preset().target().is_some() {
            low
        } else {
            usual_high
        };
        let high = cards.fold(least_high, Ord::max);
        if (low, high) != (usual_low, usual_high) {
            kind.deck = kind.deck.with_range(low..=high).unwrap_or(kind.deck);
        }
        Self(kind)
    }

    pub(crate) fn with_task(self, task: Task) -> Self {
        Self(Section { task, ..self.0 })
    }

    pub(crate) fn task(&self) -> Task {
        self.0.task
    }

    /// Each question has its own target in place of theirs.
    pub(crate) fn rules(&self) -> Rules {
        self.0.rules
    }

    pub(super) fn deck(&self) -> Deck {
        self.0.deck
    }

    /// That of a paper with this one section, so it too works for ever.
    pub(crate) fn code(&self) -> String {
        code::encode(&Recipe::of(vec![self.0.clone()], Lang::En), &[]).replace('-', "")
    }

    pub(crate) fn read(code: &str) -> Option<Self> {
        code::decode(code).ok()?.0.sections.pop().map(Self)
    }

    /// A section that asks for one solution of each hand.
    pub(super) fn practising(self, technique: Technique) -> Section {
        Section {
            task: Task::One,
            technique: Some(technique),
            ..self.0
        }
    }

    /// The query of a sheet to practise each technique on its kind of hand. `None` if that leaves nothing to deal.
    pub(crate) fn follow_up(wanted: impl Iterator<Item = (Technique, Self)>) -> Option<String> {
        let wanted =
            wanted.filter(|(technique, kind)| technique.suits_any(&kind.0.rules, &kind.0.targets));
        let (names, kinds): (Vec<_>, Vec<_>) = wanted
            .map(|(technique, kind)| (technique.name(), kind.with_task(Task::One).code()))
            .unzip();
        let preset = Self::read(kinds.first()?)?.rules().preset();
        let mut query = format!("techniques={}&rules={preset}", names.join(","));
        if kinds
            .iter()
            .any(|kind| *kind != Self::usual(Rules::new(preset)).code())
        {
            query += &format!("&like={}", kinds.join(","));
        }
        Some(query)
    }

    pub(super) fn usual(rules: Rules) -> Self {
        Self(Section::new(rules))
    }
}
