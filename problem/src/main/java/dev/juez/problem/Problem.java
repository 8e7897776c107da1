package dev.juez.problem;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LanguageTable;
import dev.juez.checker.Submission;
import dev.juez.checker.TestSet;
import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.disk.FolderTrees;
import dev.juez.files.path.PathNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.folder.PackageZip;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.reading.PackageReader;
import dev.juez.problem.export.ProblemExporter;
import dev.juez.problem.generate.Generating;
import dev.juez.problem.hunt.Hardener;
import dev.juez.problem.hunt.Stressing;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.store.Staging;
import dev.juez.problem.template.Template;
import dev.juez.problem.validate.Validating;
import dev.juez.problem.verify.Verifying;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A problem on disk: a problem folder, another judge's package, or a bare folder of cases; or a zip of one. Each method
 * reads only the files that it needs. What had to be unpacked is removed on closing, or else when the JVM ends.
 */
public final class Problem implements AutoCloseable {
    private final Path given;
    private final ProblemFolder folder;
    private final PackageReader format;
    private final Supplier<JudgeOptions> building;
    private final boolean sanitizes;

    private Problem(
            Path given,
            ProblemFolder folder,
            PackageReader format,
            Supplier<JudgeOptions> building,
            boolean sanitizes) {
        this.given = given;
        this.folder = folder;
        this.format = format;
        this.building = building;
        this.sanitizes = sanitizes;
    }

    /**
     * Writes a small working problem to start from, with its comments and statement in this language.
     *
     * @return its files, by their paths in the folder
     * @throws BadInputException if the folder has anything in it
     */
    public static List<String> create(Path folder, Locale locale) {
        return new Template(folder, locale).write(JudgeOptions.defaults().searchPath());
    }

    /**
     * The problem in this folder or zip.
     *
     * @throws BadInputException if there is none, or there are several
     */
    public static Problem load(Path path) {
        var found = Whereabouts.in(path);
        if (found.size() > 1 || !found.get(0).given().equals(path)) {
            var first = found.get(0);
            throw new BadInputException(
                    Place.of(path),
                    Message.of(
                            "problem",
                            "folder.several",
                            path.resolve(first.folder().id())));
        }
        return at(found.get(0));
    }

    /**
     * The problem in this folder or zip or, if it holds several, all of them in natural order. Those of one zip close
     * together.
     *
     * @throws BadInputException if there is none
     */
    public static List<Problem> findIn(Path path) {
        return Whereabouts.in(path).stream().map(Problem::at).toList();
    }

    private static Problem at(Whereabouts found) {
        return new Problem(
                found.given(),
                found.folder(),
                found.format(),
                () -> JudgeOptions.defaults().withLanguages(LanguageTable.ofUser(System.getenv())),
                true);
    }

    /**
     * The same problem, with these languages and this cache for its reference, generators and validators. They are asked
     * for only if it has such a program. Otherwise it has the user's languages and no cache.
     */
    public Problem buildingWith(Supplier<JudgeOptions> options) {
        return new Problem(given, folder, format, options, sanitizes);
    }

    /** The same problem, with a reference in C or C++ that is checked with sanitizers, as it usually is, or is trusted. */
    public Problem withSanitizers(boolean wanted) {
        return new Problem(given, folder, format, building, wanted);
    }

    private <T> T atWorkbench(Progress progress, Function<ProblemPrograms, T> job) {
        try (var workbench = new ProblemPrograms(folder, format, building, sanitizes, progress)) {
            return job.apply(workbench);
        }
    }

    /** The problem's short name, which is its folder's. */
    public String id() {
        return folder.id();
    }

    /** Its title, by the code of each language in which it has one. */
    public Map<String, String> title() {
        return format.title(folder);
    }

    /** Whether a program is one of its own examples; not merely beside its cases, as a class's files may well be. */
    public boolean owns(Submission submission) {
        return folder.holdsSubmission(submission.path()) && Files.exists(folder.metadata());
    }

    /** The folder or zip, as it was given. */
    public Path path() {
        return given;
    }

    /** The cases, limits and scoring, read without the spec. Doubts that don't prevent grading go to {@code progress}. */
    public TestSet testSet(Progress progress) {
        return testSet(Overrides.NONE, progress);
    }

    /** The same, as a teacher changes it for one grading. */
    public TestSet testSet(Overrides overrides, Progress progress) {
        var set = asGiven(() -> overrides.time().isPresent()
                ? format.readUntimed(folder, building, progress)
                : format.read(folder, building, progress));
        return overrides.applyTo(asGiven(() -> set.withTitle(title())));
    }

