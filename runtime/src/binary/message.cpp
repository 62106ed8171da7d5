// The public functions for messages.
#include "base/messages.hpp"
#include "binary/frame.hpp"
#include "binary/reader.hpp"
#include "binary/schema_writer.hpp"
#include "binary/writer.hpp"
#include "reflect/ref_access.hpp"
#include "reflect/type_index.hpp"

#include <reflgen/message.hpp>

#include <unordered_map>

namespace reflgen {
namespace detail::binary {

/// A schema that is closed. It holds no type, so a library may be unloaded while it lives.
class SentSchema {
public:
    SentSchema(const std::vector<const Type*>& roots, const Registry* registry, bool has_transient)
        : m_has_transient(has_transient) {
        SchemaWriter schema(has_transient);
        for (const Type* root : roots) {
            schema.number_of(info_of(*root));
        }
        // For the data that pointers keep.
        schema.number_of(info_of(builtin_table(Shape::Value)));
        for (std::size_t number = 0; number < schema.types().size(); ++number) {
            const TypeInfo& type = *schema.types()[number];
            m_numbers.try_emplace(digest_of(write_plan_for(type), has_transient), number);
            if (type.shape == Shape::Pointer) {
                add_pointees(schema, type, registry);
            }
            schema.describe_all();
        }
        const std::string described = schema.finish();
        m_bytes = std::string(header_size, '\0') + described;
        seal_frame(m_bytes, described.size(), schema.version());
    }

    [[nodiscard]] const std::string& bytes() const { return m_bytes; }

    Result<void> write(Ref value, Output output, const WriteOptions& options) const {
        return write_in_passes(value, [&](Passes& passes) {
            Numbers numbers(*this);
            Writer out(output, numbers, options, options.sort_unordered.value_or(false), passes,
                       m_has_transient);
            ProxyBuffer buffer;
            const Result<std::span<char>> written = out.finish(out.write_message(
                0, write_plan_for(info_of(value.type())), RefAccess::load(value, buffer)));
            return written ? Result<void>() : written.error();
        });
    }

private:
    class Numbers final : public TypeNumbers {
    public:
        explicit Numbers(const SentSchema& schema) : m_schema(schema) {}

        std::uint32_t number_of(const WritePlan& plan) override {
            const auto found = m_schema.m_numbers.find(digest_of(plan, m_schema.m_has_transient));
            return found != m_schema.m_numbers.end() ? found->second : none;
        }

    private:
        const SentSchema& m_schema;
    };

    static void add_pointees(SchemaWriter& schema, const TypeInfo& pointer,
                             const Registry* registry) {
        if (pointer.element_type != nullptr) {
            schema.number_of(*pointer.element_type);
        }
        if (pointer.is_polymorphic) {
            for (const Type* derived : current_index(registry).descendants(pointer.element_type)) {
                schema.number_of(info_of(*derived));
            }
        }
    }

    bool m_has_transient;
    std::string m_bytes;
    /// By digest.
    std::unordered_map<std::uint64_t, std::uint32_t> m_numbers;
};

class ReceivedSchema {
public:
    ReceivedSchema(std::shared_ptr<const Schema> schema, bool has_transient)
        : m_schema(std::move(schema)), m_has_transient(has_transient) {}

    Result<void> read(std::string_view message, Ref value, const ReadOptions& options) {
        if (message.size() > max_bytes_of(options)) {
            return Error(ErrorCode::Limit, too_large(max_bytes_of(options)));
        }
        if (!m_plans || !m_plans->is_current(options.registry)) {
            m_plans = std::make_shared<ReadPlans>(m_schema, options.registry, m_has_transient);
        }
        // A hook may read another message, so these plans are held on to.
        const std::shared_ptr<ReadPlans> plans = m_plans;
        return read_message(message, *plans, value, options, {});
    }

    [[nodiscard]] Result<const Type*> type_of(std::string_view message,
                                              const ReadOptions& options) const {
        Input in(message, *m_schema, options);
        in.read_root();
        if (const std::optional<Problem>& error = in.problems().error()) {
            return Error(error->code, error->cause);
        }
        const Node& root = in.root();
        const Type* type =
            root.is_declared() ? current_index(options.registry).find(root.name) : nullptr;
        if (type == nullptr) {
            return Error(ErrorCode::UnknownType, "the message is a " + describe(root) +
                                                     ", which is no one type in the registry");
        }
        return type;
    }

private:
    std::shared_ptr<const Schema> m_schema;
    bool m_has_transient;
    std::shared_ptr<ReadPlans> m_plans;
};

} // namespace detail::binary

namespace binary {

using detail::binary::Output;
using detail::binary::ReceivedSchema;

MessageWriter::MessageWriter(const std::vector<const Type*>& types, const Registry* registry,
                             TransientFields transient)
    : m_schema(std::make_shared<detail::binary::SentSchema>(
          types, registry, transient == TransientFields::Included)) {}

const std::string& MessageWriter::schema() const { return m_schema->bytes(); }

Result<void> MessageWriter::write_into(Ref value, std::string& out,
                                       const WriteOptions& options) const {
    return m_schema->write(value, Output(out), options);
}

Result<void> MessageWriter::write_into(Ref value, std::vector<std::byte>& out,
                                       const WriteOptions& options) const {
    return m_schema->write(value, Output(out), options);
}

MessageReader::MessageReader(std::unique_ptr<ReceivedSchema> schema)
    : m_schema(std::move(schema)) {}
MessageReader::MessageReader(MessageReader&& other) noexcept = default;
MessageReader& MessageReader::operator=(MessageReader&& other) noexcept = default;
MessageReader::~MessageReader() = default;

Result<MessageReader> MessageReader::from_schema(Bytes schema, TransientFields transient) {
    const Result<detail::binary::Frame> frame = detail::binary::open_frame(schema.view());
    auto parsed = frame ? detail::binary::Schema::parse(frame->schema) : frame.error();
    if (!parsed) {
        return parsed.error();
    }
    return MessageReader(std::make_unique<ReceivedSchema>(*std::move(parsed),
                                                          transient == TransientFields::Included));
}

Result<void> MessageReader::read_into(Bytes message, Ref value, const ReadOptions& options) {
    return m_schema->read(message.view(), value, options);
}

Result<Object> MessageReader::read_object(Bytes message, const ReadOptions& options) {
    const Result<const Type*> type = m_schema->type_of(message.view(), options);
    return type ? detail::fill_object(**type,
                                      [&](Ref value) { return read_into(message, value, options); })
                : type.error();
}

} // namespace binary
} // namespace reflgen
