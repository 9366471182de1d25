//! Sets of small numbers as the bits of a word, and the sums that they can make.

/// The members of a set, from the least.
pub(super) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let least = (set != 0).then_some(set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        least
    })
}

/// The set that holds `number` alone. It is empty if the word has no bit for that number.
pub(super) fn only(number: i32) -> u64 {
    1u64.checked_shl(number as u32).unwrap_or(0)
}

/// The numbers from `low` to `high`.
pub(super) fn between(low: i32, high: i32) -> u64 {
    let below = |bound: i32| only(bound.max(0)).wrapping_sub(1);
    below(high + 1) & !below(low)
}

/// The least and the greatest total of `count` members.
fn extremes(set: u64, count: usize) -> (i32, i32) {
    let mut rising = set;
    let mut falling = set;
    let mut least = 0;
    let mut greatest = 0;
    for _ in 0..count {
        least += rising.trailing_zeros() as i32;
        rising &= rising.wrapping_sub(1);
        let top = 63 - falling.leading_zeros() as i32;
        greatest += top;
        falling &= !only(top);
    }
    (least, greatest)
}

/// Like [`fits`], but quick. For three blanks or more, it may hold numbers that do not fit.
pub(super) fn may_fit(unused: u64, blanks: usize, need: i32) -> u64 {
    match blanks {
        1 => unused & only(need),
        2 => {
            // Reversing the word takes x to 63 − x, and a shift takes that to `need` − x.
            let partners = match need {
                0..=63 => unused.reverse_bits() >> (63 - need),
                64..=126 => unused.reverse_bits() << (need - 63),
                _ => 0,
            };
            let half = if need % 2 == 0 { only(need / 2) } else { 0 };
            unused & partners & !half
        }
        _ => {
            let (least, greatest) = extremes(unused, blanks - 1);
            unused & between(need - greatest, need - least)
        }
    }
}

/// The numbers that take part in some way of making `need` from `blanks` different unused numbers.
pub(super) fn fits(unused: u64, blanks: usize, need: i32) -> u64 {
    let likely = may_fit(unused, blanks, need);
    if blanks <= 2 {
        return likely;
    }
    members(likely)
        .filter(|&number| can_make(likely & !(1 << number), blanks - 1, need - number as i32))
        .fold(0, |set, number| set | 1 << number)
}

fn can_make(unused: u64, blanks: usize, need: i32) -> bool {
    let likely = may_fit(unused, blanks, need);
    if blanks <= 2 {
        return likely != 0;
    }
    let above = |least: usize| likely & (!1 << least);
    members(likely).any(|least| can_make(above(least), blanks - 1, need - least as i32))
}
