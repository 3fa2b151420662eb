// One box for a lesson's code, a table's code or a pasted link.
import { t } from "../../text/messages.js";
import { el, fill, set } from "../../ui/dom.js";
import { load } from "../../ui/load.js";

/** @param {ScreenContext} context */
export function joinBox(context) {
  const trouble = set(el("p.warning"), { role: "alert" });
  const code = set(document.createElement("input"), {
    required: true,
    dir: "auto",
    placeholder: t("friends.code"),
    "aria-label": t("friends.code"),
    autocapitalize: "characters",
    autocomplete: "off",
    autocorrect: "off",
    enterkeyhint: "go",
    spellcheck: "false",
    oninput: () => fill(trouble),
  });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const { followCode } = await load(() => import("./follow-code.js"), context.signal);
    fill(trouble, await followCode(context, code.value));
  }
  return set(el("form#join", code, el("button.plain", t("friends.join")), trouble), { onsubmit });
}
