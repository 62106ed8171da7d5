#include "support/formats.hpp"
#include "types/graphs.hpp"

#include <reflgen/std/all.hpp>

using namespace support;
using namespace std::chrono_literals;
using Frames = std::chrono::duration<int, std::ratio<1, 60>>;
using RealSeconds = std::chrono::duration<double>;

TEST_CASE("a duration is written with its unit, unless its field has AsNumber") {
    CHECK(write(graph::Timers{2min, {1500ms}, {{3s, 1}}}) ==
          R"({"respawn":"2min","delays":[1500],"marks":{"3s":1}})");
    CHECK(write(std::tuple{1ns, -2us, 3h, std::chrono::days(4), RealSeconds(2.5), Frames(90),
                           std::chrono::weeks(1)}) ==
          R"(["1ns","-2us","3h","4d","2.5s","90[1/60]s","1[604800]s"])");
    CHECK(rewrite<graph::Timers>(R"({"respawn":2,"delays":["1s"],"marks":{"3":1}})") ==
          R"({"respawn":"2min","delays":[1000],"marks":{"3s":1}})");
}

TEST_CASE("a duration loads in any unit that holds it exactly") {
    const Format format = EACH_FORMAT();
    CHECK(changed<std::chrono::seconds>(format, 2min) == 120s);
    CHECK(changed<std::chrono::seconds>(format, -3000ms) == -3s);
    CHECK(changed<std::chrono::milliseconds>(format, RealSeconds(2.5)) == 2500ms);
    CHECK(changed<RealSeconds>(format, Frames(90)) == 1500ms);
    CHECK(changed<std::chrono::nanoseconds>(format, std::chrono::nanoseconds::min()) ==
          std::chrono::nanoseconds::min());
    CHECK(changed<RealSeconds>(format, RealSeconds(HUGE_VAL)).count() == HUGE_VAL);
    CHECK(changed<std::map<std::chrono::seconds, int>>(
              format, std::map<std::chrono::minutes, int>{{1min, 5}})
              .at(60s) == 5);
    CHECK(change_error<std::vector<std::chrono::seconds>>(format, std::vector{1500ms}) ==
          R"([0]: "1500ms" is no whole number of s)");
    CHECK(change_error<Frames>(format, 10'000h) ==
          R"("10000h" is out of range for duration<i32,1/60>)");
}

TEST_CASE("a duration may be typed in several ways") {
    for (const char* text :
         {R"("1.5s")", R"("1500 ms")", R"("0.025min")", R"("15e5µs")", R"("1500")", "1500"}) {
        CHECK(read<std::chrono::milliseconds>(text) == 1500ms);
    }
    CHECK(read<std::chrono::seconds>(R"("-0.0e999999999999h")") == 0s);
    for (const char* text : {R"("s")", R"("1m")", R"("1[0]s")", R"("1e-99999999999s")",
                             R"("1e99s")", R"("NaN")", "true"}) {
        CHECK_FALSE(try_read<std::chrono::seconds>(text));
    }
}

TEST_CASE("a Migrate function gets the count of a duration that was saved as one") {
    CHECK(changed<graph::Timer>(Format::Binary, graph::OlderTimer{2min}).seconds == 120);
    CHECK(read<graph::Timer>(R"({"wait":2})").seconds == 120);
}
