#include "base/stored.h"

#include <QRegularExpression>

namespace gpuready {

QStringList keysOfMembers(const char* members)
{
    static const QRegularExpression capital("([A-Z])");
    return QString::fromLatin1(members).replace(capital, "_\\1").toLower().remove(u' ').split(u',');
}

} // namespace gpuready
