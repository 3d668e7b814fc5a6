#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/record/record.hpp"

namespace plyground::gui {

struct HistoryRow {
    NodeId node;
    /// 0 on the main line.
    std::uint32_t depth;
};

/// The tree as a list, the root first. Each variation follows the move that it is an alternative to. One that `line`
/// doesn't enter is folded to its first move.
[[nodiscard]] std::vector<HistoryRow> history_rows(const Record& record, std::span<const NodeId> line);

}  // namespace plyground::gui
