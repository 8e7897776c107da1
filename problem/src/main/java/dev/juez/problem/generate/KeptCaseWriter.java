package dev.juez.problem.generate;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.problem.Why;
import dev.juez.problem.program.InputValidators;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.settings.Subtask;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.store.CaseDescription;
import dev.juez.problem.store.GeneratedFiles;
import dev.juez.problem.store.TestSetDraft;
import dev.juez.problem.store.TestSetTransaction;
import dev.juez.problem.store.UnixLineEnds;
import dev.juez.problem.validate.InputCheckResult;
import dev.juez.problem.validate.InputChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Adds the cases that {@code stress} or {@code harden} found to the secret set, as handwritten cases. The folder ends
 * up as {@code generate} would leave it, but the generator does not run.
 */
public final class KeptCaseWriter {
    /** Keeps the names apart from those of generated cases and of copies. */
    private static final String PREFIX = "kept-";

    private static final int MAX_NAME = 60;

    private final ProblemFolder folder;
    private final ProblemPrograms problemPrograms;
    private final Progress progress;

    /**
     * A case to keep.
     *
     * @param name any text, of which the file's name is made
     */
    public record NewCase(String name, Content input, Content answer, Why why) {}

    public KeptCaseWriter(ProblemFolder folder, ProblemPrograms problemPrograms, Progress progress) {
        this.folder = folder;
        this.problemPrograms = problemPrograms;
        this.progress = progress;
    }

    /**
     * Adds all the cases or none, and returns the path of each input within the problem folder. An input that is
     * already a secret case is not added again.
     *
     * @throws BadInputException if one is invalid or meets no subtask, or if the groups are not those of the settings
     */
    public List<String> add(List<NewCase> cases, TestSetTransaction transaction) {
        if (cases.isEmpty()) {
            return List.of();
        }
        try {
            return new Addition().commit(cases, transaction);
        } catch (IOException e) {
            throw BadInputException.of(folder.root(), e);
        }
    }

    /** One call of {@link #add}, made while nothing else may change the set. */
    private final class Addition {
        private final TestSetSettings settings = TestSetSettings.read(folder);
        private final GeneratedFiles generatedFiles = new GeneratedFiles(folder);
        private final ExistingCases filed = new ExistingCases(folder, generatedFiles);
        private final TestSetDraft draft = new TestSetDraft(
                generatedFiles.manifest().seed().orElse(settings.seed()),
                generatedFiles.manifest().overriddenSeed(),
                generatedFiles.manifest().rulesVersion());
        private final InputChecker inputChecker =
                new InputChecker(folder, settings, new InputValidators(folder, problemPrograms, progress), progress);
        private final List<SecretCase> added = new ArrayList<>();
        private final Set<String> names = FolderListing.beneath(folder.secret()).stream()
                .map(file -> FolderListing.nameOf(file).toLowerCase(Locale.ROOT).replaceFirst("\\.[^.]*$", ""))
                .collect(Collectors.toCollection(HashSet::new));

        List<String> commit(List<NewCase> cases, TestSetTransaction transaction) throws IOException {
            if (!inputChecker.checksAnything()) {
                throw TestSetSettings.noSpec(folder);
            }
            generatedFiles.manifest().generationInputs().ifPresent(draft::madeFrom);
            var known = filed.paths(inputChecker);
            var paths = new ArrayList<String>();
            for (var each : cases) {
                paths.add(place(each, known));
            }
            if (!added.isEmpty()) {
                regroup();
                var pendingChanges = draft.differenceFrom(folder, generatedFiles);
                if (!pendingChanges.obstacles().isEmpty()) {
                    throw new BadInputException(Message.of(
                            "problem",
                            "set.obstacle",
                            pendingChanges.obstacles().get(0)));
                }
                transaction.commit(draft, pendingChanges.changes());
                if (generatedFiles.manifest().seed().isEmpty() && draft.isEmpty()) {
                    // Without a manifest, grade goes on warning that the set was never generated.
                    Files.delete(folder.manifest());
                }
            }
            return paths;
        }

        private String place(NewCase each, Map<String, String> known) throws IOException {
            var result = inputChecker.checkContent(each.input(), Path.of(stem(each) + ".in"));
            if (!(result instanceof InputCheckResult.Passed passed)) {
                throw new BadInputException(((InputCheckResult.Failed) result).fault());
            }
            var sha256 = inputChecker.withUnixLineEnds(passed.text()).sha256();
            var existing = known.get(sha256);
            if (existing != null) {
                return existing;
            }
            if (passed.subtasks().isEmpty() && !settings.subtasks().isEmpty()) {
                throw new BadInputException(Message.of("problem", "keep.no-subtask", each.name()));
            }
            var home = passed.subtasks().stream().findFirst().map(Subtask::path).orElse(GroupFilesWriter.SECRET);
            var path = home + "/" + unique(stem(each));
            var input = passed.retain(each.input(), problemPrograms.temporaryContents());
            var answer = UnixLineEnds.convert(each.answer());
            draft.putHandwritten(path + ".in", input);
            draft.putHandwritten(path + ".ans", answer);
            draft.putHandwritten(path + ".yaml", CaseDescription.of(each.why()));
            added.add(SecretCase.existing(path, input, answer, passed.subtaskNames()));
            known.put(sha256, path + ".in");
            return path + ".in";
        }

        private String unique(String stem) {
            var name = stem;
            for (int number = 2; !names.add(name); number++) {
                name = stem + "-" + number;
            }
            return name;
        }

        /**
         * Rewrites the group files. A set that has no groups and cannot yet fill every subtask stays ungrouped, and its
         * cases count equally.
         */
        private void regroup() throws IOException {
            var groups = FolderListing.foldersIn(folder.secret()).stream()
                    .filter(group -> Files.exists(group.resolve(ProblemFolder.GROUP_FILE)))
                    .map(folder::relative)
                    .toList();
            var declared = settings.subtasks().stream().map(Subtask::path).toList();
            if (!groups.isEmpty() && !groups.equals(declared)) {
                throw new BadInputException(
                        Place.of(folder.secret()), Message.of("problem", "keep.stale", folder.root()));
            }
            if (declared.isEmpty()) {
                filed.carryInto(draft, false);
                return;
            }
            var found = filed.inspect(inputChecker, problemPrograms.temporaryContents());
            if (!groups.isEmpty() && !found.faults().isEmpty()) {
                throw new BadInputException(found.faults().get(0));
            }
            var all = Stream.concat(found.cases().stream(), added.stream()).toList();
            boolean scored = ProblemYaml.read(folder).type() == ProblemYaml.Type.SCORING;
            boolean fit = scored
                    && found.faults().isEmpty()
                    && settings.subtasks().stream()
                            .allMatch(subtask -> all.stream().anyMatch(each -> each.meets(subtask)));
            boolean regrouping = fit || !groups.isEmpty();
            filed.carryInto(draft, regrouping);
            if (regrouping) {
                new GroupFilesWriter(settings, draft, all).write(scored);
            }
        }
    }

    private static String stem(NewCase each) {
        var name = PREFIX + CaseFiles.portableName(each.name());
        return CaseFiles.portableName(name.substring(0, Math.min(name.length(), MAX_NAME)));
    }
}
