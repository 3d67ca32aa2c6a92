// Generated from the requests and views of make24-app: see crates/app/src/page_types.rs.

export type Away = "absent" | "not_set";

export type Beginning = { 
/**
 * A saved sheet, a code or a link.
 */
sheet: string, date: string, 
/**
 * The pupils who were set it, if not all were.
 */
only: Array<string> | null, 
/**
 * It is kept beside any earlier paper with the same puzzles.
 */
is_another: boolean, };

export type BoardView = { target: number, rules: string, 
/**
 * `cards`, `signed` cards of which the negative ones are red, Countdown's `tiles`, or `pips`, which
 * results have too.
 */
look: string, 
/**
 * Each as a move names it.
 */
signs: Array<string>, 
/**
 * Those of them that take one tile.
 */
lone_signs: Array<string>, tiles: Array<TileView | null>, merges: number, 
/**
 * A merge has made a number that could be declared.
 */
has_number: boolean, link: string, };

export type Change = { path: Array<string>, value?: unknown, };

export type Changes = { changes: Array<Change>, 
/**
 * For the teacher to read.
 */
notes: Array<string>, 
/**
 * The id of the paper that they are about.
 */
paper: string | null, };

export type Choice = { id: string, name: string, about: string, };

export type Choices = { rules?: string | null, size?: string | null, lowest?: string | null, highest?: string | null, 
/**
 * One number, or a range such as `10-20`.
 */
target?: string | null, signs?: string | null, large?: string | null, level?: string | null, technique?: string | null, };

export type ChooserMenu = { rules: Array<RulesChoice>, sizes: Array<number>, 
/**
 * Each sign as a request writes it, and as it is shown.
 */
signs: Array<[string, string]>, 
/**
 * Each one's name in a request, and in words. The first is any.
 */
techniques: Array<[string, string]>, };

export type ClassQuestion = { "type": "overview" } | { "type": "add_pupils", list: string, } | { "type": "rename", pupil: string, name: string, } | { "type": "erase", pupil: string, } | { "type": "begin" } & Beginning | { "type": "grid", paper: string, } | { "type": "judge", paper: string, pupil: string, number: number, text: string, } | { "type": "report", paper: string, form: ReportForm, } | { "type": "match", results: string, } | { "type": "take", results: string, taking: Taking, } | { "type": "term", form: ReportForm, } | { "type": "slips", pupil: string | null, } | { "type": "certificates", pupil: string | null, };

export type ClassRequest = { 
/**
 * The JSON that the device keeps.
 */
class: string, question: ClassQuestion, };

export type ClassView = { pupils: Array<Pupil>, 
/**
 * Latest first.
 */
papers: Array<SittingView>, 
/**
 * Who needs help, in sentences.
 */
help: Array<string>, groups: Array<GroupView>, };

export type ClockView = { left_ms: number, total_ms: number, };

export type ColumnRole = { role: string, puzzle: string, };

export type ColumnView = { heading: string, example: string, 
/**
 * `None` if the columns could not be planned.
 */
role: ColumnRole | null, };

export type CourseView = { id: string, name: string, about: string, };

export type DebriefView = { 
/**
 * Each step, with whether it was a good one.
 */
own: Array<[string, boolean]>, fault: string | null, heading: string, onward: Array<string>, };

export type DeviceQuestion = { "type": "menu" } | { "type": "solve", puzzle: PuzzleText, from?: number, } | { "type": "explain", formula: string, } | { "type": "play" } & Play | { "type": "history", from?: number, } | { "type": "progress" } | { "type": "ability" } | { "type": "players", known: Array<string>, } | { "type": "name", typed: string, known: Array<string>, } | { "type": "check", owner: string | null, } | { "type": "hosts_records" } | { "type": "move_player", name: string, to: string | null, };

export type EndingView = { closing: string | null, is_mastered: boolean, advice: string, next: CourseView, };

export type ExplanationView = { outcome: string, parser: Array<[string, string, string, string]>, evaluation: Array<[string, string, string]>, };

export type FastestView = { text: string, answer: string | null, };

