#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "core/agents/player.hpp"
#include "core/record/move_tree.hpp"

namespace plyground::gui {

/// What an agent said about one position.
struct NodeAnswer {
    std::string agent;
    bool from_built_in = false;
    Decision decision;
};

/// The latest answer at each node of a game, so that stepping back shows what the agent was thinking there.
class Answers {
public:
    /// Only the newest answer keeps its search tree.
    void keep(NodeId node, NodeAnswer answer);
    void clear();

    [[nodiscard]] const NodeAnswer* at(NodeId node) const;
    /// The node of the newest answer, or kNoNode.
    [[nodiscard]] NodeId newest() const { return newest_; }

private:
    std::unordered_map<NodeId, NodeAnswer> by_node_;
    NodeId newest_ = kNoNode;
};

}  // namespace plyground::gui
