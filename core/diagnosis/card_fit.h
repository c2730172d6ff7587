#pragma once

#include "diagnosis/subject.h"

namespace gpuready {

/// How one build fares on the best of the machine's cards.
struct CardFit {
    OnCard state = OnCard::Working;
    /// It has no machine code for the card, so the driver compiles its PTX at first use.
    bool needsPtx = false;
    /// Why it fails: the card is older than all that the build has code for, not newer.
    bool cardIsTooOld = false;
    /// Users have reported the state.
    bool reported = false;
    Card card;
};

/// `build` needs only its name, version, CUDA, cuDNN and code. Without a card of known capability it counts as working.
CardFit fitOnCards(const GpuInfo& gpu, const Catalog& catalog, const Framework& build);
/// Whether the driver runs this CUDA. From 11 on it runs every minor of its major, but for that minor's PTX.
bool driverRuns(const GpuInfo& gpu, const Catalog& catalog, const Version& cuda, bool needsPtx = false);

} // namespace gpuready
