package dev.juez.source.language;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The operating systems whose commands and environments differ. */
public enum OperatingSystem {
    LINUX,
    MAC,
    WINDOWS;

    /** This machine's system. Any Unix but macOS counts as Linux. */
    public static OperatingSystem current() {
        var name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : LINUX;
    }

    /** The file name of an executable. */
    public String executable(String name) {
        return this == WINDOWS ? name + ".exe" : name;
    }

    /**
     * All the environment variables for a process, the same on every machine, with these folders first on the {@code
     * PATH}.
     */
    public Map<String, String> environment(Path home, List<Path> tools) {
        var environment = new TreeMap<String, String>();
        var path = new ArrayList<>(tools.stream().map(Path::toString).toList());
        if (this == WINDOWS) {
            var windows = System.getenv().getOrDefault("SystemRoot", "C:\\Windows");
            environment.put("SystemRoot", windows);
            path.add(windows + "\\System32");
        } else {
            path.addAll(List.of("/usr/local/bin", "/usr/bin", "/bin"));
        }
        environment.put("PATH", String.join(File.pathSeparator, path));
        environment.put("LC_ALL", this == MAC ? "en_US.UTF-8" : "C.UTF-8");
        environment.put("TZ", "UTC");
        List.of("HOME", "TMPDIR", "TEMP", "TMP").forEach(name -> environment.put(name, home.toString()));
        return environment;
    }
}
