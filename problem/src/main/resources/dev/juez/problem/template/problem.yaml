problem_format_version: 2025-09
uuid: «uuid»
type: scoring
name:
  «language»: «title»
limits:
  time_limit: 1  # «seconds»
  memory: 256    # MiB
