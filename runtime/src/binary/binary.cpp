// The public functions for files.
#include "base/files.hpp"
#include "base/lifetimes.hpp"
#include "base/messages.hpp"
#include "binary/frame.hpp"
#include "binary/reader.hpp"
#include "binary/schema_writer.hpp"
#include "binary/writer.hpp"
#include "reflect/ref_access.hpp"

#include <reflgen/binary.hpp>

#include <algorithm>

namespace reflgen {
namespace detail::binary {
namespace {

/// The plans for the schemas that this thread met last, latest first.
class RecentPlans {
public:
    Result<std::shared_ptr<ReadPlans>> find(std::string_view schema, const Registry* registry) {
        const auto known = std::ranges::find_if(m_recent, [&](const auto& plans) {
            return plans->schema().bytes() == schema && plans->is_current(registry);
        });
        if (known != m_recent.end()) {
            std::rotate(m_recent.begin(), known, known + 1);
            return m_recent.front();
        }
        Result<std::unique_ptr<const Schema>> parsed = Schema::parse(schema);
        if (!parsed) {
            return parsed.error();
        }
        auto plans = std::make_shared<ReadPlans>(*std::move(parsed), registry);
        if (schema.size() <= largest_cached) {
            m_recent.resize(std::min(m_recent.size(), most_cached - 1));
            m_recent.insert(m_recent.begin(), plans);
        }
        return plans;
    }

private:
    static constexpr std::size_t most_cached = 32;
    static constexpr std::size_t largest_cached = std::size_t{256} << 10U;

    std::vector<std::shared_ptr<ReadPlans>> m_recent;
};

/// A file's schema has the types that its value turns out to hold.
class OpenSchema final : public TypeNumbers {
public:
    explicit OpenSchema(const WritePlan& root) : m_root(root) {}

    std::uint32_t number_of(const WritePlan& plan) override {
        if (&plan == &m_root) {
            return 0;
        }
        if (!m_schema) {
            m_schema.emplace().number_of(m_root.type);
        }
        return m_schema->number_of(plan.type);
    }

    const WrittenSchema& finish() {
        if (!m_schema) {
            return schema_of(m_root);
        }
        return m_written = {m_schema->finish(), m_schema->version()};
    }

private:
    const WritePlan& m_root;
    std::optional<SchemaWriter> m_schema;
    WrittenSchema m_written{};
};

Result<void> read_file_bytes(std::string_view bytes, const std::string& file, Ref value,
                             const ReadOptions& options) {
    const std::size_t max_bytes = max_bytes_of(options);
    const Result<Frame> frame = bytes.size() <= max_bytes
                                    ? open_frame(bytes)
                                    : Error(ErrorCode::Limit, too_large(max_bytes));
    // A hook may read other files, so these plans are held on to.
    const Result<std::shared_ptr<ReadPlans>> plans =
        frame ? per_thread<RecentPlans>().find(frame->schema, options.registry) : frame.error();
    return plans ? read_message(frame->message, **plans, value, options, {file, header_size})
                 : in_file(plans.error(), file);
}

Result<void> write_file_bytes(Ref value, Output output, const WriteOptions& options,
                              bool is_saved) {
    const WritePlan& plan = write_plan_for(info_of(value.type()));
    return write_in_passes(value, [&](Passes& passes) -> Result<void> {
        OpenSchema types(plan);
        Writer out(output, types, options, options.sort_unordered.value_or(is_saved), passes);
        ProxyBuffer buffer;
        char* at = out.write_message(header_size, plan, RefAccess::load(value, buffer));
        const WrittenSchema& schema = types.finish();
        const Result<std::span<char>> written = out.finish(out.bytes(at, schema.bytes));
        if (!written) {
            return written.error();
        }
        seal_frame(*written, schema.bytes.size(), std::max(schema.version, out.version()));
        return {};
    });
}

} // namespace
} // namespace detail::binary

using detail::binary::Output;

bool binary::is_binary(Bytes bytes) { return bytes.view().starts_with(detail::binary_magic[0]); }

Result<void> binary::read_into(Bytes bytes, Ref value, const ReadOptions& options) {
    return detail::binary::read_file_bytes(bytes.view(), {}, value, options);
}

Result<void> binary::load_into(const std::filesystem::path& file, Ref value,
                               const ReadOptions& options) {
    const Result<std::string> bytes =
        detail::read_file(file, detail::binary::max_bytes_of(options));
    return bytes ? detail::binary::read_file_bytes(*bytes, detail::path_text(file), value, options)
                 : bytes.error();
}

Result<void> binary::write_into(Ref value, std::string& out, const WriteOptions& options) {
    return detail::binary::write_file_bytes(value, Output(out), options, false);
}

Result<void> binary::write_into(Ref value, std::vector<std::byte>& out,
                                const WriteOptions& options) {
    return detail::binary::write_file_bytes(value, Output(out), options, false);
}

Result<std::string> binary::write(Ref value, const WriteOptions& options) {
    return detail::make_and_fill<std::string>(
        [&](std::string& out) { return write_into(value, out, options); });
}

Result<void> binary::save(const std::filesystem::path& file, Ref value,
                          const WriteOptions& options) {
    std::string bytes;
    const Result<void> written =
        detail::binary::write_file_bytes(value, Output(bytes), options, true);
    return written ? detail::replace_file(file, bytes)
                   : detail::in_file(written.error(), detail::path_text(file));
}

} // namespace reflgen
