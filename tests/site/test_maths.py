"""Formulas and other markup, on a scratch book, whether or not a lesson uses them."""

import shutil

from tools.build import build

from .hosting import hosted
from .survey import survey
from .tabs import fenced_page

TEXT = r"""# Deneme

Satır içinde $\frac{a}{b} < \sqrt{0,25 + 1{,}5}$ ve ayrı satırda:

$$
\text{katkı} = \frac{1}{n} \sum_{i=1}^{n} (d_i - \bar{d})^2 LONG
$$ (katki)

Bakınız {eq}`katki`.

```{tip}
Kısa bir öğüt.
```

<details><summary>Yanıt</summary><p>Dört.</p></details>
""".replace("LONG", "+ x_i " * 10)


def test_maths_is_drawn_without_scripts_and_answers_are_printed_on_request(browser, root, tmp_path):
    for folder in [*(path.relative_to(root) for path in root.glob("book/_*")), "uretme_core"]:
        shutil.copytree(root / folder, tmp_path / folder)
    for name in ("_config.yml", "pyproject.toml", "README.md"):
        shutil.copy(root / name, tmp_path)
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: index\n", encoding="utf-8")
    (tmp_path / "index.md").write_text(TEXT, encoding="utf-8")
    site = build(tmp_path)
    with hosted(site) as url:
        assert survey(browser, site, url, "index.html") == {}
        with fenced_page(browser, url, java_script_enabled=False) as page:
            page.goto(url)
            assert page.locator("math").count() == 2
            above, below = (x.bounding_box() for x in page.locator("mfrac > *").all()[:2])
            assert above["y"] + above["height"] <= below["y"]
            assert page.text_content("mtext") == "katkı"
            assert page.locator("msqrt mn").all_text_contents() == ["0,25", "1,5"]
            assert page.locator("details").inner_text().split() == ["Yanıt"]
            page.get_by_label("Yazdırırken yanıtları da ekle").check()
            page.emulate_media(media="print")
            assert page.locator("details").inner_text().split() == ["Yanıt", "Dört."]
