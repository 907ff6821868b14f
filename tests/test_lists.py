"""A file that its folder's local.am leaves out is never run, and is missing from a release."""

import re

from harness import TESTS


def test_every_test_and_helper_is_listed():
    files = [path for pattern in ("**/test_*", "support/*") for path in TESTS.glob(pattern)
             if path.suffix in (".py", ".c", ".h", ".sh")]
    assert len(files) > 50

    def is_listed(path):
        words = re.split(r"\s+", (path.parent / "local.am").read_text(encoding="utf-8"))
        name = str(path.relative_to(TESTS.parent))
        return name in words or (path.suffix == ".c" and name[:-2] in words)

    assert [path for path in files if not is_listed(path)] == []
