#include "core/agents/protocol.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "core/agents/transcript.hpp"
#include "core/game/error.hpp"
#include "core/game/game.hpp"
#include "core/game/json.hpp"

namespace plyground {
namespace {

// Sorted, because the ordered kind takes quadratic time over an object with very many keys.
using ReplyJson = nlohmann::json;

constexpr std::size_t kLongestInfoText = 2000;
constexpr std::size_t kLongestInfoWord = 100;
constexpr std::size_t kMostInfoItems = 256;
constexpr int kDeepestInfoField = 8;

/// The length of the character or escape that `text` starts with inside a string, or 0 if JSON forbids it.
std::size_t string_step(std::string_view text) {
    const auto is_half = [&](std::size_t at, std::string_view digits) {
        const std::string_view escape = text.substr(std::min(at, text.size()), 6);
        return escape.size() == 6 && (escape.starts_with("\\ud") || escape.starts_with("\\uD")) &&
               digits.find(escape[3]) != std::string_view::npos;
    };
    if (is_half(0, "89abAB")) return is_half(6, "cdefCDEF") ? 12 : 0;
    if (is_half(0, "cdefCDEF") || static_cast<unsigned char>(text.front()) < ' ') return 0;
    return text.front() == '\\' ? std::min<std::size_t>(2, text.size()) : utf8_length(text);
}

/// `NaN`, `-Infinity`, C's `inf` and `-nan(ind)`, or `1e999`.
bool is_not_finite(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    double number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return end == word.data() + word.size() && (error == std::errc::result_out_of_range || !std::isfinite(number));
}

/// Mends what many libraries write and JSON doesn't allow.
std::string strict_json(std::string_view line) {
    std::string mended;
    for (bool in_string = false; !line.empty();) {
        std::size_t length = in_string ? string_step(line) : line.find_first_of("\"{}[],: \t");
        if (in_string && length == 0) {
            mended += line.front() == '\t' ? " " : "\uFFFD";
            length = line.front() == '\\' ? 6 : 1;
        } else {
            const std::string_view piece = line.substr(0, std::max<std::size_t>(length, 1));
            mended += !in_string && is_not_finite(piece) ? "null" : piece;
            in_string ^= piece == "\"";
            length = piece.size();
        }
        line.remove_prefix(length);
    }
    return mended;
}

const ReplyJson* member_of(const ReplyJson& object, const char* key) {
    const auto found = object.find(key);
    return found != object.end() && !found->is_null() ? &*found : nullptr;
}

std::optional<std::string> text_member(const ReplyJson& object, const char* key, std::size_t longest) {
    const ReplyJson* value = member_of(object, key);
    if (value == nullptr || !value->is_string()) return std::nullopt;
    return printable(value->get_ref<const std::string&>(), longest);
}

/// `room` is how many more fields the whole tree may take.
Field info_field(std::string name, const ReplyJson& json, int depth, std::size_t& room) {
    if (json.is_boolean()) return Field::of(std::move(name), Field::Value(json.get<bool>()));
    if (json.is_number_integer() && json.get<double>() < 0x1p63) {
        return Field::of(std::move(name), json.get<std::int64_t>());
    }
    if (json.is_number()) return Field::of(std::move(name), json.get<double>());
    if (json.is_string()) return Field::of(std::move(name), printable(json.get<std::string>(), kLongestInfoText));
    if (json.is_null() || depth == kDeepestInfoField) return Field::null(std::move(name));
    Field parent = json.is_array() ? Field::list(std::move(name)) : Field::group(std::move(name));
    for (auto item = json.begin(); item != json.end() && room > 0; ++item) {
        --room;
        parent.add(info_field(json.is_array() ? "" : printable(item.key(), kLongestInfoWord), *item, depth + 1, room));
    }
    return parent;
}

std::vector<BotReply::MoveValue> info_values(const ReplyJson& list) {
    std::vector<BotReply::MoveValue> values;
    for (const ReplyJson& item : list) {
        const std::optional<std::string> move = text_member(item, "move", kLongestInfoWord);
        const ReplyJson* value = member_of(item, "value");
        if (!move || value == nullptr || !value->is_number()) continue;
        values.push_back({*move, value->get<double>(), {}, text_member(item, "note", kLongestInfoWord).value_or("")});
        if (const ReplyJson* line = member_of(item, "line"); line != nullptr && line->is_array()) {
            for (const ReplyJson& step : *line) {
                if (!step.is_string() || values.back().line.size() == kMostInfoItems) break;
                values.back().line.push_back(printable(step.get_ref<const std::string&>(), kLongestInfoWord));
            }
        }
        if (values.size() == kMostInfoItems) break;
    }
    return values;
}

void read_info(const ReplyJson& info, BotReply& reply) {
    reply.text = text_member(info, "text", kLongestInfoText);
    if (const ReplyJson* moves = member_of(info, "moves"); moves != nullptr && moves->is_array()) {
        reply.values = info_values(*moves);
    }
    if (const ReplyJson* fields = member_of(info, "fields"); fields != nullptr && fields->is_object()) {
        std::size_t room = kMostInfoItems;
        reply.fields = info_field("", *fields, 0, room);
    }
}

std::int64_t reply_id(const ReplyJson& id) {
    // Some languages have only floating-point numbers, and write 7 as 7.0.
    const double number = id.is_number() ? id.get<double>() : std::numeric_limits<double>::quiet_NaN();
    if (number != std::floor(number) || std::abs(number) > 0x1p53) {
        throw InputError("sent an \"id\" that is not a whole number");
    }
    return static_cast<std::int64_t>(number);
}

/// Where cards are hidden, an option in free text may name some, as a stacked deck does.
Json public_options(const View& view) {
    Json options = options_to_json(view.options(), view.game().info().options);
    for (const OptionSpec& spec : view.game().info().options) {
        if (spec.kind == OptionSpec::Kind::kText && view.game().has_hidden_cards()) options.erase(spec.name);
    }
    return options;
}

std::optional<Move> legal_move(const View& view, std::string_view text) {
    try {
        return view.parse_move(text);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace

std::string request_line(const Turn& turn, std::int64_t id, std::chrono::milliseconds time) {
    const View& view = turn.view;
    // An ordered object copies all its members when it grows.
    constexpr std::size_t kRequestKeys = 11;
    Json request = Json::object();
    request.get_ref<Json::object_t&>().reserve(kRequestKeys);
    request["type"] = "move";
    request["id"] = id;
    request["game"] = view.game().name();
    request["options"] = public_options(view);
    request["seat"] = view.seat();
    request["view"] = fields_to_json(view.fields());
    request["history"] = Json::array_t(turn.history.begin(), turn.history.end());
    Json& moves = request["moves"] = Json::array();
    for (const Move move : view.moves()) moves.push_back(view.move_text(move));
    request["time_ms"] = time.count();
    if (turn.budget.nodes) request["nodes"] = *turn.budget.nodes;
    // Small enough for any language's integers.
    request["seed"] = mix(turn.seed) >> 33;
    return request.dump(-1, ' ', false, Json::error_handler_t::replace);
}

BotReply parse_bot_reply(std::string_view line) {
    ReplyJson json = ReplyJson::parse(line, nullptr, false);
    if (json.is_discarded()) json = ReplyJson::parse(strict_json(line), nullptr, false);
    if (json.is_discarded()) throw InputError("sent a line that is not JSON (print to standard error instead)");
    if (!json.is_object()) throw InputError("sent JSON that is not an object");
    BotReply reply{.name = text_member(json, "name", kLongestInfoWord)};
    if (const ReplyJson* id = member_of(json, "id")) reply.id = reply_id(*id);
    if (const auto move = json.find("move"); move != json.end()) {
        if (!move->is_string()) throw InputError("sent a \"move\" that is not a string");
        reply.move = move->get<std::string>();
    }
    if (const ReplyJson* info = member_of(json, "info")) read_info(*info, reply);
    return reply;
}

std::optional<BotReply> find_bot_reply(std::string_view line) {
    constexpr int kMostTries = 8;
    std::size_t start = line.ends_with('}') || line.ends_with("}\r") ? line.find('{') : std::string_view::npos;
    for (int tries = 0; tries < kMostTries && start != std::string_view::npos; ++tries) {
        try {
            return parse_bot_reply(line.substr(start));
        } catch (const InputError&) {
            start = line.find('{', start + 1);
        }
    }
    return std::nullopt;
}

bool is_meant_as_move(std::string_view line, const View& view) {
    const auto holds = [&](std::string_view key) { return line.find(key) != std::string_view::npos; };
    return holds("\"move\"") || holds("'move'") || legal_move(view, line).has_value();
}

bool apply_info(const BotReply& reply, const View& view, AgentReport& report) {
    if (reply.text) report.text = *reply.text;
    if (reply.fields) {
        std::vector<Field>& known = report.fields.children;
        for (const Field& field : reply.fields->children) {
            if (const auto old = std::ranges::find(known, field.name, &Field::name); old != known.end()) {
                *old = field;
            } else if (known.size() < kMostInfoItems) {
                known.push_back(field);
            }
        }
    }
    if (reply.values) {
        Analysis analysis;
        for (const BotReply::MoveValue& valued : *reply.values) {
            const std::optional<Move> move = legal_move(view, valued.move);
            if (!move || analysis.find(*move) != nullptr) continue;
            RankedMove row{*move, view.move_text(*move), valued.value, false, valued.line, valued.note};
            if (row.line.empty()) row.line = {row.text};
            analysis.moves.push_back(std::move(row));
        }
        analysis.sort();
        report.analysis = std::move(analysis);
    }
    return reply.text || reply.fields || reply.values;
}

}  // namespace plyground
