"""The Ray actor that holds a worker, and the check that its whoknows is the driver's."""

import hashlib
import socket
from importlib import metadata, util
from pathlib import Path
from typing import Any

import ray


def define() -> Any:
    """The actor's class. It is local so that it travels by value, to nodes without whoknows too."""

    class Whoknows:
        @staticmethod
        def release() -> str:
            """With a digest of the files, since checkouts of one version number may differ."""
            spec = util.find_spec("whoknows")
            if spec is None or spec.origin is None:
                return "no whoknows"
            root, digest = Path(spec.origin).parent, hashlib.sha256()
            for path in sorted(root.rglob("[!.#]*.*[!~]")):
                if path.is_file() and "__pycache__" not in path.parts:
                    digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
            versions = (each.version for each in metadata.distributions(name="whoknows"))
            return f"whoknows {next(versions, 'unversioned')} (files {digest.hexdigest()[:8]})"

        def listen(self) -> tuple[str, int, str]:
            host = ray.util.get_node_ip_address()  # type: ignore[no-untyped-call]
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            self._listener = socket.create_server((host, 0), family=family)
            return host, self._listener.getsockname()[1], self.release()

        def serve(self, *arguments: Any) -> None:
            from whoknows.runs.cluster.worker import serve

            serve(self._listener, *arguments)

    return Whoknows
