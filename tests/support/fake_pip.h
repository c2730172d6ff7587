#pragma once

#include "support/fake_host.h"

namespace gpuready::test {

/// Puts a wheel's files into site-packages with a RECORD, as pip does.
void installWheel(FakeHost& host, const QString& site, const QByteArray& wheel);

/// Has the host's Pythons answer pip's commands and "-m venv", with PyTorch for this CUDA as the only wheel there is.

void actAsPip(FakeHost& host, const QString& cuda);

/// A conda environment with pip and a CPU-only PyTorch. Returns its interpreter.
QString addCpuTorch(FakeHost& host, const QString& prefix);

} // namespace gpuready::test
