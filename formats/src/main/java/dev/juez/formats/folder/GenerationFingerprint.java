package dev.juez.formats.folder;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A fingerprint of what a test set was generated from. The manifest stores it, so that an outdated set is noticed
 * without generating it again.
 *
 * @param reference its path within the problem folder, or its name if it is built in
 * @param sha256 of the spec, {@code tests.yaml} and the reference, but for comments and blanks
 */
public record GenerationFingerprint(String reference, String sha256) {
    private static final Pattern LINE =
            Pattern.compile("(?m)^made_from: \\{reference: \"([^\"\\\\]*)\", sha256: \"(\\w+)\"}");
    private static final Pattern IDLE = Pattern.compile("(?m)(^|\\h)#(?!\\w).*");

    /** Rules on the source change no case. */
    private static final Pattern RULES = Pattern.compile("(?m)^rules\\h*:.*+(?:\\R(?![\\w\"']).*+)*+");

    /** The fingerprint of the folder's files as they are now. */
    public static GenerationFingerprint of(ProblemFolder folder, String reference) {
        var text = new StringBuilder();
        for (var file : List.of(folder.spec(), folder.testsYaml(), PathNames.resolve(folder.root(), reference))) {
            if (Files.isRegularFile(file) && file.toFile().length() <= TextFiles.MAX_BYTES) {
                var content = file.equals(folder.testsYaml())
                        ? RULES.matcher(TextFiles.read(file)).replaceAll("")
                        : TextFiles.read(file);
                text.append(IDLE.matcher(content).replaceAll("").replaceAll("[\\s\\h]+", ""));
            }
        }
        return new GenerationFingerprint(reference, Content.sha256(text.toString()));
    }

    /** The fingerprint stored in a manifest, if any. The manifest's long list of files is not parsed. */
    public static Optional<GenerationFingerprint> recordedIn(Path ledger) {
        return Files.isRegularFile(ledger)
                ? LINE.matcher(TextFiles.read(ledger))
                        .results()
                        .findFirst()
                        .map(line -> new GenerationFingerprint(line.group(1), line.group(2)))
                : Optional.empty();
    }

    /** Whether the spec, the settings or the reference solution changed since the set was generated. */
    public static boolean haveChanged(ProblemFolder folder) {
        try {
            return recordedIn(folder.manifest())
                    .filter(then -> !then.equals(of(folder, then.reference)))
                    .isPresent();
        } catch (BadInputException | IllegalArgumentException e) {
            // An unreadable spec or settings file must not stop grading; generate reports it.
            return false;
        }
    }

    /** The fingerprint's line in the manifest; empty for a reference whose name would need escapes. */
    public String line() {
        return reference.matches("[^\"\\\\\\p{Cc}\\p{Zl}\\p{Zp}]*")
                ? "made_from: {reference: \"" + reference + "\", sha256: \"" + sha256 + "\"}\n"
                : "";
    }
}
