"""A throwaway PostgreSQL on loopback, which a test may stop and start."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.support.servers import free_port

HOW_TO_INSTALL = "PostgreSQL's initdb was not found: apt-get install postgresql"


def find_programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).parent if found else None


def backends(url):
    """The processes that serve the other connections to this database."""
    others = "datname = current_database() AND pid <> pg_backend_pid()"
    with psycopg.connect(url) as db:
        sql = f"SELECT pid FROM pg_stat_activity WHERE {others} AND backend_type ~ 'client'"
        return [pid for (pid,) in db.execute(sql)]


class Postgres:
    def __init__(self, durable=False):
        self._programs = find_programs()
        self._durable = durable
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        in_memory = "/dev/shm" if not durable and Path("/dev/shm").is_dir() else None
        self._folder = Path(tempfile.mkdtemp(prefix="gofish-postgres-", dir=in_memory))
        self._numbers = count()
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()

    @property
    def pid(self):
        return int((self._folder / "data/postmaster.pid").read_text().split()[0])

    def url(self, name):
        return f"postgresql://gofish@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        name = f"games{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    def execute(self, sql):
        with psycopg.connect(self.url("postgres"), autocommit=True) as db:
            db.execute(sql)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={self._durable}"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "-D", "data", "-m", mode)

    def _run(self, program, *arguments):
        command = [self._programs / program, *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, capture_output=True)

    def __enter__(self):
        self._run(
            "initdb", "data", "-U", "gofish", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"
        )
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data/postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder)
