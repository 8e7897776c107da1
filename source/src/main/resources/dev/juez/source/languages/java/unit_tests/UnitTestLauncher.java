package juez_unit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.*;
import java.lang.reflect.Method;
import java.nio.file.*;
import java.util.*;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.*;
import org.junit.platform.engine.*;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.*;
import org.junit.platform.launcher.core.*;

/**
 * Runs one of the teacher's tests on a submission, or lists them. The first argument is the folder of classes, and the
 * last is the test's id, or --list. The first line of the input is a secret, which is printed only if the test passes.
 */
public class UnitTestLauncher {
    private static volatile String usedMissing;

    /** Called in place of a method of the tests that did not compile against the submission. */
    public static Error missing(String cause) {
        usedMissing = cause;
        return new LinkageError(cause);
    }

    public static void main(String[] args) throws Exception {
        var secret = new String(System.in.readAllBytes(), UTF_8).lines().findFirst().orElse("");
        System.in.close();
        System.setIn(InputStream.nullInputStream());
        var report = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        var classes = Path.of(args[0]);
        var notes = Files.readAllLines(classes.resolve("missing"));
        var id = args[args.length - 1];
        if (id.equals("--list")) {
            notes.forEach(report::println);
            list(classes, report);
        } else {
            var failure = run(id, notes);
            report.println("\n" + (usedMissing != null ? "missing\t" + usedMissing : failure.orElse(secret)));
        }
        // No thread or shutdown hook of the student's may run on.
        Runtime.getRuntime().halt(0);
    }

    private static Optional<String> run(String id, List<String> notes) {
        var failures = new ArrayList<String>();
        var passed = new ArrayList<String>();
        try {
            execute(LauncherDiscoveryRequestBuilder.request().selectors(DiscoverySelectors.selectUniqueId(id)), new TestExecutionListener() {
                @Override
                public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                    if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
                        passed.add(test.getUniqueId());
                    } else {
                        failures.add(result.getStatus() == TestExecutionResult.Status.ABORTED ? "skipped" : describe(result.getThrowable().orElseThrow()));
                    }
                }
            });
        } catch (org.junit.platform.commons.JUnitException takenOut) {
            // The compiler took the test out, which its notes explain.
        }
        if (failures.isEmpty() && !passed.contains(id)) {
            failures.add(notes.isEmpty() ? "unfinished" : "missing\t" + notes.get(0).split("\t", 4)[3]);
        }
        return failures.stream().findFirst();
    }

    private static String describe(Throwable error) {
        if (error instanceof AssertionError || usedMissing != null) {
            return "failed\t" + oneLine(Objects.toString(error.getMessage(), ""));
        }
        System.err.println("Exception in thread \"main\" " + error);
        Stream.of(error.getStackTrace())
                .takeWhile(frame -> !frame.getClassName().startsWith("org.junit."))
                .limit(5)
                .forEach(frame -> System.err.println("\tat " + frame));
        return "error\t" + oneLine(error.toString());
    }

    private static String oneLine(String text) {
        return text.substring(0, Math.min(text.length(), 2000)).replaceAll("\\s+", " ");
    }

    /** Parameterized tests are known only as they start, so all tests are started, with their bodies skipped. */
    private static void list(Path classes, PrintStream report) throws IOException {
        var services = Files.createDirectories(Path.of("META-INF/services"));
        Files.writeString(services.resolve(Extension.class.getName()), SkipBodies.class.getName());
        var here = new java.net.URL[] {Path.of("").toUri().toURL()};
        Thread.currentThread().setContextClassLoader(new java.net.URLClassLoader(here, UnitTestLauncher.class.getClassLoader()));
        var request = LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClasspathRoots(Set.of(classes)))
                .configurationParameter("junit.jupiter.extensions.autodetection.enabled", "true");
        execute(request, new TestExecutionListener() {
            @Override
            public void executionFinished(TestIdentifier test, TestExecutionResult result) {
                var method = test.getSource().filter(MethodSource.class::isInstance).map(MethodSource.class::cast);
                var type = method.map(each -> each.getClassName().replaceFirst(".*\\.", "")).orElse(test.getDisplayName());
                var file = type.replaceFirst("\\$.*", "") + ".java";
                var last = test.getUniqueIdObject().getLastSegment();
                if (method.isPresent() && (test.isTest() || last.getType().equals("test-factory"))) {
                    var number = last.getValue().startsWith("#") ? "[" + last.getValue().substring(1) + "]" : "";
                    var name = type.replace('$', '.') + "." + method.get().getMethodName() + number;
                    report.println(String.join("\t", "test", file, test.getUniqueId(), name, oneLine(test.getDisplayName())));
                } else if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                    report.println(String.join("\t", "fault", file, "0", oneLine(result.getThrowable().orElseThrow().toString())));
                }
            }
        });
    }

    private static void execute(LauncherDiscoveryRequestBuilder request, TestExecutionListener listener) {
        var config = LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .addTestEngines(new org.junit.jupiter.engine.JupiterTestEngine());
        LauncherFactory.create(config.build()).execute(request.build(), listener);
    }

    public static class SkipBodies implements InvocationInterceptor, LifecycleMethodExecutionExceptionHandler {
        @Override
        public void interceptTestMethod(Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext context) {
            call.skip();
        }

        @Override
        public void interceptTestTemplateMethod(Invocation<Void> call, ReflectiveInvocationContext<Method> method, ExtensionContext context) {
            call.skip();
        }

        @Override
        @SuppressWarnings("unchecked")
        public <T> T interceptTestFactoryMethod(Invocation<T> call, ReflectiveInvocationContext<Method> method, ExtensionContext context) {
            call.skip();
            return (T) List.of();
        }

        // With no reference, the methods around all the tests may fail for want of the student's classes.
        @Override
        public void handleBeforeAllMethodExecutionException(ExtensionContext context, Throwable error) {}

        @Override
        public void handleAfterAllMethodExecutionException(ExtensionContext context, Throwable error) {}
    }
}
