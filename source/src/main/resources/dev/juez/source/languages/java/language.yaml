position: 3
adapter: dev.juez.source.java.JavaAdapter
extensions: [java]
compiler: [javac]
runtime: [java]
install: {linux: sudo apt install default-jdk, mac: brew install openjdk, windows: 'https://adoptium.net'}
# Distributions move a JDK's settings and time zones out of its home, and leave links there.
reads: ['{runtime-home}', '/etc/java*', /etc/crypto-policies, /usr/share/crypto-policies, '/usr/share/javazi*']
compiler_reads: ['{compiler-home}']
compile: ['{compiler}', -J-XX:+UseSerialGC, -J-XX:TieredStopAtLevel=1, -J-XX:-UsePerfData, -J-Xss64m,
          -J-XX:ActiveProcessorCount=2, -J-Duser.language=en, -encoding, UTF-8, -proc:none, -nowarn, '{flags}',
          -d, '{build}/classes', '{sources}']
# The young generation comes on top of the limit, which is thus all there for one large array.
run: ['{runtime}', -XX:+UseSerialGC, -XX:-UsePerfData, -XX:ActiveProcessorCount=2, '-Xmx{memory+32}m', -Xmn32m,
      -Xms48m, '-Xss{stack}m', -Dfile.encoding=UTF-8, -Duser.language=en, -Duser.country=US, -DONLINE_JUDGE=true,
      -Djava.io.tmpdir=., -cp, '{build}/classes', '@{class-file}']
start_up_ms: 300
start_up_cpu_ms: 150
runtime_mib: 88
console: [java]
sample: |
  class Sample { public static void main(String[] args) { System.out.println(4); } }
ignored:
  - '//.*'
  - '/\*(?s:.*?)(?:\*/|\z)'
  - '"""(?s:.*?)(?:"""|\z)'
  - '"(?:[^"\\\n]++|\\.)*+"'
  - '''(?:[^''\\\n]|\\.)'''
looks_like: '\bvoid\s++main\s*+\(\s*+(?:final\s++)?String'
entry: '\bvoid\s++main\s*+\('
uses:
  - '\b(?:new|extends|implements|throws)\s++(?:\p{Ll}\w*+\.)*+(\w++)'
  - '(?<![\w.])(?!javax?\.)(?:\p{Ll}\w*+\.)++(\p{Lu}\w*+)(?=\.\w++\s*+\()'
  - '(?<![\w.])(\p{Lu}\w*+)(?=\s*+(?:\.(?!length)|::|\[\s*+]|<[\w\s,?]{1,80}>)|\s++(?!instanceof)\p{L})'
  - '<(\p{Lu}\w*+)>'
declares:
  - '\b(?:class|interface|enum|record)\s++(\w++)'
  - '[\w>\]](?<!implements|throws)\s++(\p{Lu}\w*+)\s*+[=;:,)]'
defines: '\b(?:class|interface|enum|record)\s++(\w++)'
unresolved: ['symbol:\s++(?:class|variable) (\p{Lu}\w*+)', 'package (?:\w++\.)*+(\w++) does not exist']
missing:
  - 'package ((?:org|com|edu|net|io|javafx|jakarta|lombok|acm|stdlib|algs4)\b[\w.]*+) does not exist'
  - 'symbol:\s++variable (Std(?:In|Out|Draw|Random|Stats|ArrayIO))\b'
  # Methods that Java 18 to 21 added.
  - 'symbol:\s++method ((?:get|remove)(?:First|Last)(?=\(\))|add(?:First|Last)(?=\([^)])|reversed(?=\(\))).*\s++location: .*\b(?:(?:Array|Linked)?List|Vector|Stack|(?:Array)?Deque|(?:Tree|Sorted|Navigable|LinkedHash)Set)\b'
  - 'symbol:\s++method (clamp|ceilDiv|ceilMod|divideExact)\(.*\s++location: class (?:Strict)?Math\b'
  - 'symbol:\s++method (repeat)\(.*,.*\s++location: .*\bStringBu(?:ilder|ffer)\b'
screen: ['HeadlessException', 'java\.awt\.AWTError', 'UnsatisfiedLinkError.*awt', '\bJOptionPane\s*+\.\s*+show']
crash: '(?<=^Exception in thread "[^"\n]{0,80}" ).*'
thread_crash: '^Exception in thread "'
out_of_memory: 'OutOfMemoryError'
project_clutter:
  # Unit tests need a library to compile.
  - '/src/test/java/'
  - '/module-info\.java/'
  # Javadoc's scripts.
  - '/(javadoc|apidocs)/'
  - '/doc/(script-dir|script-files|jquery|(script|search|search-page|[\w-]+-search-index|jquery[\w.-]*)\.js)/'
other_judges:
  icpc_build_scripts: true
  icpc_drivers: [Main.java]
  cms_grader_extension: java
  polygon_drivers: [grader.java, main.java, __main__.java]
