"""Names for the parts of the stored work, which is JSON. shared/study.js defines their fields."""

from typing import Any

Gain = dict[str, Any]
Attempt = dict[str, Any]
Scoring = dict[str, Any]
Named = dict[str, Any]  # one of a study's `features`
Study = dict[str, Any]
InHand = dict[str, Any]  # a study with `others`, those of the same table's other setups
