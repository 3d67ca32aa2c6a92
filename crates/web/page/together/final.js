// A class's final: the hand is on the wall, the answers are spoken, and the teacher gives the points.

/** @import { SideView, TableView } from "../views.js" */
/** @import { Game } from "./together.js" */
import { getReady, nickname } from "../races/race.js";
import { createClock } from "../shell/clock.js";
import { open } from "../shell/dialogs.js";
import { fill, h, setText, show } from "../shell/dom.js";
import { button, iconButton } from "../shell/forms.js";
import { isSecondTap } from "../shell/settle.js";
import { t } from "../shell/state.js";
import { createLectern } from "../teachers/lectern.js";
import { fullScreenButton, pauseButton, takeWall } from "../teachers/wall.js";
import { colourOf } from "./arena.js";
import { scoreSheet } from "./breaks.js";

/** @param {Game} game @param {AbortSignal} signal */
export function createFinal(game, signal) {
  /** @type {TableView} */
  let view;
  let shown = "";
  const [lectern, clock] = [createLectern(signal), createClock(signal)];
  const [teams, timeUp, pausing] = [
    h("div", "teams"),
    h("p", { class: "time-up", role: "status" }),
    h("span"),
  ];

  const pause = (/** @type {boolean} */ isWanted) =>
    isWanted ? game.pause() : game.send({ type: "go_on" });
  const togglePause = () => pause(!view.is_paused);
  const goOn = () =>
    game.send({ type: view.stage === "playing" ? "reveal" : "next" });
  const onward = button("", goOn, { look: "primary big", autofocus: true });
  const finish = iconButton(t("finish"), "flag", game.finish);
  const hasHand = () => view.stage !== "ready";
  takeWall(
    {
      onward: () => (hasHand() ? lectern.click(1) || goOn() : pause(false)),
      back: () => hasHand() && (lectern.click(-1) || lookBack()),
      pause: togglePause,
    },
    pause,
    signal,
  );

  const sheet = h("div", "sheet-scroll");
  function drawSheet() {
    const focused = document.activeElement?.id ?? "";
    fill(sheet, scoreSheet(game, view));
    if (focused.startsWith("point-")) document.getElementById(focused)?.focus();
  }

  /** The hands so far, whose points can be corrected. A clicker goes on from them as it came. */
  function lookBack() {
    drawSheet();
    const dialog = open(t("score"), [
      h("p", "about", t("correct-points")),
      sheet,
    ]);
    dialog.addEventListener("keydown", (event) => {
      if (!["PageDown", "ArrowRight"].includes(event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      dialog.close();
    });
  }

  /** @param {SideView} team @param {number} side */
  function teamButton(team, side) {
    /** @param {MouseEvent} event */
    const onclick = (event) =>
      isSecondTap(event) ||
      game.send({
        type: "award",
        round: view.round,
        side,
        is_given: !view.sides[side].points,
      });
    const attributes = {
      type: "button",
      class: `team ${colourOf(team)}`,
      onclick,
    };
    return h(
      "button",
      attributes,
      nickname(team),
      h("strong"),
      h("span", "team-note"),
    );
  }

  function drawTeams() {
    if (!teams.hasChildNodes()) fill(teams, view.sides.map(teamButton));
    for (const [side, team] of [
      ...teams.querySelectorAll("button"),
    ].entries()) {
      const { score, points, note } = view.sides[side];
      team.disabled = !hasHand() || note !== null;
      team.setAttribute("aria-pressed", String(points > 0));
      setText(team.children[1], String(score));
      setText(
        team.children[2],
        note ?? (points ? t("take-back", points) : t("give-point")),
      );
    }
  }

  function showStage() {
    const title = h("h1", {}, view.title);
    if (!view.lectern)
      return show(
        game.root,
        "projected slide",
        h("div", "status", title, pausing),
        getReady(view, clock.digits),
        teams,
      );
    lectern.update(
      view.lectern,
      `${view.game} ${view.round}`,
      view.stage === "reveal",
    );
    show(
      game.root,
      "projected slide",
      h(
        "div",
        "status",
        title,
        timeUp,
        clock.digits,
        pausing,
        fullScreenButton(),
        finish,
        clock.bar,
      ),
      lectern.element,
      teams,
      h("div", "actions footer", lectern.walkButton, onward),
    );
  }

  return (/** @type {TableView} */ latest) => {
    view = latest;
    const { stage, round, is_paused, has_next } = view;
    clock.set(view.clock, is_paused);
    setText(timeUp, stage === "playing" && !view.clock ? t("time-up") : "");
    setText(
      onward,
      t(
        stage === "playing"
          ? "show-solutions"
          : has_next
            ? "next"
            : "see-result",
      ),
    );
    fill(pausing, view.clock && pauseButton(is_paused, togglePause));
    drawTeams();
    if (sheet.isConnected) drawSheet();
    if (shown !== `${stage} ${round}`) showStage();
    shown = `${stage} ${round}`;
  };
}
