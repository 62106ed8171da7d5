// Binary values with no schema, for two ends that have exchanged their schemas once.
#pragma once

#include <reflgen/binary.hpp>
#include <reflgen/detail/config.hpp>
#include <reflgen/object.hpp>
#include <reflgen/options.hpp>
#include <reflgen/ref.hpp>
#include <reflgen/result.hpp>

#include <cstddef>
#include <memory>
#include <string>
#include <type_traits>
#include <vector>

namespace reflgen {

namespace detail::binary {
class SentSchema;
class ReceivedSchema;
} // namespace detail::binary

namespace binary {

/// Whether messages hold the fields that files do not. Both ends must ask for them.
enum class TransientFields { Skipped, Included };

/// The sending end. It is cheap to copy, and many threads may use one at once.
class REFLGEN_DETAIL_API MessageWriter {
public:
    /// For messages of these types. The schema also covers each type in the registry that their
    /// pointers can hold. Null means the global registry.
    explicit MessageWriter(const std::vector<const Type*>& types,
                           const Registry* registry = nullptr,
                           TransientFields transient = TransientFields::Skipped);

    template <class... Types> static MessageWriter of() {
        return MessageWriter(std::vector<const Type*>{&type_of<Types>()...});
    }

    /// What the other end gives to MessageReader::from_schema.
    [[nodiscard]] const std::string& schema() const;

    /// With a filter, only the fields that it keeps are sent. Each message can have another.
    /// Replaces `out` and reuses its memory. After an error, `out` is empty.
    Result<void> write_into(Ref value, std::string& out, const WriteOptions& options = {}) const;
    Result<void> write_into(Ref value, std::vector<std::byte>& out,
                            const WriteOptions& options = {}) const;

    template <class T, class Out>
    Result<void> write_into(const T& value, Out& out, const WriteOptions& options = {}) const {
        return write_into(Ref{value}, out, options);
    }

    template <class T>
    Result<std::string> write(const T& value, const WriteOptions& options = {}) const {
        return detail::make_and_fill<std::string>(
            [&](std::string& out) { return write_into(value, out, options); });
    }

private:
    std::shared_ptr<const detail::binary::SentSchema> m_schema;
};

/// The receiving end. It matches the sender's types to today's as it meets them, so only one
/// thread may use it at a time. A message has no checksum: that is left to the transport.
class REFLGEN_DETAIL_API MessageReader {
public:
    /// Takes what MessageWriter::schema gave.
    static Result<MessageReader> from_schema(Bytes schema,
                                             TransientFields transient = TransientFields::Skipped);

    MessageReader(MessageReader&& other) noexcept;
    MessageReader& operator=(MessageReader&& other) noexcept;
    ~MessageReader();

    /// Fields that the message leaves out keep their values.
    Result<void> read_into(Bytes message, Ref value, const ReadOptions& options = {});

    template <class T>
    Result<void> read_into(Bytes message, T& value, const ReadOptions& options = {}) {
        static_assert(!std::is_const_v<T>, "cannot read into a const value");
        return read_into(message, Ref{value}, options);
    }

    template <class T> Result<T> read(Bytes message, const ReadOptions& options = {}) {
        return detail::fill_new<T>([&](Ref value) { return read_into(message, value, options); });
    }

    /// Reads a class or an enum as whichever type in the registry has its name.
    Result<Object> read_object(Bytes message, const ReadOptions& options = {});

private:
    explicit MessageReader(std::unique_ptr<detail::binary::ReceivedSchema> schema);

    std::unique_ptr<detail::binary::ReceivedSchema> m_schema;
};

} // namespace binary
} // namespace reflgen
