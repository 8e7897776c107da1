package dev.juez.problem.export;

import dev.juez.files.disk.AtomicFile;
import dev.juez.files.disk.FolderTrees;
import dev.juez.files.path.PathNames;
import dev.juez.formats.cms.CmsWriter;
import dev.juez.formats.dmoj.DmojWriter;
import dev.juez.formats.export.ExportSource;
import dev.juez.formats.icpc.IcpcWriter;
import dev.juez.formats.icpc.LegacyIcpcWriter;
import dev.juez.formats.icpc.ProblemFolderWriter;
import dev.juez.formats.omegaup.OmegaUpWriter;
import dev.juez.formats.plain.PlainWriter;
import dev.juez.problem.ExportFormat;
import java.nio.file.Path;

/** One export or import, from reading the problem to the finished zip or folder. */
public final class ProblemExporter {
    private ProblemExporter() {}

    /** Writes the whole zip, or leaves the file as it was. */
    public static void toZip(ExportSource original, ExportFormat format, Path file) {
        var bundle = switch (format) {
            case OMEGAUP -> new OmegaUpWriter(original).write();
            case DMOJ -> new DmojWriter(original).write();
            case ICPC -> new IcpcWriter(original).write();
            case ICPC_LEGACY -> new LegacyIcpcWriter(original).write();
            case CMS -> new CmsWriter(original).write();
            case PLAIN -> new PlainWriter(original).write();
        };
        AtomicFile.write(file, bundle.zip());
    }

    /** Writes a problem folder aside, and moves it in once it is whole and can be read. */
    public static void toFolder(ExportSource original, Path folder) {
        var bundle = new ProblemFolderWriter(original, PathNames.of(PathNames.absolute(folder))).write();
        FolderTrees.create(folder, draft -> {
            bundle.layIn(draft);
            original.requireReadable(draft);
        });
    }
}
