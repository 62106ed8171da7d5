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
    const Links links = chain_of(300);
    const auto kept =
        loaded<graph::Keeper>(saved_as(format, graph::Chained{links.front(), links.back()})).value;
    const auto back = changed<graph::Chained>(GENERATE(Format::Json, Format::Binary), kept);
    CHECK(is_whole_chain(back.head.get(), 300));
    CHECK(back.tail.use_count() == 2);
    const auto tree = changed<reflgen::Value>(format, links.front());
    CHECK(is_whole_chain(value_of(reflgen::from_value<std::shared_ptr<Link>>(tree)).get(), 300));
}

TEST_CASE("only a binary file that has such a list is of version 2") {
    CHECK(saved_as(Format::Binary, chain_of(60))[8] == 1);
    CHECK(saved_as(Format::Binary, chain_of(70))[8] == 2);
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
    }
    CHECK(changed<std::shared_ptr<graph::Parent>>(EACH_FORMAT(), parent)->children.at(0)->seen ==
          "Ada");
    CHECK(value_of(reflgen::clone(parent))->children.at(0)->seen == "Ada");
}
