#include "support/formats.hpp"
#include "support/scratch_folder.hpp"
#include "types/graphs.hpp"

using namespace support;
using graph::Cell;

TEST_CASE("load and save go by the extension") {
    const ScratchFolder folder;
    for (const auto& [name, start] : {std::pair("a.json", "{\n"),
                                      {"a.YAML", "value: 5"},
                                      {"a.yml", "value: 5"},
                                      {"a.toml", "value = 5"},
                                      {"a.msgpack", "\x81\xA5value\x05"},
                                      {"a.bin", "\x89RFG"}}) {
        value_of(reflgen::save(folder / name, Cell{5}));
        CHECK(text_of(folder / name).starts_with(start));
        CHECK(value_of(reflgen::load<Cell>(folder / name)).value == 5);
    }
    std::filesystem::rename(folder / "a.bin", folder / "slot.sav");
    CHECK(value_of(reflgen::load<Cell>(folder / "slot.sav")).value == 5);
    CHECK(error_of(reflgen::save(folder / "a.ini", Cell()))
              .cause()
              .starts_with(R"(no format has the extension ".ini"; this program knows .json)"));
    CHECK(error_of(reflgen::load<Cell>(folder / "gone.ini"))
              .cause()
              .starts_with("cannot read the file"));
}

TEST_CASE("a text file that is saved wrongly is told so") {
    const reflgen::Format& format = *GENERATE(&reflgen::yaml::format(), &reflgen::toml::format());
    const std::string equals = format.name == "YAML" ? ":" : " =";
    const auto cause_of = [&](const std::string& text) {
        Cell cell;
        const auto read =
            reflgen::formats::read_into(format, text, reflgen::Ref{cell}, {.strict = true});
        return read ? std::to_string(cell.value) : read.error().cause();
    };
    CHECK(cause_of("\xEF\xBB\xBF# note\r\nvalue" + equals + " 5 \r\n\r\n") == "5");
    CHECK(cause_of(std::string("\xFF\xFEv\0a\0", 6)) ==
          "the text is UTF-16 or UTF-32; save the file as UTF-8");
    CHECK(cause_of("value" + equals +
                   "\xC2\xA0"
                   "5\n")
              .find("no-break space") != std::string::npos);
    CHECK(cause_of("\xC2\xA0value" + equals + " 5\n").find("no-break space") != std::string::npos);
    CHECK(cause_of("# caf\xE9\n").find("save the file as UTF-8") != std::string::npos);
}

TEST_CASE("every format has the limits") {
    const Format format = EACH_FORMAT();
    const auto nested = read<reflgen::Value>(std::string(20, '[') + std::string(20, ']'));
    CHECK(try_load<reflgen::Value>(saved_as(format, nested, {.max_depth = 20}), {.max_depth = 20}));
    CHECK(error_of(try_load<reflgen::Value>(saved_as(format, nested), {.max_depth = 19})).code() ==
          reflgen::ErrorCode::Limit);
    CHECK(error_of(try_save(format, reflgen::Ref{nested}, {.max_depth = 19})).code() ==
          reflgen::ErrorCode::Limit);
    CHECK(error_of(try_load<reflgen::Value>(saved_as(format, nested), {.max_bytes = 10})).code() ==
          reflgen::ErrorCode::Limit);
    CHECK(error_of(try_save(format, reflgen::Ref{nested}, {.max_bytes = 10})).code() ==
          reflgen::ErrorCode::Limit);
}
