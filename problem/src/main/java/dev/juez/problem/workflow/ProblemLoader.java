package dev.juez.problem.workflow;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.LanguageTable;
import dev.juez.files.Content;
import dev.juez.files.Progress;
import dev.juez.formats.ContestPackage;
import dev.juez.formats.ProblemPackage;
import dev.juez.problem.Contest;
import dev.juez.problem.Problem;
import dev.juez.problem.ProblemKind;
import dev.juez.problem.SheetFormat;
import dev.juez.problem.program.LocalJudgeProvider;
import dev.juez.problem.sheet.Sheet;
import dev.juez.problem.sheet.SheetDocument;
import dev.juez.problem.template.ProblemTemplate;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Implements the static methods of {@link Problem}, which finds this class through {@link java.util.ServiceLoader}. */
public final class ProblemLoader implements Problem.Loader {
    @Override
    public Content booklet(
            String title, Map<String, Problem> problems, SheetFormat format, Locale locale, Progress progress) {
        var sheets = new LinkedHashMap<String, Sheet>();
        problems.forEach(
                (letter, problem) -> sheets.put(letter, ((ProblemWorkflows) problem).readSheet(locale, progress)));
        return SheetDocument.booklet(title, sheets, format, locale, progress);
    }

    @Override
    public List<String> create(Path folder, Locale locale, ProblemKind kind) {
        return new ProblemTemplate(folder, locale, kind)
                .write(JudgeOptions.defaults().searchPath());
    }

    @Override
    public Problem load(Path path) {
        return withDefaults(ProblemPackage.load(path));
    }

    @Override
    public List<Problem> findIn(Path path) {
        return ProblemPackage.findIn(path).stream()
                .map(ProblemLoader::withDefaults)
                .toList();
    }

    @Override
    public Contest loadContest(Path path) {
        return new ContestWorkflows(ContestPackage.load(path), defaultJudges());
    }

    private static Problem withDefaults(ProblemPackage found) {
        return new ProblemWorkflows(found, defaultJudges(), true);
    }

    private static LocalJudgeProvider defaultJudges() {
        return new LocalJudgeProvider(
                () -> JudgeOptions.defaults().withLanguages(LanguageTable.ofUser(System.getenv())));
    }
}
