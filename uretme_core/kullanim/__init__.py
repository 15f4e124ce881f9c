"""Seçilen tarifi kullanıma almak: eğitmek, sınamak ve yeni satırları puanlamak."""

from .egitilmis import Egitilmis, egit

__all__ = ["Egitilmis", "egit"]
