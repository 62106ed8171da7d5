#pragma once

#include <reflgen/traits.hpp>

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace reflgen {

template <class Count, class Period> struct AdapterTraits<std::chrono::duration<Count, Period>> {
    using Duration = std::chrono::duration<Count, Period>;
    using Saved = Count;

    static Count save(Duration duration) { return duration.count(); }
    static void load(Duration& duration, Count count) { duration = Duration(count); }

    static std::string standard_name(const std::string& count) {
        return "duration<" + count + ',' + std::to_string(Period::num) + '/' +
               std::to_string(Period::den) + '>';
    }
};

namespace detail {

// RFC 3339 text. A count is of ticks since 1970, each `seconds` long or one of `per_second`.

REFLGEN_DETAIL_API Result<std::string> time_text(std::int64_t count, std::int64_t seconds,
                                                 std::int64_t per_second);
REFLGEN_DETAIL_API Result<std::int64_t> time_count(std::string_view text, std::int64_t seconds,
                                                   std::int64_t per_second);
REFLGEN_DETAIL_API Result<std::string> date_text(std::chrono::year_month_day date);
REFLGEN_DETAIL_API Result<std::chrono::year_month_day> parse_date(std::string_view text);

template <class Count, class Period>
struct StandardAdapter<
    std::chrono::time_point<std::chrono::system_clock, std::chrono::duration<Count, Period>>> {
    using Time = std::chrono::sys_time<std::chrono::duration<Count, Period>>;
    using Saved = std::string;

    static Result<std::string> save(Time time) {
        static_assert(std::is_integral_v<Count> && (Period::den == 1 || Period::num == 1) &&
                          std::nano::den % Period::den == 0,
                      "reflgen cannot write this time exactly: count whole seconds, or a decimal "
                      "part of one");
        return time_text(static_cast<std::int64_t>(time.time_since_epoch().count()), Period::num,
                         Period::den);
    }

    static Result<void> load(Time& time, const std::string& text) {
        const Result<std::int64_t> count = time_count(text, Period::num, Period::den);
        if (!count || !std::in_range<Count>(*count)) {
            return count ? Error(ErrorCode::OutOfRange,
                                 "this field cannot hold a time so far from 1970")
                         : count.error();
        }
        time = Time(typename Time::duration(static_cast<Count>(*count)));
        return {};
    }

    static std::string standard_name(const std::string& /*saved*/) { return "time"; }
};

template <> struct StandardAdapter<std::chrono::year_month_day> {
    using Saved = std::string;

    static Result<std::string> save(std::chrono::year_month_day date) { return date_text(date); }

    static Result<void> load(std::chrono::year_month_day& date, const std::string& text) {
        return parse_date(text).transform([&](std::chrono::year_month_day read) { date = read; });
    }

    static std::string standard_name(const std::string& /*saved*/) { return "date"; }
};

} // namespace detail
} // namespace reflgen
