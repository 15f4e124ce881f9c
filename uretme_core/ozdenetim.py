"""Alıştırmaların öz denetimi."""

from collections.abc import Callable
from functools import wraps

BOS, YANLIS, HATA, DOGRU = "Yanıt bekleniyor.", "Henüz değil:", "Kodunuz hata verdi:", "Doğru."


def alistirma(denetle: Callable[..., None]) -> Callable[..., None]:
    """`assert` satırlarından oluşan bir işlevi, sonucunu yazdıran bir öz denetime çevirir.

    Denetim defteri durdurmaz. Yanıt `None` ise ya da `NotImplementedError` veriyorsa alıştırma
    henüz yapılmamış sayılır.

    >>> @alistirma
    ... def denetle(yanit):
    ...     assert yanit == 4, "İki ile ikiyi toplayın."
    >>> for yanit in (None, 5, 4):
    ...     denetle(yanit)
    Yanıt bekleniyor.
    Henüz değil: İki ile ikiyi toplayın.
    Doğru.
    """

    @wraps(denetle)
    def sarili(*yanitlar: object) -> None:
        try:
            if any(yanit is None for yanit in yanitlar):
                raise NotImplementedError
            denetle(*yanitlar)
        except AssertionError as hata:
            print(YANLIS, hata)
        except Exception as hata:
            print(BOS if _yazilmamis(hata) else f"{HATA} {type(hata).__name__}: {hata}")
        else:
            print(DOGRU)

    return sarili


def _yazilmamis(hata: BaseException | None) -> bool:
    return hata is not None and (
        isinstance(hata, NotImplementedError) or _yazilmamis(hata.__cause__)
    )
