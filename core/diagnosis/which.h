#pragma once

#include "base/stored.h"
#include "diagnosis/fitness.h"

namespace gpuready {

/// One folder on the way of a search, or a copy that lies off it.
struct SearchRow {
    enum class Outcome {
        Empty,   ///< the folder has no such file
        Skipped, ///< passed over for its architecture
        Wins,    ///< the search ends here
        Hidden,  ///< it comes after the winner
        NotSearched
    };

    QString folder;
    /// Nothing for a folder that is not searched.
    std::optional<SearchStep::Reason> reason;
    Outcome outcome = Outcome::Empty;
    QString path;
    Version version;
    /// The version is from a header or a link's name: the file tells its own only when it is run.
    bool versionIsLabel = false;
    /// What is wrong with this copy, if anything.
    QString fault;
};

template <>
inline constexpr std::array spellings<SearchRow::Outcome>{"empty", "skipped", "wins", "hidden", "not-searched"};

/// Which copy of one library one framework loads, and why.
struct SearchAnswer {
    /// Both are empty when no program was found; `framework` alone when none asks for the library.
    QString python;
    QString framework;
    QString label;
    QString library;
    QString neededBy;
    /// In search order.
    QList<SearchRow> rows;
    QString explanation;

    const SearchRow* winner() const;
    bool isSound() const { return winner() && winner()->fault.isEmpty(); }
};

/// `query` is a file name, or a component such as "cudnn". When no selected framework asks for a file name, the
/// answers are for native code that does; the inventory must then come from a scan for that library.
QList<SearchAnswer> explainSearch(const Inventory& inventory, const Catalog& catalog, const QString& query);

/// For each CUDA library of one framework, and for every other that fails.
QList<SearchAnswer> explainSearches(Subject subject);

/// In the user's language.
QString reasonText(SearchStep::Reason reason, Platform platform);
/// A row's outcome, version and fault in one line. Empty for a folder without the file.
QString rowText(const SearchRow& row);

} // namespace gpuready
