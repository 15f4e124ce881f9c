import re
from pathlib import Path

import uretme_core

PAGE = Path(__file__).parents[2] / "book" / "basvuru.md"


def test_the_reference_page_lists_exactly_the_public_names():
    listed = re.findall(
        r"auto(?:function|class):: uretme_core\.(\w+)\b(?!\.)", PAGE.read_text("utf-8")
    )
    assert sorted(listed) == sorted(uretme_core.__all__)
