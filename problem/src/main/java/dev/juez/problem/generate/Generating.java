package dev.juez.problem.generate;

import dev.juez.files.BadInputException;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Place;
import dev.juez.files.Progress;
import dev.juez.formats.folder.CaseFiles;
import dev.juez.formats.folder.FolderListing;
import dev.juez.formats.folder.GenerationInputs;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.ProblemYaml;
import dev.juez.formats.inference.DefaultComparison;
import dev.juez.problem.Account;
import dev.juez.problem.Generation;
import dev.juez.problem.program.ProblemPrograms;
import dev.juez.problem.program.Validators;
import dev.juez.problem.settings.TestSetSettings;
import dev.juez.problem.store.Draft;
import dev.juez.problem.store.Hashed;
import dev.juez.problem.store.Inventory;
import dev.juez.problem.store.Ledger;
import dev.juez.problem.store.Staging;
import dev.juez.problem.validate.InOrder;
import dev.juez.problem.validate.Inspector;
import dev.juez.problem.validate.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/** One run of {@code generate} on one problem. */
public final class Generating {
    /** The recipe of a case that a general rule gave. */
    static final String AUTOMATIC = "automatic";

    private final ProblemFolder folder;
    private final TestSetSettings recipe;
    private final ProblemYaml metadata;
    private final OptionalLong givenSeed;
    private final ProblemPrograms workbench;
    private final Progress progress;

    /** Reads all that the author wrote, so that a mistake in it is met before anything is touched. */
    public Generating(ProblemFolder folder, OptionalLong seed, ProblemPrograms workbench, Progress progress) {
        this.folder = folder;
        this.recipe = TestSetSettings.read(folder);
        this.metadata = ProblemYaml.read(folder);
        this.givenSeed = seed;
        this.workbench = workbench;
        this.progress = progress;
        if (metadata.type() != ProblemYaml.Type.SCORING && !recipe.subtasks().isEmpty()) {
            throw new BadInputException(Place.of(folder.metadata()), Message.of("problem", "subtask.in-pass-fail"));
        }
    }

    public Generation write() {
        try (var staging = Staging.open(folder)) {
            var inventory = new Inventory(folder);
            var draft = newDraft(inventory);
            var generation = plan(inventory, draft);
            if (generation.faults().isEmpty() && !generation.changes().isEmpty()) {
                staging.commit(draft, generation.changes());
            }
            if (generation.faults().isEmpty() && comparisonIsUnstated()) {
                DefaultComparison.explain(folder.id(), DefaultComparison.forFiles(folder.cases()))
                        .forEach(progress::warn);
            }
            if (generation.faults().isEmpty() && draft.seed() != recipe.seed()) {
                progress.warn(Message.of("problem", "seed.kept", folder.id(), draft.seed(), recipe.seed()));
            }
            return generation;
        } catch (IOException e) {
            throw BadInputException.of(folder.root(), e);
        }
    }

    public Generation rehearse() {
        folder.requireSettled();
        var inventory = new Inventory(folder);
        var draft = newDraft(inventory);
        var madeWith = inventory.ledger().seed().orElse(draft.seed());
        if (madeWith != draft.seed()) {
            progress.warn(Message.of("problem", "seed.differs", folder.id(), madeWith, draft.seed()));
        }
        try {
            return plan(inventory, draft);
        } catch (IOException e) {
            throw BadInputException.of(folder.root(), e);
        }
    }

    private Draft newDraft(Inventory inventory) {
        long seed = givenSeed.orElseGet(() -> inventory.ledger().seedInForce(folder, recipe.seed()));
        return new Draft(seed, seed == recipe.seed() ? OptionalLong.empty() : OptionalLong.of(recipe.seed()));
    }

    private Generation plan(Inventory inventory, Draft draft) throws IOException {
        long seed = draft.seed();
        var authors = OwnCases.find(folder, inventory);
        requireSomeSource(authors, inventory.ledger());
        var reference = new Reference(folder, recipe, workbench);
        draft.madeFrom(GenerationInputs.of(folder, reference.place()));
        inventory
                .ledger()
                .ingredients()
                .map(GenerationInputs::reference)
                .filter(old -> recipe.reference().isEmpty()
                        && !old.equals(reference.place())
                        && folder.find(old, "").isPresent())
                .ifPresent(old -> progress.warn(Message.of("problem", "reference.other", reference.place(), old)));
        var validators = new Validators(folder, workbench, progress);
        var inspector = new Inspector(folder, recipe, validators, progress);
        if (!inspector.checksAnything()) {
            progress.warn(Message.of("problem", "set.unchecked", folder.id()));
        }
        var tally = new Tally(folder, recipe);
        var makings = new Makings(folder, workbench, inspector, reference, tally, progress);
        var programs = new ProgramCases(makings, recipe.programCases(), seed);
        var own = new OwnCases(makings, inventory);
        own.readInto(draft, authors);
        if (!own.faults().isEmpty()) {
            return refused(own.faults());
        }

        // The programs go first and last, so that a broken one is met early and its two runs are far apart.
        var printed = programs.make(!recipe.subtasks().isEmpty());
        var fromSpec = new SpecCases(makings, validators);
        var cases = new ArrayList<SecretCase>();
        if (recipe.spec().isPresent()) {
            cases.addAll(fromSpec.make(recipe.spec().get(), recipe.plan(seed)));
        }
        programs.requireRepeatable();
        reference.requireSomeOutput();
        cases.addAll(printed);
        requireDefined(reference, cases);
        cases.addAll(own.secret());

        var kept = new SetLayout(recipe, draft, cases).write(metadata.type() == ProblemYaml.Type.SCORING);
        var difference = draft.against(folder, inventory);
        var obstacles = Stream.concat(difference.obstacles().stream(), undeclaredGroups(inventory, draft))
                .map(file -> Message.of("problem", "set.obstacle", file))
                .toList();
        if (!obstacles.isEmpty()) {
            return refused(obstacles);
        }
        warnIfOverSize(draft, authors);
        warnOfDecimals(cases);
        complete(tally, draft, cases);
        return new Generation(
                folder.id(),
                tally.cases(),
                tally.account(),
                fromSpec.rejected(),
                difference.changes(),
                kept,
                List.of());
    }

