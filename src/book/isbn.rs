//! A mistyped ISBN cannot be mended once it is printed, so its check digit is checked.

use crate::error::{Error, Result, quoted};

/// The ISBN as typed, without any `ISBN` before it.
pub(super) fn checked(typed: &str) -> Result<String> {
    let upper = typed.trim().to_uppercase();
    let number = ["ISBN-13", "ISBN-10", "ISBN"].iter().find_map(|name| upper.strip_prefix(name));
    let number = number.unwrap_or(&upper).trim_start_matches([':', ' ']);
    let marks: Vec<char> =
        number.chars().filter(|mark| !mark.is_whitespace() && !"-–‐".contains(*mark)).collect();
    let digit = |(place, mark): (usize, &char)| match mark {
        'X' if place == 9 && marks.len() == 10 => Some(10),
        _ => mark.to_digit(10),
    };
    let digits: Vec<u32> =
        marks.iter().enumerate().map(digit).collect::<Option<_>>().unwrap_or_default();
    let is_sound = match digits.len() {
        10 => (1..).zip(&digits).map(|(weight, digit)| weight * digit).sum::<u32>() % 11 == 0,
        13 => {
            [1, 3].iter().cycle().zip(&digits).map(|(weight, digit)| weight * digit).sum::<u32>()
                % 10
                == 0
        }
        _ => false,
    };
    is_sound.then(|| number.to_owned()).ok_or_else(|| {
        let cause = format!("{} is not an ISBN: a digit is wrong, missing or extra", quoted(typed));
        Error::input(cause, "copy all 13 digits from the record that you were given")
    })
}

#[cfg(test)]
mod tests {
    use super::checked;

    #[test]
    fn the_check_digit_decides() {
        assert_eq!(checked("isbn: 978-0-306-40615-7").unwrap(), "978-0-306-40615-7");
        assert_eq!(checked("0-8044-2957-x").unwrap(), "0-8044-2957-X");
        for wrong in ["978-0-306-40615-8", "978-0-306-40651-7", "978-0-306-4061", "none"] {
            assert!(checked(wrong).is_err(), "{wrong}");
        }
    }
}
