// The choice between dealt hands and one of this device's papers.

import { h } from "../shell/dom.js";
import { labelled, options } from "../shell/forms.js";
import { t } from "../shell/state.js";
import { paperChoices } from "./papers.js";

/** There is none while there is no paper. @param {string | null} linked the code of the one to begin with */
export function paperField(linked) {
  const papers = paperChoices(linked);
  const choices = options([["", t("dealt-hands")], ...papers], linked);
  return papers.length
    ? labelled(t("race-hands"), h("select", { name: "paper" }, choices))
    : null;
}
