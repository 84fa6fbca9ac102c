import errno
import os
import sys

import pytest

from sigview.files.writing import protect_tables, readable, write_file
from sigview.messages import InputError


def test_a_full_disk_is_named_and_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = tmp_path / "work.sigview"
    write_file(path, b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match="the disk is full"):
        write_file(path, b"new")
    assert path.read_bytes() == b"old"
    assert list(tmp_path.iterdir()) == [path]


def test_a_folder_or_a_missing_folder_is_refused_by_name(tmp_path):
    with pytest.raises(InputError, match="directory"):
        write_file(tmp_path, b"")
    with pytest.raises(InputError, match="csv” could not be written"):
        write_file(tmp_path / "missing" / "out.csv", b"")
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX links and file modes")
def test_a_link_is_written_through_and_a_private_file_stays_private(tmp_path):
    path, link = tmp_path / "private.csv", tmp_path / "link.csv"
    path.touch(0o600)
    link.symlink_to(path)
    write_file(link, b"new")
    assert link.is_symlink() and path.read_bytes() == b"new"
    assert path.stat().st_mode & 0o777 == 0o600
    with pytest.raises(InputError, match="your own table"):
        protect_tables(link, ["private.csv"])


def test_only_an_existing_file_with_a_tables_name_is_protected(tmp_path):
    protect_tables(tmp_path / "marks.csv", ["marks.csv"])
    (tmp_path / "marks.csv").touch()
    protect_tables(tmp_path / "marks.csv", ["other.csv", ""])
    with pytest.raises(InputError, match="your own table"):
        protect_tables(tmp_path / "marks.csv", ["other.csv", "Marks.CSV"])


def test_any_name_can_be_shown():
    assert readable("caf\udce9 好.csv") == "caf\ufffd 好.csv"
