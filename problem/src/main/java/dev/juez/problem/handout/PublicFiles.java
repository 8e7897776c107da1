package dev.juez.problem.handout;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.path.PathNames;
import dev.juez.files.text.TextFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.syntax.LanguageSyntax;
import dev.juez.source.syntax.SourceToken;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps links and copies of solutions out of a handout. */
final class PublicFiles {
    private static final long LARGEST_PROGRAM_BYTES = 256 << 10;
    private static final String LEFT_BY_TOOLS = "(?is).*/(\\..*|__pycache__/.*|#[^/]*#|.*(~|\\.(bak|orig|old|save)))";

    private final ProblemFolder folder;
    private final Set<Solution> solutions = new HashSet<>();

    /** An accepted program, less its comments and spacing. */
    private record Solution(Optional<LanguageSyntax> syntax, String code) {}

    PublicFiles(ProblemFolder folder, PackageExtras extras) {
        this.folder = folder;
        var accepted = extras.solutions().stream()
                .filter(each -> each.label().equals("accepted"))
                .map(PackageExtras.Solution::path);
        var programs = Stream.concat(accepted, Stream.of(folder.accepted()))
                .flatMap(path -> Files.isDirectory(path) ? FolderListing.beneath(path).stream() : Stream.of(path))
                .filter(file -> Files.isRegularFile(file)
                        && LanguageCatalog.builtIn().forFile(file).isPresent());
        programs.forEach(file -> {
            var syntax = LanguageCatalog.builtIn()
                    .forFile(file)
                    .flatMap(language -> LanguageSyntax.forLanguage(language.id()));
            solutions.add(new Solution(syntax, codeOf(file, syntax)));
        });
        solutions.removeIf(solution -> solution.code().isEmpty());
    }

    /** The files beneath a folder, less hidden ones and those that tools leave. */
    List<Path> beneath(Path place) {
        return FolderListing.beneath(place).stream()
                .filter(Files::isRegularFile)
                .filter(file -> !("/" + PathNames.nameOf(place, file)).matches(LEFT_BY_TOOLS))
                .toList();
    }

    /** Why a file may not be handed out, if it may not. */
    Optional<Message> objectionTo(Path file) {
        if (isLinked(file)) {
            return Optional.of(Message.of("problem", "handout.link", folder.relative(file)));
        }
        return isSolution(file)
                ? Optional.of(Message.of("problem", "handout.solution", folder.relative(file)))
                : Optional.empty();
    }

    /** Fails if a file that the handout needs may not be handed out. */
    void require(Path file) {
        objectionTo(file).ifPresent(objection -> {
            throw new BadInputException(Place.of(file), objection);
        });
    }

    /** Whether the file, or a folder between it and the problem's, is a link. */
    boolean isLinked(Path file) {
        var root = PathNames.absolute(folder.root());
        return Stream.iterate(
                        PathNames.absolute(file),
                        each -> each.startsWith(root) && !each.equals(root),
                        each -> each.resolve("..").normalize())
                .anyMatch(Files::isSymbolicLink);
    }

    /** A copy may have any name, such as {@code sum.py.txt}, and other comments. */
    private boolean isSolution(Path file) {
        return Files.isRegularFile(file)
                && file.toFile().length() <= LARGEST_PROGRAM_BYTES
                && !PathNames.extension(file).matches("in|ans|out")
                && solutions.stream().anyMatch(each -> each.code().equals(codeOf(file, each.syntax())));
    }

    private static String codeOf(Path file, Optional<LanguageSyntax> syntax) {
        var text = TextFiles.decode(TextFiles.bytesOf(file));
        return syntax.map(known -> known.lexer().tokens(text).stream()
                        .map(SourceToken::text)
                        .collect(Collectors.joining()))
                .orElse(text)
                .replaceAll("\\s+", "");
    }
}
