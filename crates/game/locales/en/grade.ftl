## Reading a table

table-cannot-read = cannot read { $path }: { $cause }
table-line = line { $line }: { $cause }
table-other-kind = Files of this kind ({ $kind }) are not read. Save or unpack it as xlsx, CSV or JSON Lines, with no password.
table-not-text = It is not text or a workbook. Save it as xlsx, CSV or JSON Lines.
table-unknown-encoding = Its encoding is not UTF-8, UTF-16, GBK or Windows-1252. Save it as “CSV UTF-8” or xlsx.
table-bad-bytes = It has bytes that are not UTF-8, unlike the rest of the file.
table-row-too-long = A row is too long: the limit is { $limit } MB.
table-too-many-columns = There are too many columns: the limit is { $limit }.
table-workbook-too-large = The workbook is too large: the limit is { $limit } MB unpacked. Save it as CSV.
table-damaged = The workbook is damaged ({ $cause }).
table-no-sheet = No sheet has that name. The sheets are { $names }.
table-several-sheets = Several sheets hold a table: { $names }. Choose one with --sheet.
table-cards = the cards
table-target = the target
table-answer = the answer
table-pupil = the pupil's name
table-no-column = No column was found for { $what }. Give it a usual heading, or name it with { $flag }.
table-no-such-column = No column is called “{ $name }”.
table-columns = The columns are { $names }.
table-several-columns = It is ambiguous which column is meant: { $names }. Choose one with { $flag }.
table-unclosed-quote = A cell begins with a quotation mark that is never closed.
table-more-cells = There are more cells than headings. Put quotation marks round a cell that has the separator in it.
table-more-than-a-hand = There is more here than a hand. Add a first row with headings, such as cards,target.
table-json = This is not a JSON object ({ $cause }).
table-broken-json = The JSON is broken or cut off at line { $line }.
table-not-a-target = “{ $text }” is not a target. Write a whole number, at most { $limit } from zero.
table-no-target = These rules have no target of their own. Add a target column, or --target N.
table-empty = “{ $name }” is empty. Fill it in on every row.
table-date = The spreadsheet has made a date of “{ $name }”. Format the column as text, and type it again.
table-no-reply = No answer is in “{ $name }”. Name the field that holds it, as in --answer-column { $name }.text
table-too-many-samples = A row has too many answers: the limit is { $limit }.
table-no-hands = It has no hands in it.
table-is-input = { $path } is the file being read. Give --output another name.

## grade

grade-no-rows = { $path } has no answers to mark.
grade-other-format = { $path } cannot be written in that format. End its name in .csv, .tsv, .xlsx, .json or .jsonl.
grade-nothing-taken = No answer was found in this text.
grade-column = Answers are from “{ $name }”, not { $others }. --answer-column chooses another.
grade-more-wrong = … and { $count } more. --output FILE saves the marks of every row.
grade-accuracy = { $correct } of { $rows } correct: { $accuracy } (95% confidence interval { $low } to { $high })
grade-unread = Rows that could not be read, and are not counted: { $count }
grade-pass = { $shares } (puzzles: { $puzzles })
grade-too-many-puzzles = There are over { $limit } different puzzles, so pass@k is worked out only with --pass-at.
grade-too-many-groups = There are too many groups: the limit is { $limit }.
grade-contest-too-large = The contest is too large: the limit is { $answers } answers and { $megabytes } MB.
grade-all = All
grade-blank = (empty)
grade-repeat = It repeats answer { $place } on line { $line }: { $answer }
grade-score = Score { $score } (distinct: { $distinct }, repeated: { $repeated }, wrong: { $wrong })
grade-missed-unknown = Solutions that were missed are listed only for hands of up to { $limit } cards.
grade-too_long = too_long
grade-no_answer = no_answer
grade-forbidden_operator = forbidden_operator
grade-syntax = syntax
grade-wrong_cards = wrong_cards
grade-division_by_zero = division_by_zero
grade-wrong_value = wrong_value
grade-forbidden_step = forbidden_step
grade-wrong_claim = wrong_claim
grade-unverified = unverified
grade-correct = correct

