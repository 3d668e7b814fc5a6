// Beyond not crashing, a refusal must be one line, and whatever is accepted must be written and read back unchanged.
#include "tests/fuzz/targets.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "core/agents/agent_choice.hpp"
#include "core/agents/protocol.hpp"
#include "core/debug/breakpoint.hpp"
#include "core/games/all_games.hpp"
#include "core/record/collection.hpp"
#include "core/record/record_file.hpp"

namespace plyground::fuzz {
namespace {

constexpr std::size_t kMostGamesChecked = 4;
constexpr int kMovesPlayedOn = 8;

const GameList& games() {
    static const GameList kGames = all_games();
    return kGames;
}

void require(bool holds, std::string_view what, std::string_view detail = {}) {
    if (!holds) throw std::logic_error(std::string(what) + ": " + std::string(detail));
}

void require_one_line(std::string_view message) {
    require(!message.empty() && message.find('\n') == std::string_view::npos, "a message is not one line", message);
}

/// Nothing, if the input is refused.
template <class Read>
auto attempt(const Read& read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const InputError& error) {
        require_one_line(error.what());
        return std::nullopt;
    }
}

std::string_view take_line(std::string_view& input) {
    const std::string_view line = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(input.size(), line.size() + 1));
    return line;
}

/// `heading` is a game's name and options: `durak players=3`. An empty position stands for the deal.
PositionPtr start_of(std::string_view heading, std::string_view position) {
    const std::vector<std::string_view> words = split_words(heading);
    const Game& game = games().find(words.empty() ? "" : words.front());
    Settings settings;
    for (const std::string_view word : std::span(words).subspan(1)) settings.push_back(parse_setting(word));
    return position.empty() ? game.deal(settings, 1) : game.parse(settings, position, 1);
}

void check_position(const Position& position) {
    const std::string text = position.text();
    require(position.game().parse(position.options().settings(), text)->text() == text, "a position changed", text);
    for (const Move move : position.moves()) {
        require(position.parse_move(position.move_text(move)) == move, "a move changed", position.move_text(move));
    }
    static_cast<void>(position.diagram(kAllSeeing) + position.outcome() + position.fields(kAllSeeing).text());
    Rng rng;
    const Seat seat = position.to_move().value_or(0);
    require(position.resample(seat, rng)->fields(seat) == position.fields(seat), "a sample looks different", text);
}

/// A heading, then a position.
bool fuzz_positions(std::string_view input) {
    const std::string_view heading = take_line(input);
    std::optional<PositionPtr> position = attempt([&] { return start_of(heading, input); });
    if (!position) return false;
    Rng rng(input.size());
    for (int ply = 0; ply < kMovesPlayedOn; ++ply) {
        check_position(**position);
        std::vector<Move> moves = (*position)->moves();
        if (const std::optional<Move> step = (*position)->next_round()) moves.push_back(*step);
        if (moves.empty()) break;
        position = (*position)->after(moves[rng.below(moves.size())]);
    }
    return true;
}

/// A heading, a line with a position, then moves.
bool fuzz_moves(std::string_view input) {
    const std::string_view heading = take_line(input);
    const std::string_view start = take_line(input);
    const std::optional<PositionPtr> position = attempt([&] { return after_moves(start_of(heading, start), input); });
    if (position) check_position(**position);
    return position.has_value();
}

bool fuzz_records(std::string_view input) {
    const std::optional<Record> record = attempt([&] { return record_from_text(input, games()); });
    if (!record) return false;
    const std::string text = record_to_text(*record);
    require(record_to_text(record_from_text(text, games())) == text, "a record changed", text);
    return true;
}

void check_written_game(const GameCollection& collection, std::size_t index) {
    const Record record = collection.record(index);
    const std::optional<std::string> text = attempt([&] { return collection.format()->write(record); });
    if (!text) return;
    const GameCollection again = GameCollection::read(*text, games());
    require(again.size() == 1 && again.bad_games() == 0, "our text is not one good game", *text);
    require(collection.format()->write(again.record(0)) == *text, "our text changed", *text);
    require(again.main_line(0).moves == record.moves_to(record.current()), "the main line changed", *text);
}

bool fuzz_formats(std::string_view input) {
    const auto collection = attempt([&] { return GameCollection::read(std::string(input), games()); });
    if (!collection) return false;
    for (std::size_t index = 0; index < std::min(collection->size(), kMostGamesChecked); ++index) {
        if (const std::string& error = collection->entry(index).error; !error.empty()) {
            require_one_line(error);
        } else if (collection->format() != nullptr) {
            check_written_game(*collection, index);
        }
    }
    return collection->bad_games() < collection->size();
}

/// Lines from a bot that plays checkers.
bool fuzz_bot_replies(std::string_view input) {
    static const View kView(*(*games().begin())->deal({}, 1), 0);
    AgentReport report;
    bool accepted = false;
    while (!input.empty()) {
        const std::string_view line = take_line(input);
        static_cast<void>(find_bot_reply(line));
        const std::optional<BotReply> reply = attempt([&] { return parse_bot_reply(line); });
        if (!reply) continue;
        accepted = true;
        apply_info(*reply, kView, report);
        if (reply->move) attempt([&] { return kView.parse_move(*reply->move); });
    }
    return accepted;
}

/// Only parsed, never run.
bool fuzz_agent_specs(std::string_view input) {
    const std::optional<AgentChoice> choice = attempt([&] { return AgentChoice::parse(input); });
    if (choice) require(AgentChoice::parse(choice->text()) == *choice, "an agent changed", choice->text());
    return choice.has_value();
}

/// The argument of every kind of breakpoint, a condition among them, over a move of the last game.
bool fuzz_conditions(std::string_view input) {
    static const PositionPtr kBefore = (*std::prev(games().end()))->deal({}, 1);
    static const Move kMove = kBefore->moves().front();
    static const Step kStep{1, kBefore, kBefore->after(kMove), kBefore->move_text(kMove), 0.5};
    bool accepted = false;
    for (const Breakpoint::Kind kind : Breakpoint::kKinds) {
        const std::optional<Breakpoint> breakpoint = attempt([&] { return Breakpoint(kind, std::string(input)); });
        if (!breakpoint) continue;
        static_cast<void>(breakpoint->matches(kStep));
        const auto fits = attempt([&] {
            breakpoint->check_against(*kBefore);
            return true;
        });
        accepted = accepted || (fits && kind == Breakpoint::Kind::kCondition);
    }
    return accepted;
}

}  // namespace

std::span<const Target> targets() {
    static constexpr auto kTargets = std::to_array<Target>({
        {"positions", fuzz_positions},
        {"moves", fuzz_moves},
        {"records", fuzz_records},
        {"formats", fuzz_formats},
        {"bot-replies", fuzz_bot_replies},
        {"agent-specs", fuzz_agent_specs},
        {"conditions", fuzz_conditions},
    });
    return kTargets;
}

}  // namespace plyground::fuzz
