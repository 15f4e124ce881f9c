"""Seçilen tarifi kullanıma almak: eğitmek, sınamak ve yeni satırları puanlamak."""

from .egitilmis import Egitilmis, egit
from .sinama import Sinama

__all__ = ["Egitilmis", "Sinama", "egit"]
