#include "reflect/layout.hpp"

#include <vector>

namespace reflgen::detail {
namespace {

/// The standard does not say so, and the checked modes of some libraries differ.
bool vectors_start_with_their_ends() {
    std::vector<char> sample(3);
    sample.pop_back();
    const auto ends = load_value<std::array<const char*, 2>>(&sample);
    return ends[0] == sample.data() && ends[1] == sample.data() + sample.size();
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
}

} // namespace reflgen::detail
