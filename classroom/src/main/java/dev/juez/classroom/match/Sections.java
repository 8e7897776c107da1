package dev.juez.classroom.match;

import static java.util.Objects.requireNonNull;

import dev.juez.classroom.layout.Mentions;
import dev.juez.classroom.name.Folded;
import dev.juez.problem.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Sorts a class's files by the download and group that they came in, and tells which of those hold different people. */
final class Sections {
    private final Map<Key, Section> sections = new LinkedHashMap<>();

    /** @param folder set only for Moodle, several of whose zips may lie in one folder */
    private record Key(int download, String folder, Optional<String> group) {
        static Key of(Bundle bundle) {
            return new Key(
                    bundle.batch().download(),
                    bundle.isFromMoodle() ? bundle.batch().folder() : "",
                    bundle.group());
        }
    }

    /** @param problems those that its files' paths mention */
    private record Section(List<Bundle> bundles, Set<String> names, Set<Problem> problems) {}

    Sections(List<Bundle> bundles, Mentions problems) {
        for (var bundle : bundles) {
            var section = sections.computeIfAbsent(
                    Key.of(bundle), unseen -> new Section(new ArrayList<>(), new HashSet<>(), new HashSet<>()));
            section.bundles().add(bundle);
            section.names().add(Folded.squashed(bundle.sender().name()));
            bundle.handins().stream()
                    .flatMap(handin -> handin.names().stream())
                    .forEach(name -> section.problems().addAll(problems.mentionedIn(name)));
        }
    }

    /** The bundles of each download and group. */
    List<List<Bundle>> all() {
        return sections.values().stream().map(Section::bundles).toList();
    }

    /**
     * Whether the two came in the downloads of different classes. One class's downloads share most of their names, or
     * are for different problems of one course.
     */
    boolean areOfDifferentClasses(Bundle one, Bundle other) {
        boolean separateDownloads = one.batch().download() != other.batch().download()
                || (one.isFromMoodle() && other.isFromMoodle() && !one.batch().equals(other.batch()));
        boolean givenAlone = one.batch().download() == 0 || other.batch().download() == 0;
        if (!separateDownloads || givenAlone || one.mapped() || other.mapped()) {
            return false;
        }
        var first = sectionOf(one);
        var second = sectionOf(other);
        long shared = first.names().stream().filter(second.names()::contains).count();
        boolean shareMost =
                2 * shared > Math.min(first.names().size(), second.names().size());
        if (nameDifferentCourses(one, other)) {
            return !shareMost || shared == 1;
        }
        boolean differentProblems = !first.problems().isEmpty()
                && !second.problems().isEmpty()
                && Collections.disjoint(first.problems(), second.problems());
        return !shareMost && !differentProblems;
    }

    static boolean nameDifferentCourses(Bundle one, Bundle other) {
        return one.course().isPresent()
                && other.course().isPresent()
                && !one.course().equals(other.course());
    }

    private Section sectionOf(Bundle bundle) {
        return requireNonNull(sections.get(Key.of(bundle)));
    }
}
