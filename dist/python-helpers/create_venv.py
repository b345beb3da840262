"""Makes a virtual environment that sees this interpreter's packages behind its own. Its argument is the folder."""

import os
import subprocess
import sys
import venv

folder = sys.argv[1]
venv.create(folder, symlinks=os.name != "nt")
programs = os.path.join(folder, "Scripts" if os.name == "nt" else "bin")
python = os.path.join(programs, "python")
packages = subprocess.check_output([python, "-c", "import sysconfig; print(sysconfig.get_path('purelib'))"])
shared = [path for path in sys.path if path.endswith("-packages")]
# Python reads these files in the order of their names, and this one must come last.
with open(os.path.join(os.fsdecode(packages).strip(), "~shared.pth"), "w") as file:
    file.write("import site; list(map(site.addsitedir, %s))\n" % ascii(shared))

# The shared pip installs into whichever environment runs it.
for name in ["pip", "pip3", "pip%d.%d" % sys.version_info[:2]]:
    with open(os.path.join(programs, name), "w", newline="\n") as file:
        file.write('#!/bin/sh\nexec "$(dirname "$0")/python" -m pip "$@"\n')
    os.chmod(file.name, 0o755)
