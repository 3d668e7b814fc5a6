#include "app/gui/style/fitted_name.hpp"

namespace plyground::gui {

std::string fitted_name(std::string_view name, float width, ImFont& font, float size) {
    constexpr std::string_view kEllipsis = "…";
    const auto width_of = [&](std::string_view part) {
        return part.empty() ? 0 : font.CalcTextSizeA(size, FLT_MAX, 0, part.data(), part.data() + part.size()).x;
    };
    const auto continues_letter = [](char byte) { return (byte & 0xC0) == 0x80; };

    // Measured from the end, so that a huge name costs no more than a short one.
    const float room = width - width_of(kEllipsis);
    std::size_t kept_from = name.size();
    float used = 0;
    for (std::size_t end = name.size(); end > 0;) {
        std::size_t start = end - 1;
        while (start > 0 && continues_letter(name[start])) --start;
        used += width_of(name.substr(start, end - start));
        if (used > width) return std::string(kEllipsis).append(name.substr(kept_from));
        if (used <= room) kept_from = start;
        end = start;
    }
    return std::string(name);
}

}  // namespace plyground::gui
