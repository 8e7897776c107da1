package dev.juez.formats.dmoj;

import dev.juez.checker.Code;
import dev.juez.checker.Exercise;
import dev.juez.checker.Limits;
import dev.juez.checker.Setup;
import dev.juez.checker.TestSet;
import dev.juez.files.Content;
import dev.juez.files.Message;
import dev.juez.files.Progress;
import dev.juez.files.path.PathNames;
import dev.juez.files.yaml.YamlValue;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.judge.JudgeProvider;
import dev.juez.formats.reading.MissingCaseGenerator;
import dev.juez.formats.reading.PackageContents;
import dev.juez.formats.reading.PackageExtras;
import dev.juez.formats.reading.PackageReader;
import dev.juez.formats.reading.StatementFiles;
import dev.juez.formats.reading.TestSetAssembly;
import dev.juez.formats.settings.UnsupportedSettings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Reads a DMOJ problem, which {@code init.yml} describes. */
public final class DmojReader implements PackageReader {
    private static final long USUAL_OUTPUT_BYTES = 24L << 20;

    @Override
    public boolean recognises(Path root) {
        return Files.isRegularFile(root.resolve("init.yml"));
    }

    @Override
    public TestSet read(ProblemFolder folder, JudgeProvider judges, Progress progress) {
        var contents = new PackageContents(folder);
        var top = DmojNode.top(YamlValue.read(folder.root().resolve("init.yml")));
        UnsupportedSettings.refuseKeys(top.own(), "custom_judge", "file_io", "output_only");
        if (top.find("interactive").isPresent()
                && top.find("unbuffered").filter(YamlValue::flag).isPresent()) {
            progress.warn(Message.of("formats", "dmoj.unbuffered", folder.id()));
        }
        try (var missingCases = new MissingCaseGenerator(contents, judges, progress)) {
            var data = new DmojCaseFiles(contents, top, missingCases);
            var groups = new DmojGroups(data, new DmojComparisons(contents, top));
            top.find("pretest_test_cases").ifPresent(list -> groups.add(top.within(list.items()), true));
            groups.add(
                    top.within(top.find("test_cases")
                            .filter(YamlValue::isList)
                            .map(YamlValue::items)
                            .orElseGet(() -> DmojCaseDiscovery.entries(top, data.archived()))),
                    false);
            var limits = new Limits(
                    Limits.DEFAULT.time(),
                    Limits.DEFAULT.memoryBytes(),
                    groups.outputBytes().orElse(USUAL_OUTPUT_BYTES));
            var setup = top.find("signature_grader")
                    .map(grader -> signature(contents, data, grader))
                    .orElse(Setup.PLAIN);
            var set = TestSetAssembly.assemble(
                    folder,
                    limits,
                    top.find("symlinks")
                            .map(DmojReader::streams)
                            .map(setup::with)
                            .orElse(setup),
                    groups.all(),
                    top.own().place());
            TestSetAssembly.warnOfAssumedLimits(folder, set, progress);
            return set;
        }
    }

    /** A link to a standard stream lets a program use a file as well. */
    private static Setup.Streams streams(YamlValue links) {
        var names = new HashMap<String, String>();
        links.entries().forEach((name, target) -> {
            var stream = target.text().replaceFirst(".*/fd/0$", "/dev/stdin").replaceFirst(".*/fd/1$", "/dev/stdout");
            if (!stream.matches("/dev/std(in|out)") || names.put(stream, name) != null) {
                throw PackageContents.unsupported("symlinks: " + target.text(), target.place());
            }
        });
        return TestSetAssembly.streamFiles(
                names.getOrDefault("/dev/stdin", ""), names.getOrDefault("/dev/stdout", ""), false, links.place());
    }

    /** The grader is compiled in the submission's language, and the submission as if it began with two more lines. */
    private static Setup signature(PackageContents contents, DmojCaseFiles data, YamlValue grader) {
        var header = data.file(grader.get("header"));
        var include = "#define SIGNATURE_GRADER\n#include \"";
        var before = include + PathNames.nameOf(header) + "\"\n"
                + (grader.find("allow_main").filter(YamlValue::flag).isPresent()
                        ? ""
                        : "#define main main_of_submission\n");
        var supplied = new TreeMap<String, Setup.Supplied>();
        for (var language : List.of("c", "cpp")) {
            var files = Map.of(
                    "juez_entry.h",
                    data.file(grader.get("entry")),
                    "juez_entry." + language,
                    contents.temporaryFile("entry", Content.of(include + "juez_entry.h\"\n")),
                    "juez_start." + language,
                    contents.temporaryFile("start", Content.of(before + "#include \"submission.h\"\n")));
            var code = new Code("juez_entry." + language, files).with(PathNames.nameOf(header), header);
            supplied.put(language, new Setup.Supplied(code, "submission.h"));
        }
        return new Setup(
                Optional.empty(),
                supplied,
                List.copyOf(supplied.keySet()),
                Optional.empty(),
                Optional.empty(),
                false,
                Exercise.PROGRAM);
    }

    /** DMOJ keeps statements on its site; these are the ones that juez exports beside a problem. */
    @Override
    public PackageExtras extras(ProblemFolder folder) {
        return new PackageExtras(
                StatementFiles.findIn(folder), StatementFiles.attachments(folder), List.of(), List.of());
    }
}
