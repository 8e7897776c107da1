package dev.juez.problem.workflow;

import dev.juez.checker.JudgeOptions;
import dev.juez.files.Progress;
import dev.juez.formats.ContestArchive;
import dev.juez.formats.ContestPackage;
import dev.juez.formats.PackageFormats;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.problem.Contest;
import dev.juez.problem.ExportFormat;
import dev.juez.problem.program.LocalJudgeProvider;
import dev.juez.problem.settings.SpecScripts;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Implements {@link Contest}. */
final class ContestWorkflows extends Contest {
    private final ContestPackage contest;
    private final JudgeProvider judges;
    private final List<Entry> problems;

    ContestWorkflows(ContestPackage contest, JudgeProvider judges) {
        this.contest = contest;
        this.judges = judges;
        problems = contest.problems().stream()
                .map(each -> new Entry(each.letter(), new ProblemWorkflows(each.problem(), judges, true)))
                .toList();
    }

    @Override
    public String id() {
        return contest.id();
    }

    @Override
    public Map<String, String> title() {
        return contest.title();
    }

    @Override
    public List<Entry> problems() {
        return problems;
    }

    @Override
    public boolean hasProblemList() {
        return contest.hasProblemList();
    }

    @Override
    public boolean isLoneProblem() {
        return contest.loneProblem();
    }

    @Override
    public Contest buildingWith(Supplier<JudgeOptions> options) {
        return new ContestWorkflows(contest, new LocalJudgeProvider(options));
    }

    @Override
    public void export(ExportFormat format, Path zip, Progress progress) {
        contest.problems().forEach(each -> new ProblemWorkflows(each.problem(), judges, true).requireCases());
        new ContestArchive(contest, PackageFormats.ExportTarget.valueOf(format.name()))
                .write(zip, problem -> SpecScripts.translate(problem.folder()), judges, progress);
    }
}
