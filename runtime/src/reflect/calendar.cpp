// Times and dates as RFC 3339 text.
#include "base/messages.hpp"

#include <reflgen/std/chrono.hpp>

#include <algorithm>
#include <limits>
#include <optional>

namespace reflgen::detail {
namespace {

namespace chrono = std::chrono;

constexpr std::int64_t seconds_per_day = 86'400;
/// 0000-01-01T00:00:00Z and 10000-01-01T00:00:00Z.
constexpr std::int64_t first_second = -62'167'219'200;
constexpr std::int64_t end_second = 253'402'300'800;
/// A value-initialized year_month_day is no real date, and must be saved all the same.
constexpr std::string_view no_date = "0000-00-00";

std::string padded(std::int64_t number, std::size_t width) {
    const std::string digits = std::to_string(number);
    return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::int64_t floor_divide(std::int64_t number, std::int64_t divisor) {
    return number / divisor - (number % divisor < 0 ? 1 : 0);
}

Error outside_years() { return {ErrorCode::OutOfRange, "RFC 3339 has only the years 0 to 9999"}; }

/// Takes the parts of a time off its text. After a mistake, it is no longer sound.
class TimeParser {
public:
    explicit TimeParser(std::string_view text) : m_rest(text) {}

    [[nodiscard]] bool is_done() const { return m_is_sound && m_rest.empty(); }

    bool take(std::string_view any_of) {
        const bool is_there =
            !m_rest.empty() && any_of.find(m_rest.front()) != std::string_view::npos;
        m_rest.remove_prefix(is_there ? 1 : 0);
        return is_there;
    }

    void expect(std::string_view any_of) { m_is_sound = take(any_of) && m_is_sound; }

    std::string_view digits() {
        const std::string_view taken = m_rest.substr(0, m_rest.find_first_not_of("0123456789"));
        m_rest.remove_prefix(taken.size());
        m_is_sound = m_is_sound && !taken.empty();
        return taken;
    }

    int number(std::size_t width, std::uint64_t most) {
        const std::string_view taken = digits();
        std::uint64_t value = 0;
        for (const char digit : taken.substr(0, width)) {
            value = value * 10 + static_cast<std::uint64_t>(digit - '0');
        }
        m_is_sound = m_is_sound && taken.size() == width && value <= most;
        return static_cast<int>(value);
    }

    chrono::year_month_day date() {
        const chrono::year year(number(4, 9999));
        expect("-");
        const chrono::month month(static_cast<unsigned>(number(2, 12)));
        expect("-");
        const chrono::year_month_day read(year, month,
                                          chrono::day(static_cast<unsigned>(number(2, 31))));
        m_is_sound = m_is_sound && read.ok();
        return read;
    }

    std::int64_t hours_and_minutes() {
        const std::int64_t hours = number(2, 23);
        expect(":");
        return (hours * 60 + number(2, 59)) * 60;
    }

private:
    std::string_view m_rest;
    bool m_is_sound = true;
};

/// Empty if it has more digits than the ticks can hold.
std::optional<std::int64_t> ticks_in(std::string_view fraction, std::int64_t per_second) {
    fraction = fraction.substr(0, fraction.find_last_not_of('0') + 1);
    std::int64_t nanoseconds = 0;
    for (std::size_t index = 0; index < 9; ++index) {
        nanoseconds = nanoseconds * 10 + (index < fraction.size() ? fraction[index] - '0' : 0);
    }
    const std::int64_t tick = std::nano::den / per_second;
    return fraction.size() <= 9 && nanoseconds % tick == 0 ? std::optional(nanoseconds / tick)
                                                           : std::nullopt;
}

} // namespace

Result<std::string> date_text(chrono::year_month_day date) {
    if (date == chrono::year_month_day{}) {
        return std::string(no_date);
    }
    const int year = static_cast<int>(date.year());
    if (!date.ok() || year < 0 || year > 9999) {
        return date.ok() ? outside_years() : Error(ErrorCode::OutOfRange, "there is no such date");
    }
    return padded(year, 4) + '-' + padded(static_cast<unsigned>(date.month()), 2) + '-' +
           padded(static_cast<unsigned>(date.day()), 2);
}

Result<chrono::year_month_day> parse_date(std::string_view text) {
    TimeParser parser(text);
    const chrono::year_month_day date = parser.date();
    if (!parser.is_done() && text != no_date) {
        return Error(ErrorCode::WrongType,
                     in_quotes(text) + R"( is not a date such as "1999-12-31")");
    }
    return date;
}

Result<std::string> time_text(std::int64_t count, std::int64_t seconds, std::int64_t per_second) {
    const std::int64_t whole = floor_divide(count, per_second);
    if (whole < first_second / seconds || whole > (end_second - 1) / seconds) {
        return outside_years();
    }
    const std::int64_t day = floor_divide(whole * seconds, seconds_per_day);
    const std::int64_t second = whole * seconds - day * seconds_per_day;
    const std::int64_t ticks = (count % per_second + per_second) % per_second;
    std::string fraction = '.' + padded(ticks * (std::nano::den / per_second), 9);
    while (fraction.ends_with("000")) {
        fraction.resize(fraction.size() - 3);
    }
    return *date_text(chrono::sys_days(chrono::days(day))) + 'T' + padded(second / 3600, 2) + ':' +
           padded(second / 60 % 60, 2) + ':' + padded(second % 60, 2) +
           (ticks != 0 ? fraction : "") + 'Z';
}

Result<std::int64_t> time_count(std::string_view text, std::int64_t seconds,
                                std::int64_t per_second) {
    TimeParser parser(text);
    std::int64_t second =
        chrono::sys_days(parser.date()).time_since_epoch().count() * seconds_per_day;
    std::string_view fraction;
    // A date alone says all there is to say of a count of days.
    if (!parser.is_done() || seconds % seconds_per_day != 0) {
        parser.expect("Tt ");
        second += parser.hours_and_minutes();
        parser.expect(":");
        second += parser.number(2, 59);
        fraction = parser.take(".") ? parser.digits() : "";
        if (parser.take("+")) {
            second -= parser.hours_and_minutes();
        } else if (parser.take("-")) {
            second += parser.hours_and_minutes();
        } else {
            parser.expect("Zz");
        }
    }
    if (!parser.is_done()) {
        return Error(ErrorCode::WrongType,
                     in_quotes(text) +
                         R"( is not a time with its zone, such as "1999-12-31T23:30:00Z")");
    }
    const std::optional<std::int64_t> ticks = ticks_in(fraction, per_second);
    if (!ticks || second % seconds != 0) {
        return Error(ErrorCode::OutOfRange, in_quotes(text) + " is more precise than this field");
    }
    // Before 1970 it counts down from the next second, or the lowest count would overflow on the
    // way.
    const std::int64_t whole = second / seconds + (second < 0 ? 1 : 0);
    const std::int64_t part = *ticks - (second < 0 ? per_second : 0);
    using Limits = std::numeric_limits<std::int64_t>;
    if (second < first_second || second >= end_second ||
        (second < 0 ? whole < (Limits::min() - part) / per_second : whole > (Limits::max() - part) / per_second)) {
        return Error(ErrorCode::OutOfRange, "this field cannot hold a time so far from 1970");
    }
    return whole * per_second + part;
}

} // namespace reflgen::detail
