package dev.juez.formats.omegaup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.juez.checker.TestSet;
import dev.juez.files.Message;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.IcpcComparisonFlags;
import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.regex.Pattern;

/** Warns of what omegaUp changes in a problem when it is uploaded, and of what must be set by hand there. */
record OmegaUpUploadWarnings(ExportSource problem) {
    private static final long USUAL_SOURCE_BYTES = 10 << 10;

    private static final Pattern TRIMMED = Pattern.compile("[ \\t](\\n|\\z)");

    /** Warns about the limit on a submission's size, which can be set only in omegaUp's upload form. */
    void warnOfSourceLimit() {
        var stated = problem.testSet().setup().codeBytes();
        if (stated.isPresent()) {
            problem.warn(Message.of("formats", "export.omegaup-source-limit", stated.get()));
            return;
        }
        problem.extras().solutions().stream()
                .filter(solution -> solution.label().equals("accepted") && Files.isRegularFile(solution.path()))
                .map(solution -> solution.path().toFile())
                .max(Comparator.comparingLong(File::length))
                .filter(longest -> longest.length() > USUAL_SOURCE_BYTES)
                .ifPresent(longest -> problem.warn(Message.of(
                        "formats",
                        "export.omegaup-long-source",
                        USUAL_SOURCE_BYTES,
                        longest.getName(),
                        longest.length())));
    }

    void warnOfUploadChanges() {
        var total = problem.testSet().maxScore();
        if (total.compareTo(BigDecimal.valueOf(100)) != 0) {
            problem.warn(
                    Message.of("formats", "export.scaled", OmegaUpWriter.JUDGE, ExportNames.plainNumber(total), 100));
        }
        problem.testSet().cases().stream()
                .filter(OmegaUpUploadWarnings::losesSpaces)
                .findFirst()
                .ifPresent(each -> problem.warn(Message.of("formats", "export.omegaup-trims", each.name())));
        problem.testSet().cases().stream()
                .filter(ExportSource::lacksFinalNewline)
                .findFirst()
                .ifPresent(each -> problem.warn(Message.of("formats", "export.omegaup-final-newline", each.name())));
    }

    /** Whether omegaUp would trim spaces that matter: any in the input, and those in an answer unless spacing is ignored. */
    private static boolean losesSpaces(TestSet.Case each) {
        boolean ignoresSpacing = IcpcComparisonFlags.of(each.comparison())
                .filter(flags -> !flags.spaces())
                .isPresent();
        return hasTrailingSpace(each.input()) || (!ignoresSpacing && hasTrailingSpace(each.answer()));
    }

    private static boolean hasTrailingSpace(Path file) {
        return TRIMMED.matcher(new String(TestSet.Case.read(file), ISO_8859_1)).find();
    }
}
