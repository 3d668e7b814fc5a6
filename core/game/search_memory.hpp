#pragma once

#include <memory>
#include <mutex>
#include <typeindex>
#include <unordered_map>

#include "core/game/analysis.hpp"

namespace plyground {

/// What one asker's searches leave for its next: an agent's, the hints' or a review's. Solvers keep nothing of the
/// kind themselves, since it would let one agent gain from another's work. Threads may share it.
class SearchMemory {
public:
    /// The asker's one Notes, made on first use; or, for a request without a memory, a new one. Threads may share it.
    template <class Notes>
    [[nodiscard]] static std::shared_ptr<Notes> of(const Request& request) {
        if (!request.memory) return std::make_shared<Notes>();
        const std::scoped_lock lock(request.memory->mutex_);
        std::shared_ptr<void>& notes = request.memory->notes_[typeid(Notes)];
        if (!notes) notes = std::make_shared<Notes>();
        return std::static_pointer_cast<Notes>(notes);
    }

private:
    std::mutex mutex_;
    std::unordered_map<std::type_index, std::shared_ptr<void>> notes_;
};

}  // namespace plyground
