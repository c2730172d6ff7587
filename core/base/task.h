#pragma once

#include "base/result.h"
#include "wording/cancelling.h"

#include <atomic>
#include <functional>

namespace gpuready {

/// The stages of a repair, in the order in which they run. It waits for the user to close a program.
enum class Stage { Check, Fetch, Wait, Change, Prove, RollBack };

struct Progress {
    Stage stage = Stage::Check;
    QString text;
    /// Bytes; a total of 0 means that the length is unknown.
    qint64 done = 0;
    qint64 total = 0;
    /// A line that another program has just printed.
    QString output;
};

/// Links long work to whoever waits for it. cancel() may come from any thread.
class Task {
public:
    using Listener = std::function<void(const Progress&)>;

    explicit Task(Listener listener = {}) : m_listener(std::move(listener)) {}

    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    /// Someone sees the progress, and can cancel. Only then may the work wait for them.
    void setAttended(bool attended) { m_attended = attended; }
    bool isAttended() const { return m_attended; }
    Status checkpoint() const { return m_cancelled ? Error{say::cancelled(), Error::Kind::Cancelled} : Status(); }

    void begin(Stage stage, const QString& text, qint64 total = 0)
    {
        m_progress = {stage, text};
        advance(0, total);
    }

    void advance(qint64 done, qint64 total)
    {
        m_progress.done = done;
        m_progress.total = total;
        if (m_listener)
            m_listener(m_progress);
    }

    void relay(const QString& line)
    {
        if (m_listener && !line.isEmpty())
            m_listener({m_progress.stage, m_progress.text, 0, 0, line});
    }

private:
    Listener m_listener;
    Progress m_progress;
    std::atomic<bool> m_cancelled = false;
    bool m_attended = false;
};

} // namespace gpuready
