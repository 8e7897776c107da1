max_score: 30
score_aggregation: pass-fail
output_validator_args: ["float_tolerance", "1e-6"]
