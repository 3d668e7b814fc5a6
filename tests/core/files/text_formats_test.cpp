#include <gmock/gmock.h>
#include <iconv.h>

#include <cstdio>
#include <nlohmann/json.hpp>

#include "core/files/encoding.hpp"
#include "core/files/json_text.hpp"
#include "core/files/shell_words.hpp"
#include "tests/support/refusal.hpp"

namespace plyground {
namespace {

using test::refusal;
using testing::HasSubstr;

std::string encoded(std::string text, const char* encoding) {
    iconv_t converter = ::iconv_open(encoding, "UTF-8");
    std::string bytes(text.size() * 2, '\0');
    char* input = text.data();
    char* output = bytes.data();
    std::size_t left = text.size();
    std::size_t room = bytes.size();
    ::iconv(converter, &input, &left, &output, &room);
    ::iconv_close(converter);
    EXPECT_EQ(left, 0U) << text << " doesn't fit " << encoding;
    return bytes.substr(0, bytes.size() - room);
}

TEST(DecodeText, TellsRussianEncodingsApart) {
    for (const std::string text :
         {"[White \"Чёрный Я.\"]\n1. c3-d4\n", "[Event \"ПЕРВЕНСТВО СССР\"]", "[Site \"Тула\"]", "{плохо} c3-d4",
          "[White \"Иванов\"]", "1. с3-d4 f6-е5 2. а3-b4", "[Black \"Ли\"]"}) {
        for (const char* encoding : {"UTF-8", "CP1251", "CP866", "UTF-16LE", "UTF-16BE"}) {
            EXPECT_EQ(decode_text(encoded(text, encoding)), text) << encoding;
        }
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            EXPECT_EQ(decode_text(encoded("\uFEFF" + text, encoding)), text) << encoding;
        }
    }
}

TEST(DecodeText, ReadsWindowsPunctuationAndWesternNames) {
    const std::string dashes = "1.\u00A0c3–d4 f6—e5 … «x»";
    EXPECT_EQ(decode_text(encoded(dashes, "CP1251")), dashes);
    for (const std::string western : {"[White \"Müller, José\"] d4×f6", "1. c3-d4 f6-e5 2. d4×f6 ½-½"}) {
        EXPECT_EQ(decode_text(encoded(western, "CP1252")), western);
    }
}

TEST(DecodeText, ReadsFilesThatWereJoinedOrCutOff) {
    EXPECT_EQ(decode_text("Москва\n" + encoded("Ленинград\n", "CP1251")), "Москва\nЛенинград\n");
    EXPECT_EQ(decode_text("Ленинград\xd0"), "Ленинград\uFFFD");
}

TEST(DecodeText, UnifiesLineEndsAndDropsTheDosMark) {
    EXPECT_EQ(decode_text("a\r\nb\rc\n\r\nd\x1a"), "a\nb\nc\n\nd");
    EXPECT_EQ(decode_text(std::string("1. c3-d4 *\x1a\0\0\0\0", 15)), "1. c3-d4 *");
}

TEST(DecodeText, RefusesBinaryData) {
    EXPECT_THAT(refusal([] { return decode_text(std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16)); }),
                HasSubstr("not a text file"));
    EXPECT_THAT(refusal([] { return decode_text(std::string(100, '\0')); }), HasSubstr("not a text file"));
}

TEST(FoldCase, CoversCyrillic) { EXPECT_EQ(fold_case("ЧЁРНЫЙ Ï Müller É"), "черный ï müller é"); }

TEST(ParseJson, NamesThePlace) {
    EXPECT_THAT(refusal([] { return parse_json("{\n \"я\": tru }"); }), HasSubstr("line 2, column 10: bad JSON"));
    EXPECT_THAT(refusal([] { return parse_json("{\"a\": [1,"); }), HasSubstr("cut off"));
    EXPECT_THAT(refusal([] { return parse_json("[1e999]"); }), HasSubstr("too large"));
    EXPECT_THAT(refusal([] { return parse_json(std::string("{}\0x", 4)); }), HasSubstr("zero byte"));
}

TEST(ParseJson, KeepsToItsLimits) {
    EXPECT_THAT(refusal([] { return parse_json(std::string(1'000'000, '[')); }), HasSubstr("64 levels of nesting"));
    EXPECT_EQ(parse_json(std::string(64, '[') + std::string(64, ']')).size(), 1U);
    EXPECT_THAT(refusal([] { return parse_json("[1,2,3,4]", {.values = 3}); }), HasSubstr("more than 3 values"));
    EXPECT_THAT(refusal([] { return parse_json(R"({"a":1,"b":2})", {.keys = 1}); }), HasSubstr("keys in one object"));
    EXPECT_THAT(refusal([] { return parse_json("[[1,2],[1,2,3]]", {.items = 2}); }),
                HasSubstr("column 12: more than 2 items"));
    EXPECT_EQ(parse_json(R"(["[[[\"[[,,::"])", {.depth = 1, .values = 1})[0], "[[[\"[[,,::");
}

TEST(JsonPage, ReadsBackAndKeepsLinesShort) {
    const Json json = {{"short", {1, 2}},
                       {"long", std::vector<std::string>(200, "c3-d4")},
                       {"empty", Json::object()},
                       {"text", "a\"b\\\nя"}};
    const std::string page = json_page(json);
    EXPECT_EQ(parse_json(page), json);
    EXPECT_THAT(page, HasSubstr("\n  \"short\": [1, 2],\n"));
    for (const std::string_view line : split(page, '\n')) EXPECT_LE(line.size(), 100U);
    EXPECT_EQ(json_line("a\xff"), "\"a\uFFFD\"");
}

TEST(CheckFormat, RefusesOtherFormatsAndNewerVersionsByName) {
    EXPECT_EQ(check_format(format_header("x", 1), "x", 2), 1);
    EXPECT_THAT(refusal([] { return check_format(format_header("x", 3), "x", 2); }),
                HasSubstr("version 3, from a newer"));
    EXPECT_THAT(refusal([] { return check_format(format_header("y", 1), "x", 2); }), HasSubstr("its format is \"y\""));
    EXPECT_THAT(refusal([] { return check_format(Json::array(), "x", 2); }), HasSubstr("no \"format\""));
}

TEST(ShellLine, SurvivesARealShell) {
    const std::vector<std::string> words = {"plain-1:2", "", "it's", "a b", "$HOME `id` *", "=x", "~", "я\n\"\\!"};
    FILE* const shell = ::popen(("printf '<%s>' " + shell_line(words)).c_str(), "r");
    std::string printed(200, '\0');
    printed.resize(std::fread(printed.data(), 1, printed.size(), shell));
    ::pclose(shell);
    EXPECT_EQ(printed, '<' + join(words, "><") + '>');
    EXPECT_EQ(shell_quote("plain-1:2"), "plain-1:2");
}

}  // namespace
}  // namespace plyground
