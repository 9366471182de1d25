//! The flags that say how a command writes its square, and where.

use crate::cli::output::OutputArgs;
use crate::cli::{Failure, streams};
use crate::export::{Export, Format, SquarePicture};
use crate::magic::{Notation, Square};
use crate::text::field;
use std::io::Write;

#[derive(clap::Args)]
pub struct SquareFile {
    /// text, csv, latex, or a picture as png, svg or pdf [default: by FILE's extension, or text]
    #[arg(long, value_parser = Form::named)]
    format: Option<Form>,
    #[command(flatten)]
    pub output: OutputArgs,
    /// For pictures: draw the magic line, which joins the numbers from the least to the greatest
    #[arg(long)]
    line: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Written(Notation),
    Picture(Format),
}

impl Form {
    /// Each form with its name and its file extension.
    const ALL: [(Self, &'static str, &'static str); 6] = [
        (Self::Written(Notation::Text), "text", "txt"),
        (Self::Written(Notation::Csv), "csv", "csv"),
        (Self::Written(Notation::Latex), "latex", "tex"),
        (Self::Picture(Format::Png), "png", "png"),
        (Self::Picture(Format::Svg), "svg", "svg"),
        (Self::Picture(Format::Pdf), "pdf", "pdf"),
    ];

    fn named(text: &str) -> Result<Self, String> {
        Ok(field::one_of(text, &Self::ALL, |(_, name, _)| name)?.0)
    }
}

impl SquareFile {
    /// What is to be written. It refuses what cannot be, before the square is made.
    pub fn form(&self, order: usize) -> Result<Form, Failure> {
        let form = match (self.format, self.output.extension()) {
            (Some(form), _) => form,
            (None, None) => Form::Written(Notation::Text),
            (None, Some(extension)) => {
                let known = field::one_of(&extension, &Form::ALL, |it| it.2);
                let refuse = |clause| format!("without --format, the file’s extension {clause}");
                known.map_err(|clause| Failure::Refused(refuse(clause)))?.0
            }
        };
        match form {
            Form::Picture(format) => {
                if format.is_binary() && self.output.is_terminal() {
                    return Err(Failure::refused(
                        "a terminal cannot show this format: name a file with -o",
                    ));
                }
                let export = Export::of_square(format, order);
                export
                    .check_square(order, self.line)
                    .map_err(Failure::Refused)?;
            }
            Form::Written(_) if self.line => streams::note("--line", "except in a picture"),
            Form::Written(_) => {}
        }
        Ok(form)
    }

    /// Writes `square` in `form`. A picture carries `about`, which says how to make it again.
    pub fn write(
        &self,
        square: Square,
        form: Form,
        about: &str,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        self.output.write(out, |out| match form {
            Form::Written(notation) => Ok(out.write_all(square.written(notation).as_bytes())?),
            Form::Picture(format) => {
                let export = Export::of_square(format, square.order());
                let picture = SquarePicture::new(square, self.line);
                Ok(export.scene(&picture, about, out, &mut |_| {})?)
            }
        })
    }
}