export type Fix = { label: string, 
/**
 * The name of one of the form's fields, and what to set it to.
 */
field: [string, string] | null, 
/**
 * By their places.
 */
columns: Array<[number, ColumnRole]>, };

export type FollowUp = { techniques: Array<string>, rules?: string, 
/**
 * For each technique, the code of the kind of hand to deal. Without it they are the usual ones of the rules.
 */
like: Array<string>, title?: string | null, avoid: Array<string>, };

export type FromClient = { "type": "join", name: string, 
/**
 * Made up by the device. A join that is sent again with the same key gets the same seat.
 */
key: string | null, } | { "type": "resume", token: string, } | { "type": "host", secret: string, } | { "type": "answer", round: number, text: string, } | { "type": "yes", round: number, } | { "type": "no", round: number, } | { "type": "skip", round: number, } | { "type": "move", round: number, move: MoveMessage, } | { "type": "next", at: Screen | null, } | { "type": "reveal", at: Screen | null, } | { "type": "finish" } | { "type": "remove", seat: number, } | { "type": "lock", locked: boolean, } | { "type": "invite", address: string, } | { "type": "ping" };

export type GridQuestion = { puzzle: string, 
/**
 * How many solutions can score.
 */
ways: number, };

export type GridRow = { pupil: Pupil, away: Away | null, version: number, 
/**
 * How many solutions scored in each question, or null if the pupil had no chance at it.
 */
ways: Array<number | null>, points: number, };

export type GridView = { title: string, date: string, is_done: boolean, 
/**
 * Each version's questions.
 */
versions: Array<Array<GridQuestion>>, rows: Array<GridRow>, };

export type GroupView = { title: string, 
/**
 * Each one's id and name, and how many they had right.
 */
pupils: Array<[string, string, string]>, 
/**
 * The query of their sheet.
 */
follow_up: string | null, };

export type GrowthView = { title: string, about: string, standing: string, 
/**
 * Each with its rating, and how far off that may be.
 */
weeks: Array<[string, number, number]>, stages: Array<[number, string]>, };

export type GuideView = { left: number, op: string, right: number, may_swap: boolean, };

export type HandsChoice = { "dealt": Choices } | { "paper": { paper: string, version: number, } } | { "fitted": Array<number> };

export type HostView = { invitation: Invitation, 
/**
 * Those that the invitation may give.
 */
addresses: Array<string>, locked: boolean, 
/**
 * Whether a round could not be committed.
 */
unsaved: boolean, 
/**
 * Whether the round is waiting for a class that has lost the network.
 */
outage: boolean, players: Array<PlayerView>, };

export type Invitation = { address: string, 
/**
 * Rows of `0` and `1`, for the link that joins this room.
 */
qr: Array<string>, };

export type JudgedView = { ways: number, lines: Array<string>, };

export type LearnView = { course: CourseView, 
/**
 * The same for as long as the same cards are on the board.
 */
deal: string, 
/**
 * Of the lesson that is being shown or played.
 */
picture: [number, number, number] | null, guide: GuideView | null, 
/**
 * The player has not finished a hand yet, and may not know how to move.
 */
is_newcomer: boolean, ending: EndingView | null, };

export type LecternView = { question: string, 
/**
 * For [`Teach`].
 */
puzzle: PuzzleText, board: BoardView, solutions: SolutionsView, 
/**
 * The merges of each solution in the list. One that a board cannot show has none.
 */
walks: Array<Array<MoveMessage>>, };

export type LessonView = { id: string, name: string, 
/**
 * `new`, `learning` or `mastered`.
 */
state: string, state_name: string, evidence: string | null, 
/**
 * Rows of dots, how many are in each, and how many more or fewer.
 */
picture: [number, number, number] | null, };

export type MarkForm = { 
/**
 * In Base64.
 */
file: string, 
/**
 * A saved sheet, a code or a link.
 */
paper?: string | null, version?: string | null, rules?: string | null, signs?: string | null, target?: string | null, points?: string | null, penalty?: string | null, distinct?: string, every?: string | null, sheet?: string | null, encoding?: string | null, mixed_sizes?: string | null, target_at?: string | null, header_row?: number | null, anyway?: string | null, 
/**
 * By the column's place.
 */
corrections: Array<ColumnRole | null>, wants_workbook?: boolean, 
/**
 * The marks, for a class book.
 */
wants_results?: boolean, 
/**
 * Or else bands. `None` leaves it to the language.
 */
ranks?: boolean | null, };

