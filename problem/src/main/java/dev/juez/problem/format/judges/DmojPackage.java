package dev.juez.problem.format.judges;

import dev.juez.checker.Code;
import dev.juez.checker.JudgeOptions;
import dev.juez.checker.Limits;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Names;
import dev.juez.files.Progress;
import dev.juez.files.Yaml;
import dev.juez.problem.folder.ProblemFolder;
import dev.juez.problem.format.Extras;
import dev.juez.problem.format.PackageFormat;
import dev.juez.problem.format.Unsupported;
import dev.juez.problem.format.icpc.StatementFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;

/** A problem of DMOJ, which {@code init.yml} describes. */
public final class DmojPackage implements PackageFormat {
    private static final long USUAL_OUTPUT_BYTES = 24L << 20;

    @Override
    public boolean recognises(Path root) {
        return Files.isRegularFile(root.resolve("init.yml"));
    }

    @Override
    public TestSet read(ProblemFolder folder, Supplier<JudgeOptions> judging, Progress progress) {
        var contents = new Contents(folder);
        var top = DmojNode.top(Yaml.read(folder.root().resolve("init.yml")));
        Unsupported.keys(top.own(), "custom_judge", "file_io", "output_only");
        if (top.find("interactive").isPresent()
                && top.find("unbuffered").filter(Yaml::flag).isPresent()) {
            progress.warn(Message.of("problem", "dmoj.unbuffered", folder.id()));
        }
        try (var maker = new Maker(contents, judging, progress)) {
            var data = new DmojData(contents, top, maker);
            var groups = new DmojGroups(data, new DmojRules(contents, top));
            top.find("pretest_test_cases").ifPresent(list -> groups.add(top.within(list.items()), true));
            groups.add(
                    top.within(top.find("test_cases")
                            .filter(Yaml::isList)
                            .map(Yaml::items)
                            .orElseGet(() -> DmojMatching.entries(top, data.archived()))),
                    false);
            var limits = new Limits(
                    Limits.DEFAULT.time(),
                    Limits.DEFAULT.memoryBytes(),
                    groups.outputBytes().orElse(USUAL_OUTPUT_BYTES));
            var setup = top.find("signature_grader")
                    .map(grader -> signature(contents, data, grader))
                    .orElse(Setup.PLAIN);
            var set = Groups.settled(
                    folder,
                    limits,
                    top.find("symlinks")
                            .map(DmojPackage::streams)
                            .map(setup::with)
                            .orElse(setup),
                    groups.all(),
                    top.own().place());
            Groups.tellAssumed(folder, set, progress);
            return set;
        }
    }

    /** A link to a standard stream lets a program use a file as well. */
    private static Setup.Streams streams(Yaml links) {
        var names = new HashMap<String, String>();
        links.entries().forEach((name, target) -> {
            var stream = target.text().replaceFirst(".*/fd/0$", "/dev/stdin").replaceFirst(".*/fd/1$", "/dev/stdout");
            if (!stream.matches("/dev/std(in|out)") || names.put(stream, name) != null) {
                throw Contents.unsupported("symlinks: " + target.text(), target.place());
            }
        });
        return Groups.files(
                names.getOrDefault("/dev/stdin", ""), names.getOrDefault("/dev/stdout", ""), false, links.place());
    }

    /** The grader is compiled in the submission's language, and the submission as if it began with two more lines. */
    private static Setup signature(Contents contents, DmojData data, Yaml grader) {
        var header = data.file(grader.get("header"));
        var include = "#define SIGNATURE_GRADER\n#include \"";
        var before = include + Names.of(header) + "\"\n"
                + (grader.find("allow_main").filter(Yaml::flag).isPresent() ? "" : "#define main main_of_submission\n");
        var supplied = new TreeMap<String, Setup.Supplied>();
        for (var language : List.of("c", "cpp")) {
            var files = Map.of(
                    "juez_entry.h",
                    data.file(grader.get("entry")),
                    "juez_entry." + language,
                    contents.temporary("entry", Content.of(include + "juez_entry.h\"\n")),
                    "juez_start." + language,
                    contents.temporary("start", Content.of(before + "#include \"submission.h\"\n")));
            var code = new Code("juez_entry." + language, files).with(Names.of(header), header);
            supplied.put(language, new Setup.Supplied(code, "submission.h"));
        }
        return new Setup(
                Optional.empty(), supplied, List.copyOf(supplied.keySet()), Optional.empty(), Optional.empty());
    }

    /** DMOJ keeps statements on its site; these are the ones that juez exports beside a problem. */
    @Override
    public Extras extras(ProblemFolder folder) {
        return new Extras(StatementFiles.in(folder), StatementFiles.attachments(folder), List.of(), List.of());
    }
}
