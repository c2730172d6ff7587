"""Runs in the user's Python: imports a framework, lists its GPUs, and computes on one.

Called as: python - FRAMEWORK [LIBRARY...]. Each step that succeeds prints one marked JSON line.
It must run on Python 3.5.
"""

import importlib
import json
import os
import sys
import traceback
from typing import Any, Dict, List


def report(event: str, **details: object) -> None:
    print("\n@gpuready " + json.dumps(dict(details, event=event)), flush=True)


def loaded_files(names: List[str]) -> Dict[str, str]:
    """Asks the system, not the framework, which file each name stands for."""
    found = {}
    if sys.platform == "win32":
        import ctypes

        kernel32 = ctypes.WinDLL("kernel32")
        kernel32.GetModuleHandleW.restype = ctypes.c_void_p
        buffer = ctypes.create_unicode_buffer(32768)
        for name in names:
            handle = kernel32.GetModuleHandleW(name)
            if handle and kernel32.GetModuleFileNameW(ctypes.c_void_p(handle), buffer, len(buffer)):
                found[name] = buffer.value
    else:
        with open("/proc/self/maps", encoding="utf-8", errors="replace") as maps:
            paths = {line.rstrip("\n").split(None, 5)[-1] for line in maps}
        for name in names:
            for path in paths:
                if (os.path.basename(path) + ".").startswith(name + "."):
                    found[name] = path
    return found


def tensorflow_gpus(tf: Any) -> List[str]:
    config = getattr(getattr(tf, "config", None), "experimental", None)
    if hasattr(config, "list_physical_devices"):
        return [device.name for device in tf.config.experimental.list_physical_devices("GPU")]
    devices = importlib.import_module("tensorflow.python.client.device_lib").list_local_devices()
    return [device.name for device in devices if device.device_type == "GPU"]


def tensorflow_compute(tf: Any, device: str) -> None:
    """Graph mode is the one way of computing that every version from 1.0 on has."""
    v1 = getattr(getattr(tf, "compat", None), "v1", tf)
    with v1.Graph().as_default():
        # Placeholders keep the optimiser from working the answer out on the CPU.
        image = v1.placeholder(v1.float32, [1, 4, 4, 1])
        matrix = v1.placeholder(v1.float32, [2, 2])
        with v1.device(device):
            convolution = v1.nn.conv2d(image, v1.ones([3, 3, 1, 1]), [1, 1, 1, 1], "VALID")
            product = v1.matmul(matrix, matrix)
        options = v1.ConfigProto(allow_soft_placement=False, gpu_options=v1.GPUOptions(allow_growth=True))
        pixels = [[[[4 * row + column] for column in range(4)] for row in range(4)]]
        with v1.Session(config=options) as session:
            results = session.run([convolution, product], {image: pixels, matrix: [[1, 2], [3, 4]]})
    values = [round(float(value)) for result in results for value in result.flatten()]
    if values != [45, 54, 81, 90, 7, 10, 15, 22]:
        raise ArithmeticError("wrong result: " + str(values))


FRAMEWORKS = {"tensorflow": (tensorflow_gpus, tensorflow_compute)}


def main(name: str, libraries: List[str]) -> None:
    list_gpus, compute = FRAMEWORKS[name]
    try:
        framework = importlib.import_module(name)
        report("imported")
        gpus = list_gpus(framework)
        report("listed", gpus=gpus, files=loaded_files(libraries))
        if gpus:
            compute(framework, "/gpu:0")
            report("computed", files=loaded_files(libraries))
    except Exception as error:
        traceback.print_exc()
        # TensorFlow wraps the loader's own sentence in a page of advice.
        cause = error.__context__ if isinstance(error.__context__, (ImportError, OSError)) else error
        first_line = (str(cause).strip().splitlines() or [""])[0]
        report("failed", error=type(cause).__name__ + ": " + first_line, files=loaded_files(libraries))


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:])