export type MarkView = { 
/**
 * Why there is no report.
 */
problem: string | null, fixes: Array<Fix>, 
/**
 * What was taken for what.
 */
understood: Array<string>, columns: Array<ColumnView>, 
/**
 * The header's line, and the lines that might be the header instead, each with its cells.
 */
header_row: number | null, first_rows: Array<[number, string]>, 
/**
 * To choose from, if several hold a table.
 */
sheets: Array<string>, 
/**
 * Of the paper.
 */
versions: number, report: ReportView | null, };

export type MatchView = { title: string, date: string | null, 
/**
 * How many names are a pupil's own.
 */
matched: number, 
/**
 * The others.
 */
names: Array<OtherName>, 
/**
 * Those whom they can be.
 */
pupils: Array<Pupil>, 
/**
 * That the class has these puzzles already.
 */
earlier: string | null, };

export type MoveMessage = { "merge": { left: number, op: string, right: number, } } | "undo" | "restart";

export type NameView = { name: string, };

export type NoticeView = { tone: Tone, text: string, };

export type OtherName = { 
/**
 * Among the file's names.
 */
place: number, name: string, 
/**
 * As the teacher said before, or else a guess.
 */
owner: Owner | null, is_remembered: boolean, };

export type Owner = { "pupil": string } | "newcomer" | "nobody";

export type PaperForm = { title: string, versions?: string | null, sections: Array<SectionForm>, is_dense: boolean, has_example: boolean, 
/**
 * Earlier papers, whose hands are not dealt.
 */
avoid: Array<string>, };

export type PaperView = { title: string, 
/**
 * What tells it from the others in a list.
 */
tag: string, about: string, code: string, 
/**
 * For the device to keep. It brings the paper back without a deal.
 */
saved: string, 
/**
 * The sheets and the keys.
 */
html: string, cards: string, 
/**
 * A page of blank ones.
 */
certificates: string, warning: string | null, };

export type PastRound = { 
/**
 * Unix time, in seconds.
 */
ended_at: number, mode: string, link: string, round: RoundView, };

export type Play = { 
/**
 * The game that the page is showing, which is started unless `saved` holds it.
 */
game: Start, saved?: string | null, 
/**
 * Without one the player has just arrived, and only a game in progress is taken up again.
 */
step?: Step | null, 
/**
 * What the step was aimed at. If the game has moved on, the step does nothing.
 */
screen?: string | null, };

export type Played = { game: game, screen: string, 
/**
 * That this is the daily game of another day.
 */
outdated: string | null, 
/**
 * For the device to keep, and to send with the next request.
 */
saved: string, 
/**
 * The rounds that have just ended, for the device to keep.
 */
records: Array<RoundRecord>, };

export type PlayerView = { seat: number, name: string, 
/**
 * 0 where the screen shows no standings.
 */
place: number, on_podium: boolean, 
/**
 * How many have this place.
 */
sharers: number, score: number, points: number, status: string, online: boolean, 
/**
 * What the player has declared, or why they are out of the round. Only they are told.
 */
note?: string, 
/**
 * The player's own, while they play.
 */
board: BoardView | null, 
/**
 * What they may do besides answering: `yes`, `no` or `skip`.
 */
offers?: Array<string>, };

export type PlayersView = { 
/**
 * Each player's spellings, in the order that they came. The first is the one to use.
 */
players: Array<Array<string>>, };

export type Pupil = { id: string, 
/**
 * No two in a class are the same.
 */
name: string, has_left: boolean, };

export type PuzzleText = { cards: string, target?: string | null, rules?: string, fractions?: string | null, negatives?: string | null, use?: string | null, signs?: string | null, };

export type RecordsView = { 
/**
 * One that is damaged is `None`.
 */
records: Array<RoundRecord | null>, };

