package dev.juez.checker.sandbox;

import static java.util.Objects.requireNonNull;

import dev.juez.checker.run.ForkRequest;
import dev.juez.checker.run.PreparedRun;
import dev.juez.checker.run.RunRequest;
import dev.juez.checker.run.RunResult;
import dev.juez.checker.run.Runner;
import dev.juez.checker.run.SandboxPermissions;
import dev.juez.checker.run.ScratchFolder;
import dev.juez.files.BadInputException;
import dev.juez.source.language.OperatingSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/** Runs each program under Landlock and seccomp, with a supervisor for each run that goes on at once. */
public final class SandboxRunner implements Runner {
    private final ScratchFolder scratch;
    private final Path executable;
    private final SystemPaths systemPaths = new SystemPaths();
    private final Deque<Supervisor> idle = new ConcurrentLinkedDeque<>();
    private final Set<Supervisor> all = ConcurrentHashMap.newKeySet();
    private final int landlockVersion;
    private volatile boolean closed;
    private @Nullable Path forkLibrary;

    /** Opens a runner that uses the newest version of Landlock that the kernel offers. */
    public static SandboxRunner open(ScratchFolder scratch) throws SandboxUnavailableException {
        return new SandboxRunner(scratch, Integer.MAX_VALUE);
    }

    SandboxRunner(ScratchFolder scratch, int newestLandlock) throws SandboxUnavailableException {
        this.scratch = scratch;
        try {
            executable = unpack(scratch);
            var first = new Supervisor(executable, newestLandlock);
            try {
                landlockVersion = first.awaitReady();
            } catch (IOException | SandboxUnavailableException e) {
                first.close();
                throw e;
            }
            all.add(first);
            idle.add(first);
        } catch (IOException e) {
            throw new SandboxUnavailableException(
                    BadInputException.isDiskFull(e) ? "scratch-full" : "cannot-start", scratch.parent());
        }
    }

    private static Path unpack(ScratchFolder scratch) throws IOException, SandboxUnavailableException {
        var system = System.getProperty("os.name");
        if (!system.equals("Linux")) {
            throw new SandboxUnavailableException(
                    OperatingSystem.current() == OperatingSystem.WINDOWS ? "windows" : "other-system", system);
        }
        var name = "supervisor-" + System.getProperty("os.arch");
        try (var in = SandboxRunner.class.getResourceAsStream(name)) {
            if (in == null) {
                throw new SandboxUnavailableException("not-built");
            }
            var file = scratch.newFolder().resolve("juez-supervisor");
            Files.write(file, in.readAllBytes());
            Files.setPosixFilePermissions(
                    file, Set.of(PosixFilePermission.OWNER_READ, PosixFilePermission.OWNER_EXECUTE));
            if (!Files.isExecutable(file)) {
                throw new SandboxUnavailableException("scratch-noexec", scratch.parent());
            }
            return file;
        }
    }

    /** The version of the kernel's interface that is in use. */
    public int landlockVersion() {
        return landlockVersion;
    }

    @Override
    public RunResult run(RunRequest run) throws IOException {
        return prepare(run).run();
    }

    @Override
    public PreparedRun prepare(RunRequest run) throws IOException {
        var supervisor = prepare(SupervisorRequest.fresh(run, systemPaths));
        return new PreparedRun() {
            @Override
            public RunResult run() throws IOException {
                return begin(supervisor).orElseThrow().requireStarted();
            }

            @Override
            public void cancel() {
                discard(supervisor);
            }
        };
    }

    @Override
    public Optional<RunResult> runForked(RunRequest run, ForkRequest fork) throws IOException {
        return begin(prepare(SupervisorRequest.forked(run, fork, forkLibrary(), scratch.root(), systemPaths)))
                .map(RunResult::withoutUsage);
    }

    private synchronized Path forkLibrary() throws IOException {
        if (forkLibrary == null) {
            var name = "fork-library-" + System.getProperty("os.arch") + ".so";
            try (var in = requireNonNull(SandboxRunner.class.getResourceAsStream(name), name)) {
                forkLibrary = Files.write(executable.resolveSibling(name), in.readAllBytes());
            }
        }
        return forkLibrary;
    }

    /** Takes an idle supervisor or starts one, and sends it the request. */
    private Supervisor prepare(SupervisorRequest request) throws IOException {
        checkNotCancelled();
        var supervisor = idle.pollFirst();
        try {
            if (supervisor == null) {
                supervisor = new Supervisor(executable, landlockVersion);
                all.add(supervisor);
                checkNotCancelled();
                supervisor.awaitReady();
            }
            supervisor.prepare(request);
            return supervisor;
        } catch (IOException | SandboxUnavailableException | CancellationException e) {
            throw giveUp(supervisor, e);
        }
    }

    private Optional<RunResult> begin(Supervisor supervisor) throws IOException {
        try {
            var result = supervisor.begin();
            idle.addFirst(supervisor);
            return result;
        } catch (IOException e) {
            throw giveUp(supervisor, e);
        }
    }

    private IOException giveUp(@Nullable Supervisor supervisor, Exception cause) {
        if (supervisor != null) {
            discard(supervisor);
        }
        checkNotCancelled();
        return cause instanceof IOException fault ? fault : new IOException(cause);
    }

    private void discard(Supervisor supervisor) {
        all.remove(supervisor);
        supervisor.close();
    }

    private void checkNotCancelled() {
        if (closed || Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    @Override
    public Optional<Path> findExposingFolder(SandboxPermissions permissions, List<Path> secrets) {
        return systemPaths.findExposingFolder(permissions, secrets);
    }

    @Override
    public String isolation() {
        return "landlock";
    }

    @Override
    public boolean isSandboxed() {
        return true;
    }

    @Override
    public void close() {
        closed = true;
        all.forEach(Supervisor::close);
    }
}
