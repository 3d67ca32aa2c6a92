## Dealing

deal-seed = Seed: { $seed }
deal-unverifiable = Warning: puzzles that are too large for `check` and `grade` to confirm that they have no solution: { $count }. The right answer to them is “unverified”. Deal up to eight cards, or smaller ones.
deal-short-split = The split “{ $split }” ran out of hands, so it has { $count } puzzles and not { $asked }.
deal-too-few = There are not { $asked } different solvable puzzles with these options: the number that exist is { $exist }.
deal-too-few-unsolvable = There are not { $asked } different unsolvable puzzles with these options: the number that exist is { $exist }.
deal-other-format = A deal is written as text, CSV or JSON Lines. End the name in .txt, .csv or .jsonl.
deal-too-many = A deal has at most { $limit } puzzles.
deal-gave-up = Gave up after finding { $found } of { $asked } puzzles: those that fit these options are too rare, or too slow to settle. Try other cards or targets.

## Worksheets

sheet-title = Make { $target }
sheet-title-any = Make the target
sheet-version = Version { $letter }
sheet-name = Name
sheet-make = Make { $target }
sheet-dots = More dots mean a harder puzzle.
sheet-page = Page { $page } of { $pages }
sheet-key = Answer key: { $title }
sheet-cards = Cards
sheet-solution = Solution
sheet-steps = Steps
sheet-saved = Saved { $path }. Open it in a browser to print it.
sheet-not-saved = To save this for printing, add --output sheet.html.
sheet-other-format = A worksheet is a web page, so end its name in .html. A browser can then print it to PDF.
sheet-bad-count = A sheet has 1 to { $limit } puzzles.
sheet-bad-versions = A worksheet has 1 to { $limit } versions.
sheet-bad-title = A title is at most { $limit } characters on one line.
sheet-bad-size = A hand on a worksheet has 2 to { $limit } cards.
sheet-follow-up = More practice
sheet-class = Class
sheet-number = No.
sheet-score = Score
sheet-part = Part { $part }.
sheet-task-one = Make { $target } with { $signs } and brackets. Write one step on each line.
sheet-task-one-any = Make each target with { $signs } and brackets. Write one step on each line.
sheet-task-formula = Make { $target } with { $signs } and brackets. Write it as one formula.
sheet-task-formula-any = Make each target with { $signs } and brackets. Write it as one formula.
sheet-task-many = Find as many different ways as you can to make { $target } with { $signs } and brackets. Write one on each line.
sheet-task-many-any = Find as many different ways as you can to make each target with { $signs } and brackets. Write one on each line.
sheet-task-impossible = Which hands can make { $target } with { $signs } and brackets? Tick one box for each.
sheet-task-impossible-any = Which hands can make their target with { $signs } and brackets? Tick one box for each.
sheet-some-unsolvable = If it cannot be done, write “no solution”.
sheet-points = { $points } { $points ->
        [1] point
       *[other] points
    } each.
sheet-points-many = { $points } { $points ->
        [1] point
       *[other] points
    } for each way.
sheet-can = Possible
sheet-cannot = Impossible
sheet-technique = Technique
sheet-key-note = These are the different solutions. Each is right in any order of its steps, too.
sheet-code = make24 paper code:
sheet-bad-sections = A paper has 1 to { $limit } sections.
sheet-bad-points = A puzzle is worth 1 to { $limit } points.
sheet-bad-section = Cannot read the section “{ $section }”: { $cause }
sheet-bad-value = A value is not one of those in make24 worksheet --help.
slide-one = Make { $target }.
slide-many = In how many ways can you make { $target }?
slide-impossible = Can these cards make { $target }?

## Reading a paper again

paper-mistyped = That is not a paper’s code. Check each letter against the foot of the answer key. A sheet’s four letters work only on the device that has its paper.
paper-newer = That paper was made by a newer make24. Update this one to open it.
paper-not-a-sheet = That file is not a paper that make24 saved with its answer key.
paper-first-release = A seed alone does not name a paper. For a sheet with a “make24 worksheet” command at its foot, run that whole command: it makes the same puzzles, on a sheet with a code.
paper-damaged = That saved paper is damaged. Type the code at the foot of its answer key instead.
paper-own-unsolvable = No solution under these rules: { $hands }. The sheet tells pupils to write “no solution” where that is so.
