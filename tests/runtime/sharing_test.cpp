// The standard pointers.
#include "support/json_checks.hpp"
#include "types/standard.hpp"

using namespace support;
using game::Drawing;
using game::Node;
using Nodes = std::vector<std::shared_ptr<Node>>;

TEST_CASE("a pointer that shares nothing is its value, with no id") {
    CHECK(write(std::make_shared<int>(4)) == "4");
    CHECK(write(std::unique_ptr<int>()) == "null");
    CHECK(*read<std::shared_ptr<int>>(R"({"$typeName":"i32","$context":4})") == 4);
}

TEST_CASE("a pointer to a polymorphic class keeps the real type") {
    const std::string text =
        R"({"$typeName":"game::Circle","$context":{"tag":"a","layer":2,"radius":3}})";
    const auto shape = read<std::unique_ptr<game::Shape>>(text);
    CHECK(dynamic_cast<game::Circle&>(*shape).radius == 3);
    CHECK(write(shape) == text);
    CHECK(read<std::unique_ptr<game::Shape>>(R"({"layer":2})")->layer == 2);
    CHECK(read_error<std::unique_ptr<game::Shape>>(R"({"$typeName":"Gone"})") ==
          R"(1:14: $typeName: unknown type "Gone")");
}

TEST_CASE("an unannotated derived class behind a standard pointer is never sliced") {
    Drawing drawing;
    drawing.frame = std::make_unique<game::Blob>();
    CHECK(error_of(reflgen::json::write(drawing))
              .message()
              .starts_with("frame: the object is a game::Blob, which is not reflected"));
    CHECK(error_of(reflgen::clone(drawing)).code() == reflgen::ErrorCode::NotReflected);
    drawing.shapes.emplace_back(std::move(drawing.frame));
    CHECK(error_of(reflgen::json::write(drawing)).path() == "shapes[0]");
}

TEST_CASE("sharing survives, across pointer types and from a weak pointer that comes first") {
    Drawing drawing;
    const auto circle = std::make_shared<game::Circle>();
    drawing.shapes = {std::make_shared<game::Shape>(), circle};
    drawing.selected = circle;
    drawing.cursor = circle;
    const std::string text = write(drawing);
    CHECK(
        text ==
        R"({"selected":{"$ref":1},"frame":null,"shapes":[{"$typeName":"game::Shape","$context":{"layer":0}},)"
        R"({"$id":1,"$typeName":"game::Circle","$context":{"tag":"","layer":0,"radius":1}}],"cursor":{"$ref":1}})");
    const Drawing loaded =
        GENERATE(0, 1) == 0 ? read<Drawing>(text) : value_of(reflgen::clone(drawing));
    CHECK(loaded.shapes[1] != drawing.shapes[1]);
    CHECK(loaded.selected.lock() == loaded.shapes[1]);
    CHECK(loaded.cursor.use_count() == 2);
    CHECK(loaded.cursor->shared_from_this() == loaded.cursor);
    CHECK(reflgen::equal(loaded, drawing));
}

TEST_CASE("cycles survive") {
    const std::string text = R"({"$id":1,"$context":{"value":1,"parent":null,"children":[)"
                             R"({"value":2,"parent":{"$ref":1},"children":[{"$ref":1}]}]}})";
    const auto root = read<std::shared_ptr<Node>>(text);
    const auto copy = value_of(reflgen::clone(root));
    CHECK(root->children[0]->parent.lock() == root);
    CHECK(copy->children[0]->children[0] == copy);
    CHECK(write(root) == text);
    CHECK(reflgen::equal(root, copy));
    copy->children[0]->value = 3;
    CHECK_FALSE(reflgen::equal(root, copy));
    root->children.clear();
    copy->children.clear();
}

TEST_CASE("a weak pointer to an object outside the document is null") {
    const auto outside = std::make_shared<Node>();
    Node node;
    node.parent = outside;
    CHECK(write(node) == R"({"value":0,"parent":null,"children":[]})");
    CHECK(value_of(reflgen::clone(node)).parent.expired());
}

TEST_CASE("a long chain of forward references takes no depth") {
    Nodes nodes(5000);
    for (std::size_t index = nodes.size(); index-- > 0;) {
        nodes[index] = std::make_shared<Node>();
        nodes[index]->parent = index + 1 < nodes.size() ? nodes[index + 1] : nullptr;
    }
    const auto loaded = read<Nodes>(write(nodes));
    CHECK(loaded[4000]->parent.lock() == loaded[4001]);
    CHECK(reflgen::equal(loaded, value_of(reflgen::clone(nodes))));
}

TEST_CASE("what is saved at the depth limit loads at it") {
    const auto root = std::make_shared<Node>();
    root->children.push_back(std::make_shared<Node>());
    root->children[0]->parent = root;
    const std::string text = value_of(reflgen::json::write(root, {.max_depth = 4}));
    CHECK(try_read<std::shared_ptr<Node>>(text, {.max_depth = 4}));
}

TEST_CASE("an object survives the removal of the field that held its id") {
    const auto [node, warnings] = read_with_warnings<Node>(
        R"({"gone":{"$context":{"value":7},"$id":3}, /* [ */ "children":[{"$ref":3},{"$ref":3}]})");
    CHECK(warnings.size() == 1);
    CHECK(node.children[0]->value == 7);
    CHECK(node.children[0] == node.children[1]);
}

TEST_CASE("new ids avoid those in data that was kept") {
    const auto shared = std::make_shared<int>(1);
    CHECK(write(std::tuple{shared, shared, read<reflgen::Value>(R"({"$id":1})")}) ==
          R"([{"$id":2,"$context":1},{"$ref":2},{"$id":1}])");
}

TEST_CASE("a reference's mistakes are errors") {
    CHECK(read_error<Nodes>(R"([{"$ref":1}])") == R"(1:10: [0].$ref: no object has the "$id" 1)");
    CHECK(read_error<Nodes>(R"([{"$id":1},{"$id":1}])") ==
          R"(1:19: [1].$id: another object has the "$id" 1)");
    CHECK(read_error<Nodes>(R"([{"$ref":"a"}])") ==
          "1:10: [0].$ref: expected an id, which is a whole number from 0 up, found a string");
    CHECK(read_error<Drawing>(R"({"frame":{"$ref":1}})") ==
          "1:18: frame.$ref: this pointer cannot share its object with another");
    CHECK(
        read_error<Drawing>(R"({"shapes":[{"$id":1,"$typeName":"Shape"}],"cursor":{"$ref":1}})") ==
        "1:60: cursor.$ref: the shared object is a game::Shape, not a game::Circle");
    using Mixed = std::pair<std::shared_ptr<int>, std::shared_ptr<std::string>>;
    CHECK(error_of(try_read<Mixed>(R"([{"$ref":1},{"$id":1,"$context":"a"}])")).code() ==
          reflgen::ErrorCode::WrongType);
}

TEST_CASE("Piccolo's empty pointer is no variant's wrapper") {
    using SharedChoice = std::shared_ptr<std::variant<int, bool>>;
    CHECK(read<SharedChoice>(R"({"$typeName":"","$context":null})") == nullptr);
    CHECK(std::get<int>(*read<SharedChoice>(R"({"$typeName":"i32","$context":4})")) == 4);
}
