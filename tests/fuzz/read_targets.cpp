#include "checks.hpp"
#include "envelope.hpp"
#include "samples.hpp"
#include "targets.hpp"

#include <reflgen/binary.hpp>
#include <reflgen/format.hpp>
#include <reflgen/json.hpp>
#include <reflgen/message.hpp>
#include <reflgen/patch.hpp>
#include <reflgen/to_value.hpp>

#include <algorithm>

namespace fuzz {
namespace {

/// Well under the writers' limit: one format may nest a value deeper than the other.
constexpr std::size_t max_depth = 100;

reflgen::ReadOptions options_for(const Subject& subject) {
    return {.max_depth = max_depth, .registry = subject.registry};
}

/// Calls read(value, options) for each subject.
template <class Read> void read_as_each_subject(Read read) {
    for (const Subject& subject : subjects()) {
        reflgen::Object value = create(*subject.type);
        const reflgen::Result<void> result = read(value.ref(), options_for(subject));
        if (result) {
            check_round_trips(value.ref(), subject.registry);
        } else if (result.error().cause().empty()) {
            fail("an error has a cause", result.error().message());
        }
    }
}

/// Replaces, removes, adds and reorders parts.
void change_some(reflgen::Value& tree, std::size_t& count) {
    const std::size_t choice = ++count % 7;
    if (reflgen::Value::Array* elements = tree.as_array(); elements != nullptr && choice > 0) {
        std::ranges::for_each(*elements,
                              [&](reflgen::Value& element) { change_some(element, count); });
        elements->resize(elements->size() + (choice == 1 ? 1 : 0), "new");
        std::reverse(elements->begin(), choice == 2 ? elements->end() : elements->begin());
    } else if (reflgen::Value::Members* members = tree.as_object();
               members != nullptr && choice > 0) {
        std::ranges::for_each(
            *members, [&](reflgen::Value::Member& member) { change_some(member.value, count); });
        members->resize(members->size() - (choice == 1 && !members->empty() ? 1 : 0));
        if (choice == 2) {
            tree.set("new", reflgen::Value::Members{{"list", reflgen::Value::Array{1, "two"}}});
        }
    } else if (choice < 2) {
        tree = count;
    }
}

/// A value can be written over any text.
void check_rewrite(std::string_view input, const reflgen::Format* format) {
    const reflgen::Value scene = scene_for(input);
    reflgen::Object value = create(scene_type());
    must(reflgen::from_value_into(scene, value.ref()), "the sample can be read");
    reflgen::Value tree;
    const auto read = [&](std::string_view text, reflgen::Ref into) {
        return format != nullptr ? reflgen::formats::read_into(*format, text, into, {})
                                 : reflgen::json::read_into(text, into);
    };
    static_cast<void>(read(input, reflgen::Ref{tree}));
    std::size_t count = input.size();
    change_some(tree, count);
    for (const reflgen::Ref wanted : {value.ref(), reflgen::Ref{tree}}) {
        if (const auto text = format != nullptr
                                  ? reflgen::formats::rewrite(*format, input, wanted, {})
                                  : reflgen::json::rewrite(input, wanted)) {
            reflgen::Object again = create(wanted.type());
            must(read(*text, again.ref()), "a rewritten text can be read");
            check_same("[]", must(reflgen::diff(wanted, again.ref()), "both have a tree"),
                       "a rewritten text holds the value");
        }
    }
}

} // namespace

void run_json(std::string_view input) {
    check_rewrite(input, nullptr);
    read_as_each_subject([&](reflgen::Ref value, const reflgen::ReadOptions& options) {
        reflgen::Result<void> result = reflgen::json::read_into(input, value, options);
        if (!result && result.error().position().offset > input.size()) {
            fail("an error's place is in the text", result.error().message());
        }
        return result;
    });
}

void run_format(const char* extension, std::string_view input) {
    const reflgen::Format& format = *reflgen::formats::find(std::string("input.") + extension);
    if (format.edit != nullptr) {
        check_rewrite(input, &format);
    }
    read_as_each_subject([&](reflgen::Ref value, const reflgen::ReadOptions& options) {
        reflgen::Result<void> result = reflgen::formats::read_into(format, input, value, options);
        if (std::string saved; result && reflgen::formats::write_into(format, value, saved, {})) {
            reflgen::Object again = create(value.type());
            must(reflgen::formats::read_into(format, saved, again.ref(),
                                             {.registry = options.registry}),
                 "what a format wrote can be read");
            check_same("[]", must(reflgen::diff(value, again.ref()), "both have a tree"),
                       "a value survives the format");
        }
        return result;
    });
}

void run_binary(std::string_view input) {
    read_as_each_subject([&](reflgen::Ref value, const reflgen::ReadOptions& options) {
        return reflgen::binary::read_into(input, value, options);
    });
}

void run_sealed(std::string_view input) {
    // Of the exact size, so that the sanitizer sees a read past the end.
    const std::string file = seal(from_input(input));
    const std::vector<char> exact(file.begin(), file.end());
    run_binary({exact.data(), exact.size()});
}

void run_message(std::string_view input) {
    const Contents contents = from_input(input);
    auto reader = reflgen::binary::MessageReader::from_schema(seal({{}, contents.schema}));
    if (!reader) {
        return;
    }
    const std::vector<char> exact(contents.message.begin(), contents.message.end());
    const reflgen::binary::Bytes message(exact.data(), exact.size());

    read_as_each_subject([&](reflgen::Ref value, const reflgen::ReadOptions& options) {
        reflgen::Result<void> first = reader->read_into(message, value, options);
        // The reader now has a plan for this type, or the remains of one that failed.
        reflgen::Object again = create(value.type());
        const reflgen::Result<void> second = reader->read_into(message, again.ref(), options);
        check_same(first ? text_of(value) : "an error", second ? text_of(again.ref()) : "an error",
                   "a message reads alike twice");
        return first;
    });
    if (const auto object = reader->read_object(message, options_for(original_world()))) {
        check_round_trips(object->ref(), original_world().registry);
    }
}

} // namespace fuzz
