// All of a learner's work as one file: writing it, reading it, and adding it to what is here.
import { cellKey, isKind, isRecord, KINDS, parseKey, RECORD_VERSION, recordKey } from "../shared/records.js";
import { OBJECT } from "../shared/schema.js";
import { keepAllOrNone, myWork } from "../shared/store.js";
import { MERGE } from "./merge.js";
import { outline } from "./outline.js";
/** @import { Kind, Records, Work } from "../shared/records.js" */

/** @typedef {{name: string, saved: Date, records: Map<string, any>, unknown: number}} WorkFile `unknown` counts records of later kinds. */

const FILE_FORMAT = "uretme-calisma";
const FILE_VERSION = 1;
const MOST_MEGABYTES = 20; // more than a browser's whole storage makes

const FOREIGN = "Bu, dersin çalışma dosyası değil. Bu sayfadan kaydedilmiş, adı .json ile biten dosyayı seçin.";
const NEWER = "Dosya, sitenin daha yeni bir sürümüyle kaydedilmiş. Sayfayı yenileyin ya da dosyayı kaydedildiği sitede açın.";
export const WORKSHOP = "Öznitelik Atölyesi";
const KIND_NAMES = { edits: "kod", drafts: "eski kod", read: "okuma", place: "kalınan yer", solved: "alıştırma", measured: "ölçülen öznitelik", quiz: "sınav", hunt: "bulmaca", atolye: "deneme" };

/** Its message is for the learner. */
export class RefusedFile extends Error {}

/** @param {string} why */
const damaged = (why) => new RefusedFile(`Dosya bozuk: ${why}. Çalışmayı, durduğu tarayıcıdan yeniden kaydedin.`);

/** @param {Map<string, any>} records @param {string} name */
export function writeWorkFile(records, name) {
  const content = { format: FILE_FORMAT, version: FILE_VERSION, saved: new Date(), name, records: Object.fromEntries(records) };
  return `${JSON.stringify(content, null, 1)}\n`;
}

/** @param {File} file */
async function parseJson(file) {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new RefusedFile(`Dosya çok büyük. Bir çalışma dosyası en çok ${MOST_MEGABYTES} MB olabilir.`);
  }
  const bytes = await file.arrayBuffer().catch(() => {
    throw new RefusedFile("Dosya okunamadı; taşınmış ya da silinmiş olabilir.");
  });
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new RefusedFile("Dosya UTF-8 metni değil: başka türden bir dosya olabilir, yarım kalmış ya da başka bir kodlamayla kaydedilmiş olabilir.");
  }
  if (!text.trim()) throw new RefusedFile("Dosya boş.");
  try {
    return JSON.parse(text);
  } catch {
    throw text.includes(FILE_FORMAT) ? damaged("yarım kalmış ya da içi değiştirilmiş") : new RefusedFile(FOREIGN);
  }
}

/** @param {File} file @returns {Promise<WorkFile>} */
export async function readWorkFile(file) {
  const content = await parseJson(file);
  if (content?.format !== FILE_FORMAT) throw new RefusedFile(FOREIGN);
  const { version, saved, name, records } = content;
  if (Number.isInteger(version) && version > FILE_VERSION) throw new RefusedFile(NEWER);
  if (version !== FILE_VERSION) throw damaged("sürüm numarası okunamıyor");
  if (typeof saved !== "string" || Number.isNaN(Date.parse(saved))) throw damaged("tarihi okunamıyor");
  if (typeof name !== "string") throw damaged("ad alanı okunamıyor");
  if (!OBJECT(records)) throw damaged("kayıtları okunamıyor");

  const known = Object.entries(records).filter(([key, record]) => {
    const parts = parseKey(key);
    if (!parts) throw damaged(`“${key.slice(0, 60)}” bir kayıt adı değil`);
    if (!isKind(parts.kind)) return false;
    if (parts.version > RECORD_VERSION || record?.version > RECORD_VERSION) throw new RefusedFile(NEWER);
    if (parts.page && isRecord(parts.kind, record)) return true;
    const title = parts.kind === "atolye" ? WORKSHOP : (outline.find((page) => page.name === parts.page)?.title ?? parts.page.slice(0, 60));
    throw damaged(`“${title}” sayfasının ${KIND_NAMES[parts.kind]} kaydı okunamıyor`);
  });
  return { name, saved: new Date(saved), records: new Map(known), unknown: Object.keys(records).length - known.length };
}

/** @param {Map<string, any>} records @returns {Work} */
export const workIn = (records) => (kind, page) => records.get(recordKey(kind, page)) ?? KINDS[kind].empty;

/** @param {Map<string, any>} records */
export const pagesIn = (records) => new Set([...records.keys()].map((key) => parseKey(key)?.page ?? ""));

/** With a `refusal`, nothing has changed. @param {WorkFile} file */
export function mergeWorkFile({ records }) {
  const theirs = workIn(records);
  const changes = new Map();
  let setAside = 0;

  /** @template {Kind} K @param {K} kind @param {string} page @param {Records[K]} record */
  function add(kind, page, record) {
    const key = recordKey(kind, page);
    const before = { version: RECORD_VERSION, ...(changes.get(key) ?? myWork(kind, page)) };
    const after = { version: RECORD_VERSION, ...MERGE[kind](before, record) };
    if (JSON.stringify(after) !== JSON.stringify(before)) changes.set(key, after);
    return after;
  }

  for (const page of pagesIn(records)) {
    for (const kind of Object.keys(KINDS).filter(isKind)) add(kind, page, theirs(kind, page));
    const inCells = new Map(add("edits", page, KINDS.edits.empty).edits.map((edit) => [cellKey(edit), edit.code]));
    const conflicts = theirs("edits", page).edits.filter((edit) => inCells.get(cellKey(edit)) !== edit.code);
    add("drafts", page, { edits: conflicts });
    setAside += conflicts.length;
  }
  return { refusal: keepAllOrNone(changes, true), changed: changes.size > 0, setAside };
}