export type ReportForm = { wants_workbook?: boolean, 
/**
 * The marks, for a class book.
 */
wants_results?: boolean, 
/**
 * Or else bands. `None` leaves it to the language.
 */
ranks?: boolean | null, };

export type ReportView = { title: string, 
/**
 * The HTML; or as was asked, a workbook in Base64 or the results.
 */
content: string, 
/**
 * The query of a worksheet for the weak techniques.
 */
follow_up: string | null, 
/**
 * Or else bands. `None` for a document that has neither.
 */
shows_ranks: boolean | null, };

export type ResultView = { won: boolean, text: string, board: BoardView, 
/**
 * The player's solution, which `solutions` leaves out.
 */
answer: string | null, solutions: SolutionsView, 
/**
 * That of the player's solution, or else the hand's natural way.
 */
technique: string | null, debrief: DebriefView | null, 
/**
 * In Nearest wins, unless the target was made. It stands in place of the solutions.
 */
best: string | null, };

export type RoomOptions = { unsolvable?: boolean, 
/**
 * Played first.
 */
hands?: Array<string>, rounds?: number | null, 
/**
 * Its first version's questions are the race, in place of all the above.
 */
paper?: string | null, seconds?: number | null, scoring: string, 
/**
 * If it is blank, the race has its paper's.
 */
title: string, rules?: string | null, size?: string | null, lowest?: string | null, highest?: string | null, 
/**
 * One number, or a range such as `10-20`.
 */
target?: string | null, signs?: string | null, large?: string | null, level?: string | null, technique?: string | null, };

export type RoomView = { code: string, stage: string, round: number, rounds: number, title: string, 
/**
 * How the race scores.
 */
about: string, question: string | null, 
/**
 * Whether numbers are declared.
 */
asks_nearest: boolean, clock: ClockView | null, 
/**
 * As it was dealt.
 */
board: BoardView | null, solutions: SolutionsView | null, fastest: FastestView | null, leaders: Array<PlayerView>, you: PlayerView | null, host: HostView | null, };

export type RoundRecord = { 
/**
 * The same wherever the round is kept, so that it is never counted twice.
 */
id: string, player: string, game: number, mode: string, date: string, planned_rounds: number | null, course?: string, 
/**
 * Unix time, in milliseconds.
 */
ended_at: number, cards: string, target: number, rules: string, fractions: boolean, negatives: boolean, use: string, level: string | null, outcome: string, score: number, milliseconds: number, attempts: number, hints: number, answer: string | null, };

export type RoundView = { cards: Array<number>, won: boolean, text: string, 
/**
 * The player's own, or else another, or that there is none.
 */
solution: string, };

export type RulesChoice = { id: string, name: string, about: string, size: number, lowest: number, highest: number, 
/**
 * Such as `24` or `100–999`.
 */
target: string, signs: string, 
/**
 * The numbers of large tiles that may be chosen, if it deals tiles.
 */
large: Array<number>, has_levels: boolean, };

export type Screen = { stage: string, round: number, };

export type SectionForm = { task?: string, count?: string | null, points?: string | null, 
/**
 * The teacher's own, one on each line.
 */
hands?: string, rules?: string | null, size?: string | null, lowest?: string | null, highest?: string | null, 
/**
 * One number, or a range such as `10-20`.
 */
target?: string | null, signs?: string | null, large?: string | null, level?: string | null, technique?: string | null, };

export type SheetForm = { usual_count: number, counts: { start: number, end: number, }, versions: { start: number, end: number, }, title_chars: number, sections: number, points: { start: number, end: number, }, };

export type SheetRow = { round: number, 
/**
 * Such as `3 3 8 8 → 24`: one for all, or one for each side.
 */
hands: Array<string>, is_deciding: boolean, 
/**
 * By side. One that was not in the hand has none.
 */
points: Array<number | null>, };

export type SideView = { seat: number, name: string, score: number, 
/**
 * From the latest hand.
 */
points: number, place: number, on_podium: boolean, sharers: number, 
/**
 * `thinking`, `waiting`, `early`, `holding`, `declared`, `right` or `out`.
 */
state: string, 
/**
 * The state in words, where it needs them.
 */
note: string | null, wait: ClockView | null, question: string | null, 
/**
 * None while the side may not see its cards.
 */
board: BoardView | null, notice: NoticeView | null, 
/**
 * Once the hand is over: the side's own answer, and the hand's solutions.
 */
answer: string | null, solutions: SolutionsView | null, };

