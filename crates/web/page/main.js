// Starts the page, and shows the screen that the address names.

/** @import { Visit } from "./types.js" */
import { ask } from "./shell/ask.js";
import { hasUpdate, serverFacts } from "./shell/backend.js";
import { closeDialogs, help } from "./shell/dialogs.js";
import { fill, h, part, showCentred, toast } from "./shell/dom.js";
import { holdDrafts } from "./shell/drafts.js";
import { button, iconButton } from "./shell/forms.js";
import { homeScreen, messageScreen, teachersScreen } from "./shell/home.js";
import { icon } from "./shell/icons.js";
import { shownName } from "./shell/players.js";
import { learnScreen } from "./play/learn.js";
import { Refusal, messageOf, refusal } from "./shell/refusal.js";
import { soloScreen } from "./play/solo.js";
import { chooseSound } from "./shell/sound.js";
import { app, kept, namedPlayers, player, t, tab } from "./shell/state.js";

/** @typedef {(visit: Visit) => unknown} Screen */

/** A browser may remember that a script failed to come, and then only a reload fetches it again. */
let isScriptMissing = false;

/**
 * A screen whose code is fetched when it is first wanted.
 * @template {string} N
 * @param {() => Promise<Record<NoInfer<N>, Screen>>} load
 * @param {N} name
 * @returns {Screen}
 */
const lazy = (load, name) => async (visit) => {
  const module = await load().catch(() => {
    isScriptMissing = true;
    throw refusal("offline");
  });
  if (!visit.signal.aborted) return module[name](visit);
};

const together = () => import("./together/together.js");
const teachers = () => import("./teachers/screens.js");
const pastRaces = () => import("./races/past-races.js");
const hostScreen = lazy(() => import("./races/host.js"), "hostScreen");
const hostSetupScreen = lazy(
  () => import("./races/host-setup.js"),
  "hostSetupScreen",
);

/** @param {Screen} screen @returns {Screen} */
const needsServer = (screen) => (visit) =>
  (app.server ? screen : lazy(pastRaces, "howToHostScreen"))(visit);

/** @type {Map<string, Screen>} */
const SCREENS = new Map([
  ["learn", learnScreen],
  ["play", soloScreen],
  ["puzzle", soloScreen],
  ["teachers", teachersScreen],
  ["solver", lazy(() => import("./play/solver.js"), "solverScreen")],
  ["worksheet", lazy(teachers, "worksheet")],
  ["show", lazy(() => import("./teachers/show.js"), "showScreen")],
  ["mark", lazy(teachers, "mark")],
  ["classes", lazy(teachers, "book")],
  ["together", lazy(together, "togetherScreen")],
  ["final", lazy(together, "finalScreen")],
  ["history", lazy(() => import("./play/history.js"), "historyScreen")],
  ["backup", lazy(() => import("./shell/backup.js"), "backupScreen")],
  ["races", needsServer(lazy(pastRaces, "racesScreen"))],
  [
    "room",
    needsServer(lazy(() => import("./races/player.js"), "playerScreen")),
  ],
  [
    "host",
    needsServer((visit) => (visit.name ? hostScreen : hostSetupScreen)(visit)),
  ],
]);

/** A link is often copied with the punctuation that came after it. */
const AFTER_LINK =
  /(?:[.,;:!?)\]'"]|%22|%3E|%E3%80%8[12]|%EF%BC%(?:81|89|8C|9B|9F))+$/i;

/** Those that show one player's games or history. */
const PLAYERS_SCREENS = /^(#\/?)?$|^#\/(learn|play|puzzle|history)/;

let visiting = new AbortController();
let shownPlayer = "";

/** If another tab has renamed or removed this one's player, the first screen says who is playing now. */
function followPlayer() {
  if (!shownPlayer || shownPlayer === player()) return;
  if (!PLAYERS_SCREENS.test(location.hash)) return;
  history.replaceState(null, "", "#/");
  route();
}

/** Where children share the device, their games say whose they are. @param {string} [screen] */
function nameBar(screen) {
  const isOwn =
    screen && PLAYERS_SCREENS.test(location.hash) && namedPlayers().length > 1;
  fill(
    part("brand-name"),
    isOwn
      ? [icon("person"), h("bdi", "name", shownName(player()))]
      : t("title"),
  );
}

async function route() {
  visiting.abort();
  visiting = new AbortController();
  shownPlayer = player();
  closeDialogs();
  const address = location.hash.replace(AFTER_LINK, "");
  const [path, query] = address.split("?");
  const [, screen, name = ""] = path.split("/");
  // Nothing is under way on the first screen.
  if (!SCREENS.has(screen) && hasUpdate()) return location.reload();
  nameBar(screen);
  const isRedrawn = tab.get("address") === address;
  tab.set("address", address);
  const root = h("div");
  fill(part("screen"), root);
  try {
    await (SCREENS.get(screen) ?? homeScreen)({
      root,
      signal: visiting.signal,
      name,
      query: new URLSearchParams(query),
      isRedrawn,
    });
  } catch (error) {
    const isFinal = error instanceof Refusal && error.reason === "bad_input";
    messageScreen(
      root,
      messageOf(error),
      !isFinal &&
        button(
          t("try-again"),
          isScriptMissing ? () => location.reload() : route,
        ),
    );
  }
}

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  document.documentElement.dataset.theme =
    kept.get("theme") ?? (prefersDark.matches ? "dark" : "light");
}

function switchTheme() {
  kept.set(
    "theme",
    document.documentElement.dataset.theme === "dark" ? "light" : "dark",
  );
  applyTheme();
}

/** @param {string} lang */
async function speakIn(lang) {
  const before = app.lang;
  app.lang = lang;
  try {
    [app.menu, app.server] = await Promise.all([
      ask({ type: "menu" }),
      serverFacts(),
    ]);
  } catch (error) {
    app.lang = before;
    throw error;
  }
  document.documentElement.lang = app.menu.lang_tag;
  document.title = t("title");
  const other = lang === "zh" ? "en" : "zh";
  const switchLanguage = async () => {
    await speakIn(other);
    kept.set("lang", other);
  };
  const logo = document.querySelector("link[rel=icon]")?.getAttribute("href");
  fill(
    part("bar"),
    h(
      "a",
      { class: "brand", href: "#/", title: t("home") },
      h("img", { src: logo, alt: "" }),
      h("span", { id: "brand-name" }),
    ),
    button(t("other-language"), switchLanguage, {
      look: "round",
      lang: other,
      id: "language",
    }),
    iconButton(t("sound"), "sound", chooseSound),
    iconButton(t("theme"), "theme", switchTheme),
    iconButton(t("help"), "help", help),
  );
  // Before the first screen is awaited, or Back pressed meanwhile would be lost. It is added only once.
  addEventListener("hashchange", route);
  const putBack = holdDrafts();
  await route();
  putBack();
}

/** Until the words have come, the page can only say so in both languages. */
async function start() {
  try {
    await speakIn(app.lang);
  } catch {
    showCentred(
      part("screen"),
      h("h1", "lead", "The game could not be loaded. Check the network."),
      h("p", { class: "lead", lang: "zh-Hans" }, "游戏没能载入，请检查网络。"),
      button("Try again · 重试", () => location.reload(), {
        look: "primary",
      }),
    );
  }
}

if (part("too-old").hidden) {
  addEventListener("unhandledrejection", (event) =>
    toast(messageOf(event.reason)),
  );
  addEventListener("storage", followPlayer);
  document.addEventListener("visibilitychange", followPlayer);
  prefersDark.addEventListener("change", applyTheme);
  applyTheme();
  start();
}
