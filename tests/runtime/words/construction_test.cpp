#include "built.hpp"
#include "checks.hpp"

using namespace support;

namespace {

std::string seat(int row) { return R"({"row":)" + std::to_string(row) + R"(,"is_taken":true})"; }

std::string hall_json() {
    return R"({"favourite":{"$ref":1},"seats":[)" + seat(1) + ',' + seat(2) +
           R"(],"tickets":[{"number":7,"seat":)" + seat(3) + R"(,"price":1}],"spare":)" + seat(4) +
           R"(,"by_name":{"a":)" + seat(5) + R"(},"swaps":[[)" + seat(6) + ',' + seat(7) +
           R"(]],"broken":[)" + seat(8) + R"(],"either":{"$typeName":"built::Seat","$context":)" +
           seat(9) + R"(},"boxed":)" + seat(10) +
           R"(,"owned":{"$typeName":"built::Seat","$context":)" + seat(11) +
           R"(},"shared":[{"$id":1,"$context":)" + seat(12) +
           R"(},{"$ref":1}],"range":{"low":3,"high":9}})";
}

} // namespace

TEST_CASE("a class with no default constructor loads wherever another does") {
    const Format format = EACH_FORMAT();
    auto hall = read<built::Hall>(hall_json());
    check_stored(format, hall, hall_json());

    const std::string data = saved_as(format, hall);
    built::constructed_rows.clear();
    const built::Hall again = value_of(try_load<built::Hall>(data));
    std::ranges::sort(built::constructed_rows);
    CHECK(built::constructed_rows == std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
    CHECK(again.seats[1].label == "row 2");
    CHECK(again.favourite.lock() == again.shared[1]);
    CHECK(again.range.size() == 6);
    CHECK(reflgen::equal(hall, again));

    value_of(load_into(data, reflgen::Ref{hall}));
    CHECK(write(hall) == hall_json());
    check_patched(hall, built::Hall());
    check_patched(hall, again);
}

TEST_CASE("it can be the root") {
    const Format format = EACH_FORMAT();
    check_stored(format, built::Seat(4), R"({"row":4,"is_taken":false})");
    check_stored(format, built::Ticket{1, built::Seat(2)},
                 R"({"number":1,"seat":{"row":2,"is_taken":false},"price":10})");
    const built::Seat original(5);
    CHECK(value_of(reflgen::clone(reflgen::Ref{original})).as<built::Seat>()->label == "row 5");
}

TEST_CASE("absent keys get the constructor's or the member's defaults") {
    CHECK(read<built::Range>(R"({"low":40})").size() == 60);
    CHECK(read<built::Ticket>(R"({"seat":{"row":1}})").price == 10);
    CHECK(read<built::Badge>(R"({"level":2})").owner == "nobody");
    CHECK(read_error<built::Ticket>("{}") ==
          R"(1:1: the key "seat" is missing, and the constructor of built::Ticket needs it)");
    CHECK(read_error<std::vector<built::Seat>>(R"([{"row":1,"is_taken":2}])") ==
          "1:22: [0].is_taken: expected true or false, found a number");
}

TEST_CASE("an object with const fields is constructed anew, and keeps what is absent") {
    built::Badge badge{"Ada", 3};
    check_stored(EACH_FORMAT(), badge, R"({"owner":"Ada","level":3})");
    value_of(reflgen::json::read_into(R"({"owner":"Bo"})", badge));
    CHECK(write(badge) == R"({"owner":"Bo","level":3})");
    check_patched(badge, built::Badge{"Cy", 4});
    CHECK(error_of(part(reflgen::Ref{badge}, "owner").set("Di")).code() ==
          reflgen::ErrorCode::ReadOnly);

    built::Range range(1, 5);
    value_of(reflgen::json::read_into(R"({"low":3})", range));
    CHECK(range.size() == 2);
}

TEST_CASE("a Ref refuses to make such a class from nothing") {
    built::Hall hall;
    hall.seats = {built::Seat(1), built::Seat(2)};
    const reflgen::Ref ref{hall};
    const std::string name = "a";
    for (const reflgen::Error& error :
         {error_of(part(ref, "seats").resize(3)), error_of(part(ref, "seats").insert(0)),
          error_of(part(ref, "by_name").insert_key(reflgen::Ref{name})),
          error_of(part(ref, "spare").emplace(reflgen::type_of<built::Seat>()))}) {
        CHECK(error.code() == reflgen::ErrorCode::NotCreatable);
    }
    value_of(part(ref, "seats").erase(0));
    value_of(part(ref, "broken").insert_key(reflgen::Ref{hall.seats[0]}));
    CHECK(hall.broken.begin()->label == "row 2");
}

TEST_CASE("a cycle through one is refused when it is saved, since it could not be loaded") {
    const auto node = std::make_shared<built::Node>(1);
    node->self = node;
    const std::string cause = "this pointer leads back to the built::Node that holds it, which "
                              "cannot exist before its data; give that a default constructor";
    CHECK(path_and_cause(error_of(try_save(EACH_FORMAT(), reflgen::Ref{node}))) ==
          "self: " + cause);
    CHECK(error_of(reflgen::clone(node)).cause() == cause);
    CHECK(error_of(
              try_read<std::shared_ptr<built::Node>>(R"({"$id":1,"$context":{"self":{"$ref":1}}})"))
              .cause() == cause);
}

TEST_CASE("so is a chain of references to later ones, of which one link loads") {
    const Format format = EACH_FORMAT_WITH_NULL();
    const std::vector nodes{std::make_shared<built::Node>(1), std::make_shared<built::Node>(2)};
    nodes[0]->self = nodes[1];
    const auto loaded = changed<std::vector<std::shared_ptr<built::Node>>>(format, nodes);
    CHECK(loaded[0]->self.lock() == loaded[1]);
    nodes[1]->self = nodes[0];
    CHECK(error_of(try_save(format, reflgen::Ref{nodes})).code() ==
          reflgen::ErrorCode::NotCreatable);

    auto chain = std::make_shared<built::Chain>(0);
    for (int id = 1; id < 600; ++id) {
        const auto next = std::exchange(chain, std::make_shared<built::Chain>(id));
        chain->next = next;
    }
    CHECK(error_of(reflgen::clone(chain)).code() == reflgen::ErrorCode::Limit);
}

TEST_CASE("a new argument leaves the rest of the object as it was") {
    const auto badge = std::make_shared<built::Badge>();
    built::Entity entity{1, badge, "", 9};
    value_of(reflgen::json::read_into(R"({"id":2})", entity));
    value_of(reflgen::patch(entity, R"([{"op":"replace","path":"/id","value":3}])"));
    CHECK(std::tuple(entity.id, entity.badge, entity.cache) == std::tuple(3, badge, 9));
    CHECK(changed<built::Entity>(EACH_FORMAT(), entity).name.empty());
    CHECK(read<built::Entity>(R"({"id":1})").name == "new");

    built::Order order(nullptr);
    order.seller = badge;
    order.count = 5;
    value_of(reflgen::json::read_into(R"({"buyer":{"level":4}})", order));
    const auto buyer = order.buyer;
    value_of(reflgen::patch(order, R"([{"op":"replace","path":"/count","value":6}])"));
    CHECK(std::tuple(order.seller, order.buyer, order.count, order.level) ==
          std::tuple(badge, buyer, 6, 4));

    built::Ticket ticket{1, built::Seat(1)};
    value_of(reflgen::json::read_into(R"({"seat":{"row":5}})", ticket));
    CHECK(ticket.seat.label == "row 5");
}

TEST_CASE("a constructor's arguments are whole, and are what their words make them") {
    const Format format = EACH_FORMAT();
    built::Order order(std::make_shared<built::Badge>(built::Badge{"Ada", 7}));
    order.seller = order.buyer;
    CHECK(changed<built::Order>(format, order).level == 7);
    check_stored(format, built::Odd{-1, std::chrono::seconds(3)}, R"({"wait":3})");
}

TEST_CASE("a patch that a setter refuses changes nothing") {
    built::Limits limits;
    limits.set_high(5);
    CHECK_FALSE(reflgen::patch(
        limits, R"([{"op":"replace","path":"","value":{"other":1,"low":10,"high":20}}])"));
    CHECK(write(limits) == R"({"other":0,"low":0,"high":5})");
}
