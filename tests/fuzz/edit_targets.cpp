#include "checks.hpp"
#include "samples.hpp"
#include "targets.hpp"

#include <reflgen/json.hpp>
#include <reflgen/patch.hpp>

#include <utility>

namespace fuzz {
namespace {

reflgen::Object scene_from(const std::string& text) {
    reflgen::Object scene = create(scene_type());
    must(reflgen::json::read_into(text, scene.ref()), "the sample can be read");
    return scene;
}

std::string sample_for(std::string_view input) {
    const reflgen::Value scene = scene_for(input);
    return text_of(reflgen::Ref{scene});
}

} // namespace

void run_patch(std::string_view input) {
    const std::string sample = sample_for(input);
    reflgen::Object scene = scene_from(sample);
    const std::string before = text_of(scene.ref());
    if (!reflgen::patch(scene.ref(), input)) {
        check_same(before, text_of(scene.ref()), "a failed patch changes nothing");
        return;
    }
    check_round_trips(scene.ref(), nullptr);

    reflgen::Object other = scene_from(sample);
    const std::string diff = must(reflgen::diff(other.ref(), scene.ref()), "a change has a diff");
    must(reflgen::patch(other.ref(), diff), "our own diff applies");
    // Not compared as text, since a patch cannot say in which order an object's keys are.
    check_same("[]", must(reflgen::diff(other.ref(), scene.ref()), "a change has a diff"),
               "a diff leads to its goal");
}

void run_path(std::string_view input) {
    reflgen::Object scene = scene_from(sample_for(input));
    const reflgen::Result<reflgen::Ref> part = scene.ref().at(input);
    const reflgen::Result<reflgen::Ref> view = std::as_const(scene).ref().at(input);
    if (!part || !view) {
        check_same(part ? "a part" : part.error().message(),
                   view ? "a part" : view.error().message(), "const changes no path's meaning");
        return;
    }
    if (!view->is_const() || view->type() != part->type() || view->data() != part->data()) {
        fail("a path through a const value leads to the same part, as const");
    }
    // A part cannot be written by itself if a link leads out of it.
    const auto shown = [](reflgen::Ref value) {
        const reflgen::Result<std::string> text = reflgen::json::write(value);
        return text ? *text : text.error().message();
    };
    check_same(shown(*part), shown(*view), "both views show the same");
}

} // namespace fuzz
