#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "app/cli/common_flags.hpp"
#include "app/cli/output.hpp"
#include "core/game/error.hpp"
#include "core/record/saving.hpp"

namespace plyground::cli {
namespace {

/// A seat's number or its name.
Viewer chosen_viewer(const Invocation& call, const Position& position) {
    if (!call.arguments.has("--as")) return kAllSeeing;
    const std::string typed = to_lower(clean_notation(call.arguments.text("--as")));
    for (Seat seat = 0; seat < position.seats(); ++seat) {
        if (parse_integer(typed) == seat || typed == to_lower(position.seat_name(seat))) return seat;
    }
    const std::string seats =
        position.seats() == 1 ? "the only seat is 0" : fmt::format("the seats are 0 to {}", position.seats() - 1);
    throw InputError(fmt::format("--as can't be {}: {}", quote(call.arguments.text("--as")), seats));
}

std::vector<std::string> visible_moves(const Position& position, Viewer viewer) {
    return !viewer || viewer == position.to_move() ? move_texts(position) : std::vector<std::string>();
}

Json state_json(const Position& position, Viewer viewer) {
    const Game& game = position.game();
    Json json = {{"game", game.name()}};
    // An option may name hidden cards, as a stacked deck does.
    if (!viewer) json["options"] = options_to_json(position.options(), game.info().options);
    if (!viewer) json["position"] = position.text();
    json["to_move"] = position.over() ? Json() : Json(*position.to_move());
    json["moves"] = visible_moves(position, viewer);
    json["over"] = position.over();
    json["returns"] = position.over() ? Json(position.returns()) : Json();
    json["outcome"] = position.over() ? Json(position.outcome()) : Json();
    if (const std::optional<Move> step = position.next_round()) json["next_round"] = position.move_text(*step);
    json["fields"] = fields_to_json(position.fields(viewer));
    return json;
}

void print_fields(const Field& fields) {
    Table table("lw");
    for (const std::string& path : leaf_paths(fields)) {
        if (const Field* const field = fields.find(path)) table.add({path, field->text()});
    }
    print(table.text());
}

void print_state(const Position& position, Viewer viewer, bool with_fields) {
    const std::string diagram = position.diagram(viewer);
    if (!diagram.empty()) print_line(diagram.ends_with('\n') ? diagram : diagram + '\n');
    // The position stays on one line, for copying.
    if (!viewer) print_line("Position  " + position.text());
    Table table("lw");
    const auto add = [&](std::string_view name, std::string text) {
        if (!text.empty()) table.add({fmt::format("{:8}", name), std::move(text)});
    };
    if (viewer) add("Seen by", position.seat_name(*viewer));
    if (!position.over()) add("To move", position.seat_name(*position.to_move()));
    add("Moves", join(visible_moves(position, viewer), " "));
    add("Over", position.outcome());
    std::string returns;
    for (const double value : position.returns()) returns += fmt::format("{:g} ", value);
    add("Returns", returns);
    if (const std::optional<Move> step = position.next_round()) add("Go on by", position.move_text(*step));
    print(table.text());
    if (!with_fields && !diagram.empty()) return;
    print_line();
    print_fields(position.fields(viewer));
}

int run_show(const Invocation& call) {
    const Record record = chosen_record(call);
    const Position& position = *record.position();
    const Viewer viewer = chosen_viewer(call, position);
    if (call.arguments.has("--save")) print_remarks(save_as(record, call.arguments.text("--save"), call.games));
    if (call.json()) {
        print_json(state_json(position, viewer));
    } else {
        print_state(position, viewer, call.arguments.has("--fields"));
    }
    return kSuccess;
}

}  // namespace

Command show_command() {
    return {.name = "show",
            .summary = "Show the state of a game, or what one seat can see of it",
            .details = "--position reads back the position that it prints.",
            .flags =
                game_flags() +
                Flags{{"--as", "SEAT", "Show only what this seat can see; seats count from 0"},
                      {"--fields", "", "List the fields of the state too, as bots get them"},
                      {"--save", "FILE", "Also write the game so far: as a record, or in the format of its extension"}},
            .run = run_show};
}

}  // namespace plyground::cli
