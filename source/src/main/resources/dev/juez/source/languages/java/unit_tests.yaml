launcher: UnitTestLauncher.java
# A class of each jar that the tests need. The jars are on juez's own class path.
libraries: [org.junit.jupiter.api.Test, org.junit.jupiter.params.ParameterizedTest,
            org.junit.jupiter.engine.JupiterTestEngine, org.junit.platform.launcher.Launcher,
            org.junit.platform.engine.TestEngine, org.junit.platform.commons.JUnitException,
            org.opentest4j.AssertionFailedError]
compile: ['{runtime}', -XX:+UseSerialGC, -XX:TieredStopAtLevel=1, -XX:-UsePerfData, -Xss64m, -Xmx1g,
          -XX:ActiveProcessorCount=2, -Duser.language=en, -Dfile.encoding=UTF-8, -cp, '{juez-classes}',
          dev.juez.source.java.unittests.UnitTestCompiler, '{build}/classes', '{libraries}', '{sources}']
# These replace the class path and the main class of an ordinary run. JUnit comes first, so that no class shadows it.
start: [-ea, -cp, '{libraries}{separator}{build}/classes', juez_unit.UnitTestLauncher, '{build}/classes']
own_tests: '\bpackage\s+(?:org\.junit|org\.opentest4j|juez_unit)\b|(?s:\borg\.junit\b.*@(?:\w+\.)*\w*Test\b)'
# A student's class of one of these names would hide JUnit's from a test that imports with a star.
reserved: [Test, Assertions, Assumptions, Arguments, Executable, Nested, DisplayName, Disabled, BeforeEach, BeforeAll]
placeholder: 'class NoSolution {}'
start_up_ms: 2500
runtime_mib: 64
