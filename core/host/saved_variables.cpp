#include "host/saved_variables.h"

namespace gpuready {
namespace {

// Not through a codec: that would replace lone surrogates and drop a leading U+FEFF.
QByteArray unitsOf(const QString& text)
{
    return {reinterpret_cast<const char*>(text.constData()), text.size() * 2};
}

} // namespace

SavedValue SavedValue::of(const Variable& variable)
{
    return SavedValue{variable.expands ? expandingType : plainType, {}}.withText(variable.text);
}

QString SavedValue::text() const
{
    const QString all(reinterpret_cast<const QChar*>(bytes.constData()), bytes.size() / 2);
    return all.left(all.indexOf(QChar(0)));
}

SavedValue SavedValue::withText(const QString& newText) const
{
    const QByteArray tail = bytes.mid(text().size() * 2);
    return {type, unitsOf(newText) + (tail.size() < 2 ? QByteArray(2, '\0') : tail)};
}

Result<std::optional<SavedValue>> SavedVariables::readUser(const QString& name)
{
    const auto values = read(Scope::User);
    RETURN_IF_FAILED(values);
    return values->contains(name) ? std::optional(values->value(name)) : std::nullopt;
}

} // namespace gpuready
