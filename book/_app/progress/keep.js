// Keeping progress, and telling the reader once if the browser won't.
import { button, element, the } from "../shared/dom.js";
import { keep, myWork } from "../shared/store.js";
import { lastPlace } from "./standing.js";
/** @import { Kind, Records } from "../shared/records.js" */
/** @import { Change } from "../shared/store.js" */
/** @import { CoursePage } from "./outline.js" */

let warned = false;

/** @template {Kind} K @param {K} kind @param {CoursePage} page @param {Change<K>} change */
export function keepProgress(kind, page, change) {
  const refusal = keep(kind, page.name, change);
  if (!refusal || warned) return;
  warned = true;
  const words = element("span", { role: "alert" }, `İlerlemeniz saklanamadı; sayfadan çıkınca silinecek. ${refusal}`);
  const warning = element("div", "unsaved", words);
  warning.append(button("Kapat", () => warning.remove()));
  the("main").append(warning);
}

/** @param {CoursePage} page @param {Omit<Records["place"], "time">} place */
export function keepPlace(page, place) {
  // A device whose clock ran ahead must not keep its place the newest for ever.
  const time = Math.max(Date.now(), (lastPlace(myWork)?.time ?? 0) + 1);
  keepProgress("place", page, () => ({ ...place, time }));
}
