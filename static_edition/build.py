"""`python -m static_edition.build FOLDER` writes the site. `make site` installs what it needs."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from gofish.page_files import PAGE
from gofish.web.content import Content
from gofish.web.files import INDEX, hash_of, index_html

HERE = Path(__file__).parent
ROOT = HERE.parent
PYODIDE = ROOT / "node_modules/pyodide"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")

# Of constraints.txt, what the API never imports in a browser.
FOR_SERVERS = {
    *("gevent", "greenlet", "gunicorn", "zope.event", "zope.interface", "ifaddr", "platformdirs"),
    *("psycopg", "psycopg-binary", "redis", "prometheus_client", "flask-swagger-ui"),
    "typing_extensions",  # only psycopg needs it
}
COMPILED = "msgspec"  # the one library that needs a wheel for WebAssembly
NOT_THE_API = {"cli", "server", "arena", "pettingzoo"}

Files = dict[str, bytes]


def build(site: Path) -> None:
    runtime, app = _engine()
    page = _read(PAGE, PAGE.rglob("*"))
    ours = _read(HERE / "page", (HERE / "page").glob("*.*s"))
    page |= {f"engine/{name}": data for name, data in ours.items() if not name.endswith(".ts")}
    page["engine/app.zip"] = app
    runtime_folder = f"runtime/{sha256(b''.join(runtime.values())).hexdigest()[:12]}/"
    page[INDEX] = page[INDEX].replace(b'content="api/v1"', b'content="worker:"')
    contents = {name: Content(name, data) for name, data in page.items()}
    release = hash_of(contents | {runtime_folder: Content("", b"")})

    downloads = [app, *(data for name, data in runtime.items() if not name.endswith(".mjs"))]
    engine = {
        "runtime": runtime_folder,
        "app": f"static/{release}/engine/app.zip",
        "bytes": sum(map(len, downloads)),
    }
    start = f'<script type="application/json" id="engine-files">{json.dumps(engine)}</script>\n'
    start += f'  <script type="module" src="static/{release}/engine/start.js"></script>\n  '
    main = '<script type="module"'
    index = index_html(contents, release, languages=[]).replace(main, start + main, 1)

    hashed = {f"static/{release}/{name}": data for name, data in page.items()}
    hashed |= {runtime_folder + name: data for name, data in runtime.items()}
    # A browser finds these without index.html, and boot.js the catalogues.
    plain = {name: data for name, data in page.items() if not name.startswith(("js/", "engine/"))}
    del plain[INDEX], plain["service-worker.js"]
    kept = {"hash": release, "hashed": list(hashed), "plain": [*filter(_is_for_install, plain)]}
    keeper = f"const RELEASE = {json.dumps(kept)};\n{(HERE / 'service-worker.js').read_text()}"
    _write(site, hashed | plain | {INDEX: index.encode(), "service-worker.js": keeper.encode()})


def _is_for_install(name: str) -> bool:
    return name.startswith(("manifest", "icon"))


def _engine() -> tuple[Files, bytes]:
    """The runtime with our libraries, which seldom change, and the zip of our own code."""
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = dict(line.split("==") for line in lines if "==" in line)
    libraries: Files = {}
    for name in sorted(pins.keys() - FOR_SERVERS - {COMPILED}):
        libraries |= _pure_part(name)
    package = ROOT / "api/gofish"
    ours = [
        each
        for each in package.rglob("*")
        if NOT_THE_API.isdisjoint(each.relative_to(package).parts)
    ]
    app = _read(package.parent, ours) | _read(HERE, [HERE / "engine.py"])
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        with ZipFile(_wheel(f"{COMPILED}=={pins[COMPILED]}", folder)) as wheel:
            app |= {name: wheel.read(name) for name in wheel.namelist()}
        _zip(folder / "libraries.zip", libraries)
        _zip(folder / "app.zip", app)
        shutil.copy(PYODIDE / "python_stdlib.zip", folder)
        subprocess.run(["node", HERE / "compile.js", folder], check=True)
        runtime = _read(PYODIDE, [PYODIDE / name for name in RUNTIME])
        runtime |= _read(folder, [folder / "python_stdlib.zip", folder / "libraries.zip"])
        return runtime, (folder / "app.zip").read_bytes()


def _pure_part(name: str) -> Files:
    """An installed library with its licence, less what speeds it up or is of this machine."""
    return {
        path.as_posix(): path.read_binary()
        for path in distribution(name).files or ()
        if path.suffix not in (".so", ".pyd", ".pyc", ".pyi", ".c")
        and path.parts[0] != ".."
        and path.name not in ("RECORD", "INSTALLER", "REQUESTED")
    }


def _wheel(pin: str, folder: Path) -> Path:
    about = json.loads((PYODIDE / "pyodide-lock.json").read_text())["info"]
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", pin]
    command += [
        "--only-binary",
        ":all:",
        "--python-version",
        about["python"],
        "--dest",
        str(folder),
    ]
    command += ["--platform", f"pyemscripten_{about['abi_version']}_wasm32"]
    subprocess.run(command, check=True)
    return next(folder.glob("*.whl"))


def _read(folder: Path, paths: Iterable[Path]) -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(paths)
        if path.is_file() and "__pycache__" not in path.parts
    }


def _zip(path: Path, files: Files) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)


def _write(site: Path, files: Files) -> None:
    for name, data in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(data)


if __name__ == "__main__":
    build(Path(sys.argv[1]))
