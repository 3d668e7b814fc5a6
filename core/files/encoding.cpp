#include "core/files/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/game/error.hpp"
#include "core/game/text.hpp"

namespace plyground {
namespace {

constexpr std::string_view kReplacementCharacter = "\uFFFD";
constexpr std::string_view kUtf8Mark = "\uFEFF";
constexpr char kDosEndOfFile = '\x1a';

/// Converts to UTF-8 through the C library. Each `unit` of bytes that means nothing becomes U+FFFD.
std::string convert_to_utf8(std::string_view bytes, const char* encoding, std::size_t unit = 1) {
    iconv_t converter = ::iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw InputError(fmt::format("it is in {}, which this system's iconv can't read", encoding));
    }
    std::string text;
    std::array<char, 1 << 14> block{};
    // iconv() doesn't write through this pointer.
    char* input = const_cast<char*>(bytes.data());
    for (std::size_t left = bytes.size(); left > 0;) {
        char* output = block.data();
        std::size_t room = block.size();
        ::iconv(converter, &input, &left, &output, &room);
        text.append(block.data(), output);
        if (room < block.size() || left == 0) continue;
        text += kReplacementCharacter;
        const std::size_t skipped = std::min(unit, left);
        input += skipped;
        left -= skipped;
    }
    ::iconv_close(converter);
    return text;
}

/// Without a mark, UTF-16 shows in the zero half of each Latin letter, digit and space.
const char* utf16_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
    if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
    const std::string_view sample = bytes.substr(0, std::min<std::size_t>(bytes.find_last_not_of('\0') + 1, 4096));
    std::array<std::size_t, 2> zeros{};
    for (std::size_t index = 0; index + 1 < sample.size(); index += 2) {
        if ((sample[index] == 0) != (sample[index + 1] == 0)) ++zeros[sample[index] == 0 ? 0 : 1];
    }
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more <= sample.size() / 16 || fewer > more / 16) return nullptr;
    return zeros[0] > zeros[1] ? "UTF-16BE" : "UTF-16LE";
}

struct Utf8Census {
    std::size_t characters = 0;
    std::size_t stray_bytes = 0;
};

/// Counts what lies outside ASCII.
Utf8Census utf8_census(std::string_view bytes) {
    Utf8Census census;
    while (!bytes.empty()) {
        const std::size_t length = utf8_length(bytes);
        census.characters += std::size_t{length > 1};
        census.stray_bytes += std::size_t{length == 0};
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return census;
}

/// How many bytes outside ASCII speak for each code page.
struct CodePageVotes {
    std::size_t dos = 0;
    std::size_t windows = 0;
    /// These two choose between the Windows pages.
    std::size_t cyrillic = 0;
    std::size_t western = 0;

    /// `after` starts with the byte after it.
    void add(char previous, char byte, std::string_view after) {
        const auto is_in = [](std::string_view set, char member) { return set.find(member) != std::string_view::npos; };
        const auto is_latin = [](char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; };
        const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
        const auto code = static_cast<unsigned char>(byte);
        const char next = after.empty() ? ' ' : after[0];
        const bool in_word = ((next | previous) & 0x80) != 0;
        if (!in_word && is_digit(next) && (after.size() < 2 || !is_digit(after[1])) && byte != '\xa0') {
            // A square in draughts notation, with a Cyrillic letter that looks like a, c or e.
            dos += std::size_t{is_in("\xe1\xa5\x80", byte)};
            windows += std::size_t{is_in("\xe0\xf1\xe5\xc0\xd1\xc5", byte)};
            if (!is_digit(previous)) return;
        }
        // Windows has quotes, dashes and a no-break space where DOS has letters. 0xe0 to 0xef are letters in both.
        const bool punctuation = !in_word && is_in("\x84\x85\x91\x92\x93\x94\x96\x97\xa0\xab", byte);
        dos += std::size_t{code < 0xb0 && !punctuation};
        windows += std::size_t{(code >= 0xc0 && code < 0xe0) || code >= 0xf0 || punctuation};
        const bool by_digit = is_digit(next) || is_digit(previous);
        const bool times_or_half = (byte == '\xd7' && is_digit(previous)) || (byte == '\xbd' && !in_word);
        cyrillic += std::size_t{code >= 0xc0 && in_word};
        western += std::size_t{times_or_half || (code >= 0xc0 && !by_digit && (is_latin(next) || is_latin(previous)))};
    }
};

/// Picks the code page in which the bytes look most like language.
const char* code_page(std::string_view bytes) {
    CodePageVotes votes;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        if ((bytes[index] & 0x80) != 0)
            votes.add(index > 0 ? bytes[index - 1] : ' ', bytes[index], bytes.substr(index + 1));
    }
    if (votes.dos > votes.windows) return "CP866";
    return votes.western > votes.cyrillic ? "CP1252" : "CP1251";
}

