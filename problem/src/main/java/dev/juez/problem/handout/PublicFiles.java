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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Decides whether a file that belongs in a handout is what it seems, and not a link or a copy of a solution. */
final class PublicFiles {
    private final ProblemFolder folder;
    private final Set<String> solutions = new HashSet<>();

    PublicFiles(ProblemFolder folder, PackageExtras extras) {
        this.folder = folder;
        var accepted = extras.solutions().stream()
                .filter(each -> each.label().equals("accepted"))
                .map(PackageExtras.Solution::path);
        var programs = Stream.concat(accepted, Stream.of(folder.accepted()))
                .flatMap(path -> Files.isDirectory(path) ? FolderListing.beneath(path).stream() : Stream.of(path))
                .filter(file -> Files.isRegularFile(file)
                        && LanguageCatalog.builtIn().forFile(file).isPresent());
        programs.map(PublicFiles::words).filter(text -> !text.isEmpty()).forEach(solutions::add);
    }

    /** The files beneath a folder, less hidden ones and those that tools leave. */
    List<Path> beneath(Path place) {
        return FolderListing.beneath(place).stream()
                .filter(Files::isRegularFile)
                .filter(file -> !("/" + PathNames.nameOf(place, file)).matches("(?s).*/(\\..*|__pycache__/.*|.*~)"))
                .toList();
    }

    /** Why a file may not be handed out, if it may not. */
    Optional<Message> objectionTo(Path file) {
        if (isLinked(file)) {
            return Optional.of(Message.of("problem", "handout.link", folder.relative(file)));
        }
        return LanguageCatalog.builtIn().forFile(file).isPresent() && solutions.contains(words(file))
                ? Optional.of(Message.of("problem", "handout.solution", folder.relative(file)))
                : Optional.empty();
    }

    /** For a file that the handout cannot do without. */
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

    private static String words(Path file) {
        return TextFiles.decode(TextFiles.bytesOf(file)).replaceAll("\\s+", "");
    }
}
