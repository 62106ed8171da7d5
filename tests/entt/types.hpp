#pragma once

#include <reflgen/annotations.hpp>
#include <reflgen/entt.hpp>

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace stage {

STRUCT(Label, Alias : "stage::Caption") {
    std::string text;
    int size = 0;
};

STRUCT(Frozen) {};

enum class META() Phase { Solid, Liquid };

STRUCT(Family) {
    entt::entity parent = entt::null;
    std::map<entt::entity, int> grudges;
    std::shared_ptr<Label> crest;
};

STRUCT(Banner) {
    std::shared_ptr<Label> crest;
    META(Transient) std::string motto;

    META(AfterLoad) void read_crest() { motto = crest->text; }
};

/// EnTT keeps it in place.
STRUCT(Pinned) {
    Pinned() = default;
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;
    ~Pinned() = default;

    int number = 0;
};

/// No code has a storage for it, and EnTT could not compile one.
STRUCT(Unused) {
    std::vector<std::unique_ptr<int>> numbers;
};

STRUCT(Squad) {
    Label boss;
    META(Link) Label* speaker = nullptr;
};

STRUCT(Stage) {
    entt::entity hero = entt::null;
    entt::registry registry;
};

} // namespace stage
