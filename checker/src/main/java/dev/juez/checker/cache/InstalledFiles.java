package dev.juez.checker.cache;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state of the headers, modules and libraries that a compiler or a program can read, as text for a cache key. Each
 * folder is looked through once for each judge. Any thread may use it.
 */
public final class InstalledFiles {
    private static final List<Path> SYSTEM_LIBRARIES = paths("/usr/lib /usr/lib64 /usr/local/lib /etc/ld.so.cache");
    private static final List<Path> SYSTEM_HEADERS = paths("/usr/include /usr/local/include");

    /** A package manager rewrites one of these whenever it installs or removes anything. */
    private static final List<Path> PACKAGE_LISTS = paths(
            "/var/lib/dpkg/status /var/lib/rpm /usr/lib/sysimage/rpm /var/lib/pacman/local /lib/apk/db/installed");

    /** These hold every program of the system. Libraries lie near their top, and packages put the rest there. */
    private static final List<Path> SHARED_FOLDERS =
            paths("/usr/lib /usr/lib64 /usr/local/lib /usr/libexec /usr/bin /var/lib/pacman/local");

    private static final int SHARED_FOLDER_DEPTH = 2;

    /** Where add-ons are installed. They may be very many, so they count only for a program that names one of them. */
    private static final Set<String> ADD_ON_FOLDERS = Set.of("site-packages", "dist-packages", "node_modules");

    private static final Pattern WORD = Pattern.compile("\\w++");

    private final Map<Path, StateVisitor> withoutAddOns = new ConcurrentHashMap<>();
    private final Map<Path, StateVisitor> withAddOns = new ConcurrentHashMap<>();

    private static List<Path> paths(String names) {
        return Stream.of(names.split(" ", -1)).map(Path::of).toList();
    }

    /**
     * Text that changes when a file is added, removed or changed in these places or among the system's libraries.
     *
     * @param withHeaders whether the system's headers count too
     * @param sourceTexts the program's sources
     */
    public String stateOf(List<Path> places, boolean withHeaders, List<String> sourceTexts) {
        var visited = Stream.of(places, SYSTEM_LIBRARIES, PACKAGE_LISTS, withHeaders ? SYSTEM_HEADERS : List.<Path>of())
                .flatMap(List::stream)
                .distinct()
                .toList()
                .parallelStream()
                .map(place -> withoutAddOns.computeIfAbsent(place, unseen -> visit(place, false)))
                .toList();
        var words = sourceTexts.stream()
                .flatMap(text -> WORD.matcher(text).results().map(MatchResult::group))
                .collect(Collectors.toSet());
        // One add-on may use any other, so its whole folder counts.
        var named = visited.stream()
                .flatMap(visitor -> visitor.addOns.stream())
                .filter(addOn -> WORD.matcher(String.valueOf(addOn.getFileName()))
                        .results()
                        .limit(1)
                        .anyMatch(name -> words.contains(name.group())))
                .map(addOn -> Objects.requireNonNull(addOn.getParent()))
                .distinct()
                .sorted()
                .map(folder -> withAddOns.computeIfAbsent(folder, unseen -> visit(folder, true)));
        return Stream.concat(visited.stream(), named)
                .map(visitor -> Long.toHexString(visitor.sum))
                .collect(Collectors.joining(" "));
    }

    private static StateVisitor visit(Path place, boolean entersAddOns) {
        var visitor = new StateVisitor(entersAddOns);
        int depth = SHARED_FOLDERS.contains(place) ? SHARED_FOLDER_DEPTH : Integer.MAX_VALUE;
        try {
            Files.walkFileTree(place, Set.of(FileVisitOption.FOLLOW_LINKS), depth, visitor);
        } catch (IOException e) {
            throw new IllegalStateException("the visitor throws nothing", e);
        }
        return visitor;
    }

    /** Adds up a hash of each file's path, identity, size and time, so the order of a listing does not matter. */
    private static final class StateVisitor extends SimpleFileVisitor<Path> {
        private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

        private final boolean entersAddOns;
        private final List<Path> addOns = new ArrayList<>();
        private long sum;

        StateVisitor(boolean entersAddOns) {
            this.entersAddOns = entersAddOns;
        }

        private boolean noteIfAddOn(Path entry) {
            var parent = entry.getParent();
            return parent != null && ADD_ON_FOLDERS.contains(String.valueOf(parent.getFileName())) && addOns.add(entry);
        }

        /** Skips {@code __pycache__}: Python rewrites it whenever it runs, and checks it against the sources itself. */
        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return folder.endsWith("__pycache__") || (noteIfAddOn(folder) && !entersAddOns)
                    ? FileVisitResult.SKIP_SUBTREE
                    : FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            noteIfAddOn(file);
            if (attributes.isRegularFile()) {
                long hash = mixed(file.hashCode(), Objects.hashCode(attributes.fileKey()));
                sum += mixed(
                        mixed(hash, attributes.size()),
                        attributes.lastModifiedTime().to(TimeUnit.NANOSECONDS));
            }
            return FileVisitResult.CONTINUE;
        }

        private static long mixed(long hash, long value) {
            return Long.rotateLeft((hash * MULTIPLIER ^ value) * MULTIPLIER, 31);
        }

        /** A file that juez cannot read is ignored, since no program can read it either. */
        @Override
        public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException failure) {
            return FileVisitResult.CONTINUE;
        }
    }
}
