#include "support/json_checks.hpp"
#include "types/methods.hpp"

using namespace support;
using game::Wizard;
using reflgen::Ref;

namespace {

template <class T> T result_of(reflgen::Result<reflgen::Object> called) {
    return value_of(value_of(std::move(called)).ref().get<T>());
}

} // namespace

TEST_CASE("a type lists its methods") {
    Texts names;
    for (const reflgen::Method& method : reflgen::type_of<Wizard>().methods()) {
        names.emplace_back(method.name());
    }
    CHECK(names == Texts{"sound", "legs", "sound", "heal", "dim", "dim", "dim", "dim", "twice",
                         "side", "either", "either", "split", "count_legs", "conjure", "adopt",
                         "position", "position", "title"});
    const reflgen::Method& heal = reflgen::type_of<Wizard>().methods()[3];
    CHECK(heal.doc() == "Returns the new health.");
    CHECK(heal.property("net.Server"));
    CHECK(heal.result()->name() == "i32");
    CHECK(heal.parameters()[1].name == "times");
    CHECK(heal.parameters()[1].has_default);
}

TEST_CASE("a call passes arguments, converted if they fit") {
    Wizard wizard;
    const Ref ref{wizard};
    CHECK(result_of<int>(ref.call("heal", 10)) == 20);
    CHECK(result_of<int>(ref.call("cure", 2.0, 3LL)) == 26);
    CHECK(result_of<int>(ref.call("heal", value_of(ref.at("legs")))) == 30);
    CHECK(error_of(ref.call("twice", 200)).message() == "argument 1: 200 does not fit in i8");
    CHECK(result_of<std::string>(ref.call("side", "Blue")) == "blue");
}

TEST_CASE("each overload can be called") {
    Wizard wizard;
    CHECK(result_of<int>(Ref{wizard}.call("dim")) == 1);
    CHECK(result_of<int>(Ref{std::as_const(wizard)}.call("dim")) == -1);
    CHECK(result_of<int>(Ref{wizard}.call("dim", 0.5)) == 50);
    CHECK(result_of<int>(Ref{wizard}.call("dim", "abc")) == 3);
}

TEST_CASE("a call that fits nothing says what there is") {
    const Wizard wizard;
    const Ref ref{wizard};
    CHECK(error_of(ref.call("heel")).message() ==
          R"(game::Wizard has no method "heel"; did you mean "heal"?)");
    CHECK(error_of(ref.call("heal", 1)).message() ==
          "heal(i32) on a const object matches no overload; game::Wizard has heal(i32, i32)");
    CHECK(error_of(ref.call("either", 1, 1)).message().find("is ambiguous") != std::string::npos);
    CHECK_FALSE(ref.call("split", 1.0));
}

TEST_CASE("static methods need no object, and others do") {
    CHECK(result_of<int>(reflgen::type_of<Wizard>().call("twice", 21)) == 42);
    CHECK_FALSE(reflgen::type_of<Wizard>().call("dim"));
}

TEST_CASE("a base's methods are found, and virtual ones dispatch") {
    reflgen::Ptr<game::Creature> creature = reflgen::make_ptr<Wizard>();
    CHECK(result_of<std::string>(Ref{*creature}.call("sound")) == "abracadabra");
    CHECK(result_of<std::string>(Ref{creature}.call("sound")) == "abracadabra");
    CHECK(result_of<int>(Ref{creature}.call("legs")) == 4);
}

TEST_CASE("references, pointers, move-only and unreflected values are passed") {
    Wizard wizard;
    const Ref ref{wizard};
    int half = 0;
    CHECK_FALSE(value_of(ref.call("split", half)));
    CHECK(half == 5);
    CHECK(result_of<int>(ref.call("count_legs", &wizard)) == 4);
    CHECK(result_of<int>(ref.call("count_legs", nullptr)) == -1);
    CHECK(value_of(ref.call("conjure", game::Unreflected{1})).as<game::Unreflected>()->secret == 2);

    game::Entity entity;
    entity.components.emplace_back(reflgen::make_ptr<game::Light>());
    value_of(ref.call("adopt", std::move(entity)));
    CHECK(value_of(ref.at("familiar.components")).size() == 1);
}

TEST_CASE("a returned reference is a view, unless a copy is cheap") {
    Wizard wizard;
    reflgen::Object position = value_of(Ref{wizard}.call("position"));
    CHECK(position.is_view());
    CHECK(position.as<game::Vector3>() == &wizard.position());
    CHECK(value_of(Ref{std::as_const(wizard)}.call("position")).ref().is_const());
    CHECK_FALSE(value_of(Ref{wizard}.call("title")).is_view());
}
