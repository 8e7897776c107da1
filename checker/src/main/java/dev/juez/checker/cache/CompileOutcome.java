package dev.juez.checker.cache;

import dev.juez.checker.Reason;
import dev.juez.checker.Report;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The result of a compilation. It is cached apart from the compiled files, which a report does not need.
 *
 * @param error the reason for the verdict {@code CE}; null if the program compiled
 */
public record CompileOutcome(
        Report.Compile compile, @Nullable Reason error) {
    /** Words, in lower case, that may blame the machine or something not yet installed rather than the source. */
    private static final List<String> TRANSIENT_FAILURES = List.of(
            "killed",
            "terminated program",
            "internal compiler error",
            "out of memory",
            "outofmemory",
            "memory exhausted",
            "insufficient memory",
            "cannot allocate",
            "temporarily unavailable",
            "no space left",
            "no such file",
            "file not found",
            "cannot find -l");

    /** The cached outcome of the build with this key. */
    public static Optional<CompileOutcome> find(CacheStore store, String key) {
        return store.read("compilation " + key).map(ReportRecordCodec::decodeCompilation);
    }

    /** Saves this outcome, unless compiling again might give another. */
    public void save(CacheStore store, String key) {
        if (error == null || error.code().equals("no-main") || isFaultOfSource(error)) {
            store.write("compilation " + key, ReportRecordCodec.encode(this));
        }
    }

    private boolean isFaultOfSource(Reason reason) {
        var log = compile.log().toLowerCase(Locale.ROOT);
        return reason.code().equals("compile-error")
                && log.contains("error")
                && TRANSIENT_FAILURES.stream().noneMatch(log::contains);
    }
}
