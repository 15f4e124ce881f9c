"""Dosya birden çok biçimde okunabiliyorsa tahmin yerine verilen hata."""

from collections.abc import Iterable


class Belirsizlik(ValueError):
    """`secenek`, `secimler` içinden biriyle verilince çözülür; `sutun`, varsa ilgili sütundur."""

    def __init__(
        self,
        ileti: str,
        secenek: str = "",
        sutun: str | None = None,
        secimler: Iterable[str | int] = (),
    ) -> None:
        super().__init__(ileti)
        self.secenek, self.sutun, self.secimler = secenek, sutun, tuple(secimler)
