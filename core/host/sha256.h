#pragma once

#include <QString>

#include <memory>

namespace gpuready {

/// SHA-256 from the system's library, which is ten times as fast as Qt 6.4's own.
class Sha256 {
public:
    Sha256();
    ~Sha256();
    Q_DISABLE_COPY_MOVE(Sha256)

    void add(QByteArrayView bytes);
    /// Lower-case hex. Ends the computation.
    QString finish();

    static QString of(QByteArrayView bytes)
    {
        Sha256 hash;
        hash.add(bytes);
        return hash.finish();
    }

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace gpuready
