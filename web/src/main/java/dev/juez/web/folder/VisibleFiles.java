package dev.juez.web.folder;

import dev.juez.files.path.NaturalOrder;
import dev.juez.files.path.PathNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists the entries of folders, without the hidden ones. A folder that cannot be read has none. */
final class VisibleFiles {
    private VisibleFiles() {}

    /** The folder's own entries, in natural order. */
    static List<Path> of(Path folder) {
        return unsorted(folder).stream()
                .sorted(Comparator.comparing(PathNames::nameOf, NaturalOrder::compare))
                .toList();
    }

    private static List<Path> unsorted(Path folder) {
        try (var entries = Files.list(folder)) {
            return entries.filter(entry -> !PathNames.nameOf(entry).startsWith("."))
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    /** The path and all that is beneath it, in no order, other than what {@code skipped} takes. Links are not followed. */
    static Stream<Path> tree(Path path, Predicate<Path> skipped) {
        if (skipped.test(path)) {
            return Stream.empty();
        }
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                ? Stream.concat(Stream.of(path), unsorted(path).stream().flatMap(entry -> tree(entry, skipped)))
                : Stream.of(path);
    }
}
