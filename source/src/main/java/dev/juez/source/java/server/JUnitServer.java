package dev.juez.source.java.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The fork server of JUnit tests. Its argument is the fork library. */
final class JUnitServer {
    private static final int WARM_UP_ROUNDS = 2;

    private JUnitServer() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        var server = new JavaForkServer(arguments[0]);
        TypicalProgram.main(arguments);
        // The launcher of a test reads a file in this way.
        var unused = Files.readAllLines(Path.of("server.options"));
        for (int round = 0; round < WARM_UP_ROUNDS; round++) {
            runTypicalTests();
        }
        server.startMainClass(server.awaitRun());
    }

    /** In the way that juez's launcher runs a teacher's tests. */
    private static void runTypicalTests() {
        var config = LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .addTestEngines(new JupiterTestEngine());
        var id = "[engine:junit-jupiter]/[class:" + TypicalTests.class.getName() + "]";
        var request = LauncherDiscoveryRequestBuilder.request()
                .selectors(
                        DiscoverySelectors.selectUniqueId(id + "/[method:fails()]"),
                        DiscoverySelectors.selectUniqueId(id + "/[test-template:passes(int, java.lang.String)]"));
        LauncherFactory.create(config.build()).execute(request.build());
    }
}
