#include "sandbox/support/test_world.hpp"

namespace sandbox {

TEST_CASE("a URL cannot leave the root") {
    const AssetManager assets("root");
    CHECK(support::value_of(assets.path_of("a/../b\\c.json")) == "root/b/c.json");
    for (const char* url : {"../a", "a/../../b", "/etc/a", "C:/a", R"(a\..\..\b)", ".."}) {
        CHECK(support::error_of(assets.path_of(url)).message() ==
              std::string(url) +
                  ": an asset's URL must be relative to the root, and stay inside it");
    }
}

TEST_CASE("an asset is loaded once, in the background too, and a bad one warns once") {
    TestWorld test;
    test.write_file("w.json", R"({"name":"first"})");
    const auto load_in_background = [&](const char* url) {
        return test.assets.in_background([&, url] { return test.assets.load<WorldRes>(url); });
    };
    const auto waiting = load_in_background("w.json");
    const auto* world = test.assets.load<WorldRes>("w.json");
    CHECK(waiting.get() == world);
    test.write_file("w.json", R"({"name":"second"})");
    CHECK(test.assets.load<WorldRes>("w.json")->m_name == "first");

    CHECK(test.assets.load<WorldRes>("no.json") == nullptr);
    CHECK(log::take_warnings() ==
          support::Texts{"no.json: cannot read the file: No such file or directory"});
    CHECK(load_in_background("no.json").get() == nullptr);
    CHECK(log::take_warnings().empty());
}

TEST_CASE("a cooked file is used while it is current and whole") {
    TestWorld test;
    const auto name = [&] {
        WorldRes world;
        support::value_of(test.assets.read("a.world.json", reflgen::Ref{world}));
        return world.m_name;
    };
    const auto cook = [&](std::chrono::seconds age) {
        std::filesystem::last_write_time(
            test.folder / "a.world.bin",
            std::filesystem::last_write_time(test.folder / "a.world.json") - age);
    };
    test.write_file("a.world.json", R"({"name":"typed"})");
    const WorldRes cooked{"cooked", {}, {}};
    support::value_of(test.assets.save("a.world.bin", reflgen::Ref{cooked}));
    CHECK(name() == "cooked");
    cook(std::chrono::seconds(1));
    CHECK(name() == "typed");
    CHECK(log::take_warnings().empty());

    std::filesystem::resize_file(test.folder / "a.world.bin", 40);
    CHECK(name() == "typed");
    CHECK_THAT(log::take_warnings().at(0),
               Catch::StartsWith("a.world.bin") && Catch::EndsWith("; reading the JSON instead"));
}

TEST_CASE("a message names an asset by its URL, however the root is spelled") {
    const TestWorld test;
    test.write_file("in/w.json", R"({"nmae":1})");
    const std::filesystem::path root = test.folder / "";
    for (const auto& spelling :
         {root, root.parent_path(), root / "in/../.", std::filesystem::relative(root)}) {
        CHECK(AssetManager(spelling).load<WorldRes>("in/w.json") != nullptr);
        CHECK_THAT(log::take_warnings().at(0), Catch::StartsWith("in/w.json:1:2: "));
    }
}

} // namespace sandbox
