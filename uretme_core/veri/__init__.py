"""Tablo ve onun eğitim, doğrulama ve sınama kümelerine bölünmesi."""

from .bolme import Bolme, bol, dagit
from .iz import Iz
from .satir import AlanHatasi, Satir
from .sutun import Sutun, secici
from .veri import Veri

__all__ = ["AlanHatasi", "Bolme", "Iz", "Satir", "Sutun", "Veri", "bol", "dagit", "secici"]
