// Every sample file, loaded by its type's name.
#include "same_values.hpp"
#include "samples.hpp"
#include "support/catch.hpp"

#include "resource/skeleton.hpp"

#include <reflgen/reflgen.hpp>

#include <map>

namespace piccolo_test {
namespace {

using Warnings = std::vector<reflgen::Error>;

reflgen::Object load(const std::filesystem::path& file, const std::string& type_name,
                     Warnings& warnings) {
    const reflgen::Type* type = reflgen::find_type(type_name);
    REQUIRE(type != nullptr);
    reflgen::Result<reflgen::Object> object = type->create();
    REQUIRE(object);
    const auto read =
        reflgen::json::read_into(read_file(file), object->ref(), {.warnings = &warnings});
    if (!read) {
        FAIL(read.error().message());
    }
    return std::move(*object);
}

reflgen::Object load(const Sample& sample, Warnings& warnings) {
    return load(samples_folder() / "asset" / sample.path, sample.type_name, warnings);
}

std::string text_of(const reflgen::Object& object) { return *reflgen::json::write(object.ref()); }

} // namespace

TEST_CASE("all 22 files load, and only their 10 misspelt keys draw warnings") {
    REQUIRE(samples().size() == 22);
    std::map<std::string, int> stray_keys;
    for (const Sample& sample : samples()) {
        CAPTURE(sample.path);
        Warnings warnings;
        load(sample, warnings);
        for (const reflgen::Error& warning : warnings) {
            CAPTURE(warning.message());
            CHECK(warning.code() == reflgen::ErrorCode::UnknownKey);
            // The position is that of the key's opening quote.
            const std::string text = read_file(samples_folder() / "asset" / sample.path);
            const std::size_t start = warning.position().offset + 1;
            const std::string key = text.substr(start, text.find('"', start) - start);
            ++stray_keys[std::filesystem::path(sample.path).filename().string() + " " + key];
            CHECK(warning.cause().find("\"rotation\"") != std::string::npos);
        }
    }
    CHECK(stray_keys == std::map<std::string, int>{{"floor.object.json rotate", 1},
                                                   {"stairs.object.json rotate", 8},
                                                   {"wall.object.json rotate", 1}});
}

TEST_CASE("each file holds the values that Piccolo writes for it") {
    for (const Sample& sample : samples()) {
        CAPTURE(sample.path);
        Warnings warnings;
        const reflgen::Object object = load(sample, warnings);
        std::vector<std::string> differences =
            differing_paths(text_of(object), read_file(samples_folder() / "written" / sample.path));
        if (const auto* skeleton = object.as<sandbox::SkeletonData>()) {
            // The file omits it, and Piccolo writes uninitialised memory.
            CHECK(skeleton->m_root_index == 0);
            std::erase(differences, "/root_index");
        }
        // Piccolo drops the stray keys, and we keep them.
        CHECK(std::erase_if(differences, [](const std::string& path) {
                  return path.ends_with("/rotate");
              }) == warnings.size());
        if (sample.type_name == "LevelRes") {
            CHECK(std::erase(differences, "/objects/30/transform") == 1);
        }
        CAPTURE(differences);
        CHECK(differences.empty());
    }
}

TEST_CASE("each file comes through a rewrite byte for byte") {
    for (const Sample& sample : samples()) {
        CAPTURE(sample.path);
        Warnings warnings;
        const std::string text = read_file(samples_folder() / "asset" / sample.path);
        CHECK(reflgen::json::rewrite(text, load(sample, warnings).ref()).value() == text);
    }
}

TEST_CASE("each file is the same after a save and a load") {
    const std::filesystem::path saved = std::filesystem::path(OUTPUT_FOLDER) / "saved.json";
    for (const Sample& sample : samples()) {
        CAPTURE(sample.path);
        Warnings stray_keys;
        const reflgen::Object original = load(sample, stray_keys);
        REQUIRE(reflgen::json::save(saved, original.ref()));

        Warnings warnings;
        CHECK(text_of(load(saved, sample.type_name, warnings)) == text_of(original));
        CHECK(warnings.size() == stray_keys.size());
    }
}

} // namespace piccolo_test
