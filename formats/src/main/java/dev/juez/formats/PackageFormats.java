package dev.juez.formats;

import dev.juez.files.path.PathNames;
import dev.juez.formats.cms.CmsReader;
import dev.juez.formats.cms.CmsWriter;
import dev.juez.formats.dmoj.DmojReader;
import dev.juez.formats.dmoj.DmojWriter;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.export.PackageFiles;
import dev.juez.formats.export.UnsupportedFeatures;
import dev.juez.formats.folder.ProblemFolder;
import dev.juez.formats.github.AutogradingReader;
import dev.juez.formats.icpc.IcpcReader;
import dev.juez.formats.icpc.IcpcWriter;
import dev.juez.formats.icpc.LegacyIcpcWriter;
import dev.juez.formats.omegaup.OmegaUpReader;
import dev.juez.formats.omegaup.OmegaUpWriter;
import dev.juez.formats.plain.BareCasesReader;
import dev.juez.formats.plain.PlainWriter;
import dev.juez.formats.polygon.PolygonReader;
import dev.juez.formats.reading.PackageReader;
import dev.juez.formats.settings.SettingValues;
import dev.juez.formats.vpl.VplReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The list of package formats. To add a judge, give it a package beside {@code dmoj} with a reader, a writer or both,
 * and list them here. A new export target also needs its name in the {@code problem} module's {@code ExportFormat}.
 */
public final class PackageFormats {
    /** The formats that juez can write. */
    public enum ExportTarget {
        OMEGAUP,
        DMOJ,
        ICPC,
        ICPC_LEGACY,
        CMS,
        PLAIN
    }

    private PackageFormats() {}

    /** The reader of the problem in this folder, if there is one. The more specific formats are tried first. */
    static Optional<PackageReader> readerFor(Path root) {
        // A folder named data is no proof of an ICPC package: DMOJ lets the author choose where the cases lie.
        var folder = new ProblemFolder(root);
        var first = folder.isJuezProblem() || Files.exists(folder.problemYaml()) ? new IcpcReader() : new DmojReader();
        return Stream.of(
                        first,
                        new PolygonReader(),
                        new CmsReader(),
                        new OmegaUpReader(),
                        new VplReader(root.resolve(VplReader.FILE_NAME)),
                        AutogradingReader.in(root),
                        new IcpcReader(),
                        new BareCasesReader())
                .filter(reader -> reader.recognises(root))
                .findFirst();
    }

    /** The reader of a file that is a whole problem, if its name is that of one. */
    static Optional<PackageReader> readerOfFile(Path file) {
        var name = PathNames.nameOf(file).toLowerCase(Locale.ROOT);
        if (name.matches(".*\\.cases(\\.txt)?")) {
            return Optional.of(new VplReader(file));
        }
        return name.matches(".*autograding.*\\.json") ? Optional.of(new AutogradingReader(file)) : Optional.empty();
    }

    /** The files of the problem's package in this format. */
    static PackageFiles write(ExportSource problem, ExportTarget target) {
        if (target != ExportTarget.ICPC) {
            new UnsupportedFeatures(problem, SettingValues.word(target)).refuseRareTypes();
        }
        return switch (target) {
            case OMEGAUP -> new OmegaUpWriter(problem).write();
            case DMOJ -> new DmojWriter(problem).write();
            case ICPC -> new IcpcWriter(problem).write();
            case ICPC_LEGACY -> new LegacyIcpcWriter(problem).write();
            case CMS -> new CmsWriter(problem).write();
            case PLAIN -> new PlainWriter(problem).write();
        };
    }
}
