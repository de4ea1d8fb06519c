#!/usr/bin/env python3
"""Breaks a running Stemma in several ways, and checks after each that nothing was lost. Needs Linux."""

import argparse
import collections
import hashlib
import json
import os
import random
import resource
import signal
import socket
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from servers import BOUNDARY, ROOT, ROWS, TOKEN, Neo4j, Stemma, link_list, multipart, wait_for

PHASES = ["reading", "loading", "auditing", "publishing"]
LEFTOVERS = """MATCH (node)
WHERE node:Staging OR (node.snapshot IS NOT NULL AND NOT node:Import
  AND NOT EXISTS { (:Snapshot {key: node.snapshot}) })
RETURN count(node)"""


class Witness:
    """Knows what a server has published, and what that exported to."""

    def __init__(self, stemma):
        self.stemma = stemma
        status, self.kept = stemma.upload("kept.csv", link_list("kept", 400), "store=kept")
        assert status == 201, self.kept
        self.digest = self.exports(self.kept["id"])

    def exports(self, snapshot):
        exported = [
            self.stemma.get(f"/snapshots/{snapshot}/export?format={form}")
            for form in ("prov-json", "json")
        ]
        return hashlib.sha256(b"".join(exported)).hexdigest()

    def others(self):
        return [
            each["id"]
            for each in self.stemma.json("/snapshots")["items"]
            if each["id"] != self.kept["id"]
        ]

    def check_published(self, whole=None):
        """Any other snapshot must be whole. Its exports are remembered in `whole`, or compared with it."""
        assert self.exports(self.kept["id"]) == self.digest, "A published snapshot has changed"
        for other in self.others():
            records = self.stemma.json(f"/snapshots/{other}/records?limit=1")["total"]
            findings = self.stemma.json(f"/snapshots/{other}/findings?limit=1")["total"]
            assert (records, findings) == (ROWS, ROWS // 4), "A partial snapshot shows"
            if whole is not None:
                digest = self.exports(other)
                assert whole.setdefault(other, digest) == digest, "A published snapshot has changed"

    def ask(self, statement):
        return self.stemma.send(
            "POST",
            f"/api/v1/snapshots/{self.kept['id']}/query",
            json.dumps({"cypher": statement}).encode(),
            Content_Type="application/json",
        )

    def leftovers(self):
        status, body = self.ask(LEFTOVERS)
        assert status == 200, body
        files = [
            file
            for file in self.stemma.temporary.glob("stemma-*/**/*")
            if file.is_file() and file.name != ".lock"
        ]
        return json.loads(body)["rows"][0][0] + len(files)

    def check_swept(self, seconds=20):
        wait_for("the leftovers to be swept", lambda: self.leftovers() == 0, seconds)


def begin_import(stemma, name, phase):
    """Waits until the import is in that phase or past it, and gives its status."""
    status, job = stemma.upload(
        f"{name}.csv", link_list(name), "store=kept", Prefer="respond-async"
    )
    assert status == 202, job
    while job["state"] == "running" and job["phase"] not in PHASES[PHASES.index(phase) :]:
        time.sleep(0.01)
        job = stemma.json(f"/imports/{job['id']}")
    return job


def kills(stemma, witness, count, seed):
    chance = random.Random(seed)
    moments = collections.Counter()
    whole = {}
    aims = chance.sample([*PHASES, "deleting"], 5)
    for number in range(count):
        aim = aims[number % len(aims)]
        if aim == "deleting":
            if not witness.others():
                assert stemma.upload("doomed.csv", link_list(f"doomed {number}"))[0] == 201
            doomed = witness.others()[0]
            threading.Thread(
                target=stemma.send, args=("DELETE", f"/api/v1/snapshots/{doomed}")
            ).start()
            time.sleep(chance.uniform(0, 0.8))
            moments[aim] += 1
        else:
            job = begin_import(stemma, f"round {number}", aim)
            time.sleep(chance.uniform(0, 0.1))
            moments[job["phase"] if job["state"] == "running" else "just after publishing"] += 1
        stemma.kill()
        stemma.start()
        witness.check_published(whole)
        witness.check_swept()
    return ", ".join(f"{times} {moment}" for moment, times in sorted(moments.items()))


def killed_sweep(stemma, witness):
    """One kill just after a deletion was answered, and one as the next process takes up its sweep."""
    status, doomed = stemma.upload("swept.csv", link_list("swept"))
    assert status == 201, doomed
    assert stemma.send("DELETE", f"/api/v1/snapshots/{doomed['id']}")[0] == 204
    for _ in range(2):
        time.sleep(0.7)
        stemma.kill()
        stemma.start()
        assert doomed["id"] not in witness.others(), "A deleted snapshot is back"
    witness.check_published()
    witness.check_swept()


def too_large_for_the_heap(stemma, witness):
    for statement in (
        "UNWIND range(1, 1000) AS i RETURN i, range(1, 900000)",
        "UNWIND range(1, 1000) AS i RETURN collect(range(i, 900000))",
    ):
        status, body = witness.ask(statement)
        assert status == 422 and stemma.is_ready(), (status, body[:300])
    rows = "".join(f"Paper {row},Paper {row // 2}\n" for row in range(1, 5_000_001))
    status, answer = stemma.upload("large.csv", f"from,to\n{rows}".encode())
    assert status == 413 and "-Xmx" in answer["detail"], (status, answer)
    assert stemma.is_ready()
    witness.check_published()
    witness.check_swept()


def killed_daemon(folder):
    """An audit whose daemon dies is run again whole, and the next one gets a new daemon,
    which outlives Ctrl-C in the terminal that started it."""
    environment = Stemma(folder).environment | {"XDG_CACHE_HOME": str(folder), "CI": ""}
    file = folder / "links.csv"
    file.write_bytes(link_list("warm"))

    def launch(*arguments):
        command = [ROOT / "stemma", *arguments, "--data", folder / "data"]
        return subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, start_new_session=True
        )

    with launch("daemon") as daemon:
        try:
            wait_for("the daemon to listen", (folder / "stemma/audit.sock").exists)
            whole = launch("audit", file).communicate()[0]
            assert b"2,500 warnings" in whole, whole[-300:]
            audit = launch("audit", file)
            wait_for("the audit to begin", lambda: any(folder.glob("tmp/stemma-import*/*")))
        finally:
            os.killpg(daemon.pid, signal.SIGKILL)
    try:
        assert audit.communicate()[0] == whole and audit.returncode == 0
        starter = launch("audit", file)
        wait_for("an audit in a new daemon", lambda: any(folder.glob("tmp/stemma-graph*")))
        other = launch("audit", file)
        listening = (folder / "stemma/audit.sock").stat().st_mtime_ns
        os.killpg(starter.pid, signal.SIGINT)
        starter.communicate()
        assert other.communicate()[0] == whole and other.returncode == 0
        assert (folder / "stemma/audit.sock").stat().st_mtime_ns == listening, "Ctrl-C ended it"
    finally:
        launch("stop").communicate()
    assert not any(folder.glob("tmp/stemma-*")), "Something of an audit was kept"


