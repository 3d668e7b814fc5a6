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

constexpr const char* kRussian = "{Чёрные сразу занимают фланг и ждут, что предпримет соперник} 1. c3-d4";

TEST(DecodeText, NamesTheCodePageThatItFinds) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {kRussian, "WINDOWS-1251"},
        {kRussian, "IBM866"},
        {kRussian, "KOI8-R"},
        {"{Bílý chce hrát na křídle, ačkoli střed zůstává volný a těžko říci, kdo stojí lépe}", "WINDOWS-1250"},
        {"1. c3–d4 f6-e5 2. d4×f6 ½-½", "WINDOWS-1252"}};
    for (const auto& [text, encoding] : cases) {
        const DecodedText decoded = decode(encoded(text, encoding.c_str()));
        EXPECT_EQ(decoded.text, text) << encoding;
        EXPECT_THAT(decoded.remark, HasSubstr(encoding));
    }
}

TEST(DecodeText, UnicodeIsNoGuessHoweverShort) {
    for (const std::string text : {kRussian, "[White \"José\"] 1. c3-d4", "1.\u00A0c3-d4", "a"}) {
        EXPECT_EQ(decode(text).text, text);
        for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            const DecodedText decoded = decode(encoded("\uFEFF" + text, encoding));
            EXPECT_EQ(decoded.text + decoded.remark, text) << encoding;
        }
    }
}

TEST(DecodeText, AGivenEncodingOverrides) {
    for (const char* encoding : {"CP1251", "cp866", "UTF-16LE", "UTF-16BE"}) {
        const DecodedText decoded = decode(encoded("[Black \"Ли\"]", encoding), encoding);
        EXPECT_EQ(decoded.text + decoded.remark, "[Black \"Ли\"]") << encoding;
    }
    EXPECT_EQ(decode("é", "CP1252").text, "Ã©");
    EXPECT_THAT(refusal([] { return decode("a", "runes"); }), HasSubstr("\"runes\" is unknown"));
}

TEST(DecodeText, ReadsUtf16WithoutAMark) {
    for (const std::string text : {"1. c3-d4", "[Black \"Ли\"]", "Тула, 1965\n1. c3-d4"}) {
        for (const char* encoding : {"UTF-16LE", "UTF-16BE"}) EXPECT_EQ(decode_text(encoded(text, encoding)), text);
    }
}

TEST(DecodeText, SaysWhenBytesMeanNothing) {
    const DecodedText cut = decode("Ленинград\xd0");
    EXPECT_EQ(cut.text, "Ленинград\uFFFD");
    EXPECT_TRUE(cut.damaged);
    EXPECT_THAT(cut.remark, HasSubstr("mean nothing"));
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

TEST(FoldCase, IgnoresCaseAndAccentsInAnyScript) {
    EXPECT_EQ(fold_case("ЧЁРНЫЕ Müller ŘÍČAŘ ΣΟΦΊΑ Straße"), "черные muller ricar σοφια strasse");
    EXPECT_EQ(fold_case("E\u0301"), fold_case("é"));
}

TEST(TextWidth, CountsColumns) {
    EXPECT_EQ(text_width("Тула"), 4U);
    EXPECT_EQ(text_width("跳棋"), 4U);
    EXPECT_EQ(text_width("e\u0301\xff"), 2U);
}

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
