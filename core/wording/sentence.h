#pragma once

#include <QCoreApplication>
#include <QVersionNumber>

#include <string_view>

namespace gpuready {

/// A sentence with this many blanks, %1 and up. Calling it gives the text in the user's language.
/// translations/update.py finds each one in this folder.
template <int Blanks>
class Sentence {
public:
    consteval Sentence(const char* english)
        : m_english(english)
    {
        if (highestBlank(english) != Blanks)
            throw "The sentence has another number of blanks";
    }

    /// All blanks are filled at once, so that a "%1" inside a user's path stays as it is.
    QString operator()(const auto&... values) const
    {
        static_assert(sizeof...(values) == Blanks);
        if constexpr (Blanks == 0)
            return translated();
        else
            return translated().arg(textOf(values)...);
    }

private:
    static consteval int highestBlank(std::string_view text)
    {
        int highest = 0;
        for (size_t i = 1; i < text.size(); ++i) {
            if (text[i - 1] == '%' && text[i] >= '1' && text[i] <= '9')
                highest = std::max(highest, text[i] - '0');
        }
        return highest;
    }

    static QString textOf(const QString& text) { return text; }
    static QString textOf(const QVersionNumber& version) { return version.toString(); }
    static QString textOf(qint64 number) { return QString::number(number); }
    QString translated() const { return QCoreApplication::translate("gpuready::Tr", m_english); }

    const char* m_english;
};

} // namespace gpuready
