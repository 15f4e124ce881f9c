format: jb-book
root: index
parts:
  - caption: Başlarken
    chapters:
      - file: book/kurulum
  - caption: 3. Üretmek
    chapters:
      - file: lessons/3_1_oznitelik_uretme
        title: 3.1 Öznitelik Üretme
  - caption: Ekler
    chapters:
      - file: book/veri
      - file: book/basvuru
