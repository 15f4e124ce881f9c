// What the Atölye says of refused writes and damaged values.
import { button, element, setText } from "../shared/dom.js";
import { damagedWork, watchPart } from "../shared/store.js";

const DAMAGED = "Tarayıcıda saklanan bir atölye kaydı okunamadı. Siz silene kadar duracak; içindeki kodu buradan kopyalayabilirsiniz.";

/** @param {ReturnType<typeof damagedWork>[0]} value */
function damagedNode({ text, discard }) {
  const copy = element("textarea", { value: text, readOnly: true, rows: 3, ariaLabel: "Okunamayan kayıt" });
  return element("div", "workshop-warning", element("p", "", DAMAGED), copy, button("Okunamayan kaydı sil", discard));
}

export function storageNotice() {
  const [alert, damage] = [element("p", { className: "job-error", role: "alert" }), element("div")];
  watchPart(damagedWork, (values) => damage.replaceChildren(...values.map(damagedNode)));
  return {
    node: element("div", "workshop-storage", alert, damage),
    /** @param {string} refusal */
    ofWork: (refusal) => setText(alert, refusal && `Çalışmanız saklanamadı: ${refusal.toLocaleLowerCase("tr")} Sayfadan çıkmadan önce raporu indirin.`),
    ofDraft: () => (alert.textContent ||= "Kutudaki kod saklanamıyor; sayfayı yenilerseniz silinir."),
  };
}
