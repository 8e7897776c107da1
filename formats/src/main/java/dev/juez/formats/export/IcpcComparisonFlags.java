package dev.juez.formats.export;

import dev.juez.checker.Comparison;
import dev.juez.formats.settings.ValidatorFlags;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The flags of the ICPC's default validator that come nearest to a rule. */
public record IcpcComparisonFlags(
        boolean spaces, boolean caseSensitive, boolean asciiOnly, Optional<Comparison.Tolerance> tolerance) {
    public static Optional<IcpcComparisonFlags> of(Comparison rule) {
        if (rule instanceof Comparison.Named named) {
            // omegaUp's differ only on white space outside ASCII, and on letters outside Latin-1.
            return switch (named.rule()) {
                case OMEGAUP_TOKEN -> of(new Comparison.Tokens(true, Optional.empty(), false));
                case OMEGAUP_TOKEN_CASELESS -> of(Comparison.DEFAULT);
                case DMOJ_IDENTICAL -> of(new Comparison.Exact(true, Optional.empty(), false));
                default -> Optional.empty();
            };
        }
        if (rule instanceof Comparison.Standard standard) {
            return Optional.of(new IcpcComparisonFlags(false, standard.caseSensitive(), false, standard.tolerance()));
        }
        if (rule instanceof Comparison.Tokens tokens) {
            return Optional.of(
                    new IcpcComparisonFlags(false, tokens.caseSensitive(), tokens.asciiOnly(), tokens.tolerance()));
        }
        return rule instanceof Comparison.Exact exact
                ? Optional.of(
                        new IcpcComparisonFlags(true, exact.caseSensitive(), exact.asciiOnly(), exact.tolerance()))
                : Optional.empty();
    }

    List<String> words() {
        var words = new ArrayList<String>();
        if (caseSensitive) {
            words.add(ValidatorFlags.CASE);
        }
        if (spaces) {
            words.add(ValidatorFlags.SPACE);
        }
        tolerance.ifPresent(within -> {
            if (within.absolute() == within.relative()) {
                words.addAll(List.of(ValidatorFlags.TOLERANCE, number(within.absolute())));
                return;
            }
            words.addAll(List.of(ValidatorFlags.ABSOLUTE, number(within.absolute())));
            words.addAll(List.of(ValidatorFlags.RELATIVE, number(within.relative())));
        });
        return words;
    }

    static String number(double value) {
        return ExportNames.plainNumber(rounded(value));
    }

    /** Rounds to 15 digits. {@code Double.toString} would give different digits on different JDKs. */
    static BigDecimal rounded(double value) {
        return new BigDecimal(value).round(new MathContext(15));
    }
}
