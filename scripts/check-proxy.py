#!/usr/bin/env python3
"""Uses Stemma through nginx, with TLS and the configuration that the manual gives."""

import base64
import http.client
import os
import re
import shutil
import socket
import ssl
import subprocess
import tempfile
from pathlib import Path

from servers import BOUNDARY, ROOT, Stemma, free_port, link_list, multipart, wait_for

PASSWORD = "only for this check"


def start_nginx(folder, port, stemma):
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost -keyout stemma.key -out stemma.crt"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    guide = (ROOT / "docs/guides/share-a-server.md").read_text()
    server = (
        re.search(r"```nginx.*?\n(.*?)```", guide, re.DOTALL)[1]
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace(":8080", f":{stemma.port}")
        .replace("/etc/ssl", str(folder))
    )
    temporary = "".join(
        f"{kind}_temp_path {folder};"
        for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    configuration = folder / "nginx.conf"
    configuration.write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}} http {{ access_log off; {temporary} {server} }}"
    )
    nginx = shutil.which("nginx", path=os.environ["PATH"] + ":/usr/sbin")
    return subprocess.Popen([nginx, "-e", "stderr", "-c", configuration])


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def check(port, trusted):
    def send(method, path, body=None, **headers):
        connection = http.client.HTTPSConnection("localhost", port, context=trusted)
        sent = {
            "Host": f"stemma.example.org:{port}",
            "Origin": f"https://stemma.example.org:{port}",
            "Authorization": "Basic " + base64.b64encode(f"ida:{PASSWORD}".encode()).decode(),
            "Content-Type": f"multipart/form-data; boundary={BOUNDARY}",
        }
        connection.request(method, path, body, sent | headers)
        return connection.getresponse()

    assert send("GET", "/", Authorization="").status == 401
    # Past the megabyte that nginx takes unless it is told otherwise.
    links = multipart("links.csv", link_list("a long name " * 60, 1000))
    imported = send("POST", "/snapshots", links)
    page = imported.getheader("Location", "")
    assert imported.status == 303 and page.startswith("/snapshots/"), (imported.status, page)
    assert send("GET", page).status == 200
    assert send("GET", f"/api/v1{page}/export?format=csv").read().count(b"shared-origin") == 250
    small = multipart("small.csv", link_list("small", 4))
    assert send("POST", "/snapshots", small, Host="stemma.example.org").status == 303
    assert send("POST", "/snapshots", small, Origin="https://other.example.org").status == 403


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        stemma = Stemma(folder, options=["--login"])
        subprocess.run(
            [ROOT / "stemma", "users", "ida", "--role", "admin", "--data", folder / "data"],
            input=f"{PASSWORD}\n".encode(),
            check=True,
            stdout=subprocess.DEVNULL,
        )
        port = free_port()
        with stemma, start_nginx(folder, port, stemma) as nginx:
            try:
                wait_for("nginx to start", lambda: listens(port), 30)
                check(port, ssl.create_default_context(cafile=folder / "stemma.crt"))
            finally:
                nginx.terminate()
    print("Imported, read and exported through nginx")


if __name__ == "__main__":
    main()
