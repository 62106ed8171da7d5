// What a release wrote opens whole. The files in golden/ are never written again.
#include "sample.hpp"
#include "support/formats.hpp"
#include "support/scratch_folder.hpp"

using namespace released;
using namespace support;

namespace {

std::string stored(const char* name) {
    return text_of(std::filesystem::path(REFLGEN_GOLDEN_DIR) / "0.1.0" / name);
}

void check_door(const Actor* actor, const std::string& name, float swing) {
    const auto* door = dynamic_cast<const Door*>(actor);
    REQUIRE(door != nullptr);
    CHECK(door->name == name);
    CHECK(door->swing == swing);
}

void check_whole(const Save& save) {
    CHECK(save.numbers == sample_numbers());
    CHECK(save.containers == sample_containers());

    REQUIRE(save.actors.size() == 2);
    check_door(save.actors[0].get(), "front", 90);
    CHECK_FALSE(save.actors[1]);
    check_door(save.boss.get(), "last", -0.5F);

    REQUIRE(save.root != nullptr);
    CHECK(save.root->id == 1);
    REQUIRE(save.root->children.size() == 2);
    const std::shared_ptr<Node>& child = save.root->children[0];
    CHECK(child->id == 2);
    CHECK(child == save.root->children[1]);
    CHECK(child == save.selected.lock());
    CHECK(child->parent.lock() == save.root);

    CHECK(write(save.settings) ==
          R"({"big":123456789012345678901234567890,"list":[null,true,1.5]})");
}

} // namespace

TEST_CASE("the files of 0.1.0 load whole") {
    const char* name = GENERATE("save.json", "compact.json", "save.bin");
    CAPTURE(name);
    check_whole(value_of(try_load<Save>(stored(name), {.strict = true})));
}

TEST_CASE("the messages of 0.1.0 load whole") {
    auto reader = value_of(reflgen::binary::MessageReader::from_schema(stored("save.schema")));
    check_whole(value_of(reader.read<Save>(stored("save.message"), {.strict = true})));

    const Numbers filtered = value_of(reader.read<Numbers>(stored("filtered.message")));
    CHECK(filtered == Numbers{.teams = sample_numbers().teams});
}
