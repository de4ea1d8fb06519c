#!/usr/bin/env python3
"""Checks that `./stemma audit` finds the faults planted in a large file, and no other error."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

HOME = Path(__file__).resolve().parent.parent


def reported_errors(file):
    audit = subprocess.run(
        [HOME / "stemma", "audit", file, "--format", "json"],
        stdout=subprocess.PIPE,
        env={**os.environ, "JAVA_OPTS": "-Xmx2g"},
        check=False,
    )
    if audit.returncode != 1:
        sys.exit(f"audit exited with {audit.returncode}, not 1")
    for finding in json.loads(audit.stdout)["items"]:
        if finding["severity"] == "error":
            # The generator lists each member of a cycle; Stemma gives one finding for all.
            members = finding["related"] if finding["rule"] == "derivation-cycle" else []
            for record in [finding["record"], *members]:
                yield finding["rule"], record["kind"], record["id"]


def main():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "flawed.json")
        options = ["realistic", "--records", "100000", "--seed", "1", "--faults", "50", "-o", file]
        subprocess.run([sys.executable, HOME / "scripts/generate.py", *options], check=True)
        expected = json.loads(Path(f"{file}.expected.json").read_bytes())
        planted = sorted((each["rule"], each["kind"], each["record"]) for each in expected)
        reported = sorted(reported_errors(file))
    if reported != planted:
        sys.exit(f"planted and reported errors differ in: {set(planted) ^ set(reported)}")
    print(f"audit reported exactly the {len(planted)} planted errors")


if __name__ == "__main__":
    main()
