#!/usr/bin/env python3
"""Tries both sides of each limit, at its real value, on a server with a heap of 1 GB. Needs 17 GB of disk."""

import http.client
import itertools
import json
import subprocess
import tempfile
import zipfile
from pathlib import Path

from servers import BOUNDARY, ROOT, TOKEN, Stemma, link_list, multipart, wait_for

MIB = 1 << 20
GIB = 1 << 30
LINKS = b"from,to\na,b\n"


def repeated(byte, size):
    block = byte * MIB
    return (block[: size - start] for start in range(0, size, MIB))


def upload_of_size(stemma, size):
    """A small PROV file, then spaces. The server may answer before it has been sent them all."""
    head, tail = multipart("padded.json", b"CONTENT").split(b"CONTENT")
    head += b'{"entity": {"e": {}}}'
    connection = http.client.HTTPConnection("127.0.0.1", stemma.port)
    try:
        connection.request(
            "POST",
            "/api/v1/snapshots",
            itertools.chain([head], repeated(b" ", size - len(head) - len(tail)), [tail]),
            {
                "Authorization": f"Bearer {TOKEN}",
                "Content-Type": f"multipart/form-data; boundary={BOUNDARY}",
                "Content-Length": size,
            },
        )
    except ConnectionError:
        pass
    answer = connection.getresponse()
    return answer.status, answer.read()


def zip_of(stemma, sizes):
    """A link list, and files of zeros that are no part of the snapshot."""
    with tempfile.TemporaryFile() as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("links.csv", LINKS)
            for number, size in enumerate(sizes):
                with archive.open(f"{number}.bin", "w", force_zip64=size > GIB) as entry:
                    for block in repeated(b"\0", size) if size else []:
                        entry.write(block)
        file.seek(0)
        return stemma.upload("a.zip", file.read())


def prov_with(stemma, value):
    return stemma.upload("a.json", b'{"entity": {"e": {"a": %s}}}' % value)


def imports_at_once(stemma, count):
    """The answer to the last."""
    files = [link_list(f"{count} {number}") for number in range(count)]
    answers = [stemma.upload("a.csv", content, Prefer="respond-async") for content in files]
    for _, job in answers[:4]:
        wait_for(
            "an import", lambda job=job: stemma.json(f"/imports/{job['id']}")["state"] == "done"
        )
    return answers[-1]


# The variable that a refusal must name, the limit, and how to send so much.
LIMITS = [
    ("STEMMA_MAX_IMPORTS", 4, imports_at_once),
    (
        "STEMMA_MAX_NESTING",
        200,
        lambda stemma, levels: prov_with(stemma, b"[" * (levels - 3) + b"]" * (levels - 3)),
    ),
    (
        "STEMMA_MAX_TEXT_LENGTH",
        16 * MIB,
        lambda stemma, length: prov_with(stemma, json.dumps("x" * length).encode()),
    ),
    ("STEMMA_MAX_FILES", 200_000, lambda stemma, files: zip_of(stemma, [0] * (files - 1))),
    ("STEMMA_MAX_FILE_BYTES", 4 * GIB, upload_of_size),
    (
        "STEMMA_MAX_UNPACKED_BYTES",
        8 * GIB,
        lambda stemma, size: zip_of(stemma, [4 * GIB, size - 4 * GIB - len(LINKS)]),
    ),
]


def main():
    subprocess.run([ROOT / "stemma", "--version"], check=True)
    with tempfile.TemporaryDirectory() as scratch, Stemma(Path(scratch)) as stemma:
        for variable, limit, send in LIMITS:
            status, answer = send(stemma, limit)
            assert status in (201, 202), f"At {variable}: {status} {str(answer)[:300]}"
            status, answer = send(stemma, limit + 1)
            assert variable in str(answer), f"Past {variable}: {status} {str(answer)[:300]}"
            assert stemma.is_ready()
            print(f"{variable}: {limit:,} is taken, and one more gets {status}", flush=True)


if __name__ == "__main__":
    main()
