files: [server.options, WarmUpSample.java, unit_tests/UnitTestLauncher.java]
package: dev.juez.source.java.server
classes: [JavaForkServer, MainMethod, WorkingFolderFields, ProgramServer, TypicalProgram, CompilerServer, JUnitServer,
          TypicalTests]
launcher: JavaForkServer
servers:
  - if_has: '@{class-file}'
    from: -cp
    put: ['@{server}/server.options', -cp, '{server}', dev.juez.source.java.server.ProgramServer]
    fresh_uses: 3
  - if_has: juez_unit.UnitTestLauncher
    from: -cp
    put: ['@{server}/server.options', -cp, '{server}:{libraries}', dev.juez.source.java.server.JUnitServer]
    fresh_uses: 1
  - if_has: dev.juez.source.java.unittests.UnitTestCompiler
    from: -cp
    put: ['@{server}/server.options', -cp, '{server}', dev.juez.source.java.server.CompilerServer,
          -cp, '{libraries}', unit_tests/UnitTestLauncher.java]
    fresh_uses: 1
  # Without application.home, which the javac command sets, the server's class path would be the compiler's.
  - if_has: -proc:none
    from: '{compiler}'
    put: ['{compiler-home}/bin/java', -XX:+UseSerialGC, -XX:-UsePerfData, -Xss64m,
          -XX:ActiveProcessorCount=2, -Duser.language=en, '-Dapplication.home={compiler-home}',
          '@{server}/server.options', -cp, '{server}', dev.juez.source.java.server.CompilerServer, WarmUpSample.java]
    fresh_uses: 2
unless:
  # A hash table whose keys have no hash code of their own is in another order in a JVM that has done other work.
  - '(?<!Tree|Enum|LinkedHash|Sorted|Navigable)(?:Map|Set|Hashtable)\s*+<\s*+(?![>?]|(?:String|Integer|Long|Character|Double|Boolean|BigInteger)\s*+[,>])'
  - '(?<!Linked)Hash(?:Map|Set|table)\s*+(?:\(|::|<\s*+>\s*+\((?!\)))|\bvar\b[^;]{0,100}\bHash(?:Map|Set)<>'
  - '\b(?:Hash)?(?:Map|Set|Collection|Iterable)\s++\w++\s*+[=;,]|\b(?:Collection|Iterable)\s*+<[\s\S]*\bHash(?:Map|Set)\b'
  - '\b(?:groupingBy|to(?:Concurrent)?(?:Set|Map))\b|\.hashCode\s*+\(|\bObjects\.hash|\bidentityHashCode\b'
  # A program that looks at its own JVM would see the server's past, and its launcher.
  - '\bManagementFactory\b|\bProcessHandle\b|\bStackWalker\b|\b(?:free|total)Memory\b|\bgetResource\b'
  - '(?:currentThread|Throwable|Exception|Error)\s*+\(\s*+\)\s*+\.getStackTrace\b|printStackTrace\s*+\(\s*+\w'
