# The body of gpuready's start-up hook. It must stay ASCII and run on Python 3.5.
import sys


class GpureadyHook:
    """Sees each import go by, and loads our libraries just before a framework is imported."""

    def __init__(self, modules: "list[str]", settings: str) -> None:
        self.modules = modules
        self.settings = settings

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self.modules:
            self.modules = []
            try:
                self.load()
            except Exception:
                return

    def load(self) -> None:
        import ctypes
        import json
        import os

        settings = json.loads(self.settings)
        # UTF-8 bytes work on Linux whatever the locale is.
        native = str if sys.platform == "win32" else str.encode
        if not os.path.samefile(native(settings["prefix"]), sys.prefix):
            return
        for file in settings["files"]:
            try:
                if sys.platform == "win32":
                    # 8 is LOAD_WITH_ALTERED_SEARCH_PATH: a library's own folder is searched first.
                    ctypes.WinDLL("kernel32").LoadLibraryExW(file, None, 8)
                else:
                    ctypes.CDLL(file.encode())
            except OSError:
                continue


sys.meta_path.insert(0, GpureadyHook(globals()["modules"], globals()["settings"]))
