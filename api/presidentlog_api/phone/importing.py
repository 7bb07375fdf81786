"""Importing from a zip archive, at a phone's first start. The worker calls these before and after it."""

import gc
import importlib
import sys
from zipimport import zipimporter


class _Importer(zipimporter):
    """Python's own compiles each module twice, once just to learn its file's name. That is 4 s of a 16 s start."""

    def get_filename(self, fullname: str) -> str:
        ending = "/__init__.py" if self.is_package(fullname) else ".py"
        return f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}{ending}"


def compile_each_module_once() -> None:
    sys.path_hooks.insert(0, _Importer)
    sys.path_importer_cache.clear()


def close_archives() -> None:
    """A library that has looked up its own version leaves the archive open, and a snapshot holds no open files."""
    importlib.invalidate_caches()
    gc.collect()
