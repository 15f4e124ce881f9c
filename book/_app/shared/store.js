// This browser's records. Each is read afresh before it is changed, so no tab writes over another.
import { isKind, isRecord, KINDS, parseKey, RECORD_VERSION, recordKey } from "./records.js";
import { DRAFT } from "./study.js";
/** @import { Kind, Records, Work } from "./records.js" */
/** @import { Of } from "./schema.js" */

/** @template {Kind} K @typedef {(record: Records[K]) => Records[K]} Change */

const WORKSHOP_KEY = recordKey("atolye", "");
const DAMAGED_KEY = "uretme-atolye-damaged:";
const DRAFT_KEY = "uretme-atolye-draft-v1";

/** @type {Map<string, {kind: Kind, page: string, changes: Change<any>[]}>} What the browser refused to store. */
const refused = new Map();
/** @type {((elsewhere: boolean) => void)[]} */
const watchers = [];

/** Nothing, if storage is blocked or a value is damaged. @template T @param {() => T} action */
function tolerant(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {Kind} kind @param {string} key */
function stored(kind, key) {
  const text = tolerant(() => localStorage.getItem(key));
  if (!text) return undefined;
  const [record, { salvage }] = [tolerant(() => JSON.parse(text)), KINDS[kind]];
  return isRecord(kind, record) ? record : salvage && { version: RECORD_VERSION, ...salvage(text) };
}

/** @type {Work} */
export function myWork(kind, page) {
  const key = recordKey(kind, page);
  return (refused.get(key)?.changes ?? []).reduce((record, change) => change(record), stored(kind, key) ?? KINDS[kind].empty);
}

/** Every stored record, by key. Throws if storage is blocked. @returns {Map<string, any>} */
export function myRecords() {
  const records = new Map();
  for (const key of Object.keys(localStorage).sort()) {
    const { kind = "", version, page } = parseKey(key) ?? {};
    const record = page && version === RECORD_VERSION && isKind(kind) && stored(kind, key);
    if (record) records.set(key, record);
  }
  return records;
}

/** @param {string} prefix */
const keysWith = (prefix) => tolerant(() => Object.keys(localStorage).filter((key) => key.startsWith(prefix))) ?? [];

/** The Atölye's studies of every table. */
export const myStudies = () => keysWith(WORKSHOP_KEY).flatMap((key) => myWork("atolye", key.slice(WORKSHOP_KEY.length)).studies);

/** The Atölye's values that cannot be read, for it to offer back. */
export const damagedWork = () =>
  [...keysWith(WORKSHOP_KEY).filter((key) => !stored("atolye", key)), ...keysWith(DAMAGED_KEY)].map((key) => ({
    key,
    text: localStorage.getItem(key) ?? "",
    discard: () => (localStorage.removeItem(key), tellWatchers(false)),
  }));

/** @param {unknown} error */
export const whyUnsaved = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError"
    ? "Tarayıcının bu siteye ayırdığı yer dolu."
    : "Tarayıcı bu sitenin veri saklamasına izin vermiyor.";

/** Store all of them or none. @param {Map<string, object>} records by key @returns {string} why none, if so */
function write(records) {
  /** @type {[string, string | null][]} */
  const undo = [];
  /** @param {string} key @param {string | null} text */
  function put(key, text) {
    const before = localStorage.getItem(key);
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    undo.unshift([key, before]);
  }
  try {
    for (const [key, record] of records) {
      const damaged = key.startsWith(WORKSHOP_KEY) && !stored("atolye", key) && localStorage.getItem(key);
      if (damaged) put(`${DAMAGED_KEY}${Date.now()}:${key}`, damaged);
      const isEmpty = "edits" in record && JSON.stringify(record.edits) === "[]";
      put(key, isEmpty ? null : JSON.stringify({ version: RECORD_VERSION, ...record }));
    }
  } catch (error) {
    for (const [key, before] of undo.splice(0)) put(key, before);
    return whyUnsaved(error);
  }
  for (const key of records.keys()) refused.delete(key);
  return "";
}

/**
 * Change a record. A refused change holds until the page is left: it is made anew on whatever is
 * stored at each reading, and tried again with the next of its kind. So it must not read the clock or the page.
 * @template {Kind} K @param {K} kind @param {string} page @param {Change<K>} change
 * @returns {string} why the browser refused, if it did
 */
export function keep(kind, page, change) {
  const key = recordKey(kind, page);
  refused.set(key, { kind, page, changes: [...(refused.get(key)?.changes ?? []), change] });
  const waiting = [...refused].filter(([, other]) => other.kind === kind);
  const refusals = waiting.map(([key, other]) => write(new Map([[key, myWork(kind, other.page)]])));
  tellWatchers(false);
  return refusals.find(Boolean) ?? "";
}

/** Store all of them, or else forget them and say why. @param {Map<string, object>} records by key */
export function keepAllOrNone(records, elsewhere = false) {
  const refusal = write(records);
  if (!refusal) tellWatchers(elsewhere);
  return refusal;
}

/** The Atölye's form, which each tab has its own of. @returns {Of<typeof DRAFT> | undefined} */
export function myDraft() {
  const draft = tolerant(() => JSON.parse(sessionStorage.getItem(DRAFT_KEY) ?? ""));
  return DRAFT(draft) ? draft : undefined;
}

/** @param {Of<typeof DRAFT>} draft @returns whether the browser stored it */
export const keepDraft = (draft) => tolerant(() => (sessionStorage.setItem(DRAFT_KEY, JSON.stringify(draft)), true));

/** @param {boolean} elsewhere */
const tellWatchers = (elsewhere) => watchers.forEach((watcher) => watcher(elsewhere));

/** Call now and after each change. @param {(elsewhere: boolean) => void} watcher is told if the change wasn't made by using this page */
export function watchWork(watcher) {
  watchers.push(watcher);
  watcher(true);
}

/** Show a part of the work, now and whenever it differs. @template T @param {() => T} read @param {(part: T) => void} show */
export function watchPart(read, show) {
  let shown = "";
  watchWork(() => {
    const [part, before] = [read(), shown];
    shown = JSON.stringify(part);
    if (shown !== before) show(part);
  });
}

addEventListener("storage", () => tellWatchers(true));
// A page that the browser froze, or kept for the back button, has missed those events.
document.addEventListener("visibilitychange", () => document.hidden || tellWatchers(true));
