// Result and Context.
#include "support/json_checks.hpp"

using namespace support;
using reflgen::Error;
using reflgen::Result;

bool has_other_service(const reflgen::Context& context);

namespace {
struct Service {
    int number = 1;
};
} // namespace

TEST_CASE("a Result has what std::expected has") {
    const Result<int> four = 4;
    const Result<int> failed = Error("why");
    const auto halve = [](int number) {
        return number % 2 == 0 ? Result<int>(number / 2) : Error("odd");
    };
    CHECK((four.has_value() && !failed.has_value()));
    CHECK(four.value() + failed.value_or(1) == 5);
    CHECK(four.and_then(halve).and_then(halve).value() == 1);
    CHECK(four.and_then(halve).and_then(halve).and_then(halve).error().cause() == "odd");
    CHECK(failed.transform([](int number) { return std::to_string(number); }).error().cause() ==
          "why");
    CHECK(failed
              .or_else([](const Error& error) {
                  return Result<int>(static_cast<int>(error.cause().size()));
              })
              .value() == 3);
    CHECK(four.or_else([](const Error& /*error*/) { return Result<int>(0); }).value() == 4);

    int seen = 0;
    CHECK(four.transform([&](int number) { seen = number; })
              .transform([&] { return seen + 1; })
              .value() == 5);
    CHECK(Result<Service>(Service()).transform(&Service::number).value() == 1);
    const auto moved = Result<std::unique_ptr<int>>(std::make_unique<int>(7))
                           .transform([](std::unique_ptr<int> held) { return *held; });
    CHECK(moved.value() == 7);
}

TEST_CASE("a Context tells apart two types of one name") {
    Service service;
    reflgen::Context context;
    context.set(service);
    CHECK(context.find<Service>() == &service);
    CHECK_FALSE(has_other_service(context));
}
