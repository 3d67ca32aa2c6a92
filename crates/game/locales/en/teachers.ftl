## Bands and standings

band-excellent = Excellent
band-good = Good
band-pass = Pass
band-not-yet = Not yet
band-legend = Excellent is 85% of the points or more, Good 70%, and Pass 60%.
standing-weak = needs practice
standing-secure = knows it
standing-unclear = not sure yet
page-show-bands = Show bands
page-show-ranks = Show ranks

## Classes and their pupils

page-book-about = Your classes stay in this browser, and are sent to no other site.
page-book-elsewhere = Made a class already? The file make24.html, a site, and the program that hosts races each have a book of their own. Save it there and load it here, with “Take it to another device”.
page-book-not-here = The class book would send your pupils’ names to another computer here. Open it on the computer that runs make24, or use the file make24.html or your school’s make24 site.
page-book-not-kept = This browser cannot keep the class book. Before you close the page, choose “Take it to another device” and save a file.
page-book-classes = All classes
page-book-which-class = For which class?
page-book-another-class = Another class
page-book-no-class = This browser does not have that class.
page-book-new-class = A new class
page-book-class-name = The class’s name
page-book-name-it = Give the class a name.
page-book-list = Pupils
page-book-list-about = Paste the names, one on each line, or copy them from a spreadsheet.
page-book-make-class = Make the class
page-book-pupil-count = Pupils: { $it }
page-book-paper-count = Papers: { $it }
page-book-delete-class = Delete this class
page-book-deleted-classes = Deleted classes
page-book-erase = Erase
page-book-erase-question = Erase “{ $it }” and all its marks from this device? This cannot be undone.
page-bring-back = Bring back
page-book-tab-papers = Papers
page-book-tab-term = Term
page-book-tab-slips = Slips
page-book-tab-pupils = Pupils
page-book-tap-name = Tap a name to change it, to say that the pupil has left, or to erase them.
page-book-pupil-name = Name
page-book-rename = Rename
page-book-past-stays = A pupil who is renamed or leaves keeps all their marks.
page-book-has-left = Has left
page-book-left = Pupils who have left
page-book-erase-pupil-question = Erase { $it } from this class?
page-book-erase-pupil = The name and every mark go for good, and loading an older file will not bring them back. Files that you have saved, and past races, still have them.
page-book-newcomers = Newcomers
page-book-add = Add
book-joined = Pupils added ({ $count }): { $names }.
book-known = Already in the class: { $count }.
book-namesakes = Pupils of one name are told apart by a number: { $names }. Rename them under “Pupils”.
book-name-taken = The class has a “{ $name }” already. Add something to tell two pupils of that name apart.
book-bad-name = A name has 1 to { $limit } characters, and goes on a line of its own: “{ $name }”.
book-no-list = Type or paste at least one name.
book-too-many-pupils = A class has at most { $limit } pupils, with those who have left.
book-damaged = This class is damaged, and has been left as it is. If you have a saved file with it, erase the class and load that.
book-newer = This class was kept by a newer make24. Update this one to open it.

## Entering a paper

page-enter-marks = Enter marks
page-book-enter = A paper that you have marked
page-book-enter-about = Everyone starts all right, and you enter only the misses.
page-book-other-paper = A paper that is not in this list
page-book-choose-paper = Set a paper first, or type the code from the foot of its answer key.
page-book-set-paper = Set a paper
page-book-mark-file = Mark a file
page-book-title = Title
page-book-date = Date
page-book-go-on = Go on
page-book-grid-about = Tap each miss. Tap a name to have a doubtful answer judged. Every mark is saved at once, and the paper counts when you choose Done.
page-book-grid-versions = Tap the letter, or press V, for a pupil’s version.
page-book-grid-ways = Where several solutions score, tap again for two, three and so on.
page-book-key-misses = the misses (1 2 is two of them, and 12 is one)
page-book-key-range = all the misses from 5 to 7
page-book-key-next = next pupil
page-book-key-judge = judge an answer
page-book-absent = Absent
page-book-here = Sat it
page-book-was-absent = Was absent
page-book-not-set = Was not set this paper
page-book-miss = wrong
page-book-no-question = There is no question { $it }.
page-book-points = { $it } pt
page-book-question = Question
page-book-answer = What the pupil wrote
page-book-judge = Judge it
page-book-entered-right = Entered as right.
page-book-entered-miss = Entered as a miss.
page-book-done = Done
page-book-later = Back to the class
page-book-no-pupils = The class has no pupils yet. Add them under “Pupils”.
book-no-such-paper = The class has no such paper.
book-bad-date = Give the date as year, month and day.
book-nobody-sat = Nobody has sat this paper.
book-sat = { $count } sat it, { $percent }% right
book-absent-count = { $count } absent
book-before-term = before this term
book-unfinished = not finished, so not counted yet

## Files and races

page-put-in-book = Put in the class book
page-book-matched = Names found in the class: { $it }.
page-book-whose = Who are these?
page-book-whose-about = Check each guess. Your answers are remembered, unless two pupils share the name.
page-book-newcomer = A new pupil
page-book-nobody = Nobody here: leave it out
page-book-rest-new = The rest are new pupils
page-book-rest-out = The rest are not in this class
page-book-remembered = Names that you have told before
page-book-keep-both = They sat it again, so keep both
book-race = Race { $code }
book-earlier = The class has these puzzles already, in “{ $title }” of { $date }.
page-book-replaces = These pupils’ marks will replace theirs there.
page-book-see-marks = Open those marks
book-taken = Pupils whose marks are in: { $count }.
book-missing = With no marks, and so entered as absent: { $names }.
book-taken-back = Marks that were another’s are taken out, and these are entered as absent: { $names }.
book-several-rows = “{ $name }” is on lines { $lines } of the file, so these marks cannot go into the book. If they are different pupils, tell them apart: write each name as the class list has it, or add a column of pupil numbers. If they are one pupil, keep one row.
book-whose = Say who “{ $name }” is.
book-name-on-line = { $name } (line { $line }, { $right } right)
book-twice = Two rows are given to { $name }. Choose another pupil for one of them, or leave it out.
book-nobody-matched = None of these names is in this class.
book-unread = Correct the file first, or the book would lack what could not be read.
book-no-names = The file does not say whose the answers are. Add a column of names.
book-too-many-names = The class book takes a file of at most { $limit } pupils.
book-too-large = A paper in the class book has at most { $questions } questions, each of up to { $cards } cards.

