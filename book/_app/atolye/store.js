// The work in the browser's storage. Each change reads it afresh, so no tab writes over another.
import { button, element } from "../cells/site.js";
import { isDraft, isEmpty, isWork } from "./study.js";
import { setupKey, tableId } from "./table.js";

/** @typedef {import("./study.js").Study} Study */
/** @typedef {import("./study.js").Setup} Setup */
/** @typedef {{setup: Setup, code: string, shelved: string[], model: string, metric: string}} Draft */

const WORK = "uretme-atolye-v1:";
const DAMAGED = "uretme-atolye-damaged:";
const DRAFT = "uretme-atolye-draft-v1";

/** @param {() => string | null} read @param {(value: any) => boolean} check */
function parsed(read, check) {
  try {
    const value = JSON.parse(read() ?? "null");
    return check(value) ? value : undefined;
  } catch {
    return undefined; // storage is blocked, or the value is damaged
  }
}

/** @param {string} prefix */
function keys(prefix) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** @param {string} key @returns {Study[] | undefined} */
const stored = (key) => parsed(() => localStorage.getItem(key), isWork)?.studies;
/** @param {Study[]} studies */
const latest = (studies) => studies.toSorted((a, b) => a.time - b.time).at(-1);

/** @param {Study[]} studies @param {Setup} setup */
function divide(studies, setup) {
  const own = studies.find((study) => setupKey(study.setup) === setupKey(setup));
  /** @type {Study} */
  const study = own ?? { setup, attempts: [], accepted: [], scorings: [], time: 0 };
  return { study, others: studies.filter((other) => other !== own && !isEmpty(other)) };
}

export class Store {
  #refusal = Object.assign(element("p", "workshop-error"), { role: "alert" });
  #damage = element("div", "");
  /** Tells of refused writes and damaged values. */
  node = element("div", "workshop-storage", this.#refusal, this.#damage);
  /** @type {Map<string, ((studies: Study[]) => Study[])[]>} Refused changes, tried again with the next. */
  #unsaved = new Map();

  /** @param {() => void} onChange called after a change here or in another tab */
  constructor(onChange) {
    this.onChange = () => {
      this.#showDamage();
      onChange();
    };
    addEventListener("storage", ({ key }) => (key ?? WORK).startsWith("uretme-atolye") && this.onChange());
    // A page that was kept for the back button has missed those events.
    addEventListener("pageshow", ({ persisted }) => persisted && this.onChange());
    this.#showDamage();
  }

  /** The setup's study, and those of the same table's other setups. @param {Setup} setup */
  read(setup) {
    return divide(this.#studies(WORK + tableId(setup)), setup);
  }

  /** The study that was last in hand, of one table or of any. @param {string} [id] */
  last(id) {
    return latest((id ? [WORK + id] : keys(WORK)).flatMap((key) => this.#studies(key)));
  }

  /** Take the setup in hand, and change its study. @param {Setup} setup @param {(study: Study) => void} [change] */
  update(setup, change) {
    const [key, time] = [WORK + tableId(setup), Date.now()];
    const apply = (/** @type {Study[]} */ studies) => {
      const { study, others } = divide(studies, setup);
      change?.(study);
      return [...others, { ...study, setup, time }];
    };
    this.#unsaved.set(key, [...(this.#unsaved.get(key) ?? []), apply]);
    try {
      for (const waiting of this.#unsaved.keys()) this.#write(waiting);
      this.#refusal.textContent = "";
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      const why = full ? "tarayıcının bu siteye ayırdığı yer dolu" : "tarayıcı bu sitenin veri saklamasına izin vermiyor";
      this.#refusal.textContent = `Çalışmanız saklanamadı: ${why}. Sayfadan çıkmadan önce raporu indirin.`;
    }
    this.onChange();
  }

  /** What stands in the form. Each tab has its own. @returns {Draft | undefined} */
  get draft() {
    return parsed(() => sessionStorage.getItem(DRAFT), isDraft);
  }

  set draft(draft) {
    try {
      sessionStorage.setItem(DRAFT, JSON.stringify(draft));
    } catch {
      this.#refusal.textContent ||= "Kutudaki kod saklanamıyor; sayfayı yenilerseniz silinir.";
    }
  }

  /** @param {string} key */
  #studies(key) {
    return (this.#unsaved.get(key) ?? []).reduce((studies, apply) => apply(studies), stored(key) ?? []);
  }

  /** @param {string} key */
  #write(key) {
    const before = localStorage.getItem(key);
    if (before && !stored(key)) {
      const kept = keys(DAMAGED).some((other) => localStorage.getItem(other) === before);
      if (!kept) localStorage.setItem(`${DAMAGED}${crypto.getRandomValues(new Uint32Array(2)).join("")}`, before);
    }
    localStorage.setItem(key, JSON.stringify({ version: 1, studies: this.#studies(key) }));
    this.#unsaved.delete(key);
  }

  #showDamage() {
    const damaged = [...keys(WORK).filter((key) => !stored(key)), ...keys(DAMAGED)];
    this.#damage.replaceChildren(
      ...damaged.map((key) => {
        const value = localStorage.getItem(key) ?? "";
        const copy = Object.assign(element("textarea", ""), { value, readOnly: true, rows: 3, ariaLabel: "Okunamayan kayıt" });
        const remove = button("Okunamayan kaydı sil", () => {
          localStorage.removeItem(key);
          this.onChange();
        });
        const words = "Tarayıcıda saklanan bir atölye kaydı okunamadı. Siz silene kadar duracak; içindeki kodu buradan kopyalayabilirsiniz.";
        return element("div", "workshop-warning", element("p", "", words), copy, remove);
      }),
    );
  }
}
