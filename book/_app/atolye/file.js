// The reader's own file. Its bytes stay in this page's memory and go only to the worker.

export const MEGABYTES = 5; // docs/measurements.md has the times

/** @param {File} file @returns {Promise<string>} base64, because requests are JSON */
const encode = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",").pop() ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file.slice(0, file.size, "application/octet-stream"));
  });

/** @param {File} file */
function refusal({ name, size }) {
  if (/\.(xlsb|ods|numbers)$/i.test(name)) {
    return "Atölye bu hesap tablosu biçimini okuyamıyor. Tabloyu “Farklı Kaydet” ile .xlsx ya da CSV olarak kaydedip o dosyayı seçin.";
  }
  if (size > MEGABYTES * 2 ** 20) {
    return `Dosya çok büyük: atölye en çok ${MEGABYTES} MB okur. Satırların rastgele bir bölümünü ayrı bir dosyaya kaydedip onu seçin.`;
  }
  return size ? "" : "Dosya boş.";
}

/** @param {File} file @returns {Promise<{content?: string, error?: string}>} */
export async function openFile(file) {
  const error = refusal(file);
  if (error) return { error };
  return encode(file).then(
    (content) => ({ content }),
    () => ({ error: "Dosya açılamadı. Başka bir programda açıksa kapatıp yeniden seçin." }),
  );
}
