package dev.juez.classroom.page;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.Course.Student;
import dev.juez.checker.Report;
import dev.juez.checker.Report.Entry;
import dev.juez.checker.Similarity;
import dev.juez.classroom.Changes;
import dev.juez.classroom.Gradebook;
import dev.juez.classroom.Notice;
import dev.juez.classroom.Ranking;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The data for {@code class.jte}, the instructor's page of the whole class. */
public final class ClassPage {
    private static final PageShell SHELL = new PageShell(
            "class",
            List.of("base", "program", "class", "charts", "dialog", "print"),
            List.of(
                    "shared",
                    "grade-table",
                    "source-listing",
                    "submission-dialog",
                    "similar-pair-dialog",
                    "case-grid"));

    private final Gradebook book;
    private final Optional<Changes> changes;
    private final PageText text;
    private final IdentityHashMap<Entry, Integer> indexes = new IdentityHashMap<>();
    private final Set<String> sharedNames;

    ClassPage(Gradebook book, Optional<Changes> changes, PageText text) {
        this.changes = changes;
        this.book = book;
        this.text = text;
        book.report().submissions().forEach(entry -> indexes.put(entry, indexes.size()));
        var namesakes = book.course().students().stream().collect(Collectors.groupingBy(Student::name));
        namesakes.values().removeIf(students -> students.size() == 1);
        sharedNames = namesakes.keySet();
    }

    String html() {
        return SHELL.render(this);
    }

    public PageShell shell() {
        return SHELL;
    }

    public Gradebook book() {
        return book;
    }

    public Optional<Changes> changes() {
        return changes;
    }

    public PageText text() {
        return text;
    }

    public String title() {
        return Optional.ofNullable(book.course().contest())
                .flatMap(contest -> contest.titleIn(text.locale()))
                .orElse(
                        book.course().title().isBlank()
                                ? text.of("untitled")
                                : book.course().title());
    }

    /** The ranking, if the report is a contest's. */
    public Optional<Ranking> ranking() {
        return Optional.ofNullable(book.course().contest()).map(contest -> new Ranking(book));
    }

    /** The index by which the page's scripts refer to an entry. */
    public int indexOf(Entry entry) {
        return requireNonNull(indexes.get(entry));
    }

    public Entry entry(int index) {
        return book.report().submissions().get(index);
    }

    /** The student's name, with the id if another student has the same name. */
    public String nameOf(Student student) {
        return nameOf(student.name(), student.id());
    }

    public String nameOf(Entry entry) {
        return nameOf(entry.student(), entry.origin().studentId());
    }

    private String nameOf(String name, @Nullable String id) {
        return id != null && sharedNames.contains(name) ? name + " (" + id + ")" : name;
    }

    /** The name, id and aliases that the search box matches. */
    public String namesOf(Student student) {
        return Stream.of(Stream.of(student.name()), Stream.ofNullable(student.id()), student.aliases().stream())
                .flatMap(names -> names)
                .collect(Collectors.joining(" "));
    }

    public String problemOf(Entry entry) {
        return titleOf(entry.problem()).orElseGet(() -> text.of("no-problem"));
    }

    public String problemOf(Changes.Change change) {
        return change.problem().map(id -> titleOf(id).orElse(id)).orElseGet(() -> text.of("total"));
    }

    private Optional<String> titleOf(String id) {
        return book.report().problems().stream()
                .filter(problem -> problem.id().equals(id))
                .map(text::title)
                .findFirst();
    }

    /** The notices grouped by kind, the most serious first. */
    public Map<Notice.Kind, List<Notice>> notices() {
        return book.notices().stream()
                .collect(Collectors.groupingBy(
                        Notice::kind, () -> new EnumMap<>(Notice.Kind.class), Collectors.toList()));
    }

    /** Whether some total takes a problem that was not sent as a zero. */
    public boolean hasMissingProblemInTotal() {
        return book.standings().stream()
                .filter(standing -> standing.earned().isPresent())
                .flatMap(standing -> standing.grades().stream())
                .anyMatch(grade -> grade.points().isEmpty());
    }

    public GradeDistribution totals() {
        return new GradeDistribution(
                book.standings().stream()
                        .flatMap(standing -> standing.totalOutOf(book.maximum()).stream())
                        .toList(),
                book.maximum());
    }

    public List<ProblemView> problems() {
        List<Report.Problem> problems = book.report().problems();
        return IntStream.range(0, problems.size())
                .mapToObj(i -> new ProblemView(
                        problems.get(i),
                        i + 1,
                        book.standings().stream()
                                .map(standing -> standing.grades().get(i))
                                .toList()))
                .toList();
    }

    public Optional<Similarity> similarity() {
        return Optional.ofNullable(book.course().similarity());
    }

    /** The JSON that the page's script reads. */
    public String data() {
        return new CaseResultsJson(book.report(), text)
                .json(similarity().map(Similarity::pairs).orElse(List.of()));
    }
}
