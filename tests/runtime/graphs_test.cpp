// Long chains of shared objects, and hooks that reach through references.
#include "support/formats.hpp"
#include "support/scratch_folder.hpp"
#include "types/graphs.hpp"

#include <reflgen/std/all.hpp>

using namespace support;
using graph::Cell;
using graph::Link;
using Links = std::vector<std::shared_ptr<Link>>;

namespace {

/// A binary file names only its root's type, which this keeps the same.
template <class T> struct Box {
    T held;
};

} // namespace

template <class T> struct reflgen::StructTraits<Box<T>> {
    static constexpr auto name = "Box";
    static constexpr std::tuple fields{field("held", &Box<T>::held)};
};

namespace {

/// Each owns the next. They are freed from the first, and so one at a time.
Links chain_of(std::size_t length) {
    Links links(length);
    for (std::size_t index = 0; index < length; ++index) {
        links[index] = std::make_shared<Link>();
        links[index]->value = static_cast<int>(index);
        if (index > 0) {
            links[index - 1]->next = links[index];
            links[index]->previous = links[index - 1];
        }
    }
    return links;
}

bool is_whole_chain(const Link* link, int length) {
    int index = 0;
    for (; link != nullptr && link->value == index && link->length == length - index;
         link = link->next.get(), ++index) {
        if (link->next && link->next->previous.lock().get() != link) {
            return false;
        }
    }
    return link == nullptr && index == length;
}

} // namespace

TEST_CASE("a long list saves and loads, and its hooks run from its end") {
    const Format format = EACH_FORMAT();
    const Links links = chain_of(1000);
    CHECK(is_whole_chain(changed<std::shared_ptr<Link>>(format, links[0]).get(), 1000));
    const auto all = changed<Links>(format, links);
    CHECK(is_whole_chain(all[0].get(), 1000));
    CHECK(all[998]->next == all[999]);
}

