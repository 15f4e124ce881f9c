format: jb-book
root: book/index
parts:
  - caption: Başlarken
    chapters:
      - file: book/kurulum
  - caption: 3. Üretmek
    chapters:
      - file: lessons/3_1_oznitelik_uretme
  - caption: Ekler
    chapters:
      - file: book/basvuru
