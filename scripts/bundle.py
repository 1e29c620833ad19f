"""Build the ZIP that a parent or teacher starts with a double-click.

Needs only the standard library, and uv or pip to build the wheel.
"""

import argparse
import hashlib
import re
import runpy
import shutil
import stat
import subprocess
import sys
import tempfile
import time
import tomllib
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STARTER = ROOT / "scripts/starter"
FOLDER = "Paleolithic"
START_PAGE = "Start here 請先看我.html"
PYTHON = ">=3.11,<3.14"
UV_INSTALLER = "https://astral.sh/uv/install"


def build_wheel(folder: Path) -> Path:
    if uv := shutil.which("uv"):
        command = [uv, "build", "--quiet", "--wheel", "--out-dir"]
    else:
        command = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir"]
    subprocess.run([*command, str(folder), str(ROOT)], check=True)
    return next(folder.glob("*.whl"))


def newest_versions() -> str:
    """The lock file as upper limits, so that an older computer can take an older release."""
    packages = tomllib.loads((ROOT / "uv.lock").read_text(encoding="utf-8"))["package"]
    # A package locked twice, for different Pythons, is listed oldest first.
    newest = {item["name"]: item["version"] for item in packages if "registry" in item["source"]}
    return "".join(f"{name}<={version}\n" for name, version in newest.items())


def start_page() -> str:
    """The page with its styles and drawings inside, so that it opens even from within the ZIP."""
    page = _read("start.html")
    symbols = runpy.run_path(str(ROOT / "src/paleolithic/art/sheet.py"))["symbols"]
    drawings = symbols(re.findall(r'<use href="#([\w-]+)"', page))
    styles = f"<style>{_read('start.css')}</style>"
    return page.replace("@DRAWINGS@", drawings).replace(
        '<link rel="stylesheet" href="start.css">', styles
    )


def write_bundle(out: Path, wheel: Path) -> None:
    versions = newest_versions()
    values = {
        # Each build is set up in a folder of its own, so a failed upgrade spoils nothing.
        "BUILD": hashlib.sha256(wheel.read_bytes() + versions.encode()).hexdigest()[:12],
        "WHEEL": wheel.name,
        "PYTHON": PYTHON,
        "UV": UV_INSTALLER,
    }

    def launcher(name: str) -> str:
        return re.sub(r"@([A-Z]+)@", lambda mark: values[mark[1]], _read(name))

    files: dict[str, str | bytes] = {
        START_PAGE: start_page(),
        "Start-Windows.bat": launcher("start.bat").replace("\n", "\r\n"),
        "Start-macOS.command": launcher("start.sh"),
        "Start-Linux.sh": launcher("start.sh"),
        f"game/{wheel.name}": wheel.read_bytes(),
        "game/versions.txt": versions,
        "game/LICENSE.txt": (ROOT / "LICENSE").read_bytes(),
        **{f"game/{path.name}": _read(path.name) for path in sorted(STARTER.glob("*.txt"))},
    }
    out.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(out, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(f"{FOLDER}/{name}", time.localtime()[:6])
            mode = 0o755 if name.endswith((".sh", ".command")) else 0o644
            entry.create_system = 3  # Unix, or the mode would be ignored.
            entry.external_attr = (stat.S_IFREG | mode) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)


def _read(name: str) -> str:
    return (STARTER / name).read_text(encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, metavar="OUT.zip", help="the ZIP to write")
    out = parser.parse_args().out
    if out.suffix.lower() != ".zip":
        parser.error(f"{out} does not end in .zip")
    try:
        with tempfile.TemporaryDirectory() as folder:
            write_bundle(out, build_wheel(Path(folder)))
    except subprocess.CalledProcessError:
        sys.exit("The wheel could not be built. The cause is above.")
    except OSError as error:
        sys.exit(f"{out} could not be written: {error}")
    print(f"Wrote {out.stat().st_size // 1000} kB.")


if __name__ == "__main__":
    main()
