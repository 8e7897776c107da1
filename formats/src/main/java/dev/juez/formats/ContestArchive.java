package dev.juez.formats;

import dev.juez.files.BadInputException;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.files.disk.AtomicFile;
import dev.juez.formats.PackageFormats.ExportTarget;
import dev.juez.formats.contest.ContestDocuments;
import dev.juez.formats.contest.ContestDocuments.ExportedProblem;
import dev.juez.formats.export.ExportNames;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.ValidatorScripts;
import dev.juez.formats.judge.JudgeProvider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Function;

/** Writes all the problems of a contest in one zip, laid out as the target judge imports them. */
public final class ContestArchive {
    private final ContestPackage contest;
    private final ExportTarget target;

    public ContestArchive(ContestPackage contest, ExportTarget target) {
        this.contest = contest;
        this.target = target;
    }

    /** Writes the zip, or else leaves the file as it was. */
    public void write(
            Path zip, Function<ProblemPackage, ValidatorScripts> scripts, JudgeProvider judges, Progress progress) {
        ProblemPackage.requireReplaceable(
                zip,
                contest.problems().stream().map(each -> each.problem().given()).toList());
        requireDistinctNames();
        var files = new PackageFiles();
        var exported = new ArrayList<ExportedProblem>();
        // A package's files may be temporary ones of its source, so all stay open until the zip is written.
        var sources = new ArrayList<ExportSource>();
        try {
            for (var each : contest.problems()) {
                var problem = each.problem();
                var name = nameOf(problem);
                try {
                    var source = problem.exportSource(
                            () -> scripts.apply(problem),
                            judges,
                            new ProblemProgress(problem.folder().id(), progress));
                    sources.add(source);
                    add(files, name, PackageFormats.write(source, target));
                    exported.add(summaryOf(source, name, each.letter()));
                } catch (BadInputException e) {
                    throw e.place().isPresent() ? e : new BadInputException(Place.of(problem.given()), e.reason());
                }
            }
            addContestFiles(files, exported);
            AtomicFile.write(zip, files.zip());
        } finally {
            sources.forEach(ExportSource::close);
        }
    }

    private ExportedProblem summaryOf(ExportSource source, String name, String letter) {
        var language = contest.title().keySet().stream().findFirst().orElse("en");
        return new ExportedProblem(
                name, letter, source.title(language), source.testSet().limits().time());
    }

    private void addContestFiles(PackageFiles files, List<ExportedProblem> exported) {
        var documents = new ContestDocuments(ExportNames.shortName(contest.id()), contest.title(), exported);
        switch (target) {
            case ICPC, ICPC_LEGACY -> documents.addForDomjudge(files);
            case CMS -> documents.addForCms(files);
            case OMEGAUP, DMOJ, PLAIN -> documents.addForJuez(files);
        }
    }

    private void add(PackageFiles files, String name, PackageFiles problem) {
        if (target == ExportTarget.OMEGAUP) {
            files.put(name + ".zip", problem.zip());
        } else {
            files.putAll(name, problem);
        }
    }

    /** On omegaUp the name is typed in a form. The other judges take the folder's name for the problem's code. */
    private String nameOf(ProblemPackage problem) {
        var id = problem.folder().id();
        return target == ExportTarget.OMEGAUP || target == ExportTarget.PLAIN ? id : ExportNames.shortName(id);
    }

    private void requireDistinctNames() {
        var byName = new HashMap<String, ProblemPackage>();
        for (var each : contest.problems()) {
            var name = nameOf(each.problem());
            var other = byName.put(name, each.problem());
            if (other != null) {
                throw new BadInputException(
                        Place.of(each.problem().given()),
                        Message.of("formats", "contest.same-name", other.given(), name));
            }
        }
    }

    /** Says which problem each warning is about. */
    private record ProblemProgress(String id, Progress whole) implements Progress {
        @Override
        public void begin(Message stage, long steps) {
            whole.begin(stage, steps);
        }

        @Override
        public void advance(long steps) {
            whole.advance(steps);
        }

        @Override
        public void warn(Message warning) {
            whole.warn(
                    warning.toString().startsWith(id + ":")
                            ? warning
                            : Message.of("formats", "contest.warning", id, warning));
        }
    }
}
