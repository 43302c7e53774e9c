"""Where the frozen app starts."""

import multiprocessing
import os
import sys

from cosmos_gui.cli import main

if __name__ == "__main__":
    # A worker of `cosmos simulate` is this same program, started again.
    multiprocessing.freeze_support()
    if sys.platform == "linux":
        # A file manager or browser that we open must not load our libraries. A worker finds them anew.
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", ""):
            os.environ["LD_LIBRARY_PATH"] = original
    sys.exit(main())
