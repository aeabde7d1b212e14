"""Lighthouse's mobile audit of the built site. Each score is the median of five runs.

python -m strain.lighthouse [--lighthouse PROGRAM] [--runs 5]
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
from typing import Any

from strain.hosting import hosted_site

_LEAST = {"performance": 95, "accessibility": 100, "best-practices": 100}


def _audit(program: str, address: str) -> Any:
    command = [program, address, "--quiet", "--output=json", "--no-enable-error-reporting"]
    command += [f"--only-categories={','.join(_LEAST)}"]
    command += ["--chrome-flags=--headless --no-sandbox --no-proxy-server"]
    chromium = shutil.which(os.environ.get("CHROMIUM", "chromium")) or ""
    environment = {**os.environ, "CHROME_PATH": chromium}
    return json.loads(subprocess.check_output(command, env=environment, timeout=180))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lighthouse", default="lighthouse")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    if not shutil.which(arguments.lighthouse):
        parser.error("Lighthouse is not on the PATH: npm install --global lighthouse")
    with hosted_site() as address:
        reports = [_audit(arguments.lighthouse, address) for _ in range(arguments.runs)]
    print("Lighthouse", reports[0]["lighthouseVersion"])
    holds = True
    for name, least in _LEAST.items():
        scores = [round(100 * report["categories"][name]["score"]) for report in reports]
        print(f"{name:<15} {statistics.median_low(scores):3}  of runs {scores}")
        holds &= statistics.median_low(scores) >= least
        for entry in reports[-1]["categories"][name]["auditRefs"]:
            audit = reports[-1]["audits"][entry["id"]]
            if entry["weight"] and audit["score"] < 1:
                print(f"  in the last run: {audit['title']} {audit.get('displayValue', '')}")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