    /** Only the chosen inputs are checked: they reach the limits, and the candidates are many. */
    private void requireDefined(Reference reference, List<SecretCase> cases) throws IOException {
        InOrder.run(
                cases,
                each -> 0L,
                each -> {
                    reference.requireDefinedOn(each.input());
                    return each;
                },
                (each, checked) -> {});
        reference.sanitizerGap().ifPresent(progress::warn);
    }

    /** A case whose place the author's edited one has taken is not in the set, and covers nothing. */
    private void complete(Tally tally, Draft draft, List<SecretCase> cases) throws IOException {
        var inputs = draft.inputs();
        inputs.forEach((path, sha256) -> tally.place(folder.root().resolve(path), sha256));
        var filed = Set.copyOf(inputs.values());
        var answers = new LinkedHashMap<Hashed, Content>();
        cases.stream()
                .filter(each -> each.home().isPresent() || filed.contains(each.inputSha256()))
                .forEach(each -> answers.put(each.input(), each.answer()));
        tally.settleOn(answers);
    }

    /** Refuses a set with no secret case, and the loss of all automatic ones to a spec that went missing. */
    private void requireSomeSource(List<CaseFiles> authors, Ledger ledger) {
        boolean others = !recipe.programCases().isEmpty()
                || !recipe.extras().isEmpty()
                || authors.stream().anyMatch(files -> files.input().startsWith(folder.secret()));
        if (recipe.count().isPresent() && recipe.count().getAsInt() == 0) {
            if (!others) {
                throw new BadInputException(Place.of(folder.recipe()), Message.of("problem", "recipe.no-cases"));
            }
        } else if (recipe.spec().isEmpty()) {
            if (!others) {
                throw TestSetSettings.noSpec(folder);
            }
            if (ledger.entries().values().stream()
                    .anyMatch(entry -> entry.recipe().equals(AUTOMATIC))) {
                throw new BadInputException(Place.of(folder.spec()), Message.of("problem", "recipe.spec-lost"));
            }
        }
    }

    /** The generator keeps its own cases within the cap, but copies and the author's cases add to them. */
    private void warnIfOverSize(Draft draft, List<CaseFiles> authors) throws IOException {
        if (recipe.maxBytes().isEmpty()) {
            return;
        }
        long bytes = draft.bytes();
        for (var files : authors) {
            for (var file : Stream.concat(Stream.of(files.input()), files.answers().stream())
                    .toList()) {
                bytes += draft.has(folder.relative(file)) ? 0 : Files.size(file);
            }
        }
        long most = recipe.maxBytes().getAsLong();
        if (bytes > most) {
            progress.warn(Message.of("problem", "set.over-size", folder.id(), ((bytes - 1) >> 20) + 1, most >> 20));
        }
    }

    private boolean comparisonIsUnstated() {
        return workbench.criteria().checker().isEmpty() && recipe.compare().isEmpty();
    }

    /** With no tolerance, a right program that prints more or fewer decimals is wrong. */
    private void warnOfDecimals(List<SecretCase> cases) throws IOException {
        if (comparisonIsUnstated()) {
            Decimals.loose(cases)
                    .ifPresent(real -> progress.warn(Message.of("problem", "set.decimals", real, folder.recipe())));
        }
    }

    /** The author's group files, which would score the set otherwise than {@code tests.yaml} says. */
    private Stream<Path> undeclaredGroups(Inventory inventory, Draft draft) {
        return FolderListing.foldersIn(folder.secret()).stream()
                .map(group -> group.resolve(ProblemFolder.GROUP_FILE))
                .filter(file -> Files.exists(file) && !draft.has(folder.relative(file)) && !inventory.owns(file));
    }

    private Generation refused(List<Message> faults) {
        return new Generation(folder.id(), 0, new Account(List.of(), List.of()), 0, List.of(), List.of(), faults);
    }
}