/// Reads UTF-8 in which some lines have another encoding, as when files were joined, or the last character is cut off.
std::string decode_line_by_line(std::string_view bytes) {
    const auto for_each_line = [&](const auto& visit) {
        for (std::string_view rest = bytes; !rest.empty();) {
            const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
            visit(line, utf8_census(line));
            rest.remove_prefix(line.size());
        }
    };
    const auto is_foreign = [](Utf8Census census) { return census.stray_bytes * 4 > census.characters; };
    std::string foreign;
    for_each_line([&](std::string_view line, Utf8Census census) {
        if (is_foreign(census)) foreign += line;
    });
    foreign = convert_to_utf8(foreign, code_page(foreign));

    std::string text;
    std::string_view converted = foreign;
    for_each_line([&](std::string_view line, Utf8Census census) {
        if (is_foreign(census)) {
            line = converted.substr(0, std::min(converted.find('\n'), converted.size() - 1) + 1);
            converted.remove_prefix(line.size());
        }
        while (!line.empty()) {
            const std::size_t length = utf8_length(line);
            text += length > 0 ? line.substr(0, length) : kReplacementCharacter;
            line.remove_prefix(std::max<std::size_t>(length, 1));
        }
    });
    return text;
}

void unify_line_ends(std::string& text) {
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t index = kept; index < text.size(); ++index) {
        if (text[index] != '\r') {
            text[kept++] = text[index];
        } else if (index + 1 == text.size() || text[index + 1] != '\n') {
            text[kept++] = '\n';
        }
    }
    text.resize(kept);
}

/// Old programs padded a file after its end-of-file mark. Marks further up come of joining such files.
void drop_dos_ending(std::string& text) {
    constexpr std::string_view kPadding("\x1a\0", 2);
    text.resize(text.find_last_not_of(kPadding) + 1);
    std::erase(text, kDosEndOfFile);
}

}  // namespace

std::string decode_text(std::string bytes) {
    if (const char* const wide = utf16_encoding(bytes)) bytes = convert_to_utf8(bytes, wide, 2);
    const bool padded = !bytes.empty() && bytes.find_first_not_of('\0') == std::string::npos;
    drop_dos_ending(bytes);
    if (const std::size_t zero = padded ? 0 : bytes.find('\0'); zero != std::string::npos) {
        throw InputError("it is not a text file: there is a zero byte at " + place_in_text(bytes, zero));
    }
    if (bytes.starts_with(kUtf8Mark)) bytes.erase(0, kUtf8Mark.size());
    unify_line_ends(bytes);
    const Utf8Census census = utf8_census(bytes);
    if (census.stray_bytes == 0) return bytes;
    // Text in a code page forms a few UTF-8 characters by chance.
    if (census.characters * 4 < census.stray_bytes) return convert_to_utf8(bytes, code_page(bytes));
    return decode_line_by_line(bytes);
}

std::size_t character_count(std::string_view text) {
    return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, is_utf8_continuation));
}

std::string fold_case(std::string_view text) {
    std::string folded = to_lower(text);
    for (std::size_t index = 0; index + 1 < folded.size(); ++index) {
        const auto lead = static_cast<unsigned char>(folded[index]);
        if (lead != 0xc3 && lead != 0xd0 && lead != 0xd1) continue;
        char32_t letter = (lead & 0x1fU) << 6 | (static_cast<unsigned char>(folded[index + 1]) & 0x3fU);
        if ((letter >= U'А' && letter <= U'Я') || (letter >= U'À' && letter <= U'Þ' && letter != U'×')) letter += 0x20;
        if (letter >= U'Ѐ' && letter <= U'Џ') letter += 0x50;
        if (letter == U'ё') letter = U'е';
        folded[index] = static_cast<char>(0xc0 | letter >> 6);
        folded[++index] = static_cast<char>(0x80 | (letter & 0x3f));
    }
    return folded;
}

std::string place_in_text(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1, character_count(line) + 1);
}

}  // namespace plyground
