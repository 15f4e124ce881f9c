from tools.example_files import FOLDER, contents


def test_the_example_files_are_what_their_script_writes():
    assert {path.name: path.read_bytes() for path in FOLDER.iterdir()} == contents()
