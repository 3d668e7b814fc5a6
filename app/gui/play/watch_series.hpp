#pragma once

#include <string>
#include <vector>

#include "app/gui/session/session.hpp"

namespace plyground::gui {

/// The watched field at a node, as the session's viewer sees it or as an agent reported it there. Null where there is
/// none.
[[nodiscard]] Field watched_field(const Session& session, const Field& state, NodeId node, const std::string& path);

/// The watched numbers along a session's line. They are worked out a slice at a time, so no frame takes long.
class WatchSeries {
public:
    struct Points {
        std::vector<double> plies;
        std::vector<double> values;
    };

    /// Says whether all of the line has been covered.
    bool update(const Session& session);

    /// For the watch at this index of Debugger::watches.
    [[nodiscard]] const Points& points(std::size_t watch) const { return points_[watch]; }

private:
    void keep_only(std::size_t plies);

    const Session* session_ = nullptr;
    std::uint64_t epoch_ = 0;
    std::uint64_t revision_ = 0;
    Viewer viewer_;
    std::vector<std::string> paths_;
    std::vector<NodeId> covered_;
    std::vector<Points> points_;
};

}  // namespace plyground::gui
