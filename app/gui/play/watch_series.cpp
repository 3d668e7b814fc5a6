#include "app/gui/play/watch_series.hpp"

#include <algorithm>
#include <utility>

#include "app/gui/play/debugger.hpp"

namespace plyground::gui {

Field watched_field(const Session& session, const Field& state, NodeId node, const std::string& path) {
    const Field* found = state.find(path);
    if (const NodeAnswer* answer = debugger_of(session).answers().at(node);
        answer != nullptr && path.starts_with(Debugger::kReportedPrefix)) {
        const std::string name = path.substr(Debugger::kReportedPrefix.size());
        const AgentReport& report = answer->decision.report;
        found = report.fields.find(name);
        const RankedMove* played = answer->decision.move ? report.analysis.find(*answer->decision.move) : nullptr;
        if (found == nullptr && name == "value" && played != nullptr && report.analysis.valued)
            return Field::of(name, played->value);
        if (found == nullptr && name == "seconds") return Field::of(name, answer->decision.seconds);
    }
    return found != nullptr ? *found : Field{};
}

bool WatchSeries::update(const Session& session) {
    constexpr std::size_t kPliesAFrame = 24;
    const std::vector<std::string>& watches = debugger_of(session).watches;
    if (session_ != &session || epoch_ != session.epoch() || viewer_ != session.viewer() || paths_ != watches) {
        *this = {};
        session_ = &session;
        epoch_ = session.epoch();
        viewer_ = session.viewer();
        paths_ = watches;
        points_.resize(paths_.size());
    }
    const std::vector<NodeId>& line = session.line();
    if (std::exchange(revision_, session.revision()) != session.revision()) {
        // The last position that both lines share is read again, since an agent has answered there since.
        const std::size_t shared = std::ranges::mismatch(covered_, line).in1 - covered_.begin();
        keep_only(shared > 0 ? shared - 1 : 0);
    }
    for (const std::size_t end = std::min(line.size(), covered_.size() + kPliesAFrame); covered_.size() < end;) {
        const NodeId node = line[covered_.size()];
        const Field state = session.record().node(node).position->fields(viewer_);
        for (std::size_t watch = 0; watch < paths_.size(); ++watch) {
            const std::optional<double> number = field_number(watched_field(session, state, node, paths_[watch]));
            if (!number) continue;
            points_[watch].plies.push_back(static_cast<double>(covered_.size()));
            points_[watch].values.push_back(*number);
        }
        covered_.push_back(node);
    }
    return covered_.size() == line.size();
}

void WatchSeries::keep_only(std::size_t plies) {
    covered_.resize(plies);
    for (Points& points : points_) {
        points.plies.erase(std::ranges::lower_bound(points.plies, static_cast<double>(plies)), points.plies.end());
        points.values.resize(points.plies.size());
    }
}

}  // namespace plyground::gui
