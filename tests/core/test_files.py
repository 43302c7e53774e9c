import errno
import os

import pytest

from cosmos_gui.core.files import BadFile, decode, file_name, unused_path, write_atomically
from cosmos_gui.core.words import tr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_text_reads_the_same_however_it_was_saved(encoding, newline):
    assert decode(f"a: Zoë{newline}b: 星".encode(encoding)) == "a: Zoë\nb: 星"


def test_an_old_code_page_is_named_and_not_guessed():
    with pytest.raises(BadFile, match=r"line 2: .* Save it as UTF-8"):
        decode("a: 1\nb: Zoë!".encode("cp1252"))


def test_a_write_that_fails_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "folder" / "game"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"old"]


@pytest.mark.parametrize("text", ["../../up", "a/b\\c:d*?", "", "..", "NUL", "con.txt", "星" * 200, "a\0b"])
def test_any_text_makes_one_usable_file_name(tmp_path, text):
    (tmp_path / file_name(text)).write_bytes(b"x")
    assert [file.name for file in tmp_path.iterdir()] == [file_name(text)]


def test_a_name_in_use_gets_a_number(tmp_path):
    (tmp_path / "a.b.cosmos").touch()
    assert unused_path(tmp_path, "a.b", ".cosmos").name == "a.b (2).cosmos"


def test_a_players_text_is_never_a_template():
    assert tr("{name} wins", name="{name}{0}") == "{name}{0} wins"
