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
        options = ["--isolation", "chroot", "--volume", f"{data}:/data"]
        # Each container of a real engine has its own /dev/shm. Chroot shares the machine's network.
        options += ["--volume", f"{memory}:/dev/shm", "--env", "GOFISH_HOST=127.0.0.1"]

        def command(port, *words):
            return [*BUILDAH, "run", *options, "--env", f"PORT={port}", container, "--", *words]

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
