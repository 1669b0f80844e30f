"""Has CMake build the Python package's extension module. The rest is in pyproject.toml."""

import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
[VERSION] = re.findall(r"project\(dropjump VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())


class BuildWithCMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        if not shutil.which("cmake"):
            sys.exit("Building dropjump needs CMake, and gcc or clang.")
        target = Path(self.get_ext_fullpath(extension.name))  # type: ignore[no-untyped-call]
        target.parent.mkdir(parents=True, exist_ok=True)
        options = ["PROGRAMS=OFF", "TESTS=OFF", f"PYTHON={sys.executable}"]
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(os.cpu_count() or 1)
        with tempfile.TemporaryDirectory() as build:
            cmake = ["cmake", "-S", str(ROOT), "-B", build]
            self.spawn(cmake + [f"-DDROPJUMP_{option}" for option in options])
            self.spawn(["cmake", "--build", build, "-j", jobs, "--target", "python_package"])
            shutil.copy(Path(build, "python/dropjump/_native.abi3.so"), target)


setup(
    version=VERSION,
    ext_modules=[Extension("dropjump._native", sources=[], py_limited_api=True)],
    cmdclass={"build_ext": BuildWithCMake},
    options={"bdist_wheel": {"py_limited_api": "cp310"}},
)
