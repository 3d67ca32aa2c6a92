// The types that are the page's own, or the server's. Those of the requests and views are generated.

import type * as made from "./views.js";

/** What a screen is given. `signal` is aborted when the player leaves it. */
export type Visit = {
  root: HTMLElement;
  signal: AbortSignal;
  name: string;
  query: URLSearchParams;
  /** The same screen was up before a reload, or a change of language. */
  isRedrawn: boolean;
};
export type Question = made.DeviceQuestion | made.TeacherQuestion;
export type PaperQuestion = Extract<
  made.TeacherQuestion,
  { type: "new_paper" | "follow_up" | "open_paper" }
>;

/** What answers each kind of question. */
export type ViewOf = {
  menu: made.menu;
  solve: made.solved;
  explain: made.ExplanationView;
  play: made.Played;
  history: made.history;
  progress: made.progress;
  players: made.PlayersView;
  name: made.NameView;
  check: made.RecordsView;
  hosts_records: made.RecordsView;
  move_player: null;
  new_paper: made.PaperView;
  follow_up: made.PaperView;
  open_paper: made.PaperView;
  slide: made.SlideView;
  words: Record<string, string>;
  teach: made.Taught;
  table: made.TablePlayed;
  table_menu: made.TableMenu;
  ability: number | null;
  mark: made.MarkView;
  /** One of `ClassViewOf`. */
  class: any;
};

/** What answers each kind of question about a class. */
export type ClassViewOf = Record<
  "add_pupils" | "rename" | "erase" | "begin" | "take",
  made.Changes
> &
  Record<"report" | "term" | "slips" | "certificates", made.ReportView> & {
    overview: made.ClassView;
    grid: made.GridView;
    judge: made.JudgedView;
    match: made.MatchView;
  };
export type AppRequest = {
  player: string;
  now: number;
  today: string;
  age?: number;
  question: Question;
  /** It is about a paper or marking. */
  isTeachers?: boolean;
  /** Each with its values in the order of the menu's `record_fields`. */
  records?: unknown[][];
};
/** What a player can do on the board. */
export type BoardStep = Exclude<
  made.Step,
  { type: "look" | "next" | "deal" | "quit" }
>;
export type Span = { start: number; end: number };
export type RoomMessage = made.ToClient | made.refused;

export type ServerFacts = { local: boolean; lan: boolean; address: string };
export type Standing = {
  name: string;
  place: number;
  on_podium: boolean;
  sharers: number;
  score: number;
};
export type PastRace = {
  code: string;
  secret: string;
  title: string;
  running: boolean;
  opened_at: string;
  rounds: number;
  players: number;
  leaders: Standing[];
};
