format: jb-book
root: index
parts:
  - caption: Başlarken
    chapters:
      - file: book/kurulum
  - caption: 1. Ölçmek
    chapters:
      - file: lessons/1_1_taban_cizgisi
        title: 1.1 Taban Çizgisi
      - file: lessons/1_2_rastlanti
        title: 1.2 Rastlantı
      - file: lessons/1_3_kapasite
        title: 1.3 Kapasite
  - caption: 3. Üretmek
    chapters:
      - file: lessons/3_1_oznitelik_uretme
        title: 3.1 Öznitelik Üretme
  - caption: Ekler
    chapters:
      - file: book/veri
      - file: book/basvuru