TEST_CASE("a very long list takes little stack, also to clone and to free") {
    const Format format = GENERATE(Format::Json, Format::Binary);
    const Links links = chain_of(40'000);
    const auto head = changed<std::shared_ptr<Link>>(format, links[0]);
    CHECK(is_whole_chain(head.get(), 40'000));
    CHECK(is_whole_chain(value_of(reflgen::clone(head)).get(), 40'000));
}

TEST_CASE("a long list survives a program that does not know it") {
    const Format format = EACH_FORMAT();
    const Links links = chain_of(600);
    const auto kept =
        loaded<graph::Keeper>(saved_as(format, graph::Chained{links.front(), links.back()})).value;
    const auto back = changed<graph::Chained>(GENERATE(Format::Json, Format::Binary), kept);
    CHECK(is_whole_chain(back.head.get(), 600));
    CHECK(back.tail.use_count() == 2);
    const auto tree = changed<reflgen::Value>(format, links.front());
    CHECK(is_whole_chain(value_of(reflgen::from_value<std::shared_ptr<Link>>(tree)).get(), 600));
}

TEST_CASE("a long list survives a program that knows its links only in part") {
    const Format format = EACH_FORMAT();
    const Links links = chain_of(600);
    using Lone = Box<graph::LoneHead>;
    const Box<graph::Chained> whole{{links.front(), links.back()}};
    const Lone lone = loaded<Lone>(saved_as(format, whole)).value;
    const Lone again = loaded<Lone>(saved_as(format, lone)).value;
    const auto back = changed<Box<graph::Chained>>(format, again).held;
    CHECK(is_whole_chain(back.head.get(), 600));
    CHECK(back.tail.use_count() == 2);
}

TEST_CASE("unknown data owns the rest of a long list, from wherever a typed pointer enters it") {
    const Format format = EACH_FORMAT();
    const Links links = chain_of(1000);
    auto lone =
        loaded<Box<graph::LoneLinks>>(saved_as(format, Box<graph::Chained>{{links[0], links[500]}}))
            .value;
    lone.held.head.reset();
    const auto back = changed<Box<graph::Chained>>(GENERATE(Format::Json, Format::Binary), lone);
    CHECK(back.held.tail->length == 500);
    const std::weak_ptr<graph::LoneLink> watched = lone.held.tail;
    lone = {};
    CHECK(watched.expired());
}

TEST_CASE("a list that fits within max_depth keeps its shape") {
    const Links links = chain_of(500);
    CHECK(saved_as(Format::Binary, links[0])[8] == 1);
    CHECK(write(links[0]).find("$objects") == std::string::npos);
    CHECK(saved_as(Format::Binary, links[0], {.max_depth = 400})[8] == 2);
    // Each wrapper is a level to some formats' libraries.
    CHECK(is_whole_chain(changed<std::shared_ptr<Link>>(EACH_FORMAT(), links[0]).get(), 500));
}

TEST_CASE("a migration reaches all of a long list, and objects that are referred to before it") {
    const Links links = chain_of(600);
    for (const auto& link : links) {
        --link->value;
    }
    const auto cell = std::make_shared<Cell>(Cell{7});
    const std::vector<graph::Watcher> watchers(3, {cell});
    const graph::Journey journey{watchers, {links[0], watchers, cell}};
    const auto migrated =
        changed<Box<graph::NewJourney>>(EACH_FORMAT(), Box<graph::Journey>{journey}).held;
    CHECK(is_whole_chain(migrated.route.head.get(), 600));
    CHECK(migrated.watchers.at(0).seen == 8);
    CHECK(migrated.route.watchers.at(0).seen == 8);
}

TEST_CASE("a set that orders by content sees whole objects, however long the graph") {
    using graph::Junction;
    const auto junction = [](int id) {
        return std::make_shared<Junction>(Junction{{}, {}, {}, id});
    };
    std::vector<std::shared_ptr<Junction>> all{junction(1)};
    for (int id = 2; id <= 600; ++id) {
        Junction& last = *all.back();
        all.push_back(junction(id));
        id % 2 == 0 ? void(last.next = all.back()) : void(last.by_address = {all.back()});
        last.by_id = {junction(-id), junction(-id - 1000)};
    }
    all[3]->by_id.insert(all[599]);
    const auto check = [](const Junction* at) {
        int count = 1;
        for (; at->id == count && at->twice == 2 * count &&
               at->by_id.size() == (count == 4 ? 3U : 2U);
             ++count) {
            at = (at->next ? at->next : *at->by_address.begin()).get();
        }
        return count;
    };
    CHECK(check(changed<std::shared_ptr<Junction>>(EACH_FORMAT(), all[0]).get()) == 600);
    CHECK(check(value_of(reflgen::clone(all[0])).get()) == 600);
}

TEST_CASE("a clone fills an object before a set looks at it, and before its hook runs") {
    graph::Junction root;
    root.next = std::make_shared<graph::Junction>(graph::Junction{{}, {}, {}, 21});
    root.by_address = {root.next};
    root.by_id = {root.next, std::make_shared<graph::Junction>()};
    const graph::Junction copy = value_of(reflgen::clone(root));
    CHECK(copy.by_id.size() == 2);
    CHECK(copy.next->twice == 42);
}

TEST_CASE("equal compares each object of a graph of sets once") {
    auto top = std::make_shared<graph::Junction>();
    for (int level = 0; level < 40; ++level) {
        const auto side = [&] {
            return std::make_shared<graph::Junction>(graph::Junction{{}, {top}, {}});
        };
        top = std::make_shared<graph::Junction>(graph::Junction{{}, {side(), side()}, {}});
    }
    CHECK(reflgen::equal(top, value_of(reflgen::clone(top))));
}

TEST_CASE("the sample of version 2 loads whole") {
    const std::string data = text_of(std::filesystem::path(REFLGEN_GOLDEN_DIR) / "format_2" /
                                     GENERATE("chain.bin", "chain.json"));
    CHECK(
        is_whole_chain(value_of(try_load<graph::Chained>(data, {.strict = true})).head.get(), 70));
}

TEST_CASE("a chain or a cycle in a read that fails is freed") {
    std::string text = R"([{"$ref":1},)";
    for (int id = 1; id <= 50'000; ++id) {
        text += R"({"$id":)" + std::to_string(id) + R"(,"$context":{"next":{"$ref":)" +
                std::to_string(id % 50'000 + 1) + "}}},";
    }
    Links links;
    CHECK(error_of(reflgen::json::read_into(text + "5]", links)).path() == "[50001]");
    const std::weak_ptr<Link> first = links.at(0);
    links.clear();
    CHECK(first.expired());
}

TEST_CASE("a hook sees an object that is defined after it") {
    const Format format = EACH_FORMAT();
    graph::Watchers watchers;
    for (int value = 1; value <= 20; ++value) {
        const graph::Watcher watcher{
            watchers.cells.emplace_back(std::make_shared<Cell>(Cell{value})), value};
        watchers.listed.push_back(watcher);
        watchers.named[std::to_string(value)] = watcher;
        watchers.sorted.insert(watcher);
    }
    watchers.alone = watchers.listed.at(6);
    const auto copy = changed<graph::Watchers>(format, watchers);
    CHECK(copy.alone.seen == 7);
    CHECK(copy.listed.at(0).seen == 1);
    CHECK(copy.named.at("20").seen == 20);
    CHECK(copy.sorted.size() == 20);
    CHECK(copy.listed.at(19).cell.lock() == copy.cells.at(19));
}

TEST_CASE("a hook sees all of the object that holds it") {
    const auto parent = std::make_shared<graph::Parent>();
    parent->name = "Ada";
    for (int count = 0; count < 20; ++count) {
        parent->children.push_back(std::make_shared<graph::Child>());
        parent->children.back()->parent = parent;
        parent->listed.push_back({parent, ""});
        parent->named[std::to_string(count)].parent = parent;
        parent->copied.emplace_back(3)[1].child->parent = parent;
    }
    const auto copy = changed<std::shared_ptr<graph::Parent>>(EACH_FORMAT(), parent);
    CHECK(copy->children.at(0)->seen == "Ada");
    CHECK(copy->listed.at(0).seen == "Ada");
    CHECK(copy->listed.size() == 20);
    CHECK(copy->named.at("0").seen == "Ada");
    CHECK(copy->copied.at(0).at(1).child->seen == "Ada");
    CHECK(value_of(reflgen::clone(parent))->children.at(0)->seen == "Ada");
}
