## Dealing

deal-seed = Seed: { $seed }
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
sheet-date = Date
sheet-task = Make { $target } with + − × ÷ and brackets. Write one step on each line.
sheet-task-any = Make each target with + − × ÷ and brackets. Write one step on each line.
sheet-make = Make { $target }
sheet-dots = More dots mean a harder puzzle.
sheet-page = Page { $page } of { $pages }
sheet-key = Answer key: { $title }
sheet-key-note = One solution is shown for each puzzle. “Ways” counts the different solutions, and any of them is right.
sheet-cards = Cards
sheet-solution = Solution
sheet-steps = Steps
sheet-ways = Ways
sheet-saved = Saved { $path }. Open it in a browser to print it.
sheet-not-saved = To save this for printing, add --output sheet.html.
sheet-other-format = A worksheet is a web page, so end its name in .html. A browser can then print it to PDF.
sheet-bad-count = A sheet has 1 to { $limit } puzzles.
sheet-bad-versions = A worksheet has 1 to { $limit } versions.
sheet-bad-title = A title is at most { $limit } characters on one line.
sheet-bad-size = A hand on a worksheet has 2 to { $limit } cards.

