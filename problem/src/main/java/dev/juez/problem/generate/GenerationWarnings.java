package dev.juez.problem.generate;

import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.GenerationFingerprint;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.formats.inference.ComparisonInference;
import dev.juez.formats.settings.ComparisonSetting;
import dev.juez.generator.Spec;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.solution.ReferenceSolution;
import dev.juez.problem.store.GeneratedManifest;
import dev.juez.problem.store.TestSetDraft;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;

/** The warnings and hints that {@code generate} gives about a set as a whole. None of them stops it. */
record GenerationWarnings(
        ProblemFolder folder, TestSetSettings settings, ProblemPrograms problemPrograms, Progress progress) {
    /** Where no reference is named, adding an accepted submission can change which one is used. */
    void warnIfReferenceChanged(GeneratedManifest before, ReferenceSolution reference) {
        before.generationInputs()
                .map(GenerationFingerprint::reference)
                .filter(old -> settings.reference().isEmpty()
                        && !old.equals(reference.relativeName())
                        && folder.find(old, "").isPresent())
                .ifPresent(
                        old -> progress.warn(Message.of("problem", "reference.other", reference.relativeName(), old)));
    }

    void warnIfSeedKept(TestSetDraft draft) {
        if (draft.seed() != settings.seed()) {
            progress.warn(Message.of("problem", "seed.kept", folder.id(), draft.seed(), settings.seed()));
        }
    }

    void explainInferredComparison() {
        if (!hasChecker()) {
            ComparisonInference.from(folder.cases())
                    .explain(folder.id(), IcpcReader.comparisonSetting(folder).comparison())
                    .forEach(progress::warn);
        }
    }

    /**
     * Gives the hint only for a new or changed problem, since a length that starts at 1 may be what the author means.
     */
    void hintAtEmptyText(GeneratedManifest before, TestSetDraft draft) {
        if (!draft.isMadeFromTheSameAs(before) && settings.plan(draft.seed()).count() > 0) {
            settings.spec().flatMap(Spec::emptyTextHint).ifPresent(progress::warn);
        }
    }

    /** The generator keeps its own cases within the cap, but copies and the author's cases add to them. */
    void warnIfOverSize(TestSetDraft draft, List<CaseFiles> handwrittenFiles) throws IOException {
        if (settings.maxBytes().isEmpty()) {
            return;
        }
        long bytes = draft.bytes();
        for (var files : handwrittenFiles) {
            for (var file : Stream.concat(Stream.of(files.input()), files.answers().stream())
                    .toList()) {
                bytes += draft.has(folder.relative(file)) ? 0 : Files.size(file);
            }
        }
        long most = settings.maxBytes().getAsLong();
        if (bytes > most) {
            progress.warn(Message.of("problem", "set.over-size", folder.id(), ((bytes - 1) >> 20) + 1, most >> 20));
        }
    }

    /** With no tolerance, a right program that prints more or fewer decimals is wrong. */
    void warnOfDecimals(List<SecretCase> cases) throws IOException {
        if (!hasChecker() && IcpcReader.comparisonSetting(folder).equals(ComparisonSetting.STRICT)) {
            DecimalAnswers.findNeedingTolerance(cases)
                    .ifPresent(real -> progress.warn(Message.of("problem", "set.decimals", real, folder.testsYaml())));
        }
    }

    private boolean hasChecker() {
        return problemPrograms.newCaseJudging().checker().isPresent();
    }
}
