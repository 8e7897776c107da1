adapter: dev.juez.source.java.KotlinAdapter
extensions: [kt]
compiler: [kotlinc]
runtime: [java]
version: -version
install: {linux: sudo snap install --classic kotlin, mac: brew install kotlin, windows: 'https://kotlinlang.org/docs/command-line.html'}
# kotlinc is a script, often behind another, so juez starts the compiler's jar itself.
tool_files:
  kotlin-lib: ['{compiler-home}/libexec/kotlin/lib', '{compiler-home}/libexec/lib', /snap/kotlin/current/lib,
               '{compiler-home}/lib']
reads: ['{runtime-home}', '/etc/java*', /etc/crypto-policies, /usr/share/crypto-policies, '/usr/share/javazi*']
compile: ['{runtime}', -XX:+UseSerialGC, -XX:TieredStopAtLevel=1, -XX:-UsePerfData, -Xss64m, -Xmx1g,
          -XX:ActiveProcessorCount=2, -Duser.language=en, -Dfile.encoding=UTF-8, '-Djava.io.tmpdir={build}',
          '-Duser.home={build}', -cp, '{kotlin-lib}/kotlin-compiler.jar', org.jetbrains.kotlin.cli.jvm.K2JVMCompiler,
          -kotlin-home, '{kotlin-lib}/..', -no-reflect, -nowarn, '{flags}', -d, '{build}/classes', '{sources}']
run: ['{runtime}', -XX:+UseSerialGC, -XX:-UsePerfData, -XX:ActiveProcessorCount=2, '-Xmx{memory+32}m', -Xmn32m,
      -Xms48m, '-Xss{stack}m', -Dfile.encoding=UTF-8, -Duser.language=en, -Duser.country=US, -DONLINE_JUDGE=true,
      -Djava.io.tmpdir=., -cp, '{build}/classes{path-separator}{kotlin-lib}/kotlin-stdlib.jar', '@{class-file}']
start_up_ms: 400
start_up_cpu_ms: 250
runtime_mib: 96
console: [kotlin]
sample: 'fun main(args: Array<String>) { println(4) }'
ignored: ['//.*', '/\*(?s:.*?)(?:\*/|\z)', '"""(?s:.*?)(?:"""|\z)', '"(?:[^"\\\n]++|\\.)*+"', '''(?:[^''\\\n]|\\.)''']
looks_like: '\bfun\s++main\s*+\('
entry: '\bfun\s++main\s*+\('
uses: '(?<![\w.])(\p{Lu}\w*+)(?=\s*+[.(<])'
declares: '\b(?:class|interface|object)\s++(\w++)'
defines: '\b(?:class|interface|object|fun)\s++(?!main\b)(\w++)'
unresolved: '[Uu]nresolved reference:? ''?(\w++)'
missing:
  - '[Uu]nresolved reference.*\n\s*+import ((?:kotlinx|org|com|android|javafx)\b[\w.]*+)'
  # What Kotlin 1.4 to 1.9 added.
  - '[Uu]nresolved reference: (readln|readlnOrNull|sumOf|maxOrNull|minOrNull|lowercase|uppercase|digitToInt|ArrayDeque|removeLast|removeFirst)$'
screen: ['HeadlessException', '\bJOptionPane\s*+\.\s*+show']
crash: '(?<=^Exception in thread "[^"\n]{0,80}" ).*'
thread_crash: '^Exception in thread "'
out_of_memory: 'OutOfMemoryError'
project_clutter: ['/src/test/kotlin/']
other_judges:
  icpc_drivers: [Main.kt, main.kt]
  omegaup_name: kt
