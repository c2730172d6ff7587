# The body of gpuready's start-up hook. It must stay ASCII and run on Python 3.5.
import sys


class GpureadyHook:
    """Sees each import go by, and loads our libraries just before a framework is imported."""

    def __init__(self, modules: "list[str]", settings: str) -> None:
        self.modules = modules
        self.settings = settings

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in self.modules:
            self.modules.remove(name)
            try:
                self.load(name)
            except Exception:
                return

    def is_at_home(self) -> bool:
        import json
        import os

        # UTF-8 bytes work on Linux whatever the locale is.
        native = str if sys.platform == "win32" else str.encode
        return os.path.samefile(native(json.loads(self.settings)["prefix"]), sys.prefix)

    def has_its_build(self, module: str) -> bool:
        """After an upgrade our libraries would hide those of the new build."""
        import json
        import os

        build = json.loads(self.settings).get("builds", {}).get(module)
        if build is None:
            return True
        for site in sys.path:
            if os.path.isfile(os.path.join(site, build["package"], "__init__.py")):
                sizes = build.get("sizes", {})
                return all(os.path.getsize(os.path.join(site, name)) == sizes[name] for name in sizes)
        return False

    def load(self, module: str) -> None:
        import ctypes
        import json
        import os

        if not self.is_at_home() or not self.has_its_build(module):
            return
        for file in json.loads(self.settings)["files"][module]:
            try:
                if sys.platform == "win32":
                    # 8 is LOAD_WITH_ALTERED_SEARCH_PATH: a library's own folder is searched first.
                    ctypes.WinDLL("kernel32").LoadLibraryExW(file, None, 8)
                else:
                    ctypes.CDLL(os.fsdecode(file.encode()))
            except OSError:
                continue

    def hide_user_site(self) -> None:
        import os
        import site

        if self.is_at_home():
            folder = os.path.normcase(os.path.abspath(site.getusersitepackages()))
            sys.path[:] = [entry for entry in sys.path if os.path.normcase(entry) != folder]
            # pip then no longer takes a package there for installed.
            site.ENABLE_USER_SITE = False


hook = GpureadyHook(globals()["modules"], globals()["settings"])
sys.meta_path.insert(0, hook)
if globals()["hides_user_site"]:
    hook.hide_user_site()
