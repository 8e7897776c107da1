package dev.juez.problem.export;

import dev.juez.files.AtomicFile;
import dev.juez.files.Folders;
import dev.juez.files.Names;
import dev.juez.problem.ExportFormat;
import java.nio.file.Path;

/** One export or import, from reading the problem to the finished zip or folder. */
public final class Exporting {
    private Exporting() {}

    /** Writes the whole zip, or leaves the file as it was. */
    public static void toZip(Original original, ExportFormat format, Path file) {
        var bundle = switch (format) {
            case OMEGAUP -> new OmegaUpWriter(original).write();
            case DMOJ -> new DmojWriter(original).write();
            case ICPC -> new IcpcWriter(original).write();
            case ICPC_LEGACY -> new LegacyWriter(original).write();
            case CMS -> new CmsWriter(original).write();
            case PLAIN -> new PlainWriter(original).write();
        };
        AtomicFile.write(file, bundle.zip());
    }

    /** Writes a problem folder aside, and moves it in once it is whole and can be read. */
    public static void toFolder(Original original, Path folder) {
        var bundle = new FolderWriter(original, Names.of(Names.absolute(folder))).write();
        Folders.create(folder, draft -> {
            bundle.layIn(draft);
            original.requireReadable(draft);
        });
    }
}
