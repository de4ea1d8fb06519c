#!/usr/bin/env python3
"""Starts Stemma and Neo4j as processes of their own, on loopback.

Run as a command, it runs its arguments with STEMMA_NEO4J_URI naming a new, separate Neo4j.
"""

import json
import os
import secrets
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
QUICK_JVM = "-Xmx1g -XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=128m"
BOUNDARY = "stemma-boundary"
ROWS = 10_000
TOKEN = secrets.token_hex(24)
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(what, condition, seconds=180):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting for {what}")
        time.sleep(0.05)


def multipart(name, content):
    head = f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
    return head.encode() + content + f"\r\n--{BOUNDARY}--\r\n".encode()


def link_list(prefix, rows=ROWS):
    """Pairs of outlets that copy one story, each pair in support of a claim."""
    lines = ["from,relation,to"]
    for outlet in range(rows // 2):
        lines.append(f"{prefix} claim {outlet // 2},supported by,{prefix} outlet {outlet}")
        lines.append(f"{prefix} outlet {outlet},cites,{prefix} story {outlet // 2}")
    return "\n".join(lines).encode()


class Process:
    """Started on entering a block, and killed on leaving it."""

    process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *failure):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()


class Neo4j(Process):
    def __init__(self, folder):
        self.folder = folder
        self.port = free_port()
        self.environment = {"STEMMA_NEO4J_URI": f"neo4j://127.0.0.1:{self.port}"}

    def start(self):
        libraries = ROOT / "target/quarkus-app/lib"
        self.process = subprocess.Popen(
            [
                "java",
                *QUICK_JVM.split(),
                "-cp",
                f"{libraries}/main/*{os.pathsep}{libraries}/boot/*",
                ROOT / "src/test/java/dev/stemma/testing/SeparateNeo4j.java",
                self.folder / "neo4j",
                str(self.port),
            ],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        if "ready\n" not in self.process.stdout:
            raise AssertionError("Neo4j did not start")


class Stemma(Process):
    def __init__(self, folder, environment=None, options=()):
        self.folder = folder
        self.options = options
        self.temporary = folder / "tmp"
        self.temporary.mkdir(parents=True)
        self.port = free_port()
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("STEMMA_")},
            "STEMMA_TOKEN": TOKEN,
            "JAVA_OPTS": f"{QUICK_JVM} -Djava.io.tmpdir={self.temporary}",
            **(environment or {}),
        }

    def start(self):
        self.process = subprocess.Popen(
            [
                ROOT / "stemma",
                "serve",
                "--port",
                str(self.port),
                "--data",
                self.folder / "data",
                *self.options,
            ],
            env=self.environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        wait_for("Stemma to start", lambda: self.process.poll() is not None or self.is_ready())
        if self.process.poll() is not None:
            raise AssertionError(f"Stemma ended with status {self.process.returncode}")

    def send(self, method, path, body=None, **headers):
        """The status and the body. The status is 0 if there was no answer."""
        request = urllib.request.Request(
            f"http://127.0.0.1:{self.port}{path}",
            body,
            {"Authorization": f"Bearer {TOKEN}"}
            | {name.replace("_", "-"): value for name, value in headers.items()},
            method=method,
        )
        try:
            with DIRECT.open(request) as answer:
                return answer.status, answer.read()
        except urllib.error.HTTPError as answer:
            return answer.code, answer.read()
        except OSError:
            return 0, b""

    def get(self, path):
        status, body = self.send("GET", "/api/v1" + path)
        assert status == 200, f"GET {path} gave {status}: {body[:300]}"
        return body

    def json(self, path):
        return json.loads(self.get(path))

    def upload(self, name, content, query="", **headers):
        status, body = self.send(
            "POST",
            f"/api/v1/snapshots?{query}",
            multipart(name, content),
            Content_Type=f"multipart/form-data; boundary={BOUNDARY}",
            **headers,
        )
        return status, json.loads(body or "{}")

    def is_ready(self):
        return self.send("GET", "/q/health/ready")[0] == 200


if __name__ == "__main__":
    subprocess.run([ROOT / "stemma", "--version"], check=True, stdout=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch, Neo4j(Path(scratch)) as neo4j:
        status = subprocess.call(sys.argv[1:], env={**os.environ, **neo4j.environment})
    sys.exit(status)
