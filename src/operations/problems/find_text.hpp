// What `find` found, as text, CSV and EPD.
#pragma once

#include "endgame/find/query.hpp"

namespace ashta::operations {

struct FindReport {
  TableRules rules;
  Query query;
  Findings findings;
};

[[nodiscard]] inline bool is_whole_point(const FoundPosition& found) {
  return found.values.white.is_loss() && found.values.black.is_loss();
}

/// Such as "#3, White to move", or "White to move draws, and Black to move loses in 12".
[[nodiscard]] std::string caption_of(const FindReport& report, const FoundPosition& found);
[[nodiscard]] std::string findings_sentence(const FindReport& report);

[[nodiscard]] std::string findings_text(const FindReport& report);
[[nodiscard]] std::string findings_csv(const FindReport& report);
[[nodiscard]] std::string findings_epd(const FindReport& report);

}  // namespace ashta::operations