export type SittingView = { id: string, title: string, about: string, is_done: boolean, is_removed: boolean, };

export type SlideView = { title: string, 
/**
 * How many hands the paper has.
 */
count: number, 
/**
 * The name of each.
 */
versions: Array<string>, lectern: LecternView, };

export type SolutionsView = { list: Array<string>, 
/**
 * That of each solution in the list.
 */
techniques: Array<string | null>, 
/**
 * That there are more, or that there is none.
 */
note: string | null, };

export type Start = { mode: string, 
/**
 * In Learn.
 */
course?: string | null, 
/**
 * The one puzzle to play.
 */
puzzle?: PuzzleText | null, 
/**
 * Whether to play the hands that were missed.
 */
missed?: boolean, rules?: string | null, size?: string | null, lowest?: string | null, highest?: string | null, 
/**
 * One number, or a range such as `10-20`.
 */
target?: string | null, signs?: string | null, large?: string | null, level?: string | null, technique?: string | null, };

export type Step = { "type": "look" } | { "type": "next" } | { "type": "deal" } | { "type": "answer", text: string, } | { "type": "move", move: MoveMessage, } | { "type": "yes" } | { "type": "no" } | { "type": "hint" } | { "type": "skip" } | { "type": "quit" };

export type SummaryView = { rounds: Array<RoundView>, share: string | null, 
/**
 * Why the game cannot be played again.
 */
closing: string | null, };

export type TableForm = { format: string, names: Array<string>, worth: string, rounds: number, seconds: number, hands: HandsChoice, };

export type TableMenu = { 
/**
 * How many each format takes.
 */
sides: { [key in string]: { start: number, end: number, } }, 
/**
 * Each one's ability and name, weakest first.
 */
strengths: Array<[number, string]>, };

export type TablePlayed = { table: TableView, 
/**
 * For the device to keep, and to send with the next request.
 */
saved: string, 
/**
 * The rounds that have just ended, for the device to keep.
 */
records: Array<RoundRecord>, };

export type TableRequest = { 
/**
 * Unix time, in milliseconds.
 */
now: number, today: string, saved: string | null, 
/**
 * By side, the player of this device whose history it plays for.
 */
players: Array<string | null>, wish: TableWish, };

export type TableStep = { "type": "buzz", side: number, } | { "type": "move", side: number, move: MoveMessage, } | { "type": "skip", side: number, } | { "type": "award", round: number, side: number, is_given: boolean, } | { "type": "reveal" } | { "type": "next" } | { "type": "finish" } | { "type": "go_on" };

export type TableView = { game: number, format: string, stage: string, round: number, title: string, paper: string | null, is_paused: boolean, 
/**
 * Whether numbers are declared.
 */
asks_nearest: boolean, has_next: boolean, clock: ClockView | null, 
/**
 * When to look again.
 */
wake_ms: number | null, sides: Array<SideView>, 
/**
 * In a final, while a hand is up.
 */
lectern: LecternView | null, 
/**
 * Who took the hand, or who leads the game that is over.
 */
outcome: string | null, 
/**
 * Once the game is over, and all through a final.
 */
sheet: Array<SheetRow>, };

export type TableWish = { "type": "start", form: TableForm, } | { "type": "again" } | { "type": "step", game: number, round: number, step: TableStep, } | { "type": "look" } | { "type": "pause" };

export type Taking = { title: string, date: string, 
/**
 * With their places among the file's names.
 */
owners: Array<[number, Owner]>, 
/**
 * It is kept beside any earlier paper with the same puzzles.
 */
is_another: boolean, };

export type Taught = { board: BoardView, 
/**
 * The merges that stand.
 */
moves: Array<MoveMessage>, 
/**
 * The same, written out.
 */
steps: Array<string>, notice: NoticeView | null, };

