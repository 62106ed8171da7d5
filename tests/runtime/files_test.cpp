#include "support/formats.hpp"
#include "support/scratch_folder.hpp"
#include "types/values.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <future>
#else
#include <fstream>
#include <thread>
#endif
#ifdef __linux__
#include <sys/xattr.h>
#endif

using namespace support;
namespace fs = std::filesystem;
namespace json = reflgen::json;
using game::Vector3;

#ifndef _WIN32
namespace {

reflgen::Result<void> save_as(Format format, const fs::path& file, const std::string& value) {
    return format == Format::Json ? json::save(file, value) : reflgen::binary::save(file, value);
}

} // namespace
#endif

TEST_CASE("save writes an indented file that load reads") {
    const ScratchFolder folder;
    const fs::path file = folder / u8"größe 1.json";
    value_of(json::save(file, Vector3{1, 2, 3}));
    value_of(json::save(file, Vector3{4, 5, 6}, {.max_depth = 9}));
    CHECK(text_of(file) == "{\n  \"x\": 4,\n  \"y\": 5,\n  \"z\": 6\n}\n");
    CHECK(value_of(json::load<Vector3>(file)) == Vector3{4, 5, 6});
    CHECK(folder.file_count() == 1);
}

TEST_CASE("a file's errors and warnings name it") {
    const ScratchFolder folder;
    const fs::path file = folder / "level.json";
    CHECK(error_of(json::load<Vector3>(file)).message() ==
          file.string() + ": cannot read the file: No such file or directory");
    CHECK(error_of(json::load<Vector3>(folder / "")).code() == reflgen::ErrorCode::Io);

    std::ofstream(file).flush();
    CHECK(error_of(json::load<Vector3>(file)).message() ==
          file.string() + ":1:1: the document is empty");

    std::ofstream(file) << "\xEF\xBB\xBF{\"w\":1,\n \"y\":true}";
    std::vector<reflgen::Error> warnings;
    CHECK(error_of(json::load<Vector3>(file, {.warnings = &warnings})).message() ==
          file.string() + ":2:6: y: expected a number, found true");
    CHECK(warnings.at(0).position().file == file.string());
}

