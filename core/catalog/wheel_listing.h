#pragma once

#include "catalog/framework_facts.h"

#include <QJsonArray>

namespace gpuready {

/// The name under which the framework's index lists its wheels.
QString listedName(const FrameworkFacts& facts);

/// Rows in the shape of releases.json, for the x86-64 CUDA builds in an index's page of one project that `facts` lacks.
QJsonArray readWheelListing(const QString& page, const FrameworkFacts& facts, Platform platform);

} // namespace gpuready
