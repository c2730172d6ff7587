"""Has a framework load all that a first convolution needs, as far as it goes without a card.

Called with the framework's name. Exit status 0 means that its own loader found everything. The last line lists the
files that the process has mapped.
"""

import ctypes
import importlib
import json
import os
import runpy
import sys

PROOFS = os.path.join(os.path.dirname(__file__), "../../resources/python/proofs")


def mapped():
    with open("/proc/self/maps") as maps:
        return sorted({line.split(None, 5)[-1].strip() for line in maps})


def load_cudnn_parts(trains):
    """Through the cuDNN that the framework has loaded. A missing part ends the process."""
    (path,) = [path for path in mapped() if os.path.basename(path).startswith("libcudnn.so")]
    cudnn = ctypes.CDLL(path)
    if cudnn.cudnnGetVersion() >= 90000:
        parts = ["Graph", "Ops", "Cnn", "Adv"]
    else:
        parts = [part + use for use in ["Infer"] + ["Train"] * trains for part in ["Ops", "Cnn", "Adv"]]
    for part in parts:
        assert getattr(cudnn, "cudnn" + part + "VersionCheck")() == 0


def tensorflow():
    assert importlib.import_module("tensorflow").config.list_physical_devices("GPU")
    load_cudnn_parts(trains=True)


def pytorch():
    assert importlib.import_module("torch").backends.cudnn.version()
    load_cudnn_parts(trains=True)


def onnxruntime():
    proof = runpy.run_path(os.path.join(PROOFS, "prove_onnxruntime.py"))
    try:
        proof["compute"](importlib.import_module("onnxruntime"), True, [[0] * 4] * 4, [[0] * 2] * 2)
    except Exception as error:
        print(error, file=sys.stderr)
    load_cudnn_parts(trains=False)


def jax():
    plugins = importlib.import_module("jax_plugins")
    (name,) = [name for name in os.listdir(list(plugins.__path__)[0]) if name.startswith("xla_cuda")]
    importlib.import_module("jax")
    versions = importlib.import_module(name.replace("xla", "jax") + "_plugin._versions")
    # What JAX asks as it starts, but for the runtime's version, which takes a real driver.
    for library in ["cudnn", "cufft", "cupti", "cublas", "cusparse"]:
        getattr(versions, library + "_get_version")()
    importlib.import_module("jax_plugins." + name).initialize()
    assert any("libcudart" in path for path in mapped())
    load_cudnn_parts(trains=True)


def cupy():
    nvrtc = importlib.import_module("cupy").cuda.nvrtc
    nvrtc.compileProgram(nvrtc.createProgram("__global__ void f() {}", "f.cu", [], []), ["-arch=compute_75"])
    assert importlib.import_module("cupy_backends.cuda.libs").cublas
    importlib.import_module("cupy_backends.cuda.libs.cublas")


globals()[sys.argv[1]]()
print("\n" + json.dumps(mapped()))
