#include "app/gui/panels/history_rows.hpp"

namespace plyground::gui {

std::vector<HistoryRow> history_rows(const Record& record, std::span<const NodeId> line) {
    struct Pending {
        HistoryRow row;
        bool folded;
    };
    std::vector<HistoryRow> rows;
    rows.reserve(line.size());
    rows.push_back({record.root(), 0});
    std::vector<Pending> pending;
    const auto is_on_line = [&](NodeId id) {
        const std::size_t ply = record.node(id).ply;
        return ply < line.size() && line[ply] == id;
    };

    // Lists the moves after `from` up to a fork, and leaves the rest of its line to wait below the variations.
    const auto follow = [&](HistoryRow from) {
        for (NodeId id = from.node;;) {
            const std::vector<NodeId>& children = record.node(id).children;
            if (children.empty()) return;
            id = children.front();
            rows.push_back({id, from.depth});
            if (children.size() == 1) continue;
            pending.push_back({{id, from.depth}, false});
            for (auto other = children.rbegin(); other + 1 != children.rend(); ++other) {
                pending.push_back({{*other, from.depth + 1}, !is_on_line(*other)});
            }
            return;
        }
    };
    follow(rows.front());
    while (!pending.empty()) {
        const Pending next = pending.back();
        pending.pop_back();
        const bool opens_variation = record.node(record.node(next.row.node).parent).children.front() != next.row.node;
        if (opens_variation) rows.push_back(next.row);
        if (!next.folded) follow(next.row);
    }
    return rows;
}

}  // namespace plyground::gui
