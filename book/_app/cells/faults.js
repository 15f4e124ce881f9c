// Why a part of the runtime did not arrive or start. Used by the page and by the worker.

/** @typedef {{cause: "connection" | "status" | "damaged" | "type" | "policy" | "browser", url?: string, detail?: string | number}} Fault */

const TELL = "Sorun sürerse siteyi yayımlayan kişiye bu iletiyi gönderin.";

/** @param {string} subject what the reader waits for, such as "Python" @param {Fault} fault */
export function explain(subject, { cause, url = "", detail }) {
  const file = url.split("?")[0].split("/").pop();
  return {
    connection: `${subject} indirilemedi. Bağlantınızı denetleyip yeniden deneyin.`,
    status: `${subject} indirilemedi. Sunucu ${file} dosyasını vermedi (hata ${detail}). Sayfayı yenileyin. ${TELL}`,
    damaged: `${subject} indirilemedi. Sunucudan gelen ${file} dosyası eksik ya da bozuk. Sayfayı yenileyin. ${TELL}`,
    type: `${subject} başlatılamadı. Sunucu ${file} dosyasını JavaScript olarak değil, “${detail}” türüyle gönderiyor. ${TELL}`,
    policy: `${subject} başlatılamadı. Sunucunun güvenlik ayarı (Content-Security-Policy) buna izin vermiyor. ${TELL}`,
    browser: `${subject} bu tarayıcıda başlatılamadı. Yeniden deneyin; olmazsa tarayıcınızı güncelleyin ya da başka bir tarayıcı kullanın.`,
  }[cause];
}

let forbidden = false;
addEventListener("securitypolicyviolation", ({ disposition }) => (forbidden ||= disposition === "enforce"));

/**
 * The host's policy, if it has just forbidden something; it looks like either of these causes.
 * @param {"connection" | "browser"} cause @returns {Promise<Fault>}
 */
export async function policyOr(cause) {
  await new Promise((resolve) => setTimeout(resolve)); // a violation is announced after the error
  return { cause: forbidden ? "policy" : cause };
}

/** A browser does not say why a module failed to load, so ask for it again. @param {string} url @returns {Promise<Fault>} */
export async function diagnose(url) {
  const response = await fetch(url, { cache: "reload" }).catch(() => undefined);
  if (!response) return policyOr("connection");
  if (!response.ok) return { cause: "status", url, detail: response.status };
  const type = response.headers.get("Content-Type")?.split(";")[0] ?? "";
  return /(java|ecma)script/i.test(type) ? policyOr("browser") : { cause: "type", url, detail: type };
}
