# -*- coding: utf-8 -*-  # noqa: UP009
"""Dersin komutları. Ayrıntılar için: python kurs.py --help"""

# Any Python, even 2.7, must be able to parse this file and reach the message below.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    import os

    message = (
        "Bu ders için Python 3.11 ya da daha yenisi gerekir; sizdeki sürüm "
        + sys.version.split()[0]
        + ".\nYeni sürümü https://www.python.org/downloads/ adresinden kurun, sonra komutu onunla"
        " yineleyin\n(örneğin python3.13 kurs.py derle; Windows'ta py -3.13 kurs.py derle).\n"
    )
    if sys.version_info >= (3, 7):  # noqa: UP036
        sys.stderr.write(message)
    else:  # these fall back to ASCII in the C locale
        os.write(2, message if isinstance(message, bytes) else message.encode("utf-8"))
    sys.exit(1)

if __name__ == "__main__":
    from pathlib import Path

    sys.path.insert(0, str(Path(__file__).resolve().parent))
    from tools.cli import main

    sys.exit(main(sys.argv[1:]))
