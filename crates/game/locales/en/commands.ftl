## The line-by-line game

plain-cards = { $round }:  { $cards }
plain-verdict-keys = Type y, n or your answer. ({ $seconds } s)
plain-time-left = ({ $seconds } s)
plain-help-keys = Type “hint” for a hint, “give up” to see the solutions, or “quit”.
plain-skip-keys = Type “hint” for a hint, “skip” to go on, or “quit”.
plain-solutions = Solutions:
and-more = … and { $count } more

## solve, check, rate and census

no-solution = No solution.
no-solution-but-minus = It can be made only with a leading minus: { $solution }
closest = No exact solution. The closest value is { $value }.
unknown = Unknown: the search was cut short, so there may be a solution.
working = Working
same-as = It is the same as answer { $place }.
explain-postfix = Postfix: { $postfix }
missed = Not found ({ $count }):
missed-none = No solution was missed.
rating = { $level }, { $difficulty }
rating-reason = { $rating }: { $reason }
rating-estimate = { $rating } (an uncalibrated estimate)
census-total = { $solvable } of { $games } games are solvable ({ $share }%), over { $hands } hands.
census-reaching-all = { $hands } hands reach every target.
census-by-solutions = Hands by number of solutions
census-by-target = Hands that reach each target (the mean, for a span of targets)

## The history

daily-is-fixed = The daily game is the same for everyone, so options other than --rules junior or starter are not used.
nothing-missed = There are no missed hands to practise.
history-not-saved = Warning: the history is not being saved to { $path }: { $cause }. The game goes on.
history-not-read = The history in { $path } cannot be read: { $cause }.
history-damaged = the file is damaged, or is not make24's
history-newer = the file was written by a newer make24
history-unusable = the file cannot be used
history-busy = another program is using { $file }; close it, and try again
history-saved-later = Warning: another program is using { $path }. The game goes on, and its rounds are saved as soon as the file is free.
history-still-busy = The history is still in use. Rounds that were not saved: { $count }.
history-waiting = Another program is using the history, so the latest rounds are saved beside it, in { $path }. make24 moves them in when it next finds the history free.
history-read-only = the file is read-only
stats-empty = No rounds yet for “{ $player }”.
stats-others = Other players (see --player): { $players }
stats-totals = { $player }: { $won } of { $rounds } rounds won ({ $accuracy }), { $score } points in all.
stats-streak = Days in a row: { $days }
stats-times = Median time to solve
stats-solved = { $count } solved
stats-best = Best scores
stats-trend = Trend: rounds won, median time and accuracy by day

plain-nearest-keys = Type a formula to declare the number that it makes.
