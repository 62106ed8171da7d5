#include "maker.hpp"
#include "support/formats.hpp"
#include "support/scratch_folder.hpp"
#include "types/classes.hpp"
#include "types/engine_users.hpp"
#include "types/scene.hpp"
#include "types/shapes.hpp"
#include "types/standard.hpp"

#include <cstring>
#include <thread>

using namespace support;
namespace binary = reflgen::binary;

namespace {

template <class T> std::string to_binary(const T& value) { return saved_as(Format::Binary, value); }

/// The JSON is as we write it. It must come back from binary, with the type and without.
template <class T> void check_survives(const std::string& json) {
    CAPTURE(json);
    const std::string bytes = to_binary(read<T>(json));
    CHECK(write(value_of(try_load<T>(bytes, {.strict = true}))) == json);
    CHECK(write(value_of(try_load<reflgen::Value>(bytes))) == json);
}

constexpr std::string_view standard =
    R"({"deque":[1,2],"list":["a"],"bits":[true,false,true],"bytes":"AAH/","grid":[[1,2],[3,4]],)"
    R"("matrix":[[0.1,2],[3,"NaN"]],"label":"abc","pair":[1,"b"],"tuple":[true,"Blue",[]],"set":[3,4],)"
    R"("bag":["x","x"],"by_name":{"$a":[1],"b":[]},"by_number":{"-1":null},)"
    R"("by_team":{"Red":{"x":1,"y":2,"z":3},"7":null},"by_cell":[[[1,2],true]],"repeats":[["a",1],["a",2]],)"
    R"("choice":{"$typeName":"list<game::Team>","$context":["Red"]},"path":"a/b","delay":"5ms"})";

} // namespace

TEST_CASE("binary: every kind of type comes back, and dumps as its JSON") {
    check_survives<game::Standard>(std::string(standard));
    check_survives<game::Standard>(write(game::Standard{}));
    check_survives<game::Packed>(R"({"level":7,"offset":-8,"is_on":false,"team":"Blue"})");
    check_survives<game::Bottom>(R"({"top":5,"left":6,"right":7,"bottom":8})");
    check_survives<game::Rings>(write(game::Rings{}));
    check_survives<game::Wide>(write(game::Wide{.g9 = 4, .last = 5}));
    check_survives<game::Sprite>(write(game::Sprite{}));
    check_survives<game::Versioned>(R"({"$version":2,"angle":3})");
    check_survives<game::Layer>(R"("World|Ui|16")");
    check_survives<std::vector<game::Team>>(R"([0,"Red",3])");
    check_survives<std::array<std::array<int, 0>, 2>>("[[],[]]");
    check_survives<std::vector<std::monostate>>("[{},{}]");
    check_survives<reflgen::Value>(R"({"$id":1,"a":[1e999,null,true,"",{"$ref":"x"}]})");
    check_survives<game::Level>(
        R"({"objects":[{"scale":{"x":1,"y":2,"z":3},"components":[null,{"$typeName":"game::Door",)"
        R"("$context":{"name":"a","enabled":false,"width":3}}]}],"sky":null,)"
        R"("settings":{"$typeName":"game::Team","$context":"Blue"}})");
    check_survives<game::Drawing>(
        R"({"selected":{"$ref":2},"frame":{"$typeName":"game::Shape","$context":{"layer":1}},"shapes":[)"
        R"({"$id":1,"$typeName":"game::Circle","$context":{"tag":"","layer":0,"radius":2}},)"
        R"({"$id":2,"$typeName":"game::Shape","$context":{"layer":3}}],"cursor":{"$ref":1}})");
    check_survives<std::shared_ptr<game::Node>>(
        R"({"$id":1,"$context":{"value":1,"parent":null,"children":[{"value":2,"parent":{"$ref":1},"children":[]}]}})");
}

TEST_CASE("binary: random values read back equal") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        const game::Tree tree = Maker(seed).tree(3);
        REQUIRE(changed<game::Tree>(Format::Binary, tree) == tree);
        REQUIRE(write(changed<reflgen::Value>(Format::Binary, tree)) == write(tree));
    }
}

TEST_CASE("binary: strings keep any bytes, and floats every bit") {
    const std::string bytes("\xFF\0\xC3", 3);
    CHECK(changed<std::string>(Format::Binary, bytes) == bytes);
    const auto odd_nan = std::bit_cast<float>(0xFFC01234U);
    CHECK(std::bit_cast<unsigned>(changed<float>(Format::Binary, odd_nan)) == 0xFFC01234U);
}

TEST_CASE("binary: a weak pointer to an object outside the document is empty") {
    const auto outside = std::make_shared<game::Node>();
    const std::string bytes = to_binary(game::Node{.parent = outside, .children{}});
    CHECK(loaded<game::Node>(bytes).value.parent.expired());
    CHECK(write(loaded<reflgen::Value>(bytes).value) ==
          R"({"value":0,"parent":null,"children":[]})");
}

