#include "binary/write_plan.hpp"

#include "base/lifetimes.hpp"
#include "binary/checksum.hpp"
#include "binary/schema_writer.hpp"
#include "binary/writers.hpp"
#include "codec/encode.hpp"

#include <mutex>
#include <unordered_map>

namespace reflgen::detail::binary {
namespace {

template <EncodeFunction<Writer> Encode>
char* by_encoder(Writer& out, char* at, const WritePlan& plan, const void* value) {
    return Encode(out, at, plan.type, value);
}

WriteFunction function_for(const TypeInfo& type) {
    using enum StoredKind;
    switch (stored_kind(type)) {
    case Opaque: break;
    case Value: return write_value;
    case Link: return write_link;
    case Boolean:
    case Integer:
    case Float:
    case Enum: return write_number;
    case String: return type.is_std_string ? write_std_string : by_encoder<encode_string<Writer>>;
    case Class: return write_class;
    case Bytes:
    case List:
    case Array: return is_contiguous(type) ? write_contiguous : write_sequence;
    case Tuple: return write_tuple;
    case Set:
    case Map:
    case Pairs: return write_entries;
    case Variant: return write_variant;
    case Optional:
    case Box: return write_optional;
    case Pointer:
        return sharing_of(type) == Sharing::Unshared ? by_encoder<encode_owner<Writer>>
                                                     : by_encoder<encode_shared<Writer>>;
    case Duration:
    case Adapter: return by_encoder<encode_adapter<Writer>>;
    }
    return by_encoder<encode_opaque<Writer>>;
}

StepKind step_kind(const TypeInfo& type) {
    if (type.is_std_string || type.shows_ends) {
        return type.is_std_string ? StepKind::String : StepKind::Vector;
    }
    return type.flag_offset != 0 ? StepKind::Optional : StepKind::Other;
}

/// Types can refer to each other, so no plan is published until all are done.
class Planner {
public:
    const WritePlan& plan_all(const TypeInfo& root) {
        const WritePlan& plan = *started(root);
        for (std::size_t done = 0; done < m_order.size();) {
            finished(*m_order[done++]);
        }
        for (const auto& [type, entry] : m_fresh) {
            type->binary.publish(entry.plan);
        }
        return plan;
    }

private:
    struct Entry {
        WritePlan* plan = nullptr;
        bool is_finished = false;
    };

    const WritePlan* started(const TypeInfo& type) {
        if (const FormatCache::Entry* known = type.binary.get()) {
            return static_cast<const WritePlan*>(known);
        }
        Entry& entry = m_fresh[&type];
        if (entry.plan == nullptr) {
            entry.plan = new WritePlan(type);
            m_order.push_back(&type);
        }
        return entry.plan;
    }

    /// Asked only for what is held by value, so it ends.
    const WritePlan& finished(const TypeInfo& type) {
        const WritePlan& plan = *started(type);
        if (const auto entry = m_fresh.find(&type);
            entry != m_fresh.end() && !std::exchange(entry->second.is_finished, true)) {
            fill(*entry->second.plan);
        }
        return plan;
    }

    void fill(WritePlan& plan) {
        const TypeInfo& type = plan.type;
        plan.write = function_for(type);
        plan.is_copy = plan.write == write_number && is_little_endian;
        plan.kind = plan.is_copy ? StepKind::Run : step_kind(type);
        plan.element = type.element_type != nullptr ? started(*type.element_type) : nullptr;
        plan.key = type.key_type != nullptr ? started(*type.key_type) : nullptr;
        for (const Type* part : type.part_types) {
            plan.parts.push_back(started(info_of(*part)));
        }
        if (type.shape == Shape::Class) {
            fill_class(plan);
        } else if (type.shape == Shape::Sequence && is_dense_array(type)) {
            const WritePlan& element = finished(*type.element_type);
            plan.is_copy = element.is_copy;
            plan.levels = element.levels + 1;
        }
    }

    void fill_class(WritePlan& plan) {
        const TypeInfo& type = plan.type;
        bool is_plain = type.before_save.empty();
        plan.levels = 1;
        for (std::size_t position = 0; position < type.field_infos.size(); ++position) {
            const FieldInfo& field = type.field_infos[position];
            if (!field.is_transient) {
                add_step(plan, finished(*field.type), field.route.offset, plan.parts.size());
                plan.parts.push_back(started(*field.type));
                plan.positions.push_back(position);
                is_plain = is_plain && field.has_fixed_offset();
            }
        }
        if (is_plain && !plan.parts.empty()) {
            plan.write = write_plain_class;
            plan.is_copy = !type.extra && is_one_run(plan);
        }
    }

    std::unordered_map<const TypeInfo*, Entry> m_fresh;
    std::vector<const TypeInfo*> m_order;
};

struct WritePlanningLock {
    std::mutex mutex;
};

struct CachedSchema final : FormatCache::Entry {
    explicit CachedSchema(WrittenSchema described) : schema(std::move(described)) {}

    WrittenSchema schema;
};

WrittenSchema describe_alone(const TypeInfo& type, bool has_transient) {
    SchemaWriter schema(has_transient);
    schema.number_of(type);
    return {schema.finish(), schema.version()};
}

} // namespace

const WritePlan& make_write_plan(const TypeInfo& type) {
    const std::scoped_lock lock(immortal<WritePlanningLock>().mutex);
    return Planner().plan_all(type);
}

const WrittenSchema& schema_of(const WritePlan& plan) {
    if (plan.schema.get() == nullptr) {
        const std::scoped_lock lock(immortal<WritePlanningLock>().mutex);
        if (plan.schema.get() == nullptr) {
            plan.schema.publish(new CachedSchema(describe_alone(plan.type, false)));
        }
    }
    return static_cast<const CachedSchema*>(plan.schema.get())->schema;
}

std::uint64_t digest_of(const WritePlan& plan, bool has_transient) {
    std::atomic<std::uint64_t>& known = has_transient ? plan.digest_with_transient : plan.digest;
    std::uint64_t digest = known.load(std::memory_order_relaxed);
    if (digest == 0) {
        digest = checksum(describe_alone(plan.type, has_transient).bytes);
        known.store(digest, std::memory_order_relaxed);
    }
    return digest;
}

} // namespace reflgen::detail::binary
