"""A real Ray cluster of two nodes on loopback. Run as a script, this is the process that holds it.

Its processes cannot open anything under the folder `hidden`, as on machines with their own disks.
"""

import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

_HIDE = """
import sys

def refuse(event, arguments):
    if event in ("open", "os.listdir", "os.scandir", "sqlite3.connect"):
        if str(arguments[0]).removeprefix("file://").startswith({hidden!r}):
            raise FileNotFoundError(2, "That is on another machine", str(arguments[0]))

sys.addaudithook(refuse)
"""


class TwoNodes:
    def __init__(self, process):
        self._process = process
        self.address = process.stdout.readline().strip()
        assert self.address.startswith("127.0.0.1:")

    def nodes(self):
        """The head first."""
        children = psutil.Process(self._process.pid).children()
        alive = (each for each in children if each.status() != psutil.STATUS_ZOMBIE)
        return sorted((p for p in alive if p.name() == "raylet"), key=psutil.Process.create_time)

    def add_node(self):
        print(file=self._process.stdin, flush=True)
        assert self._process.stdout.readline()


def workers_of(process):
    found = []
    for child in process.children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if "".join(child.cmdline()).startswith("ray::Whoknows") else []
    return found


@contextmanager
def two_nodes(scratch, hidden):
    Path(scratch, "sitecustomize.py").write_text(_HIDE.format(hidden=str(hidden)))
    command = [sys.executable, "-P", __file__, scratch]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=scratch, **pipes) as process:
        yield TwoNodes(process)


def _hold(scratch):
    import os

    from ray.cluster_utils import Cluster

    from whoknows.runs.cluster.session import confined

    os.environ["PYTHONPATH"] = os.pathsep.join([scratch, os.environ.get("PYTHONPATH", scratch)])
    with confined():
        cluster = Cluster()
        cluster.add_node(include_dashboard=False, resources={"TPU": 0})
        while True:
            cluster.add_node(resources={"TPU": 0})
            print(cluster.address, flush=True)
            if not sys.stdin.readline():
                break
        for each in reversed(cluster.list_all_nodes()):
            each.kill_all_processes(check_alive=False, allow_graceful=True, wait=True)


if __name__ == "__main__":
    _hold(sys.argv[1])
