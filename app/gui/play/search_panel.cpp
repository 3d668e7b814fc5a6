#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/gui/panels/inspectors.hpp"
#include "app/gui/play/debugger.hpp"
#include "app/gui/play/play_parts.hpp"

namespace plyground::gui {
namespace {

/// The opened part of a search tree as a flat list, so that only the rows in view cost anything.
class OpenedTree {
public:
    struct Row {
        SearchTree::Branch branch;
        /// The keys and the moves from the root to here.
        std::vector<std::uint64_t> path;
        std::vector<std::string> line;
        bool open = false;
    };

    void show(std::shared_ptr<const SearchTree> tree) {
        if (tree == tree_) return;
        tree_ = std::move(tree);
        rows_ = tree_ ? rows_below({}) : std::vector<Row>{};
    }

    void toggle(std::size_t index) {
        Row& row = rows_[index];
        const auto next = rows_.begin() + static_cast<std::ptrdiff_t>(index) + 1;
        if (std::exchange(row.open, !row.open)) {
            rows_.erase(next, std::find_if(next, rows_.end(),
                                           [&](const Row& later) { return later.path.size() <= row.path.size(); }));
        } else {
            const std::vector<Row> children = rows_below(row);
            rows_.insert(next, children.begin(), children.end());
        }
    }

    [[nodiscard]] const SearchTree* tree() const { return tree_.get(); }
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    /// Of the deepest row, in plies.
    [[nodiscard]] std::size_t depth() const {
        std::size_t deepest = 0;
        for (const Row& row : rows_) deepest = std::max(deepest, row.path.size());
        return deepest;
    }

private:
    [[nodiscard]] std::vector<Row> rows_below(const Row& parent) const {
        std::vector<Row> children;
        for (SearchTree::Branch& branch : tree_->branches(parent.path)) {
            Row& child = children.emplace_back(Row{std::move(branch), parent.path, parent.line});
            child.path.push_back(child.branch.key);
            child.line.push_back(child.branch.move);
        }
        return children;
    }

    std::shared_ptr<const SearchTree> tree_;
    std::vector<Row> rows_;
};

class SearchPanel final : public Panel {
public:
    SearchPanel() : Panel({"Search", icon::kTree, "The tree of a built-in search, node by node"}) {}

    void update(Workspace& workspace) override {
        const Session* const in_view = std::exchange(drawn_for_, nullptr);
        for (const auto& session : workspace.sessions()) {
            session->hints().keep_tree(session.get() == in_view);
            debugger_of(*session).keep_trees = session.get() == in_view;
        }
        if (in_view == nullptr) opened_.show(nullptr);
    }

    void draw(Workspace& workspace, Session& session) override {
        drawn_for_ = &session;
        session.hints().want();
        if (!session.moves_visible()) return explain_hidden_moves(workspace, session);
        const NodeAnswer* answer = debugger_of(session).answers().at(session.record().current());
        const bool from_agent = answer != nullptr && answer->decision.report.analysis.tree;
        const Analysis* analysis = from_agent ? &answer->decision.report.analysis : session.hints().shown();
        opened_.show(analysis != nullptr ? analysis->tree : nullptr);
        if (analysis == nullptr || opened_.tree() == nullptr)
            return explain_no_tree(workspace, session, analysis != nullptr);

        muted_text(fmt::format("{} searched {} nodes in {:.2f} s", from_agent ? answer->agent : session.hints().agent(),
                               count_text(static_cast<double>(analysis->nodes)), analysis->seconds));
        if (analysis->saw_hidden) {
            ImGui::SameLine();
            pill(with_eye("all-seeing"), workspace.theme().notice);
        }
        draw_rows(workspace.theme(), session);
    }

private:
    static void explain_no_tree(Workspace& workspace, Session& session, bool searched) {
        const Theme& theme = workspace.theme();
        if (session.hints().running())
            return empty_state(theme, icon::kTree, "Searching", "The tree opens when the search ends.");
        if (!searched)
            return empty_state(theme, icon::kTree, "No search yet", "Press H for a hint, or F6 to ask an agent.");
        if (ImGui::Button("Search with MCTS")) debugger_of(session).ask("mcts");
        empty_state(theme, icon::kTree, session.hints().agent() + " keeps no tree here",
                    "MCTS keeps one in every game.");
    }

    void draw_rows(const Theme& theme, Session& session) {
        const std::vector<std::string> columns = opened_.tree()->columns();
        const ImGuiTableFlags flags =
            ImGuiTableFlags_ScrollX | ImGuiTableFlags_ScrollY | ImGuiTableFlags_RowBg | ImGuiTableFlags_NoSavedSettings;
        // Deep lines scroll sideways rather than squeeze the moves out.
        const float least_width = em(static_cast<float>(opened_.depth() + 6 + (4 * columns.size())));
        const float width = std::max(least_width, ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize);
        if (!ImGui::BeginTable("tree", static_cast<int>(columns.size()) + 1, flags, {}, width)) return;
        ImGui::TableSetupScrollFreeze(0, 1);
        ImGui::TableSetupColumn("move", ImGuiTableColumnFlags_WidthStretch);
        for (const std::string& column : columns)
            ImGui::TableSetupColumn(column.c_str(), ImGuiTableColumnFlags_WidthFixed);
        ImGui::TableHeadersRow();
        std::optional<std::size_t> toggled;
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(opened_.rows().size()));
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                if (draw_row(theme, session, opened_.rows()[index])) toggled = index;
            }
        }
        ImGui::EndTable();
        if (toggled) opened_.toggle(*toggled);
    }

    /// Says whether the row is to be opened or closed.
    static bool draw_row(const Theme& theme, Session& session, const OpenedTree::Row& row) {
        ImGui::TableNextRow();
        ImGui::TableNextColumn();
        const bool clicked = selectable_row(join(row.line, " ").c_str(), false);
        if (ImGui::IsItemHovered()) session.preview_line(row.line);
        const float indent = ImGui::GetCursorPosX() + em(static_cast<float>(row.path.size() - 1));
        ImGui::SetCursorPosX(indent);
        const char* const arrow = row.open ? "▾" : "▸";
        muted_text(row.branch.has_children ? arrow : "");
        ImGui::SameLine();
        ImGui::SetCursorPosX(indent + em(1));
        const FontScope mono(theme.fonts.mono);
        text(row.branch.move);
        for (const std::string& cell : row.branch.cells) {
            ImGui::TableNextColumn();
            text(cell);
        }
        return clicked && row.branch.has_children;
    }

    const Session* drawn_for_ = nullptr;
    OpenedTree opened_;
};

}  // namespace

std::unique_ptr<Panel> make_search_panel() { return std::make_unique<SearchPanel>(); }

}  // namespace plyground::gui
