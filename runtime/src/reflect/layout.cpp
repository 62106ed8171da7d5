#include "reflect/layout.hpp"

#include <new>
#include <optional>
#include <vector>

namespace reflgen::detail {
namespace {

// The standard says neither of these, and the checked modes of some libraries differ.

bool vectors_start_with_their_ends() {
    static const bool do_so = [] {
        std::vector<char> sample(3);
        sample.pop_back();
        const auto ends = load_value<std::array<const char*, 2>>(&sample);
        return ends[0] == sample.data() && ends[1] == sample.data() + sample.size();
    }();
    return do_so;
}

bool optionals_end_with_their_flag() {
    const std::optional sample('v');
    return sizeof sample == 2 && load_value<std::array<char, 2>>(&sample) == std::array{'v', '\1'};
}

bool has_plain_bytes(const TypeInfo& type);

std::vector<FieldRun> runs_of(const TypeInfo& type) {
    std::vector<FieldRun> runs;
    for (const FieldInfo& field : type.declared_infos) {
        const bool is_direct = field.has_fixed_offset() && !field.is_const && !field.parameter;
        const bool is_plain = is_direct && has_plain_bytes(*field.type);
        const std::size_t size = is_plain ? field.type->table.size : 0;
        if (is_plain && !runs.empty() && runs.back().size > 0 &&
            runs.back().offset + runs.back().size == field.route.offset) {
            runs.back().fields = {runs.back().fields.data(), &field + 1};
            runs.back().size += size;
        } else {
            runs.push_back(
                {{&field, 1},
                 field.route.offset,
                 size,
                 is_direct && !is_plain && field.table->adapter == nullptr ? field.type : nullptr});
        }
    }
    return runs;
}

/// It follows only what is held by value, so it ends.
bool has_plain_bytes(const TypeInfo& type) {
    if (type.shape == Shape::Sequence) {
        return is_dense_array(type) && has_plain_bytes(*type.element_type);
    }
    if (type.shape != Shape::Class) {
        return type.shape == Shape::Enum ||
               (type.shape >= Shape::Boolean && type.shape <= Shape::Double);
    }
    if (!type.before_save.empty() || !type.after_load.empty() || type.constructor != nullptr ||
        type.table.is_supplied) {
        return false;
    }
    // What looks like padding may be a member that is not reflected.
    const std::vector<FieldRun> runs = runs_of(type);
    return runs.size() == 1 && runs[0].size == type.table.size;
}

} // namespace

void find_layout(TypeInfo& type) {
    type.is_plain = has_plain_bytes(type);
    type.is_std_string = &type.table == &builtin_table(Shape::String);
    type.declared_runs = runs_of(type);
    type.shows_ends =
        type.shape == Shape::Sequence && type.details<SequenceTable>().is_standard_vector &&
        type.table.size == sizeof(std::vector<char>) && vectors_start_with_their_ends();
    type.takes_bytes = type.shows_ends && type.details<SequenceTable>().grows_freely &&
                       type.element_type->table.alignment <= __STDCPP_DEFAULT_NEW_ALIGNMENT__;
    if (type.shape == Shape::Optional && type.details<OptionalTable>().is_standard &&
        optionals_end_with_their_flag()) {
        const TypeTable& element = type.element_type->table;
        type.flag_offset = type.table.size == element.size + element.alignment ? element.size : 0;
    }
}

void assign_elements(const TypeInfo& type, void* sequence, std::string_view bytes) {
    if (type.takes_bytes && vector_bytes(sequence).data() == nullptr) {
        // It owns nothing, so one of chars can take its place. That spares the default elements,
        // which cost as much as the copy.
        using Chars = std::vector<char>;
        alignas(Chars) std::array<std::byte, sizeof(Chars)> made;
        new (made.data()) Chars(bytes.data(), bytes.data() + bytes.size());
        store_value(sequence, made);
        return;
    }
    void* first = type.details<SequenceTable>().refill(sequence, bytes.size() /
                                                                     type.element_type->table.size);
    copy_run(static_cast<char*>(first), bytes.data(), bytes.size());
}

} // namespace reflgen::detail
