package dev.juez.formats.reading;

import dev.juez.checker.JudgeOptions;
import dev.juez.checker.TestSet;
import dev.juez.files.Progress;
import dev.juez.formats.cms.CmsReader;
import dev.juez.formats.dmoj.DmojReader;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.formats.omegaup.OmegaUpReader;
import dev.juez.formats.plain.BareCasesReader;
import dev.juez.formats.polygon.PolygonReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A way of laying out a problem in a folder. */
public interface PackageReader {
    /** The format of the problem in this folder, if it holds one. The more particular formats are asked first. */
    static Optional<PackageReader> of(Path folder) {
        // A folder named data is no proof of an ICPC package: other judges let the author choose where cases lie.
        var places = new ProblemFolder(folder);
        var first = places.isOurs() || Files.exists(places.metadata()) ? new IcpcReader() : new DmojReader();
        return Stream.of(
                        first,
                        new PolygonReader(),
                        new CmsReader(),
                        new OmegaUpReader(),
                        new IcpcReader(),
                        new BareCasesReader())
                .filter(format -> format.recognises(folder))
                .findFirst();
    }

    /** Whether the folder looks like a problem in this format, be it broken or whole. */
    boolean recognises(Path folder);

    /**
     * The test set. Whatever would change a grade and cannot be honoured is refused by name.
     *
     * @param judging asked for only if the package's own programs must run, to make a case or to find its time limit
     */
    TestSet read(ProblemFolder folder, Supplier<JudgeOptions> judging, Progress progress);

    /** The same for one who has her own time limit, so that none need be worked out. */
    default TestSet readUntimed(ProblemFolder folder, Supplier<JudgeOptions> judging, Progress progress) {
        return read(folder, judging, progress);
    }

    /** How it would judge a new case. */
    default NewCaseJudging criteria(ProblemFolder folder, Supplier<JudgeOptions> judging) {
        return NewCaseJudging.of(read(folder, judging, Progress.NONE));
    }

    /** Its statements and its authors' programs. */
    default PackageExtras extras(ProblemFolder folder) {
        return PackageExtras.NONE;
    }

    /** The title, by the code of each language in which there is one. */
    default Map<String, String> title(ProblemFolder folder) {
        return Map.of();
    }
}
