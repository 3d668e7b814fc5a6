#include "app/gui/play/answers.hpp"

#include <utility>

namespace plyground::gui {

void Answers::keep(NodeId node, NodeAnswer answer) {
    if (const auto earlier = by_node_.find(newest_); earlier != by_node_.end()) {
        earlier->second.decision.report.analysis.tree.reset();
    }
    by_node_.insert_or_assign(node, std::move(answer));
    newest_ = node;
}

void Answers::clear() {
    by_node_.clear();
    newest_ = kNoNode;
}

const NodeAnswer* Answers::at(NodeId node) const {
    const auto found = by_node_.find(node);
    return found != by_node_.end() ? &found->second : nullptr;
}

}  // namespace plyground::gui
