// This browser's records. Each is read afresh before it is changed, so no tab writes over another.
/* global KINDS, RECORD_VERSION, recordKey, parseKey, isKind, isRecord, make, makeButton */
/* exported myWork, myRecords, keep, keepAll, watchWork, whyUnsaved */

/** @type {Map<string, any>} What the browser refused to store lasts as long as the page. */
const unsaved = new Map();
/** @type {((elsewhere: boolean) => void)[]} */
const watchers = [];
let warned = false;

/** @param {WorkKind} kind @param {string} key */
function storedRecord(kind, key) {
  let text = null;
  try {
    text = localStorage.getItem(key);
    const record = JSON.parse(text ?? "null");
    if (isRecord(kind, record)) return record;
  } catch {
    // Storage is blocked, or the value is damaged.
  }
  const { salvage } = KINDS[kind];
  return text && salvage ? { version: RECORD_VERSION, ...salvage(text) } : undefined;
}

/** @type {Work} */
function myWork(kind, page) {
  const key = recordKey(kind, page);
  return unsaved.get(key) ?? storedRecord(kind, key) ?? KINDS[kind].empty;
}

/** Every record, by key. Throws if storage is blocked. @returns {Map<string, any>} */
function myRecords() {
  const records = new Map();
  for (const key of Object.keys(localStorage).sort()) {
    const { kind = "", version, page } = parseKey(key) ?? {};
    const record = page && version === RECORD_VERSION && isKind(kind) && storedRecord(kind, key);
    if (record) records.set(key, record);
  }
  return records;
}

/** @param {unknown} error */
const whyUnsaved = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError"
    ? "Tarayıcının bu siteye ayırdığı yer dolu."
    : "Tarayıcı bu sitenin veri saklamasına izin vermiyor.";

/** @param {unknown} error */
function warnOnce(error) {
  if (warned) return;
  warned = true;
  const words = `İlerlemeniz saklanamadı; sayfadan çıkınca silinecek. ${whyUnsaved(error)}`;
  const warning = make("div", { className: "unsaved" }, make("span", { role: "alert" }, words));
  warning.append(makeButton("Kapat", () => warning.remove()));
  document.querySelector("main")?.append(warning);
}

/** @param {boolean} elsewhere */
const tellWatchers = (elsewhere) => watchers.forEach((watcher) => watcher(elsewhere));

/**
 * @template {WorkKind} K
 * @param {K} kind @param {string} page @param {(record: WorkRecords[K]) => WorkRecords[K]} change
 */
function keep(kind, page, change) {
  const key = recordKey(kind, page);
  const record = { version: RECORD_VERSION, ...change(myWork(kind, page)) };
  try {
    localStorage.setItem(key, JSON.stringify(record));
    unsaved.delete(key);
  } catch (error) {
    unsaved.set(key, record);
    warnOnce(error);
  }
  tellWatchers(false);
}

/** A damaged record of the Atölye moves to where that page offers it back. @param {string} key */
function rescue(key) {
  const text = localStorage.getItem(key);
  const damaged = text && parseKey(key)?.kind === "atolye" && !storedRecord("atolye", key);
  return damaged ? [[`uretme-atolye-damaged:${Date.now()}:${key}`, text]] : [];
}

/** Store all of them, or throw and store none. @param {Map<string, object>} records */
function keepAll(records) {
  /** @type {[string, string | null][]} */
  const replaced = [];
  try {
    for (const [key, text] of [...records].flatMap(([key, record]) => [...rescue(key), [key, JSON.stringify(record)]])) {
      const before = localStorage.getItem(key);
      localStorage.setItem(key, text);
      replaced.unshift([key, before]);
    }
  } catch (error) {
    for (const [key, before] of replaced) {
      if (before === null) localStorage.removeItem(key);
      else localStorage.setItem(key, before);
    }
    throw error;
  }
  tellWatchers(true);
}

/** Call now and after each change. @param {(elsewhere: boolean) => void} watcher is told if the change wasn't made by reading this page */
function watchWork(watcher) {
  watchers.push(watcher);
  watcher(true);
}

addEventListener("storage", ({ key }) => {
  if (key) unsaved.delete(key); // the other tab could store its record, and this one must build on it
  tellWatchers(true);
});
// A page that the browser froze, or kept for the back button, has missed those events.
document.addEventListener("visibilitychange", () => document.hidden || tellWatchers(true));
