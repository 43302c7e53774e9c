import os
import shutil
import subprocess
import sys

import pytest

import bundle

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the script is for Linux")


def test_upgrading_and_removing_keep_saved_games(tmp_path):
    download, home = tmp_path / "Cosmos", tmp_path / "Zoë's 100% home"
    app, game = home / ".local/lib/cosmos", home / ".local/share/Cosmos/games/ours.cosmos"
    entry = home / ".local/share/applications/cosmos.desktop"
    for path in (download / "cosmos", download / "cosmos.png", app / "left by an old version", game):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    for name in ("install.sh", "cosmos.desktop", "cosmos.xml"):
        shutil.copy(bundle.HERE / name, download)
    user = {"HOME": str(home), "PATH": os.environ["PATH"]}

    subprocess.run(["sh", download / "install.sh"], env=user, check=True)
    assert {path.name for path in app.iterdir()} == {path.name for path in download.iterdir()}
    assert (home / ".local/bin/cosmos").resolve() == (app / "cosmos").resolve()
    assert f'Exec="{app}/cosmos" %f'.replace("100%", "100%%") in entry.read_text("utf-8").splitlines()

    subprocess.run(["sh", app / "install.sh", "--remove"], env=user, check=True)
    assert not app.exists()
    assert not entry.exists()
    assert game.exists()