## The term

page-book-help = Who needs help
page-book-group-sheet = A sheet for them
page-book-since = The term began on
page-book-since-about = Leave it blank to count every paper. Earlier ones are kept.
book-no-term = No paper counts yet. Enter one, and choose Done.
book-all-before-term = Every paper is from before “The term began on”. Change or clear that date under “Term”.
book-practise = Practice: { $technique }
book-class-needs = The whole class should practise: { $techniques }.
book-behind = Not yet at a pass: { $names }.
book-all-unclear = Not sure yet what each pupil needs: that takes { $tries } tries at a technique.
book-some-unclear = Too few tries to tell which technique to practise: { $names }.
book-no-needs = Nobody is weak in a technique.
book-group = To practise “{ $technique }”: { $names }.
book-term-title = { $class }: the term
book-term-about = Pupils: { $pupils }. Papers and races: { $papers }. Right: { $percent }%.
book-whole-class = Whole class
book-has-left = { $name } (left)
book-band = Band
book-papers = Papers
book-absences = Absent
book-needs = Needs practice
book-day = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
    [12] Dec
   *[other] { $month }
}
book-table-ranks = Totals
book-table-bands = Totals
book-table-weeks = By week
book-table-techniques = By technique
book-table-points = Points by paper
book-legend-ranks = Ranks go by the share that was right, so a paper that was missed costs nothing. The score leaves out races.
book-legend-bands = Excellent is 85% of the puzzles right or more, whatever their points; Good 70%, and Pass 60%. A paper that was missed costs nothing. The score leaves out races.
book-legend-weeks = How many were right in each week, which is named by its Monday.
book-legend-techniques = A technique needs practice if under 70% were right. With fewer than { $tries } tries it is not sure yet.
book-legend-points = Points are as each paper or race gave them.

## Slips and certificates

page-certificates = Certificates
page-book-for-whom = For
page-book-everyone = Every pupil
page-book-slips-about = Each slip names one child only. Print them all and cut along the lines, or choose one child and save their page.
page-book-certificates-about = Two on a page. Each says what that pupil has done.
book-nothing-yet = There is nothing to print for them yet.
book-title-slips = { $name }: for the family
book-title-certificates = { $name }: certificates
slip-sums = In the 24 game, your child had { $right } of { $tries } puzzles right ({ $percent }%), on { $papers } { $papers ->
    [1] paper
   *[other] papers
}.
slip-band = Band: { $band }.
slip-nothing = Your child has not sat a paper of the 24 game yet.
slip-weeks = In the week of
slip-secure = Knows
slip-weak = To practise
slip-unclear = Not sure yet
slip-try = Try together
slip-how = Make the number after the arrow from those before it.
slip-signed = Seen by
certificate-title = Certificate
certificate-solved = has solved { $count } { $count ->
    [1] puzzle
   *[other] puzzles
} in the 24 game.
certificate-knows = Mastered: { $techniques }.
certificate-for = has done fine work in the 24 game.
certificate-signed = Teacher

## Papers

page-pages = What to print
page-pages-sheet = Sheet
page-pages-key = Key
page-pages-cards = Cards
page-deleted-papers = Deleted papers
sheet-tag = make24 · { $tag }
sheet-no-code = To mark or print this paper again, choose { $tag } among your papers in make24, or open its saved file.
paper-about = Puzzles: { $count } · { $rules } · { $hand } …
paper-same-versions = Every version is the same, since your own hands are in each. Ask for more puzzles, and each is dealt others.
page-paper-link-opens-key = The saved file and the link have the answer key too, so they are for teachers.
sheet-example = Example
page-task-formula = One formula
page-paper-dense = Dense: two sheets to a page where they fit
page-paper-example = A worked example at the top
page-worksheet-about = Puzzles to print on A4 or Letter, with the answer key on its own page.
page-make-sheet = Make the worksheet
page-sheet-ready = The worksheet is ready.
page-save-sheet = Save
page-usual-count = { $it }, or just my own hands
page-add-section = Add a part
page-remove-section = Remove this part
page-section-more = Task, points and my own hands
page-task = What to ask
page-task-one = One solution
page-task-many = As many as possible
page-task-impossible = Which are impossible?
page-paper-hands = My own hands
page-paper-hands-about = One hand a line, such as 3 3 8 8, or 2 5 7 = 24. They come first, and dealt hands fill up the rest.
page-avoid-past = Leave out the hands of my earlier papers
page-earlier-papers = Earlier papers
page-paper-code = The code at the foot of an answer key
page-open = Open
page-open-saved = Open a saved sheet
page-paper-link = Link
page-paper-not-kept = This browser cannot keep the paper. Save it, or note the code at the foot of its key.
page-race-paper = Race with it
slide-some-unsolvable = If it cannot be done, say “no solution”.

## Marking a file

page-mark-paper = Mark answers
book-race-of = Race: { $title }
