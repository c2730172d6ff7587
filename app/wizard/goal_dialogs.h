#pragma once

#include "wizard/session.h"

#include <QDialog>

namespace gpuready::wizard {

/// Each only collects choices, and on acceptance makes them the session's goal.
/// `like` is the Python that a new environment may take its other packages from, or empty.
QDialog* makeSetupDialog(Session& session, const Program* like, QWidget* parent);
QDialog* makeKitDialog(Session& session, QWidget* parent);

} // namespace gpuready::wizard