export type Teach = { puzzle: PuzzleText, 
/**
 * Those of the last reply, and then any new one.
 */
moves: Array<MoveMessage>, 
/**
 * How often a hint has been asked for since the last move.
 */
hints: number, };

export type TeacherQuestion = { "type": "words" } | { "type": "class" } & ClassRequest | { "type": "new_paper" } & PaperForm | { "type": "follow_up" } & FollowUp | { "type": "mark" } & MarkForm | { "type": "open_paper", paper: string, } | { "type": "slide", paper: string, version: number, number: number, } | { "type": "teach" } & Teach | { "type": "table_menu" } | { "type": "table" } & TableRequest;

export type TileView = { 
/**
 * Such as `8`, `-3` or `8/3`.
 */
value: string, step: string | null, };

export type ToClient = { "type": "welcome", token: string, } | { "type": "room" } & RoomView | { "type": "turn", 
/**
 * Of the message that it answers.
 */
id: number | null, round: number, 
/**
 * The checker's, or `late`. A move that completes no answer has none.
 */
verdict: string | null, notice: NoticeView | null, you: PlayerView | null, } | { "type": "done", id: number, } | { "type": "pong" };

export type Tone = "good" | "bad" | "plain";

export type game = { "type": "game", phase: string, 
/**
 * How many rounds have ended.
 */
played: number, title: string, total: string, question: string | null, board: BoardView | null, clock: ClockView | null, 
/**
 * The messages, besides moves and answers, that make sense now.
 */
offers: Array<string>, 
/**
 * Whether numbers are declared.
 */
asks_nearest: boolean, 
/**
 * The player has been told that the merges so far lead nowhere.
 */
needs_undo: boolean, notice: NoticeView | null, 
/**
 * Of the round that has ended, until another begins.
 */
result: ResultView | null, summary: SummaryView | null, learn: LearnView | null, };

export type history = { "type": "history", rounds: number, missed: number, figures: Array<[string, string]>, 
/**
 * Each with its title.
 */
tables: Array<[string, Array<[string, string]>]>, 
/**
 * With the first of the past rounds only.
 */
progress: progress | null, growth: GrowthView | null, 
/**
 * Latest first.
 */
past: Array<PastRound>, 
/**
 * Where `past` goes on from, if it does.
 */
next: number | null, };

export type menu = { "type": "menu", 
/**
 * Each `page-` message of the catalogue. The page fills in `{it}`.
 */
words: { [key in string]: string }, lang_tag: string, modes: Array<Choice>, 
/**
 * How each mode scores.
 */
scoring: { [key in string]: string }, 
/**
 * Each mode's rules, until others are chosen.
 */
usual_rules: { [key in string]: string }, 
/**
 * Each age that can be given, with the rule set that suits it where that is not the modes' own.
 */
ages: Array<[number, string | null]>, 
/**
 * The rule sets that have a daily game.
 */
daily_rules: Array<string>, 
/**
 * The lessons and other games of Learn.
 */
courses: Array<string>, levels: Array<Choice>, chooser: ChooserMenu, race_scorings: Array<Choice>, 
/**
 * Whose rounds they are until a name is given.
 */
default_player: string, history_version: number, history_bytes: number, 
/**
 * The most records that one request carries, and the order of their fields there.
 */
history_rounds: number, record_fields: Array<string>, nickname_chars: number, answer_chars: number, listed_races: number, idle_ms: number, rounds: { start: number, end: number, }, round_seconds: { start: number, end: number, }, sheet: SheetForm, };

export type progress = { "type": "progress", advice: string, 
/**
 * What the advice leads to.
 */
next: CourseView, 
/**
 * What else is worth offering, besides the lessons.
 */
others: Array<CourseView>, lessons: Array<LessonView>, };

export type refused = { "type": "refused", reason: string, message: string, };

export type solved = { "type": "solved", board: BoardView, count: number, heading: string, rating: string | null, techniques: string | null, solutions: SolutionsView, 
/**
 * Where the list goes on from, if it does.
 */
next: number | null, 
/**
 * How the cards were read, if that was not plain.
 */
reading: string | null, 
/**
 * If there is no solution.
 */
nearest: string | null, };

