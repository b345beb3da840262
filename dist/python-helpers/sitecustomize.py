"""Python imports this at start-up in every process of a base's hasher, however that process was started.

It ends the process if the base is about to import today's code or today's version of a changed requirement, since the
two sides would then agree whatever the change did. python-environment.ts writes the facts that it reads.
"""

import filecmp
import json
import os
import re
import sys

HERE = os.path.dirname(os.path.realpath(__file__))

with open(os.path.join(HERE, "facts.json"), "rb") as facts:
    FACTS = json.loads(facts.read().decode("utf-8"))


def is_inside(folder, path):
    return (path + os.sep).startswith(folder + os.sep)


def refuse(module, reason):
    sys.stderr.write('hashproof: the base imports "%s" %s.\n' % (module, reason))
    sys.stderr.flush()
    # An exception could be taken for a missing optional package.
    os._exit(1)


def changed_file_in(place):
    """A changed file of the repository, of which a module or package holds today's version."""
    files = [place] if os.path.isfile(place) else (os.path.join(at, name) for at, _, names in os.walk(place) for name in names)
    for file in files:
        for path in FACTS["changed"].get(os.path.basename(file), []):
            if filecmp.cmp(file, os.path.join(FACTS["today"], path), shallow=False):
                return path
    return None


def changed_requirement_of(place):
    """The changed requirement that installed a module or package, unless the base's setup has installed it since."""
    folder, name = os.path.split(place)
    for entry in os.listdir(folder):
        project = re.sub(r"[-_.]+", "-", entry.split("-")[0]).lower()
        record = os.path.join(folder, entry, "RECORD")
        if project not in FACTS["requirements"] or not os.path.isfile(record):
            continue
        with open(record, "rb") as lines:
            installed_it = any(re.split(b"[/,]", line)[0] == os.fsencode(name) for line in lines)
        if installed_it and os.path.getmtime(os.path.dirname(record)) < FACTS["setupStart"]:
            return project
    return None


def check(module, origin):
    origin = os.path.abspath(origin)
    # uv links installed files to its cache, so only the folders on the way are followed.
    folder = os.path.realpath(os.path.dirname(origin))
    is_package = os.path.basename(origin).startswith("__init__.")
    place = folder if is_package else os.path.join(folder, os.path.basename(origin))
    if any(is_inside(own, place) for own in FACTS["own"]):
        return
    # A module of a namespace package may read the files beside it.
    path = FACTS["changed"] and changed_file_in(folder if "." in module else place)
    if path:
        refuse(module, 'from a copy that has today\'s "%s"' % path)
    project = FACTS["requirements"] and changed_requirement_of(place)
    if project:
        refuse(module, 'as it was installed for today\'s side, though the requirement "%s" has changed' % project)


class Guard(object):
    """Finds nothing itself. It looks at what the other finders give for the top of each package."""

    def find_spec(self, name, path=None, target=None):
        parent = sys.modules.get(name.rpartition(".")[0])
        if getattr(parent, "__file__", None):
            return None
        for finder in sys.meta_path:
            spec = finder is not self and hasattr(finder, "find_spec") and finder.find_spec(name, path, target)
            if spec:
                is_standard = not re.search(r"-packages", spec.origin or "") and is_inside(STANDARD, spec.origin or "")
                if spec.has_location and not is_standard and os.path.isfile(spec.origin):
                    check(name, spec.origin)
                return spec
        return None


STANDARD = os.path.dirname(os.__file__)
sys.meta_path.insert(0, Guard())

# This file hides any other of its name, which must still run.
sys.path[:] = [entry for entry in sys.path if os.path.realpath(entry) != HERE]
this = sys.modules.pop(__name__)
try:
    import sitecustomize  # noqa: F401
except ImportError:
    pass
sys.modules.setdefault(__name__, this)
sys._hashproof_guard = this  # Python 2 clears a module that nothing refers to.
