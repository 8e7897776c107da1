package dev.juez.classroom;

import dev.juez.checker.Course;
import dev.juez.checker.Report;
import dev.juez.classroom.layout.PlatformUpload;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The student or team whom a platform shows one sender's feedback.
 *
 * @param standing what they may all see, as a row of {@code book}
 * @param members the rows of the class that it stands for
 * @param withoutPersonalChanges whether the members' grades differ, so that it has only what they have in common
 */
record FeedbackRecipient(
        Gradebook book,
        Standing standing,
        List<Standing> members,
        List<PlatformUpload> uploads,
        boolean withoutPersonalChanges) {
    /** One for each sender in the report whose files are known to be hers, or her team's. */
    static List<FeedbackRecipient> allOf(Gradebook book) {
        var byRecipient = new LinkedHashMap<String, Map<Standing, List<Report.Entry>>>();
        for (var standing : book.standings()) {
            // Grouped first, since a standing's hash reads all its cases.
            var own = new LinkedHashMap<String, List<Report.Entry>>();
            entriesOf(standing)
                    .forEach(entry -> uploadOf(book, entry)
                            .ifPresent(
                                    platformUpload -> own.computeIfAbsent(platformUpload.recipient(), unseen -> new ArrayList<>())
                                            .add(entry)));
            own.forEach((recipient, entries) -> byRecipient
                    .computeIfAbsent(recipient, unseen -> new LinkedHashMap<>())
                    .put(standing, entries));
        }
        return byRecipient.values().stream()
                .flatMap(credited -> of(book, credited).stream())
                .toList();
    }

    static Stream<Report.Entry> entriesOf(Standing standing) {
        return Stream.concat(
                standing.grades().stream().flatMap(grade -> grade.entries().stream()), standing.strays().stream());
    }

    static Optional<PlatformUpload> uploadOf(Gradebook book, Report.Entry entry) {
        return PlatformUpload.of(entry.file(), book.course().layouts());
    }

    private static Optional<FeedbackRecipient> of(Gradebook book, Map<Standing, List<Report.Entry>> credited) {
        var members = List.copyOf(credited.keySet());
        var entries = credited.values().iterator().next();
        var deliveries = credited.values().stream()
                .flatMap(List::stream)
                .flatMap(entry -> uploadOf(book, entry).stream())
                .distinct()
                .toList();
        var platformUpload = deliveries.get(0);
        boolean sameFiles = credited.values().stream()
                        .map(own -> own.stream().map(Report.Entry::file).collect(Collectors.toSet()))
                        .distinct()
                        .count()
                == 1;
        if (members.size() > 1 && sameFiles) {
            return Optional.of(ofTeam(book, members, entries, deliveries));
        }
        // A map may give a file to someone other than its sender, who must not get that student's feedback.
        var senders = book.standings().stream()
                .filter(each -> platformUpload.id().equals(each.student().id())
                        || each.student().aliases().contains(platformUpload.id())
                        || each.student().name().equals(platformUpload.sender()))
                .toList();
        var owners = members.stream()
                .filter(each -> senders.isEmpty() || senders.contains(each))
                .toList();
        return owners.size() == 1
                ? Optional.of(new FeedbackRecipient(book, owners.get(0), owners, deliveries, false))
                : Optional.empty();
    }

    private static FeedbackRecipient ofTeam(
            Gradebook book, List<Standing> members, List<Report.Entry> entries, List<PlatformUpload> deliveries) {
        var platformUpload = deliveries.get(0);
        var team = new Course.Student(platformUpload.sender(), null, List.of(), null);
        var rows = members.stream().map(member -> member.named(team)).toList();
        var pages = new Pages(book, Locale.ENGLISH);
        if (rows.stream().map(row -> pages.feedbackPage(row, false)).distinct().count() == 1) {
            return new FeedbackRecipient(book, rows.get(0), members, deliveries, false);
        }
        var report = book.report();
        var course = book.course();
        var sent = entries.stream().map(Report.Entry::problem).collect(Collectors.toSet());
        // Under a name that is no student's, none of the teacher's rules for one student applies.
        var common = Gradebook.of(new Report(
                report.schemaVersion(),
                report.tool(),
                report.isolation(),
                new Course(course.title(), course.layouts(), List.of(), course.marking(), null, null),
                report.problems().stream()
                        .filter(problem -> sent.contains(problem.id()) || sent.contains(""))
                        .toList(),
                entries.stream()
                        .map(entry -> entry.withCredit("", entry.origin(), entry.counted()))
                        .toList()));
        return new FeedbackRecipient(common, common.standings().get(0).named(team), members, deliveries, true);
    }
}
