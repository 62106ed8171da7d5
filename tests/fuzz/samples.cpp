#include "samples.hpp"

#include "random_headers/dice.hpp"

#include <reflgen/json.hpp>

namespace fuzz {
namespace {

constexpr std::string_view scene_text = R"json({
"score": -70000, "moods": ["Angry", "Bored", 9], "title": "é \"\u0000\ud83d\ude80",
"heights": [0.1, -0.0, 3e38, "NaN"],
"spares": {"-1": {"degrees": 90}, "2": {"$version": 1, "radians": 1.5, "weight": 4, "tyre": [1]}},
"choices": [{"$typeName": "bool", "$context": true}, {"$typeName": "string", "$context": "a"},
            {"$typeName": "original::Wheel", "$context": {"$version": 1}}],
"parts": [null, {"$typeName": "original::Wheel", "$context": {"degrees": 45}},
  {"$typeName": "original::Engine", "$context": {"power": 99, "pistons": [{"x": 1}, {"z": 2}],
   "parts": [{"$typeName": "Gone", "$context": {"a": [1.50, {"b": null}]}}]}},
  {"$typeName": "original::Horn", "$context": {"tune": "la", "wiring": {"$id": 5, "value": 5}}},
  {"$typeName": "original::Engine", "$context": {"wiring": {"$ref": 5}}}],
"nodes": [{"$id": 1, "children": [{"$id": 2, "parent": {"$ref": 1}}, {"$ref": 1}]}, {"$ref": 2}],
"selected": {"$ref": 2},
"cables": [{"$linkId": 1, "to": {"$link": 2}, "strands": [{"to": {"$link": 3}, "knot": {"$link": 1}}, {}]},
  {"to": {"$link": 1}, "reel": {"$linkId": 2, "degrees": 1}, "horn": {"$linkId": 3}}],
"standard": {"deque": [1], "list": ["a"], "bits": [true, false], "bytes": "AAEC", "label": "abc",
  "grid": [[1, 2], [3, 4]], "pair": [1, "b"], "set": [2, 1], "bag": ["x", "x"],
  "by_name": {"$$a": [1], "max hp": []}, "by_number": {"7": null, "8": 0.5},
  "by_team": {"Red": {"x": 1}}, "by_cell": [[[1, 2], true]], "repeats": [["k", 1], ["k", 2]],
  "choice": {"$typeName": "game::Vector3", "$context": {}}, "path": "a/b", "delay": 20},
"tree": {"position": {"y": 2}, "children": [{"tags": ["t"]}], "grid": [[{"flag": true, "i8": -128,
  "u64": 18446744073709551615, "f64": 1e-300, "layer": "World|Sky|8", "weapon": "long sword"}]]},
"drawing": {"selected": {"$ref": 3}, "frame": {"$typeName": "game::Shape", "$context": {}},
  "shapes": [{"$id": 3, "$typeName": "game::Circle", "$context": {"tag": "c"}}],
  "cursor": {"$ref": 3}},
"entity": {"components": [{"$typeName": "Lamp", "$context": {"power": 2}},
  {"$context": {"parts": [{"$typeName": "TrapDoor", "$context": {}}]}, "$typeName": "Group"}]},
"keeper": {"known": 1, "stray": {"a": []}, "anything": [123456789012345678901234567890, "s", {}]},
"account": {"user \"id\"": 4, "score": 2}, "packed": {"level": 7, "offset": -8},
"bottom": {"top": 5}, "hooked": {"side": 3},
"sprite": {"label": "s", "corners": [{}], "passes": ["Additive"], "shadow": {}},
"material": {"slots": {"a": {"$id": 4}, "b": {"$ref": 4}}},
"worded": {"drawing": {"shapes": [{"radius": 1, "type": "Circle"}, {"type": "box", "more": 1}], "id": "a"},
  "event": {"items": [{"$type": "i32", "data": 1}, {"$type": "monostate"}]},
  "loose": {"items": [true, 1.5, "Low", [1], {"index": 1}, {"name": "a"}]},
  "layers": [{"type": "group", "layers": [{"type": "tilelayer", "data": [1]}, {"type": "gone"}]}],
  "shared": {"active": {"$ref": 7}, "layers": [{"$id": 7, "$context": {"type": "tilelayer"}}]},
  "hall": {"favourite": {"$ref": 8}, "seats": [{"row": 1}], "tickets": [{"seat": {}}], "range": {"low": 0},
    "swaps": [[{"row": 1}, {}]], "by_name": {"a": {}}, "shared": [{"$id": 8, "$context": {"row": 2}}]},
  "points": [[1, 2], [1, 2, 3]], "pin": {"x": 1, "other": 2}, "numbers": {"sides": {"1": [0]}},
  "settings": {"limit": null}, "texts": [["1999-12-31T23:30:00.5-01:00", "101", "é"]], "extras": null},
"unheard_of": [true, {"deep": -1}]
})json";

constexpr std::string_view objects_text = R"json([
{"$typeName": "game::Scalars", "$context": {"u16": 65535}},
{"$typeName": "original::Mood", "$context": "Bored"},
{"$typeName": "original::Engine", "$context": {}}])json";

template <class Keep> reflgen::Value scene_with(Keep keep) {
    reflgen::Value scene = reflgen::Value::Members{};
    for (const auto& [key, value] : *full_scene().as_object()) {
        if (keep(key)) {
            scene.set(key, value);
        }
    }
    if (scene.find("selected") != nullptr) {
        scene.set("nodes", *full_scene().find("nodes"));
    }
    return scene;
}

} // namespace

const reflgen::Value& full_scene() {
    static const reflgen::Value scene = *reflgen::json::read<reflgen::Value>(scene_text);
    return scene;
}

reflgen::Value scene_for(std::string_view text) {
    return scene_with(
        [&](std::string_view key) { return text.find(key) != std::string_view::npos; });
}

reflgen::Value some_world(std::uint64_t seed) {
    support::Dice dice(seed);
    reflgen::Value world = scene_with([&](std::string_view /*key*/) { return dice.one_in(5); });
    if (dice.one_in(4)) {
        world.set("anything",
                  dice.pick(*reflgen::json::read<reflgen::Value>(objects_text)->as_array()));
    }
    return world;
}

} // namespace fuzz
