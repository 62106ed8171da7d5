#pragma once

#include "editor/document/definition_edits.hpp"
#include "editor/document/edits.hpp"
#include "editor/document/overrides.hpp"
#include "editor/document/workspace.hpp"
#include "function/transform/transforms.hpp"
#include "sandbox/function/probe_components.hpp"
#include "sandbox/support/test_world.hpp"

namespace sandbox {

using ComponentOrigin = ComponentEntry::Origin;
using Origins = std::map<std::string, ComponentOrigin>;

/// A workspace on a level of three objects.
struct TestEditor {
    TestEditor() : workspace(open(files), add_engine_modules) { log::take_messages(); }

    static std::unique_ptr<Document> open(TestWorld& files) {
        files.write_file("w.json", R"({"name":"W","default_level_url":"a.json"})");
        files.write_file("other.json", R"({"name":"Other","default_level_url":"b.json"})");
        files.write_file("b.json", R"({"objects":[{"name":"Alone"}]})");
        files.write_file("old_crate.object.json", R"({"components":[
            {"$typeName":"TransformComponent","$context":{"transform":{"scale":{"x":2}}}},
            {"$typeName":"Counter","$context":{"count":7}},{"$typeName":"Lost","$context":1}]})");
        files.write_file("a.json", R"({"character_name":"Hero","note":"mine","objects":[
            {"name":"Hero","instanced_components":[{"$typeName":"First","$context":{}}]},
            {"name":"Crate","definition":"old_crate.object.json","tag":[1],"instanced_components":[
                {"$typeName":"Mod","$context":{"x":0.10}},
                {"$typeName":"TransformComponent","$context":{"colour":"red"}}]},
            {"name":"Last"}]})");
        return support::value_of(Document::open(files.assets, "w.json", add_engine_modules));
    }

    Document& document() { return workspace.document(); }
    GameObject object(const char* name) { return workspace.world().find_object(name); }
    ObjectId id(const char* name) { return document().watch(object(name).id()).id(); }
    void undo() { support::value_of(document().travel(Direction::Backward)); }
    void redo() { support::value_of(document().travel(Direction::Forward)); }

    /// As a save would hold it.
    reflgen::Value level() {
        return support::read<reflgen::Value>(
            support::write(support::value_of(document().files().level_of(document().world()))));
    }

    /// With the keys that the file leaves out.
    [[nodiscard]] reflgen::Value saved_level() const {
        LevelRes level;
        support::value_of(files.assets.read("a.json", reflgen::Ref{level}));
        return support::read<reflgen::Value>(support::write(level));
    }

    reflgen::Value file(const char* url) const {
        return support::value_of(reflgen::json::load<reflgen::Value>(files.folder / url));
    }

    support::Texts names() {
        support::Texts names;
        for (const GameObject& object : workspace.world().objects()) {
            names.push_back(object.name());
        }
        return names;
    }

    Origins origins(const char* name) {
        Origins origins;
        for (const ComponentEntry& entry : list_components(object(name))) {
            origins[entry.type_name] = entry.origin;
        }
        return origins;
    }

    /// As one frame of a drag in the inspector.
    void drag_count(int count) {
        workspace.selected().tryGetComponent<Counter>()->m_count = count;
        workspace.changed_in_place("Edit Counter");
    }

    TestWorld files;
    Workspace workspace;
};

} // namespace sandbox
