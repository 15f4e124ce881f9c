"""Seçilen tarifi kullanıma almak: eğitmek, sınamak ve yeni satırları puanlamak."""

from .egitilmis import Egitilmis, egit
from .hazirlik import adimlari_egit
from .sinama import Sinama
from .yeni_satirlar import tabloya

__all__ = ["Egitilmis", "Sinama", "adimlari_egit", "egit", "tabloya"]
