// A class's fields as files have them, and the words that shape those.
#include "check/names.hpp"
#include "check/rules.hpp"
#include "codec/keys.hpp"

#include <fmt/format.h>

namespace reflgen::check {
namespace {

using Form = model::TypeNode::Form;

bool is_class(const model::TypeNode& type) {
    return type.form == Form::Class || type.form == Form::Foreign;
}

bool is_text(const model::TypeNode& type) {
    return type.text == "string" || type.form == Form::Broken ||
           (type.form == Form::Optional && type.parts[0]->text == "string");
}

bool is_list_of_kinds(const model::TypeNode& type) {
    return type.form == Form::Broken ||
           (type.text == "list" &&
            (is_typed_pointer(*type.parts[0]) || type.parts[0]->form == Form::Variant));
}

bool reaches(const model::TypeNode& type,
             const std::function<bool(const model::TypeNode&)>& is_wanted) {
    bool is_found = false;
    for_each_reached(type, [&](const model::TypeNode& part) {
        is_found = is_found || is_wanted(part) || part.form == Form::Broken ||
                   part.form == Form::Unsupported;
    });
    return is_found;
}

/// Why the class cannot be an array, if it cannot.
std::string_view array_problem(const model::TypeNode& type, const Context& context) {
    if (std::ranges::any_of(members_of(type, context), [](const StoredMember& member) {
            return member.type->form == Form::Extra;
        })) {
        return "an Extra";
    }
    if (owner_of_word(type, "Version") != nullptr) {
        return "a Version";
    }
    return owner_of_word(type, "Tag") != nullptr ? "a Tag" : "";
}

std::string flatten_problem(const model::TypeNode& owner, const model::MemberDecl& field,
                            const Context& context) {
    if (!is_class(*field.type) || field.accessor || field.is_const) {
        return "only a data member that holds a class by value, and is not const, can be flattened";
    }
    for (const std::string_view word : {"Version", "Tag", "AsArray"}) {
        if (const model::TypeNode* with = owner_of_word(*field.type, word);
            with != nullptr && (word != "AsArray" || with == field.type)) {
            return fmt::format("'{}' has the word {}, which needs an object of its own",
                               with->spelling, word);
        }
    }
    const auto replaces = [](const model::Constructor& constructor) {
        return constructor.replaces;
    };
    const auto takes_it = [&](const model::Constructor& constructor) {
        return std::ranges::count(constructor.parameters, field.name,
                                  &model::Initialized::cpp_name) > 0;
    };
    return std::ranges::any_of(constructor_of(*field.type, context), replaces) ||
                   std::ranges::any_of(constructor_of(owner, context), takes_it)
               ? "it is loaded by way of a constructor, which needs an object of its own"
               : "";
}

std::string link_problem(const model::TypeNode& owner, const model::MemberDecl& field,
                         const Context& context) {
    bool has_link = false;
    for_each_reached(*field.type, [&](const model::TypeNode& part) {
        has_link = has_link || part.form == Form::Link || part.form == Form::Broken;
    });
    if (!has_link || field.accessor) {
        return "it is no raw pointer, and no standard list, tuple or map that has them as values; "
               "a key cannot be a link";
    }
    const auto moves = [&](const model::Constructor& constructor) {
        return constructor.replaces || !has_default(owner);
    };
    return field.is_const || std::ranges::any_of(constructor_of(owner, context), moves)
               ? "its class is loaded by way of a constructor, before the link's object may exist; "
                 "give it a default constructor, and no const field"
               : "";
}

/// What is wrong with each of the field's words, if anything.
std::string word_problem(const model::TypeNode& owner, const model::MemberDecl& field,
                         const std::string& word, const Context& context) {
    const model::TypeNode& type = *field.stored_type();
    if (word == "Flatten") {
        return flatten_problem(owner, field, context);
    }
    if (word == "Link") {
        return link_problem(owner, field, context);
    }
    if (word == "Adapter" && field.accessor) {
        return "it has a getter and a setter, which can convert it themselves";
    }
    if (word == "AsNumber" && !reaches(type, [](const auto& part) {
            return part.form == Form::Enum || part.text == "duration";
        })) {
        return "it holds no enum and no std::chrono::duration";
    }
    if (word == "OmitEmpty" && !can_be_empty(type) && !field.annotation.has("Flatten")) {
        return "it is no optional, pointer, string or container; OmitDefault works for any type";
    }
    if (word == "OmitDefault" && !has_default(owner) && !owner.declaration->is_abstract) {
        return fmt::format("'{}' has no default constructor to give the default", owner.spelling);
    }
    if ((word == "Tag" || word == "Untagged") &&
        !reaches(type, [](const auto& part) { return part.form == Form::Variant; })) {
        return "it holds no std::variant; a pointer takes the Tag of the class that it points at";
    }
    if (word == "KeyByType" && !is_list_of_kinds(type)) {
        return "it is no list of variants, or of pointers that name their objects' types";
    }
    std::string problem;
    if (word == "AsArray" && !reaches(type, is_class)) {
        problem = "it holds no class by value";
    } else if (word == "AsArray") {
        for_each_reached(type, [&](const model::TypeNode& part) {
            if (const std::string_view what = is_class(part) ? array_problem(part, context) : "";
                !what.empty()) {
                problem = fmt::format("'{}' has {}, which an array has no place for", part.spelling,
                                      what);
            }
        });
    }
    return problem;
}

} // namespace

std::vector<StoredMember> own_members_of(const model::TypeNode& type, const Context& context) {
    std::vector<StoredMember> members;
    if (type.form == Form::Foreign) {
        for (std::size_t index = 0; index < type.parts.size(); ++index) {
            members.push_back({type.part_names.at(index), type.parts[index]});
        }
        return members;
    }
    for (const model::MemberDecl& field : type.declaration->fields) {
        if (field.type == nullptr) {
            continue;
        }
        if (!field.annotation.has("Flatten") || field.annotation.has("Transient") ||
            !is_class(*field.type) || field.accessor) {
            members.push_back({field_name(field, *type.declaration, context.settings),
                               field.stored_type(), &field, &type});
            continue;
        }
        for (StoredMember inner : members_of(*field.type, context)) {
            inner.group = &field;
            members.push_back(std::move(inner));
        }
    }
    return members;
}

std::vector<StoredMember> members_of(const model::TypeNode& type, const Context& context) {
    std::vector<StoredMember> members;
    for (const model::TypeNode* part : hierarchy_of(type)) {
        std::ranges::move(own_members_of(*part, context), std::back_inserter(members));
    }
    return members;
}

const model::TypeNode* owner_of_word(const model::TypeNode& type, std::string_view word) {
    const model::TypeNode* owner = nullptr;
    for (const model::TypeNode* part :
         type.form == Form::Class ? hierarchy_of(type) : std::vector<const model::TypeNode*>()) {
        owner = part->declaration->annotation.has(word) ? part : owner;
    }
    return owner;
}

void for_each_reached(const model::TypeNode& type,
                      const std::function<void(const model::TypeNode&)>& visit) {
    std::set<const model::TypeNode*> seen;
    for (std::vector waiting{&type}; !waiting.empty();) {
        const model::TypeNode& next = *waiting.back();
        waiting.pop_back();
        if (seen.insert(&next).second) {
            visit(next);
            if (next.form != Form::Foreign && next.form != Form::Link && !is_typed_pointer(next)) {
                waiting.insert(waiting.end(), next.parts.begin(), next.parts.end());
            }
        }
    }
}

bool can_be_empty(const model::TypeNode& type) {
    if (type.form == Form::Adapter || type.adapted_to != nullptr) {
        const model::TypeNode* saved = type.adapted_to != nullptr ? type.adapted_to : type.parts[0];
        return saved != &type && can_be_empty(*saved);
    }
    const std::initializer_list<std::string_view> kinds{"string",   "path", "value",  "set", "map",
                                                        "optional", "ptr",  "object", "link"};
    return std::ranges::count(kinds, type.text) > 0 || (type.text == "list" && !type.limit) ||
           type.form == Form::Broken || type.form == Form::Unsupported;
}

void check_field_words(const model::TypeNode& owner, const model::MemberDecl& field,
                       Context& context) {
    for (const model::Word& word : field.annotation.words) {
        if (const std::string problem = word_problem(owner, field, word.name, context);
            !problem.empty()) {
            context.diagnostics.error(word.where, fmt::format("field '{}' cannot have {}: {}",
                                                              field.name, word.name, problem));
        }
    }
    const std::string name = field.annotation.value_of("Name");
    if ((name == detail::id_key || name == detail::reference_key) &&
        !is_text(*field.stored_type())) {
        context.diagnostics.error(
            field.annotation.find("Name")->where,
            fmt::format(
                R"(field '{}' must be a string to be called "{}", since with a number that key is reflgen's own)",
                field.name, name));
    }
    check_variants(field, fmt::format("field '{}'", field.name), context);
}

void check_spelling(const model::TypeNode& type, Context& context) {
    const model::TypeDecl& declared = *type.declaration;
    const auto refuse = [&](std::string_view word, std::string_view why) {
        const model::Word* own = declared.annotation.find(word);
        context.diagnostics.error(own != nullptr ? own->where : declared.where,
                                  fmt::format("'{}' cannot have {}: {}", declared.name, word, why));
    };
    if (const std::string_view what =
            declared.annotation.has("AsArray") ? array_problem(type, context) : "";
        !what.empty()) {
        refuse("AsArray", fmt::format("it has {}, which an array has no place for", what));
    }
    if (declared.annotation.has("OmitDefault") && !has_default(type) && !declared.is_abstract) {
        refuse("OmitDefault", "it has no default constructor to give the defaults");
    }
    if (declared.annotation.has("Untagged")) {
        refuse("Untagged",
               "it is no variant; hold its kinds in a std::variant, or give their base a Tag");
    }
    if (std::ranges::count_if(members_of(type, context),
                              [](const StoredMember& member) { return member.has("Key"); }) > 1) {
        refuse("Key", "it has that word on two fields, counting its bases' and its Flatten "
                      "fields'; put the two in one struct");
    }
    const model::TypeNode* tagged = owner_of_word(type, "Tag");
    if (tagged == nullptr) {
        return;
    }
    const model::Annotation& words = tagged->declaration->annotation;
    for (const model::TypeNode* part : hierarchy_of(type)) {
        const model::Annotation& other = part->declaration->annotation;
        if (other.has("Tag") && (other.value_of("Tag") != words.value_of("Tag") ||
                                 other.value_of("Content") != words.value_of("Content"))) {
            refuse("Tag", fmt::format("its base '{}' has another Tag or Content, and pointers to "
                                      "that could not read it",
                                      part->spelling));
        }
    }
    if (!words.has("Content") && has_key(type, words.value_of("Tag"), context)) {
        refuse(
            "Tag",
            fmt::format(
                R"(it has a field called "{}" too; the tag holds that, so remove the field or give it another Name)",
                words.value_of("Tag")));
    }
}

bool has_key(const model::TypeNode& type, const std::string& key, const Context& context) {
    return std::ranges::any_of(members_of(type, context), [&](const StoredMember& member) {
        return member.name == key ||
               (member.declared != nullptr && std::ranges::any_of(member.declared->annotation.words,
                                                                  [&](const model::Word& word) {
                                                                      return word.name == "Alias" &&
                                                                             word.value == key;
                                                                  }));
    });
}

} // namespace reflgen::check
