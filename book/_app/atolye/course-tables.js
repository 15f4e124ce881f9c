// What the page says of the tables in kurs_atolye/catalogue.py before Python has started.

/** @type {Record<string, {title: string, target: "sinif" | "sayi", anchor: string, about: string}>} */
export const COURSE_TABLES = {
  aboneler: {
    title: "Aboneler",
    target: "sinif",
    anchor: "modelin-gordugu-on-bir-sutun",
    about: "Dersin kurmaca su aboneleri. Hangi abone denetimde şüpheli çıkar?",
  },
  evler: {
    title: "Evler",
    target: "sayi",
    anchor: "evler",
    about: "Ames kentindeki konut satışları. Etiket, satış fiyatının logaritmasıdır.",
  },
  yolcular: {
    title: "Yolcular",
    target: "sayi",
    anchor: "yolcular",
    about: "Chicago'da bir metro istasyonunun günleri. Kaç bin yolcu gelir? Satırlar zamana göre bölünür; işe tarihten başlayın.",
  },
  haneler: {
    title: "Haneler",
    target: "sinif",
    anchor: "market-kayitlari",
    about: "Bir market zincirinin müşterileri, 1 Ekim 2017 sabahında. Hangi hane 28 gün boyunca hiç gelmez?",
  },
  urunler: {
    title: "Ürünler",
    target: "sinif",
    anchor: "market-kayitlari",
    about: "Bir market zincirinin ürün türleri. Ürünün İngilizce adı, bakkaliye reyonunda olduğunu ele verir mi? Aynı kategorideki ürünler aynı kümede kalır.",
  },
  penguenler: {
    title: "Penguenler",
    target: "sinif",
    anchor: "penguenler",
    about: "Palmer Takımadaları'nda ölçülmüş, cinsiyeti bilinen penguenler. Hangisi erkek?",
  },
};