TEST_CASE("binary: the six functions, on strings and on bytes") {
    const game::Vector3 point{1, 2, 3};
    std::vector<std::byte> bytes(1000);
    const std::byte* memory = bytes.data();
    value_of(binary::write_into(point, bytes));
    CHECK(bytes.data() == memory);
    CHECK(value_of(binary::read<game::Vector3>(bytes)) == point);
    CHECK(value_of(binary::read<game::Vector3>(std::span(bytes))) == point);

    std::string text = "old";
    value_of(binary::write_into(reflgen::Ref{point}, text));
    CHECK(text == binary::Bytes(bytes).view());
    game::Vector3 target;
    value_of(binary::read_into(text, reflgen::Ref{target}));
    CHECK(target == point);
    CHECK(error_of(binary::read_into(text, reflgen::Ref{point})).code() ==
          reflgen::ErrorCode::ReadOnly);

    const ScratchFolder folder;
    value_of(binary::save(folder / "point.bin", point));
    CHECK(value_of(binary::load<game::Vector3>(folder / "point.bin")) == point);
    CHECK(error_of(binary::load<game::Tree>(folder / "point.bin")).message() ==
          (folder / "point.bin").string() +
              ": the data is of another type: it is a game::Vector3, not a game::Tree");
}

TEST_CASE("binary: save sorts unordered containers") {
    std::unordered_map<int, int> forward;
    std::unordered_map<int, int> backward;
    for (int key = 0; key < 50; ++key) {
        forward[key * 13] = backward[(49 - key) * 13] = 1;
    }
    const ScratchFolder folder;
    value_of(binary::save(folder / "a", forward));
    value_of(binary::save(folder / "b", backward));
    CHECK(to_binary(forward) != to_binary(backward));
    CHECK(text_of(folder / "a") == text_of(folder / "b"));
}

TEST_CASE("binary: what cannot be saved is an error that names the field") {
    game::Level level;
    level.objects.emplace_back().components.emplace_back(reflgen::make_ptr<game::Unannotated>());
    std::string out = "old";
    const reflgen::Error error = error_of(binary::write_into(level, out));
    CHECK(error.message() == error_of(reflgen::json::write(level)).message());
    CHECK(error.path() == "objects[0].components[0]");
    CHECK(out.empty());

    game::Drawing drawing;
    drawing.shapes.push_back(std::make_shared<game::Blob>());
    CHECK(error_of(binary::write(drawing)).message() ==
          error_of(reflgen::json::write(drawing)).message());
}

TEST_CASE("hooks and filters work alike in every format") {
    const Format format = EACH_FORMAT();
    game::Journal journal;
    reflgen::WriteOptions options;
    options.context.set(journal);
    std::vector<game::HookedHeir> hooked(2);
    hooked[1].side = 3;
    CHECK(loaded<decltype(hooked)>(saved_as(format, hooked, options)).value[1].twice_the_area ==
          18);
    CHECK(journal.lines == Texts{"base 0", "base 3"});
    hooked[1].side = -1;
    CHECK(change_error<decltype(hooked)>(format, hooked) == "[1]: the side is negative");

    using Points = std::vector<std::array<game::Vector3, 1>>;
    const auto not_y = [](const reflgen::Field& field) { return field.name() != "y"; };
    const Points points{{{{1, 2, 3}}}, {{{4, 5, 6}}}};
    const Points without_y{{{{1, 0, 3}}}, {{{4, 0, 6}}}};
    CHECK(loaded<Points>(saved_as(format, points, {.filter = not_y})).value == without_y);
    CHECK(loaded<Points>(saved_as(format, points), {.filter = not_y}).value == without_y);

    const auto only_score = [](const reflgen::Field& field) { return field.name() == "score"; };
    const std::string partial = saved_as(format, game::Account{}, {.filter = only_score});
    CHECK(error_of(try_load<game::Account>(partial)).code() == reflgen::ErrorCode::MissingKey);
    CHECK(try_load<game::Account>(partial, {.filter = only_score}));
}

TEST_CASE("binary: the limits hold for reading and writing, through copied runs too") {
    const std::vector<std::vector<game::Vector3>> three_deep{{{1, 2, 3}}};
    const std::string bytes = saved_as(Format::Binary, three_deep, {.max_depth = 3});
    using Lists = std::remove_const_t<decltype(three_deep)>;
    CHECK(try_load<Lists>(bytes, {.max_depth = 3, .max_bytes = bytes.size()}));
    CHECK(try_load<reflgen::Value>(bytes, {.max_depth = 3}));
    CHECK(error_of(try_load<Lists>(bytes, {.max_depth = 2})).cause() ==
          "nested more than 2 deep (max_depth)");
    CHECK(error_of(try_load<reflgen::Value>(bytes, {.max_depth = 2})).path() == "[0][0]");
    CHECK(error_of(binary::write(three_deep, {.max_depth = 2})).code() ==
          reflgen::ErrorCode::Limit);
    CHECK(error_of(try_load<Lists>(bytes, {.max_bytes = bytes.size() - 1})).code() ==
          reflgen::ErrorCode::Limit);
    CHECK(binary::write(three_deep, {.max_bytes = bytes.size()}));
    CHECK(error_of(binary::write(three_deep, {.max_bytes = bytes.size() - 1})).code() ==
          reflgen::ErrorCode::Limit);
}

TEST_CASE("binary: many threads read and write at once") {
    const game::Tree tree = Maker(5).tree(3);
    std::array<bool, 4> is_equal{};
    std::vector<std::thread> threads;
    threads.reserve(is_equal.size());
    for (bool& result : is_equal) {
        threads.emplace_back(
            [&] { result = *binary::read<game::Tree>(*binary::write(tree)) == tree; });
    }
    for (std::thread& thread : threads) {
        thread.join();
    }
    CHECK(is_equal == std::array{true, true, true, true});
}