TEST_CASE("a save that fails leaves the old file whole") {
    const ScratchFolder folder;
    const fs::path file = folder / "save.json";
    value_of(json::save(file, std::string("old")));

    SECTION("for a value that cannot be written") {
        CHECK(error_of(json::save(file, std::string("\xFF"))).position().file == file.string());
    }
    SECTION("for a file that is read-only") {
        fs::permissions(file, fs::perms::owner_read);
        CHECK(error_of(json::save(file, 1)).cause() == "cannot save the file: it is read-only");
    }
    SECTION("for a folder that is missing, or in the way") {
        CHECK(error_of(json::save(folder / "no/file.json", 1)).code() == reflgen::ErrorCode::Io);
        CHECK(error_of(json::save(folder / "", 1)).cause() ==
              "cannot save the file: it is a folder or a device");
    }
#ifndef _WIN32
    SECTION("for a disk that fills up") {
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit small{100, before.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const reflgen::Result<void> saved =
            save_as(GENERATE(Format::Json, Format::Binary), file, std::string(1000, 'x'));
        setrlimit(RLIMIT_FSIZE, &before);
        std::signal(SIGXFSZ, handler);
        CHECK(error_of(saved).code() == reflgen::ErrorCode::Io);
    }
#endif
    CHECK(text_of(file) == "\"old\"\n");
    CHECK(folder.file_count() == 1);
}

#ifdef _WIN32
TEST_CASE("a save waits a little for a program that has the file open") {
    const ScratchFolder folder;
    const fs::path file = folder / "save.json";
    value_of(json::save(file, 1));
    std::ifstream scanner(file);
    CHECK(error_of(json::save(file, 2)).code() == reflgen::ErrorCode::Io);
    CHECK(text_of(file) == "1\n");

    const std::jthread closer([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        scanner.close();
    });
    value_of(json::save(file, 3));
    CHECK(text_of(file) == "3\n");
    CHECK(folder.file_count() == 1);
}
#else
TEST_CASE("a save that is killed halfway leaves the old file whole") {
    const Format format = GENERATE(Format::Json, Format::Binary);
    const rlim_t written = GENERATE(0U, 20U, 4096U, 99'000U);
    const ScratchFolder folder;
    const fs::path file = folder / "save";
    value_of(save_as(format, file, "old"));
    for (int round = 0; round < 3; ++round) {
        const pid_t child = fork();
        if (child == 0) {
            // The system sends this signal at the first byte past the limit.
            std::signal(SIGXFSZ, [](int /*signal*/) { std::raise(SIGKILL); });
            const rlimit limit{written, written};
            setrlimit(RLIMIT_FSIZE, &limit);
            _exit(save_as(format, file, std::string(100'000, 'x')) ? 0 : 1);
        }
        int status = 0;
        REQUIRE(waitpid(child, &status, 0) == child);
        CHECK((WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    }
    CHECK(loaded<std::string>(text_of(file)).value == "old");
    CHECK(folder.file_count() == 2);
    value_of(save_as(format, file, "new"));
    CHECK(folder.file_count() == 1);
}

TEST_CASE("saves into one folder at once do not disturb each other") {
    const ScratchFolder folder;
    std::vector<std::future<bool>> savers;
    for (const char* name : {"a", "b", "c", "d"}) {
        savers.push_back(std::async(std::launch::async, [&, name] {
            bool is_right = true;
            for (int round = 0; round < 30; ++round) {
                const std::string text = name + std::to_string(round);
                is_right = is_right && json::save(folder / name, text) &&
                           json::load<std::string>(folder / name).value_or("") == text;
            }
            return is_right;
        }));
    }
    CHECK(std::ranges::all_of(savers, &std::future<bool>::get));
    CHECK(folder.file_count() == 4);
}

#ifdef __linux__
TEST_CASE("save keeps a file's access control list") {
    using namespace std::string_view_literals;
    // Version 2; then the owner rw, user 4242 rw, the group nothing, the mask rw and others
    // nothing.
    constexpr auto list =
        "\2\0\0\0\1\0\6\0\xFF\xFF\xFF\xFF\2\0\6\0\x92\x10\0\0\4\0\0\0\xFF\xFF\xFF\xFF"
        "\x10\0\6\0\xFF\xFF\xFF\xFF\x20\0\0\0\xFF\xFF\xFF\xFF"sv;
    constexpr const char* name = "system.posix_acl_access";
    const ScratchFolder folder;
    const fs::path file = folder / "save.json";
    value_of(json::save(file, 1));
    if (setxattr(file.c_str(), name, list.data(), list.size(), 0) != 0) {
        WARN("this file system has no access control lists");
        return;
    }
    value_of(json::save(file, 2));
    std::string found(list.size(), '?');
    getxattr(file.c_str(), name, found.data(), found.size());
    CHECK(found == list);
}
#endif

TEST_CASE("save keeps a file's permissions, and writes through a link") {
    const ScratchFolder folder;
    fs::create_symlink("real.json", folder / "link.json");
    value_of(json::save(folder / "link.json", 1));
    const fs::perms permissions = fs::perms::owner_all | fs::perms::group_read;
    fs::permissions(folder / "real.json", permissions);
    value_of(json::save(folder / "link.json", 2));
    CHECK(fs::is_symlink(folder / "link.json"));
    CHECK(text_of(folder / "real.json") == "2\n");
    CHECK(fs::status(folder / "real.json").permissions() == permissions);
}
#endif

TEST_CASE("nesting is limited, alike for reading and writing") {
    const auto nested = [](std::size_t depth) {
        return std::string(depth, '[') + std::string(depth, ']');
    };
    const auto deepest = read<reflgen::Value>(nested(512));
    CHECK(write(deepest) == nested(512));
    CHECK(error_of(try_read<reflgen::Value>(nested(513))).cause() ==
          "nested more than 512 deep (max_depth)");
    CHECK(error_of(try_read<reflgen::Value>(nested(100'000))).message().size() < 400);
    CHECK(error_of(json::write(deepest, {.max_depth = 511})).code() == reflgen::ErrorCode::Limit);
    CHECK(try_read<reflgen::Value>(nested(600), {.max_depth = 600}));

    std::vector<reflgen::Error> warnings;
    CHECK(error_of(try_read<Vector3>(R"({"w":)" + nested(512) + '}', {.warnings = &warnings}))
              .code() == reflgen::ErrorCode::Limit);
    CHECK(error_of(try_read<game::Tree>(R"({"children":[{}]})", {.max_depth = 2})).path() ==
          "children[0]");
}

TEST_CASE("size is limited, alike for reading and writing") {
    CHECK(try_read<std::vector<int>>("[1,2]", {.max_bytes = 5}));
    CHECK(error_of(try_read<std::vector<int>>("[1,2]", {.max_bytes = 4})).message() ==
          "the document is larger than 4 bytes (max_bytes)");
    CHECK(json::write(std::vector{1, 2}, {.max_bytes = 5}));
    CHECK(error_of(json::write(std::vector{1, 2}, {.max_bytes = 4})).code() ==
          reflgen::ErrorCode::Limit);
    CHECK_FALSE(json::write(std::vector{1, 2}, {.indent = 2, .max_bytes = 5}));

    const ScratchFolder folder;
    std::ofstream(folder / "huge.json").flush();
    fs::resize_file(folder / "huge.json", reflgen::default_max_bytes + 1);
    CHECK(error_of(json::load<int>(folder / "huge.json")).code() == reflgen::ErrorCode::Limit);
}

TEST_CASE("the number of warnings is limited") {
    std::string text = "[";
    for (int count = 0; count < 100'003; ++count) {
        text += R"("?",)";
    }
    const Texts warnings = read_with_warnings<std::vector<game::Weapon>>(text + ']').warnings;
    REQUIRE(warnings.size() == 100'001);
    CHECK(warnings.back().ends_with("3 more warnings are not listed"));
}
