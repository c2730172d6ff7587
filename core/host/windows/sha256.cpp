#include "host/sha256.h"

#include "host/windows/cng_hash.h"

namespace gpuready {

struct Sha256::State : CngHash {};

Sha256::Sha256() : m_state(std::make_unique<State>()) {}

Sha256::~Sha256() = default;

void Sha256::add(QByteArrayView bytes)
{
    m_state->add(bytes.data(), size_t(bytes.size()));
}

QString Sha256::finish()
{
    return QString::fromStdString(m_state->finish());
}

} // namespace gpuready
