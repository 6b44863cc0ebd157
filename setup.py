"""Has CMake build the compiled part of the Python package. pyproject.toml says the rest."""
import importlib.util
import os
import re
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


class BuildWithCMake(build_ext):
    def build_extension(self, ext: Extension) -> None:
        # scripts/python names the folder of the command's build, whose compiled files it can share.
        folder = os.environ.get("ASHTA_BUILD", self.build_temp)
        settings = ["-DASHTA_PYTHON=ON", f"-DPython_EXECUTABLE={sys.executable}"]
        if "ASHTA_BUILD" not in os.environ:
            settings.append("-DASHTA_PROGRAM=OFF")
            if pybind11 := importlib.util.find_spec("pybind11"):
                settings.append(f"-Dpybind11_ROOT={Path(str(pybind11.origin)).parent}")
        subprocess.run(["cmake", "-S", ROOT, "-B", folder, *settings], check=True)
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(len(os.sched_getaffinity(0))))
        subprocess.run(["cmake", "--build", folder, "--target", "ashta_python", "-j", jobs], check=True)
        module = Path(self.get_ext_fullpath(ext.name))
        module.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run(["strip", "-o", module, Path(folder, "src/python/_core.so")], check=True)
        # The operations' stubs come from their declarations, which only the compiled module has.
        subprocess.run([sys.executable, "-B", ROOT / "python/write_stubs.py", module.parent], check=True)


setup(
    version=re.findall(r"project\(ashta VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text("utf-8"))[0],
    ext_modules=[Extension("ashta._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    options={"build": {"build_base": "build/setuptools", "build_lib": "build/setuptools/lib"}},
)
