package dev.juez.checker.cache;

import dev.juez.checker.Limits;
import dev.juez.checker.Report.CaseResult;
import dev.juez.checker.TestSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The cached case results of one build under one problem's limits. It is thread-safe, and must be closed. */
public final class CachedResults implements AutoCloseable {
    /** A run whose wall time is more than this times its CPU time did not have a processor to itself. */
    private static final double UNDISTURBED = 1.25;

    /** How shells and JVMs exit on SIGHUP, SIGINT, SIGKILL and SIGTERM. */
    private static final Set<Integer> STOPPED_FROM_OUTSIDE = Set.of(129, 130, 137, 143);

    /** How Python, Node and the system's loader say that something is not installed. */
    private static final Pattern MISSING_LIBRARY =
            Pattern.compile("ModuleNotFoundError|ImportError|Cannot find (?:module|package)|cannot open shared object");

    private final ResultLog resultLog;
    private final Fingerprints fingerprints;
    private final Limits limits;
    private final boolean writable;
    private final Map<String, byte[]> known = new HashMap<>();

    /** Reads what the store has for the build with this key. */
    public CachedResults(CacheStore store, FileDigests digests, String buildKey, TestSet testSet) {
        fingerprints = new Fingerprints(digests::contentKey);
        limits = testSet.limits();
        writable = store.isWritable();
        resultLog = store.openLog(
                store.isNone() ? "" : "results " + buildKey + limits + testSet.id() + fingerprints.of(testSet.setup()));
        resultLog.records().forEach(record -> known.put(ReportRecordCodec.decodeKey(record), record));
    }

    /** The cache key of a case, from the current content of its files; empty if the cache is of no use. */
    public String keyOf(TestSet.Case each, String given) {
        return writable || !known.isEmpty() ? given + fingerprints.ofAnswer(each) : "";
    }

    /** The result under this key, marked as cached and with the name that the case has now. */
    public Optional<CaseResult> find(String key, TestSet.Case each) {
        return Optional.ofNullable(known.get(key)).map(record -> ReportRecordCodec.decodeResult(record, each.name()));
    }

    /** Saves a result, unless it may depend on the machine's state, or the case was edited during the run. */
    public void save(String key, TestSet.Case each, CaseResult result) {
        if (writable && isRepeatable(result, limits) && key.equals(keyOf(each, fingerprints.ofInput(each)))) {
            resultLog.append(ReportRecordCodec.encode(key, result));
        }
    }

    static boolean isRepeatable(CaseResult result, Limits limits) {
        return switch (result.verdict()) {
            case AC, PA, WA, OLE -> true;
            case TLE -> wasStoppedComputing(result, limits);
            case MLE -> result.memoryKiB() != null;
            case RTE -> !wasStoppedFromOutside(result) && !lackedLibrary(result);
            case CE, SKIPPED, JE, NOT_GRADED, UNDECIDED -> false;
        };
    }

    /**
     * True for a run that was killed while computing. One that slept, or ended just over the limit, may pass next time.
     */
    private static boolean wasStoppedComputing(CaseResult result, Limits limits) {
        return result.exitCode() == null
                && result.cpuMs() != null
                && result.wallMs() != null
                && result.cpuMs() >= (double) limits.time().toMillis()
                && result.wallMs() <= UNDISTURBED * result.cpuMs();
    }

    /** A program's own crashes have codes of their own. Any other signal may be Ctrl-C or the kernel, short of memory. */
    private static boolean wasStoppedFromOutside(CaseResult result) {
        return result.exitCode() != null
                ? STOPPED_FROM_OUTSIDE.contains(result.exitCode())
                : result.reason() == null || result.reason().code().equals("signal");
    }

    /** A crash for a missing library is not cached, since the teacher will install the library and grade again. */
    private static boolean lackedLibrary(CaseResult result) {
        var reason = result.reason();
        return reason != null
                && reason.detail() != null
                && MISSING_LIBRARY.matcher(reason.detail()).find();
    }

    @Override
    public void close() {
        resultLog.close();
    }
}
