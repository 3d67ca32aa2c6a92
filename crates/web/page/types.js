// The server's messages. This file holds only types, and is not served.

/**
 * @typedef {{ id: string, name: string, about: string }} Choice
 * @typedef {{ start: number, end: number }} Span
 * @typedef {object} Menu
 * @property {Record<string, string>} words
 * @property {Choice[]} modes
 * @property {Record<string, string>} scoring
 * @property {Choice[]} levels
 * @property {Choice[]} rules
 * @property {Choice[]} race_scorings
 * @property {number} nickname_chars
 * @property {number} answer_chars
 * @property {number} listed_races
 * @property {number} idle_ms
 * @property {Span} rounds
 * @property {Span} round_seconds
 * @property {{ usual_count: number, counts: Span, versions: Span, title_chars: number }} sheet
 */

/**
 * @typedef {{ local: boolean, lan: boolean, address: string }} ServerFacts
 * @typedef {{ type: "refused", reason: string, message: string }} Refused
 * @typedef {{ value: string, step: string | null }} Tile
 * @typedef {{ target: number, rules: string, look: string, tiles: (Tile | null)[], merges: number, link: string }} Board
 * @typedef {{ left_ms: number, total_ms: number }} Clock
 * @typedef {{ tone: "good" | "bad" | "plain", text: string }} Notice
 * @typedef {{ list: string[], note: string | null }} Solutions
 * @typedef {"undo" | "restart" | { merge: { left: number, op: string, right: number } }} Move
 * @typedef {{ type: string, text?: string, move?: Move }} Action
 * @typedef {{ board: Board, count: number, heading: string, rating: string | null, solutions: Solutions }} Solved
 */

/**
 * @typedef {{ won: boolean, text: string, board: Board, answer: string | null, solutions: Solutions }} Result
 * @typedef {{ rounds: { cards: number[], won: boolean, text: string, solution: string }[], share: string | null }} Summary
 * @typedef {object} Game
 * @property {string} mode
 * @property {string} rules
 * @property {"waiting" | "choosing" | "deciding" | "answering" | "over"} phase
 * @property {number} played
 * @property {string} title
 * @property {string} total
 * @property {string | null} question
 * @property {Board | null} board
 * @property {Clock | null} clock
 * @property {string[]} offers
 * @property {Notice | null} notice
 * @property {Result | null} result
 * @property {Summary | null} summary
 */

/**
 * @typedef {{ name: string, place: number, score: number }} Standing
 * @typedef {Standing & { seat: number, points: number, status: string, online: boolean }} Player
 * @typedef {{ seat: number, name: string, score: number, points: number, status: string, place: number | null, board: Board | null }} Own
 * @typedef {{ invitation: { address: string, qr: string[] }, locked: boolean, unsaved: boolean, players: Player[] }} Host
 * @typedef {object} Room
 * @property {"room"} type
 * @property {string} code
 * @property {"lobby" | "ready" | "playing" | "reveal" | "podium"} stage
 * @property {number} round
 * @property {number} rounds
 * @property {string} title
 * @property {string} about
 * @property {string | null} question
 * @property {Clock | null} clock
 * @property {Board | null} board
 * @property {Solutions | null} solutions
 * @property {{ text: string, answer: string | null } | null} fastest
 * @property {Player[]} leaders
 * @property {Own | null} you
 * @property {Host | null} host
 */

/**
 * @typedef {{ type: "turn", round: number, verdict: string | null, notice: Notice | null, you: Own }} Turn
 * @typedef {Room | Turn | Refused | { type: "welcome", token: string } | { type: "pong" }} RoomMessage
 * @typedef {{ code: string, secret: string, opened_at: string, rounds: number, players: number, leaders: Standing[] }} PastRace
 * @typedef {{ rounds: number, missed: number, figures: string[][], tables: { title: string, rows: string[][] }[] }} History
 */

/**
 * What a screen is given. `signal` is aborted when the player leaves it.
 * @typedef {{ root: HTMLElement, signal: AbortSignal, name: string, query: URLSearchParams }} Visit
 */

export {};
