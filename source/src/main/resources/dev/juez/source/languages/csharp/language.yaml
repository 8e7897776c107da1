adapter: dev.juez.source.csharp.CSharpAdapter
extensions: [cs]
# Each runs its own compiler, which juez calls directly: no project, and nothing to download.
runtime: [dotnet, mono]
install: 'https://dotnet.microsoft.com/download'
tool_files:
  csc: ['{runtime-home}/*dotnet/sdk/*/Roslyn/bincore/csc.dll', '{runtime-home}/libexec/sdk/*/Roslyn/bincore/csc.dll',
        '{runtime-home}/lib/mono/4.5/mcs.exe']
  assemblies: ['{runtime-home}/*dotnet/packs/Microsoft.NETCore.App.Ref/*/ref/net*',
               '{runtime-home}/libexec/packs/Microsoft.NETCore.App.Ref/*/ref/net*', '{runtime-home}/lib/mono/4.5']
reads: ['{runtime-home}/*dotnet/host', '{runtime-home}/*dotnet/shared', '{runtime-home}/libexec/host',
        '{runtime-home}/libexec/shared', '{runtime-home}/lib/mono', /etc/mono]
compiler_reads: ['{runtime-home}/*dotnet/sdk', '{runtime-home}/libexec/sdk']
support: [dotnet.rsp, mono.rsp, ImplicitUsings.cs, program.runtimeconfig.json]
compile: ['{runtime}', '{csc}', -nologo, -optimize+, -unsafe+, '-warn:0', '-codepage:65001', '-define:ONLINE_JUDGE',
          '-lib:{assemblies}', '@.juez/{runtime-name}.rsp', '{flags}', '-out:{build}/program.exe', '{sources}']
run: ['{runtime}', '{build}/program.exe']
environment:
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: 1
  DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY: 'false'
  DOTNET_CLI_TELEMETRY_OPTOUT: 1
  # These need a socket and a large file in memory, which the sandbox forbids.
  DOTNET_EnableDiagnostics: 0
  DOTNET_EnableWriteXorExecute: 0
  # Otherwise garbage piles up according to the size of the processor's cache. The number is hexadecimal.
  DOTNET_GCgen0size: '1000000'
  DOTNET_gcServer: 0
  DOTNET_gcConcurrent: 0
  MONO_DISABLE_SHARED_AREA: 1
start_up_ms: 200
start_up_cpu_ms: 100
runtime_mib: 56
console: [csharp]
sample: |
  class Sample { static void Main() { System.Console.WriteLine(4); } }
ignored: ['//.*', '/\*(?s:.*?)(?:\*/|\z)', '"""(?s:.*?)(?:"""|\z)', '@\$?"(?:[^"]++|"")*+"', '"(?:[^"\\\n]++|\\.)*+"',
          '''(?:[^''\\\n]|\\.)''']
looks_like: '\bConsole\s*+\.\s*+Write'
# A file with statements before any type is where the program starts.
entry: ['\b(?:void|int|Task(?:<int>)?)\s++Main\s*+\(', '\A(?:(?!\b(?:class|namespace|struct|interface|enum|record|delegate|assembly)\b)(?s:.)){0,2000}+(?<=\)[^)]{0,2000})']
uses: ['\bnew\s++(\w++)', '(?<![\w.])(\p{Lu}\w*+)(?=\.\w)']
declares: '\b(?:class|struct|interface|enum|record)\s++(\w++)'
defines: '\b(?:class|struct|interface|enum|record)\s++(\w++)'
unresolved: 'CS0(?:103|246): The (?:type or namespace )?name .(\w++)'
missing: 'CS0246: The type or namespace name .(Newtonsoft|NUnit|Xunit|MathNet|Spectre)\b'
screen: '\bSystem\.Windows\.Forms\b'
crash: ['(?<=^Unhandled exception\. ).*', '(?<=FATAL UNHANDLED EXCEPTION: ).*', '^Stack overflow.*', '^Out of memory.*']
out_of_memory: ['OutOfMemoryException', '^Out of memory']
project_clutter: ['/obj/(Debug|Release|x86|x64)/', '/bin/(Debug|Release)/', '/Properties/AssemblyInfo\.cs/']
other_judges:
  cms_grader_extension: cs
  omegaup_name: cs
