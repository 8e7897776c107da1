max_score: 70
score_aggregation: pass-fail
require_pass: ["secret/01-corta"]
output_validator_args: ["float_tolerance", "1e-6"]