    /** A fault in a zip is told by its place there, and not by where that was unpacked. */
    private <T> T asGiven(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException e) {
            throw e.place()
                    .filter(place ->
                            !given.equals(folder.root()) && place.file().startsWith(folder.root()))
                    .map(place -> new Place(
                            given.resolve(folder.root().relativize(place.file())),
                            place.line(),
                            place.column(),
                            place.lineText()))
                    .map(place -> new BadInputException(place, e.reason()))
                    .orElse(e);
        }
    }

    /**
     * Brings the test set up to date with the spec, all or nothing.
     *
     * @param seed one to use instead of that in {@code tests.yaml}
     */
    public Generation generate(OptionalLong seed, Progress progress) {
        requireEditable();
        return atWorkbench(progress, workbench -> new Generating(folder, seed, workbench, progress).write());
    }

    /** What {@link #generate} would do, without writing anything. */
    public Generation previewGenerate(OptionalLong seed, Progress progress) {
        return atWorkbench(progress, workbench -> new Generating(folder, seed, workbench, progress).rehearse());
    }

    /** Holds every case to the spec, the validators and its subtask's condition, and says what the set covers. */
    public Validation validate(Progress progress) {
        return asGiven(() -> atWorkbench(progress, workbench -> new Validating(folder, workbench, progress).testSet()));
    }

    /** Checks the whole problem: its cases and answers, what its example submissions get, and its time limit. */
    public Verification verify(Progress progress) {
        return new Verifying(folder, format, building, sanitizes, progress).run();
    }

    /** Holds these inputs to the spec and the validators. A folder stands for the {@code .in} files beneath it. */
    public Validation validate(List<Path> inputs, Progress progress) {
        return atWorkbench(progress, workbench -> new Validating(folder, workbench, progress).files(inputs));
    }

    /** Looks for an input on which a program fails, and shrinks it. */
    public Stress stress(Stress.Request request, Progress progress) {
        return stress(request, input -> false, progress);
    }

    /** The same, but the search and the shrinking pass over the inputs that are {@code excluded}. */
    public Stress stress(Stress.Request request, Predicate<Content> excluded, Progress progress) {
        if (request.keep()) {
            requireEditable();
        }
        return atWorkbench(progress, workbench -> new Stressing(folder, workbench, request, excluded, progress).run());
    }

    /** Adds cases that catch the programs and mutants that the set misses. It never removes one. */
    public Hardening harden(Hardening.Request request, Progress progress) {
        requireEditable();
        if (request.dryRun()) {
            return harden(request, Optional.empty(), progress);
        }
        // Locked from the start, since the cases to add are chosen against the set as it is read.
        try (var staging = Staging.open(folder)) {
            return harden(request, Optional.of(staging), progress);
        }
    }

    private Hardening harden(Hardening.Request request, Optional<Staging> staging, Progress progress) {
        var set = testSet(progress);
        return atWorkbench(progress, workbench -> new Hardener(folder, set, workbench, request, progress).run(staging));
    }

    /** Writes it as a zip for another judge. What that judge would grade otherwise is refused, or else a warning. */
    public void export(ExportFormat target, Path zip, Progress progress) {
        if (PathNames.absolute(zip).equals(PathNames.absolute(given))) {
            throw new BadInputException(Place.of(zip), Message.of("problem", "export.over-itself"));
        }
        if (Whereabouts.isOtherZip(zip)) {
            throw new BadInputException(Place.of(zip), Message.of("problem", "export.over-other"));
        }
        writeOut(progress, original -> ProblemExporter.toZip(original, target, zip));
    }

    /** Writes it as a problem folder that grades alike, all or nothing. The folder must be new or empty. */
    public void importTo(Path target, Progress progress) {
        FolderTrees.requireVacant(target);
        writeOut(progress, original -> ProblemExporter.toFolder(original, target));
    }

    private void writeOut(Progress progress, Consumer<ExportSource> writing) {
        var set = testSet(progress);
        try (var workbench = new ProblemPrograms(folder, format, building, sanitizes, progress)) {
            writing.accept(new ExportSource(folder, set, format.extras(folder), workbench, progress));
        }
    }

    private void requireEditable() {
        if (PackageZip.isNamed(given)) {
            throw new BadInputException(Place.of(given), Message.of("problem", "zip.read-only", given));
        }
    }

    @Override
    public void close() {
        folder.temporary().close();
    }
}
