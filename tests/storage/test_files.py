import errno
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from cosmos_gui.core.words import tr
from cosmos_gui.storage.files import (
    BadFile,
    clear_scratch,
    decode,
    file_name,
    is_closed_pipe,
    unused_path,
    with_suffix,
    write_atomically,
)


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


posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions or locks")


@posix
@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_saving_keeps_permissions_and_links(tmp_path, mode):
    path, link = tmp_path / "game", tmp_path / "link"
    path.write_bytes(b"old")
    path.chmod(mode)
    os.utime(path, (1, 1))
    link.symlink_to(path)
    write_atomically(link, b"new")
    assert (path.read_bytes(), stat.S_IMODE(path.stat().st_mode), link.is_symlink()) == (b"new", mode, True)
    assert path.stat().st_mtime > 1


@pytest.mark.skipif(sys.platform != "linux", reason="Python reads tags on Linux alone")
def test_saving_keeps_tags(tmp_path):
    path = tmp_path / "game"
    path.write_bytes(b"old")
    try:
        os.setxattr(path, "user.xdg.tags", b"family")
    except OSError:
        pytest.skip("this disk has no tags")
    write_atomically(path, b"new")
    assert os.getxattr(path, "user.xdg.tags") == b"family"


def test_a_folder_that_has_gone_is_not_made_again(tmp_path):
    with pytest.raises(FileNotFoundError):
        write_atomically(tmp_path / "stick" / "game", b"new", make_folder=False)
    assert not list(tmp_path.iterdir())


@posix
def test_the_next_save_clears_what_a_kill_left_and_nothing_else(tmp_path):
    dying = (
        "import os, sys, pathlib; from cosmos_gui.storage.files import write_atomically;"
        "os.fsync = lambda _: os._exit(9); write_atomically(pathlib.Path(sys.argv[1]), b'torn')"
    )
    subprocess.run([sys.executable, "-c", dying, tmp_path / "game"], cwd=Path(__file__).parents[2])
    assert len(list(tmp_path.iterdir())) == 1
    (tmp_path / ".notes.tmp").write_bytes(b"mine")
    write_atomically(tmp_path / "game", b"new")
    assert {file.name for file in tmp_path.iterdir()} == {"game", ".notes.tmp"}


def test_clearing_spares_a_save_in_progress(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: clear_scratch(tmp_path))
    write_atomically(tmp_path / "game", b"new")
    assert (tmp_path / "game").read_bytes() == b"new"


@pytest.mark.parametrize(
    ("typed", "saved"),
    [("Party 24.12", "Party 24.12.pdf"), ("a.PDF", "a.PDF"), ("a.", "a.pdf"), ("a.png", "a.png.pdf")],
)
def test_a_dot_in_a_name_is_no_suffix(typed, saved):
    assert with_suffix(Path(typed), ".pdf").name == saved


def test_a_closed_pipe_is_told_from_a_bad_name():
    assert is_closed_pipe(BrokenPipeError())
    assert is_closed_pipe(OSError(errno.EINVAL, "Invalid argument"))
    assert not is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "what?.pdf"))
    assert not is_closed_pipe(OSError(errno.ENOSPC, "No space left on device"))
