"""Runs the built image, with its root read-only. `make image-test` builds it and calls this."""

import json
import subprocess
from contextlib import ExitStack

import pytest

from tests.support.client import Api, play_out
from tests.support.commands import run
from tests.support.contract import ROOT
from tests.support.servers import free_port, wait_until

BUILDAH = ["buildah", "--storage-driver", "vfs"]
IMAGE = json.loads(run(*BUILDAH, "inspect", "--type", "image", "gofish"))["Docker"]["config"]


@pytest.fixture
def inside(tmp_path):
    """Makes the command line that runs something in a container, with its volume and port."""
    data, memory = tmp_path / "data", tmp_path / "shm"
    run("install", "--directory", "--owner", IMAGE["User"], data, memory)
    with ExitStack() as undo:
        container = run(*BUILDAH, "from", "--pull-never", "gofish").strip()
        undo.callback(run, *BUILDAH, "rm", container)
        options = ["--isolation", "chroot"]
        # Each container of a real engine has its own /dev/shm. Chroot shares the machine's network.
        options += ["--volume", f"{memory}:/dev/shm", "--env", "GOFISH_HOST=127.0.0.1"]

        def command(port, *words, volume=True):
            own = ["--env", f"PORT={port}", *["--volume", f"{data}:/data"] * volume]
            return [*BUILDAH, "run", *options, *own, container, "--", *words]

        root = run(*BUILDAH, "mount", container).strip()
        # buildah needs these files to mount over, and a /run that root alone can write to.
        run("touch", "etc/hosts", "etc/hostname", "etc/resolv.conf", cwd=root)
        run("mount", "--bind", "-o", "ro", root, root)
        undo.callback(run, "umount", "--lazy", root)
        run("mount", "-t", "tmpfs", "-o", "mode=755", "tmpfs", f"{root}/run")
        yield command


def test_it_is_not_root_and_its_root_is_read_only(inside):
    assert run(*inside(0, "id", "-u")) == "10001\n"
    touched = subprocess.run(inside(0, "touch", "/tmp/x"), capture_output=True, text=True)
    assert "Read-only file system" in touched.stderr


def test_with_no_volume_it_serves_only_a_database_that_is_named(inside):
    def refusal(*words):
        command = inside(0, *words, volume=False)
        return subprocess.run(command, capture_output=True, text=True, timeout=60).stderr

    assert "Mount a volume" in refusal("gofish", "serve", "--database-connections", "2")
    assert "must be sqlite" in refusal("gofish", "serve", "--database", "named")
    assert "must be sqlite" in refusal("env", "DATABASE_URL=named", "gofish", "serve")


@pytest.mark.parametrize(("volume", "folder"), [(True, "/data"), (False, "/dev/shm")])
def test_temporary_files_go_to_the_volume_or_else_to_memory(inside, volume, folder):
    asking = ["python3", "-c", "import tempfile; print(tempfile.gettempdir())"]
    assert run(*inside(0, *asking, volume=volume)) == f"{folder}\n"


def test_a_game_is_played_to_its_end_across_a_restart(inside):
    port = free_port()

    def healthy():
        check = inside(port, *IMAGE["Healthcheck"]["Test"][1:])
        return subprocess.run(check, capture_output=True).returncode == 0

    def serving(play):
        assert not healthy()
        command = inside(
            port, "sh", "-c", 'echo $$; exec "$@"', "-", *IMAGE["Entrypoint"], *IMAGE["Cmd"]
        )
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        ) as running:
            master = running.stdout.readline().strip()
            try:
                wait_until(healthy)
                return play()
            finally:
                run("kill", master)
                assert running.wait(timeout=10) == 0

    with Api(f"http://127.0.0.1:{port}") as api:
        me = serving(lambda: api.create(opponents=["expert"]))
        page, game = serving(lambda: (api.get("/").text, play_out(me)))
    assert "Go Fish" in page
    assert game["status"] == "finished"


def test_compose_accepts_its_file():
    printed = run("docker-compose", "config", "--format", "json", cwd=ROOT, POSTGRES_PASSWORD="x")
    assert json.loads(printed)["services"]["gofish"]["deploy"]["replicas"] == 2
