"""Okurken verilen hatalar. Sorunu, onu çözen Python seçeneğinden ayrı taşırlar."""

from collections.abc import Iterable


class OkumaHatasi(ValueError):
    """`sorun` dosyada ne olduğunu, `oneri` ise `oku` çağrısına ne eklenebileceğini söyler."""

    def __init__(self, sorun: str, oneri: str = "") -> None:
        super().__init__(f"{sorun} {oneri}" if oneri else sorun)
        self.sorun, self.oneri = sorun, oneri


class Belirsizlik(OkumaHatasi):
    """Dosya birden çok biçimde okunabiliyor.

    `secenek`, `secimler` içinden biriyle verilince çözülür; `sutun`, varsa ilgili sütundur.
    `eksik_imi` doluysa, o yazımı sütunda eksik saymak da sorunu çözer.
    """

    def __init__(
        self,
        ileti: str,
        secenek: str = "",
        sutun: str | None = None,
        secimler: Iterable[str | int] = (),
        *,
        oneri: str = "",
        eksik_imi: str | None = None,
    ) -> None:
        super().__init__(ileti, oneri)
        self.secenek, self.sutun, self.secimler = secenek, sutun, tuple(secimler)
        self.eksik_imi = eksik_imi
