package dev.juez.cli.terminal;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Opens an address in the user's browser. Java's own way needs a runtime with graphics, which many installs lack. */
public final class BrowserOpener {
    private BrowserOpener() {}

    /** Whether a browser, or the program that chooses one, could be started. {@code BROWSER} may name it. */
    public static boolean open(URI address, Map<String, String> environment) {
        var system = System.getProperty("os.name", "");
        var command = new ArrayList<String>();
        if (!environment.getOrDefault("BROWSER", "").isBlank()) {
            command.add(environment.getOrDefault("BROWSER", ""));
        } else if (system.startsWith("Windows") || environment.containsKey("WSL_DISTRO_NAME")) {
            command.addAll(List.of("rundll32.exe", "url.dll,FileProtocolHandler"));
        } else {
            command.add(system.startsWith("Mac") ? "open" : "xdg-open");
        }
        command.add(address.toString());
        try {
            new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
