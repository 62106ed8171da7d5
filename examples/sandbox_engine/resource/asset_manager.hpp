#pragma once

#include <reflgen/object.hpp>
#include <reflgen/result.hpp>

#include <filesystem>
#include <functional>
#include <future>
#include <map>
#include <memory>
#include <mutex>
#include <ranges>
#include <string>
#include <typeindex>
#include <vector>

namespace sandbox {

/// Writes the value at `path`, in the format that a file called `name` has. JSON that is there
/// changes only where the value differs.
reflgen::Result<void> save_like(const std::filesystem::path& name,
                                const std::filesystem::path& path, reflgen::Ref value);

/// The cooked twin of x.json is x.bin beside it.
enum class Twin { Prefer, Ignore };

/// Finds, loads and caches the files under one root. An asset never moves, and only `revise` and
/// `forget` change it. Any thread may use it.
class AssetManager {
public:
    explicit AssetManager(std::filesystem::path root) : m_root(std::move(root)) {}
    AssetManager(const AssetManager&) = delete;
    AssetManager& operator=(const AssetManager&) = delete;
    /// Waits for the background loads.
    ~AssetManager();

    [[nodiscard]] const std::filesystem::path& root() const { return m_root; }

    /// Refuses a URL that is empty or absolute, or that leads out of the root.
    [[nodiscard]] reflgen::Result<std::filesystem::path> path_of(const std::string& url) const;

    /// The same for all URLs of one asset, such as a/./x.json and a/x.bin.
    [[nodiscard]] reflgen::Result<std::string> name_of(const std::string& url) const;

    /// Reads a JSON file, past the cache, or its cooked twin if that is no
    /// older. Messages name it by its URL.
    [[nodiscard]] reflgen::Result<void> read(const std::string& url, reflgen::Ref value,
                                             Twin twin = Twin::Prefer) const;
    /// Creates the folders that it needs.
    [[nodiscard]] reflgen::Result<void> save(const std::string& url, reflgen::Ref value) const;

    /// A file of a reflected type. Null if it is missing or broken, which draws one warning.
    template <class T> const T* load(const std::string& url) {
        return cached<T>(url, [&] {
            auto value = std::make_shared<T>();
            return read_or_warn(url, reflgen::Ref{*value}) ? value : nullptr;
        });
    }

    /// Runs any loader on a thread of its own. Whoever asks for the same asset meanwhile waits for
    /// it.
    template <class Load> auto in_background(Load load) {
        auto result = std::async(std::launch::async, std::move(load)).share();
        remember([result](std::chrono::seconds patience) {
            return result.wait_for(patience) == std::future_status::ready;
        });
        return result;
    }

    [[nodiscard]] bool is_loading_in_background();

    /// The one T under this key. `make` runs the first time, and returns a shared_ptr, or null.
    template <class T, class Make> const T* cached(const std::string& key, Make make) {
        Entry& entry = entry_for(typeid(T), key);
        std::call_once(entry.once, [&] { entry.asset = make(); });
        return static_cast<const T*>(entry.asset.get());
    }

    /// Lets `change` rewrite each cached T where it lies, once the background loads have ended. It
    /// is for the reload of a script whose components they hold.
    template <class T, class Change> void revise(Change change) {
        wait_for_background();
        for (auto& [key, entry] : m_entries[typeid(T)]) {
            if (entry.asset) {
                change(*static_cast<T*>(const_cast<void*>(entry.asset.get())));
            }
        }
    }

    /// The keys under which a T has been asked for.
    template <class T> std::vector<std::string> cached_keys() {
        const std::scoped_lock lock(m_mutex);
        const auto keys = std::views::keys(m_entries[typeid(T)]);
        return {keys.begin(), keys.end()};
    }

    /// Destroys a cached T, so that the next `load` reads its file again.
    template <class T> void forget(const std::string& key) {
        wait_for_background();
        m_entries[typeid(T)].erase(key);
    }

private:
    struct Entry {
        std::once_flag once;
        std::shared_ptr<const void> asset;
    };

    /// Waits at most this long, and says whether the load has ended.
    using Waiter = std::function<bool(std::chrono::seconds)>;

    Entry& entry_for(std::type_index type, const std::string& key);
    void wait_for_background();
    void remember(Waiter load);
    [[nodiscard]] bool read_or_warn(const std::string& url, reflgen::Ref value) const;

    std::filesystem::path m_root;
    std::mutex m_mutex;
    std::map<std::type_index, std::map<std::string, Entry>> m_entries;
    std::vector<Waiter> m_background;
};

} // namespace sandbox
