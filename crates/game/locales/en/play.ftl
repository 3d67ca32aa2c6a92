## Modes

title = The 24 game
mode-classic = Classic
mode-practice = Practice
mode-sprint = Sprint
mode-daily = Daily
about-classic = Say whether the cards can be solved, then solve them against the clock.
about-practice = Pick your own cards or be dealt some. No clock, and hints if you like.
about-sprint = Solve as many hands as you can in { $seconds } seconds. A skip costs { $cost } seconds.
about-daily = Five hands, from easy to expert, the same for everyone today.
scoring-classic = A right answer or a true “no” scores { $full }. A true “yes” with three wrong tries scores { $consolation }.
scoring-sprint = Each hand scores 1, unless hints spelt it out.
scoring-hints = Each hand scores { $full }, less { $cost } for each new hint, down to { $least }.
daily-is-played = You have played today’s hands. Five new ones come tomorrow.
daily-is-outdated = These are the hands of { $date }.
setup-too-many-cards = A hand to play has at most { $limit } cards, or { $with_signs } with ^, √ or !.
setup-nothing-to-deal = No hand was found that fits these choices and makes the target. Try other cards, or another level or target.
setup-nothing-unsolvable = No hand without a solution was found among these cards. Deal fewer cards, or only hands that can be solved.
setup-size = A hand that is dealt has { $low } to { $high } cards.

## A round

round = Round { $round }
round-of = Round { $round } of { $rounds }
ask-cards = Type { $size } cards from { $low } to { $high }, or nothing to be dealt some.
ask-verdict = Can these cards make { $target }?
ask-answer = Make { $target }.
ask-answer-limited = Yes, they can. Now make { $target }! You have { $attempts } { $attempts ->
        [1] try.
       *[other] tries.
    }
that-makes = That makes { $value }.
attempts-left = { $attempts } { $attempts ->
        [1] try
       *[other] tries
    } left.
no-help-in-classic = The classic game has no hints or skips.
answer-wanted = Now write your answer.
cards-not-of-deck = A hand here is { $size } cards, each from { $low } to { $high }, with spaces between them.
cards-unsolvable = { $cards } cannot make { $target }: there is no solution. Try other cards.
cards-need-fractions = { $cards } can make { $target } only with fractions, which these rules do not allow. Try other cards, or the Standard rules.
cards-need-negatives = { $cards } can make { $target } only by going below zero, which these rules do not allow. Try other cards, or the Standard rules.
pick-two-tiles = Pick two different cards.
tiles-left = Left: { $tiles }
hint-technique = Hint: { $technique }.
hint-technique-and-aim = Hint: { $technique }. Aim for { $sum }.
hint-only-sums = You need no × or ÷.
hint-both = Some cards make { $one }, and others make { $other }.
hint-partner = Keep the { $kept }, and make { $wanted } from the other cards.
hint-partner-anew = Keep the { $kept }, and turn the other cards into a new { $wanted }.
hint-save-step = Hint: save { $sum } for later.
hint-save-target = Hint: now get rid of the spare cards.
hint-make-1 = Turn spare cards into a 1, since × 1 changes nothing.
hint-make-0 = Turn spare cards into a 0, since + 0 changes nothing.
hint-use-1 = Remember that × 1 changes nothing.
hint-use-0 = Remember that + 0 changes nothing.
hint-last-step = Hint: one more step is enough. Try each sign.
hint-first-step = Hint: start with { $step }.
hint-solution = Solution: { $steps }
hint-already-there = Hint: one card already is the answer.
hint-undo = Hint: this way leads nowhere. Undo a step.
hint-no-solution = Hint: maybe these cards have no solution.

## The end of a round, and of a game

outcome-solved = Right!
outcome-true_no = Right, it cannot be done!
outcome-false_yes = Sorry, it cannot be done.
outcome-false_no = Sorry, it can be done.
outcome-out_of_attempts = No tries left, but you were right that it can be done.
outcome-wrong = A wrong answer.
outcome-timed_out = Time is up.
outcome-skipped = Skipped.
outcome-unfinished = Not finished.
seconds = { $seconds } s
over-minutes = over { $minutes } minutes
points-and-time = { $points } { $points ->
        [1] point
       *[other] points
    } in { $time }.
reveal-solution = A solution: { $solution }
reveal-none = There is no solution.
reveal-only-fractions = There is no solution in whole numbers. With fractions: { $solution }
total = Total: { $total }

mode-nearest = Nearest wins
about-nearest = Get as near to the target as you can, before the time runs out.
scoring-nearest = You get { $exact } points for the target, { $for_near } if you are up to { $near } away, and { $for_far } if you are up to { $far } away.
ask-nearest = Get near to { $target }.
number-wanted = Make a number from the cards, as near to the target as you can.
nearest-so-far = Your nearest is { $value }, which is { $distance } away.
outcome-near = Near, but not the target.
declared-near = You made { $value }, which is { $distance } away.
best-possible = The best possible: { $solution }
nearest-possible = Nobody can make { $target }. The best possible: { $solution }
changes-nothing = { $sum } changes nothing.
hint-new-sign = Hint: try for { $sum }.
cards-need-signs = { $cards } cannot make { $target } without × or ÷. Pick other cards.
changed-size = { $value } cards
changed-target = to { $value }
changed-signs = { $value }
changed-fractions = fractions
changed-no-fractions = no fractions
changed-negatives = below zero
changed-no-negatives = nothing below zero
changed-use = { $value ->
        [all] every card
       *[any] any cards
    }
none-nearer = Nobody could have come nearer.
