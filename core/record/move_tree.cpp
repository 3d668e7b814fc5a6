#include "core/record/move_tree.hpp"

#include <algorithm>
#include <utility>

namespace plyground {

MoveTree::Page::Page(const Page& other) : storage_(other.storage_) { storage_->shared = true; }

MoveTree::Page& MoveTree::Page::operator=(const Page& other) {
    if (this != &other) *this = Page(other);
    return *this;
}

std::vector<Node>& MoveTree::Page::own_nodes() {
    if (storage_->shared) {
        auto own = std::make_shared<Storage>();
        own->nodes = storage_->nodes;
        storage_ = std::move(own);
    }
    return storage_->nodes;
}

NodeId MoveTree::add(Node node) {
    if (size_ % kPageSize == 0) pages_.emplace_back();
    pages_.back().own_nodes().push_back(std::move(node));
    return static_cast<NodeId>(size_++);
}

void MoveTree::release_below(NodeId id) {
    Page empty;
    empty.own_nodes().resize(kPageSize);
    std::fill_n(pages_.begin(), id / kPageSize, empty);
}

}  // namespace plyground
