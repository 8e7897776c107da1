problem_format_version: 2025-09
uuid: b7541ec0-d89b-4493-ae91-032bf6ea08a2
type: scoring
name:
  es: 'suma'
limits:
  time_limit: 1  # segundos por caso
  memory: 256    # MiB