def dropped_upload(stemma, witness):
    before = witness.others()
    body = multipart("dropped.csv", link_list("dropped"))
    with socket.create_connection(("127.0.0.1", stemma.port)) as connection:
        head = f"POST /api/v1/snapshots HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {TOKEN}\r\nContent-Length: {len(body)}\r\nContent-Type: multipart/form-data; boundary={BOUNDARY}\r\n\r\n"
        connection.sendall(head.encode() + body[: len(body) // 2])
        time.sleep(0.5)
    witness.check_swept()
    assert stemma.is_ready() and witness.others() == before


def full_disk(stemma, witness):
    """A limit on the size of files stands in for it: one too low for the upload, then for the graph."""
    content = link_list("too much")
    for room in (len(content) // 2, len(content) * 2):
        resource.prlimit(stemma.process.pid, resource.RLIMIT_FSIZE, (room, resource.RLIM_INFINITY))
        status, answer = stemma.upload("too much.csv", content)
        assert status == 503, (status, answer)
    assert not stemma.is_ready(), "It calls itself ready, and can store nothing"
    stemma.kill()
    stemma.start()
    witness.check_published()
    witness.check_swept()


def two_importers(one, other):
    """Each imports a file of its own into one store, and both import a third."""
    files = [(one, "first"), (other, "second"), (one, "both"), (other, "both")]
    with ThreadPoolExecutor(len(files)) as pool:
        answers = list(
            pool.map(
                lambda each: each[0].upload("a.csv", link_list(each[1]), "store=shared"), files
            )
        )
    assert sorted(status for status, _ in answers) == [200, 201, 201, 201], answers
    assert one.json("/stores/shared") == other.json("/stores/shared")


def lost_database(stemma, witness, neo4j):
    job = begin_import(stemma, "cut short", "loading")
    neo4j.kill()
    assert not stemma.is_ready(), "It calls itself ready without a database"
    assert stemma.send("GET", "/q/health/live")[0] == 200
    neo4j.start()
    wait_for("Stemma to find its database again", stemma.is_ready)
    witness.check_published()
    assert stemma.upload("after.csv", link_list("after"))[0] == 201
    wait_for(
        "the import to end", lambda: stemma.json(f"/imports/{job['id']}")["state"] != "running"
    )
    witness.check_swept(seconds=240)


def moved_to_a_server(folder):
    """A backup of an embedded database, restored by the command into a separate one."""
    backup = folder / "backup.jsonl.gz"
    with Stemma(folder / "old") as old:
        witness = Witness(old)
        backup.write_bytes(old.get("/backup"))
        store = old.json("/stores/kept")
    with Neo4j(folder) as neo4j, Stemma(folder / "new", neo4j.environment) as new:
        subprocess.run([ROOT / "stemma", "restore", backup], env=new.environment, check=True)
        witness.stemma = new
        witness.check_published()
        assert new.json("/stores/kept") == store


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=["embedded", "separate"], help="the kind of database")
    options = parser.parse_args()
    subprocess.run([ROOT / "stemma", "--version"], check=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        if options.only != "separate":
            with Stemma(folder / "embedded") as stemma:
                witness = Witness(stemma)
                print(
                    "Survived kills:",
                    kills(stemma, witness, options.kills, options.seed),
                    flush=True,
                )
                killed_sweep(stemma, witness)
                too_large_for_the_heap(stemma, witness)
                print("Survived kills of a sweep, and what the heap cannot hold", flush=True)
                dropped_upload(stemma, witness)
                full_disk(stemma, witness)
                print("Survived a dropped upload and a full disk", flush=True)
            killed_daemon(folder / "warm")
            print("Survived a kill of the daemon, and Ctrl-C on its starter", flush=True)
        if options.only != "embedded":
            with Neo4j(folder) as neo4j, Stemma(folder / "one", neo4j.environment) as one:
                witness = Witness(one)
                with Stemma(folder / "other", neo4j.environment) as other:
                    two_importers(one, other)
                witness.check_published()
                witness.check_swept()
                lost_database(one, witness, neo4j)
                print("Survived two importers at once, and a database that went away")
            moved_to_a_server(folder / "move")
            print("Survived a move from an embedded database to a server")


if __name__ == "__main__":
    main()
