package dev.juez.problem.solution;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import dev.juez.formats.judge.FullDiskCheck;
import dev.juez.generator.ReferenceTracer;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.source.language.Language;
import dev.juez.source.language.LanguageCatalog;
import dev.juez.source.notebook.Notebook;
import dev.juez.source.syntax.LanguageSyntax;
import dev.juez.source.syntax.SourceToken;
import dev.juez.source.trace.TracedSource;
import dev.juez.source.tree.TreeParser;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a reference solution's constants, and runs a copy of it that reports what it compares. Thread-safe. */
final class TracedReference implements ReferenceTracer {
    private static final int MOST_BYTES = 32 << 10;
    private static final int MOST_CONSTANTS = 30;
    private static final int MOST_RUNS = 2000;

    /** About how long all the runs of the search may spend in starting the language's runtime. */
    private static final long START_UP_BUDGET_MILLIS = 15_000;

    /** A reference that reads a clock or random numbers is not traced, since the same seed must give the same set. */
    private static final Pattern RANDOMNESS = Pattern.compile(
            "(?i)(?:\\b|_)s?rand|shuffle|mt19937|\\b(?:clock|time)\\s*\\(|_clock\\b|clock_gettime|gettimeofday"
                    + "|perf_counter|process_time|nanoTime|currentTime|hrtime|(?:Date|performance)\\.now");

    /** The parser runs in this process, and aborts it at about 500 levels of indentation. */
    private static final Pattern DEEP_INDENTATION = Pattern.compile("(?m)^[ \\t]{200}");

    private static final Pattern COMPARISON_LINE =
            Pattern.compile("(?m)^juez (\\d{1,3}) (-?[\\d.]++(?:[eE][-+]?\\d++)?) (-?[\\d.]++(?:[eE][-+]?\\d++)?)$");

    private final Path source;
    private final String text;
    private final Language language;
    private final ProblemPrograms programs;
    private final Progress progress;
    private boolean built;
    private @Nullable TracedBuild build;

    private record TracedBuild(ProblemPrograms.BuiltProgram program, List<Integer> lines) {}

    private TracedReference(Path source, String text, Language language, ProblemPrograms programs, Progress progress) {
        this.source = source;
        this.text = text;
        this.language = language;
        this.programs = programs;
        this.progress = progress;
    }

    /** Nothing is learnt from a reference that is a folder, or that is in none of juez's own languages. */
    static ReferenceTracer of(Path source, ProblemPrograms programs, Progress progress) throws IOException {
        var language = LanguageCatalog.builtIn().forFile(source).filter(any -> Files.isRegularFile(source));
        return language.isEmpty()
                ? ReferenceTracer.NONE
                : new TracedReference(source, Notebook.codeIn(source), language.get(), programs, progress);
    }

    @Override
    public List<BigDecimal> constants() {
        return LanguageSyntax.forLanguage(language.id())
                .orElseGet(LanguageSyntax::generic)
                .lexer()
                .tokens(text)
                .stream()
                .filter(token -> token.kind() == SourceToken.Kind.NUMBER)
                .map(token -> token.text().replaceAll("['_]|[uUlLfFn]+$", ""))
                .filter(digits -> digits.matches("\\d{1,19}(?:\\.\\d{0,9})?(?:[eE]\\d{1,2})?"))
                .map(digits -> new BigDecimal(digits).stripTrailingZeros())
                .filter(number -> number.compareTo(BigDecimal.valueOf(2)) > 0 || number.scale() > 0)
                .distinct()
                .limit(MOST_CONSTANTS)
                .toList();
    }

    @Override
    public int affordableRuns() {
        return (int) Math.min(
                MOST_RUNS,
                START_UP_BUDGET_MILLIS / Math.max(1, language.startUpCpu().toMillis()));
    }

    @Override
    public Trace trace(Content input) throws IOException {
        var traced = build();
        if (traced == null) {
            return new Trace(List.of(), false);
        }
        var run = traced.program().run(input, List.of());
        run.output().discard();
        var errors = run.outcome().errorOutput();
        var comparisons = COMPARISON_LINE
                .matcher(errors)
                .results()
                .filter(line -> Integer.parseInt(line.group(1)) < traced.lines().size())
                .map(line -> {
                    int site = Integer.parseInt(line.group(1));
                    return new Compared(
                            site,
                            traced.lines().get(site),
                            Double.parseDouble(line.group(2)),
                            Double.parseDouble(line.group(3)));
                })
                .filter(each -> Double.isFinite(each.left() - each.right()))
                .toList();
        return new Trace(
                comparisons,
                errors.contains(TracedSource.STOPPED) || run.outcome().overLimit());
    }

    private synchronized @Nullable TracedBuild build() throws IOException {
        if (!built && canBeTraced()) {
            try {
                var temporary = programs.temporaryContents();
                var traced =
                        TreeParser.withLibrariesIn(temporary.newFolder(), () -> TracedSource.of(text, language.id()));
                var name = PathNames.stem(source) + "."
                        + (PathNames.extension(source).equals("ipynb") ? "py" : PathNames.extension(source));
                build = traced.lines().isEmpty()
                        ? null
                        : new TracedBuild(
                                programs.buildSolution(temporary.saveAs(name, Content.of(traced.text()))),
                                traced.lines());
            } catch (BadInputException e) {
                FullDiskCheck.throwIfDiskFull(e);
                progress.warn(Message.of("problem", "reference.not-traced", source));
            } catch (LinkageError noParser) {
                progress.warn(Message.of("problem", "reference.not-traced", source));
            }
        }
        built = true;
        return build;
    }

    private boolean canBeTraced() {
        return TracedSource.supports(language.id())
                && text.length() <= MOST_BYTES
                && !DEEP_INDENTATION.matcher(text).find()
                && !RANDOMNESS.matcher(language.patterns().codeOnly(text)).find();
    }
}
