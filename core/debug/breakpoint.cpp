#include "core/debug/breakpoint.hpp"

#include <utility>

#include "core/game/text.hpp"
#include "core/platform/system.hpp"

namespace plyground {

Breakpoint::Breakpoint(Kind kind, std::string argument) : kind_(kind), argument_(std::move(argument)) {
    // A condition stays as typed, since its errors point into that text.
    if (kind != Kind::kCondition) argument_ = to_lower(clean_notation(argument_));
    switch (kind) {
        case Kind::kPly:
            threshold_ = static_cast<double>(parse_integer(argument_).value_or(0));
            if (threshold_ < 1) throw InputError(quote(argument_) + " is not a ply: they count from 1");
            break;
        case Kind::kLoss:
            threshold_ = parse_real(argument_).value_or(-1);
            if (threshold_ < 0)
                throw InputError(quote(argument_) + " is not a loss: write a number from 0 up, like 0.2");
            break;
        case Kind::kMove:
            if (argument_.empty()) throw InputError("write a move, with * for any text and ? for any one letter");
            break;
        case Kind::kChange:
            if (argument_.empty()) throw InputError("write the path of a field, as the State panel shows it");
            break;
        case Kind::kCondition: condition_.emplace(argument_); break;
        case Kind::kFault: argument_.clear(); break;
    }
}

void Breakpoint::check_against(const Position& example) const {
    if (condition_) condition_->check_against(example.fields(kAllSeeing));
    if (kind_ == Kind::kChange) check_field_path(example.fields(kAllSeeing), argument_);
}

bool Breakpoint::matches(const Step& step) const {
    if (!step.after) return kind_ == Kind::kFault;
    const auto field_text = [&](const Position& position) {
        const Field fields = position.fields(kAllSeeing);
        const Field* field = fields.find(argument_);
        return field != nullptr ? field->text() : "";
    };
    switch (kind_) {
        case Kind::kPly: return static_cast<double>(step.ply) == threshold_;
        case Kind::kMove: return matches_wildcards(argument_, to_lower(step.move));
        case Kind::kCondition:
            return condition_->holds(step.after->fields(kAllSeeing)) &&
                   (step.ply == 1 || !condition_->holds(step.before->fields(kAllSeeing)));
        case Kind::kChange: return field_text(*step.before) != field_text(*step.after);
        case Kind::kLoss: return step.loss && *step.loss > threshold_;
        case Kind::kFault: break;
    }
    return false;
}

std::string Breakpoint::description() const {
    switch (kind_) {
        case Kind::kPly: return "at ply " + argument_;
        case Kind::kMove: return "on a move like " + argument_;
        case Kind::kCondition: return "when " + argument_;
        case Kind::kChange: return "when " + argument_ + " changes";
        case Kind::kLoss: return "when a move loses more than " + argument_;
        case Kind::kFault: break;
    }
    return "on a fault";
}

std::string_view kind_name(Breakpoint::Kind kind) {
    constexpr std::array kNames{"ply", "move", "condition", "change", "loss", "fault"};
    return kNames[static_cast<std::size_t>(kind)];
}

Breakpoint::Kind parse_breakpoint_kind(std::string_view name) {
    for (const Breakpoint::Kind kind : Breakpoint::kKinds) {
        if (kind_name(kind) == name) return kind;
    }
    throw InputError("there is no breakpoint of the kind " + quote(name));
}

}  // namespace plyground
