//! No bytes make the reader panic.

use crate::laws;
use proptest::prelude::*;

/// Pieces that mean something to some stage, so that random strings of them reach deep.
const PIECES: &str = "0¦1¦2¦3¦15¦000¦-9223372036854775808¦9223372036854775807¦ ¦ ¦ ¦\n¦\n¦\r¦\t¦,¦;¦|¦/¦ / ¦&¦.¦e¦^¦²¦-¦−¦+¦\"¦'¦_¦$¦*¦\
    [¦]¦(¦)¦{¦}¦[1,]¦:¦=¦→¦#¦%¦%2¦?¦x¦é¦sum¦\u{a0}¦\u{feff}¦\0¦\x1b¦─¦│¦<¦>¦<table>¦</table>¦<tr>¦<td>¦<!--¦<sup>¦&#10;¦&#0;¦\
    {|¦|-¦|}¦\\¦\\\\¦\\begin{array}¦\\end{array}¦\\color¦np.¦1 2 3\n¦1 1\n1 1\n¦ellipse=¦1/2¦0.5¦½¦...¦None¦sep=¦```";

proptest! {
    #![proptest_config(crate::seeded(10_000))]

    #[test]
    fn any_bytes(bytes in prop::collection::vec(any::<u8>(), 0..64)) {
        laws::of_the_reader(&bytes);
    }

    #[test]
    fn any_jumble_of_meaningful_pieces(
        pieces in prop::collection::vec(prop::sample::select(PIECES.split('¦').collect::<Vec<_>>()), 0..40),
    ) {
        laws::of_the_reader(pieces.concat().as_bytes());
    }
}
