// A race, on a player's device.

/** @import { BoardStep, RoomMessage, Visit } from "../types.js" */
/** @import { FromClient, NoticeView, PlayerView, RoomView } from "../views.js" */
import { createBoard } from "../play/board.js";
import { createClock } from "../shell/clock.js";
import { closeDialogs, confirmFirst } from "../shell/dialogs.js";
import { fill, h, show, speak, toast } from "../shell/dom.js";
import { button, field, form, link, submit } from "../shell/forms.js";
import { messageScreen } from "../shell/home.js";
import { icon } from "../shell/icons.js";
import {
  avatar,
  getReady,
  nickname,
  podium,
  revealed,
  standings,
} from "./race.js";
import { Refusal } from "../shell/refusal.js";
import { app, kept, t, tab } from "../shell/state.js";
import { enterRoom } from "../shell/transport.js";

/** @typedef {{ code: string, name: string, key: string, token?: string }} Seat */

/** @param {Visit} visit */
export function playerScreen({ root, signal, name: code }) {
  /** @type {RoomView | undefined} */
  let room;
  /** @type {(message: FromClient) => void} */
  let send = () => {};
  const board = createBoard(act, signal);
  const clock = createClock(signal);
  const status = h("div", "status");

  /** @param {BoardStep} step */
  function act(step) {
    if (!room || step.type === "hint") return;
    const message = { ...step, round: room.round };
    // Unless yes or no is the question, a slip of the finger would end the player's round.
    if (step.type === "no" && !room.you?.offers?.includes("yes"))
      confirmFirst(t("no-question"), t("no"), () => send(message));
    else send(message);
  }

  /**
   * Settles when the player is in, or has been turned away.
   * @param {Seat} seat
   * @returns {Promise<void>}
   */
  function enter(seat) {
    return new Promise((resolve, reject) => {
      /** @param {RoomMessage} message */
      function onMessage(message) {
        if (message.type === "welcome") {
          seat.token = message.token;
          kept.set("seat", seat);
          tab.set("seat", seat);
        } else if (message.type === "room") {
          resolve();
          if (room && room.stage !== message.stage) closeDialogs();
          room = message;
          draw(room, null);
          clock.set(room.clock);
        } else if (
          message.type === "turn" &&
          room?.stage === "playing" &&
          room.round === message.round
        ) {
          room.you = message.you;
          draw(room, message.notice);
        } else if (message.type === "turn" && message.verdict === "late") {
          // After a right answer, it can only be a second tap.
          if (room?.you?.status !== "right") toast(message.notice?.text ?? "");
        } else if (message.type === "refused") toast(message.message);
      }
      /** @param {{ reason: string, message: string }} refused */
      function onEnd({ reason, message }) {
        if (!seat.token) {
          tab.set("seat", null);
          return reject(new Refusal({ reason, message }));
        }
        if (reason !== "replaced")
          for (const memory of [kept, tab])
            if (memory.get("seat")?.token === seat.token)
              memory.set("seat", null);
        if (reason === "no_seat") showJoining();
        else messageScreen(root, message);
        resolve();
      }
      /** @returns {FromClient} */
      const hello = () =>
        seat.token
          ? { type: "resume", token: seat.token }
          : { type: "join", name: seat.name, key: seat.key };
      send = enterRoom(code, { hello, onMessage, onEnd }, signal);
    });
  }

  /** The tab remembers a join from the start, so that one cut short by a reload takes the same seat. @param {Record<string, string>} values */
  function join({ name }) {
    const seat = {
      code,
      name,
      key: crypto.getRandomValues(new Uint32Array(4)).join("-"),
    };
    tab.set("seat", seat);
    return enter(seat);
  }

  function showJoining() {
    // Another tab's seat is offered and not taken, as two children may share a device.
    /** @type {Seat | null} */
    const seat = kept.get("seat");
    const name = field(t("nickname"), {
      name: "name",
      required: true,
      maxlength: app.menu.nickname_chars,
      value: seat?.code !== code && seat?.name,
      autofocus: seat?.code !== code,
    });
    const resume =
      seat?.code === code &&
      button(
        t("resume", seat.name),
        () => (tab.set("seat", seat), enter(seat)),
        { look: "primary big" },
      );
    show(
      root,
      "narrow middle",
      form(
        "panel centred",
        join,
        h("span", "badge large", icon("people")),
        h("h1", {}, t("room", code)),
        resume,
        name,
        submit(t("join"), resume ? "" : "primary big"),
      ),
      link(t("other-room"), "#/", "quiet"),
    );
  }

  /** @param {PlayerView} you */
  function verdict({ status: own, points }) {
    if (own === "declared" && room?.stage === "playing")
      return { text: t("you-declared"), look: "", sign: "flag" };
    if (own === "right")
      return {
        text: t(room?.asks_nearest ? "you-nearest" : "you-scored", points),
        look: "good",
        sign: "yes",
      };
    const text = t(own === "out" ? "you-are-out" : "you-missed");
    return { text, look: "bad", sign: "*" };
  }

  /** @param {RoomView} now @param {NoticeView | null} notice */
  function draw(now, notice) {
    const { you, stage } = now;
    if (!you) return;
    const { text, look, sign } = verdict(you);
    const place = t(
      you.sharers > 1 ? "your-shared-place" : "your-place",
      you.place,
    );
    fill(
      status,
      h("h1", {}, now.title),
      clock.digits,
      h(
        "span",
        "score",
        avatar(you),
        h("span", "unseen", you.name, " ", t("score")),
        you.score,
      ),
      clock.bar,
    );
    if (stage === "lobby") {
      show(
        root,
        "narrow middle",
        h(
          "div",
          "felt centred waiting",
          avatar(you),
          h("h1", {}, nickname(you)),
          h("p", "lead", t("you-are-in")),
          h("p", {}, now.about),
        ),
      );
    } else if (stage === "ready") {
      show(root, "playing", getReady(now, clock.digits));
    } else if (you.board && you.status === "thinking") {
      if (!board.element.isConnected)
        show(root, "playing", status, board.element);
      board.update({
        // After each solution that scores, the cards are laid out afresh.
        deal: `${now.round} ${you.points}`,
        board: you.board,
        question: now.question,
        notice,
        offers: you.offers ?? [],
        asks_nearest: now.asks_nearest,
        skip: now.asks_nearest ? "skip" : "no-more",
      });
    } else if (stage === "playing") {
      show(
        root,
        "playing",
        status,
        h(
          "div",
          `felt centred waiting ${look}`,
          h("span", "badge large", icon(sign)),
          h("h2", {}, text),
          you.note && h("p", "lead", you.note),
          h("p", {}, t("wait-for-others")),
        ),
      );
      speak(text, you.note);
    } else if (stage === "reveal") {
      show(
        root,
        "",
        status,
        h(
          "p",
          `panel verdict ${look}`,
          h("span", "badge", icon(sign)),
          h(
            "span",
            {},
            text,
            you.note && h("span", "about", you.note),
            you.score > 0 && h("span", "about", place),
          ),
        ),
        revealed(now),
      );
      speak(text, you.note, now.fastest?.text, place);
    } else {
      show(
        root,
        "narrow",
        podium(now),
        h(
          "section",
          "panel",
          you.score > 0 && h("h2", {}, place),
          standings(now.leaders, you),
        ),
        h("div", "actions footer", link(t("other-room"), "#/", "primary big")),
      );
    }
  }

  return tab.get("seat")?.code === code
    ? enter(tab.get("seat"))
    : showJoining();
}
