package dev.juez.classroom.layout;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder of Drive, with {@code Ana Ruiz - Tarea 1.cpp} for each copy of an assignment, or {@code main - Ana Ruiz.cpp}
 * for each upload to a form. A file that a student attached keeps its own name, which says nothing of her.
 */
record GoogleClassroom(boolean mostlyFirst, Set<String> titles) implements Layout {
    private static final Pattern ARCHIVE = Pattern.compile("(?s).*-\\d{8}T\\d{6}Z(-\\d+)+(\\.zip)?");
    private static final Pattern NAME =
            Pattern.compile("(?s)(.+?) - (?:(.+) - )?(.+?)(?: ?\\(\\d+\\))?((?:\\.[\\w+]{1,4}){0,2})");
    private static final Pattern PERSON = Pattern.compile("\\p{Lu}[\\p{L}'.-]+( [\\p{L}'.-]+)+");

    static Optional<Layout> of(Download download, Mentions problems) {
        var splits = Split.all(download, NAME).stream()
                .filter(GoogleClassroom::isFile)
                .toList();
        boolean fromDrive = ARCHIVE.matcher(download.name()).matches();
        boolean flat = splits.stream().map(Split::above).distinct().count() <= Math.max(1, problems.count());
        if (!fromDrive && !(flat && Split.areMost(splits, download))) {
            return Optional.empty();
        }
        boolean first = likeness(splits, 1, problems) >= likeness(splits, 3, problems);
        var titles = new HashSet<String>();
        splits.stream()
                .collect(Collectors.groupingBy(split -> split.group(first ? 3 : 1)))
                .forEach((text, files) -> {
                    if (2 * files.size() > splits.size()
                            || files.stream().anyMatch(file -> isPerson(file.group(first ? 1 : 3)))) {
                        titles.add(text);
                    }
                });
        return Optional.of(new GoogleClassroom(first, titles));
    }

    private static boolean isPerson(String text) {
        return PERSON.matcher(text).matches();
    }

    private static boolean isFile(Split split) {
        return !split.group(4).isEmpty();
    }

    /** How much the texts on one side of the dash look like a class: many different ones, shaped like names. */
    private static long likeness(List<Split> splits, int side, Mentions problems) {
        return splits.stream()
                .map(split -> split.group(side))
                .distinct()
                .filter(text -> !problems.isAnonymous(text))
                .mapToLong(text -> isPerson(text) ? 3 : 1)
                .sum();
    }

    @Override
    public String name() {
        return "google";
    }

    @Override
    public Optional<Delivery> read(Piece piece) {
        return Split.of(piece, NAME).filter(GoogleClassroom::isFile).map(split -> {
            // One folder may hold both kinds.
            var other = split.group(mostlyFirst ? 3 : 1);
            boolean studentIsFirst = mostlyFirst != (isPerson(other) && !titles.contains(other));
            var title = Stream.of(studentIsFirst ? split.group(2) : split.group(1), split.group(studentIsFirst ? 3 : 2))
                    .filter(part -> !part.isEmpty());
            var inner = title.collect(Collectors.joining(" - ")) + split.group(4) + split.below();
            return Delivery.of(Sender.named(split.group(studentIsFirst ? 1 : 3).strip()), split.above(), inner);
        });
    }
}
