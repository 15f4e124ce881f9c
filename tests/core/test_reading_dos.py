import pytest

from uretme_core import oku


@pytest.mark.parametrize("city", ["Muş", "Niğde", "İzmir", "Gölbel", "Bahçe"])
def test_a_dos_file_that_also_decodes_as_windows_is_not_misread(tmp_path, city):
    path = tmp_path / "a.csv"
    path.write_bytes(f"il;y\nVan;0\n{city};1\n".encode("cp857"))
    with pytest.raises(ValueError, match=r"3\. satırında.*cp857"):
        oku(path, etiket="y")
    assert oku(path, etiket="y", kodlama="cp857")[1]["il"] == city
