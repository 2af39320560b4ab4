//! Dates for labels and shared results, where a timestamp cannot go or must read the same for all.

const DAYS_IN_400_YEARS: i64 = 146_097;

fn month_lengths(year: i64) -> [i64; 12] {
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    [31, 28 + i64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

/// A number of days since 1970, as `2027-01-15`.
pub(super) fn date(day: i64) -> String {
    let (mut year, mut month) = (1970 + 400 * day.div_euclid(DAYS_IN_400_YEARS), 0);
    let mut left = day.rem_euclid(DAYS_IN_400_YEARS);
    while left >= month_lengths(year)[month] {
        left -= month_lengths(year)[month];
        (year, month) = (year + i64::from(month == 11), (month + 1) % 12);
    }
    format!("{year}-{:02}-{:02}", month + 1, left + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leap_days_fall_where_the_calendar_has_them() {
        let dates = [-1, 0, 11_016, 20_833, 47_540, 47_541].map(date);
        assert_eq!(dates, ["1969-12-31", "1970-01-01", "2000-02-29", "2027-01-15", "2100-02-28", "2100-03-01"]);
    }
}
