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
import java.util.Set;
import java.util.stream.Collectors;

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
    /** A student, with the entries that she is credited with among one sender's files. */
    private record Member(Standing standing, List<Report.Entry> entries) {
        Set<String> files() {
            return entries.stream().map(Report.Entry::file).collect(Collectors.toSet());
        }
    }

    /** One for each sender in the report whose files are known to be hers, or her team's. */
    static List<FeedbackRecipient> allOf(Gradebook book) {
        var byRecipient = new LinkedHashMap<String, List<Member>>();
        for (var standing : book.standings()) {
            entriesByRecipient(book, standing)
                    .forEach((recipient, entries) -> byRecipient
                            .computeIfAbsent(recipient, unseen -> new ArrayList<>())
                            .add(new Member(standing, entries)));
        }
        return byRecipient.values().stream()
                .flatMap(credited -> of(book, credited).stream())
                .toList();
    }

    private static Map<String, List<Report.Entry>> entriesByRecipient(Gradebook book, Standing standing) {
        var grouped = new LinkedHashMap<String, List<Report.Entry>>();
        for (var entry : standing.entries().toList()) {
            uploadOf(book, entry)
                    .ifPresent(upload -> grouped.computeIfAbsent(upload.recipient(), unseen -> new ArrayList<>())
                            .add(entry));
        }
        return grouped;
    }

    static Optional<PlatformUpload> uploadOf(Gradebook book, Report.Entry entry) {
        return PlatformUpload.of(entry.file(), book.course().layouts());
    }

    private static Optional<FeedbackRecipient> of(Gradebook book, List<Member> credited) {
        var members = credited.stream().map(Member::standing).toList();
        var uploads = credited.stream()
                .flatMap(member -> member.entries().stream())
                .flatMap(entry -> uploadOf(book, entry).stream())
                .distinct()
                .toList();
        boolean sameFiles = credited.stream().map(Member::files).distinct().count() == 1;
        if (members.size() > 1 && sameFiles) {
            return Optional.of(ofTeam(book, members, credited.get(0).entries(), uploads));
        }
        // A map may give a file to someone other than its sender, who must not get that student's feedback.
        var senders = book.standings().stream()
                .filter(each -> isSender(each.student(), uploads.get(0)))
                .toList();
        var owners = members.stream()
                .filter(each -> senders.isEmpty() || senders.contains(each))
                .toList();
        return owners.size() == 1
                ? Optional.of(new FeedbackRecipient(book, owners.get(0), owners, uploads, false))
                : Optional.empty();
    }

    private static boolean isSender(Course.Student student, PlatformUpload upload) {
        return upload.id().equals(student.id())
                || student.aliases().contains(upload.id())
                || student.name().equals(upload.sender());
    }

    private static FeedbackRecipient ofTeam(
            Gradebook book, List<Standing> members, List<Report.Entry> entries, List<PlatformUpload> uploads) {
        var upload = uploads.get(0);
        var team = new Course.Student(upload.sender(), null, List.of(), null);
        var rows = members.stream().map(member -> member.named(team)).toList();
        var pages = new Pages(book, Locale.ENGLISH);
        if (rows.stream().map(row -> pages.feedbackPage(row, false)).distinct().count() == 1) {
            return new FeedbackRecipient(book, rows.get(0), members, uploads, false);
        }
        var common = withoutPersonalRules(book, entries);
        return new FeedbackRecipient(common, common.standings().get(0).named(team), members, uploads, true);
    }

    /** A gradebook of only these entries, with none of the teacher's rules for single students. */
    private static Gradebook withoutPersonalRules(Gradebook book, List<Report.Entry> entries) {
        var report = book.report();
        var course = book.course();
        var sent = entries.stream().map(Report.Entry::problem).collect(Collectors.toSet());
        // The entries get an empty name, which no rule can be about.
        return Gradebook.of(new Report(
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
    }
}
