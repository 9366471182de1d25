//! The name of a saved file. Files that differ get names that differ.

use super::{Export, Format};
use crate::aztec::Plan;

/// A longer value, or one with other characters than these, is named by a digest.
const LONGEST_VALUE: usize = 24;

impl Export {
    pub fn dance_file_name(&self, plan: &Plan) -> String {
        let recipe = &plan.recipe;
        let mut settings = vec![("order", plan.order.to_string())];
        let mut extras = plan.extras();
        if self.format == Format::SweepGif {
            extras.retain(|&(key, _)| key != "biases");
        } else {
            settings.push(("bias", recipe.bias.to_string()));
        }
        settings.push(("seed", recipe.seed.to_string()));
        if let Some(a) = recipe.weights.as_ref().and_then(|it| it.as_two_periodic()) {
            extras[0] = ("two-periodic", a.to_string());
        }
        settings.extend(extras);
        self.file_name("aztec", &settings)
    }

    /// The name for a `subject`, such as "hexagon", with the keys and values that decide its tiling.
    pub fn file_name(&self, subject: &str, settings: &[(&str, String)]) -> String {
        let mut settings = settings.to_vec();
        match self.format {
            Format::Stats | Format::Json if self.look.frozen => {
                settings.push(("frozen", String::new()))
            }
            format if format.is_data() => {}
            _ => settings.extend(self.look_settings()),
        }
        if self
            .format
            .sizes()
            .is_some_and(|(usual, _)| usual != self.size)
        {
            settings.push(("size", self.size.to_string()));
        }
        let kind = match self.format {
            Format::Heights => "heights",
            Format::Boundary => "boundary",
            Format::Gif => "dance",
            Format::SweepGif => "sweep",
            _ => "",
        };
        let mut words = vec![subject.to_owned(), kind.to_owned()];
        for (key, value) in settings {
            words.extend([key.to_owned(), in_a_name(&value)]);
        }
        words.retain(|word| !word.is_empty());
        format!("{}.{}", words.join("-"), self.format.extension())
    }
}

pub(super) fn in_a_name(value: &str) -> String {
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || b".,-".contains(&byte);
    if value.len() <= LONGEST_VALUE && value.bytes().all(is_safe) {
        return value.replace(',', "_");
    }
    // FNV-1a, which unlike the standard hasher is the same in every release.
    let mix = |digest: u32, byte| (digest ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", value.bytes().fold(0x811c_9dc5, mix))
}
