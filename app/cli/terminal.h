#pragma once

#include "base/task.h"
#include "host/console.h"

#include <QElapsedTimer>

class QJsonObject;

namespace gpuready::cli {

/// Results go to standard output; progress, questions and errors to standard error.
class Terminal {
public:
    void print(const QString& text);
    void printJson(QJsonObject object);
    void tell(const QString& text);
    void showProgress(const Progress& progress);
    /// False at the end of input.
    bool confirm(const QString& question);

private:
    void write(console::Stream stream, const QString& text);

    QString m_step;
    bool m_percentShown = false;
    QElapsedTimer m_sinceUpdate;
};

} // namespace gpuready::cli
