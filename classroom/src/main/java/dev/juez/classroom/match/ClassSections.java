package dev.juez.classroom.match;

import static java.util.Objects.requireNonNull;

import dev.juez.classroom.identity.FoldedText;
import dev.juez.classroom.layout.ProblemMentions;
import dev.juez.problem.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Groups senders into sections, one for each download and group, and tells which sections are different classes. */
final class ClassSections {
    private final Map<Key, Section> sections = new LinkedHashMap<>();

    /** @param folder set only for Moodle, since one folder may hold several of its zips */
    private record Key(int download, String folder, Optional<String> group) {
        static Key of(SenderFiles senderFiles) {
            return new Key(
                    senderFiles.batch().download(),
                    senderFiles.isFromMoodle() ? senderFiles.batch().folder() : "",
                    senderFiles.group());
        }
    }

    /** @param problems the problems that the section's paths mention */
    private record Section(List<SenderFiles> allSenderFiles, Set<String> names, Set<Problem> problems) {}

    ClassSections(List<SenderFiles> allSenderFiles, ProblemMentions problems) {
        for (var senderFiles : allSenderFiles) {
            var section = sections.computeIfAbsent(
                    Key.of(senderFiles), unseen -> new Section(new ArrayList<>(), new HashSet<>(), new HashSet<>()));
            section.allSenderFiles().add(senderFiles);
            section.names().add(FoldedText.joinedWords(senderFiles.sender().name()));
            senderFiles.studentFiles().stream()
                    .flatMap(studentFile -> studentFile.problemHints().stream())
                    .forEach(name -> section.problems().addAll(problems.mentionedIn(name)));
        }
    }

    /** The senders of each section. */
    List<List<SenderFiles>> all() {
        return sections.values().stream().map(Section::allSenderFiles).toList();
    }

    /**
     * Whether two senders came in the downloads of different classes. Two downloads of the same class share most of
     * their names, or are for different problems of one course.
     */
    boolean areOfDifferentClasses(SenderFiles one, SenderFiles other) {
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

    static boolean nameDifferentCourses(SenderFiles one, SenderFiles other) {
        return one.course().isPresent()
                && other.course().isPresent()
                && !one.course().equals(other.course());
    }

    private Section sectionOf(SenderFiles senderFiles) {
        return requireNonNull(sections.get(Key.of(senderFiles)));
    }
}
